"""Small positions for the reference engine's own tests."""

from conformance.game import Faction, Mode, Phase, TerrorToken, elite_counters, places_in
from conformance.protocol import (
    SUPPLY,
    Act,
    Alliance,
    Begin,
    Clock,
    Forces,
    Position,
    Seat,
    Stack,
    State,
    Terror,
)
from reference_engine import ReferenceEngine


def at(territory):
    return places_in(territory)[0]


def stack(territory, count, advisors=False):
    return Stack(at(territory), Forces(count), advisors)


def seat(faction, *board, spice=10, hand=(), reserves=None, mode=Mode.BASIC):
    elite = elite_counters(faction, mode)
    left = 20 - elite - sum(s.forces.total for s in board)
    ordinary = left if reserves is None else reserves
    return Seat(faction, spice, Forces(ordinary, elite), Forces(left - ordinary), board, tuple(hand))


def terror(**placed):
    return Terror({token: placed.get(token.name.lower(), SUPPLY) for token in TerrorToken})


def position(*seats, phase=Phase.SHIPMENT, mode=Mode.BASIC, modules=(), allies=(), storm=1, **parts):
    seats = tuple(seat(s, mode=mode) if isinstance(s, Faction) else s for s in seats)
    alliances = (Alliance(allies),) if allies else ()
    return Position(mode, State(seats, Clock(2, phase, storm), alliances, **parts), modules)


def begun(*seats, **settings):
    engine = ReferenceEngine()
    engine.stage(position(*seats, **settings))
    play(engine, Begin())
    return engine


def play(engine, action, *reactions):
    reply = engine.act(Act(action, reactions))
    assert reply.verdict == "accepted", reply.reason
    return reply


def refusal(engine, action):
    reply = engine.act(Act(action))
    assert reply.verdict == "rejected"
    return reply.reason


def spice(reply):
    return [s.spice for s in reply.state.seats]


def board(reply, faction):
    return next(set(s.board) for s in reply.state.seats if s.faction is faction)
