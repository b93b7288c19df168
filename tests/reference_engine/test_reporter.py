"""A reporter builds each state from the last, which is right only if every part says what it reads."""

from random import Random

from reference_engine.reporter import Reporter
from reference_engine.staging import READS, game_at, part_of, state_of
from tests.strength.variants import shipped


class Spy:
    def __init__(self, game):
        self._game, self.read = game, set()

    def __getattr__(self, name):
        if name != "auction_row" and isinstance(derived := getattr(type(self._game), name, None), property):
            return derived.fget(self)
        self.read.add(name)
        return getattr(self._game, name)


def test_a_part_is_built_only_from_the_fields_that_it_declares():
    undeclared = set()
    for scenario in shipped()[::5]:
        game = game_at(scenario.position)
        for name, declared in READS.items():
            spy = Spy(game)
            part_of(spy, name)
            undeclared |= {(name, field) for field in spy.read if field not in declared}
    assert undeclared == set()


def test_a_reporter_gives_the_state_of_each_game_whichever_came_before():
    reporter = Reporter()
    for scenario in Random(1).sample(shipped(), 500):
        game = game_at(scenario.position)
        assert reporter.state_of(game) == state_of(game), scenario.id


def test_a_reporter_sees_a_change_that_was_made_in_place():
    reporter, game = Reporter(), game_at(shipped()[0].position)
    before = reporter.state_of(game).seats[0]
    game.spice[before.faction] += 3
    assert reporter.state_of(game).seats[0].spice == before.spice + 3
