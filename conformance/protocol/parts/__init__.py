"""The parts of the state, each declared once, in the module of its subject.

A `Part` in one of these modules is all that the suite and the reference engine know of a field of `State`.
They compare, read back, check, build, document, stage, report and hide a part by its declaration alone.
"""

from typing import Any

from msgspec.structs import asdict

from conformance.protocol.parts import (
    alliances,
    battle,
    bribes,
    cache,
    cards,
    clock,
    discoveries,
    ecaz,
    forces,
    inflation,
    karama,
    leaders,
    lobby,
    revival,
    setup,
    spice,
    spice_cards,
    storm,
    tokens,
    traitor_cards,
    treachery_cards,
    truthtrance,
    victory,
)
from conformance.protocol.parts.part import Part
from conformance.protocol.state import PARTS, State

__all__ = ["DECLARATIONS", "Part", "contents_of"]

_SUBJECTS = (
    alliances,
    battle,
    bribes,
    cache,
    cards,
    clock,
    discoveries,
    ecaz,
    forces,
    inflation,
    karama,
    leaders,
    lobby,
    revival,
    setup,
    spice,
    spice_cards,
    storm,
    tokens,
    traitor_cards,
    treachery_cards,
    truthtrance,
    victory,
)
_DECLARED = {
    part.name: part for subject in _SUBJECTS for part in vars(subject).values() if isinstance(part, Part)
}
assert _DECLARED.keys() == {*PARTS}, f"Not both in State and declared: {_DECLARED.keys() ^ {*PARTS}}"

DECLARATIONS: dict[str, Part[Any]] = {name: _DECLARED[name] for name in PARTS}


def contents_of(state: State) -> dict[str, Any]:
    """Every part's content in the state, where null stands for blank."""
    contents = asdict(state)
    del contents["seats"], contents["ruleset"]
    return contents | {
        name: DECLARATIONS[name].of(state) for name, content in contents.items() if content is None
    }
