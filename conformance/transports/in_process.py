"""An engine that is a Python class.

Its messages go through JSON like anyone's, so that their types are checked and nothing is shared.
"""

import sys

from conformance.transports.alarm import ALARM, TimedOut
from conformance.transports.dispatch import dispatch, summary, trace
from conformance.transports.engines import find_engine
from conformance.transports.faults import Fault, WireError, too_late
from conformance.transports.jsonrpc import RpcClient
from conformance.transports.wire_log import WireLog


class InProcessClient(RpcClient):
    def __init__(self, name: str, timeout: float, log: WireLog | None = None) -> None:
        super().__init__(timeout, log)
        self._factory = find_engine(name)
        self._engine: object | None = None

    def _exchange(self, method: str, request: bytes) -> bytes:
        stdout, sys.stdout = sys.stdout, sys.stderr
        try:
            return ALARM.within(self._timeout, self._answer, request)
        except TimedOut as hang:
            raise WireError(Fault.SILENT, too_late(method, self._timeout), trace(hang)) from None
        finally:
            sys.stdout = stdout

    def _answer(self, request: bytes) -> bytes:
        if self._engine is None:
            self._engine = self._start()
        return dispatch(self._engine, request)

    def _start(self) -> object:
        try:
            return self._factory()
        except (Exception, SystemExit) as crash:
            raise WireError(
                Fault.EXITED, f"The engine did not start: {summary(crash)}", trace(crash)
            ) from None

    def _stop(self, *, gently: bool) -> None:
        self._engine = None
