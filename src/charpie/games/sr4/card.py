"""The monitors as the text draws them: rows of three, X for normal and / for temporary."""

from collections.abc import Iterator
from itertools import pairwise

from charpie.engine import Badge, Box, Countdown, Msg, Piece, Row, Status, Tone, Track, msg, terms
from charpie.games.sr4 import care, dying, monitors, recovery
from charpie.games.sr4.monitors import dice_lost, in_words, physical_boxes, stun_boxes
from charpie.games.sr4.state import OWED, Rules, Runner, Sheet

_ROW = 3


def hurt(rules: Rules, runner: Runner) -> int:
    """The fuller monitor, in thirds."""
    physical, stun = runner.physical + runner.physical_temp, runner.stun + runner.stun_temp
    if runner.sheet.grunt:
        physical, stun = physical + stun, 0
    thirds = -(-3 * physical // physical_boxes(rules, runner.sheet))
    if stun:
        thirds = max(thirds, -(-3 * stun // stun_boxes(rules, runner.sheet)))
    return min(3, thirds)


def _marks(normal: int, temporary: int, size: int) -> list[Box]:
    return [
        Box.CROSS if box < normal else Box.SLASH if box < normal + temporary else Box.EMPTY
        for box in range(size)
    ]


def _rows(marks: list[Box]) -> list[tuple[Box, ...]]:
    return [tuple(marks[start : start + _ROW]) for start in range(0, len(marks), _ROW)]


def _monitor(rules: Rules, sheet: Sheet, label: str, marks: list[Box]) -> Track:
    """A row ends where a step of penalty does, and notes what it costs when full."""
    step = monitors.penalty_step(rules, sheet)
    width = step if step > 1 else _ROW
    ends = [*range((sheet.pain_tolerance or 0) % width or width, len(marks), width), len(marks)]
    rows = []
    for start, end in pairwise([0, *ends]):
        boxes, lost = tuple(marks[start:end]), dice_lost(rules, sheet, end)
        note = f"−{lost}" if lost > dice_lost(rules, sheet, start) else ""
        rows.append(Row(boxes, note=note, tone=Tone.PLAIN if Box.EMPTY in boxes else Tone.WARNING))
    return Track(Msg(label), tuple(rows))


def _tracks(rules: Rules, runner: Runner) -> Iterator[Piece]:
    sheet = runner.sheet
    size, physical = physical_boxes(rules, sheet), runner.physical + runner.physical_temp
    drawn = max(size, monitors.most_survived(rules, sheet))
    marks = _marks(runner.physical, runner.physical_temp, drawn)
    if sheet.grunt:
        yield _monitor(rules, sheet, "monitor-grunt", _marks(runner.marked, 0, size))
        yield Badge(msg("grunt"), why=msg("grunt-why"))
        if runner.stun and not runner.dead:
            yield Badge(msg("grunt-stun", boxes=monitors.marks("stun", runner.stun)))
        return
    stun = _marks(runner.stun, runner.stun_temp, stun_boxes(rules, sheet))
    yield _monitor(rules, sheet, "monitor-stun", stun)
    yield _monitor(rules, sheet, "monitor-physical", marks[:size])
    if physical >= size and marks[size:]:
        rows = tuple(Row(boxes, tone=Tone.DANGER) for boxes in _rows(marks[size:]))
        yield Track(msg("monitor-overflow"), rows)
    if physical > drawn:
        yield Badge(msg("beyond-overflow", boxes=physical - drawn), Tone.DANGER)


def _outlook(rules: Rules, runner: Runner) -> Iterator[Piece]:
    now = monitors.status(rules, runner)
    if now is Status.DYING:
        yield Countdown(msg("death-in"), dying.death_in(rules, runner), Tone.DANGER)
        return
    if runner.breather:
        yield Badge(msg("breather"), Tone.GOOD, msg("breather-why"))
    if runner.stabilised:
        yield Badge(msg("stabilised"), Tone.WARNING)
    if test := recovery.under_way(rules, runner, "rest"):
        why = msg(
            "recovery-why" if test.held is None else "recovery-held",
            kind=recovery.kind_in_words(test.kind),
            dice=recovery.pool(rules, runner, test.kind),
            hits=test.held or 0,
            left=recovery.due_in(rules, test),
        )
        yield Badge(msg("recovery", interval=recovery.interval(rules, test.kind)), why=why)


def draw(rules: Rules, runner: Runner) -> list[Piece]:
    pieces, sheet = list(_tracks(rules, runner)), runner.sheet
    if runner.dead:
        return pieces
    physical, stun = monitors.dice_lost_by_monitor(rules, runner)
    if physical or stun:
        dice = terms(stun=stun, physical=physical)
        step = monitors.penalty_step(rules, sheet)
        first = monitors.first_penalty(rules, sheet)
        why = msg("penalty-why", dice=dice, step=step, first=first, shifted=first != step)
        pieces.append(Badge(msg("penalty", dice=dice.total), Tone.WARNING, why))
    pieces += _outlook(rules, runner)
    if runner.cold:
        pieces.append(Badge(msg("cold-boxes", boxes=runner.cold), why=msg("cold-needs-warmth")))
    if runner.medicine_dice:
        pieces.append(Badge(msg("under-medicine", dice=runner.medicine_dice), Tone.GOOD))
    if runner.full_defence:
        owed = runner.full_defence == OWED
        label, why = msg("on-full-defence", owed=owed), msg("full-defence-why")
        pieces.append(Badge(label, Tone.WARNING if owed else Tone.GOOD, why))
    if runner.defences and rules.repeated_defence:
        label = msg("defences", dice=runner.defences * rules.repeated_defence)
        pieces.append(Badge(label, why=msg("defences-why")))
    if runner.marked and not care.window_left(rules, runner):
        pieces.append(Badge(msg("first-aid-closed")))
    if runner.past_magic:
        why = msg("past-magic-some", boxes=in_words(runner.past_magic))
        pieces.append(Badge(msg("magic-closed"), why=why))
    return pieces


def summary(rules: Rules, runner: Runner) -> Msg:
    if runner.dead:
        return msg("status-dead")
    if not runner.marked:
        parts = [msg("looks-unhurt")]
    elif runner.sheet.grunt:
        parts = [monitors.marks("grunt", runner.marked)]
    else:
        parts = [*in_words(runner.boxes)]
    if dice := monitors.modifiers(rules, runner).total:
        parts.append(msg("penalty" if dice < 0 else "bonus-dice", dice=abs(dice)))
    now = monitors.status(rules, runner)
    if now is not Status.UP:
        parts.append(msg("status-dying" if now is Status.DYING else "unconscious"))
    if runner.stabilised:
        parts.append(msg("stabilised"))
    return msg("plain", text=tuple(parts))
