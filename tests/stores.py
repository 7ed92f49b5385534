"""Looks into a store with clients that we did not write."""

import shutil
import sqlite3
import uuid
from contextlib import closing

import psycopg
from harness import ROOT, Lakehand, server_port

LATEST = 7


def shared_url(schema=None, user="test", password="test"):
    """A store of its own, as a schema on the test server."""
    schema = schema or f"store_{uuid.uuid4().hex[:12]}"
    return f"postgresql://{user}:{password}@127.0.0.1:{server_port('postgres')}/postgres?schema={schema}"


def connect(url):
    if not url.startswith("postgresql:"):
        return sqlite3.connect(url, isolation_level=None, timeout=60)
    server, schema = url.split("?schema=")
    return psycopg.connect(server, autocommit=True, options=f"-c search_path={schema}")


def url_of(lake):
    return lake.env.get("LAKEHAND_STORE", str(lake.home / "store.sqlite"))


def table_names(url):
    """The current version's tables, by role."""
    with closing(connect(url)) as store:
        rows = store.execute(
            "SELECT property, value FROM lakehand_root WHERE property LIKE 'table.%' AND "
            "CAST(version AS TEXT) IN (SELECT value FROM lakehand_root WHERE version IS NULL)"
        ).fetchall()
    return {role.removeprefix("table."): name for role, name in rows}


def sql(url, statement):
    """Runs SQL in which {jobs} stands for that table."""
    with closing(connect(url)) as store:
        cursor = store.execute(statement.format_map(table_names(url)))
        return cursor.fetchall() if cursor.description else cursor.rowcount


def version_of(url):
    return int(sql(url, "SELECT value FROM lakehand_root WHERE version IS NULL")[0][0])


def contents(url):
    """Every row that a copy must keep, by role."""
    derived = {"entity_words", "facet_groups", "leases", "readers", "counters", "audit_log"}
    columns = {"entities": "entity, metadata"}
    return {
        role: sorted(sql(url, f"SELECT {columns.get(role, '*')} FROM {name}"))
        for role, name in table_names(url).items()
        if role not in derived
    }


def install_fixture(path, version):
    """Puts a store there as that version's release left it."""
    path.parent.mkdir(exist_ok=True)
    fixture = ROOT / "tests" / "fixtures" / f"store-v{version}.sql"
    if version >= 4:  # A dump cannot hold its text index.
        shutil.copyfile(fixture.with_suffix(".sqlite"), path)
    else:
        with closing(sqlite3.connect(path)) as store:
            store.executescript(fixture.read_text())


def old_store(lake, version):
    """Gives `lake`, whether embedded or shared, the fixture of that version as its store."""
    if "LAKEHAND_STORE" not in lake.env:
        install_fixture(lake.home / "store.sqlite", version)
        return
    staging = Lakehand(lake.home.with_name("staging"))
    install_fixture(staging.home / "store.sqlite", version)
    if version < LATEST:
        staging.run("store", "migrate")
        staging.run("store", "rollback", "--yes")
    staging.run("store", "copy-to", url_of(lake))
    sql(url_of(lake), "DELETE FROM lakehand_root WHERE version = -1 OR property = 'rolled.back'")
