"""Scion, as the engine sees it."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest
from typing import Any

from charpie.engine import (
    Care,
    Field,
    Game,
    Move,
    Msg,
    Piece,
    Shorthand,
    Status,
    Tallying,
    Todo,
    Word,
    effect_terms,
    msg,
    params,
    replace,
)
from charpie.games.scion import card, dying, healing, overruling, pools, wounds
from charpie.games.scion.combat import ScionCombat, attack
from charpie.games.scion.state import (
    LONGEST_TRACK,
    Ctx,
    Hero,
    LethalTime,
    Rules,
    Sheet,
    checked,
    penalty,
)


class _Tallying(Tallying[Hero, Rules]):
    def taken(self, rules: Rules, before: Hero, after: Hero, told: Sequence[Msg]) -> int:
        """On a full track, damage makes boxes worse."""
        levels = [each.args["levels"] for each in told if each.id == "takes"]
        then, now = (
            [3] * hero.aggravated + [2] * hero.lethal + [1] * hero.bashing
            for hero in (before, after)
        )
        worse = sum(new > old for old, new in zip_longest(then, now, fillvalue=0))
        return min(worse, sum(each for each in levels if isinstance(each, int)))


class _Shorthand(Shorthand):
    def options(self, name: str, text: str) -> dict[str, str]:
        """`6L`. A book's `+3L` leaves out the Strength that a weapon's damage holds here."""
        if name == "damage" and (found := re.fullmatch(r"(\d+) ?([bla])", text.lower())):
            kind = {"b": "bashing", "l": "lethal", "a": "aggravated"}[found[2]]
            return {"damage": found[1], "kind": kind}
        return super().options(name, text)


class Scion(Game[Hero, Rules]):
    word = Word("scion|scion")
    state_type = Hero
    rules_type = Rules
    tallying = _Tallying()
    shorthand = _Shorthand()
    scores = (
        params.integer("stamina|vigueur", 1),
        params.integer("wits|astuce"),
        params.integer("medicine|médecine"),
        params.integer("legend|légende"),
        params.integers("track|piste|santé", -100, 100, (1, LONGEST_TRACK)),
        params.flag("mortal|mortel|mortelle"),
        params.integer("awareness|conscience|vigilance"),
        params.integer("dv|vd"),
        params.integers("soak|absorption", 0, 100, (3, 3)),
    )
    settable = overruling.SETTABLE
    actions = (attack, wounds.damage, dying.stabilise, healing.heal, pools.test)
    care_params = (pools.MODIFIER,)
    combat = ScionCombat()
    timers = (dying.SURVIVAL, healing.MENDING)
    headline = ("penalty",)

    @cached_property
    def _assumed_lethal_time(self) -> LethalTime:
        rules: Rules = self.rulebook.resolve(self.rulebook.defaults)
        return rules.lethal_time

    def create(self, rules: Rules, sheet: Sheet) -> Hero:
        return Hero(checked(sheet))

    def resheet(self, ctx: Ctx, state: Hero, sheet: Sheet) -> Hero:
        return overruling.coherent(ctx, replace(state, sheet=checked(sheet)))

    def unstated_score(self, rules: Rules, sheet: Sheet, key: str) -> int:
        return rules.unknown_dv

    def overrule(self, ctx: Ctx, state: Hero, values: dict[str, Any]) -> Hero:
        return overruling.overrule(ctx, state, values)

    def kill(self, ctx: Ctx, state: Hero) -> Hero:
        return dying.die(state)

    def status(self, rules: Rules, state: Hero) -> Status:
        return state.status

    def fields(self, rules: Rules, state: Hero) -> dict[str, Field]:
        return {
            "bashing": state.bashing,
            "lethal": state.lethal,
            "aggravated": state.aggravated,
            "penalty": penalty(rules, state) + effect_terms(state).total,
            "dazed": state.dazed,
            "minutes": 0 if state.dead else state.sheet.stamina - state.minutes_lost,
        }

    def draw(self, rules: Rules, state: Hero) -> Sequence[Piece]:
        return card.draw(rules, state, rules.lethal_time == self._assumed_lethal_time)

    def summary(self, rules: Rules, state: Hero) -> Msg:
        return card.summary(rules, state)

    def hurt(self, rules: Rules, state: Hero) -> int:
        return card.hurt(state)

    def todo(self, rules: Rules, state: Hero) -> Sequence[Todo]:
        if not state.dying:
            return ()
        warning = msg("todo-dying", difficulty=dying.difficulty(rules, state).total)
        return (Todo(warning, state.seconds_left, Move("stabilise")),)

    def turn_length(self, rules: Rules) -> int:
        return int(rules.turn)

    def wounds(self, rules: Rules, state: Hero) -> float:
        return state.marked

    def cares(self, rules: Rules, patient: Hero, healer: Hero, **options: Any) -> Sequence[Care]:
        return (Care((Move("stabilise", options),)),)
