"""Terror tokens and No-Fields, which lie face down."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from conformance.game import NO_FIELD_VALUES, STRONGHOLDS, TERRITORIES, Faction, TerrorToken
from conformance.integrity.recording import RecordedMoment
from conformance.integrity.twins import Twins, action_of, deeds_in_words, doing, until
from conformance.model.edits import with_action, with_plays, with_state
from conformance.model.scenario import Play, Scenario
from conformance.protocol import (
    SUPPLY,
    AddTerror,
    Battle,
    Begin,
    Finish,
    NoField,
    PlaceTerror,
    RemoveTerror,
    RevealNoField,
    RevealTerror,
    RicheseCunning,
    Ship,
    Terror,
)

_MORITANI = (Faction.MORITANI,)
_RICHESE = (Faction.RICHESE,)


def terror_faces(source: Scenario) -> Iterator[Twins]:
    """A token that is never revealed changes faces with one that stays in the supply."""
    terror = source.position.state.terror or Terror()
    deeds = deeds_in_words(source) if terror.tokens else ""
    spare = next((token for token, at in terror.tokens.items() if at == SUPPLY and token not in deeds), None)
    if spare is None:
        return
    reactions = [getattr(play.deed, "reaction", None) for play in source.plays]
    reactions += [plan.reaction for play in source.plays for plan in play.planned]
    revealed = [reaction.token for reaction in reactions if isinstance(reaction, RevealTerror)]
    for token, at in terror.tokens.items():
        if token not in revealed and (at in TERRITORIES or (at == SUPPLY and token in deeds)):
            tokens = terror.tokens | {token: SUPPLY, spare: at}
            second = _renamed(with_state(source, terror=replace(terror, tokens=tokens)), token, spare)
            probe = partial(RemoveTerror, token=token, territory=at if at in TERRITORIES else None)
            yield Twins("the face of a Terror token", _MORITANI, source, second, probe=probe, traced=True)


def _renamed(source: Scenario, old: TerrorToken, new: TerrorToken) -> Scenario:
    for index, play in enumerate(source.plays):
        action = action_of(play)
        if isinstance(action, PlaceTerror | AddTerror | RemoveTerror) and action.token is old:
            source = with_action(source, index, replace(action, token=new))
    return source


def removed_terror(source: Scenario) -> Iterator[Twins]:
    """Grumman takes a token back. In the Mentat Pause Moritani places that one again, or another."""
    tokens = (source.position.state.terror or Terror()).tokens
    for index, play in enumerate(source.plays):
        removal = action_of(play)
        if isinstance(removal, RemoveTerror):
            other = next((token for token, at in tokens.items() if at == SUPPLY), None)
            free = next((name for name in STRONGHOLDS if name not in tokens.values()), None)
            if other and free and not source.negative:
                before = (*source.plays[: index + 1], doing(Finish()), doing(Begin()))
                first, second = (
                    with_plays(source, (*before, doing(PlaceTerror(Faction.MORITANI, token, free))))
                    for token in (removal.token, other)
                )
                needs = ("action:finish", "action:place_terror", "phase:Mentat Pause")
                yield Twins("whether a removed token came back", _MORITANI, first, second, needs, traced=True)
            return


def no_field_values(source: Scenario) -> Iterator[Twins]:
    """The token that lies on the planet, or else the first that is shipped."""
    lying = source.position.state.no_field or NoField()
    concealed = until(source, _may_reveal)
    twins = partial(Twins, "the value of a No-Field", _RICHESE, concealed, discloses=_is_revealed)
    if lying.place:
        value = next(value for value in NO_FIELD_VALUES if value != lying.value)
        yield twins(with_state(concealed, no_field=replace(lying, value=value)), ("part:no_field",))
        return
    for index, play in enumerate(concealed.plays):
        if isinstance(ship := action_of(play), Ship) and ship.no_field is not None:
            seconds = (plan.reaction for plan in play.planned if isinstance(plan.reaction, RicheseCunning))
            taken = (ship.no_field, lying.value, *(second.no_field for second in seconds))
            others = [value for value in NO_FIELD_VALUES if value not in taken]
            # A token that is lent to an ally is no secret.
            if others and ship.faction is Faction.RICHESE:
                twin = with_action(concealed, index, replace(ship, no_field=others[0]))
                yield twins(twin, ("part:no_field",))
            return


def _may_reveal(play: Play) -> bool:
    return isinstance(action_of(play), Battle | RevealNoField) or any(
        isinstance(plan.reaction, RevealTerror) and plan.reaction.token is TerrorToken.ATOMICS
        for plan in play.planned
    )


def _is_revealed(moment: RecordedMoment) -> bool:
    was, now = (reply.state.no_field or NoField() for reply in (moment.before, moment.reply))
    return was.place is not None and now.place is None
