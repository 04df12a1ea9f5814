"""Reading and writing the value of each kind of parameter."""

import re
from collections.abc import Mapping
from typing import Any

from charpie.dice import Dice, DiceError, parse_dice
from charpie.dice.notation import parse_answers
from charpie.dice.rolls import Answer
from charpie.engine.events import Refusal
from charpie.engine.params import Kind, Param
from charpie.engine.text.units import parse_distance, parse_duration, write_duration
from charpie.engine.text.words import OFF, ON, Word, find_word, spelt
from charpie.language.tokens import Token, quote, unquote

_INTEGER = re.compile(r"[-+−]?\d{1,12}", re.ASCII)


def refusal_of(error: DiceError) -> Refusal:
    return Refusal(error.code, **error.details)


def read_dice(text: str) -> Dice:
    try:
        return parse_dice(text)
    except DiceError as error:
        raise refusal_of(error) from None


def read_answers(text: str) -> tuple[Answer, ...]:
    try:
        return parse_answers(text)
    except DiceError as error:
        raise refusal_of(error) from None


def read_value(param: Param, token: Token, rules: Any, units: Mapping[Word, int]) -> Any:
    """A character stays the name typed: lines are read without a campaign."""
    text = token.text
    match param.kind:
        case Kind.AMOUNT:
            return _amount(param, text)
        case Kind.INTEGER:
            return _integer(param, text)
        case Kind.INTEGERS:
            items = text.split(",")
            low, high = param.lengths
            if not low <= len(items) <= high:
                code = "wrong-count" if low < high else "wrong-exact-count"
                raise Refusal(code, name=spelt(param.word), low=low, high=high)
            return tuple(_integer(param, item.strip()) for item in items)
        case Kind.CHOICE if param.several:
            chosen = {_choice(param, item, rules) for item in re.split("[,/]", text)}
            return ",".join(word.name for word in param.choices(rules) if word.name in chosen)
        case Kind.CHOICE:
            return _choice(param, text, rules)
        case Kind.FLAG:
            if word := find_word((ON, OFF), text):
                return word is ON
            if param.personal:
                return tuple(map(unquote, token.parts))
            raise Refusal("not-on-or-off", text=text, name=spelt(param.word))
        case Kind.DURATION:
            return parse_duration(text, units)
        case Kind.DISTANCE:
            return parse_distance(text)
        case Kind.NAMES:
            return tuple(map(unquote, token.parts))
        case Kind.CHARACTER:
            if len(token.parts) > 1:
                raise Refusal("one-character-only", name=spelt(param.word))
            return text
        case Kind.TEXT | Kind.LABEL | Kind.WEAPON:
            if not 0 < len(text) <= param.high:
                raise Refusal("text-length", name=spelt(param.word), limit=param.high)
            return text


def _choice(param: Param, text: str, rules: Any) -> str:
    words = param.choices(rules)
    if word := find_word(words, text):
        return word.name
    choices = tuple(map(spelt, words))
    raise Refusal("not-a-choice", text=text, name=spelt(param.word), choices=choices)


def _amount(param: Param, text: str) -> Dice:
    dice = read_dice(text)
    if dice.high < param.low == 0:
        raise Refusal("negative-amount", text=text)
    if not param.low <= dice.high <= param.high or dice.low < -param.high:
        raise _out_of_range(param, text)
    return dice


def _integer(param: Param, text: str) -> int:
    if not _INTEGER.fullmatch(text):
        raise Refusal("not-an-integer", text=text, name=spelt(param.word))
    value = int(text.replace("−", "-"))
    if not param.low <= value <= param.high:
        raise _out_of_range(param, text)
    return value


def _out_of_range(param: Param, text: str) -> Refusal:
    name = spelt(param.word)
    return Refusal("out-of-range", text=text, name=name, low=param.low, high=param.high)


def write_value(param: Param, value: Any, rules: Any, lang: str) -> str:
    """What `read_value` would read back."""
    match param.kind:
        case Kind.INTEGERS:
            return ",".join(map(str, value))
        case Kind.CHOICE if param.several:
            chosen = value.split(",")
            return ",".join(w.spelt(lang) for w in param.choices(rules) if w.name in chosen)
        case Kind.CHOICE:
            word = find_word(param.choices(rules), value)
            return quote(word.spelt(lang) if word else value)
        case Kind.FLAG if isinstance(value, tuple):
            return ",".join(map(quote, value))
        case Kind.FLAG:
            return (ON if value else OFF).spelt(lang)
        case Kind.DURATION:
            return write_duration(value, lang)
        case Kind.DISTANCE:
            return f"{value:f}".rstrip("0").rstrip(".").replace(".", ",."[lang != "fr"]) + "m"
        case Kind.NAMES:
            return ",".join(map(quote, value))
        case Kind.LABEL if word := find_word(param.choices(rules), value):
            return quote(word.spelt(lang))
        case Kind.CHARACTER | Kind.TEXT | Kind.LABEL | Kind.WEAPON:
            return quote(value)
        case Kind.AMOUNT | Kind.INTEGER:
            return value.typed if isinstance(value, Dice) else str(value)
