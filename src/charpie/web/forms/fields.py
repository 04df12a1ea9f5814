"""A form's fields, made from its action's declaration. `form_lines` reads them back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from charpie.engine.game import care_options
from charpie.engine.text.labels import field_label, label
from charpie.questions import DOCUMENT, EFFORT
from charpie.table import (
    DAY,
    HOUR,
    MINUTE,
    OFF,
    ON,
    WEEK,
    Kind,
    Param,
    Verb,
    VerbKind,
    typed_weapon,
    write_duration,
)
from charpie.views import View
from charpie.web.forms import people
from charpie.web.forms.actions import text_of
from charpie.web.wording import weapon_figures

_PAD_UP_TO = 20
_USUAL_DURATIONS = (10, MINUTE, 10 * MINUTE, HOUR, 4 * HOUR, 8 * HOUR, DAY, WEEK)
_CLOSE_BY, _RANGES_ON_THE_PAD = 3.0, 5
_MOST_CHIPS = 20
_OPTIONS_IN_VIEW = 2
_ALWAYS_IN_VIEW = ("with", "distance")
# Nobody is waiting on these, and each of their options changes the result.
_ALL_IN_VIEW = ("arm", "stock")
# The sheet ends an effect, the fight's list takes several scores, and the pad has "until fit".
_NO_FIELD = (("effect", "end"), ("initiative", "scores"), ("rest", "until"))
_GENDERS = {"m": "web-gender-m", "f": "web-gender-f"}


@dataclass
class Field:
    """`options` and `pad` are (value, label). A tap on the pad fills the field and sends the form.

    With `edits`, the field starts at what is stored, and counts only if it is changed.
    """

    name: str
    label: str
    widget: str
    param: Param
    value: str = ""
    placeholder: str = ""
    options: list[tuple[str, str]] = field(default_factory=list)
    pad: list[tuple[str, str]] = field(default_factory=list)
    teams: dict[str, list[str]] = field(default_factory=dict)
    edits: bool = False
    assumed: bool = False
    tucked_away: bool = False
    # It opens as this attacker last left it with this weapon.
    habit: bool = False


def fields_of(
    view: View, action: Verb, targets: list[int], values: Mapping[str, str]
) -> list[Field]:
    declared = [param for param in action.params if param not in (DOCUMENT, *EFFORT)]
    declared = [param for param in declared if (action.name, param.name) not in _NO_FIELD]
    if action.name == "set":
        # Scores and traits, which follow, have the sheet's form.
        groups = [param for param in declared if param.name == "group"]
        declared = declared[: len(view.world.game.settable)] + groups
    elif action.name in ("add", "sheet"):
        # Who someone is comes before their scores, which may run past the screen.
        scores = {score.name for score in view.world.game.scores}
        declared.sort(key=lambda param: param.name in scores)
    fields = [_field(view, action, param, values) for param in declared]
    if action.name in ("set", "sheet"):
        _start_from_stored(view, action, fields, targets)
    elif action.name == "add":
        like = _named(view, values.get("like", ""))
        sheet = view.characters[like].state.sheet if like else view.world.rules.ordinary
        for each in fields:
            each.placeholder = text_of(view, each.param, getattr(sheet, each.param.key, None))
    else:
        _add_pad(view, action, fields)
        _add_distances(view, fields, attacker_of(view, values))
        if (fitting := _fitting(view, fields, attacker_of(view, values))) is not None:
            return _for_the_weapon(view, action, fields, fitting)
        _tuck_away(view, action, fields)
    return fields


def _fitting(view: View, fields: list[Field], attacker: int) -> Mapping[str, Sequence[Any]] | None:
    """What the game says of the options that fit the weapon chosen, if the viewer sees one."""
    chosen = next((each.value for each in fields if each.param.kind is Kind.WEAPON), "")
    if not (chosen and (combat := view.world.game.combat)):
        return None
    bearer = view.characters[attacker]
    weapon = typed_weapon(combat, next(each for each in bearer.weapons if each.name == chosen))
    options: Mapping[str, Sequence[Any]] | None
    options = combat.attack_options(view.world.rules, bearer.state, weapon)
    return options


def _for_the_weapon(
    view: View, action: Verb, fields: list[Field], fitting: Mapping[str, Sequence[Any]]
) -> list[Field]:
    kept = []
    for each in fields:
        param = each.param
        if param.key in fitting:
            values = [text_of(view, param, value) for value in fitting[param.key]]
            each.tucked_away = not (values or each.value)
            if any(values) and each.widget != "flag":
                say, unsaid = view.catalog, f"unsaid-{action.name}-{param.name}"
                labels = dict(each.options) | {"": say(unsaid) if say.has(unsaid) else "—"}
                each.widget, each.options = "chips", [(v, labels.get(v, v)) for v in values]
                each.habit = param.own and not each.value
                if each.value not in values:
                    each.value = "" if "" in values else values[0]
        if param.key in fitting or param.required or param.kind is Kind.WEAPON:
            kept.append(each)
    return kept


def _named(view: View, name: str) -> int:
    return next((who for who, each in view.characters.items() if each.name == name), 0)


def attacker_of(view: View, values: Mapping[str, str]) -> int:
    return _named(view, values.get("by", ""))


def _offer_weapons(view: View, made: Field, attacker: int) -> None:
    weapons = view.card(attacker).weapons if attacker else ()
    made.widget, made.options = "weapons", [(weapon.name, weapon.name) for weapon in weapons]
    if made.value not in dict(made.options):
        made.value = next((weapon.name for weapon in weapons if weapon.in_hand), "")


def _field(view: View, action: Verb, param: Param, values: Mapping[str, str]) -> Field:
    lang, say, value = view.catalog.lang, view.catalog, values.get(param.key, "")
    made = Field(f"p.{param.key}", field_label(say, param.word, action.name), "text", param, value)
    default = "" if param.required else text_of(view, param, param.default)
    is_question = action.kind is VerbKind.QUESTION
    if (action.name, param.name) == ("arm", "replaces"):
        made.widget = "hidden"
    elif param.kind is Kind.FLAG:
        made.widget = "flag"
        made.options = [(name, name) for name in people.choosable(view) if param.personal]
    elif param.kind is Kind.WEAPON:
        _offer_weapons(view, made, attacker_of(view, values))
    elif param.kind is Kind.NAMES and not param.positional and param.name != "group":
        made.widget, made.teams = "names", people.teams(view)
        offered = people.living(view) if is_question else people.everyone(view)
        made.options = [(name, name) for name in offered]
    elif param.several:
        made.widget = "ticks"
        made.options = [(word.name, word.spelt(lang)) for word in param.choices(view.world.rules)]
    elif param.kind in (Kind.CHOICE, Kind.CHARACTER):
        if param.kind is Kind.CHARACTER:
            offer = people.everyone if param.name == "like" else people.choosable
            offered = offer(view, value)
            if is_question:
                offered = [name for name in people.living(view) if name in offered]
            made.options = [(name, name) for name in offered]
        elif param.name == "gender":
            made.options = [(name, say(message)) for name, message in _GENDERS.items()]
        else:
            made.options = [(w.name, label(w, lang)) for w in param.choices(view.world.rules)]
        # The default is chosen by leaving the word out, which keeps the line short.
        made.options = [("" if key == default else key, text) for key, text in made.options]
        made.value = "" if value == default else value
        if not param.required and not default:
            made.options.insert(0, ("", "—"))
        few = len(made.options) <= (_MOST_CHIPS if param.required else 7)
        made.widget = "chips" if few and param.name != "like" else "select"
    else:
        made.widget = "number" if param.kind is Kind.INTEGER else "text"
        hint = f"web-hint-{param.kind}"
        made.placeholder = default or (say(hint) if say.has(hint) else "")
    return made


def _start_from_stored(view: View, action: Verb, fields: list[Field], targets: list[int]) -> None:
    stored: dict[str, Any] = {}
    assumed: tuple[str, ...] = ()
    if len(targets) == 1:
        card = view.card(targets[0])
        if action.name == "set":
            stored = view.state()["characters"][card.name] | {"group": card.groups}
        else:
            stored = {**card.scores, **card.unstated}
            stored |= {"npc": card.npc, "hidden": card.hidden, "gender": card.gender}
            assumed = (*card.assumed, *card.unstated)
    for each in fields:
        now = stored.get(each.param.name, stored.get(each.param.key))
        each.edits, each.assumed = True, each.param.name in assumed
        if each.assumed:
            # Typing the same number makes it the character's own.
            each.placeholder = text_of(view, each.param, now)
        elif now is not None and each.param.kind not in (Kind.DURATION, Kind.TEXT):
            each.value = text_of(view, each.param, now)
            each.options = [option for option in each.options if option[0]]
        elif each.widget == "flag":
            words = [(word.name, label(word, view.catalog.lang)) for word in (ON, OFF)]
            each.widget, each.options = "select", [("", "—"), *words]


def _add_pad(view: View, action: Verb, fields: list[Field]) -> None:
    for each in fields:
        param = each.param
        if (param.required or param.positional) and param.kind is Kind.DURATION:
            lang, shown = view.catalog.lang, view.catalog.duration
            each.pad = [(write_duration(n, lang), shown(n)) for n in _USUAL_DURATIONS]
        elif param.required and action.quick and param.kind in (Kind.AMOUNT, Kind.INTEGER):
            numbers = range(max(param.low, 0), min(param.high, _PAD_UP_TO) + 1)
            each.pad = [(str(n), str(n)) for n in numbers]
        elif param.kind is Kind.LABEL and param.words and not each.value:
            each.pad = [(w.spelt(view.catalog.lang),) * 2 for w in param.choices(view.world.rules)]
        if each.pad:
            return


def _add_distances(view: View, fields: list[Field], attacker: int) -> None:
    """For a weapon that has a range, a tap on a distance sends the shot."""
    named = {each.param.name: each for each in fields}
    if not (attacker and "with" in named and "distance" in named):
        return
    held = [each for each in view.card(attacker).weapons if each.name == named["with"].value]
    if held and (reach := weapon_figures(view, held[0].options).get("range")):
        distance = named["distance"]
        metres = sorted({_CLOSE_BY, *(reach * n for n in range(1, _RANGES_ON_THE_PAD + 1))})
        texts = [text_of(view, distance.param, each) for each in metres]
        distance.pad = [(text, f"≤\u202f{text}") for text in texts]
        distance.placeholder = ""


def _tuck_away(view: View, action: Verb, fields: list[Field]) -> None:
    """Leave the rarer options under "More options"."""
    optional = [each for each in fields if not (each.param.required or each.value or each.pad)]
    optional = [each for each in optional if each.param.name not in _ALWAYS_IN_VIEW]
    if action.name == "rest":
        game = view.world.game
        of_care = {p.key for p in care_options(game)} - {p.key for p in game.rest_params}
        for each in optional:
            each.tucked_away = each.param.key in of_care
    elif any(each.pad and each.param.kind is Kind.DISTANCE for each in fields):
        # An attack's first options are those of a blow, and a shot's pad must stay in sight.
        for each in optional:
            each.tucked_away = True
    elif action.name == "effect":
        scores = {score.name for score in view.world.game.scores}
        for each in optional:
            each.tucked_away = each.param.name in scores
    elif len(optional) > _OPTIONS_IN_VIEW + 1 and action.name not in _ALL_IN_VIEW:
        for each in optional[_OPTIONS_IN_VIEW:]:
            each.tucked_away = True
