- reason: It changes only which sample options a decision lists.
  mutants:
    factions/ecaz/ambassador_choices.py:
      'yield from (ChoamAmbassador(ECAZ, to_whom, hand[: last + 1]) for last in range(len(hand)))':
        - 'yield from (ChoamAmbassador(ECAZ, to_whom, hand[: last >> 1]) for last in range(len(hand)))'
        - 'yield from (ChoamAmbassador(ECAZ, to_whom, hand[: last + 0]) for last in range(len(hand)))'
        - 'yield from (ChoamAmbassador(ECAZ, to_whom, hand[: last & 1]) for last in range(len(hand)))'
        - 'yield from (ChoamAmbassador(ECAZ, to_whom, hand[: last ^ 1]) for last in range(len(hand)))'
        - 'yield from (ChoamAmbassador(ECAZ, to_whom, hand[: last + 2]) for last in range(len(hand)))'
- reason: It accepts a retreat of no forces, which does nothing.
  mutants:
    modules/leader_skills/diplomat.py:
      'if 0 < forces.total <= strength_of(loser.plan, winner.plan)':
        - 'if 0 <= forces.total <= strength_of(loser.plan, winner.plan)'
- reason: It changes only where the engine answers unsupported, and no scenario can demand that answer.
  mutants:
    factions/richese/black_market.py:
      'if auction.source is CardSource.BLACK_MARKET and bidder is RICHESE:':
        - 'if auction.source is CardSource.BLACK_MARKET and bidder > RICHESE:'
- reason: It changes only who holds a dead or captured Duke, or one whom Cunning has taken from an occupier. The sources settle none of these.
  mutants:
    board/duke.py:
      'elif _is_free(game) and not (game.duke_is_lent and game.duke.holder == Faction.ECAZ):':
        - 'elif _is_free(game) or not (game.duke_is_lent and game.duke.holder == Faction.ECAZ):'
- reason: It offers a raised limit, or a Karama against having none, to a revival that is within the limit. A right engine may do so too.
  mutants:
    phases/revival.py:
      'return action.forces.total > 0 and _revived_with(game, action) > _usual_limit(game, action.faction)':
        - 'return action.forces.total > 0 and _revived_with(game, action) is not _usual_limit(game, action.faction)'
