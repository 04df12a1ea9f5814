"""A dice expression: its value for given rolls, its bounds and its distribution."""

import operator
from collections.abc import Callable, Iterator

from msgspec import Struct

from charpie.dice.rolls import Hits, Pool, Sum

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}
_PRECEDENCE = {"+": 1, "−": 1, "×": 2, "/": 2}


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

    def rolls(self) -> Iterator[Sum | Pool]:
        """The rolls in it, left to right."""
        return _rolls(self.root)

    def evaluate(self, roller: Roller) -> int:
        """The value, asking `roller` for each roll from left to right."""
        return _evaluate(self.root, roller)

    def working(self, results: list[int]) -> str:
        """The expression with each roll's result written after it: `2d10 (11) × 5`."""
        remaining = iter(results)
        return _write(self.root, lambda roll: f"{roll} ({next(remaining)})")

    def distribution(self) -> dict[int, float]:
        """The chance of each value, lowest first."""
        return dict(sorted(_distribution(self.root).items()))


def bounds(node: Node) -> tuple[int, int]:
    """Numbers that no value of the expression is below or above."""
    if isinstance(node, int):
        return node, node
    if not isinstance(node, Operation):
        return node.low, node.high
    apply, rights = OPERATORS[node.symbol], bounds(node.right)
    corners = [apply(left, right) for left in bounds(node.left) for right in rights]
    return min(corners), max(corners)


def _rolls(node: Node) -> Iterator[Sum | Pool]:
    if isinstance(node, Operation):
        yield from _rolls(node.left)
        yield from _rolls(node.right)
    elif not isinstance(node, int):
        yield node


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
        return dict(node.outcomes())
    chances: dict[int, float] = {}
    if isinstance(node, Pool):
        for hits, chance in node.outcomes():
            chances[hits.successes] = chances.get(hits.successes, 0.0) + chance
        return chances
    apply, rights = OPERATORS[node.symbol], _distribution(node.right).items()
    for left, left_chance in _distribution(node.left).items():
        for right, right_chance in rights:
            value = apply(left, right)
            chances[value] = chances.get(value, 0.0) + left_chance * right_chance
    return chances
