"""The plain questions, and the description that their answers give."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from jinja2 import Environment, StrictUndefined, Template

from charpie.dice import DiceError, parse_dice
from charpie.engine import Msg, Refusal, msg
from charpie.engine.text.catalog import Catalog

MOST_LEVELS = 8
LONGEST = 80
_USUAL_PENALTIES = (0, -1, -2)
_TREATED = "aid=on|zero=saves,delay"
# The file's last line, from which the form can be filled in again.
_ANSWERS = "# form = "

# The form's fields, as they were typed.
Typed = Mapping[str, str]


class WrongField(Refusal):
    def __init__(self, field: str, reason: Msg) -> None:
        super().__init__("plain", text=reason)
        self.field = field


class Blank(NamedTuple):
    """A field. It is asked `when` each `question=answer,answer` holds, `|` being "or".

    `damage.boxes` is the `damage` of a game of boxes: each variant has its own usual value.
    """

    name: str
    kind: str
    usual: str = ""
    when: str = ""
    low: int = 0
    high: int = 1_000
    words: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return self.name.partition(".")[0]

    def is_asked(self, typed: Typed) -> bool:
        def holds(condition: str) -> bool:
            name, answers = condition.split("=")
            return typed.get(name) in answers.split(",")

        return all(any(map(holds, each.split("|"))) for each in self.when.split())


class Question(NamedTuple):
    """The first of its `answers` is the usual one. With none, it has only its blanks."""

    name: str
    answers: tuple[str, ...]
    blanks: tuple[Blank, ...]


def _number(name: str, usual: int, when: str = "", low: int = 0, high: int = 1_000) -> Blank:
    return Blank(name, "number", str(usual), when, low, high)


def _scaled(key: str, points: str, others: str, when: str = "") -> tuple[Blank, Blank]:
    """Dice that suit twenty hit points would fill six boxes at a blow."""
    return (
        Blank(f"{key}.points", "dice", points, f"health=points {when}"),
        Blank(f"{key}.boxes", "dice", others, f"health=boxes,levels {when}"),
    )


QUESTIONS = (
    Question("name", (), (Blank("title", "text"),)),
    Question(
        "health",
        ("points", "boxes", "levels"),
        (
            _number("points", 12, "health=points", 1),
            _number("boxes", 6, "health=boxes", 1, 30),
            _number("boxes_a_penalty", 0, "health=boxes", 0, 30),
            Blank("levels", "levels", when="health=levels"),
            _number("level_size", 2, "health=levels", 1, 100),
            *_scaled("damage", "1d8", "1d4"),
        ),
    ),
    Question(
        "roll",
        ("over", "under", "pool", "none"),
        (
            Blank("dice.over", "dice", "1d20", "roll=over"),
            _number("bonus", 2, "roll=over", -1_000),
            _number("defence", 10, "roll=over"),
            Blank("dice.under", "dice", "1d100", "roll=under"),
            _number("skill", 50, "roll=under"),
            _number("pool", 5, "roll=pool", 1, 50),
            _number("sides", 6, "roll=pool", 2, 100),
            _number("success_from", 5, "roll=pool", 1, 100),
            _number("needed", 1, "roll=pool", 1, 50),
            Blank("extra_hurts", "flag", "on", "roll=pool"),
            Blank("initiative", "dice", "1d10"),
            _number("turn", 6, low=1, high=3_600),
        ),
    ),
    Question(
        "armour",
        ("none", "fixed", "rolled", "soak"),
        (
            _number("armour_points", 1, "armour=fixed"),
            Blank("armour_dice", "dice", "1d4-1", "armour=rolled"),
            _number("soak_pool", 2, "armour=soak", 0, 50),
            _number("soak_sides", 6, "armour=soak", 2, 100),
            _number("soak_from", 5, "armour=soak", 1, 100),
        ),
    ),
    Question(
        "zero",
        ("down", "dead", "saves", "delay"),
        (
            Blank("save_dice", "dice", "1d20", "zero=saves"),
            _number("save_from", 10, "zero=saves", 1),
            _number("successes", 3, "zero=saves", 1, 10),
            _number("failures", 3, "zero=saves", 1, 10),
            Blank("delay", "dice", "1d6", "zero=delay"),
            Blank("delay_unit", "word", "turns", "zero=delay", words=("turns", "min", "hours")),
            Blank("npcs_die", "flag", "", "zero=down,saves,delay"),
        ),
    ),
    Question(
        "healing",
        (),
        (
            Blank("rest", "tick", "on"),
            Blank("aid", "tick", "on"),
            Blank("potions", "tick"),
            *_scaled("rest_heals", "1d4", "1", "rest=on"),
            _number("rest_every", 8, "rest=on", 1, 100),
            Blank("rest_unit", "word", "hours", "rest=on", words=("hours", "days", "weeks")),
            *_scaled("aid_heals", "1d6", "1", "aid=on"),
            *_scaled("potion_heals", "2d4+2", "2", "potions=on"),
            _number("medicine.over", 2, f"roll=over {_TREATED}", -1_000),
            _number("care_difficulty", 10, f"roll=over {_TREATED}"),
            _number("medicine.under", 50, f"roll=under {_TREATED}"),
            _number("medicine.pool", 3, f"roll=pool {_TREATED}", 0, 50),
        ),
    ),
)
_BLANKS = [blank for question in QUESTIONS for blank in question.blanks]
_FLAGS = [blank.name for blank in _BLANKS if blank.kind in ("flag", "tick")]
_LEVELS = [(f"level.{rank}", f"penalty.{rank}") for rank in range(1, MOST_LEVELS + 1)]


def usual_answers(say: Catalog) -> dict[str, str]:
    """Every field of the form, as it is first shown."""
    typed = {question.name: question.answers[0] for question in QUESTIONS if question.answers}
    typed |= {blank.name: blank.usual for blank in _BLANKS if blank.kind != "levels"}
    typed |= {name: "" for pair in _LEVELS for name in pair}
    for (name, penalty), usual in zip(_LEVELS, _USUAL_PENALTIES, strict=False):
        typed |= {name: say(f"maker-{name.replace('.', '-')}"), penalty: str(usual)}
    return typed


def _whole(name: str, text: str, low: int, high: int) -> int:
    digits = text.replace("−", "-")
    if not (re.fullmatch(r"[-+]?\d{1,9}", digits) and low <= int(digits) <= high):
        raise WrongField(name, msg("maker-not-between", low=low, high=high))
    return int(digits)


def _text(name: str, text: str) -> str:
    if len(text) > LONGEST:
        raise WrongField(name, msg("maker-too-long", limit=LONGEST))
    return " ".join(text.split())


def _levels(typed: Typed) -> list[tuple[str, int]]:
    """A penalty of 2 and one of −2 are the same."""
    levels = [
        (_text(name, typed[name]), -abs(_whole(penalty, typed[penalty] or "0", -1_000, 1_000)))
        for name, penalty in _LEVELS
        if typed[name]
    ]
    if nameless := [name for name, penalty in _LEVELS if typed[penalty] and not typed[name]]:
        raise WrongField(nameless[0], msg("maker-level-nameless"))
    if not levels:
        raise WrongField(_LEVELS[0][0], msg("maker-no-level"))
    return levels


def _value(blank: Blank, typed: Typed) -> Any:
    if blank.kind == "levels":
        return _levels(typed)
    text = typed[blank.name]
    match blank.kind:
        case "number":
            return _whole(blank.name, text, blank.low, blank.high)
        case "dice":
            try:
                return parse_dice(_text(blank.name, text)).typed
            except DiceError as error:
                raise WrongField(blank.name, Msg(error.code, dict(error.details))) from None
        case "word" if text not in blank.words:
            raise WrongField(blank.name, msg("maker-choose"))
        case "flag" | "tick":
            return text == "on"
    return _text(blank.name, text)


def _read(typed: Typed) -> dict[str, Any]:
    values: dict[str, Any] = dict.fromkeys(_FLAGS, False)
    for question in QUESTIONS:
        if question.answers:
            if typed[question.name] not in question.answers:
                raise WrongField(question.name, msg("maker-choose"))
            values[question.name] = typed[question.name]
    values |= {blank.key: _value(blank, typed) for blank in _BLANKS if blank.is_asked(typed)}
    for face, sides in (("success_from", "sides"), ("soak_from", "soak_sides")):
        if values.get(face, 0) > values.get(sides, 0):
            raise WrongField(face, msg("maker-not-between", low=1, high=values[sides]))
    return values


def _quoted(value: object) -> str:
    """JSON's strings are TOML's too, but for this one character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


@cache
def _template() -> Template:
    environment = Environment(
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
    )
    environment.filters["quoted"] = _quoted
    return environment.from_string((Path(__file__).parent / "game.toml.jinja").read_text("utf-8"))


def describe_answers(typed: Typed) -> str:
    """The description, or `WrongField`."""
    text = _template().render(_read(typed))
    asked = [question.name for question in QUESTIONS if question.answers]
    for blank in _BLANKS:
        if blank.is_asked(typed):
            is_levels = blank.kind == "levels"
            asked += [name for pair in _LEVELS for name in pair] if is_levels else [blank.name]
    return f"{text}\n{_ANSWERS}{_quoted({name: typed[name] for name in asked})}\n"


def answers_in(text: str, say: Catalog) -> Typed | None:
    """Those that give this very description. None once it has been edited."""
    last_line = text.strip().rpartition("\n")[2]
    try:
        noted = msgspec.json.decode(last_line.removeprefix(_ANSWERS), type=dict[str, str])
        typed = usual_answers(say) | noted
        return typed if describe_answers(typed).strip() == text.strip() else None
    except (msgspec.DecodeError, WrongField):
        return None
