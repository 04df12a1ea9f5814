"""The words that several commands share."""

from charpie.engine import Msg, Word, params
from charpie.games.pavillon.state import LEVELS, LOCATIONS

CHARACTERISTICS = (
    "resistance|résistance",
    "force|force|strength",
    "adresse|adresse|dexterity",
    "adaptabilite|adaptabilité|adaptability",
    "erudition|érudition",
)
SKILLS = (
    "melee|mêlée|corps-à-corps",
    "tir|tir|shooting",
    "esquive|esquive|dodge",
    "premiers-soins|premiers-soins|premiers-secours|first-aid",
    "chirurgie|chirurgie|surgery",
    "herboristerie|herboristerie|herbalism",
    "natation|natation|swimming",
    "acrobatie|acrobatie|acrobatics",
    "discretion|discrétion|stealth",
)
LOCATION_WORDS = (
    Word("left-leg|jambe-gauche"),
    Word("right-leg|jambe-droite"),
    Word("torso|torse"),
    Word("left-arm|bras-gauche"),
    Word("right-arm|bras-droit|bras-droite"),
    Word("head|tête"),
)

LOCATION = params.choice("location|localisation", LOCATION_WORDS, bare=True, default=None)
MODIFIER = params.integer("modifier|modificateur|mod", -100, default=0)


def location_name(location: int) -> Msg:
    return Msg(f"location-{LOCATIONS[location]}")


def level_name(level: int) -> Msg:
    return Msg(f"level-{LEVELS[level]}")
