"""Interrupting an in-process engine when its time is up. Only the main thread of a POSIX system can be."""

import signal
import threading
from collections.abc import Callable
from traceback import walk_stack
from types import FrameType
from typing import Any, TypeVar

_SECONDS_BETWEEN_RINGS = 0.1
_Request = TypeVar("_Request")
_Answer = TypeVar("_Answer")


class TimedOut(BaseException):
    """Not an Exception, so that an engine's own handlers let it through."""


class _Alarm:
    """Entering it sets the signal's handler. That is slow, so a run enters it once around all its calls."""

    def __init__(self) -> None:
        self._depth = 0
        self._previous: Any = None

    def __enter__(self) -> None:
        if _can_ring():
            if not self._depth:
                self._previous = signal.signal(signal.SIGALRM, self._ring)
            self._depth += 1

    def __exit__(self, *_: object) -> None:
        if _can_ring():
            self._depth -= 1
            if not self._depth:
                signal.signal(signal.SIGALRM, self._previous)

    def within(self, seconds: float, answer: Callable[[_Request], _Answer], request: _Request) -> _Answer:
        """The answer to the request, or `TimedOut`."""
        if not _can_ring():
            return answer(request)
        if not self._depth:
            with self:
                return self.within(seconds, answer, request)
        timer = signal.setitimer(signal.ITIMER_REAL, seconds, _SECONDS_BETWEEN_RINGS)
        try:
            return _interruptible(answer, request)
        finally:
            signal.setitimer(signal.ITIMER_REAL, *timer)

    def _ring(self, _: int, frame: FrameType | None) -> None:
        # A ring that comes as the call ends must not interrupt the clearing of the timer.
        if any(caller.f_code is _interruptible.__code__ for caller, _line in walk_stack(frame)):
            raise TimedOut("the engine was here when its time ran out")


def _can_ring() -> bool:
    return hasattr(signal, "setitimer") and threading.get_ident() == threading.main_thread().ident


def _interruptible(answer: Callable[[_Request], _Answer], request: _Request) -> _Answer:
    return answer(request)


ALARM = _Alarm()
