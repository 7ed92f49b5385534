"""A command does not succeed and leave something else wrong: an old store, a job, a sequence or a secret."""

import socket
import uuid

import pytest
from stores import url_of


@pytest.mark.each_store
def test_a_store_that_was_copied_refuses_until_it_is_restored(lake, db, tmp_path):
    lake.run("job", "--create", "j", "--", "import", *db.source, "--table", "t", "--append")
    lake.run("schedule", "set", "j", "--cron", "0 0 1 1 *")
    new = tmp_path / "new.sqlite"
    scheduler = lake.start("scheduler")
    try:
        assert "Running the schedules" in scheduler.stderr.readline()
        lake.run("store", "copy-to", new)
        assert f"has moved to {new}" in scheduler.communicate(timeout=60)[1] and scheduler.returncode == 1
    finally:
        scheduler.kill()
    for command in (["job", "--exec", "j"], ["job", "--delete", "j"], ["store", "copy-to", tmp_path / "third"]):
        assert f"has moved to {new}" in lake.error(*command)
    assert lake.json("job", "--exec", "j", "--store", new)["rows"] == 2

    lake.run("store", "copy-to", url_of(lake), "--replace", "--yes", "--store", new)
    assert len(lake.json("runs")["runs"]) == 1
    for command in (["check"], ["backup", tmp_path / "backup"], ["restore", tmp_path / "backup", "--yes"]):
        lake.run("store", *command, "--store", new)
    assert lake.json("job", "--list", "--store", new)["jobs"] == ["j"]


@pytest.mark.parametrize("place", ["--tablespace", "--warehouse-dir"])
def test_a_dataset_is_not_moved_away_from_the_job_that_feeds_it(lake, db, tmp_path, place):
    for name in ("one", "two"):
        lake.run("tablespace", "add", name, tmp_path / name)
    where = [place, "one" if place == "--tablespace" else tmp_path / "folder"]
    lake.run("job", "--create", "all", "--", "import-all-tables", *db.source, *where, "--delete-target-dir")
    lake.run("job", "--exec", "all")
    assert "no longer feed" in lake.error("dataset", "move", "t", "--tablespace", "two", "--yes")
    lake.run("job", "--update", "all", "--", "--exclude-tables", "t")
    lake.run("dataset", "move", "t", "--tablespace", "two", "--yes")


@pytest.mark.parametrize("given", ["salary", "SALARYS", "main.salarys", "slaarys"])
def test_a_mistyped_exclusion_does_not_let_its_table_in(lake, db, given):
    db.run("CREATE TABLE salarys (amount INT)")
    assert '"salarys" would be imported' in lake.error("import-all-tables", *db.source, "--exclude-tables", given)
    assert lake.json("dataset", "list")["datasets"] == []
    lake.run("import-all-tables", *db.source, "--exclude-tables", "salarys,gone")


@pytest.fixture
def loader(pg):
    """A role that may write the table k but not see its sequence, and that Lakehand's sessions take on."""
    role = f"role_{uuid.uuid4().hex[:8]}"
    pg.run(f"""CREATE ROLE {role}; CREATE TABLE k (id serial PRIMARY KEY, name text);
        GRANT ALL ON k TO {role}; GRANT CREATE ON SCHEMA public TO {role};
        ALTER DATABASE {pg.name} SET role = {role}""")
    yield role
    pg.run(f"ALTER DATABASE {pg.name} RESET role; DROP OWNED BY {role}; DROP ROLE {role}")


@pytest.mark.parametrize("way", ["export", "tablespace"])
def test_ids_are_not_written_past_a_sequence_that_the_role_cannot_see(lake, db, pg, loader, way):
    db.run("CREATE TABLE s (id INT, name TEXT); INSERT INTO s VALUES (1, 'a'), (2, 'b')")
    if way == "export":
        lake.run("import", *db.source, "--table", "s")
        command = ["export", *pg.sign_in, "--table", "k", "--dataset", "s"]
    else:
        sign_in = ["--option=username=test", f"--option=password-file={pg.password_file}"]
        lake.run("tablespace", "add", "sql", pg.url, *sign_in)
        lake.run("dataset", "register", "k", f"postgresql://{pg.address}/{pg.name}/public/k")
        command = ["import", *db.sign_in, "--table", "s", "--dataset", "k", "--append"]
    assert "GRANT SELECT, UPDATE ON SEQUENCE k_id_seq" in lake.error(*command)
    assert pg.run("SELECT count(*) FROM k") == [(0,)]
    pg.run(f"GRANT SELECT, UPDATE ON SEQUENCE k_id_seq TO {loader}")
    lake.run(*command)
    assert pg.run("INSERT INTO k (name) VALUES ('c') RETURNING id") == [(3,)]


def test_spark_is_not_sent_a_password_in_clear(lake, pg):
    pg.run("CREATE TABLE t AS SELECT 1 AS id")
    with socket.create_server(("127.0.0.1", 0)) as master:
        engine = ["--engine", "spark", "--master", f"spark://127.0.0.1:{master.getsockname()[1]}"]
        engine += ["--spark-conf", "spark.driver.host=127.0.0.1", "--spark-conf", "spark.ui.enabled=false"]
        assert "unencrypted" in lake.run("import", *pg.source, "--table", "t", *engine, code=1).stderr
        master.setblocking(False)
        with pytest.raises(BlockingIOError):
            master.accept()
