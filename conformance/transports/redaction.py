"""Keeping credentials out of every output, even where a server echoes them."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

import msgspec

from conformance.game import HOMEWORLDS, LEADERS, TERRITORIES
from conformance.protocol import SIGNATURES
from conformance.transports.limits import is_json

_MASK = "[hidden]"
# A shorter value, such as a version number, would match all over a reply.
_SHORTEST_SECRET = 4


class Redactor:
    def __init__(self, url: str, headers: Iterable[tuple[str, str]]) -> None:
        parts = urlsplit(url)
        secrets = [value for _, value in parse_qsl(parts.query)]
        for _, value in headers:
            # The token may come back without its scheme ("Bearer"), or without its cookie's name.
            secrets += [value, value.partition(" ")[2].strip()]
            secrets += [cookie.partition("=")[2] for cookie in value.split(";")]
        if parts.username or parts.password:
            user, password = unquote(parts.username or ""), unquote(parts.password or "")
            secrets += [password or user, b64encode(f"{user}:{password}".encode()).decode()]
        forms = {
            form
            for secret in secrets
            if len(secret) >= _SHORTEST_SECRET
            for form in (secret, quote(secret, safe=""), json.dumps(secret)[1:-1], secret.replace("/", "\\/"))
        }
        self._secrets = sorted(forms, key=len, reverse=True)

    def text(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, _MASK)
        return text

    def body(self, body: bytes) -> bytes:
        if not self._secrets:
            return body
        if is_json(body):
            return msgspec.json.encode(self._json(msgspec.json.decode(body)))
        return self.text(body.decode(errors="surrogateescape")).encode(errors="surrogateescape")

    def _json(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self._json(key): self._json(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._json(item) for item in value]
        if isinstance(value, str) and (hidden := self.text(value)) != value:
            return value if value in _protocol_words() else hidden
        return value


@cache
def _protocol_words() -> frozenset[str]:
    """Words that a reply needs, and that stay as they are even if a header's value is part of one."""
    _, schemas = msgspec.json.schema_components([signature.result for signature in SIGNATURES.values()])
    envelope = ("jsonrpc", "result", "error", "code", "message", "data")
    return frozenset((*_strings(schemas), *envelope, *TERRITORIES, *HOMEWORLDS, *LEADERS))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _strings(item)
