Feature: Pledges
  A donor sets spice aside for its ally, who draws on it. The printed rules have no such procedure.

  @claim:guild.aid.pledge-limit
  Scenario: A share may take the whole pledge, and no more
    Given the position "Atreides allied with the Emperor beside the Guild"
    And the Emperor has pledged 3 spice to Atreides
    When Atreides ships 3 forces to Red Chasm with 4 spice from the Emperor
    Then the action is rejected
    When Atreides ships 3 forces to Red Chasm with 3 spice from the Emperor
    Then Atreides pays 3 spice to the Guild
    And the Emperor pays 3 spice to the Guild
    And 3 Atreides forces go from reserves to Red Chasm

  @claim:guild.aid.pledge-limit
  Scenario: An ally that has pledged nothing pays nothing
    Given the position "Atreides allied with the Emperor beside the Guild"
    When Atreides ships 3 forces to Red Chasm with 1 spice from the Emperor
    Then the action is rejected

  @claim:guild.aid.pledge-limit
  Scenario: The Guild cannot pay its part out of the share that it is about to receive
    Given the position "the Guild allied with the Emperor"
    And the Guild has 1 spice
    And the Emperor has pledged 3 spice to the Guild
    When the Guild ships 5 forces to Red Chasm with 3 spice from the Emperor
    Then the action is rejected

  @claim:guild.aid.pledge-limit @claim:guild.aid.for-guild
  Scenario: The Guild pays its part with spice that it already has
    Given the position "the Guild allied with the Emperor"
    And the Guild has 2 spice
    And the Emperor has pledged 3 spice to the Guild
    When the Guild ships 5 forces to Red Chasm with 3 spice from the Emperor
    Then the Guild pays 2 spice to the bank
    And the Emperor pays 3 spice to the Guild
    And 5 Guild forces go from reserves to Red Chasm

  @claim:guild.aid.default-split
  Scenario Outline: With no share named the pledge covers only the shortfall
    Given the position "Atreides allied with the Emperor beside the Guild"
    And Atreides has <spice> spice
    And the Emperor has pledged 3 spice to Atreides
    When Atreides ships 3 forces to Red Chasm
    Then Atreides pays <own> spice to the Guild
    And the Emperor pays <share> spice to the Guild
    And 3 Atreides forces go from reserves to Red Chasm

    Examples:
      | spice | own | share |
      | 7     | 6   | 0     |
      | 5     | 5   | 1     |
      | 3     | 3   | 3     |

  @claim:guild.aid.default-split @claim:guild.aid.from-guild
  Scenario: The Guild covers its ally's shortfall, to the bank
    Given the position "the Guild allied with the Emperor"
    And the Emperor has 4 spice
    And the Guild has pledged 5 spice to the Emperor
    When the Emperor ships 6 forces to Red Chasm
    Then the Emperor pays 4 spice to the Guild
    And the Guild pays 2 spice to the bank
    And 6 Emperor forces go from reserves to Red Chasm

  @claim:guild.aid.default-split @claim:guild.aid.pledge-limit
  Scenario: Spice and pledge together are one short
    Given the position "Atreides allied with the Emperor beside the Guild"
    And Atreides has 2 spice
    And the Emperor has pledged 3 spice to Atreides
    When Atreides ships 3 forces to Red Chasm
    Then the action is rejected

  @claim:guild.aid.default-split
  Scenario: A named share is not topped up from the pledge
    Given the position "Atreides allied with the Emperor beside the Guild"
    And Atreides has 4 spice
    And the Emperor has pledged 3 spice to Atreides
    When Atreides ships 3 forces to Red Chasm with 1 spice from the Emperor
    Then the action is rejected

  @claim:guild.aid.escrow
  Scenario: A pledge is drawn down, and the rest goes back at the end of the phase
    Given the position "Atreides allied with the Emperor beside the Guild"
    When the Emperor pledges 10 spice to Atreides
    Then the Emperor has pledged 10 spice to Atreides
    When Atreides ships 3 forces to Arrakeen with 3 spice from the Emperor
    Then the Emperor pays 3 spice to the Guild
    And 3 Atreides forces go from reserves to Arrakeen
    And the Emperor has pledged 7 spice to Atreides
    When the phase is played out
    Then the Emperor has pledged no spice to Atreides

  @claim:guild.aid.escrow
  Scenario: A donor spends pledged spice only after taking it back
    Given the position "Atreides allied with the Emperor beside the Guild"
    And the Emperor has pledged 7 spice to Atreides
    When the Emperor ships 4 forces to Carthag
    Then the action is rejected
    When the Emperor pledges 6 spice to Atreides
    Then the Emperor has pledged 6 spice to Atreides
    When the Emperor ships 4 forces to Carthag
    Then the Emperor pays 4 spice to the Guild
    And 4 Emperor forces go from reserves to Carthag

  @claim:guild.aid.escrow
  Scenario: A withdrawn pledge cannot be drawn on
    Given the position "Atreides allied with the Emperor beside the Guild"
    And the Emperor has pledged 3 spice to Atreides
    When the Emperor pledges no spice to Atreides
    Then the Emperor has pledged no spice to Atreides
    When Atreides ships 3 forces to Arrakeen with 1 spice from the Emperor
    Then the action is rejected

  @claim:guild.aid.escrow
  Scenario Outline: A pledge needs an ally and the spice
    Given the position "Atreides allied with the Emperor beside the Guild"
    When the Emperor pledges <spice> spice to <faction>
    Then the action is rejected

    Examples:
      | spice | faction   |
      | 11    | Atreides  |
      | 1     | Harkonnen |
