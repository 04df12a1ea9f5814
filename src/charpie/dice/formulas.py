"""Dice notation with names, comparisons and computed dice: `(dex + 1)d6`, `hp <= 0 and not npc`.

A formula is read once. Given its names' values it becomes a number, or plain dice to roll.
"""

import operator
import re
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, Protocol

from charpie.dice.errors import DiceError
from charpie.dice.expression import OPERATORS, Labelled, Node, Operation, bounds, unlabelled
from charpie.dice.notation import COMPARISONS, LARGEST_VALUE, SIGNS, parse_dice

LONGEST = 400
DEEPEST = 10
# With the formulas that its names stand for.
MOST_PARTS = 300

_LETTER = r"[^\W\d]"
# What may follow a die's sides: keeping, dropping or exploding.
_STYLE = r"(?:[kd][hl]\d*|[kd]\d+|!(?!=))?"
_COUNTING = r"(?:cs\s*(?P<sign>[<>!=]=|[<>=≤≥≠]))?"
_DIE = re.compile(r"d(?=\d|\(|%|f(?!\w))(?P<sides>\d+|%|f)?", re.IGNORECASE)
_AFTER_SIDES = re.compile(rf"(?P<style>{_STYLE}){_COUNTING}", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]+(?:f[0-9]+)?", re.IGNORECASE)
_NAME = re.compile(rf"{_LETTER}\w*(?:\.{_LETTER}\w*)*")
_OPERATOR = re.compile(r"[<>!=]=|[-+−–*×/<>=≤≥≠]|x(?![^\W\d])|(?:and|et|or|ou)\b", re.IGNORECASE)
_NOT = re.compile(r"(?:not|non|pas)\b", re.IGNORECASE)
_SPELLINGS = {"-": "−", "–": "−", "*": "×", "x": "×", "et": "and", "ou": "or", **SIGNS}
_NEGATION, _COMPARISON, _SIGN = 3, 4, 7
_PRECEDENCE = {"or": 1, "and": 2, **dict.fromkeys(COMPARISONS, 4), "+": 5, "−": 5, "×": 6, "/": 6}


class Scope(Protocol):
    """Where a formula is worked out. Each name knows how to find its value there."""

    # Whether dice are wanted with their names as labels, to show the working.
    labelled: bool

    def roll(self, dice: Node) -> int: ...


class Formula:
    """Yes is 1 and no is 0. `reads` holds what its names have put there."""

    def __init__(self, *parts: "Formula") -> None:
        self.parts = parts
        self.rolls: bool = any(part.rolls for part in parts)
        self.reads: frozenset[str] = frozenset().union(*[part.reads for part in parts])
        self.size: int = 1 + sum(part.size for part in parts)
        if self.size > MOST_PARTS:
            raise DiceError("formula-too-large", limit=MOST_PARTS)

    def value(self, scope: Any) -> int:
        """Its number, once any dice in it have been rolled."""
        return int(scope.roll(self.node(scope)))

    def node(self, scope: Any) -> Node:
        """The plain dice that it comes to. A subclass writes this method, `value`, or both."""
        return int(self.value(scope))


class Number(Formula):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number

    def value(self, scope: Any) -> int:
        return self.number


class Computed(Formula):
    """A number that a function finds in the scope, perhaps by means of `parts`."""

    def __init__(self, find: Callable[[Any], int], *parts: Formula, reads: str = "") -> None:
        super().__init__(*parts)
        self.value = find  # type: ignore[assignment]
        self.reads |= {reads} if reads else set()


class Found(Formula):
    """Dice that a function finds in the scope."""

    def __init__(self, find: Callable[[Any], Node], *parts: Formula) -> None:
        super().__init__(*parts)
        self.node = find  # type: ignore[assignment]
        self.rolls = True


class Named(Formula):
    """A formula that the working shows by its label, and not by its parts."""

    def __init__(self, label: str, formula: Formula) -> None:
        super().__init__(formula)
        self.label, self.formula = label, formula
        if not self.rolls:
            self.value = formula.value  # type: ignore[method-assign]

    def node(self, scope: Any) -> Node:
        node = self.formula.node(scope) if self.rolls else int(self.formula.value(scope))
        return Labelled(node, self.label) if scope.labelled and node else node


def joined(symbol: str, left: Node, right: Node) -> Node:
    """An operation as a person would write it: no `+ 0`, and `− 2` for `+ −2`."""
    if symbol in "+−":
        number = unlabelled(right)
        if number == 0:
            return left
        if left == 0 and symbol == "+":
            return right
        if isinstance(number, int) and number < 0:
            right = Labelled(-number, right.label) if isinstance(right, Labelled) else -number
            symbol = "−" if symbol == "+" else "+"
    return Operation(symbol, left, right)


def _product(left: int, right: int) -> int:
    return max(-LARGEST_VALUE, min(left * right, LARGEST_VALUE))


def _quotient(left: int, right: int) -> int:
    return left // right if right else 0


class Arithmetic(Formula):
    """Without dice it never fails, so that a card can always be drawn."""

    def __init__(self, symbol: str, left: Formula, right: Formula) -> None:
        super().__init__(left, right)
        self.symbol, self.left, self.right = symbol, left, right
        self._apply = {"×": _product, "/": _quotient}.get(symbol, OPERATORS[symbol])
        if symbol == "/" and right.rolls:
            raise DiceError("formula-divides-by-dice")

    def value(self, scope: Any) -> int:
        if self.rolls:
            return super().value(scope)
        return self._apply(self.left.value(scope), self.right.value(scope))

    def node(self, scope: Any) -> Node:
        if not (self.rolls or scope.labelled):
            return int(self.value(scope))
        left, right = self.left.node(scope), self.right.node(scope)
        if self.symbol == "/" and bounds(right)[0] == 0:
            return 0
        node = joined(self.symbol, left, right)
        if self.symbol == "×" and max(map(abs, bounds(node))) > LARGEST_VALUE:
            if self.rolls:
                raise DiceError("number-too-large", limit=LARGEST_VALUE)
            return self.value(scope)
        return node


class Choice(Formula):
    """One of `options`, whose place `choose` finds by means of `parts`."""

    def __init__(
        self, choose: Callable[[Any], int], options: Sequence[Formula], *parts: Formula
    ) -> None:
        super().__init__(*options, *parts)
        self.choose, self.options = choose, options

    def value(self, scope: Any) -> int:
        return self.options[self.choose(scope)].value(scope)

    def node(self, scope: Any) -> Node:
        return self.options[self.choose(scope)].node(scope)


def _logic(symbol: str, left: Formula, right: Formula) -> Formula:
    one, other = left.value, right.value
    if symbol == "and":
        return Computed(lambda scope: 1 if one(scope) and other(scope) else 0, left, right)
    if symbol == "or":
        return Computed(lambda scope: 1 if one(scope) or other(scope) else 0, left, right)
    holds = COMPARISONS[symbol]
    return Computed(lambda scope: 1 if holds(one(scope), other(scope)) else 0, left, right)


def _throw(count: Formula, sides: Formula | str, style: str, target: Formula | None) -> Formula:
    """No die, or a die with no side, gives 0."""

    def dice(scope: Any) -> Node:
        many = count.value(scope)
        faces = sides if isinstance(sides, str) else sides.value(scope)
        if many < 1 or (isinstance(faces, int) and faces < 1):
            return 0
        chosen = re.fullmatch(r"([kd])[hl]?(\d*)", style)
        if chosen and int(chosen[2] or 1) >= many:
            return parse_dice(f"{many}d{faces}").root if chosen[1] == "k" else 0
        needed = max(target.value(scope), 0) if target else ""
        return parse_dice(f"{many}d{faces}{style}{needed}").root

    parts = [part for part in (count, sides, target) if isinstance(part, Formula)]
    if not all(isinstance(part, Number) for part in parts):
        return Found(dice, *parts)
    fixed = dice(None)
    return Found(lambda scope: fixed)


def _dice_alone(node: Node) -> Node:
    """Of a sum, the terms that hold dice."""
    inner = unlabelled(node)
    if isinstance(inner, Operation) and inner.symbol in "+−":
        return joined(inner.symbol, _dice_alone(inner.left), _dice_alone(inner.right))
    low, high = bounds(node)
    return node if low < high else 0


def _rounded_up(quotient: Formula) -> Formula:
    if not (isinstance(quotient, Arithmetic) and quotient.symbol == "/"):
        raise DiceError("formula-rounds-no-division")
    divisor = quotient.right
    spare = Computed(lambda scope: (n := divisor.value(scope)) - (1 if n > 0 else -1), divisor)
    return Arithmetic("/", Arithmetic("+", quotient.left, spare), divisor)


def _highest(amount: Formula) -> Formula:
    return Computed(lambda scope: bounds(amount.node(scope))[1], amount)


def _folded(symbol: str) -> Callable[..., Formula]:
    return lambda *parts: reduce(lambda left, right: Arithmetic(symbol, left, right), parts)


def _of_numbers(apply: Callable[..., int]) -> Callable[..., Formula]:
    return lambda *parts: Computed(lambda s: apply(*[part.value(s) for part in parts]), *parts)


def _if(guard: Formula, yes: Formula, no: Formula) -> Formula:
    return Choice(lambda scope: not guard.value(scope), (yes, no), guard)


# By its English and French names: how many arguments it takes (0 for two or more), and its maker.
FUNCTIONS: dict[tuple[str, str], tuple[int, Callable[..., Formula]]] = {
    ("max", "max"): (0, _folded("max")),
    ("min", "min"): (0, _folded("min")),
    ("if", "si"): (3, _if),
    ("round_up", "arrondi_sup"): (1, _rounded_up),
    ("abs", "abs"): (1, _of_numbers(operator.abs)),
    ("remainder", "reste"): (2, _of_numbers(lambda left, right: left % right if right else 0)),
    ("highest", "maximum"): (1, _highest),
    ("dice", "dés"): (1, lambda amount: Found(lambda s: _dice_alone(amount.node(s)), amount)),
}


def is_name(text: str) -> bool:
    """Whether a formula would read it as a name, and not as dice or an operator."""
    taken = _DIE.match(text) or _NOT.fullmatch(text) or _OPERATOR.fullmatch(text)
    return bool(_NAME.fullmatch(text)) and "." not in text and not taken


def parse_formula(text: str, resolve: Callable[[str], Formula]) -> Formula:
    """`resolve` gives what a name stands for, or raises. Any other fault is a `DiceError`."""
    if len(text) > LONGEST:
        raise DiceError("formula-too-long", limit=LONGEST)
    reader = _Reader(" ".join(text.split()), resolve)
    formula = reader.formula(0, 0)
    if reader.position < len(reader.text):
        raise reader.unreadable()
    return formula


class _Reader:
    def __init__(self, text: str, resolve: Callable[[str], Formula]) -> None:
        self.text, self.resolve, self.position = text, resolve, 0

    def unreadable(self) -> DiceError:
        rest = self.text[self.position :].strip()
        return DiceError("formula-unreadable", text=self.text, rest=rest, at_end=not rest)

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        self.position += self.text.startswith(" ", self.position)
        return pattern.match(self.text, self.position)

    def take(self, pattern: re.Pattern[str] | str) -> re.Match[str] | None:
        if found := self.peek(re.compile(pattern)):
            self.position = found.end()
        return found

    def require(self, pattern: str) -> re.Match[str]:
        if found := self.take(pattern):
            return found
        raise self.unreadable()

    def formula(self, level: int, depth: int) -> Formula:
        """As far as the operators bind tighter than `level`."""
        if depth > DEEPEST:
            raise DiceError("formula-too-deep", limit=DEEPEST)
        left, compared = self.operand(depth), False
        while found := self.peek(_OPERATOR):
            symbol = _SPELLINGS.get(found[0].lower(), found[0].lower())
            if (own := _PRECEDENCE[symbol]) <= level:
                break
            if compared and own == _COMPARISON:
                raise DiceError("formula-compares-twice", text=self.text)
            self.position, compared = found.end(), own == _COMPARISON
            make = Arithmetic if own > _COMPARISON else _logic
            left = make(symbol, left, self.formula(own, depth))
        return left

    def operand(self, depth: int) -> Formula:
        if self.take(_NOT):
            denied = self.formula(_NEGATION, depth + 1)
            return Computed(lambda scope: 0 if denied.value(scope) else 1, denied)
        if sign := self.take("[-+−–]"):
            signed = self.formula(_SIGN, depth + 1)
            if sign[0] != "+" and isinstance(signed, Number):
                return Number(-signed.number)
            return signed if sign[0] == "+" else Arithmetic("−", Number(0), signed)
        count = Number(1) if self.peek(_DIE) else self.primary(depth)
        return self.dice(count, die, depth) if (die := self.take(_DIE)) else count

    def primary(self, depth: int) -> Formula:
        if self.take(r"\("):
            inner = self.formula(0, depth + 1)
            self.require(r"\)")
            return inner
        if self.take("{"):
            parts = self.listed(depth)
            is_lowest = "l" in self.require(r"(?i)}k[hl]?1?(?!\w)")[0].lower()
            return self.call("min" if is_lowest else "max", parts)
        if number := self.take(_NUMBER):
            root = parse_dice(number[0]).root
            return Number(root) if isinstance(root, int) else Found(lambda scope: root)
        if not (name := self.take(_NAME)):
            raise self.unreadable()
        if not self.take(r"\("):
            return self.resolve(name[0])
        parts = self.listed(depth)
        self.require(r"\)")
        return self.call(name[0], parts)

    def listed(self, depth: int) -> list[Formula]:
        parts = [self.formula(0, depth + 1)]
        while self.take("[,;]"):
            parts.append(self.formula(0, depth + 1))
        return parts

    def call(self, name: str, parts: list[Formula]) -> Formula:
        for (english, french), (count, make) in FUNCTIONS.items():
            if name.lower() in (english, french, french.replace("é", "e")):
                if len(parts) != (count or max(len(parts), 2)):
                    raise DiceError("formula-arguments", name=name, count=count)
                return make(*parts)
        english, french = (", ".join(names) for names in zip(*FUNCTIONS, strict=True))
        raise DiceError("formula-unknown-function", name=name, english=english, french=french)

    def dice(self, count: Formula, die: re.Match[str], depth: int) -> Formula:
        typed = (die["sides"] or "").lower()
        sides = typed if typed in ("%", "f") else None
        if typed.isdigit():
            self.position = die.start("sides")
        faces = sides or self.primary(depth)
        after = _AFTER_SIDES.match(self.text, self.position)
        assert after
        self.position, style = after.end(), after["style"].lower()
        if not after["sign"]:
            formula = _throw(count, faces, style, None)
        else:
            formula = _throw(count, faces, f"{style}cs{after['sign']}", self.primary(depth))
        # Computed dice are checked now too, as far as they can be.
        parse_dice(f"1000d{sides or 6}{style}{'cs>1' if after['sign'] else ''}")
        return formula
