"""The chances of several characters together, moved on one step at a time."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NoReturn, Self, TypeVarTuple

from msgspec.structs import replace

from charpie.engine.effects import effects_of, with_effects
from charpie.engine.events import Msg, Refusal
from charpie.engine.game import Status
from charpie.odds.budget import RUN, OverBudgetError
from charpie.odds.explorer import Explorer
from charpie.odds.outcomes import Branch, Columns, Ctx, Outcomes, Spreads
from charpie.odds.waiting import ChanceScheduler
from charpie.play.game_context import GameContext, Passage
from charpie.play.steps import Wait
from charpie.play.time.ageing import elapse

Args = TypeVarTuple("Args")
# Where a step leads: a situation plus the offset plus each move, with the chance of each; then
# the step's verdicts and refusals. The offset lets the moves be plain state numbers.
Moves = tuple[int, Sequence[int], Sequence[float]]
Row = tuple[int, Sequence[int], Sequence[float], Sequence[tuple[Any, float]]]


class Results:
    """The chance of each verdict of a step, and of each refusal by its code."""

    def __init__(self) -> None:
        self.verdicts: defaultdict[str, float] = defaultdict(float)
        self.refusals: defaultdict[str, float] = defaultdict(float)
        self.reasons: dict[str, Msg] = {}

    def add(self, result: str | Refusal, chance: float) -> None:
        if isinstance(result, str):
            self.verdicts[result] += chance
        else:
            self.refusals[result.code] += chance
            self.reasons.setdefault(result.code, result.message)


_BITS = 21
_ONE = (1 << _BITS) - 1
# About 200 MB of states, and half as much of rows.
_MOST_STATES = 350_000
_MOST_BYTES = 100_000_000
# A situation of this many characters weighs as much as two of one.
_WIDE = 24
_LONG_STEP = 1_000
# A whole action takes as long as several small rules.
_BRANCH_WORK = 3 * RUN
_ROW_WORK, _WORK_AT_A_TIME = RUN // 4, 10 * RUN


class StateIndex(dict[Any, int]):
    """Numbers the states met in one question, and keeps where each step leads from them."""

    def __init__(self, explorer: Explorer) -> None:
        self.explorer = explorer
        self.states: list[Any] = []
        self.rows: defaultdict[Hashable, dict[int, Row]] = defaultdict(dict)
        self._kept = 0

    def __missing__(self, state: Any) -> int:
        number = self[state] = len(self.states)
        if number > _MOST_STATES:
            raise OverBudgetError
        self.states.append(state)
        return number

    def make_room(self, moves: int, *, shared: bool = False) -> None:
        """Count a new row's memory, and drop all rows if it is full. `shared` numbers cost less."""
        self._kept += 300 + moves * (18 if shared else 72)
        if self._kept > _MOST_BYTES:
            self._kept = 0
            for rows in self.rows.values():
                rows.clear()


class Joint(GameContext):
    """A situation is one integer, in which each character's bits hold the number of their state.

    Equal situations then merge at the price of an addition. As a context, it runs what reads no
    character, a wait or a beat, on all situations at once.
    """

    def __init__(
        self, state_index: StateIndex, shifts: dict[int, int], chances: dict[int, float]
    ) -> None:
        self.state_index = state_index
        self.explorer = state_index.explorer
        self.game, self.rules = self.explorer.game, self.explorer.rules
        self.fighting = self.explorer.fighting
        self.shifts = shifts
        self.chances = chances

    @classmethod
    def of(cls, state_index: StateIndex, states: Mapping[int, Any]) -> "Joint":
        shifts = {who: place * _BITS for place, who in enumerate(states)}
        situation = sum([state_index[state] << shifts[who] for who, state in states.items()])
        return cls(state_index, shifts, {situation: 1.0})

    def state(self, situation: int, who: int) -> Any:
        return self.state_index.states[situation >> self.shifts[who] & _ONE]

    def by_others(self, who: int) -> dict[int, dict[int, float]]:
        """For each situation of the others, the chance of each of one character's state numbers."""
        shift, grouped = self.shifts[who], defaultdict[int, dict[int, float]](dict)
        for situation, chance in self.chances.items():
            number = situation >> shift & _ONE
            grouped[situation - (number << shift)][number] = chance
        return grouped

    def _mask(self, ids: Iterable[int]) -> int:
        return sum([_ONE << self.shifts[who] for who in ids])

    def only(self, ids: Iterable[int]) -> "Joint":
        """The chances of some of the characters, whatever becomes of the others."""
        shifts = {who: self.shifts[who] for who in ids}
        chances = self.chances
        if len(shifts) < len(self.shifts):
            self.explorer.budget.spend(len(chances) * self._weight)
            mask, chances = self._mask(shifts), defaultdict(float)
            for situation, chance in self.chances.items():
                chances[situation & mask] += chance
        return Joint(self.state_index, shifts, chances)

    def spread(self, who: int) -> Outcomes[Any]:
        states, shift = self.state_index.states, self.shifts[who]
        return [(states[key >> shift], chance) for key, chance in self.only([who]).chances.items()]

    @property
    def _weight(self) -> int:
        return 1 + len(self.shifts) // _WIDE

    # --- Steps that read characters

    def rows(
        self, name: Hashable, run: Callable[[Ctx], Any], ids: Sequence[int]
    ) -> Callable[[int], Row]:
        """A function that gives where a step on some characters leads, from any situation.

        Steps of one `name` are the same but for ids.
        """
        state_index, explorer, mask = self.state_index, self.explorer, self._mask(set(ids))
        shifts = {who: self.shifts[who] for who in ids}
        known = state_index.rows[name, explorer.fighting, tuple([shifts[who] for who in ids])]

        def row_of(situation: int) -> Row:
            situation &= mask
            row = known.get(situation)
            if row is None:
                states = {
                    who: state_index.states[situation >> at & _ONE] for who, at in shifts.items()
                }
                branches = explorer.branches(run, states)
                explorer.budget.spend(_BRANCH_WORK * len(branches))
                if len(branches) == 1:
                    (((spreads, result), _),) = branches
                    offset, moves, shares = self._crossed(spreads, 1.0)
                    row = offset - situation, moves, shares, ((result, 1.0),) if result else ()
                else:
                    row = self._joined(branches, -situation)
                state_index.make_room(len(row[1]), shared=len(branches) == 1 and row[1][-1] <= _ONE)
                known[situation] = row
            return row

        return row_of

    def _joined(self, branches: list[Branch], offset: int) -> Row:
        chances: defaultdict[int, float] = defaultdict(float)
        results: dict[str, tuple[Any, float]] = {}
        for (spreads, result), chance in branches:
            base, moves, shares = self._crossed(spreads, chance)
            for move, share in zip(moves, shares):  # noqa: B905 (a keyword is slow to pass)
                chances[base + move] += share
            self.explorer.budget.hold(len(chances))
            if result:
                name = result if isinstance(result, str) else result.code
                results[name] = result, results.get(name, (result, 0.0))[1] + chance
        return offset, list(chances), list(chances.values()), tuple(results.values())

    def _crossed(self, spreads: Spreads, chance: float) -> Moves:
        """Every combination of the characters' outcomes: a base situation, moves and chances."""
        shares: Sequence[float]
        state_index, base, several = self.state_index, 0, []
        for who, spread in spreads.items():
            if len(spread) == 1:
                base += state_index[spread[0][0]] << self.shifts[who]
            else:
                several.append((spread, self.shifts[who]))
        if len(several) == 1:
            ((spread, shift),) = several
            states, parts = (
                (spread.values, spread.chances)
                if type(spread) is Columns
                else zip(*spread, strict=True)
            )
            moves = list(map(state_index.__getitem__, states))
            shares = parts if chance == 1 else [part * chance for part in parts]
            return base, [move << shift for move in moves] if shift else moves, shares
        moves, shares = [0], [chance]
        for spread, shift in several:
            own: defaultdict[int, float] = defaultdict(float)
            for state, share in spread:
                own[state_index[state] << shift] += share
            self.explorer.budget.hold(len(moves) * len(own) * self._weight)
            moves = [move + more for move in moves for more in own]
            shares = [share * more for share in shares for more in own.values()]
        return base, moves, shares

    def advance(self, row_of: Callable[[int], Row], results: Results | None = None) -> Results:
        """Take a step in every situation, and return its results, added to any that are given."""
        budget, weight = self.explorer.budget, self._weight
        following: defaultdict[int, float] = defaultdict(float)
        results = results or Results()
        work, began = 0, budget.spent
        # The first tenth of a long step tells whether the rest can be afforded.
        tenth = len(self.chances) // 10 if len(self.chances) > _LONG_STEP else -1
        for done, (situation, chance) in enumerate(self.chances.items()):
            if done == tenth:
                budget.foresee(9 * (budget.spent - began))
            if not chance:
                continue
            offset, moves, shares, returned = row_of(situation)
            offset += situation
            for move, share in zip(moves, shares):  # noqa: B905
                following[offset + move] += chance * share
            for result, share in returned:
                results.add(result, chance * share)
            work += len(moves) + _ROW_WORK
            if work > _WORK_AT_A_TIME:
                budget.spend(work * weight)
                budget.hold(len(following) * weight)
                work = 0
        budget.spend(work * weight)
        budget.hold(len(following) * weight)
        self.chances = following
        return results

    def wait(self, step: Wait) -> Results:
        """Situations in which all rest alike go through the time together."""
        by_rests: defaultdict[Hashable, defaultdict[int, float]]
        by_rests = defaultdict(lambda: defaultdict(float))
        following: defaultdict[int, float] = defaultdict(float)
        results = Results()
        keys = [key for who in step.resting for key in (who, -who) if key in self.shifts]
        mask = self._mask(keys)
        for situation, chance in self.chances.items():
            states = {key: self.state(situation, key) for key in keys}
            for (spreads, rests), share in self.explorer.branches(step.begin, states):
                if isinstance(rests, Refusal):
                    results.add(rests, chance * share)
                    following[situation] += chance * share
                    continue
                base, moves, shares = self._crossed(spreads, chance * share)
                for move, part in zip(moves, shares, strict=True):
                    by_rests[tuple(rests.items())][(situation & ~mask) + base + move] += part
        for pairs, self.chances in by_rests.items():
            step.finish(self, dict(pairs))  # type: ignore[call-overload]
            for situation, chance in self.chances.items():
                following[situation] += chance
        self.explorer.budget.hold(len(following))
        self.chances = following
        return results

    # --- As a context

    def everyone(self) -> Iterable[int]:
        return self.shifts

    def change(self, who: int, rule: Callable[[Self, Any, *Args], Any], /, *args: *Args) -> None:
        any_context: Any = rule
        name = (rule, args, self.explorer.anyway)
        self.advance(self.rows(name, lambda ctx: ctx.change(who, any_context, *args), [who]))

    def pass_time(self, passage: Passage, rests: Mapping[int, Hashable]) -> int:
        for who in self.shifts:
            rest, left = rests.get(who), passage.seconds
            while not passage.turn and left > 1 and (timed := self._countdowns(who)):
                # They are the same in every situation, but would make each moment's states new.
                span = min(left, *timed.values()) - 1
                self._set_countdowns(who, dict.fromkeys(timed, 0))
                self._live_through(who, Passage(span), rest)
                self._set_countdowns(who, {label: end - span for label, end in timed.items()})
                self._live_through(who, Passage(1), rest)
                left -= span + 1
            self._live_through(who, replace(passage, seconds=left), rest)
        return passage.seconds

    def _countdowns(self, who: int) -> dict[str, int]:
        """By label, the seconds left of the GM's timed effects, if all who live agree on them."""
        found = {
            tuple([(each.label, each.seconds) for each in effects_of(state) if each.seconds])
            for state, _ in (self.spread(who) if who > 0 else ())
            if self.game.status(self.rules, state) is not Status.DEAD
        }
        return dict(found.pop()) if len(found) == 1 else {}

    def _set_countdowns(self, who: int, seconds: Mapping[str, int]) -> None:
        self.change(who, _with_countdowns, tuple(seconds.items()))

    def _live_through(self, who: int, passage: Passage, rest: Hashable) -> None:
        state_index, explorer, shift = self.state_index, self.explorer, self.shifts[who]
        states = state_index.states
        due = cache(lambda number: explorer.due(states[number], rest))
        feels_turns = cache(lambda number: explorer.feels_turns(states[number]))
        known = state_index.rows["elapse", rest, shift, explorer.fighting, explorer.anyway]

        def outcomes(situation: int, seconds: int, ends_turn: bool) -> Outcomes[int]:
            number = situation >> shift & _ONE
            row = known.get(key := (seconds << 1 | ends_turn) << _BITS | number)
            if row is None:
                found = explorer.outcomes(elapse, states[number], seconds, rest, ends_turn)
                moves = [(state_index[state] - number) << shift for state, _ in found]
                state_index.make_room(len(moves))
                row = known[key] = 0, moves, [share for _, share in found], ()
            return [(situation + move, share) for move, share in zip(row[1], row[2])]  # noqa: B905

        self.chances = ChanceScheduler(
            passage,
            explorer.budget,
            lambda situation: due(situation >> shift & _ONE),
            lambda situation: feels_turns(situation >> shift & _ONE),
            outcomes,
        ).run(self.chances)

    def _reads(self, *args: Any, **options: Any) -> NoReturn:
        raise TypeError("a step that reads characters goes through `rows`")

    __getitem__ = __setitem__ = roll = _reads


def _with_countdowns(ctx: Joint, state: Any, seconds: tuple[tuple[str, int], ...]) -> Any:
    left = dict(seconds)
    effects = [replace(e, seconds=left.get(e.label, e.seconds)) for e in effects_of(state)]
    return with_effects(state, tuple(effects))
