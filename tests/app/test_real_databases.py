"""Every table of two public sample databases, through saved jobs. Skipped only where their data is absent."""

import re
import sqlite3
from decimal import Decimal

import pyarrow as pa
import pytest
from harness import SHARED_DATA

DATABASES = SHARED_DATA / "databases"
pytestmark = pytest.mark.skipif(not DATABASES.exists(), reason="../shared/data is absent")


def import_everything(lake, pg):
    names = [
        row[0]
        for row in pg.run(
            "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v')"
        )
    ]
    tables = {}
    for name in names:
        lake.run("job", "--create", name, "--", "import", *pg.source, "--table", name)
        tables[name] = lake.read(lake.json("job", "--exec", name)["dataset"])
        pg.assert_equals(tables[name], f"SELECT * FROM {name}")
    return tables


def test_chinook(lake, pg):
    script = (DATABASES / "chinook" / "Chinook_PostgreSql.sql").read_text(encoding="utf-8-sig")
    pg.psql(script.split("\\c chinook;")[1])
    tables = import_everything(lake, pg)
    assert len(tables) == 11
    assert sum(table.num_rows for table in tables.values()) == 15607
    assert tables["invoice"].schema.field("total").type == pa.decimal128(10, 2)
    assert tables["invoice"].schema.field("invoice_date").type == pa.timestamp("us")


def test_pagila(lake, pg):
    for part in ("schema", "data"):
        script = (DATABASES / "pagila" / f"pagila-{part}.sql").read_text()
        pg.psql(re.sub(r"\b(OWNER TO|ON SCHEMA public TO) postgres\b", r"\1 test", script))
    tables = import_everything(lake, pg)
    assert len(tables) == 29
    assert tables["payment"].num_rows == 16049
    film = tables["film"].schema
    assert film.field("special_features").type == pa.list_(pa.string())
    assert film.field("release_year").type == pa.int32()
    assert tables["rental"].schema.field("rental_date").type == pa.timestamp("us", "UTC")


def test_chinook_in_sqlite(lake):
    path = DATABASES / "chinook" / "Chinook_Sqlite.sqlite"
    source = sqlite3.connect(f"file:{path}?mode=ro", uri=True)
    names = lake.json("list-tables", "--connect", f"jdbc:sqlite:{path}")["tables"]
    assert len(names) == 11
    for name in names:
        table = lake.imported("--connect", f"jdbc:sqlite:{path}", "--table", name, "--as-parquetfile")
        actual = [
            tuple(v if v is None or isinstance(v, int | Decimal) else str(v) for v in row.values())
            for row in table.to_pylist()
        ]
        expected = [
            tuple(Decimal(repr(v)) if isinstance(v, float) else v for v in row)
            for row in source.execute(f"SELECT * FROM {name}")
        ]
        assert actual == expected
