- module: battle/aftermath.py
  was: 'if leader and Faction.TLEILAXU in game.factions and winner.faction is not Faction.TLEILAXU:'
  now:
    - 'if leader and Faction.TLEILAXU in game.factions and winner.faction < Faction.TLEILAXU:'
  reason: No other faction's name sorts after the Tleilaxu.
- module: battle/armies.py
  was: 'if game.advanced and faction is Faction.ATREIDES:'
  now:
    - 'if game.advanced and faction <= Faction.ATREIDES:'
  reason: No other faction's name sorts before Atreides.
- module: battle/armies.py
  was: 'return sorted(stacks_in(game, faction, territory), key=lambda stack: stack.place.sector or 0)'
  now:
    - 'return sorted(stacks_in(game, faction, territory), key=lambda stack: stack.place.sector or 1)'
    - 'return sorted(stacks_in(game, faction, territory), key=lambda stack: stack.place.sector or -1)'
  reason: A place without a sector is the only one in its territory, so its key is compared with nothing.
- module: battle/leaders.py
  was: 'require(game.advanced and side.faction is Faction.ATREIDES, f"{side.faction} has no Kwisatz Haderach.")'
  now:
    - 'require(game.advanced and side.faction <= Faction.ATREIDES, f"{side.faction} has no Kwisatz Haderach.")'
  reason: No other faction's name sorts before Atreides.
- module: battle/plans.py
  was: 'plan = ways[0].plan'
  now:
    - 'plan = ways[ -1].plan'
  reason: Every way has the same plan.
- module: battle/plans.py
  was: 'subsidised = side.territory == ARRAKEEN and game.stronghold_cards.get(ARRAKEEN) is side.faction'
  now:
    - 'subsidised = side.territory <= ARRAKEEN and game.stronghold_cards.get(ARRAKEEN) is side.faction'
  reason: No other territory's name sorts before Arrakeen.
- module: battle/resolution.py
  was: 'game, territory = table.game, sides[0].territory'
  now:
    - 'game, territory = table.game, sides[ 1].territory'
    - 'game, territory = table.game, sides[ -1].territory'
  reason: Both sides are in the same territory.
- module: battle/resolution.py
  was: 'return [forces for forces in parts_of(present) if forces.total == owed]'
  now:
    - 'return [forces for forces in parts_of(present) if forces.total is owed]'
  reason: Equal integers as small as a count of forces are one object.
- module: battle/sequence.py
  was: 'territory == ARRAKEEN or game.stronghold_cards.get(territory) not in combatants,'
  now:
    - 'territory <= ARRAKEEN or game.stronghold_cards.get(territory) not in combatants,'
  reason: No other territory's name sorts before Arrakeen.
- module: battle/sequence.py
  was: 'territory, combatants = sides[0].territory, [side.faction for side in sides]'
  now:
    - 'territory, combatants = sides[ 1].territory, [side.faction for side in sides]'
    - 'territory, combatants = sides[ -1].territory, [side.faction for side in sides]'
  reason: Both sides are in the same territory.
- module: battle/sides.py
  was: 'class Side(Struct, frozen=True):'
  now:
    - 'class Side(Struct, frozen=False):'
  reason: Nothing assigns to a Side or hashes one.
- module: battle/strength.py
  was: 'free = side.dialler is Faction.EMPEROR and is_high(game, SALUSA_SECUNDUS)'
  now:
    - 'free = side.dialler <= Faction.EMPEROR and is_high(game, SALUSA_SECUNDUS)'
  reason: No faction whose name sorts before the Emperor has elite forces.
- module: battle/strength.py
  was: 'humbled = side.dialler is Faction.EMPEROR and ('
  now:
    - 'humbled = side.dialler <= Faction.EMPEROR and ('
  reason: No faction whose name sorts before the Emperor has elite forces.
- module: battle/traitors.py
  was: 'if caller is Faction.TLEILAXU or not may_reveal_in(caller, side.territory):'
  now:
    - 'if caller >= Faction.TLEILAXU or not may_reveal_in(caller, side.territory):'
  reason: No other faction's name sorts after the Tleilaxu.
- module: revival.py
  was: 'barred = forces.elite if faction is Faction.EMPEROR and is_low(game, SALUSA_SECUNDUS) else 0'
  now:
    - 'barred = forces.elite if faction <= Faction.EMPEROR and is_low(game, SALUSA_SECUNDUS) else 0'
  reason: No faction whose name sorts before the Emperor has elite forces.
- module: revival.py
  was: 'elites = forces.elite + (game.elite_revived_in.get(faction) == game.turn)'
  now:
    - 'elites = forces.elite << (game.elite_revived_in.get(faction) == game.turn)'
  reason: Both are above 1 for two elites, or for one after another this turn, and for nothing else.
- module: revival.py
  was: 'elites = forces.elite + (game.elite_revived_in.get(faction) == game.turn)'
  now:
    - 'elites = forces.elite + (game.elite_revived_in.get(faction) is game.turn)'
  reason: Equal integers as small as a turn are one object.
- module: revival.py
  was: 'require(faction is Faction.IXIANS or elites <= 1, f"{faction} can revive only one elite force a turn.")'
  now:
    - 'require(faction >= Faction.IXIANS or elites <= 1, f"{faction} can revive only one elite force a turn.")'
  reason: No faction whose name sorts after the Ixians has elite forces.
- module: revival.py
  was: 'within_contracts(faction is not Faction.IXIANS or not forces.elite, "The price of reviving Cyborgs")'
  now:
    - 'within_contracts(faction < Faction.IXIANS or not forces.elite, "The price of reviving Cyborgs")'
  reason: No faction whose name sorts after the Ixians has elite forces.
