#!/usr/bin/env bash
# Becomes SeaweedFS, with S3 on 127.0.0.1:PORT and its data in the working folder. Keys: test, test.
# The file "ready" appears once the bucket "lake" takes writes. Started again in the same folder, it keeps its data.
set -euo pipefail
port=${1:?usage: $0 PORT}
tools=${LAKEHAND_STORAGE:?}/bin

# The parts remember each other's addresses, so a restart needs the same ports.
[ -s ports ] || python "$(dirname "$0")/free_ports.py" 7 >ports
read -r s3_grpc master master_grpc volume volume_grpc filer filer_grpc <ports

# SeaweedFS cannot be told to put these elsewhere, so whoever kills it removes them.
printf '/tmp/seaweedfs-%s-grpc-%s.sock\n' s3 "$s3_grpc" master "$master_grpc" volume "$volume_grpc" filer "$filer_grpc" >leftovers

mkdir -p data
printf '[master.volume_growth]\ncopy_1 = 1\n' >master.toml # One volume at a time, not seven.
cat >s3.json <<'JSON'
{"identities": [{"name": "test", "credentials": [{"accessKey": "test", "secretKey": "test"}], "actions": ["Admin"]}]}
JSON

request() { # METHOD PATH [CURL ARGUMENTS...]
    "$tools/curl" --silent --fail --noproxy '*' --max-time 30 --output /dev/null --aws-sigv4 aws:amz:us-east-1:s3 \
        --user test:test --request "$1" "${@:3}" "http://127.0.0.1:$port/$2"
}

# The master stalls writes for its first 15 seconds, except for the very first write to an empty server.
takes_writes() {
    { request HEAD lake --head || request PUT lake; } &&
        request PUT lake/ready --data first && request PUT lake/ready --data second && request DELETE lake/ready
}

while kill -0 $$ 2>/dev/null; do
    takes_writes && touch ready && break
    sleep 0.2
done &

GOMEMLIMIT=${LAKEHAND_S3_MEMORY:-300MiB} exec "$tools/weed" server -dir="$PWD/data" -ip=127.0.0.1 -ip.bind=127.0.0.1 \
    -master.port="$master" -master.port.grpc="$master_grpc" -master.peers=none -master.telemetry=false \
    -master.volumeSizeLimitMB=1024 \
    -volume.port="$volume" -volume.port.grpc="$volume_grpc" -volume.max=1000 -volume.preStopSeconds=0 \
    -volume.minFreeSpace=100MiB \
    -filer.port="$filer" -filer.port.grpc="$filer_grpc" -filer.localSocket=filer.sock \
    -s3 -s3.config=s3.json -s3.ip.bind=127.0.0.1 -s3.port="$port" -s3.port.grpc="$s3_grpc" -s3.port.iceberg=0 \
    -s3.localSocket=s3.sock
