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


def _with_exploits(rules: Rules, healer: Hero, verb: str, difficulty: int) -> Iterator[Care]:
    """With none, then with each number of Exploits that the die can still reach."""
    best = healer_skill(rules, healer).total + D10.high * (2 if rules.exploding else 1)
    yield Care((Move(verb),))
    for exploits in range(1, _MOST_EXPLOITS_ADVISED + 1):
        if difficulty + exploits * rules.exploit_cost <= best:
            yield Care((Move(verb, {"exploits": exploits}),))


def cares(rules: Rules, patient: Hero, healer: Hero) -> Iterator[Care]:
    if not patient.damage:
        return
    if patient.at_hs and not patient.treated:
        yield from _with_exploits(rules, healer, "stabilise", care.stabilising(rules, patient)[1])
        yield Care((Move("treat"),))
        yield Care((Move("treat"), Move("stabilise")))
    elif healing.needs_care(patient):
        yield Care((Move("treat"),))
    else:
        if patient.level < Level.HANDICAPE:
            yield from _with_exploits(rules, healer, "treat", rules.care_difficulty.first_aid)
        difficulty = rules.medicine_difficulty.hasten[patient.level - 1]
        yield from _with_exploits(rules, healer, "hasten", difficulty)
