"""A match as text."""

from hashlib import sha256

import msgspec
from msgspec import Raw, Struct

from reference_engine.errors import Illegal
from reference_engine.match import Match, Record, resume
from reference_engine.table import BadAnswer

FORMAT = "dune-conformance reference game"
VERSION = 1


class BadSave(ValueError):
    """The text is not a save that this engine can take up."""


class _Heading(Struct):
    format: str
    version: int


class _Envelope(_Heading):
    sha256: str
    record: Raw


def encode(match: Match) -> str:
    """Claims: integrity.restore"""
    record = msgspec.json.encode(match.record)
    return msgspec.json.encode(_Envelope(FORMAT, VERSION, sha256(record).hexdigest(), Raw(record))).decode()


def decode(text: str) -> Match:
    """Claims: integrity.restore, integrity.no-replay"""
    try:
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format != FORMAT:
            raise BadSave("This is not a save of the reference engine.")
        if heading.version != VERSION:
            raise BadSave(f"This save has format version {heading.version}; this engine reads {VERSION}.")
        envelope = msgspec.json.decode(text, type=_Envelope)
        if sha256(envelope.record).hexdigest() != envelope.sha256:
            raise BadSave("This save is damaged: its content does not match its checksum.")
        return resume(msgspec.json.decode(envelope.record, type=Record))
    except (msgspec.DecodeError, UnicodeError, RecursionError, Illegal, BadAnswer) as error:
        raise BadSave(f"This save is damaged, or is not the reference engine's: {error}") from error
