"""`dune-conformance explain`."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import click
from msgspec.structs import replace

from conformance.auditing.facts import claims_about, fact_names, facts_of
from conformance.auditing.lookup import has_words, page_named, resting_on
from conformance.auditing.published import published_runs
from conformance.auditing.rules import reference_rules
from conformance.auditing.terminal import claim_lines, facts_lines, match_lines, scenario_lines
from conformance.auditing.trail import Audit, load_audit
from conformance.commands.config import defaults_for
from conformance.commands.engine_options import engine_options
from conformance.diagnosis.walkthrough import walkthrough
from conformance.execution.session import Session
from conformance.loading.catalog import load_catalog
from conformance.loading.suite import load_scenarios
from conformance.model.errors import InputError, did_you_mean
from conformance.model.results import VARIED
from conformance.model.scenario import Scenario
from conformance.plain_text import printable
from conformance.reporting.console import open_console
from conformance.reporting.text import Text
from conformance.transports.target import Target
from conformance.variations.cases import variation_case
from conformance.variations.change import EACH, can_vary
from conformance.variations.fairness import is_fair
from conformance.variations.variation import Variation

_MOST_NAMED = 8


def _read_options_file(ctx: click.Context, option: click.Parameter, play: bool) -> bool:
    """Only `--play` has any use for it, so a fault in it stops nothing else."""
    if play:
        ctx.default_map = defaults_for("explain")
    return play


@click.command("explain")
@click.argument("query", nargs=-1, required=True)
@click.option(
    "--play",
    is_flag=True,
    is_eager=True,
    callback=_read_options_file,
    help="Play the scenario on an engine. Show the whole position, and what each step changes.",
)
@engine_options
def command(query: tuple[str, ...], play: bool, target: Target) -> None:
    """Look up a rule, a scenario, a leader, a territory or a card.

    A claim is one rule of the game, and is shown with its sources, its scenarios and the reference engine's
    code for it. QUERY is a claim's id, a scenario's id, a page such as "FAQ 7", a name from the game, or
    words to search for.

    With --play, QUERY is the id of a scenario or of one of its variations. For a scenario of your own, give
    its file and then its id.

    \b
    Examples:
      dune-conformance explain guild.rate.own
      dune-conformance explain Stilgar
      dune-conformance explain lasgun shield
    """
    if play:
        lines = _played(_scenario_named(query, target), target)
    elif target == Target():
        lines = _explain(" ".join(query).strip(), load_audit())
    else:
        raise InputError("An engine's options go with --play. Add --play to see a scenario played on it.")
    open_console().print(*lines, sep="\n")


def _scenario_named(query: tuple[str, ...], target: Target) -> Scenario:
    paths = [word for word in query if Path(word).is_file()]
    typed = " ".join(word for word in query if word not in paths).strip().casefold()
    wanted, _, changes = typed.partition(VARIED)
    scenarios = load_scenarios(load_catalog(), paths)
    found = [each for each in scenarios if wanted in (each.id.casefold(), *each.aliases)]
    found = found or [each for each in scenarios if not wanted or has_words(f"{each.id} {each.name}", wanted)]
    if not found:
        hint = did_you_mean(wanted, (each.id for each in scenarios))
        raise InputError(f'No scenario matches "{printable(wanted)}".{hint}')
    if len(found) > 1:
        some = "".join(f"\n  {each.id}" for each in found[:_MOST_NAMED])
        raise InputError(f"--play takes one scenario, and {len(found):,} match. Give an id, such as:{some}")
    if changes == EACH and can_vary(found[0]):
        return _first_to_fail(found[0], target)
    return _varied(found[0], changes) if changes else found[0]


def _first_to_fail(written: Scenario, target: Target) -> Scenario:
    """The scenario with the first single change that the engine gets wrong, or else as it is written."""
    with closing(target.connect()) as client:
        return variation_case(written, EACH).judge(Session(client, target)).played or written


def _varied(written: Scenario, changes: str) -> Scenario:
    variation = Variation.named(written, changes)
    varied = variation.scenario() if can_vary(written) else None
    if varied is None or not is_fair(written, varied):
        raise InputError(
            f"{written.id} has no such variation: it would not go as written once {variation.words}."
        )
    return replace(varied, name=f"{written.name}, once {variation.words}")


def _played(scenario: Scenario, target: Target) -> Iterator[Text]:
    audit = Audit(load_catalog(), [scenario], reference_rules(), replayed=frozenset())
    yield from scenario_lines(scenario, audit.trails(), audit.catalog)
    with closing(target.connect()) as client:
        yield from walkthrough(scenario, Session(client, target))


def _explain(query: str, audit: Audit) -> Iterator[Text]:
    catalog, trails = audit.catalog, audit.trails()
    claims = [trail for trail in trails if trail.claim.id == query.casefold()]
    scenarios = [each for each in audit.scenarios if query.casefold() in (each.id.casefold(), *each.aliases)]
    if not claims and not scenarios:
        if facts := facts_of(query):
            return facts_lines(facts, claims_about(facts, trails))
        if (page := page_named(query, catalog)) and not (claims := resting_on(trails, page, catalog)):
            raise InputError(f"No claim rests on {page}.")
    if not claims and not scenarios:
        claims = [trail for trail in trails if has_words(f"{trail.claim.id} {trail.claim.statement}", query)]
    if not claims and not scenarios:
        scenarios = [each for each in audit.scenarios if has_words(f"{each.id} {each.name}", query)]
    if len(claims) == 1:
        return claim_lines(claims[0], catalog, published_runs())
    if len(scenarios) == 1:
        return scenario_lines(scenarios[0], trails, catalog)
    if claims or scenarios:
        return match_lines(claims, scenarios)
    ids = [*catalog.claims, *(scenario.id for scenario in audit.scenarios), *fact_names()]
    raise InputError(f'No claim or scenario matches "{printable(query)}".{did_you_mean(query, ids)}')
