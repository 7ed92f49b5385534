<?xml version="1.0" encoding="UTF-8"?>
<!-- The jars that run Hive 4's metastore and HiveServer2. They need Java 8. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>lakehand</groupId>
  <artifactId>hive4</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <properties>
    <!-- Older copies of the pool and the logger, which would win or lose by the order of the folder. -->
    <excludeArtifactIds>HikariCP-java7,log4j,reload4j,slf4j-log4j12,slf4j-reload4j</excludeArtifactIds>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-standalone-metastore-server</artifactId>
      <version>4.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-service</artifactId>
      <version>4.0.1</version>
      <exclusions>
        <exclusion>
          <!-- SAML sign-in needs jars that are not on Maven Central. -->
          <groupId>org.pac4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-common</artifactId>
      <version>3.3.6</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-core</artifactId>
      <version>3.3.6</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-hdfs</artifactId>
      <version>3.3.6</version>
    </dependency>
  </dependencies>
</project>
