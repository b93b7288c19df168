"""The three Tech Tokens: what triggers each, what it pays, and how it changes hands."""

from collections.abc import Sequence

from msgspec import Struct

from conformance.game import Faction, Module, TechToken
from conformance.protocol import TakeTechToken
from reference_engine.game import Game
from reference_engine.rules.board.sides import Side
from reference_engine.rules.choices import must_choose
from reference_engine.table import Table

FIRST_OWNERS = {
    TechToken.HEIGHLINERS: Faction.IXIANS,
    TechToken.AXLOTL_TANKS: Faction.TLEILAXU,
    TechToken.SPICE_PRODUCTION: Faction.FREMEN,
}


class TokenDraw(Struct, frozen=True):
    faction: Faction
    token: TechToken


def give_to_their_factions(game: Game) -> None:
    """Each token starts with its own faction, if that is playing.

    Claims: tech.setup.owners
    """
    if Module.TECH_TOKENS in game.modules:
        owned = {token: owner for token, owner in FIRST_OWNERS.items() if owner in game.factions}
        game.tech_tokens = owned | game.tech_tokens


def deal_the_rest(game: Game) -> None:
    """After the first storm the other tokens go at random, one each, to the first factions that have none.

    No source says what two players do with the third. Here it stays out of the game.

    Claims: tech.setup.rest, tech.open.two-players
    """
    if Module.TECH_TOKENS not in game.modules or game.turn > 1:
        return
    give_to_their_factions(game)  # An engine may have left those until now.
    for faction in game.factions:
        spare = [TokenDraw(faction, token) for token in TechToken if token not in game.tech_tokens]
        if spare and faction not in game.tech_tokens.values():
            token = game.pick(spare).token
            game.tech_tokens[token] = faction
            game.tell(f"{faction} is dealt the {token} token.")


def trigger_heighliners(game: Game, shipper: Faction) -> None:
    """Heighliners pay when forces come from off-planet, unless only the Guild's have.

    Claims: guild.tech.heighliners, guild.tech.accompaniment, guild.tech.no-trigger, guild.tech.homeworld,
    homeworld.junction.high.heighliners
    """
    if shipper is not Faction.GUILD:
        game.notes.tech_triggered.append(TechToken.HEIGHLINERS)


def trigger_spice_production(game: Game, claimant: Faction) -> None:
    """Spice Production pays when charity is claimed, unless only by the Bene Gesserit.

    CHOAM's own income is no claim, and never comes here.

    Claims: collection.tech-income, tech.production.choam
    """
    if claimant is not Faction.BENE_GESSERIT:
        game.notes.tech_triggered.append(TechToken.SPICE_PRODUCTION)


def trigger_axlotl_tanks(game: Game, reviver: Faction) -> None:
    """Axlotl Tanks pay when a faction other than the Tleilaxu takes a free revival.

    Claims: collection.tech-income
    """
    if reviver is not Faction.TLEILAXU:
        game.notes.tech_triggered.append(TechToken.AXLOTL_TANKS)


def pay_income(game: Game) -> None:
    """As the phase ends, a triggered token pays its owner once: 1 spice for each token that it holds.

    Claims: guild.window.before-payment, collection.giedi.other-income, guild.tech.heighliners,
    collection.tech-income, tech.own-phase
    """
    owners = list(game.tech_tokens.values())
    for token, owner in game.tech_tokens.items():
        if token in game.notes.tech_triggered:
            game.spice[owner] += owners.count(owner)
            game.tell(f"{owner} collects {owners.count(owner)} spice from {token}.")


def take_from_loser(table: Table, winner: Side, loser: Side) -> None:
    """The winner takes one of the loser's Tech Tokens, however it has won.

    Claims: battle.tech-token, suk.aftermath, tech.transfer.choice
    """
    game, faction = table.game, winner.faction
    spoils = [
        TakeTechToken(faction, token) for token, owner in game.tech_tokens.items() if owner is loser.faction
    ]
    if spoils:
        reason = f"{loser.faction} does not have that Tech Token."
        game.tech_tokens[must_choose(table, faction, TakeTechToken, lambda: spoils, reason).token] = faction


def strongholds_for(game: Game, side: Sequence[Faction]) -> int:
    """All three Tech Tokens count as one stronghold, but only in one faction's hands.

    Claims: alliance.victory.tech, alliance.victory.short-tech
    """
    holders = list(game.tech_tokens.values())
    has_all = holders and len(TechToken) in map(holders.count, side)
    return 1 if has_all else 0
