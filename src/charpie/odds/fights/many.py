"""Thousands of fights played together, go by go, with NumPy."""

from collections.abc import Hashable
from functools import partial
from math import inf
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from charpie.engine.game import Beat
from charpie.engine.shortcuts import Skirmishing
from charpie.odds.arrays import Numbers
from charpie.odds.budget import Budget
from charpie.odds.fights.attacks import AttackLister, AttackOutcomes
from charpie.odds.fights.lineup import DRAW, FIRST, SECOND, Lineup, record_end, record_state
from charpie.odds.fights.referee import Referee
from charpie.odds.fights.tables import FALLEN, AttackTable, FighterTable
from charpie.odds.findings import Findings
from charpie.odds.sampler import Sampler
from charpie.play import turns
from charpie.play.steps import EndBeat

# About 150 MB. Fights are played in rounds small enough for their states to stay within it.
_MOST_STATES = 200_000
_FIRST_ROUND_FIGHTERS = 3_000
_MOST_FIGHTERS = 300_000
_MOST_OUTCOMES = 100_000


def _end_turn(sampler: Sampler, state: Any) -> Any:
    sampler.states = {1: state}
    EndBeat(Beat.TURN).run(sampler)
    return sampler.states[1]


def _goes(lineup: Lineup, sampler: Sampler) -> list[tuple[int, int]]:
    """Who acts in which pass, in order, in a turn in which everyone is unhurt."""
    sampler.states = dict(lineup.states)
    first = Referee(lineup, sampler, lambda step: None).begin(sampler)
    for who, state in lineup.states.items():
        sampler[who] = lineup.game.create(sampler.rules, state.sheet)
    goes, fight = [], turns.new_turn(sampler, first)
    while fight.acting:
        goes.append((fight.acting, fight.pass_number))
        fight = turns.next_go(sampler, fight) or replace(fight, acting=0)
    return goes


class ManyFights:
    """A fighter is an array of state numbers, with one for each fight that is still going on."""

    def __init__(self, lineup: Lineup, sampler: Sampler, part: Skirmishing[Any, Any]) -> None:
        self._lineup, self._sampler, self._part = lineup, sampler, part
        self._random = np.random.default_rng(sampler.random.getrandbits(64))
        self._states: dict[int, Numbers] = {}
        self._stances: dict[int, Numbers] = {}
        self._goes = _goes(lineup, sampler)
        self._forget()

    def _forget(self) -> None:
        lineup, sampler = self._lineup, self._sampler
        seconds = lineup.turns * lineup.game.turn_length(sampler.rules)
        sheets = {state.sheet for state in lineup.states.values()}
        by_sheet = {sheet: FighterTable(sampler, self._part, seconds) for sheet in sheets}
        self._tables = {who: by_sheet[state.sheet] for who, state in lineup.states.items()}
        self._attacks: dict[Hashable, AttackTable] = {}
        self._lister = AttackLister(sampler, Budget(_MOST_OUTCOMES, runs=inf))

    def _held(self) -> int:
        return sum([len(table.states) for table in set(self._tables.values())])

    def sample(self, count: int) -> Findings:
        findings, fighters = Findings(), len(self._tables)
        left, size = count, _FIRST_ROUND_FIGHTERS // fighters
        while size := min(size, left, _MOST_FIGHTERS // fighters):
            before = self._held()
            self._play(size, findings)
            left -= size
            self._sampler.budget.done = 1 - left / count
            self._sampler.budget.report()
            states_a_fight = (self._held() - before + 1) / size
            if self._held() > _MOST_STATES * 0.9:
                self._forget()
            else:
                size = int((_MOST_STATES - self._held()) / states_a_fight) + 1
        return findings

    def _play(self, count: int, findings: Findings) -> None:
        lineup, states = self._lineup, self._states
        ended: dict[int, list[Numbers]] = {who: [] for who in self._tables}
        for who, table in self._tables.items():
            self._set(who, np.full(count, table.number(lineup.states[who]), np.int32))
        for turn in range(1, lineup.turns + 1):
            for who, pass_number in self._goes:
                self._go(who, pass_number)
                self._sampler.budget.report()
            if not self._settle(turn, findings, ended):
                break
            for who, table in self._tables.items():
                self._set(who, table.after(states[who], table.change_number(((_end_turn, ()),))))
            if not (count := self._settle(turn, findings, ended)):
                break
        else:
            record_end(findings, None, lineup.turns, count)
        for who, table in self._tables.items():
            numbers, times = np.unique(
                np.concatenate([*ended[who], states[who]]), return_counts=True
            )
            for number, seen in zip(numbers.tolist(), times.tolist(), strict=True):
                record_state(findings, self._sampler, who, table.states[number], seen)

    def _set(self, who: int, states: Numbers) -> None:
        self._states[who], self._stances[who] = states, self._tables[who].stances_of(states)

    def _go(self, who: int, pass_number: int) -> None:
        """In each fight where `who` stands, they attack the first of their foes who does."""
        seeking = np.flatnonzero(self._stances[who])
        for foe in self._lineup.foes[who]:
            facing = self._stances[foe].take(seeking) != FALLEN
            if facing.any():
                self._attack(who, foe, pass_number, seeking[facing])
                seeking = seeking[~facing]
            if not seeking.size:
                break

    def _attack(self, who: int, foe: int, pass_number: int, fights: NDArray[np.intp]) -> None:
        pair = self._tables[who], self._tables[foe]
        cast = self._lineup.world.characters
        if (key := (*pair, cast[who].weapon, cast[foe].weapon, pass_number)) not in self._attacks:
            tactic = partial(self._tactic, who, foe, pass_number)
            self._attacks[key] = AttackTable(tactic, pair)
        attacks = self._attacks[key]
        rows = attacks.rows(self._stances[who].take(fights), self._stances[foe].take(fights))
        made = np.flatnonzero(rows > 0)
        if not made.size:
            return
        fights = fights.take(made)
        changes = attacks.draw(rows.take(made), self._random.random(made.size))
        for fighter, table, own in zip((who, foe), pair, changes, strict=True):
            after = table.after(self._states[fighter].take(fights), own)
            self._states[fighter][fights] = after
            self._stances[fighter][fights] = table.stances_of(after)

    def _tactic(self, who: int, foe: int, pass_number: int, *states: Any) -> AttackOutcomes | None:
        sampler, cast = self._sampler, dict(zip((who, foe), states, strict=True))
        sampler.states = cast
        able = turns.first_able(sampler, [who], pass_number)
        call = able and self._lineup.attack(sampler.rules, who, foe, *states)
        if not call:
            return None
        return self._lister.outcomes_of(call, cast)

    def _settle(self, turn: int, findings: Findings, ended: dict[int, list[Numbers]]) -> int:
        """Move the fights that are over to `ended`, and return how many go on."""
        first, second = (
            np.any([self._stances[who] for who in side], axis=0) for side in self._lineup.sides
        )
        going_on = first & second
        if not going_on.all():
            ends = {FIRST: first & ~second, SECOND: second & ~first, DRAW: ~(first | second)}
            for winner, fights in ends.items():
                if count := int(np.count_nonzero(fights)):
                    record_end(findings, winner, turn, count)
            over, kept = np.flatnonzero(~going_on), np.flatnonzero(going_on)
            for who, states in self._states.items():
                ended[who].append(states.take(over))
                self._set(who, states.take(kept))
        return int(np.count_nonzero(going_on))
