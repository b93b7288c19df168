import signal
import sys

import pytest

from conformance.model.errors import InputError
from conformance.protocol import Nothing, Reply, Unsupported, Verdict
from conformance.transports.client import EngineError
from conformance.transports.target import Target
from tests.transports.support import POSITION, ship


def connect(name, **options):
    return Target(f"tests.transports.engines:{name}", **options).connect()


def test_a_reply_may_mix_dicts_and_structs():
    assert ship(connect("Echo")) == Reply(Verdict.ACCEPTED, POSITION.state)


@pytest.mark.parametrize(
    ("name", "cause", "trace"),
    [
        ("WrongType", "Invalid enum value 'fine'", ""),
        ("Crashes", "KeyError: 'price'", 'return {}["price"]'),
        ("Exits", "SystemExit", "raise SystemExit(0)"),
        ("NeverStarts", "did not start: RuntimeError: no board", "in __init__"),
    ],
)
def test_a_fault_is_an_engine_error(name, cause, trace):
    with pytest.raises(EngineError) as caught:
        ship(connect(name))
    assert cause in caught.value.message
    assert trace in caught.value.stderr


def test_a_missing_method_is_an_error():
    with pytest.raises(EngineError, match="no method `save`"):
        connect("Echo").call("save", Nothing())


def test_unsupported_stays_unsupported():
    with pytest.raises(Unsupported, match="No actions yet"):
        ship(connect("Cannot"))


def test_a_hang_is_stopped_and_located():
    handler = signal.getsignal(signal.SIGALRM)
    with pytest.raises(EngineError, match="no reply to `act`") as caught:
        ship(connect("Hangs", timeout=0.5))
    assert caught.value.lost
    assert "in act" in caught.value.stderr
    assert signal.getsignal(signal.SIGALRM) == handler


def test_prints_go_to_stderr(capsys):
    ship(connect("Prints"))
    assert capsys.readouterr() == ("", "chatter\nchatter\n")


def test_an_engine_cannot_change_the_scenario():
    ship(connect("Meddles"))
    assert POSITION.occupiers == {}


def test_the_current_directory_is_importable(tmp_path, monkeypatch):
    (tmp_path / "an_engine_here.py").write_text("from tests.transports.engines import Echo")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    assert ship(Target("an_engine_here:Echo").connect()).verdict is Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("referense", 'Did you mean "reference"'),
        ("no_such_module:Engine", "Cannot import"),
        ("tests.transports.engines:Eco", 'Did you mean "Echo"'),
        ("tests.transports.engines:os", "not a class"),
    ],
)
def test_an_unknown_engine_is_bad_input(name, cause):
    with pytest.raises(InputError, match=cause):
        Target(name).connect()
