"""Of several versions of a row, an upsert leaves the newest, or refuses."""

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from spaces import Database, add

NEWEST = [(1, "a", 3), (2, "b", 2), (3, "b", 1)]


@pytest.fixture
def upsert(pg):
    pg.run("CREATE TABLE target (id int PRIMARY KEY, name text, version int)")
    return ["export", *pg.sign_in, "--table", "target", "--update-key", "id", "--update-mode", "allowinsert"]


def target(pg):
    return pg.run("SELECT * FROM target ORDER BY id")


def collect(lake, db, *flags):
    """Three appends. The row 1 moves from the partition b to a, and the row 2 the other way."""
    db.run("ALTER TABLE t ADD version INTEGER")
    for rows in ("(1, 'b', 1), (2, 'a', 1), (3, 'b', 1)", "(1, 'b', 2), (2, 'b', 2)", "(1, 'a', 3)"):
        db.run(f"DELETE FROM t; INSERT INTO t VALUES {rows}")
        lake.run("import", *db.source, "--table", "t", "--append", *flags)


@pytest.mark.parametrize("action", [["compact", "t", "--yes"], ["move", "t", "--format", "orc", "--yes"]])
def test_a_rewrite_that_keeps_the_order_changes_nothing(lake, db, pg, upsert, action):
    collect(lake, db)
    lake.run("dataset", *action)
    lake.run(*upsert, "--dataset", "t")
    assert target(pg) == NEWEST


@pytest.mark.parametrize(
    ("action", "name"),
    [
        (["compact", "t", "--yes"], "t"),
        (["move", "t", "--format", "avro", "--yes"], "t"),
        (["move", "t", "--tablespace", "far", "--yes"], "t"),
        (["copy", "t", "u"], "u"),
    ],
    ids=["compact", "move", "database", "copy"],
)
def test_partitions_that_were_rewritten_need_a_check_column(lake, db, pg, upsert, action, name):
    add(lake, "far", Database(pg))
    collect(lake, db, "--partition-by", "name")
    lake.run(*upsert, "--dataset", "t")
    assert target(pg) == NEWEST

    pg.run("DELETE FROM target")
    lake.run("dataset", *action)
    assert "--check-column" in lake.error(*upsert, "--dataset", name)
    assert target(pg) == []
    lake.run(*upsert, "--dataset", name, "--check-column", "version")
    assert target(pg) == NEWEST


def test_a_merge_by_another_key_does_not_make_an_old_version_the_newest(lake, db, pg, upsert):
    collect(lake, db)
    db.run("DELETE FROM t; INSERT INTO t VALUES (3, 'b', 1)")
    lake.run("import", *db.source, "--table", "t", "--merge-key", "id")
    assert "--check-column" in lake.error(*upsert, "--dataset", "t")


def test_a_version_that_came_after_a_compaction_wins(lake, db, pg, upsert):
    db.run("ALTER TABLE t ADD version INTEGER; UPDATE t SET version = 1")
    load = ["import", *db.source, "--table", "t", "--append", "--partition-by", "name"]
    lake.run(*load)
    lake.run(*load)
    lake.run("dataset", "compact", "t", "--yes")
    db.run("UPDATE t SET name = 'a', version = 2")
    lake.run(*load)
    lake.run(*upsert, "--dataset", "t")
    assert target(pg) == [(1, "a", 2), (2, "a", 2)]


@pytest.mark.parametrize("tails", [("00000-a", "00000-b"), ("00000-0f3c5a1e-77d2-c000", "00001-9b41e6d0-03aa-c000")])
def test_files_with_one_number_or_from_two_writes_of_spark_are_in_no_order(lake, pg, upsert, tmp_path, tails):
    (tmp_path / "in").mkdir()
    for name, version, tail in zip("ab", (2, 1), tails, strict=True):
        rows = pa.table({"id": [1], "name": [name], "version": [version]})
        pq.write_table(rows, tmp_path / "in" / f"part-{tail}.parquet")
    upsert += ["--export-dir", tmp_path / "in"]
    assert "the same id" in lake.error(*upsert)
    assert "no date, time or whole number" in lake.error(*upsert, "--check-column", "name")
    lake.run(*upsert, "--check-column", "version")
    assert target(pg) == [(1, "a", 2)]


def test_a_check_column_of_text_files_goes_by_value(lake, pg, upsert, tmp_path):
    (tmp_path / "rows").write_text("1,new,10\n1,old,9\n1,undated,null\n")
    lake.run(*upsert, "--export-dir", tmp_path / "rows", "--check-column", "version")
    assert target(pg) == [(1, "new", 10)]
