import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec.structs import replace

from conformance.model.errors import InputError
from conformance.protocol import Greeting, Unsupported
from conformance.transports.client import EngineError
from conformance.transports.target import Target
from tests.transports.support import POSITION, all_gone, broken, ship


def connect(fault, *arguments, **options):
    return closing(Target(command=broken(fault, *arguments), **options).connect())


@pytest.mark.parametrize("fault", ["sound", "floods_stderr", "writes_as_on_windows"])
def test_a_harmless_habit_is_no_fault(fault):
    with connect(fault) as client:
        assert ship(client).state.seats[0].spice == 7


@pytest.mark.parametrize(
    ("fault", "cause", "stderr", "lost"),
    [
        ("exits_at_once", "exited with code 1 before it answered `hello`", "no licence file", True),
        ("exits_midway", "exited with code 4 before it answered `act`", "out of water", True),
        ("is_killed", "killed by signal 9", "", True),
        ("logs_json", "not a JSON-RPC 2.0 response", "", True),
        ("sends_no_result", "neither `result` nor `error`", "", True),
        ("sends_invalid_utf8", "does not fit the protocol", "", False),
        ("sends_a_wrong_type", "Expected `int`, got `str` - at `$.state.seats[0].spice`", "", False),
        ("crashes", "error -32603: Game Error: no such key", "at engine.py:12", False),
    ],
)
def test_a_fault_is_named(fault, cause, stderr, lost):
    with connect(fault) as client, pytest.raises(EngineError) as caught:
        ship(client)
    assert cause in caught.value.message
    assert (caught.value.stderr, caught.value.lost) == (stderr, lost)


@pytest.mark.parametrize("fault", ["floods_stderr_for_ever", "floods_blank_lines"])
def test_an_endless_flood_does_not_put_off_the_deadline(fault):
    with connect(fault, timeout=2) as client, pytest.raises(EngineError, match="timed out") as caught:
        ship(client)
    assert len(caught.value.stderr) <= 2000


def test_a_request_larger_than_the_pipe_never_blocks():
    large = replace(POSITION, spice_deck=("x" * 1_000_000,))
    with connect("sound") as client:
        assert client.call("stage", large).seats == POSITION.state.seats
    with connect("never_reads", timeout=3) as client:
        client.call("hello", Greeting(1))
        with pytest.raises(EngineError, match="not reading its stdin"):
            client.call("stage", large)


def test_error_code_one_is_unsupported():
    with connect("cannot_ship") as client, pytest.raises(Unsupported, match="No shipments yet"):
        ship(client)


def test_a_lost_adapter_dies_with_its_children_and_its_successor_is_greeted(tmp_path):
    pids, wire = tmp_path / "pids", tmp_path / "wire"
    with connect("hangs_on_seven_with_a_child", pids, timeout=3, wire=wire) as client:
        with pytest.raises(EngineError, match="timed out"):
            ship(client, 7)
        assert all_gone(pids)
        client.call("stage", POSITION)
    sent = [json.loads(line)["message"].get("method") for line in wire.read_text().splitlines()]
    assert sent[-5:] == ["act", "hello", None, "stage", None]


@pytest.mark.parametrize(
    ("command", "cause"), [("no-such-adapter", "Cannot start"), (" ", "empty"), ("a 'b", "quotation")]
)
def test_a_command_that_cannot_start_is_bad_input(command, cause):
    with pytest.raises(InputError, match=cause):
        Target(command=command).connect().call("hello", Greeting(1))


def test_many_connections_share_one_wire_log(tmp_path):
    def play(_):
        with connect("logs_to_stdout", wire=tmp_path / "wire") as client, pytest.raises(EngineError):
            ship(client)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play, range(4)))
    entries = [json.loads(line) for line in (tmp_path / "wire").read_text().splitlines()]
    connections = {entry["connection"] for entry in entries}
    assert len(connections) == 4
    for connection in connections:
        own = [entry for entry in entries if entry["connection"] == connection]
        assert [entry["from"] for entry in own] == ["suite", "engine"] * 4
        assert own[-1]["text"] == "DEBUG shipping now"


def test_a_wire_log_that_cannot_be_written_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="Cannot write the wire log"):
        connect("sound", wire=tmp_path / "missing" / "wire")
