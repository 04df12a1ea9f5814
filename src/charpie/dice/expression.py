"""A dice expression: its value for given rolls, its bounds and its distribution."""

import operator
from collections.abc import Callable

from msgspec import Struct

from charpie.dice.rolls import Hits, Pool, Sum

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}
_PRECEDENCE = {"+": 1, "−": 1, "×": 2, "/": 2}
# Past this many pairs of values, adding two distributions repays importing NumPy.
_MANY_PAIRS = 500_000
_NUMPY_GAIN = 500


class Operation(Struct, frozen=True):
    symbol: str
    left: "Node"
    right: "Node"


Node = int | Sum | Pool | Operation
Roller = Callable[[Sum | Pool], int]


class Dice:
    """An amount as typed: `7`, `2d10x5`, `4F5`. Equal when written alike."""

    __slots__ = ("high", "low", "root", "text")

    def __init__(self, root: Node) -> None:
        self.root = root
        self.text = _write(root, str)
        self.low, self.high = bounds(root)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Dice({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    @property
    def constant(self) -> int | None:
        """The number, if that is all there is."""
        return self.root if isinstance(self.root, int) else None

    def evaluate(self, roller: Roller) -> int:
        """The value, asking `roller` for each roll from left to right."""
        return _evaluate(self.root, roller)

    def working(self, results: list[int]) -> str:
        """The expression with each roll's result written after it: `2d10 (11) × 5`."""
        remaining = iter(results)
        return _write(self.root, lambda roll: f"{roll} ({next(remaining)})")

    def distribution(self) -> dict[int, float]:
        """The chance of each value, lowest first."""
        chances = _distribution(self.root)
        return chances if isinstance(self.root, Sum) else dict(sorted(chances.items()))

    def effort(self) -> tuple[int, int]:
        """At most how many values `distribution` holds at once, and roughly its operations."""
        _, most, operations = _effort(self.root)
        return most, operations


def bounds(node: Node) -> tuple[int, int]:
    """Numbers that no value of the expression is below or above."""
    if isinstance(node, int):
        return node, node
    if not isinstance(node, Operation):
        return node.low, node.high
    apply, rights = OPERATORS[node.symbol], bounds(node.right)
    corners = [apply(left, right) for left in bounds(node.left) for right in rights]
    return min(corners), max(corners)


def number_of(result: int | Hits) -> int:
    return result if isinstance(result, int) else result.successes


def _evaluate(node: Node, roller: Roller) -> int:
    if isinstance(node, int):
        return node
    if isinstance(node, Operation):
        return OPERATORS[node.symbol](_evaluate(node.left, roller), _evaluate(node.right, roller))
    return roller(node)


def _write(node: Node, write_roll: Callable[[Sum | Pool], str], context: int = 0) -> str:
    if isinstance(node, int):
        return str(node).replace("-", "−")
    if not isinstance(node, Operation):
        return write_roll(node)
    level = _PRECEDENCE[node.symbol]
    left = _write(node.left, write_roll, level)
    text = f"{left} {node.symbol} {_write(node.right, write_roll, level + 1)}"
    return f"({text})" if level < context else text


def _distribution(node: Node) -> dict[int, float]:
    if isinstance(node, int):
        return {node: 1.0}
    if isinstance(node, Sum):
        return node.chances()
    chances: dict[int, float] = {}
    if isinstance(node, Pool):
        for hits, chance in node.outcomes():
            chances[hits.successes] = chances.get(hits.successes, 0.0) + chance
        return chances
    lefts, rights = _distribution(node.left), _distribution(node.right)
    if _adds_as_arrays(node, len(lefts), len(rights)):
        if node.symbol == "−":
            rights = {-value: chance for value, chance in rights.items()}
        return _added(lefts, rights)
    apply = OPERATORS[node.symbol]
    for left, left_chance in lefts.items():
        for right, right_chance in rights.items():
            value = apply(left, right)
            chances[value] = chances.get(value, 0.0) + left_chance * right_chance
    return chances


def _span(node: Node) -> int:
    low, high = bounds(node)
    return high - low + 1


def _adds_as_arrays(node: Operation, lefts: int, rights: int) -> bool:
    dense = _span(node) <= 10 * (lefts + rights)
    return node.symbol in "+−" and lefts * rights > _MANY_PAIRS and dense


def _added(*both: dict[int, float]) -> dict[int, float]:
    import numpy

    left, right = ([each.get(n, 0.0) for n in range(min(each), max(each) + 1)] for each in both)
    sums = enumerate(numpy.convolve(left, right).tolist(), sum(map(min, both)))
    return {total: chance for total, chance in sums if chance}


def _effort(node: Node) -> tuple[int, int, int]:
    """Its values, the most that any part has, and the operations."""
    span = _span(node)
    if isinstance(node, Sum):
        keep, digits = abs(node.keep), node.count * node.sides.bit_length()
        if keep:
            counts = ((keep - 1) * node.sides) ** 2 // 4 + keep**2 * node.sides
            return span, span, counts * (1 + digits // 400)
        return span, span, span * (1 + digits // 150)
    if not isinstance(node, Operation):
        return span, span, span
    (lefts, *left), (rights, *right) = _effort(node.left), _effort(node.right)
    values, pairs = min(span, lefts * rights), lefts * rights
    if _adds_as_arrays(node, lefts, rights):
        pairs = _span(node.left) * _span(node.right) // _NUMPY_GAIN
    return values, max(values, left[0], right[0]), pairs + left[1] + right[1]
