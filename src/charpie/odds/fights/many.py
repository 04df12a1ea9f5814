"""Thousands of fights played together with NumPy.

This is the one tuned copy of the turn order. `plain.py` is its reference, and its fallback.
"""

from collections.abc import Callable
from zlib import crc32

import numpy as np

from charpie.engine.combat import Combat
from charpie.engine.game import Beat
from charpie.odds.budget import RUN
from charpie.odds.fights.lineup import Aim, Ends, Lineup
from charpie.odds.fights.memory import Memory, go_ended, in_pass, kit_lived
from charpie.odds.fights.moves import Kit
from charpie.odds.fights.tables import Array, paired
from charpie.play.steps import OwnStep, begin_go

_DRAWS = 1 << 17
# A place in the order is one number: initiative, who wins ties, a lot, and the fighter's row.
_ROW_BITS, _LOT_BITS = 7, 10
_RANK_SHIFT = _ROW_BITS + _LOT_BITS + 1
_RANKS = 1 << 30 - _RANK_SHIFT
# The work of a go in one fight is that of running a rule, divided by this.
_GOES_A_RUN = 32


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
    """Each array has a row for each fighter and a column for each fight. A cell is one of each."""

    _ARRAYS = "state", "kit", "fit", "rank", "lot", "target", "drawn", "due", "since", "salt"

    def __init__(self, memory: Memory, lineup: Lineup, dice: Dice, first: int, count: int) -> None:
        """They are the fights numbered from `first`."""
        self._memory, self._lineup, self._dice = memory, lineup, dice
        self._combat, fighters = memory.combat, lineup.fighters
        self._sides = [slice(each.start, each.stop) for each in map(lineup.places, (0, 1))]
        self._turn, self._now, self._pass = 1, 0, 1
        shape = len(fighters), count

        def filled(values: list[int]) -> Array:
            return np.array(values, np.int32).repeat(count).reshape(shape)

        self.state = filled([memory.states.number(each.character.state) for each in fighters])
        self.kit = filled([memory.kits.number(Kit.of(each)) for each in fighters])
        self.fit = memory.fitness.take(self.state).astype(np.int8)
        self.rank, self.lot, self.due, self.since = (filled([0] * len(fighters)) for _ in range(4))
        self.target = np.full(shape, -1, np.int8)
        self.salt = filled([row * dice.APART for row in range(len(fighters))]) + np.arange(
            first, first + count, dtype=np.int32
        )
        lots = self._dice.throw(self.salt, "places")
        self.drawn = np.concatenate([lots[rows].argsort(0) for rows in self._sides]).astype(np.int8)
        self._priorities = np.array([[each.priority] for each in fighters], np.int32)
        self._heroes = np.array([[not each.character.npc] for each in fighters], np.int32)
        self._is_ranked_by_state = (
            type(self._combat).initiative_modifier is not Combat.initiative_modifier
        )
        self._ends_goes = self._combat.ticks or type(self._combat).end_go is not Combat.end_go
        # For each column: the fight's number, and whether it goes on.
        self._fights, self._live = np.arange(count), np.ones(count, bool)
        self._ends = Ends(
            np.zeros(count, np.int8),
            np.zeros(count, np.int32),
            memory.states.values,
            np.zeros(shape[::-1], np.int32),
            np.zeros(shape[::-1], np.int32),
        )

    def play(self, report: Callable[[float], None]) -> Ends:
        """`report` gets the share that is done."""
        self._judge(self._fights)
        self._roll_initiative(np.arange(self.state.size))
        if ticks := self._combat.ticks:
            ranks = self.rank >> _RANK_SHIFT
            behind, places = np.unique(ranks.max(0) - ranks, return_inverse=True)
            firsts = [ticks.first(self._memory.rules, each) for each in behind.tolist()]
            self.due = np.array(firsts, np.int32).take(places).reshape(ranks.shape)
        for turn in range(1, self._lineup.turns + 1):
            if not (left := np.count_nonzero(self._live)):
                break
            self._turn = turn
            report(1 - left / len(self._ends.winners) * 0.9 ** (turn - 1))
            if self._turn > 1 and self._combat.rerolls:
                self._roll_initiative(np.flatnonzero(self.fit & self._live))
            if ticks:
                self._play_ticks()
            else:
                self._play_passes()
        self._close(self._live.nonzero()[0], 0)
        return self._ends

    # --- The order

    def _luck(self, cells: Array, *what: object) -> Array:
        moment = self._turn, self._now, self._pass, *what
        return self._dice.throw(self.salt.take(cells), *moment)

    def _roll_initiative(self, cells: Array) -> None:
        memory, rows = self._memory, cells // len(self._live)
        lottery, states = memory.initiatives, self.state.take(cells)
        places = lottery.draw(memory.initiative_rows.take(states), self._luck(cells, "initiative"))
        rolls = lottery.outcomes[0].take(places).clip(-_RANKS // 4, _RANKS // 2) + _RANKS // 2
        heroes = self._heroes.take(rows) * self._combat.heroes_win_ties
        lots = (self._luck(cells, "lot") * (1 << _LOT_BITS)).astype(np.int32)
        self.lot.put(cells, ((rolls << 1 | heroes) << _LOT_BITS | lots) << _ROW_BITS | rows)
        self._rank(cells, states)

    def _rank(self, cells: Array, states: Array) -> None:
        modifiers = self._memory.modifiers.take(states).clip(1 - _RANKS // 4, _RANKS // 2)
        self.rank.put(cells, self.lot.take(cells) + (modifiers << _RANK_SHIFT))

    def _first_of(self, ready: Array) -> Array:
        """The cell of whoever comes first among those who are ready, in each fight that has one."""
        best = (self.rank * ready).max(0) * self._live
        fights = best.nonzero()[0]
        cells: Array = (best.take(fights) & (1 << _ROW_BITS) - 1) * len(best) + fights
        return cells

    def _play_passes(self) -> None:
        memory, self._pass = self._memory, 1
        while True:
            waiting = np.ones(self.fit.shape, bool)
            is_begun = self._pass == 1 and self._combat.begins_goes
            least = 2 if is_begun else self._pass << 2
            while (cells := self._first_of(waiting & (self.fit >= least))).size:
                waiting.put(cells, False)
                if is_begun:
                    self._change(cells, memory.states.change(begin_go), "begin")
                    cells = cells[self.fit.take(cells) >= 4]
                self._go(cells)
            self._pass += 1
            if not (cells := np.flatnonzero((self.fit >= self._pass << 2) & self._live)).size:
                break
            everyone = np.flatnonzero((self.fit > 0) & self._live)
            self._change_kits(everyone, memory.kits.change(in_pass, self._pass))
        self._compact()
        length = memory.game.turn_length(memory.rules)
        self._pass_time(OwnStep(Beat.TURN, 0, 0, (), None), length, True)

    def _play_ticks(self) -> None:
        span = self._memory.game.turn_span(self._memory.rules)
        for second in range(span):
            while (cells := self._first_of((self.due <= self._now) & (self.fit >= 4))).size:
                self._go(cells)
            self._compact()
            self._pass_time(OwnStep(None, 1, second, (), None), 1, second + 1 == span)

    # --- A go

    def _go(self, cells: Array) -> None:
        memory, width = self._memory, len(self._live)
        memory.budget.spend(RUN * (len(cells) // _GOES_A_RUN + 40))
        fights = cells % width
        moving, at, number = cells, fights, 0
        while True:
            able = (self.fit.take(moving) & self._live.take(at)).nonzero()[0]
            if len(able) < len(moving):
                moving, at = moving.take(able), at.take(able)
            if not moving.size:
                break
            self._move(moving, at, number := number + 1)
            more = memory.follows.take(self.kit.take(moving)).nonzero()[0]
            moving, at = moving.take(more), at.take(more)
        if self._ends_goes:
            cells = cells[self._live.take(fights)]
            self._change(cells, memory.go_ends.take(self.kit.take(cells)), "end")
        if by_ticks := bool(self._combat.ticks):
            delays = memory.delays.take(paired(self.state.take(cells), self.kit.take(cells)))
            self.due.put(cells, delays + self._now)
        self._change_kits(cells, memory.kits.change(go_ended, by_ticks))

    def _move(self, cells: Array, fights: Array, number: int) -> None:
        attacks, foes = self._memory.attacks, self._targets(cells, fights)
        slots = [array.take(each) for each in (cells, foes) for array in (self.state, self.kit)]
        places = attacks.lottery.draw(attacks.rows(*slots), self._luck(cells, "move", number))
        own, own_kit, theirs, their_kit = (each.take(places) for each in attacks.lottery.outcomes)
        self._change_kits(cells, own_kit)
        if (changed := their_kit.nonzero()[0]).size:
            self._change_kits(foes.take(changed), their_kit.take(changed))
        changes = np.concatenate([own, theirs])
        changed = changes.nonzero()[0]
        both = np.concatenate([cells, foes])
        self._change(both.take(changed), changes.take(changed), number, cells, changed)

    def _targets(self, cells: Array, fights: Array) -> Array:
        """The cell of each one's foe. Unless they seek the most hurt, they keep one who stands."""
        width, rows = len(self._live), self.target.take(cells).astype(np.intp)
        lost = ((rows < 0) | (self.fit.take(rows * width + fights) & 1 == 0)).nonzero()[0]
        is_second = cells.take(lost) >= self._sides[1].start * width
        for side, seeking in enumerate((lost[~is_second], lost[is_second])):
            if seeking.size:
                rows[seeking] = self._aim(side, cells.take(seeking), fights.take(seeking))
        found: Array = rows * width + fights
        return found

    def _aim(self, side: int, cells: Array, fights: Array) -> Array:
        aim, foes = self._lineup.sides[side].aim, self._sides[1 - side]
        size = foes.stop - foes.start
        rows = np.arange(size, dtype=np.int8)[:, None]
        if aim is Aim.OPPOSITE:
            own = (cells // len(self._live) - self._sides[side].start).astype(np.int8)
            steps = rows - own % size
        elif aim is Aim.PAIRS:
            steps = self.drawn[foes].take(fights, 1) - self.drawn.take(cells) % size
        else:
            steps = self.drawn[foes].take(fights, 1)
        appeal = (size - steps - (steps < 0) * np.int8(size)).astype(np.int64) << _ROW_BITS | rows
        if aim is Aim.FOCUS:
            appeal |= self._memory.hurt.take(self.state[foes].take(fights, 1)) << 2 * _ROW_BITS
        if self._priorities.any():
            appeal |= self._priorities[foes].astype(np.int64) << 32
        best = (appeal * (self.fit[foes].take(fights, 1) & 1)).max(0)
        chosen: Array = (best & (1 << _ROW_BITS) - 1) + foes.start
        if aim is not Aim.FOCUS:
            self.target.put(cells, chosen)
        return chosen

    # --- Changes

    def _change_kits(self, cells: Array, changes: Array | int) -> None:
        def luck(rolled: Array) -> Array:
            return self._luck(cells.take(rolled), "kit")

        self.kit.put(cells, self._memory.kits.after(self.kit.take(cells), changes, luck))

    def _change(
        self,
        cells: Array,
        changes: Array | int,
        what: object,
        movers: Array | None = None,
        places: Array | None = None,
    ) -> None:
        """A move's changes take their luck from its mover, who is at `places` among the `movers`
        listed twice: one foe may be struck many times in a pass."""

        def luck(rolled: Array) -> Array:
            if movers is None or places is None:
                return self._luck(cells.take(rolled), what)
            is_foe, at = np.divmod(places.take(rolled), len(movers))
            own, theirs = (self._luck(movers.take(at), what, each) for each in ("own", "foe"))
            return np.where(is_foe, theirs, own)

        memory = self._memory
        states = memory.states.after(self.state.take(cells), changes, luck)
        fit, was = memory.fitness.take(states).astype(np.int8), self.fit.take(cells)
        self.state.put(cells, states)
        self.fit.put(cells, fit)
        if self._is_ranked_by_state:
            self._rank(cells, states)
        if (moved := ((fit ^ was) & 1).nonzero()[0]).size:
            fights = cells.take(moved) % len(self._live)
            if (risen := fights[fit.take(moved) & 1 > 0]).size:
                self.target[:, risen] = -1
            if what != "time":
                self._judge(fights)

    def _pass_time(self, step: OwnStep, seconds: int, ends_turn: bool) -> None:
        """Those whose timers stand still only feel the end of a turn."""
        memory, live = self._memory, self._live
        timeless = memory.timeless.take(self.state).astype(bool)
        self._now += seconds
        np.copyto(self.since, self._now, where=~timeless | (self.fit & 1).view(bool))
        turn_only = OwnStep(Beat.TURN, 0, memory.game.turn_length(memory.rules), (), None)
        groups = [(step, ~timeless & live), *[(turn_only, timeless & live)] * ends_turn]
        if self._combat.ticks:
            # The effects of those who have goes count these, and not the turns.
            able = self.fit >= 4
            paced = [(own._replace(goes=(2, 2)), who & able) for own, who in groups]
            groups = [*paced, *[(own, who & ~able) for own, who in groups]]
        for own, who in groups:
            if (cells := np.flatnonzero(who)).size:
                self._change(cells, memory.ageing(own, self.kit.take(cells)), "time")
        cells = np.flatnonzero(
            live & (True if ends_turn else memory.loads.take(self.kit) > 0) & (self.fit > 0)
        )
        self._change_kits(cells, memory.kits.change(kit_lived, step, ends_turn))
        memory.budget.spend(RUN * (self.fit.size // _GOES_A_RUN // 4 + 40))
        self._judge(live.nonzero()[0])

    # --- The end

    def _judge(self, fights: Array) -> None:
        standing = self.fit.take(fights, 1) & 1
        first, second = (
            standing[rows].sum(0, np.int8) < side.fewest
            for rows, side in zip(self._sides, self._lineup.sides, strict=True)
        )
        winners = (second + 2 * first) * self._live.take(fights)
        if (over := winners.nonzero()[0]).size:
            self._close(fights.take(over), winners.take(over))

    def _close(self, columns: Array, winners: Array | int) -> None:
        ends, fights = self._ends, self._fights.take(columns)
        assert ends.lags is not None
        ends.winners[fights], ends.turns[fights] = winners, self._turn
        ends.numbers[fights] = self.state.take(columns, 1).T
        ends.lags[fights] = self._now - self.since.take(columns, 1).T
        self._live[columns] = False

    def _compact(self) -> None:
        """Drop the fights that are over, once they are many."""
        if len(kept := self._live.nonzero()[0]) < 0.8 * len(self._live):
            for name in self._ARRAYS:
                setattr(self, name, getattr(self, name).take(kept, 1))
            self._fights, self._live = self._fights.take(kept), self._live.take(kept)
