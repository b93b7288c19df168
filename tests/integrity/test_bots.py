from itertools import combinations

import pytest

from conformance.protocol import Act, Begin, BotRequest, Unsupported
from reference_engine import ReferenceEngine
from reference_engine.bots import PROFILES
from tests.integrity.support import sources


def at_the_first_action(source):
    engine = ReferenceEngine()
    engine.stage(source.position)
    engine.act(Act(Begin()))
    return engine


@pytest.mark.parametrize("source", [0, 3], ids=["shipment", "battle"])
def test_any_two_profiles_mostly_choose_differently(source):
    engine, seeds = at_the_first_action(sources()[source]), range(20)
    assert len(PROFILES) == 4
    for pair in combinations(PROFILES, 2):
        choices = [[engine.choose(BotRequest(profile, seed)) for profile in pair] for seed in seeds]
        assert sum(one != other for one, other in choices) > len(seeds) / 2


def test_choosing_plays_nothing():
    engine = at_the_first_action(sources()[0])
    before = engine.match.game.copy()
    engine.choose(BotRequest("bold", 0))
    assert engine.match.game == before


def test_an_unknown_profile_is_named():
    with pytest.raises(Unsupported, match="cautious, steady, bold, erratic"):
        at_the_first_action(sources()[0]).choose(BotRequest("genius", 0))
