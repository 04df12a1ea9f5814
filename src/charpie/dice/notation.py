"""Reading dice as rule books and players write them, and the answers to `dice=`."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache, partial, reduce

from charpie.dice.errors import DiceError
from charpie.dice.expression import Dice, Labelled, Node, Operation, Term, bounds
from charpie.dice.rolls import Answer, Dropping, Exploding, ExplodingPool, Fudge, Pool, Sum, f_pool

MOST_DICE = 1_000
MOST_SIDES = 10_000
MOST_TERMS = 100
DEEPEST_NESTING = 20
LONGEST_LABEL = 60
LARGEST_VALUE = 10**9

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "!=": operator.ne,
}
SIGNS = {"≥": ">=", "≤": "<=", "==": "=", "≠": "!="}
_SIGN = r"[<>=]=|!=(?!=)|[<>=≤≥≠]"
_TOKEN = re.compile(
    rf"""(?:
        (?P<count>\d*)d(?:
            (?P<sides>\d+|%)(?:
                (?P<choice>[kd])(?=[hl\d])(?P<end>[hl]?)(?P<chosen>\d*)
              | (?P<explodes>!(?!=))?(?:cs\s*(?P<sign>{_SIGN})\s*(?P<target>\d+))?
            )
          | f
        )
      | (?P<pool>\d+)f(?P<threshold>\d+)
      | (?P<number>\d+)
      | (?P<symbol>[-+*x×/(),−–{{]|(?:max|min)(?=\s*\()|}}k[hl]?1?(?![hl\d]))
      | (?P<label>\[[^\[\]]*\])
    )\s*""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# A sign in a label or in a success count belongs to the dice.
_OUTER_SIGN = re.compile(rf"\[[^\]]*\]|cs\s*(?:{_SIGN})|({_SIGN})", re.IGNORECASE)
_SYMBOLS = {"-": "−", "–": "−", "*": "×", "x": "×", "X": "×"}
_ANSWER = re.compile(r"\s*(?:([-+]?\d{1,9})(!?)|\[([-+\d\s,;]*)\])\s*(,|\Z)", re.ASCII)
# A sign alone is the face of a Fudge die.
_FACE = re.compile(r"([-+]?)([1-9]\d*)|(\d+)|([-+])", re.ASCII)


@lru_cache(maxsize=4096)
def parse_dice(text: str) -> Dice:
    """All of `text` is read, or `DiceError` says what could not be."""
    reader = _Reader(" ".join(text.split()))
    root = reader.sum(0)
    if reader.position < len(reader.tokens):
        raise reader.unreadable()
    return Dice(root)


def split_comparison(text: str) -> list[str]:
    """`["2d6", ">=", "7"]`: dice texts, with a key of `COMPARISONS` between each two."""
    parts, start = [], 0
    for found in _OUTER_SIGN.finditer(text):
        if sign := found[1]:
            parts += [text[start : found.start()], SIGNS.get(sign, sign)]
            start = found.end()
    return [*parts, text[start:]]


def _integer(digits: str) -> int:
    if len(digits) > len(str(LARGEST_VALUE)) or int(digits) > LARGEST_VALUE:
        raise DiceError("number-too-large", limit=LARGEST_VALUE)
    return int(digits)


def _unreadable(text: str, place: int, cause: str) -> DiceError:
    """`place` is the index at which reading stopped; `cause` chooses the message's hint."""
    rest = text[place:]
    return DiceError("unreadable-dice", text=text, rest=rest, place=place + 1, cause=cause)


def _tokens(text: str) -> tuple[list[Node | str], list[int]]:
    """Numbers, rolls, symbols and labels in their brackets; and where each one starts."""
    tokens: list[Node | str] = []
    starts: list[int] = []
    position = dice = 0
    while position < len(text):
        match = _TOKEN.match(text, position)
        if match is None:
            raise _unreadable(text, position, _cause(text, position))
        starts.append(position)
        position = match.end()
        if symbol := match["symbol"]:
            tokens.append(_SYMBOLS.get(symbol, symbol.lower()))
        elif match["number"]:
            tokens.append(_integer(match["number"]))
        elif label := match["label"]:
            if len(label) > LONGEST_LABEL + 2 or not any(map(str.isalpha, label)):
                raise DiceError("bad-label", text=label, limit=LONGEST_LABEL)
            tokens.append(label)
        else:
            digits = match["pool"] or match["count"] or "1"
            count = int(digits) if len(digits) < len(str(LARGEST_VALUE)) else LARGEST_VALUE
            dice += count
            if dice > MOST_DICE:
                raise DiceError("too-many-dice", limit=MOST_DICE)
            tokens.append(_roll(match, count))
        if len(tokens) > 2 * MOST_TERMS:
            raise DiceError("dice-too-complex", terms=MOST_TERMS, depth=DEEPEST_NESTING)
    return tokens, starts


def _cause(text: str, place: int) -> str:
    if not place:
        return "start"
    if text[place] == "}":
        return "group"
    if re.match(f"cs|{_SIGN}", text[place:], re.IGNORECASE):
        return "count"
    return "label" if text[place] == "[" else "other"


def _roll(match: re.Match[str], count: int) -> Term:
    if not count:
        raise DiceError("no-dice", text=match[0].strip())
    if match["pool"]:
        return f_pool(count, _integer(match["threshold"]))
    if not match["sides"]:
        return Fudge(count)
    sides = 100 if match["sides"] == "%" else _integer(match["sides"])
    if not 1 <= sides <= MOST_SIDES:
        raise DiceError("bad-sides", limit=MOST_SIDES)
    if match["choice"]:
        return _kept(match, count, sides)
    explodes = match["explodes"] or ""
    if explodes and sides == 1:
        raise DiceError("endless-explosion")
    if not match["sign"]:
        return Exploding(sides, count) if explodes else Sum(count, sides)
    sign, target = SIGNS.get(match["sign"], match["sign"]), _integer(match["target"])
    scores = tuple([int(COMPARISONS[sign](face, target)) for face in range(1, sides + 1)])
    notation = f"{count}d{sides}{explodes}cs{sign}{target}"
    return (ExplodingPool if explodes else Pool)(count, scores, notation=notation)


def _kept(match: re.Match[str], count: int, sides: int) -> Sum:
    """Without `h` or `l`, the highest dice are kept and the lowest dropped."""
    chosen, end = _integer(match["chosen"] or "1"), match["end"].lower()
    if match["choice"].lower() == "k":
        if not 1 <= chosen <= count:
            raise DiceError("bad-keep", count=count)
        return Sum(count, sides, -chosen if end == "l" else chosen)
    if not 1 <= chosen < count:
        raise DiceError("bad-drop", count=count)
    return Dropping(count, sides, chosen - count if end == "h" else count - chosen)


def _is_negated(node: Node) -> bool:
    if isinstance(node, Operation):
        return node.symbol == "−" and node.left == 0
    return isinstance(node, int) and node < 0


def _negated(node: Node) -> Node:
    if isinstance(node, Operation) and _is_negated(node):
        return node.right
    return -node if isinstance(node, int) else Operation("−", 0, node)


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens, self.starts = _tokens(text)
        self.position = 0

    def unreadable(self) -> DiceError:
        """The error for the token that comes next."""
        if self.position == len(self.tokens):
            return _unreadable(self.text, len(self.text), "end" if self.text else "start")
        token, place = self.tokens[self.position], self.starts[self.position]
        if isinstance(token, str):
            return _unreadable(self.text, place, "label" if token[0] == "[" else "other")
        return _unreadable(self.text, place, "sign" if self.text[place - 1] == " " else "other")

    def labelled(self, node: Node) -> Node:
        token = self.tokens[self.position] if self.position < len(self.tokens) else None
        if isinstance(token, str) and token[0] == "[":
            self.position += 1
            return Labelled(node, token[1:-1].strip())
        return node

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

    def listed(self, depth: int) -> list[Node]:
        """Two amounts or more. With one, `max(2d6)` would pass for the higher die."""
        nodes = [self.sum(depth)]
        while self.take(","):
            nodes.append(self.sum(depth))
        if len(nodes) == 1:
            raise _unreadable(self.text, 0, "group")
        return nodes

    def factor(self, depth: int) -> Node:
        if depth > DEEPEST_NESTING:
            raise DiceError("dice-too-complex", terms=MOST_TERMS, depth=DEEPEST_NESTING)
        if sign := self.take("+", "−"):
            node = self.factor(depth + 1)
            return node if sign == "+" else _negated(node)
        if (name := self.take("max", "min")) and self.take("("):
            nodes = self.listed(depth + 1)
            if self.take(")"):
                return self.labelled(reduce(partial(Operation, name), nodes))
        elif self.take("{"):
            nodes = self.listed(depth + 1)
            if end := self.take("}k", "}k1", "}kh", "}kh1", "}kl", "}kl1"):
                name = "min" if "l" in end else "max"
                return self.labelled(reduce(partial(Operation, name), nodes))
        elif self.take("("):
            node = self.sum(depth + 1)
            if self.take(")"):
                return self.labelled(node)
        elif self.position < len(self.tokens):
            token = self.tokens[self.position]
            if not isinstance(token, str):
                self.position += 1
                return self.labelled(token)
        raise self.unreadable()


def _face(found: re.Match[str]) -> int:
    size = _integer(found[2] or found[3] or "1")
    return -size if "-" in (found[1], found[4]) else size


def parse_answers(text: str) -> tuple[Answer, ...]:
    """`7,3`, `[1 6 9],2`, `2!`, or `-2` and `[+ - 0 +]` for Fudge dice: what follows `dice=`."""
    answers, position, plain = [], 0, text.replace("−", "-")
    while match := _ANSWER.match(plain, position):
        said, mishap, faces, comma = match.groups()
        if said:
            answers.append(Answer(int(said), (), bool(mishap)))
        else:
            answers.append(Answer(None, tuple(map(_face, _FACE.finditer(faces)))))
        if not comma:
            return tuple(answers)
        position = match.end()
    raise DiceError("unreadable-answer", text=text)
