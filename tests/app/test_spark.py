"""The Spark engine, on a real standalone cluster with two workers. A run is slow, so each proves several things."""

import json
import os
import signal
import subprocess
import sys
import urllib.request
import uuid
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import spaces
from harness import ROOT, comparable, server_port, wait_until
from test_postgres_types import TYPES, create_every_type

QUICK_JVM = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData"
# Among the arguments of our spark-submit, and not of the Spark with which other tests read.
SCRIPT = "lakehand-import-"


def on_spark(master=None, jars=True):
    drivers = ",".join(map(str, Path(os.environ["LAKEHAND_STORAGE"], "spark", "jars").glob("*.jar")))
    settings = [
        "spark.ui.enabled=false",
        "spark.driver.host=127.0.0.1",
        "spark.network.crypto.enabled=false",
        "spark.driver.memory=512m",
        "spark.executor.memory=512m",
        "spark.scheduler.minRegisteredResourcesRatio=1",
        "spark.cores.max=2",
        f"spark.driver.extraJavaOptions={QUICK_JVM} -Duser.timezone=Asia/Kathmandu",
        f"spark.executor.extraJavaOptions={QUICK_JVM}",
    ]
    return [
        *("--engine", "spark", "--master", master or f"spark://127.0.0.1:{server_port('spark')}"),
        *(("--spark-jars", drivers) if jars else ()),
        *(word for setting in settings for word in ("--spark-conf", setting)),
    ]


def as_numbers(kind):
    """Python's dates cannot hold every year."""
    if pa.types.is_list(kind):
        return pa.list_(as_numbers(kind.value_type))
    return pa.int32() if pa.types.is_date(kind) else pa.int64() if pa.types.is_timestamp(kind) else kind


def contents(folder):
    """The columns of its files, and each row with the partition folder that it lies in."""
    schemas, rows = set(), Counter()
    for file in folder.rglob("*.parquet"):
        table = pq.ParquetFile(file).read()
        schemas.add(tuple((field.name, field.type) for field in table.schema))
        columns = (column.cast(as_numbers(column.type)).to_pylist() for column in table.columns)
        rows.update((str(file.parent.relative_to(folder)), comparable(row)) for row in zip(*columns, strict=True))
    return schemas, rows


def assert_same_dataset(lake, rows):
    found = contents(lake.location("spark"))
    native = contents(lake.location("native"))
    assert found[0] == native[0]
    # Only a few rows of each side, since pytest takes many minutes over a diff of thousands.
    assert (list(found[1] - native[1])[:5], list(native[1] - found[1])[:5]) == ([], [])
    assert found[1].total() == rows
    shown = [lake.json("dataset", "show", name) for name in ("spark", "native")]
    for key in ("columns", "row_count", "format"):
        assert shown[0][key] == shown[1][key]
    names = [file.name for file in lake.location("spark").rglob("*") if file.is_file()]
    assert [name for name in names if not (name.startswith("part-") and name.endswith(".parquet"))] == ["_SUCCESS"]
    assert lake.staging() == []


def on_both_engines(lake, *flags):
    lake.run("job", "--create", "j", "--", "import", *flags, "--dataset", "native")
    lake.run("job", "--exec", "j")
    return lake.run("job", "--exec", "j", "--", "--dataset", "spark", *on_spark())


def failure(lake, *args, **options):
    lines = lake.run(*args, code=1, **options).stderr.splitlines()
    messages = [line for line in lines if not line.startswith(("Starting Spark", "Reading on Spark", "Checking"))]
    assert len(messages) == 1, lines
    return messages[0]


def process_files(name):
    """/proc/PID/NAME of Lakehand, Spark and whatever else the test servers' run has started."""
    mark = f"LAKEHAND_TEST_SERVERS={os.environ['LAKEHAND_TEST_SERVERS']}".encode()
    found = {}
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if mark in (process / "environ").read_bytes():
                found[int(process.name)] = (process / name).read_bytes()
    return found


def running(text):
    return [pid for pid, line in process_files("cmdline").items() if text.encode() in line]


def test_every_type_and_partition_is_as_on_the_native_engine(lake, pg):
    create_every_type(pg)
    odd = 'a.b `c` "d" ${e} %1 ? 表'
    pg.run(f"""
        ALTER DATABASE {pg.name} SET timezone = 'Europe/Amsterdam';
        ALTER DATABASE {pg.name} SET IntervalStyle = 'iso_8601';
        ALTER TABLE t ADD k int, ADD "K" text, ADD p0 timestamp, ADD z timestamptz, ADD d date, ADD n numeric,
            ADD padded char(3)[], ADD docs json[], ADD days date[], ADD zero float8, ADD "{odd.replace('"', '""')}" int;
        INSERT INTO t (k, "K", p0, z, d, n, padded, docs, days, zero) VALUES
            (1, 'a/b=%41 é😀', '2024-03-10 02:30', '2024-11-03 05:30+00', '0044-03-15 BC', 1.5, '{{a}}',
                ARRAY['{{"a":  1.0}}'::json, NULL], '{{1582-10-10,NULL}}', '-0'),
            (1, 'a/b=%41 é😀', '2024-03-10 02:30', '2024-11-03 06:30+00', '0044-03-15 BC', 2, NULL, NULL, NULL, 0),
            (50, repeat('x', 250), '1500-02-28 23:59:59.5', '0001-12-31 23:00+00 BC', '20000-01-01', 1e3, NULL, NULL,
                '{{"0001-02-29 BC"}}', 'NaN'),
            (99, 'NULL', '20000-01-01', '1800-12-31 23:59:59', '1582-10-05', -0.001, NULL, NULL, NULL, '-Infinity'),
            (7, 'left out', NULL, '2030-01-01 00:00+01', NULL, NULL, NULL, NULL, NULL, NULL)""")
    on_both_engines(
        lake,
        *pg.source,
        *("--table", "t", "--split-by", "k", "-m", "2", "--validate", "--compression-codec", "zstd"),
        *("--where", """z IS DISTINCT FROM '2030-01-01 00:00' AND '{"?": 1}'::jsonb ? $$?$$ -- isn't it?"""),
        *("--partition-by", "K,year(z),month(p0),day(d),boolean"),
        *("--map-column-java", "n=decimal(9,3),oid=String,macaddr=binary,smallint=double"),
    )
    assert_same_dataset(lake, 10)
    file = pq.ParquetFile(next(lake.location("spark").rglob("*.parquet")))
    assert {odd, *TYPES} - set(file.schema_arrow.names) == {"boolean"}
    assert file.metadata.row_group(0).column(0).compression == "ZSTD"


def test_both_workers_read_one_snapshot_and_the_password_shows_nowhere(lake, pg, tmp_path):
    password, events, scratch = f"pw{uuid.uuid4().hex}", tmp_path / "events", tmp_path / "tmp"
    events.mkdir()
    scratch.mkdir()
    pg.run(f"""
        CREATE TABLE t AS SELECT g id, md5(g::text) name FROM generate_series(1, 60000) g;
        CREATE ROLE {pg.name} LOGIN PASSWORD '{password}'; GRANT SELECT ON t TO {pg.name};
        ALTER ROLE {pg.name} SET idle_in_transaction_session_timeout = '3s'""")
    pg.password_file.write_text(password)
    flags = [*pg.source, "--username", pg.name, "--table", "t"]
    lake.run("import", *flags, "--dataset", "native")
    logging = ("spark.eventLog.enabled=true", "spark.eventLog.compress=false", f"spark.eventLog.dir={events}")
    logging = (word for setting in logging for word in ("--spark-conf", setting))
    process = lake.start("import", *flags, "--dataset", "spark", *on_spark(), *logging, env={"TMPDIR": str(scratch)})

    wait_until(lambda: running(SCRIPT))
    pg.run("DELETE FROM t WHERE id % 2 = 0; UPDATE t SET name = 'later'")
    seen = set()

    def has_ended():
        seen.update(process_files("cmdline").values(), process_files("environ").values())
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.3)
        return process.returncode is not None

    wait_until(has_ended, 240)
    out, err = process.communicate()
    assert process.returncode == 0, err
    assert_same_dataset(lake, 60000)

    log = [json.loads(line) for file in events.rglob("events_*") for line in file.read_text().splitlines()]
    tasks = [event["Task Info"]["Executor ID"] for event in log if event["Event"] == "SparkListenerTaskEnd"]
    application = next(event["App ID"] for event in log if event["Event"] == "SparkListenerApplicationStart")
    cluster = Path(os.environ["LAKEHAND_TEST_SERVERS"], "spark")
    assert len(tasks) == 4
    assert {next(cluster.glob(f"*/{application}/{executor}")).parts[-3] for executor in tasks} == {"first", "second"}
    assert application in err

    assert any(b"CoarseGrainedExecutorBackend" in line for line in seen)
    files = [file for top in (cluster, events, lake.home) for file in top.rglob("*") if file.is_file()]
    assert not any(password.encode() in text for text in (*seen, (out + err).encode(), *map(Path.read_bytes, files)))
    assert list(scratch.iterdir()) == []


def test_engines_can_take_turns_at_an_incremental_job(lake, pg, glue):
    def add(first, last, day):
        pg.run(f"INSERT INTO t SELECT g, {day} FROM generate_series({first}, {last}) g")

    def run_and_check(last_value, *engine):
        lake.run("job", "--exec", "j", "--", *engine)
        assert sorted(lake.read("t")["id"].to_pylist()) == [id for (id,) in pg.run("SELECT id FROM t ORDER BY 1")]
        assert f"2024-01-{last_value}" in lake.run("job", "--show", "j").stdout

    pg.run("CREATE TABLE t (id int PRIMARY KEY, at date)")
    flags = ("--incremental", "append", "--check-column", "at", "--look-back", "1d", "--validate")
    lake.run("job", "--create", "j", "--", "import", *pg.source, "--table", "t", *flags, "--sync-to", "glue")
    add(1, 3, "NULL")
    add(11, 20, "date '2024-01-01' + g - 11")
    run_and_check(10, *on_spark())
    assert pg.name in str(lake.json("metadata", "get", "namespace=default,dataset=t")["system"])
    assert lake.json("sync", "--dataset", "t", "--catalog", "glue", "--dry-run")["changes"] == []

    add(21, 22, "date '2024-01-09' + g - 21")  # One is late, and one ties with the last value.
    add(31, 35, "date '2024-01-11' + g - 31")
    run_and_check(15)

    add(41, 50, "date '2024-01-14' + g - 41")
    pg.run("UPDATE t SET at = '2024-01-18' WHERE id = 35")  # It leaves the window, but is not a new row.
    run_and_check(23, *on_spark())

    add(51, 51, "'2024-01-23'")
    run_and_check(23)


def test_mysql_is_as_on_the_native_engine(lake, my):
    my.run(r"""
        SET sql_mode = '';
        CREATE TABLE t (id int, `a ``b` tinyint, u bigint unsigned, f float, d double, n decimal(30,10),
            wide decimal(65,0), b1 bit(1), b64 bit(64), y year, day date, at datetime(6), ts timestamp(6) NULL,
            span time(3), latin varchar(9) CHARSET latin1, word text, raw blob, bin varbinary(9), e enum('x', 'y'),
            j json, g point);
        INSERT INTO t VALUES
            (1, -128, 18446744073709551615, 1.2345678, 5e-324, -0.0000000001, 1e60, 1, 18446744073709551615, 2155,
                '1582-10-10', '2024-03-10 02:30:00.000001', '2024-11-03 07:30', '-838:59:59', 'é', '😀\0', x'00ff',
                'ok', 'y', '{"a": "é"}', POINT(1, 2)),
            (9, 0, 0, -3e38, 0.1, 0, 0, 0, 0, 0, '0000-00-00', '0000-00-00', NULL, 0, '', '', '', '', 'x',
                'null', NULL);
        INSERT INTO t (id) VALUES (NULL)""")
    flags = ("--table", "t", "--split-by", "id", "-m", "2", "--map-column-java", "bin=String")
    result = on_both_engines(lake, *my.source, *flags, "--connection-param", "zeroDateTimeBehavior=convertToNull")
    assert_same_dataset(lake, 3)
    assert 'Column "day" holds the zero date, which became NULL, in 1 row' in result.stderr
    assert len(list(lake.location("spark").glob("*.parquet"))) == 1


def test_a_query_goes_to_a_declared_dataset_on_hdfs(lake, pg, tmp_path):
    hdfs = spaces.Hdfs()
    with urllib.request.urlopen(f"{hdfs.endpoint}/jmx?qry=Hadoop:service=NameNode,name=NameNodeStatus") as reply:
        root = f"hdfs://{json.load(reply)['beans'][0]['HostAndPort']}"
    folder = f"/{uuid.uuid4().hex}"
    lake.run("tablespace", "add", "far", root + folder, *hdfs.options)
    declared = ("--schema", "g decimal(12,2), wide double, word string, odd int", "--partition-by", "odd")
    lake.run("dataset", "create", "native", *declared)
    lake.run("dataset", "create", "spark", *declared, "--tablespace", "far")
    query = "SELECT g, g wide, g word, g % 2 odd, 'x' other FROM generate_series(1, 100) g WHERE $CONDITIONS"
    flags = [*pg.source, "--query", query, "--columns", "odd,word,wide,g", "--split-by", "g", "-m", "2"]
    lake.run("import", *flags, "--dataset", "native")
    lake.run("import", *flags, "--dataset", "spark", *on_spark())
    copy = hdfs.download(f"hdfs://cluster{folder}/default", tmp_path / "copy")
    assert [entry.name for entry in copy.iterdir()] == ["spark"]
    assert contents(copy / "spark") == contents(lake.location("native"))
    assert lake.json("dataset", "show", "spark")["row_count"] == 100


@pytest.fixture
def replacing(lake, pg):
    """The flags that would replace a dataset, which must be as it was afterwards."""
    pg.run("CREATE TABLE t (v numeric(5,2), id int PRIMARY KEY); INSERT INTO t VALUES (1, 6)")
    flags = ["import", *pg.source, "--table", "t", "--delete-target-dir"]
    lake.run(*flags)
    before = sorted(lake.location("t").iterdir())
    yield flags
    assert sorted(lake.location("t").iterdir()) == before
    assert lake.staging() == []


def test_a_value_that_does_not_fit_is_named(lake, pg, replacing):
    pg.run("INSERT INTO t VALUES ('NaN', 7)")
    message = failure(lake, *replacing, *on_spark("local[1]"))
    assert """Column "v" of the row where id = 7 holds 'NaN'""" in message
    assert "--map-column-java v=String" in message


def test_a_missing_driver_is_named(lake, replacing):
    assert "--spark-packages org.postgresql:postgresql:" in failure(lake, *replacing, *on_spark("local[1]", jars=False))


def test_files_that_land_on_other_storage_are_missed(lake, replacing, tmp_path):
    wrapper = tmp_path / "bin" / "spark-submit"
    wrapper.parent.mkdir()
    wrapper.write_text('#!/bin/bash\nunset SPARK_HOME\nexec spark-submit "$@" < <(sed -u s,/home/warehouse/,/away/,)\n')
    wrapper.chmod(0o755)
    message = failure(lake, *replacing, *on_spark("local[1]"), env={"SPARK_HOME": str(tmp_path)})
    assert "Spark wrote 1 row, but 0 arrived" in message


def test_spark_submits_own_failure_is_one_line(lake, replacing):
    message = failure(lake, *replacing, *on_spark(), "--spark-conf", "spark.executor.memory=-1g")
    assert "memory must be a positive number" in message.lower()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_spark_ends_with_lakehand(lake, pg, replacing, how):
    process = lake.start(*replacing, "--where", "pg_sleep(200) IS NOT NULL", *on_spark())
    sleeping = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()"
    wait_until(lambda: process.poll() is not None or pg.run(sleeping), 180)
    assert process.returncode is None, process.communicate()
    assert len(running(SCRIPT)) == 2  # The JVM and Python.
    process.send_signal(how)
    process.communicate(timeout=60)
    if how == signal.SIGINT:
        assert running(SCRIPT) == [] and lake.staging() == []
        assert "cancelled" in lake.run("runs").stdout.lower()
    wait_until(lambda: not running(SCRIPT) and not running("CoarseGrainedExecutorBackend"), 30)


TEXTS = {
    "boolean": ["T", "off", "y", " true", "2"],
    "tinyint": ["+127", "128", "-128", "12.00", "1.2e1", "12.5", " 1", "", "1e-1", "0e-9", "."],
    "bigint": ["9223372036854775807", "9223372036854775808", "100e-2", "1L"],
    "decimal(5,2)": ["999.99", "1000", "999.995", "0.001", "1.500", ".5", "5.", "1e-2", "1e-3", "NaN", "1\n"],
    "float": ["0.1", "-0", "1e39", "1e-50", "-inf", "Infinity", "nan", "1f", "0x1p3", "16777217"],
    "double": ["1e308", "1e309", "5e-324", "1e-400", "1d", " 1"],
    "date": ["1582-10-10", "2023-02-29", "2024-01-01 00:00:00", "2024-01-01 00:00:01", "2024-1-1", "2024", "epoch"],
    "timestamp": [
        *("2024-03-10 02:30", "2024-01-01", "2024-01-01T01:02:03.1234560", "2024-01-01 01:02:03.1234567"),
        *("2024-01-01 24:00", "2024-01-01 01:02:60", "2024-01-01 01:02:03+02"),
    ],
    "timestamptz": ["2024-01-01 01:02+02", "2024-01-01 01:02:03 -0530", "2024-01-01T01:02:03Z", "2024-01-01 01:02:03"],
}

PARSE_IN_SPARK = """
import json, sys
import spark_import
from pyspark.sql import SparkSession

settings = {"spark.ui.enabled": "false", "spark.driver.host": "127.0.0.1", "spark.sql.session.timeZone": "UTC",
            "spark.sql.parquet.outputTimestampType": "TIMESTAMP_MICROS", "spark.driver.extraJavaOptions": sys.argv[1]}
spark = SparkSession.builder.master("local[1]").config(map=settings).getOrCreate()
for column, texts, folder in json.load(sys.stdin):
    value = spark_import.parse_foreign("given", column)
    rows = spark.sql("SELECT explode(:texts) AS given", {"texts": texts}).selectExpr("given", value + " AS v")
    rows.where("v IS NOT NULL").write.parquet(folder)
"""


def test_type_overrides_take_and_refuse_the_same_texts(lake, pg, tmp_path):
    cases = []
    for i, (kind, texts) in enumerate(TEXTS.items()):
        pg.connection.execute(f"CREATE TABLE t{i} AS SELECT x given, x v FROM unnest(%s::text[]) x", [texts])
        lake.run("import", *pg.source, "--table", f"t{i}", "--map-column-java", f"v={kind}", "--max-rejects", "99")
        column = {"type": "decimal", "precision": 5, "scale": 2} if "(" in kind else {"type": kind}
        cases.append((column, texts, str(tmp_path / f"t{i}")))
    env = {**os.environ, "PYTHONPATH": str(ROOT / "storage/jobs/engines")}
    command = [sys.executable, "-c", PARSE_IN_SPARK, QUICK_JVM]
    subprocess.run(command, input=json.dumps(cases), text=True, check=True, env=env, cwd=tmp_path)
    for i, texts in enumerate(TEXTS.values()):
        native = contents(lake.location(f"t{i}"))
        assert 0 < native[1].total() < len(texts)
        assert contents(tmp_path / f"t{i}") == native


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--as-avrodatafile"], "only Parquet (--as-parquetfile), not avro"),
        ([], "only Parquet (--as-parquetfile), not text"),
        (["--connect", "sqlite:/no/file"], "not sqlite"),
        (["--connect", "odbc:DSN=x"], "not odbc"),
        (["--merge-key", "id"], "--merge-key"),
        (["--max-rejects", "1"], "--max-rejects"),
        (["--sqoop-types"], "--sqoop-types"),
        (["--hbase-table", "t", "--column-family", "f"], "--hbase-table"),
        (["--master", "host"], "spark://HOST:PORT"),
        (["--spark-jars", "driver.jar"], "full path"),
        (["--spark-conf", "spark.sql.session.timeZone=CET"], "decides spark.sql.session.timeZone"),
        (["--spark-conf", "spark.hadoop.fs.s3a.secret.key=hunter2"], "secret"),
        (["--spark-conf", "spark.executorEnv.AWS_SECRET_ACCESS_KEY=hunter2"], "secret"),
        (["--spark-conf", "spark.driver.extraJavaOptions=-Dx.password=hunter2"], "secret"),
        (["--spark-jars", "https://me:hunter2@127.0.0.1/a.jar"], "secret"),
    ],
)
def test_what_spark_cannot_honour_is_refused_from_the_options(lake, flags, named):
    job = ["import", "--connect", "postgresql://127.0.0.1:1/x", "--table", "t", "--engine", "spark"]
    for command in ([], ["job", "--create", "j", "--"]):
        message = lake.error(*command, *job, "--spark-master", "spark://127.0.0.1:1", *flags, code=2)
        assert named in message and "hunter2" not in message


def test_the_rest_is_refused_before_spark_submit_is_needed(lake, pg, tmp_path):
    def refusal(*flags):
        job = ("import", *pg.source, "--table", "t", *on_spark(), *flags)
        return lake.run(*job, code=1, env={"SPARK_HOME": str(tmp_path)}).stderr

    pg.run("CREATE TABLE t (id int PRIMARY KEY)")
    spaces.add(lake, "sql", spaces.Database(pg))
    lake.run("dataset", "create", "keyed", "--type", "table", "--key", "id", "--schema", "id int")
    lake.run("dataset", "create", "orc", "--format", "orc")
    assert "needs a master" in lake.error("import", *pg.source, "--table", "t", "--engine", "spark", code=2)
    assert "created as orc" in refusal("--dataset", "orc")
    assert "only files" in refusal("--tablespace", "sql", "--dataset", "copy")
    assert "keyed table" in refusal("--dataset", "keyed")
    assert "no bin/spark-submit in SPARK_HOME" in refusal()
    assert lake.staging() == []
