"""What is urgent, and the care that a healer could choose between."""

from collections.abc import Iterable, Mapping
from functools import cache
from math import gcd, inf
from typing import Any

from charpie.engine import Care, Move, Msg, Simplifier, Status, Todo, enough_tries, msg, replace
from charpie.games.sr4 import care, dying, monitors, recovery
from charpie.games.sr4.pools import is_critical, pool_of
from charpie.games.sr4.state import Rules, Runner

_SLOW_KINDS = ("stun", "physical_temp", "physical")


def todo(rules: Rules, runner: Runner) -> list[Todo]:
    items = []
    if monitors.status(rules, runner) is Status.DYING:
        warning = msg("todo-dying", threshold=rules.stabilise_threshold)
        items.append(Todo(warning, dying.death_in(rules, runner), Move("stabilise")))
    untreated = monitors.open_to_aid(runner)
    # Temporary stun is gone after a few turns of rest: no reason to call a medic.
    if sum(untreated) > untreated.stun_temp:
        move = Move("treat", {"warm": True} if untreated.cold else {})
        items.append(Todo(msg("todo-first-aid"), care.window_left(rules, runner), move))
    return items


def cares(rules: Rules, patient: Runner, healer: Runner, options: dict[str, Any]) -> list[Care]:
    """A test takes a turn, and first aid a turn for each box that it heals."""
    others = {key: value for key, value in options.items() if key != care.WARM.key}
    is_dying, turn = monitors.status(rules, patient) is Status.DYING, int(rules.turn)
    found = [Care((Move("stabilise", others),), True, seconds=turn)] if is_dying else []
    if care.window_left(rules, patient):
        found.append(Care((Move("treat", options),), is_dying, seconds=turn, per_point=True))
    # Even for the dying: a mage may do better to give it before Heal has drained them.
    if patient.marked and not patient.nursed:
        found.append(Care((Move("medicine", others),), is_dying, seconds=turn))
    if care.can_cast_heal(healer.sheet) and (boxes := sum(monitors.open_to_magic(patient))):
        spell = {key: value for key, value in options.items() if key != dying.MEDKIT.key}
        seconds = care.heal_time(rules, sum(monitors.physical_only(patient.boxes)))
        for force in _forces(rules, healer.sheet.magic, boxes):
            found.append(
                Care((Move("heal", {"force": force, **spell}),), is_dying, seconds=seconds)
            )
    return found


def _forces(rules: Rules, magic: int, boxes: int) -> Iterable[int]:
    """Where the wounds set the drain, Force only caps the hits; past Magic it is physical."""
    safe, most = min(boxes, magic), min(boxes, 2 * magic)
    if rules.heal_drain_from == "wounds":
        return dict.fromkeys((safe, most))
    return dict.fromkeys((safe, *range(most, 0, -1)))


@cache
def _tests_for_a_box(dice: int, hit_from: int, worst_glitch: int) -> float:
    """Counting only the tests that heal with no glitch, less the most that glitches could add."""
    progress = 0.0
    for hits, chance in pool_of(dice, hit_from).outcomes():
        progress += chance * (
            -worst_glitch if is_critical(hits) else hits.successes > 0 and not hits.mishap
        )
    return enough_tries(progress) if progress > 0 else inf


def _enough_tests(rules: Rules, runner: Runner, kind: str) -> float:
    """To be all but sure of being rid of the boxes of this kind."""
    dice, boxes = max(recovery.pool(rules, runner, kind).total, 0), getattr(runner, kind)
    return int(boxes) * _tests_for_a_box(dice, rules.hit_from, rules.glitch_damage.high)


def _without_modifiers(runner: Runner) -> Runner:
    """Recovery is no action, so the GM's effects weigh on it only by doing more than modify."""
    if not runner.gm_effects:
        return runner
    kept = [each for each in runner.gm_effects if each.damage or each.regain or each.scores]
    return replace(runner, gm_effects=tuple(kept))


class ShadowrunSimplifier(Simplifier[Runner, Rules]):
    def unaided(self, state: Runner) -> Runner:
        return _without_modifiers(care.past_care(state))

    def healer(self, rules: Rules, state: Runner) -> Runner:
        return care.past_care(state)

    def aided(
        self, rules: Rules, patient: Runner, healer: Runner, options: Mapping[str, Any]
    ) -> Runner:
        """With a first-aid window that ends as a recovery test does.

        Care is chosen just after a test, so only the number of tests in the window matters.
        """
        runner = patient if healer is patient else _without_modifiers(patient)
        warm = options.get("warm")
        if runner.past_magic and not care.can_cast_heal(healer.sheet):
            runner = replace(runner, past_magic=None)
        if not (left := care.window_left(rules, runner)):
            return runner
        if runner.cold and not (warm or any(monitors.open_to_aid(runner)._replace(cold=0))):
            return replace(runner, past_aid=runner.boxes, wound_age=0)
        if not (test := recovery.under_way(rules, runner, "warm" if warm else "rest")):
            return runner
        due, interval = recovery.due_in(rules, test), recovery.interval(rules, test.kind)
        slower = gcd(*[recovery.interval(rules, kind) for kind in _SLOW_KINDS])
        is_quick = test.kind == "stun_temp" and not rules.wounds_slow_recovery
        if is_quick and (left - 1) % slower >= _enough_tests(rules, runner, test.kind) * interval:
            # These boxes will be gone long before they cost the window one of the slower tests.
            left += -left % slower
        else:
            # With no test left in the window, how long it lasts makes no difference.
            left = 1 if left <= due else left + (due - left) % interval
        age = rules.first_aid_window - left
        return runner if age == runner.wound_age or age < 0 else replace(runner, wound_age=age)

    def is_unhurried(
        self, rules: Rules, patient: Runner, healer: Runner, options: Mapping[str, Any]
    ) -> bool:
        """All the care that is open can be given before the next recovery test."""
        test = recovery.under_way(rules, patient, "warm" if options.get("warm") else "rest")
        if test is None:
            return False
        open_ = cares(rules, patient, healer, dict(options))
        needed = sum([each.seconds * (patient.marked if each.per_point else 1) for each in open_])
        return not open_ or needed + patient.marked * rules.turn < recovery.due_in(rules, test)


def describe(move: Move) -> Msg:
    return msg("sr4-care", what=move.verb, force=move.args.get("force", 0))
