"""Ways in which a right engine may be built differently from the reference."""

from contextlib import suppress
from itertools import islice

from msgspec import Struct
from msgspec.structs import asdict, replace

from conformance.game import CARD_TYPES, POLAR_SINK, Card, CardType, Faction, Phase, Place
from conformance.protocol import (
    PARTS,
    Act,
    Begin,
    CrossShip,
    Defer,
    Finish,
    Forces,
    Karama,
    Move,
    Pass,
    Power,
    Return,
    Ship,
    Stack,
    Unsupported,
    Uptake,
    Verdict,
)
from reference_engine import ReferenceEngine, dispatch, match, rulebook
from reference_engine.errors import Illegal, require
from reference_engine.rules import alliances, payment
from reference_engine.rules.board import armies
from reference_engine.rules.cards import karama
from reference_engine.rules.factions import at_start
from reference_engine.rules.factions.bene_gesserit import advisors
from reference_engine.rules.factions.tleilaxu import revival as tleilaxu
from reference_engine.rules.modules import tech_tokens
from reference_engine.rules.phases import revival, set_up, victory
from reference_engine.table import PlannedTable, Question, ReplayedTable


def lists_in_reverse(engine):
    def mirrored(value):
        if isinstance(value, Struct):
            return replace(value, **{name: mirrored(field) for name, field in asdict(value).items()})
        if isinstance(value, dict):
            return {key: mirrored(item) for key, item in reversed(value.items())}
        return tuple(map(mirrored, reversed(value))) if type(value) is tuple else value

    @engine.around(ReferenceEngine, "_state_of")
    def _(state_of, self, game):
        state = state_of(self, game)
        # The order of a Spice pile or of the auction row is part of the game.
        cards = replace(state.spice_cards, deck=mirrored(state.spice_cards.deck))
        treachery = replace(mirrored(state.treachery_cards), auction=state.treachery_cards.auction)
        return replace(mirrored(state), spice_cards=cards, treachery_cards=treachery)


def stacks_split_and_empty_ones_listed(engine):
    def pieces(stack):
        one = Forces(ordinary=1) if stack.forces.ordinary else Forces(elite=1)
        return replace(stack, forces=one), replace(stack, forces=stack.forces - one)

    empty = (Stack(Place(POLAR_SINK), Forces()), Stack(Place("Arrakeen", 10), Forces()))

    @engine.around(ReferenceEngine, "_state_of")
    def _(state_of, self, game):
        state = state_of(self, game)
        seats = [replace(seat, board=sum(map(pieces, seat.board), empty)) for seat in state.seats]
        return replace(state, seats=tuple(seats))


def only_the_parts(parts):
    """It has no optional method either."""

    def liberty(engine):
        @engine.around(ReferenceEngine, "hello")
        def declares(hello, self, greeting):
            full = hello(self, greeting)
            kept = tuple(part for part in full.capabilities.parts if part in parts)
            return replace(full, capabilities=replace(full.capabilities, parts=kept, methods=(), bots=()))

        @engine.around(ReferenceEngine, "_state_of")
        def reports(state_of, self, game):
            return replace(state_of(self, game), **{part: None for part in PARTS if part not in parts})

    return liberty


def no_pledges(engine):
    """An ally pays the share that is named straight from its own spice."""
    only_the_parts(set(PARTS) - {"pledges"})(engine)

    @engine.around(ReferenceEngine, "hello")
    def declares(hello, self, greeting):
        full = hello(self, greeting)
        actions = tuple(action for action in full.capabilities.actions if action != "set_pledge")
        return replace(full, capabilities=replace(full.capabilities, actions=actions))

    @engine.around(ReferenceEngine, "stage")
    def ignores(stage, self, position):
        return stage(self, replace(position, state=replace(position.state, pledges=())))

    @engine.around(payment, "check_shares")
    def checks(check_shares, game, payer, price, shares):
        for donor, share in shares.items():
            able = alliances.are_allies(game, donor, payer) and share <= game.spice[donor]
            require(able or not share, f"{donor} cannot pay that share.")
        require(sum(shares.values()) <= price, "The shares are over the price.")

    @engine.around(payment, "pay")
    def pays(pay, game, *terms):
        paid = pay(game, *terms)
        game.pledges = []
        return paid


def collection_paid_at_finish(engine):
    engine.patch.setitem(rulebook.CLOSINGS, Phase.COLLECTION, rulebook.OPENINGS[Phase.COLLECTION])
    engine.patch.delitem(rulebook.OPENINGS, Phase.COLLECTION)


def tleilaxu_paid_at_finish(engine, amount=lambda game, earned: earned):
    """The bank pays for free revivals and Ghola cards as Revival ends. Only then is a Karama offered."""

    # An action may be tried out and taken back, so the debt must be kept in the game.
    def earn(game):
        game.notes.revived["owed"] = game.notes.revived.get("owed", 0) + 1

    collect, collect_for_ghola_card = tleilaxu.collect, tleilaxu.collect_for_ghola_card

    def for_a_revival(table, payer, price, first_free):
        if first_free:
            earn(table.game)
        return collect(table, payer, price, False)

    def for_a_ghola_card(table):
        if table.game.phase is Phase.REVIVAL:
            earn(table.game)
        else:
            collect_for_ghola_card(table)

    engine.patch.setattr(tleilaxu, "collect", for_a_revival)
    engine.patch.setattr(tleilaxu, "collect_for_ghola_card", for_a_ghola_card)

    @engine.around(revival, "close_revival")
    def pays(close, table):
        tleilaxu._receive(table, amount(table.game, table.game.notes.revived.pop("owed", 0)))
        close(table)


def victory_decided_at_begin(engine):
    @engine.around(dispatch, "play")
    def _(play, table, action):
        game = table.game
        if game.begun:  # The rest of the Mentat Pause is still played.
            game.winners = ()
        play(table, action)
        if game.begun and game.phase is Phase.MENTAT:
            victory.decide_victory(table)


def printed_starts_first_and_cards_at_finish(engine):
    take, usual_steps = at_start.take_spice_and_forces, set_up.steps
    engine.around(at_start, "take_spice_and_forces")(lambda take, game: None)

    def can_wait(game):
        """The Ixians and the skills each need the cards for a choice."""
        return usual_steps(game)[-1] is set_up.CARDS and Faction.IXIANS not in game.factions

    engine.around(set_up, "steps")(lambda steps, game: steps(game)[: -1 if can_wait(game) else None])

    @engine.around(dispatch, "play")
    def _(play, table, action):
        setting_up = table.game.phase is Phase.SET_UP
        play(table, action)
        if setting_up and isinstance(action, Begin):
            take(table.game)
        if setting_up and isinstance(action, Finish) and can_wait(table.game):
            set_up.CARDS.hand_out(table.game)


def withdrawal_reported_as_rejection(engine):
    """The Karama that brought it about is spent all the same."""

    @engine.around(match, "act")
    def _(act, before, planned):
        played = act(before, planned)
        uptakes = zip(planned.reactions, played.uptakes, strict=True)
        answered = any(isinstance(reaction, Karama) and uptake is Uptake.USED for reaction, uptake in uptakes)
        turn = played.match.game.notes.turn
        unused = turn is None or turn.may_ship
        if isinstance(planned.action, Ship | CrossShip | Return) and answered and unused:
            return replace(played, verdict=Verdict.REJECTED)
        return played


def needless_karama_wasted(engine):
    """A Karama is played before the action, so one with nothing to cancel is lost."""

    def is_due(power, action):
        if power in (Power.SPICE_LOOK, Power.ECAZ_INCOME):
            return isinstance(action, Begin if power is Power.SPICE_LOOK else Finish)
        return not isinstance(action, Begin | Pass | Defer | Finish)

    @engine.around(match, "act")
    def _(act, before, planned):
        played = act(before, planned)
        if played.verdict is not Verdict.ACCEPTED:
            return played
        uptakes = list(played.uptakes)
        for index, card in enumerate(planned.reactions):
            idle = isinstance(card, Karama) and uptakes[index] is Uptake.NOT_OFFERED
            if idle and is_due(card.power, planned.action):
                with suppress(Illegal):
                    karama.play_karama(PlannedTable(played.match.game, ()), card.faction, card.card)
                    uptakes[index] = Uptake.USED
        return replace(played, uptakes=uptakes)


def seeded(seed):
    def liberty(engine):
        @engine.around(ReferenceEngine, "stage")
        def _(stage, self, position):
            return stage(self, replace(position, seed=seed))

    return liberty


def lone_advisors_flip_at_once(engine):
    @engine.around(dispatch, "play")
    def _(play, table, action):
        play(table, action)
        if Faction.BENE_GESSERIT in table.game.factions:
            advisors.flip_lone_advisors(table)


def casualties_from_the_last_sector_first(engine):
    @engine.around(armies, "stacks_of")
    def _(stacks_of, *army):
        return stacks_of(*army)[::-1]


def last_option_when_none_is_planned(engine):
    @engine.around(Question, "options")
    def _(options, self):
        return reversed(list(options(self)))


def tech_income_shown_at_once(engine):
    """It still cannot be spent before the phase ends."""

    @engine.around(ReferenceEngine, "_state_of")
    def _(state_of, self, game):
        shown = game.copy()
        tech_tokens.pay_income(shown)
        return state_of(self, shown)


def shipment_phase_ends_by_itself(engine):
    """Unless CHOAM or Moritani is there, over whose powers the table has a choice as the phase ends."""

    @engine.around(dispatch, "play")
    def _(play, table, action):
        game = table.game
        if isinstance(action, Finish) and not game.begun and game.phase is Phase.BATTLE:
            return
        play(table, action)
        may_wait = {Faction.CHOAM, Faction.MORITANI} & {*game.factions}
        if len(game.notes.had_turn) == len(game.factions) and not may_wait:
            play(table, Finish())


def no_alliance_dates(engine):
    @engine.around(ReferenceEngine, "_state_of")
    def _(state_of, self, game):
        state = state_of(self, game)
        return replace(state, alliances=tuple(replace(each, since=None) for each in state.alliances))


def _passes_for(engine, who_must_pass):
    """The engine passes unasked, and its adapter accepts the suite's later `pass` for that faction."""
    owed = []

    @engine.around(ReferenceEngine, "stage")
    def forgets(stage, self, position):
        owed.clear()
        return stage(self, position)

    @engine.around(ReferenceEngine, "act")
    def passes(act, self, planned):
        if owed and planned.action == Pass(owed[0]):
            del owed[0]
            return self._reply(
                match.Played(self.match, uptakes=[Uptake.NOT_OFFERED] * len(planned.reactions))
            )
        reply = act(self, planned)
        if reply.verdict is Verdict.ACCEPTED:  # Play has gone on without those passes.
            owed.clear()
        while reply.verdict is Verdict.ACCEPTED and (
            faction := who_must_pass(self.match.game, planned.action)
        ):
            owed.append(faction)
            reply = replace(reply, state=act(self, Act(Pass(faction))).state)
        return reply


def bidders_who_cannot_raise_pass_unasked(engine):
    def cannot_raise(game, action):
        if not (auction := game.notes.auction):
            return None
        bidder, hand = auction.turn, game.hands[auction.turn]
        converts = game.advanced and bidder is Faction.BENE_GESSERIT
        has_karama = Card.KARAMA in hand or (converts and CardType.WORTHLESS in map(CARD_TYPES.get, hand))
        means = sum(game.spice[faction] for faction in (bidder, *alliances.allies_of(game, bidder)))
        return None if has_karama or means > auction.price else bidder

    _passes_for(engine, cannot_raise)


def a_turn_ends_with_its_last_move(engine):
    def has_moved(game, action):
        turn = game.notes.turn
        done = isinstance(action, Move) and turn and not turn.moves_left and not game.hands[turn.faction]
        return turn.faction if done and not turn.has_second_shipment else None

    _passes_for(engine, has_moved)


def a_forced_choice_is_not_asked(engine):
    def unasked(answer, self, question):
        options = list(islice(question.options(), 2)) if question.required else ()
        return options[0] if len(options) == 1 else answer(self, question)

    for table in (PlannedTable, ReplayedTable):
        engine.around(table, "_answer")(unasked)


def real_storm_dials(engine):
    """Its adapter must turn the storm's distance into two dials or a Storm card."""

    @engine.around(dispatch, "play")
    def _(play, table, action):
        game = table.game
        if isinstance(action, Begin) and game.phase is Phase.STORM and not game.wheels:
            dial = range(21) if game.turn == 1 else range(1, 4)
            by_card = game.turn > 1 and game.advanced and Faction.FREMEN in game.factions
            if game.storm_move not in (range(1, 7) if by_card else {a + b for a in dial for b in dial}):
                raise Unsupported(f"No dials or card move the storm by {game.storm_move}.")
        play(table, action)
