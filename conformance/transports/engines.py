"""Finding an in-process engine by its name."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from operator import attrgetter
from pathlib import Path

from conformance.model.errors import InputError, did_you_mean

ENTRY_POINT_GROUP = "dune_conformance.engines"
# This distribution's own entry points. Looking through everything that is installed takes long.
OWN_ENGINES = {"reference": "reference_engine:ReferenceEngine"}

EngineFactory = Callable[[], object]
_loaded: set[str] = set()


def find_engine(name: str) -> EngineFactory:
    """The class behind an entry point, or behind "module:Class"."""
    if ":" not in name:
        return _load(OWN_ENGINES.get(name) or _entry_point(name))
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    return _load(name)


def has_loaded_a_foreign_one() -> bool:
    return not _loaded.issubset(OWN_ENGINES.values())


def _entry_point(name: str) -> str:
    from importlib.metadata import entry_points

    known = {entry.name: entry.value for entry in entry_points(group=ENTRY_POINT_GROUP)}
    if name not in known:
        raise InputError(
            f'Unknown engine "{name}".{did_you_mean(name, known)} '
            f"Give an installed one ({', '.join(sorted(known)) or 'there is none'}) or module:Class. "
            "To start an adapter, use --exec."
        )
    return known[name]


def _load(reference: str) -> EngineFactory:
    _loaded.add(reference)
    module_name, _, attribute = reference.partition(":")
    try:
        with redirect_stdout(sys.stderr):
            module = import_module(module_name)
    except (Exception, SystemExit) as error:
        raise InputError(f'Cannot import "{module_name}": {type(error).__name__}: {error}') from None
    try:
        factory: EngineFactory = attrgetter(attribute)(module)
    except AttributeError:
        hint = did_you_mean(attribute, dir(module))
        raise InputError(f'Module "{module_name}" has no "{attribute}".{hint}') from None
    if not callable(factory):
        raise InputError(f'"{reference}" is not a class.')
    return factory
