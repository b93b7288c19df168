"""Sums that must come out: the pieces of the game, and a quote against what is charged."""

from conformance.comparison.conservation import broken_conservation
from conformance.comparison.differences import Transition
from conformance.execution.judgement import RuleBroken
from conformance.game import HOMEWORLD_OF, LEADERS, Faction, Skill
from conformance.integrity.bench import Bench
from conformance.integrity.recording import RecordedMoment, record
from conformance.integrity.rerun import Rerun
from conformance.integrity.seat_views import require_alike
from conformance.model.results import Mismatch
from conformance.model.scenario import Scenario
from conformance.protocol import (
    Act,
    CrossShip,
    Method,
    Position,
    QuoteRequest,
    Return,
    Ship,
    State,
    Verdict,
    Viewer,
)

Shipment = Ship | CrossShip | Return


def count_pieces(bench: Bench, source: Scenario) -> int:
    """Only where play has settled: under a pending decision an engine may hold pieces aside."""
    settled = [moment for moment in record(bench.session, source, stepwise=False) if not moment.reply.pending]
    before = settled[0].before.state if settled else source.position.state
    for moment in settled:
        require_conserved(before, moment.reply.state, source.position, str(moment))
        before = moment.reply.state
    return len(settled)


def require_conserved(before: State, after: State, position: Position, when: str) -> None:
    if faults := broken_conservation(Transition(before, after), position):
        raise RuleBroken(f"Something appeared, vanished or went below zero {when}.", mismatches=faults)


def quote_shipments(bench: Bench, source: Scenario) -> int:
    session = bench.session
    moments = record(session, source, stepwise=False)
    rerun = Rerun(session, source.position, "a quote before each shipment")
    quotes = 0
    for moment in moments:
        request = moment.params
        if isinstance(request, Act) and isinstance(request.action, Shipment) and _is_unanswered(request):
            _compare(_quote_unseen(bench, request.action, moment), request.action, moment)
            quotes += 1
        rerun.send(moment)
    return quotes


def _is_unanswered(act: Act) -> bool:
    """A lent No-Field always has an answer, since Richese refuses it unless the loan is planned."""
    ship = act.action
    is_lent = isinstance(ship, Ship) and ship.no_field is not None and ship.faction is not Faction.RICHESE
    return not act.reactions and not is_lent


def _quote_unseen(bench: Bench, shipment: Shipment, moment: RecordedMoment) -> int | None:
    call = bench.session.client.call
    others = [seat.faction for seat in moment.before.state.seats if seat.faction is not shipment.faction]
    views = {seat: call("view", Viewer(seat)) for seat in others if bench.has(Method.VIEWS)}
    spice: int | None = call("quote", QuoteRequest(shipment)).spice
    for seat, view in views.items():
        require_alike(seat, view, call("view", Viewer(seat)), f"can tell that {shipment.faction} got a quote")
    return spice


def _compare(quoted: int | None, shipment: Shipment, moment: RecordedMoment) -> None:
    before, after = moment.before.state, moment.reply.state
    charged = None
    if moment.reply.verdict is Verdict.ACCEPTED:
        pledged = {pledge.donor for pledge in before.pledges or () if pledge.recipient is shipment.faction}
        payers = {shipment.faction, *pledged, *(shipment.shares or ())}
        # What a payer receives in the same action would hide part of what it paid.
        if (
            (Faction.GUILD in payers and len(payers) > 1)
            or before.tech_tokens
            or _on_junction(before, payers)
            or _has_spice_banker(before, payers - {shipment.faction})
        ):
            if quoted is not None:
                return
        elif before.seats == after.seats and quoted is None:
            return  # Accepted only to be withdrawn.
        charged = _spice(before, payers) - _spice(after, payers)
    if quoted != charged:
        shown = (
            "none, for an illegal shipment" if spice is None else str(spice) for spice in (charged, quoted)
        )
        raise RuleBroken(
            f"The quote was not what was charged {moment}.", mismatches=(Mismatch("the quote", *shown),)
        )


def _on_junction(state: State, factions: set[Faction]) -> bool:
    stacks = (stack for seat in state.seats if seat.faction in factions for stack in seat.board)
    return any(stack.place.territory == HOMEWORLD_OF[Faction.GUILD] for stack in stacks)


def _has_spice_banker(state: State, factions: set[Faction]) -> bool:
    bankers = (held.leader for held in state.skills or () if held.skill is Skill.SPICE_BANKER)
    return any(LEADERS[leader].faction in factions for leader in bankers)


def _spice(state: State, factions: set[Faction]) -> int:
    return sum(seat.spice for seat in state.seats if seat.faction in factions)
