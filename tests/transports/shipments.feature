@claim:guild.tariff
Feature: Shipments for broken adapters

  Background:
    Given the Shipment phase of a Basic game with the Emperor, Atreides and Harkonnen

  Scenario: Legal
    Given Harkonnen has 2 forces in Carthag
    When the Emperor ships 3 forces to Arrakeen
    Then the Emperor pays 3 spice to the bank
    And 3 Emperor forces go from reserves to Arrakeen

  Scenario: Seven
    Given Harkonnen has 2 forces in Sietch Tabr
    When the Emperor ships 7 forces to Arrakeen
    Then the Emperor pays 7 spice to the bank
    And 7 Emperor forces go from reserves to Arrakeen

  Scenario: Illegal
    Given Harkonnen has 2 forces in Carthag
    When the Emperor ships 11 forces to Arrakeen
    Then the action is rejected
