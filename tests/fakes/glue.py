"""AWS Glue's Data Catalog: moto, behind the checks that the real service makes."""

import copy
import functools

import boto3
import botocore.config

from fakes import sigv4
from fakes.base import Fake
from fakes.glue_catalog import Catalog
from fakes.glue_shapes import check_request
from fakes.messages import Reply, parse_object, require

CONTENT_TYPE = "application/x-amz-json-1.1"
# AWS's front end sends these, with a namespace and with "message" in lower case. Glue's own errors have neither.
FRONT_END_ERRORS = ("ValidationException", "SerializationException", "UnknownOperationException", "ThrottlingException")


class FakeGlue(Fake):
    READS = (
        *("GetDatabase", "GetDatabases", "GetTable", "GetTables", "GetTableVersions"),
        *("GetPartition", "GetPartitions", "BatchGetPartition", "GetPartitionIndexes"),
    )
    WRITES = (
        *("CreateDatabase", "UpdateDatabase", "DeleteDatabase", "CreateTable", "UpdateTable", "DeleteTable"),
        *("CreatePartition", "UpdatePartition", "DeletePartition", "CreatePartitionIndex", "DeletePartitionIndex"),
        *("BatchCreatePartition", "BatchUpdatePartition", "BatchDeletePartition"),
    )
    FAULTS = {
        "throttle": (400, "ThrottlingException", "Rate exceeded"),
        "unavailable": (503, "ServiceUnavailableException", "Service unavailable"),
        "internal": (500, "InternalServiceException", "An internal service error occurred."),
        "denied": (400, "AccessDeniedException", "The user is not authorized to perform this operation."),
    }
    HEADERS = {"Content-Type": CONTENT_TYPE}

    def __init__(self, port=0, standalone=False):
        super().__init__(port, standalone)
        self.access_key, self.secret_key, self.session_token = "test", "test", None
        self.region = "us-east-1"
        self.page_size = 1000 if standalone else 7
        self.empty_pages = True
        self._catalog = Catalog(self)

    @functools.cached_property
    def client(self):
        config = botocore.config.Config(retries={"total_max_attempts": 1}, proxies={})
        session = boto3.Session("test", "test", region_name="us-east-1")
        return session.client("glue", endpoint_url=self._back.url, config=config)

    def versions(self, database, table):
        """How many old versions of the table have been archived."""
        return len(self._catalog.moto.table(database, table).versions) - 1

    def fail_item(self, values, code, times=1):
        """Makes a batch write report this partition under Errors, and apply the others."""
        self._catalog.item_faults.add(tuple(values), code, times)

    def heal(self):
        super().heal()
        self._catalog.item_faults.clear()

    def identify(self, request):
        service, _, operation = request.headers.get("X-Amz-Target", "").partition(".")
        known = service == "AWSGlue" and operation in self.READS + self.WRITES
        require(known, f"Unknown operation {service}.{operation}", code="UnknownOperationException")
        request.operation = operation
        require((request.method, request.path, request.query) == ("POST", "/", {}), "Every call is a POST to /")
        require(request.headers["Content-Type"] == CONTENT_TYPE, f"Content-Type must be {CONTENT_TYPE}")
        request.body = parse_object(request.raw)

    def authenticate(self, request):
        sigv4.verify(request, "glue", self.region, self.access_key, self.secret_key, self.session_token)

    def serve(self, request):
        check_request(request.operation, request.body)
        return Reply(self._catalog.serve(request, copy.deepcopy(request.body)))  # The log keeps it as it was sent.

    def error_body(self, _, refusal):
        if refusal.code in FRONT_END_ERRORS:
            return {"__type": f"com.amazon.coral.service#{refusal.code}", "message": str(refusal)}
        return {"__type": refusal.code or "InvalidInputException", "Message": str(refusal)}
