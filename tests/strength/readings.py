"""The opposite of the reference engine's reading, where the publisher is silent."""

from msgspec.structs import replace

from conformance.game import HOMEWORLD_OF, Faction, leaders_of
from conformance.protocol import (
    SPENT,
    ClaimCharity,
    Forces,
    KeepTraitor,
    Power,
    RemoveTerror,
    Revive,
    ReviveAlly,
)
from reference_engine import dispatch, match
from reference_engine.errors import require
from reference_engine.rules import alliances, payment
from reference_engine.rules.board import armies, arrival, entry, occupancy, parting
from reference_engine.rules.board.groups import Way
from reference_engine.rules.cards import karama
from reference_engine.rules.factions.bene_gesserit import prediction
from reference_engine.rules.factions.ecaz import ambassadors, joint_battle
from reference_engine.rules.factions.moritani import terror
from reference_engine.rules.modules.homeworlds import population
from reference_engine.rules.modules.leader_skills import suk_graduate
from reference_engine.rules.phases import revival, victory
from reference_engine.rules.phases.battle import strength
from reference_engine.rules.phases.shipment import tariff

GUILD = Faction.GUILD


def a_return_stays_half_price(engine):
    @engine.around(tariff, "price")
    def _(price, game, turn, group, rate_bought):
        return price(game, turn, group, rate_bought or (turn.rate_cancelled and group.way is Way.RETURN))


def a_share_of_the_guilds_shipment_goes_to_the_bank(engine):
    @engine.around(payment, "pay")
    def _(pay, game, payer, price, shares):
        paid = pay(game, payer, price, shares)
        return {GUILD: price} if payer is GUILD and game.notes.turn else paid


def the_donors_spice_goes_first(engine):
    @engine.around(payment, "agree_shares")
    def _(agree_shares, game, payer, price, named):
        if named is not None:
            return named
        shares = {}
        for donor in alliances.allies_of(game, payer):
            shares[donor] = min(price - sum(shares.values()), payment.pledge_of(game, donor, payer).spice)
        return shares


def forbidden_transport_uses_up_the_shipment(engine):
    @engine.around(karama, "cancelled")
    def _(cancelled, table, power, *users):
        done = cancelled(table, power, *users)
        if done and power is Power.GUILD_TRANSPORT:
            table.game.notes.turn.may_ship = False
        return done


def the_guild_may_cancel_its_own_advantage(engine):
    @engine.around(karama, "cancelled")
    def _(cancelled, table, power, owner, *users):
        return cancelled(table, power, None) if owner is GUILD else cancelled(table, power, owner, *users)


def rescued_forces_are_no_losses(engine):
    @engine.around(suk_graduate, "settle_casualties")
    def _(settle_casualties, table, winner, casualties):
        before = table.game.atreides_losses
        lost = settle_casualties(table, winner, casualties)
        table.game.atreides_losses = min(table.game.atreides_losses, before + lost.total)
        return lost


def odd_ecaz_forces_round_down(engine):
    @engine.around(joint_battle, "ecaz_commitment")
    def _(ecaz_commitment, game, side):
        if side.withdrawn is Faction.ECAZ:  # Only those that it committed are still there.
            return ecaz_commitment(game, side)
        return Forces(armies.army(game, Faction.ECAZ, side.territory).total // 2 if side.occupies else 0)


def terror_before_ambassadors(engine):
    first, second = terror.on_entry, ambassadors.on_entry

    @engine.around(ambassadors, "on_entry")
    def sooner(on_entry, table, group):
        return first(table, group)

    @engine.around(terror, "on_entry")
    def later(on_entry, table, group):
        return second(table, group)


def one_entry_reveals_every_token(engine):
    @engine.around(terror, "on_entry")
    def _(on_entry, table, group):
        return on_entry(table, group) or on_entry(table, group)


def a_new_advisor_may_fight_at_once(engine):
    @engine.around(arrival, "arrive")
    def _(arrive, table, group):
        arrive(table, group)
        table.game.notes.advisors_sent_to.clear()


def a_stopped_shipment_is_unused(engine):
    @engine.around(match, "act")
    def _(act, before, planned):
        played = act(before, planned)
        after = played.match.game
        if GUILD in set(after.special_karama_used) - set(before.game.special_karama_used):
            after.notes.turn.may_ship = True
        return played


def advisors_keep_out_of_a_full_stronghold(engine):
    @engine.around(entry, "check_arrival")
    def _(check_arrival, game, group):
        check_arrival(game, group)
        if group.way is Way.MOVE and group.enters:
            require(not occupancy.is_full_for(game, group.faction, group.to.territory), "It is full.")


def a_plan_may_offer_spice_to_spare(engine):
    @engine.around(strength, "dialled_forces")
    def _(dialled_forces, game, side, foe):
        offers = (replace(side, plan=replace(side.plan, spice=n)) for n in range(side.plan.spice, -1, -1))
        return next(filter(None, (dialled_forces(game, offer, foe) for offer in offers)), [])


def every_side_at_its_target_wins(engine):
    @engine.around(dispatch, "play")
    def _(play, table, action):
        play(table, action)
        game = table.game
        if game.winners:
            there = [each.side for each in victory.progress(game) if each.strongholds >= each.target]
            game.winners = prediction.true_winners(game, sum(there, ())) or game.winners


def a_faction_keeps_its_own_leader_only_for_want_of_a_rivals(engine):
    @engine.around(dispatch, "play")
    def _(play, table, action):
        if isinstance(action, KeepTraitor) and action.leader in leaders_of(action.faction):
            dealt = table.game.traitors.get(action.faction, ())
            require({*dealt} <= {*leaders_of(action.faction)}, "Keep a rival's leader.")
        play(table, action)


def allies_part_in_the_turn_that_they_ally(engine):
    @engine.around(parting, "part")
    def _(part, game, faction):
        ties, game.ties = game.ties, [replace(tie, since=0) for tie in game.ties]
        part(game, faction)
        game.ties = ties


def coming_along_earns_the_heighliners_nothing(engine):
    @engine.around(arrival, "arrive")
    def _(arrive, table, group):
        triggered = list(table.game.notes.tech_triggered)
        arrive(table, group)
        if group.way is Way.ACCOMPANIMENT:
            table.game.notes.tech_triggered = triggered


def charity_is_claimed_as_often_as_needed(engine):
    @engine.around(dispatch, "play")
    def _(play, table, action):
        play(table, action)
        if isinstance(action, ClaimCharity):
            table.game.notes.had_charity.clear()


def a_low_homeworld_revives_a_fourth(engine):
    @engine.around(dispatch, "play")
    def _(play, table, action):
        low = isinstance(action, Revive) and population.is_low(table.game, HOMEWORLD_OF[action.faction])
        engine.patch.setattr(revival, "REVIVAL_LIMIT", 4 if low else 3)
        play(table, action)


def the_emperor_revives_only_after_its_ally(engine):
    @engine.around(dispatch, "play")
    def _(play, table, action):
        if isinstance(action, ReviveAlly):
            require(action.ally in table.game.notes.revived, "The ally has yet to revive its own.")
        play(table, action)


def a_stronghold_that_allies_share_counts_only_with_ecaz(engine):
    @engine.around(victory, "_garrisons")
    def _(garrisons, game):
        return [each for each in garrisons(game) if len(each) == 1 or Faction.ECAZ in each]


def a_removed_terror_token_leaves_the_game(engine):
    @engine.around(dispatch, "play")
    def _(play, table, action):
        play(table, action)
        if isinstance(action, RemoveTerror):
            table.game.terror[action.token] = SPENT
