"""The Spice Deck and its discard piles."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from conformance.game import Mode, Phase
from conformance.game.discoveries import DISCOVERY_CARDS
from conformance.game.spice_deck import ADDED_SPICE_CARDS, NO_BLOW, SANDTROUT, SPICE_DECK
from conformance.protocol.decks import placed_spice_cards, spice_cards_in_game
from conformance.protocol.parts.part import Entry, Items, Part, as_whole, everyone
from conformance.protocol.state import Kind, Position, SpiceCards

FIRST, SECOND = "first", "second"
# Any card that brings spice. After a shuffle, only their number is known.
_TERRITORY = "territory"
_CARDS = (*SPICE_DECK, *ADDED_SPICE_CARDS)


def _counts(kind: Kind, cards: tuple[str, ...]) -> Iterator[Entry]:
    yield from (Entry(kind, copies, what=card) for card, copies in Counter(cards).items())
    yield Entry(kind, sum(card not in NO_BLOW for card in cards), what=_TERRITORY)


def _entries(cards: SpiceCards) -> Iterator[Entry]:
    yield from _counts(Kind.IN_SPICE_DECK, cards.deck)
    yield from _counts(Kind.IN_FIRST_SPICE_PILE, cards.first_pile)
    yield from _counts(Kind.IN_SECOND_SPICE_PILE, cards.second_pile)
    for name, pile in ((FIRST, cards.first_pile), (SECOND, cards.second_pile)):
        yield Entry(Kind.TOP_SPICE_CARD, next(iter(pile), None), what=name)


def _faults(cards: SpiceCards, position: Position) -> Iterator[str]:
    if cards.second_pile and position.mode is Mode.BASIC:
        yield "Only the Advanced game has a second Spice pile."
    if {*cards.first_pile[:1], *cards.second_pile[:1]}.intersection(NO_BLOW):
        yield "Between phases a Spice pile has a territory's card on top."
    if Phase.SPICE_BLOW in position.extra_phases:
        in_game = spice_cards_in_game(position)
        for card in Counter(placed_spice_cards(position)) - Counter(in_game):
            yield f"The Spice Deck has {in_game[card] or 'no'} of the card {card}."


def _pieces(cards: SpiceCards) -> list[str]:
    """Sandtrout is in none of these while it waits, and a used Discovery card may leave the game."""
    present = (*cards.deck, *cards.first_pile, *cards.second_pile)
    return [card for card in present if card != SANDTROUT and card not in DISCOVERY_CARDS]


def _counted(where: str, read_back: bool = True) -> Items[SpiceCards]:
    words = f"{{what}} cards in the {where}"
    return Items(words, whats=(*_CARDS, _TERRITORY), counted=True, read_back=read_back)


SPICE_CARDS = Part[SpiceCards](
    name="spice_cards",
    holds="The cards in the Spice Deck, and its discard piles",
    blank=SpiceCards(),
    kinds={
        Kind.IN_SPICE_DECK: _counted("Spice Deck", read_back=False),
        Kind.IN_FIRST_SPICE_PILE: _counted(f"{FIRST} Spice pile"),
        Kind.IN_SECOND_SPICE_PILE: _counted(f"{SECOND} Spice pile"),
        Kind.TOP_SPICE_CARD: Items("top card of the {what} Spice pile", whats=(FIRST, SECOND), values=_CARDS),
    },
    entries=_entries,
    faults=_faults,
    pieces={"Spice cards": _pieces},
    seen=lambda cards, seat: replace(cards, deck=()),
)

SANDTROUT_WAITS = Part[bool](
    name="sandtrout",
    holds="Whether Sandtrout has been drawn and waits, on no pile, for the next worm",
    blank=False,
    kinds={Kind.SANDTROUT: Items("Sandtrout is waiting", values=(True,), put=as_whole)},
    entries=lambda waits: [Entry(Kind.SANDTROUT, waits or None)],
    seen=everyone,
)
