"""An incremental job notices that another program has deleted rows from its dataset."""

import pyarrow.parquet as pq
import pytest
from test_database_merges import far  # noqa: F401
from test_gateways import gateway  # noqa: F401

LOST = "has deleted rows"


def save_and_run(lake, db, *flags):
    increment = ["--incremental", "append", "--check-column", "id"]
    lake.run("job", "--create", "j", "--", "import", *db.source, "--table", "t", *increment, *flags)
    lake.run("job", "--exec", "j")


def add_row(db, number):
    db.run(f"INSERT INTO t (id, name) VALUES ({number}, 'new')")


def ids(lake):
    return sorted(lake.read("t")["id"].to_pylist())


@pytest.mark.parametrize(
    "damage",
    [["DROP TABLE t", "CREATE TABLE t (id bigint, name text)"], ["DELETE FROM t WHERE id = 1"]],
    ids=["remade", "deleted"],
)
def test_rows_that_left_a_table_are_brought_again_on_request(lake, db, far, damage):  # noqa: F811
    save_and_run(lake, db, "--tablespace", "far")
    for statement in damage:
        far(statement)
    add_row(db, 3)
    assert LOST in lake.error("job", "--exec", "j")
    lake.run("job", "--reset-last-value", "j", "--yes")
    for _ in range(2):
        lake.run("job", "--exec", "j")
    assert far("SELECT id FROM t ORDER BY id") == [(1,), (2,), (3,)]


@pytest.mark.parametrize("far", ["pg"], indirect=True)
def test_a_truncate_that_was_meant_is_accepted_by_a_refresh(lake, db, far):  # noqa: F811
    save_and_run(lake, db, "--tablespace", "far")
    far("TRUNCATE t")
    add_row(db, 3)
    assert "dataset refresh default.t" in lake.error("job", "--exec", "j")
    lake.run("dataset", "refresh", "t")
    lake.run("job", "--exec", "j")
    assert far("SELECT id FROM t") == [(3,)]


def test_a_truncated_hbase_table_is_noticed(lake, db, gateway):  # noqa: F811
    save_and_run(lake, db, "--tablespace", "far")
    db.run("INSERT INTO t VALUES (3, 'c', 'C')")
    lake.run("job", "--exec", "j")
    gateway.cells["default:t"].clear()
    assert LOST in lake.error("job", "--exec", "j")
    lake.run("job", "--reset-last-value", "j", "--yes")
    lake.run("job", "--exec", "j")
    assert gateway.values() == ["a", "A", "b", "B", "c", "C"]


@pytest.mark.parametrize(
    ("way_on", "expected"),
    [(["job", "--reset-last-value", "j", "--yes"], [1, 2, 3]), (["dataset", "refresh", "t"], [2, 3])],
    ids=["reset", "refresh"],
)
def test_a_deleted_file_is_noticed(lake, db, way_on, expected):
    save_and_run(lake, db, "--partition-by", "name")
    next(lake.location("t").glob("name=a/*")).unlink()
    add_row(db, 3)
    assert LOST in lake.error("job", "--exec", "j")
    lake.run(*way_on)
    lake.run("job", "--exec", "j")
    assert ids(lake) == expected


def test_partitions_that_were_dropped_are_not_missed(lake, db):
    save_and_run(lake, db, "--partition-by", "name")
    lake.run("dataset", "drop-partitions", "t", "--where", "name = 'a'", "--yes")
    add_row(db, 3)
    lake.run("job", "--exec", "j")
    assert ids(lake) == [2, 3]


def test_files_that_another_program_has_rewritten_are_not_missed(lake, db):
    save_and_run(lake, db)
    [file] = lake.location("t").glob("*.parquet")
    pq.write_table(pq.read_table(file), file.with_name("joined.parquet"))
    file.unlink()
    add_row(db, 3)
    lake.run("job", "--exec", "j")
    assert ids(lake) == [1, 2, 3]


def test_a_script_may_take_files_from_a_folder_that_it_named(lake, db, tmp_path):
    save_and_run(lake, db, "--target-dir", tmp_path / "out")
    next((tmp_path / "out").glob("*.parquet")).unlink()
    add_row(db, 3)
    lake.run("job", "--exec", "j")
    assert pq.read_table(tmp_path / "out")["id"].to_pylist() == [3]


def test_no_other_write_hides_the_loss(lake, db):
    save_and_run(lake, db, "--dataset", "t")
    db.run("CREATE TABLE u (id INTEGER PRIMARY KEY, name TEXT); INSERT INTO u VALUES (101, 'other')")
    other = ["import", *db.source, "--table", "u", "--dataset", "t"]
    [file] = lake.location("t").glob("*.parquet")
    lake.run("job", "--create", "k", "--", *other, "--incremental", "append", "--check-column", "id")
    lake.run("job", "--exec", "k")
    file.unlink()
    assert LOST in lake.error(*other, "--append")
    lake.run("job", "--reset-last-value", "k", "--yes")
    assert "--reset-last-value j" in lake.error("job", "--exec", "k")
    lake.run("job", "--reset-last-value", "j", "--yes")
    for job in "kjkj":
        lake.run("job", "--exec", job)
    assert ids(lake) == [1, 2, 101]


def test_a_reset_brings_back_a_row_that_had_taken_a_key(lake, db):
    save_and_run(lake, db)
    old = set(lake.location("t").glob("*.parquet"))
    db.run("DELETE FROM t WHERE id = 2")
    lake.run("job", "--exec", "j")
    add_row(db, 2)
    lake.run("job", "--exec", "j")
    [file] = set(lake.location("t").glob("*.parquet")) - old
    file.unlink()
    for _ in range(2):
        lake.run("job", "--reset-last-value", "j", "--yes")
        lake.run("job", "--exec", "j")
        assert sorted(lake.read("t")["name"].to_pylist()) == ["a", "b", "new"]
