"""Engines with one fault each, named after it."""

from random import Random

from msgspec.structs import replace

from conformance.game import TERRITORIES, Card, Faction
from conformance.protocol import (
    SUPPLY,
    Answer,
    Battle,
    Begin,
    BotChoice,
    Defer,
    Forces,
    Karama,
    Nothing,
    Power,
    Quote,
    Save,
    Verdict,
)
from reference_engine import ReferenceEngine, saves
from reference_engine.durable_storage import DurableStorage
from reference_engine.storage import Storage


def tamper(engine, change):
    """Alter the game behind the engine's back, pending decision and all."""
    match = engine.match
    change(match.game)
    if match.record.settled is not match.game:
        change(match.record.settled)


def take_one_spice(game):
    game.spice[game.factions[0]] -= 1


class PaysAgainOnRestore(ReferenceEngine):
    def restore(self, save):
        if super().restore(save).pending:
            tamper(self, take_one_spice)
        return super().restore(self.save(Nothing()))


class ForgetsTheTurnOnRestore(ReferenceEngine):
    """Nothing that the state shows is lost, so only what follows gives it away."""

    def restore(self, save):
        reply = super().restore(save)
        if not reply.pending:
            self.match.game.notes.had_turn.clear()
            self.match.game.notes.turn = None
        return reply


class SavesNothing(ReferenceEngine):
    def save(self, nothing):
        return Save("")

    def restore(self, save):
        return super().restore(super().save(Nothing()))


class IgnoresAnswersStepwise(ReferenceEngine):
    def answer(self, answer):
        reply = super().answer(replace(answer, reactions=()))
        return replace(reply, reactions=("not_offered",) * len(answer.reactions))


class LosesAForce(ReferenceEngine):
    def act(self, act):
        self.match.game.reserves[self.match.game.factions[-1]] -= Forces(1)
        return super().act(act)


class ChargesOnRejection(ReferenceEngine):
    def act(self, act):
        if (reply := super().act(act)).verdict is Verdict.REJECTED:
            tamper(self, take_one_spice)
            return super().act(act)
        return reply


class DrawsOnRejection(ReferenceEngine):
    def declare(self, declare):
        if (reply := super().declare(declare)).verdict is Verdict.REJECTED:
            tamper(self, lambda game: game.pick(range(2)))
        return reply


class IgnoresDecisionIds(ReferenceEngine):
    def answer(self, answer):
        pending = self.match.pending
        return super().answer(replace(answer, decision=pending.id) if pending else answer)


class QuotesTooLittle(ReferenceEngine):
    def quote(self, request):
        spice = super().quote(request).spice
        return Quote(spice and spice - 1)


class AnnouncesQuotes(ReferenceEngine):
    def quote(self, request):
        self.match.game.tell("Somebody asks for a price.")
        return super().quote(request)


class ForgetsOnRestart(ReferenceEngine):
    def attach(self, attachment):
        reply = super().attach(attachment)
        self._storage = Storage()
        return reply


class _KeepsOnlySettledGames(DurableStorage):
    def _commit(self, match):
        return Storage._commit(self, match) if match.pending else super()._commit(match)


class ForgetsDecisionsOnRestart(ReferenceEngine):
    def attach(self, attachment):
        reply = super().attach(attachment)
        self._storage.__class__ = _KeepsOnlySettledGames
        return reply


class _TrustsItsCopy(DurableStorage):
    def latest(self):
        return self._match

    def _commit(self, match):
        stored = self._store.read(self._game)
        self._store.commit(self._game, stored.revision if stored else 0, saves.encode(match))
        return Storage._commit(self, match)


class CommitsTwice(ReferenceEngine):
    def attach(self, attachment):
        reply = super().attach(attachment)
        self._storage.__class__ = _TrustsItsCopy
        return reply


def leaking(secret):
    """An engine whose every view also holds `secret(match)`."""

    class Leaks(ReferenceEngine):
        def view(self, viewer):
            view = super().view(viewer)
            return replace(view, table={"seen": view.table, "more": secret(self.match)})

    return Leaks


ShowsHands = leaking(lambda match: match.game.hands)
ShowsTraitors = leaking(lambda match: match.game.traitors)
ShowsTheSpiceCard = leaking(lambda match: match.game.spice_deck[:1])
ShowsTerror = leaking(lambda match: match.game.terror)
ShowsTheNoField = leaking(lambda match: match.game.no_field)
ShowsPledges = leaking(lambda match: match.game.pledges)
ShowsPlans = leaking(lambda match: isinstance(match.record.action, Battle) and match.record.action)
ShowsSpice = leaking(lambda match: match.game.spice)
ShowsThePredictedTurn = leaking(lambda match: match.game.prediction.turn)
ShowsThePredictedFaction = leaking(lambda match: match.game.prediction.winner)
ShowsTheLosses = leaking(lambda match: match.game.atreides_losses)
ShowsTheTopCard = leaking(lambda match: match.game.treachery_deck[:1])
ShowsCaptives = leaking(lambda match: match.game.captured_leaders)
ShowsAnswers = leaking(lambda match: match.record.steps)
ShowsDials = leaking(lambda match: match.game.notes.storm_dials)
ShowsTheStormCard = leaking(lambda match: match.game.storm_card)
ShowsKeptTraitors = leaking(lambda match: [held for held in match.game.traitors.values() if len(held) == 1])
ShowsDiscoveries = leaking(lambda match: match.game.discoveries)
ShowsSkillsDealt = leaking(lambda match: match.game.skills_dealt)
ShowsNexusCards = leaking(lambda match: match.game.nexus_cards)
ShowsWhatOthersWereShown = leaking(lambda match: match.game.shown_cards)
ShowsEveryonesOptions = leaking(lambda match: match.pending)
NamesTokensByFace = leaking(
    lambda match: [{"id": token} for token, at in match.game.terror.items() if at in TERRITORIES]
)


class ShowsPledgesToTheGroup(ReferenceEngine):
    def view(self, viewer):
        game = self.match.game
        allied = any(viewer.faction in tie.members for tie in game.ties)
        return replace(super().view(viewer), pledges=tuple(game.pledges) if allied else ())


class ShowsSpiceToAnAlly(ReferenceEngine):
    def view(self, viewer):
        view, game = super().view(viewer), self.match.game
        side = [member for tie in game.ties if viewer.faction in tie.members for member in tie.members]
        return replace(view, table=[view.table, [game.spice[member] for member in side]])


class ShowsReturnedTraitors(ReferenceEngine):
    def stage(self, position):
        self._dealt = {name for cards in position.traitor_deal.values() for name in cards}
        return super().stage(position)

    def view(self, viewer):
        view, held = super().view(viewer), self.match.game.traitors
        returned = sorted(self._dealt.difference(*held.values())) if held else []
        return replace(view, table=[view.table, returned])


def hiding(*fields):
    """An engine that keeps no log, and leaves these fields of the game out of every view."""

    class Hides(ReferenceEngine):
        def view(self, viewer):
            view = super().view(viewer)
            game = replace(view.table.game, **dict.fromkeys(fields))
            return replace(view, table=replace(view.table, game=game), log=())

    return Hides


HidesBribes = hiding("bribes")
HidesTheBoard = hiding("board", "reserves")
HidesAmbassadors = hiding("ambassadors", "ambassador_supply")
HidesDeadLeaders = hiding("dead_leaders")


class HidesAlliances(hiding("ties")):
    def view(self, viewer):
        view = super().view(viewer)
        return replace(view, table=replace(view.table, progress=()))


class LogsEverything(ReferenceEngine):
    def view(self, viewer):
        return replace(super().view(viewer), log=tuple(line.text for line in self.match.game.log))


class ShowsAtreidesTheWholeRow(ReferenceEngine):
    def view(self, viewer):
        view, auction = super().view(viewer), self.match.game.notes.auction
        return (
            replace(view, log=(*view.log, *auction.lots))
            if auction and viewer.faction == "Atreides"
            else view
        )


class ShowsTheAuction(ReferenceEngine):
    def view(self, viewer):
        view = super().view(viewer)
        return replace(view, log=(*view.log, repr(self.match.game.notes.auction)))


class ShowsTheDiscards(ReferenceEngine):
    def view(self, viewer):
        view = super().view(viewer)
        return replace(view, log=(*view.log, *self.match.game.discards))


class AsksOnlyWhoHoldsKarama(ReferenceEngine):
    def declare(self, declare):
        return self._past_empty_hands(super().declare(declare))

    def answer(self, answer):
        return self._past_empty_hands(super().answer(answer))

    def _past_empty_hands(self, first):
        reply = first
        while (asked := reply.pending) and asked.topic.startswith("karama:") and not asked.options:
            reply = super().answer(Answer(asked.id, asked.owner))
        return replace(reply, reactions=first.reactions)


class NamesTheTokenInErrors(ReferenceEngine):
    def act(self, act):
        reply = super().act(act)
        token = getattr(act.action, "token", None)
        return replace(reply, reason=f"It lies in {self.match.game.terror[token]}.") if token else reply


class TokensWithIds(ReferenceEngine):
    """A right engine: ids mean nothing, and a token's return gives the supply new ones in a new order."""

    def stage(self, position):
        state = super().stage(position)
        self._supply, self._ids = [], {}
        self._chance = Random(position.seed)
        self._rename(self.match.game.terror)
        return state

    def _rename(self, tokens):
        self._ids |= {token: f"t{self._chance.getrandbits(40):x}" for token in tokens}

    def _on_return(self, supply):
        self._rename(supply)
        self._supply = self._chance.sample(supply, len(supply))

    def view(self, viewer):
        terror = self.match.game.terror
        supply = [token for token, at in terror.items() if at == SUPPLY]
        if not set(supply) <= set(self._supply):
            self._on_return(supply)
        self._supply = [token for token in self._supply if token in supply]
        placed = sorted((at, self._ids[token]) for token, at in terror.items() if at in TERRITORIES)
        table = {
            "placed": [{"at": at, "id": name} for at, name in placed],
            "supply": [{"id": self._ids[token]} for token in self._supply],
        }
        return replace(super().view(viewer), table=table)


class KeepsTheIdOfARemovedToken(TokensWithIds):
    def _on_return(self, supply):
        self._supply = self._chance.sample(supply, len(supply))


class PutsARemovedTokenLast(TokensWithIds):
    def _on_return(self, supply):
        self._rename(supply)
        new = [token for token in supply if token not in self._supply]
        self._supply += self._chance.sample(new, len(new))


class BotPlaysACardItLacks(ReferenceEngine):
    def choose(self, request):
        if request.profile == "erratic" and (asked := self.match.pending):
            return BotChoice(reaction=Karama(asked.owner, Power.GUILD_RATE, Card.LASGUN))
        return super().choose(request)


class BotPeeks(ReferenceEngine):
    def choose(self, request):
        asked, hands = self.match.pending, self.match.game.hands
        if asked and any(Card.KARAMA in hand for seat, hand in hands.items() if seat is not asked.owner):
            return BotChoice()
        return super().choose(request)


class BotActsOutOfTurn(ReferenceEngine):
    def choose(self, request):
        choice = super().choose(request)
        return choice if choice.action in (None, Begin()) else BotChoice(Defer(Faction.HARKONNEN))


class HidesHandCounts(ReferenceEngine):
    def view(self, viewer):
        view = super().view(viewer)
        return replace(view, table=replace(view.table, hand_sizes={}))
