"""What the tests of every release's files share."""

import shlex
import sys

import pytest

from tests.adapters.guide import NO_NODE

STARTERS = {"python": [sys.executable, "-B", "adapter.py"], "node": ["node", "adapter.mjs"]}
EACH_STARTER = pytest.mark.parametrize("language", ["python", pytest.param("node", marks=NO_NODE)])


def starter(adapters, language):
    *program, script = STARTERS[language]
    return shlex.join([*program, str(adapters / language / script)])


def holds(whole, part):
    """Whether everything in `part` is in `whole`, which may have more fields."""
    if isinstance(part, dict):
        return all(holds(whole[key], value) if key in whole else not value for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part
