import pytest
from real_sqoop import Sqoop, fetch_jars


@pytest.fixture(scope="session")
def sqoop_jars():
    return fetch_jars()


@pytest.fixture
def sqoop(sqoop_jars, tmp_path):
    return Sqoop(sqoop_jars, tmp_path / "sqoop-home")
