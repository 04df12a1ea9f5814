"""A dice expression: its value for given rolls, its bounds and its distribution."""

import operator
import re
from collections.abc import Callable

from msgspec import Struct

from charpie.dice.counting import MANY_PAIRS, added, cost_of_adding
from charpie.dice.rolls import Exploding, ExplodingPool, Fudge, Hits, Pool, Sum

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
    "max": max,
    "min": min,
}
_PRECEDENCE = {"+": 1, "−": 1, "×": 2, "/": 2}
_TYPED_SIGNS = str.maketrans({" ": None, "×": "x", "−": "-"})
_LABEL = re.compile(r"(\[.*?\])")


class Operation(Struct, frozen=True):
    symbol: str
    left: "Node"
    right: "Node"


class Labelled(Struct, frozen=True):
    """A part of an expression, with a word for the reader: `8d6 [fire]`."""

    node: "Node"
    label: str


Term = Sum | Pool | Exploding | Fudge
Node = int | Term | Operation | Labelled
Roller = Callable[[Term], int]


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
        root = unlabelled(self.root)
        return root if isinstance(root, int) else None

    @property
    def typed(self) -> str:
        """The text as it goes on a line: keyboard signs, and no space outside a label."""
        parts = _LABEL.split(self.text)
        parts[::2] = [part.translate(_TYPED_SIGNS) for part in parts[::2]]
        return "".join(parts)

    def evaluate(self, roller: Roller) -> int:
        """The value, asking `roller` for each roll from left to right."""
        return _evaluate(self.root, roller)

    def working(self, results: list[int]) -> str:
        """The expression with each result after its roll, `2d10 (11) × 5`; a lone roll as it is."""
        if not isinstance(unlabelled(self.root), Operation):
            return self.text
        remaining = iter(results)
        return _write(self.root, lambda roll: f"{roll} ({_write(next(remaining), str)})")

    def distribution(self) -> dict[int, float]:
        """The chance of each value, lowest first."""
        chances = _distribution(self.root)
        return chances if isinstance(self.root, Sum) else dict(sorted(chances.items()))

    def effort(self) -> tuple[int, int]:
        """At most how many values `distribution` holds at once, and roughly its operations."""
        _, most, operations = _effort(self.root)
        return most, operations


def unlabelled(node: Node) -> int | Term | Operation:
    while isinstance(node, Labelled):
        node = node.node
    return node


def bounds(node: Node) -> tuple[int, int]:
    """Numbers that no value of the expression is below or above."""
    node = unlabelled(node)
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
    node = unlabelled(node)
    if isinstance(node, int):
        return node
    if isinstance(node, Operation):
        return OPERATORS[node.symbol](_evaluate(node.left, roller), _evaluate(node.right, roller))
    return roller(node)


def _write(node: Node, write_roll: Callable[[Term], str], context: int = 0) -> str:
    if isinstance(node, int):
        return str(node).replace("-", "−")
    if isinstance(node, Labelled):
        return f"{_write(node.node, write_roll, max(_PRECEDENCE.values()) + 1)} [{node.label}]"
    if not isinstance(node, Operation):
        return write_roll(node)
    if node.symbol not in _PRECEDENCE:
        return f"{node.symbol}({_write(node.left, write_roll)}, {_write(node.right, write_roll)})"
    level = _PRECEDENCE[node.symbol]
    left = _write(node.left, write_roll, level)
    text = f"{left} {node.symbol} {_write(node.right, write_roll, level + 1)}"
    return f"({text})" if level < context else text


def _distribution(node: Node) -> dict[int, float]:
    node = unlabelled(node)
    if isinstance(node, int):
        return {node: 1.0}
    if not isinstance(node, Operation):
        return node.chances()
    lefts, rights = _distribution(node.left), _distribution(node.right)
    if _adds_as_arrays(node, len(lefts), len(rights)):
        if node.symbol == "−":
            rights = {-value: chance for value, chance in rights.items()}
        return added(lefts, rights)
    chances: dict[int, float] = {}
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
    return node.symbol in "+−" and lefts * rights > MANY_PAIRS and dense


def _effort(node: Node) -> tuple[int, int, int]:
    """How many values it has, how many its largest part has, and the operations to list them."""
    node = unlabelled(node)
    span = _span(node)
    if isinstance(node, Exploding | ExplodingPool) and node.count > 1:
        return span, span, 2 * cost_of_adding(span // 2, span // 2)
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
        pairs = cost_of_adding(_span(node.left), _span(node.right))
    return values, max(values, left[0], right[0]), pairs + left[1] + right[1]
