"""The treachery.online adapter, against an engine assembly that the user already has."""

import json
import os
import shlex
import shutil
import subprocess
from fnmatch import fnmatch

import pytest

from tests.support import ROOT, cli, feature

BASELINE = ROOT / "reports/treachery-online/baseline.yaml"

pytestmark = pytest.mark.skipif(
    not os.environ.get("TREACHERY_ASSEMBLY"),
    reason="TREACHERY_ASSEMBLY does not name treachery.online's Treachery.Shared.dll",
)

# What direct probes of the engine showed, without this suite.
AGREES = """
    guild.tariff guild.rate.own guild.rate.ally guild.karama.own-rate guild.karama.ally-rate
    mobility.caladan.low mobility.wallach.low mobility.wallach.high mobility.wallach.batch mobility.ix.low
    mobility.richese.low collection.giedi.high collection.giedi.shared collection.terror.low
    suk.normal suk.lower suk.concealed suk.killed suk.no-casualties suk.captor
    alliance.victory.default alliance.victory.two-players alliance.victory.tech
"""
# One of its variations also needs an advisor to follow the Guild Ambassador, which the engine never offers.
SHARES_A_FAULT = "mobility.wallach.batch"
FAILS = [
    "guild/karama-transport/karama-forbids-the-allys-cross-shipment/*",
    "guild/legal-destination/transport-takes-no-more-forces-than-stand-there/returns-8-*",
    "mobility/stronghold?karama/four-on-ix-bar-it-*",
    "mobility/accompaniment?occasions/a-shipment-to-a-homeworld-*",
    "collection/grumman/nothing-follows-a-removal/removes-*",
    "suk/lower-band-numbers/the-owner-saves-fewer-than-it-could/*",
    "suk/sectors/the-lower-band-saves-three-from-a-split-army/1-7",
]
DIFFERS = [
    "guild/karama-rate/a-return-costs-1-spice-a-force/*",
    "guild/aid/an-allys-share-of-the-guilds-own-shipment-*",
    "collection/grumman/adding-a-token-pays-four/*",
    "collection/grumman/high-grumman-does-not-let-the-mentat-pause-placement-stack/*",
    "collection/stacks/one-entry-reveals-one-token/*",
    "suk/aftermath/rescued-forces-count-as-atreides-losses/*",
]
LACKS = ["alliance.victory.short", "alliance.group.guild-rate"]


@pytest.fixture(scope="module")
def adapter(tmp_path_factory):
    assert shutil.which("dotnet"), "TREACHERY_ASSEMBLY is set, but dotnet is not on the path."
    folder = tmp_path_factory.mktemp("treachery")
    places = ["--artifacts-path", folder, "--output", folder / "adapter"]
    build = subprocess.run(
        ["dotnet", "build", ROOT / "adapters/treachery-online", "--disable-build-servers", *places],
        env=os.environ | {"DOTNET_CLI_TELEMETRY_OPTOUT": "1"},
        capture_output=True,
        text=True,
    )
    assert build.returncode == 0, build.stdout
    return shlex.join(["dotnet", str(folder / "adapter/TreacheryAdapter.dll")])


def run(adapter, folder, *arguments):
    ran = cli("run", "--exec", adapter, "--level", "strict", "--out", folder, *arguments)
    return ran, json.loads((folder / "results.json").read_bytes())


def test_the_suite_shows_the_known_findings_and_no_others(adapter, tmp_path):
    ran, results = run(adapter, tmp_path, "--baseline", BASELINE)
    claims = {claim["id"]: claim["outcome"] for claim in results["claims"]}

    def judged(pattern):
        found = [scenario for scenario in results["scenarios"] if fnmatch(scenario["id"], pattern)]
        return {(scenario["outcome"], scenario["binds_from"] == "strict") for scenario in found}

    assert ran.exit_code == 0, ran.output
    assert {claim for claim in AGREES.split() if claims[claim] != "passed"} == {SHARES_A_FAULT}
    written = (each for each in results["scenarios"] if "~" not in each["id"])
    assert {each["outcome"] for each in written if SHARES_A_FAULT in each["claims"]} == {"passed"}
    assert [claim for claim in LACKS if claims[claim] != "unsupported"] == []
    assert [pattern for pattern in FAILS if judged(pattern) != {("failed", False)}] == []
    assert [pattern for pattern in DIFFERS if judged(pattern) != {("failed", True)}] == []
    (split,) = (scenario for scenario in results["scenarios"] if scenario["id"] == FAILS[-1])
    assert [mismatch["actual"] for mismatch in split["finding"]["mismatches"]] == ["22"]


def test_a_crash_in_the_engine_is_an_error_and_not_a_rejection(adapter, tmp_path):
    steps = """
        Given the Shipment phase of an Advanced game with the Ixians, Atreides and Harkonnen
        And the Ixians have 2 Suboids in the Hidden Mobile Stronghold
        And the Ixians hold a Karama
        When the Ixians play Karama to move the Hidden Mobile Stronghold by way of Red Chasm
        Then the action is rejected
    """
    ran, results = run(adapter, tmp_path, feature(tmp_path, steps))

    scenario = results["scenarios"][0]
    assert (ran.exit_code, scenario["outcome"]) == (3, "error")
    assert "Game Error:" in scenario["finding"]["message"]


BOTS = os.environ.get("TREACHERY_BOTS", "")


def record(adapter, *words):
    return subprocess.run([*shlex.split(adapter), "record", *map(str, words)], capture_output=True, text=True)


@pytest.mark.skipif(not BOTS, reason="TREACHERY_BOTS does not name treachery.online's Treachery.Bots.dll")
def test_its_own_bots_games_repeat_and_show_only_the_known_findings(adapter, tmp_path):
    for folder, games in (("games", 10), ("again", 4)):
        assert record(adapter, BOTS, tmp_path / folder, games, 1).returncode == 0
    baseline = BASELINE.with_name("games-baseline.yaml")
    ran = cli("referee", tmp_path / "games", "--level", "strict", "--baseline", baseline, "--out", tmp_path)
    results = json.loads((tmp_path / "results.json").read_bytes())

    assert ran.exit_code == 0, ran.output
    assert results["games"]["won"] == 10
    assert sum(results["games"]["skipped"].values()) < 0.02 * results["games"]["judged"]
    for path in (tmp_path / "again").iterdir():
        assert path.read_bytes() == (tmp_path / "games" / path.name).read_bytes()


@pytest.mark.parametrize(
    ("bots", "games", "message"),
    [("absent.dll", 1, "The bots' assembly is not at"), (__file__, 1, "format"), ("absent.dll", 0, "Usage:")],
)
def test_record_refuses_bad_input_and_writes_nothing(adapter, tmp_path, bots, games, message):
    ran = record(adapter, bots, tmp_path / "games", games, 1)

    assert ran.returncode == 2
    assert message in ran.stderr
    assert not (tmp_path / "games").exists()
