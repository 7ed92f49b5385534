"""Checks requests against the discovery document that Google's client ships."""

import json
import re
from urllib.parse import unquote

from googleapiclient.discovery_cache import get_static_doc

from fakes.messages import Malformed, require

DOCUMENT = json.loads(get_static_doc("bigquery", "v2"))
JSON_TYPES = {"object": (dict,), "array": (list,), "string": (str,), "boolean": (bool,), "number": (int, float)}
QUERY_PATTERNS = {"boolean": "true|false", "integer": r"\d+", "string": ".*"}


def method(operation):
    resource, name = operation.split(".")
    return DOCUMENT["resources"][resource]["methods"][name]


def route(request, operations):
    """Gives the operation, and the parameters in its path."""
    for operation in operations:
        pattern = re.sub(r"\{\+?(\w+)\}", r"(?P<\1>[^/]+)", method(operation)["path"])
        match = re.fullmatch(f"/{DOCUMENT['servicePath']}{pattern}", request.path)
        if match and request.method == method(operation)["httpMethod"]:
            return operation, {name: unquote(value) for name, value in match.groupdict().items()}
    raise Malformed(f"No such method: {request.method} {request.path}", 404, "notFound")


def check_query(request):
    known = DOCUMENT["parameters"] | method(request.operation)["parameters"]
    for name, value in request.query.items():
        require(known.get(name, {}).get("location") == "query", f"Unknown query parameter {name}")
        valid = re.fullmatch(QUERY_PATTERNS[known[name]["type"]], value) and value in known[name].get("enum", [value])
        require(valid, f"Invalid value for {name}: {value}")
        # To ignore these would let a client read members that the real service leaves out.
        require(name not in ("fields", "selectedFields", "filter"), f"The fake does not implement {name}")


def accept(schema, value, where):
    """Gives a checked copy as BigQuery would keep it: 64-bit numbers as text, and no output-only members."""
    schema = DOCUMENT["schemas"].get(schema.get("$ref"), schema)
    kind = schema["type"]
    if kind == "any":
        return value
    if kind == "integer" or schema.get("format") in ("int64", "uint64"):
        require(type(value) in (int, str) and re.fullmatch(r"-?\d+", str(value)), f"{where} must be an integer")
        return int(value) if kind == "integer" else str(value)
    require(type(value) in JSON_TYPES[kind], f"{where} must be of type {kind}")
    require(value in schema.get("enum", [value]), f"{where} must be one of {schema.get('enum')}")
    if kind == "array":
        return [accept(schema["items"], item, f"{where}[{index}]") for index, item in enumerate(value)]
    if kind != "object":
        return value
    kept = {}
    for name, item in value.items():
        member = schema.get("properties", {}).get(name, schema.get("additionalProperties"))
        require(member, f"Unknown name {name} at {where}")
        if not member.get("readOnly"):  # Google's clients send back what they read, so these are no error.
            kept[name] = None if item is None else accept(member, item, f"{where}.{name}")
    return kept
