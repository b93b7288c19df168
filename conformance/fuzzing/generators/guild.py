"""Shipments and Guild transport: prices, allies' shares and Karama."""

from contextlib import suppress
from typing import NamedTuple

from conformance.fuzzing.dice import Unfit
from conformance.fuzzing.effects import troops
from conformance.fuzzing.generators import setup, travel
from conformance.fuzzing.generators.setup import Theme, part, sometimes
from conformance.fuzzing.table import Plan, Played, Table
from conformance.game import Card, Faction, Module, Phase, Place
from conformance.protocol import RESERVES, Forces, Stack

GUILD = Faction.GUILD
SHIP, CROSS, RETURN = "ship", "cross_ship", "return"


class _Trip(NamedTuple):
    """`tariff` is the full price."""

    route: str
    words: str
    tariff: int
    claims: tuple[str, ...] = ()


def _shipments(table: Table) -> None:
    dice = table.dice
    with_guild = sometimes(table, 5, 6, f"faction:{GUILD}")
    actors = setup.start(table, Phase.SHIPMENT, *([GUILD] if with_guild else []))
    setup.draw_storm(table)
    setup.draw_spice(table, actors)
    _allies(table, actors)
    setup.scatter(table, table.seats, 3)
    setup.scatter(table, [faction for faction in actors if _has_rate(table, faction)] or actors, 2)
    _deal(table)
    homeworlds = _junction(table)
    _heighliners(table)
    # Only the last turn is certain, so that any other can shrink away.
    *earlier, last = actors[: len(actors) - dice.pick((0, 0, 0, 1))]
    for faction in earlier:
        _turn(table, faction, homeworlds, surely=False)
    _turn(table, last, homeworlds, surely=True)
    if table.income_due:
        played = table.play_out("guild.tech.heighliners")
        table.tag("guild.tech.no-trigger", not played.effects)


@part
def _allies(table: Table, actors: list[Faction]) -> None:
    if not sometimes(table, 2, 3, "part:alliances"):
        return
    one = GUILD if GUILD in actors and table.dice.chance(3, 4) else table.dice.pick(actors)
    pair = [one, setup.draw_alliance(table, one, actors)]
    donor, recipient = table.dice.some(pair, 2)
    setup.draw_pledge(table, donor, recipient)


@part
def _deal(table: Table) -> None:
    for _ in range(table.dice.number(0, 2)):
        table.given(f"{table.dice.pick(table.seats)} holds a Karama")
    if table.advanced and Faction.BENE_GESSERIT in table.seats and table.dice.chance(1, 2):
        table.given(f"{Faction.BENE_GESSERIT} holds a {Card.KULON}")


@part
def _junction(table: Table) -> bool:
    if homeworlds := GUILD in table.seats and setup.use_homeworlds(table, 1, 6):
        setup.near_threshold(table, GUILD)
    return homeworlds


@part
def _heighliners(table: Table) -> None:
    if setup.use_module(table, Module.TECH_TOKENS, 1, 8, "part:tech_tokens", "action:finish"):
        setup.deal_tech_tokens(table, table.dice.pick(table.seats))
        table.income_due = True


@part
def _turn(table: Table, faction: Faction, homeworlds: bool, *, surely: bool) -> None:
    if not (surely or table.dice.chance(2, 3)):
        return
    with suppress(Unfit):
        played = _shipment(table, faction, homeworlds)
        withdrawn = played.used[0].words if played.used and not played.moved else ""
        if table.dice.chance(1, 2 if withdrawn else 8):
            _shipment(table, faction, homeworlds)
            table.tag("guild.one-shipment", played.moved)
            table.tag("guild.unaffordable.replacement", "rate" in withdrawn)
            table.tag("guild.karama.transport-keeps-rate", "transport" in withdrawn)


def _shipment(table: Table, faction: Faction, homeworlds: bool) -> Played:
    trip, ally = _trip(table, faction), table.ally(faction)
    pledged = sum(one.spice for one in table.state.pledges or () if one.recipient is faction)
    in_escrow = sum(one.spice for one in table.state.pledges or () if one.donor is faction)
    short = trip.tariff > table.seat(faction).spice - in_escrow
    low_junction = homeworlds and setup.is_low(table, GUILD)
    terms, share = [], None
    # How low Junction rounds the shares of two payers is unresolved.
    if ally and pledged and trip.tariff and (low_junction or table.dice.chance(2, 3)):
        price = (trip.tariff + 1) // 2 if _has_rate(table, faction) else trip.tariff
        share = 0 if low_junction else table.dice.number(0, min(price, pledged) + table.dice.chance(1, 6))
        terms.append(f"{share or 'no'} spice from {ally}")
    holders = [one for one in table.seats if Card.KARAMA in table.seat(one).hand]
    # An engine may refuse a card that saves nothing.
    saves = trip.tariff > 1 and not _has_rate(table, faction)
    buyer = table.dice.pick(holders) if holders and saves and table.dice.chance(1, 4) else None
    if buyer:
        terms.append(f"a Karama from {buyer}")
    plans = [] if buyer else _karama(table, faction, trip, funded=bool(share) and ally is GUILD)

    words = f"{faction} {trip.words}" + (f" with {' and '.join(terms)}" if terms else "")
    played = table.act(words, *trip.claims, plans=plans)
    refused = not played.accepted and not played.used
    # Some engines take the card before they refuse, and take a far arrival for the Guild's transport.
    if refused and (buyer or (faction is Faction.FREMEN and ally is GUILD and trip.route == SHIP)):
        table.take_back()
    if trip.route == SHIP:
        travel.tag_fare(table, faction, played)
    table.tag("guild.legal-destination", refused)
    table.tag("guild.homeworld.junction", low_junction and faction is not GUILD and trip.tariff)
    table.tag("guild.aid.escrow", in_escrow and short and not played.moved)
    table.tag("guild.aid.default-split", ally and share is None and (pledged or (short and not played.moved)))
    if share:
        _tag_share(table, faction, played, over=share > pledged)
    if buyer:
        table.tag("guild.card-rate.to-bank")
        table.tag("guild.card-rate.for-another", buyer is not faction)
    if played.used and not played.moved:
        table.tag("guild.unaffordable.returns", "rate" in played.used[0].words)
        if played.accepted:
            table.expect("the shipment does not happen")
    return played


def _tag_share(table: Table, faction: Faction, played: Played, *, over: bool) -> None:
    ally = table.ally(faction)
    table.tag("guild.aid.up-to-price")
    table.tag("guild.aid.pledge-limit", over)
    table.tag("guild.karama.aid-survives", played.used and "rate" in played.used[0].words)
    if played.moved:
        routes = {faction: "guild.aid.for-guild", ally: "guild.aid.from-guild"}
        table.tag(routes.get(GUILD, "guild.aid.to-guild"))


def _has_rate(table: Table, faction: Faction) -> bool:
    return GUILD in (faction, table.ally(faction))


@part
def _trip(table: Table, faction: Faction) -> _Trip:
    seat = table.seat(faction)
    routes = [SHIP] * (2 if _has_rate(table, faction) else 10)
    if seat.board:
        routes += [CROSS] * (3 if _has_rate(table, faction) else 1) + [RETURN] * (
            2 if faction is GUILD else 1
        )
    route = table.dice.pick(route for route in routes if table.has(f"action:{route}"))
    if route == SHIP:
        return _from_reserves(table, faction)
    group = travel.draw_group(table, faction)
    forces = sum((stack.forces for stack in group), Forces())
    words = travel.group_in_words(faction, group)
    claims = ("guild.transport.group",) if len(group) > 1 else ()
    if route == RETURN:
        claim = "guild.return.own" if faction is GUILD else "guild.return.guild-only"
        return _Trip(route, f"returns {words} to reserves", forces.total, (claim, *claims))
    to = setup.draw_place(table)
    if to.territory == group[0].place.territory:
        to = travel.walk(table, to, 1)
    # Whether Advanced Fremen may enter the storm by the Guild's transport is not on record.
    if faction is Faction.FREMEN and setup.storm(table) in (to.sector, group[0].place.sector):
        raise Unfit
    claim = "guild.cross.own" if faction is GUILD else "guild.cross.ally"
    return _Trip(route, f"cross-ships {words} to {to}", travel.tariff(forces, to), (claim, *claims))


def _from_reserves(table: Table, faction: Faction) -> _Trip:
    forces = setup.draw_forces(table, table.seat(faction).reserves, 10 if _has_rate(table, faction) else 6)
    if faction is Faction.FREMEN and _has_rate(table, faction) and sometimes(table, 1, 2, f"action:{CROSS}"):
        to = table.dice.pick(
            place for place in setup.STRONGHOLD_PLACES[:2] if place.sector != setup.storm(table)
        )
        words = f"cross-ships {travel.group_in_words(faction, [Stack(Place(RESERVES), forces)])} to {to}"
        return _Trip(CROSS, words, travel.tariff(forces, to), ("guild.cross.fremen-south",))
    to = travel.draw_landing(table, faction)
    if faction is Faction.FREMEN and to.sector == setup.storm(table):
        forces = Forces(forces.total)  # Which counters the storm takes is the owner's choice.
    tariff = 0 if faction is Faction.FREMEN else travel.tariff(forces, to)
    return _Trip(SHIP, f"ships {troops(faction, forces)} to {to}", tariff)


@part
def _karama(table: Table, faction: Faction, trip: _Trip, *, funded: bool) -> list[Plan]:
    """One at most, since the order of two is an interpretation."""
    cards = [(one, card) for one in table.seats if one is not GUILD for card in table.seat(one).hand]
    powers = {}
    if _has_rate(table, faction):
        own = "guild.karama.own-rate" if faction is GUILD else "guild.karama.ally-rate"
        rates = {SHIP: own, CROSS: "guild.karama.cross-rate", RETURN: "guild.karama.return-rate"}
        powers["guild_rate"] = ("Guild rate", rates[trip.route])
    if trip.route != SHIP:
        claim = "guild.karama.transport" if faction is GUILD else "guild.karama.ally-transport"
        powers["guild_transport"] = ("Guild's transport", claim)
    # What the Guild has `funded` may leave no income to cancel.
    if GUILD in table.seats and faction is not GUILD and not funded:
        powers["guild_income"] = ("Guild's income", "guild.karama.income")
    known = [words for power, words in powers.items() if table.has("reaction:karama", f"karama:{power}")]
    if not (cards and known and table.dice.chance(2, 3)):
        return []
    (holder, card), (power, claim) = table.dice.pick(cards), table.dice.pick(known)
    claims = [claim]
    claims += ["guild.worthless.converts"] if card is not Card.KARAMA else []
    claims += ["guild.karama.not-own"] if table.ally(holder) is GUILD else []
    return [Plan(holder, f"play {card} against {power}", tuple(claims))]


THEMES = (Theme(_shipments, ("phase:Shipment", "action:ship")),)
