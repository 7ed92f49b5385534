"""A reader finds all the files of an append, or none."""

import json
import signal
import threading

import pyarrow.dataset as ds
import pytest
from harness import server_port
from spaces import S3, Hdfs, add
from stalling import stalled
from tripwire import Tripwire


def ids(folder):
    return sorted(ds.dataset(folder, format="parquet").to_table()["id"].to_pylist())


@pytest.fixture
def load(db):
    return ["import", *db.source, "--table", "t", "--partition-by", "name"]


def test_a_killed_append_shows_no_row_before_it_shows_all(lake, load):
    lake.run(*load)
    folder = lake.location("t")
    with stalled(lake, *load, "--append", call="renameat2", target="/default/t") as writer:
        writer.kill()
    assert (ids(folder), (folder / "_SUCCESS").exists()) == ([1, 2], True)
    lake.run("recover")
    assert (ids(folder), (folder / "_SUCCESS").exists()) == ([1, 1, 2, 2], True)


@pytest.mark.parametrize("flags", [["--partition-by", "name"], ["-m", 2]], ids=["partitions", "readers"])
def test_several_files_arrive_by_one_swap_that_copies_no_old_file(lake, pg, flags):
    pg.run("CREATE TABLE t (id int PRIMARY KEY, name text); INSERT INTO t VALUES (1, 'a'), (90, 'b')")
    load = ["import", *pg.source, "--table", "t", "--split-by", "id", *flags]
    lake.run(*load)
    folder = lake.location("t")
    inode, old = folder.stat().st_ino, {file: file.stat().st_ino for file in folder.rglob("*.parquet")}
    lake.run(*load, "--append", env={"LAKEHAND_CRASH_AT": "published"}, code=-signal.SIGKILL)
    assert (len(old), ids(folder)) == (2, [1, 1, 90, 90])
    assert folder.stat().st_ino != inode
    assert {file: file.stat().st_ino for file in old} == old


@pytest.fixture
def new_partition(lake, pg):
    """An append of two files to a partition that is not there yet."""
    pg.run("CREATE TABLE t (id int PRIMARY KEY, name text); INSERT INTO t VALUES (1, 'a'), (2, 'b'), (90, 'b')")
    load = ["import", *pg.source, "--table", "t", "--partition-by", "name", "--split-by", "id", "-m", 2, "--append"]
    return [*load, "--where", "name = 'a'"], [*load, "--where", "name = 'b'"]


def test_a_new_partition_is_moved_in_whole(lake, new_partition):
    first, second = new_partition
    lake.run(*first)
    folder = lake.location("t")
    inode = folder.stat().st_ino
    with stalled(lake, *second, call="renameat2", target="/default/t/name=b") as writer:
        [staged] = folder.parent.glob(".lakehand-*/new/name=b")
        partition = staged.stat().st_ino
        writer.wake()
    assert (folder.stat().st_ino, (folder / "name=b").stat().st_ino) == (inode, partition)
    assert (len(list(folder.glob("name=b/*"))), ids(folder)) == (2, [1, 2, 90])


def test_hdfs_gets_a_new_table_or_partition_by_one_rename(lake, new_partition, tmp_path):
    wire, renames = Tripwire(server_port("hdfs")), []
    wire.arm(1, lambda request: "op=RENAME" in request.path and renames.append(request.path), None)
    space = add(lake, "far", Hdfs(wire.server_port))
    for load in new_partition:
        lake.run(*load, "--tablespace", "far")
    wire.shutdown()
    assert len(renames) == 2
    folder = Hdfs().download(f"{space.uri}/default/t", tmp_path / "copy")
    assert (len(list(folder.glob("name=b/*"))), ids(folder)) == (2, [1, 2, 90])


def test_recovery_brings_back_no_file_that_a_script_took_away(lake, load, tmp_path):
    load += ["--target-dir", tmp_path / "out", "--append"]
    lake.run(*load)
    lake.run(*load, env={"LAKEHAND_CRASH_AT": "intended"}, code=-signal.SIGKILL)
    (tmp_path / "out").rename(tmp_path / "taken")
    lake.run("recover")
    assert (ids(tmp_path / "taken"), ids(tmp_path / "out")) == ([1, 2], [1, 2])


def test_a_listing_of_a_folder_that_is_swapped_out_is_made_again(lake, load):
    lake.run(*load)
    with stalled(lake, "dataset", "head", "t", "--json", call="fdopendir", target="/t/name=") as reader:
        lake.run(*load, "--append")
        reader.process.send_signal(signal.SIGCONT)
        rows, messages = reader.process.communicate(timeout=60)
    assert messages == ""
    assert sorted(json.loads(rows)["rows"]) == [["1", "a"], ["1", "a"], ["2", "b"], ["2", "b"]]


def test_a_copy_from_s3_takes_no_half_of_an_append(lake, load):
    lists, half_in, listed = threading.Event(), threading.Event(), threading.Event()

    class Interleaving(Tripwire.Relay):
        """Has the reader list the table when only one of the append's two files is there."""

        def relay(self):
            is_listing = self.server.awaits_reader and "list-type" in self.path and "delimiter" not in self.path
            if is_listing:
                self.server.awaits_reader = False
                lists.set()
                half_in.wait(60)
            if lists.is_set() and self.headers["x-amz-copy-source"] and "/t/name%3Db/" in self.path:
                listed.wait(60)
            super().relay()
            if lists.is_set() and self.headers["x-amz-copy-source"] and "/t/name%3Da/" in self.path:
                half_in.set()
            if is_listing:
                listed.set()

        do_GET = do_PUT = relay

    wire = Tripwire(server_port("s3"))
    wire.RequestHandlerClass, wire.awaits_reader = Interleaving, False
    add(lake, "far", S3(wire.server_port))
    lake.run(*load, "--tablespace", "far")
    wire.awaits_reader = True
    with lake.start("dataset", "copy", "t", "u") as reader:
        assert lists.wait(60)
        lake.run(*load, "--append")
        _, messages = reader.communicate(timeout=60)
    wire.shutdown()
    assert (reader.returncode, half_in.is_set()) == (0, True), messages
    assert ids(lake.location("u")) == [1, 1, 2, 2]
