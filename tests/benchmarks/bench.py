"""Imports lineitem beside the drain, and compares the two within this one run. Exits with 1 on a miss."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from harness import Lakehand, Postgres, program

CONNECTIONS = 2
MAX_RATIO = 1.5
MAX_MEGABYTES = 400


def measure(command, env=None):
    """Seconds, peak megabytes and output of a whole process."""
    start = time.perf_counter()
    # Through GNU time, since a child of this process would start with Python's own peak.
    result = subprocess.run(["time", "--format=%M", *map(str, command)], env=env, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if result.returncode != 0:
        sys.exit(result.stderr)
    return seconds, int(result.stderr.split()[-1]) * 1024 / 1e6, result.stdout.strip()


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


def report(name, results):
    seconds = [result[0] for result in results]
    megabytes = max(result[1] for result in results)
    print(
        f"{name:10} median {statistics.median(seconds):5.2f} s ({min(seconds):.2f} to "
        f"{max(seconds):.2f}), peak {megabytes:.0f} MB"
    )
    return statistics.median(seconds), megabytes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=6_000_000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--table-script", type=Path, default=Path(__file__).with_name("lineitem.sql"))
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        pg = Postgres(scratch)
        lake = Lakehand(Path(scratch) / "home")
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
    met = seconds / baseline <= MAX_RATIO and megabytes <= MAX_MEGABYTES
    print(
        f"{seconds / baseline:.2f} times the drain (target {MAX_RATIO}), {megabytes:.0f} MB (target "
        f"{MAX_MEGABYTES}): {'met' if met else 'MISSED'}"
    )
    print(f"{size / 1e6:.0f} MB of Parquet, with every value equal to the source")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
