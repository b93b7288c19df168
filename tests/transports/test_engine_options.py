import pickle

import click
import pytest

from conformance.commands.engine_options import engine_options
from conformance.model.errors import InputError
from conformance.transports.target import Target

URL = "http://127.0.0.1:1/"


@click.command()
@engine_options
def command(target):
    return target


def target_of(*arguments, **config):
    return command.main(arguments, standalone_mode=False, default_map=config)


def test_the_default_is_the_reference_engine():
    assert target_of() == Target()
    assert Target().arguments() == []


def test_a_flag_wins_over_another_engine_in_the_config():
    assert target_of(exec="a", timeout=2) == Target(command="a", timeout=2)
    assert target_of("--engine", "reference", exec="a") == Target()
    assert target_of("--exec", "b", url=URL, header=["A: b"]) == Target(command="b")


def test_a_configured_header_goes_only_to_the_configured_server():
    assert target_of(url=URL, header=["A:  b c "]).headers == (("A", "b c"),)
    assert target_of("--url", f"{URL}other", url=URL, header=["A: b"]).headers == ()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--exec", "a", "--url", URL], "not --exec and --url"),
        (["--timeout", "0"], "--timeout"),
        (["--timeout", "nan"], "--timeout"),
        (["--timeout", "inf"], "--timeout"),
        (["--header", "A: hunter2"], "goes with --url"),
        (["--url", URL, "--header", "Bearer hunter2"], "NAME: VALUE"),
        (["--url", URL, "--header", "A: hunter2\r\nB: c"], "one line"),
    ],
)
def test_bad_options_are_refused_without_quoting_a_token(arguments, cause):
    with pytest.raises(InputError, match=cause) as caught:
        target_of(*arguments)
    assert "hunter2" not in str(caught.value)


def test_a_target_travels_whole_and_shows_no_secret():
    target = target_of("--url", "http://me:hunter2@127.0.0.1:1/?key=hunter2", "--header", "A: hunter2")
    assert pickle.loads(pickle.dumps(target)) == target
    assert target.arguments() == ["--url", URL, "--header", "A: ..."]
    assert "hunter2" not in repr(target)
