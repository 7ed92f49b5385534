"""A service account, and Google's exchange of its signed assertion for a token."""

import base64
import functools
import re
import secrets
import time

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from fakes.messages import Refusal, parse_object, require

GRANT_TYPE = "urn:ietf:params:oauth:grant-type:jwt-bearer"
SKEW = 60


@functools.cache  # Slow to make, and one will do for every fake.
def private_key():
    return rsa.generate_private_key(65537, 2048)


def decode(part):
    return base64.urlsafe_b64decode(part + "==")


class SignIn:
    def __init__(self, project, token_uri, known_scopes):
        pem = private_key().private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        self.key = {
            "type": "service_account",
            "project_id": project,
            "private_key_id": secrets.token_hex(20),
            "private_key": pem.decode(),
            "client_email": f"sync@{project}.iam.gserviceaccount.com",
            "client_id": "1",
            "token_uri": token_uri,
        }
        self.known_scopes = set(known_scopes)
        self.tokens = {}  # token: (scopes, expiry)

    def grant(self, form, lifetime):
        require(form.get("grant_type") == GRANT_TYPE, "Invalid grant_type", code="unsupported_grant_type")
        claims = self._verified_claims(form.get("assertion", ""))
        if claims.get("iss") != self.key["client_email"]:
            raise Refusal(400, "invalid_grant", "Invalid grant: account not found")
        require(claims.get("aud") == self.key["token_uri"], "Invalid JWT: Failed audience check.")
        issued, expires, now = claims.get("iat"), claims.get("exp"), time.time()
        require(type(issued) is type(expires) is int, "Invalid JWT: iat and exp must be whole seconds.")
        require(issued - SKEW <= now < expires <= issued + 3600, "Invalid JWT: Check your iat and exp values.")
        scopes = set(str(claims.get("scope")).split(" "))
        require(scopes <= self.known_scopes, "Invalid OAuth scope.", code="invalid_scope")
        token = f"test-{secrets.token_hex(16)}"
        self.tokens[token] = scopes, now + lifetime
        return {"access_token": token, "expires_in": lifetime, "token_type": "Bearer"}

    def check(self, authorization, sufficient_scopes):
        scheme, _, token = (authorization or "").partition(" ")
        scopes, expiry = self.tokens.get(token, (set(), 0))
        if scheme != "Bearer" or expiry <= time.time():
            raise Refusal(401, "authError", "Request had invalid authentication credentials.")
        if scopes.isdisjoint(sufficient_scopes):
            raise Refusal(403, "insufficientPermissions", "Request had insufficient authentication scopes.")

    def _verified_claims(self, assertion):
        parts = assertion.split(".")
        encoded = all(re.fullmatch(r"[A-Za-z0-9_-]+", part) and len(part) % 4 != 1 for part in parts)
        require(len(parts) == 3 and encoded, "Invalid JWT: expected three parts in unpadded base64url.")
        header, claims, signature = map(decode, parts)
        require(parse_object(header).get("alg") == "RS256", "Invalid JWT: alg must be RS256.")
        try:
            signed = assertion.rpartition(".")[0].encode()
            private_key().public_key().verify(signature, signed, padding.PKCS1v15(), hashes.SHA256())
        except InvalidSignature as error:
            raise Refusal(400, "invalid_grant", "Invalid JWT Signature.") from error
        return parse_object(claims)
