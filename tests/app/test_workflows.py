import signal

import pytest
from harness import wait_until

pytestmark = pytest.mark.each_store


def create(lake, name, *steps, clean_up=(), verb="create", **options):
    flags = [word for step in steps for word in ("--step", step)]
    flags += [word for step in clean_up for word in ("--clean-up", step)]
    return lake.run("workflow", verb, name, *flags, **options)


def datasets(lake):
    return [dataset["name"] for dataset in lake.json("dataset", "list")["datasets"]]


@pytest.fixture
def jobs(lake, db):
    source = ["import", *db.source, "--append"]
    lake.run("job", "--create", "load", "--", *source, "--table", "t")
    lake.run("job", "--create", "broken", "--", *source, "--table", "missing")


@pytest.fixture
def slow(lake, pg):
    query = "SELECT 1 AS id FROM pg_sleep(120)"
    lake.run("job", "--create", "slow", "--", "import", *pg.source, "--query", query, "--dataset", "slow")


def running(lake, name):
    return wait_until(lambda: [run for run in lake.json("runs", name)["runs"] if run["state"] == "running"])[0]


def test_each_kind_of_step(lake, db, hive, space):
    name = f"{space}.t"
    source = [*db.source, "--table", "t", "--where", "id > ${after}", "--param", "after=0", "--append"]
    lake.run("job", "--create", "the load", "--", "import", *source, "--dataset", name)
    create(lake, "inner", "job 'the load' --param after=1", f"sync {name} --catalog hive")
    steps = [f"create {name} format=parquet", "job 'the load'", f"truncate {name}", "workflow inner"]
    steps += [f"update {name} 'description=Two words' --merge", "create scratch", "drop scratch"]
    create(lake, "outer", *steps)
    assert [line.split(". ", 1)[1] for line in lake.run("workflow", "show", "outer").stdout.splitlines()] == steps

    assert lake.json("workflow", "run", "outer")["message"] == "Ran 7 steps."
    assert lake.read(name).to_pylist() == [{"id": 2, "name": "b"}]
    assert lake.json("dataset", "properties", name)["properties"] == {"format": "parquet", "description": "Two words"}
    assert [(sync["table"], sync["succeeded"]) for sync in lake.json("sync-history")["syncs"]] == [(name, True)]
    assert datasets(lake) == [name]
    assert [(run["job"], run["kind"], run["parent"]) for run in reversed(lake.json("runs")["runs"])] == [
        ("outer", "workflow", None),
        ("the load", "job", 1),
        ("inner", "workflow", 1),
        ("the load", "job", 3),
    ]


def test_clean_up_runs_after_a_failure_and_nothing_is_rolled_back(lake, jobs):
    steps = ["create tmp", "create kept", "job broken", "create never"]
    create(lake, "w", *steps, clean_up=["update absent a=b", "drop never", "drop tmp"])
    failure = lake.run("workflow", "run", "w", code=1).stderr.splitlines()[-1]
    assert failure.startswith("lakehand: Step 3 (job broken): Cannot import missing")
    assert datasets(lake) == ["default.kept"]
    assert "Step 5 (update absent a=b): There is no dataset" in "\n".join(lake.json("runs", "w")["runs"][0]["log"])


def test_a_run_is_followed_and_stopped_from_another_client(lake, slow):
    create(lake, "w", "create tmp", "job slow", clean_up=["drop tmp"])
    process = lake.start("workflow", "run", "w")
    running(lake, "slow")
    run = wait_until(lambda: [run for run in lake.json("runs", "w")["runs"] if "job slow" in run["stage"]])[0]
    assert "running already" in lake.error("workflow", "run", "w")

    follower = lake.start("runs", "--follow", run["id"])
    assert "Created default.tmp" in follower.stderr.readline()
    lake.run("runs", "--stop", run["id"])
    assert "Stopped by" in process.communicate(timeout=60)[1]
    assert "Dropped default.tmp" in follower.communicate(timeout=60)[1]
    assert (process.returncode, follower.returncode) == (1, 1)
    assert [run["state"] for run in lake.json("runs")["runs"]] == ["cancelled", "cancelled"]
    assert datasets(lake) == [] and lake.staging() == []
    assert "has ended" in lake.error("runs", "--stop", run["id"])


def test_the_clean_up_of_a_killed_run_comes_before_the_next(lake, jobs):
    create(lake, "w", "create tmp", "job load", clean_up=["drop tmp"])
    lake.run("workflow", "run", "w", code=-signal.SIGKILL, env={"LAKEHAND_CRASH_AT": "cleaned"})
    assert datasets(lake) == ["default.tmp"]
    assert "ended before its clean-up" in lake.run("workflow", "run", "w").stderr
    assert datasets(lake) == ["default.t"]


def test_drop_then_import_is_refused_and_an_overwrite_keeps_the_rows(lake, jobs, db):
    lake.run("job", "--exec", "load")
    for steps in (["drop t"], ["truncate t", "update t a=b --merge"]):
        assert f'"{steps[0]}" would not be undone' in create(lake, "risky", *steps, "job load").stderr
        assert "--at-once" in lake.error("workflow", "run", "risky", "--yes")
        assert lake.read("t").num_rows == 2
        lake.run("workflow", "delete", "risky", "--yes")
    create(lake, "inner", "drop t")
    create(lake, "outer", "workflow inner", "job load")
    assert "--at-once" in lake.error("workflow", "run", "outer", "--yes")
    assert create(lake, "risky", "drop t --at-once", "job load").stderr == ""
    assert "truncates or drops default.t" in lake.error("workflow", "run", "risky", code=2)
    assert create(lake, "safe", "job load --overwrite").stderr == ""

    lake.run("workflow", "run", "safe")
    assert lake.read("t").num_rows == 2
    db.run("DROP TABLE t")
    lake.run("workflow", "run", "safe", code=1)
    assert lake.read("t").num_rows == 2
    lake.run("workflow", "run", "risky", "--yes", code=1)
    assert datasets(lake) == []


def test_what_is_known_to_fail_does_so_before_the_first_step(lake, jobs):
    create(lake, "w", "create tmp", "job load")
    lake.run("job", "--delete", "load")
    assert 'There is no job "load"' in lake.error("workflow", "run", "w")
    assert datasets(lake) == []


def test_refusals(lake, jobs):
    def refusal(name, *steps, code=2, **options):
        return create(lake, name, *steps, code=code, **options).stderr

    create(lake, "a", "job load")
    create(lake, "b", "workflow a")
    assert "cannot start itself: c → c" in refusal("c", "workflow c")
    assert "cannot start itself: a → b → a" in refusal("a", "job load", clean_up=["workflow b"], verb="update")
    assert "already a workflow" in refusal("a", "job load", code=1)
    assert "There is a job" in refusal("load", "job load", code=1)
    assert 'no job "laod"' in refusal("c", "job laod", code=1)
    assert "It can be: job, create" in refusal("c", "frobnicate x")
    assert "at least one step" in refusal("c")
    assert "full path" in refusal("c", "create x base.path=here")
    assert 'workflow "b" runs "a"' in lake.error("workflow", "delete", "a")

    create(lake, "a", "job broken", verb="update")
    stale = lake.run("workflow", "update", "a", "--revision", 1, "--step", "job load", code=1)
    assert "1. job broken" in stale.stderr


def test_a_clean_up_never_drops_a_dataset_that_was_there_before(lake, jobs):
    lake.run("job", "--exec", "load")
    create(lake, "w", "create t", "job load", clean_up=["drop t"])
    assert "no step was run" in lake.error("workflow", "run", "w")
    create(lake, "w", "create t --if-missing", clean_up=["drop t"], verb="update")
    assert "truncates or drops default.t" in lake.error("workflow", "run", "w", code=2)

    create(lake, "w", "job load", verb="update")
    lake.run("schedule", "set", "w", "--cron", "@daily")
    assert "--yes" in create(lake, "w", "drop t", verb="update", code=2).stderr
    assert lake.read("t").num_rows == 2
