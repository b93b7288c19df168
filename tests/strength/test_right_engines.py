"""A right engine never fails, however it is built and however it reads an open rule."""

from collections import defaultdict

import pytest

from conformance.model.claim import Level, binds
from conformance.model.results import Outcome
from tests.strength import liberties, readings
from tests.strength.variants import outcome_of, reference_with, run, shipped

# Each reading, with the interpretation that it goes against.
READINGS = {
    readings.a_return_stays_half_price: "guild.karama.return-rate",
    readings.a_share_of_the_guilds_shipment_goes_to_the_bank: "guild.aid.for-guild",
    readings.the_donors_spice_goes_first: "guild.aid.default-split",
    readings.forbidden_transport_uses_up_the_shipment: "guild.karama.transport-keeps-rate",
    readings.the_guild_may_cancel_its_own_advantage: "guild.karama.not-own",
    readings.a_new_advisor_may_fight_at_once: "mobility.advisors.newcomer",
    readings.advisors_keep_out_of_a_full_stronghold: "mobility.advisors.full-stronghold",
    readings.one_entry_reveals_every_token: "collection.terror.one-per-entry",
    readings.rescued_forces_are_no_losses: "suk.kwisatz-haderach",
    readings.odd_ecaz_forces_round_down: "battle.occupy.odd",
    readings.a_plan_may_offer_spice_to_spare: "battle.support.exact",
    readings.every_side_at_its_target_wins: "alliance.victory.together",
}


def binding(level):
    scenarios = [scenario for scenario in shipped() if binds(scenario.binds_from, level)]
    assert scenarios
    return scenarios


def not_passed(scenarios):
    results = run(scenarios)
    return {each.id: each.finding or each.missing for each in results if each.outcome is not Outcome.PASSED}


def test_the_reference_engine_passes_at_strict():
    assert not_passed(binding(Level.STRICT)) == {}


def test_an_engine_with_no_more_than_a_scenario_needs_passes_at_composed():
    by_parts = defaultdict(list)
    for scenario in binding(Level.COMPOSED):
        if not {"part:pledges", "action:set_pledge"}.intersection(scenario.needs):
            parts = frozenset(
                need.removeprefix("part:") for need in scenario.needs if need.startswith("part:")
            )
            by_parts[parts].append(scenario)
    faults = {}
    with reference_with(
        liberties.no_pledges,
        liberties.victory_decided_at_begin,
        liberties.tech_income_shown_at_once,
        liberties.shipment_phase_ends_by_itself,
        liberties.withdrawal_reported_as_rejection,
        liberties.casualties_from_the_last_sector_first,
    ):
        for parts, scenarios in by_parts.items():
            with reference_with(liberties.only_the_parts(parts)):
                faults |= not_passed(scenarios)
    assert faults == {}


def test_an_engine_that_orders_and_reads_things_the_other_way_passes_at_composed():
    with reference_with(
        liberties.lists_in_reverse,
        liberties.stacks_split_and_empty_ones_listed,
        liberties.no_alliance_dates,
        liberties.collection_paid_at_finish,
        liberties.needless_karama_wasted,
        liberties.lone_advisors_flip_at_once,
        liberties.last_option_when_none_is_planned,
        liberties.seeded(5),
        readings.terror_before_ambassadors,
        readings.a_stopped_shipment_is_unused,
        *READINGS,
    ):
        assert not_passed(binding(Level.COMPOSED)) == {}


@pytest.mark.parametrize("reading", READINGS, ids=lambda reading: reading.__name__)
def test_the_other_reading_differs_from_its_interpretation(reading):
    with reference_with(reading):
        assert outcome_of(READINGS[reading]) is Outcome.FAILED
