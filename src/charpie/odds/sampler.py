"""The context that plays one random outcome."""

from bisect import bisect
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import accumulate
from math import inf
from random import Random
from typing import Any, Self, TypeVar, TypeVarTuple

from charpie.dice import Dice, Roll
from charpie.dice.expression import number_of
from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.supplies import NO_PACK, Pack
from charpie.odds.budget import RUN, Budget, OverBudgetError
from charpie.odds.explorer import Explorer
from charpie.odds.outcomes import Branch, ChanceContext, Ctx, Outcomes, bare, certain
from charpie.play.game_context import Passage
from charpie.play.time.ageing import CharacterScheduler

T = TypeVar("T")
Args = TypeVarTuple("Args")
# Values, and the cumulative chances that part them. It is empty if there were too many to list.
Table = tuple[list[Any], list[float]]

# A stage with more paths than this is run each time instead of being listed.
_LARGEST_TABLE = 5_000
_MOST_KEPT = 100_000
# The work of throwing one die, or of passing over one character.
_LIGHT = RUN // 8


class Sampler(ChanceContext):
    """A stage is enumerated once, then costs one draw however many dice it throws."""

    def __init__(self, game: Game[Any, Any], rules: Any, budget: Budget) -> None:
        super().__init__(game, rules, budget)
        self.random = Random(0)
        self.states: dict[int, Any] = {}
        # Whatever its job wants to keep from one batch to the next.
        self.notes: Any = None
        self.explorer = Explorer(
            game, rules, budget=Budget(_LARGEST_TABLE, runs=inf), kept=_MOST_KEPT
        )
        self._uniform = self.random.random
        self._by_mode: dict[tuple[bool, bool], dict[Any, Table]] = {}
        self._kept = 0
        self.set_mode(fighting=False, anyway=False)

    def set_mode(self, *, fighting: bool, anyway: bool) -> None:
        super().set_mode(fighting=fighting, anyway=anyway)
        self.explorer.set_mode(fighting=fighting, anyway=anyway)
        self._tables = self._by_mode.setdefault((fighting, anyway), {})

    def attempt(self, run: Callable[[Ctx], Any]) -> Any:
        self.budget.spend(RUN + _LIGHT * len(self.states))
        before = self.states.copy()
        try:
            return run(self)
        except Refusal as refusal:
            self.states.update(before)
            return bare(refusal)

    def branches(self, run: Callable[[Ctx], Any], states: Mapping[int, Any]) -> list[Branch]:
        self.states = dict(states)
        result = self.attempt(run)
        return [((certain(self.states), result), 1.0)]

    def outcomes(self, rule: Callable[..., T], /, *args: Any) -> Outcomes[T]:
        return ((rule(self, *args), 1.0),)

    def __getitem__(self, who: int) -> Any:
        return self.states[who]

    def __setitem__(self, who: int, state: Any) -> None:
        self.states[who] = state

    def pack(self, who: int) -> Pack:
        pack: Pack = self.states.get(-who, NO_PACK)
        return pack

    def everyone(self) -> Iterable[int]:
        return self.states

    def change(self, who: int, rule: Callable[[Self, Any, *Args], Any], /, *args: *Args) -> None:
        self.states[who] = rule(self, self.states[who], *args)

    def _table(self, key: object, listing: Callable[..., Outcomes[Any]], *args: Any) -> Table:
        try:
            outcomes = listing(*args)
        except OverBudgetError:
            outcomes = ()
        self._kept += len(outcomes) + 1
        if self._kept > _MOST_KEPT:
            self._kept = 0
            for tables in self._by_mode.values():
                tables.clear()
        bounds = list(accumulate([chance for _, chance in outcomes[:-1]]))
        table = self._tables[key] = [value for value, _ in outcomes], bounds
        return table

    def _draw(self, table: Table) -> Any:
        values, bounds = table
        if not bounds:
            return values[0]
        self.draws += 1
        return values[bisect(bounds, self._uniform())]

    def roll(self, roll: Roll[T], purpose: str, *, by: int = 0, secret: bool = False) -> T:
        drawn: T = self._draw(self._tables.get(roll) or self._table(roll, roll.outcomes))
        return drawn

    def amount(self, dice: Dice, purpose: str, *, by: int = 0, secret: bool = False) -> int:
        table = self._tables.get(dice) or self._table(dice, self.explorer.values, dice)
        return self._draw(table) if table[0] else dice.evaluate(self._throw)

    def _throw(self, roll: Roll[Any]) -> int:
        self.draws += 1
        self.budget.spend(roll.count * _LIGHT)
        return number_of(roll.read(roll.throw(self._uniform)))

    def stage(self, rule: Callable[[Self, *Args], T], /, *args: *Args) -> T:
        key = (rule, args)
        table = self._tables.get(key) or self._table(key, self.explorer.outcomes, rule, *args)
        return self._draw(table) if table[0] else rule(self, *args)

    def pass_time(self, passage: Passage, rests: Mapping[int, Hashable]) -> int:
        return _SampleScheduler(self, passage, rests).run_all()


class _SampleScheduler(CharacterScheduler):
    ctx: Sampler

    def activity(self) -> object:
        self.ctx.budget.spend(RUN // 2)
        return self.ctx.draws
