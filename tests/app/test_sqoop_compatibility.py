import codecs
import json
import os
import shlex
import subprocess

import pytest
from harness import ROOT, SHARED_DATA, wait_until

COMMAND_LINES = SHARED_DATA.parent / "cases" / "sqoop-command-lines.txt"
METASTORES = ROOT / "tests" / "fixtures" / "sqoop"


@pytest.mark.skipif(not COMMAND_LINES.exists(), reason="../shared/cases is absent")
def test_each_collected_command_line_is_accepted_or_refused_by_name(lake, tmp_path):
    """Each is saved as a job, which checks it fully and connects to nothing."""
    for name in ("common.txt", "oracle.sqoop"):
        (tmp_path / name).write_text("import\n--connect\njdbc:mysql://db.example.com/shop\n")
    refused = []
    for number, line in enumerate(COMMAND_LINES.read_text().splitlines()):
        words = shlex.split(line.replace("\\$", "$"))[1:]
        if words[0] == "job" and words[1] in ("--exec", "-exec"):
            assert "There is no job" in lake.error(*words, env={"LAKEHAND_STORE": str(tmp_path / "empty")})
            continue
        if words[0] != "job":
            words = ["job", "--create", f"j{number}", "--", *words]
        process = lake.start(*words, cwd=tmp_path, env={"LAKEHAND_STORE": str(tmp_path / f"store{number}")})
        message = process.communicate()[1]
        assert process.returncode in (0, 2), message
        if process.returncode == 2:
            refused.append(message.split("lakehand: ")[1].split(":")[0])
    assert refused == ["--as-sequencefile", "--connect", "--meta-connect"]


def test_an_options_file_as_editors_save_it(lake, db, tmp_path):
    text = (
        f"# Comment\r\nimport\r\n\r\n  --connect\r\n'sqlite:{db.path}'\r\n--table\r\nt\r\n--where\r\nid "
        "> 0 AND \\\r\nname='b'\r\n"
    )
    (tmp_path / "options").write_bytes(codecs.BOM_UTF8 + text.encode())
    result = lake.run(
        "--options-file", tmp_path / "options", "--fields-terminated-by", "\\0x7c", "--outdir=/tmp/gen", "-Da.b=1"
    )
    assert "--outdir has no effect" in result.stderr
    assert (lake.location("t") / "part-m-00000").read_text() == "2|b\n"
    (tmp_path / "options").write_text("import\n--where\n'unclosed\n")
    assert "Line 3" in lake.error("--options-file", tmp_path / "options", code=2)


def test_eval_lists_and_all_tables(lake, my, tmp_path):
    my.run(
        "CREATE TABLE a (id int, s text); CREATE TABLE b (id int); CREATE TABLE c (id int); CREATE VIEW v AS SELECT 1"
    )
    assert lake.json("eval", *my.sign_in, "-e", "INSERT INTO a VALUES (1, NULL)") == {"changed_rows": 1}
    rule = "-" * 15
    assert lake.run("eval", *my.sign_in, "--query", "SELECT * FROM a").stdout.splitlines() == [
        rule,
        "| id | s      | ",
        rule,
        "| 1  | (null) | ",
        rule,
    ]
    assert my.name in lake.run("list-databases", *my.sign_in).stdout.splitlines()
    assert lake.run("list-tables", *my.sign_in).stdout == "a\nb\nc\n"
    lake.run(
        "import-all-tables",
        *my.sign_in,
        "--exclude-tables",
        "b",
        "--warehouse-dir",
        tmp_path / "w",
        "--null-string",
        "",
    )
    assert {folder.name: (folder / "part-m-00000").read_text() for folder in (tmp_path / "w").iterdir()} == {
        "a": "1,\n",
        "c": "",
    }


def test_hive_import_appends_and_overwrites_a_partition(lake, db, hive, spark, pg):
    flags = [
        "import",
        *db.sign_in,
        "--table",
        "t",
        "--hive-import",
        "--hive-table",
        f"{pg.name}.T",
        "--hive-partition-key",
        "pt",
        "--hive-partition-value",
    ]
    db.run("INSERT INTO t VALUES (3, NULL)")
    for more in (["x", "--create-hive-table"], ["x"], ["y"], ["y", "--hive-overwrite", "--where", "id > 1"]):
        lake.run(*flags, *more)
    assert "exists" in lake.error(*flags, "z", "--create-hive-table")
    found = [tuple(row) for row in spark.sql(f"SELECT * FROM {pg.name}.t ORDER BY pt, id").collect()]
    assert found == [(1, "a", "x")] * 2 + [(2, "b", "x")] * 2 + [(3, None, "x")] * 2 + [(2, "b", "y"), (3, None, "y")]


@pytest.mark.parametrize(("folder", "last_order"), [("clean", "6000000000000001"), ("crashed", "6000000000000500")])
def test_a_metastore_that_sqoop_wrote(lake, folder, last_order):
    report = lake.json("job", "--import-sqoop", METASTORES / folder / "metastore.db.script")["jobs"]
    assert [(job["name"], job["error"].split(":")[0]) for job in report if not job["imported"]] == [
        ("legacy_sequence", "--as-sequencefile")
    ]
    jobs = {job["name"]: lake.json("job", "--show", job["name"]) for job in report if job["imported"]}
    assert len(jobs) == 10
    assert [jobs[name]["last_value"] for name in ("orders_append", "events_append", "customers_merge")] == [
        last_order,
        "100",
        "2021-06-13 10:18:09.123456",
    ]
    assert (
        jobs["notes_where"]["options"]["db.where.clause"]
        == "author = 'O''Brien'\nAND path <> 'C:\\users\\new' AND mood = '😀'"
    )
    for name, flags in {
        "items_tabs": r"--fields-terminated-by '\t' --null-string '\\N'",
        "invoices_schema": "--schema sales --sqoop-types",
        "devices_mapped": "--map-column-java id=String,payload=String",
        "totals_export": "--update-key day,region --update-mode allowinsert",
    }.items():
        assert flags in jobs[name]["command"]


def test_jobs_travel_as_json_without_secrets(lake, tmp_path):
    flags = ["import", "--connect", "mysql://u:s3cret@db.example.com/d", "--table", "t", "-m", "2"]
    lake.run("job", "-Dsqoop.metastore.client.record.password=true", "--create", "j", "--", *flags)
    lake.run("job", "--export", tmp_path / "jobs.json")
    exported = json.loads((tmp_path / "jobs.json").read_text())
    assert "s3cret" not in str(exported)
    exported["jobs"][0]["options"]["mapreduce.num.mappers"] = 8
    (tmp_path / "jobs.json").write_text(json.dumps(exported), encoding="utf-8-sig")
    assert "already a job" in lake.run("job", "--import", tmp_path / "jobs.json", code=1).stdout
    lake.run("job", "--import", tmp_path / "jobs.json", "--replace")
    assert "-P --table t --as-textfile -m 8" in lake.json("job", "--show", "j")["command"]


def test_saved_connections_and_password_references(lake, my):
    my.run("CREATE TABLE t (id int)")
    lake.run("connection", "add", "shop", "--connect", my.url, "--username", "test", "--password-env", "SHOP")
    assert "SHOP" in lake.error("connection", "check", "shop")
    assert "MySQL" in lake.run("connection", "check", "shop", env={"SHOP": "test"}).stdout
    lake.run("job", "--create", "j", "--", "import", "--connect", "shop", "--table", "t")
    lake.run("job", "--exec", "j", "--", "--password-command", "echo test")
    assert "These jobs use" in lake.error("connection", "remove", "shop")


def test_tls_modes_against_a_self_signed_server(lake, my):
    query = ["eval", *my.sign_in, "-e", "SHOW SESSION STATUS LIKE 'Ssl_version'", "--tls"]
    assert lake.json(*query, "require")["rows"][0][1].startswith("TLS")
    assert lake.json(*query, "off")["rows"][0][1] == ""
    assert "--tls-ca" in lake.error(*query, "verify")


def test_the_keyring(lake, my, tmp_path):
    """Against GNOME Keyring on a private bus."""
    lake.env |= {
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path}/bus",
        "HOME": str(tmp_path),
        "XDG_RUNTIME_DIR": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path),
    }
    flags = ["list-tables", "--connect", my.url, "--username", "test", "--password-alias", "shop"]
    assert "Cannot use the keyring" in lake.error(*flags)
    (
        tmp_path / "bus.conf"
    ).write_text(f"""<busconfig><listen>unix:path={tmp_path}/bus</listen><policy context="default">
        <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>""")
    with subprocess.Popen(
        [f"{os.environ['LAKEHAND_SOURCES']}/bin/dbus-daemon", f"--config-file={tmp_path}/bus.conf"]
    ) as bus:
        wait_until((tmp_path / "bus").exists)
        command = [*shlex.split(os.environ["LAKEHAND_KEYRING"]), "--foreground", "--unlock", "--components=secrets"]
        with subprocess.Popen(command, env=lake.env, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as keyring:
            try:
                keyring.stdin.write(b"login")
                keyring.stdin.close()
                wait_until(lambda: "has no password" in lake.error(*flags), seconds=20)
                lake.run("password", "set", "shop", stdin="test\n")
                lake.run(*flags)
                lake.run("password", "remove", "shop")
                assert "has no password" in lake.error(*flags)
            finally:
                keyring.terminate()
                bus.terminate()
