"""The trials that a selection stands for: its scenarios, and the integrity replays of them."""

from collections.abc import Callable, Sequence
from functools import cached_property

from conformance.integrity import REPLAYED_CLAIMS
from conformance.loading.catalog import Catalog
from conformance.loading.selection import load_for, narrow, selected_claims, tag_test
from conformance.loading.suite import load_scenarios
from conformance.model.results import Selection
from conformance.model.scenario import Scenario
from conformance.running.trials import Trial, trial_of


class Lineup:
    """`own_paths` hold all of a user's scenarios, of which the selection may name only some."""

    def __init__(self, catalog: Catalog, selection: Selection, own_paths: Sequence[str] = ()) -> None:
        self._own_paths = tuple(own_paths)
        self._catalog = catalog
        self._selection = selection
        if selection.claims and REPLAYED_CLAIMS.isdisjoint(selected_claims(catalog, selection.claims)):
            loaded = [trial_of(scenario) for scenario in load_for(catalog, selection)]
        else:
            # A replay draws on every file, whatever claims that file names.
            scenarios = self._scenarios
            loaded = self._with_replays(
                scenarios, tag_test(selection.tags, scenarios, catalog) if selection.tags else bool
            )
        self.trials = narrow(loaded, catalog, selection)

    def suite_ids(self) -> set[str]:
        """Every id and alias of the whole suite and of the user's own files, selected or not."""
        trials = self._with_replays(self._scenarios)
        for paths in {(), self._own_paths} - {self._selection.paths}:
            trials += self._with_replays(load_scenarios(self._catalog, paths))
        return {name for trial in trials for name in (trial.id, *trial.aliases)}

    @cached_property
    def _scenarios(self) -> list[Scenario]:
        return load_scenarios(self._catalog, self._selection.paths)

    def _with_replays(
        self, scenarios: Sequence[Scenario], wanted: Callable[[Sequence[str]], bool] = bool
    ) -> list[Trial]:
        from conformance.integrity.replays import replays_of

        replays = replays_of(scenarios, exhaustive=self._selection.exhaustive, wanted=wanted)
        return [*map(trial_of, scenarios), *replays]
