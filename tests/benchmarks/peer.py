"""One transfer by another tool, set up as its own documentation advises for speed.

Usage: peer.py FUNCTION JSON, in the environment of cmake/environments/peers.yml, or under spark-submit.
Each function imports just what it needs, since the whole process is timed.
"""

import json
import sys
from pathlib import Path


def duckdb_attached(url, threads):
    import importlib.resources

    import duckdb

    kind = "mysql" if url.startswith("mysql") else "postgres"
    package = importlib.resources.files(f"duckdb_extension_{kind}_scanner")
    duck = duckdb.connect(config={"autoinstall_known_extensions": False, "preserve_insertion_order": False})
    duck.load_extension(str(next(Path(package).rglob("*.duckdb_extension"))))
    duck.sql(f"SET threads = {threads}; ATTACH '{url}' AS db (TYPE {kind})")
    return duck


def duckdb_import(url, table, folder, connections, **_):
    # It scans PostgreSQL with a connection for each thread, and MySQL with one however many threads there are.
    duck = duckdb_attached(url, max(connections, 2))
    duck.sql(f"COPY db.{table} TO '{folder}' (FORMAT parquet, COMPRESSION snappy, PER_THREAD_OUTPUT)")


def duckdb_export(url, table, folder):
    duckdb_attached(url, 2).sql(f"INSERT INTO db.{table} FROM '{folder}/*.parquet'")


def write_parquet(reader, file):
    import pyarrow.parquet as pq

    file.parent.mkdir(exist_ok=True)
    with pq.ParquetWriter(file, reader.schema, compression="snappy") as writer:
        for batch in reader:
            writer.write_batch(batch)


def connectorx_options(key, bounds, connections):
    parts = {"partition_on": key, "partition_range": tuple(bounds), "partition_num": connections}
    return {"return_type": "arrow_stream", "batch_size": 131_072, **(parts if connections > 1 else {})}


def connectorx_import(url, table, folder, **splitting):
    import connectorx

    reader = connectorx.read_sql(url, f"SELECT * FROM {table}", **connectorx_options(**splitting))
    write_parquet(reader, Path(folder) / "data.parquet")


def adbc_import(url, table, folder, connections, **_):
    """ADBC does not divide a PostgreSQL table, so each thread is given a range of pages, as in Lakehand."""
    from concurrent.futures import ThreadPoolExecutor

    from adbc_driver_postgresql import dbapi

    def copy(part):
        with dbapi.connect(url) as connection, connection.cursor() as cursor:
            cursor.execute(f"SELECT pg_relation_size('{table}') / 8192")
            (pages,) = cursor.fetchone()
            low, high = (pages * i // connections for i in (part, part + 1))
            cursor.execute(f"SELECT * FROM {table} WHERE ctid >= '({low},0)' AND ctid < '({high},0)'")
            write_parquet(cursor.fetch_record_batch(), Path(folder) / f"{part}.parquet")

    with ThreadPoolExecutor(connections) as pool:
        list(pool.map(copy, range(connections)))


def adbc_export(url, table, folder):
    import pyarrow.dataset as ds
    from adbc_driver_postgresql import dbapi

    with dbapi.connect(url) as connection, connection.cursor() as cursor:
        cursor.adbc_ingest(table, ds.dataset(folder).scanner().to_reader(), mode="append")
        connection.commit()


def dlt_import(url, table, folder, **splitting):
    import dlt
    from dlt.sources.sql_database import sql_table

    options = {"conn": url, **connectorx_options(**splitting)}
    rows = sql_table(
        url.replace("postgresql:", "postgresql+psycopg2:"), table, backend="connectorx", backend_kwargs=options
    )
    target = dlt.destinations.filesystem(f"{folder}/out")
    pipeline = dlt.pipeline("bench", pipelines_dir=f"{folder}/work", destination=target, dataset_name="data")
    pipeline.run(rows, loader_file_format="parquet")


def spark_import(url, table, folder, key, bounds, connections, where="true"):
    from pyspark.sql import SparkSession

    login = {"user": "test", "password": "test", "fetchsize": "10000", "driver": "org.postgresql.Driver"}
    rows = SparkSession.builder.getOrCreate().read.jdbc(url, table, key, *bounds, connections, properties=login)
    rows.where(where).write.parquet(folder, mode="append", compression="snappy")


if __name__ == "__main__":
    globals()[sys.argv[1]](**json.loads(sys.argv[2]))
