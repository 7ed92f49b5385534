"""BigQuery's rules for what a table may be, and for how it changes."""

import re
import unicodedata

from fakes.bigquery_schema import columns, partition_columns
from fakes.messages import require

FILE_FORMATS = ("PARQUET", "ORC", "AVRO", "CSV", "NEWLINE_DELIMITED_JSON")
TABLE_FORMATS = ("DELTA_LAKE", "ICEBERG")
CONNECTION = r"[\w:-]+\.[\w-]+[.;][\w-]+|projects/[^/]+/locations/[^/]+/connections/[^/]+"
MANIFEST = "FILE_SET_SPEC_TYPE_NEW_LINE_DELIMITED_MANIFEST"


def merge(old, patch):
    """Objects merge, null deletes, and anything else replaces."""
    if not isinstance(patch, dict):
        return patch
    old = old or {}
    merged = old | {key: merge(old.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in merged.items() if value is not None}


def check_table_id(name):
    allowed = all(re.match("[LMN]|Pc|Pd|Zs", unicodedata.category(letter)) for letter in name)
    require(allowed and 0 < len(name.encode()) <= 1024, f'Invalid table ID "{name}"')


def check_annotations(resource):
    require(len(resource.get("description", "")) <= 16384, "The description is too long")
    labels = resource.get("labels", {})
    require(len(labels) <= 64, "A resource can have 64 labels")
    for key, value in labels.items():
        require(key[:1].isalpha(), f'Label key "{key}" must start with a letter')
        for text in key, value:
            require(re.fullmatch(r"[\w-]{0,63}", text) and text == text.lower(), f'Invalid label text "{text}"')


def check_source(external, allows_any_uri):
    kind, uris = external.get("sourceFormat"), external.get("sourceUris")
    require(kind in FILE_FORMATS + TABLE_FORMATS, f"Invalid sourceFormat {kind}")
    require(uris, "sourceUris is required")
    for uri in uris:
        require(allows_any_uri or re.match(r"gs://[a-z0-9][a-z0-9._-]+/", uri), f"Not a Cloud Storage URI: {uri}")
        require(uri.count("*") <= 1, f"More than one wildcard: {uri}")
    require(kind == "PARQUET" or "parquetOptions" not in external, f"{kind} takes no parquetOptions")
    if "connectionId" in external:
        require(re.fullmatch(CONNECTION, external["connectionId"]), "Invalid connectionId")
        require("schema" not in external, "With a connectionId, the schema belongs on Table.schema only")
    if kind in TABLE_FORMATS:
        require(len(uris) == 1 and "*" not in uris[0], f"{kind} takes one URI, with no wildcard")
        require(kind != "ICEBERG" or uris[0].endswith(".json"), "ICEBERG takes the URI of a metadata file")
        require(external.get("fileSetSpecType") != MANIFEST, f"{kind} takes no manifest")
        require("hivePartitioningOptions" not in external, f"{kind} takes no hivePartitioningOptions")
    if "hivePartitioningOptions" in external:
        options = external["hivePartitioningOptions"]
        require(options.get("mode") in ("AUTO", "STRINGS", "CUSTOM"), "Invalid Hive partitioning mode")
        prefix, brace, _ = options.get("sourceUriPrefix", "").partition("{")
        require(prefix and (allows_any_uri or prefix.startswith("gs://")), f"Invalid sourceUriPrefix {prefix}")
        require(not brace or options["mode"] == "CUSTOM", "Only a CUSTOM sourceUriPrefix names its keys")
        covered = external.get("fileSetSpecType") == MANIFEST or all(uri.startswith(prefix) for uri in uris)
        require(covered, "sourceUriPrefix must be a prefix of every source URI")


def data_columns(given, old, keys):
    """The columns that come from the files, which is all but the partition keys."""
    if given is None:
        fields = old.get("schema", {}).get("fields", []) if old else []
        return fields[: len(fields) - len(partition_columns(old or {}))]
    fields = columns(given.get("fields") or [])
    if old is None or not keys:
        return fields
    last = [(field["name"], field["type"]) for field in fields[-len(keys) :]]
    expected = [(key["name"], key["type"]) for key in keys]
    require(last == expected, f"An updated schema must end with the partition columns {expected}")
    return fields[: -len(keys)]


def settle(body, old, patching, allows_any_uri):
    """Gives the table that results from an insert (old is None), an update or a patch."""
    table = merge(old if patching else {}, body)
    check_annotations(table)
    table["type"] = "EXTERNAL" if "externalDataConfiguration" in table else "VIEW" if "view" in table else "TABLE"
    require(old is None or old["type"] == table["type"], "The type of a table cannot change")
    given = body.get("schema")
    if table["type"] == "EXTERNAL":
        external = table["externalDataConfiguration"] = dict(table["externalDataConfiguration"])
        check_source(external, allows_any_uri)
        inner = external.pop("schema", None)
        require(not (given and inner) or given == inner, "The two schemas differ")
        given = given or inner
        require(
            not given or external["sourceFormat"] not in TABLE_FORMATS, f"{external['sourceFormat']} takes no schema"
        )
        require(not table.keys() & {"timePartitioning", "rangePartitioning", "clustering"}, "Not for an external table")
    keys = partition_columns(table)
    fields = data_columns(given, old, keys)
    repeated = {key["name"].lower() for key in keys} & {field["name"].lower() for field in fields}
    require(not repeated, f"Partition columns are also in the schema of the files: {sorted(repeated)}")
    require(len(fields + keys) <= 10000, "A table can have 10000 columns")
    table.pop("schema", None)
    if fields or keys:
        table["schema"] = {"fields": fields + keys}
    if keys:
        names = {"fields": [key["name"] for key in keys]}
        external["hivePartitioningOptions"] = external["hivePartitioningOptions"] | names
    return table
