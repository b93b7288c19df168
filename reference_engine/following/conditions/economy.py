"""Charity, the auction, revival and Spice Collection."""

from conformance.game import Card, Faction, Phase, leaders_of
from conformance.game.leaders import KWISATZ_HADERACH
from conformance.protocol import (
    Begin,
    Bid,
    ClaimCharity,
    ExchangeCards,
    Finish,
    GrantRevivals,
    Pass,
    PlayGhola,
    Power,
    Revive,
    ReviveAlly,
    ReviveByKarama,
    TakeCard,
)
from conformance.protocol.state import Kind
from reference_engine.following.conditions.auctions import has_made_room
from reference_engine.following.conditions.declaration import (
    ANYTHING,
    CARDS,
    FORCES,
    GROUND,
    LEGALITY,
    NOTHING,
    SPICE,
    kinds,
    refused,
    unseen,
    when,
)
from reference_engine.following.conditions.event import Event
from reference_engine.game import Auction, CardSource
from reference_engine.rules.board.arrakis import touches_storm
from reference_engine.rules.board.forces import are_advisors, stacks_in
from reference_engine.rules.board.occupancy import occupants
from reference_engine.rules.cards.hands import hand_room
from reference_engine.rules.modules.discoveries import shrine
from reference_engine.rules.phases.collection import STRONGHOLD_INCOME

ATREIDES, EMPEROR, HARKONNEN = Faction.ATREIDES, Faction.EMPEROR, Faction.HARKONNEN
SISTERHOOD = Faction.BENE_GESSERIT
REVIVAL = SPICE | FORCES | kinds(Kind.LEADER, Kind.REVIVALS, Kind.KWISATZ_DEAD)


def _buyer(e: Event) -> Faction | None:
    was, now = e.before.notes.auction, e.after.notes.auction
    if was is None or was.source is not CardSource.DECK or (now and len(now.lots) == len(was.lots)):
        return None
    return was.leader if isinstance(e.action, Pass) else e.faction


def _sale(e: Event) -> Auction | None:
    """The auction that a pass has closed with a sale."""
    return e.before.notes.auction if isinstance(e.action, Pass) and _buyer(e) else None


def _shares(e: Event) -> dict[Faction, int]:
    auction = _sale(e) or (e.after.notes.auction if isinstance(e.action, Bid) else None)
    return {donor: share for donor, share in auction.shares.items() if share} if auction else {}


def _puts_up(e: Event) -> bool:
    return bool(e.after.notes.auction) and (isinstance(e.action, Begin) or bool(_buyer(e)))


def _has_a_late_bidder(e: Event) -> bool:
    opening = next(iter(e.in_phase), e).before
    fewer = [faction for faction, hand in opening.hands.items() if len(e.after.hands[faction]) < len(hand)]
    return any(hand_room(opening, faction) <= 0 < hand_room(e.after, faction) for faction in fewer)


def _is_unsold(e: Event) -> bool:
    is_ordinary = e.before.notes.auction and e.before.notes.auction.source is CardSource.DECK
    return isinstance(e.action, Pass) and bool(is_ordinary) and not e.after.notes.auction and not _buyer(e)


def _overbidder(e: Event) -> Faction | None:
    bidder = e.faction if isinstance(e.action, Bid) else _buyer(e)
    auction = _sale(e)
    price = e.action.spice if isinstance(e.action, Bid) else auction.price if auction else 0
    is_short = bidder is not None and price - sum(_shares(e).values()) > e.before.spice[bidder]
    return bidder if is_short and not isinstance(e.action, Begin) else None


def _overbids_in_the_shrine(e: Event) -> bool:
    bidder = _overbidder(e)
    return bidder is not None and any(
        shrine.serves_as(e.before, bidder, card, Card.KARAMA) for card in e.before.hands[bidder]
    )


def _names_no_shares(e: Event) -> bool:
    """Whether a bidder that has a pledge has bought a card without saying who pays."""
    bids = (
        [each.action for each in (*e.in_phase, e) if isinstance(each.action, Bid)] if e.before.pledges else []
    )
    is_pledged_to = any(pledge.recipient is _buyer(e) for pledge in e.before.pledges)
    return bool(bids) and is_pledged_to and bids[-1].shares is None


def _is_in_group(e: Event) -> bool:
    return len(e.allies) > 1


def _revivals(e: Event, leader: str | None) -> int:
    return e.before.leader_revivals.get(leader or "", 0)


def _one_is_back_early(e: Event) -> bool:
    """Whether a leader lives while this one's round of revivals has yet to open."""
    living = [name for name in leaders_of(e.faction) if name not in e.before.dead_leaders]
    early = any(_revivals(e, name) > _revivals(e, e.action.leader) for name in living)
    return early and e.action.leader in e.before.dead_leaders


def _revives_out_of_order(e: Event) -> bool:
    game, place = e.before, e.before.factions.index(e.faction)
    has_gone = {each.faction for each in e.in_phase if isinstance(each.action, Revive)}
    return not has_gone.issuperset(game.factions[:place]) or not has_gone.isdisjoint(
        game.factions[place + 1 :]
    )


def _lies_face_down(e: Event) -> bool:
    return _revivals(e, e.action.leader) > 0


def _holders(e: Event) -> list[list[Faction]]:
    return [occupants(e.before, name) for name in STRONGHOLD_INCOME]


def _collectors(e: Event) -> list[Faction]:
    heaps = e.before.deposits
    return [
        f for f, stacks in e.before.board.items() for s in stacks if any(h.place == s.place for h in heaps)
    ]


when(Begin, Phase.CHARITY)(
    SPICE,
    {
        "charity.bene-gesserit": lambda e: e.paid(SISTERHOOD),
        "charity.bene-gesserit.basic": lambda e: e.seats(SISTERHOOD) and not e.advanced,
        "charity.bene-gesserit.poor": lambda e: e.paid(SISTERHOOD) and e.before.spice[SISTERHOOD] < 2,
    },
)
when(Begin, Phase.CHARITY)(
    SPICE | CARDS, {"karama.bene-gesserit.charity": lambda e: e.cancelled(Power.CHARITY)}
)
when(ClaimCharity)(
    LEGALITY | SPICE,
    {
        "charity.bribes": lambda e: e.before.bribes.get(e.faction),
        "charity.bene-gesserit.basic": lambda e: e.faction is SISTERHOOD and not e.advanced,
        "karama.bene-gesserit.charity.poor": lambda e: e.faction is SISTERHOOD and e.advanced,
    },
)

_auction = when(Begin, Bid, Pass, TakeCard, Phase.BIDDING)
_answered = when(Begin, Bid, Pass, TakeCard, Phase.BIDDING, with_reactions=True)
_auction(
    CARDS,
    {
        "alliance.bid.count": lambda e: isinstance(e.action, Begin),
        "bidding.none": lambda e: (
            isinstance(e.action, Begin) and not (e.after.notes.auction or e.after.notes.bidding_awaits)
        ),
        "alliance.bid.harkonnen": lambda e: _buyer(e) is HARKONNEN,
        "bidding.harkonnen.from-deck": lambda e: (
            _buyer(e) is HARKONNEN and e.before.treachery_deck != e.after.treachery_deck
        ),
        "karama.harkonnen.card": lambda e: e.cancelled(Power.FREE_CARD),
        "alliance.bid.all-pass": _is_unsold,
        "bidding.unsold": _is_unsold,
    },
)
_auction(
    NOTHING,
    {
        "bidding.opener": lambda e: isinstance(e.action, Begin) and e.after.notes.auction,
        "alliance.bid.next-opener": lambda e: _buyer(e) and _puts_up(e),
        "bidding.unsold.order": _is_unsold,
        "bidding.open.room-made": has_made_room,
        "bidding.count.fixed": _has_a_late_bidder,
    },
)
_auction(
    kinds(Kind.SIGHT),
    {
        "bidding.atreides": lambda e: _puts_up(e) and e.after.sights,
        "bidding.atreides.full-hand": lambda e: (
            _puts_up(e) and e.after.sights and hand_room(e.after, ATREIDES) <= 0
        ),
        "karama.atreides.auction.one-card": lambda e: e.follows_karama(Power.AUCTION_LOOK),
    },
)
_answered(CARDS | kinds(Kind.SIGHT), {"karama.atreides.auction": lambda e: e.cancelled(Power.AUCTION_LOOK)})
_auction(
    SPICE,
    {
        "bidding.close": _sale,
        "alliance.bid.emperor-income": lambda e: _buyer(e) and e.paid(EMPEROR),
        "alliance.bid.emperor-share": lambda e: _sale(e) and EMPEROR in _shares(e),
        "alliance.group.bid-income": lambda e: _sale(e) and len(_shares(e)) > 1 and e.seats(EMPEROR),
        "alliance.open.emperor-purchase": lambda e: _buyer(e) is EMPEROR and _shares(e),
        "alliance.group.bid-karama": lambda e: (
            isinstance(e.action, TakeCard) and any(each.locked for each in e.before.pledges)
        ),
    },
)
_answered(SPICE | CARDS, {"alliance.bid.emperor-income.karama": lambda e: e.cancelled(Power.EMPEROR_INCOME)})
_auction(
    LEGALITY | SPICE,
    {
        "alliance.bid.ally-pays": _shares,
        "alliance.group.bid-shares": lambda e: len(_shares(e)) > 1,
    },
)
_auction(
    ANYTHING,
    {
        "alliance.bid.worthless": lambda e: (
            isinstance(e.action, TakeCard) and e.action.card is not Card.KARAMA
        ),
        "bidding.worthless-overbid": lambda e: e.advanced and _overbidder(e) is SISTERHOOD,
        "discovery.shrine.overbid": _overbids_in_the_shrine,
    },
)
when(ExchangeCards)(
    LEGALITY | CARDS,
    {
        "karama.special.harkonnen.number": lambda e: e.action.cards < len(e.before.hands[e.action.against]),
    },
)

when(Revive)(
    LEGALITY,
    {
        "revival.order": _revives_out_of_order,
        "revival.leader.goes-on": lambda e: (
            e.action.leader and not set(leaders_of(e.faction)) <= set(e.before.dead_leaders)
        ),
        "revival.leader.captured": lambda e: (
            e.action.leader and set(leaders_of(e.faction)) & set(e.before.captured_leaders)
        ),
        "revival.kwisatz.no-bar": lambda e: (
            e.action.leader and e.faction is ATREIDES and e.advanced and not e.before.kwisatz_haderach_dead
        ),
        "revival.open.died-once": _one_is_back_early,
    },
)
when(Revive)(
    LEGALITY | REVIVAL | CARDS,
    {
        "revival.kwisatz": lambda e: e.action.leader == KWISATZ_HADERACH,
        "karama.fremen.ally-revival": lambda e: (
            e.cancelled(Power.ALLY_REVIVALS) or e.faction in e.before.notes.grant_cancelled
        ),
        "karama.fremen.ally-revival.again": lambda e: (
            e.cancelled(Power.ALLY_REVIVALS) or e.faction in e.before.notes.grant_cancelled
        ),
    },
)
when(Revive)(
    SPICE,
    {
        "revival.fremen.ally": lambda e: e.did(GrantRevivals),
        "battle.revival.price": lambda e: e.action.forces.total and e.paid(e.faction),
    },
)
when(Begin, Finish, Phase.REVIVAL)(
    FORCES,
    {
        "revival.open.compulsory": lambda e: any(
            dead.total and faction not in e.before.notes.revived for faction, dead in e.before.tanks.items()
        ),
    },
)
when(ReviveAlly)(
    LEGALITY, {"alliance.pair.revival-order": lambda e: e.action.ally not in e.before.notes.revived}
)
when(ReviveAlly)(ANYTHING, {"alliance.group.emperor-allowance": _is_in_group})
when(Revive, ReviveByKarama)(
    LEGALITY | SPICE,
    {
        "karama.special.emperor.extra": lambda e: e.by_same(
            ReviveByKarama if isinstance(e.action, Revive) else Revive
        ),
    },
)
when(ReviveByKarama)(LEGALITY, {"karama.special.emperor.any-leader": lambda e: e.action.leader})
when(Revive, PlayGhola)(
    LEGALITY | SPICE,
    {
        "card.ghola.extra": lambda e: e.by_same(PlayGhola if isinstance(e.action, Revive) else Revive),
    },
)
when(PlayGhola)(
    LEGALITY | REVIVAL,
    {
        "card.ghola.leader": lambda e: e.action.leader,
        "card.ghola.face-down": _lies_face_down,
        "card.ghola.kwisatz": lambda e: e.action.leader == KWISATZ_HADERACH,
    },
)

when(Begin, Phase.COLLECTION)(
    SPICE | GROUND,
    {
        "collection.sector": lambda e: any(
            stack.place != heap.place
            for heap in e.before.deposits
            for faction in e.before.factions
            for stack in stacks_in(e.before, faction, heap.place.territory)
        ),
        "collection.rates.advisors": lambda e: any(
            are_advisors(e.before, SISTERHOOD, name)
            for name in (*STRONGHOLD_INCOME, *(heap.place.territory for heap in e.before.deposits))
        ),
        "harvest.open.contested": lambda e: any(
            len(holders) > 1 and touches_storm(e.before, name)
            for name, holders in zip(STRONGHOLD_INCOME, _holders(e), strict=True)
        ),
        "harvest.income.storm": lambda e: any(
            occupants(e.before, name) and touches_storm(e.before, name) for name in STRONGHOLD_INCOME
        ),
    },
)
when(Begin, Phase.COLLECTION)(SPICE, {"collection.stronghold-income": lambda e: any(_holders(e))})
when(Begin, Phase.COLLECTION)(
    NOTHING,
    {
        "harvest.after-battle": lambda e: (
            _collectors(e) and any(each.before.last_battle != each.after.last_battle for each in e.earlier)
        ),
        "harvest.income.now": lambda e: e.advanced and e.earlier and _holders(e) != _holders(e.earlier[0]),
    },
)
refused(
    {
        "collection.charity.once": ("has had its charity", lambda e: e.before.spice[e.faction] < 2),
        "charity.bene-gesserit.basic": (
            "Charity is for those",
            lambda e: e.faction is SISTERHOOD and not e.advanced,
        ),
        "charity.bene-gesserit.poor": (
            "has had its charity",
            lambda e: e.faction is SISTERHOOD and not e.by_same(ClaimCharity),
        ),
        "revival.leader.one": "only one leader a turn",
        "revival.leader.not-before": ("has died as often", lambda e: not _lies_face_down(e)),
        "revival.leader.dead-again": ("has died as often", _lies_face_down),
        "revival.leader.executed": (
            "has died as often",
            lambda e: _lies_face_down(e) and e.advanced and e.seats(HARKONNEN),
        ),
        "revival.kwisatz": (
            "",
            lambda e: isinstance(e.action, Revive) and e.action.leader == KWISATZ_HADERACH,
        ),
        "revival.elite.shared": (
            "only one elite force",
            lambda e: e.before.elite_revived_in.get(e.faction) == e.turn,
        ),
        "revival.ally-cannot-pay": ("cannot pay", lambda e: isinstance(e.action, Revive) and e.allies),
        "karama.fremen.ally-revival": ("cannot pay", lambda e: e.before.notes.grant_cancelled),
    }
)
unseen(
    "bidding.hand-counts",
    "bidding.face-down",
    "bidding.atreides.alone",
    "karama.special.harkonnen.private",
    "card.discard.private",
)
refused({"alliance.bid.auction": "still on auction"}, also=True)
when(Revive)(
    LEGALITY, {"alliance.pair.revival-order": lambda e: e.faction in e.before.notes.revived_by_emperor}
)
_auction(SPICE, {"guild.aid.default-split": _names_no_shares})
refused(
    {
        "revival.kwisatz.limits": (
            "",
            lambda e: (
                isinstance(e.action, Revive)
                and KWISATZ_HADERACH in [e.action.leader, *(each.action.leader for each in e.by_same(Revive))]
            ),
        )
    }
)
