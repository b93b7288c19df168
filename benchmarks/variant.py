"""Making another engine out of the reference, by standing in for some of its functions."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

import pytest

from reference_engine.rule_modules import every_rule_module
from reference_engine.rulebook import CLOSINGS, OPENINGS, RULES

StandIn = Callable[..., Any]
_INDEXES: tuple[dict[Any, Any], ...] = (RULES, OPENINGS, CLOSINGS)


class Variant:
    def __init__(self, patch: pytest.MonkeyPatch) -> None:
        every_rule_module()
        self.patch = patch
        self.idle: set[str] = set()

    def around(self, owner: object, name: str) -> Callable[[StandIn], None]:
        """Decorate `new(original, *args)` to stand in for a function, wherever it is imported or declared."""
        original = getattr(owner, name)

        def install(new: StandIn) -> None:
            def stand_in(*args: object, **kwargs: object) -> object:
                self.idle.discard(new.__qualname__)
                return new(original, *args, **kwargs)

            self.idle.add(new.__qualname__)
            modules = [module for path, module in sys.modules.items() if path.startswith("reference_engine")]
            for holder in modules if isinstance(owner, ModuleType) else ():
                if getattr(holder, name, None) is original:
                    self.patch.setattr(holder, name, stand_in)
            for index in _INDEXES:
                for key in [key for key, rule in index.items() if rule is original]:
                    self.patch.setitem(index, key, stand_in)
            self.patch.setattr(owner, name, stand_in)

        return install


@contextmanager
def reference_with(*changes: Callable[[Variant], None]) -> Iterator[None]:
    """Each change takes a `Variant`. One that the engine never reaches is an error."""
    with pytest.MonkeyPatch.context() as patch:
        variant = Variant(patch)
        for change in changes:
            change(variant)
        yield
    assert not variant.idle, f"These no longer apply to the reference engine: {sorted(variant.idle)}"
