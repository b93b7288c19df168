Feature: One scenario of each outcome on the reference engine
  Those that fail are wrong on purpose.

  Background:
    Given the Shipment phase of a Basic game with the Guild, the Emperor and Harkonnen
    When the Guild ships 4 forces to Arrakeen

  @claim:guild.rate.own @alias:mixed/old-name @label:quick
  Scenario: Passes
    Then the Guild pays 2 spice to the bank
    And 4 Guild forces go from reserves to Arrakeen

  @claim:guild.tariff
  Scenario: Fails
    Then the Guild pays 4 spice to the bank
    And 4 Guild forces go from reserves to Arrakeen

  @claim:guild.rate.own @claim:guild.aid.default-split
  Scenario: Differs
    Then the action is rejected

  @claim:guild.open.stopped-settlement
  Scenario: Observed
    Then the result is recorded
