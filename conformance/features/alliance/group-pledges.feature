Feature: Pledges in a group
  Each member sets spice aside for each ally, and a shipper names what it draws from each.

  Background:
    Given the position "Atreides shipping in a group without the Guild"
    And the Emperor has pledged 4 spice to Atreides
    And Harkonnen has pledged 3 spice to Atreides

  @claim:alliance.group.shipment-funding @claim:alliance.group.routing
  Scenario: Each donor pays its named share to the Guild
    When Atreides ships 6 forces to Arrakeen with 3 spice from the Emperor and 1 spice from Harkonnen
    Then Atreides pays 2 spice to the Guild
    And the Emperor pays 3 spice to the Guild
    And Harkonnen pays 1 spice to the Guild
    And 6 Atreides forces go from reserves to Arrakeen
    And the Emperor has pledged 1 spice to Atreides
    And Harkonnen has pledged 2 spice to Atreides

  @claim:alliance.group.shipment-funding
  Scenario: Two whole pledges pay for a shipper without spice
    Given Atreides has no spice
    When Atreides ships 7 forces to Arrakeen with 4 spice from the Emperor and 3 spice from Harkonnen
    Then the Emperor pays 4 spice to the Guild
    And Harkonnen pays 3 spice to the Guild
    And 7 Atreides forces go from reserves to Arrakeen

  @claim:alliance.group.shipment-funding
  Scenario: A donor who is not named pays nothing
    When Atreides ships 6 forces to Arrakeen with 2 spice from Harkonnen
    Then Atreides pays 4 spice to the Guild
    And Harkonnen pays 2 spice to the Guild
    And 6 Atreides forces go from reserves to Arrakeen
    And the Emperor has pledged 4 spice to Atreides

  # Either donor may be drawn on first, and an engine may want a group's shares named.
  @claim:alliance.group.shipment-funding @claim:guild.aid.default-split
  Scenario: With no share named the two pledges cover only the shortfall
    Given Atreides has 1 spice
    When Atreides ships 7 forces to Arrakeen
    Then either the action is rejected
    * or 7 Atreides forces go from reserves to Arrakeen
    * with that Atreides pays 1 spice to the Guild
    * with that the Emperor pays 4 spice to the Guild
    * with that Harkonnen pays 2 spice to the Guild
    * or 7 Atreides forces go from reserves to Arrakeen
    * with that Atreides pays 1 spice to the Guild
    * with that the Emperor pays 3 spice to the Guild
    * with that Harkonnen pays 3 spice to the Guild

  @claim:alliance.group.shipment-funding
  Scenario: A pledge cannot be raised above the donor's spice
    When the Emperor pledges 11 spice to Atreides
    Then the action is rejected

  @claim:alliance.group.shipment-funding
  Scenario: One donor's pledge does not cover the other's share
    When Atreides ships 6 forces to Arrakeen with 1 spice from the Emperor and 4 spice from Harkonnen
    Then the action is rejected

  @claim:alliance.group.shipment-funding
  Scenario: The shares together cannot exceed the price
    When Atreides ships 6 forces to Arrakeen with 4 spice from the Emperor and 3 spice from Harkonnen
    Then the action is rejected

  @claim:alliance.group.shipment-funding
  Scenario: The shipper must have the rest
    Given Atreides has 1 spice
    When Atreides ships 6 forces to Arrakeen with 3 spice from the Emperor and 1 spice from Harkonnen
    Then the action is rejected

  @claim:alliance.group.shipment-funding
  Scenario: A pledge to one ally is not for the other
    When the Emperor ships 3 forces to Arrakeen with 1 spice from Harkonnen
    Then the action is rejected

  @claim:alliance.group.shipment-funding
  Scenario: A donor pledges to each ally up to all that it has
    When the Emperor pledges 7 spice to Harkonnen
    Then the action is rejected
    When the Emperor pledges 6 spice to Harkonnen
    Then the Emperor has pledged 6 spice to Harkonnen
    And the Emperor has pledged 4 spice to Atreides

  @claim:alliance.group.shipment-funding
  Scenario Outline: A new pledge takes the place of the old
    When the Emperor pledges <spice> spice to Atreides
    Then the Emperor has pledged <spice> spice to Atreides
    And Harkonnen has pledged 3 spice to Atreides

    Examples:
      | spice |
      | 0     |
      | 1     |
      | 10    |

  @claim:alliance.group.shipment-funding
  Scenario Outline: A pledge is only for an ally
    When the Emperor pledges 1 spice to <faction>
    Then the action is rejected

    Examples:
      | faction     |
      | the Guild   |
      | the Emperor |

  @claim:alliance.group.shipment-funding
  Scenario: A donor must withdraw a pledge before it spends that spice
    When the Emperor ships 7 forces to Arrakeen
    Then the action is rejected
    When the Emperor pledges 3 spice to Atreides
    And the Emperor ships 7 forces to Arrakeen
    Then the Emperor pays 7 spice to the Guild
    And 7 Emperor forces go from reserves to Arrakeen

  @claim:alliance.group.refunds
  Scenario: What is left goes back to each donor when the phase ends
    When Atreides ships 4 forces to Arrakeen with 3 spice from the Emperor and 1 spice from Harkonnen
    Then the Emperor pays 3 spice to the Guild
    And Harkonnen pays 1 spice to the Guild
    And 4 Atreides forces go from reserves to Arrakeen
    When the phase is played out
    Then the Emperor has pledged no spice to Atreides
    And Harkonnen has pledged no spice to Atreides
    And the Emperor has 7 spice
    And Harkonnen has 9 spice

  @claim:alliance.group.refunds
  Scenario: A pledge does not last into the next turn
    When the phase begins
    And the next Shipment phase begins
    And Atreides ships 4 forces to Arrakeen with 3 spice from the Emperor
    Then the action is rejected
    When the Emperor ships 10 forces to Arrakeen
    Then the Emperor pays 10 spice to the Guild
    And 10 Emperor forces go from reserves to Arrakeen

  @claim:alliance.group.pledge-privacy
  Scenario: A seat sees only the pledges that it gave or received
    When the phase begins
    Then Atreides sees 4 spice pledged by the Emperor to Atreides
    And Atreides sees 3 spice pledged by Harkonnen to Atreides
    And the Emperor sees 4 spice pledged by the Emperor to Atreides
    And the Emperor sees no spice pledged by Harkonnen to Atreides
    And Harkonnen sees no spice pledged by the Emperor to Atreides
    And the Guild sees no spice pledged by the Emperor to Atreides

  # Either donor may be drawn on first, and an engine may want a group's shares named.
  @claim:alliance.group.shipment-funding @claim:guild.aid.default-split
  Scenario: With no share named two pledges cover the shortfall and no more
    Given Atreides has no spice
    When the Emperor pledges 1 spice to Atreides
    And Harkonnen pledges 5 spice to Atreides
    And Atreides ships 4 forces to Arrakeen
    Then either the action is rejected
    * or 4 Atreides forces go from reserves to Arrakeen
    * with that the Emperor pays 1 spice to the Guild
    * with that Harkonnen pays 3 spice to the Guild
    * or 4 Atreides forces go from reserves to Arrakeen
    * with that Harkonnen pays 4 spice to the Guild
