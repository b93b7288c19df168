"""The tags that a scenario may carry, and those that it gets by itself."""

from typing import NamedTuple

from conformance.game import Mode
from conformance.loading.catalog import Catalog
from conformance.loading.script import Script
from conformance.model.claim import Authority
from conformance.model.errors import InputError, did_you_mean

CLAIM, ALIAS, LABEL = "@claim:", "@alias:", "@label:"
NEGATIVE, STEPWISE = "@negative", "@stepwise"
DERIVED = (NEGATIVE, STEPWISE, *(f"@{name.lower()}" for name in (*Mode, *Authority)))


class Tags(NamedTuple):
    claims: tuple[str, ...]
    aliases: tuple[str, ...]
    labels: tuple[str, ...]


def read_tags(script: Script, catalog: Catalog) -> Tags:
    found: dict[str, dict[str, None]] = {CLAIM: {}, ALIAS: {}, LABEL: {}}
    for tag, line in script.tags:
        sort, colon, value = tag.lower().partition(":")
        if sort + colon not in found or not value:
            near = did_you_mean(tag, (f"{CLAIM}{claim}" for claim in catalog.claims)) if "." in tag else ""
            hint = near or f' Did you mean "{LABEL}{tag[1:]}"?'
            raise InputError(
                f'Unknown tag "{tag}". Tags are {CLAIM}ID, {LABEL}WORD and {ALIAS}ID.{hint}', line=line
            )
        if sort + colon == CLAIM and value not in catalog.claims:
            raise InputError(f'Unknown claim "{value}".{did_you_mean(value, catalog.claims)}', line=line)
        found[sort + colon][value] = None
    return Tags(tuple(found[CLAIM]), tuple(found[ALIAS]), tuple(LABEL + word for word in found[LABEL]))
