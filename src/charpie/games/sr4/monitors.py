"""What follows from the boxes: sizes, penalty, status, and what care can still reach."""

from functools import lru_cache

from charpie.engine import Msg, Status, Terms, effect_terms, msg, reading, replace, terms
from charpie.games.sr4.state import Boxes, Rules, Runner, Sheet

NO_BOXES = Boxes()
# Python 3.11 is slow to look a member up on its enum, and the odds ask this of every state.
_UP, _DOWN = Status.UP, Status.DOWN
# The odds meet the same few hundred sets of boxes again and again.
_remembered = lru_cache(4096)


def stun_boxes(rules: Rules, sheet: Sheet) -> int:
    if sheet.grunt:
        return 0
    size = rules.monitor_base + sheet.stun_bonus
    return size if size > 0 else 1


def physical_boxes(rules: Rules, sheet: Sheet) -> int:
    size = rules.monitor_base + sheet.physical_bonus
    return size if size > 0 else 1


def most_survived(rules: Rules, sheet: Sheet) -> int:
    """One physical box more than this kills."""
    return physical_boxes(rules, sheet) + sheet.overflow - (rules.death == "at-body")


def lethal(rules: Rules, physical: int, physical_temp: int) -> int:
    """The physical boxes that count towards bleeding and death."""
    return physical + physical_temp if rules.temporary_kills else physical


def near_death(rules: Rules, runner: Runner) -> bool:
    sheet, marked = runner.sheet, lethal(rules, runner.physical, runner.physical_temp)
    return not sheet.grunt and marked >= physical_boxes(rules, sheet)


def status(rules: Rules, runner: Runner) -> Status:
    if runner.dead:
        return Status.DEAD
    if runner.sheet.grunt:
        return Status.DOWN if runner.marked >= physical_boxes(rules, runner.sheet) else Status.UP
    if runner.physical + runner.physical_temp >= physical_boxes(rules, runner.sheet):
        bleeds = not runner.stabilised and near_death(rules, runner)
        return Status.DYING if bleeds else Status.DOWN
    stun = runner.stun + runner.stun_temp
    return _DOWN if stun and stun >= stun_boxes(rules, runner.sheet) else _UP


# The same for an action, apart so that the odds' many calls of `status` stay quick.
standing = reading(status)


def penalty_step(rules: Rules, sheet: Sheet) -> int:
    return max(1, rules.penalty_step + (sheet.extra_step or 0))


def first_penalty(rules: Rules, sheet: Sheet) -> int:
    return max(1, penalty_step(rules, sheet) + (sheet.pain_tolerance or 0))


def dice_lost(rules: Rules, sheet: Sheet, marked: int) -> int:
    """On one monitor. Pain tolerance moves the first step, and does not widen the others."""
    felt = marked - (sheet.pain_tolerance or 0)
    return felt // penalty_step(rules, sheet) if marked and felt > 0 else 0


def dice_lost_by_monitor(rules: Rules, runner: Runner) -> tuple[int, int]:
    """Physical, then stun. Overflow costs nothing more."""
    sheet = runner.sheet
    if sheet.grunt:
        return dice_lost(rules, sheet, runner.marked), 0
    physical = min(runner.physical + runner.physical_temp, physical_boxes(rules, sheet))
    stun = runner.stun + runner.stun_temp
    return dice_lost(rules, sheet, physical), dice_lost(rules, sheet, stun)


def penalty(rules: Rules, runner: Runner) -> int:
    return -sum(dice_lost_by_monitor(rules, runner))


@reading
def modifiers(rules: Rules, runner: Runner) -> Terms:
    """What wounds and the GM's effects do to every action."""
    return terms(wounds=penalty(rules, runner)) + effect_terms(runner)


@_remembered
def less(boxes: Boxes, others: Boxes | None) -> Boxes:
    return Boxes(*map(int.__sub__, boxes, others)) if others else boxes


def open_to_aid(runner: Runner) -> Boxes:
    return less(runner.boxes, runner.past_aid)


def physical_only(boxes: Boxes) -> Boxes:
    return Boxes(boxes.physical, boxes.cold, boxes.physical_temp)


def open_to_magic(runner: Runner) -> Boxes:
    return less(physical_only(runner.boxes), runner.past_magic)


@_remembered
def _within(part: Boxes | None, whole: Boxes) -> Boxes | None:
    if part is None or part == whole:
        return part
    kept = Boxes._make(map(min, part, whole))
    return kept if any(kept) else None


def corpse(runner: Runner) -> Runner:
    boxes = runner.stun, runner.stun_temp, runner.physical, runner.physical_temp
    return Runner(runner.sheet, *boxes, dead=True, gm_effects=runner.gm_effects)


def tidied(rules: Rules, runner: Runner) -> Runner:
    """Without the timers and marks that no longer have a cause, so that equal states are equal."""
    if runner.dead:
        return corpse(runner)
    if not runner.marked:
        return Runner(
            runner.sheet,
            defences=runner.defences,
            gm_effects=runner.gm_effects,
            defended_late=runner.defended_late,
            full_defence=runner.full_defence,
        )
    if runner.cold > runner.physical_temp:
        runner = replace(runner, cold=runner.physical_temp)
    # The odds run this on every outcome, so each part is skipped if it has nothing to tidy.
    if runner.stabilised or runner.bled or runner.attempts:
        critical = near_death(rules, runner)
        if runner.stabilised or not critical:
            runner = replace(runner, stabilised=critical, bled=0, attempts=0)
    if runner.recovery and not getattr(runner, runner.recovery.kind):
        runner = replace(runner, recovery=None)
    if not (runner.past_aid or runner.past_magic):
        return runner
    boxes = runner.boxes
    past_aid, past_magic = _within(runner.past_aid, boxes), _within(runner.past_magic, boxes)
    age = 0 if past_aid == boxes else runner.wound_age
    return replace(runner, past_aid=past_aid, past_magic=past_magic, wound_age=age)


def without(runner: Runner, healed: Boxes) -> Runner:
    """The result is still to be `tidied`."""
    return replace(
        runner,
        physical=runner.physical - healed.physical,
        cold=runner.cold - healed.cold,
        physical_temp=runner.physical_temp - healed.physical_temp - healed.cold,
        stun=runner.stun - healed.stun,
        stun_temp=runner.stun_temp - healed.stun_temp,
    )


@_remembered
def worst_first(boxes: Boxes, most: int) -> Boxes:
    taken = []
    for count in boxes:
        taken.append(min(count, most))
        most -= taken[-1]
    return Boxes(*taken)


def marks(kind: str, boxes: int) -> Msg:
    return msg(f"marks-{kind.replace('_', '-')}", boxes=boxes)


def in_words(boxes: Boxes) -> tuple[Msg, ...]:
    counts = boxes._replace(cold=0, physical_temp=boxes.physical_temp + boxes.cold)._asdict()
    return tuple(marks(kind, count) for kind, count in counts.items() if count)
