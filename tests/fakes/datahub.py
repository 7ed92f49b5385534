"""DataHub's metadata service (GMS), through its Rest.li API."""

import copy
import functools
import re
import time
from urllib.parse import unquote

from datahub.emitter.serialization_helper import pre_json_transform
from datahub.ingestion.graph.client import DatahubClientConfig, DataHubGraph
from datahub.metadata.schema_classes import ASPECT_NAME_MAP, KEY_ASPECTS

from fakes.base import Fake
from fakes.datahub_model import aspect_names, parse_urn, read_proposal, wire_name
from fakes.messages import Malformed, Refusal, Reply, parse_object, require

ROUTES = {  # operation: method, path, query parameters
    "config": ("GET", "/config", ()),
    "getEntity": ("GET", "/entitiesV2/(?P<urn>[^/]+)", ("aspects",)),
    "getAspect": ("GET", "/aspects/(?P<urn>[^/]+)", ("aspect", "version")),
    "search": ("POST", "/entities", ("action",)),
    "ingestProposal": ("POST", "/aspects", ("action",)),
    "ingestProposalBatch": ("POST", "/aspects", ("action",)),
}
PARTIAL = "cut-after-"


def check_parameters(body, required, optional):
    types = required | optional
    require(required.keys() <= body.keys(), f"These parameters are required: {list(required)}")
    for name, value in body.items():
        require(name in types, f"Unknown or unimplemented parameter {name}")
        require(type(value) is types[name], f"Parameter {name} must be of type {types[name].__name__}")


class FakeDataHub(Fake):
    READS = ("config", "getEntity", "getAspect", "search")
    WRITES = ("ingestProposal", "ingestProposalBatch")
    FAULTS = {
        "throttle": (429, None, "Too many requests"),
        "unavailable": (503, None, "Service unavailable"),
        "internal": (500, None, "Internal server error"),
        "denied": (403, None, "User is unauthorized to modify entity"),
    }
    HEADERS = {"Content-Type": "application/json", "X-RestLi-Protocol-Version": "2.0.0"}

    def __init__(self, port=0, standalone=False):
        super().__init__(port, standalone)
        self.token = "test-token"  # None turns sign-in off
        self._entities = {}  # by URN, then by aspect name: the aspect in its envelope

    @functools.cached_property
    def graph(self):
        config = DatahubClientConfig(server=self._back.url, token="other", retry_max_times=0, openapi_ingestion=False)
        return DataHubGraph(config)

    def urns(self):
        return sorted(self._entities)

    def aspect(self, urn, name):
        """The aspect's JSON as it was written, or None."""
        return copy.deepcopy(self._entities.get(urn, {}).get(name, {}).get("value"))

    def fail_batch(self, applied, times=1, after=0):
        """Makes a batch apply its first proposals only, and then cuts the connection."""
        self._schedule(self._faults, "ingestProposalBatch", f"{PARTIAL}{applied}", times, after)

    def identify(self, request):
        for operation, (method, path, parameters) in ROUTES.items():
            match = re.fullmatch(f"(?:/api/gms)?{path}", request.path)
            if match and method == request.method and (method == "GET" or request.query.get("action") == operation):
                require(request.query.keys() <= set(parameters), f"Unknown query parameter in {request.query}")
                break
        else:
            raise Malformed(f"No such resource: {request.method} {request.path} {request.query}", 404)
        request.operation = operation
        if urn := match.groupdict().get("urn"):
            require(not re.search(r"[(),:']", urn), f"Rest.li needs the key percent-encoded: {urn}")
            request.params = {"urn": unquote(urn)}
        if operation != "config":
            require(request.headers["X-RestLi-Protocol-Version"] == "2.0.0", "X-RestLi-Protocol-Version must be 2.0.0")
        if method == "POST":
            require(request.headers.get_content_type() == "application/json", "Expected application/json", status=415)
            require(len(request.raw) <= 16 * 2**20, "The request is over 16 MiB", status=413)
            request.body = parse_object(request.raw)

    def authenticate(self, request):
        # GMS shows /config to anyone, so a client learns nothing about its token there.
        if self.token and request.operation != "config" and request.headers["Authorization"] != f"Bearer {self.token}":
            raise Refusal(401, None, "Unauthorized to perform this action.")

    def serve(self, request):
        handlers = {
            "config": self._config,
            "getEntity": self._get_entity,
            "getAspect": self._get_aspect,
            "search": self._search,
            "ingestProposal": self._ingest_one,
            "ingestProposalBatch": self._ingest_batch,
        }
        return Reply(handlers[request.operation](request))

    def error_body(self, _, refusal):
        kind = "com.linkedin.restli.server.RestLiServiceException"
        trace = f"{kind} [HTTP Status:{refusal.status}]: {refusal}\n\tat com.linkedin.metadata.resources"
        return {"exceptionClass": kind, "stackTrace": trace, "message": str(refusal), "status": refusal.status}

    def _config(self, _):
        versions = {"acryldata/datahub": {"version": "v1.3.0"}}
        return {"noCode": "true", "versions": versions, "datahub": {"serverType": "quickstart"}}

    def _get_entity(self, request):
        urn = parse_urn(request.params["urn"])
        key_name, *names = known = aspect_names(urn.entity_type)
        if "aspects" in request.query:
            match = re.fullmatch(r"List\((\w+(?:,\w+)*)\)", request.query["aspects"])
            require(match, "aspects must read List(a,b)")
            names = match[1].split(",")
            require(set(names) <= set(known), f"Unknown aspect in {names} for entity {urn.entity_type}")
        stored = self._entities.get(str(urn), {})
        aspects = {key_name: key_envelope(urn)} | {name: stored[name] for name in names if name in stored}
        return {"urn": str(urn), "entityName": urn.entity_type, "aspects": aspects}

    def _get_aspect(self, request):
        urn, name = parse_urn(request.params["urn"]), request.query.get("aspect")
        require(name in aspect_names(urn.entity_type), f"Unknown aspect {name} for entity {urn.entity_type}")
        require(request.query.get("version") == "0", "version must be 0, the latest")
        value = self.aspect(str(urn), name)
        if value is None:
            raise Refusal(404, None, f"Did not find urn: {urn} aspect: {name} version: 0")
        return {"version": 0, "aspect": {wire_name(ASPECT_NAME_MAP[name].RECORD_SCHEMA): value}}

    def _search(self, request):
        body = request.body
        check_parameters(body, {"entity": str, "input": str, "start": int, "count": int}, {})
        require(body["entity"] in KEY_ASPECTS, f"Unknown entity {body['entity']}")
        start, count = body["start"], body["count"]
        require(min(start, count) >= 0 and start + count <= 10000, "The result window must lie within 0 and 10000")
        words = re.findall(r"\w+", body["input"].lower())
        found = [
            urn
            for urn in self.urns()
            if urn.startswith(f"urn:li:{body['entity']}:")
            and all(word in urn.lower() for word in words)
            and not (self.aspect(urn, "status") or {}).get("removed")
        ]
        entities = [{"entity": urn, "matchedFields": []} for urn in found[start : start + count]]
        page = {"from": start, "pageSize": count, "numEntities": len(found), "metadata": {"aggregations": []}}
        return {"value": page | {"entities": entities}}

    def _ingest_one(self, request):
        check_parameters(request.body, {"proposal": dict}, {"async": str})
        self._ingest(request, [request.body["proposal"]])
        return {"value": request.body["proposal"]["entityUrn"]}

    def _ingest_batch(self, request):
        check_parameters(request.body, {"proposals": list}, {"async": str})
        require(1 <= len(request.body["proposals"]) <= 200, "A batch holds 1 to 200 proposals")
        self._ingest(request, request.body["proposals"])
        return {"value": "success"}

    def _ingest(self, request, proposals):
        require(request.body.get("async", "false") in ("true", "false"), 'async must be "true" or "false"')
        changes = [read_proposal(proposal) for proposal in proposals]  # One bad proposal stops them all.
        for proposal, (urn, name, _) in zip(proposals, changes, strict=True):
            actual = str(self._version(urn, name) or -1)
            if (expected := proposal.get("headers", {}).get("If-Version-Match", actual)) != actual:
                raise Refusal(422, None, f"Expected version {expected}, actual version {actual}")
        if request.fault and request.fault.startswith(PARTIAL):
            changes = changes[: int(request.fault.removeprefix(PARTIAL))]
        for urn, name, value in changes:
            if urn not in self._entities:
                key = key_envelope(parse_urn(urn))
                self._entities[urn] = {key["name"]: key}
            version = {"version": str(self._version(urn, name) + 1)}
            self._entities[urn][name] = envelope(name, value) | {"systemMetadata": version}

    def _version(self, urn, name):
        return int(self._entities.get(urn, {}).get(name, {}).get("systemMetadata", {}).get("version", 0))


def envelope(name, value):
    created = {"actor": "urn:li:corpuser:datahub", "time": time.time_ns() // 1_000_000}
    return {"name": name, "type": "VERSIONED", "version": 0, "value": value, "created": created}


def key_envelope(urn):
    key = urn.to_key_aspect()
    return envelope(key.ASPECT_NAME, pre_json_transform(key.to_obj()))
