"""Judging many cases, on one engine or on several copies of it, and keeping whatever is finished."""

import os
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing

from msgspec import Struct

from conformance.execution.cases import Case
from conformance.execution.session import GIVEN_UP, Session
from conformance.model.results import ScenarioResult
from conformance.protocol import Hello
from conformance.running.interrupts import interruptible
from conformance.transports.alarm import ALARM
from conformance.transports.target import Target
from conformance.variations.cases import counted

INTERRUPTED = "The run was interrupted."
WORKER_ENDED = "The engine ended the process that it ran in."
_MOST_DEFAULT_JOBS = 8
_FEW_CASES = 500


class Run(Struct, frozen=True):
    """`stopped` says why the run ended early, if it did. Results are in the cases' order."""

    engine: Hello | None
    results: list[ScenarioResult]
    stopped: str


class _Batch(Struct, frozen=True):
    """Results by the index of their case."""

    results: dict[int, ScenarioResult]
    engine: Hello | None
    given_up: bool


def run_cases(
    cases: Sequence[Case],
    target: Target,
    jobs: int | None = 1,
    on_result: Callable[[ScenarioResult], None] = lambda result: None,
) -> Run:
    work = _Work(cases, on_result)
    in_process = target.command is None and target.url is None
    jobs = min(jobs or _default_jobs(target, len(cases)), len(cases)) or 1  # A shard may be empty.
    sessions = [Session(target.connect(), target) for _ in range(1 if in_process else jobs)]
    threads = ExitStack()
    try:
        with ALARM, interruptible():
            if in_process and jobs > 1 and hasattr(os, "fork"):
                work.share_out(sessions[0], jobs)
            elif len(sessions) == 1:
                work.do(sessions[0])
            else:
                from concurrent.futures import ThreadPoolExecutor

                pool = threads.enter_context(ThreadPoolExecutor(len(sessions)))
                for job in [pool.submit(work.do, session) for session in sessions]:
                    job.result()
    except KeyboardInterrupt:
        work.stopped = INTERRUPTED
    finally:
        work.abandoned = True
        for session in sessions:
            session.client.close()
        threads.close()
        for session in sessions:
            session.client.close()  # A job may have restarted its engine meanwhile.
    hellos = (session.client.redactor.hello(session.greeted) for session in sessions if session.greeted)
    return Run(next(hellos, None), counted(work.results), work.stopped)


def _default_jobs(target: Target, cases: int) -> int:
    """Only the reference engine is known to run safely beside copies of itself."""
    may_share = target.is_plain_reference and cases > _FEW_CASES
    return min(os.cpu_count() or 1, _MOST_DEFAULT_JOBS) if may_share else 1


class _Work:
    def __init__(self, cases: Sequence[Case], on_result: Callable[[ScenarioResult], None]) -> None:
        self.results = [case.unrun for case in cases]
        self.stopped = ""
        self.abandoned = False
        self._cases = cases
        self._queue = enumerate(cases)
        self._on_result = on_result
        self._lock = threading.Lock()

    def do(self, session: Session) -> None:
        for index, case in self._queue:
            if session.given_up:
                self.stopped = GIVEN_UP
            if self.stopped or self.abandoned:
                return
            result = case.run(session)
            with self._lock:
                if not self.abandoned:
                    self.results[index] = result
                    self._on_result(result)

    def share_out(self, session: Session, jobs: int) -> None:
        from concurrent.futures import BrokenExecutor

        from conformance.running.workers import in_forks

        def run_share(share: range) -> _Batch:
            # From the end, where the replays are, so that no worker is left with a slow one at the last.
            indexes = [len(self._cases) - 1 - task for task in share]
            results = {index: self._cases[index].run(session) for index in indexes}
            return _Batch(results, session.greeted, session.given_up)

        try:
            with closing(in_forks(run_share, len(self._cases), jobs)) as batches:
                for batch in batches:
                    session.greeted = session.greeted or batch.engine
                    for index, result in batch.results.items():
                        self.results[index] = result
                        self._on_result(result)
                    if batch.given_up:
                        self.stopped = GIVEN_UP
                        return
        except BrokenExecutor:
            self.stopped = WORKER_ENDED
