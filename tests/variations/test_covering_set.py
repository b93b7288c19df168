"""The listed variations. If one of these fails, run `python -m benchmarks.covering`."""

from collections import defaultdict
from functools import cache

import pytest

from conformance.game import TERRITORIES
from conformance.loading.source import slug
from conformance.variations.change import can_vary
from conformance.variations.covering_set import covering_set
from conformance.variations.fairness import is_fair
from conformance.variations.variation import CHANGES, Variation
from tests.strength.variants import is_sampled, shipped, varied

pytestmark = pytest.mark.heavy


@cache
def listed():
    written = {each.id: each for each in shipped()}
    return [
        Variation.named(written[name], each) for name, changes in covering_set().items() for each in changes
    ]


def test_each_is_of_a_shipped_scenario_and_changes_something(whole):
    assert covering_set().keys() <= {each.id for each in shipped() if can_vary(each)}
    assert {each.id for each in varied(whole)} == {
        each.id for each in listed() if whole or is_sampled(each.id)
    }


def test_a_sample_leans_on_no_weaker_claim(whole):
    """Each takes several plays on the reference, so even `--whole` tries only some."""
    sample = listed()[:: 40 if whole else 200]
    assert [each.id for each in sample if not is_fair(each.written, each.scenario())] == []


def test_together_they_make_every_change_and_come_to_every_territory():
    made = {change.name for each in listed() for change in each.changes}
    assert {f"in-{slug(name)}" for name in TERRITORIES} <= made
    assert {change.circumstance for change in CHANGES.values()} == {
        CHANGES[name].circumstance for name in made
    }


def test_nearly_every_claim_that_can_vary_has_a_variation():
    """A few bear no change at all, such as those on the shape of a whole set-up."""
    has_one = defaultdict(bool)
    for scenario in filter(can_vary, shipped()):
        for claim in scenario.claims:
            has_one[claim] |= scenario.id in covering_set()
    assert sum(has_one.values()) >= 0.95 * len(has_one)


def test_a_change_that_allows_a_further_result_is_never_made():
    """With Salusa Secundus a Sardaukar needs no spice, so the winner may pick another mix of casualties."""
    name = "battle/elites/a-mix-that-does-not-match-is-not-taken/3-forces"
    written = next(each for each in shipped() if each.id == name)
    assert is_fair(written, Variation.named(written, "last-turn").scenario())
    assert Variation.named(written, "homeworlds").scenario() is None


@pytest.mark.parametrize(
    "variation",
    [
        "bidding/deal/only-what-was-not-sold-goes-back/basic~with-guild",
        "ixians/technology/the-first-card-is-swapped-and-the-buyer-gets-the-substitute~with-tleilaxu",
        "collection/placement/cunning-places-a-token-anywhere-on-arrakis/arrakeen/advanced~homeworlds",
        "excard/recruits/the-ally-of-the-fremen-has-six-free~homeworlds",
        "excard/weapons-and-defences/a-factions-own-shield-snooper-sets-off-its-lasgun~on-a-homeworld",
        "guild/homeworlds/an-allys-homeworld-is-closed/advanced~as-harkonnen",
        "mobility/advisors/advisors-cannot-flip-in-a-full-stronghold~in-cistern",
        "mobility/no-field/only-one-no-field-is-on-the-planet-at-a-time/advanced~in-old-gap",
        "mobility/occupied/occupied-low-wallach-ix-sends-nobody-along/advanced~foe-allied",
        "mobility/stronghold-placement/placing-it-neither-costs-nor-brings-spice/advanced~tech-tokens",
        "storm/first-storm/both-of-two-players-dial/advanced~as-ixians",
    ],
)
def test_a_change_that_a_right_engine_might_fail_is_never_made(variation):
    name, changes = variation.split("~")
    written = next(each for each in shipped() if each.id == name)
    assert Variation.named(written, changes).scenario() is None
