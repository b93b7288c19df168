"""An engine that is a Python class.

Its messages go through JSON like anyone's, so that their types are checked and nothing is shared.
"""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from traceback import walk_stack
from types import FrameType

from conformance.transports.dispatch import dispatch, summary, trace
from conformance.transports.engines import find_engine
from conformance.transports.jsonrpc import Fault, RpcClient, WireError
from conformance.transports.wire_log import WireLog

_SECONDS_BETWEEN_ALARMS = 0.1


class _TimedOut(BaseException):
    """Not an Exception, so that an engine's own handlers let it through."""


class InProcessClient(RpcClient):
    def __init__(self, name: str, timeout: float, log: WireLog | None = None) -> None:
        super().__init__(timeout, log)
        self._factory = find_engine(name)
        self._engine: object | None = None

    def _exchange(self, method: str, request: bytes) -> bytes:
        try:
            with redirect_stdout(sys.stderr), _alarm(self._timeout):
                return self._answer(request)
        except _TimedOut as hang:
            raise WireError(Fault.SILENT, self._too_late(method), trace(hang)) from None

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


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Interrupt the block when time is up. Only the main thread of a POSIX system can be."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGALRM, _ring)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, _SECONDS_BETWEEN_ALARMS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


def _ring(_: int, frame: FrameType | None) -> None:
    # An alarm that comes as the call ends must not interrupt the clearing of the timer.
    if any(caller.f_code is InProcessClient._answer.__code__ for caller, _line in walk_stack(frame)):
        raise _TimedOut("the engine was here when its time ran out")
