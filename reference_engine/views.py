"""What one seat knows.

A part of the state is shown as its declaration says, and any other field only if it is named here. So a new
one starts out secret.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from conformance.game import TERRITORIES, Card, Faction
from conformance.protocol import Decision, Progress, Secret, Sight, View
from conformance.protocol.parts import DECLARATIONS
from reference_engine.game import Auction, Awaited, CardSource, Game, PhaseNotes
from reference_engine.rules.board.wheels import dials_seen_by
from reference_engine.rules.factions.ixians import auction as ixians
from reference_engine.rules.factions.richese import cache
from reference_engine.rules.phases.victory import progress
from reference_engine.staging import fields_for, part_of

_PUBLIC = """
    mode modules options extra_strongholds group_target factions begun reserves tanks elite_revived_in board
    occupiers flip_cancelled_in proposals_made
    traded_in inquired_of
    cheap_hero_traitor traitors_owed
    piles_to_draw worms called_worms nexus_due great_maker
""".split()  # noqa: SIM905
_PUBLIC_NOTES = """
    turn had_turn guild_deferred guild_held anyone_has_acted barred_by_baliset tech_triggered stronghold_moved
    storm_adjusted_by suboids_strengthened
    choam_pays_charity inflation_stopped discards_stopped karama_tried barred_from_karama cloaked
    terror_changed had_charity revived revived_free revived_by_emperor fought_in weather
    set_up_steps copied_advantage
    bidding_awaits cards_to_deal cache_card_is_last black_market_opener technology_used skills_used
    revived_leader grant_cancelled revival_cancelled revival_stopped free_revival_denied recruits
    tleilax_began_low goes_first goes_last junction_offers advisors_sent_to won_by_traitor
""".split()  # noqa: SIM905
# These are shown as the game has them, which may be in more detail than the wire's.
_PUBLIC_PARTS = list(fields_for({name: part.blank for name, part in DECLARATIONS.items() if part.is_public}))
_SECRET_PARTS = {name: part for name, part in DECLARATIONS.items() if not part.is_public}


class Knowledge(Struct, frozen=True):
    """The game without other seats' secrets, and what can be seen of those from outside."""

    seat: Faction
    game: Game
    hand_sizes: dict[Faction, int]
    # Face-down tokens have no id and no order, so that none can be followed.
    terror_in: list[str]
    progress: tuple[Progress, ...]


def view(game: Game, pending: Decision | None, seat: Faction) -> View:
    """Everyone sees whose decision is awaited, and only its owner sees the options.

    Claims: integrity.privacy
    """
    known = knowledge(game, seat)
    log = tuple(line.text for line in game.log if not line.seen_by or seat in line.seen_by)
    if pending and pending.owner is not seat:
        pending = replace(pending, options=())
    return View(known, log, pending, tuple(known.game.pledges))


def knowledge(game: Game, seat: Faction) -> Knowledge:
    """A seat knows what lies open on the table, what is behind its own shield, and what it has been shown.

    Claims: deal.public, deal.secret.spice, deal.secret.cards, deal.secret.prediction, deal.secret.kwisatz,
    deal.secret.decks, collection.grumman.secret, alliance.group.pledge-privacy, alliance.group.bid-view
    """
    known = Game(
        **{name: getattr(game, name) for name in _PUBLIC},
        **_parts(game, seat),
        notes=PhaseNotes(
            **{name: getattr(game.notes, name) for name in _PUBLIC_NOTES},
            committed={seat: game.notes.committed.get(seat, 0)},
            storm_dials=dials_seen_by(game, seat),
            auction=_auction(game, seat),
        ),
        spice={seat: game.spice[seat]},
        hands={seat: game.hands[seat]},
        spice_deck=game.spice_deck[:1] if Sight(seat, Secret.SPICE_CARD) in game.sights else (),
        treachery_deck=[],
        storm_move=0,
        seed=0,
    )
    return Knowledge(
        seat,
        known,
        {faction: len(hand) for faction, hand in game.hands.items()},
        sorted(where for where in game.terror.values() if where in TERRITORIES),
        progress(game),
    )


def _parts(game: Game, seat: Faction) -> dict[str, Any]:
    seen = {
        name: part.seen(part_of(game, name), seat) if part.seen else part.blank
        for name, part in _SECRET_PARTS.items()
    }
    known = {field: getattr(game, field) for field in _PUBLIC_PARTS} | fields_for(seen)
    if game.notes.bidding_awaits is Awaited.CACHE_PICK and seat is cache.picker(game):
        known["cache"] = list(game.cache)  # It must see what it picks from.
    return known


def _auction(game: Game, seat: Faction) -> Auction | None:
    auction = game.notes.auction
    return auction and replace(
        auction,
        lots=_lots_seen(game, auction, seat),
        sealed=tuple(bid for bid in auction.sealed if bid.faction is seat),
        shares={donor: share for donor, share in auction.shares.items() if seat in (donor, auction.leader)},
    )


def _lots_seen(game: Game, auction: Auction, seat: Faction) -> tuple[Card, ...]:
    """A cache card lies face up. Richese knows its Black Market card, and the Ixians all that they draw.

    Claims: richese.black-market.secret, ixians.bidding.secret
    """
    if game.notes.bidding_awaits is Awaited.PUT_BACK:
        return auction.lots if seat is ixians.looker(game) else ()
    is_own = auction.source is CardSource.BLACK_MARKET and seat is Faction.RICHESE
    is_shown = auction.source is CardSource.CACHE or Sight(seat, Secret.AUCTION_CARD) in game.sights
    return auction.lots[:1] if is_own or is_shown else ()
