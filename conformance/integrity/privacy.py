"""Playing twin games, and holding each outsider's two experiences side by side."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from conformance.execution.judgement import RuleBroken
from conformance.execution.session import Session
from conformance.game import Faction
from conformance.integrity.bench import Bench
from conformance.integrity.recording import RecordedMoment, Unplayable, play_through, record
from conformance.integrity.rerun import awaited
from conformance.integrity.seat_views import ids_in, masked, require_alike
from conformance.integrity.twins import Twinner, Twins, possible_twins, seated, with_decks_fixed
from conformance.model.edits import with_position
from conformance.model.results import Mismatch
from conformance.model.scenario import Scenario
from conformance.protocol import Act, Answer, Unsupported, Verdict, View, Viewer, kind_of

# Chance alone sets two right games apart in every one of this many seeds about once in ten million.
_SEEDS = 12


class _Scene(NamedTuple):
    """A moment as the outsiders have it. `error` is what one of them is told when it fishes."""

    moment: RecordedMoment
    views: dict[Faction, View]
    error: str


def compare_twins(twinner: Twinner, bench: Bench, source: Scenario) -> int:
    session = bench.session
    playable = [twins for twins in possible_twins(twinner, source) if not session.missing(twins.needs)]
    return sum(_compare(session, with_decks_fixed(twins, session.capabilities)) for twins in playable)


def _compare(session: Session, twins: Twins) -> int:
    outsiders = _outsiders(session, twins)
    if not outsiders:
        return 0
    first, second = (_watch(session, twins, game, outsiders) for game in (twins.first, twins.second))
    try:
        pairs = list(_side_by_side(twins, first, second, outsiders))
    except RuleBroken:
        if _is_steady(session, twins, first, outsiders):
            raise
        raise Unplayable from None
    if twins.traced and any(one.views != other.views for one, other in pairs):
        _study_ids(session, twins, outsiders, len(pairs))
    return sum(not twins.perhaps_disclosed(one.moment) for one, _ in pairs) * len(outsiders)


def _outsiders(session: Session, twins: Twins) -> list[Faction]:
    seats = [seat for seat in seated(twins.first) if seat not in twins.knowers]
    if not (shown := twins.shown):
        return seats
    states = [moment.reply.state for moment in record(session, twins.first)]
    return [seat for seat in seats if not any(shown(seat, state) for state in states)]


def _watch(session: Session, twins: Twins, game: Scenario, outsiders: list[Faction]) -> list[_Scene]:
    scenes: list[_Scene] = []

    def look(moment: RecordedMoment) -> None:
        views = {seat: session.client.call("view", Viewer(seat)) for seat in outsiders}
        scenes.append(_Scene(moment, views, _fish(session, twins, moment, outsiders[0])))

    try:
        play_through(session, game, stepwise=True, watcher=look)
    except Exception:
        # If it stops with nobody looking too, the changed position is one that the engine cannot play.
        record(session, game)
        raise
    return scenes


def _fish(session: Session, twins: Twins, moment: RecordedMoment, outsider: Faction) -> str:
    pending = moment.reply.pending
    if pending and pending.owner is not outsider:
        reply = session.ask("answer", Answer(pending.id, outsider))
    elif not pending and twins.probe and not session.missing((f"action:{kind_of(twins.probe(outsider))}",)):
        try:
            reply = session.ask("act", Act(twins.probe(outsider)))
        except Unsupported:
            return ""
    else:
        return ""
    if reply.verdict is Verdict.ACCEPTED:
        raise Unplayable
    return reply.reason.replace(pending.id, "") if pending else reply.reason


def _side_by_side(
    twins: Twins, first: list[_Scene], second: list[_Scene], outsiders: list[Faction]
) -> Iterator[tuple[_Scene, _Scene]]:
    """The scenes in which the secret must hold, each once it is found to."""
    for one, other in zip(first, second, strict=False):
        if _has_come_out(twins, one.moment, other.moment):
            return
        if not (twins.perhaps_disclosed(one.moment) or twins.perhaps_disclosed(other.moment)):
            _require_alike(twins, one, other, outsiders)
        elif one.moment.asked != other.moment.asked:
            return
        yield one, other


def _has_come_out(twins: Twins, one: RecordedMoment, other: RecordedMoment) -> bool:
    """A rule disclosed it, the game ended, or one who knows it did what only one of the twins allows."""
    used = not one.actors.isdisjoint(twins.knowers) and one.outcome != other.outcome
    return used or any(twins.discloses(moment) or moment.reply.state.winners for moment in (one, other))


def _require_alike(twins: Twins, one: _Scene, other: _Scene, outsiders: list[Faction]) -> None:
    moment = one.moment
    if moment.asked != other.moment.asked:
        mismatch = Mismatch(
            "the pending decision", awaited(moment.reply.pending), awaited(other.moment.reply.pending)
        )
        raise RuleBroken(f"Who is asked betrays {twins.secret} {moment}.", mismatches=(mismatch,))
    for seat in outsiders:
        require_alike(seat, one.views[seat], other.views[seat], f"can tell {twins.secret} {moment}")
    told = [(one.error, other.error)]
    # An answer that ends an action may carry the reason why the action failed, which is for its own actor.
    if moment.actors and moment.actors <= set(outsiders) and (moment.action or moment.reply.pending):
        told.append((_said(moment), _said(other.moment)))
    for said, also in told:
        if said != also and masked(said, [*one.views.values()]) != masked(also, [*other.views.values()]):
            raise RuleBroken(
                f"An error betrays {twins.secret} {moment}.", mismatches=(Mismatch("the error", said, also),)
            )


def _said(moment: RecordedMoment) -> str:
    return f"{moment.reply.verdict}: {moment.reply.reason}"


def _is_steady(session: Session, twins: Twins, first: list[_Scene], outsiders: list[Faction]) -> bool:
    """Whether one game looks the same each time. If not, a difference between two proves nothing."""
    with suppress(RuleBroken):
        for _ in range(_SEEDS):
            list(_side_by_side(twins, first, _watch(session, twins, twins.first, outsiders), outsiders))
        return True
    return False


def _study_ids(session: Session, twins: Twins, outsiders: list[Faction], length: int) -> None:
    """Ids may differ by chance. One that does so in the same way whatever the seed is not opaque."""
    first, second = (
        [
            _clues(_watch(session, twins, with_position(game, seed=seed), outsiders)[:length])
            for seed in range(_SEEDS)
        ]
        for game in (twins.first, twins.second)
    )
    for always, never in ((first, second), (second, first)):
        if telling := set.intersection(*always) - set.union(*never):
            raise RuleBroken(f"Ids betray {twins.secret}: in only one of the twins, {min(telling)}.")


def _clues(scenes: list[_Scene]) -> set[str]:
    """What each id is, and where the seat has seen it before."""
    clues = set()
    seen: dict[tuple[Faction, str], list[str]] = {}
    for number, scene in enumerate(scenes, 1):
        for seat, view in scene.views.items():
            for path, name in ids_in(view).items():
                here, earlier = f"{path} in view {number}", seen.setdefault((seat, name), [])
                clues |= {f"{seat} finds that {here} is {what}" for what in (f'"{name}"', *earlier)}
                earlier.append(here)
    return clues
