"""A sparse model of a recovery: states, the choices in each, and where each choice leads.

States and choices are numbers. They are added as they are met, by running the game's rules.
"""

from array import array
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from functools import cached_property
from heapq import heapify, heappop, heappush
from itertools import chain
from math import inf
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from charpie.engine import Care
from charpie.engine.read_rules import unnoted
from charpie.odds.care.bedside import Attempt, Bedside, is_usual, usual
from charpie.odds.care.case import Case, Ending, Patient, Transition
from charpie.odds.outcomes import merged

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
# The chance of each state.
Spread = Mapping[int, float]
_STAKES_OF_DYING = 1_000


class Edges(NamedTuple):
    """The transitions of some choices. `rows` gives the place of each one's choice among them."""

    rows: Integers
    targets: Integers
    seconds: Integers
    chances: Floats


class Model:
    """`options` has the choices of the states that were explored in full.

    `habits` has the choice made without a plan, where it was asked for. `cares` has each choice's
    care, `None` for rest. All the dead are one state.

    A state that holds a secret has one choice: what `blind` does in the case as it is known.
    """

    def __init__(
        self, bedside: Bedside, blind: Callable[[Case], Care | None] | None = None
    ) -> None:
        self._blind = blind
        self.bedside, self.budget = bedside, bedside.ctx.budget
        self.cases: list[Case] = []
        self.options: dict[int, range] = {}
        self.cares: list[Care | None] = []
        self._numbers: dict[Case, int] = {}
        self.habits: dict[int, int] = {}
        # By choice, for a care that harms the healer: the change in each of their states' chances.
        self.harms: dict[int, dict[Any, float]] = {}
        # The cares of a state that habit has begun to try, should the others be wanted.
        self._begun: dict[int, Iterator[Attempt]] = {}
        self._dead: int | None = None
        self._endings, self._wounds, self._stakes = array("q"), array("d"), array("d")
        # By choice, the states that it may lead to and from which the course goes on.
        self._ahead: list[list[tuple[int, float]]] = []
        self._looks, self._look_numbers = array("q"), dict[tuple[Any, ...], int]()
        self._bounds = array("q", [0])
        self._targets, self._seconds, self._chances = array("q"), array("q"), array("d")

    def __len__(self) -> int:
        return len(self.cases)

    @cached_property
    def of_healer(self) -> "Model":
        """The healer's own recovery, with rest alone."""
        return Model(Bedside(self.bedside.ctx, Patient(self.bedside.patient.by)))

    def number(self, case: Case) -> int:
        """Of a case that is already `reduced`."""
        state = self._numbers.get(case)
        if state is None:
            ending, is_dying = self.bedside.standing(case)
            if ending is Ending.DEAD and self._dead is not None:
                return self._dead
            state = self._numbers[case] = len(self.cases)
            if ending is Ending.DEAD:
                self._dead = state
            self.cases.append(case)
            self._endings.append(ending)
            self._stakes.append(_STAKES_OF_DYING if is_dying else 1)
            self._wounds.append(0 if ending is Ending.DEAD else self.bedside.wounds(case))
        return state

    def known(self, case: Case) -> int | None:
        return self._numbers.get(case)

    def spread(self, outcomes: Iterable[tuple[Case, float]]) -> Spread:
        chances: dict[int, float] = {}
        for case, chance in outcomes:
            state = self.number(self.bedside.reduced(case))
            chances[state] = chances.get(state, 0.0) + chance
        return chances

    # --- Growing

    def choices(self, state: int) -> range:
        """All of them: the cares in the game's order, then rest. Urgent cares allow no rest."""
        found = self.options.get(state) or self._forced(state)
        if found is None:
            case, first = self.cases[state], len(self.cares)
            begun = self._begun.pop(state, None)
            attempts = list(begun or self.bedside.choices(case))
            for attempt in attempts:
                self._add_attempt(case, attempt)
            if not (attempts and attempts[0].care.urgent):
                self._add(None, self.bedside.rest(case))
            found = self.options[state] = range(first, len(self.cares))
        return found

    def habit(self, state: int) -> int:
        """The choice made without a plan: the usual care, or else rest."""
        choice = self.habits.get(state)
        if choice is None and (forced := self._forced(state)):
            choice = self.habits[state] = forced[0]
        if choice is None:
            case = self.cases[state]
            tried, others = list[Attempt](), self.bedside.choices(case)
            for attempt in others:
                tried.append(attempt)
                if not (attempt.care.spends or attempt.care.urgent):
                    break
            if chosen := usual(tried):
                self._add_attempt(case, chosen)
            else:
                self._add(None, self.bedside.rest(case))
            choice = self.habits[state] = len(self.cares) - 1
            if not tried or (chosen and chosen.care.urgent and len(tried) == 1):
                self.options[state] = range(choice, choice + 1)
            else:
                self._begun[state] = chain(tried, others)
        return choice

    def _forced(self, state: int) -> range | None:
        case = self.cases[state]
        if not self._blind or case.fighting or (known := self.bedside.as_known(case)) is case:
            return None
        if state not in self.options:
            care = self._blind(known)
            if attempt := care and not care.aside and self.bedside.attempt(care, case):
                self._add_attempt(case, attempt)
            else:
                self._add(None, self.bedside.rest(case))
            self.options[state] = range(len(self.cares) - 1, len(self.cares))
        return self.options[state]

    def usual_among(self, choices: range) -> int:
        cares = [self.cares[choice] for choice in choices]
        found = (c for c, care in zip(choices, cares, strict=True) if not care or is_usual(care))
        return next(found, choices[0])

    def choices_or_habit(self, state: int) -> Iterable[int]:
        """All the choices if they are known already, or else the one of habit."""
        return self.options.get(state) or (self.habit(state),)

    def _add_attempt(self, case: Case, attempt: Attempt) -> None:
        """Where a failure changes nothing and takes no time, the care is tried until it works."""
        changes = [(after, p) for after, p in attempt.outcomes.items() if after != case]
        total = sum([p for _, p in changes])
        if any(after.healer != case.healer for after, _ in changes):
            healers = [(after.healer, p / total) for after, p in changes]
            self.harms[len(self.cares)] = merged([(case.healer, -1.0), *healers])
        self._add(attempt.care, [(after, 0, p / total) for after, p in changes])

    def _add(self, care: Care | None, transitions: list[Transition]) -> None:
        known, endings, ahead = self._numbers.get, self._endings, []
        for case, seconds, chance in transitions:
            self._targets.append(target := known(case) or self.number(case))
            self._seconds.append(seconds)
            self._chances.append(chance)
            if not endings[target]:
                ahead.append((target, chance))
        self._ahead.append(ahead)
        self._bounds.append(len(self._targets))
        self.cares.append(care)
        self.budget.hold(len(self.cases))

    def explore(
        self,
        starts: Iterable[Spread],
        cut: float,
        choices: Callable[[int], Iterable[int]],
        most_work: float,
        free: Container[int] = (),
    ) -> bool:
        """Follow `choices` from the likeliest states down to those whose best path is at `cut`.

        The dying come sooner, as more is at stake, and `free` states are never cut. Returns whether
        all was done before the budget had spent `most_work`.
        """
        firsts = [(state, chance) for spread in starts for state, chance in spread.items()]
        # By state, the chance of its best path so far; infinite once it has been followed.
        best, stakes, budget = [-1.0] * len(self), self._stakes, self.budget
        for state, chance in firsts:
            best[state] = inf if self._endings[state] else max(chance, best[state])
        queue, ahead = [(-chance, state) for state, chance in firsts], self._ahead
        heapify(queue)
        while queue:
            state = heappop(queue)[1]
            if (chance := best[state]) == inf:
                continue
            best[state], spent = inf, budget.spent
            followed = choices(state)
            if budget.spent > spent and budget.spent > most_work:
                return False
            if len(best) < len(stakes):
                best += [-1.0] * len(stakes)
            for choice in followed:
                for target, share in ahead[choice]:
                    reach = chance * share
                    if reach > best[target] and (reach >= cut or target in free):
                        best[target] = reach
                        heappush(queue, (-reach * stakes[target], target))
        return True

    # --- As arrays. They are copies, since the model may grow.

    def endings(self, states: Any = slice(None)) -> Integers:
        return np.array(np.frombuffer(self._endings, np.int64)[states])

    def wounds(self, states: Any = slice(None)) -> Floats:
        return np.array(np.frombuffer(self._wounds)[states])

    def looks(self) -> Integers:
        """A number for each state, the same for all in which the patient shows the same fields."""
        game, rules, numbers = self.bedside.game, unnoted(self.bedside.rules), self._look_numbers
        for case in self.cases[len(self._looks) :]:
            look = tuple(game.fields(rules, case.patient).values())
            self._looks.append(numbers.setdefault(look, len(numbers)))
        return np.array(self._looks, np.int64)

    def durations(self, choices: Integers) -> Integers:
        """Of each choice's first transition."""
        firsts = np.frombuffer(self._bounds, np.int64)[choices]
        return np.frombuffer(self._seconds, np.int64)[firsts]

    def edges(self, choices: Integers) -> Edges:
        bounds = np.frombuffer(self._bounds, np.int64)
        firsts = bounds[choices]
        counts = bounds[choices + 1] - firsts
        rows = np.repeat(np.arange(len(choices)), counts)
        places = np.arange(len(rows)) + (firsts - np.cumsum(counts) + counts)[rows]
        targets, seconds = (np.frombuffer(a, np.int64) for a in (self._targets, self._seconds))
        return Edges(rows, targets[places], seconds[places], np.frombuffer(self._chances)[places])
