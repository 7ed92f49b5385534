"""Runs Spark for tests/interop/engines.py, in the engines environment: python spark_worker.py SOCKET SETTINGS_JSON"""

import json
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

from pyspark.sql import SparkSession


def plain(value):
    """Turns rows and structs into tuples, which the other side can load without Spark."""
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    if isinstance(value, list):
        return list(map(plain, value))
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    return value


def sql(spark, statement):
    return [plain(row) for row in spark.sql(statement).collect()]


def append(spark, source, path, query, options):
    spark.sql(query).write.format(source).options(**options).mode("append").save(path)


def java_main(spark, name, *arguments):
    array = spark.sparkContext._gateway.new_array(spark._jvm.java.lang.String, len(arguments))
    for index, argument in enumerate(arguments):
        array[index] = argument
    getattr(spark._jvm, name).main(array)


def main(socket, settings):
    parent = Connection(int(socket))
    spark = SparkSession.builder.config(map=json.loads(settings)).enableHiveSupport().getOrCreate()
    parent.send((None, None))
    with suppress(EOFError):
        while True:
            action, *arguments = parent.recv()
            try:
                parent.send((None, {"sql": sql, "append": append, "java_main": java_main}[action](spark, *arguments)))
            except Exception as error:
                parent.send((str(error), None))
    spark.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
