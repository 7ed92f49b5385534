"""Who may take a write over, and what becomes of the writer that it was taken from."""

import os
import signal
import threading
import time

import duckdb
import pytest
import stores
from harness import wait_until
from spaces import S3, add
from stalling import clock_ahead, stalled
from tripwire import Tripwire

APPEND = ["--incremental", "append", "--check-column", "id"]
MODES = {"replace": ["--delete-target-dir"], "append": APPEND, "merge": ["--merge-key", "id"]}


def prepare(lake, db, flags):
    """A job that has run, and has a row to bring."""
    lake.run("job", "--create", "j", "--", "import", *db.sign_in, "--table", "t", "--as-parquetfile", *flags)
    lake.run("job", "--exec", "j")
    db.run("INSERT INTO t VALUES (3, 'c')")


def publishing(lake):
    return stalled(lake, "job", "--exec", "j", call="renameat2", target="/default/t")


def staging(lake):
    return stalled(lake, "job", "--exec", "j", call="fsync", target=".lakehand-")


def move_to_a_twin(lake):
    """Makes the writer one on another machine that has this one's name."""
    [(holder,)] = stores.sql(stores.url_of(lake), "SELECT holder FROM {leases}")
    host, _, *rest = holder.split("|")
    twin = "|".join([host, "another-boot", *rest])
    stores.sql(stores.url_of(lake), f"UPDATE {{leases}} SET holder = '{twin}'")
    stores.sql(stores.url_of(lake), f"UPDATE {{runs}} SET process = '{twin}' WHERE state = 'running'")


def ids(lake):
    return sorted(lake.read("t")["id"].to_pylist())


def last_run(lake, **options):
    return lake.json("runs", "j", **options)["runs"][0]["state"]


@pytest.mark.parametrize("is_over", [True, False], ids=["after", "during"])
@pytest.mark.parametrize("mode", MODES)
def test_a_writer_that_wakes_after_a_takeover_changes_nothing(lake, db, mode, is_over):
    prepare(lake, db, MODES[mode])
    with publishing(lake) as writer:
        move_to_a_twin(lake)
        stores.sql(stores.url_of(lake), "UPDATE {leases} SET expires_at = 1")
        if is_over:
            assert "Finished" in lake.run("recover").stderr
        else:
            lake.run("recover", env={"LAKEHAND_CRASH_AT": "recorded"}, code=-signal.SIGKILL)
        assert "written all the same" in writer.wake()
    assert ids(lake) == [1, 2, 3]
    assert last_run(lake) == "succeeded"
    assert lake.staging() == []


def test_a_writer_that_wakes_before_its_write_is_finished_says_so(lake, db):
    prepare(lake, db, MODES["replace"])
    with publishing(lake) as writer:
        lake.run("recover", "--abandon", "--yes", env={"LAKEHAND_CRASH_AT": "published"}, code=-signal.SIGKILL)
        assert "will finish it" in writer.wake(code=1)
    assert last_run(lake) == "succeeded"
    assert ids(lake) == [1, 2, 3]


def test_a_writer_on_s3_that_wakes_deletes_no_later_file(lake, db, tmp_path):
    direct, reached, released = S3(), threading.Event(), threading.Event()

    class Holding(Tripwire.Relay):
        """Holds back the answer to the last request before the old files are deleted."""

        def end_headers(self):
            if self.server.holds and "part-m" in self.headers.get("x-amz-copy-source", ""):
                self.server.holds = False
                reached.set()
                released.wait(60)
            super().end_headers()

    wire = Tripwire(int(direct.endpoint.rpartition(":")[2]))
    wire.RequestHandlerClass, wire.holds = Holding, False
    space = add(lake, "far", S3(wire.server_port))
    load = ["import", *db.sign_in, "--table", "t", "--tablespace", "far", "--as-textfile", "-m", 1]
    lake.run(*load)
    lake.run(*load, "--append")
    wire.holds = True
    with lake.start(*load, "--delete-target-dir") as writer:
        try:
            assert reached.wait(60)
            stores.sql(stores.url_of(lake), "UPDATE {leases} SET expires_at = 0")
            lake.run(*load, "--append")
        finally:
            released.set()
        writer.communicate(timeout=60)
    wire.shutdown()
    folder = direct.download(f"{space.uri}/default/t", tmp_path / "copy")
    assert [file.read_text() for file in folder.glob("part-*")] == ["1,a\n2,b\n"] * 2


def test_a_machine_of_the_same_name_leaves_a_live_write_alone(lake, db):
    prepare(lake, db, APPEND)
    with staging(lake) as writer:
        move_to_a_twin(lake)
        assert lake.run("runs").stderr == ""
        assert last_run(lake) == "running"
        assert "signs of life" in lake.run("recover", "--abandon", "--yes").stderr
        writer.wake()
    assert ids(lake) == [1, 2, 3]


@pytest.mark.parametrize("lake", ["shared"], indirect=True)
def test_a_clock_that_is_ahead_leaves_a_live_write_alone(lake, db):
    prepare(lake, db, APPEND)
    with staging(lake) as writer:
        move_to_a_twin(lake)
        [run, _] = lake.json("runs", "j", env=clock_ahead(300))["runs"]
        assert (run["state"], run["duration_ms"] >= 300_000) == ("running", True)
        writer.wake()
    assert ids(lake) == [1, 2, 3]


@pytest.mark.each_store
def test_a_stopped_writer_is_taken_over_on_request(lake, db):
    prepare(lake, db, APPEND)
    with staging(lake) as writer:
        assert "recover --abandon" in lake.error("job", "--exec", "j")
        assert "Undid" in lake.run("recover", "--abandon", "--yes").stderr
        lake.run("job", "--exec", "j")
        writer.wake(code=1)
    assert ids(lake) == [1, 2, 3]
    assert lake.staging() == []


def test_a_run_whose_write_is_decided_is_not_called_failed(lake, db, tmp_path):
    prepare(lake, db, [*APPEND, "--target-dir", tmp_path / "volume" / "t"])
    lake.run("job", "--exec", "j", env={"LAKEHAND_CRASH_AT": "intended"}, code=-signal.SIGKILL)
    away = (tmp_path / "volume").rename(tmp_path / "away")
    assert last_run(lake) == "running"
    assert "will finish its write" in lake.run("runs", "--follow", 2, code=1).stderr
    away.rename(tmp_path / "volume")
    assert last_run(lake) == "succeeded"


@pytest.mark.parametrize("is_published", [False, True])
def test_an_update_that_an_earlier_release_left_is_finished(lake, db, is_published):
    """It staged the whole folder, with links to the old files, and wrote no plan."""
    prepare(lake, db, APPEND)
    folder = lake.location("t")
    lake.run("job", "--exec", "j", env={"LAKEHAND_CRASH_AT": "intended"}, code=-signal.SIGKILL)
    [work] = folder.parent.glob(".lakehand-*")
    (work / "plan").unlink()
    for file in folder.iterdir():
        if not (work / "new" / file.name).exists():
            os.link(file, work / "new" / file.name)
    if is_published:
        folder.rename(work / "swap")
        (work / "new").rename(folder)
        (work / "swap").rename(work / "new")
    assert "Finished" in lake.run("runs").stderr
    assert ids(lake) == [1, 2, 3]
    assert lake.staging() == []


def test_the_source_of_an_unfinished_move_takes_no_rows(lake, db, tmp_path):
    prepare(lake, db, APPEND)
    (tmp_path / "volume").mkdir()
    move = ["dataset", "move", "t", "--location", tmp_path / "volume" / "t", "--yes"]
    lake.run(*move, env={"LAKEHAND_CRASH_AT": "intended"}, code=-signal.SIGKILL)
    away = (tmp_path / "volume").rename(tmp_path / "away")
    assert "was interrupted" in lake.run("job", "--exec", "j", code=1).stderr
    away.rename(tmp_path / "volume")
    lake.run("job", "--exec", "j")
    assert ids(lake) == [1, 2, 3]


class TestASilentServer:
    @pytest.fixture
    def speaks(self, lake, db):
        """After a write to S3 was killed, S3 says nothing until this is set."""
        speaks = threading.Event()
        wire = Tripwire(int(S3().endpoint.rpartition(":")[2]))
        self.space = add(lake, "far", S3(wire.server_port))
        prepare(lake, db, [*APPEND, "--tablespace", "far"])
        lake.run("job", "--exec", "j", env={"LAKEHAND_CRASH_AT": "intended"}, code=-signal.SIGKILL)
        wire.arm(1, lambda request: True, lambda: speaks.wait(40))
        self.wire = wire
        yield speaks
        speaks.set()
        wire.shutdown()

    def test_holds_up_no_other_work(self, lake, db, speaks, tmp_path):
        lake.run("job", "--list")
        db.run("CREATE TABLE other (id INTEGER PRIMARY KEY)")
        lake.run("import", *db.source, "--table", "other")
        assert self.wire.left == 1, "S3 was asked."
        started = time.monotonic()
        assert "does not answer" in lake.run("runs").stderr
        assert time.monotonic() - started < 20

        speaks.set()
        assert "Finished" in lake.run("dataset", "exists", "t").stderr
        folder = S3().download(self.space.uri, tmp_path / "copy")
        assert sorted(duckdb.sql(f"SELECT id FROM '{folder}/**/*.parquet'").fetchall()) == [(1,), (2,), (3,)]

    def test_is_named_and_can_be_left(self, lake, speaks):
        with lake.start("recover") as command:
            try:
                wait_until(lambda: self.wire.left == 0, seconds=20)
                assert "Waiting for s3://lake" in command.stderr.readline()
                command.terminate()
                assert command.wait(10) == 1
            finally:
                command.kill()
        speaks.set()
        assert last_run(lake) == "succeeded"
