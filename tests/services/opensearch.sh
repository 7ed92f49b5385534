#!/usr/bin/env bash
# Becomes one OpenSearch node on 127.0.0.1:PORT, with its data in the working folder. It asks for no sign-in.
set -euo pipefail
port=${1:?usage: $0 PORT}
home=${LAKEHAND_SEARCH:?}/libexec/opensearch

# The package leaves out the two folders, and nobody could not make them.
mkdir -p config data logs tmp "$home/plugins" "$home/extensions"
cp "$home/config/log4j2.properties" config/
grep -Ev '^-Xm[sx]|gc\.log|AlwaysPreTouch|logs/|HeapDump' "$home/config/jvm.options" >config/jvm.options
cat >config/opensearch.yml <<SETTINGS
discovery.type: single-node
network.host: 127.0.0.1
http.port: $port
transport.port: 0
path.data: $PWD/data
path.logs: $PWD/logs
cluster.routing.allocation.disk.threshold_enabled: false
SETTINGS

as_owner=()
if [ "$(id -u)" = 0 ]; then # OpenSearch refuses to run as root
    chown -R nobody .
    as_owner=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
fi
export OPENSEARCH_JAVA_HOME=$LAKEHAND_SEARCH/lib/jvm OPENSEARCH_PATH_CONF=$PWD/config OPENSEARCH_TMPDIR=$PWD/tmp HOME=$PWD
# Tests want it to start soon. Benchmarks give it what it needs to be fast.
export OPENSEARCH_JAVA_OPTS=${OPENSEARCH_JAVA_OPTS:--Xms256m -Xmx512m -XX:TieredStopAtLevel=1}
exec "${as_owner[@]}" "$home/bin/opensearch"
