- module: charity.py
  was: "game.spice[faction] = CHARITY + is_low(game, HOMEWORLD_OF[faction])"
  now:
    - "game.spice[faction] = CHARITY | is_low(game, HOMEWORLD_OF[faction])"
    - "game.spice[faction] = CHARITY ^ is_low(game, HOMEWORLD_OF[faction])"
  reason: 2 shares no bit with 0 or 1, so each of these is the sum.

- module: collection.py
  was: "options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) + 1)],"
  now:
    - "options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) << 1)],"
    - "options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) + 2)],"
  reason: Candidates above the pool fail the check and are never listed. A pool holds at least 1 spice.

- module: collection.py
  was: "share = of_ecaz.spice if of_ecaz and of_ally and of_ecaz.spice + of_ally.spice == pool else pool // 2"
  now:
    - "share = of_ecaz.spice if of_ecaz and of_ally and of_ecaz.spice + of_ally.spice is pool else pool // 2"
  reason: Python keeps one object for each integer up to 256, and 40 forces carry 120 spice at most.

- module: homeworlds.py
  was: "game.occupiers[world] = visitors[0]"
  now:
    - "game.occupiers[world] = visitors[ -1]"
  reason: There is exactly one visitor.

- module: lobby.py
  was: "if action.on != lobby.short_victory:"
  now:
    - "if action.on is not lobby.short_victory:"
  reason: Booleans are identical exactly when they are equal.

- module: nexus.py
  was: "if set(proposal.agreed) == set(proposal.members):"
  now:
    - "if set(proposal.agreed) >= set(proposal.members):"
  reason: Only members can agree.

- module: nexus.py
  was: "waiting = any(len(proposal.members) == GROUP for proposal in game.invitations)"
  now:
    - "waiting = any(len(proposal.members) >= GROUP for proposal in game.invitations)"
    - "waiting = any(len(proposal.members) is GROUP for proposal in game.invitations)"
  reason: A proposal has two or three members.

- module: nexus.py
  was: "len(joining) == PAIR and sorted(faction for side in joining for faction in side) == sorted(members),"
  now:
    - "len(joining) is PAIR and sorted(faction for side in joining for faction in side) == sorted(members),"
  reason: Python keeps one object for each small integer, and this count is always small.

- module: terror.py
  was: "return True"
  now:
    - "return False"
  reason: The token is back in the supply by then, so the check before the reveal stops it all the same.

- module: terror_effects.py
  was: "return [RevealTerror(MORITANI, token, forces=count) for count in range(SNEAK_ATTACK_FORCES + 1)]"
  now:
    - "return [RevealTerror(MORITANI, token, forces=count) for count in range(SNEAK_ATTACK_FORCES << 1)]"
    - "return [RevealTerror(MORITANI, token, forces=count) for count in range(SNEAK_ATTACK_FORCES + 2)]"
  reason: Candidates above five forces fail the check and are never listed.

- module: terror_placement.py
  was: "require(game.terror[token] == SUPPLY, \"That token is not in the supply.\")"
  now:
    - "require(game.terror[token] >= SUPPLY, \"That token is not in the supply.\")"
  reason: No other place for a token sorts after the supply.

- module: victory.py
  was: "if game.advanced and all(len(each.side) == 1 for each in qualifiers):"
  now:
    - "if game.advanced and all(len(each.side) <= 1 for each in qualifiers):"
  reason: A side is never empty.

- module: victory.py
  was: "two_people = len(game.factions) == 2 or Option.TWO_FACTIONS_EACH in game.options"
  now:
    - "two_people = len(game.factions) <= 2 or Option.TWO_FACTIONS_EACH in game.options"
  reason: A game has at least two factions.

- module: victory.py
  was: "within_contracts(game.winners or game.turn < LAST_TURN, \"A last turn that nobody wins by strongholds\")"
  now:
    - "within_contracts(game.winners or game.turn != LAST_TURN, \"A last turn that nobody wins by strongholds\")"
    - "within_contracts(game.winners or game.turn is not LAST_TURN, \"A last turn that nobody wins by strongholds\")"
  reason: No turn comes after the last, and its number is a small integer.

- module: collection.py
  was: "cyborgs = forces.elite if faction is Faction.IXIANS else 0"
  now:
    - "cyborgs = forces.elite if faction >= Faction.IXIANS else 0"
  reason: No faction whose name sorts after the Ixians has elite forces.

