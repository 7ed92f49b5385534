"""What the tests of syncing share."""

from contextlib import closing


def actions(lake, *flags):
    return [change["action"] for change in lake.json("sync", *flags)["changes"]]


def add_catalog(lake, name, kind, **options):
    lake.run("catalog", "add", name, "--type", kind, *(f"--option={key}={value}" for key, value in options.items()))


def metastore_client(spark):
    """The metastore's own Java client, for a with block."""
    hive = spark._jvm.org.apache.hadoop.hive
    settings = hive.conf.HiveConf(
        spark._jsc.hadoopConfiguration(), spark._jvm.java.lang.Class.forName("org.apache.hadoop.hive.conf.HiveConf")
    )
    return closing(hive.metastore.HiveMetaStoreClient(settings))


def entry(spark, database, table):
    with metastore_client(spark) as client:
        found = client.getTable(database, table)
        partitions = list(client.listPartitions(database, table, -1)) if found.getPartitionKeys() else []
    storage = found.getSd()
    return {
        "kind": found.getTableType(),
        "location": storage.getLocation(),
        "columns": [column.getName() for column in storage.getCols()],
        "types": {column.getName(): column.getType() for column in [*storage.getCols(), *found.getPartitionKeys()]},
        "keys": [column.getName() for column in found.getPartitionKeys()],
        "input": storage.getInputFormat().rsplit(".", 1)[1],
        "classes": [storage.getInputFormat(), storage.getOutputFormat(), storage.getSerdeInfo().getSerializationLib()],
        "buckets": (storage.getNumBuckets(), list(storage.getBucketCols())),
        "parameters": {**found.getParameters(), **storage.getSerdeInfo().getParameters()},
        "partitions": [list(partition.getValues()) for partition in partitions],
        "locations": [partition.getSd().getLocation() for partition in partitions],
    }
