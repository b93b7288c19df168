"""Options kept in dune-conformance.toml, or under [tool.dune-conformance] in pyproject.toml."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from conformance.loading.text import read_text, without_typography
from conformance.model.errors import InputError, did_you_mean

_TOOL = "dune-conformance"
# In a pyproject.toml the name is more often only that of a dependency.
_OUR_TABLE = rf"tool\W*({_TOOL}|[]=])"
_ENGINE: dict[str, type] = {
    "engine": str,
    "exec": str,
    "url": str,
    "header": list,
    "timeout": float,
    "wire": str,
}
_RUN: dict[str, type] = {
    "paths": list,
    "level": str,
    "claim": list,
    "area": list,
    "book": list,
    "tags": str,
    "exhaustive": bool,
    "jobs": int,
    "out": str,
    "baseline": str,
}
_KEYS = _ENGINE | _RUN
_SHAPES = {
    str: "text in quotes",
    list: "a list of texts",
    float: "a number",
    int: "a whole number",
    bool: "true or false",
}


def defaults_for(command: str) -> dict[str, Any]:
    """From the current folder alone, so that paths in the file mean what they would on the command line."""
    own, project = Path(f"{_TOOL}.toml"), Path("pyproject.toml")
    path = own if own.exists() else project
    text = read_text(path) if path.exists() else ""
    if path == project and not (_TOOL in text and re.search(_OUR_TABLE, text)):
        return {}
    table = _parse(text, path)
    if path == project or "tool" in table:
        for key in ("tool", _TOOL):
            table = table.get(key, {})
            if not isinstance(table, dict):
                raise InputError(
                    f'"{key}" must be a table, as in [tool.{_TOOL}].', str(path), _line_of(key, text)
                )
    options = {key: _checked(key, value, path, text) for key, value in table.items()}
    return {key: value for key, value in options.items() if command == "run" or key in _ENGINE}


def _parse(text: str, path: Path) -> dict[str, Any]:
    import tomllib  # Most folders have no such file.

    try:
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(text)
        return tomllib.loads(without_typography(text))
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        raise InputError(f"This is not valid TOML: {error}.", str(path), line) from error


def _checked(key: str, value: Any, path: Path, text: str) -> Any:
    shape = _KEYS.get(key)
    value = [value] if shape is list and isinstance(value, str) else value
    if key == "exec" and isinstance(value, str) and " " not in value:
        value = value.replace("\u00a0", " ")  # As copied from a web page.
    if shape is None:
        message = f'Unknown option "{key}".{did_you_mean(key, _KEYS)}'
    elif type(value) not in ((int, float) if shape is float else (shape,)) or (
        shape is list and not all(isinstance(item, str) for item in value)
    ):
        message = f'"{key}" takes {_SHAPES[shape]}.'
    elif any("\0" in str(item) for item in (value if shape is list else [value])):
        message = f'"{key}" holds a null character.'
    elif not (message := _refused_by_run(key, value)):
        return value
    raise InputError(message, str(path), _line_of(key, text))


def _refused_by_run(key: str, value: Any) -> str:
    """click would blame an option of the command line, where the user never typed it."""
    from conformance.commands.run import command

    option = next(one for one in command.params if key == one.name or f"--{key}" in one.opts)
    try:
        for item in value if isinstance(value, list) else [value]:
            option.type.convert(item, None, None)
    except click.BadParameter as error:
        return f'"{key}": {error.message}'
    return ""


def _line_of(key: str, text: str) -> int:
    """In a pyproject.toml, other tools may have a key of the same name before ours."""
    table = re.search(rf"^[ \t]*\[.*{_TOOL}", text, re.MULTILINE)
    pattern = re.compile(rf"""^[ \t\["']*{re.escape(key)}(?![\w-])""", re.MULTILINE)
    found = pattern.search(text, table.start() if table else 0) or table
    return text.count("\n", 0, found.start()) + 1 if found else 1
