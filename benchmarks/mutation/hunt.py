"""Running the scenarios against each mutant, in a forked process that imports it in place of its module."""

import ast
import gc
import os
import resource
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from benchmarks.mutation.mutants import RULES, Mutant
from conformance.model.results import Outcome
from conformance.model.scenario import Scenario
from conformance.running.executor import execute
from conformance.running.session import Session
from conformance.transports.target import Target

# The scenarios that run each line, by the line's module and number.
Reach = dict[tuple[str, int], list[int]]

_ENGINE = "reference_engine:ReferenceEngine"
_SURVIVED, _KILLED = 0, 1
_CPU_SECONDS, _MEMORY_BYTES = 60, 2**31


def reach_of(scenarios: Sequence[Scenario]) -> Reach:
    session, rules = Session(Target().connect()), f"{RULES}{os.sep}"
    reach: Reach = {}
    lines: set[tuple[str, int]] = set()

    def note(frame: FrameType, event: str, _: object) -> Any:
        if not frame.f_code.co_filename.startswith(rules):
            return None
        lines.add((frame.f_code.co_filename.removeprefix(rules), frame.f_lineno))
        return note

    sys.settrace(note)
    for index, scenario in enumerate(scenarios):
        if not _holds(scenario, session):
            raise SystemExit(f"The reference engine must pass before it is mutated: {scenario.id}")
        for line in lines:
            reach.setdefault(line, []).append(index)
        lines.clear()
    sys.settrace(None)
    return reach


def hunt(
    mutants: Iterable[Mutant], scenarios: Sequence[Scenario], reach: Reach, jobs: int
) -> Iterator[tuple[Mutant, bool]]:
    """Each mutant, and whether it survived."""
    running: dict[int, Mutant] = {}
    waiting = list(mutants)[::-1]
    while waiting or running:
        if waiting and len(running) < jobs:
            mutant = waiting.pop()
            running[_fork(partial(_attack, mutant, scenarios, reach))] = mutant
        else:
            child, status = os.wait()
            yield running.pop(child), status == _SURVIVED


def _fork(work: Callable[[], int]) -> int:
    if child := os.fork():
        return child
    status = _KILLED
    try:
        status = work()
    finally:
        os._exit(status)


def _holds(scenario: Scenario, session: Session) -> bool:
    """An unresolved claim judges nothing, so it kills nothing."""
    return execute(scenario, session).outcome is Outcome.PASSED or scenario.binds_from is None


def _attack(mutant: Mutant, scenarios: Sequence[Scenario], reach: Reach) -> int:
    resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS, _CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    gc.disable()
    _import_in_place(mutant.path, mutant.source())
    session = Session(Target(engine=_ENGINE, timeout=5).connect())
    suspects = _suspects(mutant, reach, len(scenarios))
    # In strides, since neighbours test the same thing and a far one is likelier to kill.
    spread = (scenarios[index] for start in range(17) for index in suspects[start::17])
    return _SURVIVED if all(_holds(scenario, session) for scenario in spread) else _KILLED


def _suspects(mutant: Mutant, reach: Reach, total: int) -> list[int]:
    """The scenarios that run the mutated statement, or all of them for one that runs on import."""
    for function in ast.walk(ast.parse(mutant.path.read_text(encoding="utf-8"))):
        if isinstance(function, ast.FunctionDef) and _holds_line(function.body, mutant.line):
            statements = (node for node in ast.walk(function) if isinstance(node, ast.stmt))
            innermost = [node for node in statements if _holds_line([node], mutant.line)][-1]
            lines = range(innermost.lineno, (innermost.end_lineno or mutant.line) + 1)
            if not isinstance(innermost, ast.FunctionDef):
                return sorted({index for line in lines for index in reach.get((mutant.module, line), ())})
    return list(range(total))


def _holds_line(body: Sequence[ast.stmt], line: int) -> bool:
    return body[0].lineno <= line <= (body[-1].end_lineno or 0)


def _import_in_place(path: Path, source: str) -> None:
    for name in [name for name in sys.modules if name.partition(".")[0] == RULES.parent.name]:
        del sys.modules[name]
    load = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        return compile(source, path, "exec") if loader.path == str(path) else load(loader, name)

    SourceFileLoader.get_code = get_code  # type: ignore[assignment, method-assign]
