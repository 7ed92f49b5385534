"""Whatever goes wrong, there is one message, the old data stays, and no staging is left."""

import resource
import signal
import socket

import pytest
from harness import wait_until

# Gives some rows, and then waits for a lock that the test holds.
STALLING = (
    "SELECT n AS id, CASE WHEN n = 50000 THEN pg_advisory_xact_lock(1)::text END AS name FROM "
    "generate_series(1, 60000) n"
)


@pytest.fixture
def target(lake, db):
    """Flags that replace a dataset. Afterwards, it must be as it was."""
    before = lake.imported(*db.source, "--table", "t")
    metadata = lake.json("metadata", "get", "dataset=t")
    yield ["--dataset", "t", "--delete-target-dir"]
    assert lake.staging() == []
    assert lake.read("t") == before
    assert lake.json("metadata", "get", "dataset=t") == metadata


def start_stalled(lake, pg, target):
    pg.run("SELECT pg_advisory_lock(1)")
    process = lake.start("import", *pg.source, *target, "--query", STALLING, "-m", "1")
    backend = wait_until(
        lambda: pg.run(
            "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"
        )
    )
    assert lake.staging()
    return process, backend[0][0]


def last_run(lake):
    return lake.json("runs")["runs"][0]


def test_wrong_password(lake, pg, target):
    pg.password_file.write_text("not-this-one")
    message = lake.error("import", *pg.source, *target, "--table", "t")
    assert 'password authentication failed for user "test"' in message
    assert "not-this-one" not in message
    assert last_run(lake)["state"] == "failed"


def test_missing_table_column_or_bad_sql(lake, pg, target):
    pg.run("CREATE TABLE t (id int)")
    assert 'no table or view "nope"' in lake.error("import", *pg.source, *target, "--table", "nope")
    for flag in ("--columns", "--split-by", "--partition-by"):
        assert 'no column "nope". The columns are: id' in lake.error(
            "import", *pg.source, *target, "--table", "t", flag, "nope"
        )
    assert "syntax error" in lake.error("import", *pg.source, *target, "--table", "t", "--where", "id >")


def test_a_server_that_refuses_or_never_answers(lake, target):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        flags = [
            "--connect",
            f"postgresql://127.0.0.1:{server.getsockname()[1]}/d?connectTimeout=1",
            "--table",
            "t",
            "--as-parquetfile",
        ]
        assert "Connection refused" in lake.error("import", *flags, *target)
        server.listen()
        assert "did not answer in time" in lake.error("import", *flags, *target)


def test_an_error_in_one_reader_fails_them_all(lake, pg, target):
    pg.run("CREATE TABLE t AS SELECT n AS id FROM generate_series(1, 200000) n")
    assert "division by zero" in lake.error(
        "import", *pg.source, *target, "--table", "t", "--where", "1 / (id - 150000) < 2"
    )


def test_dropped_connection(lake, pg, target):
    process, backend = start_stalled(lake, pg, target)
    pg.run(f"SELECT pg_terminate_backend({backend})")
    _, err = process.communicate(timeout=30)
    assert process.returncode == 1
    assert err.count("\n") == 1
    assert "connection to PostgreSQL was lost" in err


@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_interrupt(lake, pg, target, interrupt):
    process, backend = start_stalled(lake, pg, target)
    process.send_signal(interrupt)
    _, err = process.communicate(timeout=30)
    assert (process.returncode, err) == (1, "lakehand: Cancelled.\n")
    assert lake.staging() == []
    assert last_run(lake)["state"] == "cancelled"
    wait_until(lambda: not pg.run(f"SELECT 1 FROM pg_stat_activity WHERE pid = {backend}"))


def test_a_write_that_the_disk_refuses(lake, pg, target):
    """A limit on file size fails a write just as a full disk does, and needs no root."""
    query = "SELECT md5(n::text) FROM generate_series(1, 200000) n"

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))

    message = lake.error("import", *pg.source, *target, "--query", query, "-m", "1", preexec_fn=limit)
    assert "Cannot write to" in message
    assert "File too large" in message


def test_a_second_writer_is_refused_until_the_first_dies(lake, pg, db, target):
    process, _ = start_stalled(lake, pg, target)
    assert f"being written by process {process.pid}" in lake.error("import", *db.source, *target, "--table", "t")
    assert "being written" in lake.error("dataset", "drop", "t", "--yes")
    process.kill()
    process.communicate()
    assert "Undid the interrupted write" in lake.run("runs").stderr
    assert [run["state"] for run in lake.json("runs")["runs"]] == ["failed", "failed", "succeeded"]


@pytest.mark.parametrize("word", ["--password hunter2", "-phunter2", "-Phunter2"])
def test_a_password_in_one_word_with_its_flag_is_not_echoed(lake, db, word):
    assert "hunter2" not in lake.run("list-tables", *db.sign_in, word, code=2).stderr
