"""The command line. Each command is the `command` of the module of its name."""

from importlib import import_module
from typing import Any, NoReturn

import click

from conformance import __version__
from conformance.model.errors import InputError, did_you_mean
from conformance.plain_text import printable

_BAD_INPUT, _INCOMPLETE = 2, 3


# The summaries stand here so that `--help` imports no command, and so no heavy library.
_COMMANDS = {
    "run": "Test an engine against the rules.",
    "play": "Have bots play whole games on an engine, and check every action.",
    "referee": "Check recorded games against the rules.",
    "lint": "Check scenario files for mistakes, without playing them.",
    "steps": "List the phrases that scenarios are written in.",
    "init": "Write a small working adapter for you to start from.",
    "doctor": "Check that an adapter talks to the suite correctly.",
    "serve": "Offer a Python engine over stdin and stdout, or over HTTP.",
    "export": "Write the scenarios as JSON, for a test runner of your own.",
    "fuzz": "Compare an engine with the reference in random positions.",
    "report": "Make reports from the saved results of one or more runs.",
    "verify": "Check a run's saved results, and show the grades that they earn.",
    "diff": "List what changed between two runs.",
    "explain": "Look up a rule, a scenario, a leader, a territory or a card.",
    "trace": "Show the sources and the scenarios behind each rule.",
}
_CONFIGURED = ("run", "play", "doctor", "fuzz")


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if not ctx.resilient_parsing and not args[0].startswith("-") and args[0] not in _COMMANDS:
            ctx.fail(f"No such command {args[0]!r}.{did_you_mean(args[0], _COMMANDS)}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            _end(ctx, error, _BAD_INPUT)
        except BrokenPipeError:
            raise  # click ends quietly.
        except OSError as error:
            _end(ctx, InputError(f"{error.strerror or error}.", str(error.filename or "")), _BAD_INPUT)
        except KeyboardInterrupt:
            # click would exit 1, which says that the engine failed.
            _end(ctx, "Interrupted.", _INCOMPLETE)


def _end(ctx: click.Context, cause: object, code: int) -> NoReturn:
    click.echo(printable(str(cause)), err=True)
    ctx.exit(code)


@click.group("dune-conformance", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="dune-conformance")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Test whether a program plays the Dune board game (Gale Force Nine, 2019) by the rules.

    The program under test is called the engine. You connect yours through an adapter, a small program that
    translates between it and this suite. Without one, the commands use the built-in reference engine.
    The suite is unofficial: the game's publisher has not endorsed it.

    \b
    To begin:
      dune-conformance run --claim guild.rate.own   Try the suite on one rule.
      dune-conformance init python my-adapter       Start an adapter of your own.
      dune-conformance COMMAND --help               Read about one command.
    """
    if ctx.invoked_subcommand in _CONFIGURED:
        from conformance.commands.config import defaults_for

        ctx.default_map = {ctx.invoked_subcommand: defaults_for(ctx.invoked_subcommand)}
