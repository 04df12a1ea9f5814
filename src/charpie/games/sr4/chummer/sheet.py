"""A Chummer character's scores. The file stores neither monitor sizes nor total armour."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from charpie.engine import Msg, SheetFile, msg, replace
from charpie.games.sr4 import monitors
from charpie.games.sr4.chummer.file import (
    attribute,
    improvement,
    improvements,
    is_true,
    magic,
    named,
    names_at,
    number_of,
    open_character,
    text_of,
)
from charpie.games.sr4.chummer.left_out import left_out
from charpie.games.sr4.chummer.skills import active_skills, bonus_dice, skill_dice
from charpie.games.sr4.chummer.weapons import read_weapons
from charpie.games.sr4.state import HIGHEST_SCORE, LOWEST_EXTRA, MOST_PASSES, Rules, Sheet

_ATTRIBUTES = {"body": "BOD", "willpower": "WIL", "logic": "LOG", "charisma": "CHA"}
_SKILLS = {"firstaid": "First Aid", "medicine": "Medicine"}
# Wounds can be tracked without these.
_OPTIONAL = {"reaction": "REA", "intuition": "INT", "edge": "EDG"}
_EXTRAS = {
    "pain_tolerance": "CMThresholdOffset",
    "extra_step": "CMThreshold",
    "extra_physical": "PhysicalCM",
    "extra_stun": "StunCM",
    "extra_overflow": "CMOverflow",
    "extra_resistance": "DamageResistance",
    "extra_initiative": "Initiative",
    "extra_drain": "DrainResistance",
}
# What each tradition resists drain with, beside Willpower.
_TRADITIONS = {
    "charisma": (
        *("Aboriginal", "Aztec", "Black Magic", "Christian Theurgy", "Norse"),
        *("Path of the Wheel", "Shamanic", "Shinto", "Voodoo"),
    ),
    "intuition": (
        *("Buddhist", "Druidic", "Egyptian", "Goddess Wicca", "Insect", "Poisoner", "Psionic"),
        *("Rastafarian", "Witchcraft"),
    ),
    "logic": (
        *("Chaos Magic", "Gardnerian Wicca", "Hermetic", "Hindu", "Islamic", "Qabbalistic"),
        *("Wuxing", "Zoroastrian"),
    ),
}
_HIDDEN_AT_0 = (*_EXTRAS, "spellcasting", "counterspelling")
_BOUNDS = {
    "body": (1, HIGHEST_SCORE),
    "willpower": (1, HIGHEST_SCORE),
    "passes": (1, MOST_PASSES),
    **dict.fromkeys(_EXTRAS, (LOWEST_EXTRA, HIGHEST_SCORE)),
}


def _worn(parent: Element, path: str) -> Iterator[Element]:
    return (item for item in parent.iterfind(path) if is_true(item, "equipped"))


def _is_undersuit(piece: Element) -> bool:
    return text_of(piece, "name").startswith("Form-Fitting")


def _armour(root: Element, tag: str, kind: str) -> int:
    """The best suit, or else the clothes if they add up to more, with all that goes on top."""
    best = clothes = on_top = 0
    for piece in _worn(root, "armors/armor"):
        name = text_of(piece, "name")
        parts = (piece, *_worn(piece, "armormods/armormod"))
        rating = sum(number_of(part, tag, name) for part in parts)
        rating -= number_of(piece, f"{tag}damage", name)
        if not text_of(piece, tag).startswith("+"):
            best = best if _is_undersuit(piece) else max(best, rating)
        elif text_of(piece, "category") == "Clothing":
            clothes += rating
        else:
            on_top += rating
    return max(best, clothes) + on_top + improvement(root, kind)


def _drain_attribute(root: Element) -> str | None:
    tradition = text_of(root, "tradition")
    return next((score for score, names in _TRADITIONS.items() if tradition in names), None)


def _edge_spent(root: Element) -> int:
    """Chummer takes it off the attribute."""
    items = improvements(root, "Attribute")
    return -sum(number_of(i, "aug") for i in items if text_of(i, "improvementsource") == "EdgeUse")


def _care_rating(root: Element, name: str) -> int:
    """Without bonus dice, since the rating is also the most that first aid can heal."""
    bonuses = [bonus_dice(root, skill) for skill in active_skills(root, name)]
    dice = skill_dice(root, name, "LOG")
    return max(0, dice - max(bonuses, default=0)) if dice else 0


def _scores(root: Element) -> dict[str, int]:
    passes = improvement(root, "InitiativePass") + improvement(root, "InitiativePassAdd")
    scores = {
        **{score: attribute(root, name) for score, name in _ATTRIBUTES.items()},
        **{
            score: attribute(root, name)
            for score, name in _OPTIONAL.items()
            if named(root, "attributes/attribute", name)
        },
        "magic": magic(root),
        "ballistic": _armour(root, "b", "BallisticArmor"),
        "impact": _armour(root, "i", "ImpactArmor"),
        **{score: _care_rating(root, name) for score, name in _SKILLS.items()},
        "dodge": skill_dice(root, "Dodge", "REA"),
        "spellcasting": skill_dice(root, "Spellcasting", "MAG"),
        "counterspelling": skill_dice(root, "Counterspelling", "MAG"),
        "passes": 1 + passes,
        **{score: improvement(root, kind) for score, kind in _EXTRAS.items()},
    }
    if "edge" in scores:
        scores["edge"] += _edge_spent(root)
    if _drain_attribute(root) == "intuition" and "intuition" in scores:
        scores["extra_drain"] += scores["intuition"] - scores["logic"]
    return scores


def _remarks(rules: Rules, root: Element, sheet: Sheet) -> Iterator[Msg]:
    yield msg(
        "chummer-read",
        physical=monitors.physical_boxes(rules, sheet),
        stun=monitors.stun_boxes(rules, sheet),
        ballistic=sheet.ballistic,
        impact=sheet.impact,
        passes=sheet.passes or 1,
    )
    first, step = monitors.first_penalty(rules, sheet), monitors.penalty_step(rules, sheet)
    yield msg("chummer-penalty", first=first, step=step)
    if (sheet.extra_step or 0) > 0:
        yield msg("chummer-check-step", extra=sheet.extra_step or 0)
    for piece in _worn(root, "armors/armor"):
        if _is_undersuit(piece) and not text_of(piece, "b").startswith("+"):
            yield msg("chummer-undersuit")
            break
    if sheet.magic and _drain_attribute(root) == "intuition":
        yield msg("chummer-intuition")
    elif (sheet.spellcasting or text_of(root, "tradition")) and not _drain_attribute(root):
        yield msg("chummer-tradition")


def read_chummer(rules: Rules, content: bytes, file_stem: str) -> SheetFile:
    root = open_character(content)
    scores: dict[str, Any] = {}
    adjusted = []
    for score, value in _scores(root).items():
        low, high = _BOUNDS.get(score, (0, HIGHEST_SCORE))
        kept = min(max(value, low), high)
        scores[score] = kept or None if score in _HIDDEN_AT_0 else kept
        if kept != value:
            name = score.replace("_", "-")
            adjusted.append(msg("chummer-adjusted", score=name, value=value, kept=kept))
    if drain := _drain_attribute(root):
        scores["shaman"] = drain == "charisma"
    knows_heal = "Heal" in names_at(root, "spells/spell")
    scores["lacks_heal"] = True if scores["spellcasting"] and not knows_heal else None
    filled = {kind: number_of(root, f"{kind}cmfilled") for kind in ("physical", "stun")}
    arsenal, sheet = read_weapons(root), replace(rules.ordinary, **scores)
    return SheetFile(
        text_of(root, "alias") or text_of(root, "name") or file_stem,
        scores,
        {kind: boxes for kind, boxes in filled.items() if boxes > 0},
        (*_remarks(rules, root, sheet), *adjusted, *left_out(root, arsenal)),
        arsenal.weapons,
        arsenal.rounds,
        {"edge": _edge_spent(root)},
    )
