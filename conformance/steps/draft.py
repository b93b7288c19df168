"""A scenario while its steps add to it."""

from dataclasses import dataclass, field
from itertools import product

from conformance.game import Faction, Mode, Phase, elite_counters
from conformance.model.errors import InputError, did_you_mean
from conformance.model.ledger import Item, Value, covers
from conformance.model.scenario import (
    Acting,
    Amending,
    Change,
    Deed,
    Effect,
    Expectation,
    Fact,
    Offer,
    Planned,
    Question,
    Restoring,
    Ruling,
    refuses,
)
from conformance.plain_text import listed
from conformance.protocol import Action, Forces, Stack, Verdict
from conformance.steps.parameters import Group, Troops
from conformance.steps.setting import Holdings, Setting

MAX_RESULTS = 256


@dataclass
class Intent:
    """What one When step does, before turn order is added. Without a deed, the lot on auction is closed."""

    deed: Deed | None
    step: int
    planned: list[Planned]
    phase: Phase | None = None
    out_of_turn: bool = False
    effects: list[Effect] = field(default_factory=list)
    choices: list[list[list[Effect]]] = field(default_factory=list)
    unjudged: list[Item] = field(default_factory=list)
    recorded: bool = False
    awaits: Question | None = None
    offers: list[Offer] = field(default_factory=list)
    unasked: list[Question] = field(default_factory=list)

    @property
    def happens(self) -> bool:
        return not any(isinstance(e, Ruling) and Verdict.REJECTED in e.verdicts for e in self.effects)

    def _check(self) -> None:
        """Refuse expectations that contradict each other, or of which one would go unchecked."""
        if any(len(alternatives) < 2 for alternatives in self.choices):
            raise InputError('An "either" after this action has no "or".')
        if self.recorded and (self.effects or self.choices or self.offers or self.unasked):
            raise InputError("Nothing is expected of a result that is only recorded.")
        if isinstance(self.deed, Amending | Restoring) and (self.planned or self.unasked):
            raise InputError("This step is no action, so nobody reacts to it or is asked about it.")

    def _check_result(self, result: tuple[Effect, ...]) -> None:
        rulings = [effect for effect in result if isinstance(effect, Ruling)]
        if len(rulings) > 1:
            raise InputError("This action is given two verdicts.")
        changed = [effect.item for effect in result if isinstance(effect, Change) and effect.by]
        if changed and refuses(rulings):
            raise InputError('A rejected action changes nothing. Did you mean "the action does not happen"?')
        if changed and rulings and rulings[0].verdicts == (Verdict.ACCEPTED,):
            raise InputError('"Nothing changes" contradicts the other effects of this action.')
        by_sector = {(item.kind, item.owner, item.place) for item in changed if item.sector}
        for item in changed:
            if not item.sector and (item.kind, item.owner, item.place) in by_sector:
                raise InputError(
                    f"Name the sector of {item.place} in every effect of this action, or in none."
                )
        for pattern, effect in product(self.unjudged, result):
            if not isinstance(effect, Ruling) and covers(pattern, effect.item):
                raise InputError(
                    f"This action says what becomes of {effect.item}, and also leaves that unjudged."
                )

    def expectation(self) -> Expectation:
        self._check()
        results = []
        for picked in product(*self.choices):
            results.append((*self.effects, *(effect for option in picked for effect in option)))
            self._check_result(results[-1])
            if len(results) > MAX_RESULTS:
                raise InputError(f"These alternatives allow more than {MAX_RESULTS} results.")
        return Expectation(
            results=tuple(results),
            unjudged=tuple(self.unjudged),
            recorded=self.recorded,
            awaits=self.awaits,
            offers=tuple(self.offers),
            unasked=tuple(self.unasked),
        )


@dataclass
class Draft:
    """`mode` is the one in which "a game" is played this time; `any_mode` notes that a step said so."""

    mode: Mode = Mode.BASIC
    any_mode: bool = False
    started: Setting | None = None
    intents: list[Intent] = field(default_factory=list)
    planned: list[Planned] = field(default_factory=list)
    step: int = 0
    table: tuple[tuple[str, ...], ...] = ()
    alternative: list[Effect] | None = None

    @property
    def setting(self) -> Setting:
        if self.started is None:
            raise InputError('Name the game first. Did you mean "Given the Shipment phase of a game with …"?')
        return self.started

    def require_seat(self, faction: Faction) -> None:
        if faction not in self.setting.seats:
            hint = did_you_mean(faction, self.setting.seats) or f" It has {listed(self.setting.seats)}."
            raise InputError(f"{faction} is not in this game.{hint}")

    def holdings(self, faction: Faction) -> Holdings:
        return self.setting.seats[faction]

    @property
    def intent(self) -> Intent:
        if not self.intents:
            raise InputError("Nothing has happened yet. Put a When step before this one.")
        return self.intents[-1]

    def do(self, deed: Deed | None) -> None:
        if self.intents and self.intent.recorded:
            raise InputError("Nothing can follow a recorded result.")
        self.intents.append(Intent(deed, self.step, self.planned))
        self.planned = []

    def act(self, action: Action) -> None:
        self.do(Acting(action))

    def expect(self, effect: Effect) -> None:
        (self.intent.effects if self.alternative is None else self.alternative).append(effect)

    def change(self, item: Item, by: int) -> None:
        self.expect(Change(item, by, self.step))

    def fact(self, item: Item, value: Value) -> None:
        self.expect(Fact(item, None if value is False else value, self.step))

    def owner(self, troops: Troops, faction: Faction | None = None) -> Faction:
        owner = faction or troops.faction
        if owner is None:
            raise InputError('Say whose forces they are. Did you mean, say, "3 Emperor forces"?')
        if troops.faction not in (None, owner):
            raise InputError(f"These are {troops.faction} forces, not those of {owner}.")
        self.require_seat(owner)
        return owner

    def forces(self, troops: Troops, faction: Faction | None = None) -> Forces:
        """In Basic, Sardaukar and Fedaykin are ordinary forces."""
        if elite_counters(self.owner(troops, faction), self.setting.mode):
            return Forces(troops.ordinary, troops.elite)
        return Forces(troops.ordinary + troops.elite)

    def stacks(self, groups: tuple[Group, ...], faction: Faction) -> tuple[Stack, ...]:
        return tuple(Stack(place, self.forces(troops, faction), troops.advisors) for troops, place in groups)
