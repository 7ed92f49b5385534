import datetime as dt
import json
import shutil

import duckdb
import pytest
from harness import Lakehand
from spaces import S3, Database, add

APPENDING = ["--incremental", "append", "--check-column", "id"]


def rows_of(lake, dataset):
    return sorted(lake.json("dataset", "head", dataset, "--limit", 100000)["rows"], key=str)


def on_disk(lake, dataset, columns="*"):
    files = f"read_parquet('{lake.location(dataset)}/**/*.parquet', hive_partitioning = true, union_by_name = true)"
    return duckdb.sql(f"SELECT {columns} FROM {files} ORDER BY ALL").fetchall()


def error_kind(lake, *args):
    return json.loads(lake.run(*args, "--json", code=1).stderr)["error"]


@pytest.fixture
def orders(db):
    db.run("""CREATE TABLE orders (id INTEGER PRIMARY KEY, country TEXT, total DECIMAL(8, 2), at TIMESTAMP);
              INSERT INTO orders VALUES (1, 'FR', 1.10, '2020-01-05 10:15:00'), (2, 'FR', 2.20, '2020-02-05 00:00:00'),
                                        (3, NULL, NULL, '2999-01-01 00:00:00')""")
    return ["import", *db.source, "--table", "orders"]


def test_errors_are_told_apart(lake, tmp_path):
    lake.run("dataset", "create", "a", "--partition-by", "p")
    assert error_kind(lake, "dataset", "truncate", "absent") == "not_found"
    assert error_kind(lake, "dataset", "create", "a") == "conflict"
    assert error_kind(lake, "dataset", "update", "a", "--partition-by", "q") == "incompatible_update"
    (tmp_path / "file").touch()
    assert error_kind(lake, "dataset", "create", "b", "--location", tmp_path / "file" / "below") == "failed"
    assert [dataset["name"] for dataset in lake.json("dataset", "list")["datasets"]] == ["default.a"]


def test_a_created_dataset_decides_format_partitions_and_types(lake, db, orders):
    schema = "id int, country string, total decimal(12,3), at timestamp"
    lake.run("dataset", "create", "o", "--schema", schema, "--partition-by", "country")
    lake.run("import", *db.sign_in, "--table", "orders", "--dataset", "o")
    assert on_disk(lake, "o", "id, typeof(id), total::text, country") == [
        (1, "INTEGER", "1.100", "FR"),
        (2, "INTEGER", "2.200", "FR"),
        (3, "INTEGER", None, None),
    ]
    assert "already exists" in lake.error(*orders, "--dataset", "o")
    db.run("INSERT INTO orders (id) VALUES (5000000000)")
    assert '"id"' in lake.error(*orders, "--dataset", "o", "--append")
    assert "lacks" in lake.error("import", *db.source, "--table", "t", "--dataset", "o", "--append")

    for change, reason in [
        ("schema=id int, at timestamp", "cannot be removed"),
        (f"schema={schema.replace('int', 'string')}", "cannot become"),
        ("format=orc", "move the dataset"),
        ("partitioning.field.country=INT", "partitioning cannot change"),
    ]:
        assert reason in lake.error("dataset", "update", "o", "--merge", change)
    lake.run("dataset", "update", "o", "--merge", "--schema", schema.replace("int", "bigint"))
    lake.run(*orders, "--dataset", "o", "--append", "--where", "id > 3")
    assert len(rows_of(lake, "o")) == 4


@pytest.mark.parametrize("schema", [[], ["--schema", "id bigint, name string"]])
def test_a_keyed_table_takes_rows_by_key(lake, db, schema):
    lake.run("dataset", "create", "k", "--key", "id", *schema)
    lake.run("import", *db.sign_in, "--table", "t", "--dataset", "k")
    db.run("UPDATE t SET name = 'new' WHERE id = 2; DELETE FROM t WHERE id = 1")
    lake.run("import", *db.sign_in, "--table", "t", "--dataset", "k")
    assert on_disk(lake, "k") == [(1, "a"), (2, "new")]
    db.run("ALTER TABLE t ADD more TEXT")
    lake.run("import", *db.sign_in, "--table", "t", "--dataset", "k", code=1 if schema else 0)
    assert "key cannot change" in lake.error("dataset", "update", "k", "--merge", "--key", "name")


def test_time_partitions_come_from_a_column_or_from_the_clock(lake, orders):
    lake.run("dataset", "create", "by_row", "--time-column", "at")
    lake.run(*orders, "--dataset", "by_row")
    assert on_disk(lake, "by_row", "id, year, month, day, hour, minute")[0] == (1, 2020, 1, 5, 10, 15)
    lake.run("dataset", "create", "by_run", "--type", "time-partitioned-file-set")
    lake.run(*orders, "--dataset", "by_run")
    [written] = set(on_disk(lake, "by_run", "make_timestamp(year, month, day, hour, minute, 0)"))
    assert dt.timedelta(0) <= dt.datetime.now(dt.UTC).replace(tzinfo=None) - written[0] < dt.timedelta(minutes=10)

    assert len(lake.json("dataset", "drop-partitions", "by_row", "--older-than", "30d", "--yes")["partitions"]) == 2
    assert on_disk(lake, "by_row", "id") == [(3,)]
    assert [path.name for path in lake.location("by_row").glob("year*")] == ["year=2999"]


def test_time_partitions_outlive_a_copy_and_are_not_moved_from_under_a_job(lake, orders, pg):
    add(lake, "pg", Database(pg))
    lake.run("dataset", "create", "a", "--time-column", "at")
    lake.run("job", "--create", "j", "--", *orders, "--dataset", "a", *APPENDING)
    lake.run("job", "--exec", "j")
    assert "The job j" in lake.error("dataset", "move", "a", "--tablespace", "pg", "--yes")
    assert lake.json("dataset", "copy", "a", "b")["type"] == "timePartitionedFileSet"
    lake.run(*orders, "--dataset", "b", "--append", "--where", "id = 1")
    assert on_disk(lake, "b", "id, year")[:3] == [(1, 2020), (1, 2020), (2, 2020)]
    assert lake.json("dataset", "copy", "a", "c", "--tablespace", "pg")["type"] == "table"


def test_a_key_given_to_a_copy_must_identify_each_row(lake, orders):
    lake.run(*orders)
    assert "country = FR" in lake.error("dataset", "copy", "orders", "a", "--key", "country").replace("'", "")
    assert "is NULL" in lake.error("dataset", "copy", "orders", "a", "--key", "total")
    assert lake.json("dataset", "copy", "orders", "a", "--key", "id")["key"] == ["id"]


def test_partitions_are_dropped_only_as_planned(lake, orders):
    lake.run(*orders, "--partition-by", "country,month(at)")
    dropping = ["dataset", "drop-partitions", "orders"]
    assert "Only partition columns" in lake.error(*dropping, "--where", "id = 1", "--yes", code=2)
    assert "Choose the partitions" in lake.error(*dropping, "--yes", code=2)
    plan = lake.json(*dropping, "--where", "country <> 'DE' and at_month > '2020-01'", "--dry-run")
    assert (plan["partitions"], plan["row_count"]) == (["country=FR/at_month=2020-02"], 1)
    assert lake.run(*dropping, "--where", "country is null", code=2).stdout == ""
    lake.run(*dropping, "--where", "country is null", "--yes")
    assert on_disk(lake, "orders", "id") == [(1,), (2,)]
    assert lake.json("dataset", "show", "orders")["row_count"] == 2


def test_properties_are_recovered_from_a_specification_alone(lake, orders, tmp_path):
    given = {"partitioning.time.column": "at", "owner": "finance", "base.path": str(tmp_path / "own")}
    lake.run("dataset", "create", "a", *(f"{key}={value}" for key, value in given.items()))
    lake.run(*orders, "--dataset", "a")
    assert lake.json("dataset", "properties", "a") == {
        "type": "timePartitionedFileSet",
        "properties": given,
        "recovered": False,
    }
    (tmp_path / "spec.json").write_text(lake.run("dataset", "show", "a", "--specification").stdout)
    assert "partitioning.field.minute" in json.loads((tmp_path / "spec.json").read_text())["properties"]

    other = Lakehand(tmp_path / "other")
    other.run("dataset", "register", "b", "--specification", tmp_path / "spec.json")
    recovered = {**given, "base.path": f"file://{tmp_path}/own"}
    assert other.json("dataset", "properties", "b") == {
        "type": "timePartitionedFileSet",
        "properties": recovered,
        "recovered": True,
    }
    assert rows_of(other, "b") == rows_of(lake, "a")


def test_managed_may_become_external_but_not_the_reverse(lake, db, tmp_path):
    lake.run("import", *db.source, "--table", "t")
    old = lake.location("t")
    lake.run("dataset", "update", "t", "--location", tmp_path / "mine", "data.external=true")
    assert not old.exists() and on_disk(lake, "t") == [(1, "a"), (2, "b")]
    assert "cannot become managed" in lake.error("dataset", "update", "t", "--unset", "data.external")
    assert "external" in lake.error("dataset", "truncate", "t", "--yes")
    lake.run("dataset", "drop", "t", "--yes")
    assert "register it" in lake.error("dataset", "create", "t", "--location", tmp_path / "mine")
    assert lake.json("dataset", "register", "t", tmp_path / "mine")["row_count"] == 2
    lake.run("dataset", "drop", "t", "--purge", "--yes")
    assert not (tmp_path / "mine").exists()


@pytest.mark.parametrize("action", ["truncate", "drop"])
def test_removal_shows_dependants_and_resets_last_values(lake, db, action):
    lake.run("job", "--create", "in", "--", "import", *db.source, "--table", "t", *APPENDING)
    lake.run("job", "--create", "out", "--", "export", *db.sign_in, "--table", "t", "--dataset", "t")
    lake.run("job", "--create", "other", "--", "import", *db.source, "--table", "t", "--dataset", "t2")
    lake.run("job", "--exec", "in")
    plan = lake.json("dataset", action, "t", "--dry-run")
    assert plan["dependents"] == [{"kind": "feeding_job", "name": "in"}, {"kind": "reading_job", "name": "out"}]
    lake.run("dataset", action, "t", "--yes")
    assert "Imported 2 rows" in lake.run("job", "--exec", "in").stdout


def test_truncate_and_drop_wait_their_turn_behind_an_export(lake, db, pg):
    lake.run("import", *db.source, "--table", "t")
    pg.run("CREATE TABLE t (id int, name text)")
    with pg.connect() as blocker, blocker.transaction():
        blocker.execute("LOCK TABLE t")
        export = lake.start("export", *pg.sign_in, "--table", "t", "--dataset", "t")
        while not pg.run("SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 't'::regclass"):
            assert export.poll() is None
        for action in ("truncate", "drop"):
            assert "being read" in lake.error("dataset", action, "t", "--yes")
    assert export.wait() == 0
    lake.run("dataset", "truncate", "t", "--yes")


def test_nothing_is_deleted_through_a_link(lake, orders, tmp_path):
    lake.run(*orders, "--partition-by", "country", "--dataset", "ns.o")
    table, outside = lake.location("ns.o"), tmp_path / "outside"
    shutil.move(table / "country=FR", outside)
    (table / "country=FR").symlink_to(outside)
    assert "is a link" in lake.error("dataset", "drop-partitions", "ns.o", "--where", "country = 'FR'", "--yes")
    lake.run("dataset", "truncate", "ns.o", "--yes")
    assert len(list(outside.iterdir())) == 1

    shutil.rmtree(table.parent)
    (outside / "o").mkdir()
    (outside / "o" / "precious").touch()
    table.parent.symlink_to(outside)
    for action in ("truncate", "drop"):
        assert "link" in lake.error("dataset", action, "ns.o", "--yes")
    lake.run("dataset", "drop", "ns.o", "--keep-data", "--yes")
    assert (outside / "o" / "precious").exists()
    assert "outside the tablespace" in lake.error("dataset", "create", "x", "base.path=../../..", code=2)
    assert "overlaps" in lake.error("dataset", "register", "x", tmp_path)


def test_compaction_joins_files_and_keeps_the_job_going(lake, db):
    lake.run("job", "--create", "j", "--", "import", *db.source, "--table", "t", "--partition-by", "name", *APPENDING)
    for n in range(3, 7):
        lake.run("job", "--exec", "j")
        db.run(f"INSERT INTO t VALUES ({n}, 'a')")
    before = on_disk(lake, "t")
    assert lake.json("dataset", "compact", "t")["joined_files"] == 4
    assert on_disk(lake, "t") == before and len(list(lake.location("t").rglob("*.parquet"))) == 2
    assert lake.json("dataset", "compact", "t")["joined_files"] == 0
    assert "Imported 1 row " in lake.run("job", "--exec", "j").stdout


def test_columns_that_a_dataset_does_not_read_are_never_rewritten_away(lake, tmp_path):
    (tmp_path / "in").mkdir()
    for name in "ab":
        (tmp_path / "in" / f"{name}.csv").write_text("id,secret\n1,x\n")
    lake.run("dataset", "register", "a", tmp_path / "in", "--schema", "id int")
    assert "would be lost" in lake.error("dataset", "compact", "a", "--purge", "--yes")
    assert "would be lost" in lake.error("dataset", "move", "a", "--tablespace", "default", "--purge", "--yes")


def test_a_move_repoints_jobs_and_catalog_entries_before_the_source_goes(lake, db, hive, spark, tmp_path):
    job = ["import", *db.source, "--table", "t", "--dataset", "moving.t", "--target-dir", tmp_path / "old", *APPENDING]
    lake.run("job", "--create", "j", "--", *job, "--partition-by", "name", "--sync-to", "hive")
    lake.run("job", "--create", "out", "--", "export", *db.sign_in, "--table", "t", "--export-dir", tmp_path / "old")
    lake.run("job", "--exec", "j")
    lake.run("metadata", "tag", "namespace=moving,dataset=t", "pii")

    lake.run("dataset", "move", "moving.t", "--tablespace", "default", "--format", "orc", "--purge", "--yes")
    assert not (tmp_path / "old").exists()
    assert [tuple(row) for row in spark.sql("SELECT * FROM moving.t ORDER BY id").collect()] == [(1, "a"), (2, "b")]
    assert lake.json("sync", "--dataset", "moving.t", "--catalog", "hive")["changes"] == []
    assert lake.json("metadata", "get", "namespace=moving,dataset=t")["user"]["tags"] == ["pii"]
    assert str(lake.location("moving.t")) in lake.run("job", "--show", "out").stdout
    db.run("INSERT INTO t VALUES (3, 'a')")
    assert "Imported 1 row " in lake.run("job", "--exec", "j").stdout

    lake.run("catalog", "update", "hive", "--option", "uri=thrift://127.0.0.1:1")
    old = lake.location("moving.t")
    assert "stays as the dataset moving.t_before_move" in lake.error(
        "dataset", "move", "moving.t", "--location", tmp_path / "new", "--yes"
    )
    assert lake.location("moving.t_before_move") == old
    assert rows_of(lake, "moving.t") == rows_of(lake, "moving.t_before_move") != []


@pytest.mark.parametrize("step", ["staged", "intended", "published", "recorded"])
def test_a_killed_move_loses_nothing(lake, db, step):
    add(lake, "s3", S3())
    lake.run("job", "--create", "j", "--", "import", *db.source, "--table", "t", "--tablespace", "default", *APPENDING)
    lake.run("job", "--exec", "j")
    lake.run("dataset", "move", "t", "--tablespace", "s3", "--yes", env={"LAKEHAND_CRASH_AT": step}, code=-9)
    db.run("INSERT INTO t VALUES (3, 'c')")
    lake.run("job", "--exec", "j")
    assert rows_of(lake, "t") == [["1", "a"], ["2", "b"], ["3", "c"]]
    assert lake.json("dataset", "show", "t")["location"].startswith("file" if step == "staged" else "s3")


def test_a_copy_that_would_change_a_value_is_not_published(lake, db, pg):
    add(lake, "pg", Database(pg))
    db.run("CREATE TABLE padded (code character(5)); INSERT INTO padded VALUES ('a')")
    lake.run("import", *db.source, "--table", "padded")
    assert "did not survive" in lake.error("dataset", "move", "padded", "--tablespace", "pg", "--yes")
    assert on_disk(lake, "padded") == [("a",)]
    assert pg.run("SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []


def test_a_cube_stays_current_and_backfills(lake, db, orders, pg):
    def check(aggregation, grouping):
        measures = 'count(*), count(total), sum(total), min("at"), max(id)'
        source = f"read_parquet('{lake.location('orders')}/*.parquet')"
        expected = duckdb.sql(f"SELECT {grouping} {measures} FROM {source} GROUP BY ALL ORDER BY ALL").fetchall()
        files = f"read_parquet('{lake.location('c')}/aggregation={aggregation}/*.parquet', hive_partitioning = false)"
        assert duckdb.sql(f"FROM {files} ORDER BY ALL").fetchall() == expected

    lake.run(*orders)
    measures = "count(*), count(total), sum(total) as revenue, min(at), max(id)"
    lake.run(
        "dataset",
        "create",
        "c",
        "--source",
        "orders",
        "--dimensions",
        "country,at",
        "--measures",
        measures,
        "cube.aggregation.by_country=country",
    )
    check("by_country", "country,")

    db.run("INSERT INTO orders VALUES (4, 'FR', 0.01, '2019-01-01 00:00:00'), (5, 'DE', 5, NULL)")
    lake.run(*orders, "--append", "--where", "id > 3")
    check("by_country", "country,")
    db.run("UPDATE orders SET country = 'DE' WHERE id = 4")
    lake.run(*orders, "--merge-key", "id", "--where", "id = 4")
    check("by_country", "country,")

    lake.run("dataset", "update", "c", "--merge", "cube.aggregation.total=")
    check("total", "")
    lake.run(*orders, "--append", env={"LAKEHAND_CRASH_AT": "recorded"}, code=-9)
    assert lake.json("dataset", "head", "c:total")["rows"] == [["10", "8", "16.62", "2019-01-01 00:00:00", "5"]]
    pg.run("CREATE TABLE report (count int, count_total int, revenue numeric, min_at timestamp, max_id int)")
    lake.run("export", *pg.sign_in, "--table", "report", "--dataset", "c:total")
    assert pg.run("SELECT count, revenue::text FROM report") == [(10, "16.62")]

    assert "only from its source" in lake.error(*orders, "--dataset", "c", "--append")
    assert "Drop that first" in lake.error("dataset", "drop", "orders", "--yes")
    lake.run("dataset", "truncate", "orders", "--yes")
    check("total", "")
    assert rows_of(lake, "c:by_country") == []
    assert "no sum" in lake.error("dataset", "create", "d", "--source", "orders", "--measures", "sum(country)", code=2)


@pytest.mark.parametrize("flag", ["--as-textfile", "--as-jsonfile", "--as-csvfile"])
def test_a_truncated_text_is_read_as_empty(lake, db, flag):
    lake.run("import", *db.sign_in, "--table", "t", flag)
    lake.run("dataset", "truncate", "t", "--yes")
    assert lake.json("dataset", "head", "t")["rows"] == []
