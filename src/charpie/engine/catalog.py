"""Wording: the one module that knows Fluent.

Messages live in `locale/LANG/*.ftl`, in any package of Charpie and in the game's folder. Besides
its arguments, a message about a character gets `$gender` (`f` or `m`), and can call
`DURATION($seconds)`, `MOMENT($seconds)`, `SIGNED($number)` and, for "de Bob" or "d'Ana",
`DE($who)`; likewise `QUE($who)`. A boolean is `yes` or `no`.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from charpie.engine.events import PEOPLE, Arg, Msg, Spelt, Terms
from charpie.engine.units import format_duration, format_moment
from charpie.engine.words import fold

LANGUAGES = ("fr", "en")

_ENTRY_START = re.compile(r"^(?=-?[A-Za-z][\w-]* *=)", re.MULTILINE)
_REFERENCE = re.compile(r"\{ *(-?[a-z][\w-]*)")
_VARIABLE = re.compile(r"\{ *\$(\w+) *\}")


class Person(NamedTuple):
    name: str
    gender: str = "m"


People = Mapping[int, Person]
_Template = Callable[[dict[str, Any]], str]


def read_messages(folder: Path, lang: str) -> dict[str, str]:
    """The source of each message of a package, unparsed: a line needs a handful of hundreds."""
    sources = {}
    for path in sorted((folder / "locale" / lang).glob("*.ftl")):
        for source in _ENTRY_START.split(path.read_text("utf-8"))[1:]:
            sources[source.partition("=")[0].strip()] = source
    return sources


def core_folders() -> list[Path]:
    return sorted(path.parent for path in Path(__file__).parent.parent.glob("*/locale"))


@cache
def catalog(lang: str, game_folder: Path | None = None) -> "Catalog":
    """Charpie's messages in a language, with a game's own laid over them."""
    sources: dict[str, str] = {}
    for folder in core_folders() + ([game_folder] if game_folder else []):
        sources |= read_messages(folder, lang)
    return Catalog(lang, sources)


class Catalog:
    # Tests set this. At the table a missing message must not hide a result.
    strict: ClassVar[bool] = False

    def __init__(self, lang: str, sources: dict[str, str]) -> None:
        self.lang = lang
        self._sources = sources
        self._templates: dict[str, _Template] = {}
        self._bundle: Any = None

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
        return text.replace("-", "−").replace(".", "," if self.lang == "fr" else ".")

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
            template = self._templates.get(message.id) or self._compile(message.id)
            return template(args)
        except LookupError as error:
            if self.strict:
                raise LookupError(f"message {message.id} ({self.lang}): {error!r}") from error
            return " ".join([message.id, *(f"{key}={args[key]}" for key in message.args)])

    def _compile(self, id: str) -> _Template:
        pattern = self._sources[id].partition("=")[2].partition("\n#")[0].strip()
        if "\n" in pattern or "{" in _VARIABLE.sub("", pattern):
            template = self._compile_with_fluent(id)
        else:
            # Most messages only place variables, and importing Fluent takes a third of a cold run.
            def template(args: dict[str, Any]) -> str:
                return _VARIABLE.sub(lambda found: self._text(args[found[1]], {}, {}), pattern)

        self._templates[id] = template
        return template

    def _compile_with_fluent(self, id: str) -> _Template:
        from fluent.runtime import FluentBundle, FluentResource

        if self._bundle is None:
            functions: dict[str, Any] = {
                "DURATION": self.duration,
                "MOMENT": self.moment,
                "SIGNED": self.signed,
                "DE": partial(_elided, "de"),
                "QUE": partial(_elided, "que"),
                "TEXT": self.text,
            }
            self._bundle = FluentBundle([self.lang], functions, use_isolating=False)
        bundle, needed = self._bundle, [id]
        for name in needed:
            # Numbers are ours to write: ungrouped, as they are typed, and with a true minus.
            source = _VARIABLE.sub(r"{ TEXT($\1) }", self._sources[name])
            bundle.add_resource(FluentResource(source))
            found = _REFERENCE.findall(self._sources[name])
            needed += [other for other in found if other in self._sources and other not in needed]
        pattern = bundle.get_message(id).value

        @lru_cache(maxsize=256, typed=True)
        def formatted(**args: Any) -> str:
            text, errors = bundle.format_pattern(pattern, args)
            if errors:
                raise LookupError(*errors)
            return str(text)

        return lambda args: formatted(**args)


def _elided(word: str, name: str) -> str:
    return f"{word[:-1]}'{name}" if fold(name).startswith(tuple("aeiou")) else f"{word} {name}"
