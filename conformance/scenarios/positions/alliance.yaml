format: 1
positions:
  Atreides and the Emperor shipping in a group with the Guild:
    - the Shipment phase of a Basic game with Atreides, the Guild, the Emperor and Harkonnen
    - the three-member groups option is in play
    - Atreides, the Guild and the Emperor are allies
  Atreides shipping in a group without the Guild:
    - the Shipment phase of a Basic game with Atreides, the Emperor, Harkonnen, the Guild and the Fremen
    - the three-member groups option is in play
    - Atreides, the Emperor and Harkonnen are allies
  Atreides bidding in a group without the Emperor:
    - the Bidding phase of a Basic game with Atreides, the Guild, the Fremen, the Emperor and Harkonnen
    - the three-member groups option is in play
    - Atreides, the Guild and the Fremen are allies
    - the Treachery Deck starts with a Lasgun
  a Nexus in which Atreides and the Fremen may take a third ally:
    - the Nexus phase of a Basic game with Atreides, the Fremen, the Guild, the Emperor and Harkonnen
    - the three-member groups option is in play
    - it is turn 5
    - Atreides and the Fremen are allies since turn 3
