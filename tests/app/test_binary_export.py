"""Exports to PostgreSQL go as binary COPY where the types allow, with the same results as row by row."""

import random
from datetime import datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

TYPES = {
    "boolean": ["true", "false"],
    "smallint": ["-32768", "32767"],
    "integer": ["-2147483648", "2147483647"],
    "bigint": ["-9223372036854775808", "9223372036854775807"],
    "real": ["-0", "NaN", "Infinity", "1.1754944e-38"],
    "double precision": ["-0", "NaN", "-Infinity", "0.30000000000000004"],
    "date": ["4713-01-01 BC", "1999-12-31", "5874897-12-31"],
    "timestamp": ["0001-01-01 00:00:00.000001 BC", "1969-12-31 23:59:59.999999"],
    "timestamp(2) with time zone": ["1999-12-31 23:59:59.99+05:30"],
    "bytea": ["", r"\x00ff"],
    "text": ["", "é😀\t\n\\N"],
    "character(3)": ["a"],
    "character varying(3)": ["a  "],
    "json": ['{"b": 1,  "b": 2}'],
    "jsonb": ['{"a": [1.10, null]}'],
    "uuid": ["00000000-0000-0000-0000-000000000000", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"],
}


def export(lake, pg, folder, *flags, code=0):
    """Gives the result, and whether any row went as text."""
    statements = pg.log_statements()
    result = lake.run("export", *pg.sign_in, "--table", "back", "--export-dir", folder, *flags, code=code)
    return result, "FROM STDIN\n" in statements()


def folder_of(tmp_path, **columns):
    (tmp_path / "in").mkdir()
    pq.write_table(pa.table(columns), tmp_path / "in" / "a.parquet")
    return tmp_path / "in"


def test_every_type_with_a_binary_form(lake, pg):
    draw = random.Random(9)
    types = dict(TYPES)
    for precision, scale in [(1, 0), (4, 4), (9, 1), (15, 2), (18, 3), (20, 0), (38, 0), (38, 5), (38, 37), (38, 38)]:
        numbers = [0, 10**precision - 1, *(draw.randrange(10 ** draw.randint(1, precision)) for _ in range(40))]
        types[f"numeric({precision},{scale})"] = [f"{sign}{n}e-{scale}" for n in numbers for sign in "+-"]
    pg.run(f"CREATE TABLE t ({', '.join(f'c{i} {kind}' for i, kind in enumerate(types))}); CREATE TABLE back (LIKE t)")
    with pg.connection.cursor().copy("COPY t FROM STDIN") as copy:
        for row in range(100):
            copy.write_row([values[row] if row < len(values) else None for values in types.values()])
    lake.run("import", *pg.source, "--table", "t")
    _, went_as_text = export(lake, pg, lake.location("t"))
    assert not went_as_text
    assert pg.run("SELECT back::text FROM back ORDER BY 1") == pg.run("SELECT t::text FROM t ORDER BY 1")


def test_a_late_bad_row_is_set_aside_and_no_row_lands_twice(lake, pg, tmp_path):
    rows = 30_000  # more than one COPY takes
    pg.run(f"CREATE TABLE back (id bigint CHECK (id <> {rows - 5}), pad text)")
    folder = folder_of(tmp_path, id=range(rows), pad=rows * [700 * "x"])
    assert f"row {rows - 4}" in export(lake, pg, folder, code=1)[0].stderr
    assert pg.run("SELECT count(*) FROM back") == [(0,)]
    assert f"{rows - 1} rows" in export(lake, pg, folder, "--max-rejects", 1)[0].stdout
    assert pg.run("SELECT id FROM back ORDER BY 1") == [(n,) for n in range(rows) if n != rows - 5]


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("timestamp(3)", pa.array([datetime(2024, 1, 1, 0, 0, 0, 1)])),
        ("date", pa.array([-(2**31) + 10957], pa.date32())),  # the bytes of -infinity
        ("numeric(5,1)", pa.array([Decimal("0.25")], pa.decimal128(5, 2))),
        ("uuid", ["a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11 and more"]),
        ("text", ["a\0b"]),
    ],
)
def test_a_value_that_would_change_is_refused(lake, pg, tmp_path, kind, value):
    pg.run(f"CREATE TABLE back (v {kind})")
    assert "row 1" in export(lake, pg, folder_of(tmp_path, v=value), code=1)[0].stderr


def test_a_staging_table_of_other_types_is_not_given_raw_bytes(lake, pg, tmp_path):
    pg.run("CREATE TABLE back (v bigint); CREATE TABLE staging (v float8)")
    _, went_as_text = export(lake, pg, folder_of(tmp_path, v=[7]), "--staging-table", "staging")
    assert went_as_text
    assert pg.run("SELECT v FROM back") == [(7,)]
