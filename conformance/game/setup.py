"""The kinds of game, and the phases of a turn."""

from enum import StrEnum

LAST_TURN = 10


class Mode(StrEnum):
    BASIC = "Basic"
    ADVANCED = "Advanced"


class Module(StrEnum):
    HOMEWORLDS = "Homeworlds"
    LEADER_SKILLS = "Leader Skills"
    TECH_TOKENS = "Tech Tokens"
    NEXUS_CARDS = "Nexus Cards"
    STRONGHOLD_CARDS = "Stronghold Cards"
    DISCOVERIES = "Discoveries"


class Option(StrEnum):
    SHORT_VICTORY = "short alliance victory"
    GROUPS = "three-member groups"
    EXTRA_STRONGHOLDS = "extra strongholds"
    TWO_FACTIONS_EACH = "two factions each"


class Phase(StrEnum):
    """In order of play. The lobby comes once, before the first turn; Nexus is a Spice Blow with a worm."""

    LOBBY = "Lobby"
    STORM = "Storm"
    NEXUS = "Nexus"
    CHARITY = "Charity"
    BIDDING = "Bidding"
    REVIVAL = "Revival"
    SHIPMENT = "Shipment"
    BATTLE = "Battle"
    COLLECTION = "Collection"
    MENTAT = "Mentat Pause"
