"""Thousands of fights played together with NumPy.

This is the one tuned copy of the turn order. `plain.py` is its reference, and its fallback.
"""

import itertools
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from zlib import crc32

import numpy as np

from charpie.engine.combat import Combat
from charpie.engine.game import Beat
from charpie.odds.budget import RUN
from charpie.odds.fights.lineup import Aim, Ends, Lineup
from charpie.odds.fights.memory import (
    A_PASS,
    LIVES,
    STANDS,
    TIMELESS,
    Memory,
    go_ended,
    in_pass,
    kit_lived,
)
from charpie.odds.fights.moves import Kit
from charpie.odds.fights.tables import Array
from charpie.play.steps import OwnStep, begin_go

_DRAWS = 1 << 17
# A place in the order is one number: initiative, who wins ties, a lot, and the fighter's row.
_ROW_BITS, _LOT_BITS = 7, 10
_ROW = (1 << _ROW_BITS) - 1
_RANK_SHIFT = _ROW_BITS + _LOT_BITS + 1
_RANKS = 1 << 30 - _RANK_SHIFT
# The work of a step of the loop, in runs of a rule: so many, and one for so many goes.
_RUNS_A_STEP, _GOES_A_RUN = 40, 32


class Dice:
    """The same draw for the same fighter at the same moment of the same fight, in any lineup."""

    # A salt is the number of a fight, plus this for each place before the fighter's.
    APART = 40_503

    def __init__(self, seed: str) -> None:
        order = np.random.default_rng(crc32(seed.encode())).permutation(_DRAWS)
        self._draws = (order.astype(np.float32) + 0.5) / _DRAWS

    def throw(self, salts: Array, *moment: object) -> Array:
        offset = crc32(repr(moment).encode()) % _DRAWS
        draws: Array = self._draws.take((salts + offset) & _DRAWS - 1)
        return draws


class ManyFights:
    """Each array has a row for each fighter and a column for each fight. A cell is one of each.

    All the fights are in the same turn, and the same pass or second. Within it, each has its own
    order, so each step plays the go of a different fighter in each.
    """

    _ARRAYS = "state", "kit", "fit", "rank", "roll", "target", "drawn", "due", "lag", "salt"

    def __init__(
        self, memory: Memory, lineups: Sequence[Lineup], dice: Dice, fights: range
    ) -> None:
        """The same fights for each lineup, end to end. These differ in their `Orders` alone."""
        lineup, count = lineups[0], len(fights) * len(lineups)
        self._memory, self._lineup, self._dice, self._combat = memory, lineup, dice, memory.combat
        self._sides = [slice(each.start, each.stop) for each in map(lineup.places, (0, 1))]
        self._turn, self._now, self._pass = 1, 0, 1
        fighters, combat = lineup.fighters, type(memory.combat)
        self._priorities = np.array([[each.priority] for each in fighters], np.int64)
        self._heroes = np.array([not each.character.npc for each in fighters], np.int32)
        self._follows_states = combat.initiative_modifier is not Combat.initiative_modifier
        self._ends_goes = self._combat.ticks or combat.end_go is not Combat.end_go

        def filled(values: Iterable[int], kind: type = np.int32) -> Array:
            return np.array(list(values), kind).repeat(count).reshape(len(fighters), count)

        rows, zeros = range(len(fighters)), [0] * len(fighters)
        self.state = filled(memory.states.number(each.character.state) for each in fighters)
        kits = [[memory.kits.number(Kit.of(own)) for own in each.fighters] for each in lineups]
        self.kit = np.array(kits, np.int32).T.repeat(len(fights), 1)
        self.fit = filled(memory.fitness.take(self.state[:, 0]), np.int8)
        # `rank` is `roll` with the state's modifier. `due` is the second of the next go, by ticks.
        self.rank, self.roll, self.due, self.lag = (filled(zeros) for _ in range(4))
        # The row of the foe whom each attacks, or their own while they have none.
        self.target = filled(rows, np.int8)
        self.salt = filled(row * dice.APART for row in rows)
        self.salt += np.tile(np.arange(fights.start, fights.stop, dtype=np.int32), len(lineups))
        lots = dice.throw(self.salt, "places")
        # Each one's place in their side's shuffled list.
        self.drawn = np.concatenate([lots[side].argsort(0) for side in self._sides]).astype(np.int8)
        # For each column: the fight's number, and whether it goes on.
        self._fights, self._live = np.arange(count), np.ones(count, bool)
        winners, turns, shape = (
            np.zeros(count, np.int8),
            np.zeros(count, np.int32),
            (count, len(rows)),
        )
        numbers, lags = np.zeros(shape, np.int32), np.zeros(shape, np.int32)
        self._ends = Ends(winners, turns, memory.states.values, numbers, lags)
        # The columns in which someone has fallen or risen since they were last judged.
        self._unjudged: list[Array] = []

    def play(self, report: Callable[[float], None]) -> Ends:
        """`report` gets the share that is done."""
        self._judge(self._fights)
        self._roll_initiative(np.arange(self.state.size))
        if ticks := self._combat.ticks:
            ranks = self.rank >> _RANK_SHIFT
            behind = ranks.max(0) - ranks
            firsts = [ticks.first(self._memory.rules, each) for each in range(behind.max() + 1)]
            self.due = np.array(firsts, np.int32).take(behind)
        for turn in range(1, self._lineup.turns + 1):
            if not (left := np.count_nonzero(self._live)):
                break
            self._turn = turn
            report(1 - left / len(self._ends.winners) * 0.9 ** (turn - 1))
            if turn > 1 and self._combat.rerolls:
                self._roll_initiative(np.flatnonzero(self.fit & self._live))
            if ticks:
                self._play_ticks()
            else:
                self._play_passes()
        self._ends.turns[self._fights[self._live]] = self._turn
        self._live[:] = False
        self._compact()
        return self._ends

    # --- The order

    def _luck(self, cells: Array, *what: object) -> Array:
        return self._dice.throw(self.salt.take(cells), self._turn, self._now, self._pass, *what)

    def _roll_initiative(self, cells: Array) -> None:
        memory, rows = self._memory, cells.astype(np.int32) // len(self._live)
        lottery, states = memory.initiatives, self.state.take(cells)
        places = lottery.draw(memory.initiative_rows.take(states), self._luck(cells, "initiative"))
        rolls = lottery.outcomes[0].take(places).clip(-_RANKS // 4, _RANKS // 2) + _RANKS // 2
        heroes = self._heroes.take(rows) if self._combat.heroes_win_ties else 0
        lots = (self._luck(cells, "lot") * (1 << _LOT_BITS)).astype(np.int32)
        self.roll.ravel()[cells] = ((rolls << 1 | heroes) << _LOT_BITS | lots) << _ROW_BITS | rows
        self._rank(cells, states)

    def _rank(self, cells: Array, states: Array) -> None:
        modifiers = self._memory.modifiers.take(states).clip(1 - _RANKS // 4, _RANKS // 2)
        self.rank.ravel()[cells] = self.roll.take(cells) + (modifiers << _RANK_SHIFT)

    def _first_of(self, ready: Array) -> tuple[Array, Array]:
        """In each fight where someone is ready: the cell of whoever comes first, and its column."""
        best = (self.rank * ready).max(0)
        fights = ((best > 0) & self._live).nonzero()[0]
        return (best.take(fights) & _ROW) * len(best) + fights, fights

    def _play_passes(self) -> None:
        memory, self._pass = self._memory, 1
        while True:
            waiting = np.ones(self.fit.shape, bool)
            begins = self._pass == 1 and self._combat.begins_goes
            while True:
                cells, fights = self._first_of(
                    waiting & (self.fit >= (LIVES if begins else self._pass * A_PASS))
                )
                if not cells.size:
                    break
                waiting.ravel()[cells] = False
                if begins:
                    self._change(cells, memory.states.change(begin_go), "begin")
                    able = self.fit.take(cells) >= A_PASS
                    cells, fights = cells[able], fights[able]
                self._go(cells, fights)
            self._pass += 1
            if not (self.fit.max(0) >= self._pass * A_PASS)[self._live].any():
                break
            self._change_all_kits(in_pass, self._pass)
        self._compact()
        self._pass_time(OwnStep(Beat.TURN, 0, 0, (), None), ends_turn=True)

    def _play_ticks(self) -> None:
        span = self._memory.game.turn_span(self._memory.rules)
        for second in range(span):
            while (found := self._first_of((self.due <= self._now) & (self.fit >= A_PASS)))[0].size:
                self._go(*found)
            self._compact()
            self._pass_time(OwnStep(None, 1, second, (), None), ends_turn=second + 1 == span)

    # --- A go

    def _go(self, cells: Array, fights: Array) -> None:
        memory, moving, at = self._memory, cells, fights
        memory.budget.spend(RUN * (len(cells) // _GOES_A_RUN + _RUNS_A_STEP))
        for number in itertools.count():
            able = self.fit.take(moving) & (self._live.take(at) if number else STANDS)
            if not able.all():
                moving, at = moving[able > 0], at[able > 0]
            if not moving.size:
                break
            self._move(moving, at, number)
            if not memory.follows.has_any():
                break
            more = memory.follows.take(self.kit.take(moving)) > 0
            moving, at = moving[more], at[more]
        if self._ends_goes:
            cells = cells[self._live.take(fights)]
            self._change(cells, memory.go_ends.take(self.kit.take(cells)), "end")
        kits = self.kit.take(cells)
        if by_ticks := bool(self._combat.ticks):
            self.due.ravel()[cells] = memory.delays.take(self.state.take(cells), kits) + self._now
        self.kit.ravel()[cells] = memory.kits.after(kits, memory.kits.change(go_ended, by_ticks))

    def _move(self, cells: Array, fights: Array, number: int) -> None:
        memory, foes = self._memory, self._targets(cells, fights)
        slots = [array.take(each) for each in (cells, foes) for array in (self.state, self.kit)]
        lottery, rows = memory.attacks.lottery, memory.attacks.rows(*slots)
        places = lottery.draw(rows, self._luck(cells, "move", number)).astype(np.intp)
        for slot, (who, before) in enumerate(zip((cells, cells, foes, foes), slots, strict=True)):
            if not memory.attacks.ever_changes[slot]:
                continue
            changes = lottery.outcomes[slot].take(places)
            if slot % 2:
                self.kit.ravel()[who] = memory.kits.after(before, changes)
            else:
                # It is the mover's luck, as one foe may be struck many times in a pass.
                luck = partial(self._luck_at, cells, (slot, number))
                self._become(who, before, memory.states.after(before, changes, luck))
        self._judge_changed()

    def _targets(self, cells: Array, fights: Array) -> Array:
        """The cell of each one's foe. Unless they seek the most hurt, they keep one who stands."""
        width = len(self._live)
        foes: Array = self.target.take(cells).astype(np.intp) * width + fights
        lost = ((foes == cells) | (self.fit.take(foes) & STANDS == 0)).nonzero()[0]
        is_second = cells.take(lost) >= self._sides[1].start * width
        for side, seeking in enumerate((lost[~is_second], lost[is_second]) if lost.size else ()):
            if seeking.size:
                at = fights.take(seeking)
                foes[seeking] = (
                    self._aim(side, cells.take(seeking), at).astype(np.intp) * width + at
                )
        return foes

    def _aim(self, side: int, cells: Array, fights: Array) -> Array:
        aim, foes = self._lineup.sides[side].aim, self._sides[1 - side]
        size, rows = (
            foes.stop - foes.start,
            np.arange(foes.start, foes.stop, dtype=np.int8)[:, None],
        )
        if aim is Aim.OPPOSITE:
            own = (cells // len(self._live) - self._sides[side].start) % size + foes.start
            steps = rows - own.astype(np.int8)
        else:
            steps = self.drawn[foes].take(fights, 1)
            steps -= self.drawn.take(cells) % size if aim is Aim.PAIRS else 0
        steps += (steps < 0) * np.int8(size)
        # The appeal of each foe, in bits from the least: their row, their place, wounds, priority.
        appeal: Array = (size - steps).astype(np.int16) << _ROW_BITS | rows
        if aim is Aim.FOCUS:
            hurt = self._memory.hurt.take(self.state[foes].take(fights, 1))
            appeal = appeal | hurt << 2 * _ROW_BITS
        if self._priorities[foes].any():
            appeal = appeal | self._priorities[foes] << 32
        chosen: Array = (appeal * (self.fit[foes].take(fights, 1) & STANDS)).max(0) & _ROW
        if aim is not Aim.FOCUS:
            self.target.ravel()[cells] = chosen
        return chosen

    # --- Changes

    def _luck_at(self, cells: Array, what: object, places: Array) -> Array:
        return self._luck(cells.take(places), what)

    def _change(self, cells: Array, changes: Array | int, what: str) -> None:
        before, luck = self.state.take(cells), partial(self._luck_at, cells, what)
        self._become(cells, before, self._memory.states.after(before, changes, luck))
        if what != "time":
            self._judge_changed()

    def _become(self, cells: Array, before: Array, after: Array) -> None:
        if not (changed := (after != before).nonzero()[0]).size:
            return
        cells, after = cells.take(changed), after.take(changed)
        fit, was = self._memory.fitness.take(after).astype(np.int8), self.fit.take(cells)
        self.state.ravel()[cells], self.fit.ravel()[cells] = after, fit
        if self._follows_states:
            self._rank(cells, after)
        if (moved := ((fit ^ was) & STANDS > 0).nonzero()[0]).size:
            self._unjudged.append(fights := cells.take(moved) % len(self._live))
            if (risen := fights[fit.take(moved) & STANDS > 0]).size:
                self.target[:, risen] = np.arange(len(self.target))[:, None]

    def _change_all_kits(self, rule: Callable[..., Kit], *args: object) -> None:
        self.kit = self._memory.kits.after(self.kit, self._memory.kits.change(rule, *args))

    def _pass_time(self, step: OwnStep, *, ends_turn: bool) -> None:
        """Those whose timers stand still only feel the end of a turn."""
        memory, live = self._memory, self._live
        length, timeless = memory.game.turn_length(memory.rules), self.fit & TIMELESS > 0
        self._now += step.seconds or length
        groups = [(step, ~timeless & live)]
        if ends_turn:
            self.lag += (timeless & live & (self.fit & STANDS == 0)) * np.int32(length)
            groups.append((OwnStep(Beat.TURN, 0, length, (), None), timeless & live))
        if self._combat.ticks:
            # The effects of those who have goes count these, and not the turns.
            able = self.fit >= A_PASS
            paced = [(own._replace(goes=(2, 2)), who & able) for own, who in groups]
            groups = [*paced, *[(own, who & ~able) for own, who in groups]]
        for own, who in groups:
            if (cells := who.ravel().nonzero()[0]).size:
                self._change(cells, memory.ageing(own, self.kit, cells), "time")
        if ends_turn or memory.loads.has_any():
            self._change_all_kits(kit_lived, step, ends_turn)
        memory.budget.spend(RUN * (self.fit.size // _GOES_A_RUN // 4 + _RUNS_A_STEP))
        self._judge_changed()

    # --- The end

    def _judge_changed(self) -> None:
        if self._unjudged:
            self._judge(np.concatenate(self._unjudged))
            self._unjudged.clear()

    def _judge(self, columns: Array) -> None:
        standing = self.fit.take(columns, 1) & STANDS
        first, second = (
            standing[rows].sum(0, np.int8) < side.fewest
            for rows, side in zip(self._sides, self._lineup.sides, strict=True)
        )
        if (over := (first | second).nonzero()[0]).size:
            fights = self._fights.take(columns := columns.take(over))
            self._ends.winners[fights] = second.take(over) + 2 * first.take(over)
            self._ends.turns[fights], self._live[columns] = self._turn, False

    def _compact(self) -> None:
        """Note the last states of the fights that are over and drop them, once they are many."""
        if len(kept := self._live.nonzero()[0]) >= 0.8 * len(self._live):
            return
        ends, over = self._ends, (~self._live).nonzero()[0]
        assert ends.lags is not None
        ends.numbers[self._fights.take(over)] = self.state.take(over, 1).T
        ends.lags[self._fights.take(over)] = self.lag.take(over, 1).T
        for name in self._ARRAYS:
            setattr(self, name, getattr(self, name).take(kept, 1))
        self._fights, self._live = self._fights.take(kept), self._live.take(kept)
