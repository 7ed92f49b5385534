from concurrent.futures import ThreadPoolExecutor

import pytest
from stores import sql, url_of

pytestmark = pytest.mark.each_store


@pytest.fixture
def job(lake, db):
    lake.run("job", "--create", "j", "--", "import", *db.source, "--table", "t")


def test_eight_processes_editing_and_running_lose_nothing(lake, db):
    incremental = ["--incremental", "append", "--check-column", "id"]
    lake.run("job", "--create", "common", "--", "import", *db.source, "--table", "t")
    db.run("".join(f"CREATE TABLE t{n} (id INTEGER PRIMARY KEY);" for n in range(8)))
    rounds = 4

    def work(n):
        lake.run("job", "--create", f"j{n}", "--", "import", *db.source, "--table", f"t{n}", *incremental)
        for step in range(rounds):
            lake.run("eval", *db.sign_in, "--query", f"INSERT INTO t{n} VALUES ({step})")
            lake.run("job", "-D", f"edit.{n}.{step}=x", "--update", "common")
            lake.run("job", "--update", f"j{n}", "--", "-m", step + 5)
            lake.run("job", "--exec", f"j{n}")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(8)))

    common = lake.json("job", "--show", "common")
    assert {key for key in common["options"] if key.startswith("edit.")} == {
        f"edit.{n}.{step}" for n in range(8) for step in range(rounds)
    }
    revisions = lake.json("job", "--revisions", "common")["revisions"]
    assert [revision["revision"] for revision in revisions] == list(range(8 * rounds + 1, 0, -1))
    runs = lake.json("runs")["runs"]
    assert sorted((run["id"], run["state"]) for run in runs) == [(n + 1, "succeeded") for n in range(8 * rounds)]
    for n in range(8):
        assert sorted(lake.read(f"t{n}")["id"].to_pylist()) == list(range(rounds))
    assert lake.json("store", "check")["ok"]


def test_an_edit_of_an_old_revision_is_a_conflict_with_a_diff(lake, job):
    lake.run("job", "--update", "j", "--revision", 1, "--", "--where", "id > 1")
    lines = lake.run("job", "--update", "j", "--revision", 1, "--", "-m", 8, code=1).stderr.splitlines()
    assert lines[1:] == ["Their changes:", "  --where: (not set) → id > 1", "Yours:", "  -m: (not set) → 8"]
    assert lake.json("job", "--show", "j")["revision"] == 2


def test_a_revision_is_brought_back_even_after_a_delete(lake, job):
    first = lake.json("job", "--show", "j")["command"]
    lake.run("job", "--update", "j", "--", "--where", "id > 1")
    assert lake.json("job", "--revert", "j", "--revision", 1)["command"] == first
    lake.run("job", "--delete", "j")
    revived = lake.json("job", "--revert", "j", "--revision", 2)
    assert "id > 1" in revived["command"] and revived["revision"] == 4
    assert "no revision 9" in lake.error("job", "--revert", "j", "--revision", 9)


def test_revisions_hold_no_password(lake):
    record = "-Dsqoop.metastore.client.record.password=true"
    source = ["--connect", "postgresql://u:planted@127.0.0.1:1/d", "--table", "t"]
    lake.run("job", record, "--create", "j", "--", "import", *source)
    lake.run("job", "--update", "j", "--", "--password", "planted")
    assert "planted" in str(sql(url_of(lake), "SELECT * FROM {job_properties}"))
    for table in ("job_revisions", "audit_log"):
        assert "planted" not in str(sql(url_of(lake), f"SELECT * FROM {{{table}}}"))


def test_a_newer_job_is_listed_but_neither_run_nor_rewritten(lake, job, tmp_path):
    lake.run("job", "--export", tmp_path / "jobs.json")
    url = url_of(lake)
    sql(url, "INSERT INTO {job_properties} VALUES ('j', 'option', 'from.the.future', 'x')")
    assert "from.the.future" in lake.error("job", "--exec", "j", code=2)
    assert "from.the.future" in lake.error("job", "--update", "j", "--", "-m", 2, code=2)

    sql(url, "UPDATE {jobs} SET property_set = 99")
    before = sql(url, "SELECT * FROM {job_properties} ORDER BY 3")
    assert lake.json("job", "--list")["jobs"] == ["j"]
    assert "newer Lakehand" in lake.error("job", "--exec", "j", code=2)
    assert "newer Lakehand" in lake.error("job", "--update", "j", "--", "-m", 2, code=2)
    assert "newer Lakehand" in lake.run("job", "--import", tmp_path / "jobs.json", "--replace", code=1).stdout
    assert sql(url, "SELECT * FROM {job_properties} ORDER BY 3") == before
