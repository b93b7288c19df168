"""From a position to a game, and from a game to the state that is reported.

A part of the state is the field of `Game` with the same name, so a new part needs nothing here.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from operator import attrgetter
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from conformance.game import Book, Card
from conformance.protocol import (
    Alliance,
    Clock,
    Invitation,
    Leaders,
    MobileStronghold,
    Position,
    Ruleset,
    Seat,
    SpiceCards,
    State,
    Terror,
    TraitorCards,
    TreacheryCards,
)
from conformance.protocol.decks import cards_in_game, placed_cards, placed_spice_cards, spice_cards_in_game
from conformance.protocol.parts import DECLARATIONS, contents_of
from reference_engine.amendments import ties_of
from reference_engine.game import Game, Proposal, T, containers_of
from reference_engine.rules.alliances import sides
from reference_engine.rules.cards.traitor_deck import cards_in_deck
from reference_engine.rules.phases.victory import progress


class _Shape(Struct, frozen=True):
    """A part that the game keeps in another shape: its fields from the part, and the part from a game.

    It `reads` these fields of the game and no others, so a `Reporter` builds it anew only when one changes.
    """

    fields: Callable[[Any], dict[str, Any]]
    part: Callable[[Game], Any]
    reads: str


def _alliances(game: Game) -> tuple[Alliance, ...]:
    def since(side: tuple[str, ...]) -> int | None:
        # A tie staged without a turn is older than any that is made in play.
        return min(tie.since or 0 for tie in game.ties if tie.members[0] in side) or None

    return tuple(Alliance(side, since(side)) for side in sides(game) if len(side) > 1) if game.ties else ()


@lru_cache(maxsize=64)
def _sorted(*deck: Any) -> tuple[Any, ...]:
    """A deck's order is secret. Few actions change a deck, so its sorting is remembered."""
    return tuple(sorted(deck))


def _treachery_cards(game: Game) -> TreacheryCards:
    return TreacheryCards(_sorted(*game.treachery_deck), game.auction_row, tuple(game.discards))


def _traitor_cards(game: Game) -> TraitorCards:
    deck = _sorted(*cards_in_deck(game))
    return TraitorCards(
        deck, tuple(game.revealed_traitors), tuple(game.traitors_set_aside), game.loyal_leader
    )


_OWN_SHAPES = {
    "clock": _Shape(asdict, lambda game: Clock(game.turn, game.phase, game.storm), "turn phase storm"),
    "alliances": _Shape(lambda alliances: {"ties": ties_of(alliances)}, _alliances, "ties factions"),
    "leaders": _Shape(
        lambda leaders: {"dead_leaders": list(leaders.dead), "captured_leaders": list(leaders.captured)},
        lambda game: Leaders(tuple(game.dead_leaders), tuple(game.captured_leaders)),
        "dead_leaders captured_leaders",
    ),
    "terror": _Shape(
        lambda terror: {"terror": dict(terror.tokens), "aftermath": terror.aftermath},
        lambda game: Terror(dict(game.terror), game.aftermath),
        "terror aftermath",
    ),
    "mobile_stronghold": _Shape(
        lambda token: {"mobile_stronghold": token.place},
        lambda game: MobileStronghold(game.mobile_stronghold),
        "mobile_stronghold",
    ),
    "invitations": _Shape(
        lambda invitations: {"invitations": [Proposal(invitation.members) for invitation in invitations]},
        lambda game: tuple(Invitation(proposal.members) for proposal in game.invitations),
        "invitations",
    ),
    "spice_cards": _Shape(
        lambda cards: {"spice_piles": [cards.first_pile, cards.second_pile]},
        lambda game: SpiceCards(_sorted(*game.spice_deck), *game.spice_piles),
        "spice_deck spice_piles",
    ),
    "treachery_cards": _Shape(
        lambda cards: {"discards": list(cards.discards)},
        _treachery_cards,
        "treachery_deck auction_row discards",
    ),
    "traitor_cards": _Shape(
        lambda cards: {
            "revealed_traitors": list(cards.revealed),
            "traitors_set_aside": list(cards.set_aside),
            "loyal_leader": cards.loyal,
        },
        _traitor_cards,
        "traitors revealed_traitors traitors_set_aside loyal_leader auditor factions cheap_hero_traitor",
    ),
    "progress": _Shape(
        lambda shown: {},
        progress,
        "factions ties board no_field mobile_stronghold worm_count tech_tokens "
        "discoveries options group_target extra_strongholds",
    ),
}
# The fields of a game from which each field of the state is made.
READS = {
    "seats": ["factions", "spice", "bribes", "reserves", "tanks", "board", "hands"],
    "ruleset": ["mode", "modules", "options"],
    **{name: _OWN_SHAPES[name].reads.split() if name in _OWN_SHAPES else [name] for name in DECLARATIONS},
}
# Where the wire has a tuple, the game may have a list for the rules to change.
_KEPT_AS = containers_of(Game)


def fields_for(contents: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of a game that hold these contents of parts."""
    found = {}
    for name, content in contents.items():
        if name in _OWN_SHAPES:
            found.update(_OWN_SHAPES[name].fields(content))
        else:
            found[name] = _KEPT_AS[name](content) if name in _KEPT_AS else content
    return found


def part_of(game: Game, name: str) -> Any:
    return _REPORTS[name](game)


def _report(name: str) -> Callable[[Game], Any]:
    """What makes this field of the state from a game, sharing nothing that the rules may change."""
    if name in _OWN_SHAPES:
        return _OWN_SHAPES[name].part
    if _KEPT_AS.get(name) is list:
        return lambda game: tuple(getattr(game, name))
    if _KEPT_AS.get(name) is dict:
        return lambda game: getattr(game, name).copy()
    return {"seats": seats_of, "ruleset": ruleset_of}.get(name) or attrgetter(name)


_has_forces = attrgetter("forces.total")


def game_at(position: Position) -> Game:
    seats = position.state.seats
    parts = fields_for(contents_of(position.state))
    parts["stronghold_cards"] = dict(position.stronghold_cards)
    revealed = set(parts["revealed_traitors"])
    return Game(
        mode=position.mode,
        modules=position.modules,
        options=position.options,
        extra_strongholds=position.extra_strongholds,
        group_target=position.group_target,
        storm_move=position.storm_move,
        storm_deck=list(position.storm_deck),
        traitor_deal=dict(position.traitor_deal),
        traitor_deck=list(position.traitor_deck),
        traitor_callers=[
            holder for holder, cards in parts["traitors"].items() if revealed.intersection(cards)
        ],
        cheap_hero_traitor=Book.IXIANS_TLEILAXU in position.treachery_books,
        nexus_deck=list(position.nexus_deck),
        skill_deck=list(position.skill_deck),
        occupiers=dict(position.occupiers),
        treachery_deck=_treachery_deck(position),
        spice_deck=_spice_deck(position),
        extra_phases=position.extra_phases,
        seed=position.seed,
        factions=tuple(seat.faction for seat in seats),
        spice={seat.faction: seat.spice - parts["bribes"].get(seat.faction, 0) for seat in seats},
        reserves={seat.faction: seat.reserves for seat in seats},
        tanks={seat.faction: seat.tanks for seat in seats},
        board={seat.faction: tuple(filter(_has_forces, seat.board)) for seat in seats},
        hands={seat.faction: seat.hand for seat in seats},
        **parts,
    )


def state_of(game: Game) -> State:
    return State(*[report(game) for report in _REPORTS.values()])


def ruleset_of(game: Game) -> Ruleset:
    return Ruleset(game.mode, game.modules, game.options)


def seats_of(game: Game) -> tuple[Seat, ...]:
    seats = [
        Seat(
            f,
            game.spice[f] + game.bribes.get(f, 0),
            game.reserves[f],
            game.tanks[f],
            game.board[f],
            game.hands[f],
        )
        for f in game.factions
    ]
    return tuple(seats)


_REPORTS = {name: _report(name) for name in State.__struct_fields__}


def _treachery_deck(position: Position) -> list[Card]:
    """The staged top cards, then all that are nowhere else. A change of one hand disturbs no other card.

    Claims: card.deck.size, excard.deck.e1, excard.deck.e2, excard.deck.e3
    """
    deck = _shuffled(tuple(cards_in_game(position).items()), position.seed)
    return [*position.treachery_deck, *_without(deck, placed_cards(position))]


@lru_cache(maxsize=16)
def _shuffled(deck: tuple[tuple[T, int], ...], seed: int) -> tuple[T, ...]:
    cards = [card for card, copies in deck for _ in range(copies)]
    Random(seed).shuffle(cards)
    return tuple(cards)


def _spice_deck(position: Position) -> tuple[str, ...]:
    """The staged top cards, then all that are on no pile."""
    deck = _shuffled(tuple(spice_cards_in_game(position).items()), position.seed)
    return (*position.spice_deck, *_without(deck, placed_spice_cards(position)))


def _without(deck: Iterable[T], placed: Iterable[T]) -> list[T]:
    rest = list(deck)
    for card in placed:
        if card in rest:
            rest.remove(card)
    return rest
