"""Against a fake that validates each request by Google's discovery document. No real BigQuery has been tried."""

from pathlib import Path

import deltalake
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hudi_tables import Hudi
from syncing import actions, add_catalog


@pytest.fixture
def table(tmp_path):
    return Hudi(tmp_path / "t").write(100, 1, 2)


@pytest.fixture
def flags(table):
    return ["--base-path", table.folder, "--catalog", "bigquery", "--omit-metafields"]


def manifest(found):
    [pattern] = found["externalDataConfiguration"]["sourceUris"]
    [file] = Path(pattern.removeprefix("file://")).parent.iterdir()
    return [line.removeprefix("file://") for line in file.read_text().splitlines()]


def shape(fields):
    return {
        f["name"]: (f["type"], f["mode"] == "REPEATED", *([shape(f["fields"])] if "fields" in f else []))
        for f in fields
    }


def test_the_manifest_names_the_live_files_even_when_there_are_none(lake, bigquery, table, flags):
    table.write(200, 2)
    assert actions(lake, *flags) == ["create_database", "write_manifest", "create_table"]
    found = bigquery.table("default", "Trips")
    assert manifest(found) == [f"{table.folder}/p=1/a_0-1-2_100.parquet", f"{table.folder}/p=2/a_0-1-2_200.parquet"]
    partitioning = found["externalDataConfiguration"]["hivePartitioningOptions"]
    assert (partitioning["mode"], partitioning["sourceUriPrefix"]) == ("CUSTOM", f"file://{table.folder}/{{p:STRING}}")
    table.delete(300, 1, 2)
    assert actions(lake, *flags) == ["write_manifest", "set_markers"]
    assert manifest(found) == []
    assert bigquery.table("default", "Trips")["labels"]["last_commit_time_sync"] == "300"


def test_no_needless_write_and_biglake_takes_a_new_column(lake, bigquery, table, flags):
    flags += ["--big-lake-connection-id", "lake-project.eu.c", "--require-partition-filter"]
    table.fields = {"p": "string", "id": "long", "name": "string"}
    table.commit(200)
    actions(lake, *flags)
    bigquery.clear_log()
    table.fields = {"name": "string", "p": "string", "id": "long"}
    table.commit(200)
    assert actions(lake, *flags) == [] and bigquery.writes == []

    fields = bigquery.table("default", "Trips")["schema"]["fields"]
    fields[0]["policyTags"] = {"names": ["projects/p/locations/eu/taxonomies/1/policyTags/2"]}
    theirs = {"schema": {"fields": fields}, "friendlyName": "Theirs"}
    bigquery.client.tables().patch(
        projectId=bigquery.project, datasetId="default", tableId="Trips", body=theirs
    ).execute()
    table.fields = {"fare": "double"} | table.fields
    table.commit(300)
    assert actions(lake, *flags) == ["alter_table"]
    found = bigquery.table("default", "Trips")
    assert [field["name"] for field in found["schema"]["fields"]] == ["id", "name", "fare", "p"]
    assert found["friendlyName"] == "Theirs" and "policyTags" in found["schema"]["fields"][0]
    assert "schema" not in found["externalDataConfiguration"]


def test_types(lake, bigquery, tmp_path):
    schema = pa.schema(
        {
            "n": pa.decimal128(38, 9),
            "wide": pa.decimal128(38, 10),
            "long": pa.decimal128(30, 0),
            "at": pa.timestamp("us"),
            "tags": pa.list_(pa.string()),
            "m": pa.map_(pa.string(), pa.int32()),
            "s": pa.struct({"b": pa.binary()}),
        }
    )
    (tmp_path / "t").mkdir()
    pq.write_table(schema.empty_table(), tmp_path / "t" / "a.parquet")
    sync = ["sync", "--base-path", tmp_path / "t", "--catalog", "bigquery"]
    assert '"at" has no zone' in lake.run(*sync).stderr
    assert shape(bigquery.table("default", "t")["schema"]["fields"]) == {
        "n": ("NUMERIC", False),
        "wide": ("BIGNUMERIC", False),
        "long": ("BIGNUMERIC", False),
        "at": ("TIMESTAMP", False),
        "tags": ("STRING", True),
        "s": ("RECORD", False, {"b": ("BYTES", False)}),
        "m": (
            "RECORD",
            False,
            {"key_value": ("RECORD", True, {"key": ("STRING", False), "value": ("INTEGER", False)})},
        ),
    }
    assert actions(lake, *sync[1:]) == []
    pq.write_table(pa.table({"net total": [1]}), tmp_path / "t" / "a.parquet")
    assert 'the column "net total"' in lake.error(*sync)


def test_a_native_table_is_never_dropped(lake, bigquery, flags):
    bigquery.add_dataset("default")
    reference = {"projectId": bigquery.project, "datasetId": "default", "tableId": "Trips"}
    bigquery.client.tables().insert(
        projectId=bigquery.project, datasetId="default", body={"tableReference": reference}
    ).execute()
    assert "not an external table" in lake.run("sync", *flags, "--recreate", code=1).stderr
    assert bigquery.writes == []


def test_sign_in_expiry_rate_limits_and_a_cut(lake, bigquery, flags, tmp_path):
    bigquery.before("datasets.insert", bigquery.expire_tokens)
    bigquery.fail("tables.get", "throttle", times=2)
    bigquery.fail("tables.insert", "quota")
    assert "BigQuery says" in lake.run("sync", *flags, code=1).stderr
    assert len(bigquery.calls("token")) == 2 and len(bigquery.calls("tables.insert")) == 1
    bigquery.fail("tables.insert", "cut")
    assert actions(lake, *flags) == ["create_table"]

    (tmp_path / "key.json").write_text("{}")
    add_catalog(
        lake, "other", "bigquery", project=bigquery.project, endpoint=bigquery.url, key_file=tmp_path / "key.json"
    )
    assert "not a service account" in lake.error("catalog", "check", "other")


def test_datasets_in_each_format_and_delta(lake, bigquery, db, tmp_path):
    lake.run("import", *db.source, "--table", "t", "--partition-by", "id")
    for kind in ("orc", "avro", "csv", "jsonl"):
        lake.run("dataset", "copy", "t", kind, "--format", kind)
    deltalake.write_deltalake(tmp_path / "d", pa.table({"id": [1]}))
    flags = ["--dataset", "t,orc,avro,csv,jsonl", "--base-path", tmp_path / "d", "--catalog", "bigquery"]
    actions(lake, *flags)
    assert actions(lake, *flags) == []
    formats = [
        bigquery.table("default", name)["externalDataConfiguration"]["sourceFormat"] for name in ("orc", "jsonl", "d")
    ]
    assert formats == ["ORC", "NEWLINE_DELIMITED_JSON", "DELTA_LAKE"]
    assert sorted(pq.read_table(file)["name"][0].as_py() for file in manifest(bigquery.table("default", "t"))) == [
        "a",
        "b",
    ]
    assert lake.read("t").num_rows == 2
