"""Value iteration: a state's value is the least, over its choices, of a cost plus a mean value."""

from collections.abc import Iterator
from functools import cached_property
from operator import mul

import numpy as np

from charpie.odds.care.model import Floats, Integers, Model

# Sweeps over all states at once settle most models. A deep one is taken a part at a time, once
# the sweeps have cost about as much as that will.
_LEAST_SWEEPS, _MOST_SWEEPS, _EDGES_PER_SWEEP = 60, 600, 10
# In units of the budget.
_SWEEP, _EDGES_PER_UNIT, _BACKUP = 20, 200, 2


class Equations:
    """For some `states`, each with some of the model's `choices`: `rows` says whose each is."""

    def __init__(self, model: Model, states: Integers, choices: Integers, rows: Integers) -> None:
        self.budget, self.edges = model.budget, model.edges(choices)
        self.states, self.choices, self.rows = states, choices, rows
        self.first_choices = np.searchsorted(rows, np.arange(len(states)))
        self._first_edges = np.searchsorted(self.edges.rows, np.arange(len(choices)))

    def mean(self, by_edge: Floats) -> Floats:
        """For each choice, the mean of a number that is given for each transition."""
        self.budget.spend(_SWEEP + len(by_edge) // _EDGES_PER_UNIT)
        weighted = by_edge * self.edges.chances
        return np.add.reduceat(weighted, self._first_edges) if len(weighted) else weighted

    def after(self, values: Floats) -> Floats:
        """For each choice, the mean value of the state that follows."""
        return self.mean(values.take(self.edges.targets))

    def solve(
        self,
        values: Floats,
        precision: float,
        costs: Floats | None = None,
        most: Floats | None = None,
    ) -> Floats:
        """Iterate from `values`, which stay as given for other states, and never exceed `most`."""
        states, values = self.states, values.astype(float)
        if not len(states):
            return values
        costs = np.zeros(len(self.choices)) if costs is None else costs
        most = np.full(len(states), np.inf) if most is None else most
        old = values[states]
        for _ in range(min(_LEAST_SWEEPS + len(self.edges.rows) // _EDGES_PER_SWEEP, _MOST_SWEEPS)):
            new = costs + self.after(values)
            if len(new) > len(states):
                new = np.minimum.reduceat(new, self.first_choices)
            values[states] = new = np.minimum(new, most)
            if np.abs(new - old).max() <= precision:
                return values
            old = new
        return np.array(self._by_parts(values.tolist(), precision, costs.tolist(), most.tolist()))

    def _by_parts(
        self, values: list[float], precision: float, costs: list[float], most: list[float]
    ) -> list[float]:
        """Settle each loop of states once those that it leads to are settled."""
        value_of, options = values.__getitem__, self._options
        self.budget.spend(_BACKUP * len(options))
        for part, loops in self._parts:
            while True:
                change = 0.0
                for state in part:
                    row, choices = options[state]
                    new = most[row]
                    for choice, targets, chances in choices:
                        new = min(
                            new, costs[choice] + sum(map(mul, chances, map(value_of, targets)))
                        )
                    change, values[state] = max(change, abs(new - values[state])), new
                if not loops or change <= precision:
                    break
                self.budget.spend(_BACKUP * len(part))
        return values

    @cached_property
    def _options(self) -> dict[int, tuple[int, list[tuple[int, list[int], list[float]]]]]:
        """By state: its row, and each choice's place, targets and chances."""
        states = self.states.tolist()
        targets, chances = self.edges.targets.tolist(), self.edges.chances.tolist()
        bounds = [*self._first_edges.tolist(), len(targets)]
        found = {
            state: (row, list[tuple[int, list[int], list[float]]]())
            for row, state in enumerate(states)
        }
        for choice, row in enumerate(self.rows.tolist()):
            edges = slice(bounds[choice], bounds[choice + 1])
            found[states[row]][1].append((choice, targets[edges], chances[edges]))
        return found

    @cached_property
    def _parts(self) -> list[tuple[list[int], bool]]:
        """Each with whether it is a loop: a lone state is one only if it leads to itself."""
        options = self._options
        graph = {
            state: [t for _, targets, _ in choices for t in targets if t in options]
            for state, (_, choices) in options.items()
        }
        return [(p, len(p) > 1 or p[0] in graph[p[0]]) for p in strong_components(graph)]


def strong_components(graph: dict[int, list[int]]) -> Iterator[list[int]]:
    """Tarjan's algorithm, without recursion. A component comes after all those that it leads to."""
    lowest: dict[int, int] = {}
    stack: list[int] = []
    for root in graph:
        if root in lowest:
            continue
        lowest[root] = 0
        stack.append(root)
        path = [(root, 0, iter(graph[root]))]
        while path:
            node, place, following = path[-1]
            for target in following:
                if target not in lowest:
                    lowest[target] = len(stack)
                    path.append((target, len(stack), iter(graph[target])))
                    stack.append(target)
                    break
                lowest[node] = min(lowest[node], lowest[target])
            else:
                path.pop()
                if lowest[node] < place:
                    lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[node])
                else:
                    component = stack[place:][::-1]
                    del stack[place:]
                    lowest.update(dict.fromkeys(component, len(graph)))
                    yield component
