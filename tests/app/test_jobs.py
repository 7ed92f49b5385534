import codecs
from pathlib import Path

import pytest
from harness import wait_until

pytestmark = pytest.mark.each_store


def test_create_show_exec_delete(lake, db):
    lake.run("job", "--create", "b", "--", "import", "-D", "x.y=1", *db.source, "--table=t", "--m", "4")
    lake.run("job", "--create", "a job", "--", "import", *db.source, "--table", "t")
    assert "already a job" in lake.error("job", "--create", "b", "--", "import", *db.source, "--table", "t")
    assert lake.json("dataset", "list")["datasets"] == []
    assert lake.run("job", "--list").stdout == "Available jobs:\n  a job\n  b\n"

    shown = lake.run("job", "--show", "b").stdout.splitlines()
    assert shown[:4] == ["Job: b", "Tool: import", "Options:", "-" * 28]
    assert {"db.table = t", "hdfs.file.format = ParquetFile", "mapreduce.num.mappers = 4", "x.y = 1"} <= set(shown)

    assert lake.json("job", "-exec", "b", "--", "--where", "id = 1")["rows"] == 1
    assert lake.run("job", "--show", "b").stdout.splitlines() == shown
    assert lake.json("job", "--exec", "b", "--", "--delete-target-dir")["rows"] == 2
    assert [run["rows"] for run in lake.json("runs", "b")["runs"]] == [2, 1]

    lake.run("job", "--delete", "b")
    assert 'no job "b"' in lake.run("job", "--delete", "b").stderr
    assert 'no job "b"' in lake.error("job", "--exec", "b")


def test_a_saved_job_does_the_same_from_any_folder(lake, db, tmp_path):
    flags = ["--connect", "sqlite:source.sqlite", "--table", "t", "--target-dir", "out", "--as-parquetfile"]
    lake.run("job", "--create", "j", "--", "import", *flags, cwd=tmp_path)
    lake.run("job", "--exec", "j", cwd="/")
    assert lake.location("t") == tmp_path / "out"


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["--table", "t", "--incremental", "append"], "needs a check column"),
        (["--as-parquetfile"], "Name a table"),
        (["--as-parquetfile", "--table"], "--table needs a value"),
        (["--table", "--as-parquetfile"], "--table needs a value"),
        (["--as-parquetfile", "--table", "t", "--query", "q"], "not both"),
        (["--as-parquetfile", "--query", "q"], "Name a dataset"),
        (["--as-parquetfile", "--table", "t", "-m", "0"], "-m: Use a whole number"),
        (["--as-parquetfile", "--table", "t", "--tabel", "t"], "no option --tabel"),
        (["--as-parquetfile", "--table", "t", "--dataset", "../t"], "not a valid name"),
        (["--as-parquetfile", "--table", "t", "stray"], "belongs to no option"),
    ],
)
def test_bad_usage_exits_with_2_and_changes_nothing(lake, flags, expected):
    for command in (["import"], ["job", "--create", "j", "--", "import"]):
        assert expected in lake.error(*command, "--connect", "sqlite:x", *flags, code=2)
    assert not lake.home.exists()


def test_json_and_help_go_anywhere(lake):
    assert lake.run("--json", "job", "--list").stdout == lake.run("job", "--list", "--json").stdout
    assert "--partition-by" in lake.run("import", "--help").stdout
    assert "dataset head" in lake.run("help", "dataset").stdout
    assert 'no command "frobnicate"' in lake.run("frobnicate", code=2).stderr
    assert "DATASET is missing" in lake.error("dataset", "show", code=2)


def test_sample(lake):
    for _ in range(2):
        assert [run["rows"] for run in lake.json("sample")["runs"]] == [2000, 60, 1760, 50000]
    assert lake.json("search", "tag:pii")["results"][0]["entity"] == "namespace=sample,dataset=customers"


@pytest.mark.parametrize(
    "content", [b"test", b"test\r\n", b"test\n\n", codecs.BOM_UTF8 + b"test\n", "test\r\n".encode("utf-16")]
)
def test_password_files_as_editors_save_them(lake, pg, content):
    pg.password_file.write_bytes(content)
    assert lake.json("list-tables", *pg.sign_in) == {"tables": []}


def test_a_password_is_never_stored_or_shown(lake, pg):
    secret = "pl@nted/s3cret"
    pg.run(
        f"CREATE TABLE t AS SELECT 1 AS id; CREATE ROLE {pg.name} LOGIN PASSWORD '{secret}'; GRANT "
        f"SELECT ON t TO {pg.name}"
    )
    ways = {
        "flag": ["--connect", pg.url, "--username", pg.name, "--password", secret],
        "parameter": ["--connect", f"{pg.url}?password={secret}&user={pg.name}"],
        "authority": ["--connect", f"postgresql://{pg.name}:{secret}@{pg.address}/{pg.name}"],
    }
    results = []
    for name, sign_in in ways.items():
        flags = ["import", *sign_in, "--table", "t", "--as-parquetfile", "--delete-target-dir"]
        results += [lake.run(*flags), lake.run("job", "--create", name, "--", *flags), lake.run("job", "--show", name)]
        assert "db.require.password = true" in results[-1].stdout
        assert "input ended" in lake.error("job", "--exec", name)
        results.append(lake.run("job", "--exec", name, stdin=secret + "\n"))
    results += [lake.run("runs", "--json"), lake.run("metadata", "get", "dataset=t")]
    assert not any("s3cret" in result.stdout + result.stderr for result in results)
    assert not any(b"s3cret" in file.read_bytes() for file in lake.home.rglob("*") if file.is_file())

    lake.run("job", "-D", "sqoop.metastore.client.record.password=true", "--create", "kept", "--", *flags)
    assert "s3cret" not in lake.run("job", "--show", "kept", "--json").stdout
    assert lake.json("job", "--exec", "kept")["rows"] == 1


def test_a_password_does_not_stay_in_the_process_list(lake, pg):
    pg.run("SELECT pg_advisory_lock(1)")
    flags = [
        "--connect",
        pg.native_url,
        "--query",
        "SELECT pg_advisory_xact_lock(1)::text",
        "--dataset",
        "x",
        "--as-parquetfile",
    ]
    process = lake.start("import", *flags)
    wait_until(
        lambda: pg.run("SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'")
    )
    listed = Path(f"/proc/{process.pid}/cmdline").read_text()
    process.terminate()
    process.communicate()
    assert "--connect" in listed
    assert "test:test" not in listed


def test_tls_is_verified_when_asked_for(lake, pg):
    assert "SSL" in lake.error("list-tables", *pg.sign_in, "--connect", pg.url + "?ssl=true")
