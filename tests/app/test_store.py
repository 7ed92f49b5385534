import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from stores import LATEST, old_store


@pytest.mark.each_store
def test_many_processes_share_a_store_from_its_creation(lake, db):
    def work(n):
        lake.run("job", "--create", f"j{n}", "--", "import", *db.source, "--table", "t", "--dataset", f"d{n}")
        lake.run("job", "--exec", f"j{n}")
        lake.run("metadata", "tag", "team=all", f"tag{n}")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(8)))
    assert lake.json("metadata", "get", "team=all")["user"]["tags"] == [f"tag{n}" for n in range(8)]
    assert sorted((run["id"], run["state"]) for run in lake.json("runs")["runs"]) == [
        (n + 1, "succeeded") for n in range(8)
    ]
    assert len(lake.json("dataset", "list")["datasets"]) == 8


def test_a_newer_store_is_refused_untouched(lake):
    lake.run("namespace", "create", "n")
    path = lake.home / "store.sqlite"
    with closing(sqlite3.connect(path, isolation_level=None)) as store:
        assert store.execute("UPDATE lakehand_root SET value = '99' WHERE version IS NULL").rowcount == 1
    before = path.read_bytes()
    assert "version 99" in lake.error("namespace", "create", "m")
    assert path.read_bytes() == before


def test_a_file_that_is_no_store_is_left_alone(lake, tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("These are notes.\n" * 100)
    assert "not a database" in lake.error("--store", path, "job", "--list")
    assert path.read_text() == "These are notes.\n" * 100


def test_another_store_by_flag_or_variable(lake, tmp_path):
    url = f"sqlite:{tmp_path}/other.db"
    lake.run("namespace", "create", "n", "--store", url)
    assert lake.json("namespace", "list", env={"LAKEHAND_STORE": url})["namespaces"] == ["default", "n"]
    assert lake.json("namespace", "list")["namespaces"] == ["default"]


@pytest.mark.each_store
@pytest.mark.parametrize("version", range(1, LATEST + 1))
def test_a_store_of_each_version_opens_whole(lake, version):
    old_store(lake, version)
    if "LAKEHAND_STORE" in lake.env:
        lake.run("store", "migrate")

    job = lake.json("job", "--show", "orders")
    assert job["command"] == (
        "lakehand import -D team=sales --connect sqlite:/srv/shop.sqlite --table orders --where 'id > 0' "
        "--dataset sales.orders --delete-target-dir --tablespace archive --as-parquetfile --partition-by status -m 2"
    )
    assert [(run["job"], run["state"], run["rows"]) for run in lake.json("runs")["runs"]] == [
        ("orders", "succeeded", 2)
    ]
    dataset = lake.json("dataset", "show", "sales.orders")
    assert [(c["name"], c["type"]) for c in dataset["columns"]] == [
        ("id", "bigint"),
        ("total", "decimal(10,2)"),
        ("status", "string"),
    ]
    assert (dataset["location"], dataset["partition_fields"], len(dataset["files"])) == (
        "file:///srv/archive/sales/orders",
        ["status"],
        2,
    )
    assert lake.json("namespace", "list")["namespaces"] == ["default", "sales"]
    assert lake.json("tablespace", "list")["tablespaces"][1]["uri"] == "file:///srv/archive"
    assert lake.json("catalog", "list")["catalogs"] == [
        {"name": "hive", "type": "hive", "options": {"uri": "thrift://localhost:9083"}}
    ]
    assert lake.json("metadata", "get", "namespace=sales,dataset=orders")["user"] == {
        "tags": ["pii"],
        "properties": {"owner": "sales"},
    }
    assert lake.json("search", "+column:total +tag:pii")["total"] == 1
    if version >= 2:
        assert lake.json("job", "--show", "recent")["last_value"] == "41"
        assert lake.json("connection", "list")["connections"][0]["options"] == {
            "db.connect.string": "mysql://localhost/shop"
        }
    if version >= 3:
        assert lake.json("dataset", "properties", "keyed") == {
            "type": "table",
            "properties": {"key": "id", "base.path": "/srv/keyed"},
            "recovered": False,
        }
        assert {"kind": "catalog_entry", "name": "sales.orders in hive"} in dataset["dependents"]
    if version >= 4:
        orders = "namespace=sales,dataset=orders"
        assert lake.json("search", "gross", "--as", "reader")["results"][0]["entity"] == f"{orders},field=total"
        assert len(lake.json("metadata", "history", orders)["changes"]) == 1
        assert lake.json("metadata", "lineage", orders)["edges"][0]["job"] == "orders"
        assert lake.json("sync-history")["syncs"][0]["message"] == "Create table"
    if version >= 5:
        assert lake.run("workflow", "show", "nightly").stdout == "1. job orders\n2. drop scratch (clean-up)\n"
        assert lake.json("schedule", "show", "nightly")["options"]["time-zone"] == "Europe/Berlin"
        assert [r["revision"] for r in lake.json("job", "--revisions", "recent")["revisions"]] == [2, 1]
        assert "schedule set" in [entry["action"] for entry in lake.json("store", "audit")["entries"]]
