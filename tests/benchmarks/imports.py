"""Imports lineitem beside the drain."""

import os
import sys

import duckdb
from harness import Lakehand, Postgres, program
from measuring import measure, report, verdict

CONNECTIONS = 2
MAX_RATIO = 1.5
MAX_MEGABYTES = 400


def check_values(pg, folder):
    """Sums a hash of every row's text, in PostgreSQL and in DuckDB."""
    columns = [
        row[0]
        for row in pg.run("SELECT attname FROM pg_attribute WHERE attrelid = 'lineitem'::regclass AND attnum > 0")
    ]
    digest = f"substr(md5(concat_ws('|', {', '.join(columns)})), 1, 15)"
    expected = pg.run(f"SELECT count(*), sum(('x' || {digest})::bit(60)::int8) FROM lineitem")
    actual = duckdb.sql(f"SELECT count(*), sum(('0x' || {digest})::int8) FROM '{folder}/*.parquet'").fetchall()
    if actual != expected:
        sys.exit(f"The imported values differ from the source: {actual} and {expected}")


def run(scratch, options):
    pg = Postgres(scratch)
    lake = Lakehand(scratch / "home")
    print(
        (
            f"Making {options.rows:,} rows in PostgreSQL {pg.run('SHOW server_version')[0][0]}, on "
            f"{os.cpu_count()} cores"
        ),
        flush=True,
    )
    pg.psql(options.table_script.read_text(), "--set", f"rows={options.rows}")
    pages = pg.run("SELECT pg_relation_size('lineitem') / 8192")[0][0]
    drain = [program("copy-drain"), pg.native_url, "lineitem", pages, CONNECTIONS]
    ours = [
        program("lakehand"),
        "import",
        *pg.source,
        "--table",
        "lineitem",
        "--delete-target-dir",
        "-m",
        CONNECTIONS,
    ]

    if measure(drain)[2] != str(options.rows):  # This also warms the caches.
        sys.exit("The drain did not read every row")
    drained, imported = zip(*[(measure(drain), measure(ours, lake.env)) for _ in range(options.runs)], strict=True)
    check_values(pg, lake.location("lineitem"))
    size = lake.json("dataset", "show", "lineitem")["size"]
    pg.drop()

    baseline, _ = report("drain", drained)
    seconds, megabytes = report("lakehand", imported)
    print(f"{size / 1e6:.0f} MB of Parquet, with every value equal to the source")
    return [
        verdict(f"{seconds / baseline:.2f} times the drain (target {MAX_RATIO})", seconds / baseline <= MAX_RATIO),
        verdict(f"{megabytes:.0f} MB (target {MAX_MEGABYTES})", megabytes <= MAX_MEGABYTES),
    ]
