#!/usr/bin/env bash
# Becomes a fake BigQuery on 127.0.0.1:PORT, whose catalog starts empty and lives in memory.
# The project is lake-project. Its service-account key is key.json in the working folder, and at /_test/key.
set -euo pipefail
port=${1:?usage: $0 PORT}

PYTHONPATH=$(dirname "$(realpath "$0")")/.. exec "${LAKEHAND_TESTING:?}/bin/python" -m fakes bigquery "$port"
