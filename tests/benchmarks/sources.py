"""The tables that the benchmarks move. They are made once, in one database."""

import atexit
import tempfile
from functools import cache
from pathlib import Path

from harness import Postgres

TABLES = Path(__file__).resolve().parent / "tables"


@cache
def with_lineitem(rows, script):
    folder = tempfile.TemporaryDirectory()
    pg = Postgres(folder.name)
    atexit.register(folder.cleanup)
    atexit.register(pg.drop)
    print(f"Making {rows:,} rows in PostgreSQL {pg.run('SHOW server_version')[0][0]}", flush=True)
    make(pg, script, rows)
    return pg


def database(options):
    return with_lineitem(options.rows, options.table_script)


def make(pg, script, rows):
    pg.psql(script.read_text(), "--set", f"rows={rows}")
    pg.run("CHECKPOINT")


def make_from(pg, table, query, *statements):
    for statement in (f"CREATE UNLOGGED TABLE {table} AS {query}", *statements, f"VACUUM (FREEZE, ANALYZE) {table}"):
        pg.run(statement)
    pg.run("CHECKPOINT")
