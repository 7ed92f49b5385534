"""Every row belongs to exactly one split, and every split sees one snapshot."""

import threading

import pyarrow.parquet as pq
import pytest
from harness import wait_until

ROWS = 60_000
BIG = f"SELECT n AS id, md5(n::text) AS note FROM generate_series(1, {ROWS}) n"


def check(lake, pg, query, *flags, files):
    table = lake.imported(*pg.source, "--dataset", "out", "--delete-target-dir", *flags)
    pg.assert_equals(table, query)
    assert len(lake.json("dataset", "show", "out")["files"]) == files


def test_a_table_without_a_key_is_read_in_parallel(lake, pg):
    pg.run(f"CREATE TABLE t AS {BIG}; DELETE FROM t WHERE id % 7 = 0; UPDATE t SET note = NULL WHERE id % 5 = 0")
    check(lake, pg, "SELECT * FROM t", "--table", "t", files=4)
    check(lake, pg, "SELECT note, id FROM t WHERE id % 2 = 0 OR id % 3 = 0",
          "--table", "t", "--columns", "NOTE, id", "--where", "t.id % 2 = 0 OR id % 3 = 0 -- why",
          "-m", "3", files=3)  # fmt: skip


def test_partitioned_and_inherited_tables(lake, pg):
    pg.run(f"""
        CREATE TABLE p (id int, note text) PARTITION BY RANGE (id);
        CREATE TABLE p1 PARTITION OF p FOR VALUES FROM (0) TO (100);
        CREATE TABLE p2 PARTITION OF p DEFAULT PARTITION BY HASH (id);
        CREATE TABLE p20 PARTITION OF p2 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
        CREATE TABLE p21 PARTITION OF p2 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
        INSERT INTO p {BIG};
        CREATE TABLE parent (id int, note text); CREATE TABLE child (extra int) INHERITS (parent);
        INSERT INTO parent VALUES (0, 'own'); INSERT INTO child {BIG};
        CREATE MATERIALIZED VIEW m AS {BIG}""")
    for name in ("p", "parent", "m"):
        check(lake, pg, f"SELECT * FROM {name}", "--table", name, "-m", "2", files=2)


def test_a_view_is_read_with_one_connection_and_says_so(lake, pg):
    pg.run("CREATE VIEW v AS SELECT 1 AS id")
    assert "--split-by" in lake.run("import", *pg.source, "--table", "v").stderr
    assert lake.read("v").to_pylist() == [{"id": 1}]


@pytest.mark.parametrize(
    "key",
    [
        "n",
        "(CASE n WHEN 1 THEN -9223372036854775808 WHEN 2 THEN 9223372036854775807 ELSE (n - 100) * 9e16 END)::int8",
        "n / 7.0",
        "n::float8 / 3",
        "DATE '2020-01-01' + n",
        "TIMESTAMPTZ '2020-01-01' + n * interval '1.000001 s'",
        "(ARRAY['a', 'B', 'O''x', 'b\\', 'Z'])[n % 5 + 1] || n",
        "md5(n::text)::uuid",
    ],
)
def test_split_by_any_ordered_type_keeps_null_keys(lake, pg, key):
    pg.run(f"CREATE VIEW v AS SELECT n, CASE WHEN n % 10 > 0 THEN {key} END AS k FROM generate_series(1, 200) n")
    check(lake, pg, "SELECT * FROM v", "--table", "v", "--split-by", "k", files=4)


def test_queries(lake, pg):
    pg.run("CREATE TABLE t AS SELECT n AS id, n % 9 AS g FROM generate_series(1, 500) n")
    grouped = "SELECT t.g, count(*) FROM t WHERE $CONDITIONS GROUP BY g"
    check(lake, pg, grouped.replace("$CONDITIONS", "true"), "--query", grouped, "--split-by", "t.g", "-m", "3", files=3)
    limited = "SELECT * FROM t ORDER BY id LIMIT 10;"
    check(lake, pg, limited, "--query", limited, "--split-by", "id", "-m", "2", files=1)
    check(
        lake, pg, "SELECT * FROM t WHERE false", "--query", "SELECT * FROM t WHERE false", "--split-by", "id", files=1
    )
    assert 'Two columns are named "id"' in lake.error(
        "import", *pg.source, "--dataset", "x", "--query", "SELECT id, id FROM t"
    )


def test_an_import_cannot_write_to_its_source(lake, pg):
    pg.run("CREATE SEQUENCE s")
    assert "read-only" in lake.error("import", *pg.source, "--dataset", "x", "--query", "SELECT nextval('s')")


def test_tables_in_other_schemas(lake, pg):
    pg.run('CREATE SCHEMA "Sales"; CREATE TABLE "Sales".t AS SELECT 1 AS id; CREATE TABLE t AS SELECT 2 AS id')
    assert lake.json("list-tables", "--all", *pg.sign_in)["tables"] == ["t", "Sales.t"]
    for flags in (["Sales.t"], ['"Sales".t'], ["T", "--", "--schema", "Sales"]):
        check(lake, pg, 'SELECT * FROM "Sales".t', "--table", *flags[:1], *flags[2:], files=1)
    check(lake, pg, "SELECT * FROM t", "--table", "T", files=1)
    lake.run("import", *pg.source, "--dataset", "sqoop", "--table", "t", "--", "--schema", "Sales")
    assert lake.read("sqoop").to_pylist() == [{"id": 1}]


def test_readers_share_one_snapshot_while_rows_move(lake, pg):
    """Each transaction moves rows to the table's end and keeps the sum, so readers of two states would disagree."""
    pg.run(f"CREATE TABLE t AS SELECT id, note, 100 AS balance FROM ({BIG}) b; CREATE INDEX ON t (id)")
    stop = threading.Event()

    def transfer():
        with pg.connect() as connection:
            step = 0
            while not stop.is_set():
                step = step % 1000 + 1
                connection.execute(
                    f"UPDATE t SET balance = balance + CASE id WHEN {step} THEN 1 ELSE -1 END WHERE id IN ({step}, "
                    f"{ROWS - step})"
                )

    writer = threading.Thread(target=transfer)
    writer.start()
    try:
        for _ in range(4):
            table = lake.imported(*pg.source, "--table", "t", "--delete-target-dir")
            assert sorted(table["id"].to_pylist()) == list(range(1, ROWS + 1))
            assert sum(table["balance"].to_pylist()) == 100 * ROWS
    finally:
        stop.set()
        writer.join()
    assert set(table["balance"].to_pylist()) != {100}


def test_a_reload_that_truncates_is_never_read_as_empty(lake, pg):
    pg.run("CREATE TABLE t AS SELECT 1 AS id")
    with pg.connect() as loader:
        loader.execute("BEGIN; TRUNCATE t; INSERT INTO t VALUES (2)")
        process = lake.start("import", *pg.source, "--table", "t")
        wait_until(lambda: pg.run("SELECT 1 FROM pg_locks WHERE relation = 't'::regclass AND NOT granted"))
        loader.execute("COMMIT")
    process.communicate()
    assert lake.read("t").to_pylist() == [{"id": 2}]


def test_two_tables_of_one_name_do_not_share_a_dataset(lake, pg):
    pg.run("CREATE SCHEMA eu; CREATE TABLE eu.t AS SELECT 1 AS id; CREATE TABLE t AS SELECT 2 AS id")
    lake.run("import", *pg.source, "--table", "t")
    assert "--dataset" in lake.error("import", *pg.source, "--table", "eu.t", "--delete-target-dir")


def rows_in_files(lake):
    return sorted(pq.read_metadata(file).num_rows for file in lake.location("out").glob("*.parquet"))


def test_skewed_keys_do_not_leave_one_reader_all_the_rows(lake, pg):
    pg.run("CREATE TABLE t AS SELECT n AS id FROM generate_series(1, 120000) n; INSERT INTO t VALUES (1e9); ANALYZE t")
    check(lake, pg, "SELECT * FROM t", "--table", "t", "--split-by", "id", "-m", "2", files=2)
    assert rows_in_files(lake)[0] > 50_000
    # A child may be of a kind that has no pages, so a family keeps to the key that was named.
    pg.run("CREATE TABLE child () INHERITS (t)")
    check(lake, pg, "SELECT * FROM t", "--table", "t", "--split-by", "id", "-m", "2", files=2)
    assert rows_in_files(lake) == [1, 120_000]


def test_a_few_rows_that_an_index_finds_are_read_once(lake, pg):
    pg.run(f"CREATE TABLE t AS {BIG}; CREATE INDEX ON t (id); ANALYZE t")
    few = "id BETWEEN 29900 AND 30100"
    check(lake, pg, f"SELECT * FROM t WHERE {few}", "--table", "t", "--where", few, "-m", "2", files=1)


def test_a_large_table_is_read_in_pieces_that_cover_it_once(lake, pg):
    pg.run("CREATE UNLOGGED TABLE t (id int, pad text) WITH (fillfactor = 10)")  # a page for each row
    pg.run("INSERT INTO t SELECT n, repeat(md5(n::text), 20) FROM generate_series(1, 17000) n")
    statements = pg.log_statements()
    check(lake, pg, "SELECT * FROM t", "--table", "t", "-m", "2", files=2)
    assert statements().count("TO STDOUT") == 4
    # Each piece of a family would pass through all of its members, and scatter their rows over the files.
    pg.run("CREATE TABLE child () INHERITS (t)")
    statements = pg.log_statements()
    lake.run("import", *pg.source, "--table", "t", "-m", "2")
    assert statements().count("TO STDOUT") == 2
