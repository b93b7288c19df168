"""How an action or a reaction is declared: once, with its spoken name and its owners.

The unions, the capabilities, the steps that say it and the scope that it implies all follow from that.
"""

from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec import Struct

from conformance.game import Card, Faction, Mode, Module, Option

Owner = Faction | Mode | Module | Option | Card

# On the wire these are their plain types. The note tells a step how to read them.
TerritoryName = Annotated[str, "territory"]
SpiceCardName = Annotated[str, "Spice card"]
LeaderName = Annotated[str, "leader"]
RevivableName = Annotated[str, "leader or Kwisatz Haderach"]
# A faction that is only shown on a card or a token, and so need not be in the game.
FactionName = Annotated[Faction, "unseated"]


class BaseAction(Struct, frozen=True, tag_field="kind"):
    """What a faction, or the table, does on its own initiative."""


class BaseReaction(Struct, frozen=True, tag_field="kind"):
    """What a faction chooses while an action is played out."""

    faction: Faction


class Declaration(Struct, frozen=True):
    """`name` follows "plays" or "uses" in a step, and `topic` follows "is asked about"."""

    struct: type[BaseAction | BaseReaction]
    name: str | None
    owners: tuple[Owner, ...]
    topic: str | None
    kind: str


ACTIONS: list[Declaration] = []
REACTIONS: list[Declaration] = []

_Declared = TypeVar("_Declared", bound=type[BaseAction | BaseReaction])


def declare(name: str | None, *owners: Owner, topic: str | None = None) -> Callable[[_Declared], _Declared]:
    """`owners` are all that a game needs to have it. A card given as the name is an owner too.

    What has no name can be said only by a phrase of its own.
    """

    def register(struct: _Declared) -> _Declared:
        peers = ACTIONS if issubclass(struct, BaseAction) else REACTIONS
        card = (name,) if isinstance(name, Card) else ()
        declared = Declaration(
            struct, name, (*card, *owners), topic or name, str(struct.__struct_config__.tag)
        )
        for peer in peers:
            if peer.kind == declared.kind or (name and peer.name == name):
                raise TypeError(f"{struct.__name__} has the tag or the name of {peer.struct.__name__}.")
        peers.append(declared)
        return struct

    return register
