"""The least risk of death, the quickest of the safest choices, and what a plan gives.

An unexplored state counts here as alive, so the least risk is a bound that no plan can beat.
"""

from collections.abc import Mapping
from functools import cached_property
from math import inf

import numpy as np

from charpie.engine.text.units import YEAR
from charpie.odds.care.case import Case, Ending
from charpie.odds.care.iteration import Equations
from charpie.odds.care.model import Floats, Integers, Model, Spread

# What never getting fit costs, in seconds.
_NEVER = 20 * YEAR
# Where death is sure, living longer is all that can be gained. Elsewhere it must weigh nothing.
_WORTH_OF_A_LAST_SECOND = 1e-3
# The seconds that a care which uses something up must gain.
_WORTH_OF_SUPPLIES = 60
# Times that differ by less than this share, or these seconds, are equal.
_SAME_SHARE, _SAME_SECONDS = 2e-5, 0.05
_SAME_SHARE_IF_GUESSED = 5e-4
_ENOUGH_FOR_A_MEAN = 1e-4
_SETTLED_CHANCE, _SETTLED_SECONDS = 1e-10, 0.01


class Choices:
    """Every choice of every state that was explored in full, with its least `risk` of death.

    With `habits`, other states have their one choice of habit, and the risk is no longer a bound.
    """

    def __init__(self, model: Model, *, habits: bool = False) -> None:
        self.model, options = model, model.options
        if habits:
            options = {state: range(c, c + 1) for state, c in model.habits.items()} | options
        states = np.array(list(options), np.int64)
        choices = np.array([choice for each in options.values() for choice in each], np.int64)
        rows = np.repeat(np.arange(len(states)), [len(each) for each in options.values()])
        self._all = Equations(model, states, choices, rows)
        self.risk = self._all.solve(1.0 * (model.endings() == Ending.DEAD), _SETTLED_CHANCE)
        self._extra_risk = self._all.after(self.risk) - self.risk[states][rows]

    def quickest(self, tolerance: float, start: int, *, whole: bool) -> dict[int, int]:
        """For each state, the quickest of the choices within `tolerance` of the least risk.

        Unless the model is `whole`, the time from an unexplored state is guessed.
        """
        model, states, risk = self.model, self._all.states, self.risk
        least_extra = np.minimum.reduceat(self._extra_risk, self._all.first_choices)
        kept = self._extra_risk - least_extra[self._all.rows] <= tolerance
        choices, rows = self._all.choices[kept], self._all.rows[kept]
        if len(choices) == len(states):
            return dict(zip(states.tolist(), choices.tolist(), strict=True))
        safe = Equations(model, states, choices, rows)
        weight = 1 - risk - _WORTH_OF_A_LAST_SECOND * risk
        waited = safe.mean(safe.edges.seconds * weight[safe.edges.targets])
        cares = [model.cares[choice] for choice in choices.tolist()]
        spends = np.array([bool(care and care.spends) for care in cares])
        waited += _WORTH_OF_SUPPLIES * spends * (1 - risk[states][rows])
        if model.harms:
            waited += _tolls(model)[choices] * (1 - risk[states][rows])
        # From above: from below, a loop that leads nowhere would look cheap for many rounds.
        costs = np.zeros(len(model))
        costs[states] = most = _NEVER * (1 - risk[states])
        costs = safe.solve(costs, _SETTLED_SECONDS, waited, most)
        if not whole and costs[start] > 0:
            guesses = _guesses(model, states, costs, start)
            costs[states] += guesses.max()
            costs = safe.solve(costs + guesses, _SETTLED_SECONDS, waited, most)
        cost = np.minimum(waited + safe.after(costs), most[rows])
        best = np.minimum.reduceat(cost, safe.first_choices)[rows]
        share = _SAME_SHARE if whole else _SAME_SHARE_IF_GUESSED
        slower = cost - best > _SAME_SECONDS + share * np.abs(best)
        # Among equals: what uses nothing up, then the first listed, which rest never is.
        order = np.lexsort((spends, slower, rows))
        return dict(zip(states.tolist(), choices[order[safe.first_choices]].tolist(), strict=True))


class Values:
    """What following a plan gives, from each state of the model as it is now.

    `least_risk` is that of `Choices`, from which the plan's own is found sooner.
    """

    def __init__(
        self, model: Model, plan: Mapping[int, int], least_risk: Floats | None = None
    ) -> None:
        self._least_risk = least_risk
        states, choices = np.array(list(plan), np.int64), np.array(list(plan.values()), np.int64)
        self._equations = Equations(model, states, choices, np.arange(len(states)))
        self._endings = model.endings()

    def _chance_of(self, ending: Ending) -> Floats:
        goals = 1.0 * (self._endings == ending)
        states, least = self._equations.states, self._least_risk
        goals[states] = 0
        if ending is Ending.DEAD and least is not None:
            known = states[states < len(least)]
            goals[known] = least[known]
        return self._equations.solve(goals, _SETTLED_CHANCE)

    @cached_property
    def dead(self) -> Floats:
        return self._chance_of(Ending.DEAD)

    @cached_property
    def fit(self) -> Floats:
        return self._chance_of(Ending.FIT)

    @cached_property
    def unplanned(self) -> Floats:
        """The chance of coming to a state for which the plan has no choice."""
        return self._chance_of(Ending.NONE)

    @cached_property
    def seconds(self) -> Floats:
        """The mean time to be fit, multiplied by the chance of it."""
        equations, edges = self._equations, self._equations.edges
        waited = equations.mean(edges.seconds * self.fit[edges.targets])
        return equations.solve(np.zeros(len(self._endings)), _SETTLED_SECONDS, waited)


def _guesses(model: Model, explored: Integers, costs: Floats, start: int) -> Floats:
    """For each state that is left to explore, the mean cost of the explored ones that look like it.

    Where there is none, it heals at the pace of `start`. Every other state gets 0.
    """
    looks, wounds = model.looks(), model.wounds()
    counts = np.bincount(looks[explored], minlength=len(looks))[looks]
    totals = np.bincount(looks[explored], costs[explored], len(looks))[looks]
    paced = costs[start] * np.clip(wounds / max(wounds[start], 1), 0, 1)
    guesses = np.where(counts, totals / np.maximum(counts, 1), paced)
    guesses[explored] = guesses[model.endings() != Ending.NONE] = 0
    return guesses


def _tolls(model: Model) -> Floats:
    """By choice, the seconds of rest that the healer will need on average for giving that care."""
    alone, tolls = model.of_healer, np.zeros(len(model.cares))
    states = dict.fromkeys([healer for harm in model.harms.values() for healer in harm])
    numbers = {each: alone.number(alone.bedside.reduced(Case(each))) for each in states}
    starts = [dict.fromkeys(sorted(numbers.values()), 1.0)]
    alone.explore(starts, _ENOUGH_FOR_A_MEAN, alone.choices_or_habit, inf)
    seconds = Values(alone, alone.habits).seconds.tolist()
    for choice, harm in model.harms.items():
        tolls[choice] = sum([p * seconds[numbers[healer]] for healer, p in harm.items()])
    return np.maximum(tolls, 0)


def chance_of_reaching(model: Model, plan: Mapping[int, int], goals: list[int]) -> Floats:
    reached = np.zeros(len(model))
    reached[goals] = 1
    states = np.array([state for state in plan if not reached[state]], np.int64)
    choices = np.array([plan[state] for state in states.tolist()], np.int64)
    equations = Equations(model, states, choices, np.arange(len(states)))
    return equations.solve(reached, _SETTLED_CHANCE)


def mean_over(spread: Spread, values: Floats) -> float:
    return float(sum([chance * values[state] for state, chance in spread.items()]))
