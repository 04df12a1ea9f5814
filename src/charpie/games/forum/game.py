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
    Todo,
    Word,
    params,
    replace,
)
from charpie.games.forum import (
    card,
    conditions,
    deeds,
    healing,
    resting,
    scores,
    turns,
    words,
    wounds,
)
from charpie.games.forum.rules import HIGHEST_SCORE, MOST_PV, MOST_TURNS, Rules, Sheet
from charpie.games.forum.state import Ctx, Hero, cured_by, end, family, titled


def _with_turns(ctx: Ctx, hero: Hero, name: str | None, left: int | None) -> Hero:
    if name is None or left is None:
        ctx.refuse("fo-set-turns")
    if name == "ko":
        ctx.refuse("fo-ko-has-no-turns")
    named = [each for each in hero.afflictions if name in (each.name, family(ctx.rules, each.name))]
    if not named:
        ctx.refuse("fo-not-afflicted", condition=titled(name))
    for affliction in named:
        hero = hero.bearing(replace(affliction, turns=left))
    return replace(hero, lull=0)


def _with_dread(ctx: Ctx, hero: Hero, dread: int) -> Hero:
    fright = hero.find("terror") or hero.find("fear")
    if fright is None:
        ctx.refuse("fo-not-afflicted", condition=titled("fear"))
    return hero.bearing(replace(fright, dread=dread))


class Forum(Game[Hero, Rules]):
    word = Word("forum|forum")
    state_type = Hero
    rules_type = Rules
    scores = (
        params.integer("pv|pv|hp|points-de-vie|hit-points", 1, MOST_PV),
        *(params.integer(score, 0, HIGHEST_SCORE) for score in words.SCORE_SPELLINGS),
        *map(params.flag, words.TRAITS),
    )
    settable = (
        params.integer("pv|pv|hp|points-de-vie|hit-points", 0, MOST_PV),
        conditions.CONDITION,
        params.integer("turns|tours", 1, MOST_TURNS),
        params.integer("penalty|malus", -HIGHEST_SCORE, 0),
        params.flag(words.DEAD),
    )
    rest_params = resting.OPTIONS
    actions = (
        wounds.damage,
        healing.heal,
        healing.revive,
        healing.repair,
        conditions.inflict,
        conditions.cure,
        deeds.act,
        deeds.test,
        deeds.discern,
        resting.sustain,
        resting.dispel,
    )
    headline = ("pv", "conditions")

    def create(self, rules: Rules, sheet: Sheet) -> Hero:
        return Hero(sheet, sheet.pv)

    def resheet(self, ctx: Ctx, state: Hero, sheet: Sheet) -> Hero:
        pv = min(state.pv, sheet.pv) if state.missing else sheet.pv
        return replace(state, sheet=sheet, pv=pv)

    def overrule(self, ctx: Ctx, state: Hero, values: dict[str, Any]) -> Hero:
        hero = replace(state, dead=values.get("dead", state.dead))
        if hero.dead:
            if values.keys() - {"dead"}:
                ctx.refuse("fo-set-dead")
            return self.kill(ctx, hero)
        if values.get("pv", 0) > hero.sheet.pv:
            ctx.refuse("fo-above-total", most=hero.sheet.pv)
        if values.keys() & {"condition", "turns"}:
            hero = _with_turns(ctx, hero, values.get("condition"), values.get("turns"))
        if "penalty" in values:
            hero = _with_dread(ctx, hero, -values["penalty"])
        return wounds.with_pv(ctx, hero, values.get("pv", hero.pv))

    def kill(self, ctx: Ctx, state: Hero) -> Hero:
        return Hero(state.sheet, 0, dead=True)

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
        names = {each.name for each in state.afflictions}
        names |= {family(rules, name) for name in names} | ({"ko"} if state.ko else set())
        return {
            "pv": state.pv,
            "conditions": tuple(sorted(names)),
            "penalty": sum(change for _, change in scores.dread(state)),
            **{score: scores.value(rules, state, score) for score in words.SCORES},
        }

    def draw(self, rules: Rules, state: Hero) -> Sequence[Piece]:
        return card.draw(rules, state)

    def summary(self, rules: Rules, state: Hero) -> Msg:
        return card.summary(state)

    def hurt(self, rules: Rules, state: Hero) -> int:
        return card.hurt(state)

    def todo(self, rules: Rules, state: Hero) -> Sequence[Todo]:
        return card.todo(rules, state)

    def next_due(self, rules: Rules, state: Hero, rest: Any) -> int | None:
        return turns.LULL - state.lull if state.passing else None

    def elapse(self, ctx: Ctx, state: Hero, seconds: int, rest: Any) -> Hero:
        return turns.let_pass(ctx, state, seconds)

    def begin_rest(self, ctx: Ctx, who: int, seconds: int, **options: Any) -> resting.Rest:
        return resting.begin(ctx, who, resting.Rest(**options))

    def end_rest(self, ctx: Ctx, state: Hero, seconds: int, rest: resting.Rest) -> Hero:
        return resting.finish(ctx, state, seconds, rest)

    def end_beat(self, ctx: Ctx, state: Hero, beat: Beat) -> Hero:
        if beat is Beat.TURN:
            return turns.end_turn(ctx, state)
        if beat is Beat.FIGHT:
            return end(ctx, state, cured_by(ctx.rules, state, "fight-end"))
        return state

    def fit(self, rules: Rules, state: Hero) -> bool:
        """A poison or a disease is left out: no rest ends it."""
        return not (state.missing or state.passing or cured_by(rules, state, "rest"))

    def wounds(self, rules: Rules, state: Hero) -> float:
        return state.missing

    def cares(self, rules: Rules, patient: Hero, healer: Hero, **options: Any) -> Sequence[Care]:
        """Potions, spells and bandages give what their description says, which is not known."""
        first = (Move("revive"),) if patient.ko else ()
        cares = [Care(first)] if first else []
        if patient.sheet.automaton and patient.missing:
            cares += [Care((*first, Move("repair", more))) for more in ({}, {"screws": True})]
        remedies = (card.remedy_for(rules, patient, each) for each in patient.afflictions)
        for remedy in dict.fromkeys(filter(None, remedies)):
            cares.append(Care((Move("cure", {"remedy": remedy}),)))
        return cares
