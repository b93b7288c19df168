Feature: Guild transport in a group
  Both of the Guild's allies may cross-ship, but only the Guild returns forces to its reserves.

  Background:
    Given the Shipment phase of a Basic game with Atreides, the Fremen, the Guild, Harkonnen and the Emperor
    And the three-member groups option is in play
    And Atreides, the Fremen and the Guild are allies

  @claim:alliance.group.transport
  Scenario Outline: Either ally cross-ships at the Guild rate
    Given <ally> has 6 forces in Carthag
    When <ally> cross-ships 5 forces from Carthag to <place>
    Then <ally> pays <price> spice to the Guild
    And 5 <ally> forces go from Carthag to <place>

    Examples:
      | ally     | place         | price |
      | Atreides | Tuek's Sietch | 3     |
      | Fremen   | Red Chasm     | 5     |

  @claim:alliance.group.transport
  Scenario: The Fremen cross-ship from their southern reserves
    When the Fremen cross-ship 5 forces from reserves to Arrakeen
    Then the Fremen pay 3 spice to the Guild
    And 5 Fremen forces go from reserves to Arrakeen

  @claim:alliance.group.transport
  Scenario: The outsider cannot cross-ship
    Given Harkonnen has 6 forces in Carthag
    When Harkonnen cross-ships 5 forces from Carthag to Tuek's Sietch
    Then the action is rejected

  @claim:alliance.group.transport
  Scenario Outline: Neither ally returns forces to reserves
    Given <ally> has 6 forces in Carthag
    When <ally> returns 5 forces from Carthag to reserves
    Then the action is rejected

    Examples:
      | ally     |
      | Atreides |
      | Fremen   |

  @claim:alliance.group.transport
  Scenario: The Guild returns forces to reserves
    Given the Guild has 6 forces in Carthag
    When the Guild returns 5 forces from Carthag to reserves
    Then the Guild pays 3 spice to the bank
    And 5 Guild forces go from Carthag to reserves

  @claim:alliance.group.transport @claim:alliance.group.routing @claim:alliance.group.shipment-funding
  Scenario: Two donors fund a cross-shipment
    Given Atreides has 7 forces in Carthag
    And the Guild has pledged 2 spice to Atreides
    And the Fremen have pledged 1 spice to Atreides
    When Atreides cross-ships 7 forces from Carthag to Red Chasm with 2 spice from the Guild and 1 spice from the Fremen
    Then Atreides pays 4 spice to the Guild
    And the Fremen pay 1 spice to the Guild
    And the Guild pays 2 spice to the bank
    And 7 Atreides forces go from Carthag to Red Chasm

  @claim:alliance.group.transport
  Scenario: Forbidding one ally's transport leaves the other's
    Given Atreides has 4 forces in Carthag
    And the Fremen have 4 forces in Sietch Tabr
    And Harkonnen holds a Karama
    And Harkonnen will play Karama against the Guild's transport
    When Atreides cross-ships 4 forces from Carthag to Red Chasm
    Then the shipment does not happen
    And Harkonnen discards a Karama
    When the Fremen cross-ship 4 forces from Sietch Tabr to Arrakeen
    Then the Fremen pay 2 spice to the Guild
    And 4 Fremen forces go from Sietch Tabr to Arrakeen

  @claim:alliance.group.transport @claim:alliance.group.rate-cancelled
  Scenario: Cancelling the rate leaves the transport, and the shares
    Given Atreides has 4 forces in Carthag
    And the Guild has pledged 3 spice to Atreides
    And the Fremen have pledged 3 spice to Atreides
    And Harkonnen holds a Karama
    And Harkonnen will play Karama against the Guild rate
    When Atreides cross-ships 4 forces from Carthag to Red Chasm with 2 spice from the Guild and 1 spice from the Fremen
    Then Harkonnen discards a Karama
    And Atreides pays 5 spice to the Guild
    And the Fremen pay 1 spice to the Guild
    And the Guild pays 2 spice to the bank
    And 4 Atreides forces go from Carthag to Red Chasm

  @claim:alliance.group.transport @claim:alliance.group.rate-cancelled
  Scenario: A cross-shipment that cannot be paid in full returns unused
    Given Atreides has 4 spice
    And Atreides has 4 forces in Carthag
    And the Guild has pledged 3 spice to Atreides
    And the Fremen have pledged 3 spice to Atreides
    And Harkonnen holds a Karama
    And Harkonnen will play Karama against the Guild rate
    When Atreides cross-ships 4 forces from Carthag to Red Chasm with 2 spice from the Guild and 1 spice from the Fremen
    Then the shipment does not happen
    And Harkonnen discards a Karama

  @claim:alliance.group.transport
  Scenario: Permission and rate are answered one after the other, before payment
    Given Atreides has 4 forces in Carthag
    And Harkonnen holds a Karama
    When Atreides cross-ships 4 forces from Carthag to Red Chasm
    Then Harkonnen may answer the Guild's transport
    When play goes on
    Then Harkonnen may answer the Guild rate
    When play goes on
    Then Atreides pays 4 spice to the Guild
    And 4 Atreides forces go from Carthag to Red Chasm
