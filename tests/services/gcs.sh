#!/usr/bin/env bash
# Becomes fake-gcs-server on 127.0.0.1:PORT, with an empty bucket "lake". It asks for no credentials.
# Objects live in memory.
set -euo pipefail
port=${1:?usage: $0 PORT}

mkdir -p buckets/lake
exec "${LAKEHAND_STORAGE:?}/bin/fake-gcs-server" -scheme http -host 127.0.0.1 -port "$port" -backend memory \
    -data "$PWD/buckets" -external-url "http://127.0.0.1:$port" -public-host "127.0.0.1:$port" -log-level warn
