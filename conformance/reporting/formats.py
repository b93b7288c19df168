"""Every file that results are drawn as."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from conformance.files import write_atomically
from conformance.model.results import Results
from conformance.reporting import badge, junit, matrix, page, results_file, summary


def write_all(results: Results, directory: Path) -> None:
    """The results go first, so that a fault in drawing cannot lose them."""
    _write(directory, {results_file.NAME: results_file.encode(results)})
    write_reports(results, directory)


def write_reports(results: Results, directory: Path) -> list[Path]:
    files = {
        "report.html": page.draw(results),
        "summary.md": summary.draw(results),
        "junit.xml": junit.draw(results),
        "badge.svg": badge.draw(results),
    }
    return _write(directory, files)


def write_matrix(runs: Sequence[Results], directory: Path) -> list[Path]:
    return _write(directory, matrix.draw(runs))


def _write(directory: Path, files: Mapping[str, str | bytes]) -> list[Path]:
    for name, data in files.items():
        write_atomically(directory / name, data)
    return [directory / name for name in files]
