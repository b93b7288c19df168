"""Putting a mutant in the engine, and choosing the scenarios that could catch it, likeliest first."""

import ast
import gc
import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from types import CodeType, FunctionType

from benchmarks.mutation.facts import Misprint, misprinted
from benchmarks.mutation.hunt import require_pass
from benchmarks.mutation.mutants import RULES, Mutant
from benchmarks.mutation.reach import reach_of
from benchmarks.mutation.substitution import forget_engine, import_engine, substitute
from conformance.execution.session import Session
from conformance.loading.source import slug
from conformance.model.scenario import Scenario
from conformance.protocol.claims import claims_named
from conformance.transports.target import Target

_PREFIX = f"{RULES}{os.sep}"
# Neighbours test the same thing, so a far one is likelier to kill.
_STRIDE = 17


class RulePlanter:
    def __init__(self, scenarios: Sequence[Scenario]) -> None:
        self._scenarios = scenarios
        self._run_on_import, self._reach = reach_of(scenarios)
        # Imported afresh, so that no cache holds what the true rules worked out.
        forget_engine()
        import_engine()
        Session(Target().connect())
        self._functions = {
            identity: each
            for each in gc.get_objects()
            if isinstance(each, FunctionType)
            and (identity := _identity(each.__code__))[0].startswith(_PREFIX)
            and vars(sys.modules[each.__globals__["__name__"]]) is each.__globals__
        }

    def __call__(self, mutant: Mutant) -> Iterable[Scenario]:
        tree = ast.parse(mutant.path.read_text(encoding="utf-8"))
        function = next((each for each in _functions_in(tree) if _spans(each.body, mutant.line)), None)
        code = compile(mutant.source(), mutant.path, "exec")
        if function is None or self._runs_on_import(mutant.module, function):
            substitute({mutant.path: code})
            users = _users(tree, mutant.line)
            near = {index for user in users for index in self._reaching(mutant.module, user.body)}
            far = set(range(len(self._scenarios))) - near
            return chain(self._in_order(near, users), self._in_order(far, users))
        # Only this function differs, and swapping its code is far quicker than importing the engine.
        first_line = _extent(function).start
        identity = (str(mutant.path), first_line, function.name)
        self._functions[identity].__code__ = next(c for c in _codes_in(code) if _identity(c) == identity)
        statements = (node for node in ast.walk(function) if isinstance(node, ast.stmt))
        innermost = [node for node in statements if _spans([node], mutant.line)][-1]
        return self._in_order(self._reaching(mutant.module, [innermost]), [function])

    def _runs_on_import(self, module: str, function: ast.FunctionDef) -> bool:
        return any((module, line) in self._run_on_import for line in _lines(function.body))

    def _reaching(self, module: str, body: Sequence[ast.stmt]) -> set[int]:
        return {index for line in _lines(body) for index in self._reach.get((module, line), ())}

    def _in_order(self, suspects: Iterable[int], rules: Sequence[ast.FunctionDef]) -> Iterator[Scenario]:
        """The rules' own claims come first. Claims take turns, so no long table keeps the others waiting."""
        cited = {claim for rule in rules for claim in claims_named(ast.get_docstring(rule))}
        turns: defaultdict[tuple[str, ...], Iterator[int]] = defaultdict(count)
        order = []
        for index in sorted(suspects, key=lambda index: index % _STRIDE):
            claims = self._scenarios[index].claims
            order.append((cited.isdisjoint(claims), next(turns[claims]), index))
        for *_, index in sorted(order):
            yield self._scenarios[index]


class FactPlanter:
    def __init__(self, scenarios: Sequence[Scenario]) -> None:
        session = Session(Target().connect())
        for scenario in scenarios:
            require_pass(scenario, session)
        self._scenarios = scenarios
        self._texts = [" ".join((scenario.id, *map(repr, scenario.steps))) for scenario in scenarios]

    def __call__(self, misprint: Misprint) -> Iterable[Scenario]:
        forget_engine()
        with misprinted(misprint):
            import_engine()

        def unlikeliness(index: int) -> tuple[int, int, int]:
            """A row of a table that is about the fact comes first, then whatever else mentions it."""
            in_id = sum(slug(subject) in self._scenarios[index].id for subject in misprint.subjects)
            in_text = sum(subject in self._texts[index] for subject in misprint.subjects)
            return -in_id, -in_text, index % _STRIDE

        return [self._scenarios[index] for index in sorted(range(len(self._scenarios)), key=unlikeliness)]


def _functions_in(scope: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    for node in scope.body:
        if isinstance(node, ast.FunctionDef):
            yield node
        elif isinstance(node, ast.ClassDef):
            yield from _functions_in(node)


def _users(tree: ast.Module, line: int) -> list[ast.FunctionDef]:
    """The functions that this line decorates or lies in, or that use the constant that it sets."""
    names = {
        ast.unparse(target)
        for node in tree.body
        if isinstance(node, ast.Assign) and _spans([node], line)
        for target in node.targets
    }
    return [
        function
        for function in _functions_in(tree)
        if line in _extent(function)
        or any(isinstance(node, ast.Name) and node.id in names for node in ast.walk(function))
    ]


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _codes_in(constant)


def _identity(code: CodeType) -> tuple[str, int, str]:
    return code.co_filename, code.co_firstlineno, code.co_name


def _lines(body: Sequence[ast.stmt]) -> range:
    return range(body[0].lineno, (body[-1].end_lineno or body[-1].lineno) + 1)


def _extent(function: ast.FunctionDef) -> range:
    """Its lines, with those of its decorators."""
    first = min((decorator.lineno for decorator in function.decorator_list), default=function.lineno)
    return range(first, _lines([function]).stop)


def _spans(body: Sequence[ast.stmt], line: int) -> bool:
    return line in _lines(body)
