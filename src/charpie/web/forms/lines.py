"""The line that a form stands for. A form has no other way in, so it cannot differ from typing."""

from typing import Any

from charpie.engine import Refusal, Targets
from charpie.engine.text.labels import field_label
from charpie.table import (
    ANYWAY,
    POST,
    Answer,
    Kind,
    Names,
    Param,
    Parsed,
    Token,
    Verb,
    check_name,
    clean,
    quote,
    read_answers,
    read_value,
    tokenise,
    vocabulary,
    write_line,
)
from charpie.views import View
from charpie.web.forms.actions import has_form
from charpie.web.http.bodies import Fields


def action_named(view: View, verb: str) -> Verb:
    action = vocabulary(view.world.game).require(verb)
    if not has_form(action):
        raise Refusal("web-bad-request")
    return action


def find_exactly(view: View, names: list[str]) -> list[int]:
    """A form's name is whole: once Dan is gone, it must not be taken for Daniel."""
    known = Names(view.characters)
    for name in names:
        if known.exact(name) is None:
            raise Refusal("web-character-gone", name=name)
    return list(dict.fromkeys(map(known.find, names)))


def line_of(view: View, form: Fields, *, plain: bool = False) -> str:
    """With `plain`, without its real dice or its link: a line to ask the odds of."""
    action = action_named(view, form["verb"])
    everyone = "everyone" in form
    named = [] if everyone or action.targets is Targets.NONE else form.all("who")
    # A number beside a name picks that target too.
    named = named + [name for name in form.all("each") if form[f"each.{name}"]]
    targets = tuple(view.characters[who].name for who in find_exactly(view, named))
    if not (targets or everyone) and action.targets in (Targets.ONE, Targets.MANY):
        raise Refusal("web-choose-someone")
    given = {param.key: value_of(view, action, param, form) for param in action.params}
    for param in action.params:
        if param.per_target and form.all("each"):
            numbers = ",".join(clean(form[f"each.{name}"]) or "0" for name in targets)
            given[param.key] = value_of(view, action, param, Fields([(f"p.{param.key}", numbers)]))
    if healer := form["until-fit-by"]:
        given |= {"duration": None, "until": "fit", "by": given.get("by") or healer}
    if action.name == "rest" and given["duration"] is None and not given["until"]:
        raise Refusal("web-field-needed", name=field_label(view.catalog, action.params[0].word))
    if action.name == "arm" and given["replaces"] == given["weapon"] and not given["ammo"]:
        given["replaces"] = None
    given = {key: value for key, value in given.items() if value is not None}
    post = None if plain else form[POST.name] or None
    anyway, asks_dice = ANYWAY.name in form, "own-dice" in form and not plain
    parsed = Parsed(action, targets, everyone, given, (), anyway, post, asks_dice)
    return write_line(parsed, view.world.rules, view.catalog.lang)


def real_dice(text: str) -> tuple[Answer, ...]:
    return read_answers(text) if text else ()


def value_of(view: View, action: Verb, param: Param, form: Fields) -> Any:
    name, was, world = f"p.{param.key}", f"was.{param.key}", view.world
    text = clean(",".join(form.all(name)) if param.several else form[name])
    if param.kind is Kind.FLAG and form[was]:
        text = text or "off"
    if param.name == "group" and param.kind is Kind.NAMES and text != form[was]:
        return tuple(filter(None, map(str.strip, text.split(",")))) or ("none",)
    if text and param.personal and (only := form.all(f"for.{param.key}")):
        return tuple(view.characters[who].name for who in find_exactly(view, only))
    if not text or text == form[was]:
        if param.required:
            needed = field_label(view.catalog, param.word, action.name)
            raise Refusal("web-field-needed", name=needed)
        return None
    if param.kind is Kind.NAMES and param.positional:
        return (check_name(text),)
    if param.kind in (Kind.NAMES, Kind.CHARACTER):
        names = tuple(view.characters[who].name for who in find_exactly(view, form.all(name)))
        return names if param.kind is Kind.NAMES else names[0]
    token = Token(None, quote(text, always=True), 0, 0)
    if token.text != text:
        raise Refusal("web-too-many-quotes")
    return read_value(param, token, world.rules, world.game.units(world.rules))


def overruling(line: str, lang: str) -> str:
    """The same line with `anyway`, before any comment."""
    line = clean(line)
    end = tokenise(line)[-1].end
    return f"{line[:end]} {ANYWAY.word.spelt(lang)}{line[end:]}"
