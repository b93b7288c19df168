- module: arrakis.py
  was: 'return place.sector == game.storm'
  now:
    - 'return place.sector is game.storm'
  reason: Python keeps one object for each small integer, and sectors end at 18.
- module: entry.py
  was: 'class Arrival(Struct, frozen=True):'
  now:
    - 'class Arrival(Struct, frozen=False):'
  reason: No rule changes or hashes an Arrival.
- module: entry.py
  was: 'return self.starts[0].territory'
  now:
    - 'return self.starts[ -1].territory'
  reason: All the starts of a group that may go lie in one territory.
- module: entry.py
  was: 'require(len({place.territory for place in arrival.starts}) == 1, "A group comes from one territory.")'
  now:
    - 'require(len({place.territory for place in arrival.starts}) <= 1, "A group comes from one territory.")'
  reason: The check before it leaves no group without a start.
- module: entry.py
  was: 'near = within(game, places_in(GREAT_FLAT)[0], 2, passable=lambda place: True)'
  now:
    - 'near = within(game, places_in(GREAT_FLAT)[ -1], 2, passable=lambda place: True)'
  reason: The Great Flat has one sector.
- module: forces.py
  was: 'if place == IN_TANKS:'
  now:
    - 'if place is IN_TANKS:'
  reason: Rules pass the constant itself, and a group from the Tanks is refused either way.
- module: mobile_stronghold.py
  was: 'game.turn == 1 and not game.mobile_stronghold, "The stronghold is placed once, in the first turn."'
  now:
    - 'game.turn <= 1 and not game.mobile_stronghold, "The stronghold is placed once, in the first turn."'
  reason: There is no turn before the first.
- module: mobile_stronghold.py
  was: 'require(0 < len(action.route) <= reach, f"The stronghold moves from 1 to {reach} territories.")'
  now:
    - 'require(0 != len(action.route) <= reach, f"The stronghold moves from 1 to {reach} territories.")'
    - 'require(0 is not len(action.route) <= reach, f"The stronghold moves from 1 to {reach} territories.")'
  reason: A length is never negative.
- module: movement.py
  was: 'has_cyborg = group.faction is Faction.IXIANS and total(group.source).elite'
  now:
    - 'has_cyborg = group.faction >= Faction.IXIANS and total(group.source).elite'
  reason: No faction whose name sorts after the Ixians has elite forces.
- module: no_field.py
  was: 'require(action.no_field != game.no_field.value, "A No-Field token cannot be used twice running.")'
  now:
    - 'require(action.no_field is not game.no_field.value, "A No-Field token cannot be used twice running.")'
  reason: Python keeps one object for each small integer, and the tokens end at 5.
- module: parting.py
  was: 'old_ties = [set(tie.members) for tie in game.ties if tie.since != game.turn]'
  now:
    - 'old_ties = [set(tie.members) for tie in game.ties if tie.since < game.turn]'
    - 'old_ties = [set(tie.members) for tie in game.ties if tie.since is not game.turn]'
  reason: No alliance dates from a later turn, and turns are small integers.
- module: shipment.py
  was: 'if tariff.price(table.game, turn, shipment, rate_bought=False) < tariff.full_price(shipment):'
  now:
    - 'if tariff.price(table.game, turn, shipment, rate_bought=False) != tariff.full_price(shipment):'
    - 'if tariff.price(table.game, turn, shipment, rate_bought=False) is not tariff.full_price(shipment):'
  reason: The price is a small integer that never exceeds the full price.
