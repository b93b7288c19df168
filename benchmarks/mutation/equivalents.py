"""The mutants that no scenario can tell from the original, each with the reason."""

from pathlib import Path

import msgspec
from msgspec import Struct

from benchmarks.mutation.mutants import Mutant
from conformance.loading.text import read_text
from conformance.loading.yaml_data import load_yaml

LISTING = Path(__file__).with_name("equivalents.yaml")


class Equivalence(Struct, frozen=True, forbid_unknown_fields=True):
    """Survivors of these `operators`, or those in a `module` whose line `was` this and is one of `now`."""

    reason: str
    operators: tuple[str, ...] = ()
    module: str = ""
    was: str = ""
    now: tuple[str, ...] = ()

    def covers(self, mutant: Mutant, change: tuple[str, str]) -> bool:
        here = (self.module, self.was) == (mutant.module, change[0])
        return mutant.operator in self.operators or (here and change[1] in self.now)


def read_equivalences() -> list[Equivalence]:
    return msgspec.convert(load_yaml(read_text(LISTING), str(LISTING)), list[Equivalence])
