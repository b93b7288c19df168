"""The reference engine, called with no JSON in between.

It is typed, and changes nothing that it is given or has returned, so the checks of `in_process` would find
nothing. The tests play it over each of the other transports.
"""

from typing import Any

from msgspec import Struct

from conformance.protocol import Unsupported
from conformance.transports.alarm import ALARM, TimedOut
from conformance.transports.client import Client
from conformance.transports.dispatch import INTERNAL_ERROR, summary, trace
from conformance.transports.engines import find_engine
from conformance.transports.faults import Fault, WireError, crashed, shown_stderr, too_late


class DirectClient(Client):
    def __init__(self, name: str, timeout: float) -> None:
        self._factory = find_engine(name)
        self._timeout = timeout
        self._engine: object | None = None

    def call(self, method: str, params: Struct) -> Any:
        if self._engine is None:
            self._engine = self._factory()
        try:
            return ALARM.within(self._timeout, getattr(self._engine, method), params)
        except Unsupported:
            raise
        except TimedOut as hang:
            self.close()
            message = too_late(method, self._timeout)
            raise WireError(Fault.SILENT, message, shown_stderr(trace(hang))) from None
        except Exception as crash:
            raise crashed(method, INTERNAL_ERROR, summary(crash), shown_stderr(trace(crash))) from None

    def close(self) -> None:
        self._engine = None
