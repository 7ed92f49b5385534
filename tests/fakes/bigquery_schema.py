"""BigQuery's rules for columns, which the discovery document gives only as prose."""

import re

from fakes.messages import require, require_unique

ALIASES = {"INT64": "INTEGER", "FLOAT64": "FLOAT", "BOOL": "BOOLEAN", "STRUCT": "RECORD"}
DECIMALS = {"NUMERIC": (29, 9), "BIGNUMERIC": (38, 38)}  # the most digits before and after the point
PARTITION_TYPES = ("STRING", "INTEGER", "DATE", "TIMESTAMP")
TYPES = {*ALIASES.values(), *DECIMALS, *PARTITION_TYPES, "BYTES", "TIME", "DATETIME", "GEOGRAPHY", "JSON", "RANGE"}
RESERVED = ("_TABLE_", "_FILE_", "_PARTITION", "_ROW_TIMESTAMP", "__ROOT__", "_COLIDENTIFIER")


def columns(fields, depth=0):
    """Checks the fields, and gives them as replies spell them."""
    checked = [column(field, depth) for field in fields]
    require_unique((field["name"].lower() for field in checked), "field")
    return checked


def column(field, depth):
    field = {key: value for key, value in field.items() if value is not None}
    name, kind = field.get("name", ""), field.get("type", "").upper()
    field["type"] = kind = ALIASES.get(kind, kind)
    require(re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]{0,299}", name), f'Invalid field name "{name}"')
    require(not name.upper().startswith(RESERVED), f"Field {name} starts with a reserved prefix")
    require(kind in TYPES, f"Field {name} has the invalid type {kind}")
    require(field.get("mode", "NULLABLE") in ("NULLABLE", "REQUIRED", "REPEATED"), f"Field {name} has an invalid mode")
    require(len(field.get("description", "")) <= 1024, f"The description of field {name} is too long")
    require("maxLength" not in field or kind in ("STRING", "BYTES"), f"Field {name} cannot have a maxLength")
    if "precision" in field or "scale" in field:
        require(kind in DECIMALS and "precision" in field, f"Field {name} cannot have this precision or scale")
        precision, scale = int(field["precision"]), int(field.get("scale", 0))
        before, after = DECIMALS[kind]
        fits = 1 <= precision - scale <= before and 0 <= scale <= after
        require(fits, f"Field {name} cannot be {kind}({precision}, {scale})")
    require(bool(field.get("fields")) == (kind == "RECORD"), f"Field {name}: a RECORD, and nothing else, has fields")
    if kind == "RECORD":
        require(depth < 15, f"Field {name} is nested more than 15 deep")
        field["fields"] = columns(field["fields"], depth + 1)
    return field


def partition_columns(table):
    """Only CUSTOM names them. For the other modes, BigQuery lists the bucket, which the fake cannot."""
    options = table.get("externalDataConfiguration", {}).get("hivePartitioningOptions", {})
    if options.get("mode") != "CUSTOM":
        return []
    prefix = options.get("sourceUriPrefix", "")
    require(re.fullmatch(r"[^{}]+(/\{\w+:\w+\})+/?", prefix), "A CUSTOM sourceUriPrefix must end in /{name:TYPE}")
    keys = re.findall(r"\{(\w+):(\w+)\}", prefix)
    require(len(keys) <= 10, "A table can have 10 Hive partition keys")
    found = columns([{"name": name, "type": kind, "mode": "NULLABLE"} for name, kind in keys])
    for field in found:
        require(field["type"] in PARTITION_TYPES, f"Partition key {field['name']} cannot be {field['type']}")
    return found
