#!/usr/bin/env bash
# Becomes Spark's Thrift server, which speaks HiveServer2's protocol, on 127.0.0.1:PORT. SASL PLAIN: test, test.
# It uses the hive server, which must be named before it. LAKEHAND_SECURITY may be tls, which leaves ca.pem.
set -euo pipefail
port=${1:?usage: $0 PORT}
metastore_port=${LAKEHAND_TEST_HIVE_PORT:?}
jars=$(echo "${LAKEHAND_TESTING:?}"/lib/python3.??/site-packages/pyspark/jars)
# shellcheck source=tests/services/hive-common.sh
source "$(dirname "$0")/hive-common.sh"

prepare_classes "$jars" TestSignIn HoodieParquet{,Realtime}InputFormat
hiveserver_settings "$port" "$metastore_port" | hadoop_settings >classes/hive-site.xml

opens=()
for package in java.lang java.lang.invoke java.net java.nio java.util sun.nio.ch sun.util.calendar; do
    opens+=("--add-opens=java.base/$package=ALL-UNNAMED")
done
exec_server "$jars" -Xmx768m "${opens[@]}" '-Dspark.master=local[1]' -Dspark.ui.enabled=false \
    -Dspark.driver.host=127.0.0.1 -Dspark.sql.shuffle.partitions=1 -Dspark.sql.warehouse.dir="$PWD/warehouse" \
    org.apache.spark.sql.hive.thriftserver.HiveThriftServer2
