"""A description's title and plain numbers, for a form to change them within its text."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from charpie.dice import DiceError, parse_dice
from charpie.engine import Refusal, Spelt, msg
from charpie.engine.described import Figure
from charpie.engine.events import Arg
from charpie.engine.text.words import find_word
from charpie.games.described.book import Book, Entry
from charpie.games.described.names import SPAN_UNITS
from charpie.games.described.source import WORDS, Part

_WHOLE = re.compile(r"[-+]?\d{1,9}")
_SPAN = re.compile(r"([\dd +-]*\d) *([^\W\d]+)")
_IN_STEPS = ("heal", "damage", "difficulty", "for")


class _Found(NamedTuple):
    """`told_by` are the texts that may quote it."""

    figure: Figure
    part: Part
    told_by: list[Part]


def _plain(part: Part) -> Spelt | None:
    """A number, dice or a duration, as each language types it. None for a formula."""
    if type(part.value) not in (int, str):
        return None
    text = str(part.value).strip()
    if (span := _SPAN.fullmatch(text)) and (unit := find_word(SPAN_UNITS, span[2])):
        return Spelt(text, f"{span[1]} {unit.french}")
    try:
        parse_dice(text)
    except DiceError:
        return None
    return Spelt(text, text)


def _in_steps(steps: Part) -> Iterator[tuple[str, Part]]:
    for step in steps.items():
        for part in step.entries():
            if WORDS["then"].matches(part.key) or WORDS["else"].matches(part.key):
                yield from _in_steps(part)
            yield from ((key, part) for key in _IN_STEPS if WORDS[key].matches(part.key))


def _candidates(book: Book) -> Iterator[tuple[str, Arg, Part | None, list[Entry]]]:
    """Each with its group, its label, and the entries whose help may quote it."""
    for key in ("turn", "initiative"):
        yield "game", msg(f"figure-{key}"), book.keys.get(key), []
    for group, scores in (
        ("person", book.scores),
        ("weapon", book.figures),
        ("rules", book.numbers),
    ):
        for score in scores:
            is_choice = "choices" in score.keys
            default = score.keys.get("default") if score.part.is_table else score.part
            yield group, score.label, None if is_choice else default, [score]
    for track in book.health:
        yield "person", track.label, track.keys.get("max"), [track]
    for test in book.tests:
        # Its special outcomes and its other dice would not follow.
        if not test.outcomes and len(test.dice) == 1:
            yield "rules", msg("figure-dice", of=test.label), test.keys["dice"], [test, *book.deeds]
    entries: list[Entry] = [*book.tests, *book.visible, *book.deeds, *book.triggers]
    for entry in entries:
        own = ("difficulty", "penalty", "for", "every", "takes")
        found = [(key, entry.keys[key]) for key in own if key in entry.keys]
        found += _in_steps(entry.keys["steps"]) if "steps" in entry.keys else ()
        for key, part in found:
            yield "rules", msg(f"figure-{key}", of=entry.label), part, [entry]


def _found(book: Book) -> Iterator[_Found]:
    yield _Found(Figure("title", "game", msg("figure-title"), book.title), book.keys["title"], [])
    for group, label, part, entries in _candidates(book):
        if part and (value := _plain(part)):
            texts = [each.keys["help"] for each in entries if "help" in each.keys]
            if len(entries) > 1 and "about" in book.keys:
                texts.append(book.keys["about"])
            yield _Found(Figure(".".join(map(str, part.path)), group, label, value), part, texts)


def figures_of(book: Book) -> list[Figure]:
    return [each.figure for each in _found(book)]


def _quotes(text: Part, value: object) -> bool:
    """`1d20` is quoted by "d20", and `2d4 + 2` by "2d4+2"."""
    pattern = r"\s*".join(map(re.escape, "".join(str(value).split())))
    pattern = re.sub(r"^1(?=\\s\*d)", "1?", pattern)
    both = text.text()
    return bool(re.search(rf"(?<!\w){pattern}(?!\w)", f"{both.en}|{both.fr}"))


def refigured(book: Book, values: Mapping[str, str], *, examples: bool) -> str:
    """The rest of the text keeps its comments and its layout. A help that is made false goes."""
    import tomlkit

    document = tomlkit.parse(book.keys["title"].toml.sound)

    def holder(part: Part) -> Any:
        found: Any = document
        for step in part.path[:-1]:
            found = found[step]
        return found

    dropped = [] if examples else [book.keys.get("examples")]
    for figure, part, texts in _found(book):
        if (typed := values.get(figure.name)) is None:
            continue
        value: str | int = typed
        if figure.name == "title":
            # Under another name it is another game.
            dropped.append(book.keys.get("word"))
            dropped.append(part if part.is_table else None)
        elif isinstance(part.value, int) and _WHOLE.fullmatch(number := typed.replace("−", "-")):
            value = int(number)
        elif isinstance(part.value, int) and figure.group != "rules":
            raise Refusal("figure-not-whole")
        dropped += [text for text in texts if _quotes(text, part.value)]
        if not part.is_table:
            holder(part)[part.path[-1]] = value
    for gone in dict.fromkeys(filter(None, dropped)):
        del holder(gone)[gone.path[-1]]
    title = book.keys["title"]
    heading = tomlkit.dumps({title.key: values["title"]}) if title in dropped else ""
    return heading + document.as_string()
