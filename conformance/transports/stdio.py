"""An adapter in a process of its own, with one message a line on its stdin and stdout."""

import os
import shlex
from time import monotonic

from conformance.model.errors import InputError
from conformance.transports.child_process import ChildProcess
from conformance.transports.faults import Fault, WireError, too_late
from conformance.transports.jsonrpc import RpcClient, quoted
from conformance.transports.limits import TOO_LARGE
from conformance.transports.wire_log import WireLog


class NoChildProcesses(InputError):
    """This system lacks the process groups and the polling of pipes that an adapter is run with."""


class StdioClient(RpcClient):
    def __init__(self, command: str, timeout: float, log: WireLog | None = None) -> None:
        super().__init__(timeout, log)
        if os.name != "posix":
            raise NoChildProcesses("--exec needs Linux, macOS or WSL. Elsewhere, use --url or --engine.")
        try:
            self._words = shlex.split(command)
        except ValueError as error:
            raise InputError(f"Cannot read the --exec command: {error}.") from None
        if not self._words:
            raise InputError("The --exec command is empty.")
        self._child: ChildProcess | None = None
        self._has_run = False

    def _exchange(self, method: str, request: bytes) -> bytes:
        child = self._child or self._start()
        try:
            return child.exchange(request + b"\n", monotonic() + self._timeout)
        except EOFError:
            raise WireError(
                Fault.EXITED, f"The adapter {child.ending()} before it answered `{method}`."
            ) from None
        except OverflowError:
            raise WireError(Fault.LIMIT, f"The reply to `{method}` is {TOO_LARGE}.") from None
        except TimeoutError:
            late = too_late(method, self._timeout)
            if child.unread.strip():
                message = f"{late} Its output stops without a newline: {quoted(bytes(child.unread))}."
                raise WireError(Fault.UNTERMINATED, message) from None
            if child.process.poll() is not None:
                raise WireError(Fault.EXITED, f"{late} The adapter {child.ending()}.") from None
            cause = (
                "It is not reading its stdin." if child.unsent else "It hangs, never reads or does not flush."
            )
            raise WireError(Fault.SILENT, f"{late} {cause}") from None

    def holds_back(self, request: bytes) -> bool:
        """Whether a silent adapter answers once its stdin closes, as one does that never flushes."""
        try:
            return self._start().answers_at_the_end(request + b"\n", monotonic() + self._timeout)
        finally:
            self._stop(gently=False)

    def _start(self) -> ChildProcess:
        try:
            self._child = ChildProcess(self._words)
        except (OSError, ValueError) as error:
            message = f'Cannot start "{self._words[0]}": {getattr(error, "strerror", error)}.'
            # Midway through a run it is the engine's fault, and must not cost the finished results.
            if self._has_run:
                raise WireError(Fault.EXITED, message) from None
            raise InputError(
                f'{message} --exec takes a program and its arguments, with no shell, as in "node main.js".'
            ) from None
        self._has_run = True
        return self._child

    def _stderr(self) -> str:
        return self._child.stderr() if self._child else ""

    def _stop(self, *, gently: bool) -> None:
        child, self._child = self._child, None
        if child:
            child.stop(gently=gently)
