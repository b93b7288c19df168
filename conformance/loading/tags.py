"""The tags that a scenario may carry, and those that it gets by itself."""

from collections.abc import Iterable

from msgspec import Struct

from conformance.game import Mode
from conformance.loading.catalog import Catalog
from conformance.model.claim import Authority
from conformance.model.errors import InputError, did_you_mean

CLAIM, RESTS_ON, ALIAS, LABEL = "@claim:", "@rests-on:", "@alias:", "@label:"
NEGATIVE, STEPWISE, VARIATION = "@negative", "@stepwise", "@variation"
DERIVED = (NEGATIVE, STEPWISE, VARIATION, *(f"@{name.lower()}" for name in (*Mode, *Authority)))


class Tags(Struct, frozen=True):
    claims: tuple[str, ...]
    rests_on: tuple[str, ...]
    aliases: tuple[str, ...]
    labels: tuple[str, ...]


def read_tags(written: Iterable[tuple[str, int]], catalog: Catalog) -> Tags:
    """Each tag comes with its line."""
    found: dict[str, dict[str, None]] = {CLAIM: {}, RESTS_ON: {}, ALIAS: {}, LABEL: {}}
    for tag, line in written:
        sort, colon, value = tag.lower().partition(":")
        if sort + colon not in found or not value:
            meant = RESTS_ON if sort.startswith("@rest") else CLAIM
            near = did_you_mean(tag, (meant + claim for claim in catalog.claims)) if "." in tag else ""
            hint = near or f' Did you mean "{LABEL}{tag[1:]}"?'
            raise InputError(
                f'Unknown tag "{tag}". Tags are {CLAIM}ID, {RESTS_ON}ID, {LABEL}WORD and {ALIAS}ID.{hint}',
                line=line,
            )
        if sort + colon in (CLAIM, RESTS_ON) and value not in catalog.claims:
            raise InputError(f'Unknown claim "{value}".{did_you_mean(value, catalog.claims)}', line=line)
        found[sort + colon][value] = None
    return Tags(
        claims=tuple(found[CLAIM]),
        rests_on=tuple(claim for claim in found[RESTS_ON] if claim not in found[CLAIM]),
        aliases=tuple(found[ALIAS]),
        labels=tuple(LABEL + word for word in found[LABEL]),
    )
