"""Calls moto's Glue in this process."""

import json

from moto.glue.models import GlueBackend
from moto.glue.responses import GlueResponse
from werkzeug.wrappers import Request

from fakes.messages import Refusal

ACCOUNT = "123456789012"


class PrivateResponse(GlueResponse):
    glue_backend = None  # Hides moto's global catalog, so that each fake has its own.


class Moto:
    def __init__(self):
        self.backend = GlueBackend("us-east-1", ACCOUNT)

    def call(self, operation, body):
        headers = {"X-Amz-Target": f"AWSGlue.{operation}", "X-Moto-Account-Id": ACCOUNT}
        request = Request.from_values(
            method="POST", headers=headers, data=json.dumps(body), content_type="application/x-amz-json-1.1"
        )
        response = PrivateResponse()
        response.glue_backend = self.backend
        status, _, text = response._dispatch(request, request.url, request.headers)
        reply = json.loads(text or "{}")
        if status != 200:
            raise Refusal(status, reply["__type"], reply.get("message") or reply.get("Message"))
        return reply

    def table(self, database, name):
        """moto's own object, for what its API cannot do or does too slowly."""
        found = self.backend.databases.get(database)
        if found is None or name not in found.tables:
            raise Refusal(400, "EntityNotFoundException", f"Table {database}.{name} not found.")
        return found.tables[name]
