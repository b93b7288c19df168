"""Time the drawing of every format for 10,000 scenarios: python -m benchmarks.reports RESULTS"""

import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from msgspec.structs import replace

from conformance.reporting import formats, results_file

SCENARIOS = 10_000


def main(path: Path) -> None:
    results = results_file.load(path)
    written = cycle(scenario for scenario in results.scenarios if scenario.steps)
    copies = tuple(replace(each, id=f"{each.id}-{n}") for n, each in enumerate(islice(written, SCENARIOS)))
    with TemporaryDirectory() as directory:
        start = perf_counter()
        formats.write_all(replace(results, scenarios=copies), Path(directory))
        seconds = perf_counter() - start
        megabytes = Path(directory, "report.html").stat().st_size / 1e6
    print(f"{len(copies):,} scenarios drawn in {seconds:.1f} s; report.html is {megabytes:.1f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
