"""Which scenarios run each statement of the rules. Probes in the code cost far less than a tracer."""

import ast
import builtins
from collections.abc import Sequence
from pathlib import Path
from types import CodeType

from benchmarks.mutation.hunt import require_pass
from benchmarks.mutation.mutants import RULES
from benchmarks.mutation.substitution import import_engine, substitute
from conformance.execution.session import Session
from conformance.model.scenario import Scenario
from conformance.transports.target import Target

# A statement of the rules, by its module and first line.
Line = tuple[str, int]

_PROBE = "_note_statement"


def reach_of(scenarios: Sequence[Scenario]) -> tuple[set[Line], dict[Line, list[int]]]:
    """The statements that run on import, and the scenarios that run each statement."""
    run: set[Line] = set()
    setattr(builtins, _PROBE, run.add)
    restore = substitute({path: _with_probes(path) for path in RULES.rglob("*.py")})
    try:
        import_engine()
        session = Session(Target().connect())
        on_import = set(run)
        reach: dict[Line, list[int]] = {}
        for index, scenario in enumerate(scenarios):
            run.clear()
            require_pass(scenario, session)
            for line in run:
                reach.setdefault(line, []).append(index)
    finally:
        restore()
    return on_import, reach


def _with_probes(path: Path) -> CodeType:
    module = path.relative_to(RULES).as_posix()
    tree = ast.parse(path.read_text(encoding="utf-8"))
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    for node in {node for function in functions for node in ast.walk(function)}:
        for field in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, field, None), list):
                setattr(node, field, [each for statement in block for each in _probed(statement, module)])
    return compile(ast.fix_missing_locations(tree), path, "exec")


def _probed(statement: ast.stmt, module: str) -> list[ast.stmt]:
    """A docstring stays first, since the engine reads its claims there."""
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    probe = ast.parse(f"{_PROBE}({(module, statement.lineno)!r})").body[0]
    return [statement, probe] if is_docstring else [probe, statement]
