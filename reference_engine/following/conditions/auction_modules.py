"""Homeworlds and Nexus cards in the Bidding phase, and the skills that gain by a payment."""

from conformance.game import HOMEWORLD_OF, KAITAIN, Faction, Phase, Skill
from conformance.protocol import (
    Battle,
    BetrayLook,
    BetrayPurchase,
    BetraySale,
    BetrayTechnology,
    Bribe,
    DiscardOnKaitain,
    GuildBetrayal,
    KeepPrice,
    MakeEmperorPay,
    OpenBattle,
    PassFreeCard,
    PickCacheCard,
    Power,
    PutCardBack,
    RedirectPayment,
)
from conformance.protocol.state import Kind
from reference_engine.following.conditions.auctions import CACHE, winning_bid
from reference_engine.following.conditions.declaration import (
    CARDS,
    LEGALITY,
    NEXUS_CARD,
    SPICE,
    kinds,
    refused,
    when,
)
from reference_engine.following.conditions.event import Event
from reference_engine.following.conditions.fights import plans_of
from reference_engine.game import CardSource
from reference_engine.rules.alliances import allies_of, side_of
from reference_engine.rules.cards.hands import hand_room
from reference_engine.rules.modules.homeworlds.occupation import occupier
from reference_engine.rules.modules.homeworlds.population import is_low
from reference_engine.rules.modules.leader_skills.payments import LEAST_FOR_BANKER

EMPEROR, HARKONNEN, RICHESE = Faction.EMPEROR, Faction.HARKONNEN, Faction.RICHESE
_OWNERS = {
    Power.EMPEROR_INCOME: EMPEROR,
    Power.AUCTION_LOOK: Faction.ATREIDES,
    Power.FREE_CARD: HARKONNEN,
    Power.EXTRA_CARD: Faction.IXIANS,
}


def _occupier(e: Event, native: Faction) -> Faction | None:
    return occupier(e.before, HOMEWORLD_OF[native])


def _pays_emperor(e: Event) -> bool:
    return e.paid(EMPEROR) < 0 and bool(e.before.notes.auction)


def _harkonnen_buys(e: Event) -> bool:
    was, now = e.before.notes.auction, e.after.notes.auction
    is_sold = was and (now is None or (now.source, len(now.lots)) != (was.source, len(was.lots)))
    return bool(is_sold and e.seats(HARKONNEN) and e.after.hands[HARKONNEN] != e.before.hands[HARKONNEN])


def _takes_free_card(e: Event) -> Faction | None:
    return _occupier(e, HARKONNEN) if _harkonnen_buys(e) else None


def _has_no_room(e: Event) -> bool:
    holder = _takes_free_card(e)
    return bool(holder and all(hand_room(e.before, each) <= 0 for each in side_of(e.before, holder)))


def _has(e: Event, skill: Skill) -> bool:
    return any(held.skill is skill for held in e.before.skills)


def _used(e: Event, skill: Skill) -> bool:
    return skill in e.after.notes.skills_used and skill not in e.before.notes.skills_used


def _largest_payment(e: Event) -> int:
    """No payment in this action was larger, even before a part of it came back to the payer."""
    if isinstance(e.action, Battle | OpenBattle):
        return max((plan.spice + plan.banker for plan in plans_of(e)), default=0)
    auction = e.before.notes.auction
    bids = [auction.price, *(bid.spice for bid in auction.sealed)] if auction else []
    shares = getattr(e.action, "shares", None) or {}
    spent = sum(max(e.paid(faction), 0) for faction in e.before.factions) + sum(shares.values())
    is_occupier = any(e.paid(faction) > 0 for faction in e.before.occupiers.values())
    pledged = sum(pledge.spice for pledge in e.before.pledges if e.paid(pledge.donor) <= 0)
    return max(*bids, getattr(e.action, "spice", 0), (spent + pledged) * (2 if is_occupier else 1))


def _is_split(e: Event) -> bool:
    """Whether several may have paid for one thing, or been paid for it, and either skill could gain by it."""
    could_gain = _has(e, Skill.SPICE_BANKER) or (_has(e, Skill.BUREAUCRAT) and e.tried(RedirectPayment))
    game, payers = e.before, [faction for faction in e.before.factions if e.paid(faction) > 0]
    if not (could_gain and payers) or _largest_payment(e) < LEAST_FOR_BANKER:
        return False
    auction = game.notes.auction
    is_pledged = any({each.donor, each.recipient}.intersection(payers) for each in game.pledges)
    is_shared = getattr(e.action, "shares", None) or (auction and auction.shares) or is_pledged
    payees = {Phase.BIDDING: (EMPEROR, RICHESE), Phase.SHIPMENT: (Faction.GUILD,)}.get(game.phase, ())
    is_diverted = (
        any(is_low(game, HOMEWORLD_OF[payee]) or _occupier(e, payee) for payee in payees)
        or (game.phase is Phase.BATTLE and e.seats(Faction.CHOAM))
        or any(isinstance(each, GuildBetrayal | BetraySale | MakeEmperorPay) for each in e.used)
    )
    return bool(is_shared or is_diverted)


_bidding = when(Phase.BIDDING)
_answered = when(Phase.BIDDING, with_reactions=True)

_bidding(
    SPICE,
    {
        "homeworld.kaitain.low": lambda e: _pays_emperor(e) and is_low(e.before, KAITAIN),
        "homeworld.kaitain.occupied": lambda e: _pays_emperor(e) and _occupier(e, EMPEROR),
        "homeworld.richese.occupied": lambda e: _occupier(e, RICHESE) and winning_bid(e, CardSource.CACHE),
        "homeworld.open.richese-market": lambda e: (
            _occupier(e, RICHESE) and winning_bid(e, CardSource.BLACK_MARKET)
        ),
    },
)
_bidding(
    CARDS,
    {
        "homeworld.giedi.occupied": _takes_free_card,
        "homeworld.giedi.occupied.ally": lambda e: (
            (holder := _takes_free_card(e)) and allies_of(e.before, holder)
        ),
        "homeworld.giedi.occupied.choice": lambda e: e.tried(PassFreeCard),
        "homeworld.giedi.occupied.no-room": _has_no_room,
    },
)
_bidding(
    kinds(Kind.SIGHT),
    {"homeworld.caladan.occupied": lambda e: _occupier(e, Faction.ATREIDES) and e.after.sights},
)
when(PutCardBack)(LEGALITY | CARDS, {"homeworld.ix.occupied": lambda e: _occupier(e, Faction.IXIANS)})
when(PickCacheCard)(LEGALITY | CACHE, {"homeworld.richese.occupied": lambda e: True})
_answered(
    SPICE | CARDS,
    {
        "homeworld.kaitain.high": lambda e: e.tried(DiscardOnKaitain),
        "homeworld.open.auction-karama": lambda e: any(
            e.aimed_at(power) and _occupier(e, native) for power, native in _OWNERS.items()
        ),
    },
)
_answered(
    SPICE | CARDS | NEXUS_CARD,
    {
        "nexus.emperor.betrayal-bid": lambda e: e.tried(MakeEmperorPay),
        "nexus.emperor.secret-ally-bid": lambda e: e.tried(KeepPrice),
        "nexus.ixians.betrayal": lambda e: e.tried(BetrayLook) or e.tried(BetrayTechnology),
        "nexus.richese.betrayal": lambda e: e.tried(BetrayPurchase) or e.tried(BetraySale),
    },
)
when(with_reactions=True)(
    SPICE,
    {
        "skill.bureaucrat.normal": lambda e: e.tried(RedirectPayment),
        "skill.bureaucrat.once": lambda e: e.tried(RedirectPayment),
        "skill.bureaucrat.bribe": lambda e: e.tried(RedirectPayment) and isinstance(e.action, Bribe),
    },
)
when(Phase.BIDDING, Phase.REVIVAL, Phase.SHIPMENT, Phase.BATTLE)(
    SPICE,
    {
        "skill.banker.normal": lambda e: _used(e, Skill.SPICE_BANKER),
        "skill.banker.waits": lambda e: _used(e, Skill.SPICE_BANKER),
        "skill.banker.once": lambda e: (
            Skill.SPICE_BANKER in e.before.notes.skills_used
            and any(e.paid(f) >= LEAST_FOR_BANKER for f in e.before.factions)
        ),
        "skill.open.split-payment": _is_split,
    },
)
refused({"homeworld.richese.occupied": "occupier of Richese"})
