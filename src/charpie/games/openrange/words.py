"""The words that both the command line and the tables of `rules.toml` use, with their French."""

from charpie.engine import Word

SPHERES = ("physique|physique", "mental|mental")
CONDITIONS = (
    "improvised|improvisé|improvisés|sans-trousse",
    "basic|sommaire|sommaires|matériel-sommaire|trousse|kit",
    "field|cabinet|cabinet-médical|campagne|tente",
    "hospital|hôpital",
    "advanced|moderne|ultra-moderne|avancé",
)
REMEDIES = (
    "healing|soins|soin|remède-de-soins",
    "vitalising|vitalisant|remède-vitalisant|vitalizing",
    "boost|coup-de-fouet|fouet",
    "last-chance|dernière-chance",
)
TOXINS = (
    "amatoxin|amatoxine|amatoxines",
    "ricin|ricine",
    "cyanide|cyanure",
    "curare|curare",
    "tetrodotoxin|tétrodotoxine",
    "lsd|LSD",
    "opium|opium",
)
ROUTES = (
    "swallowed|ingestion|ingérée|ingéré",
    "inhaled|inhalation|inhalée|inhalé",
    "injected|injection|injectée|injecté",
    "skin|peau|contact",
    "mucosa|muqueuses|muqueuse",
)
DIET = "diet|régime"
HEAT = (
    "torch|torche|hearth|cheminée|feu-de-cheminée",
    "pitch|poix|feu-grégeois|greek-fire",
    "blaze|incendie|feu-de-forêt|forest-fire",
    "lava|lave|métal-en-fusion|molten-metal",
)
RUPTURES = (
    "fear|peur",
    "horror|horreur|horreur-fantastique",
    "torture|torture",
    "social|social|sociale|affrontement-social",
    "principles|principes|trahison",
)
SHOCKS = ("drama|drame|dramatique|événement-dramatique", "terror|terreur", *RUPTURES)

_KEYS = """
    first-aid|premiers-soins handicape|handicapé surgery|chirurgie stabilise|stabiliser
    extend|prolonger hasten|accélérer ease|soulager prevent|prévenir rehabilitate|rééduquer
    plain|sans-exploit per-exploit|par-exploit in-a-row|de-suite
    metres|mètres difficulty|difficulté first|premier then|ensuite step|pas
    shaken|ébranlé exhausted|épuisé

    routes|voies keeps|conservation hours|heures days|jours weeks|semaines
    delay|délai longest-delay|délai-maximal hastened|rapide-à-forte-dose resist|résistance
    course|évolution once|une-fois recurring|récurrente relentless|incessante
    lethal-doses|doses-mortelles overdose|surdosage risk|risque fit|crise
    failed|raté resisted|réussi death|mort damage|dégâts sangfroid|sang-froid sequela|séquelle
    state|état asleep|endormi paralysed|paralysé lifeless|mort-apparente
    penalty|malus social-penalty|malus-social
    lasts|durée strong-lasts|durée-forte-dose longest|durée-maximale
"""
IN_TABLES = tuple(
    map(Word, (*CONDITIONS, *REMEDIES, *TOXINS, *ROUTES, DIET, *HEAT, *SHOCKS, *_KEYS.split()))
)
_BY_NAME = {word.name: word for word in IN_TABLES}


def toxin_word(name: str) -> Word:
    """A table's own toxin has one name, in whichever language it was written."""
    return _BY_NAME.get(name) or Word(f"{name}|{name}")
