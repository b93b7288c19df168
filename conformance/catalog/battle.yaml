format: 1
title: Battles and revival
claims:
  - id: battle.plan
    authority: published
    statement: >-
      A plan dials no more than its forces can give. It must play an available leader or a Cheap Hero if it
      can, and only with one of those may it add a weapon and a defence from the hand.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: for all but the duty to play a leader}
      - {document: treachery.online, section: Events/Battle.cs}

  - id: battle.total
    authority: published
    statement: The higher total of dial and surviving leader wins, and the aggressor wins a tie.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.weapons
    authority: published
    statement: >-
      A weapon kills the opposing leader unless it is stopped: a projectile by a Shield, poison by a Snooper,
      a Lasgun by nothing.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.losses
    authority: published
    statement: The winner loses the forces that it dialled, and the loser all that it has there.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.cards
    authority: published
    statement: >-
      The loser discards the cards that it played; the winner may keep its own, a Cheap Hero excepted.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.bounty
    authority: published
    statement: The winner gains the value of every leader killed, its own included.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.traitor
    authority: published
    statement: >-
      A faction that calls the opposing leader as its traitor wins, loses nothing and gains that leader's
      value; the leader dies.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: SUK_GRADUATE_RULES.md, section: Source contract}

  - id: battle.mutual-traitors
    authority: published
    statement: >-
      When both call traitors, both armies and both leaders die, the played cards are discarded, and nobody
      gains spice.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: for all but the played cards}
      - {document: treachery.online, section: Game_Battle.cs}
      - {document: SUK_GRADUATE_RULES.md, section: Source contract}

  - id: battle.explosion
    authority: published
    statement: >-
      A Lasgun with any Shield destroys both leaders, the played cards and all forces and spice in the
      territory, unless one side calls a traitor.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: for all but the played cards}
      - {document: treachery.online, section: Game_Battle.cs}
      - {document: SUK_GRADUATE_RULES.md, section: Source contract}

  - id: battle.support
    authority: published
    statement: >-
      In Advanced a force gives full strength for 1 spice and half without, Fremen needing none; both sides
      pay the bank.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.elites
    authority: published
    statement: >-
      In Advanced, Sardaukar and Fedaykin count double, but Sardaukar not against Fremen; Karama can cancel
      that for one battle.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.casualties
    authority: published
    statement: In Advanced the winner picks any casualties that match both its dial and its spice.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: SUK_GRADUATE_RULES.md, section: Physical settlement and continuation}

  - id: battle.voice
    authority: published
    statement: >-
      The Bene Gesserit may make their opponent play, or not play, one kind of card, if it can obey; Karama
      cancels that.
    sources: [Base, FAQ 7]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.prescience
    authority: published
    statement: >-
      Atreides may see one element of its opponent's plan, whether or not the Voice is used; Karama cancels
      that.
    sources: [Base, FAQ 7]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.kwisatz-haderach
    authority: published
    statement: >-
      In Advanced, after seven battle losses, the Kwisatz Haderach adds 2 to a surviving Atreides leader or
      Cheap Hero, who cannot turn traitor. It serves in one territory a turn, and only an explosion kills it.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: for all but the Cheap Hero}
      - {document: treachery.online, section: Events/Battle.cs}
      - {document: SUK_GRADUATE_RULES.md, section: Atreides loss-count question}

  - id: battle.capture
    authority: published
    statement: >-
      After a win, Advanced Harkonnen may take a random living leader of the loser who has not fought
      elsewhere that turn, to execute for 2 spice or to use in one battle.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: for all but which leaders can be taken}
      - {document: treachery.online, section: Game_Battle.cs}

  - id: battle.ixians
    authority: published
    statement: >-
      A Cyborg counts double and a Suboid half; after a win, surviving Suboids may go to the Tanks in place of
      lost Cyborgs.
    sources: [E1]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.tech-token
    authority: published
    statement: The winner takes one Tech Token from the loser.
    sources: [E1]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.face-dance
    authority: published
    statement: >-
      A Face Dancer is no traitor, but when another faction wins with one the Tleilaxu may kill that leader,
      send the winner's forces to reserves and put up to as many of their own in their place. The leader may be
      dead already.
    sources: [E1]
    reported_by:
      - {document: treachery.online, section: Events/FaceDanced.cs}

  - id: battle.homeworld
    authority: published
    statement: >-
      On its Homeworld the native adds the world's bonus to its dial, alone may call traitors, and loses only
      that many forces in an explosion.
    sources: [card, E3 10]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.occupy
    authority: published
    statement: >-
      Ecaz and its ally fight as one side under either's lead, with half of Ecaz's forces added to the dial; a
      win costs Ecaz that half.
    sources: [E3 8]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}
      - {document: SUK_GRADUATE_RULES.md, section: Ecaz-led Occupy own-force rescue}

  - id: battle.revival
    authority: published
    statement: >-
      A faction revives at most three forces a turn, at 2 spice each beyond its free number, and at most one
      Sardaukar or Fedaykin. CHOAM, the Tleilaxu and Cyborgs have terms of their own.
    sources: [Base, FAQ 2, FAQ 3]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.occupy.odd
    authority: interpretation
    statement: >-
      Half of an odd number of Ecaz forces is rounded up.
    sources: [E3 8, E3 15]
    reported_by:
      - {document: SUK_GRADUATE_RULES.md, section: Ecaz-led Occupy own-force rescue}

  - id: battle.meeting
    authority: published
    statement: >-
      In the Battle phase two factions that are not allies fight where both have forces, unless that is the
      Polar Sink or one has only advisors.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: for allies and advisors}
      - {document: treachery.online, section: Events/Battle.cs}

  - id: battle.aggressor
    authority: published
    statement: >-
      The first faction in storm order that has a battle is the aggressor, and fights its battles in the order
      that it picks.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: for the choice of battle}
      - {document: treachery.online, section: Game_Battle.cs}

  - id: battle.leader-once
    authority: published
    statement: >-
      A leader fights in only one territory in a turn, but there as often as needed.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: for the one territory}
      - {document: treachery.online, section: Game_Battle.cs}

  - id: battle.skilled-leader
    authority: published
    statement: >-
      A skilled leader can fight only while its skill is concealed.
    sources: [E2 9]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.zoal
    authority: published
    statement: >-
      Zoal has the value of the opposing leader, in the total and as a bounty.
    sources: [E1]
    reported_by:
      - {document: treachery.online, section: Model/Leader.cs}
      - {document: treachery.online, section: Game_Battle.cs}

  - id: battle.no-field
    authority: published
    statement: >-
      A No-Field is revealed with the Battle Plan and fights with the forces that it brings; Prescience cannot
      see that dial.
    sources: [E2]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.support.exact
    authority: interpretation
    statement: >-
      A plan is refused if it offers spice that none of its dialled forces can use.

  - id: battle.stronghold-card
    authority: published
    statement: >-
      In a battle in Arrakeen the bank pays up to 2 of the support of whoever holds its Stronghold card.
    sources: [card, E2]
    reported_by:
      - {document: SUK_GRADUATE_RULES.md, section: Ecaz-led Occupy own-force rescue}
      - {document: treachery.online, section: Events/Battle.cs}

  - id: battle.assassination
    authority: published
    statement: >-
      Advanced Moritani, beaten by a surviving leader and no traitor, may reveal the traitor card of another
      of the winner's leaders, who dies, and gains that leader's value.
    sources: [E3]
    reported_by:
      - {document: treachery.online, section: Events/LoserConcluded.cs}
      - {document: treachery.online, section: Game_Battle.cs}

  - id: battle.salusa
    authority: published
    statement: >-
      Sardaukar need no support while Salusa Secundus is high, and lose their advantage while it is occupied.
    sources: [card]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.occupy.karama
    authority: interpretation
    statement: >-
      After a Karama against Occupy, the faction that leads fights with its own forces only.
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.revival.homeworld
    authority: published
    statement: >-
      A low Homeworld gives one more free revival, except Salusa Secundus, which then gives no Sardaukar for
      free.
    sources: [card, E3 10]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.revival.homeworld.batch
    authority: composed
    statement: >-
      Population is judged once for a revival, before any of its forces return. The contract says so of Wallach
      IX's two advisors, and this suite extends it to revival.
    sources: [card, E3 9]
    reported_by:
      - {document: HOMEWORLD_MOBILITY_RULES.md, section: Population and effect identity}

  - id: battle.revival.nexus
    authority: published
    statement: >-
      When no Fremen play, their Nexus card revives three forces for free in the Revival phase.
    sources: [card, E3 11]
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.revival.nexus.limit
    authority: interpretation
    statement: >-
      The three forces of the Fremen Nexus card are the turn's ordinary three, with at most one elite.
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.revival.ghola
    authority: published
    statement: >-
      The Tleilaxu Ghola may be played at any time to revive up to five forces for free.
    sources: [card]
    reported_by:
      - {document: treachery.online, section: Events/RaiseDeadPlayed.cs}

  - id: battle.plan.impossible-dial
    authority: integrity
    statement: >-
      An engine that takes the dial as a number refuses one that no counters could make.

  - id: battle.prescience.private
    authority: interpretation
    statement: >-
      What Prescience shows is seen by the two combatants alone.
    reported_by:
      - {document: Quintine/Dune, section: the project at large}

  - id: battle.support.explosion
    authority: composed
    statement: Support is spent in an explosion, since only a traitor's caller is let off paying.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: for the rules of support}

  - id: battle.voice.last-hero
    authority: composed
    statement: A faction with no leader, whose Cheap Hero the Voice forbids, fights without either.
    sources: [Base]
    reported_by:
      - {document: Quintine/Dune, section: for the Voice}
      - {document: treachery.online, section: Events/Battle.cs}

  - id: battle.no-field.zero
    authority: composed
    statement: The zero No-Field brings on a battle, which its leader can win with no forces.
    sources: [E2 6]
    reported_by:
      - {document: Quintine/Dune, section: for the token as a presence}

  - id: battle.open.explosion-no-field
    authority: unresolved
    statement: >-
      Whether an explosion reveals an onlooker's No-Field in the territory and kills its forces, as storm and worm
      do. No ruling is on record.

  - id: battle.options
    authority: integrity
    statement: A decision in a battle offers the legal answers to its owner, and no others.

  - id: battle.idle-skill
    authority: composed
    statement: >-
      A skill adds nothing to a total if it is an onlooker's, if it is concealed and its leader stays out, or if
      its face-up band is not about battles.
    sources: [card, E2 9]
    reported_by:
      - {document: Quintine/Dune, section: for the bands of each skill}

  - id: battle.revival.homeworld.limit
    authority: interpretation
    statement: >-
      The free revival of a low Homeworld is one of the turn's three, not a fourth, for a faction that has fewer
      than three free.
