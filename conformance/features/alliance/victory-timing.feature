Feature: When the game is won
  Strongholds are counted in the Mentat Pause, and at no other time.

  # The battle to come in Tuek's Sietch keeps an engine from running on to the Mentat Pause by itself.
  @claim:alliance.victory.default
  Scenario: A third stronghold does not win before the Mentat Pause
    Given the Shipment phase of a game with Atreides, Harkonnen, the Emperor and the Fremen
    And Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    And Harkonnen has 1 force in Tuek's Sietch
    And the Emperor has 1 force in Tuek's Sietch
    When Atreides ships 1 force to Sietch Tabr
    Then Atreides pays 1 spice to the bank
    And 1 Atreides force goes from reserves to Sietch Tabr
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.default
  Scenario Outline: Three strongholds win in any turn
    Given the Mentat Pause of a game with Atreides, Harkonnen, the Emperor and the Guild
    And it is turn <turn>
    And Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    And Atreides has 1 force in Sietch Tabr
    When the phase is played out
    Then Atreides wins the game

    Examples:
      | turn |
      | 1    |
      | 10   |
