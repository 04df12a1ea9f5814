"""Reading a line by its verb's declaration. Every word is used, or the line is refused."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct

from charpie.dice.rolls import Answer
from charpie.engine import params
from charpie.engine.actions import Targets, Verb
from charpie.engine.events import Refusal, Spelt
from charpie.engine.params import Kind, Param
from charpie.engine.text.words import Word, find_word, fold_word, spelt, suggestions
from charpie.language.tokens import Token, is_quoted, tokenise, unquote
from charpie.language.values import read_answers, read_dice, read_value

ALL = Word("all|tous|toutes|everyone")
DICE = params.text("dice|dés|dé", default=None, high=4_000)
ANYWAY = params.flag("anyway|quand-même|forcer")
POST = params.text("post|lien|link", default=None, high=500)
# `dice=ask`: each roll of this line is asked for, as at a table of real dice.
ASK = Word("ask|demander|réels")
ON_ANY_LINE = (DICE, ANYWAY, POST)

_LONGEST_PHRASE = 3
_MAY_HOLD_SPACES = (Kind.AMOUNT, Kind.DURATION, Kind.DISTANCE)
_AFTER_A_PREPOSITION = (Kind.CHARACTER, Kind.NAMES, Kind.WEAPON)
_NUMBER_AND_WORD = re.compile(r"(\d+)([^\W\d]+)")
# Signs, the start of a label, and the "cs" of a success count, which may have spaces around them.
_AMOUNT_GOES_ON = re.compile(r"(?:[-+−–*x×/(<>=≤≥≠]|[\d!%]cs|\[[^\]]*)$", re.IGNORECASE)
_MORE_OF_AMOUNT = re.compile(r"[-+−–*×/()<>=≤≥≠[]|!=|x(?![^\W\d])|cs[<>=≤≥]", re.IGNORECASE)
_ROLL = re.compile(r"\d*d(?:[\d%]|f$)|\d+f\d", re.IGNORECASE)
# What other rollers write after their dice and a space: `k3`, `t7`, `ie6`, `!`.
_ROLLER_OPTION = re.compile(r"[a-z]{1,3}\d+|!+\d*|k[hl]?", re.IGNORECASE)


class Parsed(Struct, frozen=True):
    """A line as typed: names are not yet characters, and `given` has no defaults."""

    action: Verb
    targets: tuple[str, ...] = ()
    everyone: bool = False
    given: Mapping[str, Any] = {}
    answers: tuple[Answer, ...] = ()
    anyway: bool = False
    post: str | None = None
    asks_dice: bool = False


@lru_cache(maxsize=2_048)
def options_of(action: Verb) -> dict[str, Param]:
    """Its parameters by each folded spelling."""
    return {
        spelling: param
        for param in (*ON_ANY_LINE, *action.params)
        for spelling in param.word.spellings
    }


def lone_words(action: Verb, rules: Any) -> list[tuple[Word, Param]]:
    """The words that can stand alone on its line, with the parameter that each one sets."""
    return [
        (word, param)
        for param in (*action.params, ANYWAY)
        if param.bare
        for word in (param.choices(rules) if param.kind is Kind.CHOICE else (param.word,))
    ]


def parse(action: Verb, text: str, rules: Any, units: Mapping[Word, int]) -> Parsed:
    """`text` is what follows the verb."""
    # In free text, "room #3" is no comment.
    free = any(param.positional and param.kind is Kind.TEXT for param in action.params)
    return _Parser(action, text, tokenise(text, free_text=free), rules, units).parse()


class _Parser:
    def __init__(
        self, action: Verb, line: str, tokens: list[Token], rules: Any, units: Mapping[Word, int]
    ) -> None:
        self.action = action
        self.line = line
        self.tokens = list(tokens)
        self.rules = rules
        self.units = units
        self.position = 0
        # The latest amount, as typed.
        self.amount = ""
        self.given: dict[Param, Any] = {}
        self.lone = lone_words(action, rules)
        self.names: list[str] | None = [] if action.targets is Targets.NONE else None

    def parse(self) -> Parsed:
        while self.position < len(self.tokens):
            self.read_next(self.tokens[self.position])
        action, given, names = self.action, self.given, self.names or []
        if not names and action.targets in (Targets.ONE, Targets.MANY):
            raise Refusal("missing-target", verb=spelt(action.word))
        for param in action.params:
            if param.required and param not in given:
                words = () if param.kind is Kind.LABEL else param.choices(self.rules)
                choices = tuple(map(spelt, words))
                raise Refusal(
                    "missing-choice" if choices else "missing-value",
                    verb=spelt(action.word),
                    name=spelt(param.word),
                    choices=choices,
                )
        everyone = any(ALL.matches(name) for name in names)
        if action.targets is Targets.ONE and (everyone or len(names) > 1):
            raise Refusal("one-character-only", name=spelt(action.word))
        dice, anyway, post = (given.pop(param, None) for param in ON_ANY_LINE)
        if post and not post.lower().startswith(("http://", "https://")):
            raise Refusal("not-a-link", text=post)
        asks_dice = bool(dice and ASK.matches(dice))
        answers = read_answers(dice) if dice and not asks_dice else ()
        return Parsed(
            action,
            tuple(unquote(name) for name in names if not ALL.matches(name)),
            everyone,
            {param.key: value for param, value in given.items()},
            answers,
            bool(anyway),
            post,
            asks_dice,
        )

    def read_next(self, token: Token) -> None:
        awaited = next(
            (p for p in self.action.params if p.positional and p not in self.given), None
        )
        option = options_of(self.action).get(fold_word(token.key)) if token.key else None
        if option:
            self.read(option)
        elif self.names is None and not token.key:
            if not (self.action.targets is Targets.OPTIONAL and self.read_lone_word(quoted=False)):
                self.names = token.parts
                self.position += 1
        elif awaited and awaited.kind is Kind.TEXT and self.names is not None:
            self.read_free_text(awaited)
        elif token.key:
            raise self.unknown("unknown-option", token.key)
        elif awaited and awaited.kind is Kind.LABEL and awaited.words:
            self.read_known_label(awaited, token)
        elif awaited and awaited.kind in (Kind.NAMES, Kind.LABEL):
            self.read(awaited)
        elif not (self.read_lone_word(quoted=True) or self.read_preposition(token)):
            if awaited is None:
                self.refuse_more_dice(token)
                raise self.unknown("unknown-word", token.text)
            if awaited.kind is Kind.AMOUNT:
                self.detach_choice(token)
            self.read(awaited)

    def read_known_label(self, param: Param, token: Token) -> None:
        """One of the game's own words needs no quotes, and its number may come first."""
        run, words = self.bare_run()[:_LONGEST_PHRASE], param.choices(self.rules)
        for length in range(len(run), 0, -1):
            if word := find_word(words, "".join([each.text for each in run[:length]])):
                self.set(param, word.name)
                self.position += length
                return
        after = [p for p in self.action.params if p.positional and p is not param]
        self.read(after[0] if after and token.value.lstrip("-−+").isdigit() else param)

    def read_preposition(self, token: Token) -> bool:
        """`par Doc` says the same as `par=Doc`."""
        option = options_of(self.action).get(fold_word(token.value))
        if option and option.kind in _AFTER_A_PREPOSITION and len(self.bare_run()) > 1:
            self.position += 1
            self.read(option)
            return True
        return False

    def refuse_more_dice(self, token: Token) -> None:
        """`roll 1d6 1d20` and `roll 4d6 k3` are refused by the dice, which know what is wrong."""
        is_option = _ROLL.search(self.amount) and _ROLLER_OPTION.fullmatch(token.value)
        has_no_names = self.action.targets is Targets.NONE
        if self.amount and (_ROLL.match(token.value) or is_option or has_no_names):
            read_dice(f"{self.amount} {token.value}")

    def detach_choice(self, token: Token) -> None:
        """Players write a number and its kind as one word: `8P`."""
        found = _NUMBER_AND_WORD.fullmatch(token.value)
        if found and any(p.kind is Kind.CHOICE and w.matches(found[2]) for w, p in self.lone):
            halves = [token._replace(value=half) for half in found.groups()]
            self.tokens[self.position : self.position + 1] = halves

    def unknown(self, code: str, text: str) -> Refusal:
        words = [(word, "") for word, _ in self.lone]
        words += [
            (p.word, "=") for p in options_of(self.action).values() if p.kind is not Kind.FLAG
        ]
        known = (Spelt(word.name + end, word.french + end) for word, end in words)
        return Refusal(code, text=text, verb=spelt(self.action.word), **suggestions(text, known))

    def set(self, param: Param, value: Any) -> None:
        if param in self.given:
            raise Refusal("given-twice", name=spelt(param.word))
        self.given[param] = value

    def bare_run(self) -> list[Token]:
        """The current token, and the bare ones after it."""
        end = self.position + 1
        while end < len(self.tokens) and not self.tokens[end].key:
            end += 1
        return self.tokens[self.position : end]

    def read_lone_word(self, *, quoted: bool) -> bool:
        """The longest phrase that is a flag or a choice: `jambe gauche`, `quand même`."""
        run = self.bare_run()[:_LONGEST_PHRASE]
        if not quoted and is_quoted(run[0].value):
            return False
        for length in range(len(run), 0, -1):
            phrase = "".join([fold_word(unquote(token.value)) for token in run[:length]])
            for word, param in self.lone:
                if phrase in word.spellings:
                    self.set(param, word.name if param.kind is Kind.CHOICE else True)
                    self.position += length
                    return True
        return False

    def read(self, param: Param) -> None:
        token, length = self.tokens[self.position], 1
        if param.kind in _MAY_HOLD_SPACES:
            run = self.bare_run()
            while length < len(run) and self.continues(param, run[:length], run[length]):
                length += 1
            token = token._replace(value=" ".join([part.value for part in run[:length]]))
        self.set(param, read_value(param, token, self.rules, self.units))
        if param.kind is Kind.AMOUNT:
            self.amount = token.text
        self.position += length

    def continues(self, param: Param, before: list[Token], after: Token) -> bool:
        """Whether a value goes on past a space: `2d6 + 1`, `8d6 [feu]`, `1 h 30`, `7 m`."""
        left, right = before[-1].value, after.value
        if param.kind is Kind.AMOUNT:
            so_far = " ".join([token.value for token in before])
            return bool(_AMOUNT_GOES_ON.search(so_far) or _MORE_OF_AMOUNT.match(right))
        if left[-1].isdigit():
            known = any(word.matches(right) for word, _ in self.lone)
            return right[0].isalpha() and not known and not any(map(str.isalpha, left))
        return param.kind is Kind.DURATION and right[0].isdigit()

    def read_free_text(self, param: Param) -> None:
        """The rest of the line, but for a link at its end."""
        run = self.tokens[self.position :]
        if len(run) > 1 and POST.word.matches(run[-1].key or ""):
            run.pop()
        text = self.line[run[0].start : run[-1].end]
        self.set(param, read_value(param, Token(None, text, 0, 0), self.rules, self.units))
        self.position += len(run)
