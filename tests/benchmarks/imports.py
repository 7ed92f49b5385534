"""Imports three PostgreSQL tables and a MySQL one into Snappy Parquet, beside the peers and the drain."""

import shutil
import sys
from functools import partial

import chart
import sources
from contenders import CONNECTIONS, lakehand, peer, spark, sqoop
from harness import Lakehand, Mysql, program, server_port
from measuring import Contender, ahead_of, at_most, race
from values import changes_in, columns_of, require_exact

LIBRARIES = {"DuckDB": "duckdb_import", "ConnectorX": "connectorx_import", "ADBC": "adbc_import", "dlt": "dlt_import"}


class Import:
    """One table, and a folder for each contender's copy of it."""

    def __init__(self, scratch, pg, table, key):
        self.scratch, self.pg, self.table, self.key = scratch, pg, table, key
        self.bounds = pg.run(f"SELECT min({key}), max({key}) FROM {table}")[0]
        scratch.mkdir()

    def folder(self, name):
        return self.scratch / name

    def afresh(self, name):
        return {"before": partial(shutil.rmtree, self.folder(name), ignore_errors=True)}

    def arguments(self, name, url, connections):
        splitting = {"key": self.key, "bounds": self.bounds, "connections": connections}
        return {"url": url, "table": self.table, "folder": str(self.folder(name)), **splitting}

    def ours(self, *flags):
        target = ["--table", self.table, "--target-dir", self.folder("Lakehand"), "--delete-target-dir"]
        return lakehand(Lakehand(self.scratch / "home"), "import", *flags, *target, **self.afresh("Lakehand"))

    def libraries(self, names, url, connections):
        return {
            name: peer(LIBRARIES[name], self.arguments(name, url, connections), **self.afresh(name)) for name in names
        }

    def postgres_peers(self):
        return {
            **self.libraries(LIBRARIES, self.pg.native_url, CONNECTIONS),
            "Spark": spark(self.arguments("Spark", self.pg.url, CONNECTIONS), **self.afresh("Spark")),
            "Sqoop": sqoop(
                self.scratch / "sqoop", self.pg, self.table, self.folder("Sqoop"), self.key, **self.afresh("Sqoop")
            ),
        }

    def check(self, peers):
        """Checks every output's values, and gives its size."""
        require_exact(self.pg, self.table, self.folder("Lakehand"))
        sizes = {}
        for name in ["Lakehand", *peers]:
            folder = self.folder(name) / ("out" if name == "dlt" else "")
            sizes[name] = sum(file.stat().st_size for file in folder.rglob("*.parquet"))
            changes = [] if name == "Lakehand" else changes_in(self.pg, self.table, folder)
            print(f"{name:28} {sizes[name] / 1e6:.0f} MB, {', '.join(changes) or 'exact'}", flush=True)
        shutil.rmtree(self.scratch)
        return sizes


def chosen(peers, options):
    return {name: contender for name, contender in peers.items() if name not in options.without}


def drain(pg, rows, *manner):
    def check(output):
        if output != str(rows):
            sys.exit("The drain did not read every row")

    pages = pg.run("SELECT pg_relation_size('lineitem') / 8192")[0][0]
    return Contender([program("copy-drain"), pg.native_url, "lineitem", pages, CONNECTIONS, *manner], after=check)


def lineitem(scratch, options):
    pg = sources.database(options)
    work = Import(scratch / "lineitem", pg, "lineitem", "l_orderkey")
    peers = chosen(work.postgres_peers(), options)
    title = f"PostgreSQL to Parquet: lineitem, {options.rows:,} rows"
    ours = work.ours(*pg.source, "-m", CONNECTIONS)
    drains = {"The drain": drain(pg, options.rows), "A patient drain": drain(pg, options.rows, "patient")}
    scores = race(title, {**drains, "Lakehand": ours, **peers}, options.runs)
    sizes = work.check(peers)
    print(f"{scores['Lakehand'].seconds / scores['A patient drain'].seconds:.2f} times the patient drain's time")
    if options.chart:
        chart.draw(options.chart, title, scores)
    return [
        at_most("{:.2f} times the drain's time", scores["Lakehand"].seconds / scores["The drain"].seconds, 1.15),
        ahead_of(peers, scores, 1.25),
        *([ahead_of(["Spark"], scores, 5)] if "Spark" in peers else []),
        at_most("Files {:.2f} times the smallest peer's", sizes["Lakehand"] / min(map(sizes.get, peers)), 1.1),
    ]


def other_table(table, rows, flags, scratch, options):
    pg = sources.database(options)
    sources.make(pg, sources.TABLES / f"{table}.sql", rows)
    work = Import(scratch / table, pg, table, "id")
    peers = chosen(work.postgres_peers(), options)
    ours = work.ours(*pg.source, "-m", CONNECTIONS, *flags)
    scores = race(f"PostgreSQL to Parquet: {table}, {rows:,} rows", {"Lakehand": ours, **peers}, options.runs)
    work.check(peers)
    return [ahead_of(peers, scores)]


def documents(scratch, options):
    return other_table("documents", options.rows // 24, [], scratch, options)


def skewed(scratch, options):
    return other_table("skewed", options.rows // 2, ["--split-by", "id"], scratch, options)


def mysql(scratch, options):
    """Over one connection, since DuckDB uses no more."""
    pg, my = sources.database(options), Mysql()
    columns = ", ".join(f"{name} {kind}" for name, kind in columns_of(pg, "lineitem"))
    my.run(f"CREATE TABLE lineitem ({columns}, PRIMARY KEY (l_orderkey, l_linenumber))")
    pg.psql(f"\\copy lineitem TO '{scratch}/lineitem.tsv'")
    my.run(
        f"SET GLOBAL local_infile = ON, GLOBAL innodb_buffer_pool_size = {2 << 30}"
    )  # The table is to fit in memory.
    my.run(f"LOAD DATA LOCAL INFILE '{scratch}/lineitem.tsv' INTO TABLE lineitem")
    my.run("FLUSH TABLES lineitem FOR EXPORT; UNLOCK TABLES")

    work = Import(scratch / "mysql", pg, "lineitem", "l_orderkey")
    url = f"mysql://test:test@127.0.0.1:{server_port('mysql')}/{my.name}"
    peers = chosen(work.libraries(["DuckDB", "ConnectorX"], url, 1), options)
    title = f"MySQL {my.run('SELECT version()')[0][0]} to Parquet: lineitem"
    scores = race(title, {"Lakehand": work.ours(*my.source, "-m", 1), **peers}, options.runs)
    work.check(peers)
    my.drop()
    return [ahead_of(peers, scores)]
