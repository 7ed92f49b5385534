"""Loads lineitem from Parquet into an empty PostgreSQL table with no index, over one connection."""

import os
import sys
from pathlib import Path

import sources
from contenders import CONNECTIONS, lakehand, peer
from harness import Lakehand
from measuring import Contender, ahead_of, at_most, measure, race
from values import source_digest, table_digest


def run(scratch, options):
    pg, lake = sources.database(options), Lakehand(scratch / "home")
    lake.run("import", *pg.source, "--table", "lineitem", "-m", CONNECTIONS)
    ready = Path(os.environ["LAKEHAND_TEST_SERVERS"]) / "postgres" / "lineitem.binary"
    pg.run(f"COPY lineitem TO '{ready}' (FORMAT binary)")
    pg.run("CREATE TABLE loaded (LIKE lineitem) WITH (autovacuum_enabled = false)")

    def empty():
        pg.run("TRUNCATE loaded")
        pg.run("CHECKPOINT")

    arguments = {"url": pg.native_url, "table": "loaded", "folder": str(lake.location("lineitem"))}
    bare = ["psql", "--no-psqlrc", pg.native_url, "--command", f"COPY loaded FROM '{ready}' (FORMAT binary)"]
    contenders = {
        "The bare COPY": Contender(bare, before=empty),
        "Lakehand": lakehand(lake, "export", *pg.sign_in, "--table", "loaded", "--dataset", "lineitem", before=empty),
        "DuckDB": peer("duckdb_export", arguments, before=empty),
        "ADBC": peer("adbc_export", arguments, before=empty),
    }
    scores = race("Parquet to PostgreSQL: lineitem", contenders, options.runs)
    for name in ("Lakehand", "DuckDB", "ADBC"):
        empty()
        measure(contenders[name].command, contenders[name].env)
        is_exact = table_digest(pg, "loaded") == source_digest(pg, "lineitem", False)
        if name == "Lakehand" and not is_exact:
            sys.exit("The exported values differ from the source")
        print(f"{name:28} {'exact' if is_exact else 'VALUES DIFFER'}")
    pg.run("DROP TABLE loaded")
    ready.unlink()
    return [
        ahead_of(["DuckDB", "ADBC"], scores),
        at_most("{:.2f} times the bare COPY's time", scores["Lakehand"].seconds / scores["The bare COPY"].seconds, 1.2),
    ]
