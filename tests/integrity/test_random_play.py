"""The reference engine under random legal and illegal play, beside a copy that gets only the legal part."""

import msgspec
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from conformance.comparison.conservation import broken_conservation
from conformance.comparison.differences import Transition
from conformance.game import TERRITORIES, Card, Faction, TerrorToken, places_in
from conformance.protocol import (
    Act,
    AddTerror,
    Answer,
    Begin,
    Bid,
    BotRequest,
    Declare,
    Finish,
    Forces,
    Karama,
    Move,
    Nothing,
    Pass,
    PlaceTerror,
    Power,
    QuoteRequest,
    Revive,
    SetPledge,
    Ship,
    Stack,
    Verdict,
    Viewer,
)
from reference_engine import ReferenceEngine
from reference_engine.bots import PROFILES
from tests.integrity.support import sources

factions = st.sampled_from([Faction.ATREIDES, Faction.HARKONNEN, Faction.GUILD, Faction.MORITANI])
amounts = st.integers(-1, 12)
forces = st.builds(Forces, amounts, st.integers(0, 1))
territories = st.sampled_from(["Arrakeen", "Carthag", "Meridian", *list(TERRITORIES)[-3:], "Nowhere"])
places = territories.map(lambda name: places_in(name)[0])
actions = st.one_of(
    st.sampled_from([Begin(), Finish()]),
    st.builds(Pass, factions),
    st.builds(Ship, factions, forces, places, st.none() | st.dictionaries(factions, amounts, max_size=1)),
    st.builds(Move, factions, st.tuples(st.builds(Stack, places, forces)), places),
    st.builds(Bid, factions, amounts),
    st.builds(Revive, factions, forces),
    st.builds(SetPledge, factions, factions, amounts),
    st.builds(PlaceTerror, factions, st.sampled_from(TerrorToken), territories),
    st.builds(AddTerror, factions, st.sampled_from(TerrorToken), territories),
)


class RandomPlay(RuleBasedStateMachine):
    @initialize(index=st.integers(0, 6))
    def stage(self, index):
        self.position = sources()[index].position
        self.engine, self.undisturbed = ReferenceEngine(), ReferenceEngine()
        self.undisturbed.stage(self.position)
        self.settled = self.engine.stage(self.position)
        self.answered = []

    def send(self, method, params):
        before, pending = self.engine.save(Nothing()), self.engine.match.pending
        reply = getattr(self.engine, method)(params)
        # An answer can bring down the action that it belongs to.
        if reply.verdict is Verdict.ACCEPTED or reply.pending != pending:
            assert getattr(self.undisturbed, method)(params) == reply
        else:
            assert self.engine.save(Nothing()) == before
        if reply.pending is None:
            assert not broken_conservation(Transition(self.settled, reply.state), self.position)
            self.settled = reply.state
        return reply

    @rule(profile=st.sampled_from(list(PROFILES)), seed=st.integers(0, 99), steps=st.integers(1, 6))
    def bots_play(self, profile, seed, steps):
        for step in range(steps):
            choice, asked = self.engine.choose(BotRequest(profile, seed + step)), self.engine.match.pending
            if asked:
                self.answered.append(
                    Answer(asked.id, asked.owner, (choice.reaction,) * bool(choice.reaction))
                )
                assert self.send("answer", self.answered[-1]).pending != asked
            elif choice.action:
                assert self.send("declare", Declare(choice.action)).verdict is not Verdict.REJECTED

    @rule(action=actions, stepwise=st.booleans())
    def anything_is_tried(self, action, stepwise):
        self.send(*(("declare", Declare(action)) if stepwise else ("act", Act(action))))

    @precondition(lambda self: self.engine.match.pending)
    @rule(faction=factions, card=st.sampled_from(Card), power=st.sampled_from(Power))
    def any_karama_is_tried(self, faction, card, power):
        self.send("answer", Answer(self.engine.match.pending.id, faction, (Karama(faction, power, card),)))

    @precondition(lambda self: self.answered)
    @rule(data=st.data())
    def an_answer_is_repeated(self, data):
        assert self.send("answer", data.draw(st.sampled_from(self.answered))).verdict is Verdict.REJECTED

    @rule(ship=st.builds(Ship, factions, forces, places))
    def a_quote_is_asked_for(self, ship):
        self.engine.quote(QuoteRequest(ship))

    @rule()
    def another_engine_takes_over(self):
        save, self.engine = self.engine.save(Nothing()), ReferenceEngine()
        self.engine.restore(save)

    @invariant()
    def disturbances_leave_no_trace(self):
        assert self.engine.save(Nothing()) == self.undisturbed.save(Nothing())

    @invariant()
    def no_seat_sees_a_face_down_token_or_another_hand(self):
        game = self.engine.match.game
        for seat in game.factions:
            table = msgspec.json.encode(self.engine.view(Viewer(seat)).table).decode()
            cards = {card for hand in game.hands.values() for card in hand} - {*game.hands[seat]}
            cards -= set(game.notes.auction.lots[:1] if game.notes.auction else ())
            tokens = [token for token, at in game.terror.items() if at in TERRITORIES]
            assert not [name for name in (*cards, *tokens * (seat is not Faction.MORITANI)) if name in table]


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(
    max_examples=60,
    stateful_step_count=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
