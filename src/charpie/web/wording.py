"""Lines and options in the page's words, for a GM who has never typed one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from charpie.engine import Refusal
from charpie.engine.text.labels import field_label, label, title
from charpie.table import ANYWAY, Kind, Verb, clean, read_line, vocabulary, write_value
from charpie.views import Line, View, Weight
from charpie.web.labels import labelled

_HINT = re.compile(r" \(.*\)$")
# An offer is made once, with its button, in the reply.
_SAID_ELSEWHERE = re.compile("stands$|offer-")
_ABOUT_A_LINE = (
    *("proposed", "proposal-accepted", "proposal-declined"),
    *("proposal-changed", "proposal-withdrawn"),
    *("undo-done", "redo-done", "cancelled"),
)
_ABOUT_A_WEAPON = ("armed", "imported-weapon", "updated-weapon", "updated-weapon-new")
_ABOUT_SCORES = {"imported": "add", "scores-assumed": "add", "gm-sets": "set"}


def figures(view: View, action: Verb, given: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Options as (label, value). A flag, or a choice that is typed alone, has only its word."""
    say, rules = view.catalog, view.world.rules
    for param in action.params:
        name, value = field_label(say, param.word, action.name), given.get(param.key)
        if value is None:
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
        return line
    if parsed.action.raw:
        return line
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
    if id in _ABOUT_A_LINE:
        typed = view.text(args["line"])
        return line.text.replace(typed, in_words(view, typed, with_actor=id != "proposed"))
    if id in _ABOUT_A_WEAPON:
        typed = view.text(args["figures"])
        with suppress(Refusal):
            listed = _listed(view, verbs.require("arm"), weapon_figures(view, typed))
            return line.text.replace(f"({typed})", f"({' · '.join(listed)})")
    if id in _ABOUT_SCORES:
        return labelled(view, line.text, verbs.require(_ABOUT_SCORES[id]))
    return line.text
