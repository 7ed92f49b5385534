import json

import pytest

ORDERS = "namespace=sales,dataset=orders"

pytestmark = pytest.mark.each_store


def test_a_run_records_system_metadata_and_keeps_the_users(lake, pg):
    pg.run("""
        CREATE TABLE orders (id int, "shipZip" text); INSERT INTO orders VALUES (1, 'x');
        COMMENT ON TABLE orders IS 'Checkout records'; COMMENT ON COLUMN orders."shipZip" IS 'Postcode'""")
    lake.run(
        "job",
        "--create",
        "nightly",
        "--",
        "import",
        *pg.source,
        "--table",
        "orders",
        "--dataset",
        "sales.orders",
        "--delete-target-dir",
    )
    lake.run("job", "--exec", "nightly")
    first = lake.json("metadata", "get", ORDERS)["system"]["properties"]
    assert json.loads(first["schema"])["columns"][1] == {
        "name": "shipZip",
        "type": "string",
        "source_type": "text",
        "comment": "Postcode",
    }
    assert (first["row-count"], first["source-job"], first["description"]) == ("1", "nightly", "Checkout records")
    assert int(first["size"]) == sum(file.stat().st_size for file in lake.location("sales.orders").glob("*.parquet"))

    lake.run("metadata", "tag", ORDERS, "pii", "draft")
    lake.run("metadata", "set", ORDERS, "owner=data team", "formula=a=b", "old=1")
    lake.run("metadata", "untag", ORDERS, "draft")
    lake.run("metadata", "unset", ORDERS, "old")
    pg.run("INSERT INTO orders VALUES (2, 'y')")
    lake.run("job", "--exec", "nightly")
    second = lake.json("metadata", "get", ORDERS)
    assert second["user"] == {"tags": ["pii"], "properties": {"owner": "data team", "formula": "a=b"}}
    assert second["system"]["properties"]["row-count"] == "2"
    assert second["system"]["properties"]["creation-time"] == first["creation-time"]

    for query in (
        "orders",
        "ship_zip",
        "column:zip",
        "pii",
        "tag:pii",
        "owner:data",
        "postcode",
        "checkout",
        "source-job:nightly",
        "ord*",
    ):
        assert lake.json("search", query) | {"results": None} == {"total": 1, "results": None}, query
    for query in ("draft", "old:1", "owner:pii", "tag:orders", "'; --"):
        assert lake.json("search", query) == {"total": 0, "results": []}, query


def test_search_limit_and_drop(lake):
    for n in range(3):
        lake.run("metadata", "tag", f"report=r{n}", "weekly")
    found = lake.json("search", "weekly", "--limit", "2")
    assert (found["total"], [hit["entity"] for hit in found["results"]]) == (3, ["report=r0", "report=r1"])
    assert "--yes" in lake.error("metadata", "drop", "report=r0", code=2)
    assert lake.json("metadata", "drop", "report=r0", "--yes")["user"] == {"tags": [], "properties": {}}
    assert lake.json("search", "weekly")["total"] == 2
    assert "not an entity" in lake.error("metadata", "get", "orders", code=2)
