"""Glue's rules that moto does not enforce. What needs none goes straight to moto."""

import zlib
from collections import defaultdict
from datetime import UTC, datetime

from botocore import xform_name
from moto.core.exceptions import JsonRESTError

from fakes.glue_indexes import Indexes
from fakes.glue_moto import ACCOUNT, Moto
from fakes.messages import Malformed, Refusal, require, require_unique
from fakes.paging import Pager
from fakes.schedule import Schedule


class Catalog:
    def __init__(self, fake):
        self.fake = fake
        self.moto = Moto()
        self.pager = Pager(fake)
        self.indexes = defaultdict(Indexes)  # by moto's table object, so that they go when it does
        self.item_faults = Schedule()

    def serve(self, request, body):
        if body.get("CatalogId", ACCOUNT) != ACCOUNT:
            raise Refusal(400, "AccessDeniedException", f"No access to the catalog {body['CatalogId']}.")
        if "Partition" in request.operation:  # Mixed case gets a table created, and then fails here.
            name = f"{body['DatabaseName']}.{body['TableName']}"
            require(name == name.lower(), f"Table {name} not found.", code="EntityNotFoundException")
        lower_names(body)
        return getattr(self, xform_name(request.operation), self.forward)(request, body)

    def forward(self, request, body):
        return self.moto.call(request.operation, body)

    def get_databases(self, request, body):
        return self._page(request, body, "DatabaseList", lambda: self.forward(request, body)["DatabaseList"])

    def get_tables(self, request, body):
        return self._page(request, body, "TableList", lambda: self.forward(request, body)["TableList"])

    def create_table(self, request, body):
        definition, indexes = table_input(body), Indexes()
        for index in body.get("PartitionIndexes", []):
            indexes.add(index, definition.get("PartitionKeys", []), "ACTIVE")
        reply = self.forward(request, body)
        self.indexes[self.moto.table(body["DatabaseName"], definition["Name"])] = indexes
        return reply

    def update_table(self, request, body):
        definition = table_input(body)
        table = self.moto.table(body["DatabaseName"], definition["Name"])
        version = table.as_dict()["VersionId"]
        if body.get("VersionId", version) != version:
            raise Refusal(
                400, "ConcurrentModificationException", "Update table failed due to concurrent modifications."
            )
        self.indexes[table].check_new_keys(partition_keys(table), definition.get("PartitionKeys", []))
        reply = self.forward(request, body)
        if body.get("SkipArchive"):
            table.delete_version(version)
        return reply

    def get_partitions(self, request, body):
        table = self._table(body)
        segment = body.get("Segment", {"SegmentNumber": 0, "TotalSegments": 1})
        require(segment["SegmentNumber"] < segment["TotalSegments"], "SegmentNumber must be below TotalSegments")

        def listing():
            try:
                found = table.get_partitions(body.get("Expression"))
            except JsonRESTError as error:
                raise Malformed(error.message) from error
            found = [item for item in found if scatter(item) % segment["TotalSegments"] == segment["SegmentNumber"]]
            return found if request.from_test else sorted(found, key=scatter)  # Glue promises no order.

        reply = self._page(request, body, "Partitions", listing)
        return reply | {"Partitions": [describe(item, body.get("ExcludeColumnSchema")) for item in reply["Partitions"]]}

    def batch_get_partition(self, request, body):
        wanted = body["PartitionsToGet"]
        self._check_values(body, [item["Values"] for item in wanted])
        size = len(wanted) if request.from_test else self.fake.page_size
        return self.forward(request, body | {"PartitionsToGet": wanted[:size]}) | {"UnprocessedKeys": wanted[size:]}

    def create_partition(self, request, body):
        self._check_values(body, [body["PartitionInput"].get("Values", [])])
        return self.forward(request, body)

    def batch_create_partition(self, request, body):
        return self._batch(request, body, "PartitionInputList", "Values", "PartitionValues")

    def batch_update_partition(self, request, body):
        for entry in body["Entries"]:
            require(entry["PartitionInput"].get("Values") == entry["PartitionValueList"], "Values cannot change")
        return self._batch(request, body, "Entries", "PartitionValueList", "PartitionValueList")

    def batch_delete_partition(self, request, body):
        return self._batch(request, body, "PartitionsToDelete", "Values", "PartitionValues")

    def create_partition_index(self, _, body):
        table = self._table(body)
        self.indexes[table].add(body["PartitionIndex"], partition_keys(table), "CREATING")
        return {}

    def delete_partition_index(self, _, body):
        self.indexes[self._table(body)].remove(body["IndexName"])
        return {}

    def get_partition_indexes(self, request, body):
        return self._page(request, body, "PartitionIndexDescriptorList", self.indexes[self._table(body)].describe)

    def _table(self, body):
        return self.moto.table(body["DatabaseName"], body["TableName"])

    def _page(self, request, body, member, listing):
        scope = member, {key: value for key, value in body.items() if key not in ("NextToken", "MaxResults")}
        items, token = self.pager.page(request, scope, listing, body.get("NextToken"), body.get("MaxResults"))
        return {member: items} | ({"NextToken": token} if token else {})

    def _check_values(self, body, value_lists):
        count = len(partition_keys(self._table(body)))
        for values in value_lists:
            require(len(values) == count > 0, f"The table has {count} partition keys, but the values are {values}")
        require_unique(map(tuple, value_lists), "partition")

    def _batch(self, request, body, member, values_member, error_member):
        self._check_values(body, [item.get(values_member, []) for item in body[member]])
        table = self._table(body)
        keys, accepted, errors = partition_keys(table), [], []
        for item in body[member]:
            values = item[values_member]
            code = None if request.from_test else self.item_faults.due(tuple(values))
            if member == "PartitionInputList" and not self.indexes[table].accepts(keys, values):
                code = "InvalidInputException"
            if code:
                detail = {"ErrorCode": code, "ErrorMessage": "The partition was refused."}
                errors.append({error_member: values, "ErrorDetail": detail})
            else:
                accepted.append(item)
        return {"Errors": errors + self.forward(request, body | {member: accepted}).get("Errors", [])}


def lower_names(value):
    """Glue folds the names of databases, tables and columns."""
    for key in ("Name", "DatabaseName", "TableName"):
        if key in value:
            value[key] = value[key].lower()
    for key in ("DatabaseInput", "TableInput", "PartitionInput", "StorageDescriptor"):
        if key in value:
            lower_names(value[key])
    for key in ("Columns", "PartitionKeys", "PartitionInputList", "Entries"):
        for item in value.get(key, []):
            lower_names(item)


def table_input(body):
    require("TableInput" in body, "TableInput is required")
    definition = body["TableInput"]
    columns = definition.get("StorageDescriptor", {}).get("Columns", []) + definition.get("PartitionKeys", [])
    require_unique((column["Name"] for column in columns), "column")
    return definition


def partition_keys(table):
    return table.as_dict().get("PartitionKeys", [])


def scatter(partition):
    return zlib.crc32(repr(partition.values).encode())


def describe(partition, without_columns):
    described = {
        key: value.replace(tzinfo=UTC).timestamp() if isinstance(value, datetime) else value
        for key, value in partition.as_dict().items()
    }
    if without_columns and "StorageDescriptor" in described:
        described["StorageDescriptor"] = {k: v for k, v in described["StorageDescriptor"].items() if k != "Columns"}
    return described | {"CatalogId": ACCOUNT}
