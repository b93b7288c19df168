"""The moments of play at which a missing rule can matter."""

from msgspec import Struct

from conformance.game import Faction
from conformance.protocol import Action, Progress, Reaction
from reference_engine.rules.board.sides import Side


class Declared(Struct, frozen=True):
    """An action is in its phase, and its rule has not yet looked at it."""

    action: Action


class Attempted(Struct, frozen=True):
    """A faction has answered a question, and the rule has not yet looked at the answer."""

    reaction: Reaction


class CharityOwed(Struct, frozen=True):
    """CHOAM is to pay a claimant."""

    spice: int


class LowWorldAided(Struct, frozen=True):
    """Charity is paid, with this much more for a low Homeworld."""

    spice: int


class ChoamDiscarding(Struct, frozen=True):
    """CHOAM is about to sell a card, or to play a Worthless one for its effect."""


class LeaderDrawn(Struct, frozen=True):
    """One of a faction's leaders is picked at random: captured after a battle there, or assassinated."""

    faction: Faction
    battle_in: str | None = None


class Overbid(Struct, frozen=True):
    """A faction has won with a bid above its means, and has no Karama that works."""


class OwnCardBidOn(Struct, frozen=True):
    """Richese bids for the card that it has put on the Black Market."""


class PlanSealed(Struct, frozen=True):
    """A plan is on the table, and has not yet been checked."""

    side: Side


class PlanRevealed(Struct, frozen=True):
    side: Side
    foe: Side


class CountersInDoubt(Struct, frozen=True):
    """A Stone Burner counts undialled counters, and each dial may stand for several selections of them."""

    changes_winner: bool


class TurnEnded(Struct, frozen=True):
    """The winners, if there are any, have been found."""

    standings: tuple[Progress, ...]
