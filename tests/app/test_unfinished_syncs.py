"""A run is no success until its sync is done."""

import signal

import pytest
from faults import metastore
from stalling import stalled
from stores import sql, url_of


@pytest.fixture
def partitions(lake, db, hive, space):
    """Saves a job that has run and has a new partition to bring. Gives a way to list those that Hive knows."""
    flags = ["--table", "t", "--dataset", f"{space}.t", "--partition-by", "name", "--sync-to", "hive"]
    lake.run(
        "job", "--create", "j", "--", "import", *db.source, *flags, "--incremental", "append", "--check-column", "id"
    )
    lake.run("job", "--exec", "j")
    db.run("INSERT INTO t VALUES (3, 'c')")
    return lambda: sorted(value for value, _ in metastore.partitions(space, "t"))


def last_run(lake):
    return lake.json("runs", "j")["runs"][0]


@pytest.mark.parametrize("step", ["intended", "cleaned"])
def test_a_run_that_dies_before_its_sync_has_failed_and_the_next_syncs(lake, partitions, step):
    lake.run("job", "--exec", "j", env={"LAKEHAND_CRASH_AT": step}, code=-signal.SIGKILL)
    run = last_run(lake)
    assert (run["state"], run["rows"], partitions()) == ("failed", 1, ["a", "b"])
    assert "were imported, but may not have been synced" in run["message"]
    assert lake.json("job", "--exec", "j")["rows"] == 0
    assert (last_run(lake)["state"], partitions()) == ("succeeded", ["a", "b", "c"])


def test_a_writer_that_was_taken_over_says_that_it_did_not_sync(lake, partitions, space):
    with stalled(lake, "job", "--exec", "j", call="renameat2", target=f"/{space}/t") as writer:
        lake.run("recover", "--abandon", "--yes")
        assert "were imported, but may not have been synced" in writer.wake(code=1)
    assert last_run(lake)["state"] == "failed"


def test_a_schedules_retry_does_the_sync_that_a_dead_scheduler_left(lake, partitions, space):
    lake.run("schedule", "set", "j", "--cron", "@yearly", "--retries", 1, "--retry-delay", 0, "--overdue-after", 0)
    sql(url_of(lake), "UPDATE {schedules} SET next_at = 1")
    lake.run("scheduler", "--once", env={"LAKEHAND_CRASH_AT": "published"}, code=-signal.SIGKILL)
    lake.run("scheduler", "--once")
    assert (partitions(), lake.read(f"{space}.t").num_rows) == (["a", "b", "c"], 3)
