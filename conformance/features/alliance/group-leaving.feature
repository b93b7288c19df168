Feature: Leaving a group
  When one of three leaves, the other two go on as the pair that they were.

  Background:
    Given the position "a Nexus in which Atreides and the Fremen may take a third ally"

  @claim:alliance.group.leave
  Scenario Outline: The two who stay keep the turn in which they allied
    When Atreides proposes an alliance of Atreides, the Fremen and the Guild
    And the Fremen agree
    And the Guild agrees
    Then Atreides, the Fremen and the Guild are allies
    When <leaver> leaves its alliance
    Then <pair> are allies since turn <turn>
    And <leaver> has no ally

    Examples:
      | leaver    | pair                     | turn |
      | the Guild | Atreides and the Fremen  | 3    |
      | Atreides  | the Fremen and the Guild | 5    |

  @claim:alliance.group.leave
  Scenario: Leaving an older group does not renew the pair
    Given the Guild, the Emperor and Harkonnen are allies since turn 2
    When the Emperor leaves its alliance
    Then the Guild and Harkonnen are allies since turn 2
    And the Emperor has no ally

  @claim:alliance.group.leave
  Scenario: Nobody leaves a group outside a Nexus
    Given the Guild, the Emperor and Harkonnen are allies
    When the next Shipment phase begins
    And the Emperor leaves its alliance
    Then the action is rejected

  @claim:alliance.group.refunds @claim:alliance.group.leave
  Scenario: Only the pledges to and from the leaver go back
    Given the Guild, the Emperor and Harkonnen are allies
    And the Guild has pledged 1 spice to the Emperor
    And the Guild has pledged 2 spice to Harkonnen
    And the Emperor has pledged 3 spice to the Guild
    And the Emperor has pledged 4 spice to Harkonnen
    When the Emperor leaves its alliance
    Then the Guild and Harkonnen are allies
    And the Emperor has no ally
    And the Guild has pledged no spice to the Emperor
    And the Emperor has pledged no spice to the Guild
    And the Emperor has pledged no spice to Harkonnen
    And the Guild has pledged 2 spice to Harkonnen

  @claim:alliance.group.authorisation
  Scenario: A newcomer funds its allies in the turn that it joins
    When the Emperor proposes an alliance of Atreides, the Fremen and the Emperor
    And Atreides agrees
    And the Fremen agree
    Then Atreides, the Fremen and the Emperor are allies
    When the next Shipment phase begins
    And the Emperor pledges 2 spice to Atreides
    And Atreides ships 3 forces to Arrakeen with 2 spice from the Emperor
    Then Atreides pays 1 spice to the Guild
    And the Emperor pays 2 spice to the Guild
    And 3 Atreides forces go from reserves to Arrakeen

  @claim:alliance.group.authorisation
  Scenario: Those who stay can still fund each other, and the leaver cannot
    Given the Guild, the Emperor and Harkonnen are allies
    When the Guild leaves its alliance
    Then the Emperor and Harkonnen are allies
    And the Guild has no ally
    When the next Shipment phase begins
    And the Guild pledges 2 spice to the Emperor
    Then the action is rejected
    When Harkonnen pledges 2 spice to the Guild
    Then the action is rejected
    When Harkonnen pledges 2 spice to the Emperor
    And the Emperor ships 3 forces to Arrakeen with 2 spice from Harkonnen
    Then the Emperor pays 1 spice to the Guild
    And Harkonnen pays 2 spice to the Guild
    And 3 Emperor forces go from reserves to Arrakeen

  @claim:alliance.group.authorisation
  Scenario: Joining again does not bring an old pledge back
    Given the Guild, the Emperor and Harkonnen are allies
    And the Guild has pledged 3 spice to the Emperor
    When the Emperor leaves its alliance
    Then the Guild and Harkonnen are allies
    And the Emperor has no ally
    When the Emperor proposes an alliance of the Guild, the Emperor and Harkonnen
    And the Guild agrees
    And Harkonnen agrees
    Then the Guild, the Emperor and Harkonnen are allies
    And the Guild has pledged no spice to the Emperor
