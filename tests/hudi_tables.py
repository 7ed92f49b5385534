"""Hudi tables laid out by hand."""

import json
import sys
from pathlib import Path

import fastavro
import pyarrow as pa
import pyarrow.parquet as pq


class Hudi:
    """As version 6 or as version 8. Its folders are p=VALUE, with encoded values, unless `plain_folders` is set."""

    def __init__(self, folder, version=6, kind="COPY_ON_WRITE", name="Trips", plain_folders=False):
        self.folder, self.version = folder, version
        self.prefix = "" if plain_folders else "p="
        self.fields = {"id": "long", "p": "string"}
        self.timeline = folder / ".hoodie" / ("timeline" if version >= 8 else "")
        self.timeline.mkdir(parents=True)
        (folder / ".hoodie" / "hoodie.properties").write_text(
            f"hoodie.table.name={name}\nhoodie.table.type={kind}\nhoodie.table.version={version}\n"
            f"hoodie.table.partition.fields=p\nhoodie.timeline.layout.version={2 if version >= 8 else 1}\n"
            f"hoodie.datasource.write.hive_style_partitioning={str(not plain_folders).lower()}\n"
            "hoodie.datasource.write.partitionpath.urlencode=true\n"
        )

    def partition(self, value):
        folder = self.folder / f"{self.prefix}{value}"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / ".hoodie_partition_metadata").touch()
        return folder

    def file(self, partition, group, instant, ids=(1,)):
        path = self.partition(partition) / f"{group}_0-1-2_{instant}.parquet"
        pq.write_table(pa.table({"id": list(ids), "p": [str(partition)] * len(ids)}), path)
        return path

    def write(self, instant, *partitions):
        """Commits one file group, named "a", to each partition."""
        for partition in partitions:
            self.file(partition, "a", instant)
        self.commit(instant)
        return self

    def delete(self, instant, *partitions):
        self.commit(instant, "replacecommit", {f"{self.prefix}{partition}": ["a"] for partition in partitions})

    def commit(self, instant, action="commit", replaced=None):
        schema = {"type": "record", "name": "r", "fields": [{"name": n, "type": t} for n, t in self.fields.items()]}
        record = {"extraMetadata": {"schema": json.dumps(schema)}, "partitionToReplaceFileIds": replaced or {}}
        if self.version < 8:
            (self.timeline / f"{instant}.{action}").write_text(json.dumps(record, indent=1))
            return
        groups = {"type": "map", "values": {"type": "array", "items": "string"}}
        fields = [
            {"name": "extraMetadata", "type": {"type": "map", "values": "string"}},
            {"name": "partitionToReplaceFileIds", "type": ["null", groups]},
        ]
        with (self.timeline / f"{instant}_{instant + 1}.{action}").open("wb") as file:
            fastavro.writer(file, {"type": "record", "name": "commit", "fields": fields}, [record])


if __name__ == "__main__":
    # A small warehouse, for the window's tests.
    Hudi(Path(sys.argv[1], "trips"), name="trips").write(20250101000000000, "a", "b")
    Hudi(Path(sys.argv[1], "riders"), version=8, name="riders").write(20250101000000000, "a")
