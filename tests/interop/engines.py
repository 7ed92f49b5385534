"""Spark SQL with Hudi, Delta or Iceberg, in a process of its own."""

import json
import os
import signal
import subprocess
from contextlib import suppress
from multiprocessing import Pipe
from pathlib import Path

WORKER = Path(__file__).resolve().parent.parent / "services" / "spark_worker.py"

SETTINGS = {
    "hudi": {
        "spark.serializer": "org.apache.spark.serializer.KryoSerializer",
        "spark.sql.extensions": "org.apache.spark.sql.hudi.HoodieSparkSessionExtension",
        "spark.sql.catalog.spark_catalog": "org.apache.spark.sql.hudi.catalog.HoodieCatalog",
        "spark.hoodie.embed.timeline.server": "false",  # It would listen on every address.
    },
    "delta": {
        "spark.sql.extensions": "io.delta.sql.DeltaSparkSessionExtension",
        "spark.sql.catalog.spark_catalog": "org.apache.spark.sql.delta.catalog.DeltaCatalog",
        "spark.databricks.delta.snapshotPartitions": "1",
    },
    "iceberg": {
        "spark.sql.extensions": "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
        "spark.sql.catalog.spark_catalog": "org.apache.iceberg.spark.SparkSessionCatalog",
        "spark.sql.catalog.spark_catalog.type": "hive",
        "spark.sql.catalog.spark_catalog.cache-enabled": "false",
        "spark.hadoop.iceberg.engine.hive.lock-enabled": "false",  # The test metastore has no lock tables.
    },
}


class EngineError(Exception):
    """A statement or a tool failed. The engine is still usable."""


def environment():
    """The prefix that holds Spark and the formats' jars."""
    if "LAKEHAND_ENGINES" not in os.environ:
        raise RuntimeError("LAKEHAND_ENGINES is not set. Run these tests with ./dev interop.")
    return Path(os.environ["LAKEHAND_ENGINES"])


class Engine:
    """A "hudi", "delta" or "iceberg" session in UTC, on a metastore 2.3, for the length of a with block."""

    def __init__(self, name, metastore_port, scratch):
        self.name = name
        self.metastore = f"thrift://127.0.0.1:{metastore_port}"
        self.scratch = Path(scratch)
        self.log = self.scratch / "spark.log"

    def __enter__(self):
        prefix = environment()
        (self.scratch / "tmp").mkdir(parents=True, exist_ok=True)
        env = {**os.environ, "JAVA_HOME": str(prefix / "lib" / "jvm"), "TZ": "UTC", "TMPDIR": str(self.scratch / "tmp")}
        env["SPARK_HOME"] = str(next(prefix.glob("lib/python3.??/site-packages/pyspark")))
        env["PYSPARK_PYTHON"] = str(prefix / "bin" / "python")
        self.worker, theirs = Pipe()
        with theirs, self.log.open("ab") as output:
            self.process = subprocess.Popen(
                [env["PYSPARK_PYTHON"], WORKER, str(theirs.fileno()), json.dumps(self._settings())],
                cwd=self.scratch,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[theirs.fileno()],
                process_group=0,  # so that its JVM can be killed with it
            )
        self._answer()
        return self

    def __exit__(self, *exception):
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self.worker.close()

    def sql(self, statement):
        """Gives the rows as tuples."""
        self.worker.send(("sql", statement))
        return self._answer()

    def write(self, path, query, options=None):
        """Appends the rows of a query to the table at a path, which the metastore is not told about."""
        options = dict(options or {})
        if self.name == "hudi":
            options.setdefault("hoodie.embed.timeline.server", "false")
        self.worker.send(("append", self.name, str(path), query, options))
        self._answer()

    def hive_sync(self, base_path, *flags):
        """Runs Hudi's own HiveSyncTool in hms mode. The engine must be "hudi"."""
        arguments = ["--sync-mode", "hms", "--metastore-uris", self.metastore, "--base-path", base_path, *flags]
        self.worker.send(("java_main", "org.apache.hudi.hive.HiveSyncTool", *map(str, arguments)))
        self._answer()

    def _settings(self):
        jars = sorted((environment() / "formats" / "jars").glob(f"{self.name}-*.jar"))
        java = f"-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir={self.scratch / 'tmp'}"
        return {
            "spark.master": "local[1]",
            "spark.driver.extraClassPath": os.pathsep.join(map(str, jars)),
            "spark.driver.extraJavaOptions": f"{java} -XX:ReservedCodeCacheSize=256m",
            "spark.driver.host": "127.0.0.1",
            "spark.ui.enabled": "false",
            "spark.sql.shuffle.partitions": "1",
            "spark.sql.warehouse.dir": str(self.scratch / "warehouse"),
            "spark.hadoop.hive.metastore.uris": self.metastore,
            **SETTINGS[self.name],
        }

    def _answer(self):
        try:
            assert self.worker.poll(300), "timed out"
            error, result = self.worker.recv()
        except BaseException as failure:  # A late answer would be taken for that of the next statement.
            self.__exit__()
            failure.add_note(f"The {self.name} engine's log ends:\n{self.log.read_text(errors='replace')[-4000:]}")
            raise
        if error is not None:
            raise EngineError(error)
        return result
