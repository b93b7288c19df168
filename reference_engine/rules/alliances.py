"""Who is allied with whom. A pair is a group of two."""

from collections.abc import Sequence
from itertools import combinations

from conformance.game import Faction
from reference_engine.game import Game, Tie
from reference_engine.rules.modules import nexus_discards


def are_allies(game: Game, one: Faction, other: Faction) -> bool:
    return other is not one and other in _tied_to(game, one)


def allies_of(game: Game, faction: Faction) -> tuple[Faction, ...]:
    return tuple([other for other in side_of(game, faction) if other is not faction])


def side_of(game: Game, faction: Faction) -> tuple[Faction, ...]:
    """A faction and its allies, in storm order. It is empty for a faction that is not playing."""
    if game.ties and (side := _tied_to(game, faction)):
        return tuple(filter(side.__contains__, game.factions))
    return (faction,) if faction in game.factions else ()


def _tied_to(game: Game, faction: Faction) -> list[Faction]:
    return [member for tie in game.ties if faction in tie.members for member in tie.members]


def sides(game: Game) -> list[tuple[Faction, ...]]:
    """Every alliance and every lone faction."""
    return list(dict.fromkeys([side_of(game, faction) for faction in game.factions]))


def form_alliance(game: Game, members: Sequence[Faction]) -> None:
    """Every two members become allies.

    A pair that takes in a third keeps the turn in which it allied, since that decides when the two must part.

    Claims: alliance.group.authorisation
    """
    game.ties += [Tie(pair, game.turn) for pair in combinations(members, 2) if not are_allies(game, *pair)]
    nexus_discards.discard_on_allying(game, members)
    game.tell(f"{' and '.join(members)} are allies.")


def leave_alliance(game: Game, faction: Faction) -> None:
    """Break one faction's ties, and the pledges along them. Its former allies stay as they are.

    Claims: alliance.group.leave, alliance.group.refunds, alliance.group.authorisation
    """
    game.ties = [tie for tie in game.ties if faction not in tie.members]
    game.pledges = [pledge for pledge in game.pledges if faction not in (pledge.donor, pledge.recipient)]
