Feature: Winning with strongholds
  In the Mentat Pause a lone faction wins with three strongholds, and an alliance with four.

  Background:
    Given the Mentat Pause of a game with Atreides, Harkonnen, the Emperor and the Guild

  @claim:alliance.victory.default
  Scenario: Two strongholds do not win alone
    Given Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.default
  Scenario Outline: Any three strongholds win alone
    Given the Emperor has 1 force in <first>
    And the Emperor has 1 force in <second>
    And the Emperor has 1 force in <third>
    When the phase is played out
    Then the Emperor wins the game

    Examples:
      | first       | second          | third         |
      | Arrakeen    | Carthag         | Sietch Tabr   |
      | Sietch Tabr | Habbanya Sietch | Tuek's Sietch |

  @claim:alliance.victory.default
  Scenario: More strongholds than the target win too
    Given Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    And Atreides has 1 force in Sietch Tabr
    And Atreides has 1 force in Habbanya Sietch
    When the phase is played out
    Then Atreides wins the game

  @claim:alliance.victory.default
  Scenario: Other territories are not strongholds
    Given Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    And Atreides has 1 force in the Polar Sink
    And Atreides has 1 force in Shield Wall sector 8
    And Atreides has 1 force in Imperial Basin sector 10
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.default
  Scenario: Factions that are not allies do not add up their strongholds
    Given Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Sietch Tabr
    And Harkonnen has 1 force in Carthag
    And Harkonnen has 1 force in Tuek's Sietch
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.default
  Scenario: An allied faction does not win with three strongholds of its own
    Given Atreides and Harkonnen are allies
    And Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    And Atreides has 1 force in Sietch Tabr
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.default
  Scenario: An ally without a stronghold shares the win
    Given Atreides and Harkonnen are allies
    And Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    And Atreides has 1 force in Sietch Tabr
    And Atreides has 1 force in Habbanya Sietch
    When the phase is played out
    Then Atreides and Harkonnen win the game

  @claim:alliance.victory.default
  Scenario: Only the alliance with four strongholds wins
    Given Atreides and Harkonnen are allies
    And the Emperor and the Guild are allies
    And Atreides has 1 force in Arrakeen
    And the Emperor has 1 force in Carthag
    And the Emperor has 1 force in Sietch Tabr
    And the Guild has 1 force in Habbanya Sietch
    And the Guild has 1 force in Tuek's Sietch
    When the phase is played out
    Then the Emperor and the Guild win the game

  @claim:alliance.victory.default
  Scenario: An alliance elsewhere leaves a lone faction's target at three
    Given Atreides and Harkonnen are allies
    And Atreides has 1 force in Arrakeen
    And the Emperor has 1 force in Carthag
    And the Emperor has 1 force in Sietch Tabr
    And the Emperor has 1 force in Habbanya Sietch
    When the phase is played out
    Then the Emperor wins the game

  @claim:alliance.victory.short
  Scenario: The short option lets two allies win with three strongholds
    Given the short alliance victory option is in play
    And Atreides and Harkonnen are allies
    And Atreides has 1 force in Arrakeen
    And Harkonnen has 1 force in Carthag
    And Harkonnen has 1 force in Sietch Tabr
    When the phase is played out
    Then Atreides and Harkonnen win the game

  @claim:alliance.victory.short
  Scenario: Two strongholds do not win the short game
    Given the short alliance victory option is in play
    And Atreides and Harkonnen are allies
    And Atreides has 1 force in Arrakeen
    And Harkonnen has 1 force in Carthag
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.short
  Scenario: The short option does not lower a lone faction's target
    Given the short alliance victory option is in play
    And Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.short
  Scenario: A lone faction still wins the short game with three strongholds
    Given the short alliance victory option is in play
    And Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    And Atreides has 1 force in Sietch Tabr
    When the phase is played out
    Then Atreides wins the game
