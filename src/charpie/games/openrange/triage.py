"""What is urgent, and the care that a healer could choose between."""

from collections.abc import Iterator, Mapping
from typing import Any

from charpie.engine import Care, Move, Msg, Simplifier, Todo, msg, replace
from charpie.games.openrange import care, death, hazards, healing, remedies, sangfroid, toxins
from charpie.games.openrange.checks import D10, MOST_EXPLOITS, healer_skill
from charpie.games.openrange.procedures import CARE
from charpie.games.openrange.rules import Rules
from charpie.games.openrange.state import Doses, Hero

# A die that explodes passes its highest face by this much 6 times in 100.
_PAST_AN_EXPLOSION = 5
# So many tries at the least chance within reach all fail less than once in a million.
_ENOUGH_TRIES, _ENOUGH_TRIES_IF_EXPLODING = 150, 250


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


def _reach(rules: Rules, healer: Hero, options: Mapping[str, Any]) -> int:
    """The highest total that the healer's Test has a fair chance of making."""
    place: int = getattr(rules.care_modifier, options.get(CARE.key, CARE.default))
    modifier: int = options.get("modifier", 0)
    die = D10.high + _PAST_AN_EXPLOSION * rules.exploding
    return healer_skill(rules, healer).total + modifier + place + die


def _enough_time(rules: Rules) -> int:
    """To be all but sure of passing a Test that is within reach."""
    return rules.sequence * (_ENOUGH_TRIES_IF_EXPLODING if rules.exploding else _ENOUGH_TRIES)


def _with_exploits(
    rules: Rules, verb: str, options: dict[str, Any], margin: int, **kind: bool
) -> Iterator[Care]:
    """With no Exploit, then with each number that the `margin` over the difficulty leaves."""
    for exploits in range(min(max(margin, 0) // max(rules.exploit_cost, 1), MOST_EXPLOITS) + 1):
        args = {**options, "exploits": exploits} if exploits else options
        yield Care((Move(verb, args),), **kind)


def _emergencies(rules: Rules, patient: Hero) -> Iterator[Move]:
    if patient.corrosive:
        yield Move("rinse")
    if patient.cold:
        yield Move("warm")
    for toxin in sorted(
        {e.toxin for e in patient.exposures} | {i.toxin for i in patient.influences}
    ):
        yield Move("antidote", {"toxin": toxin})


def _needs_respite(rules: Rules, patient: Hero, can_operate: bool) -> bool:
    """More respite than this gains nothing, and could be piled up without end."""
    enough = _enough_time(rules) if can_operate else 2 * rules.respite
    return patient.at_hs and not patient.treated and patient.respite <= enough


def _wound_cares(
    rules: Rules, patient: Hero, reach: int, options: dict[str, Any]
) -> Iterator[Care]:
    margin = reach - care.treatment(rules, patient)[1]
    hopeless = margin < 0 and not rules.exploding
    if not patient.treated and healing.needs_care(patient):
        # Out of reach, it is only listed so that advice can say so.
        yield Care((Move("treat", options),), aside=hopeless)
    elif not patient.treated:
        yield from _with_exploits(rules, "treat", options, margin)
    if _needs_respite(rules, patient, margin >= 0):
        procedure, difficulty = care.stabilising(rules, patient)
        if procedure == "stabilise" and rules.respite > _enough_time(rules):
            # Exploits would risk a life for more respite than is needed.
            yield Care((Move("stabilise", options),), urgent=hopeless)
        else:
            yield from _with_exploits(
                rules, "stabilise", options, reach - difficulty, urgent=hopeless
            )
    # It counts only when a period of healing ends, so it loses nothing by coming second.
    is_next = patient.treated or not (margin >= 0 or healing.needs_care(patient))
    if is_next and "hasten" not in patient.had:
        difficulty = rules.medicine_difficulty.hasten[patient.level - 1]
        yield from _with_exploits(rules, "hasten", options, reach - difficulty)


def _doses(patient: Hero, healer: Hero, useful: list[str]) -> Iterator[Care]:
    """The patient's own doses go first."""
    for remedy in useful:
        if any(doses.remedy == remedy for doses in patient.doses):
            yield Care((Move("take", {"remedy": remedy, "by": None}),), spends=True)
        elif any(doses.remedy == remedy for doses in healer.doses):
            yield Care((Move("take", {"remedy": remedy}),), spends=True)


def cares(rules: Rules, patient: Hero, healer: Hero, **options: Any) -> Iterator[Care]:
    for move in _emergencies(rules, patient):
        yield Care((move,), urgent=True)
    alone = healer is patient
    if patient.damage:
        yield from _wound_cares(rules, patient, _reach(rules, healer, options), options)
        useful = ["last-chance"] if patient.bleeds else []
        useful += [] if healing.needs_care(patient) else ["healing"]
        useful += ["boost"]
        if alone and rules.healer_sphere == "physique":
            useful += ["vitalising"]
            yield Care((Move("ease", options),))
        yield from _doses(patient, healer, useful)
    if patient.shaken and not patient.soothed:
        # The place does not count for Sang-froid, and Sang-froid only for a Test of one's own.
        options = {key: value for key, value in options.items() if key != CARE.key}
        margin = _reach(rules, healer, options) - sangfroid.soothing(rules, patient)[1]
        aside = not (alone and patient.damage)
        if margin >= 0:
            yield from _with_exploits(rules, "soothe", options, margin, aside=aside)


class OpenrangeSimplifier(Simplifier[Hero, Rules]):
    def unaided(self, state: Hero) -> Hero:
        state = replace(state, had=(), retry_in=())
        return replace(state, last_chances_end=0, last_chances_cover=0)

    def aided(self, rules: Rules, patient: Hero, healer: Hero, options: Mapping[str, Any]) -> Hero:
        """Without the countdowns that leave time for so many tries that they make no difference."""
        if not (patient.retry_in or patient.respite or patient.had or patient.last_chances_end):
            return patient
        if patient.exposures or patient.cold or patient.corrosive or healer.helpless:
            return patient
        enough, retries = _enough_time(rules), dict(patient.retry_in)
        if patient.treated:
            retries.pop("extend", None)
            retries.pop("stabilise", None)
            had = tuple(each for each in patient.had if each != "stabilise")
            patient = replace(patient, had=had, last_chances_end=0, last_chances_cover=0)
        elif patient.respite > enough:
            if _reach(rules, healer, options) < care.treatment(rules, patient)[1]:
                return patient
            retries.pop("extend", None)
            patient = replace(patient, respite=2 * enough, last_chances_end=0, last_chances_cover=0)
        # Hastening counts when the period of healing ends, however many tries it took.
        if (healing.next_boxes_in(rules, patient, True) or 0) > enough:
            retries.pop("hasten", None)
        return replace(patient, retry_in=tuple(retries.items()))


def describe(rules: Rules, patient: Hero, move: Move) -> Msg:
    what, args = move.verb, move.args
    if what == "treat":
        what = care.treatment(rules, patient)[0]
    elif what == "stabilise":
        what = care.stabilising(rules, patient)[0]
    elif what == "antidote":
        return msg("or-care-antidote", toxin=toxins.name_of(args["toxin"]))
    elif what == "take":
        return msg("or-care-take", remedy=remedies.name_of(Doses(args["remedy"])))
    return msg("or-care", what=what, exploits=args.get("exploits", 0))
