"""From the text of one file, Gherkin or YAML, to its scenarios."""

from pathlib import Path

from conformance.loading.catalog import Catalog
from conformance.loading.compiler import Compiler
from conformance.loading.features import read_feature
from conformance.loading.source import SourceFile
from conformance.loading.text import read_text, without_typography
from conformance.loading.yaml_scenarios import Positions, read_yaml_scenarios
from conformance.model.errors import InputError
from conformance.model.scenario import Scenario


def compile_file(
    text: str, source: SourceFile, catalog: Catalog, shipped_positions: Positions
) -> tuple[list[Scenario], list[InputError]]:
    """The scenarios that compile, and the faults of the others."""
    path = Path(source.path)
    if path.suffix.lower() == ".feature":
        own: Positions = {}
        scripts = read_feature(without_typography(text), source.path)
    else:
        own, scripts = read_yaml_scenarios(text, source.path)
    beside = path.with_name("positions.yaml")
    nearby = positions_in(beside) if beside.is_file() else {}
    compiler = Compiler(source, catalog, shipped_positions | nearby | own)
    scenarios: list[Scenario] = []
    errors: list[InputError] = []
    for script in scripts:
        try:
            scenarios += compiler.compile(script)
        except InputError as error:
            errors.append(error)
    return scenarios, errors


def positions_in(path: Path) -> Positions:
    return read_yaml_scenarios(read_text(path), str(path))[0]
