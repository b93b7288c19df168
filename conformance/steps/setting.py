"""A position while the Given steps build it."""

from dataclasses import dataclass, field

from conformance.game import (
    KAITAIN,
    SALUSA_SECUNDUS,
    Card,
    Faction,
    Mode,
    Module,
    Option,
    Phase,
    TechToken,
    TerrorToken,
)
from conformance.model.positions import all_counters
from conformance.protocol import (
    RESERVES,
    SUPPLY,
    TANKS,
    Alliance,
    Clock,
    Deposit,
    Forces,
    LastBattle,
    Leaders,
    LeaderSkill,
    Lobby,
    MobileStronghold,
    NoField,
    Pledge,
    Position,
    Seat,
    Stack,
    State,
    Terror,
)


@dataclass
class Holdings:
    """`piles` are the exact numbers that steps gave for the Tanks, reserves or a faction's own Homeworlds."""

    spice: int = 10
    hand: list[Card] = field(default_factory=list)
    board: list[Stack] = field(default_factory=list)
    piles: dict[str, Forces] = field(default_factory=dict)


@dataclass
class Setting:
    mode: Mode
    phase: Phase
    seats: dict[Faction, Holdings]
    turn: int = 2
    storm: int = 1
    storm_move: int = 1
    modules: list[Module] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    extra_strongholds: int = 0
    group_target: int | None = None
    alliances: list[Alliance] = field(default_factory=list)
    pledges: list[Pledge] = field(default_factory=list)
    deposits: list[Deposit] = field(default_factory=list)
    dead: list[str] = field(default_factory=list)
    captured: list[str] = field(default_factory=list)
    traitors: dict[Faction, tuple[str, ...]] = field(default_factory=dict)
    skills: list[LeaderSkill] = field(default_factory=list)
    terror: dict[TerrorToken, str] = field(default_factory=dict)
    aftermath: str | None = None
    tech_tokens: dict[TechToken, Faction] = field(default_factory=dict)
    no_field: NoField = field(default_factory=NoField)
    mobile_stronghold: MobileStronghold = field(default_factory=MobileStronghold)
    ambassadors: dict[Faction, str] = field(default_factory=dict)
    nexus_cards: dict[Faction, Faction] = field(default_factory=dict)
    stronghold_cards: dict[str, Faction] = field(default_factory=dict)
    occupiers: dict[str, Faction] = field(default_factory=dict)
    atreides_losses: int = 0
    treachery_deck: list[Card] = field(default_factory=list)
    spice_deck: list[str] = field(default_factory=list)
    host: Faction | None = None
    bots: list[Faction] = field(default_factory=list)
    ready: list[Faction] = field(default_factory=list)

    @property
    def has_salusa(self) -> bool:
        return (
            self.mode is Mode.ADVANCED and Module.HOMEWORLDS in self.modules and Faction.EMPEROR in self.seats
        )

    def position(self) -> Position:
        seats = {faction: self._seat(faction) for faction in self.seats}
        supply = dict.fromkeys(TerrorToken, SUPPLY) if Faction.MORITANI in self.seats else {}
        short = Option.SHORT_VICTORY in self.options
        state = State(
            seats=tuple(seats.values()),
            clock=Clock(self.turn, self.phase, self.storm),
            alliances=tuple(Alliance(one.members, one.since or self.turn) for one in self.alliances),
            pledges=tuple(self.pledges),
            deposits=tuple(self.deposits),
            leaders=Leaders(tuple(self.dead), tuple(self.captured)),
            traitors=self.traitors,
            skills=tuple(self.skills),
            salusa=self._salusa(seats[Faction.EMPEROR].reserves) if self.has_salusa else Forces(),
            terror=Terror(supply | self.terror, self.aftermath),
            tech_tokens=self.tech_tokens,
            no_field=self.no_field,
            mobile_stronghold=self.mobile_stronghold,
            ambassadors=self.ambassadors,
            nexus_cards=self.nexus_cards,
            atreides_losses=self.atreides_losses,
            sights=(),
            last_battle=LastBattle(),
            invitations=(),
            progress=(),
            winners=(),
            lobby=Lobby(self.host, tuple(self.bots), tuple(self.ready), short and self.phase is Phase.LOBBY),
        )
        return Position(
            mode=self.mode,
            state=state,
            modules=tuple(dict.fromkeys(self.modules)),
            options=tuple(dict.fromkeys(self.options)),
            extra_strongholds=self.extra_strongholds,
            group_target=self.group_target,
            treachery_deck=tuple(self.treachery_deck),
            spice_deck=tuple(self.spice_deck),
            storm_move=self.storm_move,
            occupiers=self.occupiers,
            stronghold_cards=self.stronghold_cards,
        )

    def _seat(self, faction: Faction) -> Seat:
        """Forces come out of reserves, unless those are given: then the rest lie in the Tanks."""
        held = self.seats[faction]
        piles = held.piles
        free = all_counters(faction, self.mode) - sum((stack.forces for stack in held.board), Forces())
        reserves = piles.get(RESERVES, free - piles.get(TANKS, Forces()))
        if RESERVES not in piles and (worlds := piles.keys() - {TANKS}):
            salusa = piles.get(SALUSA_SECUNDUS)
            home = next((piles[world] for world in worlds - {SALUSA_SECUNDUS}), None)
            if home is None:
                home = Forces(reserves.ordinary - (salusa or Forces()).ordinary)
            if salusa is None:
                salusa = Forces(elite=reserves.elite - home.elite if self._two_worlds(faction) else 0)
            reserves = home + salusa
        tanks = piles.get(TANKS, free - reserves)
        return Seat(faction, held.spice, reserves, tanks, tuple(held.board), tuple(held.hand))

    def _two_worlds(self, faction: Faction) -> bool:
        return faction is Faction.EMPEROR and self.has_salusa

    def _salusa(self, reserves: Forces) -> Forces:
        piles = self.seats[Faction.EMPEROR].piles
        return piles.get(SALUSA_SECUNDUS, Forces(elite=reserves.elite - piles.get(KAITAIN, Forces()).elite))
