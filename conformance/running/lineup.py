"""The trials that a selection stands for: its scenarios, and the integrity replays of them."""

from collections.abc import Sequence

from conformance.integrity import REPLAYED_CLAIMS
from conformance.loading.catalog import Catalog
from conformance.loading.selection import load_for, narrow, selected_claims
from conformance.loading.suite import load_scenarios
from conformance.model.results import Selection
from conformance.model.scenario import Scenario
from conformance.running.trials import Trial, trial_of


class Lineup:
    def __init__(self, catalog: Catalog, selection: Selection) -> None:
        self._catalog = catalog
        self._selection = selection
        if selection.claims and REPLAYED_CLAIMS.isdisjoint(selected_claims(catalog, selection.claims)):
            loaded = [trial_of(scenario) for scenario in load_for(catalog, selection)]
        else:
            # A replay draws on every file, whatever claims that file names.
            loaded = self._with_replays(load_scenarios(catalog, selection.paths))
        self._loaded = loaded
        self.trials = narrow(loaded, catalog, selection)

    def suite_ids(self) -> set[str]:
        """Every id and alias of the whole suite and of the selection's own files, selected or not."""
        paths, trials = self._selection.paths, self._loaded
        if paths or self._selection.claims:
            own = load_scenarios(self._catalog, paths) if paths else []
            trials = [*self._with_replays(own), *self._with_replays(load_scenarios(self._catalog))]
        return {name for trial in trials for name in (trial.id, *trial.aliases)}

    def _with_replays(self, scenarios: Sequence[Scenario]) -> list[Trial]:
        from conformance.integrity.replays import replays_of

        return [*map(trial_of, scenarios), *replays_of(scenarios, exhaustive=self._selection.exhaustive)]
