"""Which engine to judge, and how to reach it."""

from pathlib import Path

from msgspec import Struct

from conformance.transports.client import Client
from conformance.transports.redaction import public_url

DEFAULT_ENGINE = "reference"
DEFAULT_TIMEOUT = 30.0


class Target(Struct, frozen=True):
    """An engine behind `command` or `url`, or else `engine` in process. `timeout` is for each call."""

    engine: str = DEFAULT_ENGINE
    command: str | None = None
    url: str | None = None
    headers: tuple[tuple[str, str], ...] = ()
    timeout: float = DEFAULT_TIMEOUT
    wire: Path | None = None

    @property
    def is_plain_reference(self) -> bool:
        """Whether it is the reference engine, in process and with no wire log."""
        return self == Target(timeout=self.timeout)

    def connect(self) -> Client:
        """A client of its own. The engine starts at the first call."""
        if self.is_plain_reference:
            from conformance.transports.direct import DirectClient

            return DirectClient(self.engine, self.timeout)
        from conformance.transports.wire_log import WireLog

        log = WireLog(self.wire) if self.wire else None
        if self.command is not None:
            from conformance.transports.stdio import StdioClient

            return StdioClient(self.command, self.timeout, log)
        if self.url is not None:
            from conformance.transports.http import HttpClient

            return HttpClient(self.url, self.headers, self.timeout, log)
        from conformance.transports.in_process import InProcessClient

        return InProcessClient(self.engine, self.timeout, log)

    def arguments(self) -> list[str]:
        """The flags that name this engine again, with nothing secret in them."""
        if self.command is not None:
            flags = ["--exec", self.command]
        elif self.url is not None:
            flags = ["--url", public_url(self.url)]
            for name, _ in self.headers:
                flags += ["--header", f"{name}: ..."]
        else:
            flags = [] if self.engine == DEFAULT_ENGINE else ["--engine", self.engine]
        return flags if self.timeout == DEFAULT_TIMEOUT else [*flags, "--timeout", f"{self.timeout:g}"]

    def __repr__(self) -> str:
        return f"Target({' '.join(self.arguments()) or self.engine})"
