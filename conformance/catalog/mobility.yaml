format: 1
title: Homeworld mobility
claims:
  - id: mobility.population
    authority: published
    statement: >-
      Only native reserves on a Homeworld count towards its threshold, one per counter, and the count is live.
    sources: [E3 9, E3 10]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Population and effect identity}

  - id: mobility.two-homeworlds
    authority: published
    statement: >-
      The Advanced Emperor's reserves lie on Kaitain and Salusa Secundus, and it may ship from both at once.
    sources: [E3 10]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.occupied
    authority: published
    statement: A low world's penalty still applies while it is occupied.
    sources: [E3 9, E3 10]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Population and effect identity}

  - id: mobility.karama-immune
    authority: published
    statement: >-
      Karama cannot touch a Homeworld advantage or penalty; the faction's own advantages stay cancellable.
    sources: [E3 10]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Population and effect identity}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Ordinary Karama and the high modifier}
      - {document: GUILD_RATE_KARAMA_RULES.md, section: Scope and composition}

  - id: mobility.recheck
    authority: interpretation
    statement: >-
      Eligibility is checked again when an effect commits, and a declared amount is never raised, cut or
      swapped.
    sources: [E3 9]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Population and effect identity}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.caladan.low
    authority: published
    statement: >-
      With 0 to 5 on Caladan, Atreides does not see the next Spice card; with 6 it does, at no cost in moves.
    sources: [card, Base 17]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Population and effect identity}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Caladan: the named Movement advantage'}

  - id: mobility.caladan.only-that
    authority: composed
    statement: Low Caladan leaves battle Prescience, the auction look and separate card effects alone.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Caladan: the named Movement advantage'}

  - id: mobility.caladan.one-card
    authority: published
    statement: The look is one card, even with Double Spice Blow, and Karama can prevent it.
    sources: [FAQ 3, FAQ 7, FAQ 8]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Caladan: the named Movement advantage'}

  - id: mobility.caladan.no-prompt
    authority: interpretation
    statement: Low Caladan opens no Karama response and no acknowledgement.
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Caladan: the named Movement advantage'}

  - id: mobility.caladan.hajr
    authority: composed
    statement: Hajr buys no second look and no way round the penalty.
    sources: [FAQ 8]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Caladan: the named Movement advantage'}

  - id: mobility.caladan.no-late-look
    authority: composed
    statement: Turning high later in the phase grants no look; turning low erases none.
    sources: [Base 17, E3 9]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Caladan: the named Movement advantage'}

  - id: mobility.caladan.timing
    authority: published
    statement: The look comes as the phase opens, before any move.
    sources: [Base 17]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Caladan: the named Movement advantage'}

  - id: mobility.advisors.trigger
    authority: published
    statement: >-
      Another faction's off-planet shipment to Dune lets the Bene Gesserit send one free force to the Polar
      Sink, or pass.
    sources: [Base 18]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.advisors.advanced
    authority: published
    statement: In Advanced that one force may go to the shipment's territory instead.
    sources: [Base 18]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.advisors.no-trigger
    authority: composed
    statement: >-
      Their own shipment, a move, a cross-shipment, a Fremen arrival and a shipment to a Homeworld give no
      such chance.
    sources: [Base 18, E3 10]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.advisors.module-off
    authority: published
    statement: Without Homeworlds one force in reserve is enough, and none is not.
    sources: [Base 18]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Verification obligations}

  - id: mobility.advisors.karama
    authority: published
    statement: Karama cancels an accompaniment and leaves the shipment standing.
    sources: [E1 12]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Ordinary Karama and the high modifier}

  - id: mobility.advisors.intrusion
    authority: published
    statement: >-
      In Advanced, Bene Gesserit fighters may flip to advisors when another faction enters their territory.
    sources: [FAQ 4]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.advisors.flip
    authority: published
    statement: >-
      In Advanced, advisors may flip to fighters; until then they give no ornithopters and bar no entry.
      No page is reported for the flip itself.
    sources: [Base 18]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.advisors.flip-timing
    authority: interpretation
    statement: >-
      Advisors flip before the turn's first shipment or as they move in on a rival, and not at will afterwards.
      Those left alone are fighters once the Mentat Pause is over. The moments are this suite's reading; the
      contract only says that flips exist.
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.advisors.newcomer
    authority: interpretation
    statement: >-
      An advisor that came along this turn cannot become a fighter among other factions, even by moving on.
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.advisors.full-stronghold
    authority: interpretation
    statement: Since advisors take no place, they may move into a stronghold that two other factions hold.
    sources: [Base 18]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.wallach.low
    authority: published
    statement: With 0 to 10 on Wallach IX there is no accompaniment to either place.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Population and effect identity}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.wallach.high
    authority: published
    statement: With 11 or more they may send two to the Polar Sink, or one, or none.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Verification obligations}

  - id: mobility.wallach.two-only-sink
    authority: composed
    statement: Two never go to the shipment's territory and never split.
    sources: [card, Base 18]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.wallach.batch
    authority: composed
    statement: From exactly 11 both go and 9 stay; the next shipment finds the world low.
    sources: [card, E3 9]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Population and effect identity}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Verification obligations}

  - id: mobility.wallach.karama-both
    authority: composed
    statement: Karama cancels both forces; none can cancel only the second.
    sources: [E1 12, E3 10]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Ordinary Karama and the high modifier}

  - id: mobility.wallach.other-actions
    authority: composed
    statement: Low Wallach IX leaves paid shipment, moves, Intrusion and flips alone.
    sources: [card, FAQ 4]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.wallach.stance
    authority: published
    statement: >-
      Shipped forces may join advisors, and take the stance already there. The November FAQ overrides April's
      here.
    sources: [FAQ 4]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Verification obligations}

  - id: mobility.wallach.ambassador
    authority: composed
    statement: >-
      Another faction's off-planet Guild Ambassador shipment can be accompanied, even by Bene Gesserit allied
      to Ecaz, under the usual thresholds and Karama.
    sources: [E3 15]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Ordinary Karama and the high modifier}

  - id: mobility.wallach.parent-once
    authority: integrity
    statement: >-
      A suppressed accompaniment asks nothing, and the interrupted action goes on without being paid or moved
      again.
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.wallach.resumes
    authority: integrity
    statement: After an Ambassador shipment and its accompaniment, the original entrant resumes once.
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Verification obligations}

  - id: mobility.ix.low
    authority: published
    statement: >-
      With 0 to 4 on Ix the Hidden Mobile Stronghold cannot make its move before the storm; with 5 it can.
    sources: [card, E1 9]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Population and effect identity}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Verification obligations}

  - id: mobility.ix.low-karama
    authority: composed
    statement: Low Ix also bars the special Karama move; the card and the power stay unspent.
    sources: [card, E1 6, E3 10]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Verification obligations}

  - id: mobility.ix.special-move
    authority: published
    statement: >-
      Otherwise that Advanced power, once a game, moves the stronghold up to two territories and leaves the
      troops their move.
    sources: [E1 6, E1 9]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.ix.other-actions
    authority: composed
    statement: Low Ix leaves first placement, shelter, troop moves, entry, exit and collection alone.
    sources: [card, E1 9]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Verification obligations}

  - id: mobility.richese.low
    authority: published
    statement: With 0 to 9 on Richese a No-Field marker cannot move, alone or with forces; with 10 it can.
    sources: [card]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Population and effect identity}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Verification obligations}

  - id: mobility.richese.any-route
    authority: composed
    statement: Neither Hajr nor the Fremen Ambassador moves it.
    sources: [card, FAQ 8, E3 8]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Verification obligations}
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.richese.other-actions
    authority: composed
    statement: >-
      Low Richese leaves shipping a marker, both kinds of reveal, and moving ordinary or revealed forces
      alone.
    sources: [card, E2 6]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Verification obligations}

  - id: mobility.richese.marker-kept
    authority: integrity
    statement: A refused move keeps the marker's place, hidden value and history of use.
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.baliset
    authority: published
    statement: Baliset bars one player's move into a CHOAM-occupied territory, never a shipment.
    sources: [E2 7]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.baliset.accompaniment
    authority: composed
    statement: Baliset does not bar an accompaniment.
    sources: [E2 7, Base 18]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.move.range
    authority: published
    statement: >-
      A faction moves one group a turn, out of one territory and into an adjacent one; Fremen may go two.
      No page is reported for the Fremen range.
    sources: [Base 9, Base 10]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.move.ornithopters
    authority: published
    statement: A faction with forces in Arrakeen or Carthag may move up to three territories.
    sources: [Base 9, Base 10]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.move.ornithopters.each-move
    authority: composed
    statement: Ornithopters are judged at each move, so a first move out of the city costs Hajr's move them.
    sources: [Base 9, Base 10, FAQ 8]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.move.cyborgs
    authority: published
    statement: A group with a Cyborg may move two territories; Suboids alone move one.
    sources: [E1]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.move.storm
    authority: published
    statement: No move leaves, crosses or enters a sector in storm.
    sources: [Base 9, Base 10]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.move.occupancy
    authority: published
    statement: >-
      No move enters or crosses a stronghold that two other factions hold, advisors aside; an ally's territory
      may be crossed.
    sources: [Base 12, Base 18, FAQ 2]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.move.sectors
    authority: published
    statement: A group may come from several sectors of its territory, and a change of sector is a move.
    sources: [Base 9, Base 10, FAQ 2]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.move.borders
    authority: published
    statement: >-
      Territories that touch on the printed board are one move apart. The borders were read from two engines,
      and bind where those agree.
    sources: [Base]
    reported_by:
      - {document: treachery.online, section: Map.cs}

  - id: mobility.storm.losses
    authority: published
    statement: >-
      In each sector that it enters the storm destroys the spice, and the forces on sand outside the Imperial
      Basin.
    sources: [Base]
    reported_by:
      - {document: treachery.online, section: Game_Storm.cs}
      - {document: treachery.online, section: Map.cs}

  - id: mobility.storm.fremen
    authority: published
    statement: In Advanced, and only there, Fremen caught by the storm's move lose half, rounded up.
    sources: [Base]
    reported_by:
      - {document: treachery.online, section: Game_Storm.cs}
      - {document: treachery.online, section: Events/TakeLosses.cs}

  - id: mobility.storm.fedaykin
    authority: interpretation
    statement: A Fedaykin is one force, not two, when the storm takes half of the Fremen.
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.hajr
    authority: published
    statement: Hajr gives its holder one further move in its own turn, under every normal restriction.
    sources: [FAQ 8]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Caladan: the named Movement advantage'}

  - id: mobility.ambassador.trigger
    authority: published
    statement: >-
      Ecaz may trigger an Ambassador, for itself or its ally, when another faction enters its stronghold; not
      for its ally, advisors or the token's own faction.
    sources: [E3 7, E3 15]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.ambassador.guild
    authority: published
    statement: The Guild Ambassador ships up to four forces from reserves, free, to a territory outside storm.
    sources: [E3 8]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Wallach IX: accompaniment, amount and stance'}

  - id: mobility.ambassador.no-homeworld
    authority: composed
    statement: >-
      A Homeworld is no territory, so the Guild Ambassador ships nobody to one and the Fremen Ambassador moves
      nobody off one.
    sources: [E3 8, E3 10]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.ambassador.fremen
    authority: published
    statement: >-
      The Fremen Ambassador moves one group on the board to any territory, subject to storm and occupancy.
    sources: [E3 8]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.ambassador.extra
    authority: interpretation
    statement: >-
      An Ambassador's shipment or move leaves the ordinary one unspent and pays the Guild nothing; its move
      cannot be accompanied.
    sources: [E3 8, E3 15]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.stronghold.placement
    authority: published
    statement: >-
      After the first storm the Ixians point the Hidden Mobile Stronghold at a territory that is no
      stronghold, and collect nothing by it.
    sources: [E1]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.stronghold.move
    authority: published
    statement: >-
      With Ixians inside, it may move up to three territories before the storm, clear of storm and not to a
      stronghold; Karama can prevent that. No page is reported for the limits.
    sources: [E1 9]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.stronghold.collects
    authority: published
    statement: Moving into, through or out of a sector with spice, it may collect 2 for each force inside.
    sources: [E1 9]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.stronghold.collects-once
    authority: interpretation
    statement: That limit of 2 for each force holds once for each sector of the move.
    sources: [E1 9]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.stronghold.entry
    authority: published
    statement: >-
      Only the Ixians ship into it; others walk in from the territory that it points at, which takes one step.
    sources: [E1 9]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.no-field.ship
    authority: published
    statement: >-
      Richese may ship a No-Field face down for the price of one force: one on the planet at a time, and never
      the same twice running. Karama can prevent that.
    sources: [E2 5, E2 6]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.no-field.forbidden
    authority: interpretation
    statement: >-
      After Karama has prevented a No-Field, that turn's shipment may bring forces but no other token. That is
      this suite's reading; only the prevention is reported.
    sources: [E2]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.no-field.presence
    authority: published
    statement: >-
      A concealed No-Field is one force for movement, occupancy and collection, and takes nothing from
      reserves.
    sources: [E2 6, E2 10]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.no-field.reveal
    authority: published
    statement: >-
      Revealed, by choice, by the storm or with a Battle Plan, a No-Field brings its number of forces from
      reserves, or as many as there are.
    sources: [E2 5, E2 6]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}

  - id: mobility.richese.high
    authority: published
    statement: Only with Richese high may forces from reserves be shipped together with a No-Field.
    sources: [card]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.homeworld.low-aid
    authority: published
    statement: A low Homeworld, Salusa Secundus excepted, adds one free revival and 1 spice of charity.
    sources: [card, E3 10]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: mobility.open.occupied-high
    authority: unresolved
    statement: Whether an occupied world that is back above its threshold keeps the penalty.
    sources: [E3 9, E3 10]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Population and effect identity}

  - id: mobility.open.no-field-custody
    authority: unresolved
    statement: What becomes of a No-Field returned, captured or sent off-planet.
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: 'Ix and Richese: prohibit relocation, preserve other actions'}
