"""Checks Rest.li's JSON against the schemas of DataHub's own classes, whose from_obj forgives too much."""

from urllib.parse import quote

from datahub.metadata import schema_classes as classes
from datahub.metadata.urns import Urn
from datahub.utilities.urns.error import InvalidUrnError

from fakes.messages import Malformed, parse_object, require, require_unique

JSON_TYPES = {
    "record": (dict,),
    "map": (dict,),
    "array": (list,),
    "string": (str,),
    "bytes": (str,),
    "fixed": (str,),
    "enum": (str,),
    "boolean": (bool,),
    "int": (int,),
    "long": (int,),
    "float": (int, float),
    "double": (int, float),
}
BITS = {"int": 31, "long": 63}


def wire_name(schema):
    return getattr(schema, "fullname", schema.type).replace(".pegasus2avro", "")


def aspect_names(entity_type):
    key = classes.KEY_ASPECTS[entity_type]
    return [key.ASPECT_NAME, *key.ASPECT_INFO["entityAspects"]]


def parse_urn(text):
    try:
        urn = Urn.from_string(text)
    except (InvalidUrnError, ValueError) as error:
        raise Malformed(f"Invalid URN {text}: {error}") from error
    require(urn.entity_type in classes.KEY_ASPECTS, f"Unknown entity type in {text}")
    # The class repairs some URNs that the server would refuse or keep apart.
    require(str(urn) == text == text.strip(), f"Invalid URN {text}: it should read {urn}")
    require(len(quote(text, "")) <= 512, f"URN longer than 512 bytes when encoded: {text}")
    if urn.entity_type == "dataset":
        require(isinstance(getattr(classes.FabricTypeClass, urn.env, None), str), f"Unknown environment in {text}")
    return urn


def read_proposal(proposal):
    """Gives the URN, the aspect's name and its value."""
    check(classes.MetadataChangeProposalClass.RECORD_SCHEMA, proposal, "proposal")
    require(proposal["changeType"] == "UPSERT", "The fake implements only UPSERT")
    for member in "entityUrn", "aspectName", "aspect":
        require(member in proposal, f"proposal.{member} is required")
    urn, name, aspect = parse_urn(proposal["entityUrn"]), proposal["aspectName"], proposal["aspect"]
    require(urn.entity_type == proposal["entityType"], f"{urn} is not a {proposal['entityType']}")
    require(aspect["contentType"] == "application/json", "contentType must be application/json")
    require(aspect["value"].isascii(), "aspect.value is a string of bytes: escape what is not ASCII")
    try:
        require(name in aspect_names(urn.entity_type), f"Unknown aspect {name} for entity {urn.entity_type}")
        value = parse_object(aspect["value"].encode())
        check(classes.ASPECT_NAME_MAP[name].RECORD_SCHEMA, value, name)
        if name == "schemaMetadata":
            require(all(field["fieldPath"] for field in value["fields"]), "Empty fieldPath")
            require_unique((field["fieldPath"] for field in value["fields"]), "fieldPath")
    except Malformed as error:
        raise Malformed(f"Failed to validate record: {error}", 422) from error
    return str(urn), name, value


def check(schema, value, where):
    kind = schema.type
    if kind == "union":
        check_union(schema, value, where)
        return
    require(type(value) in JSON_TYPES[kind], f"{where} must be of type {kind}")
    if kind == "record":
        check_record(schema, value, where)
    elif kind == "array":
        for index, item in enumerate(value):
            check(schema.items, item, f"{where}/{index}")
    elif kind == "map":
        for key, item in value.items():
            check(schema.values, item, f"{where}/{key}")
    elif kind == "enum":
        require(value in schema.symbols, f"{where} must be one of {schema.symbols}")
    elif kind in BITS:
        require(-(2 ** BITS[kind]) <= value < 2 ** BITS[kind], f"{where} is out of range")


def check_union(schema, value, where):
    members = {wire_name(member): member for member in schema.schemas if member.type != "null"}
    if len(members) == 1 < len(schema.schemas):  # Avro's way to say optional. Rest.li omits it, and has no null.
        check(*members.values(), value, where)
        return
    named = isinstance(value, dict) and len(value) == 1 and value.keys() <= members.keys()
    require(named, f"{where} must be an object with one of the keys {list(members)}")
    [(name, item)] = value.items()
    check(members[name], item, f"{where}/{name}")


def check_record(schema, value, where):
    fields = schema.fields_dict
    for name, field in fields.items():
        require(name in value or field.has_default, f"{where}/{name} is required")
    for name, item in value.items():
        require(name in fields, f"{where}/{name} is not a field of {schema.name}")
        check(fields[name].type, item, f"{where}/{name}")
        if expected := fields[name].get_prop("Urn"):
            for text in item if isinstance(item, list) else [item]:
                found = type(parse_urn(text)).__name__
                require(expected.lower() in ("urn", found.lower()), f"{where}/{name} must be a {expected}")
