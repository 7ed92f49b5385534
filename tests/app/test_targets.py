"""Where an import writes, and what it refuses to write over."""

import duckdb
import pytest


def test_an_existing_target_needs_delete_target_dir(lake, db, tmp_path):
    flags = [*db.source, "--table", "t", "--target-dir", tmp_path / "missing" / "parent" / "out"]
    lake.run("import", *flags)
    db.run("DELETE FROM t WHERE id = 1")
    assert "--delete-target-dir" in lake.error("import", *flags)
    assert lake.read("t").num_rows == 2
    assert lake.imported(*flags, "--delete-target-dir").to_pylist() == [{"id": 2, "name": "b"}]
    assert lake.staging(tmp_path) == []


def test_one_table_can_go_to_several_folders(lake, db, tmp_path):
    names = [
        lake.json("import", *db.source, "--table", "t", "--target-dir", tmp_path / folder)["dataset"] for folder in "ab"
    ]
    assert names == ["default.t", "default.t_2"]
    # An import that names no dataset must not follow the name default.t into someone's folder.
    assert lake.location(
        lake.json("import", *db.source, "--table", "t", "--delete-target-dir")["dataset"]
    ).is_relative_to(lake.home)
    assert "is at" in lake.error("import", *db.source, "--table", "t", "--dataset", "t", "--target-dir", tmp_path / "c")


def test_a_folder_that_holds_other_things_is_never_replaced(lake, db, tmp_path):
    lake.run("import", *db.source, "--table", "t")
    (tmp_path / "link").symlink_to(lake.home)
    for folder in (
        lake.home,
        tmp_path / "link",
        lake.home / "warehouse" / "default",
        lake.location("t") / "inside",
        tmp_path,
    ):
        assert "folder of its own" in lake.error(
            "import", *db.source, "--table", "t", "--target-dir", folder, "--delete-target-dir"
        )
    assert "is a file" in lake.error(
        "import", *db.source, "--table", "t", "--target-dir", lake.home / "store.sqlite-wal", "--delete-target-dir"
    )
    assert lake.read("t").num_rows == 2


def test_tablespaces(lake, db, tmp_path):
    lake.run("tablespace", "add", "fast", f"file://{tmp_path}/fast", "--default")
    lake.run("tablespace", "add", "cold", tmp_path / "fast-and-cold")
    assert "will be created" in lake.run("tablespace", "check", "fast").stdout
    lake.run("import", *db.source, "--table", "t", "--dataset", "sales.a")
    lake.run("import", *db.source, "--table", "t", "--dataset", "b", "--tablespace", "cold")
    assert lake.location("sales.a") == tmp_path / "fast" / "sales" / "a"
    assert lake.location("b") == tmp_path / "fast-and-cold" / "default" / "b"

    assert "holds datasets: sales.a." in lake.error("tablespace", "remove", "fast")
    assert "holds datasets" in lake.error("tablespace", "update", "fast", tmp_path / "elsewhere")
    lake.run("dataset", "drop", "sales.a", "--yes")
    lake.run("tablespace", "remove", "fast")
    assert [(s["name"], s["default"]) for s in lake.json("tablespace", "list")["tablespaces"]] == [
        ("default", True),
        ("cold", False),
    ]
    assert "The kinds are: file" in lake.error("tablespace", "add", "x", "swift://bucket/x", code=2)


def test_namespaces(lake, db):
    lake.run("namespace", "create", "sales")
    assert "already" in lake.error("namespace", "create", "sales")
    assert "not a valid name" in lake.error("namespace", "create", "../x", code=2)
    lake.run("import", *db.source, "--table", "t", "--dataset", "sales.t")
    assert "holds datasets: t" in lake.error("namespace", "drop", "sales")
    lake.run("dataset", "drop", "sales.t", "--yes")
    assert lake.run("namespace", "list").stdout == "default\nsales\n"
    lake.run("namespace", "drop", "sales")
    assert lake.json("namespace", "list") == {"namespaces": ["default"]}


def test_drop_asks_and_leaves_a_users_own_folder(lake, db, tmp_path):
    lake.run("import", *db.source, "--table", "t")
    managed = lake.location("t")
    assert "--yes" in lake.error("dataset", "drop", "t", code=2)
    lake.run("dataset", "exists", "t")
    lake.run("dataset", "drop", "t", "--yes")
    lake.run("dataset", "exists", "t", code=1)
    assert not managed.exists()
    assert lake.json("search", "t")["total"] == 0

    for folder, flags in (("kept", []), ("purged", ["--purge"])):
        lake.run("import", *db.source, "--table", "t", "--target-dir", tmp_path / folder)
        lake.run("dataset", "drop", "t", "--yes", *flags)
        assert (tmp_path / folder).exists() == (folder == "kept")
    assert lake.staging(tmp_path) == []


def test_partition_values_stay_inside_their_folders(lake, db):
    values = ["plain", "../../up", "a/b=c", "50%", "%41", "a b", "é😀", "line\nbreak", ".", None]
    db.connection.executemany("INSERT INTO t VALUES (?, ?)", enumerate(values, start=3))
    lake.run("import", *db.source, "--table", "t", "--where", "id > 2", "--partition-by", "name")
    files = f"'{lake.location('t')}/*/*.parquet'"
    assert duckdb.sql(f"SELECT name FROM read_parquet({files}, hive_partitioning = true) ORDER BY id").fetchall() == [
        (v,) for v in values
    ]
    rows = lake.json("dataset", "head", "t", "--limit", "50")["rows"]
    assert [name for _, name in sorted(rows, key=lambda row: int(row[0]))] == values


@pytest.mark.parametrize("value", ["", "__HIVE_DEFAULT_PARTITION__", "x" * 300])
def test_a_partition_value_that_no_folder_can_hold_is_refused(lake, db, value):
    db.connection.execute("INSERT INTO t VALUES (3, ?)", [value])
    assert 'Column "name" holds' in lake.error("import", *db.source, "--table", "t", "--partition-by", "name")
    assert lake.staging() == []


@pytest.mark.parametrize("temporary", ["/var/tmp", "/dev/shm", "/missing"])
def test_more_partitions_than_open_files(lake, pg, temporary):
    pg.run(
        "CREATE TABLE t AS SELECT n AS id, n % 700 AS k, repeat(md5(n::text), 12) AS pad FROM "
        "generate_series(1, 150000) n"
    )
    lake.run("import", *pg.source, "--table", "t", "--partition-by", "k", "-m", "2", env={"TMPDIR": temporary})
    # Each writer lets go of its rows twice. With no disk to hold them, its 256 open files are used again, and no more.
    count = len(list(lake.location("t").glob("*/*.parquet")))
    assert count == 2 * 700 if temporary == "/var/tmp" else 2 * 700 < count <= 2 * (2 * 700 - 255)
    files = f"read_parquet('{lake.location('t')}/*/*.parquet', hive_partitioning = true)"
    summary = (
        f"SELECT count(DISTINCT id), count(*), bool_and(k = id % 700 AND pad = repeat(md5(id::text), 12)) FROM {files}"
    )
    assert duckdb.sql(summary).fetchall() == [(150000, 150000, True)]
