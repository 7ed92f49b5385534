"""The command lines of Lakehand and its peers."""

import json
import os
from pathlib import Path

import pyspark
from harness import program
from interop.real_sqoop import Sqoop, fetch_jars
from measuring import Contender

PEER = Path(__file__).resolve().parent / "peer.py"
CONNECTIONS = 2


def lakehand(lake, *args, **options):
    return Contender([program("lakehand"), *args], lake.env, **options)


def peer(function, arguments, **options):
    python = Path(os.environ["LAKEHAND_PEERS"]) / "bin" / "python"
    env = {**os.environ, "RUNTIME__DLTHUB_TELEMETRY": "false"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    return Contender([python, PEER, function, json.dumps(arguments)], env, **options)


def spark(arguments, **options):
    driver = next((Path(os.environ["LAKEHAND_STORAGE"]) / "spark").rglob("postgresql-*.jar"))
    command = [Path(pyspark.__file__).parent / "bin" / "spark-submit", "--master", f"local[{CONNECTIONS}]"]
    command += ["--driver-memory", "4g", "--driver-class-path", driver]
    command += ["--conf", "spark.ui.enabled=false", "--conf", "spark.driver.host=127.0.0.1"]
    return Contender([*command, PEER, "spark_import", json.dumps(arguments)], **options)


def sqoop(home, pg, table, folder, key, **options):
    tool = Sqoop(fetch_jars(), home)
    arguments = ["import", f"-Dmapreduce.local.map.tasks.maximum={CONNECTIONS}", "--connect", pg.url]
    arguments += ["--username", "test", "--password", "test", "--table", table, "--split-by", key, "-m", CONNECTIONS]
    arguments += ["--as-parquetfile", "--compression-codec", "snappy", "--fetch-size", 10_000, "--target-dir", folder]
    if table == "documents":
        arguments += ["--map-column-java", "attributes=String"]  # It has no type for jsonb.
    command = tool.command("org.apache.sqoop.Sqoop", *arguments, jvm=["-Xmx4g", "-XX:+UseParallelGC"])
    return Contender(command, tool.env, folder=home, **options)
