"""What `run` shows: the worst findings, what was not judged, and the totals.

Unless it is `verbose`, all of that fits a fixed number of rows, counted as the terminal wraps them.
An engine that passes a whole book has nothing to mend, and gets one short screen.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

from conformance.model.capabilities import broadest
from conformance.model.excuses import NOT_DECLARED, must_pass
from conformance.model.results import NOT_RUN, ClaimResult, Results, ScenarioResult
from conformance.model.scope import is_scope
from conformance.model.status import Status
from conformance.plain_text import count
from conformance.reporting import sentences
from conformance.reporting.accounts import Entry, entries, finding_account
from conformance.reporting.books import book_grades, certified_subjects
from conformance.reporting.console import Console, line, open_console
from conformance.reporting.games import never_met
from conformance.reporting.room import Room, more
from conformance.reporting.status import status_of, tally
from conformance.reporting.text import Text
from conformance.reporting.totals import STYLES, has_passed, last_lines, totals, verdicts_on_books

RerunCommand = Callable[[ScenarioResult], str]

# With the lines of progress, and the annotations under GitHub Actions, that makes 150.
_ROWS = 134
_ROWS_OF_A_LIST = 3
# What the findings that are shown in full leave for the titles of the next.
_ROWS_OF_TITLES = 8
_ROWS_OF_KNOWN = 10
_NARROWEST = 80
# With the lines of progress that makes 24.
_ROWS_OF_A_PASS = 20
_WIDTH_OF_A_PASS = 100
_SEE_THE_DOCTOR = (
    "If the adapter may be at fault, `dune-conformance doctor` checks it and says how to mend it."
)
_KNOWN = "KNOWN FROM THE BASELINE", "these findings do not fail the run"


def show(
    results: Results, rerun: RerunCommand, remarks: Sequence[str] = (), *, verbose: bool = False
) -> None:
    console = open_console()
    if not verbose and certified_subjects(results) and has_passed(results):
        console.print(Text("\n").join(_a_pass(results, remarks, console)))
        return
    room = Room(max(console.width, _NARROWEST), verbose)
    found = entries(results)
    new, known = [each for each in found if each.new], [each for each in found if not each.new]
    end = [Text(), *totals(results, brief=not verbose), *room.remarks(remarks)]
    lists = _lists(results, rerun, room)
    claims = {claim.id: claim for claim in results.claims}
    if verbose:
        top = [text for each in new for text in (Text(), *finding_lines(each, claims, rerun, brief=False))]
        top += _titled(
            _KNOWN,
            "dim",
            [t for each in known for t in finding_lines(each, claims, rerun, brief=False, status="KNOWN")],
        )
    else:
        rows = _ROWS - room.rows([*lists, *end])
        top = _known(known, room, min(_ROWS_OF_KNOWN, rows // 4) if new else rows)
        top = [*_worst(new, claims, rerun, room, rows - room.rows(top)), *top]
    console.print(Text("\n").join([*top, *lists, *end]))


def finding_lines(
    entry: Entry, claims: Mapping[str, ClaimResult], rerun: RerunCommand, *, brief: bool, status: str = ""
) -> list[Text]:
    finding = entry.finding
    rows = finding_account(entry, claims, sentences.local_path(entry.example), brief=brief)
    heading = line((status or finding.status.upper(), STYLES[finding.status]), " ", (finding.title, "bold"))
    rows.append(("Rerun", rerun(entry.example)))
    return [heading, *(line((f"  {label:<8}", "dim"), text) for label, text in rows)]


def _titled(title: tuple[str, str], style: str, lines: list[Text]) -> list[Text]:
    heading, meaning = title
    return lines and [Text(), line((heading, style), (f": {meaning}", "dim")), *lines]


def _a_pass(results: Results, remarks: Sequence[str], console: Console) -> list[Text]:
    room = Room(min(max(console.width, _NARROWEST), _WIDTH_OF_A_PASS), boundless=False)
    top = [Text()]
    for verdict in verdicts_on_books(results, book_grades(results), brief=True):
        first, *rest = verdict.wrap(room.width - 2)
        top += [first, *(Text("  ") + text for text in rest)]
    statuses = tally(status_of(each, results.selection.level) for each in results.scenarios)
    others = [
        line(f"{n:>7,} ", (f"{status:<13}", STYLES[status]), status.meaning)
        for status, n in statuses.items()
        if status not in (Status.PASSED, Status.UNPROVEN)
    ]
    top += others and [
        Text(),
        line("Some scenarios count neither for nor against the engine in this run:"),
        *others,
    ]
    end = [
        line(
            ("Add --verbose to see the details and each area of the rules, or --out DIR for a report.", "dim")
        ),
        Text(),
        *last_lines(results),
        *room.remarks(remarks),
    ]
    titles = room.first(
        [_title(each) for each in entries(results)], _ROWS_OF_A_PASS - room.rows([*top, *end]) - 1, "finding"
    )
    return [
        *top,
        *(titles and [line("These are the findings, each with its number of scenarios:"), *titles]),
        *end,
    ]


def _title(entry: Entry) -> Text:
    finding = entry.finding
    return line(
        f"  {len(finding.scenarios):>5,}  ", (f"{finding.status:<8}", STYLES[finding.status]), finding.title
    )


def _worst(
    new: Sequence[Entry], claims: Mapping[str, ClaimResult], rerun: RerunCommand, room: Room, rows: int
) -> list[Text]:
    """In full as far as they fit, and then by title."""
    lines: list[Text] = []
    shown = 0
    for entry in new:
        block = [Text(), *finding_lines(entry, claims, rerun, brief=True)]
        spare = min(_ROWS_OF_TITLES, len(new) - shown + 1) if shown + 1 < len(new) else 0
        if room.rows([*lines, *block]) > rows - spare:
            if shown:
                break
            # The worst is shown whatever it takes. A command that is cut is of no use.
            block = [*(room.clipped(text) for text in block[:-1]), block[-1]]
        lines += block
        shown += 1
    rest = room.first([_title(each) for each in new[shown:]], rows - room.rows(lines) - 2, "finding")
    return [*lines, *_titled(("FURTHER FINDINGS", "each with its number of scenarios"), "bold", rest)]


def _known(known: Sequence[Entry], room: Room, rows: int) -> list[Text]:
    lines: list[Text] = []
    for shown, (finding, *_) in enumerate(known):
        words = " ".join(filter(None, (sentences.reachability(finding), *finding.reason.splitlines())))
        pair = [line(f"  {len(finding.scenarios):>5,}  {finding.title}")]
        pair += [line((f"         {words}", "dim"))] if words else []
        pair = [room.clipped(text, 2) for text in pair]
        if room.rows([*lines, *pair]) > rows - 3:
            lines.append(more(len(known) - shown, "finding"))
            break
        lines += pair
    return _titled(_KNOWN, "dim", lines)


def _lists(results: Results, rerun: RerunCommand, room: Room) -> list[Text]:
    """What is in no finding, counted by its reason."""
    level = results.selection.level
    by_status: defaultdict[Status, list[ScenarioResult]] = defaultdict(list)
    excused: Counter[str] = Counter()
    for scenario in results.scenarios:
        status = status_of(scenario, level)
        if scenario.known and status in (Status.UNSUPPORTED, Status.OUT_OF_SCOPE):
            excused[_excuse(scenario, scenario.known.reason)] += 1
        else:
            by_status[status].append(scenario)

    def counts(heading: str, meaning: str, style: str, reasons: Counter[str]) -> list[Text]:
        lines = [line(f"  {n:>5,}  {reason}") for reason, n in reasons.most_common()]
        return _titled((heading, meaning), style, room.first(lines, _ROWS_OF_A_LIST, "reason"))

    unsupported = by_status[Status.UNSUPPORTED]
    due = {each.id for each in must_pass(results.scenarios, results.selection)}
    binding = [each for each in unsupported if each.id in due]
    others = [each for each in unsupported if each.id not in due]
    lines = counts(
        "UNSUPPORTED",
        "the engine cannot play these scenarios, and the run needs them to pass",
        STYLES[Status.UNSUPPORTED],
        sentences.reasons(binding),
    )
    lines += counts(
        "UNSUPPORTED, BUT NOT BINDING",
        "the engine cannot play these, and the run does not require them",
        "dim",
        sentences.reasons(others),
    )
    if unsupported:
        lines.append(line(("  Rerun one: ", "dim"), rerun((binding or others)[0])))
    lines += counts(
        "OUT OF SCOPE",
        "these scenarios need a kind of game that the engine does not declare",
        "dim",
        Counter(map(_beyond, by_status[Status.OUT_OF_SCOPE])),
    )
    lines += counts(
        "UNSUPPORTED, AS THE BASELINE SAYS", "these scenarios do not fail the run", "dim", excused
    )
    seen = room.first(_observations(by_status[Status.OBSERVED]), _ROWS_OF_A_LIST, "observation")
    lines += _titled(
        ("OBSERVED", "no source settles these rules, so what the engine did is not judged"),
        STYLES[Status.OBSERVED],
        seen,
    )
    if results.games:
        unmet = room.first([line(f"  {claim}") for claim in never_met(results)], _ROWS_OF_A_LIST, "claim")
        lines += _titled(("NEVER MET IN THESE GAMES", "no action put these claims to the test"), "dim", unmet)
    if unrun := sum(scenario.finding == NOT_RUN for scenario in by_status[Status.ERROR]):
        lines += [Text(), line(("NOT RUN", "yellow"), f" The run stopped before {count(unrun, 'scenario')}.")]
    if not results.games and any(
        not each.known and each.finding != NOT_RUN for each in by_status[Status.ERROR]
    ):
        lines += [Text(), line(_SEE_THE_DOCTOR)]
    if results.selection.shard and not results.scenarios:
        lines += [Text(), line("This shard holds no scenario. Split the run into fewer parts.")]
    return lines


def _excuse(scenario: ScenarioResult, reason: str) -> str:
    if reason == NOT_DECLARED and scenario.missing:
        return sentences.undeclared([broadest(scenario.missing)])
    return reason or sentences.reason(scenario)


def _observations(scenarios: Sequence[ScenarioResult]) -> list[Text]:
    seen = dict.fromkeys(
        (each.claims[0] if each.claims else each.id, sentences.observation(each)) for each in scenarios
    )
    return [line(f"  {claim}: ", (note, "dim")) for claim, note in seen]


def _beyond(scenario: ScenarioResult) -> str:
    return sentences.undeclared([broadest(filter(is_scope, scenario.missing))])
