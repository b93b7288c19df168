Feature: Ornithopters in a shared city
  Forces in Arrakeen or Carthag are enough. The faction need not hold the city alone.

  @claim:mobility.move.ornithopters
  Scenario Outline: Both rivals in a city have ornithopters
    Given the Shipment phase of a game with Atreides, Harkonnen and the Emperor
    And Atreides has 2 forces in <city>
    And Harkonnen has 2 forces in <city>
    And Atreides has 3 forces in Tuek's Sietch
    And Harkonnen has 4 forces in Sietch Tabr
    # By Pasty Mesa and Gara Kulon.
    When Atreides moves 3 forces from Tuek's Sietch to Sihaya Ridge
    Then 3 Atreides forces go from Tuek's Sietch to Sihaya Ridge
    # By Plastic Basin and the Great Flat.
    When Harkonnen moves 4 forces from Sietch Tabr to The Greater Flat
    Then 4 Harkonnen forces go from Sietch Tabr to The Greater Flat

    Examples:
      | city     |
      | Arrakeen |
      | Carthag  |
