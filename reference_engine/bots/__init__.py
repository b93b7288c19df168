"""Bots. Each seat is played by its own, which is handed that seat's knowledge and nothing else."""

from random import Random

from conformance.protocol import Action, Battle, Begin, BotChoice, BotRequest, Finish, Unsupported
from reference_engine.bots import battles, turns
from reference_engine.bots.profiles import PROFILES, Bot
from reference_engine.game import Game
from reference_engine.match import Match
from reference_engine.views import knowledge

__all__ = ["PROFILES", "choose"]


def choose(match: Match, request: BotRequest) -> BotChoice:
    """Claims: integrity.bots, integrity.bot-runs"""
    if request.profile not in PROFILES:
        raise Unsupported(f'There is no bot "{request.profile}", only {", ".join(PROFILES)}.')
    if decision := match.pending:
        answers = decision.options if decision.required else (None, *decision.options)
        return BotChoice(reaction=PROFILES[request.profile].rank(answers, Random(request.seed))[0])
    return BotChoice(action=_next_action(match.game, request))


def _next_action(game: Game, request: BotRequest) -> Action | None:
    """The first seat in storm order with something to do acts. Once none has, the phase ends."""
    if game.winners:
        return None
    if not game.begun:
        return Begin()
    profile = PROFILES[request.profile]
    bots = {
        seat: Bot(knowledge(game, seat), profile, Random(f"{request.seed}:{seat}")) for seat in game.factions
    }
    for bot in bots.values():
        if field := battles.pick_field(bot):
            first, second = (battles.plan(bots[faction], field) for faction in field.leaders)
            return Battle(field.territory, (first, second))
        if action := turns.next_action(bot):
            return action
    return Finish()
