#!/usr/bin/env bash
# Becomes a MySQL server on 127.0.0.1:PORT with its data in the working folder. Login: test, test.
# Its zone is two hours from UTC, so that a mix-up of zones shows.
set -euo pipefail
port=${1:?usage: $0 PORT}
server=("${LAKEHAND_SOURCES:?}/bin/mysqld" --no-defaults "--user=$(id -un)" "--datadir=$PWD/data")

echo "CREATE USER test@'127.0.0.1' IDENTIFIED BY 'test'; GRANT ALL ON *.* TO test@'127.0.0.1';" >first.sql
"${server[@]}" --initialize-insecure --innodb-flush-method=nosync
exec "${server[@]}" --bind-address=127.0.0.1 "--port=$port" "--socket=$PWD/socket" "--init-file=$PWD/first.sql" \
    --mysqlx=OFF --skip-name-resolve --skip-log-bin --performance-schema=OFF --innodb-flush-method=nosync \
    --innodb-flush-log-at-trx-commit=0 --default-time-zone=+02:00
