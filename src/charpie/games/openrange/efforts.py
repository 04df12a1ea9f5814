"""Acting while hurt: the ordinary Test, and what an effort costs at HS."""

from typing import Any

from charpie.engine import action, params, reading, replace, terms
from charpie.games.openrange.checks import (
    OPTIONS,
    declare,
    passes,
    require_fit_to_act,
    twice,
    verdict,
)
from charpie.games.openrange.rules import HIGHEST_SCORE, Rules
from charpie.games.openrange.sequelae import SPHERE, escapes_sequela, suffer_sequela
from charpie.games.openrange.state import Ctx, Hero, Level, penalties
from charpie.games.openrange.words import SPHERES
from charpie.games.openrange.wounds import stay_conscious

_RUPTURES_WITH_A_TORMENTOR = ("torture", "social")


def _exert(ctx: Ctx, hero: Hero, violent: bool, sphere: str | None) -> Hero:
    rules = ctx.rules
    if hero.mending and hero.level >= Level.HANDICAPE:
        ctx.tell("healing-interrupted")
        hero = replace(hero, mending=0)
    risks_sequela = hero.at_hs and not hero.bleeds and rules.sequelae
    if hero.at_hs and violent:
        hero = stay_conscious(ctx, hero)
    if risks_sequela and not escapes_sequela(ctx, hero, rules.sequela_table.effort):
        ctx.tell("effort-collapses")
        hero = suffer_sequela(ctx, replace(hero, fainted=True), sphere)
    ctx.tell("effort-cancelled" if hero.fainted else "effort-borne")
    return hero


@reading
def _feels_effort(rules: Rules, hero: Hero) -> bool:
    return hero.at_hs or bool(hero.mending and hero.level >= Level.HANDICAPE)


def bears_effort(ctx: Ctx, who: int) -> bool:
    """Roll what a violent effort calls for; whether the Action can then take place."""
    hero = ctx[who]
    if not _feels_effort(ctx.rules, hero):
        return True
    ctx.change(who, _exert, True, None)
    return hero.fainted or not ctx[who].fainted


@action(
    "effort|effort",
    params.flag("prolonged|prolongé"),
    SPHERE,
    examples=("effort Ana", "effort Ana prolonged"),
    targets_act=True,
    trusted=True,
)
def effort(ctx: Ctx, who: int, prolonged: bool, sphere: str | None) -> str:
    require_fit_to_act(ctx, who)
    if sphere and not ctx.rules.sequelae:
        ctx.refuse("sequela-not-at-stake")
    ctx.change(who, _exert, not prolonged, sphere)
    return verdict(not ctx[who].fainted)


@action(
    "test|test|tester",
    params.own(params.choice("score|sphère|sphere", SPHERES, bare=True, default=None)),
    params.own(
        params.choice(
            "skill|talent", ("bouger|bouger|move", "soigner|soigner|heal"), bare=True, default=None
        )
    ),
    params.integer("rank|rang", 0, HIGHEST_SCORE, positional=True, default=0),
    params.integer("difficulty|difficulté|diff", 0, HIGHEST_SCORE, default=None),
    *OPTIONS,
    params.flag("double|double"),
    params.flag("effort|effort"),
    params.flag("social|social|sociale"),
    params.flag("tormentor|bourreau"),
    examples=(
        "test Ana physique bouger difficulty=20",
        "test Bob physique 6 effort exploits=1",
        "test Ana mental 4 social tormentor",
    ),
    targets_act=True,
    may_react=True,
    trusted=True,
)
def test(
    ctx: Ctx,
    who: int,
    score: str | None,
    skill: str | None,
    rank: int,
    difficulty: int | None,
    double: bool,
    effort: bool,
    social: bool,
    tormentor: bool,
    **options: Any,
) -> str:
    rules = ctx.rules
    if not (score or skill):
        ctx.refuse("check-needs-sphere")
    if tormentor and not set(ctx[who].ruptures) & set(_RUPTURES_WITH_A_TORMENTOR):
        ctx.refuse("rupture-no-tormentor")
    require_fit_to_act(ctx, who)
    if effort:
        ctx.change(who, _exert, True, None)
        if ctx[who].fainted:
            return verdict(False)
    hero = ctx[who]
    sphere = score or ("physique" if skill == "bouger" else rules.healer_sphere)
    bonus = twice(hero, sphere) if double else terms(**{sphere: hero.sphere(sphere)})
    bonus += terms(**({skill: getattr(hero.sheet, skill)} if skill else {}), talent=rank)
    bonus += penalties(rules, hero, sphere, social or tormentor)
    if difficulty is None:
        difficulty = rules.ordinary_difficulty
    check = declare(rules, "test", bonus, difficulty, **options)
    if tormentor:
        raised = check.difficulty + terms(rupture=rules.tormentor_difficulty)
        check = replace(check, difficulty=raised)
    if passed := ctx.stage(passes, check):
        ctx.tell("check-passed", exploits=check.exploits)
    else:
        ctx.tell("check-failed")
    return verdict(passed)
