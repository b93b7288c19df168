"""Sharing out work that runs in process, among forks of this one. Threads would gain nothing."""

import multiprocessing
import os
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from typing import Any, TypeVar

from conformance.running.interrupts import leave_to_parent
from conformance.transports.watchdog import WATCHDOG

R = TypeVar("R")

# Enough that the workers end together, and few enough that handing them out costs nothing.
_BATCHES = 200
_ONE_BY_ONE = 64

_inherited: Callable[[range], Any]


def in_forks(work: Callable[[range], R], tasks: int, jobs: int) -> Generator[R, None, None]:
    """What `work` makes of each share of the tasks, as it finishes. No engine may have started yet."""
    strangers = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), _inherit, (work,))
    workers: list[int] = []
    try:
        submitted = [pool.submit(_run, share) for share in _shares(tasks)]
        workers = [worker.pid for worker in set(multiprocessing.active_children()) - strangers if worker.pid]
        for pid in workers:
            WATCHDOG.watch(pid)
        for job in as_completed(submitted):
            yield job.result()
    except BaseException:
        for worker in set(multiprocessing.active_children()) - strangers:
            worker.kill()
        raise
    finally:
        pool.shutdown()
        for pid in workers:
            WATCHDOG.release(pid)


def _shares(tasks: int) -> Iterator[range]:
    """The first tasks go one by one, so a caller puts its slowest there. Neighbours use the same caches."""
    alone, size = min(tasks, _ONE_BY_ONE), max(1, tasks // _BATCHES)
    yield from (range(task, task + 1) for task in range(alone))
    yield from (range(first, min(first + size, tasks)) for first in range(alone, tasks, size))


def _inherit(work: Callable[[range], Any]) -> None:
    global _inherited
    _inherited = work
    leave_to_parent()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """For a parent that is killed before the watchdog has heard of this worker."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(share: range) -> Any:
    return _inherited(share)
