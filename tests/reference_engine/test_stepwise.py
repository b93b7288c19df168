"""Seeded random play: step by step and restored at every decision, a game ends where `act` takes it."""

from random import Random

import pytest

from conformance.game import STRONGHOLDS, Card, Faction, Mode, Module, TerrorToken
from conformance.protocol import (
    Act,
    Answer,
    Begin,
    CardPlay,
    CrossShip,
    Declare,
    Defer,
    Forces,
    Move,
    Nothing,
    Pass,
    Return,
    Ship,
    Terror,
)
from reference_engine import ReferenceEngine
from tests.reference_engine.positions import at, position, seat, stack
from tests.support import cli, feature

FACTIONS = (
    Faction.GUILD,
    Faction.BENE_GESSERIT,
    Faction.ECAZ,
    Faction.MORITANI,
    Faction.RICHESE,
    Faction.FREMEN,
)
PLACES = [at(name) for name in (*STRONGHOLDS, "Polar Sink", "Imperial Basin", "The Great Flat", "Junction")]


def random_position(rng):
    mode = rng.choice(list(Mode))
    hands = rng.sample([Card.KARAMA, Card.KARAMA, Card.KULON, Card.BALISET, Card.SHIELD, Card.HAJR], 6)
    seats = [
        seat(faction, stack(rng.choice([*STRONGHOLDS, "Old Gap"]), 3), hand=[card], mode=mode)
        for faction, card in zip(rng.sample(FACTIONS, 6), hands, strict=True)
    ]
    return position(
        *seats,
        mode=mode,
        modules=rng.choice([(), (Module.HOMEWORLDS,)]),
        allies=tuple(rng.sample(FACTIONS, 2)),
        storm=rng.randint(1, 18),
        terror=Terror({token: rng.choice(STRONGHOLDS) for token in TerrorToken}),
        ambassadors={Faction.GUILD: "Arrakeen", Faction.FREMEN: "Carthag"},
    )


def random_actions(rng, staged):
    yield Begin()
    for actor in staged.state.seats:
        faction, group = actor.faction, actor.board
        yield Defer(Faction.GUILD)
        shipments = [
            Ship(faction, Forces(rng.randint(1, 5)), rng.choice(PLACES)),
            Ship(
                faction, Forces(2), rng.choice(PLACES), rate_card=CardPlay(rng.choice(FACTIONS), Card.KARAMA)
            ),
            Ship(faction, Forces(), rng.choice(PLACES), no_field=3),
            CrossShip(faction, group, rng.choice(PLACES)),
            Return(faction, group),
        ]
        yield from rng.sample(shipments, len(shipments))
        yield from (Move(faction, group, to) for to in rng.sample(PLACES, 3))
        yield Pass(faction)


@pytest.mark.parametrize("seed", range(20))
def test_stepwise_play_ends_where_act_does(seed):
    rng = Random(seed)
    staged = random_position(rng)
    whole, stepwise = ReferenceEngine(), ReferenceEngine()
    assert whole.stage(staged) == stepwise.stage(staged)
    ids = []
    for action in random_actions(rng, staged):
        reply, chosen, declined = stepwise.declare(Declare(action)), [], set()
        while decision := reply.pending:
            assert stepwise.restore(stepwise.save(Nothing())).pending == decision
            ids.append(decision.id)
            # A plan is tried at its first chance, so it cannot say "not now, but later".
            topic = (decision.owner, decision.topic)
            choice = rng.choice([None, *decision.options]) if topic not in declined else None
            reactions = (choice,) if choice else ()
            chosen += reactions
            declined |= set() if choice else {topic}
            reply = stepwise.answer(Answer(decision.id, decision.owner, reactions))
            assert reply.verdict == "accepted" or reply.pending is None
        planned = whole.act(Act(action, tuple(chosen)))
        assert (planned.verdict, planned.state) == (reply.verdict, reply.state)
        for s in reply.state.seats:
            counters = [s.reserves, s.tanks, *(each.forces for each in s.board)]
            assert sum(forces.total for forces in counters) == 20
            assert min(s.spice, *(min(forces.ordinary, forces.elite) for forces in counters)) >= 0
    assert len(set(ids)) == len(ids) > 0


def test_a_substitution_whose_suboids_have_gone_lapses_and_the_battle_stands(tmp_path):
    steps = """
    Given the Battle phase of a Basic game with the Ixians, the Guild and Harkonnen
    And the Ixians have 3 Suboids and 2 Cyborgs in Sietch Tabr
    And the Guild has 2 forces in Sietch Tabr
    And Harkonnen holds a Karama
    And the Ixians will substitute 2 Suboids
    When these plans meet in Sietch Tabr:
      | faction | leader         | dial |
      | Ixians  | Kailea Vernius | 4    |
      | Guild   | Esmar Tuek     | 0    |
    Then Harkonnen may answer the substitution
    And 2 Cyborgs go from Sietch Tabr to the Tanks
    And the Guild's forces are not judged
    When meanwhile 3 Suboids go from Sietch Tabr to reserves
    And the game is saved and restored
    And Harkonnen declines
    Then the action does not happen
    And the Guild's forces are not judged
    """
    assert cli("run", feature(tmp_path, steps), "--tags", "not integrity").exit_code == 0
