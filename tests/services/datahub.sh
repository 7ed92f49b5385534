#!/usr/bin/env bash
# Becomes a fake DataHub on 127.0.0.1:PORT, whose catalog starts empty and lives in memory.
# It takes the token test-token.
set -euo pipefail
port=${1:?usage: $0 PORT}

PYTHONPATH=$(dirname "$(realpath "$0")")/.. exec "${LAKEHAND_TESTING:?}/bin/python" -m fakes datahub "$port"
