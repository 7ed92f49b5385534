#!/usr/bin/env bash
# Becomes standalone HBase 2.6, with its REST gateway on 127.0.0.1:PORT and its data in the working folder.
# The file "ready" appears once tables can be made.
set -euo pipefail
port=${1:?usage: $0 PORT}
here=$(dirname "$0")
# shellcheck source=tests/services/java.sh
source "$here/java.sh"

mkdir -p classes
hadoop_settings >classes/hbase-site.xml <<SETTINGS
hbase.rootdir=file://$PWD/data
hbase.tmp.dir=$PWD/tmp
hbase.unsafe.stream.capability.enforce=false
hbase.wal.provider=filesystem
hbase.zookeeper.quorum=127.0.0.1
hbase.zookeeper.property.clientPort=$(python "$here/free_ports.py" 1)
hbase.master.hostname=localhost
hbase.master.ipc.address=127.0.0.1
hbase.master.port=0
hbase.master.info.port=-1
hbase.master.wait.on.regionservers.maxtostart=1
hbase.unsafe.regionserver.hostname=localhost
hbase.regionserver.ipc.address=127.0.0.1
hbase.regionserver.port=0
hbase.regionserver.info.port=-1
hbase.rest.host=127.0.0.1
hbase.rest.port=$port
hbase.rest.info.port=-1
SETTINGS

printf '%s\n' log4j.rootLogger=WARN,out log4j.appender.out=org.apache.log4j.ConsoleAppender \
    log4j.appender.out.layout=org.apache.log4j.SimpleLayout >classes/log4j.properties

opens=()
for package in java.lang java.lang.reflect java.nio java.util java.util.concurrent jdk.internal.misc jdk.internal.ref sun.nio.ch; do
    opens+=("--add-opens=java.base/$package=ALL-UNNAMED")
done
exec_java "${LAKEHAND_STORAGE:?}/hbase/jars" StandaloneHbase -Xmx768m "${opens[@]}"
