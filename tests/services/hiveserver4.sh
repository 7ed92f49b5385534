#!/usr/bin/env bash
# Becomes Apache HiveServer2 4.0.1 on 127.0.0.1:PORT, for DDL, SHOW and DESCRIBE. SASL PLAIN: test, test.
# It uses the hive4 server, which must be named before it. LAKEHAND_SECURITY may be tls, which leaves ca.pem.
set -euo pipefail
port=${1:?usage: $0 PORT}
metastore_port=${LAKEHAND_TEST_HIVE4_PORT:?}
jars=${LAKEHAND_INTEROP:?}/hive4/jars
export PATH=$LAKEHAND_INTEROP/bin:$PATH # Java 8
# shellcheck source=tests/services/hive-common.sh
source "$(dirname "$0")/hive-common.sh"

prepare_classes "$jars" TestSignIn HoodieParquet{,Realtime}InputFormat
common=$(hiveserver_settings "$port" "$metastore_port")
hadoop_settings >classes/hive-site.xml <<SETTINGS
$common
hive.execution.engine=mr
hive.server2.webui.port=-1
hive.server2.materializedviews.registry.impl=DUMMY
hive.notification.event.poll.interval=0s
hive.scheduled.queries.executor.enabled=false
hive.query.results.cache.enabled=false
SETTINGS

exec_server "$jars" -Xmx768m org.apache.hive.service.server.HiveServer2
