Feature: Open questions on shipment
  No source settles these. The report shows what an engine does, and grades nothing.

  Background:
    Given the Shipment phase of an Advanced game with the Guild, the Emperor, Atreides and Harkonnen
    And the Guild and the Emperor are allies

  @claim:guild.open.card-after-stop
  Scenario: A shipment at a bought rate is stopped
    Given Atreides holds a Karama
    And the Guild holds a Karama
    And the Guild will stop the shipment
    When Atreides ships 4 forces to Arrakeen with a Karama from Atreides
    Then the result is recorded

  @claim:guild.open.card-after-stop
  Scenario: A cross-shipment at a bought rate is forbidden
    Given the Emperor has 4 forces in Tuek's Sietch
    And the Emperor holds a Karama
    And Harkonnen holds a Karama
    And Harkonnen will play Karama against the Guild's transport
    When the Emperor cross-ships 4 forces from Tuek's Sietch to Carthag with a Karama from the Emperor
    Then the result is recorded

  @claim:guild.open.card-after-cancel
  Scenario: A replacement buys the rate
    Given the Emperor has 3 spice
    And the Emperor holds a Karama
    And Harkonnen holds a Karama
    And Harkonnen will play Karama against the Guild rate
    When the Emperor ships 5 forces to Arrakeen
    Then the shipment does not happen
    And Harkonnen discards a Karama
    When the Emperor ships 5 forces to Arrakeen with a Karama from the Emperor
    Then the result is recorded

  @claim:guild.open.card-after-cancel
  Scenario: A replacement names a larger share
    Given the Emperor has 2 spice
    And the Guild has pledged 3 spice to the Emperor
    And Harkonnen holds a Karama
    And Harkonnen will play Karama against the Guild rate
    When the Emperor ships 5 forces to Arrakeen with 1 spice from the Guild
    Then the shipment does not happen
    And Harkonnen discards a Karama
    When the Emperor ships 5 forces to Arrakeen with 3 spice from the Guild
    Then the result is recorded

  @claim:guild.open.stopped-settlement
  Scenario: What a stopped shipment costs
    Given the Guild holds a Karama
    And the Guild will stop the shipment
    When Atreides ships 4 forces to Arrakeen
    Then the result is recorded

  @claim:guild.open.stopped-settlement
  Scenario: A stopped faction ships again
    Given the Guild holds a Karama
    And the Guild will stop the shipment
    When Atreides ships 4 forces to Arrakeen
    Then the shipment does not happen
    And the Guild discards a Karama
    And Atreides's spice is not judged
    And the Guild's spice is not judged
    When Atreides ships 2 forces to Carthag
    Then the result is recorded

  @claim:guild.open.stopped-settlement
  Scenario: A stopped faction moves
    Given Atreides has 2 forces in Tuek's Sietch
    And the Guild holds a Karama
    And the Guild will stop the shipment
    When Atreides ships 4 forces to Arrakeen
    Then the shipment does not happen
    And the Guild discards a Karama
    And Atreides's spice is not judged
    And the Guild's spice is not judged
    When Atreides moves 2 forces from Tuek's Sietch to Pasty Mesa sector 5
    Then the result is recorded
