"""The engine's side of JSON-RPC 2.0: a request in, a method called, a response out."""

import traceback
from functools import cache
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from conformance.protocol import SIGNATURES, UNSUPPORTED_CODE, Unsupported
from conformance.transports.alarm import TimedOut
from conformance.transports.limits import excess, is_json

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603

_FRAMES = 8


class _Request(Struct):
    jsonrpc: str
    method: str
    id: int | float | str | UnsetType | None = UNSET
    params: Raw = Raw(b"{}")


_REQUEST = msgspec.json.Decoder(_Request)
_encode = msgspec.json.Encoder().encode


def dispatch(engine: object, message: bytes) -> bytes:
    """The response to one message. That to a notification is empty."""
    if broken := excess(message):
        return error_response(None, INVALID_REQUEST, f"The request is {broken}.")
    try:
        request = _REQUEST.decode(message)
    except (msgspec.DecodeError, UnicodeError) as error:
        if is_json(message):
            return error_response(None, INVALID_REQUEST, f"Invalid request: {error}.")
        return error_response(None, PARSE_ERROR, "The request is not valid JSON.")
    if request.jsonrpc != "2.0":
        return error_response(None, INVALID_REQUEST, 'Invalid request: `jsonrpc` is not "2.0".')
    response = _respond(engine, request)
    return b"" if request.id is UNSET else response


def _respond(engine: object, request: _Request) -> bytes:
    request_id = None if request.id is UNSET else request.id
    method = getattr(engine, request.method, None) if request.method in SIGNATURES else None
    if method is None:
        return error_response(request_id, METHOD_NOT_FOUND, f"The engine has no method `{request.method}`.")
    try:
        params = _decoder(request.method).decode(request.params)
    except (msgspec.DecodeError, UnicodeError) as error:
        return error_response(request_id, INVALID_PARAMS, f"Invalid params: {error}.")
    try:
        return _encode({"jsonrpc": "2.0", "id": request_id, "result": method(params)})
    except Unsupported as reason:
        return error_response(request_id, UNSUPPORTED_CODE, str(reason))
    except (KeyboardInterrupt, TimedOut):
        raise
    except BaseException as crash:  # A Rust panic and a cancelled task are no Exceptions.
        return error_response(request_id, INTERNAL_ERROR, summary(crash), trace(crash))


def error_response(request_id: object, code: int, message: str, data: str = "") -> bytes:
    # An exception's text may hold lone surrogates, which JSON cannot.
    message, data = (text.encode(errors="replace").decode() for text in (message, data))
    error = {"code": code, "message": message} | ({"data": data} if data else {})
    return _encode({"jsonrpc": "2.0", "id": request_id, "error": error})


def summary(crash: BaseException) -> str:
    return f"{type(crash).__name__}: {crash}"


def trace(crash: BaseException) -> str:
    """The innermost frames of a crash, without a heading that would pass it off as the tool's own."""
    frames = traceback.extract_tb(crash.__traceback__)[1:][-_FRAMES:]
    return "".join(traceback.format_list(frames)) + summary(crash)


@cache
def _decoder(method: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(SIGNATURES[method].params)
