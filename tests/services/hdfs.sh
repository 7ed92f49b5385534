#!/usr/bin/env bash
# Becomes HDFS 3, with WebHDFS on 127.0.0.1:PORT and its data in the working folder.
# Anyone may write to the root folder, and the superuser is hdfs.
# The file "ready" appears once it takes writes. Started again in the same folder, it keeps its data.
set -euo pipefail
port=${1:?usage: $0 PORT}
# shellcheck source=tests/services/java.sh
source "$(dirname "$0")/java.sh"

mkdir -p classes
hadoop_settings >classes/core-site.xml <<SETTINGS
fs.defaultFS=hdfs://127.0.0.1:0
hadoop.tmp.dir=$PWD/data
hadoop.security.group.mapping=org.apache.hadoop.security.NullGroupsMapping
SETTINGS
hadoop_settings >classes/hdfs-site.xml <<SETTINGS
dfs.namenode.http-address=127.0.0.1:$port
dfs.datanode.address=127.0.0.1:0
dfs.datanode.http.address=127.0.0.1:0
dfs.datanode.ipc.address=127.0.0.1:0
dfs.datanode.hostname=127.0.0.1
dfs.replication=1
dfs.heartbeat.interval=1
dfs.namenode.safemode.extension=0
dfs.namenode.redundancy.considerLoad=false
SETTINGS

export HADOOP_USER_NAME=hdfs
exec_java "${LAKEHAND_STORAGE:?}/hdfs/jars" OneNodeHdfs -Xmx384m -Dorg.slf4j.simpleLogger.defaultLogLevel=warn
