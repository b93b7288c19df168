"""An adapter in a process of its own, with one message a line on its stdin and stdout."""

import os
import select
import shlex
import signal
import subprocess
import weakref
from contextlib import suppress
from time import monotonic

from conformance.model.errors import InputError
from conformance.transports.jsonrpc import TAIL_CHARACTERS, Fault, RpcClient, WireError, quoted
from conformance.transports.limits import MAX_MESSAGE_BYTES, TOO_LARGE
from conformance.transports.wire_log import WireLog

_CHUNK = 1 << 16
_SECONDS_TO_EXIT = 1.0


class StdioClient(RpcClient):
    def __init__(self, command: str, timeout: float, log: WireLog | None = None) -> None:
        super().__init__(timeout, log)
        if os.name != "posix":
            raise InputError("--exec needs Linux, macOS or WSL. Elsewhere, use --url or --engine.")
        try:
            self._words = shlex.split(command)
        except ValueError as error:
            raise InputError(f"Cannot read the --exec command: {error}.") from None
        if not self._words:
            raise InputError("The --exec command is empty.")
        self._child: _Child | None = None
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
            late = self._too_late(method)
            if child.unread.strip():
                message = f"{late} Its output stops without a newline: {quoted(bytes(child.unread))}."
                raise WireError(Fault.UNTERMINATED, message) from None
            if child.process.poll() is not None:
                raise WireError(Fault.EXITED, f"{late} The adapter {child.ending()}.") from None
            cause = (
                "It is not reading its stdin." if child.unsent else "It hangs, never reads or does not flush."
            )
            raise WireError(Fault.SILENT, f"{late} {cause}") from None

    def _start(self) -> "_Child":
        try:
            self._child = _Child(self._words)
        except (OSError, ValueError) as error:
            message = f'Cannot start "{self._words[0]}": {getattr(error, "strerror", error)}.'
            # Midway through a run it is the engine's fault, and must not cost the finished results.
            if self._has_run:
                raise WireError(Fault.EXITED, message) from None
            raise InputError(f"{message} --exec takes a program and its arguments, with no shell.") from None
        self._has_run = True
        return self._child

    def _stderr(self) -> str:
        return self._child.stderr() if self._child else ""

    def _stop(self, *, gently: bool) -> None:
        child, self._child = self._child, None
        if child:
            child.stop(gently=gently)


class _Child:
    """A process group whose three pipes are served by one poll, so that none can block another."""

    def __init__(self, words: list[str]) -> None:
        pipe = subprocess.PIPE
        self.process = process = subprocess.Popen(
            words, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._kill = weakref.finalize(self, _kill_group, process, os.getpid())
        assert process.stdin and process.stdout and process.stderr
        self._close_stdin = process.stdin.close
        self._in, self._out, self._err = (
            process.stdin.fileno(),
            process.stdout.fileno(),
            process.stderr.fileno(),
        )
        for descriptor in (self._in, self._out, self._err):
            os.set_blocking(descriptor, False)
        self._poll = select.poll()
        self._poll.register(self._out, select.POLLIN)
        self._poll.register(self._err, select.POLLIN)
        self._stderr = b""
        self.unsent = b""
        self.unread = bytearray()

    def exchange(self, request: bytes, deadline: float) -> bytes:
        """The next line that is not blank. Raises EOFError, OverflowError or TimeoutError."""
        self.unsent = request
        self._write()
        if self.unsent:
            self._poll.register(self._in, select.POLLOUT)
        searched = 0
        while True:
            if (end := self.unread.find(b"\n", searched)) >= 0:
                line = bytes(self.unread[:end]).strip()
                del self.unread[: end + 1]
                if line:
                    return line
                self.unread, searched = self.unread.lstrip(), 0
                continue
            searched = len(self.unread)
            if searched > MAX_MESSAGE_BYTES:
                raise OverflowError
            if (left := deadline - monotonic()) <= 0:
                raise TimeoutError
            for descriptor, _ in self._poll.poll(left * 1000):
                if descriptor == self._out:
                    self._read()
                elif descriptor == self._err:
                    if not self._read_stderr():
                        self._poll.unregister(self._err)
                else:
                    self._write()
                    if not self.unsent:
                        self._poll.unregister(self._in)

    def _write(self) -> None:
        try:
            self.unsent = self.unsent[os.write(self._in, self.unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            # What it wrote before it went says more than the broken pipe does.
            self.unsent = b""

    def _read(self) -> None:
        chunk = os.read(self._out, _CHUNK)
        if not chunk and not self.unread.strip():
            raise EOFError
        self.unread += chunk or b"\n"

    def _read_stderr(self) -> bool:
        try:
            chunk = os.read(self._err, _CHUNK)
        except BlockingIOError:
            return False
        self._stderr = (self._stderr + chunk)[-4 * TAIL_CHARACTERS :]
        return bool(chunk)

    def stderr(self) -> str:
        self._read_stderr()
        return self._stderr.decode(errors="replace")

    def ending(self) -> str:
        code = self._wait()
        if code is None:
            return "closed its stdout"
        if code < 0:
            return f"was killed by signal {-code} ({signal.strsignal(-code)})"
        return f"exited with code {code}"

    def _wait(self) -> int | None:
        deadline = monotonic() + _SECONDS_TO_EXIT
        while self.process.poll() is None and monotonic() < deadline:
            if not self._read_stderr():
                with suppress(subprocess.TimeoutExpired):
                    self.process.wait(0.005)
        return self.process.returncode

    def stop(self, *, gently: bool) -> None:
        try:
            if gently:
                self._close_stdin()
                self._wait()
        finally:
            self._kill()


def _kill_group(process: "subprocess.Popen[bytes]", owner: int) -> None:
    # A forked worker inherits this finalizer, but not the adapter.
    if os.getpid() != owner:
        return
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    with process:
        process.kill()
