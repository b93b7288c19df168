"""Ways in which a right engine may be built differently from the reference."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import asdict, replace

from conformance.game import POLAR_SINK, Faction, Phase, Place
from conformance.protocol import (
    PARTS,
    Begin,
    CrossShip,
    Defer,
    Finish,
    Forces,
    Karama,
    Pass,
    Power,
    Return,
    Ship,
    Stack,
    Uptake,
    Verdict,
)
from reference_engine import ReferenceEngine, dispatch, match, staging
from reference_engine.errors import Illegal, require
from reference_engine.rules import advisors, alliances, karama, payment, tech_tokens, victory
from reference_engine.rules.battle import armies
from reference_engine.table import PlannedTable, Question


def lists_in_reverse(engine):
    def mirrored(value):
        if isinstance(value, Struct):
            return replace(value, **{name: mirrored(field) for name, field in asdict(value).items()})
        if isinstance(value, dict):
            return {key: mirrored(item) for key, item in reversed(value.items())}
        return tuple(map(mirrored, reversed(value))) if type(value) is tuple else value

    @engine.around(staging, "state_of")
    def _(state_of, game):
        return mirrored(state_of(game))


def stacks_split_and_empty_ones_listed(engine):
    def pieces(stack):
        one = Forces(ordinary=1) if stack.forces.ordinary else Forces(elite=1)
        return replace(stack, forces=one), replace(stack, forces=stack.forces - one)

    empty = (Stack(Place(POLAR_SINK), Forces()), Stack(Place("Arrakeen", 10), Forces()))

    @engine.around(staging, "state_of")
    def _(state_of, game):
        state = state_of(game)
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

        @engine.around(staging, "state_of")
        def reports(state_of, game):
            return replace(state_of(game), **{part: None for part in PARTS if part not in parts})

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
    engine.patch.setitem(dispatch.CLOSINGS, Phase.COLLECTION, dispatch.OPENINGS[Phase.COLLECTION])
    engine.patch.delitem(dispatch.OPENINGS, Phase.COLLECTION)


def victory_decided_at_begin(engine):
    @engine.around(dispatch, "play")
    def _(play, table, action):
        game = table.game
        if game.begun:  # The rest of the Mentat Pause is still played.
            game.winners = ()
        play(table, action)
        if game.begun and game.phase is Phase.MENTAT:
            victory.decide_victory(table)


def withdrawal_reported_as_rejection(engine):
    """The Karama that brought it about is spent all the same."""

    @engine.around(match, "act")
    def _(act, before, planned):
        after, reply = act(before, planned)
        uptakes = zip(planned.reactions, reply.reactions, strict=True)
        answered = any(isinstance(reaction, Karama) and uptake is Uptake.USED for reaction, uptake in uptakes)
        unused = after.game.notes.turn is None or after.game.notes.turn.may_ship
        if isinstance(planned.action, Ship | CrossShip | Return) and answered and unused:
            reply = replace(reply, verdict=Verdict.REJECTED)
        return after, reply


def needless_karama_wasted(engine):
    """A Karama is played before the action, so one with nothing to cancel is lost."""

    def is_due(power, action):
        if power in (Power.SPICE_LOOK, Power.ECAZ_INCOME):
            return isinstance(action, Begin if power is Power.SPICE_LOOK else Finish)
        return not isinstance(action, Begin | Pass | Defer | Finish)

    @engine.around(match, "act")
    def _(act, before, planned):
        after, reply = act(before, planned)
        if reply.verdict is not Verdict.ACCEPTED:
            return after, reply
        uptakes = list(reply.reactions)
        for index, card in enumerate(planned.reactions):
            idle = isinstance(card, Karama) and uptakes[index] is Uptake.NOT_OFFERED
            if idle and is_due(card.power, planned.action):
                with suppress(Illegal):
                    karama.play_karama(PlannedTable(after.game, ()), card.faction, card.card)
                    uptakes[index] = Uptake.USED
        return match.reply(after, uptakes)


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

    @engine.around(staging, "state_of")
    def _(state_of, game):
        shown = game.copy()
        tech_tokens.pay_income(shown)
        return state_of(shown)


def shipment_phase_ends_by_itself(engine):
    @engine.around(dispatch, "play")
    def _(play, table, action):
        game = table.game
        if isinstance(action, Finish) and not game.begun and game.phase is Phase.BATTLE:
            return
        play(table, action)
        if len(game.notes.had_turn) == len(game.factions):
            play(table, Finish())


def no_alliance_dates(engine):
    @engine.around(staging, "state_of")
    def _(state_of, game):
        state = state_of(game)
        return replace(state, alliances=tuple(replace(each, since=None) for each in state.alliances))
