import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings

from conformance.fuzzing import generators
from conformance.fuzzing.rehearsal import Rehearsal
from conformance.fuzzing.search import cases, without_traces
from conformance.loading.catalog import load_catalog
from conformance.model.capabilities import ALL_CAPABILITIES
from conformance.running.session import Session
from conformance.transports.target import Target

DRAWS = 60


@pytest.mark.parametrize("contract", generators.GENERATORS)
def test_few_draws_are_wasted_and_most_actions_are_legal(contract):
    drawn, rehearsal = [], Rehearsal(Session(Target().connect()), load_catalog())

    @seed(1)
    @settings(
        max_examples=DRAWS,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases(generators.GENERATORS[contract], ALL_CAPABILITIES, rehearsal))
    def draw(case):
        drawn.append(case)

    with without_traces():
        draw()
    distinct = set(drawn) - {None}
    turns = [turn for case in distinct for turn in case.turns]
    assert len(distinct) > DRAWS / 2
    assert drawn.count(None) < DRAWS / 10
    assert sum("the action is rejected" in turn.effects for turn in turns) < len(turns) / 3
    assert any(claim.startswith(f"{contract}.") for case in distinct for claim in case.claims)


def test_generators_name_only_claims_of_the_catalog():
    """A rare branch with a mistyped claim would be discarded unseen."""
    source = "".join(path.read_text() for path in Path(generators.__file__).parent.glob("*.py"))
    named = set(re.findall(rf'"((?:{"|".join(generators.GENERATORS)})\.[a-z.-]+)"', source))
    assert len(named) > 100
    assert named <= load_catalog().claims.keys()


def test_themes_need_only_capabilities_of_the_protocol():
    needs = {need for themes in generators.GENERATORS.values() for theme in themes for need in theme.needs}
    assert needs <= ALL_CAPABILITIES
