import random
from decimal import Decimal

import duckdb
import pyarrow as pa
import pytest

TEXT = pa.string()

# SQL type: (the type in Parquet, values)
TYPES = {
    "boolean": (pa.bool_(), ["t", "f"]),
    "smallint": (pa.int16(), ["-32768", "32767"]),
    "integer": (pa.int32(), ["-2147483648", "2147483647"]),
    "bigint": (pa.int64(), ["-9223372036854775808", "9223372036854775807"]),
    "oid": (pa.int64(), ["4294967295"]),
    "real": (pa.float32(), ["1.5", "-0", "NaN", "-Infinity"]),
    "double precision": (pa.float64(), ["0.1", "5e-324", "1.7976931348623157e308", "NaN", "Infinity"]),
    "numeric(15,2)": (pa.decimal128(15, 2), ["0", "-0.01", "9999999999999.99", "10000"]),
    "numeric(38,0)": (pa.decimal128(38, 0), ["9" * 38, "-" + "9" * 38, "1e37"]),
    "numeric(38,38)": (pa.decimal128(38, 38), ["0." + "9" * 38, "1e-38"]),
    "numeric(3,-2)": (pa.decimal128(5, 0), ["99900"]),
    "numeric(2,5)": (pa.decimal128(5, 5), ["0.00099"]),
    "numeric(50,10)": (TEXT, ["1e39", "-0.0000000001"]),
    "numeric": (TEXT, ["20", "17.685", "1e40", "NaN", "1.500"]),
    "money": (TEXT, ["-1234.56"]),
    "text": (TEXT, ["", "a\nb\t'\"\\", "日本語 😀", "x" * 100_000]),
    "varchar(5)": (TEXT, ["ab "]),
    "char(5)": (TEXT, ["ab"]),
    '"char"': (TEXT, ["q"]),
    "name": (TEXT, ["a name"]),
    "bytea": (pa.binary(), ["", "\\x00ff10"]),
    "date": (pa.date32(), ["0001-01-01", "1582-10-10", "1969-12-31", "9999-12-31"]),
    "timestamp": (pa.timestamp("us"), ["2024-01-01 13:00", "1969-12-31 23:59:59.999999", "9999-12-31 23:59:59.000001"]),
    "timestamptz": (pa.timestamp("us", "UTC"), ["2024-01-01 13:00+04", "1900-01-01 00:00:00.000001-08"]),
    "time": (TEXT, ["24:00", "03:04:05.000006"]),
    "timetz": (TEXT, ["03:04:05.5-07:30"]),
    "interval": (TEXT, ["1 year 2 months -3 days 04:05:06.000007"]),
    "uuid": (TEXT, ["a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"]),
    "json": (TEXT, ['{"b":  1, "a": [1.0, null]}', "null"]),
    "jsonb": (TEXT, ['{"b": 1, "a": "é"}']),
    "xml": (TEXT, ["<a>b</a>"]),
    "inet": (TEXT, ["127.0.0.1", "::1/64"]),
    "macaddr": (TEXT, ["08:00:2b:01:02:03"]),
    "bit(3)": (TEXT, ["101"]),
    "varbit": (TEXT, ["", "10101"]),
    "point": (TEXT, ["(0.1,1e-300)"]),
    "tsvector": (TEXT, ["a fat cat"]),
    "tstzrange": (TEXT, ["[2024-01-01 00:00+00,)"]),
    "int4multirange": (TEXT, ["{[1,3),[5,7)}"]),
    "pg_lsn": (TEXT, ["16/B374D848"]),
    "int2vector": (TEXT, ["1 2"]),
    "mood": (TEXT, ["sad", "so-so"]),
    "pair": (TEXT, ["(1,x)", "(,)"]),
    "price": (pa.decimal128(6, 2), ["12.30"]),
    "sale_price": (pa.decimal128(6, 2), ["0.99"]),
    "counts": (pa.list_(pa.int32()), ["{1,2}"]),
    "integer[]": (pa.list_(pa.int32()), ["{}", "{1,NULL,3}"]),
    "boolean[]": (pa.list_(pa.bool_()), ["{t,NULL,f}"]),
    "integer[][]": (pa.list_(pa.list_(pa.int32())), ["{{1,2},{3,NULL}}", "{}"]),
    "text[]": (pa.list_(TEXT), ['{"",NULL,"NULL","a,b"}']),
    "numeric(5,2)[]": (pa.list_(pa.decimal128(5, 2)), ["{1.50,-2}"]),
    "timestamp[]": (pa.list_(pa.timestamp("us")), ['{"2024-01-01 13:00:00.000001"}']),
    "bytea[]": (pa.list_(pa.binary()), ['{"\\\\x00ff"}']),
}

USER_TYPES = """
    CREATE TYPE mood AS ENUM ('sad', 'so-so');
    CREATE TYPE pair AS (n int, s text);
    CREATE DOMAIN price AS numeric(6,2);
    CREATE DOMAIN sale_price AS price;
    CREATE DOMAIN counts AS integer[];
"""


def quoted(name):
    return '"' + name.replace('"', '""') + '"'


def create_every_type(pg):
    pg.run(USER_TYPES + f"CREATE TABLE t ({', '.join(f'{quoted(name)} {name}' for name in TYPES)})")
    with pg.connection.cursor().copy("COPY t FROM STDIN") as copy:
        for row in range(6):
            copy.write_row([values[row] if row < len(values) else None for _, values in TYPES.values()])


def test_every_type_arrives_exactly(lake, pg):
    create_every_type(pg)
    # None of these settings may show in the result.
    pg.run(f"ALTER DATABASE {pg.name} SET DateStyle = 'German'; ALTER DATABASE {pg.name} SET extra_float_digits = -5")

    table = lake.read(lake.json("import", *pg.source, "--table", "t", env={"TZ": "Asia/Kathmandu"})["dataset"])
    assert {field.name: field.type for field in table.schema} == {name: kind for name, (kind, _) in TYPES.items()}
    pg.assert_equals(table, "SELECT * FROM t")
    assert table.schema.field("uuid").metadata[b"source_type"] == b"uuid"
    assert table.schema.field("sale_price").metadata[b"source_type"] == b"sale_price"


def test_arrays_of_other_types_are_lists(lake, pg):
    pg.run(
        USER_TYPES
        + (
            "CREATE TABLE t AS SELECT '{sad}'::mood[] a, '{1.5}'::price[] b, '{1.50,NULL}'::numeric[] c, "
            "ARRAY[(1,'x')::pair] d"
        )
    )
    assert lake.imported(*pg.source, "--table", "t").to_pylist() == [
        {"a": ["sad"], "b": [Decimal("1.50")], "c": ["1.50", None], "d": ["(1,x)"]}
    ]


def test_random_decimals(lake, pg):
    rng = random.Random(7)
    shapes = [(precision, rng.randint(0, precision)) for precision in range(1, 39)]
    pg.run(f"CREATE TABLE t ({', '.join(f'c{p} numeric({p},{s})' for p, s in shapes)})")
    with pg.connection.cursor().copy("COPY t FROM STDIN") as copy:
        for _ in range(300):
            digits = ["".join(rng.choice("00019") for _ in range(rng.randint(1, p))) for p, _ in shapes]
            copy.write_row([f"{rng.choice('+-')}{d}e-{s}" for d, (_, s) in zip(digits, shapes, strict=True)])
    pg.assert_equals(lake.imported(*pg.source, "--table", "t"), "SELECT * FROM t")


def test_dates_beyond_the_usual_range(lake, pg):
    pg.run("CREATE TABLE t AS SELECT '0044-03-15 BC'::date d, '20000-01-01 00:00:00.000001'::timestamp ts")
    lake.run("import", *pg.source, "--table", "t")
    found = duckdb.sql(f"SELECT d::text, ts::text FROM '{lake.location('t')}/*.parquet'").fetchall()
    assert found == [("0044-03-15 (BC)", "20000-01-01 00:00:00.000001")]


@pytest.mark.parametrize(
    ("sql_type", "value"),
    [
        ("numeric(10,2)", "NaN"),
        ("date", "infinity"),
        ("timestamp", "-infinity"),
        ("timestamptz", "infinity"),
        ("timestamp", "294276-01-01 00:00:00"),
        ("integer[]", "{{1,2},{3,4}}"),
        ("integer[]", "[0:1]={1,2}"),
    ],
)
def test_a_value_that_does_not_fit_is_named_and_the_remedy_works(lake, pg, sql_type, value):
    pg.run(f"CREATE TABLE t (v {sql_type}, id int PRIMARY KEY); INSERT INTO t VALUES (NULL, 6), ('{value}', 7)")
    message = lake.error("import", *pg.source, "--table", "t")
    assert 'Column "v" of the row where id = 7' in message
    assert "--map-column-java v=String" in message
    assert lake.imported(*pg.source, "--table", "t", "--map-column-java", "v=String")["v"].to_pylist() == [None, value]


def test_numeric_without_precision_can_be_mapped_but_is_never_rounded(lake, pg):
    pg.run("CREATE TABLE t (id int PRIMARY KEY, n numeric); INSERT INTO t VALUES (1, 20), (2, 17.685)")
    assert "id = 2 holds '17.685'" in lake.error(
        "import", *pg.source, "--table", "t", "--map-column-hive", "n=DECIMAL(10,2)"
    )
    table = lake.imported(*pg.source, "--table", "t", "--map-column-hive", "n=DECIMAL(10,3)")
    assert table["n"].type == pa.decimal128(10, 3)
    assert table["n"].to_pylist() == [Decimal(20), Decimal("17.685")]


@pytest.mark.parametrize(
    "name", ["Order Items", 'a"b', "../up", "a.b", "select", "50%1s", "O'x; --", "表 😀", "a\nb", "$1"]
)
def test_any_legal_name_works(lake, pg, name):
    pg.run(f'CREATE TABLE {quoted(name)} ({quoted(name)} inet, "A" int, a int)')
    pg.run(f"INSERT INTO {quoted(name)} VALUES ('127.0.0.1', 1, 2)")
    dataset = lake.json("import", *pg.source, "--table", name)["dataset"]
    assert lake.read(dataset).to_pylist() == [{name: "127.0.0.1", "A": 1, "a": 2}]
    assert lake.location(dataset).parent == lake.home / "warehouse" / "default"
    chosen = lake.imported(
        *pg.source, "--table", name, "--columns", f"a,{quoted(name)}", "--split-by", name, "--dataset", "x"
    )
    assert chosen.column_names == ["a", name]
