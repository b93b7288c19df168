"""`python -m conformance.publishing.release` records what this version holds, as its release's last step."""

import gzip

import msgspec

from conformance import __version__
from conformance.integrity.replays import replays_of
from conformance.loading.catalog import load_catalog
from conformance.loading.suite import load_scenarios
from conformance.model.results import Selection
from conformance.protocol.additions import LATER_RELEASE, ORIGINALS_FILE, unreleased
from conformance.releases import FOLDER, SUFFIX, Held, Release, meaning_fingerprint, steps_fingerprint
from conformance.variations.cases import variations_of


def current_release() -> Release:
    catalog = load_catalog()
    scenarios = load_scenarios(catalog)
    cases = {
        one.id: Held(
            one.binds_from, one.tags, one.needs, one.aliases, steps_fingerprint(one), meaning_fingerprint(one)
        )
        for one in scenarios
    }
    for case in (*variations_of(scenarios, Selection()), *replays_of(scenarios)):
        cases[case.id] = Held(case.unrun.binds_from, case.tags, case.needs, case.aliases)
    return Release(__version__, {name: claim.authority for name, claim in catalog.claims.items()}, cases)


if __name__ == "__main__":
    path = FOLDER / f"{__version__}{SUFFIX}"
    if path.exists():
        raise SystemExit(f"{path} exists, and the record of a release is never rewritten.")
    path.write_bytes(gzip.compress(msgspec.json.encode(current_release()), mtime=0))
    with ORIGINALS_FILE.open("a", encoding="utf-8") as originals:
        print(f"\n{LATER_RELEASE}{__version__}", *unreleased(), sep="\n", file=originals)
    print(f"Wrote {path}, and added to {ORIGINALS_FILE}.")
