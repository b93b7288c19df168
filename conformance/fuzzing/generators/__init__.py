"""What is drawn for each contract.

A generator draws positions and actions, and the reference engine supplies their effects. So it holds no rule,
except enough to keep most actions legal and to know which claims a result rests on.
"""

from conformance.fuzzing.generators import alliance, battle, collection, guild, mobility
from conformance.fuzzing.generators.setup import Theme

GENERATORS: dict[str, tuple[Theme, ...]] = {
    "guild": guild.THEMES,
    "mobility": mobility.THEMES,
    "collection": collection.THEMES,
    "suk": battle.SUK_THEMES,
    "battle": battle.THEMES,
    "alliance": alliance.THEMES,
}
