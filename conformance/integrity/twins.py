"""Two games that differ in one secret and in nothing else.

A twin changes only what the plays do not use, and its plays end before a rule would disclose it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, takewhile
from typing import NamedTuple

import msgspec

from conformance.game import TERRITORIES, Book, Card, Faction, Option, Phase, leaders_of
from conformance.integrity.recording import RecordedMoment
from conformance.model.edits import with_plays, with_position, with_state
from conformance.model.positions import impossibility
from conformance.model.scenario import Acting, Play, Scenario
from conformance.protocol import Action, Begin, Seat, Skip, State
from conformance.protocol.decks import placed_spice_cards, spice_cards_in_game, undealt_cards
from conformance.protocol.parts.traitor_cards import TRAITOR_PILES

# The Spice cards that show a territory.
BLOW_CARDS = tuple(name for name, territory in TERRITORIES.items() if territory.blow)
# More than an auction of six draws, with a second card for Harkonnen each time.
_DRAWS = 13
# Nobody is asked about these outside a battle, and the first release knew them all.
_IDLE = (Card.STUNNER, Card.SLIP_TIP, Card.MAULA_PISTOL, Card.ELLACA_DRUG)


def _never(moment: RecordedMoment) -> bool:
    return False


class Twins(NamedTuple):
    """`knowers` may know the secret, as may a seat that any of the engine's states says was `shown` it.

    Comparing ends at a moment that `discloses` it, and leaves out one at which it is `perhaps_disclosed`.
    `probe` is an illegal action by which an outsider fishes for it. With `traced`, ids are studied too.
    """

    secret: str
    knowers: tuple[Faction, ...]
    first: Scenario
    second: Scenario
    needs: tuple[str, ...] = ()
    shown: Callable[[Faction, State], bool] | None = None
    discloses: Callable[[RecordedMoment], bool] = _never
    perhaps_disclosed: Callable[[RecordedMoment], bool] = _never
    probe: Callable[[Faction], Action] | None = None
    traced: bool = False


Twinner = Callable[[Scenario], Iterator[Twins]]


def possible_twins(twinner: Twinner, source: Scenario) -> Iterator[Twins]:
    """Those that could stand on a table, and have a seat to watch."""
    # Where one person holds two seats, an engine may show each the other's secrets.
    if Option.TWO_FACTIONS_EACH in source.position.options:
        return
    for twins in twinner(until(_with_whole_deal(source), _may_disclose_anything)):
        watched = twins.first.plays and not {*seated(source)} <= {*twins.knowers}
        if watched and not any(impossibility(game.position) for game in (twins.first, twins.second)):
            yield twins


def has_twins(twinner: Twinner, source: Scenario) -> bool:
    return any(possible_twins(twinner, source))


def _may_disclose_anything(play: Play) -> bool:
    return b"truthtrance" in msgspec.json.encode((play.deed, play.planned))


def with_decks_fixed(twins: Twins, capabilities: frozenset[str]) -> Twins:
    """Both draw the same cards, however an engine shuffles, and never one that is in the other's hand."""
    undealt = undealt_cards(twins.first.position) & undealt_cards(twins.second.position)
    rest = [card for card in undealt.elements() if f"card:{card}" in capabilities][:_DRAWS]
    first, second = (
        with_position(
            game, treachery_deck=(*game.position.treachery_deck, *rest), spice_deck=_spice_deck(game)
        )
        for game in (twins.first, twins.second)
    )
    return twins._replace(first=first, second=second)


def _spice_deck(game: Scenario) -> tuple[str, ...]:
    """All of it in a game that draws from it, and otherwise as much as anyone may look at."""
    staged = game.position.spice_deck
    if Phase.SPICE_BLOW not in game.position.extra_phases:
        return staged or BLOW_CARDS[:2]
    rest = Counter(spice_cards_in_game(game.position)) - Counter(placed_spice_cards(game.position))
    return (*staged, *rest.elements())


def _with_whole_deal(source: Scenario) -> Scenario:
    """Cards that are left to chance would differ between the twins."""
    if not source.position.traitor_deal:
        return source
    deal = dict(source.position.traitor_deal)
    rest = chain(undealt_traitors(source), source.position.traitor_deck)
    model = next(iter(deal.values()))
    for faction in (each for each in seated(source) if each is not Faction.TLEILAXU):
        deal[faction] = deal.get(faction) or tuple(next(rest) for _ in model)
    return with_position(source, traitor_deal=deal)


def undealt_traitors(source: Scenario) -> list[str]:
    """The leaders' cards to which the position gives no place. Ecaz's come last, since one may be loyal."""
    position, piles = source.position, TRAITOR_PILES.of(source.position.state)
    hands = (*position.traitor_deal.values(), *(position.state.traitors or {}).values())
    placed = {
        *(name for cards in hands for name in cards),
        *position.traitor_deck,
        *piles.set_aside,
        piles.loyal,
    }
    factions = sorted(seated(source), key=lambda faction: faction is Faction.ECAZ)
    return [name for faction in factions for name in leaders_of(faction) if name not in placed]


def idle_cards(source: Scenario) -> list[Card]:
    """Cards that the scenario neither deals nor names."""
    undealt, deeds = undealt_cards(source.position), deeds_in_words(source)
    return [card for card in _IDLE if undealt[card] and card not in deeds]


def needs_of_cards(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(f"card:{card}" for card in cards)


def action_of(play: Play) -> Action | None:
    return play.deed.action if isinstance(play.deed, Acting) else None


def doing(action: Action) -> Play:
    return Play(Acting(action), step=0)


def deeds_in_words(source: Scenario) -> str:
    """Whatever the plays name is somewhere in this text."""
    return msgspec.json.encode([(play.deed, play.planned) for play in source.plays]).decode()


def until(source: Scenario, ends: Callable[[Play], object]) -> Scenario:
    return with_plays(source, list(takewhile(lambda play: not ends(play), source.plays)))


def first_phase(source: Scenario) -> Scenario:
    later = (
        index
        for index, play in enumerate(source.plays)
        if index and isinstance(action_of(play), Begin | Skip)
    )
    return with_plays(source, source.plays[: next(later, None)])


def with_seat(source: Scenario, seat: Seat) -> Scenario:
    seats = source.position.state.seats
    return with_state(source, seats=tuple(seat if old.faction is seat.faction else old for old in seats))


def phase_of(source: Scenario) -> Phase:
    assert source.position.state.clock is not None
    return source.position.state.clock.phase


def is_base_game(source: Scenario) -> bool:
    return not source.position.modules and all(faction.book is Book.BASE for faction in seated(source))


def seated(source: Scenario) -> list[Faction]:
    return [seat.faction for seat in source.position.state.seats]


def allies(source: Scenario, faction: Faction) -> list[Faction]:
    sides = (alliance.members for alliance in source.position.state.alliances or ())
    return [member for side in sides if faction in side for member in side if member is not faction]
