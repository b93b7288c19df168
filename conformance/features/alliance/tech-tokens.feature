Feature: Tech Tokens as a stronghold
  All three Tech Tokens in one faction's hands count as one stronghold.

  Background:
    Given the Mentat Pause of a game with Atreides, Harkonnen and the Emperor
    And Atreides has 1 force in Arrakeen

  @claim:alliance.victory.tech
  Scenario: Three tokens and two strongholds win alone
    Given the Tech Tokens module is in play
    And Atreides holds the Heighliners token
    And Atreides holds the Axlotl Tanks token
    And Atreides holds the Spice Production token
    And Atreides has 1 force in Carthag
    When the phase is played out
    Then Atreides wins the game

  @claim:alliance.victory.tech
  Scenario: Two tokens count for nothing
    Given the Tech Tokens module is in play
    And Atreides holds the Heighliners token
    And Atreides holds the Axlotl Tanks token
    And the Emperor holds the Spice Production token
    And Atreides has 1 force in Carthag
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.tech
  Scenario: Three tokens count as only one stronghold
    Given the Tech Tokens module is in play
    And Atreides holds the Heighliners token
    And Atreides holds the Axlotl Tanks token
    And Atreides holds the Spice Production token
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.tech
  Scenario: A rival's tokens do not help
    Given the Tech Tokens module is in play
    And the Emperor holds the Heighliners token
    And the Emperor holds the Axlotl Tanks token
    And the Emperor holds the Spice Production token
    And Atreides has 1 force in Carthag
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.tech
  Scenario Outline: Either ally's three tokens make the fourth stronghold
    Given the Tech Tokens module is in play
    And <holder> holds the Heighliners token
    And <holder> holds the Axlotl Tanks token
    And <holder> holds the Spice Production token
    And Atreides and Harkonnen are allies
    And Harkonnen has 1 force in Carthag
    And Harkonnen has 1 force in Sietch Tabr
    When the phase is played out
    Then Atreides and Harkonnen win the game

    Examples:
      | holder    |
      | Atreides  |
      | Harkonnen |

  @claim:alliance.victory.tech
  Scenario: Allies cannot pool their tokens
    Given the Tech Tokens module is in play
    And Atreides holds the Heighliners token
    And Atreides holds the Axlotl Tanks token
    And Harkonnen holds the Spice Production token
    And Atreides and Harkonnen are allies
    And Harkonnen has 1 force in Carthag
    And Harkonnen has 1 force in Sietch Tabr
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.tech
  Scenario: Three tokens and two strongholds are not enough for allies
    Given the Tech Tokens module is in play
    And Atreides holds the Heighliners token
    And Atreides holds the Axlotl Tanks token
    And Atreides holds the Spice Production token
    And Atreides and Harkonnen are allies
    And Harkonnen has 1 force in Carthag
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.short-tech
  Scenario: Three tokens and two strongholds win the short game
    Given the Tech Tokens module is in play
    And Atreides holds the Heighliners token
    And Atreides holds the Axlotl Tanks token
    And Atreides holds the Spice Production token
    And the short alliance victory option is in play
    And Atreides and Harkonnen are allies
    And Harkonnen has 1 force in Carthag
    When the phase is played out
    Then Atreides and Harkonnen win the game

  @claim:alliance.victory.short-tech
  Scenario: Allies cannot pool their tokens in the short game
    Given the Tech Tokens module is in play
    And Atreides holds the Heighliners token
    And Atreides holds the Axlotl Tanks token
    And Harkonnen holds the Spice Production token
    And the short alliance victory option is in play
    And Atreides and Harkonnen are allies
    And Harkonnen has 1 force in Carthag
    When the phase is played out
    Then nobody wins the game
