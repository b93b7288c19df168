"""The cards and tokens that the contracts use."""

from enum import StrEnum


class Card(StrEnum):
    KARAMA = "Karama"
    HAJR = "Hajr"
    GHOLA = "Tleilaxu Ghola"
    CHEAP_HERO = "Cheap Hero"
    LASGUN = "Lasgun"
    CRYSKNIFE = "Crysknife"
    MAULA_PISTOL = "Maula Pistol"
    SLIP_TIP = "Slip Tip"
    STUNNER = "Stunner"
    CHAUMAS = "Chaumas"
    CHAUMURKY = "Chaumurky"
    ELLACA_DRUG = "Ellaca Drug"
    GOM_JABBAR = "Gom Jabbar"
    SHIELD = "Shield"
    SNOOPER = "Snooper"
    BALISET = "Baliset"
    JUBBA_CLOAK = "Jubba Cloak"
    KULON = "Kulon"
    LA_LA_LA = "La La La"
    TRIP_TO_GAMONT = "Trip to Gamont"


class CardType(StrEnum):
    """What the Voice can name."""

    PROJECTILE = "projectile weapon"
    POISON = "poison weapon"
    LASGUN = "Lasgun"
    SHIELD = "Shield"
    SNOOPER = "Snooper"
    WORTHLESS = "Worthless card"
    CHEAP_HERO = "Cheap Hero"


CARD_TYPES: dict[Card, CardType] = {
    **dict.fromkeys((Card.CRYSKNIFE, Card.MAULA_PISTOL, Card.SLIP_TIP, Card.STUNNER), CardType.PROJECTILE),
    **dict.fromkeys((Card.CHAUMAS, Card.CHAUMURKY, Card.ELLACA_DRUG, Card.GOM_JABBAR), CardType.POISON),
    **dict.fromkeys(
        (Card.BALISET, Card.JUBBA_CLOAK, Card.KULON, Card.LA_LA_LA, Card.TRIP_TO_GAMONT), CardType.WORTHLESS
    ),
    Card.LASGUN: CardType.LASGUN,
    Card.SHIELD: CardType.SHIELD,
    Card.SNOOPER: CardType.SNOOPER,
    Card.CHEAP_HERO: CardType.CHEAP_HERO,
}
COPIES: dict[Card, int] = {
    **dict.fromkeys(Card, 1),
    Card.KARAMA: 2,
    Card.CHEAP_HERO: 3,
    Card.SHIELD: 4,
    Card.SNOOPER: 4,
}


class TerrorToken(StrEnum):
    ASSASSINATION = "Assassination"
    ATOMICS = "Atomics"
    EXTORTION = "Extortion"
    ROBBERY = "Robbery"
    SABOTAGE = "Sabotage"
    SNEAK_ATTACK = "Sneak Attack"


class TechToken(StrEnum):
    HEIGHLINERS = "Heighliners"
    AXLOTL_TANKS = "Axlotl Tanks"
    SPICE_PRODUCTION = "Spice Production"


class Skill(StrEnum):
    BUREAUCRAT = "Bureaucrat"
    SPICE_BANKER = "Spice Banker"
    DIPLOMAT = "Diplomat"
    MENTAT = "Mentat"
    SUK_GRADUATE = "Suk Graduate"
    RIHANI_DECIPHERER = "Rihani Decipherer"
    SANDMASTER = "Sandmaster"
    SMUGGLER = "Smuggler"
    PLANETOLOGIST = "Planetologist"
    WARMASTER = "Warmaster"
    MASTER_OF_ASSASSINS = "Master of Assassins"
    SWORDMASTER_OF_GINAZ = "Swordmaster of Ginaz"
    KILLER_MEDIC = "Killer Medic"
    PRANA_BINDU_ADEPT = "Prana Bindu Adept"
