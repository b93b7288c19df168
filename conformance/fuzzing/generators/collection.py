"""Spice Collection with Giedi Prime and Grumman, and Terror."""

from contextlib import suppress

from conformance.fuzzing.dice import Unfit
from conformance.fuzzing.effects import troops
from conformance.fuzzing.generators import setup, travel
from conformance.fuzzing.generators.setup import Theme, part, sometimes
from conformance.fuzzing.table import Plan, Table
from conformance.game import (
    STRONGHOLDS,
    TERRITORIES,
    Card,
    Faction,
    Phase,
    Place,
    TerrorToken,
    leaders_of,
    places_in,
)
from conformance.model.ledger import Kind
from conformance.plain_text import count, listed

HARKONNEN, MORITANI, ECAZ = Faction.HARKONNEN, Faction.MORITANI, Faction.ECAZ
_BLOWS = [Place(name, facts.blow_sector) for name, facts in TERRITORIES.items() if facts.blow]


def _harvest(table: Table) -> None:
    dice = table.dice
    wanted = [one for one in (HARKONNEN, MORITANI, ECAZ) if sometimes(table, 1, 2, f"faction:{one}")]
    setup.start(table, Phase.COLLECTION, *wanted)
    table.income_due = True
    partner = None
    if ECAZ in wanted and sometimes(table, 1, 2, "part:alliances"):
        partner = setup.draw_alliance(table, ECAZ, table.seats)
    # The battles are over, so no rivals share a territory.
    for place in dice.some(_BLOWS, dice.number(1, 3)):
        table.given(f"{dice.number(1, 12)} spice lies in {place}")
        stand = dice.pick(places_in(place.territory)) if dice.chance(1, 4) else place
        _occupy(table, stand, partner)
    for place in dice.some(setup.STRONGHOLD_PLACES, dice.number(0, 2)):
        _occupy(table, place, partner)
    homeworlds = setup.use_homeworlds(table, 2, 3)
    for faction in (HARKONNEN, MORITANI):
        if homeworlds and faction in table.seats:
            setup.near_threshold(table, faction)
    if MORITANI in table.seats and table.has("part:terror", "action:add_terror", "action:remove_terror"):
        _lay_terror(table, dice.number(0, 2))
        with suppress(Unfit):
            _grumman(table, homeworlds)
    _collect(table, partner, homeworlds)


@part
def _occupy(table: Table, place: Place, partner: Faction | None) -> None:
    faction = table.dice.pick([*table.seats, *({HARKONNEN} & set(table.seats))])
    pair = [ECAZ, partner] if partner and faction in (ECAZ, partner) and table.dice.chance(1, 2) else []
    for one in pair or [faction]:
        setup.put(table, one, place, 4)


def _collect(table: Table, partner: Faction | None, homeworlds: bool) -> None:
    together = [name for name in TERRITORIES if len(setup.stacks_in(table, name)) > 1]
    declined = MORITANI in table.seats and _tokens(table) and not table.acted
    played = table.play_out("collection.rates", "collection.sector")
    held = any(setup.stacks_in(table, name) for name in STRONGHOLDS)
    desert = any(name not in STRONGHOLDS for name in together)
    table.tag("collection.stronghold-income", held)
    table.tag("collection.ecaz.stronghold", any(name in STRONGHOLDS for name in together))
    table.tag("collection.ecaz.split", desert)
    table.tag("collection.ecaz.pool", desert)
    table.tag("collection.grumman.no-change-no-pay", homeworlds and declined)
    if homeworlds and HARKONNEN in table.seats:
        taken = [Place(item.place, item.sector) for item in played.effects.of(Kind.DEPOSIT)]
        collects = any(stack.place in taken for stack in table.seat(HARKONNEN).board)
        table.tag("collection.giedi.high" if collects else "collection.giedi.positive")
        table.tag("collection.giedi.shared", desert and partner is HARKONNEN)


@part
def _lay_terror(table: Table, number: int) -> None:
    tokens = table.dice.some(TerrorToken, number)
    for token, name in zip(tokens, table.dice.some(STRONGHOLDS, number), strict=True):
        table.given(f"the {token} token lies in {name}")


def _tokens(table: Table) -> dict[TerrorToken, str]:
    """Those on the board."""
    assert table.state.terror
    return {token: name for token, name in table.state.terror.tokens.items() if name in TERRITORIES}


@part
def _grumman(table: Table, homeworlds: bool) -> None:
    dice, changed = table.dice, False
    high = homeworlds and not setup.is_low(table, MORITANI)
    while _tokens(table) and dice.chance(3 if high and not changed else 1, 4):
        token, name = dice.pick(_tokens(table).items())
        if dice.chance(1, 3):
            played = table.act(
                f"{MORITANI} removes the {token} token from {name}", "collection.grumman.remove"
            )
            table.tag("collection.grumman.remove-to-supply", played.accepted)
        else:
            to = dice.pick(STRONGHOLDS) if dice.chance(1, 5) else name
            empty = to not in _tokens(table).values()
            spare = dice.pick(one for one in TerrorToken if one not in _tokens(table))
            played = table.act(f"{MORITANI} adds the {spare} token to {to}", "collection.grumman.add")
            table.tag("collection.grumman.add-limits", empty)
        table.tag("collection.grumman.gates", not high)
        table.tag("collection.grumman.once", changed)
        if not played.accepted:
            return
        changed = True


def _entries(table: Table) -> None:
    dice = table.dice
    actors = setup.start(table, Phase.SHIPMENT, MORITANI, without=[Faction.FREMEN])
    entrant = dice.pick(one for one in actors if one is not MORITANI)
    _lay_terror(table, 1)
    ((token, name),) = _tokens(table).items()
    to = places_in(name)[0]
    if sometimes(table, 1, 8, "part:alliances"):
        setup.draw_alliance(table, MORITANI, table.seats)
    if dice.chance(1, 3):
        setup.put_if_room(table, dice.pick(table.seats), to)
    if dice.chance(1, 2):
        table.given(f"{entrant} has {dice.number(5, 20)} spice")
    source = travel.walk(table, to, 1)
    walks = sometimes(table, 1, 2, "action:move")
    if walks:
        setup.put(table, entrant, source)
    homeworlds = setup.use_homeworlds(table, 1, 2)
    if homeworlds:
        setup.near_threshold(table, MORITANI)
    plan = _reveal(table, token, entrant)
    if walks:
        forces = setup.draw_forces(table, setup.stacks_in(table, source.territory)[entrant].forces)
        words = f"{entrant} moves {troops(entrant, forces)} from {source} to {to}"
    else:
        forces = setup.draw_forces(table, table.seat(entrant).reserves, 5)
        words = f"{entrant} ships {troops(entrant, forces)} to {to}"
    present = entrant in setup.stacks_in(table, name)
    crowded = len(setup.stacks_in(table, name).keys() - {entrant, MORITANI}) > 0
    played = table.act(words, "collection.terror.trigger", plans=[plan] if dice.chance(7, 8) else [])
    # An engine may reveal a Sneak Attack that has no room, and send nobody.
    if not played.accepted or (token is TerrorToken.SNEAK_ATTACK and crowded):
        table.take_back()
    table.tag("collection.terror.low", homeworlds)
    table.tag("collection.terror.count", homeworlds and forces.elite)
    table.tag("collection.terror.no-accumulation", homeworlds and present)
    if walks:
        table.tag("mobility.move.range")
    else:
        travel.tag_fare(table, entrant, played)


def _reveal(table: Table, token: TerrorToken, entrant: Faction) -> Plan:
    """Where a face picks at random, the entrant is left one thing to pick from."""
    words = f"reveal the {token} token"
    if token is TerrorToken.ASSASSINATION:
        survivor = table.dice.pick(leaders_of(entrant))
        table.given(f"{listed(name for name in leaders_of(entrant) if name != survivor)} are in the Tanks")
    elif token is TerrorToken.SABOTAGE:
        table.given(f"{entrant} holds a {table.dice.pick((Card.SHIELD, Card.LASGUN, Card.KULON))}")
    elif token is TerrorToken.ROBBERY:
        words += " and take spice"
    elif token is TerrorToken.SNEAK_ATTACK:
        words += f" and send {count(table.dice.number(1, 5), 'force')}"
    return Plan(MORITANI, words, (f"collection.terror.{token.lower().replace(' ', '-')}",), or_try=True)


def _placements(table: Table) -> None:
    dice = table.dice
    setup.start(table, Phase.MENTAT, MORITANI)
    setup.draw_storm(table)
    _lay_terror(table, dice.number(0, 3))
    for _ in range(dice.pick((1, 1, 2))):
        token = dice.pick(TerrorToken)
        names = TERRITORIES if dice.chance(1, 8) else STRONGHOLDS
        to = dice.pick(name for name in names if name != _tokens(table).get(token))
        table.act(f"{MORITANI} places the {token} token in {to}", "collection.terror.placement")


_TERROR = (f"faction:{MORITANI}", "part:terror")
THEMES = (
    *[Theme(_harvest, ("phase:Collection", "action:finish", "part:deposits"))] * 3,
    *[Theme(_entries, (*_TERROR, "phase:Shipment", "action:ship", "reaction:reveal_terror"))] * 2,
    Theme(_placements, (*_TERROR, f"phase:{Phase.MENTAT}", "action:place_terror")),
)
