"""Data that other programs share with Lakehand is never lost to a rewrite."""

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from spaces import Database, add


def test_replacing_rows_never_reaches_another_table(lake, db, pg):
    pg.run("""CREATE TABLE t (id int PRIMARY KEY, name text); INSERT INTO t VALUES (1, 'old'), (9, 'z');
              CREATE TABLE kid (t int REFERENCES t ON DELETE CASCADE); INSERT INTO kid VALUES (1), (9);
              CREATE TABLE heir () INHERITS (t); INSERT INTO heir VALUES (7, 'h')""")
    add(lake, "pg", Database(pg))
    lake.run("dataset", "register", "t", f"{pg.url}/public/t")
    assert "rows of heir, kid" in lake.error("import", *db.sign_in, "--table", "t", "--dataset", "t")
    assert "rows of heir, kid" in lake.error("dataset", "truncate", "t", "--purge", "--yes")
    assert pg.run("TABLE kid ORDER BY t") == [(1,), (9,)]
    assert pg.run("TABLE t ORDER BY id") == [(1, "old"), (7, "h"), (9, "z")]


def test_mysql_cascades_are_not_set_off(lake, my):
    my.run("CREATE TABLE t (id int PRIMARY KEY)")
    my.run("CREATE TABLE kid (t int, FOREIGN KEY (t) REFERENCES t (id) ON DELETE SET NULL)")
    my.run("INSERT INTO t VALUES (1)")
    my.run("INSERT INTO kid VALUES (1)")
    lake.run("tablespace", "add", "my", my.url, "--option", "username=test", "--option", "password-command=echo test")
    lake.run("dataset", "register", "t", f"{my.url}/t")
    assert "rows of kid" in lake.error("dataset", "truncate", "t", "--purge", "--yes")
    assert list(my.run("SELECT t FROM kid")) == [(1,)]


def test_a_column_added_to_a_table_outlives_merge_move_and_truncate(lake, db, pg):
    add(lake, "pg", Database(pg))
    importing = ["import", *db.sign_in, "--table", "t", "--tablespace", "pg"]
    lake.run(*importing)
    pg.run("ALTER TABLE t ADD note text; UPDATE t SET note = 'keep'; CREATE INDEX by_note ON t (note)")
    assert '"note"' in lake.error(*importing, "--merge-key", "id")
    assert '"note"' in lake.error("dataset", "move", "t", "--tablespace", "default", "--yes")
    assert pg.run("TABLE t ORDER BY id") == [(1, "a", "keep"), (2, "b", "keep")]
    lake.run("dataset", "truncate", "t", "--yes")
    assert pg.run("SELECT count(note), 'by_note'::regclass::text FROM t") == [(0, "by_note")]


def test_a_column_added_in_a_file_outlives_compact_and_move(lake, db):
    lake.run("import", *db.source, "--table", "t")
    pq.write_table(pa.table({"id": [3], "name": ["c"], "note": ["keep"]}), lake.location("t") / "theirs.parquet")
    lake.run("dataset", "refresh", "t")
    assert '"note"' in lake.error("dataset", "compact", "t")
    assert '"note"' in lake.error("dataset", "move", "t", "--format", "orc", "--yes")


def test_external_files_are_compacted_only_with_a_purge_and_times_never_become_text(lake, tmp_path):
    for folder, values in {"plain": pa.array([1]), "fine": pa.array([1], pa.timestamp("ns"))}.items():
        (tmp_path / folder).mkdir()
        for name in "ab":
            pq.write_table(pa.table({"v": values}), tmp_path / folder / f"{name}.parquet")
        lake.run("dataset", "register", folder, tmp_path / folder)
    assert "purge" in lake.error("dataset", "compact", "plain", "--yes")
    assert lake.json("dataset", "compact", "plain", "--purge", "--yes")["joined_files"] == 2
    assert lake.json("dataset", "compact", "fine", "--purge", "--yes")["joined_files"] == 2
    assert lake.read("fine")["v"].equals(pa.chunked_array([[1, 1]], pa.timestamp("ns")))


def test_a_cube_over_a_shared_table_has_its_current_totals(lake, pg):
    pg.run("CREATE TABLE t (id int PRIMARY KEY, n int); INSERT INTO t VALUES (1, 1)")
    add(lake, "pg", Database(pg))
    lake.run("dataset", "register", "t", f"{pg.url}/public/t")
    lake.run(
        "dataset", "create", "c", "--source", "t", "--dimensions", "id", "--measures", "sum(n)", "cube.aggregation.all="
    )
    pg.run("UPDATE t SET n = 5")
    assert lake.json("dataset", "head", "c:all")["rows"] == [["5"]]


def test_partitions_with_two_dates_have_no_age(lake, tmp_path):
    folder = tmp_path / "in" / "birth_date=1980-01-01" / "load_date=2999-01-01"
    folder.mkdir(parents=True)
    (folder / "f.csv").write_text("id\n1\n")
    lake.run("dataset", "register", "a", tmp_path / "in")
    refusal = lake.error("dataset", "drop-partitions", "a", "--older-than", "1y", "--purge", "--yes", code=2)
    assert "birth_date, load_date" in refusal


@pytest.mark.parametrize(
    "text, notice, code",
    [("country,2020,2021\nFR,1,2\n", "a header or a row", 1), ("Report,,\n,,\na,b,c\n1,2,3\n", "title", 1)],
)
def test_a_doubtful_first_line_is_spoken_of(lake, tmp_path, text, notice, code):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "f.csv").write_text(text)
    assert notice in lake.run("dataset", "register", "a", tmp_path / "in", code=code).stderr
