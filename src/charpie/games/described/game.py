"""A described game, as the engine sees it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, defstruct

from charpie.dice import Dice, DiceError, parse_dice
from charpie.dice.expression import bounds
from charpie.engine import (
    Beat,
    Care,
    Effect,
    Field,
    Frozen,
    Move,
    Msg,
    Piece,
    Refusal,
    RuleSet,
    Status,
    SupplyKind,
    Tallying,
    Todo,
    Word,
    msg,
    params,
    replace,
)
from charpie.engine.described import Blame, Described, Figure
from charpie.engine.params import Kind, Param
from charpie.engine.rulings import Rulebook
from charpie.engine.text.catalog import Messages
from charpie.engine.world import Character
from charpie.games.described import card, changes, figures, life, wording
from charpie.games.described.actions import DescribedCombat, actions_of
from charpie.games.described.book import Book, Condition, Ctx, Entry, Reading, Score, status_of
from charpie.games.described.rolling import penalties
from charpie.games.described.source import LARGEST_NUMBER

_DEAD = params.flag("dead|mort|morte")


def _type_of(param: Param) -> Any:
    if param.kind is Kind.INTEGER:
        return Annotated[int, Meta(ge=param.low, le=param.high)]
    if param.kind is Kind.CHOICE and not param.several:
        return Literal[tuple(word.name for word in param.choices(None))]
    return {Kind.FLAG: bool, Kind.AMOUNT: Dice, Kind.LABEL: str}.get(param.kind, str | None)


def _sheet_type(book: Book) -> type[Any]:
    """All its fields are stored, since a later description may have other defaults."""
    fields = [(each.param.key, _type_of(each.param), each.param.default) for each in book.scores]
    names = {each.param.key: each.name for each in book.scores}
    return defstruct(
        "Sheet", [*fields, ("npc", bool, False)], bases=(Frozen,), omit_defaults=False, rename=names
    )


def _state_type(book: Book, sheet_type: type[Any]) -> type[Any]:
    fields: list[Any] = [("sheet", sheet_type), *[(track.field, int, 0) for track in book.tracks]]
    for each in book.conditions:
        if each.held:
            fields += [(name, type(value), value) for name, value in each.cleared.items()]
    fields += [(trigger.clock, int, 0) for trigger in book.periodic]
    # Whether they have had their go in this turn; outside a fight, the seconds of it gone by.
    fields += [("went", bool, False), ("into_turn", int, 0), ("dead", bool, False)]
    return defstruct("State", [*fields, ("gm_effects", tuple[Effect, ...], ())], bases=(Frozen,))


def _ruling(french: str, value: Any, source: str) -> dict[str, Any]:
    return {"french": french, "value": value, "source": source}


def _plain(score: Score) -> Any:
    default = score.param.default
    return default.typed if isinstance(default, Dice) else default


class DescribedGame(Described):
    def __init__(self, text: str, book: Book) -> None:
        wording.check_ids(book)
        self.description, self.book, self.word = text, book, book.word
        self.example, self.examples = book.evening, tuple(book.examples)
        self.messages = Messages(partial(wording.sources, book))
        sheet_type = _sheet_type(book)
        self.state_type = _state_type(book, sheet_type)
        numbers = [(each.key, _type_of(each.param)) for each in book.numbers]
        rules_type: Any = defstruct("Rules", [("ordinary", sheet_type), *numbers], bases=(RuleSet,))
        self.rules_type = rules_type
        ordinary = {each.name: _plain(each) for each in book.scores if _plain(each) is not None}
        rulings = {"ordinary": _ruling("ordinaire", ordinary, "assumed")}
        rulings |= {n.name: _ruling(n.word.french, _plain(n), "stated") for n in book.numbers}
        self.rulebook = Rulebook(rulings, rules_type, tuple(each.word for each in book.scores))
        self.scores = tuple(score.param for score in book.scores)
        self.actions, self.timers = actions_of(book), life.timers_of(book)
        self.supplies = tuple(map(SupplyKind, book.supplies))
        self.combat = DescribedCombat(book)
        self.headline = (*[track.key for track in book.health if not track.hidden], "conditions")
        self._set: dict[str, Any] = {}
        self.settable = (*self._settable(), _DEAD)
        self._cares = [deed for deed in book.actions if deed.care]
        self.tallying: Tallying[Any, Any] = Tallying()
        self.tallying.cares = (book.heal.name, *[deed.name for deed in self._cares])
        if any(deed.has_tests for deed in self._cares):
            self.care_params = (params.modifier(1_000),)

    def _settable(self) -> list[Param]:
        book, found = self.book, []
        for track in book.tracks:
            found.append(Param(track.word, Kind.INTEGER, low=-LARGEST_NUMBER, high=LARGEST_NUMBER))
            self._set[found[-1].key] = track
        for condition in book.visible:
            if condition.held:
                found.append(Param(condition.word, Kind.FLAG, False, bare=True))
                self._set[found[-1].key] = condition
        return found

    # --- A character's life

    def create(self, rules: Any, sheet: Any) -> Any:
        for score in self.book.scores:
            if score.param.kind is Kind.LABEL:
                try:
                    parse_dice(getattr(sheet, score.param.key))
                except DiceError as error:
                    raise Refusal(error.code, **error.details) from None
        return life.settled(self.book, rules, self.state_type(sheet))

    def resheet(self, ctx: Ctx, state: Any, sheet: Any) -> Any:
        self.create(ctx.rules, sheet)
        return life.refitted(self.book, ctx.rules, replace(state, sheet=sheet))

    def adopt(self, rules: Any, state: Any) -> Any:
        return life.refitted(self.book, rules, state)

    def kill(self, ctx: Ctx, state: Any) -> Any:
        return life.corpse(self.book, state)

    def overrule(self, ctx: Ctx, state: Any, values: dict[str, Any]) -> Any:
        is_dead = values.pop("dead", None)
        state = state if is_dead is None else replace(state, dead=False)
        for key, value in values.items():
            entry, scope = self._set[key], Reading(ctx.rules, state)
            if isinstance(entry, Condition):
                state = self._with_condition(ctx, state, entry, value)
            elif life.bounded(scope, entry, value) == value:
                state = replace(state, **{entry.field: value - entry.start.value(scope)})
            else:
                low, high = entry.low.value(scope), entry.high.value(scope)
                ctx.refuse("own-off-track", track=entry.label, low=low, high=high)
        state = life.settled(self.book, ctx.rules, state)
        if is_dead is False and state.dead:
            ctx.refuse("own-still-dead")
        return life.corpse(self.book, state) if is_dead else state

    def _with_condition(self, ctx: Ctx, state: Any, condition: Condition, holds: bool) -> Any:
        """`set` rolls nothing, so a duration in dice is at its longest."""
        if not holds:
            return life.end(ctx, state, condition)
        if (span := condition.lasts) is None:
            return life.begin(ctx, state, condition, None, 0)
        return life.begin(ctx, state, condition, _Longest(ctx.rules, state).of(span), span.unit)

    def end_beat(self, ctx: Ctx, state: Any, beat: Beat) -> Any:
        return life.told(self.book, life.end_beat, ctx, state, self.book, beat)

    def turn_length(self, rules: Any) -> int:
        return self.book.turn

    # --- Reading a state

    def status(self, rules: Any, state: Any) -> Status:
        return status_of(rules, state, self.book)

    def fields(self, rules: Any, state: Any) -> dict[str, Field]:
        book, scope = self.book, Reading(rules, state)
        return {
            **{track.key: track.value(scope) for track in book.tracks if not track.hidden},
            "conditions": tuple([each.name for each in card.conditions_of(book, scope)]),
            "penalty": sum([value for _, value in penalties(rules, state, book)]),
        }

    def draw(self, rules: Any, state: Any) -> Sequence[Piece]:
        return list(card.draw(self.book, Reading(rules, state)))

    def summary(self, rules: Any, state: Any) -> Msg:
        return card.summary(self.book, Reading(rules, state))

    def hurt(self, rules: Any, state: Any) -> int:
        return card.hurt(self.book, Reading(rules, state))

    def todo(self, rules: Any, state: Any) -> Sequence[Todo]:
        book, scope = self.book, Reading(rules, state)
        if self.status(rules, state) is not Status.DYING:
            return ()
        dying = [c for c in book.conditions if c.status is Status.DYING and c.holds.value(scope)]
        lefts = [
            getattr(state, c.seconds, 0) or book.turn * getattr(state, c.turns, 0) for c in dying
        ]
        helping = [deed.name for deed in self._cares if not (deed.alone or deed.uses)]
        warning = msg("plain", text=tuple(each.label for each in dying))
        seconds = min(filter(None, lefts), default=None)
        return (Todo(warning, seconds, Move(helping[0]) if helping else None),)

    def initiative(self, rules: Any, state: Any) -> int:
        formula = self.book.initiative
        return formula.value(Reading(rules, state)) if formula and not formula.rolls else 0

    def passes(self, rules: Any, state: Any) -> int:
        if self.status(rules, state) is not Status.UP:
            return 0
        return max(1, min(self.book.goes.value(Reading(rules, state)), 10))

    # --- Care

    def fit(self, rules: Any, state: Any) -> bool:
        book, scope = self.book, Reading(rules, state)
        if self.status(rules, state) is not Status.UP:
            return False
        if book.fit:
            return bool(book.fit.value(scope))
        hampering = (each for each in book.conditions if each.penalty or each.hinders)
        return not (book.harm(state) or any(each.holds.value(scope) for each in hampering))

    def wounds(self, rules: Any, state: Any) -> float:
        return self.book.harm(state)

    def cares(self, rules: Any, patient: Any, healer: Any, **options: Any) -> Sequence[Care]:
        scope = Reading(rules, patient)
        return [
            Care(
                (Move(deed.name, options if deed.has_tests else {}),),
                spends=bool(deed.uses),
                seconds=max(life.seconds_of(self.book, deed.takes, scope), 0) if deed.takes else 0,
                if_counted=deed.uses,
            )
            for deed in self._cares
        ]

    def describe_care(self, rules: Any, patient: Any, move: Move) -> Msg:
        return msg("plain", text=next(d.label for d in self._cares if d.name == move.verb))

    # --- The description

    def blame(self, word: Word) -> Blame | None:
        book = self.book
        options = [each for deed in book.deeds for each in deed.options]
        scores = [*book.scores, *book.figures, *options]
        entries: list[Entry] = [*scores, *book.tracks, *book.conditions, *book.numbers]
        for entry in (*entries, *book.actions):
            if entry.word is word:
                return entry.part.blame
        if word in book.kinds:
            return book.keys["kinds"].blame
        return next((each.part.blame for each in scores if word in each.param.choices(None)), None)

    def carried_over(self, rules: Any, old: Described, character: Character[Any]) -> Any:
        assert isinstance(old, DescribedGame) and old.combat and self.combat
        for weapon in character.weapons:
            changes.check_weapon(old.combat.arm_params, self.combat.arm_params, weapon)
        return changes.carried_over(old.book, self.book, self.state_type, rules, character)

    def changes_from(self, old: Described) -> list[Msg]:
        assert isinstance(old, DescribedGame)
        return list(changes.differences(old.book, self.book))

    def figures(self) -> list[Figure]:
        return figures.figures_of(self.book)

    def refigured(self, values: Mapping[str, str], *, examples: bool) -> str:
        return figures.refigured(self.book, values, examples=examples)


class _Longest(Reading):
    def roll(self, dice: Any) -> int:
        return bounds(dice)[1]

    def of(self, span: Any) -> int:
        return max(int(span.count.value(self)), 1)
