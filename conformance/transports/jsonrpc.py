"""The suite's side of JSON-RPC 2.0, which every transport shares."""

from abc import abstractmethod
from codecs import BOM_UTF8
from contextlib import suppress
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Raw, Struct

from conformance.model.capabilities import DEFAULT_CAPABILITIES, declared
from conformance.protocol import SIGNATURES, UNSUPPORTED_CODE, Unsupported
from conformance.protocol.additions import as_declared
from conformance.protocol.omissions import decode_result
from conformance.transports.client import Client, EngineError
from conformance.transports.faults import Fault, WireError, crashed, shown_stderr
from conformance.transports.limits import excess, is_json
from conformance.transports.redaction import Redactor
from conformance.transports.wire_log import WireLog

_QUOTED_CHARACTERS = 120
_MESSAGE_CHARACTERS = 1000


class _Error(Struct):
    code: int
    message: str
    data: Any = None


class _Response(Struct):
    jsonrpc: str
    id: Any
    result: Raw = Raw()
    error: _Error | None = None


_RESPONSE = msgspec.json.Decoder(_Response)
_encode = msgspec.json.Encoder().encode


class RpcClient(Client):
    """A subclass carries bytes there and back. A request holds only what the engine's `hello` declared."""

    def __init__(self, timeout: float, log: WireLog | None) -> None:
        self._timeout = timeout
        self._log = log
        self._id = 0
        self._greeting: Struct | None = None
        self._capabilities = DEFAULT_CAPABILITIES
        self._fresh = True
        self._waiting = False

    @abstractmethod
    def _exchange(self, method: str, request: bytes) -> bytes:
        """The reply to a request, starting the engine if need be."""

    @abstractmethod
    def _stop(self, *, gently: bool) -> None:
        """Let go of the engine, if there is one."""

    def _stderr(self) -> str:
        return ""

    def call(self, method: str, params: Struct) -> Any:
        if method == "hello":
            self._greeting = params
        elif self._fresh and self._greeting is not None:
            # A restarted engine hears `hello` first, as the one before it did.
            self.call("hello", self._greeting)
        known = as_declared(params, self._capabilities)
        self._fresh = False
        self._id += 1
        request = request_for(method, known, self._id)
        self._record("suite", request, self.scenario if method == "stage" else "")
        self._waiting = True
        try:
            reply = self._exchange(method, request)
            self._record("engine", reply)
            result = _result(method, self._id, reply, self.redactor)
            if method == "hello":
                self._capabilities = declared(result.capabilities)
            return result
        except EngineError as error:
            stderr = self.redactor.text("\n".join(filter(None, (self._stderr(), error.stderr))))
            error.stderr = shown_stderr(stderr)
            if error.lost:
                self._drop(gently=False)
            raise
        except KeyboardInterrupt:
            self._drop(gently=False)
            raise
        finally:
            self._waiting = False

    def _record(self, sender: Literal["suite", "engine"], message: bytes, scenario: str = "") -> None:
        if self._log:
            self._log.record(sender, self.redactor.message(message), scenario)

    def close(self) -> None:
        """From another thread, it also ends a call that is under way."""
        self._drop(gently=not self._waiting)

    def kill(self) -> None:
        """Stop the engine with no warning: an adapter's process gets SIGKILL."""
        self._drop(gently=False)

    def _drop(self, *, gently: bool) -> None:
        self._fresh = True
        self._stop(gently=gently)


def request_for(method: str, params: object, request_id: int) -> bytes:
    return _encode({"jsonrpc": "2.0", "id": request_id, "method": method, "params": params})


def quoted(data: bytes) -> str:
    """The start of what an engine sent, fit to stand in a message."""
    text = data[: 4 * _QUOTED_CHARACTERS].decode(errors="replace").strip()
    return repr(_shortened(text, _QUOTED_CHARACTERS))


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}..."


def _result(method: str, request_id: int, reply: bytes, redactor: Redactor) -> Any:
    """Nearly every reply is a faultless success, and can be read in one pass."""
    if broken := excess(reply):
        raise WireError(Fault.LIMIT, f"The reply to `{method}` is {broken}.")
    with suppress(msgspec.DecodeError, UnicodeError):
        if (success := _success_of(method).decode(reply)).id == request_id:
            return success.result
    return _examined(method, request_id, reply, redactor)


@cache
def _success_of(method: str) -> msgspec.json.Decoder[Any]:
    members = [("jsonrpc", Literal["2.0"]), ("id", int), ("result", SIGNATURES[method].result)]
    return msgspec.json.Decoder(msgspec.defstruct("Success", members, forbid_unknown_fields=True))


def _examined(method: str, request_id: int, reply: bytes, redactor: Redactor) -> Any:
    def brief(text: str, length: int = _MESSAGE_CHARACTERS) -> str:
        return _shortened(redactor.text(text), length)

    response = _response(method, reply.removeprefix(BOM_UTF8), redactor)
    error = response.error
    # An engine that could not read the request cannot know its id.
    unread = error is not None and response.id is None
    if not unread and (response.id != request_id or response.id is True):
        given = brief(_encode(response.id).decode(), _QUOTED_CHARACTERS)
        raise WireError(
            Fault.ENVELOPE, f"The reply to `{method}` has the wrong id: {given}, not {request_id}."
        )
    if error is not None:
        if error.code == UNSUPPORTED_CODE:
            raise Unsupported(brief(error.message))
        stderr = error.data if isinstance(error.data, str) else ""
        raise crashed(method, error.code, brief(error.message), stderr)
    try:
        return decode_result(response.result, SIGNATURES[method].result)
    except (msgspec.DecodeError, UnicodeError) as fault:
        message = f"The result of `{method}` does not fit the protocol: {brief(str(fault))}."
        raise WireError(Fault.SHAPE, message) from None


def _response(method: str, reply: bytes, redactor: Redactor) -> _Response:
    try:
        response = _RESPONSE.decode(reply)
    except (msgspec.DecodeError, UnicodeError) as error:
        if not is_json(reply):
            shown = quoted(redactor.message(reply))
            message = f"In place of a reply to `{method}` came stray output or invalid JSON: {shown}."
            raise WireError(Fault.STRAY_OUTPUT, message) from None
        flaw = str(error)
    else:
        if response.jsonrpc != "2.0":
            flaw = '`jsonrpc` is not "2.0"'
        elif response.error is None and not response.result:
            flaw = "it has neither `result` nor `error`"
        elif response.error is not None and bytes(response.result) not in (b"", b"null"):
            flaw = "it has both `result` and `error`"
        else:
            return response
    shown = quoted(redactor.message(reply))
    message = f"The reply to `{method}` is not a JSON-RPC 2.0 response ({flaw}): {shown}."
    raise WireError(Fault.ENVELOPE, message)
