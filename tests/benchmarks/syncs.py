"""Syncs beside Spark's MSCK REPAIR TABLE, on one metastore, each as a whole process."""

import json
import shutil
import sys
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pyspark
from harness import Lakehand, program, server_port
from hudi_tables import Hudi
from measuring import measure, report, verdict

PARTITIONS = 2_000
MANY_PARTITIONS = 100_000
MIN_SPEEDUP = 10
MAX_MEGABYTES = 500


def spark_sql(scratch, uri, statements):
    settings = {
        "spark.ui.enabled": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.sql.warehouse.dir": scratch / "warehouse",
        "spark.hadoop.hive.metastore.uris": uri,
    }
    launcher = Path(pyspark.__file__).parent / "bin" / "spark-sql"
    return [
        launcher,
        "--master",
        "local[*]",
        *(f"--conf={key}={value}" for key, value in settings.items()),
        "-e",
        statements,
    ]


def fill(folder, count, file):
    for value in range(count):
        (folder / f"p={value}").mkdir(parents=True)
        shutil.copyfile(file, folder / f"p={value}" / file.name)


def beside_spark(lake, scratch, uri, file, runs):
    folder = scratch / "small"
    fill(folder, PARTITIONS, file)
    create = f"(id BIGINT, p STRING) USING parquet PARTITIONED BY (p) LOCATION '{folder}'"
    measure(spark_sql(scratch, uri, "; ".join(f"CREATE TABLE spark{run} {create}" for run in range(runs))))
    results = {(who, step): [] for step in ("first", "again") for who in ("Spark", "lakehand")}
    for run in range(runs):
        ours = [
            program("lakehand"),
            "sync",
            "--base-path",
            folder,
            "--metastore-uris",
            uri,
            "--table",
            f"ours{run}",
            "--json",
        ]
        for step in ("first", "again"):
            results["Spark", step].append(
                measure(spark_sql(scratch, uri, f"MSCK REPAIR TABLE spark{run} SYNC PARTITIONS"))
            )
            results["lakehand", step].append(measure(ours, lake.env))
        if json.loads(results["lakehand", "again"][-1][2])["changes"]:
            sys.exit("The second sync found something to do")
    listed = measure(spark_sql(scratch, uri, "SHOW PARTITIONS spark0; SHOW PARTITIONS ours0"))[2].split()
    if sorted(word for word in listed if word.startswith("p=")) != sorted(
        2 * [f"p={value}" for value in range(PARTITIONS)]
    ):
        sys.exit("The partitions in the metastore are not those on storage")

    seconds = {key: report(", ".join(key), found)[0] for key, found in results.items()}
    first, again = (seconds["Spark", step] / seconds["lakehand", step] for step in ("first", "again"))
    return [
        verdict(
            f"A first sync of {PARTITIONS:,} partitions is {first:.1f} times as fast as Spark's (target 1)", first > 1
        ),
        verdict(f"One with nothing to do is {again:.0f} times as fast (target {MIN_SPEEDUP})", again >= MIN_SPEEDUP),
    ]


def plan_many(lake, folder, uri):
    command = [program("lakehand"), "sync", "--base-path", folder, "--metastore-uris", uri, "--dry-run", "--json"]
    seconds, megabytes, output = measure(command, lake.env)
    added = [change for change in json.loads(output)["changes"] if change["action"] == "add_partitions"]
    if len(added[0]["differences"]) != MANY_PARTITIONS:
        sys.exit("The plan lacks partitions")
    finding = f"Planning {MANY_PARTITIONS:,} {folder.name} partitions takes {seconds:.1f} s and {megabytes:.0f} MB"
    return verdict(f"{finding} (target {MAX_MEGABYTES} MB)", megabytes <= MAX_MEGABYTES)


def run(scratch, options):
    lake = Lakehand(scratch / "home")
    uri = f"thrift://127.0.0.1:{server_port('hive')}"
    file = scratch / "a_0-1-2_100.parquet"
    pq.write_table(pa.table({"id": [1]}), file)
    verdicts = beside_spark(lake, scratch, uri, file, min(options.runs, 3))

    fill(scratch / "plain", MANY_PARTITIONS, file)
    verdicts.append(plan_many(lake, scratch / "plain", uri))
    table = Hudi((scratch / "plain").rename(scratch / "Hudi")).write(100)
    for value in range(MANY_PARTITIONS):
        table.partition(value)
    return [*verdicts, plan_many(lake, table.folder, uri)]
