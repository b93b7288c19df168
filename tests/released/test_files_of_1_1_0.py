"""What 1.1.0 wrote, and the adapters that were written for it, go on working."""

import gzip
import json
import shutil
from pathlib import Path

import msgspec
import yaml

from conformance.reporting import results_file
from conformance.running.baseline import read_baseline
from tests.released.common import EACH_STARTER, holds, starter
from tests.support import cli

OLD = Path(__file__).with_name("1.1.0")


def test_results_open_whole():
    opened = json.loads(results_file.encode(results_file.load(OLD)))
    stored = json.loads(gzip.decompress((OLD / "results.json.gz").read_bytes()))
    assert holds(opened, stored | {"format": opened["format"]})


def test_a_baseline_opens_whole_with_its_pins():
    opened = json.loads(msgspec.json.encode(read_baseline(OLD / "baseline.yaml")))
    stored = yaml.safe_load((OLD / "baseline.yaml").read_text())
    assert stored["findings"]
    assert holds(opened, stored | {"format": opened["format"]})


def test_a_game_record_is_refereed_to_its_end():
    done = cli("referee", OLD / "game.jsonl.gz")
    assert (done.exit_code, "PASSED" in done.stdout) == (0, True)


@EACH_STARTER
def test_a_starter_passes_its_own_scenario_and_the_doctor(language, tmp_path):
    shutil.unpack_archive(OLD / "adapters.tar.gz", tmp_path, filter="data")
    own, adapter = tmp_path / language / "first.feature", starter(tmp_path, language)
    assert cli("doctor", own, "--exec", adapter).exit_code == 0
    done = cli("run", own, "--exec", adapter)
    assert (done.exit_code, " passed" in done.stdout) == (0, True)
