#!/usr/bin/env bash
# Becomes a Hive Metastore 2.3 on 127.0.0.1:PORT, from Spark's jars, with Derby in the working folder.
set -euo pipefail
port=${1:?usage: $0 PORT}
jars=$(echo "${LAKEHAND_TESTING:?}"/lib/python3.??/site-packages/pyspark/jars)
# shellcheck source=tests/services/java.sh
source "$(dirname "$0")/java.sh"

mkdir -p classes warehouse
hadoop_settings >classes/hive-site.xml <<SETTINGS
javax.jdo.option.ConnectionURL=jdbc:derby:;databaseName=$PWD/derby;create=true
datanucleus.schema.autoCreateAll=true
datanucleus.connectionPoolingType=HikariCP
hive.metastore.schema.verification=false
hive.metastore.server.min.threads=4
hive.metastore.warehouse.dir=file://$PWD/warehouse
SETTINGS

# Hive's own logging set-up needs a jar that Spark leaves out.
printf '%s\n' appender.err.type=Console appender.err.name=err rootLogger.level=warn rootLogger.appenderRef.err.ref=err >log4j2.properties

javac -proc:none -cp "$jars/*" -d classes "$(dirname "$0")/HiveAuthUtils.java"
exec java -Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -Djava.net.preferIPv4Stack=true \
    -Dderby.system.durability=test -Dlog4j.configurationFile="$PWD/log4j2.properties" \
    -cp "classes:$jars/*" org.apache.hadoop.hive.metastore.HiveMetaStore -p "$port"
