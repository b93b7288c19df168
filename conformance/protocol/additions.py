"""What the protocol has gained since release 1.0.0, and how it is kept from an engine that does not know it.

originals.txt lists each type as it was first released. Whatever it has gained since is an addition, as is
every later action and reaction. So a new card, phase or field needs no mark of its own.

Each has a capability: "card:Truthtrance" or "part:discards" where `hello` has a list for its sort, and
otherwise "addition:" and its name, such as "addition:Position.extra_phases".
"""

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any, cast, get_args

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from conformance.game import Card, CardType, Faction, Mode, Module, Option, Phase, Skill
from conformance.protocol.actions import Action
from conformance.protocol.engine import Unsupported
from conformance.protocol.powers import IMMUNE_POWERS, Power
from conformance.protocol.reachable import reachable, types_within
from conformance.protocol.reactions import Reaction, kind_of, topic_of
from conformance.protocol.state import State
from conformance.protocol.subjects.ambassadors import BeneGesseritAmbassador, PlaceAmbassador
from conformance.protocol.subjects.battle import Plan
from conformance.protocol.subjects.cards import Karama
from conformance.protocol.subjects.turns import Skip

_SORTS: dict[type, str] = {
    Card: "card",
    CardType: "card",  # An added type is one card, and has its name.
    Skill: "skill",
    Phase: "phase",
    Mode: "mode",
    Faction: "faction",
    Module: "module",
    Option: "option",
    Power: "karama",
    State: "part",
    **dict.fromkeys(get_args(Action), "action"),
    **dict.fromkeys(get_args(Reaction), "reaction"),
}


def _members_by_type(text: str) -> dict[str, list[str]]:
    entries = (line.partition(":") for line in text.splitlines() if line and not line.startswith("#"))
    return {name: members.strip().split(", ") for name, _, members in entries}


ORIGINALS_FILE = Path(__file__).with_name("originals.txt")
LATER_RELEASE = "# First released in "
_TEXT = ORIGINALS_FILE.read_text(encoding="utf-8")
_ORIGINALS = _members_by_type(_TEXT)
_OF_THE_FIRST_RELEASE = _members_by_type(_TEXT.partition(LATER_RELEASE)[0]).keys()
ORIGINAL_CARDS = tuple(map(Card, _ORIGINALS["Card"]))
ORIGINAL_SKILLS = tuple(map(Skill, _ORIGINALS["Skill"]))


def needs_in(value: object, besides: frozenset[str] = frozenset()) -> set[str]:
    """The capabilities for every card, skill and addition within a value. A field at its default needs none.

    Whether a part holds anything is for its own declaration to say, so parts are passed over.
    Those named in `besides` are left out.
    """
    needs: set[str] = set()
    waiting: list[Any] = [value]
    for each in waiting:
        shape: Any = type(each)
        if isinstance(each, (tuple, list)):
            waiting += each
        elif shape is int or shape is str:
            continue
        elif isinstance(each, Struct):
            waiting += _contents(each, _doubtful_fields(shape, besides), needs)
        elif isinstance(each, Enum):
            needs.update(_needs_of_name(shape, each))
        elif isinstance(each, dict):
            waiting += each.items()
    return needs - besides


def needs_of_choice(choice: Action | Reaction) -> Iterator[str]:
    """The capabilities without which this action or reaction is not sent."""
    yield f"{_SORTS[type(choice)]}:{kind_of(choice)}"
    if isinstance(choice, Skip):
        yield f"phase:{choice.phase}"
    if isinstance(choice, PlaceAmbassador | BeneGesseritAmbassador):
        yield "part:ambassador_supply"  # What is legal depends on a draw that nothing else shows.
    if isinstance(choice, Karama) and choice.power not in IMMUNE_POWERS:
        yield topic_of(choice)
    yield from needs_in(choice)


def as_declared(params: Struct, capabilities: frozenset[str]) -> object:
    """A request's params without the fields that this engine does not know.

    Raises `Unsupported` if they say something that it does not know, which is never dropped in silence.
    """
    if lacking := needs_in(params, besides=capabilities):
        raise Unsupported(f"The engine does not declare {', '.join(sorted(lacking))}.")
    return _trimmed(params, capabilities)


@cache
def additions() -> tuple[str, ...]:
    """The names that `hello` may list under `additions`."""
    needs = _possible_needs(reachable("params"))
    return tuple(sorted(need.removeprefix("addition:") for need in needs if need.startswith("addition:")))


def _possible_needs(shapes: Iterable[type]) -> Iterator[str]:
    """All that a value made of these records and enums could need."""
    for shape in shapes:
        if issubclass(shape, Struct):
            yield from _added_fields(shape).values()
            if _is_new_choice(shape):
                yield f"{_SORTS[shape]}:{shape.__struct_config__.tag}"
        elif issubclass(shape, Enum) and shape.__name__ in _ORIGINALS:
            yield from needs_in(list(shape))


@cache
def _doubtful_fields(record: type[Struct], capabilities: frozenset[str]) -> list[str]:
    """Those that could need more than these capabilities."""
    if not capabilities:
        return [*record.__struct_fields__]
    known = _known_fields(record, capabilities)
    return [
        field.name
        for field in fields(record)
        if field.name not in known or not capabilities.issuperset(_possible_needs(types_within([field.type])))
    ]


def unreleased() -> Iterator[str]:
    """The lines that originals.txt lacks."""
    for shape in reachable("params"):
        if shape.__name__ not in _ORIGINALS:
            members = shape.__struct_fields__ if issubclass(shape, Struct) else cast(Iterable[str], shape)
            yield f"{shape.__name__}: {', '.join(members)}".rstrip()


def is_added(owner: type, member: str) -> bool:
    """A whole new type comes with whatever holds it, so its members need nothing more."""
    return owner.__name__ in _ORIGINALS and member not in _ORIGINALS[owner.__name__]


@cache
def _needs_of_name(names: type, name: Enum) -> tuple[str, ...]:
    if names not in (Card, Skill) and not is_added(names, name.value):
        return ()
    return (f"{_SORTS[names]}:{name}" if names in _SORTS else f"addition:{names.__name__}.{name}",)


@cache
def _added_fields(record: type[Struct]) -> dict[str, str]:
    """The capability of each."""
    prefix = "part:" if record is State else f"addition:{record.__name__}."
    return {name: prefix + name for name in record.__struct_fields__ if is_added(record, name)}


@cache
def _added_defaults(record: type[Struct]) -> dict[str, object]:
    added = _added_fields(record)
    return {field.name: _default(record, field) for field in fields(record) if field.name in added}


def _default(record: type, field: FieldInfo) -> object:
    if field.required:
        raise TypeError(f"{record.__name__}.{field.name} is new, so it must have a default.")
    return field.default_factory() if callable(field.default_factory) else field.default


def _is_new_choice(record: type[Struct]) -> bool:
    return record in _SORTS and record.__name__ not in _OF_THE_FIRST_RELEASE


def _contents(record: Struct, names: list[str], needs: set[str]) -> Iterator[object]:
    """The values of these fields that count. What the record itself needs is added to `needs`."""
    shape = type(record)
    if _is_new_choice(shape):
        needs.add(f"{_SORTS[shape]}:{kind_of(record)}")
    if isinstance(record, Plan) and record.leader == Card.CHEAP_HERO:
        yield Card.CHEAP_HERO
    added = _added_fields(shape)
    for name in names:
        content = getattr(record, name)
        if name in added:
            if content == _added_defaults(shape)[name]:
                continue
            if shape is not State:
                needs.add(added[name])
        if content:
            yield content


def _trimmed(value: object, capabilities: frozenset[str]) -> object:
    match value:
        case Struct():
            shape: Any = type(value)
            if _knows_every_field_in(shape, capabilities):
                return value
            config = value.__struct_config__
            tag = {config.tag_field: config.tag} if config.tag_field else {}
            return tag | {
                name: getattr(value, name) if is_whole else _trimmed(getattr(value, name), capabilities)
                for name, is_whole in _known_fields(shape, capabilities).items()
            }
        case tuple() | list():
            return [_trimmed(item, capabilities) for item in value]
        case dict():
            return {key: _trimmed(item, capabilities) for key, item in value.items()}
    return value


@cache
def _known_fields(record: type[Struct], capabilities: frozenset[str]) -> dict[str, bool]:
    """For each field that the engine knows, whether it also knows every field that can stand within."""
    added = _added_fields(record)
    return {
        field.name: _knows_every_field_in(field.type, capabilities)
        for field in fields(record)
        if field.name not in added or added[field.name] in capabilities
    }


@cache
def _knows_every_field_in(shape: object, capabilities: frozenset[str]) -> bool:
    records = (each for each in types_within([shape]) if issubclass(each, Struct))
    return all(capabilities.issuperset(_added_fields(record).values()) for record in records)
