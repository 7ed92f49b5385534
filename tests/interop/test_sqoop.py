"""Gives real Sqoop and Lakehand the same flags, and compares what they write."""

import gzip

import fastavro
import pytest
from harness import comparable

# Each column's values, as SQL. A short list is filled up with NULL, and the last row is NULL throughout.
COLUMNS = {
    "small smallint": ["0", "-32768", "32767"],
    "whole integer": ["0", "-2147483648", "2147483647"],
    "big bigint": ["0", "-9223372036854775808", "9223372036854775807"],
    "flag boolean": ["true", "false"],
    "single real": ["1", "0.1", "1e7", "1e-4", "9999999", "0.001", "'-0'", "3.4028235e38", "'NaN'", "'-Infinity'"],
    "wide double precision": [
        *["1", "0.1", "1e7", "1e-4", "9999999", "0.001", "'-0'", "1.7976931348623157e308", "'NaN'", "'Infinity'"],
        *["123456789.125", "-1.5e-300", "0.30000000000000004"],
    ],
    "price numeric(12, 2)": ["0", "1.5", "-0.01", "9999999999.99"],
    "tiny numeric(20, 10)": ["0", "0.0000000001", "-1"],
    "free numeric": ["20", "17.685", "1.500", "1e40", "-0.00000001", "0"],
    "code char(5)": ["'ab'", "''", "'abcde'", "'é'"],
    "name varchar(20)": ["'plain'", "''", "' padded '", "'Zoë 湖 😀'"],
    "day date": ["'2020-01-02'", "'1970-01-01'", "'1969-12-31'", "'1900-03-01'", "'9999-12-31'"],
    "clock time": ["'03:04:05'", "'00:00:00'", "'23:59:59'"],
    "moment timestamp": [
        *["'2020-01-02 03:04:05'", "'2020-01-02 03:04:05.12'", "'2020-01-02 03:04:05.000001'"],
        *["'1969-12-31 23:59:59.999999'", "'9999-12-31 23:59:59.5'"],
    ],
    "instant timestamptz": ["'2020-01-02 03:04:05+00'", "'2020-01-02 03:04:05.123456+05:30'", "'1960-06-01 00:00-08'"],
    "raw bytea": [r"'\x0aff'", "''", r"'\x00'", r"'\x002c0a5c227f80'"],
}

APOSTROPHE, BACKSLASH, QUOTE = "it's", "back\\slash", 'say "hi"'
COMMA, TAB, LINES, CONTROL_A = "a,b", "a\tb", "one\ntwo\r\nthree", "a\x01b"
EVERYTHING = [APOSTROPHE, BACKSLASH, QUOTE, COMMA, TAB, LINES, CONTROL_A, "\"', \\"]

# The flags, and the awkward text that Sqoop can write under them without ambiguity.
TEXT_CASES = {
    "default": ([], [APOSTROPHE, BACKSLASH, QUOTE, TAB, CONTROL_A]),
    "tabs": (
        ["--fields-terminated-by", r"\t", "--null-string", r"\\N", "--null-non-string", r"\\N"],
        [APOSTROPHE, BACKSLASH, QUOTE, COMMA, "null"],
    ),
    "null-string-alone": (["--fields-terminated-by", r"\t", "--null-string", r"\\N"], [COMMA, "null"]),
    "enclosed": (["--enclosed-by", '"'], [APOSTROPHE, BACKSLASH, COMMA, TAB]),
    "optionally-enclosed": (["--optionally-enclosed-by", '"', "--escaped-by", "\\"], EVERYTHING),
    "escaped": (["--escaped-by", "\\", "--null-string", r"\\N"], [note.replace("\r", "") for note in EVERYTHING]),
    "mysql": (["--mysql-delimiters"], EVERYTHING),
    "hive-drop": (["--hive-drop-import-delims", "--fields-terminated-by", r"\001"], EVERYTHING),
}


@pytest.fixture
def source(pg):
    """The flags that name the table t."""
    pg.password_file.write_text("test")  # Sqoop would take a final newline as part of the password
    return [*pg.sign_in, "--table", "t"]


def create_every_type(pg, notes):
    pg.run(f"CREATE TABLE t (id integer PRIMARY KEY, {', '.join(COLUMNS)}, note text)")
    for row in range(max(map(len, [*COLUMNS.values(), notes])) + 1):
        values = ", ".join(column[row] if row < len(column) else "NULL" for column in COLUMNS.values())
        note = notes[row] if row < len(notes) else None
        pg.connection.execute(f"INSERT INTO t VALUES ({row + 1}, {values}, %s)", [note])


@pytest.fixture
def import_with_both(sqoop, lake, source, tmp_path):
    """Gives Sqoop's part files and ours, each as a dictionary from name to path."""

    def run(*flags, only_ours=()):
        theirs, ours = tmp_path / "theirs", tmp_path / "ours"
        sqoop.run("import", *source, *flags, "--target-dir", theirs)
        lake.run("import", *source, *flags, *only_ours, "--target-dir", ours)
        return parts(theirs), parts(ours)

    return run


def parts(folder):
    return {file.name: file for file in sorted(folder.iterdir()) if not file.name.startswith((".", "_"))}


def contents(files, decode=bytes):
    return {name: decode(file.read_bytes()).splitlines(keepends=True) for name, file in files.items()}


@pytest.mark.parametrize(("flags", "notes"), TEXT_CASES.values(), ids=TEXT_CASES)
def test_text_is_the_same_byte_for_byte(pg, import_with_both, flags, notes):
    create_every_type(pg, notes)
    theirs, ours = import_with_both("-m", 1, *flags)
    assert b"1.0E7" in theirs["part-m-00000"].read_bytes()
    assert contents(ours) == contents(theirs)


def test_a_carriage_return_is_escaped_where_sqoop_let_it_end_the_line(pg, import_with_both):
    pg.run("CREATE TABLE t AS SELECT 1 AS id, E'a\\rb' AS note")
    theirs, ours = import_with_both("-m", 1, "--escaped-by", "\\")
    assert theirs["part-m-00000"].read_bytes() == b"1,a\rb\n"
    assert ours["part-m-00000"].read_bytes() == b"1,a\\\rb\n"


def test_compressed_text_is_the_same(pg, import_with_both):
    create_every_type(pg, [APOSTROPHE])
    theirs, ours = import_with_both("-m", 1, "-z")
    assert list(theirs) == ["part-m-00000.gz"]
    assert contents(ours, gzip.decompress) == contents(theirs, gzip.decompress)


def test_each_split_holds_the_same_rows(pg, import_with_both):
    create_every_type(pg, [APOSTROPHE])
    theirs, ours = import_with_both("-m", 4, "--split-by", "id")
    assert list(theirs) == [f"part-m-0000{split}" for split in range(4)]
    assert contents(ours) == contents(theirs)


def read_avro(file):
    with file.open("rb") as stream:
        reader = fastavro.reader(stream)
        fields = [(field["name"], field["type"]) for field in reader.writer_schema["fields"]]
        return fields, [{name: comparable(value) for name, value in record.items()} for record in reader]


def test_avro_with_sqoop_types_holds_the_same_records(pg, import_with_both):
    create_every_type(pg, EVERYTHING)
    theirs, ours = import_with_both("-m", 1, "--as-avrodatafile", only_ours=["--sqoop-types"])
    assert list(ours) == list(theirs) == ["part-m-00000.avro"]
    their_fields, their_records = read_avro(theirs["part-m-00000.avro"])
    our_fields, our_records = read_avro(ours["part-m-00000.avro"])
    assert [(len(their_records),)] == pg.run("SELECT count(*) FROM t")
    assert our_records == their_records
    assert our_fields == their_fields


@pytest.mark.parametrize(
    "mode",
    [["append", "--check-column", "id"], ["lastmodified", "--check-column", "changed", "--append"]],
    ids=["append", "lastmodified"],
)
def test_a_job_goes_on_from_where_sqoop_left_it(sqoop, lake, pg, source, tmp_path, mode):
    target = tmp_path / "target"

    def insert(first, last):
        pg.run(f"INSERT INTO t SELECT id, clock_timestamp() FROM generate_series({first}, {last}) id")

    def imported():
        lines = [line for file in parts(target).values() for line in file.read_text().splitlines()]
        return sorted(int(line.split(",")[0]) for line in lines)

    pg.run("CREATE TABLE t (id integer PRIMARY KEY, changed timestamp)")
    sqoop.run("job", "--create", "nightly", "--", "import", *source, "--target-dir", target, "--incremental", *mode)
    for first, last in [(1, 10), (11, 20)]:
        insert(first, last)
        sqoop.run("job", "--exec", "nightly")
        assert imported() == list(range(1, last + 1))
    written_by_sqoop = contents(parts(target))

    insert(21, 30)
    lake.run("job", "--import-sqoop", sqoop.metastore)
    for _ in range(2):
        lake.run("job", "--exec", "nightly")
        assert imported() == list(range(1, 31))
    insert(31, 35)
    lake.run("job", "--exec", "nightly")
    assert imported() == list(range(1, 36))
    assert written_by_sqoop.items() <= contents(parts(target)).items()
