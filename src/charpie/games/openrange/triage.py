"""What is urgent, and the care that a healer could choose between."""

from collections.abc import Iterator

from charpie.engine import Care, Move, Todo, msg
from charpie.games.openrange import care, death, hazards, healing, toxins
from charpie.games.openrange.checks import D10, healer_skill
from charpie.games.openrange.rules import Rules
from charpie.games.openrange.state import Hero, Level

_MOST_EXPLOITS_ADVISED = 5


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


def _within_reach(rules: Rules, healer: Hero, verb: str, difficulty: int, most: int) -> list[Move]:
    """With no Exploit, then with each number up to `most`, for as long as the die can make it."""
    best = healer_skill(rules, healer).total + rules.care_modifier.field
    best += D10.high * (2 if rules.exploding else 1)
    return [
        Move(verb, {"exploits": exploits} if exploits else {})
        for exploits in range(most + 1)
        if difficulty + exploits * rules.exploit_cost <= best
    ]


def cares(rules: Rules, patient: Hero, healer: Hero) -> Iterator[Care]:
    """Nothing that cannot succeed: a prognosis would try it again every Séquence, for a year."""
    if not patient.damage:
        return
    most, treat, stabilise, hasten = _MOST_EXPLOITS_ADVISED, [], [], []
    if not patient.treated:
        useful = most if patient.level < Level.HANDICAPE else 0
        treat = _within_reach(rules, healer, "treat", care.treatment(rules, patient)[1], useful)
    if patient.at_hs and not patient.treated:
        difficulty = care.stabilising(rules, patient)[1]
        stabilise = _within_reach(rules, healer, "stabilise", difficulty, most)
    if "hasten" not in patient.had and not healing.needs_care(patient):
        difficulty = rules.medicine_difficulty.hasten[patient.level - 1]
        hasten = _within_reach(rules, healer, "hasten", difficulty, most)
    for move in (*stabilise, *treat, *hasten):
        yield Care((move,))
    if treat and stabilise:
        yield Care((treat[0], stabilise[0]))
