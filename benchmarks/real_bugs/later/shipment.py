"""Bugs in the Shipment phase."""

from msgspec.structs import replace

from benchmarks.real_bugs.bugs import boardzorg, treachery_online
from benchmarks.real_bugs.marks import is_marked, mark
from benchmarks.variant import StandIn, Variant
from conformance.game import HOMEWORLDS, POLAR_SINK, Faction, Phase, Place
from conformance.protocol import Action, BecomeAdvisors, Finish, Forces, FremenAmbassador, GuildAmbassador
from reference_engine import dispatch
from reference_engine.game import Game, ShipmentTurn
from reference_engine.rules.alliances import side_of
from reference_engine.rules.board.forces import IN_RESERVES, shift
from reference_engine.rules.board.groups import Arrival, from_reserves
from reference_engine.rules.board.occupancy import occupants
from reference_engine.rules.factions import guild
from reference_engine.rules.factions.bene_gesserit import advisors
from reference_engine.rules.factions.bene_gesserit.stances import set_stance
from reference_engine.rules.factions.ecaz import ambassador_effects
from reference_engine.rules.factions.moritani import terror
from reference_engine.rules.modules.homeworlds.population import is_native
from reference_engine.rules.modules.leader_skills import travel
from reference_engine.rules.phases.shipment import shipment
from reference_engine.table import PlannedTable, Table

SISTERHOOD = Faction.BENE_GESSERIT


@treachery_online("3239d430")
def intrusion_on_a_homeworld(engine: Variant) -> None:
    """Bene Gesserit fighters on a Homeworld could become advisors when another faction arrived there."""

    @engine.around(advisors, "intrusion")
    def _(intrusion: StandIn, table: Table, arrival: Arrival) -> None:
        intrusion(table, arrival)
        game, world = table.game, arrival.to.territory
        if not game.advanced or world not in HOMEWORLDS or arrival.faction in side_of(game, SISTERHOOD):
            return
        at_home = game.reserves[SISTERHOOD] if is_native(SISTERHOOD, world) else Forces()
        if (at_home.total or SISTERHOOD in occupants(game, world)) and table.ask(SISTERHOOD, BecomeAdvisors):
            shift(game, SISTERHOOD, at_home, IN_RESERVES, arrival.to)
            set_stance(game, SISTERHOOD, world, advisors=True)


@treachery_online("0fa11794")
def anyone_crosses_to_a_homeworld(engine: Variant) -> None:
    """Whoever could ship across the planet, such as the Guild's ally, could ship on to a Homeworld."""

    @engine.around(guild, "check_transport")
    def _(check: StandIn, game: Game, group: Arrival, turn: ShipmentTurn) -> None:
        check(game, replace(group, to=Place(POLAR_SINK)) if group.to.territory in HOMEWORLDS else group, turn)


@treachery_online("454974fc")
def sandmasters_spice_vanishes(engine: Variant) -> None:
    """The spice that a Sandmaster gathered on a move left the board, and never reached his faction."""

    @engine.around(travel, "gather_spice")
    def _(gather: StandIn, table: Table, move: Arrival, reach: int) -> None:
        before = table.game.spice[move.faction]
        gather(table, move, reach)
        table.game.spice[move.faction] = before


@treachery_online("8b0bef09")
def lent_no_field_lands_one_counter(engine: Variant) -> None:
    """A No-Field that Richese lent to its ally put down one counter, and not the forces that it showed."""

    @engine.around(shipment, "_land")
    def _(land: StandIn, table: Table, group: Arrival, no_field: int | None) -> None:
        is_lent = no_field is not None and group.faction is not Faction.RICHESE
        land(table, replace(group, source=from_reserves(Forces(1))) if is_lent else group, no_field)


@treachery_online("5a2490b2")
def ambassadors_group_distracts_terror(engine: Variant) -> None:
    """An entrant escaped Terror if Ecaz, earlier in storm order, had an Ambassador send forces first."""

    @engine.around(ambassador_effects, "take_effect")
    def _(take_effect: StandIn, table: Table, entry: Arrival, effect: object) -> object:
        game = table.game
        first = next(faction for faction in game.factions if faction in (Faction.ECAZ, Faction.MORITANI))
        has_terror = entry.to.territory in game.terror.values()
        if has_terror and first is Faction.ECAZ and isinstance(effect, FremenAmbassador | GuildAmbassador):
            mark(game, f"{entry} is forgotten in turn {game.turn}")
        return take_effect(table, entry, effect)

    @engine.around(terror, "_meets_terror")
    def _(meets: StandIn, game: Game, entry: Arrival) -> bool:
        return meets(game, entry) and not is_marked(game, f"{entry} is forgotten in turn {game.turn}")


@treachery_online("5e0b98ad")
def late_karama_gives_the_guild_another_turn(engine: Variant) -> None:
    """A Karama could hold the Guild to storm order after it had gone early, which gave it a second turn."""

    @engine.around(dispatch, "play")
    def _(play: StandIn, table: Table, action: Action) -> None:
        game, notes = table.game, table.game.notes
        has_gone = game.phase is Phase.SHIPMENT and game.advanced and Faction.GUILD in notes.had_turn
        # The engine took the card when it was offered, and stopped for no question.
        may_offer = isinstance(table, PlannedTable) and not isinstance(action, Finish)
        if has_gone and may_offer and not notes.guild_held and guild.is_held_to_storm_order(table):
            ahead = game.factions[: game.factions.index(Faction.GUILD)]
            if not set(ahead) <= set(notes.had_turn):
                notes.had_turn.remove(Faction.GUILD)
        play(table, action)


@boardzorg("ccb23c1a")
def stopped_shipment_lands(engine: Variant) -> None:
    """A shipment went ahead although the Guild had spent its special Karama to stop it."""

    @engine.around(guild, "stops_shipment")
    def _(stops: StandIn, table: Table, group: Arrival) -> bool:
        stops(table, group)
        return False


@treachery_online("db09d9d7")
def karama_buys_no_rate(engine: Variant) -> None:
    """A Karama that was named for a shipment stayed in the hand, and the shipper paid in full."""

    @engine.around(shipment, "ship")
    def _(ship: StandIn, table: Table, action: shipment.Shipment) -> None:
        ship(table, replace(action, rate_card=None))
