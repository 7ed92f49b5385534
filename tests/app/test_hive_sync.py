"""Against a real Hive Metastore, read back by Spark SQL in New York."""

import socket
from decimal import Decimal


def sync(lake, dataset, *flags):
    return [
        change["action"] for change in lake.json("sync", "--dataset", dataset, "--catalog", "hive", *flags)["changes"]
    ]


def rows(spark, query):
    spark.catalog.clearCache()
    spark.sql(f"REFRESH TABLE {query.split(' FROM ')[1].split()[0]}")
    return [tuple(row) for row in spark.sql(query).collect()]


def test_spark_reads_the_right_sums_and_timestamps(lake, pg, hive, spark, space):
    pg.run("""
        CREATE TABLE orders AS SELECT n AS id, (n * 1.01)::numeric(12,2) AS total, n::smallint AS small,
            ARRAY[n, NULL] AS list,
            TIMESTAMP '2024-03-10 02:30:00.000001' + n * interval '1 day' AS local_time,
            TIMESTAMPTZ '2024-01-01 13:00+04' + n * interval '1 hour' AS instant, md5(n::text)::uuid AS "Größe, id",
            (ARRAY['EU', 'a/b: 100%', 'São Paulo', NULL])[n % 4 + 1] AS "Region", DATE '2024-01-01' + n % 3 AS day
        FROM generate_series(0, 999) n;
        COMMENT ON COLUMN orders.total IS 'With tax'""")
    name = f"{space}.orders"
    lake.run("import", *pg.source, "--table", "orders", "--dataset", name, "--partition-by", "Region,day")
    assert sync(lake, name, "--dry-run") == ["create_database", "create_table", "add_partitions"]
    assert not spark.catalog.databaseExists(space)
    assert sync(lake, name) == ["create_database", "create_table", "add_partitions"]

    sums = "SELECT {0}, day, sum(total), count(*) FROM {1} GROUP BY 1, 2"
    assert set(rows(spark, sums.format("region", name))) == set(pg.run(sums.format('"Region"', "orders")))
    assert set(
        rows(spark, f"SELECT id, local_time, unix_micros(instant), small, list[0], `Größe, id` FROM {name}")
    ) == set(
        pg.run("""SELECT id, local_time, (extract(epoch FROM instant) * 1e6)::int8, small, list[1], "Größe, id"::text
            FROM orders""")
    )
    # 02:30 on that day does not exist in New York, and 13:00+04 is 04:00 there.
    assert rows(spark, f"SELECT string(local_time), string(instant) FROM {name} WHERE id = 0") == [
        ("2024-03-10 02:30:00.000001", "2024-01-01 04:00:00")
    ]
    assert rows(spark, f"SELECT count(*) FROM {name} WHERE region = 'a/b: 100%' AND day = '2024-01-02'") == [(84,)]
    described = {row[0]: row[1:] for row in spark.sql(f"DESCRIBE EXTENDED {name}").collect()}
    assert described["total"] == ("decimal(12,2)", "With tax")
    assert described["Type"][0] == "EXTERNAL"

    assert sync(lake, name) == []


def test_changes_follow_the_dataset_and_keep_what_others_added(lake, db, hive, spark, space):
    name = f"{space}.t"
    flags = ["import", *db.source, "--table", "t", "--dataset", name, "--partition-by", "name", "--delete-target-dir"]
    lake.run(*flags, "--sync-to", "hive")
    spark.sql(f"ALTER TABLE {name} SET TBLPROPERTIES ('steward' = 'platform')")
    spark.sql(f"ALTER TABLE {name} PARTITION (name = 'b') SET LOCATION '{lake.home}/elsewhere'")

    db.run(
        "ALTER TABLE t ADD COLUMN price DECIMAL(5,2); DELETE FROM t WHERE id = 1; INSERT INTO t VALUES (3, 'c', 1.5)"
    )
    lake.run(*flags)
    assert sync(lake, name) == ["alter_table", "add_partitions", "update_partitions", "drop_partitions"]
    assert rows(spark, f"SELECT * FROM {name} ORDER BY id") == [(2, None, "b"), (3, Decimal("1.50"), "c")]
    assert spark.sql(f"SHOW TBLPROPERTIES {name} ('steward')").first()["value"] == "platform"
    assert sync(lake, name) == []


def test_dropping_most_partitions_needs_a_flag(lake, db, hive, spark, space):
    name = f"{space}.t"
    db.run("INSERT INTO t VALUES (3, 'c')")
    lake.run("import", *db.source, "--table", "t", "--dataset", name, "--partition-by", "name", "--sync-to", "hive")
    lake.run("dataset", "drop-partitions", name, "--where", "name <> 'c'", "--yes")
    assert "2 of the 3 partitions" in lake.error("sync", "--dataset", name, "--catalog", "hive")
    assert sync(lake, name, "--dry-run") == ["drop_partitions"]
    assert sync(lake, name, "--allow-mass-drop") == ["drop_partitions"]
    assert [row[0] for row in spark.sql(f"SHOW PARTITIONS {name}").collect()] == ["name=c"]


def test_what_hive_cannot_alter_is_refused_until_recreating_is_allowed(lake, db, hive, spark, space):
    name = f"{space}.t"
    flags = ["import", *db.source, "--table", "t", "--dataset", name, "--delete-target-dir"]
    lake.run(*flags, "--map-column-java", "id=String", "--sync-to", "hive")
    lake.run(*flags)
    assert 'column "id" (string)' in lake.error("sync", "--dataset", name, "--catalog", "hive")
    assert sync(lake, name, "--recreate") == ["drop_table", "create_table"]
    lake.run(*flags, "--partition-by", "name")
    assert "partition keys" in lake.error("sync", "--dataset", name, "--catalog", "hive")
    assert sync(lake, name, "--recreate") == ["drop_table", "create_table", "add_partitions"]
    assert rows(spark, f"SELECT * FROM {name} ORDER BY id") == [(1, "a"), (2, "b")]


def test_a_table_of_other_data_is_not_taken_over(lake, db, hive, space):
    for dataset in ("a", "b"):
        lake.run("import", *db.source, "--table", "t", "--dataset", dataset)
    path = ["--database", space, "--table", "Shared-Name"]
    assert (
        lake.json("sync", "--dataset", "a", "--metastore-uris", hive, *path)["changes"][1]["table"]
        == f"{space}.shared_name"
    )
    assert "describes other data" in lake.error("sync", "--dataset", "b", "--catalog", "hive", *path)
    assert sync(lake, "a", *path) == []


def test_a_wide_table_and_many_partitions(lake, pg, hive, spark, space):
    columns = ", ".join(f'n + {i} AS "колонка_{i}"' for i in range(120))
    pg.run(f"CREATE TABLE t AS SELECT n AS k, {columns} FROM generate_series(1, 320) n")
    name = f"{space}.t"
    lake.run("import", *pg.source, "--table", "t", "--dataset", name, "--partition-by", "k", "--sync-to", "hive")
    assert spark.sql(f"SHOW PARTITIONS {name}").count() == 320
    assert rows(spark, f"SELECT `колонка_119` FROM {name} WHERE k = 320") == [(439,)]
    assert sync(lake, name) == []


def test_a_dataset_that_cannot_be_read_is_not_an_empty_table(lake, db, hive, space):
    name = f"{space}.t"
    lake.run("import", *db.source, "--table", "t", "--dataset", name, "--partition-by", "name", "--sync-to", "hive")
    folder = lake.location(name)
    moved = folder.rename(folder.with_name("moved"))
    assert "Cannot list" in lake.error("sync", "--dataset", name, "--catalog", "hive")
    moved.rename(folder)
    assert sync(lake, name) == []


def test_an_unreachable_metastore(lake, db, hive, space):
    name = f"{space}.t"
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        uri = f"thrift://127.0.0.1:{server.getsockname()[1]}"
        lake.run("catalog", "add", "dead", "--type", "hive", "--option", f"uri={uri}", "--option", "timeout=1")
        result = lake.run(
            "import", *db.source, "--table", "t", "--dataset", name, "--sync-to", "dead", "--sync-to", "hive", code=1
        )
        assert 'The rows were imported, but the sync to "dead" failed' in result.stderr
        assert sync(lake, name) == []
        assert f"{uri} (Connection refused)" in lake.error("sync", "--dataset", name, "--catalog", "dead")
        assert lake.json("sync", "--dataset", name, "--metastore-uris", f"{uri},{hive}")["changes"] == []
        server.listen()
        assert "no answer came in time" in lake.error("catalog", "check", "dead")
    assert "Connected" in lake.run("catalog", "check", "hive").stdout
    assert "uri: This is required" in lake.error("catalog", "add", "x", "--type", "hive", code=2)
