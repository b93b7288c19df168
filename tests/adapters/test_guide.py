"""Follows docs/adapter-guide.md: writes its files, applies its changes and runs its commands."""

import os
import re
import subprocess
import sys
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "adapter-guide.md"
BLOCK = re.compile(r"(?:rite (\S+):\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def apply(diff, directory):
    heading, *lines = diff.splitlines(keepends=True)
    path = directory / heading.split()[1]
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    assert path.read_text().count(old) == 1, diff
    path.write_text(path.read_text().replace(old, new))


def run(session, directory):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PYTHONDONTWRITEBYTECODE": "1", "NO_COLOR": "1"}
    for exchange in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, _, shown = exchange.partition("\n")
        done = subprocess.run(
            command, shell=True, cwd=directory, env=environment, capture_output=True, text=True
        )
        output = f"$ {command}\n{done.stdout}{done.stderr}"
        assert done.returncode == int(command.partition("# exit ")[2] or 0), output
        pattern = ".*?".join(re.escape(piece.strip()) for piece in shown.split("..."))
        assert re.search(pattern, done.stdout, re.DOTALL), output


def test_the_guide_works_as_written(tmp_path):
    blocks = BLOCK.findall(GUIDE.read_text())
    assert {language for _, language, _ in blocks} >= {"console", "diff"}
    for name, language, text in blocks:
        if language == "console":
            run(text, tmp_path)
        elif language == "diff":
            apply(text, tmp_path)
        else:
            (tmp_path / name).write_text(text)
