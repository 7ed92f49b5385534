"""HiveServer2, TLS and Kerberos, against Spark's Thrift server and real metastores."""

import pytest
from harness import server_port
from hudi_tables import Hudi
from own_server import OwnServer
from syncing import actions, add_catalog, entry, metastore_client


@pytest.fixture
def sign_in():
    return [
        "--jdbc-url",
        f"jdbc:hive2://127.0.0.1:{server_port('hiveserver')}/default",
        "--user",
        "test",
        "--pass",
        "test",
    ]


@pytest.mark.parametrize("mode", ["jdbc", "hiveql"])
def test_ddl_with_and_without_the_metastore(lake, hive, spark, space, sign_in, tmp_path, mode):
    table = Hudi(tmp_path / "t").write(100, "05%3A00", 2, 3)
    flags = ["--base-path", table.folder, "--database", space, "--sync-mode", mode, *sign_in]
    flags += ["--metastore-uris", hive] if mode == "jdbc" else []
    assert "convertMetastoreParquet=false" in lake.run("sync", *flags, code=1).stderr
    flags += ["--allow-misreading"]
    changes = lake.json("sync", *flags, "--show-requests")["changes"]
    assert changes[1]["requests"][0].startswith(f"CREATE EXTERNAL TABLE `{space}`.`trips`")
    table.fields["fare"] = {"type": "record", "name": "f", "fields": [{"name": "select", "type": "double"}]}
    table.write(200, 4).delete(300, 2)
    assert actions(lake, *flags) == ["alter_table", "add_partitions", "drop_partitions", "set_markers"]
    assert actions(lake, *flags) == []
    found = entry(spark, space, "trips")
    assert (found["kind"], found["input"]) == ("EXTERNAL_TABLE", "HoodieParquetInputFormat")
    assert (found["partitions"], found["types"]["fare"]) == ([["05:00"], ["3"], ["4"]], "struct<select:double>")
    assert found["locations"][0] == f"file:{table.folder}/p=05%3A00"
    assert list((table.folder / "p=2").glob("*.parquet"))

    table.fields["id"] = "string"
    table.commit(400)
    assert 'cannot change "id" (bigint)' in lake.run("sync", *flags, code=1).stderr


def test_spark_reads_what_ddl_made_and_ddl_never_deletes(lake, db, spark, space, sign_in):
    name = f"{space}.t"
    lake.run("import", *db.source, "--table", "t", "--dataset", name, "--partition-by", "name")
    flags = ["--dataset", name, "--use-jdbc", *sign_in]
    actions(lake, *flags)
    assert sorted(map(tuple, spark.sql(f"SELECT * FROM {name}").collect())) == [(1, "a"), (2, "b")]
    assert b'"password"' not in b"".join(file.read_bytes() for file in lake.home.glob("store.sqlite*"))

    spark.sql(f"ALTER TABLE {name} ADD PARTITION (name = 'theirs')")
    with metastore_client(spark) as client:
        stored = client.getTable(space, "t")
        stored.getParameters()["external.table.purge"] = "true"
        client.alter_table(space, "t", stored)
    assert "would delete this table's data" in lake.run("sync", *flags, code=1).stderr


def test_a_wrong_password_and_urls_that_cannot_work(lake):
    url = f"jdbc:hive2://127.0.0.1:{server_port('hiveserver')}"
    add_catalog(lake, "sql", "hive", jdbc_url=url, username="test", password_env="SECRET")
    message = lake.error("catalog", "check", "sql", env={"SECRET": "s3cret"})
    assert 'as "test"' in message and "s3cret" not in message
    for ending, reason in {
        "principal=hive/h@R": "demands Kerberos",
        "transportMode=http": "binary port",
        "password=x": "does not belong",
    }.items():
        assert reason in lake.error("catalog", "update", "sql", "--option", f"jdbc_url={url}/;{ending}", code=2)


@pytest.mark.parametrize("server", ["hive", "hiveserver"])
def test_tls_is_verified(lake, db, space, tmp_path, server):
    with OwnServer(server, tmp_path / "server", {"LAKEHAND_SECURITY": "tls"}) as own:

        def options(host="127.0.0.1", tls="true", **more):
            if server == "hive":
                return {"uri": f"thrift://{host}:{own.port}", "tls": tls, **more}
            url = f"jdbc:hive2://{host}:{own.port}/;ssl={tls}"
            return {"jdbc_url": url, "username": "test", "password_command": "echo test", **more}

        authority = {"tls-ca": own.folder / "ca.pem"}
        add_catalog(lake, "good", "hive", **options(**authority))
        lake.run("import", *db.source, "--table", "t", "--dataset", f"{space}.t", "--sync-to", "good")
        assert lake.json("catalog", "browse", "good", space)["tables"] == ["t"]
        for name, bad in {
            "unknown": options(),
            "misnamed": options("localhost", **authority),
            "plain": options(tls="false"),
        }.items():
            add_catalog(lake, name, "hive", **bad)
            assert "TLS" in lake.error("catalog", "check", name)


def test_a_metastore_that_demands_kerberos_says_so(lake, tmp_path):
    with OwnServer("hive", tmp_path / "server", {"LAKEHAND_SECURITY": "kerberos"}) as own:
        add_catalog(lake, "secure", "hive", uri=f"thrift://127.0.0.1:{own.port}")
        assert "it demands Kerberos" in lake.error("catalog", "check", "secure")
