"""An engine behind a URL, with one message in each POST."""

from codecs import BOM_UTF8
from queue import Empty, SimpleQueue
from threading import Thread
from urllib.parse import urlsplit
from uuid import uuid4

import httpx

from conformance.model.errors import InputError
from conformance.transports.faults import Fault, WireError, too_late
from conformance.transports.jsonrpc import RpcClient, quoted
from conformance.transports.limits import MAX_MESSAGE_BYTES, TOO_LARGE
from conformance.transports.redaction import Redactor, public_url
from conformance.transports.server import SESSION_HEADER, is_loopback
from conformance.transports.wire_log import WireLog

_Outcomes = SimpleQueue[tuple[int, bytes] | Exception]


class HttpClient(RpcClient):
    def __init__(
        self, url: str, headers: tuple[tuple[str, str], ...], timeout: float, log: WireLog | None = None
    ) -> None:
        super().__init__(timeout, log)
        try:
            parts = urlsplit(url)
            valid = parts.scheme in ("http", "https") and httpx.URL(url).host and parts.port != 0
        except (ValueError, httpx.InvalidURL):
            valid = False
        if not valid:
            raise InputError("--url takes an address such as http://127.0.0.1:8000/.")
        self._url = url
        self._headers = headers
        self.redactor = Redactor(url, headers)
        self._http: httpx.Client | None = None
        self._outcomes: _Outcomes = SimpleQueue()

    def _exchange(self, method: str, request: bytes) -> bytes:
        http = self._http or self._open()
        outcomes = self._outcomes = SimpleQueue()
        # httpx times each read alone, so only a thread can hold a server that drips to one deadline.
        Thread(target=self._post, args=(http, request, outcomes), daemon=True).start()
        try:
            outcome = outcomes.get(timeout=self._timeout)
            if isinstance(outcome, Exception):
                raise outcome
        except (Empty, httpx.TimeoutException):
            raise WireError(Fault.SILENT, too_late(method, self._timeout)) from None
        except OverflowError:
            raise WireError(Fault.LIMIT, f"The reply to `{method}` is {TOO_LARGE}.") from None
        except (httpx.HTTPError, UnicodeError) as error:
            message = (
                f"No reply to `{method}` from {public_url(self._url)}: {str(error) or type(error).__name__}"
            )
            raise WireError(Fault.HTTP, self.redactor.text(message)) from None
        status, body = outcome
        body = body.removeprefix(BOM_UTF8)
        # Some servers send a JSON-RPC error under an HTTP error's status.
        if status == 200 or (status >= 400 and b'"jsonrpc"' in body and b'"error"' in body):
            return body
        self._record("engine", body)
        detail = "redirects are not followed" if 300 <= status < 400 else quoted(self.redactor.message(body))
        raise WireError(Fault.HTTP, f"The server answered `{method}` with HTTP status {status}: {detail}.")

    def _open(self) -> httpx.Client:
        parts = urlsplit(self._url)
        headers = httpx.Headers(
            {"Content-Type": "application/json", "Accept-Encoding": "identity", SESSION_HEADER: uuid4().hex}
        )
        headers.update(self._headers)
        try:
            # A transport of one's own keeps the environment's proxies out, and its certificates in.
            direct = httpx.HTTPTransport() if is_loopback(parts.hostname or "") else None
            self._http = httpx.Client(headers=headers, timeout=self._timeout, transport=direct)
        except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
            message = f"Cannot use the environment's proxy or certificate settings ({type(error).__name__})."
            raise InputError(message) from None
        return self._http

    def _post(self, http: httpx.Client, request: bytes, outcomes: _Outcomes) -> None:
        try:
            with http.stream("POST", self._url, content=request) as response:
                body = bytearray()
                for chunk in response.iter_raw():
                    body += chunk
                    if len(body) > MAX_MESSAGE_BYTES:
                        raise OverflowError
            outcomes.put((response.status_code, bytes(body)))
        except Exception as error:
            outcomes.put(error)

    def _stop(self, *, gently: bool) -> None:
        http, self._http = self._http, None
        if http:
            # Another thread may be waiting for a reply.
            self._outcomes.put(httpx.ReadError("the suite hung up"))
            http.close()
