"""What is urgent, and the care that a healer could choose between."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from charpie.engine import Care, Move, Msg, Simplifier, Todo, enough_tries, msg, replace
from charpie.engine.shortcuts import remembered
from charpie.games.openrange import care, death, hazards, healing, remedies, sangfroid, toxins
from charpie.games.openrange.checks import MOST_EXPLOITS, die_of_a_test
from charpie.games.openrange.procedures import CARE, care_bonus, retry_in
from charpie.games.openrange.rules import Rules
from charpie.games.openrange.state import Doses, Hero

# A plan declares no Exploit that would leave a Test with a smaller chance than this.
_LONGEST_SHOT = 0.05
_CARE_KEY = CARE.key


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


@cache
def _longest_shot(exploding: bool) -> tuple[int, int]:
    """The highest face worth aiming at, and the tries after which it has all but surely come."""
    chance = 0.0
    for face, share in sorted(die_of_a_test(exploding).outcomes(), reverse=True):
        if (chance := chance + share) >= _LONGEST_SHOT:
            return face, enough_tries(chance)
    raise AssertionError


def _reach(rules: Rules, healer: Hero, options: Mapping[str, Any]) -> int:
    """The highest total that the healer's Test has a fair chance of making."""
    modifier: int = options.get("modifier", 0)
    return _best_total(rules, healer, options.get(_CARE_KEY, CARE.default)) + modifier


@remembered
def _best_total(rules: Rules, healer: Hero, care: str) -> int:
    return care_bonus(rules, healer, care).total + _longest_shot(rules.exploding)[0]


def _enough_time(rules: Rules) -> int:
    """To be all but sure of passing a Test that is within reach."""
    return rules.sequence * _longest_shot(rules.exploding)[1]


def _test(rules: Rules, verb: str, args: dict[str, Any], **kind: Any) -> Care:
    """No use of Soigner is quicker than a Séquence."""
    return _care(verb, tuple(args.items()), seconds=int(rules.sequence), **kind)


@lru_cache(1_000)
def _care(verb: str, args: tuple[tuple[str, Any], ...], **kind: Any) -> Care:
    return Care((Move(verb, dict(args)),), **kind)


def _with_exploits(
    rules: Rules, verb: str, options: dict[str, Any], margin: int, **kind: bool
) -> Iterator[Care]:
    """With no Exploit, then with each number that the `margin` over the difficulty leaves."""
    for exploits in range(min(max(margin, 0) // max(rules.exploit_cost, 1), MOST_EXPLOITS) + 1):
        args = {**options, "exploits": exploits} if exploits else options
        yield _test(rules, verb, args, **kind)


def _emergencies(rules: Rules, patient: Hero) -> Iterator[Move]:
    if patient.corrosive:
        yield Move("rinse")
    if patient.cold:
        yield Move("warm")
    if patient.exposures or patient.influences:
        toxic = {e.toxin for e in patient.exposures} | {i.toxin for i in patient.influences}
        for toxin in sorted(toxic):
            yield Move("antidote", {"toxin": toxin})


def _needs_respite(rules: Rules, patient: Hero, can_operate: bool) -> bool:
    """More respite than this gains nothing, and could be piled up without end."""
    enough = _enough_time(rules) if can_operate else 2 * rules.respite
    return patient.at_hs and not patient.treated and patient.respite <= enough


def _is_only_hastened(patient: Hero, margin: int) -> bool:
    """`margin` is the healer's over the difficulty of treating the wound."""
    return patient.treated or not (margin >= 0 or healing.needs_care(patient))


def _wound_cares(
    rules: Rules, patient: Hero, reach: int, options: dict[str, Any]
) -> Iterator[Care]:
    margin = reach - care.treatment(rules, patient)[1]
    hopeless = margin < 0 and not rules.exploding
    if not patient.treated and healing.needs_care(patient):
        # Out of reach, it is only listed so that advice can say so.
        yield _test(rules, "treat", options, aside=hopeless)
    elif not patient.treated:
        yield from _with_exploits(rules, "treat", options, margin)
    if _needs_respite(rules, patient, margin >= 0):
        procedure, difficulty = care.stabilising(rules, patient)
        if procedure == "stabilise" and rules.respite > _enough_time(rules):
            # Exploits would risk a life for more respite than is needed.
            yield _test(rules, "stabilise", options, urgent=hopeless)
        else:
            yield from _with_exploits(
                rules, "stabilise", options, reach - difficulty, urgent=hopeless
            )
    # It counts only when a period of healing ends, so it loses nothing by coming second.
    if _is_only_hastened(patient, margin) and "hasten" not in patient.had:
        difficulty = rules.medicine_difficulty.hasten[patient.level - 1]
        yield from _with_exploits(rules, "hasten", options, reach - difficulty)


def _doses(patient: Hero, healer: Hero, useful: list[str]) -> Iterator[Care]:
    """The patient's own doses go first."""
    for remedy in useful:
        for giver in (patient,) if healer is patient else (patient, healer):
            is_brewed = giver.brewed and any(each.remedy == remedy for each in giver.brewed)
            yield _dose(remedy, giver is patient, bool(is_brewed))


@cache
def _dose(remedy: str, is_own: bool, is_brewed: bool) -> Care:
    move = Move("take", {"remedy": remedy, "by": None} if is_own else {"remedy": remedy})
    return Care((move,), spends=True, if_counted="" if is_brewed else remedy)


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
            yield _test(rules, "ease", options)
        yield from _doses(patient, healer, useful)
    if patient.shaken and not patient.soothed:
        # The place does not count for Sang-froid, and Sang-froid only for a Test of one's own.
        options = {key: value for key, value in options.items() if key != _CARE_KEY}
        margin = _reach(rules, healer, options) - sangfroid.soothing(rules, patient)[1]
        aside = not (alone and patient.damage)
        if margin >= 0:
            yield from _with_exploits(rules, "soothe", options, margin, aside=aside)


def _is_unsettled(patient: Hero, healer: Hero) -> bool:
    """Whether anything but the wound's own course lies ahead."""
    hurting = patient.gm_effects and any(effect.damage for effect in patient.gm_effects)
    hazards = patient.exposures or patient.cold or patient.corrosive
    return bool(hazards or hurting or healer.helpless or healer.influences)


class OpenrangeSimplifier(Simplifier[Hero, Rules]):
    def unaided(self, state: Hero) -> Hero:
        state = replace(state, had=(), retry_in=())
        return replace(state, last_chances_end=0, last_chances_cover=0)

    def aided(self, rules: Rules, patient: Hero, healer: Hero, options: Mapping[str, Any]) -> Hero:
        """Without the countdowns that leave time for so many tries that they make no difference."""
        if not (patient.retry_in or patient.respite or patient.had or patient.last_chances_end):
            return patient
        if _is_unsettled(patient, healer):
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
        if self.is_unhurried(rules, patient, healer, options):
            retries.pop("hasten", None)
        return replace(patient, retry_in=tuple(retries.items()))

    def is_unhurried(
        self, rules: Rules, patient: Hero, healer: Hero, options: Mapping[str, Any]
    ) -> bool:
        """Hastening counts when the period of healing ends, however many tries it took.

        Nor is there any hurry while the only care within reach is an extension that must wait.
        """
        if patient.respite and retry_in(patient, "extend") > rules.sequence:
            is_hopeless = _reach(rules, healer, options) < care.treatment(rules, patient)[1]
            return is_hopeless and not (
                rules.exploding or healer is patient or _is_unsettled(patient, healer)
            )
        if (healing.next_boxes_in(rules, patient, True) or 0) <= _enough_time(rules):
            return False
        margin = _reach(rules, healer, options) - care.treatment(rules, patient)[1]
        return _is_only_hastened(patient, margin) and not _is_unsettled(patient, healer)

    def healer(self, rules: Rules, state: Hero) -> Hero:
        """A wound that cannot worsen weighs only on a Test of Physique."""
        state = replace(self.unaided(state), tasks=())
        if state.at_hs or rules.healer_sphere == "physique" or _is_unsettled(state, state):
            return state
        return healing.healed(state, state.damage)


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
