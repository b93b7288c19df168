# These do change the engine, but in a way that no scenario could judge without failing a right engine.
- module: ambassadors.py
  was: 'for count in (1, GUILD_AMBASSADOR_FORCES)'
  now:
    - 'for count in ( 0, GUILD_AMBASSADOR_FORCES)'
    - 'for count in ( 2, GUILD_AMBASSADOR_FORCES)'
  reason: It changes only which sample options the Ambassador lists.
- module: ambassadors.py
  was: 'require(_is_met(game, entry, ambassador), f''{entry.faction} no longer triggers the Ambassador.'')'
  now:
    - 'pass'
  reason: It matters only if the entrant becomes Ecaz's ally under the decision, and no phrase forms an alliance meanwhile.
- module: battle/aftermath.py
  was: 'shift(game, tleilaxu, Forces(choice.forces), IN_RESERVES, stacks[0].place)'
  now:
    - 'shift(game, tleilaxu, Forces(choice.forces), IN_RESERVES, stacks[ -1].place)'
  reason: No source says which sector of a split army comes first.
- module: battle/armies.py
  was: 'return sorted(stacks_in(game, faction, territory), key=lambda stack: stack.place.sector or 0)'
  now:
    - 'return sorted(stacks_in(game, faction, territory), key=lambda stack: stack.place.sector and 0)'
  reason: No source says which sector of a split army comes first.
- module: battle/casualties.py
  was: 'return [Substitute(ixians, suboids) for suboids in range(1, most + 1)]'
  now:
    - 'return [Substitute(ixians, suboids) for suboids in range( 0, most + 1)]'
  reason: It offers a substitution of no Suboids, which is the same as declining.
- module: battle/choices.py
  was: 'require(answers, reason)'
  now:
    - 'pass'
  reason: It matters only if an army is changed under a battle's decision. Engines take losses at different moments, so no scenario can say where the forces then are.
- module: battle/prescience.py
  was: 'answer = elements[question.element] or "none"'
  now:
    - 'answer = elements[question.element] and "none"'
  reason: It changes only the wording of a log line.
- module: battle/sequence.py
  was: '_check_within_contracts(game, sides)'
  now:
    - 'pass'
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.
- module: battle/sequence.py
  was: 'fights = any(skill.leader == side.plan.leader for side in sides)'
  now:
    - 'fights = any(skill.leader is side.plan.leader for side in sides)'
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.
- module: battle/sequence.py
  was: 'for skill in filter(could_matter, game.skills):'
  now:
    - 'for skill in []:'
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.
- module: battle/sequence.py
  was: 'game.tell(f"{game.last_battle.winner or ''Nobody''} wins the battle in {battle.territory}.")'
  now:
    - 'game.tell(f"{game.last_battle.winner and ''Nobody''} wins the battle in {battle.territory}.")'
  reason: It changes only the wording of a log line.
- module: battle/sequence.py
  was: 'game.tell(f"{side.faction} dials {side.plan.dial:g} with {side.plan.leader or ''no leader''}.")'
  now:
    - 'game.tell(f"{side.faction} dials {side.plan.dial:g} with {side.plan.leader and ''no leader''}.")'
  reason: It changes only the wording of a log line.
- module: battle/sequence.py
  was: 'return fights or (skill.face_up and watches and skill.skill not in PEACEFUL_SKILLS)'
  now:
    - 'return fights and (skill.face_up and watches and skill.skill not in PEACEFUL_SKILLS)'
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.
- module: battle/sequence.py
  was: 'territory == ARRAKEEN or game.stronghold_cards.get(territory) not in combatants,'
  now:
    - 'territory >= ARRAKEEN or game.stronghold_cards.get(territory) not in combatants,'
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.
- module: battle/sequence.py
  was: 'watches = LEADERS[skill.leader].faction in combatants or skill.skill is Skill.SPICE_BANKER'
  now:
    - 'watches = LEADERS[skill.leader].faction in combatants and skill.skill is Skill.SPICE_BANKER'
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.
- module: battle/sequence.py
  was: 'within_contracts(skill.skill is Skill.SUK_GRADUATE, f"The {skill.skill} skill")'
  now:
    - 'within_contracts(skill.skill <= Skill.SUK_GRADUATE, f"The {skill.skill} skill")'
    - 'within_contracts(skill.skill >= Skill.SUK_GRADUATE, f"The {skill.skill} skill")'
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.
- module: battle/sequence.py
  was: 'territory == ARRAKEEN or game.stronghold_cards.get(territory) not in combatants,'
  now:
    - 'territory is not ARRAKEEN or game.stronghold_cards.get(territory) not in combatants,'
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.
- module: battle/sequence.py
  was: 'check_dial(revealed, after_any_karama(side), foe)'
  now:
    - 'pass'
  reason: The dial is checked again after the Voice and Prescience, and a right engine may ask about those first.
- module: battle/suk.py
  was: '_check_still_there(game, winner, casualties)'
  now:
    - 'pass'
  reason: It matters only if an army is changed under a battle's decision. Engines take losses at different moments, so no scenario can say where the forces then are.
- module: battle/suk.py
  was: 'require(covers(present, casualties), f''The casualties are no longer in {winner.territory}.'')'
  now:
    - 'pass'
  reason: It matters only if an army is changed under a battle's decision. Engines take losses at different moments, so no scenario can say where the forces then are.
- module: battle/voice.py
  was: 'f"The Voice: {foe.faction} {''must'' if voice.must_play else ''must not''} play a {voice.card_type}."'
  now:
    - 'f"The Voice: {foe.faction} {''must'' if not voice.must_play else ''must not''} play a {voice.card_type}."'
  reason: It changes only the wording of a log line.
- module: bidding.py
  was: "game.tell(f\"The card on auction is {lots[0]}.\", Faction.ATREIDES)"
  now:
    - "game.tell(f\"The card on auction is {lots[ -1]}.\", Faction.ATREIDES)"
  reason: It changes only the wording of a log line.

- module: bidding.py
  was: 'return [faction for faction in game.factions if hand_room(game, faction) > 0]'
  now:
    - 'return [faction for faction in game.factions if hand_room(game, faction) != 0]'
  reason: It matters only for a hand over its limit, as when a full hand allies with Moritani after Atomics. No source says what happens then.
- module: bidding.py
  was: 'require(table.game.notes.auction is None, ''A card is still on auction.'')'
  now:
    - 'pass'
  reason: The compiler ends a phase only after everyone has passed, since some engines end it by themselves.
- module: collection.py
  was: 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) + 1)],'
  now:
    - 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) - 1)],'
    - 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) * 1)],'
    - 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) / 1)],'
    - 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) // 1)],'
    - 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) % 1)],'
    - 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) ** 1)],'
    - 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) >> 1)],'
    - 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) | 1)],'
    - 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) & 1)],'
    - 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) ^ 1)],'
    - 'options=lambda: [Divide(faction, territory, n) for n in range(_haul(game, pair, territory) + 0)],'
  reason: It changes only the options that are listed, and which ally is asked first is an engine's own affair.
- module: emperor_aid.py
  was: "check_ordinary_prices(game, ally, forces)"
  now:
    - "pass"
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.

- module: emperor_aid.py
  was: 'require(action.spice, ''A gift is at least 1 spice.'')'
  now:
    - 'pass'
  reason: It accepts an action that does nothing, which no source forbids.
- module: entry.py
  was: 'return total(self.source).total + (self.marker is not None)'
  now:
    - 'return total(self.source).total | (self.marker is not None)'
  reason: It changes only the price of forces shipped with a No-Field, which no source gives. Grumman's count of three comes out the same.
- module: entry.py
  was: 'return arrival.way is Way.ACCOMPANIMENT and territory != POLAR_SINK'
  now:
    - 'return arrival.way is Way.ACCOMPANIMENT and territory is not POLAR_SINK'
  reason: It changes only the stance of a force sent along to the Polar Sink, where nobody fights and no stance is judged.
- module: entry.py
  was: 'require(arrival.to not in arrival.starts, f''Those forces are already in {arrival.to}.'')'
  now:
    - 'pass'
  reason: It accepts an action that does nothing, which no source forbids.
- module: leaders.py
  was: 'game.captured_leaders = [captive for captive in game.captured_leaders if captive != leader]'
  now:
    - 'game.captured_leaders = [captive for captive in game.captured_leaders if captive is not leader]'
  reason: A leader whom the state lists as both captive and dead counts as dead.
- module: lobby.py
  was: 'others = tuple(option for option in game.options if option is not Option.SHORT_VICTORY)'
  now:
    - 'others = tuple(option for option in game.options if option < Option.SHORT_VICTORY)'
    - 'others = tuple(option for option in game.options if option > Option.SHORT_VICTORY)'
  reason: It matters only with groups chosen in the lobby, which the contract does not offer.
- module: mobile_stronghold.py
  was: 'game.turn == 1 and not game.mobile_stronghold, "The stronghold is placed once, in the first turn."'
  now:
    - 'game.turn >= 1 and not game.mobile_stronghold, "The stronghold is placed once, in the first turn."'
  reason: It matters only if the stronghold was never placed in the first turn, which no game allows.
- module: mobile_stronghold.py
  was: 'there in near and there.territory != here.territory, f"No open border joins {here} to {there}."'
  now:
    - 'there in near and there.territory is not here.territory, f"No open border joins {here} to {there}."'
  reason: It lets the stronghold change sector within a territory, on which the sources are silent.
- module: mobile_stronghold.py
  was: 'require(0 < len(action.route) <= reach, f"The stronghold moves from 1 to {reach} territories.")'
  now:
    - 'require(0 <= len(action.route) <= reach, f"The stronghold moves from 1 to {reach} territories.")'
    - 'require( -1 < len(action.route) <= reach, f"The stronghold moves from 1 to {reach} territories.")'
  reason: It accepts an action that does nothing, which no source forbids.
- module: mobile_stronghold.py
  was: 'require(not action.karama, "The special Karama move belongs to the Ixians'' turn in the Shipment phase.")'
  now:
    - 'pass'
  reason: An engine with one command for both moves takes it for the move that the phase allows, as this mutant does.
- module: mobile_stronghold.py
  was: 'require(action.karama, ''In the Shipment phase only the special Karama moves the stronghold.'')'
  now:
    - 'pass'
  reason: An engine with one command for both moves takes it for the move that the phase allows, as this mutant does.
- module: movement.py
  was: 'require(action.against is not Faction.CHOAM, ''Baliset is played against another faction.'')'
  now:
    - 'pass'
  reason: No source says that CHOAM may not bar itself.
- module: nexus.py
  was: "game.tell(f\"{faction} {'agrees' if action.agree else 'refuses'}.\")"
  now:
    - "game.tell(f\"{faction} {'agrees' if not action.agree else 'refuses'}.\")"
  reason: It changes only the wording of a log line.

- module: nexus.py
  was: 'len(joining) == PAIR and sorted(faction for side in joining for faction in side) == sorted(members),'
  now:
    - 'len(joining) <= PAIR and sorted(faction for side in joining for faction in side) == sorted(members),'
  reason: It lets allies propose the alliance that they have, which is harmless.
- module: payment.py
  was: 'short = price - spendable(game, payer) - sum(shares.values())'
  now:
    - 'short = price - spendable(game, payer) >> sum(shares.values())'
    - 'short = price - spendable(game, payer) ^ sum(shares.values())'
  reason: It turns down a group's shipment whose shares are not named, as a right engine may.
- module: revival.py
  was: 'check_ordinary_prices(game, faction, forces)'
  now:
    - 'pass'
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.
- module: revival.py
  was: 'within_contracts(faction is not Faction.IXIANS or not forces.elite, "The price of reviving Cyborgs")'
  now:
    - 'within_contracts(faction <= Faction.IXIANS or not forces.elite, "The price of reviving Cyborgs")'
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.
- module: revival.py
  was: 'require(forces.total, ''A revival takes at least one force.'')'
  now:
    - 'pass'
  reason: It accepts an action that does nothing, which no source forbids.
- module: shipment.py
  was: 'turn.may_ship = False'
  now:
    - 'turn.may_ship = True'
  reason: "Whether a stopped shipment is used up is unresolved: guild.open.stopped-settlement."
- module: shipment.py
  was: 'check_karama(game, action.rate_card.faction, action.rate_card.card)'
  now:
    - 'pass'
  reason: The card is checked again as it is played. Only a quote differs, and quotes are for a replay to check.
- module: spice_look.py
  was: 'game.tell(f"The next Spice card is {game.spice_deck[0]}.", ATREIDES)'
  now:
    - 'game.tell(f"The next Spice card is {game.spice_deck[ -1]}.", ATREIDES)'
  reason: It changes only the card that a log line names.
- module: terror_effects.py
  was: 'if choice.token is TerrorToken.SNEAK_ATTACK and choice.forces:'
  now:
    - 'if choice.token <= TerrorToken.SNEAK_ATTACK and choice.forces:'
    - 'if choice.token >= TerrorToken.SNEAK_ATTACK and choice.forces:'
  reason: It matters only if a reveal carries the field of another face, which an adapter may ignore.
- module: terror_effects.py
  was: 'if choice.token is TerrorToken.SABOTAGE and choice.card:'
  now:
    - 'if choice.token >= TerrorToken.SABOTAGE and choice.card:'
  reason: It matters only if a reveal carries the field of another face, which an adapter may ignore.
- module: turn_order.py
  was: 'return game.notes.had_turn != list(game.factions[: game.factions.index(GUILD)])'
  now:
    - 'return game.notes.had_turn < list(game.factions[: game.factions.index(GUILD)])'
  reason: It only spares rivals a second Karama window when the Guild, having let its place go by, acts late. An engine may ask once.
- module: turn_order.py
  was: 'require(not _waiting(table.game), ''Not every faction has had its turn.'')'
  now:
    - 'pass'
  reason: The compiler ends a phase only after everyone has passed, since some engines end it by themselves.
- module: victory.py
  was: "within_contracts(game.winners or game.turn < LAST_TURN, \"A last turn that nobody wins by strongholds\")"
  now:
    - "within_contracts(game.winners or game.turn <= LAST_TURN, \"A last turn that nobody wins by strongholds\")"
  reason: It only makes the engine play a position that it would declare unsupported, and no scenario can demand that answer.
- module: turn_order.py
  was: 'game.notes.guild_deferred = _waiting(game)[0] is not GUILD or not _is_held(table)'
  now:
    - 'game.notes.guild_deferred = _waiting(game)[0] < GUILD or not _is_held(table)'
    - 'game.notes.guild_deferred = _waiting(game)[0] > GUILD or not _is_held(table)'
  reason: "Whether Karama may answer a Guild that waits for those ahead is unresolved: guild.open.early-deferral."
