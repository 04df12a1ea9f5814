"""The forum game, as the engine sees it."""

from collections.abc import Sequence
from typing import Any

from charpie.engine import (
    Beat,
    Care,
    Field,
    Game,
    Move,
    Msg,
    Piece,
    Refusal,
    Status,
    Tallying,
    Todo,
    Word,
    effect_terms,
    params,
    replace,
)
from charpie.games.forum import (
    attack,
    card,
    conditions,
    deeds,
    flight,
    healing,
    overruling,
    resting,
    scores,
    triage,
    turns,
    words,
    wounds,
)
from charpie.games.forum.ability import new_turn
from charpie.games.forum.rules import HIGHEST_SCORE, MOST_PV, Rules, Sheet
from charpie.games.forum.state import Ctx, Hero, cured_by, end, family


class _Tallying(Tallying[Hero, Rules]):
    cares = ("heal", "revive", "repair", "cure")


class Forum(Game[Hero, Rules]):
    word = Word("forum|forum")
    state_type = Hero
    rules_type = Rules
    scores = (
        params.integer(words.PV, 1, MOST_PV),
        *(params.integer(score, 0, HIGHEST_SCORE) for score in words.SCORE_SPELLINGS),
        *map(params.flag, (*words.TRAITS, words.ELEMENTALIST)),
        params.integer("armour|armure|armor", 0, MOST_PV),
    )
    supplies = healing.SUPPLIES
    tallying = _Tallying()
    settable = overruling.SETTABLE
    rest_params = resting.OPTIONS
    actions = (
        attack.attack,
        wounds.damage,
        healing.heal,
        healing.revive,
        healing.repair,
        conditions.inflict,
        conditions.cure,
        deeds.act,
        deeds.test,
        deeds.discern,
        flight.flee,
        resting.sustain,
        resting.dispel,
    )
    headline = ("pv", "conditions")
    timers = (turns.LULL,)
    combat = attack.ForumCombat()

    def create(self, rules: Rules, sheet: Sheet) -> Hero:
        return Hero(sheet, sheet.pv)

    def resheet(self, ctx: Ctx, state: Hero, sheet: Sheet) -> Hero:
        pv = min(state.pv, sheet.pv) if state.missing else sheet.pv
        if ctx.from_effect and state.pv:
            # The wounds stay as they are, but the end of a boon knocks nobody out.
            pv = max(1, sheet.pv - state.missing)
        elif ctx.from_effect:
            pv = 0
        return replace(state, sheet=sheet, pv=pv)

    def regain(self, ctx: Ctx, state: Hero, points: int) -> Hero:
        """No healing ends a KO."""
        return healing.regain(ctx, state, points) if state.pv else state

    def overrule(self, ctx: Ctx, state: Hero, values: dict[str, Any]) -> Hero:
        return overruling.overrule(ctx, state, values)

    def kill(self, ctx: Ctx, state: Hero) -> Hero:
        return overruling.killed(state)

    def adopt(self, rules: Rules, state: Hero) -> Hero:
        for affliction in state.afflictions:
            form = rules.conditions.get(affliction.name)
            if form is None:
                raise Refusal("fo-condition-in-use", condition=affliction.name)
            if affliction.spared and not (form.test and form.hampers):
                state = state.bearing(replace(affliction, spared=False))
        return state

    def status(self, rules: Rules, state: Hero) -> Status:
        return state.status

    def fields(self, rules: Rules, state: Hero) -> dict[str, Field]:
        names = {each.name for each in state.felt}
        names |= {family(rules, name) for name in names} | ({"ko"} if state.ko else set())
        return {
            "pv": state.pv,
            "conditions": tuple(sorted(names)),
            "penalty": sum(change for _, change in scores.dread(state)) + effect_terms(state).total,
            **{score: scores.value(rules, state, score) for score in words.SCORES},
        }

    def draw(self, rules: Rules, state: Hero) -> Sequence[Piece]:
        return card.draw(rules, state)

    def summary(self, rules: Rules, state: Hero) -> Msg:
        return card.summary(state)

    def hurt(self, rules: Rules, state: Hero) -> int:
        return card.hurt(state)

    def why_down(self, state: Hero) -> str:
        return "fled" if state.pv else "down"

    def todo(self, rules: Rules, state: Hero) -> Sequence[Todo]:
        return [*triage.todo(rules, state), *flight.todo(rules, state)]

    def turn_span(self, rules: Rules) -> int:
        return int(rules.turn)

    def begin_rest(self, ctx: Ctx, who: int, seconds: int, **options: Any) -> resting.Rest:
        return resting.begin(ctx, who, seconds, resting.Rest(**options))

    def end_rest(self, ctx: Ctx, state: Hero, seconds: int, rest: resting.Rest) -> Hero:
        return resting.finish(ctx, state, seconds, rest)

    def end_beat(self, ctx: Ctx, state: Hero, beat: Beat) -> Hero:
        state = new_turn(state)
        if beat is Beat.TURN:
            return turns.end_turn(ctx, state)
        if beat is Beat.FIGHT:
            state = turns.begin_durations(state)
            return end(ctx, state, cured_by(ctx.rules, state, "fight-end"))
        return state

    def fit(self, rules: Rules, state: Hero) -> bool:
        """A poison or a disease is left out: no rest ends it."""
        return not (state.missing or state.passing or cured_by(rules, state, "rest"))

    def wounds(self, rules: Rules, state: Hero) -> float:
        return state.missing

    def cares(self, rules: Rules, patient: Hero, healer: Hero, **options: Any) -> Sequence[Care]:
        return triage.cares(rules, patient)

    def describe_care(self, rules: Rules, patient: Hero, move: Move) -> Msg:
        return triage.describe(move)
