import datetime as dt
import decimal
import gzip
import json
import random

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.orc
import pyarrow.parquet as pq
import pytest
from harness import SHARED_DATA, comparable

SAMPLES = sorted([*SHARED_DATA.glob("parquet/*.parquet"), *SHARED_DATA.glob("orc/*.orc")])
REFUSED = {"TestOrcFile.testUnionAndTimestamp.orc": "uniontype", "TestOrcFile.testTimestamp.orc": "not structs"}


def preview(lake, path, limit=5):
    return lake.json("inspect", path, "--limit", limit)


def shown(value, kind, nested=False):
    """A value that pyarrow read, as a preview prints it."""
    if not value.is_valid:
        return "null" if nested else None
    if pa.types.is_map(kind):
        pairs = zip(value.values.field(0), value.values.field(1), strict=True)
        return (
            "["
            + ", ".join(
                f"{{key: {shown(k, kind.key_type, True)}, value: {shown(v, kind.item_type, True)}}}" for k, v in pairs
            )
            + "]"
        )
    if pa.types.is_list(kind):
        return "[" + ", ".join(shown(item, kind.value_type, True) for item in value.values) + "]"
    if pa.types.is_struct(kind):
        return "{" + ", ".join(f"{field.name}: {shown(value[field.name], field.type, True)}" for field in kind) + "}"
    if pa.types.is_timestamp(kind):
        day, time = str(np.datetime64(value.value, kind.unit)).split("T")
        return f"{day} {time.rstrip('0').rstrip('.')}" + ("+00" if kind.tz else "")
    plain = value.as_py()
    if pa.types.is_floating(kind):
        return np.format_float_positional(np.dtype(kind.to_pandas_dtype()).type(plain), trim="-")
    if isinstance(plain, bytes):
        return "\\x" + plain.hex()
    if isinstance(plain, str) and nested:
        return json.dumps(plain, ensure_ascii=False)
    return (
        str(plain).lower()
        if isinstance(plain, bool)
        else f"{plain:f}"
        if isinstance(plain, decimal.Decimal)
        else str(plain)
    )


@pytest.mark.skipif(not SAMPLES, reason="../shared/data is absent")
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_files_of_other_writers_preview_with_the_right_values(lake, path):
    if path.name in REFUSED:
        assert REFUSED[path.name] in lake.error("inspect", path)
        return
    table = (
        pyarrow.orc.read_table(path) if path.suffix == ".orc" else pq.read_table(path, coerce_int96_timestamp_unit="us")
    )
    found = preview(lake, path, 100000)
    assert found["row_count"] == table.num_rows
    assert [column["name"] for column in found["columns"]] == table.column_names
    for index, column in enumerate(table.columns):
        ours = [row[index] for row in found["rows"]]
        if pa.types.is_floating(column.type):
            exact = np.dtype(column.type.to_pandas_dtype()).type
            assert comparable([text and float(exact(text)) for text in ours]) == comparable(column.to_pylist())
        else:
            assert ours == [shown(value, column.type) for value in column], table.column_names[index]


NESTED = pa.table(
    {
        "id": [1, 2, 3],
        "point": pa.array([{"x": 1.5, "tags": ["a", None]}, None, {"x": None, "tags": []}]),
        "counts": pa.array([[("a\n", 1)], [], None], pa.map_(pa.string(), pa.int64())),
        "by_number": pa.array([[(1, b"\xff")], None, [(2, None)]], pa.map_(pa.int32(), pa.binary())),
        "total": pa.array(
            [decimal.Decimal("1234567890123456789012345678.0123456789"), None, decimal.Decimal(0)],
            pa.decimal128(38, 10),
        ),
        "text": ["", None, ' "é" '],
    }
)


@pytest.mark.parametrize("kind", ["orc", "csv", "jsonl"])
@pytest.mark.parametrize("codec", ["none", "gzip", "zstd"])
def test_nested_values_survive_each_format(lake, tmp_path, kind, codec):
    pq.write_table(NESTED, tmp_path / "in.parquet")
    lake.run("dataset", "register", "a", tmp_path / "in.parquet")
    lake.run("dataset", "copy", "a", "b", "--format", kind, "--compression", codec)
    lake.run("dataset", "copy", "b", "c", "--format", "parquet")
    assert lake.read("c").to_pylist() == NESTED.to_pylist()
    [file] = lake.location("b").glob("part-*")
    if kind == "orc":
        assert pyarrow.orc.read_table(file).to_pylist() == NESTED.to_pylist()
    else:
        reader = "read_csv('{}', allow_quoted_nulls = false)" if kind == "csv" else "read_json('{}')"
        assert duckdb.sql(f"SELECT id, text FROM {reader.format(file)}").fetchall() == [
            (1, ""),
            (2, None),
            (3, ' "é" '),
        ]


def test_orc_keeps_far_times_and_refuses_the_one_that_it_cannot(lake, db, hive, spark):
    db.run(
        "CREATE TABLE times (at TIMESTAMP); INSERT INTO times VALUES ('9999-12-31 23:59:59.999999'), "
        "('1600-03-01 01:02:03.5')"
    )
    lake.run("import", *db.sign_in, "--table", "times", "--as-orcfile", "--dataset", "orc.times", "--sync-to", "hive")
    expected = [["9999-12-31 23:59:59.999999"], ["1600-03-01 01:02:03.5"]]
    assert lake.json("dataset", "head", "orc.times")["rows"] == expected
    assert [list(row) for row in spark.sql("SELECT CAST(at AS string) FROM orc.times").collect()] == expected
    db.run("INSERT INTO times VALUES ('1969-12-31 23:59:59.5')")
    assert "last second of 1969" in lake.error("import", *db.sign_in, "--table", "times", "--as-orcfile")


def test_spark_reads_csv_through_hive_without_its_header(lake, db, hive, spark):
    db.run("INSERT INTO t VALUES (3, NULL)")
    lake.run("import", *db.sign_in, "--table", "t", "--as-csvfile", "--dataset", "csv_files.t", "--sync-to", "hive")
    assert [tuple(row) for row in spark.sql("SELECT * FROM csv_files.t ORDER BY id").collect()] == [
        (1, "a"),
        (2, "b"),
        (3, None),
    ]


@pytest.mark.parametrize("write", [pq.write_table, pyarrow.orc.write_table])
def test_nanoseconds_are_kept_as_text_or_refused(lake, tmp_path, write):
    write(pa.table({"at": pa.array([1_000_000_001], pa.timestamp("ns"))}), tmp_path / "fine")
    assert preview(lake, tmp_path / "fine")["rows"] == [["1970-01-01 00:00:01.000000001"]]
    lake.run("dataset", "register", "a", tmp_path / "fine", "--schema", "at timestamp")
    assert "nanoseconds" in lake.error("dataset", "head", "a")


CLEAN = 'id,zip,price,day,at,ok,note\n1,01234,1.5,2024-01-31,2024-01-31 10:00:00,true,"a, b; ""c"""\n'
CLEAN += "2,99999,-20.25,,2024-02-01,FALSE,\n"
SAVED = {
    "clean": CLEAN.encode(),
    "bom and crlf": b"\xef\xbb\xbf" + CLEAN.replace("\n", "\r\n").encode(),
    "semicolons": CLEAN.replace(",", ";").replace("a; b", "a, b").encode(),
    "tabs": CLEAN.replace(",", "\t").replace("a\t b", "a, b").encode(),
    "excel's line": b"sep=|\r\n" + CLEAN.replace(",", "|").replace("a| b", "a, b").encode(),
    "blank rows": ("\n" + CLEAN.replace("\n2", "\n\n,,,,,,\n2") + " \n").encode(),
    "no last break": CLEAN.rstrip().encode(),
    "null words": CLEAN.replace(",,", ",\\N,").replace(",\n", ",\\N\n").encode(),
}


@pytest.mark.parametrize("saved", SAVED)
def test_csv_as_people_save_it_gives_one_result(lake, tmp_path, saved):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a.csv").write_bytes(SAVED[saved])
    columns = lake.json("dataset", "register", "a", tmp_path / "in")["columns"]
    assert [f"{column['name']} {column['type']}" for column in columns] == [
        "id bigint",
        "zip string",
        "price decimal(18,2)",
        "day date",
        "at timestamp",
        "ok boolean",
        "note string",
    ]
    assert lake.json("dataset", "head", "a")["rows"] == [
        ["1", "01234", "1.50", "2024-01-31", "2024-01-31 10:00:00", "true", 'a, b; "c"'],
        ["2", "99999", "-20.25", None, "2024-02-01 00:00:00", "false", None],
    ]


def test_the_files_of_one_folder_may_differ(lake, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a.csv").write_text("id,name\n1,a\n")
    (tmp_path / "in" / "b.csv.gz").write_bytes(gzip.compress(b"NAME;Id;extra\nb;2.5;x\n"))
    assert preview(lake, tmp_path / "in")["rows"] == [["1.0", "a", None], ["2.5", "b", "x"]]


def test_a_missing_header_is_noticed_and_bad_csv_is_refused_by_its_line(lake, tmp_path):
    file = tmp_path / "a.csv"
    file.write_text("1\x01a\n2\x01b\n")
    assert preview(lake, file)["rows"] == [["1", "a"], ["2", "b"]]
    for text, cause in [
        (b"a,b\n1,2\n3\n", "Line 3"),
        (b'a,b\n1,"2\n', "not closed"),
        (b"a,a\n1,2\n", "twice"),
        (b"a,b\n1,\xe9\n", "UTF-8"),
        ("a,b\n".encode("utf-16"), "UTF-16"),
        (b"a;b|c\n1;2|3\n", "separator could be"),
    ]:
        file.write_bytes(text)
        assert cause in lake.error("inspect", file)


def test_json_lines_keep_every_digit(lake, tmp_path):
    file = tmp_path / "a.json"
    file.write_text(
        '\ufeff{"n": 0.1234567890123456789012345, "code": "007", "o": {"a": [1]}, "any": 1}\r\n\r\n{"o": '
        '{"b": "2024-01-31"}, "any": [true]}'
    )
    found = preview(lake, file)
    assert [column["type"] for column in found["columns"]] == [
        "decimal(38,25)",
        "string",
        "struct<a:array<bigint>,b:date>",
        "string",
    ]
    assert found["rows"] == [
        ["0.1234567890123456789012345", "007", "{a: [1], b: null}", "1"],
        [None, None, "{a: null, b: 2024-01-31}", "[true]"],
    ]
    file.write_text('[\n{"a": 1}\n]')
    assert "one whole JSON object" in lake.error("inspect", file)


def test_filters_agree_with_duckdb_and_prune_without_losing_rows(lake, tmp_path):
    chance = random.Random(4)
    table = pa.table(
        {
            "n": list(range(400)),
            "x": [chance.choice([None, float("nan"), chance.randrange(9) / 2]) for _ in range(400)],
            "s": [None if n < 100 else f"w{n // 7}é" for n in range(400)],
            "d": [dt.date(2020, 1, 1) + dt.timedelta(n) for n in range(400)],
            "p": [[None, "a", "b"][n // 150] for n in range(400)],
        }
    )
    pq.write_to_dataset(table, tmp_path / "in", partition_cols=["p"], row_group_size=50)
    lake.run("dataset", "register", "a", tmp_path / "in")
    tests = [
        "n < 120",
        "n between 40 and 60",
        "n not in (1, 399)",
        "x > 3",
        "x <> 1",
        "x is null",
        "s >= 'w5'",
        "s like 'w_5%'",
        "s not like '%é'",
        "s is not null",
        "d = '2020-03-01'",
        "p = 'a'",
        "p != 'b'",
        "p is null",
    ]
    for _ in range(25):
        a, b, c = chance.sample(tests, 3)
        text = (
            f"{chance.choice(['', 'not '])}({a} {chance.choice(['and', 'or'])} {b}) {chance.choice(['and', 'or'])} {c}"
        )
        ours = lake.json("dataset", "head", "a", "--limit", 1000, "--where", text)["rows"]
        duckdb.sql('CREATE OR REPLACE TABLE copied AS FROM (SELECT * FROM "table")')
        assert sorted(int(row[0]) for row in ours) == [
            n for (n,) in duckdb.sql(f"SELECT n FROM copied WHERE {text} ORDER BY n").fetchall()
        ], text

    pruned = lake.json("dataset", "fragments", "a", "--where", "n = 210")
    [fragment] = pruned["fragments"]
    assert pruned["volume"] == fragment["length"] < lake.json("dataset", "fragments", "a")["volume"] / 8
    rows = lake.json("dataset", "head", "a", "--limit", 1000, "--fragment", fragment["encoded"])["rows"]
    assert [int(row[0]) for row in rows] == list(range(200, 250))
    assert [row[0] for row in lake.json("dataset", "head", "a", "--offset", 149, "--limit", 2)["rows"]] == [
        "149",
        "150",
    ]
    for text, cause in [
        ("n >", "a value"),
        ("n = x", "not of type"),
        ("nope = 1", "no column"),
        ("n = null", "IS NULL"),
        ("(" * 500, "nest"),
    ]:
        assert cause in lake.error("dataset", "head", "a", "--where", text, code=2)
