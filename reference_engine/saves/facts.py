"""A game is saved as a flat set of named facts, whatever structs hold them in memory.

So a field can move between `Game` and a group within it, or be added with a default, and old saves open as
they are. A renamed field takes a line in `SAVED_AS`. Only a change of a value's shape takes a migration.
"""

from collections.abc import Callable, Iterator
from functools import cache
from operator import attrgetter
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import fields

from reference_engine.game import Game

Path = tuple[str, ...]

# A fact has the name of its field, but for these.
SAVED_AS: dict[Path, str] = {("notes", "turn"): "shipment_turn"}


def facts_of(game: Game) -> dict[str, Any]:
    return dict(zip(paths(), _values_in()(game), strict=True))


def game_from(facts: dict[str, Any]) -> Game:
    """A fact that is missing takes its default. One that is unknown is an error, so that none is lost."""
    if unknown := facts.keys() - paths().keys():
        raise msgspec.ValidationError(f'it holds "{min(unknown)}", which this release does not know')
    nested: dict[str, Any] = {}
    for groups, attributes in _by_group().items():
        holder = nested
        for group in groups:
            holder = holder.setdefault(group, {})
        holder.update({attribute: facts[name] for name, attribute in attributes if name in facts})
    return msgspec.convert(nested, Game)


@cache
def _values_in() -> Callable[[Game], tuple[Any, ...]]:
    return attrgetter(*map(".".join, paths().values()))


@cache
def _by_group() -> dict[Path, list[tuple[str, str]]]:
    """The name and the attribute of each fact that a group holds."""
    found: dict[Path, list[tuple[str, str]]] = {}
    for name, path in paths().items():
        found.setdefault(path[:-1], []).append((name, path[-1]))
    return found


@cache
def paths() -> dict[str, Path]:
    """Where each fact is kept in a game."""
    found: dict[str, Path] = {}
    for path in _leaves(Game):
        name = SAVED_AS.get(path, path[-1])
        assert name not in found, f"{path} and {found[name]} are both saved as {name}: name one in SAVED_AS."
        found[name] = path
    return found


def _leaves(group: type[Struct], within: Path = ()) -> Iterator[Path]:
    """A group is a field that always holds a mutable struct. A frozen one is a value."""
    for field in fields(group):
        kind, path = field.type, (*within, field.name)
        if hasattr(kind, "__struct_config__") and not kind.__struct_config__.frozen:
            yield from _leaves(kind, path)
        else:
            yield path
