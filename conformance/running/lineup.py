"""The trials that a selection stands for."""

from collections.abc import Sequence

from conformance.loading.catalog import Catalog
from conformance.loading.selection import load_for, narrow
from conformance.loading.suite import load_scenarios
from conformance.model.results import Selection
from conformance.model.scenario import Scenario
from conformance.running.trials import Trial, trial_of


class Lineup:
    def __init__(self, catalog: Catalog, selection: Selection) -> None:
        self._catalog = catalog
        self._selection = selection
        self._loaded = _trials_of(load_for(catalog, selection))
        self.trials = narrow(self._loaded, catalog, selection)

    def suite_ids(self) -> set[str]:
        """Every id and alias of the whole suite and of the selection's own files, selected or not."""
        partly = self._selection.paths or self._selection.claims
        trials = [*self._loaded, *(_trials_of(load_scenarios(self._catalog)) if partly else ())]
        return {name for trial in trials for name in (trial.id, *trial.aliases)}


def _trials_of(scenarios: Sequence[Scenario]) -> list[Trial]:
    return [trial_of(scenario) for scenario in scenarios]
