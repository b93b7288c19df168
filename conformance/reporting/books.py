"""The certificate of each book and module: a grade for the whole and for its areas, at every level."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import asdict, replace

from conformance.game import Book, Faction, Mode, Module, Option
from conformance.model.capabilities import broadest
from conformance.model.claim import Area, Level
from conformance.model.excuses import Excuse, designs_in, excuse_for, is_design
from conformance.model.grade import BookGrade, Grade, Rating, Subject, book_of, name_of, verdict_on
from conformance.model.results import ClaimResult, Outcome, Results, ScenarioResult
from conformance.model.scope import Box
from conformance.model.verdict import by_claim
from conformance.plain_text import count, listed
from conformance.protocol import Capabilities
from conformance.reporting.grading import Marking
from conformance.reporting.needs import rule_in_words

# Each module follows its book.
_SUBJECTS: list[Subject] = [*Book, *Module]
_SUBJECTS.sort(key=lambda subject: list(Book).index(book_of(subject)))
_NAMED = 8


class _Graded(Struct, frozen=True):
    results: Results
    grades: dict[tuple[Subject, Level], BookGrade]


# Every report asks for the grades of the same results, and working them out takes long.
_latest: _Graded | None = None


def certify_books(results: Results) -> dict[Subject, dict[Level, BookGrade]]:
    return {subject: _grades(results, subject, [*Level]) for subject in graded_subjects(results)}


def book_grades(results: Results) -> list[BookGrade]:
    """At the run's level, the base game first."""
    level = results.selection.level
    return [_grades(results, subject, [level])[level] for subject in graded_subjects(results)]


def graded_subjects(results: Results) -> list[Subject]:
    """Those of which the run took whole areas, from a suite that covers all of them.

    An expansion or a module that the engine has nothing of is graded only if the run names it.
    """
    selection = results.selection
    if results.games or selection.is_piecemeal or selection.claims:
        return []
    covered = (each for each in _SUBJECTS if book_of(each) in results.suite.covers)
    return [each for each in covered if _is_asked_for(results, each) and _claims(results, each)]


def certified_subjects(results: Results) -> list[Subject]:
    """Those that the run selected in full."""
    return [each for each in graded_subjects(results) if _is_whole(results, each)]


@cache
def counts_towards(subject: Subject, book: Book | None, names_its_claim: bool) -> bool:
    """Whether a scenario that needs this `book` counts towards the grade of the subject.

    For a module, it must name one of the module's claims. For a book, it must name one of the book's claims
    and need no later book. An expansion also answers for every scenario whose latest book it is.
    """
    if isinstance(subject, Module) or book is None:
        return names_its_claim and isinstance(subject, Module)
    if book is subject is not Book.BASE:
        return True
    return names_its_claim and list(Book).index(book) <= list(Book).index(subject)


def is_claim_of(subject: Subject, book: Book | None, area: Area | None) -> bool:
    return book is subject if isinstance(subject, Book) else area is Area.of(subject)


def shared_verdicts(grades: Iterable[BookGrade]) -> dict[str, list[BookGrade]]:
    """One verdict for all that have the same, such as "conforms to Tech Tokens and Homeworlds"."""
    alike: defaultdict[str, list[BookGrade]] = defaultdict(list)
    for grade in grades:
        alike[grade.verdict.replace(name_of(grade.subject), "{}", 1)].append(grade)
    return {
        verdict.replace("{}", listed(name_of(grade.subject) for grade in rated)): rated
        for verdict, rated in alike.items()
    }


def remarks(grade: BookGrade, *, brief: bool = False) -> list[tuple[str, str]]:
    """What a reader must know beside the verdict, as labelled lines.

    `brief` only counts the claims that leave nothing to mend.
    """

    def claims(names: Sequence[str], why: str) -> str:
        return f"{count(len(names), 'claim')} {why}." if brief and names else _some(names)

    words = {
        "Lacks": _some(grade.lacks),
        "Cannot play": _some(grade.cannot_play),
        "Not judged": claims(grade.not_judged, "about a mode, rule or design that the engine does not have"),
        "Due later": claims(grade.judged_later, "that only a stricter --level can test"),
    }
    return [(label, text) for label, text in words.items() if text]


def _some(names: Sequence[str]) -> str:
    rest = len(names) - _NAMED
    return "; ".join(names[:_NAMED]) + (f"; and {rest:,} more" if rest > 0 else "")


def _is_asked_for(results: Results, subject: Subject) -> bool:
    books, areas = results.selection.books, results.selection.areas
    has = results.engine.capabilities if results.engine else None
    if isinstance(subject, Module):
        return not books and (Area.of(subject) in areas if areas else bool(has and subject in has.modules))
    if books or subject is Book.BASE:
        return subject in (books or Book)
    return not areas and bool(has and any(faction.book is subject for faction in has.factions))


def _is_whole(results: Results, subject: Subject) -> bool:
    return isinstance(subject, Module) or not results.selection.areas


def _claims(results: Results, subject: Subject) -> list[ClaimResult]:
    asked = results.selection.areas or tuple(Area)
    return [
        each for each in results.claims if is_claim_of(subject, each.book, each.area) and each.area in asked
    ]


def _grades(results: Results, subject: Subject, levels: Sequence[Level]) -> dict[Level, BookGrade]:
    global _latest
    if _latest is None or _latest.results is not results:
        _latest = _Graded(results, {})
    known = _latest.grades
    if lacking := [level for level in levels if (subject, level) not in known]:
        known |= {(subject, level): grade for level, grade in _worked_out(results, subject, lacking).items()}
    return {level: known[subject, level] for level in levels}


def _worked_out(results: Results, subject: Subject, levels: Iterable[Level]) -> dict[Level, BookGrade]:
    claims = _claims(results, subject)
    own = {claim.id for claim in claims}
    shipped = (each for each in results.scenarios if each.shipped and each.claims)
    scenarios = [
        each for each in shipped if counts_towards(subject, each.book, not own.isdisjoint(each.claims))
    ]
    # They test an earlier book's claim, with this book's factions or cards at the table.
    others = [each for each in scenarios if own.isdisjoint(each.claims)]
    area_of = {claim.id: claim.area for claim in results.claims}
    others_in = defaultdict(list)
    for each in others:
        others_in[area_of.get(each.claims[0])].append(each)
    grouped, excuse = by_claim(scenarios), partial(excuse_for, box=Box.of(subject))
    complete = results.complete and results.engine is not None
    grades = {}
    for level in levels:
        areas: dict[Area, Grade] = {}
        for area in Area if isinstance(subject, Book) else ():
            part = Marking(
                (claim for claim in claims if claim.area is area), grouped, level, excuse, others_in[area]
            )
            if part.reached or part.counted:
                areas[area] = part.grade(complete=complete, whole=True)
        whole = Marking(claims, grouped, level, excuse, others)
        grade = whole.grade(
            complete=complete, whole=_is_whole(results, subject), narrowness=_narrowness(subject, whole)
        )
        limits = tuple(_limits(results.engine.capabilities, subject, whole)) if results.engine else ()
        grades[level] = _described(replace(grade, limits=limits), subject, level, whole, areas)
    return grades


def _narrowness(subject: Subject, marking: Marking) -> list[str]:
    """An expansion's modules may hold most of its claims, and a module's may be mostly of other factions."""
    return marking.narrowness if subject is Book.BASE or not marking.reached else []


def _described(
    grade: Grade, subject: Subject, level: Level, marking: Marking, areas: dict[Area, Grade]
) -> BookGrade:
    box = Box.of(subject)
    # After any other verdict a limit would read as its cause.
    quoted = grade.limits if grade.status is Rating.CONFORMS else ()
    unplayed = [each for each in marking.counted if each.outcome is Outcome.UNSUPPORTED]
    return BookGrade(
        **asdict(grade),
        book=book_of(subject),
        module=subject if isinstance(subject, Module) else None,
        level=level,
        verdict=", ".join([verdict_on(subject, grade.status), *quoted]),
        areas=areas,
        lacks=_lacks(unplayed),
        cannot_play=tuple(dict.fromkeys(each.claims[0] for each in unplayed if not each.missing)),
        not_judged=tuple(
            claim
            for claim, excused in marking.excused.items()
            if any(excuse_for(each, box) is not Excuse.BEYOND_THE_BOOK for each in excused)
        ),
        judged_later=tuple(marking.later),
    )


def _limits(has: Capabilities, subject: Subject, marking: Marking) -> Iterator[str]:
    if len(modes := set(has.modes)) == len(Mode) - 1:
        yield f"in {modes.pop()} only"
    if Option.LANDSRAAD in has.options:
        yield f"under the {Option.LANDSRAAD}"
    absent = [each for each in Faction if each not in has.factions] if isinstance(subject, Module) else []
    if absent == [each for each in Faction if each.book is not Book.BASE]:
        absent = []
        yield "with the base factions only"
    modules = [each for each in Module if each.book is subject and each not in has.modules]
    # A design is no limit where other scenarios have judged every claim that it touches.
    unplayed = (each for excused in marking.excused.values() for each in excused)
    by_design = (each for each in unplayed if excuse_for(each, Box.of(subject)) is Excuse.DESIGN)
    if without := [*absent, *modules, *designs_in(name for each in by_design for name in each.missing)]:
        yield f"without {listed(without, 'or')}"


def _lacks(unplayed: Iterable[ScenarioResult]) -> tuple[str, ...]:
    """What blocks the most comes first. A missing faction is not listed again as each of its powers."""
    gaps = ([name for name in each.missing if not is_design(name)] for each in unplayed)
    blocked = Counter(rule_in_words(broadest(gap)) for gap in gaps if gap)
    return tuple(words for words, _ in blocked.most_common())
