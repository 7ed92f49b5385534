"""Checks requests against botocore's model of Glue. botocore's own validator skips maximums and patterns."""

import functools
import re

import botocore.session

from fakes.messages import require

MODEL = botocore.session.get_session().get_service_model("glue")
JSON_TYPES = {
    "structure": (dict,),
    "map": (dict,),
    "list": (list,),
    "string": (str,),
    "blob": (str,),
    "boolean": (bool,),
    "integer": (int,),
    "long": (int,),
    "float": (int, float),
    "double": (int, float),
    "timestamp": (int, float),
}
INVALID = {"code": "ValidationException"}


def check_request(operation, body):
    check(MODEL.operation_model(operation).input_shape, body, operation)


def check(shape, value, where):
    kind = shape.type_name
    require(type(value) in JSON_TYPES[kind], f"{where} must be of type {kind}", code="SerializationException")
    check_limits(shape.metadata, value, where)
    if kind == "structure":
        for name in shape.required_members:
            require(name in value, f"{where}.{name} is required", **INVALID)
        for name, member in value.items():
            require(name in shape.members, f"{where}.{name} is not a member of {shape.name}", **INVALID)
            check(shape.members[name], member, f"{where}.{name}")
    elif kind == "list":
        for index, item in enumerate(value):
            check(shape.member, item, f"{where}[{index}]")
    elif kind == "map":
        for key, item in value.items():
            check(shape.key, key, f"a key of {where}")
            check(shape.value, item, f"{where}.{key}")


def check_limits(limits, value, where):
    if isinstance(value, str):
        size = len(value.encode())  # Glue's manual gives its limits in bytes.
        pattern = translate(limits.get("pattern"))
        require(not pattern or pattern.fullmatch(value), f"{where} must match {limits.get('pattern')}", **INVALID)
        require(value in limits.get("enum", [value]), f"{where} must be one of {limits.get('enum')}", **INVALID)
    else:
        size = len(value) if isinstance(value, list | dict) else value
    least, most = limits.get("min", size), limits.get("max", size)
    require(size >= least, f"{where} measures {size}, and the minimum is {least}", **INVALID)
    require(size <= most, f"{where} measures {size}, and the maximum is {most}", **INVALID)


@functools.cache
def translate(java_pattern):
    """Python has neither surrogate pairs nor Unicode classes. No catalog name or value needs the latter."""
    if java_pattern is None or r"\p{" in java_pattern:
        return None
    return re.compile(java_pattern.replace(r"\uD800\uDC00-\uDBFF\uDFFF", r"\U00010000-\U0010FFFF"))
