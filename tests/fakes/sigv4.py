"""Verifies AWS Signature Version 4."""

import hashlib
import hmac
import re
from datetime import UTC, datetime
from urllib.parse import quote

from fakes.messages import Refusal, require

AUTHORIZATION = re.compile(
    r"AWS4-HMAC-SHA256 Credential=([^/]+)/(\d{8}/[^/]+/[^/]+/aws4_request), ?"
    r"SignedHeaders=([a-z0-9;_-]+), ?Signature=([0-9a-f]{64})"
)
INCOMPLETE = {"code": "IncompleteSignatureException"}


def verify(request, service, region, access_key, secret_key, session_token):
    headers = request.headers
    require("Authorization" in headers, "Missing Authentication Token", code="MissingAuthenticationTokenException")
    match = AUTHORIZATION.fullmatch(headers["Authorization"])
    require(match, "The Authorization header is not Signature Version 4", **INCOMPLETE)
    key_id, scope, signed, signature = match.groups()
    stamp = headers.get("X-Amz-Date", "")
    require(re.fullmatch(r"\d{8}T\d{6}Z", stamp), "X-Amz-Date is missing or malformed", **INCOMPLETE)
    names = signed.split(";")
    needed = {"host"} | {name.lower() for name in headers if name.lower().startswith("x-amz-")}
    require(needed <= set(names), f"These headers must be signed: {sorted(needed)}", **INCOMPLETE)
    require(names == sorted(names), "SignedHeaders is not sorted", **INCOMPLETE)

    if key_id != access_key or headers.get("X-Amz-Security-Token") != session_token:
        raise Refusal(400, "UnrecognizedClientException", "The security token included in the request is invalid.")
    if scope != f"{stamp[:8]}/{region}/{service}/aws4_request":
        raise Refusal(400, "InvalidSignatureException", f"Credential should be scoped to {region}/{service}.")
    if abs((datetime.now(UTC) - datetime.fromisoformat(stamp)).total_seconds()) > 300:
        raise Refusal(400, "InvalidSignatureException", f"Signature expired: {stamp}")
    if signature != sign(request, names, stamp, scope, secret_key):
        message = "The request signature we calculated does not match the signature you provided."
        raise Refusal(400, "InvalidSignatureException", message)


def sign(request, names, stamp, scope, secret_key):
    query = "&".join(f"{quote(name, '')}={quote(value, '')}" for name, value in sorted(request.query.items()))
    headers = "".join(f"{name}:{' '.join(request.headers.get(name, '').split())}\n" for name in names)
    payload = hashlib.sha256(request.raw).hexdigest()
    canonical = "\n".join([request.method, quote(request.path), query, headers, ";".join(names), payload])
    text = "\n".join(["AWS4-HMAC-SHA256", stamp, scope, hashlib.sha256(canonical.encode()).hexdigest()])
    key = f"AWS4{secret_key}".encode()
    for part in [*scope.split("/"), text]:
        key = hmac.digest(key, part.encode(), "sha256")
    return key.hex()
