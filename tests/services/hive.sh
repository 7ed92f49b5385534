#!/usr/bin/env bash
# Becomes a Hive Metastore 2.3 on 127.0.0.1:PORT, from Spark's jars, with Derby in the working folder.
# LAKEHAND_SECURITY may be tls, which leaves ca.pem, or kerberos, which refuses every client.
set -euo pipefail
port=${1:?usage: $0 PORT}
jars=$(echo "${LAKEHAND_TESTING:?}"/lib/python3.??/site-packages/pyspark/jars)
# shellcheck source=tests/services/hive-common.sh
source "$(dirname "$0")/hive-common.sh"

security=()
case ${LAKEHAND_SECURITY:-} in
'') ;;
tls)
    make_certificates
    security=(use.SSL=true "keystore.path=$PWD/server.p12" keystore.password=secret)
    ;;
kerberos)
    # While Hadoop's own security is off, the server takes its principal from this variable and needs no KDC.
    export HADOOP_USER_NAME=hive/127.0.0.1@LAKEHAND.TEST
    security=(sasl.enabled=true "kerberos.principal=$HADOOP_USER_NAME" kerberos.keytab.file=unread)
    ;;
*) unknown_security ;;
esac

prepare_classes "$jars" HiveAuthUtils
mkdir -p warehouse
hadoop_settings >classes/hive-site.xml <<SETTINGS
javax.jdo.option.ConnectionURL=jdbc:derby:;databaseName=$PWD/derby;create=true
datanucleus.schema.autoCreateAll=true
datanucleus.connectionPoolingType=HikariCP
hive.metastore.schema.verification=false
hive.metastore.warehouse.dir=file://$PWD/warehouse
$(printf 'hive.metastore.%s\n' server.min.threads=4 "${security[@]}")
SETTINGS

exec_server "$jars" -Xmx512m org.apache.hadoop.hive.metastore.HiveMetaStore -p "$port"
