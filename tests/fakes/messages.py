"""Requests, replies and refusals."""

import json
from dataclasses import dataclass, field
from email.message import Message
from typing import Any


@dataclass
class Request:
    method: str
    path: str = field(repr=False)  # still percent-encoded
    query: dict = field(repr=False)
    headers: Message = field(repr=False)  # case-insensitive
    raw: bytes = field(repr=False)
    from_test: bool = field(repr=False)  # sent by the fake's own client
    operation: str = "unknown"
    body: Any = None
    params: dict = field(default_factory=dict)  # what the path names
    fault: str | None = None
    status: int | None = None  # stays None when the connection is cut
    violation: str | None = None


@dataclass
class Reply:
    body: Any
    status: int = 200
    headers: dict = field(default_factory=dict)


class Refusal(Exception):
    """An error that a correct client can meet, such as a missing table."""

    def __init__(self, status, code, message):
        super().__init__(message)
        self.status, self.code = status, code


class Malformed(Refusal):
    """An error that only a faulty client meets. With no code, the service's usual one for bad input is sent."""

    def __init__(self, message, status=400, code=None):
        super().__init__(status, code, message)


def require(condition, message, **how):
    if not condition:
        raise Malformed(message, **how)


def require_unique(values, what):
    seen = set()
    for value in values:
        require(value not in seen, f"Duplicate {what}: {value}")
        seen.add(value)


def parse_object(raw):
    """Parses a JSON object, and refuses what json.loads alone would forgive."""

    def members(pairs):
        require_unique((key for key, _ in pairs), "JSON key")
        return dict(pairs)

    def constant(name):
        raise ValueError(f"{name} is not a number")

    try:
        value = json.loads(raw.decode(), object_pairs_hook=members, parse_constant=constant)
        json.dumps(value, ensure_ascii=False).encode()  # Fails on half a surrogate pair.
    except ValueError as error:
        raise Malformed(f"Not valid JSON: {error}") from error
    require(isinstance(value, dict), "Expected a JSON object")
    return value
