"""Tables that their own engines write, synced by Lakehand, and read back by those engines through the metastore."""

import json

import pytest
from engines import Engine
from harness import server_port
from syncing import actions, entry

HUDI = {
    "hoodie.table.name": "trips",
    "hoodie.datasource.write.recordkey.field": "id",
    "hoodie.datasource.write.partitionpath.field": "city",
    "hoodie.datasource.write.hive_style_partitioning": "true",
    "hoodie.datasource.write.operation": "upsert",
}


def comparable(found):
    """An entry, less the differences that docs/from-hudi.md lists."""
    parameters = found["parameters"]
    fields = json.loads(parameters.pop("spark.sql.sources.schema.part.0"))["fields"]
    found["spark"] = [(field["name"], field["type"]) for field in fields]
    found["path"] = parameters.pop("path").removeprefix("file://")
    for key in ("transient_lastDdlTime", "numFiles", "totalSize", "hudi_writer_version"):
        parameters.pop(key, None)
    found["buckets"] = found["buckets"][1]  # No buckets are -1 to Hive and 0 to Hudi.
    return found


@pytest.mark.parametrize("kind", ["COPY_ON_WRITE", "MERGE_ON_READ"])
def test_hudi_reads_our_entry_and_writes_the_same_one(lake, hive, spark, space, tmp_path, kind):
    path = tmp_path / "trips"
    options = HUDI | {"hoodie.datasource.write.table.type": kind}
    when = "TIMESTAMP '2024-01-02 03:04:05'"
    steps = [
        (
            f"SELECT id, name, {when} at, city FROM VALUES (1, 'a', 'oslo'), (2, 'b', 'rome') t(id, name, city)",
            "upsert",
            "name",
            [(1, "a", "oslo"), (2, "b", "rome")],
        ),
        (
            f"SELECT id, 'c' name, {when} at, city, IF(true, 1.5D, NULL) fare "
            "FROM VALUES (3, 'bern'), (1, 'oslo') t(id, city)",
            "upsert",
            "fare",
            [(1, 1.5, "oslo"), (2, None, "rome"), (3, 1.5, "bern")],
        ),
        ("SELECT 0 id, 'rome' city", "delete_partition", "name", [(1, "c", "oslo"), (3, "c", "bern")]),
    ]
    with Engine("hudi", server_port("hive"), tmp_path / "engine") as hudi:
        for query, operation, column, expected in steps:
            hudi.write(path, query, options | {"hoodie.datasource.write.operation": operation})
            actions(lake, "--base-path", path, "--catalog", "hive", "--database", space)
            hudi.sql(f"REFRESH TABLE {space}.trips")
            assert hudi.sql(f"SELECT id, {column}, city FROM {space}.trips ORDER BY id") == expected

            theirs = [
                "--database",
                f"{space}_theirs",
                "--table",
                "trips",
                "--partitioned-by",
                "city",
                "--support-timestamp",
            ]
            hudi.hive_sync(path, *theirs, "--spark-datasource", "--auto-create-database")
            for name in ["trips"] if kind == "COPY_ON_WRITE" else ["trips", "trips_ro", "trips_rt"]:
                assert comparable(entry(spark, space, name)) == comparable(entry(spark, f"{space}_theirs", name))
        # Taking over Hudi's own entries keeps their tables and partitions.
        assert set(actions(lake, "--base-path", path, "--catalog", "hive", *theirs)) <= {"alter_table"}


@pytest.mark.parametrize("name", ["delta", "iceberg"])
def test_the_engine_reads_our_entry(lake, hive, space, tmp_path, name):
    path = tmp_path / "t"

    def sync():
        place = max(path.glob("metadata/0*.metadata.json")) if name == "iceberg" else path
        return actions(lake, "--base-path", place, "--catalog", "hive", "--database", space)

    with Engine(name, server_port("hive"), tmp_path / "engine") as engine:
        engine.sql(
            f"CREATE TABLE {space}_own (id INT, city STRING, at TIMESTAMP_NTZ) USING {name} "
            f"PARTITIONED BY (city) LOCATION '{path}'"
        )
        engine.sql(f"INSERT INTO {space}_own VALUES (1, 'oslo', NULL), (2, 'rome', NULL)")
        sync()
        assert engine.sql(f"SELECT id, city FROM {space}.t ORDER BY id") == [(1, "oslo"), (2, "rome")]
        engine.sql(f"ALTER TABLE {space}_own ADD COLUMNS (fare DOUBLE)")
        engine.sql(f"INSERT INTO {space}_own VALUES (3, 'bern', NULL, 1.5)")
        engine.sql(f"DELETE FROM {space}_own WHERE city = 'rome'")
        sync()
        engine.sql(f"REFRESH TABLE {space}.t")
        assert engine.sql(f"SELECT id, fare FROM {space}.t ORDER BY id") == [(1, None), (3, 1.5)]
        assert sync() == []
