format: 1
positions:
  the Guild allied with the Emperor:
    - the Shipment phase of a game with the Guild, the Emperor, Atreides and Harkonnen
    - the Guild and the Emperor are allies
  the Guild allied with the Fremen:
    - the Shipment phase of a game with the Guild, the Fremen and Harkonnen
    - the Guild and the Fremen are allies
  Atreides allied with the Emperor beside the Guild:
    - the Shipment phase of a game with the Guild, Atreides, the Emperor and Harkonnen
    - Atreides and the Emperor are allies
