Feature: Progress towards victory
  What players are shown comes from the same count as the decision in the Mentat Pause.

  @claim:alliance.victory.progress
  Scenario: Allies are shown one short, and do not win
    Given the Mentat Pause of a game with Atreides, Harkonnen and the Emperor
    And Atreides and Harkonnen are allies
    And Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Sietch Tabr
    And Harkonnen has 1 force in Carthag
    And the Emperor has 1 force in Tuek's Sietch
    When the phase begins
    Then Atreides and Harkonnen are shown with 3 of 4 strongholds
    And the Emperor is shown with 1 of 3 strongholds
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.victory.progress @claim:alliance.victory.short
  Scenario: Allies are shown at the short target, and win
    Given the Mentat Pause of a game with Atreides, Harkonnen and the Emperor
    And the short alliance victory option is in play
    And Atreides and Harkonnen are allies
    And Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Sietch Tabr
    And Harkonnen has 1 force in Carthag
    When the phase is played out
    Then Atreides and Harkonnen are shown with 3 of 3 strongholds
    And the Emperor is shown with 0 of 3 strongholds
    And Atreides and Harkonnen win the game

  @claim:alliance.victory.progress
  Scenario: Progress follows a shipment at once
    Given the Shipment phase of a game with Atreides, Harkonnen and the Emperor
    And Atreides has 1 force in Arrakeen
    When Atreides ships 1 force to Carthag
    Then Atreides pays 1 spice to the bank
    And 1 Atreides force goes from reserves to Carthag
    And Atreides is shown with 2 of 3 strongholds

  @claim:alliance.victory.progress @claim:alliance.victory.contested @claim:alliance.victory.extra @claim:alliance.victory.tech
  Scenario: Progress counts tokens, contests and extra strongholds as the decision does
    Given the Mentat Pause of a Basic game with Atreides, Harkonnen and the Emperor
    And the storm is in sector 14
    And 1 extra stronghold was agreed
    And the Tech Tokens module is in play
    And Atreides holds the Heighliners token
    And Atreides holds the Axlotl Tanks token
    And Atreides holds the Spice Production token
    And Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    And Atreides has 1 force in Sietch Tabr
    And Harkonnen has 1 force in Sietch Tabr
    When the phase is played out
    Then Atreides is shown with 3 of 4 strongholds
    And Harkonnen is shown with 0 of 4 strongholds
    And nobody wins the game

  @claim:alliance.victory.progress @claim:alliance.victory.extra @claim:alliance.victory.two-players
  Scenario: Two players are shown a target of four plus the extra
    Given the Mentat Pause of a Basic game with Atreides and Harkonnen
    And 1 extra stronghold was agreed
    And Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    And Atreides has 1 force in Sietch Tabr
    And Atreides has 1 force in Habbanya Sietch
    When the phase is played out
    Then Atreides is shown with 4 of 5 strongholds
    And nobody wins the game
