"""Keeping credentials out of what is shown or stored, even where a server echoes them.

Replies are judged as they came. Text is redacted on its way out, and before it is cut short.
"""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlsplit

import msgspec
from msgspec.structs import replace

from conformance.game import HOMEWORLDS, LEADERS, TERRITORIES
from conformance.model.ledger import KINDS
from conformance.model.results import NEVER_ASKED
from conformance.protocol import SIGNATURES, Hello
from conformance.transports.limits import is_json

_MASK = "[hidden]"
# A shorter value, such as a version number, would match all over a reply.
_SHORTEST_SECRET = 4
# A smaller number may be a request's id or a seed.
_SHORTEST_NUMBER = 8
_OWN_WORDS = "dune-conformance jsonrpc method params result error code message data true false null"


class Redactor:
    """Hides the values in a URL and its headers. With neither, it changes nothing."""

    def __init__(self, url: str = "", headers: Iterable[tuple[str, str]] = ()) -> None:
        forms = {
            form
            for value in _values(url, headers)
            if len(value) >= _SHORTEST_SECRET and value.casefold() not in _public_words()
            for form in _spellings(value)
        }
        longest_first = sorted(forms, key=len, reverse=True)
        self._secrets = re.compile("|".join(map(re.escape, longest_first))) if forms else None

    def text(self, text: str) -> str:
        return self._secrets.sub(_MASK, text) if self._secrets else text

    def message(self, message: bytes) -> bytes:
        """JSON stays JSON of the same shape, and a message with no secret stays as it is."""
        if not self._secrets:
            return message
        if not is_json(message):
            return self.text(message.decode(errors="surrogateescape")).encode(errors="surrogateescape")
        sent = msgspec.json.decode(message)
        hidden = self._json(sent)
        return message if hidden == sent else msgspec.json.encode(hidden)

    def hello(self, hello: Hello) -> Hello:
        capabilities = replace(hello.capabilities, bots=tuple(map(self.text, hello.capabilities.bots)))
        name, version = self.text(hello.name), self.text(hello.version)
        return replace(hello, name=name, version=version, capabilities=capabilities)

    def _json(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.text(key): self._json(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._json(item) for item in value]
        if isinstance(value, int) and len(digits := str(value)) >= _SHORTEST_NUMBER:
            return _MASK if self.text(digits) == _MASK else value
        return self.text(value) if isinstance(value, str) else value


def public_url(url: str) -> str:
    """The URL without its user, password and query, any of which may hold a token."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _values(url: str, headers: Iterable[tuple[str, str]]) -> Iterator[str]:
    parts = urlsplit(url)
    yield from (value for _, value in parse_qsl(parts.query))
    yield from (pair.split("=", 1)[-1] for pair in parts.query.split("&"))
    for _, value in headers:
        # The token may come back without its scheme ("Bearer"), or without its cookie's name.
        yield from (value, value.partition(" ")[2].strip())
        yield from (cookie.partition("=")[2] for cookie in value.split(";"))
    if parts.username or parts.password:
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        yield from (password or user, b64encode(f"{user}:{password}".encode()).decode())


def _spellings(value: str) -> tuple[str, ...]:
    import json  # Only an engine behind a URL has secrets.

    escaped = json.dumps(value)[1:-1], value.replace("/", "\\/"), repr(value)[1:-1]
    return value, quote(value), quote(value, safe=""), quote_plus(value), *escaped


@cache
def _public_words() -> str:
    """A value that is part of one of these is no secret: a mask would garble the word, and give it away."""
    from conformance.loading.catalog import load_catalog  # Slow to import, and `serve` never needs it.

    types = [each for signature in SIGNATURES.values() for each in (signature.params, signature.result)]
    _, schemas = msgspec.json.schema_components(types)
    names = (*SIGNATURES, *_names(schemas), *TERRITORIES, *HOMEWORLDS, *LEADERS, *load_catalog().claims)
    phrases = (NEVER_ASKED, *(kind.words for kind in KINDS.values()))
    return "\n".join((*_OWN_WORDS.split(), *names, *phrases)).casefold()


def _names(schema: Any) -> Iterator[str]:
    """The fields and the fixed values of a schema."""
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        yield from map(str, schema.get("enum", ()))
    if isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from _names(part)
