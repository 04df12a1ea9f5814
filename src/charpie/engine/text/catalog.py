"""The messages of one language, and how numbers and names go into them.

Messages live in `locale/LANG/*.ftl`, in any package of Charpie and in the game's folder. Besides
its arguments, a message about a character gets `$gender` (`f` or `m`), and can call
`DURATION($seconds)`, `MOMENT($seconds)`, `SIGNED($number)` and, for "de Bob" or "d'Ana",
`DE($who)`; likewise `QUE($who)`. A boolean is `yes` or `no`.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from charpie.engine.events import PEOPLE, Arg, Msg, Spelt, Terms
from charpie.engine.text.calendar import format_moment
from charpie.engine.text.units import format_duration
from charpie.engine.text.words import fold

if TYPE_CHECKING:
    from charpie.engine.text.formatter import Formatter

LANGUAGES = ("fr", "en")

# An old entry may name a roll that the game's description has since dropped.
_DESCRIBED_ROLL = "roll-own-"
_ENTRY_START = re.compile(r"^(?=-?[A-Za-z][\w-]* *=)", re.MULTILINE)


class Person(NamedTuple):
    name: str
    gender: str = "m"


People = Mapping[int, Person]


def read_messages(folder: Path, lang: str) -> dict[str, str]:
    """The source of each message of a package, unparsed: a line needs a handful of hundreds."""
    sources = {}
    for path in sorted((folder / "locale" / lang).glob("*.ftl")):
        for source in _ENTRY_START.split(path.read_text("utf-8"))[1:]:
            sources[source.partition("=")[0].strip()] = source
    return sources


@cache
def decimal_mark(lang: str) -> str:
    from babel.numbers import get_decimal_symbol

    return get_decimal_symbol(lang)


def core_folders() -> list[Path]:
    return sorted(path.parent for path in Path(__file__).parents[2].glob("*/locale"))


class Messages:
    """A game's messages. `read` gives their Fluent sources in a language, when first needed."""

    def __init__(self, read: Callable[[str], Mapping[str, str]]) -> None:
        self.sources = cache(read)
        self.catalog = cache(lambda lang: Catalog(lang, {**_core(lang), **self.sources(lang)}))


@cache
def _core(lang: str) -> dict[str, str]:
    return {k: v for folder in core_folders() for k, v in read_messages(folder, lang).items()}


_NO_MESSAGES = Messages(lambda lang: {})


def catalog(lang: str, messages: Messages | None = None) -> "Catalog":
    """Charpie's messages in a language, with a game's own laid over them."""
    return (messages or _NO_MESSAGES).catalog(lang)


def game_title(lang: str, messages: Messages | None) -> str:
    """Of any game: a campaign's messages hold only its own game's title."""
    return catalog(lang, messages)("game-title")


class Catalog:
    # Tests set this. At the table a missing message must not hide a result.
    strict: ClassVar[bool] = False

    def __init__(self, lang: str, sources: dict[str, str]) -> None:
        self.lang = lang
        self._sources = sources

    def __call__(self, id: str, /, **args: Arg) -> str:
        return self.text(Msg(id, args))

    def has(self, id: str) -> bool:
        return id in self._sources

    def text(self, message: Arg, people: People | None = None) -> str:
        """Anything that a rule can say, as plain text."""
        return self._text(message, people or {}, {})

    def number(self, value: float, decimals: int | None = None) -> str:
        if decimals:
            # Adding 0 turns −0.0 into 0.0.
            text = f"{round(value, decimals) + 0:.{decimals}f}".rstrip("0").rstrip(".")
        else:
            text = f"{value:g}" if isinstance(value, float) else str(int(value))
        return text.replace("-", "−").replace(".", decimal_mark(self.lang))

    def signed(self, value: int) -> str:
        return f"+{int(value)}" if value > 0 else self.number(int(value))

    def duration(self, seconds: int) -> str:
        return format_duration(int(seconds), self.lang)

    def moment(self, seconds: int) -> str:
        return format_moment(int(seconds), self.lang)

    def _text(self, value: Arg, people: People, outer: dict[str, Any]) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, Msg):
            return self._message(value, people, outer)
        if isinstance(value, Terms):
            return self._terms(value)
        if isinstance(value, Spelt):
            return value.fr if self.lang == "fr" else value.en
        if isinstance(value, tuple):
            return ", ".join([self._text(item, people, outer) for item in value])
        return self.number(value)

    def _terms(self, sum: Terms) -> str:
        shown = [part for part in sum.parts if part[1]] or sum.parts[:1]
        pieces: list[str] = []
        for label, value in shown:
            literal = label.startswith("=") or any(map(str.isdigit, label))
            name = label.removeprefix("=") if literal else self(f"term-{label.replace('_', '-')}")
            if pieces:
                pieces.append(f"{'−' if value < 0 else '+'} {name} {abs(value)}")
            else:
                pieces.append(f"{name} {self.number(value)}")
        if len(pieces) != 1:
            pieces.append(f"{'= ' if pieces else ''}{self.number(sum.total)}")
        return " ".join(pieces)

    def _message(self, message: Msg, people: People, outer: dict[str, Any]) -> str:
        # A message inside another is about the same character, unless it names its own.
        subject = outer or {"gender": "m"}
        who = message.args.get("who")
        if type(who) is int:
            name, gender = people.get(who) or Person("?")
            subject = {"who": name, "gender": gender}
        args = dict(subject)
        for key, value in message.args.items():
            if isinstance(value, bool):
                args[key] = "yes" if value else "no"
            elif not isinstance(value, int | float):
                args[key] = self._text(value, people, subject)
            elif key in PEOPLE:
                args[key] = (people.get(int(value)) or Person("?")).name
            else:
                args[key] = value
        try:
            return self._formatter.format(message.id, **args)
        except LookupError as error:
            if message.id.startswith(_DESCRIBED_ROLL):
                return message.id.removeprefix(_DESCRIBED_ROLL).replace("-", " ")
            if self.strict:
                raise LookupError(f"message {message.id} ({self.lang}): {error!r}") from error
            return " ".join([message.id, *(f"{key}={args[key]}" for key in message.args)])

    @cached_property
    def _formatter(self) -> "Formatter":
        # A program that never words a message, as under `--json`, is spared this import.
        from charpie.engine.text.formatter import Formatter

        functions: dict[str, Callable[[Any], str]] = {
            "DURATION": self.duration,
            "MOMENT": self.moment,
            "SIGNED": self.signed,
            "DE": partial(_elided, "de"),
            "QUE": partial(_elided, "que"),
        }
        # Numbers are written as they are typed, ungrouped, and with a true minus.
        return Formatter(self.lang, self._sources, self.text, functions)


def _elided(word: str, name: str) -> str:
    return f"{word[:-1]}'{name}" if fold(name).startswith(tuple("aeiou")) else f"{word} {name}"
