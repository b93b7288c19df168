"""Any action or reaction in a player's words: a phrase of its own if it has one, or else a general form."""

from collections.abc import Iterator, Sequence
from enum import Enum

from msgspec import Struct, structs

from conformance.drafting.phrases import WrittenPhrase, spoken, spot, troops
from conformance.game import Faction, Mode, Phase, Place
from conformance.model.errors import InputError
from conformance.model.scenario import Acting
from conformance.plain_text import listed
from conformance.protocol import (
    Act,
    Action,
    Battle,
    Begin,
    Bid,
    CallTraitor,
    CardPlay,
    ClaimCharity,
    CrossShip,
    Defer,
    DialStorm,
    Finish,
    Flip,
    Forces,
    Karama,
    KeepTraitor,
    Leave,
    Move,
    Pass,
    Power,
    Propose,
    Reaction,
    Return,
    Revive,
    SetPledge,
    Ship,
    Skip,
    Stack,
    Voice,
)
from conformance.protocol.declaration import ACTIONS, REACTIONS
from conformance.steps.draft import Draft
from conformance.steps.reader import add_step
from conformance.steps.setting import Holdings, Setting
from conformance.steps.vocabulary import Role

_NAMES = {declared.struct: declared.name for declared in (*ACTIONS, *REACTIONS)}
_LEADS = {"to": "to", "against": "against", "behind": "behind", "source": "from", "territory": "in"}
_LEADS |= {"element": "on", "ally": "for", "place": "in"}
_MOST_INLINE = 3


def in_words(act: Act) -> str:
    """On one line, for a report."""
    return "; ".join(map(str, (action_phrase(act.action), *map(reaction_phrase, act.reactions))))


def action_phrase(action: Action) -> WrittenPhrase:
    match action:
        case Begin():
            return WrittenPhrase("the phase begins")
        case Finish():
            return WrittenPhrase("the phase is played out")
        case Skip(turn, phase):
            return WrittenPhrase(f"play skips to the {phase} phase of turn {turn}")
        case Battle(territory, plans):
            return WrittenPhrase(f"these plans meet in {territory}:", _table(plans, plans[0].faction))
    actor: Faction = getattr(action, "faction")  # noqa: B009
    return _plainest(action, actor, f"{actor} ", "makes", "plays")


def reaction_phrase(reaction: Reaction, *, tried: bool = False) -> WrittenPhrase:
    subject = f"{reaction.faction} will {'try to ' if tried else ''}"
    return _plainest(reaction, reaction.faction, subject, "choose", "use")


def _plainest(
    choice: Action | Reaction, actor: Faction, subject: str, makes: str, plays: str
) -> WrittenPhrase:
    """The shortest wording that reads back as this very choice. A table always does."""
    name = str(_NAMES[type(choice)])
    general = f"{subject}{makes if name.startswith(('a ', 'an ')) else plays} {name}"
    arguments = {key: value for key, value in _given(choice).items() if key != "faction"}
    owner = getattr(choice, "beneficiary", None) or getattr(choice, "ally", actor)
    wordings = [subject + own] if (own := _own_words(choice)) else []
    if len(arguments) <= _MOST_INLINE:
        wordings += [general + _inline(arguments, owner, labelled=each) for each in (False, True)]
    fitting = (WrittenPhrase(text) for text in wordings if not arguments or _reads_as(text, choice))
    return next(fitting, None) or WrittenPhrase(f"{general}:", _arguments_table(arguments, owner))


def _own_words(choice: Action | Reaction) -> str:
    match choice:
        case Ship(faction, forces, to):
            return f"ships {troops(faction, forces)} to {spot(to)}{_terms(choice.shares, choice.rate_card)}"
        case CrossShip(faction, source, to):
            terms = _terms(choice.shares, choice.rate_card)
            return f"cross-ships {_words(source, faction)} to {spot(to)}{terms}"
        case Return(faction, source):
            return f"returns {_words(source, faction)} to reserves{_terms(choice.shares, choice.rate_card)}"
        case Move(faction, source, to):
            return f"moves {_words(source, faction)} to {spot(to)}{' as fighters' * choice.as_fighters}"
        case Bid(_, spice):
            return f"bids {spice} spice{_terms(choice.shares, None)}"
        case Revive(faction, forces, leader=leader):
            return f"revives the leader {leader}" if leader else f"revives {troops(faction, forces)}"
        case Propose(_, members):
            return f"proposes an alliance of {listed(members)}"
        case SetPledge(_, ally, spice):
            return f"pledges {spice} spice to {ally}"
        case DialStorm(_, sectors):
            return f"dials {sectors} for the storm"
        case KeepTraitor(_, leader):
            return f"keeps {leader} as a traitor" if leader else "keeps any traitor"
        case Flip(_, territory):
            return f"flips to fighters in {territory}"
        case Karama(_, power, card):
            return f"play {card} against {power.spoken}"
        case Voice(_, card_type, must_play):
            return f"use the Voice to {'demand' if must_play else 'forbid'} a {card_type}"
    return _BARE.get(type(choice), "")


_BARE: dict[type, str] = {
    Pass: "passes",
    Defer: "defers its turn",
    Leave: "leaves its alliance",
    ClaimCharity: "claims charity",
    CallTraitor: "call a traitor",
}


def _terms(shares: dict[Faction, int] | None, card: CardPlay | None) -> str:
    terms = [f"{spice} spice from {payer}" for payer, spice in (shares or {}).items()]
    terms += [f"a {card.card} from {card.faction}"] if card else []
    return f" with {listed(terms)}" if terms else ""


def _given(record: Struct) -> dict[str, object]:
    """Its fields, but for those that are as by default."""
    values = ((field, getattr(record, field.name)) for field in structs.fields(record))
    return {field.name: value for field, value in values if field.required or value != field.default}


def _inline(arguments: dict[str, object], owner: Faction, *, labelled: bool) -> str:
    def pieces() -> Iterator[str]:
        for name, value in arguments.items():
            label = name.replace("_", " ")
            if isinstance(value, bool):
                yield f" with {'' if value else 'no '}{label}"
            elif labelled or type(value) in (int, float):
                yield f" with {label} {_words(value, owner)}"
            else:
                yield f" {_LEADS.get(name, 'with')} {_words(value, owner)}"

    return "".join(pieces())


def _arguments_table(arguments: dict[str, object], owner: Faction) -> tuple[tuple[str, ...], ...]:
    heading = tuple(name.replace("_", " ") for name in arguments)
    return heading, tuple(_words(value, owner) for value in arguments.values())


def _table(records: Sequence[Struct], owner: Faction) -> tuple[tuple[str, ...], ...]:
    rows = [_given(record) for record in records]
    names = [name for name in records[0].__struct_fields__ if any(name in row for row in rows)]
    heading = tuple(name.replace("_", " ") for name in names)
    return heading, *(tuple(_words(row.get(name), owner) for name in names) for row in rows)


def _words(value: object, owner: Faction) -> str:
    match value:
        case None | ():
            return ""
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:g}"
        case Power():
            return value.spoken
        case Enum():
            return str(value.value).replace("_", " ")
        case Place():
            return spot(value)
        case Forces():
            return troops(owner, value)
        case Stack(place, forces, advisors):
            return f"{troops(owner, forces, advisors=advisors)} from {spot(place)}"
        case Struct():
            return _inline(_given(value), owner, labelled=True).removeprefix(" with ")
        case tuple():
            return listed([_words(each, owner) for each in value])
        case dict():
            return listed([f"{each} from {key}" for key, each in value.items()])
    return str(value)


def _reads_as(text: str, choice: Action | Reaction) -> bool:
    everyone = {faction: Holdings() for faction in Faction}
    draft = Draft(started=Setting(Mode.ADVANCED, Phase.STORM, everyone))
    is_action = any(isinstance(choice, declared.struct) for declared in ACTIONS)
    try:
        add_step(draft, Role.WHEN if is_action else Role.GIVEN, spoken(text))
    except InputError:
        return False
    deeds = (intent.deed.action for intent in draft.intents if isinstance(intent.deed, Acting))
    return choice in (*deeds, *(plan.reaction for plan in draft.planned))
