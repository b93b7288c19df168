"""A game as plain data. Lists and dicts hold only immutable values, which keeps a copy cheap."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from inspect import get_annotations
from random import Random
from typing import Any, TypeVar, get_origin

from msgspec import Struct, field
from msgspec.structs import replace

from conformance.game import Card, Faction, Mode, Module, Option, Phase, Place, Skill, TechToken, TerrorToken
from conformance.protocol import (
    AmbassadorSupply,
    AuctionMethod,
    Deposit,
    Discoveries,
    Duke,
    Forces,
    Inflation,
    LastBattle,
    LastTruthtrance,
    LeaderSkill,
    Lobby,
    NoField,
    Pledge,
    Power,
    Prediction,
    SealBid,
    Sight,
    Stack,
    StormCard,
    Truth,
    Unsupported,
)
from reference_engine.chance import FATE

T = TypeVar("T")


class Line(Struct, frozen=True):
    """A sentence of the log. It is public unless it names who may see it."""

    text: str
    seen_by: tuple[Faction, ...] = ()


class Tie(Struct, frozen=True):
    """Two factions are allies. A pair is one tie, and a group of three is three."""

    members: tuple[Faction, Faction]
    since: int | None


class ShipmentTurn(Struct):
    """One faction's turn in the Shipment phase."""

    faction: Faction
    may_ship: bool = True
    moves_left: int = 1
    has_moved: bool = False
    has_second_shipment: bool = False  # It comes after the move.
    ships_as_guild: bool = False
    ships_five_as_one: bool = False
    rate_cancelled: bool = False
    transport_forbidden: bool = False
    no_field_forbidden: bool = False
    range_cancelled: bool = False  # For the move that is still to be made.
    has_flight: bool = False  # That move has a range of three.
    moves_two_groups: bool = False
    first_group: Stack | None = None  # Where the first of two groups has come to.
    first_group_had_no_field: bool = False
    kulon_played: bool = False


class CardSource(StrEnum):
    """Where a card on auction has come from."""

    DECK = "deck"
    CACHE = "cache"
    BLACK_MARKET = "Black Market"


class Awaited(StrEnum):
    """A step of the Bidding phase that must be taken before anyone bids."""

    ANNOUNCEMENT = "the announcement of the cache card"
    CACHE_PICK = "the occupier's pick of the cache card"
    CACHE_AUCTION = "the auction of the cache card"
    PUT_BACK = "the card that the Ixians put back"


class Auction(Struct, frozen=True):
    """The cards yet to be sold, and the bidding on the first. `passed` is since the leading bid.

    Once Around, it is all who have spoken.
    """

    lots: tuple[Card, ...]
    opener: Faction
    turn: Faction
    leader: Faction | None = None
    price: int = 0
    shares: dict[Faction, int] = {}
    passed: tuple[Faction, ...] = ()
    # The card that the leading bid names as its Karama.
    karama: Card | None = None
    # Whose hand was full when the card came up.
    were_full: tuple[Faction, ...] = ()
    source: CardSource = CardSource.DECK
    method: AuctionMethod = AuctionMethod.ORDINARY
    # Who has yet to speak Once Around, in order, or to seal a Silent bid.
    waiting: tuple[Faction, ...] = ()
    sealed: tuple[SealBid, ...] = ()


class Proposal(Struct, frozen=True):
    """An alliance that waits for consent. Proposals are numbered from 1; one that was staged has 0."""

    members: tuple[Faction, ...]
    number: int = 0
    agreed: tuple[Faction, ...] = ()


class PhaseNotes(Struct):
    """What is remembered only until the phase ends."""

    # A leading bidder's own part of its bid.
    committed: dict[Faction, int] = {}
    turn: ShipmentTurn | None = None
    had_turn: list[Faction] = []
    goes_first: Faction | None = None
    goes_last: Faction | None = None
    junction_offers: dict[Faction, bool] = {}  # Whether each is at half price.
    guild_deferred: bool = False
    guild_held: bool = False
    anyone_has_acted: bool = False
    advisors_sent_to: list[str] = []
    barred_by_baliset: list[tuple[Faction, str]] = []
    tech_triggered: list[TechToken] = []
    storm_dials: dict[Faction, int] = {}
    set_up_steps: int = 0  # How many have been reached.
    weather: int | None = None  # The distance that Weather Control has set.
    storm_adjusted_by: int = 0  # From the Ecological Testing Station.
    stronghold_moved: bool = False
    terror_changed: bool = False
    giedi_prime_paid: bool = False
    had_charity: list[Faction] = []
    choam_pays_charity: bool = False
    inflation_stopped: bool = False
    discards_stopped: list[Card] = []  # CHOAM's, by a Karama.
    karama_tried: tuple[Faction, Card] | None = None  # While Kull Wahad answers it.
    barred_from_karama: list[Faction] = []
    cloaked: list[str] = []  # Where the Jubba Cloak shelters CHOAM.
    auction: Auction | None = None
    bidding_awaits: Awaited | None = None
    cards_to_deal: int = 0
    cache_card_is_last: bool = False
    black_market_opener: Faction | None = None
    technology_used: bool = False
    skills_used: list[Skill] = []  # Those that work once a phase.
    revived: dict[Faction, int] = {}
    revived_free: dict[Faction, int] = {}
    revived_leader: list[Faction] = []
    grant_cancelled: list[Faction] = []  # Allies whom a Karama has denied the Fremen's free revivals.
    revival_cancelled: list[tuple[Faction, Power]] = []  # Whose revivals a Karama has taken each power from.
    revival_stopped: list[Faction] = []
    free_revival_denied: list[Faction] = []
    recruits: bool = False
    tleilax_began_low: bool = False
    revived_by_emperor: dict[Faction, int] = {}
    fought_in: dict[str, str] = {}  # Each leader's territory.
    won_by_traitor: list[str] = []
    copied_advantage: str | None = None  # In the latest battle, by the Hidden Mobile Stronghold's card.
    suboids_strengthened: bool = False


class Game(Struct, kw_only=True):
    """A field named after a part of the state is that part, in its wire shape or with a list for a tuple.

    A new field has a default, which is what an older save gets.
    """

    mode: Mode
    modules: tuple[Module, ...]
    options: tuple[Option, ...]
    extra_strongholds: int
    group_target: int | None
    factions: tuple[Faction, ...]  # In storm order.
    extra_phases: tuple[Phase, ...] = ()
    circles: dict[Faction, int] = {}  # The sector of each, if the position gave them.

    turn: int
    phase: Phase
    begun: bool = False
    notes: PhaseNotes = field(default_factory=PhaseNotes)
    storm: int
    storm_move: int
    wheels: list[Faction] = []
    storm_card: StormCard = StormCard()
    storm_deck: list[int] = []  # Stacked draws. After them the Storm cards come at random.
    shield_wall_down: bool = False

    spice: dict[Faction, int]  # Pledged spice stays with its donor until it is paid.
    bribes: dict[Faction, int] = {}  # In front of the shield, and so no part of `spice`.
    pledges: list[Pledge]
    deposits: list[Deposit]
    ties: list[Tie]

    reserves: dict[Faction, Forces]
    salusa: Forces  # That part of the Emperor's reserves which is on Salusa Secundus.
    tanks: dict[Faction, Forces]
    elite_revived_in: dict[Faction, int] = {}  # The latest turn.
    board: dict[Faction, tuple[Stack, ...]]
    flip_cancelled_in: dict[str, int] = {}  # By territory, the latest turn.
    occupiers: dict[str, Faction]

    hands: dict[Faction, tuple[Card, ...]]
    treachery_deck: list[Card]
    discards: list[Card] = []
    cache: list[Card] = []
    spice_deck: tuple[str, ...]
    spice_piles: list[tuple[str, ...]] = field(default_factory=lambda: [(), ()])  # Top card first.
    # What a Spice Blow has still to do. It lasts through its Nexus, which is a phase of its own.
    piles_to_draw: list[int] = []
    worms: list[str] = []  # The territory of each, until its Nexus is over.
    called_worms: list[str] = []  # These wait for the last card.
    nexus_due: bool = False
    worm_found_nobody: bool = False
    rides_betrayed_in: int | None = None  # The latest turn.
    great_maker: bool = False  # It has come, and waits for its vote or its ride.
    sandtrout: bool = False  # It waits for a worm.
    nexus_cards: dict[Faction, Faction]
    nexus_discards: list[Faction] = []
    nexus_deck: list[Faction] = []  # Stacked draws. After them the cards come at random.
    stronghold_cards: dict[str, Faction]
    special_karama_used: list[Faction] = []
    inquired_of: list[Faction] = []  # By CHOAM, with a low Tupile.
    traded_in: int | None = None  # The latest turn in which CHOAM and its ally traded cards.
    just_discarded: list[tuple[Faction, Card]] = []  # In the action that is being played.

    dead_leaders: list[str]
    leader_revivals: dict[str, int] = {}
    captured_leaders: list[str]
    gholas: list[str] = []
    auditor: bool = False
    traitors: dict[Faction, tuple[str, ...]]
    revealed_traitors: list[str] = []
    traitors_set_aside: list[str] = []
    traitors_owed: list[Faction] = []  # Each draws a card in the next Mentat Pause.
    loyal_leader: str | None = None
    cheap_hero_traitor: bool = False  # Whether the game has that card.
    traitor_deck: list[str] = []  # Stacked draws. After them the cards come at random.
    skills_dealt: dict[Faction, tuple[Skill, ...]] = {}
    skill_deck: list[Skill] = []  # Stacked draws.
    skills: list[LeaderSkill]
    atreides_losses: int
    kwisatz_haderach_dead: bool = False
    traitor_callers: list[Faction] = []
    captives_won_by_traitor: list[str] = []
    assassinated_from: list[Faction] = []  # By Moritani, after a battle.

    terror: dict[TerrorToken, str]
    aftermath: str | None
    tech_tokens: dict[TechToken, Faction]
    no_field: NoField
    mobile_stronghold: Place | None
    ambassadors: dict[Faction, str]
    ambassador_supply: AmbassadorSupply = AmbassadorSupply()
    duke: Duke = Duke()
    duke_serves_occupier: bool = False
    duke_is_lent: bool = False  # His holder has him for this turn only.
    inflation: Inflation = Inflation.UNPLAYED
    discoveries: Discoveries = Discoveries()

    sights: list[Sight]
    traitor_answers: dict[Faction, Truth] = {}
    shown_traitors: dict[Faction, tuple[str, ...]] = {}
    shown_cards: dict[Faction, tuple[Card, ...]] = {}
    last_battle: LastBattle
    last_truthtrance: LastTruthtrance = LastTruthtrance()
    invitations: list[Proposal]
    proposals_made: int = 0
    winners: tuple[Faction, ...]
    lobby: Lobby

    prediction: Prediction = Prediction()
    traitor_deal: dict[Faction, tuple[str, ...]] = {}  # Stacked, until set-up deals it.
    worm_count: int = 0

    seed: int
    draws: int = 0
    log: list[Line] = []

    @property
    def advanced(self) -> bool:
        return self.mode is Mode.ADVANCED

    @property
    def auction_row(self) -> tuple[Card, ...]:
        """The cards that have been dealt for auction and not yet sold. The first is the one on sale."""
        return self.notes.auction.lots if self.notes.auction else ()

    def tell(self, text: str, *seen_by: Faction) -> None:
        """Log a sentence for everyone, or only for the factions named."""
        self.log.append(Line(text, seen_by))

    def pick(self, choices: Sequence[T]) -> T:
        """A random choice, which depends only on the seed and on how many came before it."""
        if fate := FATE.get():
            return fate.pick(choices)
        return self._random(choices)

    def shuffled(self, cards: Iterable[T]) -> list[T]:
        loose = list(cards)
        return [loose.pop(self._random(range(left))) for left in range(len(loose), 0, -1)]

    def _random(self, choices: Sequence[T]) -> T:
        self.draws += 1
        return Random(f"{self.seed}:{self.draws}").choice(choices)

    def draw_card(self) -> Card:
        """Take the top Treachery card. If the deck is empty, the discards are first shuffled into a new one.

        Claims: card.reshuffle, card.reshuffle.last-first
        """
        if not self.treachery_deck:
            if not self.discards:
                raise Unsupported("Every Treachery card is in a hand or on auction.")
            self.treachery_deck, self.discards = self.shuffled(self.discards), []
        return self.treachery_deck.pop(0)

    def copy(self) -> "Game":
        game = _copied(self)
        game.notes = _copied(self.notes)
        game.notes.turn = self.notes.turn and replace(self.notes.turn)
        return game


S = TypeVar("S", bound=Struct)


def _copied(original: S) -> S:
    twin = replace(original)
    for name in containers_of(type(original)):
        setattr(twin, name, getattr(original, name).copy())
    return twin


@cache
def containers_of(kind: type) -> dict[str, type]:
    """The fields that are a list or a dict, and which of the two."""
    origins: dict[str, Any] = {name: get_origin(hint) for name, hint in get_annotations(kind).items()}
    return {name: origin for name, origin in origins.items() if origin in (list, dict)}
