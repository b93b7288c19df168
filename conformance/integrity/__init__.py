"""Replays of the scenarios that check what sound software owes."""

# These claims have no scenario of their own: a replay of the others covers each.
REPLAYED_CLAIMS: frozenset[str] = frozenset(
    {
        "integrity.rejection",
        "integrity.conservation",
        "integrity.restore",
        "integrity.no-replay",
        "integrity.restore-rechecks",
        "integrity.tampered-choice",
        "integrity.stale",
        "integrity.concurrent",
        "integrity.durable",
        "integrity.privacy",
        "integrity.bots",
        "integrity.quotes",
        "integrity.bot-runs",
    }
)
