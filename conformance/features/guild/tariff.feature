Feature: The tariff
  A force shipped from reserves costs 1 spice into a stronghold and 2 anywhere else.

  @claim:guild.tariff
  Scenario: Three forces ship to a stronghold for three spice
    Given the Shipment phase of a Basic game with Atreides, Harkonnen and the Emperor
    When Atreides ships 3 forces to Arrakeen
    Then Atreides pays 3 spice to the bank
    And 3 Atreides forces go from reserves to Arrakeen

  @claim:guild.tariff
  Scenario Outline: The destination sets the price
    Given the Shipment phase of a game with Atreides, Harkonnen and the Emperor
    When Atreides ships <forces> forces to <place>
    Then Atreides pays <price> spice to the bank
    And <forces> Atreides forces go from reserves to <place>

    Examples: Strongholds
      | forces | place           | price |
      | 1      | Arrakeen        | 1     |
      | 4      | Carthag         | 4     |
      | 5      | Sietch Tabr     | 5     |
      | 2      | Habbanya Sietch | 2     |
      | 7      | Tuek's Sietch   | 7     |

    Examples: Sand, rock and the Polar Sink
      | forces | place               | price |
      | 3      | Red Chasm           | 6     |
      | 4      | Pasty Mesa sector 6 | 8     |
      | 1      | the Polar Sink      | 2     |

  @claim:guild.tariff
  Scenario: A Sardaukar costs the same as any other force
    Given the Shipment phase of an Advanced game with the Emperor, Atreides and Harkonnen
    When the Emperor ships 1 force and 2 Sardaukar to Red Chasm
    Then the Emperor pays 6 spice to the bank
    And 1 Emperor force and 2 Sardaukar go from reserves to Red Chasm
