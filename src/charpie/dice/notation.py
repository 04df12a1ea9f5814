"""Reading dice as rule books and players write them, and the answers to `dice=`."""

import re
from functools import lru_cache

from charpie.dice.errors import DiceError
from charpie.dice.expression import Dice, Node, Operation, bounds
from charpie.dice.rolls import Answer, Pool, Sum, f_pool

MOST_DICE = 1_000
MOST_SIDES = 10_000
MOST_TERMS = 100
DEEPEST_NESTING = 20
LARGEST_VALUE = 10**9

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<count>\d*)d(?P<sides>\d+|%)(?:k(?P<end>[hl]?)(?P<keep>\d+))?
      | (?P<pool>\d+)f(?P<threshold>\d+)
      | (?P<number>\d+)
      | (?P<symbol>[-+*x×/()−–])
    )""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_SYMBOLS = {"-": "−", "–": "−", "*": "×", "x": "×", "X": "×"}
_ANSWER = re.compile(r"\s*(?:(\d{1,9})(!?)|\[([\d\s,;]*)\])\s*(,|\Z)", re.ASCII)


@lru_cache(maxsize=4096)
def parse_dice(text: str) -> Dice:
    """All of `text` is read, or `DiceError` says what could not be."""
    text = " ".join(text.split())
    tokens = _tokens(text)
    reader = _Reader(text, tokens)
    root = reader.sum(0)
    if reader.position < len(tokens):
        raise DiceError("unreadable-dice", text=text)
    return Dice(root)


def _integer(digits: str) -> int:
    if len(digits) > len(str(LARGEST_VALUE)) or int(digits) > LARGEST_VALUE:
        raise DiceError("number-too-large", limit=LARGEST_VALUE)
    return int(digits)


def _tokens(text: str) -> list[Node | str]:
    tokens: list[Node | str] = []
    position = dice = 0
    while position < len(text):
        match = _TOKEN.match(text, position)
        if match is None:
            raise DiceError("unreadable-dice", text=text)
        position = match.end()
        if symbol := match["symbol"]:
            tokens.append(_SYMBOLS.get(symbol, symbol))
        elif match["number"]:
            tokens.append(_integer(match["number"]))
        else:
            digits = match["pool"] or match["count"] or "1"
            count = int(digits) if len(digits) < len(str(LARGEST_VALUE)) else LARGEST_VALUE
            dice += count
            if dice > MOST_DICE:
                raise DiceError("too-many-dice", limit=MOST_DICE)
            tokens.append(_roll(match, count))
        if len(tokens) > 2 * MOST_TERMS:
            raise DiceError("dice-too-complex", terms=MOST_TERMS, depth=DEEPEST_NESTING)
    return tokens


def _roll(match: re.Match[str], count: int) -> Sum | Pool:
    if not count:
        raise DiceError("no-dice", text=match[0].strip())
    if match["pool"]:
        return f_pool(count, _integer(match["threshold"]))
    sides = 100 if match["sides"] == "%" else _integer(match["sides"])
    if not 1 <= sides <= MOST_SIDES:
        raise DiceError("bad-sides", limit=MOST_SIDES)
    if not match["keep"]:
        return Sum(count, sides)
    keep = _integer(match["keep"])
    if not 1 <= keep <= count:
        raise DiceError("bad-keep", count=count)
    return Sum(count, sides, -keep if match["end"].lower() == "l" else keep)


def _is_negated(node: Node) -> bool:
    if isinstance(node, Operation):
        return node.symbol == "−" and node.left == 0
    return isinstance(node, int) and node < 0


def _negated(node: Node) -> Node:
    if isinstance(node, Operation) and _is_negated(node):
        return node.right
    return -node if isinstance(node, int) else Operation("−", 0, node)


class _Reader:
    def __init__(self, text: str, tokens: list[Node | str]) -> None:
        self.text = text
        self.tokens = tokens
        self.position = 0

    def take(self, *symbols: str) -> str | None:
        token = self.tokens[self.position] if self.position < len(self.tokens) else None
        if isinstance(token, str) and token in symbols:
            self.position += 1
            return token
        return None

    def sum(self, depth: int) -> Node:
        node = self.product(depth)
        while symbol := self.take("+", "−"):
            right = self.product(depth)
            if _is_negated(right):
                symbol, right = "−" if symbol == "+" else "+", _negated(right)
            node = Operation(symbol, node, right)
        return node

    def product(self, depth: int) -> Node:
        node = self.factor(depth)
        while symbol := self.take("×", "/"):
            right = self.factor(depth)
            low, high = bounds(right)
            if symbol == "/" and low <= 0 <= high:
                raise DiceError("division-by-zero", text=self.text)
            node = Operation(symbol, node, right)
            if max(map(abs, bounds(node))) > LARGEST_VALUE:
                raise DiceError("number-too-large", limit=LARGEST_VALUE)
        return node

    def factor(self, depth: int) -> Node:
        if depth > DEEPEST_NESTING:
            raise DiceError("dice-too-complex", terms=MOST_TERMS, depth=DEEPEST_NESTING)
        if sign := self.take("+", "−"):
            node = self.factor(depth + 1)
            return node if sign == "+" else _negated(node)
        if self.take("("):
            node = self.sum(depth + 1)
            if self.take(")"):
                return node
        elif self.position < len(self.tokens):
            token = self.tokens[self.position]
            if not isinstance(token, str):
                self.position += 1
                return token
        raise DiceError("unreadable-dice", text=self.text)


def parse_answers(text: str) -> tuple[Answer, ...]:
    """`7,3`, `[1 6 9],2` or `2!`, as typed after `dice=`."""
    answers, position = [], 0
    while match := _ANSWER.match(text, position):
        said, mishap, faces, comma = match.groups()
        if said:
            answers.append(Answer(int(said), (), bool(mishap)))
        else:
            answers.append(Answer(None, tuple(map(_integer, re.findall(r"\d+", faces)))))
        if not comma:
            return tuple(answers)
        position = match.end()
    raise DiceError("unreadable-answer", text=text)
