#!/usr/bin/env bash
# Starts real servers on loopback, runs a command, and stops them again.
# LAKEHAND_SERVERS names them. LAKEHAND_TESTING, LAKEHAND_SOURCES, LAKEHAND_STORAGE and LAKEHAND_INTEROP hold them.
# The command finds each port in LAKEHAND_TEST_<SERVER>_PORT, and each working folder under LAKEHAND_TEST_SERVERS.
set -euo pipefail
here=$(dirname "$(realpath "$0")")

export PATH=${LAKEHAND_TESTING:?}/bin:$PATH JAVA_HOME=$LAKEHAND_TESTING/lib/jvm LC_ALL=C.UTF-8
export AWS_EC2_METADATA_DISABLED=true AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test
export AWS_DEFAULT_REGION=us-east-1 AWS_ENDPOINT_URL=http://127.0.0.1:1 DO_NOT_TRACK=1
export SPARK_LOCAL_IP=127.0.0.1 QT_QPA_PLATFORM=offscreen PYTHONDONTWRITEBYTECODE=1

scratch=$(mktemp -d -t lakehand-servers.XXXXXX)
chmod 755 "$scratch"
export LAKEHAND_TEST_SERVERS=$scratch
declare -A pids ports

stop_servers() {
    exec 2>/dev/null # The shell would report each kill.
    # PostgreSQL waits for its clients on TERM, and a background JVM ignores INT.
    [ -z "${pids[postgres]:-}" ] || kill -INT "${pids[postgres]}" || true
    for server in opensearch mysql s3 hdfs hbase hiveserver hive4 hiveserver4; do # These are slow to stop, and their data is of no further use.
        [ -z "${pids[$server]:-}" ] || kill -KILL "${pids[$server]}" || true
    done
    [ -z "${pids[spark]:-}" ] || kill -KILL -- "-${pids[spark]}" || true # The master, the workers and their executors.
    kill "${pids[@]}" || true
    wait
    [ ! -e "$scratch/s3/leftovers" ] || xargs rm -f <"$scratch/s3/leftovers"
    rm -rf "$scratch"
}
trap stop_servers EXIT

answers() { # SERVER PORT
    case $1 in
    postgres) pg_isready --quiet --host 127.0.0.1 --port "$2" --username test --dbname postgres ;;
    opensearch) grep -q 'recovered \[0\] indices' "$scratch/opensearch.log" && grep -q '\] started' "$scratch/opensearch.log" ;;
    mysql) grep -q 'ready for connections' "$scratch/mysql.log" ;;
    s3 | hdfs | hbase | spark) [ -e "$scratch/$1/ready" ] ;;
    *) (exec 3<>"/dev/tcp/127.0.0.1/$2") 2>/dev/null ;;
    esac
}

for server in ${LAKEHAND_SERVERS:?}; do
    mkdir "$scratch/$server"
    ports[$server]=$(python "$here/free_ports.py" 1)
    (cd "$scratch/$server" && exec setsid "$here/$server.sh" "${ports[$server]}") </dev/null >"$scratch/$server.log" 2>&1 &
    pids[$server]=$!
    export "LAKEHAND_TEST_${server^^}_PORT=${ports[$server]}"
done

for server in "${!pids[@]}"; do
    until answers "$server" "${ports[$server]}"; do
        if ! kill -0 "${pids[$server]}" 2>/dev/null || [ $SECONDS -gt 240 ]; then
            echo "The $server server did not start:" >&2
            tail -n 40 "$scratch/$server.log" >&2
            exit 1
        fi
        sleep 0.2
    done
done

"$@"
