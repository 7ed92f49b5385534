#!/usr/bin/env bash
# Becomes a Hive Metastore 4.0.1, which has no get_table, on 127.0.0.1:PORT, with Derby in the working folder.
set -euo pipefail
port=${1:?usage: $0 PORT}
jars=${LAKEHAND_INTEROP:?}/hive4/jars
export PATH=$LAKEHAND_INTEROP/bin:$PATH # Java 8
# shellcheck source=tests/services/hive-common.sh
source "$(dirname "$0")/hive-common.sh"

prepare_classes "$jars"
mkdir -p warehouse external
# The jars lack the script that makes the transaction tables, so the housekeeping that reads them is off.
hadoop_settings >classes/hive-site.xml <<SETTINGS
javax.jdo.option.ConnectionURL=jdbc:derby:;databaseName=$PWD/derby;create=true
datanucleus.schema.autoCreateAll=true
hive.metastore.schema.verification=false
hive.metastore.thrift.bind.host=127.0.0.1
hive.metastore.server.min.threads=4
hive.metastore.warehouse.dir=file://$PWD/warehouse
hive.metastore.warehouse.external.dir=file://$PWD/external
metastore.task.threads.always=org.apache.hadoop.hive.metastore.events.EventCleanerTask
SETTINGS

exec_server "$jars" -Xmx512m org.apache.hadoop.hive.metastore.HiveMetaStore -p "$port"
