"""What the fights of one question have learnt of a game's rules, for each state and each kit."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from charpie.engine.combat import Combat
from charpie.engine.game import Game, Status
from charpie.odds.budget import Budget
from charpie.odds.fights.attacks import Attacks, Lister, deeds_in_pass
from charpie.odds.fights.lineup import how_hurt
from charpie.odds.fights.moves import Kit
from charpie.odds.fights.tables import Array, Changing, Column, Lottery, Memo
from charpie.odds.outcomes import Ctx
from charpie.play import packs
from charpie.play.alone import Within
from charpie.play.game_context import Passage
from charpie.play.steps import OwnStep, end_go
from charpie.play.time.ageing import CharacterScheduler, due_in, elapse

# The parts of a state's `fitness`. It is `TIMELESS` if its timers stand still.
STANDS, TIMELESS, LIVES, A_PASS = 1, 2, 4, 8
# One state in so many is checked for an attack that reads a timer which stands still.
_CHECKED = 16
_UP, _DEAD = Status.UP, Status.DEAD


class TimerReadError(Exception):
    """An attack reads what a timer counts, so no timer may stand still."""


class _Living(Within):
    def pass_time(self, passage: Passage, rests: Mapping[int, Hashable]) -> int:
        return _EveryMoment(self, passage, rests).run_all()


class _EveryMoment(CharacterScheduler):
    def activity(self) -> object:
        return object()


def _lived(ctx: Ctx, state: Any, step: OwnStep) -> Any:
    alone = _Living(ctx, state)
    step.on(alone.subject).run(alone)
    return alone.state


def kit_lived(ctx: Ctx, kit: Kit, step: OwnStep, ends_turn: bool) -> Kit:
    if packs.feels_time(kit.pack):
        kit = replace(kit, pack=_lived(ctx, kit.pack, step))
    if not ends_turn:
        return kit
    deeds = () if step.beat else kit.deeds
    return replace(kit, surprised=False, gone=False, pass_number=1, deeds=deeds)


def in_pass(ctx: Ctx, kit: Kit, pass_number: int) -> Kit:
    return replace(kit, pass_number=pass_number)


def go_ended(ctx: Ctx, kit: Kit, by_ticks: bool) -> Kit:
    kit = replace(kit, follow=None, gone=not by_ticks)
    return replace(kit, deeds=(), speed=None) if by_ticks else kit


class _States(Changing):
    def __init__(self, lister: Lister) -> None:
        super().__init__(lister.results)
        combat = lister.game.combat
        assert combat
        is_plain = type(combat).simplify is Combat.simplify
        self._simplify = None if is_plain else partial(combat.simplify, lister.rules)

    def number(self, value: Any) -> int:
        if (number := self._numbers.get(value)) is not None:
            return number
        return super().number(self._simplify(value) if self._simplify else value)


class Memory:
    """All that has been worked out of a game's rules. The fights of one question share it.

    A state whose timers cannot run out within `horizon` seconds has them stand still.
    """

    def __init__(
        self, game: Game[Any, Any], rules: Any, budget: Budget, distance: float, horizon: float
    ) -> None:
        assert game.combat
        self.game, self.combat, self.rules, self.budget = game, game.combat, rules, budget
        self._horizon, self._classed = horizon, 0
        self._lister = lister = Lister(game, rules, budget, distance)
        self.states, self.kits = _States(lister), Changing(lister.results)
        self.attacks, self.initiatives = Attacks(lister, self.states, self.kits), Lottery(1)
        of_state, of_kit = partial(Column, self.states), partial(Column, self.kits)
        self.fitness = of_state(self._fitness)
        self.hurt = of_state(partial(how_hurt, game, rules))
        self.modifiers = of_state(partial(self.combat.initiative_modifier, rules))
        self.initiative_rows = of_state(self._initiative_row)
        self.follows = of_kit(lambda kit: kit.follow is not None)
        self.loads = of_kit(lambda kit: packs.feels_time(kit.pack))
        self.go_ends = of_kit(self._go_end)
        self.delays = Memo(self._delay, self.states, self.kits)
        self._initiative_rows: dict[Any, int] = {}
        self._ageings: dict[Hashable, Column] = {}

    def _fitness(self, state: Any) -> int:
        status, passes = self.game.status(self.rules, state), self.game.passes(self.rules, state)
        flags = STANDS * (status is _UP) | LIVES * (status is not _DEAD)
        return min(passes, 15) * A_PASS | flags | TIMELESS * self._is_timeless(state)

    def _initiative_row(self, state: Any) -> int:
        outcomes = tuple(self._lister.outcomes(self.combat.roll_initiative, state))
        if outcomes not in self._initiative_rows:
            self._initiative_rows[outcomes] = self.initiatives.add(*zip(*outcomes, strict=True))
        return self._initiative_rows[outcomes]

    def _is_timeless(self, state: Any) -> bool:
        due = due_in(self.game, self.rules, state, None, fighting=True)
        self._classed += 1
        if due and due > self._horizon and not self._classed % _CHECKED:
            later = elapse(self._lister, state, int(self._horizon), None)
            if any(views.of(later) != views.of(state) for views in self.attacks.views[::2]):
                raise TimerReadError
        return due is None or due > self._horizon

    def _go_end(self, kit: Kit) -> int:
        return self.states.change(end_go, deeds_in_pass(None, kit), bool(self.combat.ticks))

    def _delay(self, state: int, kit: int) -> int:
        assert self.combat.ticks
        speed = self.kits.values[kit].speed
        return self.combat.ticks.delay(self.rules, self.states.values[state], speed)

    def ageing(self, step: OwnStep, kits: Array, cells: Array) -> Array | int:
        """The change that a step of time is, for these cells."""
        if not (self.combat.tires and step.beat and not self.combat.ticks):
            return self.states.change(_lived, step)
        if step not in self._ageings:
            self._ageings[step] = Column(
                self.kits, lambda kit: self.states.change(_lived, step._replace(tiring=kit.deeds))
            )
        return self._ageings[step].take(kits.take(cells))
