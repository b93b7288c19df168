"""Capabilities as names, such as "mode:Basic": those that an engine declares and those that a play needs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from conformance.game import (
    Book,
    Card,
    Faction,
    Mode,
    Module,
    Option,
    Phase,
    Skill,
    treachery_cards,
)
from conformance.game.spice_deck import SANDTROUT
from conformance.game.turn import successors
from conformance.model.ledger import PART_OF, SEATS, VIEWS, Kind
from conformance.model.scenario import Acting, Amending, Answering, Fact, Play, Restoring, refuses
from conformance.model.scope import PUBLISHERS_RULES
from conformance.protocol import (
    ACTION_KINDS,
    PARTS,
    REACTION_KINDS,
    Begin,
    Capabilities,
    Finish,
    Method,
    Position,
    Power,
    Skip,
)
from conformance.protocol.additions import (
    ORIGINAL_CARDS,
    ORIGINAL_SKILLS,
    additions,
    needs_in,
    needs_of_choice,
)
from conformance.protocol.decks import spice_cards_in_game
from conformance.protocol.parts import DECLARATIONS

_NAMES: dict[Kind, type[Skill | Phase]] = {Kind.SKILL: Skill, Kind.PHASE: Phase}


@cache
def declared(capabilities: Capabilities) -> frozenset[str]:
    """An engine plays an expansion's book if it has any faction, module or card of it."""
    cards = ORIGINAL_CARDS if capabilities.cards is None else capabilities.cards
    contents: list[Faction | Module | Card] = [*capabilities.factions, *capabilities.modules, *cards]
    lists: dict[str, Iterable[str]] = {
        "book": {each.book for each in contents} - {Book.BASE},
        "mode": capabilities.modes,
        "faction": capabilities.factions,
        "phase": capabilities.phases,
        "module": capabilities.modules,
        "option": capabilities.options,
        "action": capabilities.actions,
        "reaction": capabilities.reactions,
        "karama": capabilities.powers,
        "part": capabilities.parts,
        "method": capabilities.methods,
        "card": cards,
        "skill": ORIGINAL_SKILLS if capabilities.skills is None else capabilities.skills,
        "addition": capabilities.additions,
    }
    rules = () if Option.LANDSRAAD in capabilities.options else (PUBLISHERS_RULES,)
    return frozenset((*rules, *(f"{sort}:{name}" for sort, names in lists.items() for name in names)))


ALL_CAPABILITIES = frozenset([PUBLISHERS_RULES]) | declared(
    Capabilities(
        modes=tuple(Mode),
        factions=tuple(Faction),
        phases=tuple(Phase),
        actions=ACTION_KINDS,
        modules=tuple(Module),
        options=tuple(Option),
        reactions=REACTION_KINDS,
        powers=tuple(Power),
        parts=PARTS,
        methods=tuple(Method),
        cards=tuple(Card),
        skills=tuple(Skill),
        additions=additions(),
    )
)
# What an engine has if it says nothing.
DEFAULT_CAPABILITIES = declared(Capabilities(modes=(), factions=(), phases=(), actions=()))


def broadest(capabilities: Iterable[str]) -> str:
    """A missing mode or faction explains more than the actions that go with it."""
    sorts = ("rules", "mode", "method", "faction", "book", "module", "option", "phase")
    ranks = {sort: rank for rank, sort in enumerate(sorts)}
    return min(capabilities, key=lambda name: ranks.get(name.partition(":")[0], len(ranks)))


def needs_of(position: Position, plays: Sequence[Play]) -> tuple[str, ...]:
    needs = set(_position_needs(position))
    # An engine without pledges can pay a share that is named, but has nothing to draw on unbidden.
    actions = (play.deed.action for play in plays if isinstance(play.deed, Acting))
    if position.state.pledges and not any(getattr(action, "shares", None) for action in actions):
        needs.add("part:pledges")
    for play in plays:
        needs.update(_play_needs(play))
    needs.update(_named_needs(position, plays))
    needs.update(_phases_played(position, plays))
    # Without its book an expansion's card is out of scope. Any other missing card is a gap.
    books = {Card(need.removeprefix("card:")).book for need in needs if need.startswith("card:")}
    needs.update(f"book:{book}" for book in books - {Book.BASE})
    return tuple(sorted(needs))


def _phases_played(position: Position, plays: Sequence[Play]) -> Iterator[str]:
    """Those that a game of every phase comes to in order. Where the way forks, a step says which it takes."""
    assert position.state.clock is not None
    moment = (position.state.clock.turn, position.state.clock.phase)
    for play in plays if position.extra_phases else ():
        match play.deed:
            case Acting(Begin()):
                yield f"phase:{moment[1]}"
            case Acting(Skip(turn, phase)):
                moment = (turn, phase)
            case Acting(Finish()) if not any(map(refuses, play.expect.results)):
                stated = [effect.value for effect in play.expect.named if isinstance(effect, Fact)]
                ways = successors(moment, position.extra_phases)
                moment = next((way for way in ways if way[1] in stated), ways[0])


def _named_needs(position: Position, plays: Sequence[Play]) -> Iterator[str]:
    """The cards, skills and additions that a scenario names anywhere."""
    yield from needs_in((position, list(treachery_cards(position.treachery_books))))
    for play in plays:
        yield from needs_in((play.deed, play.planned, play.expect.offers))
        for effect in play.expect.named:
            value = effect.value if isinstance(effect, Fact) else None
            if effect.item.kind is Kind.CARD and effect.item.what:
                yield from needs_in(Card(effect.item.what))
            elif effect.item.kind in _NAMES and isinstance(value, str):
                yield from needs_in(_NAMES[effect.item.kind](value))


def _position_needs(position: Position) -> Iterator[str]:
    state = position.state
    assert state.clock is not None
    yield f"mode:{position.mode}"
    yield f"phase:{state.clock.phase}"
    yield from (f"faction:{seat.faction}" for seat in state.seats)
    yield from (f"module:{module}" for module in position.modules)
    yield from (f"option:{option}" for option in position.options)
    if Phase.SPICE_BLOW in position.extra_phases and SANDTROUT in spice_cards_in_game(position):
        yield from ("part:sandtrout", f"book:{Book.IXIANS_TLEILAXU}")
    if Phase.SPICE_BLOW in position.extra_phases and Module.DISCOVERIES in position.modules:
        yield "part:discoveries"
    for name, part in DECLARATIONS.items():
        if part.needed and not part.is_blank(getattr(state, name)):
            yield f"part:{name}"


def _play_needs(play: Play) -> Iterator[str]:
    match play.deed:
        case Acting(action, stepwise):
            yield from needs_of_choice(action)
            if stepwise:
                yield f"method:{Method.STEPWISE}"
        case Answering(_, reaction) if reaction:
            yield from needs_of_choice(reaction)
        case Amending():
            yield f"method:{Method.AMEND}"
        case Restoring():
            yield f"method:{Method.SAVES}"
    for planned in play.planned:
        yield from needs_of_choice(planned.reaction)
    if play.expect.awaits and (topic := play.expect.awaits.topic):
        yield topic if topic.startswith("karama:") else f"reaction:{topic}"
    for effect in play.expect.named:
        if (part := PART_OF[effect.item.kind]) != SEATS:
            yield f"method:{Method.VIEWS}" if part == VIEWS else f"part:{part}"
