import os
import sqlite3
import uuid

import pytest
from harness import Lakehand, Mysql, Postgres, server_port
from stores import shared_url
from syncing import add_catalog


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("each_store") and "lake" in metafunc.fixturenames:
        metafunc.parametrize("lake", ["embedded", "shared"], indirect=True)


def pytest_configure(config):
    config.addinivalue_line("markers", "each_store: runs on an embedded store, and again on a shared one")


@pytest.fixture
def lake(request, tmp_path):
    kind = getattr(request, "param", os.environ.get("LAKEHAND_TEST_STORE"))
    return Lakehand(tmp_path / "home", shared_url() if kind == "shared" else None)


@pytest.fixture(scope="module")
def furnished_lake(tmp_path_factory):
    """The sample, with one more of each thing that has a name."""
    lake = Lakehand(tmp_path_factory.mktemp("sample"))
    lake.run("sample")
    lake.run("connection", "add", "shop", "--connect", f"sqlite:{lake.home}/sample/shop.sqlite")
    lake.run("catalog", "add", "hive", "--type", "hive", "--option", "uri=thrift://127.0.0.1:1")
    lake.run("tablespace", "add", "archive", lake.home / "archive")
    lake.run("workflow", "create", "nightly", "--step", "job sample_orders")
    return lake


@pytest.fixture
def pg(tmp_path):
    database = Postgres(tmp_path)
    yield database
    database.drop()


@pytest.fixture
def my():
    database = Mysql()
    yield database
    database.drop()


class Sqlite:
    def __init__(self, path):
        self.path = path
        self.connection = sqlite3.connect(path, isolation_level=None)
        self.sign_in = ["--connect", f"sqlite:{path}"]
        self.source = [*self.sign_in, "--as-parquetfile"]

    def run(self, script):
        self.connection.executescript(script)


@pytest.fixture
def db(tmp_path):
    """A SQLite database with one small table, t."""
    database = Sqlite(tmp_path / "source.sqlite")
    database.run("CREATE TABLE t (id INTEGER PRIMARY KEY, name TEXT); INSERT INTO t VALUES (1, 'a'), (2, 'b')")
    yield database
    database.connection.close()


@pytest.fixture
def hive(lake):
    """Adds the test metastore as the catalog "hive", and gives its URI."""
    uri = f"thrift://127.0.0.1:{server_port('hive')}"
    lake.run("catalog", "add", "hive", "--type", "hive", "--option", f"uri={uri}")
    return uri


@pytest.fixture
def space():
    """A namespace, and so a catalog's database, that no other test uses."""
    return f"db_{uuid.uuid4().hex[:10]}"


# Each of these three starts a fake, adds it as the catalog of its name, and fails the test on a malformed request.


@pytest.fixture
def glue(lake):
    from fakes.glue import FakeGlue

    with FakeGlue() as fake:
        add_catalog(lake, "glue", "glue", endpoint=fake.url)
        yield fake
        assert fake.violations == []


@pytest.fixture
def bigquery(lake):
    from fakes.bigquery import FakeBigQuery

    with FakeBigQuery() as fake:
        fake.allows_any_uri = True
        add_catalog(lake, "bigquery", "bigquery", project=fake.project, endpoint=fake.url, key_file=fake.key_file)
        yield fake
        assert fake.violations == []


@pytest.fixture
def datahub(lake):
    from fakes.datahub import FakeDataHub

    with FakeDataHub() as fake:
        add_catalog(lake, "datahub", "datahub", server=fake.url, token_command=f"echo {fake.token}")
        yield fake
        assert fake.violations == []


@pytest.fixture(scope="session")
def spark(tmp_path_factory):
    """Spark SQL on the test metastore, in a zone far from UTC."""
    from pyspark.sql import SparkSession

    scratch = tmp_path_factory.mktemp("spark")
    session = (
        SparkSession.builder.master("local[1]")
        .config("spark.driver.extraJavaOptions", "-Duser.timezone=America/New_York -XX:TieredStopAtLevel=1")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .config("spark.sql.session.timeZone", "America/New_York")
        .config("spark.sql.shuffle.partitions", "1")
        .config("spark.sql.warehouse.dir", str(scratch))
        .config("spark.hadoop.hive.metastore.uris", f"thrift://127.0.0.1:{server_port('hive')}")
        .enableHiveSupport()
        .getOrCreate()
    )
    yield session
    session.stop()
