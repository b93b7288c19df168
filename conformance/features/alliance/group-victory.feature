Feature: The victory of a group
  No target for three allies is on record, so the table has to set one.

  Background:
    Given the Mentat Pause of a Basic game with Atreides, Harkonnen, the Emperor, the Guild and the Fremen
    And the three-member groups option is in play
    And Atreides, Harkonnen and the Emperor are allies
    And Atreides has 1 force in Arrakeen

  @claim:alliance.group.target
  Scenario Outline: A group wins at the target that was set
    Given a group needs <target> strongholds
    And Harkonnen has 1 force in Carthag
    And Harkonnen has 1 force in Sietch Tabr
    And the Emperor has 1 force in Habbanya Sietch
    And the Emperor has 1 force in Tuek's Sietch
    When the phase is played out
    Then Atreides, Harkonnen and the Emperor win the game

    Examples:
      | target |
      | 4      |
      | 5      |

  @claim:alliance.group.target
  Scenario: A group one short of its target does not win
    Given a group needs 5 strongholds
    And Harkonnen has 1 force in Carthag
    And Harkonnen has 1 force in Sietch Tabr
    And the Emperor has 1 force in Habbanya Sietch
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.group.target
  Scenario: The short option does not lower a group's target
    Given a group needs 5 strongholds
    And the short alliance victory option is in play
    And Harkonnen has 1 force in Carthag
    And Harkonnen has 1 force in Sietch Tabr
    And the Emperor has 1 force in Habbanya Sietch
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.group.target @claim:alliance.victory.extra
  Scenario: Extra strongholds raise a group's target
    Given a group needs 4 strongholds
    And 1 extra stronghold was agreed
    And Harkonnen has 1 force in Carthag
    And Harkonnen has 1 force in Sietch Tabr
    And the Emperor has 1 force in Habbanya Sietch
    When the phase is played out
    Then nobody wins the game

  @claim:alliance.group.target
  Scenario: A pair keeps its own target beside a group
    Given a group needs 5 strongholds
    And the Guild and the Fremen are allies
    And the Guild has 1 force in Carthag
    And the Guild has 1 force in Tuek's Sietch
    And the Fremen have 1 force in Sietch Tabr
    And the Fremen have 1 force in Habbanya Sietch
    When the phase is played out
    Then the Guild and the Fremen win the game

  @claim:alliance.group.target @claim:alliance.victory.progress
  Scenario: A group is shown as one side
    Given a group needs 5 strongholds
    And the Emperor has 1 force in Carthag
    When the phase is played out
    Then Atreides, Harkonnen and the Emperor are shown with 2 of 5 strongholds
    And nobody wins the game

  @claim:alliance.open.group-target @claim:alliance.group.target
  Scenario: A group holds every stronghold and no target was set
    Given Harkonnen has 1 force in Carthag
    And Harkonnen has 1 force in Sietch Tabr
    And the Emperor has 1 force in Habbanya Sietch
    And the Emperor has 1 force in Tuek's Sietch
    When the phase is played out
    Then the result is recorded
