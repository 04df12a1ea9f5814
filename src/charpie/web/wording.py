"""Lines and options in the page's words, for a GM who has never typed one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from typing import Any

from charpie.engine import Msg, Refusal
from charpie.engine.text.labels import capital, field_label, label, title
from charpie.table import (
    ANYWAY,
    Kind,
    Verb,
    clean,
    read_amendment,
    read_line,
    tokenise,
    vocabulary,
    write_value,
)
from charpie.views import Arg, Line, View, Weight
from charpie.web.labels import labelled

_HINT = re.compile(r" \(.*\)$")
# An offer is made once, with its button, in the reply.
_SAID_ELSEWHERE = re.compile("stands$|offer-")
# The messages that quote a line, in these arguments.
_QUOTES = dict.fromkeys(
    (
        *("proposed", "proposal-accepted", "proposal-declined", "proposal-waits"),
        *("proposal-changed", "proposal-withdrawn", "undo-done", "redo-done", "cancelled"),
        *("dice-awaited", "amend-dropped", "amend-replaces", "amend-strikes"),
    ),
    ("line", "old", "new"),
)
_ABOUT_A_RULING = {
    "rule-changed": "web-rule-set",
    "house-rule-added": "web-rule-set",
    "rule-reset": "web-rule-reset",
    "rule-confirmed": "web-rule-confirmed",
}
# Only a typed line can get these refusals.
_ABOUT_A_PATH = ("ruling-is-table", "ruling-is-list")
_PART_OF_A_TABLE = re.compile(r"([^\s{}=,]+)=\{|\}|([^\s{}=,]+)=(.*?)(?=, [^\s=]+=|\})")
_ABOUT_A_WEAPON = ("armed", "imported-weapon", "updated-weapon", "updated-weapon-new")
_ABOUT_SCORES = {"imported": "add", "scores-assumed": "add", "gm-sets": "set"}


def figures(view: View, action: Verb, given: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Options as (label, value). A flag, or a choice that is typed alone, has only its word."""
    say, rules = view.catalog, view.world.rules
    for param in action.params:
        name, value = field_label(say, param.word, action.name), given.get(param.key)
        # A weapon that keeps its name is only changed.
        if value is None or (param.name == "replaces" and value == given.get("weapon")):
            continue
        if param.kind is Kind.CHOICE and not param.several:
            chosen = [label(w, say.lang) for w in param.choices(rules) if w.name == value]
            is_alone = param.bare or param.positional
            yield from ((word, "") if is_alone else (name, word) for word in chosen)
        elif param.per_target:
            yield name, ", ".join(map(str, value))
        elif value is True:
            yield name, ""
        elif param.kind in (Kind.TEXT, Kind.CHARACTER, Kind.LABEL, Kind.WEAPON):
            yield name, str(value)
        else:
            yield name, write_value(param, value, rules, say.lang)


def weapon_figures(view: View, options: str) -> dict[str, Any]:
    """A card's weapon, as the options of `arm` by Python name."""
    return dict(read_line(f"arm _ _ {options}", view.world).given) | {"weapon": None}


def figures_of_weapon(view: View, options: str) -> list[tuple[str, str]]:
    arm = vocabulary(view.game).require("arm")
    named = figures(view, arm, weapon_figures(view, options))
    return [(_HINT.sub("", name), value) for name, value in named]


def _listed(view: View, action: Verb, given: Mapping[str, Any]) -> list[str]:
    named = [(_HINT.sub("", name), value) for name, value in figures(view, action, given)]
    return [view.catalog("web-field-value", name=n, value=v) if v else n for n, v in named]


def in_words(view: View, line: str, *, with_actor: bool = True) -> str:
    """`attack Orc by=Ana` becomes "Attack Orc · By whom: Ana"."""
    say = view.catalog
    try:
        parsed = read_line(clean(line), view.world)
    except Refusal:
        # An import, or a line from before the house rules changed.
        return capital(line)
    if parsed.action.raw:
        return _raw_in_words(view, parsed.action, line)
    targets = ", ".join([*parsed.targets, *[say("web-everyone")] * parsed.everyone])
    # The title of `next` names its form, which ends a turn or a scene.
    name = (
        label(parsed.action.word, say.lang)
        if parsed.action.name == "next"
        else title(say, parsed.action.word)
    )
    parts = [name, targets] if " " in name and targets else [f"{name} {targets}".strip()]
    given = {key: value for key, value in parsed.given.items() if with_actor or key != "by"}
    parts += _listed(view, parsed.action, given)
    if parsed.answers:
        dice = ", ".join(map(str, parsed.answers))
        parts.append(say("web-field-value", name=say("web-dice"), value=dice))
    parts += [say("web-dice-manual")] * parsed.asks_dice
    parts += [label(ANYWAY.word, say.lang)] * parsed.anyway
    return " · ".join(parts)


def _raw_in_words(view: View, action: Verb, line: str) -> str:
    say = view.catalog
    try:
        if action.name == "amend":
            amendment = read_amendment(line)
            new = amendment.line and in_words(view, amendment.line)
            return say("web-amends", line=new) if new else say("web-strikes")
        if action.name == "rule":
            tokens = tokenise(line)[1:]
            return " · ".join(
                say("web-field-value", name=_ruling(view, each.key or ""), value=each.text)
                for each in tokens
            )
    except Refusal:
        pass
    return line


def _ruling(view: View, path: str, *more: str) -> str:
    """`healing-time.light` by its title, then the steps within its table."""
    rulebook = view.world.game.rulebook
    key, *steps = path.split(".")
    name = title(view.catalog, rulebook.keys[rulebook.find(key)], "rule")
    return " › ".join([name, *steps, *more])


def _cited(view: View, rulings: Arg) -> tuple[str, ...]:
    """Each was cited as `key` or `key=value`."""
    cited = (view.text(each).partition("=") for each in rulings) if type(rulings) is tuple else ()
    return tuple(_ruling(view, key) + f" ({value})" * bool(value) for key, _, value in cited)


def _cells(shown: str) -> dict[tuple[str, ...], str]:
    """A ruling's typed value, such as `{a=1, b={c=2}}`, by the steps to each part."""
    cells: dict[tuple[str, ...], str] = {}
    steps: list[str] = []
    for found in _PART_OF_A_TABLE.finditer(shown if shown.startswith("{") else ""):
        if found[2]:
            cells[(*steps, found[2])] = found[3]
        else:
            steps = [*steps, found[1]] if found[1] else steps[:-1]
    return cells or {(): shown}


def _ruling_told(view: View, message: Msg) -> str:
    """Of a table, only the values that changed."""

    def rows(name: str) -> list[dict[tuple[str, ...], str]]:
        value = message.args.get(name, ())
        return [_cells(view.text(row)) for row in (value if type(value) is tuple else (value,))]

    say, key, changes = view.catalog, view.text(message.args["key"]), []
    for new, old in zip(rows("new"), rows("old"), strict=False):
        for steps, value in new.items():
            if (was := old.get(steps, "—")) != value:
                name = _ruling(view, key, *steps)
                changes.append(say("web-rule-changed", name=name, new=value, old=was))
    if changes:
        return " ".join(changes)
    return say(_ABOUT_A_RULING[message.id], name=_ruling(view, key))


def on_the_page(view: View, message: Arg, text: str) -> str:
    """The `text` of a message, with no line or word to type.

    A message that says what to type has a twin, `page-ID`, which says what to press.
    """
    if type(message) is tuple:
        return reduce(lambda text, each: on_the_page(view, each, text), message, text)
    if not isinstance(message, Msg):
        return text
    # Whoever it names may have been removed since.
    with suppress(KeyError):
        if view.catalog.has(twin := f"page-{message.id}"):
            text = text.replace(view.text(message), view.text(Msg(twin, message.args)))
    if message.id.startswith("ruling-") and message.id not in _ABOUT_A_PATH:
        with suppress(Refusal):
            key = view.text(message.args.get("key", ""))
            text = text.replace(key, _ruling(view, key), 1)
    for name in _QUOTES.get(message.id, ()):
        if typed := view.text(message.args.get(name, "")):
            worded = in_words(view, typed, with_actor=message.id != "proposed")
            text = text.replace(typed, worded, 1)
    return reduce(lambda text, arg: on_the_page(view, arg, text), message.args.values(), text)


def without_the_order(lines: list[Line]) -> list[Line]:
    """The strip shows the order, so it is told only by a line that does nothing else."""
    is_all = all(line.event.id.startswith(("fight-", "initiative-")) for line in lines)
    return [line for line in lines if is_all or line.event.id != "fight-order"]


def headlines(lines: Sequence[Line]) -> list[Line]:
    """What the log shows of an entry: how each character ends up, then how it came about."""
    story = without_the_order([line for line in lines if line.weight is Weight.STORY])
    last = {line.event.args["who"]: line for line in lines if line.event.id == "stands"}
    outcomes = [line for line in last.values() if line.weight is Weight.STORY]
    return outcomes + [each for each in story if not _SAID_ELSEWHERE.match(each.event.id)]


def told(view: View, line: Line) -> str:
    """An event's text, with the line or the options that it quotes put into words."""
    id, args, verbs = line.event.id, line.event.args, vocabulary(view.game)
    if id in _ABOUT_A_RULING:
        # A described game may have lost that ruling since.
        with suppress(Refusal):
            return _ruling_told(view, line.event.message)
    if id == "rests-on-assumed":
        with suppress(Refusal):
            return view.text(Msg(id, {"rules": _cited(view, args["rules"])}))
    if id in _ABOUT_A_WEAPON:
        typed = view.text(args["figures"])
        with suppress(Refusal):
            listed = _listed(view, verbs.require("arm"), weapon_figures(view, typed))
            return line.text.replace(f"({typed})", f"({' · '.join(listed)})")
    if id in _ABOUT_SCORES:
        return labelled(view, line.text, verbs.require(_ABOUT_SCORES[id]))
    return on_the_page(view, line.event.message, line.text)
