"""The partition indexes of one table, which moto lacks."""

import re

from fakes.messages import Refusal, require, require_unique

INTEGERS = ("tinyint", "smallint", "int", "bigint", "long")
INDEXABLE = (*INTEGERS, "string", "char", "varchar", "date")


class Indexes:
    def __init__(self):
        self.by_name = {}

    def add(self, index, partition_keys, status):
        name, types = index["IndexName"], {key["Name"]: key.get("Type", "") for key in partition_keys}
        require_unique(index["Keys"], "index key")
        for key in index["Keys"]:
            require(key in types, f"Index key {key} is not a partition column")
            require(types[key].partition("(")[0] in INDEXABLE, f"Index key {key} has the unsupported type {types[key]}")
        if name in self.by_name:
            raise Refusal(400, "AlreadyExistsException", f"Partition index {name} already exists.")
        if len(self.by_name) == 3:
            raise Refusal(400, "ResourceNumberLimitExceededException", "A table can have 3 partition indexes.")
        if any(other["IndexStatus"] == "CREATING" for other in self.by_name.values()):
            raise Refusal(400, "ResourceNumberLimitExceededException", "Only 1 index can be created at a time.")
        keys = [{"Name": key, "Type": types[key]} for key in index["Keys"]]
        self.by_name[name] = {"IndexName": name, "Keys": keys, "IndexStatus": status}

    def remove(self, name):
        if not self.by_name.pop(name, None):
            raise Refusal(400, "EntityNotFoundException", f"Partition index {name} not found.")

    def describe(self):
        """An index is CREATING for one look, so that a client has to wait but never for long."""
        described = list(self.by_name.values())
        self.by_name = {name: index | {"IndexStatus": "ACTIVE"} for name, index in self.by_name.items()}
        return described

    def check_new_keys(self, old, new):
        if self.by_name:
            same_names = [key["Name"] for key in old] == [key["Name"] for key in new]
            types = {key["Name"]: key.get("Type") for key in new}
            same_types = all(types.get(name) == kind for name, kind in self._types().items())
            require(same_names and same_types, "The partition columns of an indexed table cannot change")

    def accepts(self, partition_keys, values):
        types = self._types()
        return all(
            types.get(key["Name"]) not in INTEGERS or re.fullmatch(r"[-+]?\d+", value)
            for key, value in zip(partition_keys, values, strict=True)
        )

    def _types(self):
        return {key["Name"]: key["Type"] for index in self.by_name.values() for key in index["Keys"]}
