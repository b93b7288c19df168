format: 1
positions:
  Robbery waits in Arrakeen:
    - the Shipment phase of a game with Atreides, Moritani and Harkonnen
    - the Robbery token lies in Arrakeen
  Grumman may change a token in Arrakeen:
    - the Collection phase of a game with Moritani, Atreides and Harkonnen
    - the Homeworlds module is in play
    - Moritani has 8 forces in reserves
    - the Robbery token lies in Arrakeen
  Giedi Prime is just high:
    - the Collection phase of a game with Harkonnen, Atreides and the Emperor
    - the Homeworlds module is in play
    - Harkonnen has 7 forces in reserves
  Ecaz and Harkonnen share Red Chasm:
    - the Collection phase of a game with Ecaz, Harkonnen and Atreides
    - Ecaz and Harkonnen are allies
    - Ecaz has 4 forces in Red Chasm
    - Harkonnen has 4 forces in Red Chasm
