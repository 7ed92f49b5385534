# The S3 server, and the tools that build the GCS emulator and fetch the jars of HDFS and HBase.
channels: [conda-forge]
dependencies:
  - seaweedfs=4.18 # 4.09 starts sooner, but hides empty folders and then cannot delete their parents
  - go-nocgo>=1.26
  - maven=3
  - openjdk=17
  - curl
