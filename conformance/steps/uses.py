"""Any declared action or reaction, said by its name, with arguments in the step or in its table."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins

from conformance.game import Faction
from conformance.model.errors import InputError
from conformance.protocol.declaration import ACTIONS, REACTIONS, Declaration
from conformance.steps.arguments import LEADS, Field, Record, fields_of, read_cell, read_inline, settle, takes
from conformance.steps.draft import Draft
from conformance.steps.parameters import PARAMETERS, Parameter, named
from conformance.steps.plain_form import Names, UnknownName, step_form

DataTable = Sequence[Sequence[str]]


class UnknownUse(UnknownName):
    """No action or reaction has this name."""


def has_actor(declared: Declaration) -> bool:
    return "faction" in declared.struct.__struct_fields__


def arguments_of(struct: type[Struct]) -> tuple[Field, ...]:
    """Every field but the faction that acts, which is the step's subject."""
    return tuple(field for field in fields_of(struct) if field.name != "faction")


def _parameter(sort: str, declarations: Iterable[Declaration]) -> Parameter:
    structs = {one.name: one.struct for one in declarations if one.name}
    names = Names(sort, structs, also={step_form(name): struct for name, struct in structs.items()})

    def read(text: str) -> Record:
        words = text.split()
        cuts = [at for at, word in enumerate(words) if at and word in LEADS]
        known = (at for at in (len(words), *reversed(cuts)) if " ".join(words[:at]) in names)
        cut = next(known, None) or next((at for at in cuts if words[at] != "of"), len(words))
        try:
            struct = names(" ".join(words[:cut]))
        except UnknownName as error:
            raise UnknownUse(error.message, error.name) from error
        return read_inline(struct, " ".join(words[cut:]), given=("faction",))

    return named(names)._replace(read=read)


PARAMETERS["action"] = _parameter("action", filter(has_actor, ACTIONS))
PARAMETERS["reaction"] = _parameter("reaction", REACTIONS)
PARAMETERS["event"] = _parameter("event", (one for one in ACTIONS if not has_actor(one)))


def complete(draft: Draft, use: Record, faction: Faction | None) -> Any:
    """The action or reaction, with whatever the step's table adds."""
    table, draft.table = draft.table, ()
    values = use.values + (_from_table(use.struct, table) if table else ())
    names = [name for name, _ in values]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f'"{twice.replace("_", " ")}" is given twice.')
    done = settle(Record(use.struct, values), draft, faction)
    try:
        convert(to_builtins(done), use.struct)
    except ValidationError as error:
        raise InputError(f"These arguments do not fit: {error}.") from error
    return done


def _from_table(struct: type[Struct], table: DataTable) -> tuple[tuple[str, Any], ...]:
    """Columns are the arguments, or else the fields of the records that one argument is, a row to each."""
    heading, *rows = ([step_form(cell) for cell in row] for row in table)
    fields = arguments_of(struct)
    if not rows:
        raise InputError(f"A table needs a heading, and a row under it. {takes(fields)}")
    if any(len(row) != len(heading) for row in rows):
        raise InputError("Each row of a table needs a cell for each column.")
    if not set(heading) <= _labels(fields):
        for field in fields:
            inner = field.reader.record
            if inner and len(set(heading) & _labels(fields_of(inner))) > len(set(heading) & _labels(fields)):
                records = tuple(Record(inner, _row(fields_of(inner), heading, row)) for row in rows)
                return ((field.name, records if field.reader.several else _only(records)),)
    return _row(fields, heading, _only(rows))


def _labels(fields: Iterable[Field]) -> set[str]:
    return {step_form(field.label) for field in fields}


def _only(rows: Sequence[Any]) -> Any:
    if len(rows) > 1:
        raise InputError("This table takes one row under its heading.")
    return rows[0]


def _row(fields: tuple[Field, ...], heading: list[str], row: list[str]) -> tuple[tuple[str, Any], ...]:
    by_label = {step_form(field.label): field for field in fields}
    if len(set(heading)) < len(heading):
        raise InputError("A column stands twice.")
    values: tuple[tuple[str, Any], ...] = ()
    for column, cell in zip(heading, row, strict=True):
        if column not in by_label:
            raise InputError(f'There is no column "{column}". {takes(fields)}')
        try:
            values += read_cell(by_label[column], cell)
        except InputError as error:
            raise InputError(f'Under "{by_label[column].label}": {error.message}') from error
    return values
