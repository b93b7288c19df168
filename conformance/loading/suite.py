"""Finding scenario files, the shipped ones or a user's, and loading them."""

import hashlib
import re
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from conformance import __version__
from conformance.game import Book
from conformance.loading.cache import cached, in_one_batch
from conformance.loading.catalog import Catalog, load_catalog
from conformance.loading.source import SourceFile, slug
from conformance.loading.text import read_text
from conformance.model.errors import InputError, InputErrors, did_you_mean
from conformance.model.results import SuiteVersion
from conformance.model.scenario import Scenario

ROOT = Path(__file__).resolve().parent.parent
FEATURES, SCENARIOS = ROOT / "features", ROOT / "scenarios"
COVERING_SET = SCENARIOS / "variations.txt"
# The books of which the catalog has every rule.
_COVERED = tuple(Book)
_SUFFIXES = (".feature", ".yaml", ".yml")
_DOTTED_WORD = re.compile(r"(?<![\w-])[\w-]+(?:\.[\w-]+)+")


@in_one_batch()
def load_scenarios(
    catalog: Catalog, paths: Sequence[Path | str] = (), claims: Collection[str] = ()
) -> list[Scenario]:
    """Every scenario under the paths, or the shipped suite.

    If there are `claims`, a shipped file that names none of them is left out.
    """
    scenarios: dict[str, Scenario] = {}
    errors: list[InputError] = []
    for source in _sources(paths, claims):
        try:
            compiled, faults = _compiled(read_text(Path(source.path)), source, catalog)
            errors += faults
            for scenario in compiled:
                for name in (scenario.id, *scenario.aliases):
                    if (twin := scenarios.setdefault(name, scenario)) is not scenario:
                        message = f'The id "{name}" is also that of {twin.file}:{twin.line}. Rename one.'
                        errors.append(InputError(message, source.path, scenario.line))
        except InputError as error:
            errors.append(error)
    if errors:
        raise InputErrors(errors)
    return [scenario for name, scenario in scenarios.items() if name == scenario.id]


def file_of(scenario: str) -> Path | None:
    """The shipped file that an id starts with, if there is one."""
    start = "/".join(scenario.split("/")[:2])
    return next((ROOT / file for file in _shipped_files() if _shipped("", file).prefix == start), None)


def _sources(paths: Sequence[Path | str], claims: Collection[str]) -> list[SourceFile]:
    if not paths:
        return [_shipped(str(ROOT / file), file) for file in _shipped_files(claims)]
    sources = [source_of(path) for path in scenario_files(paths)]
    if not claims:
        return sources
    spared = {*_shipped_files()} - {*_shipped_files(claims)}
    return [source for source in sources if not (source.shipped and source.file in spared)]


def _shipped_files(claims: Collection[str] = ()) -> list[str]:
    """Their paths within the package: those that name one of the claims, or else all."""
    index = cached("claims by file", "", _claims_by_file, reads=[FEATURES])
    wanted = frozenset(claims)
    return [file for file, named in index.items() if not wanted or not wanted.isdisjoint(named)]


def _claims_by_file() -> dict[str, tuple[str, ...]]:
    """Every word that could be a claim's id counts, so that no file need be compiled to know."""
    return {
        path.relative_to(ROOT).as_posix(): tuple({*_DOTTED_WORD.findall(read_text(path).lower())})
        for path in scenario_files()
    }


def scenario_files(paths: Sequence[Path | str] = ()) -> list[Path]:
    found: dict[Path, Path] = {}
    for path in map(Path, paths or (FEATURES, SCENARIOS)):
        if not path.exists():
            siblings = map(str, path.parent.iterdir()) if path.parent.is_dir() else ()
            is_claim = any(claim.matches(str(path)) for claim in load_catalog().claims.values())
            hint = " To test a claim, use `run --claim`." if is_claim else did_you_mean(str(path), siblings)
            raise InputError(f"There is no such file or folder.{hint}", str(path))
        if not path.is_dir() and path.suffix.lower() not in _SUFFIXES:
            raise InputError(
                "A scenario file ends in .feature, .yaml or .yml. "
                "If this is part of an --exec command, put that whole command in quotes.",
                str(path),
            )
        if not path.is_dir() and _is_baseline(path):
            raise InputError("This is a baseline, not a scenario file. Give it with --baseline.", str(path))
        files = _files_under(path) if path.is_dir() else [path]
        files = [file for file in files if not (paths and _is_baseline(file))]
        if paths and not files:
            raise InputError("The folder holds no .feature or .yaml file.", str(path))
        found.update((file.resolve(), file) for file in files)
    return list(found.values())


def source_of(path: Path) -> SourceFile:
    """A shipped file's ids start with its folder and name, and anyone else's with its name alone."""
    real = path.resolve()
    if not any(real.is_relative_to(folder) for folder in (FEATURES, SCENARIOS)):
        return SourceFile(str(path), path.as_posix(), slug(path.stem), shipped=False)
    return _shipped(str(path), real.relative_to(ROOT).as_posix())


def _shipped(path: str, file: str) -> SourceFile:
    *_, folder, name = file.split("/")
    return SourceFile(path, file, f"{folder}/{name.rpartition('.')[0]}", shipped=True)


@cache
def suite_version() -> SuiteVersion:
    return SuiteVersion(__version__, cached("suite digest", "", _suite_digest, reads=[FEATURES]), _COVERED)


def _suite_digest() -> str:
    digest = hashlib.sha256()
    for path in (*scenario_files(), COVERING_SET, *_files_under(ROOT / "catalog")):
        digest.update(f"{path.relative_to(ROOT).as_posix()}\0{read_text(path)}\0".encode())
    return f"sha256:{digest.hexdigest()}"


def _is_baseline(path: Path) -> bool:
    """One often lies in the same folder as a user's scenarios. A file with steps never passes for one."""
    text = "" if path.suffix.lower() == ".feature" else read_text(path)
    return bool(re.search(r"^(capabilities|findings):|\boutcome:", text, re.MULTILINE)) and not re.search(
        r"\bsteps\W*:", text
    )


def _files_under(folder: Path) -> list[Path]:
    files = (path for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES and not path.is_dir())
    visible = (path for path in files if not any(part[0] == "." for part in path.relative_to(folder).parts))
    return sorted(visible, key=Path.as_posix)


def _compiled(text: str, source: SourceFile, catalog: Catalog) -> tuple[list[Scenario], list[InputError]]:
    def compile_afresh() -> tuple[list[Scenario], list[InputError]]:
        # The parsers and the steps are slow to import, and a run from the cache needs neither.
        from conformance.loading.compiled_file import compile_file

        return compile_file(text, source, catalog, shipped_positions())

    if source.shipped and catalog is load_catalog():
        # A fault names the file as it was typed, so it is never taken from the cache.
        return cached(source.file, text, compile_afresh, keep=lambda made: not made[1])
    return compile_afresh()


@cache
def shipped_positions() -> dict[str, tuple[str, ...]]:
    from conformance.loading.compiled_file import positions_in

    files = _files_under(SCENARIOS / "positions")
    return {name: steps for file in files for name, steps in positions_in(file).items()}
