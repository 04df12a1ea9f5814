"""The verbs of a described game, and its part in a fight."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import defstruct

from charpie.engine import (
    Action,
    Combat,
    Frozen,
    Move,
    Targets,
    Way,
    Word,
    params,
    replace,
    require_able,
)
from charpie.engine.params import Kind, Param
from charpie.games.described import life
from charpie.games.described.book import Book, Ctx, Deed, Party, Reading, Scope, Score, status_of
from charpie.games.described.source import is_set
from charpie.games.described.steps import begin

_KIND = Word("kind|type")
_VERDICTS = ("failure", "success")
_SURPRISED = Word("surprised|surpris|surprise")


def _kind_param(book: Book) -> list[Param]:
    return [Param(_KIND, Kind.CHOICE, None, bare=True, words=book.kinds)] if book.kinds else []


def _sample(param: Param) -> str:
    """A value for a line of help."""
    if param.kind is Kind.CHOICE:
        return f"{param.name}={param.choices(None)[0].name}"
    value = "1d6" if param.kind is Kind.AMOUNT else min(max(param.low, 5), param.high)
    return f"{param.name}={value}"


def _amount_action(book: Book, deed: Deed, unchanged: str) -> Action:
    take = life.Taking(deed.rule, unchanged)
    take_told = partial(life.told, book, take)

    def run(ctx: Ctx, who: int, /, amount: int, **options: Any) -> None:
        ctx.change(who, take_told, (amount, tuple(options.items())))

    declared = (
        params.amount("amount|montant", positional=True),
        *(_kind_param(book) if deed is book.damage else []),
        *[option.param for option in deed.options],
    )
    examples = (f"{deed.name} Ana 3", f"{deed.name} Ana,Bob 1d6")
    return Action(word=deed.word, params=declared, run=run, examples=examples, quick=True)


def _require_able(ctx: Ctx, book: Book, who: int) -> None:
    state = ctx[who]
    require_able(ctx, who, status_of(ctx.rules, state, book), "own-cannot-act")
    for condition in book.hindering:
        if condition.holds.value(Reading(ctx.rules, state)):
            ctx.forbid("own-hindered", who=who, condition=condition.label)


def _parties(ctx: Ctx, deed: Deed, who: int, by: int, options: dict[str, Any]) -> Party:
    target = Party(ctx, who, options, by)
    target.actor = actor = target if deed.alone else Party(ctx, by, options, by)
    actor.actor, actor.modifier = actor, options.get("modifier", 0)
    options["self"] = int(who == by)
    if deed.armed:
        actor.weapon, target.weapon = ctx.weapon(by), ctx.weapon(who)
        if actor.weapon is None:
            ctx.refuse("no-weapon", who=by)
        options["kind"] = getattr(actor.weapon, "kind", None)
    return target


def _check(ctx: Ctx, book: Book, deed: Deed, target: Party) -> None:
    if deed is book.attack and target.who == target.actor.who:
        ctx.refuse("own-attacks-self")
    if deed.care or not deed.alone:
        _require_able(ctx, book, target.actor.who)
    for guard, reason in deed.needs:
        if not guard.value(target):
            ctx.forbid("own-needs", action=deed.label, reason=reason)
    if deed.once and deed.once.holds.value(target):
        ctx.forbid("own-tried", action=deed.label, timed=deed.once.lasts is not None)


def _act(book: Book, deed: Deed, ctx: Ctx, who: int, /, by: int = 0, **options: Any) -> str | None:
    target = _parties(ctx, deed, who, by or who, options)
    actor, is_attack = target.actor, deed is book.attack
    _check(ctx, book, deed, target)
    if deed.uses:
        ctx.spend(actor.who, deed.uses)
    before = {each.who: each.state for each in (target, actor)} if ctx.explaining else {}
    if is_attack:
        weapon = actor.weapon.name if actor.weapon else ""
        ctx.tell("own-attacks", by=by, weapon=weapon, armed=bool(weapon))
    elif ctx.explaining:
        ctx.tell("own-does", action=deed.label, by=actor.who, alone=actor.who == who)
    life.run(deed.rule.steps, target)
    if deed.once:
        begin(target, target, deed.once, None)
    for party in dict.fromkeys((target, actor)):
        if party.unsettled:
            party.change(life.settle, book)
    for each, state in before.items():
        life.tell_conditions(ctx, book, state, ctx[each], who=each)
    if is_attack and not target.reached:
        ctx.tell("own-misses", by=by)
    if is_attack:
        return _VERDICTS[target.reached]
    if (first := options.get(" first")) is None:
        return None
    # A plan needs to know whether a care failed.
    return first.outcome if first.outcome and not deed.care else _VERDICTS[first.success]


def _action(book: Book, deed: Deed) -> Action:
    is_attack = deed is book.attack
    own = [option.param for option in deed.options]
    needed = [param for param in own if param.required]
    line = " ".join([deed.name, "Bob" if is_attack else "Ana", *map(_sample, needed)])
    numbers = [param for param in needed if param.kind is not Kind.CHOICE]
    declared = (
        *([] if deed.alone else [params.character()]),
        *([params.weapon()] if deed.armed else []),
        *[replace(param, positional=True) if param in numbers else param for param in own],
        *([params.modifier(1_000)] if deed.has_tests else []),
    )
    return Action(
        word=deed.word,
        params=declared,
        run=partial(_act, book, deed),
        examples=(line if deed.alone else f"{line} by={'Ana' if is_attack else 'Doc'}",),
        targets=Targets.ONE if deed.care else Targets.MANY,
        quick=is_attack or (deed.care and deed is next(d for d in book.actions if d.care)),
        trusted=is_attack or deed.care or is_set(deed.keys, "player"),
        targets_act=deed.alone and (deed.care or is_set(deed.keys, "player")),
        actor_last=True,
    )


def actions_of(book: Book) -> tuple[Action, ...]:
    return (
        *([_action(book, book.attack)] if book.attack else []),
        _amount_action(book, book.damage, "own-unharmed"),
        _amount_action(book, book.heal, "own-unhealed"),
        *[_action(book, deed) for deed in book.actions],
    )


def ways(book: Book, role: str) -> Iterator[tuple[Score, Word, Way]]:
    """One for each flag or choice of the attack that is marked as a `tactic` or a `defence`."""
    for option in book.attack.options if book.attack else ():
        param = option.param
        for word in (param.choices(None) or (param.word,)) if is_set(option.keys, role) else ():
            move = Move("attack", {param.key: param.kind is Kind.FLAG or word.name})
            name = option.name if word is param.word else f"{option.name}-{word.name}"
            yield option, word, Way(f"own-{name}", move)


class DescribedCombat(Combat[Any, Any]):
    def __init__(self, book: Book) -> None:
        self.book = book
        self.weapon_params = (*[figure.param for figure in book.figures], *_kind_param(book))
        fields = [("name", str), *[(param.key, Any) for param in self.weapon_params]]
        self.weapon_type = defstruct("Weapon", fields, bases=(Frozen,))
        needed = [_sample(param) for param in self.weapon_params if param.required]
        self.examples = (" ".join(["arm Ana Sabre", *needed]),)
        self.rerolls, self.heroes_win_ties = book.rerolls, book.heroes_first
        options = book.attack.options if book.attack else []
        flags = [each.param for each in options if each.param.kind is Kind.FLAG]
        self.surprised = {p.key: True for p in flags if p.word.spellings & _SURPRISED.spellings}

    def roll_initiative(self, ctx: Ctx, state: Any) -> int:
        formula = self.book.initiative
        return Scope(ctx, state, {}).amount(formula, "initiative") if formula else 0

    def begin_go(self, ctx: Ctx, state: Any) -> Any:
        return life.told(self.book, life.begin_go, ctx, state, self.book)

    def owes_go(self, rules: Any, state: Any) -> bool:
        guards = () if state.went or state.dead else self.book.at_go
        return any(each.guard.value(Reading(rules, state)) for each in guards)

    def attacks(self, rules: Any, sheet: Any, weapon: Any, distance: float) -> Sequence[Way]:
        attack = self.book.attack
        if attack is None or (attack.armed and weapon is None):
            return ()
        return (Way("attack", Move("attack")), *[way for _, _, way in ways(self.book, "tactic")])

    def defences(self, rules: Any, sheet: Any, weapon: Any, against: Any) -> Sequence[Way]:
        found = [way for _, _, way in ways(self.book, "defence")]
        return (*found, Way("own-no-defence")) if found else ()
