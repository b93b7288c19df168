"""The protocol's types in the languages of the starter adapters."""

import json
import textwrap
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import Any, NamedTuple, get_args

from msgspec import inspect

from conformance.protocol import PROTOCOL_VERSION, SIGNATURES, Action, Reaction, State

_WIDTH = 100
_UNIONS = {"Action": get_args(Action), "Reaction": get_args(Reaction)}
_HEADING = f"The types of dune-conformance protocol {PROTOCOL_VERSION}. Generated: do not edit."


class _Language(NamedTuple):
    """How a language spells each kind of type."""

    scalars: dict[type[inspect.Type], str]
    literal: str
    sequence: str
    mapping: str


_PYTHON = _Language(
    {
        inspect.IntType: "int",
        inspect.FloatType: "float",
        inspect.StrType: "str",
        inspect.BoolType: "bool",
        inspect.NoneType: "None",
        inspect.AnyType: "Any",
    },
    literal="Literal[{}]",
    sequence="list[{}]",
    mapping="dict[{}, {}]",
)
_TYPESCRIPT = _Language(
    {
        inspect.IntType: "number",
        inspect.FloatType: "number",
        inspect.StrType: "string",
        inspect.BoolType: "boolean",
        inspect.NoneType: "null",
        inspect.AnyType: "unknown",
    },
    literal="{}",
    sequence="Array<{}>",
    mapping="Partial<Record<{}, {}>>",
)


def python_types() -> str:
    enums, structs = _named_types()
    blocks = [
        f'"""{_HEADING}"""\n\nfrom __future__ import annotations\n\n'
        "from typing import Any, Literal, NotRequired, TypedDict\n\n# fmt: off",
        *(f"{enum.__name__} = Literal[\n{_wrap(', '.join(_values(enum)))}\n]" for enum in enums),
    ]
    for struct in structs:
        lines = [f"class {struct.cls.__name__}(TypedDict):"]
        if summary := _summary(struct):
            lines += [_wrap(f'"""{summary}"""'), ""]
        for name, spelling, optional in _fields(struct, _PYTHON):
            lines.append(f"    {name}: NotRequired[{spelling}]" if optional else f"    {name}: {spelling}")
        blocks.append("\n" + "\n".join(lines).rstrip())
    for name, members in _UNIONS.items():
        blocks.append(f"\n{name} = (\n{_wrap(' | '.join(member.__name__ for member in members))}\n)")
    return "\n\n".join(blocks) + "\n"


def typescript_types() -> str:
    enums, structs = _named_types()
    unions = {enum.__name__: _values(enum) for enum in enums}
    unions |= {name: [member.__name__ for member in members] for name, members in _UNIONS.items()}
    blocks = [f"// {_HEADING}"]
    blocks += [f"export type {name} =\n{_wrap(' | '.join(words), '  ')};" for name, words in unions.items()]
    for struct in structs:
        lines = [f"/**\n{_wrap(summary, ' * ')}\n */"] if (summary := _summary(struct)) else []
        lines.append(f"export interface {struct.cls.__name__} {{")
        for name, spelling, optional in _fields(struct, _TYPESCRIPT):
            lines.append(f"  {name}{'?' * optional}: {spelling};")
        blocks.append("\n".join([*lines, "}"]))
    return "\n\n".join(blocks) + "\n"


def _fields(struct: inspect.StructType, language: _Language) -> Iterator[tuple[str, str, bool]]:
    """Each field's name, its type, and whether it may be left out."""
    if struct.tag_field:
        yield struct.tag_field, language.literal.format(json.dumps(struct.tag)), False
    # The suite sends every field, so an adapter need not test for one. It reports only some parts.
    complete = struct.cls is not State and struct.cls in _reachable("params")
    for field in struct.fields:
        yield field.encode_name, _spell(field.type, language), not (field.required or complete)


def _spell(kind: inspect.Type, language: _Language) -> str:
    match kind:
        case inspect.StructType() | inspect.EnumType():
            return kind.cls.__name__
        case inspect.VarTupleType() | inspect.TupleType():
            return language.sequence.format(_spell(_children(kind)[0], language))
        case inspect.DictType():
            return language.mapping.format(_spell(kind.key_type, language), _spell(kind.value_type, language))
        case inspect.UnionType():
            words = [_spell(member, language) for member in kind.types]
            for name, members in _UNIONS.items():
                if (names := {member.__name__ for member in members}) <= set(words):
                    words = [name, *(word for word in words if word not in names)]
            return " | ".join(words)
    return language.scalars[type(kind)]


def _named_types() -> tuple[list[type[Enum]], list[inspect.StructType]]:
    found = (_reachable("params") | _reachable("result")).values()
    enums = [kind.cls for kind in found if isinstance(kind, inspect.EnumType)]
    return enums, [kind for kind in found if isinstance(kind, inspect.StructType)]


@cache
def _reachable(side: str) -> dict[type[Any], inspect.Type]:
    """The enums and records in every method's params, or in its result."""
    found: dict[type[Any], inspect.Type] = {}

    def visit(kind: inspect.Type) -> None:
        if isinstance(kind, inspect.StructType | inspect.EnumType):
            if kind.cls in found:
                return
            found[kind.cls] = kind
        for child in _children(kind):
            visit(child)

    for kind in inspect.multi_type_info([getattr(signature, side) for signature in SIGNATURES.values()]):
        visit(kind)
    return found


def _children(kind: inspect.Type) -> tuple[inspect.Type, ...]:
    match kind:
        case inspect.StructType():
            return tuple(field.type for field in kind.fields)
        case inspect.VarTupleType():
            return (kind.item_type,)
        case inspect.TupleType():
            return kind.item_types
        case inspect.DictType():
            return kind.key_type, kind.value_type
        case inspect.UnionType():
            return kind.types
    return ()


def _values(enum: type[Enum]) -> list[str]:
    # Wrapping must not break a name in two.
    return [json.dumps(member.value).replace(" ", "\0") for member in enum]


def _summary(struct: inspect.StructType) -> str:
    return " ".join((struct.cls.__doc__ or "").split())


def _wrap(text: str, indent: str = "    ") -> str:
    lines = textwrap.fill(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    return lines.replace("\0", " ")
