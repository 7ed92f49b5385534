#!/usr/bin/env bash
# Runs a standalone Spark master on 127.0.0.1:PORT and two workers of one core each, with their logs in the working folder.
# The file "ready" appears once both have joined. All three are in this script's process group.
# Their zone has daylight saving and their locale is not UTF-8, so that leaning on either shows.
set -euo pipefail
port=${1:?usage: $0 PORT}

SPARK_HOME=$(python -c 'import importlib.util as u; print(u.find_spec("pyspark").submodule_search_locations[0])')
export SPARK_HOME SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_DIRS=$PWD/local SPARK_DAEMON_MEMORY=192m
export SPARK_DAEMON_JAVA_OPTS="-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Djava.net.preferIPv4Stack=true
    -Dspark.master.rest.enabled=false"
export TZ=America/New_York LC_ALL=C

start() { # LOG CLASS [ARGUMENTS...]
    "$SPARK_HOME/bin/spark-class" "org.apache.spark.deploy.$2" --host 127.0.0.1 --webui-port 0 "${@:3}" >"$1.log" 2>&1 &
}

await() { # LOG TEXT
    until grep -qs "$2" "$1.log"; do
        if ! kill -0 $! 2>/dev/null; then
            tail -n 20 ./*.log
            exit 1
        fi
        sleep 0.2
    done
}

start master master.Master --port "$port"
await master 'elected leader'
for worker in first second; do
    start $worker worker.Worker --cores 1 --memory 1g --work-dir "$PWD/$worker" "spark://127.0.0.1:$port"
done
await first 'Successfully registered'
await second 'Successfully registered'
touch ready
wait
