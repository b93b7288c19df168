"""Every file that a result is written as."""

from pathlib import Path

from conformance.files import write_atomically
from conformance.model.results import Results
from conformance.reporting import results_file


def write_all(results: Results, directory: Path) -> None:
    directory.mkdir(parents=True, exist_ok=True)
    write_atomically(directory / "results.json", results_file.encode(results))
