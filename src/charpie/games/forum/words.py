"""The game's closed sets of words, which commands and a GM's own conditions share."""

from collections.abc import Iterable

from charpie.engine import Word


def _by_name(*spellings: str) -> dict[str, Word]:
    return {word.name: word for word in map(Word, spellings)}


def among(words: dict[str, Word], names: Iterable[str]) -> tuple[Word, ...]:
    return tuple(words[name] for name in names)


PV = "pv|pv|hp|points-de-vie|hit-points"
SCORE_SPELLINGS = (
    "constitution|constitution|con",
    "intelligence|intelligence|int",
    "force|force|strength",
    "dexterite|dextérité|dexterity|dex",
    "magie|magie|magic",
    "creation|création",
)
SCORES = _by_name(*SCORE_SPELLINGS)
ATTACK_SCORES = ("force", "dexterite", "magie")

CONDITIONS = _by_name(
    "stunned|assommé|assommée|assommés|assommées",
    "blind|aveugle|aveugles|aveuglé|aveuglée",
    "deep-wound|blessure-profonde",
    "burning|brûlé|brûlée|brûlés|brûlées|brûlure",
    "poisoned|empoisonné|empoisonnée|empoisonnés|empoisonnées|poison",
    "weak|faiblesse|weakness",
    "frozen|gel|gelé|gelée|gelés|gelées",
    "hatred|haine|haine-irraisonnée",
    "immobilised|immobilisé|immobilisée|immobilisés|immobilisées|immobilized",
    "ko|KO",
    "sick|malade|malades|maladie",
    "wet|mouillé|mouillée|mouillés|mouillées",
    "mute|muet|muette|muets|muettes",
    "paralysed|paralysé|paralysée|paralysés|paralysées|paralyzed",
    "fear|peur",
    "rage|rage",
    "deaf|sourd|sourde|sourds|sourdes",
    "terror|terreur",
)
FRIGHTS = ("fear", "terror")
AILMENTS = ("poisoned", "sick")

ELEMENTS = _by_name(
    "fire|feu",
    "water|eau",
    "ice|glace",
    "electric|électricité|électrique|electricity|foudre|lightning",
)
DELIVERIES = _by_name(
    "melee|mêlée|corps-à-corps|contact",
    "ranged|distance|à-distance|jet|tir",
    "missile|projectile|projectile-magique|projectiles-magiques",
    "accident|accident",
)
DEEDS = _by_name(
    "attack|attaque|attaquer",
    "aim|viser|visée",
    "spell|sort|sortilège",
    "item|objet",
    "martial-art|art-martial|arts-martiaux|art",
    "passive-art|art-passif|art-martial-passif",
    "move|déplacement|bouger|fuir|flee",
    "speak|parler|parole",
)

HEALINGS = _by_name(
    "potion|potion|potion-de-soin|potion-de-soins",
    "spell|sort|sortilège|sort-de-soin",
    "bandage|bandage|bandages",
    "healer|soigneur|shaman|chaman",
)
REMEDIES = _by_name(
    "douce-lune|douce-lune",
    "antidote|antidote|contre-poison|contrepoison",
    "medicine|médicament",
    "drying|séchage|linge-sec|chaleur",
) | {"bandage": HEALINGS["bandage"]}
# What ends a condition, besides damage of an element.
CURES = HEALINGS | REMEDIES | _by_name("rest|repos", "blow|coup", "fight-end|fin-du-combat")

TRAITS = (
    "automaton|automate",
    "robots|robots",
    "silent-spell|sortilège-silencieux",
    "wild|sauvage",
)
ELEMENTALIST = "elementalist|élémentaliste"
NO_SAVE = "no-save|sans-jet"
ENCHANTED = "enchanted|enchantée|enchanté|arme-magique"
DEAD = "dead|mort|morte"
# The other words that may stand alone on a line beside a condition or an element.
RESERVED = _by_name(
    *TRAITS,
    NO_SAVE,
    ENCHANTED,
    DEAD,
    "all|tous",
    "anyway|quand-même|forcer",
    "npc|pnj",
    "hidden|caché|cachée|cachés|cachées",
)

# The keys inside the rulings' tables.
KEYS = _by_name(
    "like|comme",
    "save|résistance",
    "save-modifier|modificateur",
    "turns|tours",
    "test|jet-par-tour",
    "damage|dégâts",
    "element|élément",
    "scores|caractéristiques",
    "taken|dégâts-reçus",
    "dealt|dégâts-infligés",
    "bars|interdit",
    "cures|remèdes",
    "all|tous",
    "hour|heure",
    "bedroll|duvet",
    "watch|garde",
    "tent|tente",
    "bed|lit",
    "inn|auberge",
    "weather|intempéries",
    "condition|état",
    "plain|simple",
    "screws|vis",
    "first|premier",
    "step|pas",
)
IN_RULINGS = KEYS | SCORES | CONDITIONS | ELEMENTS | DELIVERIES | DEEDS | CURES
