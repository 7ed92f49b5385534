"""Hive 4.0.1, whose metastore has no get_table, and its own HiveServer2."""

import os
import subprocess

from harness import program, server_port
from hudi_tables import Hudi
from syncing import actions, add_catalog


def test_conformance():
    env = {**os.environ, "LAKEHAND_CATALOGS": "hive4 hiveserver4"}
    subprocess.run([program("storage-tests"), "SyncClientTest"], env=env, check=True)


def test_ddl_and_thrift_make_the_same_entry(lake, space, tmp_path):
    url = f"jdbc:hive2://127.0.0.1:{server_port('hiveserver4')}"
    add_catalog(lake, "sql", "hive", jdbc_url=url, username="test", password_command="echo test")
    add_catalog(lake, "thrift", "hive", uri=f"thrift://127.0.0.1:{server_port('hive4')}")
    table = Hudi(tmp_path / "t", 8, "MERGE_ON_READ")
    table.fields["n"] = "int"
    table.write(100, "05%3A00", 2)
    flags = ["--base-path", table.folder, "--database", space, "--catalog"]
    actions(lake, *flags, "sql")
    assert actions(lake, *flags, "thrift") == []
    table.fields |= {"n": "long", "fare": {"type": "array", "items": "double"}}
    table.write(200, 3).delete(300, 2)
    assert actions(lake, *flags, "sql")[:4] == ["alter_table", "add_partitions", "drop_partitions", "set_markers"]
    assert actions(lake, *flags, "thrift") == actions(lake, *flags, "sql") == []
    assert list((table.folder / "p=2").glob("*.parquet"))
