"""After SIGKILL at any step of a commit, the next command leaves all of the old state or all of the new."""

import signal

import pytest

STEPS = ["staged", "intended", "published", "recorded", "followed", "cleaned"]

pytestmark = pytest.mark.each_store


@pytest.mark.parametrize("replaces", [False, True])
@pytest.mark.parametrize("step", STEPS)
def test_import(lake, db, step, replaces):
    lake.run("job", "--create", "j", "--", "import", *db.source, "--table", "t", "--delete-target-dir")
    if replaces:
        lake.run("job", "--exec", "j")
    db.run("INSERT INTO t VALUES (3, 'c')")
    lake.run("job", "--exec", "j", env={"LAKEHAND_CRASH_AT": step}, code=-signal.SIGKILL)

    assert lake.json("runs", "j")["runs"][0]["state"] == ("failed" if step == "staged" else "succeeded")
    assert lake.staging() == []
    if step == "staged" and not replaces:
        assert lake.json("dataset", "list")["datasets"] == []
        assert not (lake.home / "warehouse" / "default" / "t").exists()
        return
    ids = [1, 2] if step == "staged" else [1, 2, 3]
    assert lake.read("t")["id"].to_pylist() == ids
    assert lake.json("metadata", "get", "dataset=t")["system"]["properties"]["row-count"] == str(len(ids))
    recorded = [file["path"] for file in lake.json("dataset", "show", "t")["files"]]
    assert recorded == [file.name for file in lake.location("t").glob("*.parquet")]


@pytest.mark.parametrize("step", STEPS)
def test_drop(lake, db, step):
    lake.run("import", *db.source, "--table", "t")
    folder = lake.location("t")
    lake.run("dataset", "drop", "t", "--yes", env={"LAKEHAND_CRASH_AT": step}, code=-signal.SIGKILL)
    survivors = 1 if step == "staged" else 0
    assert len(lake.json("dataset", "list")["datasets"]) == survivors
    assert lake.json("search", "t")["total"] == survivors
    assert len(list(folder.glob("*.parquet"))) == survivors
    assert lake.staging() == []


@pytest.mark.parametrize("step", STEPS[2:])
def test_a_kill_during_recovery(lake, db, step):
    lake.run("import", *db.source, "--table", "t")
    db.run("INSERT INTO t VALUES (3, 'c')")
    lake.run(
        "import",
        *db.source,
        "--table",
        "t",
        "--delete-target-dir",
        env={"LAKEHAND_CRASH_AT": "intended"},
        code=-signal.SIGKILL,
    )
    lake.run("runs", env={"LAKEHAND_CRASH_AT": step}, code=-signal.SIGKILL)
    assert lake.read("t")["id"].to_pylist() == [1, 2, 3]
    assert lake.staging() == []


def test_recovery_waits_for_storage_that_is_away(lake, db, tmp_path):
    volume = tmp_path / "volume"
    flags = ["import", *db.source, "--table", "t", "--target-dir", volume / "t"]
    lake.run(*flags, env={"LAKEHAND_CRASH_AT": "published"}, code=-signal.SIGKILL)
    away = volume.rename(tmp_path / "away")
    assert "recover --abandon" in lake.run("runs").stderr
    away.rename(volume)
    assert lake.read("t").num_rows == 2
    assert lake.json("runs")["runs"][0]["state"] == "succeeded"

    next((volume / "t").glob("*.parquet")).unlink()
    assert "is missing" in lake.error("dataset", "head", "t")
