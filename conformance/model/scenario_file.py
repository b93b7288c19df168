"""The shape of a YAML scenario file. Its published schema is generated from these types."""

from typing import Annotated

from msgspec import Meta, Struct, field

from conformance.model.ledger import Kind, Value
from conformance.protocol import Action, Position, Reaction, Verdict

SCENARIO_FORMAT = 1

Cell = str | int | float | bool | None


class _Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class WrittenAction(_Entry, frozen=True):
    """An action as on the wire. It is sent as it stands, with no `begin` or `pass` before it."""

    action: Action
    reactions: tuple[Reaction, ...] = ()


class WrittenFact(_Entry, frozen=True):
    """An item of the state, and the value that it ends with."""

    kind: Kind
    value: Value
    owner: str = ""
    what: str = ""
    place: str = ""
    sector: int | None = None


class WrittenResult(_Entry, frozen=True):
    """The verdicts that are right, and every item that changes."""

    verdicts: Annotated[tuple[Verdict, ...], Meta(min_length=1)]
    facts: tuple[WrittenFact, ...] = ()


class WrittenStep(_Entry, frozen=True):
    """Exactly one of `given`, `when` and `then`: a phrase, or the same thing as data."""

    given: str | Position | None = None
    when: str | WrittenAction | None = None
    then: str | WrittenResult | None = None
    table: tuple[tuple[Cell, ...], ...] = ()


class WrittenScenario(_Entry, frozen=True):
    """With `examples`, whose first row names the columns, it is run once a row with "<column>" filled in."""

    name: str
    steps: tuple[WrittenStep, ...]
    claims: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    examples: Annotated[tuple[tuple[Cell, ...], ...], Meta(min_length=2)] | None = None


class ScenarioFile(_Entry, frozen=True):
    """Named positions, each a list of Given phrases, and scenarios."""

    format: int
    positions: dict[str, tuple[str, ...]] = field(default_factory=dict)
    scenarios: tuple[WrittenScenario, ...] = ()
