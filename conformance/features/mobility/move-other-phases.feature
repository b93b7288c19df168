Feature: Moves belong to the Shipment phase
  Neither a move nor Hajr is allowed at another time.

  Background:
    Given the Mentat Pause of a game with Harkonnen, Atreides and the Emperor
    And Harkonnen has 4 forces in Red Chasm

  @claim:mobility.move.range
  Scenario: Nobody moves in the Mentat Pause
    When Harkonnen moves 4 forces from Red Chasm to Pasty Mesa sector 7
    Then the action is rejected

  @claim:mobility.hajr
  Scenario: Nobody plays Hajr in the Mentat Pause
    Given Harkonnen holds Hajr
    When Harkonnen plays Hajr
    Then the action is rejected
