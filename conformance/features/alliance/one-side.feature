Feature: Allies do not fight
  Allies who stand in one territory have no battle there.

  # They allied in this turn, so in Basic they need not have parted yet. The battle in Carthag keeps the phase open.
  @claim:alliance.pair.one-side
  Scenario: Two allies have no battle
    Given the Battle phase of a Basic game with the Guild, Atreides and the Emperor
    And the Guild and Atreides are allies
    And the Guild has 1 force in Arrakeen
    And the Guild has 1 force in Carthag
    And Atreides has 1 force in Arrakeen
    And the Emperor has 1 force in Carthag
    When these plans meet in Arrakeen:
      | faction  | leader       | dial |
      | Guild    | Staban Tuek  | 0    |
      | Atreides | Duncan Idaho | 0    |
    Then the action is rejected

  # Advanced play may part other allies before any battle, but never this pair.
  @claim:alliance.pair.one-side
  Scenario: Ecaz has no battle with its ally
    Given the Battle phase of a game with Atreides, Ecaz and the Emperor
    And Ecaz and Atreides are allies
    And Atreides has 1 force in Arrakeen
    And Atreides has 1 force in Carthag
    And Ecaz has 1 force in Arrakeen
    And the Emperor has 1 force in Carthag
    When these plans meet in Arrakeen:
      | faction  | leader       | dial |
      | Atreides | Duncan Idaho | 0    |
      | Ecaz     | Sanya Ecaz   | 0    |
    Then the action is rejected

  @claim:alliance.pair.one-side
  Scenario: The Guild and Atreides fight when they are not allies
    Given the Battle phase of a game with the Guild, Atreides and the Emperor
    And the Guild has 1 force in Arrakeen
    And the Guild has 1 force in Carthag
    And Atreides has 1 force in Arrakeen
    And the Emperor has 1 force in Carthag
    When these plans meet in Arrakeen:
      | faction  | leader       | dial |
      | Guild    | Staban Tuek  | 0    |
      | Atreides | Duncan Idaho | 0    |
    Then 1 Atreides force goes from Arrakeen to the Tanks

  @claim:alliance.group.one-side
  Scenario Outline: No two members of a group have a battle
    Given the Battle phase of a Basic game with the Guild, Atreides, Harkonnen and the Emperor
    And the three-member groups option is in play
    And the Guild, Atreides and Harkonnen are allies
    And the Guild has 1 force in Arrakeen
    And the Guild has 1 force in Carthag
    And <member> has 1 force in Arrakeen
    And the Emperor has 1 force in Carthag
    When these plans meet in Arrakeen:
      | faction  | leader      | dial |
      | Guild    | Staban Tuek | 0    |
      | <member> | <leader>    | 0    |
    Then the action is rejected

    Examples:
      | member    | leader       |
      | Atreides  | Duncan Idaho |
      | Harkonnen | Umman Kudu   |
