"""The baseline file: known findings, each with its reason and a pin for each of its scenarios."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
import yaml
from msgspec import Meta, Struct
from msgspec.structs import replace

from conformance import __version__
from conformance.files import write_atomically
from conformance.findings.pin import outcome_of
from conformance.loading.text import read_text
from conformance.loading.yaml_data import YamlDocument, YamlTrail, parse_typed_yaml
from conformance.model.capabilities import ALL_CAPABILITIES
from conformance.model.errors import InputError, did_you_mean
from conformance.plain_text import listed

BASELINE_FORMAT = 2
_WRITER_OF_FORMAT_1 = "1.0.0"
_VERSION = re.compile(r"\d{1,4}\.\d{1,4}\.\d{1,4}", re.ASCII)
_HEADER = re.compile(r"^format *: *\d+(.*)\n(?:suite *: *\S+(.*)\n)?", re.MULTILINE)
_OUTCOMES = ("failed", "error", "unsupported")
_ANSWERS = {"yes": True, "no": False}

Reason = Annotated[str, Meta(pattern=r"\S")]


class KnownFinding(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`scenarios` gives the pin of each id."""

    id: str = ""
    title: str = ""
    reason: str = ""
    players_can_reach: bool | None = None
    scenarios: dict[str, str]


class AbsentCapability(Struct, frozen=True, forbid_unknown_fields=True):
    """It accounts for every scenario that needs the capability, present and future."""

    absent: str
    reason: Reason


class Listing(NamedTuple):
    finding: KnownFinding
    pin: str

    @property
    def outcome(self) -> str:
        return outcome_of(self.pin)


class Baseline(Struct, frozen=True, forbid_unknown_fields=True):
    """`suite` is the version that wrote it. Whatever format was read, this is the latest."""

    format: int = BASELINE_FORMAT
    suite: str = __version__
    capabilities: tuple[AbsentCapability, ...] = ()
    findings: tuple[KnownFinding, ...] = ()

    def listings(self) -> dict[str, Listing]:
        return {name: Listing(each, pin) for each in self.findings for name, pin in each.scenarios.items()}


class _KnownOutcome(Struct, forbid_unknown_fields=True):
    outcome: Literal["failed", "error", "unsupported"]
    reason: Reason
    ids: tuple[str, ...]


class _Format1(Struct, forbid_unknown_fields=True):
    format: int
    capabilities: tuple[AbsentCapability, ...] = ()
    scenarios: tuple[_KnownOutcome, ...] = ()


def read_baseline(path: Path) -> Baseline:
    return _parse(read_text(path), path)


def write_baseline(baseline: Baseline, path: Path) -> None:
    """Where only the version changes, the rest of the file stays as it was typed, with its comments."""
    with suppress(InputError):
        header = rf"format: {baseline.format}\1\nsuite: {baseline.suite}\2\n"
        restamped = _HEADER.sub(header, read_text(path), count=1)
        if _parse(restamped, path) == baseline:
            return write_atomically(path, restamped)
    data = msgspec.json.decode(msgspec.json.encode(baseline))
    # An empty reason stays, to be filled in.
    data["findings"] = [
        {key: value for key, value in entry.items() if key == "reason" or value not in ("", None)}
        for entry in data["findings"]
    ]
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)
    return write_atomically(path, text)


class _Dumper(yaml.SafeDumper):
    def check_simple_key(self) -> bool:
        """PyYAML would put an id of over 128 characters on a line of its own, though YAML allows 1,024."""
        return super().check_simple_key() or (
            isinstance(self.event, yaml.ScalarEvent) and _is_short(self.event.value)
        )


def _is_short(key: str) -> bool:
    return len(key) < 1000 and key.isascii() and key.isprintable()


def _parse(text: str, path: Path) -> Baseline:
    document = parse_typed_yaml(text, str(path))
    is_first = isinstance(document.data, dict) and str(document.data.get("format")) == "1"
    baseline = _from_format_1(document) if is_first else _from_format_2(document)
    for index, capability in enumerate(baseline.capabilities):
        if capability.absent not in ALL_CAPABILITIES:
            hint = did_you_mean(capability.absent, ALL_CAPABILITIES)
            message = f'Unknown capability "{capability.absent}".{hint}'
            raise document.fault(message, "capabilities", index, "absent")
    return baseline


def _from_format_1(document: YamlDocument) -> Baseline:
    """Its entries have no id or title, and pin only the outcome."""
    for key in ("suite", "findings"):
        if key in document.data:
            raise document.fault(f'"{key}" needs "format: {BASELINE_FORMAT}".', key)
    old = document.as_format(_Format1, 1)
    _require_distinct(
        document,
        (
            (name, ("scenarios", index, "ids", place))
            for index, entry in enumerate(old.scenarios)
            for place, name in enumerate(entry.ids)
        ),
    )
    findings = tuple(
        KnownFinding(reason=entry.reason, scenarios=dict.fromkeys(entry.ids, entry.outcome))
        for entry in old.scenarios
    )
    return Baseline(BASELINE_FORMAT, _WRITER_OF_FORMAT_1, old.capabilities, findings)


def _from_format_2(document: YamlDocument) -> Baseline:
    _forgive(document.data)
    baseline = document.as_format(Baseline, BASELINE_FORMAT)
    if not ("suite" in document.data and _VERSION.fullmatch(baseline.suite)):
        raise document.fault(
            f'It must name the version that wrote it, as in "suite: {__version__}".', "suite"
        )
    pins = [
        (name, pin, ("findings", index, "scenarios", name))
        for index, entry in enumerate(baseline.findings)
        for name, pin in entry.scenarios.items()
    ]
    _require_distinct(document, ((name, trail) for name, _, trail in pins))
    for _, pin, trail in pins:
        if outcome_of(pin) not in _OUTCOMES:
            hint = did_you_mean(outcome_of(pin), _OUTCOMES)
            raise document.fault(f"A pin starts with {listed(_OUTCOMES, 'or')}.{hint}", *trail)
    findings = (
        replace(entry, scenarios={name: " ".join(pin.split()) for name, pin in entry.scenarios.items()})
        for entry in baseline.findings
    )
    return replace(baseline, findings=tuple(findings))


def _forgive(data: object) -> None:
    """People leave a reason blank, give a ticket's number for one, and answer yes or no."""
    entries = data.get("findings") if isinstance(data, dict) else None
    for entry in entries if isinstance(entries, list) else ():
        if isinstance(entry, dict):
            if isinstance(reason := entry.get("reason"), int | float | None):
                entry["reason"] = "" if reason is None else str(reason)
            if isinstance(answer := entry.get("players_can_reach"), str):
                entry["players_can_reach"] = _ANSWERS.get(answer.lower(), answer)


def _require_distinct(document: YamlDocument, names: Iterator[tuple[str, YamlTrail]]) -> None:
    seen: set[str] = set()
    for name, trail in names:
        if name in seen:
            raise document.fault(f'"{name}" stands twice.', *trail)
        seen.add(name)
