"""The protocol's types in the languages of the starter adapters."""

import json
import textwrap
from enum import Enum

from msgspec import inspect

from conformance.protocol import PROTOCOL_VERSION
from conformance.publishing.type_walk import UNIONS, Language, description, fields, named_types

_WIDTH = 100
_HEADING = f"The types of dune-conformance protocol {PROTOCOL_VERSION}. Generated: do not edit."


_PYTHON = Language(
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
_TYPESCRIPT = Language(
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
    enums, structs = named_types()
    blocks = [
        f'"""{_HEADING}"""\n\nfrom __future__ import annotations\n\n'
        "from typing import Any, Literal, NotRequired, TypedDict\n\n# fmt: off",
        *(f"{enum.__name__} = Literal[\n{_wrap(', '.join(_values(enum)))}\n]" for enum in enums),
    ]
    for struct in structs:
        lines = [f"class {struct.cls.__name__}(TypedDict):"]
        if summary := description(struct):
            lines += [_wrap(f'"""{summary}"""'), ""]
        for name, spelling, optional in fields(struct, _PYTHON):
            lines.append(f"    {name}: NotRequired[{spelling}]" if optional else f"    {name}: {spelling}")
        blocks.append("\n" + "\n".join(lines).rstrip())
    for name, members in UNIONS.items():
        blocks.append(f"\n{name} = (\n{_wrap(' | '.join(member.__name__ for member in members))}\n)")
    return "\n\n".join(blocks) + "\n"


def typescript_types() -> str:
    enums, structs = named_types()
    unions = {enum.__name__: _values(enum) for enum in enums}
    unions |= {name: [member.__name__ for member in members] for name, members in UNIONS.items()}
    blocks = [f"// {_HEADING}"]
    blocks += [f"export type {name} =\n{_wrap(' | '.join(words), '  ')};" for name, words in unions.items()]
    for struct in structs:
        lines = [f"/**\n{_wrap(summary, ' * ')}\n */"] if (summary := description(struct)) else []
        lines.append(f"export interface {struct.cls.__name__} {{")
        for name, spelling, optional in fields(struct, _TYPESCRIPT):
            lines.append(f"  {name}{'?' * optional}: {spelling};")
        blocks.append("\n".join([*lines, "}"]))
    return "\n\n".join(blocks) + "\n"


def _values(enum: type[Enum]) -> list[str]:
    # Wrapping must not break a name in two.
    return [json.dumps(member.value).replace(" ", "\0") for member in enum]


def _wrap(text: str, indent: str = "    ") -> str:
    lines = textwrap.fill(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    return lines.replace("\0", " ")
