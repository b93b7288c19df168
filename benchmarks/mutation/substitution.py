"""Importing the engine afresh, with other code for some of its modules."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType

from benchmarks.mutation.mutants import RULES

ENGINE = RULES.parent.name


def import_engine() -> None:
    """All of it, and at once."""
    import_module(f"{ENGINE}.rule_modules").every_rule_module()


def forget_engine() -> None:
    for name in [name for name in sys.modules if name.partition(".")[0] == ENGINE]:
        del sys.modules[name]


def substitute(codes: Mapping[Path, CodeType]) -> Callable[[], None]:
    """From now on these files are imported as this code. The function that is returned ends that."""
    forget_engine()
    load = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        return codes.get(Path(loader.path)) or load(loader, name)

    SourceFileLoader.get_code = get_code  # type: ignore[assignment, method-assign]
    return partial(setattr, SourceFileLoader, "get_code", load)
