Feature: The Voice and Prescience in a group
  Each power serves whichever member of the group is fighting.

  Background:
    Given the Battle phase of a game with the Guild, Atreides, the Emperor and the Bene Gesserit
    And the three-member groups option is in play
    And the Guild, Atreides and the Bene Gesserit are allies
    And the Emperor has 3 forces in Carthag
    And the Emperor holds a Crysknife

  @claim:alliance.group.voice
  Scenario Outline: The opponent of either ally must obey
    Given <ally> has 4 forces in Carthag
    And the Bene Gesserit will use the Voice to forbid a projectile weapon
    When these plans meet in Carthag:
      | faction | leader   | dial | weapon    |
      | <ally>  | <leader> | 0    | -         |
      | Emperor | Bashar   | 0    | Crysknife |
    Then the action is rejected

    Examples:
      | ally     | leader       |
      | Guild    | Staban Tuek  |
      | Atreides | Thufir Hawat |

  @claim:alliance.group.voice
  Scenario: Karama cancels the Voice for a member
    Given the Guild has 4 forces in Carthag
    And the Emperor holds a Karama
    And the Bene Gesserit will use the Voice to forbid a projectile weapon
    And the Emperor will play Karama against the Voice
    When these plans meet in Carthag:
      | faction | leader      | dial | weapon    |
      | Guild   | Staban Tuek | 0    | -         |
      | Emperor | Bashar      | 0    | Crysknife |
    Then the Emperor discards a Karama
    And Staban Tuek is killed
    And 4 Guild forces go from Carthag to the Tanks
    And the Emperor receives 5 spice from the bank

  @claim:alliance.group.prescience
  Scenario: Prescience serves the Bene Gesserit as well as the Guild
    Given the Bene Gesserit have 4 forces in Carthag
    And Atreides will use Prescience on the dial
    When these plans meet in Carthag:
      | faction       | leader | dial |
      | Bene Gesserit | Alia   | 0    |
      | Emperor       | Bashar | 0    |
    Then the Bene Gesserit see the dial
    And 3 Emperor forces go from Carthag to the Tanks

  @claim:alliance.group.prescience @claim:alliance.group.one-side
  Scenario: Prescience shows nothing to the ally who is not fighting
    Given the Guild has 4 forces in Carthag
    And Atreides will use Prescience on the dial
    When these plans meet in Carthag:
      | faction | leader      | dial |
      | Guild   | Staban Tuek | 0    |
      | Emperor | Bashar      | 0    |
    Then the Guild sees the dial
    And the Bene Gesserit do not see the dial
    And 3 Emperor forces go from Carthag to the Tanks

  @claim:alliance.group.prescience
  Scenario: Karama cancels Prescience for a member
    Given the Guild has 4 forces in Carthag
    And the Emperor holds a Karama
    And Atreides will use Prescience on the dial
    And the Emperor will play Karama against Prescience
    When these plans meet in Carthag:
      | faction | leader      | dial |
      | Guild   | Staban Tuek | 0    |
      | Emperor | Bashar      | 0    |
    Then the Emperor discards a Karama
    And the Guild does not see the dial
    And 3 Emperor forces go from Carthag to the Tanks

  @claim:alliance.group.voice @claim:alliance.group.prescience
  Scenario: The Voice comes first and Prescience second in one battle
    Given the Guild has 4 forces in Carthag
    When these plans meet in Carthag:
      | faction | leader      | dial |
      | Guild   | Staban Tuek | 0    |
      | Emperor | Bashar      | 0    |
    Then the Bene Gesserit are asked about using the Voice
    When the Bene Gesserit use the Voice to forbid a projectile weapon
    Then Atreides is asked about using Prescience
    When Atreides uses Prescience on the weapon
    Then the Guild sees the weapon
    And 3 Emperor forces go from Carthag to the Tanks
