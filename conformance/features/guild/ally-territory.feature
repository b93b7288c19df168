Feature: Allies in one territory
  A faction may ship in beside its ally and move on, but the two stay together only in the Polar Sink.

  @claim:guild.allies.ship-through
  Scenario: A faction ships into its ally's stronghold and moves out
    Given the Shipment phase of a game with Atreides, the Emperor and Harkonnen
    And Atreides and the Emperor are allies
    And the Emperor has 2 forces in Tuek's Sietch
    When Atreides ships 3 forces to Tuek's Sietch
    Then Atreides pays 3 spice to the bank
    And 3 Atreides forces go from reserves to Tuek's Sietch
    When Atreides moves 3 forces from Tuek's Sietch to Pasty Mesa sector 5
    Then 3 Atreides forces go from Tuek's Sietch to Pasty Mesa sector 5

  @claim:guild.allies.part
  Scenario: Allies stay together in the Polar Sink
    Given the Shipment phase of a game with Atreides, the Emperor and Harkonnen
    And Atreides and the Emperor are allies since turn 1
    And the Emperor has 2 forces in the Polar Sink
    When Atreides ships 3 forces to the Polar Sink
    Then Atreides pays 6 spice to the bank
    And 3 Atreides forces go from reserves to the Polar Sink
    When the phase is played out
    Then nothing changes

  @claim:guild.allies.part
  Scenario: When neither ally leaves, the second to act loses its forces there
    Given the Shipment phase of a Basic game with Atreides, the Emperor and Harkonnen
    And it is turn 3
    And Atreides and the Emperor are allies since turn 2
    And Atreides has 3 forces in Tuek's Sietch
    And the Emperor has 2 forces in Tuek's Sietch
    And the Emperor has 4 forces in Habbanya Sietch
    When the phase is played out
    Then 2 Emperor forces go from Tuek's Sietch to the Tanks

  @claim:guild.allies.part
  Scenario: The second ally leaves in time
    Given the Shipment phase of a Basic game with Atreides, the Emperor and Harkonnen
    And it is turn 3
    And Atreides and the Emperor are allies since turn 2
    And Atreides has 3 forces in Tuek's Sietch
    And the Emperor has 2 forces in Tuek's Sietch
    When the Emperor moves 2 forces from Tuek's Sietch to Pasty Mesa sector 5
    Then 2 Emperor forces go from Tuek's Sietch to Pasty Mesa sector 5
    When the phase is played out
    Then nothing changes

  @claim:guild.open.stranded
  Scenario: A faction ships in beside its ally and stays
    Given the Shipment phase of a Basic game with Atreides, the Emperor and Harkonnen
    And Atreides and the Emperor are allies
    And the Emperor has 2 forces in Tuek's Sietch
    When Atreides ships 3 forces to Tuek's Sietch
    Then Atreides pays 3 spice to the bank
    And 3 Atreides forces go from reserves to Tuek's Sietch
    When Atreides passes
    Then the result is recorded
