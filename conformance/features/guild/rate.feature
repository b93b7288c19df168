Feature: The Guild rate
  The Guild and its ally pay half the tariff. The total is halved, and then rounded up.

  Background:
    Given the Shipment phase of a game with the Guild, the Emperor, Atreides and Harkonnen

  # Halving the forces first would charge 6 for five on sand; rounding each force would charge 5 in Arrakeen.
  @claim:guild.rate.own
  Scenario Outline: The Guild pays half
    Given the Guild has <spice> spice
    When the Guild ships <forces> forces to <place>
    Then the Guild pays <price> spice to the bank
    And <forces> Guild forces go from reserves to <place>

    Examples:
      | spice | forces | place          | price |
      | 10    | 1      | Arrakeen       | 1     |
      | 10    | 4      | Arrakeen       | 2     |
      | 3     | 5      | Arrakeen       | 3     |
      | 10    | 20     | Carthag        | 10    |
      | 10    | 5      | Red Chasm      | 5     |
      | 10    | 2      | the Polar Sink | 2     |

  @claim:guild.rate.ally
  Scenario Outline: The Guild's ally pays half
    Given the Guild and the Emperor are allies
    And the Emperor has <spice> spice
    When the Emperor ships <forces> forces to <place>
    Then the Emperor pays <price> spice to the Guild
    And <forces> Emperor forces go from reserves to <place>

    Examples:
      | spice | forces | place     | price |
      | 10    | 4      | Arrakeen  | 2     |
      | 3     | 5      | Arrakeen  | 3     |
      | 10    | 5      | Red Chasm | 5     |

  @claim:guild.rate.ally
  Scenario Outline: A faction outside the Guild's alliance pays in full
    Given <allies> are allies
    When Atreides ships 5 forces to Arrakeen
    Then Atreides pays 5 spice to the Guild
    And 5 Atreides forces go from reserves to Arrakeen

    Examples:
      | allies                    |
      | the Guild and the Emperor |
      | Atreides and the Emperor  |
