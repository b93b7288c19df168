import re

import pytest

from conformance.diagnosis import remedies
from conformance.transports.faults import Fault
from tests.support import cli
from tests.transports.support import SHIPMENTS, broken, http_server

MEND = remedies.FOR_FAULT


def doctor(*arguments):
    return cli("doctor", SHIPMENTS, *arguments)


@pytest.mark.parametrize(
    "fault", ["sound", "pays_a_bystander", "refuses_shipments", "crashes", "cannot_ship"]
)
def test_a_wrong_rule_is_no_fault_of_wiring(fault):
    done = doctor("--exec", broken(fault))
    assert done.exit_code == 0, done.output
    assert done.output.count("ok    ") == 6


def test_the_reference_engine_is_sound_in_process_and_over_http():
    assert doctor().exit_code == 0
    with http_server() as url:
        assert doctor("--url", url).exit_code == 0


@pytest.mark.parametrize(
    ("fault", "check", "symptom", "remedy"),
    [
        ("exits_at_once", "handshake", "| no licence file", MEND[Fault.EXITED]),
        ("never_flushes", "handshake", "only once stdin is closed", remedies.FLUSH),
        ("forgets_the_newline", "handshake", "without a newline", MEND[Fault.UNTERMINATED]),
        ("logs_json", "handshake", "not a JSON-RPC", MEND[Fault.ENVELOPE]),
        ("speaks_version_two", "version", "protocol 2", remedies.VERSION),
        ("misspells_an_action", "capabilities", 'Did you mean "action:cross_ship"', remedies.NAMES),
        ("declares_no_mode", "capabilities", "nearest needs mode:Basic", remedies.TOO_FEW),
        (
            "ignores_the_board",
            "staging",
            "Harkonnen forces in Carthag: expected 2, got 0",
            remedies.READ_BACK,
        ),
        ("omits_a_part", "staging", 'lacks "clock"', remedies.READ_BACK),
        ("keeps_the_board", "staging", "only after another", remedies.CLEAN_STATE),
        ("refuses_everything", "acting", "`begin` was rejected", remedies.BEGIN),
        ("invents_a_reaction", "acting", "reported on 1", remedies.REPLY),
        ("hangs", "acting", "timed out", MEND[Fault.SILENT]),
        ("logs_to_stdout", "acting", "DEBUG shipping now", MEND[Fault.STRAY_OUTPUT]),
        ("sends_a_wrong_type", "acting", "$.state.seats[0].spice", MEND[Fault.SHAPE]),
        ("sends_deep_json", "acting", "nested deeper", MEND[Fault.LIMIT]),
        ("remembers_shipments", "clean state", "when it is played again", remedies.CLEAN_STATE),
    ],
)
def test_each_fault_is_found_with_its_remedy(fault, check, symptom, remedy):
    waits = fault in ("never_flushes", "forgets_the_newline", "hangs")
    done = doctor("--exec", broken(fault), "--timeout", "2" if waits else "30")
    assert done.exit_code == 1
    assert f"FAULT {check}: " in done.output
    assert symptom in done.output
    assert f"To mend it: {remedy}" in done.output
    assert "sound" not in done.output


def test_it_takes_the_filters_of_run():
    storm = ["doctor", "--area", "storm", "--book", "base", "--claim", "storm.polar-sink"]
    done = cli(*storm)
    assert done.exit_code == 0
    assert re.search(r"enough for (\d\d?) of \1 scenarios", done.output)
    assert "The selection holds no scenario" in doctor("--area", "victory").output
