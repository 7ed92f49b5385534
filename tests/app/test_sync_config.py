import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hudi_tables import Hudi
from syncing import actions, add_catalog, entry

HIVE, GLUE = "hoodie.datasource.hive_sync.", "hoodie.datasource.meta.sync.glue."
META, BIGQUERY, DATAHUB = "hoodie.meta.sync.", "hoodie.gcp.bigquery.sync.", "hoodie.meta.sync.datahub."

# What Hudi has released: key=value>flag, by prefix.
RELEASED = {
    HIVE: """database=d table=t base_file_format=PARQUET>--base-file-format partition_fields=p>--partitioned-by
        partition_extractor_class=org.apache.hudi.hive.NonPartitionedExtractor>--partition-value-extractor
        assume_date_partitioning=true>--assume-date-partitioning enable=true>--enable-hive-sync mode=HMS>--sync-mode
        use_jdbc=true>--use-jdbc metastore.uris=thrift://127.0.0.1:1 jdbcurl=jdbc:hive2://127.0.0.1:1>--jdbc-url
        username=u>--user password=p>--pass auto_create_database=true>--auto-create-database
        ignore_exceptions=true>--ignore-exceptions skip_ro_suffix=true>--skip-ro-suffix
        table.strategy=RO>--sync-strategy support_timestamp=true>--support-timestamp
        table_properties=a=b>--table-properties serde_properties=a=b>--serde-properties
        sync_as_datasource=true>--spark-datasource schema_string_length_thresh=900>--spark-schema-length-threshold
        create_managed_table=true>--managed-table omit_metadata_fields=true>--omit-metafields
        batch_num=9>--batch-sync-num bucket_sync=true>--bucket-sync sync_comment=true>--sync-comment
        use_pre_apache_input_format=true filter_pushdown_enabled=true filter_pushdown_max_size=9
        recreate_table_on_error=true""",
    "hoodie.datasource.meta.sync.": "enable=true base.path=/t",
    META: """decode_partition=true>--decode-partition metadata_file_listing=true>--use-file-listing-from-metadata
        incremental=true>--sync-incremental sync_snapshot_with_table_name=true no_partition_metadata=true
        client.tool.class=org.apache.hudi.hive.HiveSyncTool""",
    "hoodie.datasource.meta_sync.": "condition.sync=true>--conditional-sync",
    "hoodie.meta_sync.": "spark.version=3.5>--spark-version",
    GLUE: """skip_table_archive=true metadata_file_listing=true all_partitions_read_parallelism=2
        changed_partitions_read_parallelism=2 partition_change_parallelism=2 partition_index_fields.enable=true
        partition_index_fields=p recreate_table_on_error=true database_name=d table_name=t""",
    BIGQUERY: """project_id=p>--project-id dataset_name=d>--dataset-name dataset_location=EU>--dataset-location
        source_uri=gs://b/*>--source-uri source_uri_prefix=gs://b>--source-uri-prefix
        use_bq_manifest_file=true>--use-bq-manifest-file require_partition_filter=true>--require-partition-filter
        big_lake_connection_id=c>--big-lake-connection-id billing.project.id=b>--billing-project-id table_name=t
        partition_fields=p use_file_listing_from_metadata=true base_path=/t""",
    DATAHUB: """emitter.server=http://127.0.0.1:1>--emitter-server emitter.token=t>--emitter-token
        dataset.env=prod>--dataset-env database.name=d>--database-name table.name=t>--table-name
        dataplatform.name=p>--data-platform-name dataplatform_instance.name=i>--data-platform-instance-name
        domain.identifier=d>--domain sync.suppress.exceptions=true>--suppress-exceptions table.properties=a=b
        tls.ca.cert.path=/ca""",
}


@pytest.fixture
def table(tmp_path):
    return Hudi(tmp_path / "trips").write(100, 1, 2)


def settings(lake, *flags, code=0):
    result = lake.run("sync", "--show-config", "--json", *flags, code=code)
    return json.loads(result.stdout)["results"], result.stderr


def test_every_released_key_and_flag_maps_with_a_notice(lake, tmp_path):
    known = {old: key["key"] for key in lake.json("sync-config", "keys")["keys"] for old in key["was"]}
    words, flags, lines = [], [], {}
    for prefix, items in RELEASED.items():
        for item in items.split():
            assignment, _, flag = item.partition(">")
            key, value = assignment.split("=", 1)
            lines[prefix + key] = value
            if flag:
                assert known[flag] == known[prefix + key]
                flags.append(flag)
                words += [flag, value]
    file = tmp_path / "old.properties"
    file.write_text("".join(f"{key}={value}\n" for key, value in lines.items()))
    notices = lake.run("sync", "--config", file, *words, "--base-path", tmp_path / "none").stderr
    for name in [*lines, *flags]:
        assert f"{name} is now {known[name]}." in notices
    assert known["--use-jdbc"] == "hoodie.sync.hive.mode" and known["--enable-hive-sync"] == "hoodie.sync.enabled"
    assert "hoodie.metadata.enable has no effect. Folders are listed" in notices
    assert "runs no Java classes" in lake.error("sync", "--identifier-class", "com.example.Names", code=2)


def test_each_value_says_where_it_came_from(lake, hive, table, tmp_path):
    file = tmp_path / "a.properties"
    file.write_text(
        f"{HIVE}database=old\nhoodie.sync.database=new\n{META}table=filed\nhoodie.meta_sync.omit_metadata_fields=TRUE\n"
        f"{HIVE}password=s3cret\n{HIVE}metastore.uris=thrift://127.0.0.1:1\nhoodie.upsert.shuffle.parallelism=2\n"
    )
    [result], notices = settings(lake, "--base-path", table.folder, "--catalog", "hive", "--config", file, "--table=t")
    found = {key.removeprefix("hoodie.sync."): (s["value"], s["origin"]) for key, s in result["settings"].items()}
    assert result["table"] == "new.t"
    assert found["database"] == ("new", f"hoodie.sync.database in {file}") and "wins over" in notices
    assert found["table"] == ("t", "--table")
    assert found["omit_metadata_fields"][0] == "true"
    assert found["hive.uri"] == (hive, "the catalog hive")
    assert found["sync_comment"] == ("true", "default")
    inferred = ["base_file_format", "partition_fields", "partition_extractor", "decode_partition"]
    assert [found[key] for key in inferred] == [(value, "inferred") for value in ["parquet", "p", "hive_style", "true"]]
    assert "s3cret" not in json.dumps(result) + notices and "shuffle" not in notices


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n\r\n").encode(),
        lambda text: text.replace("=", " : ").replace("\n", "  \n").encode(),
        lambda text: text.replace("=", "\t").replace("hoodie", "  HOODIE").encode(),
        lambda text: ("# C:\\lake\\\n" + text.replace("thrift:", "thrift\\:\\\n   ")).encode(),
    ],
)
def test_a_file_as_people_save_it(lake, hive, table, tmp_path, saved):
    file = tmp_path / "a.properties"
    file.write_bytes(saved(f"{HIVE}database=d\n{HIVE}metastore.uris={hive}\nhoodie.sync.base_path={table.folder}\n"))
    [result], _ = settings(lake, "--config", file)
    assert (result["catalog"], result["table"], result["status"]) == (hive, "d.trips", "out_of_sync")


def test_bad_settings_are_named(lake, table, tmp_path):
    sync = ["sync", "--base-path", table.folder]
    assert "no setting hoodie.sync.databse" in lake.error(*sync, "-D", "hoodie.sync.databse=x", code=2)
    assert "--sync-mode: Use one of" in lake.error(*sync, "--sync-mode", "thrift", code=2)
    assert "no catalog type adb" in lake.error(*sync, "--sync-tool-classes", "org.x.AdbSyncTool", code=2)
    (tmp_path / "a.json").write_text('{"hoodie.sync.table": "t"}')
    assert "has no line of the form" in lake.error(*sync, "--config", tmp_path / "a.json", code=2)
    assert "never saved" in lake.error(
        "catalog", "add", "d", "--type", "datahub", "--option=server=http://127.0.0.1:1", "--option=token=x", code=2
    )


@pytest.mark.parametrize("name", ["AwsGlueCatalogSyncTool", "AWSGlueCatalogSyncTool"])
def test_tool_classes_choose_the_catalogs(lake, hive, glue, table, name):
    tools = f"org.apache.hudi.aws.sync.{name},org.apache.hudi.hive.HiveSyncTool"
    results, _ = settings(
        lake, "--base-path", table.folder, "-D", f"{META}client.tool.class={tools}", "-D", f"{GLUE}database_name=g"
    )
    assert [(result["catalog"], result["table"]) for result in results] == [
        ("hive", "default.trips"),
        ("glue", "g.trips"),
    ]


def test_rewriting_keeps_the_rest_of_the_file_and_its_meaning(lake, tmp_path):
    old, new = tmp_path / "old.properties", tmp_path / "new.properties"
    old.write_text(
        f"# Nightly\n{HIVE}use_jdbc=true\nother = kept \\\n  as is\n\n{HIVE}table=a\nhoodie.sync.table=b\n"
        f"{HIVE}password=s3cret\n{HIVE}table_properties=a=é\\nb=2\n{META}metadata_file_listing=true\n"
    )
    old.chmod(0o600)
    assert "s3cret" not in lake.run("sync-config", "rewrite", old).stdout
    lake.run("sync-config", "rewrite", old, new)
    assert new.read_text() == (
        "# Nightly\nhoodie.sync.hive.mode=jdbc\nother = kept \\\n  as is\n\n"
        f"# {HIVE}table is left out, since hoodie.sync.table is set.\nhoodie.sync.table=b\n"
        "hoodie.sync.hive.password=s3cret\nhoodie.sync.table_properties=a=\\u00e9\\nb=2\nhoodie.metadata.enable=true\n"
    )
    assert new.stat().st_mode & 0o777 == 0o600
    lake.run("sync-config", "rewrite", new, old, "--yes")
    assert old.read_text() == new.read_text()


def test_enabled_governs_only_the_sync_after_a_job(lake, db, hive, space, tmp_path):
    name = f"{space}.t"
    run = ["import", *db.source, "--table", "t", "--dataset", name, "--delete-target-dir"]
    off = ["--hoodie-conf", "hoodie.sync.enabled=false"]
    lake.run("job", "--create", "j", "--", *run, "--sync-to", "hive", *off)
    lake.run("job", "--exec", "j")
    lake.run(*run, "--sync-to", "hive", "--enable-sync=false")
    assert lake.json("sync-history")["syncs"] == []
    assert "is now --enable-sync" in lake.run(*run, "--enable-hive-sync").stderr
    (tmp_path / "a.properties").write_text(f"{HIVE}enable=true\n{HIVE}table=filed\n")
    lake.run(*run, "--sync-config", tmp_path / "a.properties")
    assert actions(lake, "--dataset", name, "--catalog", "hive", "--table", "always", *off) == ["create_table"]
    assert [sync["table"] for sync in lake.json("sync-history", name)["syncs"]] == [
        f"{space}.{t}" for t in ("always", "filed", "t")
    ]
    assert "never saved" in lake.error("job", "--create", "k", "--", *run, "--hoodie-conf", f"{HIVE}password=x", code=2)


def test_the_settings_shape_the_entry(lake, hive, spark, space, tmp_path):
    table = Hudi(tmp_path / "t", kind="MERGE_ON_READ").write(100, 1)
    sync = ["--base-path", table.folder, "--catalog", "hive", "--database", space]

    def tables(*flags):
        return [result["table"].split(".")[1] for result in lake.json("sync", *sync, "--dry-run", *flags)["results"]]

    assert tables() == ["trips", "trips_ro", "trips_rt"]
    assert tables("--skip-ro-suffix") == ["trips", "trips_rt"]
    assert tables("-D", f"{META}sync_snapshot_with_table_name=false") == ["trips_ro", "trips_rt"]
    assert "no database" in lake.error("sync", *sync, "-D", "hoodie.sync.auto_create_database=false")
    sync += ["--sync-strategy", "RO", "--omit-metafields", "--table-properties", "a=1\nb=2", "--conditional-sync"]
    sync += ["--serde-properties", "c=3", "--spark-schema-length-threshold", "100", "--spark-version", "3.5"]
    sync += ["--bucket-sync", "--bucket-spec", "CLUSTERED BY (id) INTO 4 BUCKETS", "--managed-table"]
    actions(lake, *sync)
    found = entry(spark, space, "trips")
    assert (found["columns"], found["input"]) == (["id"], "HoodieParquetInputFormat")
    assert (found["kind"], found["buckets"]) == ("MANAGED_TABLE", (4, ["id"]))
    keys = ["a", "b", "c", "spark.sql.sources.schema.numParts", "spark.sql.create.version", "hoodie.query.as.ro.table"]
    assert [found["parameters"][key] for key in keys] == ["1", "2", "3", "2", "3.5", "true"]
    table.write(200, 1)
    assert actions(lake, *sync) == []
    table.delete(300, 1)
    assert actions(lake, *sync) == ["drop_partitions", "set_markers"]
    assert list((table.folder / "p=1").glob("*.parquet"))


def test_a_plain_folder_of_dates_is_partitioned_once_its_field_is_named(lake, hive, spark, space, tmp_path):
    (tmp_path / "t/2024/01/15").mkdir(parents=True)
    pq.write_table(pa.table({"id": [7]}), tmp_path / "t/2024/01/15/a.parquet")
    sync = ["sync", "--base-path", tmp_path / "t", "--catalog", "hive", "--database", space]
    assert "--partitioned-by" in lake.run(*sync, "--dry-run").stderr
    lake.run(*sync, "--partitioned-by", "day")
    assert [tuple(row) for row in spark.sql(f"SELECT * FROM {space}.t").collect()] == [(7, "2024-01-15")]


def test_a_warehouse_goes_to_several_catalogs_and_a_failure_stops_nothing(lake, hive, glue, space, tmp_path):
    folder = tmp_path / "warehouse" / f"{space}.db"
    for name in "ac":
        Hudi(folder / name, name=name).write(100, 1)
    (folder / "b" / ".hoodie").mkdir(parents=True)
    add_catalog(lake, "dead", "hive", uri="thrift://127.0.0.1:1")
    sync = ["sync", "--warehouse", folder.parent, "--catalog", "dead,hive,glue"]
    results = json.loads(lake.run(*sync, "--json", code=1).stdout)["results"]
    assert [result["status"] for result in results] == [
        "failed",
        "synced",
        "synced",
        *["failed"] * 4,
        "synced",
        "synced",
    ]
    assert sorted(table["Name"] for table in glue.client.get_tables(DatabaseName=space)["TableList"]) == ["a", "c"]
    assert "Cannot sync" in lake.run(*sync, "--ignore-exceptions").stderr
    assert "one name" in lake.error(*sync, "--table", "t", code=2)


def test_status_compares_by_the_settings_of_the_last_sync(lake, db, hive, glue, space):
    name = f"{space}.t"
    run = ["import", *db.source, "--table", "t", "--dataset", name, "--delete-target-dir", "--partition-by", "name"]
    lake.run(*run)
    actions(lake, "--dataset", name, "--catalog", "hive", "--table", "other", "--spark-datasource", "false")
    db.run("INSERT INTO t VALUES (3, 'c')")

    def status():
        return [(found["catalog"], found["status"]) for found in lake.json("sync-status", name)["entries"]]

    assert status() == [("hive", "in_sync")]
    lake.run(*run, "--sync-to", "glue")
    assert status() == [("glue", "in_sync"), ("hive", "out_of_sync")]
    assert lake.json("catalog", "browse", "hive", space)["tables"] == ["other"]
    assert lake.json("catalog", "browse", "glue", space, "t")["table"]["Column id"] == "bigint"
