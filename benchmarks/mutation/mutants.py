"""The mutants of a rule module: all of cosmic-ray's, and each check left out."""

import ast
import pickle
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import MutationVisitor
from cosmic_ray.plugins import get_operator, operator_names

RULES = Path(__file__).parents[2] / "reference_engine" / "rules"
# Branch coverage cannot see a `require(...)` that never refuses; only this operator can.
OMISSION = "OmitCheck"
_CHECKS = ("require", "check_", "_check")


class Mutant(NamedTuple):
    module: str
    operator: str
    occurrence: int
    line: int

    @property
    def path(self) -> Path:
        return RULES / self.module

    def source(self) -> str:
        original = _source(self.path)
        if self.operator != OMISSION:
            visitor = MutationVisitor(self.occurrence, _operators()[self.operator])
            return str(visitor.walk(pickle.loads(_tree(self.path))).get_code())
        check = _checks(original)[self.occurrence]
        lines = original.splitlines()
        blank = [""] * ((check.end_lineno or check.lineno) - check.lineno)
        lines[check.lineno - 1 : check.end_lineno] = [" " * check.col_offset + "pass", *blank]
        return "\n".join(lines)

    def was(self) -> str:
        """With `now`, it names the mutant whatever moves around it."""
        if self.operator == OMISSION:
            return ast.unparse(_checks(_source(self.path))[self.occurrence])
        return _source(self.path).splitlines()[self.line - 1].strip()

    def now(self) -> str:
        return self.source().splitlines()[self.line - 1].strip()

    def __str__(self) -> str:
        return f"{self.module}:{self.line} {self.operator}\n  was: {self.was()}\n  now: {self.now()}"


def mutants_of(path: Path) -> Iterator[Mutant]:
    module, source = path.relative_to(RULES).as_posix(), _source(path)
    nodes = list(ast_nodes(pickle.loads(_tree(path))))
    inert = _annotations(source)
    for name, operator in _operators().items():
        positions = (start for node in nodes for start, _ in operator.mutation_positions(node))
        for occurrence, start in enumerate(positions):
            if not any(first <= start < last for first, last in inert):
                yield Mutant(module, name, occurrence, start[0])
    for occurrence, check in enumerate(_checks(source)):
        yield Mutant(module, OMISSION, occurrence, check.lineno)


@cache
def _source(path: Path) -> str:
    return path.read_text(encoding="utf-8")


@cache
def _tree(path: Path) -> bytes:
    """Mutating changes a tree in place, and unpickling one is far quicker than parsing again."""
    return pickle.dumps(get_ast(_source(path)))


@cache
def _operators() -> dict[str, Any]:
    classes = {name.removeprefix("core/"): get_operator(name) for name in operator_names()}
    return {name: operator() for name, operator in classes.items() if not operator.arguments()}


@cache
def _checks(source: str) -> list[ast.Expr]:
    return [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Call)
        and ast.unparse(node.value.func).rpartition(".")[2].startswith(_CHECKS)
    ]


def _annotations(source: str) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """Type annotations are no rules. A mutated `|` in one would fail on import, and flatter the rate."""
    nodes = (
        getattr(node, field, None)
        for node in ast.walk(ast.parse(source))
        for field in ("annotation", "returns")
    )
    return [
        ((node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)) for node in nodes if node
    ]
