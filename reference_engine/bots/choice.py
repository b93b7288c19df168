"""What the bots choose, each by what its seat knows."""

from random import Random

from conformance.game import Card, Faction, Phase
from conformance.protocol import (
    Action,
    Battle,
    Begin,
    Bid,
    BotChoice,
    BotRequest,
    Finish,
    OpenBattle,
    Pass,
    TakeCard,
    Unsupported,
)
from reference_engine.bots import auctions
from reference_engine.bots.answers import takes_up
from reference_engine.bots.profiles import Bot, profile_named
from reference_engine.bots.wishes import wishes
from reference_engine.dispatch import play
from reference_engine.errors import is_legal
from reference_engine.game import Game
from reference_engine.match import Match
from reference_engine.table import PlannedTable
from reference_engine.views import knowledge


def choose(match: Match, request: BotRequest) -> BotChoice:
    """Claims: integrity.bots, integrity.bot-runs"""
    profile, chance = profile_named(request.profile), Random(request.seed)
    if decision := match.pending:
        answers = decision.options and (decision.required or takes_up(decision.topic, profile, chance))
        return BotChoice(reaction=profile.rank(decision.options, chance)[0] if answers else None)
    game = match.game
    if game.winners or not game.begun:
        return BotChoice(action=None if game.winners else Begin())
    bots = {
        seat: Bot(seat, _imagined(game, seat), profile, Random(f"{request.seed}:{seat}"))
        for seat in game.factions
    }
    allowed = (wish for wish in wishes(bots, chance) if _allowed(game, bots, wish))
    return BotChoice(action=next(allowed, Finish()))


def _imagined(game: Game, seat: Faction) -> Game:
    """The game as a seat knows it, in which the others have no spice and only Worthless cards."""
    known = knowledge(game, seat)
    imagined = known.game.copy()
    imagined.spice = dict.fromkeys(game.factions, 0) | imagined.spice
    imagined.hands = {each: (Card.KULON,) * size for each, size in known.hand_sizes.items()} | imagined.hands
    return imagined


def _allowed(game: Game, bots: dict[Faction, Bot], action: Action) -> bool:
    """What turns on another seat's secrets cannot be tried out, and is legal as it is wished for."""
    if isinstance(action, Battle | Bid | TakeCard | auctions.AuctionAction):
        return True
    if isinstance(action, OpenBattle):  # `choose` gives both plans with the battle, as it always has.
        return False
    if isinstance(action, Pass) and game.phase is Phase.BIDDING:
        return True
    if game.phase is not Phase.SET_UP:  # There only whose turn it is counts, and a seat cannot work that out.
        game = bots[getattr(action, "faction")].game  # noqa: B009
    try:
        return is_legal(play, PlannedTable(game.copy(), ()), action)
    except Unsupported:
        return False
