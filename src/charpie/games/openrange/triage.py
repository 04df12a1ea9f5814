"""What is urgent, and the care that a healer could choose between."""

from collections.abc import Iterator
from typing import Any

from charpie.engine import Care, Move, Todo, msg
from charpie.games.openrange import care, death, hazards, healing, sangfroid, toxins
from charpie.games.openrange.checks import D10, healer_skill
from charpie.games.openrange.procedures import CARE
from charpie.games.openrange.rules import Rules
from charpie.games.openrange.state import Hero, Level

_MOST_EXPLOITS_ADVISED = 5
_MOST_EXPLOSIONS_ADVISED = 1


def todo(rules: Rules, hero: Hero) -> Iterator[Todo]:
    stabilise, treat = care.stabilising(rules, hero)[1], care.treatment(rules, hero)[1]
    if hero.bleeds:
        warning = msg("urgent-agony", stabilise=stabilise, surgery=treat)
        yield Todo(warning, death.death_in(rules, hero), Move("stabilise"))
    elif hero.respite:
        warning = msg("urgent-respite", stabilise=stabilise, surgery=treat)
        yield Todo(warning, hero.respite, Move("treat"))
    elif healing.needs_care(hero):
        yield Todo(msg("urgent-untreated", difficulty=treat), None, Move("treat"))
    if hero.corrosive:
        yield Todo(msg("urgent-corrosive", dice=str(rules.corrosive.then)), None, Move("rinse"))
    if seconds := hazards.cold_bites_in(rules, hero):
        yield Todo(msg("urgent-cold", dice=str(rules.cold.then)), seconds, Move("warm"))
    for exposure in hero.exposures:
        name, effect = toxins.name_of(exposure.toxin), toxins.describe(rules, exposure)
        yield Todo(msg("urgent-toxin", toxin=name, effect=effect), exposure.left)


def _within_reach(
    rules: Rules, healer: Hero, move: Move, difficulty: int, most: int = _MOST_EXPLOITS_ADVISED
) -> list[Move]:
    """With no Exploit, then with each number up to `most`, for as long as the die can make it."""
    best = healer_skill(rules, healer).total + move.args.get("modifier", 0)
    if move.verb != "soothe":
        best += getattr(rules.care_modifier, move.args.get("care", CARE.default))
    best += D10.high * (_MOST_EXPLOSIONS_ADVISED + 1 if rules.exploding else 1)
    return [
        Move(move.verb, {**move.args, "exploits": exploits}) if exploits else move
        for exploits in range(most + 1)
        if difficulty + exploits * rules.exploit_cost <= best
    ]


def _wound_cares(rules: Rules, patient: Hero, healer: Hero, **options: Any) -> Iterator[Care]:
    treat, stabilise, hasten = [], [], []
    if not patient.treated:
        useful = _MOST_EXPLOITS_ADVISED if patient.level < Level.HANDICAPE else 0
        difficulty = care.treatment(rules, patient)[1]
        treat = _within_reach(rules, healer, Move("treat", options), difficulty, useful)
    if patient.at_hs and not patient.treated:
        difficulty = care.stabilising(rules, patient)[1]
        stabilise = _within_reach(rules, healer, Move("stabilise", options), difficulty)
    if "hasten" not in patient.had and not healing.needs_care(patient):
        difficulty = rules.medicine_difficulty.hasten[patient.level - 1]
        hasten = _within_reach(rules, healer, Move("hasten", options), difficulty)
    for move in (*stabilise, *treat, *hasten):
        yield Care((move,))
    if treat and stabilise:
        yield Care((treat[0], stabilise[0]))


def cares(rules: Rules, patient: Hero, healer: Hero, **options: Any) -> Iterator[Care]:
    """Nothing that cannot succeed: a prognosis would try it again every Séquence, for a year."""
    if patient.damage:
        yield from _wound_cares(rules, patient, healer, **options)
    # The body first: soothing during an agony would also make its prognosis ten times slower.
    if patient.shaken and not (patient.soothed or healing.needs_care(patient)):
        soothe = Move("soothe", {key: value for key, value in options.items() if key != CARE.key})
        for move in _within_reach(rules, healer, soothe, sangfroid.soothing(rules, patient)[1]):
            yield Care((move,))
