format: 1
title: Homeworld collection and Terror
claims:
  - id: collection.rates
    authority: published
    statement: >-
      A force collects 2 spice, or 3 while its faction occupies Arrakeen or Carthag; Cyborgs and advisors
      differ.
    sources: [Base 11, Base 18, E1 9]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.giedi.high
    authority: published
    statement: >-
      With 7 or more on Giedi Prime, Harkonnen gains 2 from the bank when it collects desert spice; with 6,
      nothing.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.giedi.once
    authority: published
    statement: The bonus is 2 a turn, however many collections qualify.
    sources: [E3 15]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.giedi.positive
    authority: composed
    statement: Standing in an empty desert, or on spice outside a desert, earns no bonus.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.giedi.other-income
    authority: composed
    statement: >-
      Stronghold, Tech, sale, charity, revival, payment and gift income, and income in other phases, earn no
      bonus.
    sources: [card, E3 15]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.giedi.homeworld
    authority: published
    statement: Harkonnen's own collection from a Homeworld qualifies.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}

  - id: collection.giedi.shared
    authority: composed
    statement: In a desert shared with Ecaz only a settled, positive share qualifies, agreed or by fallback.
    sources: [card, E3 8]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.giedi.karama-immune
    authority: published
    statement: Karama cannot cancel the bonus.
    sources: [E3 10]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}

  - id: collection.giedi.at-receipt
    authority: composed
    statement: Population is judged when the spice is received.
    sources: [card, E3 9]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.grumman.add
    authority: published
    statement: >-
      With 8 or more on Grumman, in Spice Collection, Moritani may add a Terror token to a stronghold that has
      one and gain 4.
    sources: [card, E3 10]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.grumman.remove
    authority: published
    statement: It may instead remove a placed token and gain 4.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.grumman.gates
    authority: published
    statement: With 7, in another phase, or without Homeworlds, it may do neither.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}

  - id: collection.grumman.current-population
    authority: composed
    statement: >-
      Grumman's population is judged when the change is made, not when the phase begins.
    sources: [card, E3 9]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}

  - id: collection.grumman.no-change-no-pay
    authority: composed
    statement: Declining, or having no legal change, pays nothing.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.grumman.once
    authority: composed
    statement: There is one change and one payment a Collection.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}

  - id: collection.grumman.mentat-separate
    authority: composed
    statement: >-
      The change leaves the Mentat Pause placement unused, and that one still needs an empty stronghold.
    sources: [card, E3 5]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.grumman.add-limits
    authority: composed
    statement: >-
      The token comes from supply, and never goes to an empty stronghold, a desert, a Homeworld or the Hidden
      Mobile Stronghold; storm is no bar.
    sources: [card, E3 5, E3 16]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.grumman.cunning
    authority: interpretation
    statement: >-
      Where an ordinary addition is possible, Cunning widens it to any fixed territory on Arrakis, and no
      further.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}

  - id: collection.grumman.remove-limits
    authority: composed
    statement: >-
      Only a hidden token on the board can be removed: not one that is spent or in the supply, not Extortion
      once revealed, and not the Atomics Aftermath.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}

  - id: collection.grumman.remove-to-supply
    authority: interpretation
    statement: A removed token returns to the hidden supply unrevealed, and can be placed again.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}

  - id: collection.grumman.stack
    authority: composed
    statement: >-
      Stacked tokens all stay; six distinct tokens always exist, each in one place; placing or removing
      triggers none.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Multiple placed tokens and private choices}

  - id: collection.grumman.secret
    authority: integrity
    statement: >-
      No rival can learn or follow a token's face through views, logs, errors, ids or supply order; supply ids
      change on a return.
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Multiple placed tokens and private choices}

  - id: collection.terror.trigger
    authority: published
    statement: >-
      Moritani may reveal a token when another faction's forces or advisors enter; not for itself, its ally or
      forces already there; it may decline.
    sources: [E3 5]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman low entry restriction}

  - id: collection.terror.low
    authority: published
    statement: With 0 to 7 on Grumman at least three forces must enter; with 8, one is enough.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman low entry restriction}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.terror.count
    authority: composed
    statement: >-
      The count is the entering group: one per elite or advisor, sectors of one move added up.
    sources: [card, E3 5]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman low entry restriction}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.terror.no-accumulation
    authority: composed
    statement: Separate entries, forces already there and an ally's forces never add up to three.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman low entry restriction}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.terror.no-field
    authority: composed
    statement: A concealed No-Field enters as one force whatever its value, and stays concealed.
    sources: [card, E2 6, E3 14]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman low entry restriction}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.terror.not-entries
    authority: published
    statement: Revealing a No-Field and a Face Dancer replacement are not entries.
    sources: [E3 14]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman low entry restriction}

  - id: collection.terror.entry-bound
    authority: interpretation
    statement: The entry's count is fixed while Moritani decides; the population is live.
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman low entry restriction}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.terror.no-offer
    authority: composed
    statement: An entry too small to reveal cannot bring an Enemy of My Enemy offer.
    sources: [card, E3 6]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman low entry restriction}
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.stack-choice
    authority: composed
    statement: From a stack Moritani chooses which token to reveal, or none; the others stay hidden.
    sources: [E3 5]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Multiple placed tokens and private choices}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Verification handoff}

  - id: collection.terror.one-per-entry
    authority: interpretation
    statement: One entry reveals one token at most, and a chosen token cannot be moved or removed meanwhile.
    sources: [E3 5]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Multiple placed tokens and private choices}

  - id: collection.terror.no-field-entry
    authority: published
    statement: Placing a No-Field, even the zero, is an entry.
    sources: [E3 14]
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman low entry restriction}

  - id: collection.terror.placement
    authority: published
    statement: >-
      Once a Mentat Pause, Moritani may place or move one token to a stronghold without Terror, in storm too,
      but never to the Hidden Mobile Stronghold or a Homeworld. Karama can prevent that.
    sources: [E3 5, E3 16]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman high Collection opportunity}

  - id: collection.terror.cunning
    authority: published
    statement: >-
      Moritani's Cunning lets one placement go to any territory on Arrakis, even one that holds Terror.
    sources: [card, E3 11]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.cunning-limits
    authority: interpretation
    statement: >-
      Cunning places only from the supply and never in the Hidden Mobile Stronghold; its token is set off by
      an entry like any other.
    sources: [card]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.survives
    authority: published
    statement: >-
      Hidden Terror tokens outlast storms and explosions.
    sources: [E3 14]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.occupier
    authority: published
    statement: >-
      Terror cannot be revealed against Grumman's occupier or that faction's ally.
    sources: [card]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.ambassador-shipment
    authority: composed
    statement: >-
      The Guild Ambassador's shipment sets Terror off like any other, and cannot land in the Atomics
      Aftermath.
    sources: [E3 5, E3 15]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.ambassador-move
    authority: interpretation
    statement: >-
      The Fremen Ambassador's move is an entry.
    sources: [E3 5, E3 8]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.assassination
    authority: published
    statement: Assassination kills a random leader of the entrant, and Moritani gains its value.
    sources: [E3 5, E3 6]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.atomics
    authority: published
    statement: >-
      Atomics kills every force there, bans shipment there for good, and lowers the hand limits of Moritani
      and its ally by 1.
    sources: [E3 5, E3 6]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.extortion
    authority: published
    statement: >-
      Extortion pays Moritani 5 from the bank in the Mentat Pause, and returns to the supply unless a player
      pays Moritani 3.
    sources: [E3 5, E3 6]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.robbery
    authority: published
    statement: Robbery takes half the entrant's spice, rounded up, or draws a Treachery card.
    sources: [E3 5, E3 6]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.sabotage
    authority: published
    statement: Sabotage discards a random card of the entrant's, and Moritani may then give it one.
    sources: [E3 5, E3 6]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.sneak-attack
    authority: published
    statement: >-
      Sneak Attack brings up to five Moritani forces from reserves, free, subject to storm and occupancy.
    sources: [E3 5, E3 6]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.terror.enemy-of-my-enemy
    authority: published
    statement: >-
      Moritani may offer an entrant other than Ecaz an alliance. Acceptance ends both old alliances and
      returns the token unseen; refusal forces the reveal. Karama can block the alliance.
    sources: [E3 6, E3 16]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Grumman low entry restriction}

  - id: collection.terror.offer-occupation
    authority: composed
    statement: >-
      Enemy of My Enemy makes no alliance while one of the two occupies the other's Homeworld.
    sources: [E3 6, E3 10]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.sector
    authority: published
    statement: Forces collect only the spice in their own sector, and what they cannot carry stays.
    sources: [Base 11, FAQ 2]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.stronghold-income
    authority: published
    statement: >-
      In Advanced, and only there, the bank pays 2 for Arrakeen, 2 for Carthag and 1 for Tuek's Sietch in
      Spice Collection.
    sources: [Base 13]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.homeworld-income
    authority: published
    statement: >-
      A Homeworld's occupier gains 2 from the bank in Spice Collection: 1 for Wallach IX or Richese, and
      nothing for Salusa Secundus. The figure for the Southern Hemisphere is open.
    sources: [card, E3 9, E3 10]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}

  - id: collection.ecaz.split
    authority: published
    statement: >-
      Ecaz and its ally divide what they collect in one desert as they agree; failing that they halve it, and
      the ally has the odd spice.
    sources: [E3 8]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}

  - id: collection.ecaz.pool
    authority: interpretation
    statement: >-
      What Ecaz and its ally divide is as much as they can carry together, and only where both can collect.
    sources: [E3 8]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.ecaz.stronghold
    authority: published
    statement: >-
      A stronghold that Ecaz and its ally share serves both: Arrakeen's rate of 3 and, in Advanced, the full
      income. Karama removes only Ecaz's income.
    sources: [E3 8, E3 15, E3 16]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.ecaz.own-stronghold
    authority: composed
    statement: >-
      Karama leaves Ecaz the income of a stronghold that it holds alone.
    sources: [Base 13, E3 16]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.charity
    authority: published
    statement: In the Charity phase a faction with 0 or 1 spice may bring itself up to 2 from the bank.
    sources: [Base]
    reported_by:
      - {document: treachery.online, section: Events/CharityClaimed.cs}
      - {document: treachery.online, section: Game_Charity.cs}

  - id: collection.charity.once
    authority: interpretation
    statement: A faction claims charity once a turn, even if it is poor again within the phase.
    sources: [Base]
    reported_by:
      - {document: treachery.online, section: Events/CharityClaimed.cs}

  - id: collection.tech-income
    authority: published
    statement: >-
      Free revival triggers the Axlotl Tanks, and charity Spice Production, though not the Bene Gesserit's
      alone. At the phase's end the owner gains 1 spice per Tech Token that it holds.
    sources: [E1]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: collection.open.giedi-late
    authority: unresolved
    statement: Whether turning high after collecting, within the phase, pays the bonus.
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}

  - id: collection.open.giedi-shared-occupation
    authority: unresolved
    statement: Whether a share of an ally's Homeworld income qualifies.
    reported_by:
      - {document: HOMEWORLD_COLLECTION_RULES.md, section: Giedi Prime high collection income}

  - id: collection.open.southern-income
    authority: unresolved
    statement: >-
      What the Southern Hemisphere pays its occupier: of two reports of the card, one has 2 and the other
      nothing.
    sources: [card]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: treachery.online, section: Map.cs}

  - id: collection.open.atomics-no-field
    authority: unresolved
    statement: >-
      Whether Atomics reveals a concealed No-Field and kills the forces that it stands for, as storm and worm
      do. No ruling is on record.
    sources: [E2 6, E3 5]
    reported_by:
      - {document: Quintine/Dune, section: for storm and worm}
      - {document: treachery.online, section: Game_Battle.cs}
