"""The ways in which a call to an engine can break, and how each is told."""

import re
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from conformance.transports.client import EngineError

TAIL_CHARACTERS = 2000
_TAIL_LINES = 20


class Fault(Enum):
    """What broke, so that `doctor` can say how to mend it."""

    EXITED = auto()
    SILENT = auto()
    UNTERMINATED = auto()
    STRAY_OUTPUT = auto()
    LIMIT = auto()
    ENVELOPE = auto()
    SHAPE = auto()
    CRASH = auto()
    HTTP = auto()


class WireError(EngineError):
    """Only after a crash or a misshapen result are the two sides still in step."""

    def __init__(self, fault: Fault, message: str, stderr: str = "") -> None:
        super().__init__(message, stderr, lost=fault not in (Fault.CRASH, Fault.SHAPE))
        self.fault = fault


def too_late(method: str, timeout: float) -> str:
    return f"The engine timed out: no reply to `{method}` within {timeout:g} s."


def crashed(method: str, code: int, message: str, stderr: str) -> WireError:
    return WireError(Fault.CRASH, f"The engine answered `{method}` with error {code}: {message}", stderr)


def shown_stderr(text: str) -> str:
    return tail(_without_local_paths(text))


def tail(text: str) -> str:
    return "\n".join(text[-TAIL_CHARACTERS:].strip("\r\n").splitlines()[-_TAIL_LINES:])


def _without_local_paths(text: str) -> str:
    """Results are published and compared, so they should not tell where, or as whom, an engine ran."""
    for find, short in ((Path.cwd, ""), (Path.home, "~/")):
        with suppress(OSError, RuntimeError):  # A container may have no home.
            if (folder := find()).name:
                text = re.sub(rf"(?<![\w./-])(?:file://)?{re.escape(str(folder))}[/\\]", short, text)
    return text
