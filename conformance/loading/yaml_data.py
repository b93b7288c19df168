"""YAML without its traps: no aliases, no repeated keys, and no guessing at what `no` or `010` means."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import msgspec
import yaml

from conformance.loading.text import without_typography
from conformance.model.errors import InputError, did_you_mean
from conformance.plain_text import listed

MAX_NESTING = 32

Shape = TypeVar("Shape")
YamlTrail = tuple[str | int, ...]

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,17})(\.\d{0,8}[1-9])?", re.ASCII)
_INDENT = re.compile(r"^[ \t]*\t[ \t]*", re.MULTILINE)


class YamlDocument(NamedTuple):
    file: str
    data: Any
    lines: dict[YamlTrail, int]

    def line_of(self, *trail: str | int) -> int:
        while trail and trail not in self.lines:
            trail = trail[:-1]
        return self.lines.get(trail, 1)

    def fault(self, message: str, *trail: str | int) -> InputError:
        return InputError(message, self.file, self.line_of(*trail))

    def as_format(self, shape: type[Shape], version: int) -> Shape:
        """The data as a versioned file of this shape, in this format or an earlier one."""
        found = self.data.get("format") if isinstance(self.data, dict) else None
        if str(found) not in map(str, range(1, version + 1)):
            newer = isinstance(found, int) and found > version
            message = (
                f"It has format {found}, and this version reads format {version}. Upgrade dune-conformance."
                if newer
                else f'It must start with "format: {version}".'
            )
            raise self.fault(message, "format")
        try:
            return msgspec.convert(self.data, shape, strict=False)
        except msgspec.ValidationError as error:
            message, trail = _schema_fault(self.data, shape) or (f"{error}.", ())
            raise self.fault(message, *trail) from error


def load_yaml(text: str, file: str) -> Any:
    return parse_yaml(text, file).data


def parse_typed_yaml(text: str, file: str) -> YamlDocument:
    """A file that a person typed. A curly quote stands for a plain one, unless it is within quoted text."""
    plain = without_typography(text)
    try:
        return parse_yaml(plain, file)
    except InputError:
        if plain != text:
            with suppress(InputError):
                document = parse_yaml(text, file)
                return document._replace(data=_without_typography(document.data))
        raise


def _without_typography(data: Any) -> Any:
    if isinstance(data, dict):
        return {without_typography(key): _without_typography(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_without_typography(value) for value in data]
    return without_typography(data) if isinstance(data, str) else data


def parse_yaml(text: str, file: str) -> YamlDocument:
    try:
        return _build(_INDENT.sub(lambda indent: indent[0].expandtabs(2), text), file)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        stray = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = mark.line + 1 if mark else text.count("\n", 0, stray.start() if stray else 0) + 1
        raise InputError(f"This is not valid YAML: {problem}.", file, line) from error


def _build(text: str, file: str) -> YamlDocument:
    documents: list[Any] = []
    lines: dict[YamlTrail, int] = {}
    nest: list[tuple[Any, YamlTrail]] = [(documents, ())]
    key: str | None = None
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            nest.pop()
        if not isinstance(event, yaml.NodeEvent):
            continue
        line = event.start_mark.line + 1 if event.start_mark else 0
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            raise InputError("YAML aliases and tags are not allowed. Write the value out.", file, line)
        parent, trail = nest[-1]
        if isinstance(parent, dict) and key is None:
            if not isinstance(event, yaml.ScalarEvent):
                raise InputError("A key must be plain text.", file, line)
            if event.value in parent:
                raise InputError(f'The key "{event.value}" stands twice.', file, line)
            key = event.value
            lines[(*trail, key)] = line
            continue
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _plain_value(event.value)
        else:
            value = {} if isinstance(event, yaml.MappingStartEvent) else []
        if key is not None:
            parent[key], trail, key = value, (*trail, key), None
        elif parent is documents and documents:
            raise InputError("The file holds a second YAML document.", file, line)
        else:
            trail = () if parent is documents else (*trail, len(parent))
            parent.append(value)
        lines.setdefault(trail, line)
        if isinstance(event, yaml.CollectionStartEvent):
            if len(nest) > MAX_NESTING:
                raise InputError(f"It is nested deeper than the limit of {MAX_NESTING}.", file, line)
            nest.append((value, trail))
    return YamlDocument(file, documents[0] if documents else None, lines)


def _plain_value(text: str) -> Any:
    if _NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    return _WORDS.get(text.lower(), text)


def _schema_fault(data: Any, shape: type) -> tuple[str, Sequence[str | int]] | None:
    """The published schema's account of a fault, which has the trail that leads to its line."""
    import jsonschema  # Slow to import, and needed only for a faulty file.

    validator = jsonschema.Draft202012Validator(msgspec.json.schema(shape))
    fault = jsonschema.exceptions.best_match(validator.iter_errors(data))
    if fault is None:
        return None
    trail = list(fault.absolute_path)
    schema: Any = fault.schema
    instance: Any = fault.instance
    if fault.validator in ("additionalProperties", "required"):
        unknown = [key for key in instance if key not in schema["properties"]]
        if unknown:
            hint = did_you_mean(unknown[0], schema["properties"])
            hint = hint or f" The keys here are {listed(schema['properties'])}."
            return f'Unknown key "{unknown[0]}".{hint}', [*trail, unknown[0]]
    if fault.validator == "type" and instance is None and trail and isinstance(trail[-1], str):
        return f'"{trail[-1]}" has no value.', trail
    hint = did_you_mean(str(instance), map(str, schema["enum"])) if fault.validator == "enum" else ""
    return f"{fault.message[:200]}.{hint}", trail
