"""What a faction can choose while an action is played out."""

from enum import StrEnum
from typing import get_args

from msgspec import Struct

from conformance.game import Card, CardType, Faction, Place, TechToken, TerrorToken
from conformance.protocol.state import Forces, Secret, Stack


class Power(StrEnum):
    """What a Karama can be played against."""

    GUILD_RATE = "guild_rate"
    GUILD_INCOME = "guild_income"
    GUILD_TRANSPORT = "guild_transport"
    GUILD_TURN_ORDER = "guild_turn_order"
    WORTHLESS_AS_KARAMA = "worthless_as_karama"
    SPICE_LOOK = "spice_look"
    ACCOMPANIMENT = "accompaniment"
    STRONGHOLD_MOVE = "stronghold_move"
    NO_FIELD = "no_field"
    TERROR_PLACEMENT = "terror_placement"
    ENEMY_OF_MY_ENEMY = "enemy_of_my_enemy"
    ECAZ_INCOME = "ecaz_income"
    EMPEROR_INCOME = "emperor_income"
    EMPEROR_AID = "emperor_aid"
    VOICE = "voice"
    PRESCIENCE = "prescience"
    ALLIED_TRAITOR = "allied_traitor"
    ELITE_STRENGTH = "elite_strength"
    FREE_SUPPORT = "free_support"
    SUBSTITUTION = "substitution"
    OCCUPY = "occupy"
    FREMEN_ARRIVAL = "fremen_arrival"
    HOMEWORLD = "homeworld"


# No Karama touches these, so no engine has to declare them: scenarios only try.
IMMUNE_POWERS = (Power.FREMEN_ARRIVAL, Power.HOMEWORLD)


class _Reaction(Struct, frozen=True, tag_field="kind"):
    faction: Faction


class Karama(_Reaction, frozen=True, tag="karama"):
    """Cancel one use of a power, by playing `card` as a Karama."""

    power: Power
    card: Card = Card.KARAMA


class StopShipment(_Reaction, frozen=True, tag="stop_shipment"):
    """The Advanced Guild's special Karama."""


class Accompany(_Reaction, frozen=True, tag="accompany"):
    """Spiritual Advisors. `behind` picks the shipper, where one action holds two shipments."""

    forces: int
    to: Place
    behind: Faction | None = None


class BecomeAdvisors(_Reaction, frozen=True, tag="become_advisors"):
    """Intrusion: fighters flip as another faction enters their territory."""


class GuildAmbassador(_Reaction, frozen=True, tag="guild_ambassador"):
    """Ecaz triggers the Guild Ambassador, and `beneficiary` ships."""

    beneficiary: Faction
    forces: Forces
    to: Place


class FremenAmbassador(_Reaction, frozen=True, tag="fremen_ambassador"):
    """Ecaz triggers the Fremen Ambassador, and `beneficiary` moves a group."""

    beneficiary: Faction
    source: tuple[Stack, ...]
    to: Place
    no_field: bool = False


class RevealTerror(_Reaction, frozen=True, tag="reveal_terror"):
    """Reveal a token where a faction has entered.

    Robbery takes spice unless `draw`; `card` is then what Moritani discards if over its limit. After
    Sabotage `card` is given to the entrant. A Sneak Attack sends `forces` to the entrant's sector. With
    `offer_alliance` Moritani first offers Enemy of My Enemy, and reveals only if no alliance comes of it.
    """

    token: TerrorToken
    draw: bool = False
    card: Card | None = None
    forces: int = 0
    offer_alliance: bool = False


class AcceptAlliance(_Reaction, frozen=True, tag="accept_alliance"):
    """The entrant accepts Enemy of My Enemy."""


class PayExtortion(_Reaction, frozen=True, tag="pay_extortion"):
    """In the Mentat Pause, pay Moritani to put Extortion out of the game."""


class Divide(_Reaction, frozen=True, tag="divide"):
    """Ask for `spice` of what one collects with an ally. They agree if their two amounts make the whole."""

    territory: str
    spice: int


class Voice(_Reaction, frozen=True, tag="voice"):
    card_type: CardType
    must_play: bool


class Prescience(_Reaction, frozen=True, tag="prescience"):
    """Ask for one element of the opposing plan. The answer is what that plan holds."""

    element: Secret


class CallTraitor(_Reaction, frozen=True, tag="call_traitor"):
    pass


class Casualties(_Reaction, frozen=True, tag="casualties"):
    """The winner picks which counters its dial and spice stand for."""

    forces: Forces


class Rescue(_Reaction, frozen=True, tag="rescue"):
    """The Suk Graduate saves these casualties.

    In the lower band `stays` is the one that remains, and `sector` where. `to_salusa` are those of the
    Emperor's that go to Salusa Secundus and not to Kaitain. Null leaves a choice to the engine.
    """

    forces: Forces
    stays: Forces | None = None
    sector: int | None = None
    to_salusa: Forces | None = None


class Substitute(_Reaction, frozen=True, tag="substitute"):
    """Send surviving Suboids to the Tanks in place of as many Cyborgs."""

    suboids: int


class Discard(_Reaction, frozen=True, tag="discard"):
    """The winner gives up cards that it played. It keeps the others."""

    cards: tuple[Card, ...]


class TakeTechToken(_Reaction, frozen=True, tag="take_tech_token"):
    token: TechToken


class Capture(_Reaction, frozen=True, tag="capture"):
    """Advanced Harkonnen takes one of the loser's leaders, and keeps or executes it."""

    execute: bool = False


class FaceDance(_Reaction, frozen=True, tag="face_dance"):
    """The Tleilaxu reveal the winning leader, and replace its army with `forces` from their reserves."""

    forces: int


class Assassinate(_Reaction, frozen=True, tag="assassinate"):
    """Advanced Moritani, having lost, reveals the traitor card of another of the winner's leaders."""

    leader: str


Reaction = (
    Karama
    | StopShipment
    | Accompany
    | BecomeAdvisors
    | GuildAmbassador
    | FremenAmbassador
    | RevealTerror
    | AcceptAlliance
    | PayExtortion
    | Divide
    | Voice
    | Prescience
    | CallTraitor
    | Casualties
    | Rescue
    | Substitute
    | Discard
    | TakeTechToken
    | Capture
    | FaceDance
    | Assassinate
)
REACTION_KINDS: tuple[str, ...] = tuple(reaction.__struct_config__.tag for reaction in get_args(Reaction))


def kind_of(tagged: Struct) -> str:
    """The `kind` that an action or a reaction has on the wire."""
    return str(tagged.__struct_config__.tag)


def topic_of(reaction: Reaction) -> str:
    """The topic of the decisions that a reaction answers: its kind, or "karama:" and the power."""
    return f"karama:{reaction.power}" if isinstance(reaction, Karama) else kind_of(reaction)
