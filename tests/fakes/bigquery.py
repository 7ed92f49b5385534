"""BigQuery's datasets and tables, and the sign-in that leads to them."""

import copy
import functools
import json
import shutil
import tempfile
from pathlib import Path
from urllib.parse import parse_qsl

import googleapiclient.discovery
import httplib2

from fakes import bigquery_discovery as discovery
from fakes.base import Fake
from fakes.bigquery_project import PROJECT, Project
from fakes.bigquery_sign_in import SignIn
from fakes.messages import Refusal, Reply, parse_object, require

API_READS = ("datasets.list", "datasets.get", "tables.list", "tables.get")
STATUS_NAMES = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    409: "ALREADY_EXISTS",
    412: "FAILED_PRECONDITION",
    500: "INTERNAL",
    503: "UNAVAILABLE",
}


class FakeBigQuery(Fake):
    READS = (*API_READS, "token")
    WRITES = ("datasets.insert", "tables.insert", "tables.patch", "tables.update", "tables.delete")
    FAULTS = {
        "throttle": (403, "rateLimitExceeded", "Exceeded rate limits: too many table update operations."),
        "unavailable": (503, "backendError", "The service is currently unavailable."),
        "internal": (500, "internalError", "An internal error occurred."),
        "denied": (403, "accessDenied", "Access Denied: Permission denied."),
        "quota": (403, "quotaExceeded", "Quota exceeded."),
    }
    HEADERS = {"Content-Type": "application/json; charset=UTF-8"}
    project = PROJECT

    def __init__(self, port=0, standalone=False):
        super().__init__(port, standalone)
        self.allows_any_uri = standalone
        self.page_size = 1000 if standalone else 7
        self.empty_pages = True
        self.token_lifetime = 3600
        self._project = Project(self)
        self._sign_in = SignIn(PROJECT, f"{self.url}/token", discovery.DOCUMENT["auth"]["oauth2"]["scopes"])
        folder = Path.cwd() if standalone else Path(tempfile.mkdtemp(prefix="lakehand-bigquery."))
        self.key_file = folder / "key.json"
        self.key_file.write_text(json.dumps(self._sign_in.key, indent=2))

    def __exit__(self, *_):
        if not self.standalone:
            shutil.rmtree(self.key_file.parent)
        super().__exit__()

    @functools.cached_property
    def client(self):
        # With an HTTP object of its own, the library looks for no credentials.
        options = {"api_endpoint": f"{self._back.url}/bigquery/v2/"}
        return googleapiclient.discovery.build(
            "bigquery", "v2", http=httplib2.Http(proxy_info=None), static_discovery=True, client_options=options
        )

    def add_dataset(self, name, **members):
        body = {"datasetReference": {"datasetId": name}, **members}
        return self.client.datasets().insert(projectId=PROJECT, body=body).execute()

    def table(self, dataset, table):
        """The table as tables.get gives it, or None."""
        return copy.deepcopy(self._project.tables.get(dataset, {}).get(table))

    def expire_tokens(self):
        self._sign_in.tokens.clear()

    def identify(self, request):
        content_type = request.headers.get_content_type()
        if self.standalone and (request.method, request.path) == ("GET", "/_test/key"):
            request.operation = "key"
        elif (request.method, request.path) == ("POST", "/token"):
            request.operation = "token"
            require(content_type == "application/x-www-form-urlencoded", "Expected a form", code="invalid_request")
            request.body = dict(parse_qsl(request.raw.decode("latin-1")))
        else:
            request.operation, request.params = discovery.route(request, API_READS + self.WRITES)
            if "request" in discovery.method(request.operation):
                require(content_type == "application/json", "Content-Type must be application/json")
                request.body = parse_object(request.raw)
            else:
                require(not request.raw, f"{request.operation} takes no body")

    def authenticate(self, request):
        if request.operation not in ("key", "token"):
            self._sign_in.check(request.headers["Authorization"], discovery.method(request.operation)["scopes"])

    def serve(self, request):
        if request.operation == "key":
            return Reply(self._sign_in.key)
        if request.operation == "token":
            return Reply(self._sign_in.grant(request.body, self.token_lifetime))
        discovery.check_query(request)
        schema = discovery.method(request.operation).get("request")
        body = schema and discovery.accept(schema, request.body, schema["$ref"])
        if request.params["projectId"] != PROJECT:
            raise Refusal(404, "notFound", f"Not found: Project {request.params['projectId']}")
        return getattr(self._project, request.operation.replace(".", "_"))(request, body)

    def error_body(self, request, refusal):
        status, message = refusal.status, str(refusal)
        if request.operation == "token":
            return {"error": refusal.code or "invalid_grant", "error_description": message}
        errors = [{"message": message, "domain": "global", "reason": refusal.code or "invalid"}]
        return {"error": {"code": status, "message": message, "errors": errors, "status": STATUS_NAMES[status]}}
