"""The words that several commands share."""

from charpie.engine import Msg, Word, params
from charpie.games.pavillon.state import LEVELS, LOCATIONS

CHARACTERISTICS = (
    "resistance|résistance",
    "force|force|strength",
    "adresse|adresse|dexterity",
    "adaptabilite|adaptabilité|adaptability",
    "erudition|érudition",
    "perception|perception",
)
SKILLS = (
    "melee|mêlée|corps-à-corps",
    "tir|tir|shooting",
    "esquive|esquive|dodge",
    "premiers-soins|premiers-soins|premier-soins|premiers-secours|premier-secours|first-aid",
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
# The keys and values inside the tables of `rules.toml`.
IN_RULINGS = (
    *CHARACTERISTICS,
    *SKILLS,
    *("common|commune", "trade|métier"),
    *("score|caractéristique", "spot|repérer", "unmask|démasquer"),
    *("higher|surélevé", "grounded|au-sol", "held|immobilisé", "prone|allongé", "still|immobile"),
    *("medium|moyenne", "tiny|minuscule", "dim|pénombre", "dark|obscurité"),
    *("metres|mètres", "modifier|modificateur", "bands|tranches", "damage|dégâts"),
    *("point-blank|bout-portant", "point-blank-dice|dés-bout-portant", "catch|rattrapage"),
    *("light|légère", "serious|sérieuse", "critical|critique", "mortal|mortelle"),
    *("one-level|un-niveau", "two-levels|deux-niveaux", "weekly|hebdomadaire"),
    *("head|tête", "torso|torse", "arm|bras", "leg|jambe", "from|de", "to|à", "text|texte"),
    *("cramp|crampe", "exhaustion|épuisement", "cold|froide", "very-cold|très-froide"),
)

LOCATION = params.choice("location|localisation", LOCATION_WORDS, bare=True, default=None)
MODIFIER = params.modifier()
GROUNDED, HELD = "grounded|au-sol|à-terre", "held|immobilisé|immobilisée"
HERBS = params.flag("herbs|herbes|herboristerie|plantes|herbalism")


def location_name(location: int) -> Msg:
    return Msg(f"location-{LOCATIONS[location]}")


def verdict(successes: int) -> str:
    """What the odds count of an action that succeeds or fails."""
    return "success" if successes else "failure"


def level_name(level: int) -> Msg:
    return Msg(f"level-{LEVELS[level]}")
