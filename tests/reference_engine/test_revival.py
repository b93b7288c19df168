from conformance.game import Card, Faction, Mode, Module, Phase, TechToken
from conformance.protocol import Alliance, ClaimCharity, Finish, Forces, PlayGhola, Revive, ReviveAlly
from tests.reference_engine.staged import Staged

EMPEROR, GUILD = Faction.EMPEROR, Faction.GUILD
SEATS = {EMPEROR: [], GUILD: []}


def test_three_revivals_a_turn_and_three_more_from_the_emperor():
    game = Staged(
        Phase.REVIVAL,
        SEATS,
        tanks={GUILD: Forces(9)},
        alliances=(Alliance((EMPEROR, GUILD)),),
        modules=(Module.TECH_TOKENS,),
        tech_tokens={TechToken.AXLOTL_TANKS: EMPEROR},
    )
    game.play(Revive(GUILD, Forces(3)))
    assert "only 3" in game.refusal(Revive(GUILD, Forces(1)))
    game.play(ReviveAlly(EMPEROR, GUILD, Forces(3)))
    assert "only 3" in game.refusal(ReviveAlly(EMPEROR, GUILD, Forces(1)))
    game.play(Finish())
    assert (game.spice(EMPEROR, GUILD), game.counters(GUILD)) == ([5, 6], (17, 3, 0))


def test_the_fremen_card_revives_three_free_and_a_sardaukar_goes_to_salusa():
    game = Staged(
        Phase.REVIVAL,
        SEATS,
        Mode.ADVANCED,
        tanks={EMPEROR: Forces(8, 2)},
        hands={EMPEROR: [Card.GHOLA]},
        modules=(Module.HOMEWORLDS, Module.NEXUS_CARDS),
        salusa=Forces(0, 3),
        nexus_cards={EMPEROR: Faction.FREMEN},
    )
    game.play(Revive(EMPEROR, Forces(2, 1), nexus_card=True))
    assert "one elite" in game.refusal(PlayGhola(EMPEROR, Forces(0, 1)))
    game.play(PlayGhola(EMPEROR, Forces(5)))
    assert (game.spice(EMPEROR), game.state.salusa, game.counters(EMPEROR)) == (
        [10],
        Forces(0, 4),
        (18, 2, 0),
    )


def test_charity_tops_up_to_two():
    game = Staged(Phase.CHARITY, SEATS, spice={EMPEROR: 1, GUILD: 2})
    game.play(ClaimCharity(EMPEROR))
    assert "less than 2" in game.refusal(ClaimCharity(GUILD))
    assert game.spice(EMPEROR, GUILD) == [2, 2]
