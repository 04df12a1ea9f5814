"""The options that a blow and a shot share."""

from charpie.engine import Terms, params
from charpie.games.pavillon.rules import Rules
from charpie.games.pavillon.state import HIGHEST_SCORE

HIGHER = params.flag("higher|surélevé|surélevée")
LIGHT = params.choice(
    "light|visibilité",
    ("dim|pénombre|faible|visibilité-faible", "dark|obscurité|obscurité-totale|noir"),
    bare=True,
    default=None,
)
WEAPON = params.integer("weapon|arme", -HIGHEST_SCORE, HIGHEST_SCORE, default=None)
OTHER_WEAPON = params.flag("other-weapon|autre-arme")
BONUS = params.choice("bonus|bonus", ("force|force", "adresse|adresse"), default=None)


def circumstances(rules: Rules, *names: str | None) -> Terms:
    return Terms(tuple([(name, getattr(rules.circumstances, name)) for name in names if name]))
