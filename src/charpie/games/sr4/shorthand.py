"""A stat block, as Shadowrun's books print it."""

import re

from charpie.engine import Shorthand, params
from charpie.games.sr4.state import HIGHEST_SCORE

_ATTRIBUTES = ("body", "", "reaction", "", "charisma", "intuition", "logic", "willpower", "magic")
_AUGMENTED = re.compile(r"\d+ ?[(\[] ?(\d+) ?[)\]]")
_ARMOUR = re.compile(r"\D*(\d+ ?/ ?\d+)\D*")
# The figures of a flechette, (f), already hold its +2 DV and +5 AP.
_DAMAGE = re.compile(r"(\d+) ?([PSE]) ?(?:\(([ef])\))?", re.IGNORECASE)
_HALF = re.compile(r"-? ?(half|moiti[ée]|demi|1/2|½)", re.IGNORECASE)
_CLIP = re.compile(r"([\d/]+) ?\(\D+\)")


class StatBlock(Shorthand):
    headers = {
        "passes": "IP|PI|initiative passes|passes d'initiative",
        "edge": "EDG|CHC",
        "pool": "dice pool|réserve de dés|dés|dice",
        "dv": "damage|dégâts|dommages|damage value|valeur de dommages",
        "ap": "armor penetration|pénétration|pénétration d'armure",
        "rc": "recoil|recul",
        "ammo": "clip|chargeur|coups",
    }
    initials = (
        tuple(zip("BARSCILWM", _ATTRIBUTES, strict=True)),
        tuple(zip("CARFCILVM", _ATTRIBUTES, strict=True)),
    )
    joined = {
        params.integers("armour|armure|armor|B/I", 0, HIGHEST_SCORE, (2, 2)): (
            "ballistic",
            "impact",
        )
    }
    # A heavy pistol is no heavy weapon.
    name_words = ("lourd",)

    def score(self, name: str, text: str) -> str:
        """Of `4 (6)`, the rules use the augmented 6."""
        found = (_ARMOUR if name == "armour" else _AUGMENTED).fullmatch(text)
        return found[1] if found else text

    def options(self, name: str, text: str) -> dict[str, str]:
        if name == "dv" and (found := _DAMAGE.fullmatch(text)):
            extra = {"half-armour": "on"} if found[3] in ("e", "E") else {}
            impact = {"impact": "on"} if found[3] else {}
            return {"dv": found[1], "kind": found[2], **impact, **extra}
        if name == "ap" and _HALF.fullmatch(text):
            return {"half-armour": "on"}
        if name == "ammo" and (found := _CLIP.fullmatch(text)):
            return {"ammo": found[1]}
        if name == "rc" and text.startswith("("):
            return {"rc": text.strip("()")}
        return {name: self.score(name, text)}
