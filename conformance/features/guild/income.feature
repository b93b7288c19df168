Feature: Who is paid for a shipment
  Other factions pay the Guild. The Guild pays the bank, as does everyone when no Guild plays.

  @claim:guild.income.recipient
  Scenario: The Guild pays the bank, and is paid by the others
    Given the Shipment phase of a game with the Guild, the Emperor, Atreides and Harkonnen
    When the Guild ships 4 forces to Carthag
    Then the Guild pays 2 spice to the bank
    And 4 Guild forces go from reserves to Carthag
    When the Emperor ships 3 forces to Red Chasm
    Then the Emperor pays 6 spice to the Guild
    And 3 Emperor forces go from reserves to Red Chasm
    When Atreides ships 5 forces to Arrakeen
    Then Atreides pays 5 spice to the Guild
    And 5 Atreides forces go from reserves to Arrakeen

  @claim:guild.income.recipient
  Scenario: Without the Guild the bank is paid
    Given the Shipment phase of a game with the Emperor, Atreides and Harkonnen
    When the Emperor ships 3 forces to Red Chasm
    Then the Emperor pays 6 spice to the bank
    And 3 Emperor forces go from reserves to Red Chasm

  @claim:guild.income.recipient
  Scenario: The Guild spends what it earned earlier in the phase
    Given the Shipment phase of a game with the Emperor, the Guild and Harkonnen
    And the Guild has no spice
    When the Emperor ships 3 forces to Arrakeen
    Then the Emperor pays 3 spice to the Guild
    And 3 Emperor forces go from reserves to Arrakeen
    When the Guild ships 6 forces to Carthag
    Then the Guild pays 3 spice to the bank
    And 6 Guild forces go from reserves to Carthag
