"""Against moto, behind a proxy that enforces Glue's limits and paging, read back by boto3."""

import deltalake
import pyarrow as pa
import pytest
from hudi_tables import Hudi
from spaces import S3, add
from syncing import actions

NAMES = {"DatabaseName": "default", "TableName": "trips"}


@pytest.fixture
def table(tmp_path):
    return Hudi(tmp_path / "t")


@pytest.fixture
def flags(table):
    return ["--base-path", table.folder, "--catalog", "glue"]


def stored(glue, name="trips"):
    return glue.client.get_table(DatabaseName="default", Name=name)["Table"]


def partitions(glue, **names):
    pages = glue.client.get_paginator("get_partitions").paginate(**NAMES | names)
    return {partition["Values"][0]: partition for page in pages for partition in page["Partitions"]}


def columns(thing):
    return [column["Name"] for column in thing["StorageDescriptor"]["Columns"]]


def test_batches_pages_and_throttling(lake, glue, table, flags):
    table.write(100, *range(230))
    glue.fail("BatchCreatePartition", "throttle", times=3)
    glue.fail("GetTable", "internal")
    actions(lake, *flags)
    assert sorted(map(int, partitions(glue))) == list(range(230))
    table.delete(200, *range(60))
    glue.fail("GetPartitions", "throttle", times=2, after=3)
    glue.fail("BatchDeletePartition", "cut-after")
    assert actions(lake, *flags) == ["drop_partitions", "set_markers"]
    assert sorted(map(int, partitions(glue))) == list(range(60, 230))


def test_errors_within_a_200(lake, glue, table, flags):
    table.write(100, 1, 2, 3, 4)
    glue.before(
        "BatchCreatePartition",
        lambda: glue.client.create_partition(
            **NAMES, PartitionInput={"Values": ["1"], "StorageDescriptor": stored(glue)["StorageDescriptor"]}
        ),
    )
    glue.fail_item(["2"], "InvalidInputException")
    glue.fail_item(["3"], "InternalServiceException", times=2)
    assert "refused 1 partition, and took the rest: 2 (InvalidInputException" in lake.error("sync", *flags)
    assert sorted(partitions(glue)) == ["1", "3", "4"]
    assert "last_commit_time_sync" not in stored(glue)["Parameters"]
    assert actions(lake, *flags) == ["add_partitions", "update_partitions", "set_markers"]
    assert partitions(glue)["1"]["StorageDescriptor"]["Location"] == f"file://{table.folder}/p=1"


def test_commits_pile_up_no_versions(lake, glue, table, flags):
    for instant in (100, 200, 300):
        table.write(instant, 1)
        actions(lake, *flags)
    assert stored(glue)["Parameters"]["last_commit_time_sync"] == "300"
    assert glue.versions("default", "trips") == 0
    glue.clear_log()
    assert actions(lake, *flags) == [] and glue.writes == []


def test_a_new_column_reaches_partitions_and_all_else_survives(lake, glue, table, flags):
    table.write(100, *range(10))
    actions(lake, *flags)
    theirs = {
        key: stored(glue)[key] for key in ("Name", "TableType", "Parameters", "PartitionKeys", "StorageDescriptor")
    }
    theirs["Parameters"]["steward"] = "platform"
    theirs["StorageDescriptor"]["Columns"][-1] |= {"Comment": "The key", "Parameters": {"pii": "no"}}
    glue.client.update_table(DatabaseName="default", TableInput=theirs | {"Owner": "ops"})
    one = {
        "Values": ["1"],
        "StorageDescriptor": partitions(glue)["1"]["StorageDescriptor"],
        "Parameters": {"rows": "5"},
    }
    glue.client.update_partition(**NAMES, PartitionValueList=["1"], PartitionInput=one)

    table.fields["fare"] = {"type": "record", "name": "f", "fields": [{"name": "Net-Total", "type": "double"}]}
    table.commit(200)
    flags = [*flags, "--allow-misreading"]
    glue.fail("BatchUpdatePartition", "denied")
    lake.run("sync", *flags, code=1)
    assert actions(lake, *flags) == ["update_partitions", "set_markers"]
    found = stored(glue)
    assert columns(found)[-2:] == ["id", "fare"] and [key["Name"] for key in found["PartitionKeys"]] == ["p"]
    key, fare = found["StorageDescriptor"]["Columns"][-2:]
    assert (key["Comment"], key["Parameters"], fare["Type"]) == ("The key", {"pii": "no"}, "struct<net_total:double>")
    assert [found["Parameters"][key] for key in ("EXTERNAL", "steward", "last_commit_time_sync")] == [
        "TRUE",
        "platform",
        "200",
    ]
    assert found["Owner"] == "ops"
    assert all(columns(partition) == columns(found) for partition in partitions(glue).values())
    assert partitions(glue)["1"]["Parameters"] == {"rows": "5"}
    assert actions(lake, *flags) == []


def test_an_edit_between_reading_and_writing_is_not_lost(lake, glue, table, flags):
    table.write(100, 1)
    actions(lake, *flags)
    theirs = {key: stored(glue)[key] for key in ("Name", "Parameters", "PartitionKeys", "StorageDescriptor")}
    glue.before(
        "UpdateTable",
        lambda: glue.client.update_table(DatabaseName="default", TableInput=theirs | {"Description": "Theirs"}),
    )
    table.commit(200)
    assert "ConcurrentModification" in lake.error("sync", *flags)
    actions(lake, *flags)
    assert stored(glue)["Description"] == "Theirs"


def test_a_mixed_case_name_and_indexes(lake, glue, tmp_path):
    table = Hudi(tmp_path / "t", name="Customer_Sample").write(100, 1)
    flags = ["--base-path", table.folder, "--catalog", "glue"]
    actions(lake, *flags)
    assert list(partitions(glue, TableName="customer_sample")) == ["1"]
    flags += ["-Dhoodie.sync.glue.partition_indexes=true", "-Dhoodie.sync.glue.partition_index_fields=p"]
    assert actions(lake, *flags) == ["alter_table"]
    found = glue.client.get_partition_indexes(DatabaseName="default", TableName="customer_sample")
    assert [index["Keys"][0]["Name"] for index in found["PartitionIndexDescriptorList"]] == ["p"]
    assert actions(lake, *flags) == []


def test_a_killed_sync_is_finished_by_the_next(lake, glue, table, flags):
    table.write(100, *range(250))
    glue.before("BatchCreatePartition", lambda: process.kill(), after=1)
    process = lake.start("sync", *flags, "-Dhoodie.sync.glue.change_parallelism=1")
    process.communicate()
    assert 100 <= len(partitions(glue)) < 250
    actions(lake, *flags)
    assert len(partitions(glue)) == 250


def test_keys_come_from_a_profile_or_a_process(lake, glue, tmp_path):
    glue.access_key, glue.secret_key, glue.session_token = "AKIDPROFILE", "other", "session"
    assert "Glue refused GetDatabases" in lake.error("catalog", "check", "glue")
    (tmp_path / "keys").write_text(
        "[work]\naws_access_key_id=AKIDPROFILE\naws_secret_access_key=other\naws_session_token=session\n"
    )
    (tmp_path / "keys.json").write_text(
        '{"Version": 1, "AccessKeyId": "AKIDPROFILE", "SecretAccessKey": "other", "SessionToken": "session"}'
    )
    (tmp_path / "config").write_text(
        "[profile work]\nregion=us-east-1\n"
        f"[profile tool]\nregion=us-east-1\ncredential_process=cat {tmp_path}/keys.json\n"
    )
    lake.env = {
        key: value
        for key, value in lake.env.items()
        if key not in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_DEFAULT_REGION")
    }
    files = {"AWS_SHARED_CREDENTIALS_FILE": f"{tmp_path}/keys", "AWS_CONFIG_FILE": f"{tmp_path}/config"}
    for profile in ("work", "tool"):
        assert "Connected" in lake.run("catalog", "check", "glue", env=files | {"AWS_PROFILE": profile}).stdout


def test_s3a_becomes_s3_and_delta_keeps_its_own_partitions(lake, glue, db, tmp_path):
    bucket = S3()
    add(lake, "bucket", bucket)
    lake.run(
        "import", *db.source, "--table", "t", "--dataset", "trips", "--tablespace", "bucket", "--partition-by", "name"
    )
    location = lake.json("dataset", "show", "trips")["location"]
    actions(lake, "--base-path", location.replace("s3://", "s3a://"), "--catalog", "glue")
    assert partitions(glue)["a"]["StorageDescriptor"]["Location"] == f"{location}/name=a"

    deltalake.write_deltalake(tmp_path / "d", pa.table({"id": [1], "p": ["x"]}), partition_by="p")
    actions(lake, "--base-path", tmp_path / "d", "--catalog", "glue")
    found = stored(glue, "d")
    assert (found["Parameters"]["table_type"], found["PartitionKeys"][0]["Name"], columns(found)) == (
        "DELTA",
        "p",
        ["id"],
    )
    assert partitions(glue, TableName="d") == {}
