"""The cases that a selection stands for: its scenarios, with their variations and replays."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property

from conformance.execution.cases import Case, case_of
from conformance.integrity import REPLAYED_CLAIMS
from conformance.loading.catalog import Catalog
from conformance.loading.selection import claims_in_reach, load_for, narrow, selected_claims, tag_test
from conformance.loading.suite import file_of, load_scenarios, scenario_files, source_of
from conformance.model.results import IN_GAMES, REPLAY, Selection, written_id
from conformance.model.scenario import Scenario
from conformance.running.shards import is_in
from conformance.variations.cases import variations_of


class Cases:
    """What a baseline asks of a selection. Games have no list of cases, so none is ever gone."""

    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self.scenarios: dict[str, Scenario] = {}
        self.cases: list[Case] = []

    def gone(self, names: Iterable[str]) -> list[str]:
        return []

    def elsewhere(self, names: Iterable[str]) -> list[str]:
        return []

    def has_file_of(self, name: str) -> bool:
        return False


class CaseList(Cases):
    """`own_paths` hold all of a user's scenarios, of which the selection may name only some.

    A selection of what `failed` keeps only the `unpassed` ids.
    """

    def __init__(
        self,
        catalog: Catalog,
        selection: Selection,
        own_paths: Sequence[str] = (),
        unpassed: Collection[str] = (),
    ) -> None:
        self._own_paths = tuple(own_paths)
        self._catalog = catalog
        super().__init__(selection)
        if selection.by_claim and REPLAYED_CLAIMS.isdisjoint(selected_claims(catalog, selection)):
            scenarios, claims = load_for(catalog, selection), claims_in_reach(catalog, selection)
            named = [each for each in scenarios if selection.scenarios or not claims.isdisjoint(each.claims)]
            loaded = [*map(case_of, scenarios), *variations_of(named, selection)]
        elif scenarios := _in_files_of_ids(catalog, selection):
            loaded = [*map(case_of, scenarios), *variations_of(scenarios, selection)]
        else:
            # A replay draws on every file, whatever claims that file names.
            scenarios = self._scenarios
            loaded = self._with_replays(
                scenarios,
                selection.paths,
                tag_test(selection.tags, scenarios, catalog) if selection.tags else bool,
            )
        self.scenarios = {scenario.id: scenario for scenario in scenarios}
        self.cases = narrow(loaded, catalog, selection)
        if shard := selection.shard:
            self.cases = [case for case in self.cases if is_in(shard, case)]
        if selection.failed:
            self.cases = [case for case in self.cases if case.id in unpassed]

    def gone(self, names: Iterable[str]) -> list[str]:
        """Those ids that no scenario has, although the file that they belong to is at hand."""
        doubtful = [name for name in self._unselected(names) if _belongs(name, self._files_at_hand)]
        known = self.suite_ids() if doubtful else ()
        return [name for name in doubtful if written_id(name) not in known]

    def elsewhere(self, names: Iterable[str]) -> list[str]:
        """Those ids that belong to no file at hand, and of which this run can therefore say nothing."""
        return [name for name in self._unselected(names) if not _belongs(name, self._files_at_hand)]

    def has_file_of(self, name: str) -> bool:
        return _belongs(name, self._selected_files)

    def suite_ids(self) -> set[str]:
        """Every id and alias of the whole suite and of the user's own files, selected or not."""
        cases = self._with_replays(self._scenarios, self.selection.paths)
        for paths in {(), self._own_paths} - {self.selection.paths}:
            cases += self._with_replays(load_scenarios(self._catalog, paths), paths)
        return {name for case in cases for name in (case.id, *case.aliases)}

    def _unselected(self, names: Iterable[str]) -> list[str]:
        selected = {name for case in self.cases for name in (case.id, *case.aliases)}
        return [name for name in names if name not in selected and not name.startswith(IN_GAMES)]

    @cached_property
    def _selected_files(self) -> set[str]:
        return _prefixes(self.selection.paths)

    @cached_property
    def _files_at_hand(self) -> set[str]:
        return (
            self._selected_files | _prefixes(()) | (_prefixes(self._own_paths) if self._own_paths else set())
        )

    @cached_property
    def _scenarios(self) -> list[Scenario]:
        return load_scenarios(self._catalog, self.selection.paths)

    def _with_replays(
        self,
        scenarios: Sequence[Scenario],
        paths: Sequence[str],
        wanted: Callable[[Sequence[str]], bool] = bool,
    ) -> list[Case]:
        from conformance.integrity.replays import replays_of

        replays = replays_of(
            scenarios, exhaustive=self.selection.exhaustive, wanted=wanted, are_the_suite=not paths
        )
        return [*map(case_of, scenarios), *variations_of(scenarios, self.selection), *replays]


def _in_files_of_ids(catalog: Catalog, selection: Selection) -> list[Scenario]:
    """The scenarios of the shipped files that a selection's exact ids name. None if it may need others."""
    if selection.paths or selection.tags or not selection.scenarios:
        return []
    files = [file_of(name) for name in selection.scenarios]
    scenarios = load_scenarios(catalog, [*filter(None, files)]) if all(files) else []
    return scenarios if {*map(written_id, selection.scenarios)} <= {each.id for each in scenarios} else []


def _prefixes(paths: Sequence[str]) -> set[str]:
    return {source_of(path).prefix for path in scenario_files(paths)}


def _belongs(name: str, prefixes: set[str]) -> bool:
    """Whether an id starts as those of one of these files do. One that names no file belongs anywhere."""
    parts = name.split("/")
    file = parts[2:] if name.startswith(REPLAY) else parts[:-1]
    return not file or file[0] in prefixes or "/".join(file[:2]) in prefixes
