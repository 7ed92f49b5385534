#!/usr/bin/env bash
# Becomes a fake Glue on 127.0.0.1:PORT, whose catalog starts empty and lives in memory.
# It takes the keys test and test, in us-east-1.
set -euo pipefail
port=${1:?usage: $0 PORT}

PYTHONPATH=$(dirname "$(realpath "$0")")/.. exec "${LAKEHAND_TESTING:?}/bin/python" -m fakes glue "$port"
