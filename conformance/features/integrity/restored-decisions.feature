Feature: A restored decision is checked against the table as it is now
  A save holds what was declared, never a verdict on it.

  @claim:integrity.restore-rechecks @claim:guild.window.board-changed
  Scenario: A restored cross-shipment whose forces are gone is withdrawn
    Given the Shipment phase of a game with the Guild, Harkonnen and Atreides
    And Harkonnen holds a Karama
    And the Guild has 4 forces in Tuek's Sietch
    When the Guild cross-ships 4 forces from Tuek's Sietch to Carthag
    Then Harkonnen may answer the Guild rate
    When the game is saved and restored
    And meanwhile 3 Guild forces go from Tuek's Sietch to the Tanks
    And play goes on
    Then the shipment does not happen

  @claim:integrity.restore-rechecks @claim:guild.window.board-changed
  Scenario: A cross-shipment saved after its alliance has ended is withdrawn
    Given the Shipment phase of a Basic game with the Guild, the Emperor, Harkonnen and Atreides
    And the Guild and the Emperor are allies
    And Harkonnen holds a Karama
    And the Emperor has 4 forces in Habbanya Sietch
    When the Emperor cross-ships 4 forces from Habbanya Sietch to Carthag
    Then Harkonnen may answer the Guild rate
    When meanwhile the Guild and the Emperor part
    And the game is saved and restored
    And play goes on
    Then the shipment does not happen

  @claim:integrity.restore-rechecks @claim:guild.window.board-changed
  Scenario: A restored cross-shipment that is still legal goes ahead once
    Given the Shipment phase of a game with the Guild, Harkonnen and Atreides
    And Harkonnen holds a Karama
    And the Guild has 5 forces in Tuek's Sietch
    When the Guild cross-ships 4 forces from Tuek's Sietch to Carthag
    Then Harkonnen may answer the Guild rate
    When meanwhile 1 Guild force goes from Tuek's Sietch to the Tanks
    And the game is saved and restored
    And play goes on
    Then the Guild pays 2 spice to the bank
    And 4 Guild forces go from Tuek's Sietch to Carthag

  @claim:integrity.restore-rechecks @claim:mobility.recheck
  Scenario Outline: A restored look at the Spice Deck goes by Caladan's population now
    Given the Shipment phase of a game with Atreides, Harkonnen and the Emperor
    And the Homeworlds module is in play
    And Harkonnen holds a Karama
    And Atreides has 7 forces in reserves
    When the phase begins
    Then Harkonnen may answer the look at the Spice Deck
    When the game is saved and restored
    And meanwhile <lost> Atreides forces go from reserves to the Tanks
    And play goes on
    Then Atreides <sees> the next Spice card

    Examples:
      | lost | sees         |
      | 1    | sees         |
      | 2    | does not see |

  @claim:integrity.restore-rechecks @claim:battle.meeting
  Scenario: A restored battle is not fought once one side has gone
    Given the Battle phase of a Basic game with Atreides, the Guild and Harkonnen
    And Atreides has 3 forces in Sietch Tabr
    And the Guild has 2 forces in Sietch Tabr
    When these plans meet in Sietch Tabr:
      | faction  | leader       | dial |
      | Atreides | Thufir Hawat | 1    |
      | Guild    | Esmar Tuek   | 0    |
    Then Atreides is asked about using Prescience
    When meanwhile 2 Guild forces go from Sietch Tabr to reserves
    And the game is saved and restored
    And Atreides declines
    Then the action does not happen
