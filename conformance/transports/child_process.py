"""An adapter's process, its pipes and its end."""

import os
import select
import signal
import subprocess
import weakref
from contextlib import suppress
from time import monotonic

from conformance.transports.faults import TAIL_CHARACTERS
from conformance.transports.limits import MAX_MESSAGE_BYTES
from conformance.transports.watchdog import WATCHDOG

_CHUNK = 1 << 16
_SECONDS_TO_EXIT = 1.0


class ChildProcess:
    """A process group whose three pipes are served by one poll, so that none can block another."""

    def __init__(self, words: list[str]) -> None:
        pipe = subprocess.PIPE
        self.process = process = subprocess.Popen(
            words, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._kill = weakref.finalize(self, _kill_group, process, os.getpid())
        WATCHDOG.watch(-process.pid)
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
        return self._next_line(deadline)

    def _next_line(self, deadline: float) -> bytes:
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

    def answers_at_the_end(self, request: bytes, deadline: float) -> bool:
        """Whether a small request gets a reply once stdin is closed behind it."""
        self.unsent = request
        self._write()
        self._close_stdin()
        try:
            return bool(self._next_line(deadline))
        except (EOFError, OverflowError, TimeoutError):
            return False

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
    WATCHDOG.release(-process.pid)
    with process:
        process.kill()
