"""The game's numbers, and the one form that its conditions and a GM's own are written in."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import asdict

from charpie.dice import Dice
from charpie.engine import Duration, Frozen, Refusal, RuleSet, Spelt, Word, replace
from charpie.games.forum import words
from charpie.games.forum.words import IN_RULINGS

MOST_PV = 1_000_000
HIGHEST_SCORE = 1_000
MOST_TURNS = 100

Score = Annotated[int, Meta(ge=0, le=HIGHEST_SCORE)]
Points = Annotated[int, Meta(ge=0, le=MOST_PV)]
SomePoints = Annotated[int, Meta(ge=1, le=MOST_PV)]
Modifier = Annotated[int, Meta(ge=-HIGHEST_SCORE, le=HIGHEST_SCORE)]
Chance = Annotated[int, Meta(ge=0, le=100)]
Factor = Annotated[float, Meta(ge=0, le=100)]
Divisor = Annotated[int, Meta(ge=1, le=100)]
# Checked once the table's own elements are known; a house-rules file lists them in its comments.
AilmentName = Annotated[str, Meta(examples=[*words.AILMENTS])]
ScoreName = Annotated[str, Meta(examples=[*words.SCORES])]
ElementName = Annotated[str, Meta(examples=[*words.ELEMENTS])]
TakenName = Annotated[str, Meta(examples=[*words.ELEMENTS, "all"])]
DeedName = Annotated[str, Meta(examples=[*words.DEEDS])]
CureName = Annotated[str, Meta(examples=[*words.CURES, *words.ELEMENTS])]
DeliveryName = Annotated[str, Meta(examples=[*words.DELIVERIES])]

_NAME = re.compile(r"[^\W\d_][\w '’-]{0,39}")


class Sheet(Frozen):
    """`pv` is the full total."""

    pv: SomePoints
    constitution: Score
    intelligence: Score
    force: Score
    dexterite: Score
    magie: Score
    creation: Score
    automaton: bool = False
    robots: bool = False
    silent_spell: bool = False
    wild: bool = False
    armour: Points = 0
    elementalist: bool = False


class Condition(RuleSet):
    """`save` is rolled when it is inflicted, `test` each turn: a success spares that turn.

    A poison or a disease is `like` Empoisonné or Malade, and takes from it what it leaves out.
    """

    like: AilmentName = ""
    save: ScoreName = ""
    save_modifier: Modifier = 0
    turns: Annotated[int, Meta(ge=0, le=MOST_TURNS)] = 0
    test: ScoreName = ""
    damage: Dice | None = None
    element: ElementName = ""
    scores: dict[ScoreName, Modifier] = {}
    taken: dict[TakenName, Factor] = {}
    dealt: Factor = 1
    bars: tuple[DeedName, ...] = ()
    cures: tuple[CureName, ...] = ()

    @property
    def hampers(self) -> bool:
        """Whether it does anything between two turns."""
        return bool(self.scores or self.taken or self.bars or self.dealt != 1)


class RestBonuses(RuleSet):
    hour: Points
    ration: Points
    bedroll: Points
    watch: Points
    tent: Points
    bed: Points
    inn: Points


class RestPenalties(RuleSet):
    weather: Points
    hostile: Points
    condition: Points


class Repair(RuleSet):
    plain: Points
    screws: Points
    kit: SomePoints


class GoingOut(RuleSet):
    first: Chance
    step: Annotated[int, Meta(ge=1, le=100)]


class Sneak(RuleSet):
    blind: Chance
    deaf: Chance


class FearDice(RuleSet):
    fear: Dice
    terror: Dice


class Rules(RuleSet, dict=True):
    words: ClassVar[tuple[Word, ...]] = tuple(IN_RULINGS.values())

    ordinary: Sheet
    percent: Literal["points", "multiplier"]

    turn: Duration
    initiative: Literal["dexterite", "intelligence", "force", "constitution", "magie", "creation"]
    attack_modifier: Modifier
    sneak_damage: Points

    two_potions: bool
    revive_pv: SomePoints
    repair: Repair
    automaton_immune: tuple[str, ...]
    automaton_remedies: bool

    rest_bonuses: RestBonuses
    rest_penalties: RestPenalties
    most_rations: Chance
    lodgings_stack: bool
    rest_night: Duration
    rest_flat: Literal["per-rest", "per-hour"]
    rude_awakening: Literal["whole", "last-hour"]
    rest_cure: Literal["one-roll", "each"]

    stunned: Condition
    blind: Condition
    deep_wound: Condition
    burning: Condition
    poisoned: Condition
    weak: Condition
    frozen: Condition
    hatred: Condition
    immobilised: Condition
    sick: Condition
    wet: Condition
    mute: Condition
    paralysed: Condition
    fear: Condition
    rage: Condition
    deaf: Condition
    terror: Condition
    own_conditions: Annotated[dict[str, Condition], Meta(max_length=500)]
    own_elements: Annotated[tuple[str, ...], Meta(max_length=50)]

    blind_attack: Literal["rolled", "even", "gm"]
    sneak_chance: Sneak
    deep_wound_failure: Chance
    burn_order: Literal["damage-first", "roll-first"]
    burn_out: GoingOut
    weakness_divisor: Divisor
    ice_stops: tuple[DeliveryName, ...]
    frozen_when_wet: Modifier
    hatred_weapon: Modifier
    hatred_paid: Literal["activation", "insight"]
    hatred_cost: Literal["current", "maximum"]
    fear_dice: FearDice

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        """The text's, but for KO, which is only 0 PV; then the GM's."""
        names = [name for name in words.CONDITIONS if name != "ko"]
        stated = {name: getattr(self, name.replace("-", "_")) for name in names}
        own = self.own_conditions.items()
        return stated | {name: _completed(form, stated.get(form.like)) for name, form in own}

    @cached_property
    def condition_words(self) -> tuple[Word, ...]:
        return (*words.CONDITIONS.values(), *map(_word, self.own_conditions))

    @cached_property
    def element_words(self) -> tuple[Word, ...]:
        return (*words.ELEMENTS.values(), *map(_word, self.own_elements))

    def __post_init__(self) -> None:
        _check_names([*self.own_conditions, *self.own_elements])
        elements = [word.name for word in self.element_words]
        for name, form in self.conditions.items():
            _check_form(name, form, elements)
        _check("ice-stops", self.ice_stops, words.DELIVERIES)
        _check("automaton-immune", self.automaton_immune, self.conditions)


def _word(name: str) -> Word:
    return Word(f"{name}|{name}")


def _completed(form: Condition, model: Condition | None) -> Condition:
    if model is None:
        return form
    blank = asdict(Condition())
    return replace(model, **{key: v for key, v in asdict(form).items() if v != blank[key]})


def _check_names(names: list[str]) -> None:
    taken = (IN_RULINGS | words.RESERVED).values()
    spellings = {spelling for word in taken for spelling in word.spellings}
    for name in names:
        if not _NAME.fullmatch(name) or name != name.strip():
            raise Refusal("fo-bad-name", text=name)
        if spellings & _word(name).spellings:
            raise Refusal("fo-name-taken", text=name)
        spellings |= _word(name).spellings


def _check_form(name: str, form: Condition, elements: list[str]) -> None:
    if form.like and name in words.CONDITIONS:
        raise Refusal("ruling-unknown-field", key=name, field="like")
    # Their roll of each turn is their own, so a `test` would be ignored.
    if form.test and name in ("burning", "immobilised"):
        raise Refusal("ruling-unknown-field", key=name, field="test")
    _check(f"{name}.like", filter(None, [form.like]), words.AILMENTS)
    _check(f"{name}.save", filter(None, [form.save]), words.SCORES)
    _check(f"{name}.test", filter(None, [form.test]), words.SCORES)
    _check(f"{name}.element", filter(None, [form.element]), elements)
    _check(f"{name}.scores", form.scores, words.SCORES)
    _check(f"{name}.taken", form.taken, [*elements, "all"])
    _check(f"{name}.bars", form.bars, words.DEEDS)
    _check(f"{name}.cures", form.cures, [*words.CURES, *elements])


def _check(key: str, given: Iterable[str], allowed: Collection[str]) -> None:
    for text in given:
        if text not in allowed:
            choices = tuple(Spelt(name, _french(name)) for name in allowed)
            place = Spelt(key, ".".join(map(_french, key.split("."))))
            raise Refusal("not-a-choice", text=text, name=place, choices=choices)


def _french(name: str) -> str:
    return IN_RULINGS[name].french if name in IN_RULINGS else name
