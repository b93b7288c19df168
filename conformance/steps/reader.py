"""Adding one step to a draft, with the words that can go around any phrase."""

import re
from functools import cache
from typing import Any

from conformance.game import Faction
from conformance.model.errors import InputError
from conformance.model.scenario import Answering, Offer, Planned
from conformance.plain_text import listed
from conformance.protocol import Reaction, topic_of
from conformance.steps import parameters
from conformance.steps.draft import Draft
from conformance.steps.phrases.decisions import awaits
from conformance.steps.plain_form import UnknownName, step_form
from conformance.steps.refusal import Misfit, refusal
from conformance.steps.uses import UnknownUse
from conformance.steps.vocabulary import MAX_STEP_LENGTH, Phrase, Role, Use, find

MatchedPhrase = tuple[str, Phrase, tuple[Any, ...]]

MODIFIERS = {
    "Given … will …": "Plans a reaction to the next action. Everyone declines whatever is not planned.",
    "Given … will try to …": "Plans an illegal reaction. Only the state afterwards is judged.",
    "When … out of turn": "Leaves out the passes of those ahead.",
    "When <reaction>": 'Answers a pending decision, as in "Harkonnen plays Karama against the Guild rate".',
    "Then … may / may not …": "The reaction is, or is not, among the options of that pending decision.",
    "Then either … / * or …": 'Each result is right. "* with that …" adds an effect to the latest one.',
    'Given the position "NAME"': "Stands for the steps of a named position.",
}

_MANNER = re.compile(rf"({parameters.faction.regex}) (will try to|will|may not|may|try to) (.*)")
_LEAD = re.compile(r"(either|or|with that) (.*)")
_OUT_OF_TURN = " out of turn"
# In these phrases a faction only names a component.
_NAMES_COMPONENT = ("{faction} Ambassador", "{faction} Nexus card")


@cache
def resolve(role: Role, text: str) -> MatchedPhrase:
    """The words around the phrase, the phrase, and its arguments."""
    if len(text) > MAX_STEP_LENGTH:
        raise InputError(f"The step is over the limit of {MAX_STEP_LENGTH} characters.")
    try:
        found, fault = _read(role, text), None
    except InputError as error:
        found, fault = None, error
    if found is None:
        raise refusal(role, text, fault, is_step)
    return found


def is_step(role: Role, text: str) -> bool:
    try:
        return len(text) <= MAX_STEP_LENGTH and _read(role, text) is not None
    except InputError:
        return False


def _read(role: Role, text: str) -> MatchedPhrase | None:
    words = step_form(text)
    readings = [("", role, words)]
    if manner := _MANNER.fullmatch(words):
        allowed = {"may": Role.THEN, "may not": Role.THEN, "try to": Role.WHEN}.get(manner[2], role)
        if allowed is role:
            readings.append((manner[2], Role.REACTION, f"{manner[1]} {manner[3]}"))
    elif role is Role.WHEN and words.endswith(_OUT_OF_TURN):
        readings = [(_OUT_OF_TURN, role, words.removesuffix(_OUT_OF_TURN))]
    elif role is Role.WHEN:
        readings.append(("", Role.REACTION, words))
    elif role is Role.THEN and (lead := _LEAD.fullmatch(words)):
        readings = [(lead[1], role, lead[2])]
    faults: list[InputError] = []
    if found := _matches(readings, faults, general=False):
        return _only(found, text)
    misfits: list[InputError] = []
    # Under When, a name that is both an action and a reaction is the action.
    for reading in readings:
        if found := _matches([reading], misfits, general=True):
            return _only(found, text)
    # A fault in the arguments says more than that the name is of the other role.
    misfit = min(misfits, key=lambda fault: isinstance(fault, UnknownUse), default=None)
    if faults and not _is_nearer(misfit, faults[0]):
        raise faults[0]
    if misfit:
        raise Misfit(misfit)
    return None


def _is_nearer(misfit: InputError | None, fault: InputError) -> bool:
    """Whether a general form left less of the step unread than another phrase did."""
    if not isinstance(fault, UnknownName) or misfit is None or isinstance(misfit, UnknownUse):
        return False
    # "{leader} is a {skill}" has the shape of any step about an item.
    if fault.sort == parameters.leader.sort:
        return True
    return isinstance(misfit, UnknownName) and len(misfit.name) < len(fault.name)


def _matches(
    readings: list[tuple[str, Role, str]], faults: list[InputError], general: bool
) -> list[MatchedPhrase]:
    found: list[MatchedPhrase] = []
    for modifier, role, words in readings:
        try:
            found += [(modifier, *one) for one in find(role, words, general)]
        except InputError as fault:
            faults.append(fault)
    return found


def _only(found: list[MatchedPhrase], text: str) -> MatchedPhrase:
    if len(found) > 1:
        phrases = listed(f'"{phrase.expression}"' for _, phrase, _ in found)
        raise InputError(f'"{text}" matches more than one phrase: {phrases}.')
    return found[0]


def add_step(draft: Draft, role: Role, text: str) -> None:
    modifier, phrase, arguments = resolve(role, text)
    if phrase.role is Role.GIVEN and draft.intents:
        raise InputError(
            "The position cannot change once play has begun. Move this step before the first When."
        )
    for faction in _players_in(role, text) if draft.started or phrase.role is not Role.GIVEN else ():
        draft.require_seat(faction)
    draft.alternative = _alternative(draft, modifier)
    effects = len(draft.alternative or ())
    outcome = phrase.handler(draft, *arguments)
    if draft.table:
        raise InputError("This step takes no table.")
    if draft.alternative is not None and len(draft.alternative) == effects:
        raise InputError("This step cannot be one of several results.")
    if phrase.role is Role.REACTION:
        _react(draft, modifier, outcome)
    elif modifier == _OUT_OF_TURN:
        draft.intent.out_of_turn = True


@cache
def _players_in(role: Role, text: str) -> tuple[Faction, ...]:
    """The factions that a step needs at the table."""

    def factions(value: object) -> list[Faction]:
        if isinstance(value, tuple):
            return [faction for part in value for faction in factions(part)]
        return [value] if isinstance(value, Faction) else []

    _, phrase, arguments = resolve(role, text)
    if phrase.use is Use.GENERAL:  # It knows from the declarations who must be seated.
        return ()
    if any(words in phrase.expression for words in _NAMES_COMPONENT):
        arguments = arguments[:1] if phrase.expression.startswith("{faction}") else ()
    return tuple(factions(arguments))


def _alternative(draft: Draft, modifier: str) -> list[Any] | None:
    if modifier == "either":
        draft.intent.choices.append([[]])
    elif modifier not in ("or", "with that"):
        return None
    elif draft.alternative is None:
        raise InputError(f'"{modifier}" follows only a step with "either", "or" or "with that".')
    elif modifier == "or":
        draft.intent.choices[-1].append([])
    return draft.intent.choices[-1][-1]


def _react(draft: Draft, manner: str, reaction: Reaction) -> None:
    if manner.startswith("will"):
        draft.planned.append(Planned(reaction, manner == "will try to", draft.step))
    elif manner.startswith("may"):
        awaits(draft, reaction.faction, topic_of(reaction))
        draft.intent.offers.append(Offer(reaction, manner == "may", draft.step))
    else:
        draft.do(Answering(reaction.faction, reaction))
