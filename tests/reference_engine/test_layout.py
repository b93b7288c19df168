"""The rules are laid out like the rulebook, and each says for itself when it applies."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path
from typing import get_args

import grimp
import pytest

from conformance.game import Faction, Phase
from conformance.protocol import Action, Bid
from reference_engine import rulebook, rules
from reference_engine.rule_modules import every_rule_module, module_name

RULES = Path(rules.__file__).parent
# A module's own card or token may be printed with a faction's name, and so may a disc that changes hands.
# Any other exception belongs on a sheet.
NAMED_ON_COMPONENTS = ("modules/", "board/duke.py", "board/leaders.py", "board/dead_leaders.py")


def test_only_the_sheets_name_a_faction():
    named = Counter(
        path.relative_to(RULES).as_posix()
        for path in RULES.rglob("*.py")
        if RULES / "factions" not in path.parents
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if (isinstance(node, ast.Attribute) and node.attr in Faction.__members__)
        or (isinstance(node, ast.alias) and node.name in (*Faction.__members__, "SISTERHOOD"))
    )
    assert [name for name in named if not name.startswith(NAMED_ON_COMPONENTS)] == []


@pytest.mark.parametrize("faction", Faction)
def test_every_faction_has_its_sheet(faction):
    sheet = RULES / "factions" / faction.name.lower()
    assert sheet.with_suffix(".py").is_file() or (sheet / "__init__.py").is_file()


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("reference_engine", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("reference_engine.game") < order.index("reference_engine.engine")


def test_every_action_of_the_protocol_has_a_rule():
    every_rule_module()
    assert {*get_args(Action)} == {action for action, _ in rulebook.RULES}


def test_a_phase_opens_and_closes_in_its_own_module_since_no_other_need_be_imported():
    every_rule_module()
    for phase, hook in (*rulebook.OPENINGS.items(), *rulebook.CLOSINGS.items()):
        assert hook.__module__.split(".")[2:4] == ["phases", module_name(phase)]


@pytest.mark.parametrize(
    "declare",
    [rulebook.plays(Bid, Phase.BIDDING), rulebook.opens(Phase.BIDDING), rulebook.closes(Phase.BIDDING)],
)
def test_a_second_rule_for_one_moment_is_refused(declare):
    every_rule_module()
    with pytest.raises(ValueError, match="has a rule already"):
        declare(lambda *_: None)
