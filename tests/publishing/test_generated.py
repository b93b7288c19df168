from conformance.publishing.generated import generated_files
from conformance.publishing.schemas import SCHEMA_DIRECTORY


def test_generated_files_are_current():
    files = generated_files()
    stale = [
        path.name for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text
    ]
    assert not stale, "Run: python -m conformance.publishing"
    assert set(SCHEMA_DIRECTORY.iterdir()) <= set(files)
