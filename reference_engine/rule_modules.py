"""A rule enters the rulebook when its module is imported. A run of one phase needs only half of them."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import walk_packages
from types import ModuleType

from conformance.game import Phase
from reference_engine import rules
from reference_engine.rules import phases


@cache
def import_phase(phase: Phase) -> None:
    """Its file or folder under `phases`, which holds its opening and its closing."""
    if find_spec(name := f"{phases.__name__}.{module_name(phase)}"):
        _import_within(import_module(name))
    import_module(f"{phases.__name__}.clock")


def module_name(phase: Phase) -> str:
    return phase.lower().replace(" ", "_").replace("-", "_")


@cache
def every_rule_module() -> list[ModuleType]:
    """Whatever wraps, replaces or lists rules must call this first."""
    return _import_within(rules)


def _import_within(package: ModuleType) -> list[ModuleType]:
    found = walk_packages(getattr(package, "__path__", []), f"{package.__name__}.")
    return [import_module(module.name) for module in found]
