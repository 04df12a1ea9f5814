"""Sang-froid: shocks, exhaustion, Ruptures, and the ways back."""

from typing import Any

from charpie.dice import Dice
from charpie.engine import Beat, Msg, Terms, action, effect_terms, params, replace, terms
from charpie.games.openrange.checks import (
    MODIFIER,
    OPTIONS,
    Check,
    declare,
    passes,
    roll_d10s,
    twice,
    verdict,
)
from charpie.games.openrange.procedures import (
    HEALER,
    begin,
    require_free,
    soigner,
    undertake,
)
from charpie.games.openrange.rules import HIGHEST_SCORE, Rules
from charpie.games.openrange.state import (
    ENDING_RUPTURES,
    UNDECIDED,
    Ctx,
    Hero,
    Task,
    drug_penalty,
    exhausted,
    nerves_penalty,
)
from charpie.games.openrange.words import RUPTURES, SHOCKS


def with_shaken(hero: Hero, shaken: int) -> Hero:
    hero = replace(hero, shaken=max(0, shaken))
    return replace(
        hero, strain=hero.strain if hero.sangfroid < 1 else 0, soothed=hero.soothed and shaken > 0
    )


def without_rupture(hero: Hero, kind: str) -> Hero:
    ruptures = list(hero.ruptures)
    ruptures.remove(kind)
    return replace(hero, ruptures=tuple(ruptures))


def rupture_difficulty(rules: Rules, hero: Hero) -> int:
    return rules.rupture_difficulty.first + hero.strain * rules.rupture_difficulty.step


def _risk_rupture(ctx: Ctx, hero: Hero, kind: str, aid: Terms, secret: bool = False) -> Hero:
    """`aid` holds the GM's modifier, and the bonus of an Inspiration if one is to be used."""
    rules = ctx.rules
    if dict(aid.parts).get("inspiration"):
        ctx.tell("inspiration-used", inspirations=max(0, hero.inspirations - 1))
        hero = replace(hero, used=hero.used + 1)
    nerves = nerves_penalty(rules, hero) if rules.rupture_penalty else 0
    bonus = twice(hero, "mental") + terms(sangfroid=nerves, drugs=drug_penalty(hero))
    bonus += effect_terms(hero) + aid
    check = declare(rules, "rupture", bonus, rupture_difficulty(rules, hero), secret=secret)
    hero = replace(hero, soothed=False, strain=hero.strain + 1)
    if ctx.stage(passes, check):
        ctx.tell("rupture-held-off", difficulty=rupture_difficulty(rules, hero))
        return hero
    ctx.tell("rupture-comes", kind=Msg(f"rupture-{kind}"), mark=mark_of(rules, kind))
    if kind in ENDING_RUPTURES and hero.inspirations:
        ctx.tell("rupture-avertable")
    if kind == "fear" and not hero.crisis:
        ctx.say("crisis-to-choose")
        hero = replace(hero, crisis=UNDECIDED)
    return replace(hero, ruptures=tuple(sorted((*hero.ruptures, kind))))


def in_crisis(ctx: Ctx, hero: Hero, form: str) -> Hero:
    """With no `form`, out of it."""
    if form:
        ctx.tell("crisis-begins", form=form)
    elif hero.crisis not in ("", UNDECIDED):
        ctx.tell("crisis-ends")
    return replace(hero, crisis=form)


def mark_of(rules: Rules, kind: str) -> Msg:
    numbers = {"cure": getattr(rules.rupture_cure, kind), "harder": rules.tormentor_difficulty}
    return Msg(f"rupture-{kind}-mark", dict(numbers))


def lose_sangfroid(
    ctx: Ctx, hero: Hero, points: int, rupture: str, aid: Terms, secret: bool = False
) -> Hero:
    if points <= 0:
        ctx.tell("sangfroid-unmoved")
        return hero
    if exhausted(ctx.rules, hero):
        return _risk_rupture(ctx, hero, rupture, aid, secret)
    hero = with_shaken(replace(hero, soothed=False), hero.shaken + points)
    ctx.tell("sangfroid-lost", points=points)
    if exhausted(ctx.rules, hero):
        ctx.tell("sangfroid-spent", penalty=ctx.rules.exhausted_penalty)
    return hero


def _suffer_shock(
    ctx: Ctx, hero: Hero, dice: Dice, reduction: int, rupture: str, aid: Terms
) -> Hero:
    points = ctx.amount(dice, "shock")
    if reduction:
        total = terms(loss=points, reduction=-reduction)
        ctx.explain("check-sum", purpose=Msg("roll-shock"), total=total)
    return lose_sangfroid(ctx, hero, points - reduction, rupture, aid)


@action(
    "shock|choc|choquer",
    params.choice("cause|cause", SHOCKS, bare=True),
    params.amount("loss|perte", positional=True, default=None, unrolled=True),
    params.integer("reduction|réduction", 0, HIGHEST_SCORE, default=0),
    params.choice("rupture|rupture", RUPTURES, default=None),
    MODIFIER,
    params.integer("inspiration|inspiration", 0, HIGHEST_SCORE, default=0),
    examples=(
        "shock Ana,Bob fear",
        "shock Ana drama 2d10",
        "shock Bob torture 6",
        "shock Ana horror inspiration=5",
    ),
)
def shock(
    ctx: Ctx,
    who: int,
    cause: str,
    loss: Dice | None,
    reduction: int,
    rupture: str | None,
    modifier: int,
    inspiration: int,
) -> None:
    aid = terms(inspiration=inspiration, modifier=modifier)
    if not exhausted(ctx.rules, ctx[who]):
        if modifier or inspiration:
            ctx.explain("rupture-not-at-stake")
    elif inspiration and not ctx[who].inspirations:
        ctx.refuse("inspiration-none")
    dice = loss or getattr(ctx.rules.shocks, cause, None)
    rupture = rupture or ("fear" if cause in ("drama", "terror") else cause)
    if exhausted(ctx.rules, ctx[who]) and (dice is None or dice.low > reduction):
        # Whatever the dice gave would be a loss, and its size no longer matters.
        ctx.change(who, _risk_rupture, rupture, aid)
    elif dice is None:
        ctx.refuse("sangfroid-needs-loss")
    else:
        ctx.change(who, _suffer_shock, dice, reduction, rupture, aid)


def _regain(ctx: Ctx, hero: Hero, points: int) -> Hero:
    ctx.tell("sangfroid-regained", points=min(points, hero.shaken))
    return with_shaken(hero, hero.shaken - points)


def begin_adventure(ctx: Ctx, hero: Hero) -> Hero:
    comforted, hero = hero.comforted, replace(hero, comforted=False)
    if not hero.shaken:
        return hero
    if exhausted(ctx.rules, hero) and not comforted:
        ctx.tell("sangfroid-needs-calm")
        return hero
    bonus = twice(hero, "mental") if comforted else terms(mental=hero.sphere("mental"))
    return _regain(ctx, hero, ctx.stage(roll_d10s, 1, bonus, "regain", 0))


@action("comfort|choyer|entourer", examples=("comfort Ana",), gm_only=True)
def comfort(ctx: Ctx, who: int) -> None:
    ctx[who] = replace(ctx[who], comforted=True)
    ctx.tell("sangfroid-comforted")


@action(
    "legend|légende",
    params.amount("points|points", positional=True),
    examples=("legend Ana,Bob 3",),
    gm_only=True,
)
def legend(ctx: Ctx, who: int, points: int) -> None:
    hero, rules = ctx[who], ctx.rules
    if exhausted(rules, hero) and not hero.comforted:
        ctx.tell("sangfroid-needs-calm")
    elif exhausted(rules, hero) and not rules.legend_comforted:
        ctx.tell("sangfroid-legend-too-soon")
    else:
        ctx.change(who, _regain, points)


def soothing(rules: Rules, hero: Hero) -> tuple[str, int]:
    """The procedure that the loss calls for, and its difficulty."""
    if hero.sangfroid < 1:
        return "restore", rules.soothe_difficulty.exhausted
    return "soothe", rules.soothe_difficulty.shaken


def _soothe(ctx: Ctx, hero: Hero, check: Check) -> Hero:
    points = ctx.stage(roll_d10s, 1 + check.exploits, terms(), "regain", check.by)
    return _regain(ctx, replace(hero, soothed=True), points)


@action(
    "soothe|apaiser|réconforter",
    HEALER,
    *OPTIONS,
    examples=("soothe Ana by=Doc", "soothe Ana by=Doc exploits=1"),
    actor_last=True,
    trusted=True,
)
def soothe(ctx: Ctx, who: int, by: int, **options: Any) -> str:
    hero = ctx[who]
    if not hero.shaken:
        ctx.refuse("sangfroid-whole")
    require_free(ctx, hero, "restore")
    if hero.soothed:
        ctx.forbid("sangfroid-soothed-once")
    procedure, difficulty = soothing(ctx.rules, hero)
    check = soigner(ctx, by, procedure, difficulty, **options)
    if procedure == "restore":
        return undertake(ctx, who, check, Task("restore", Beat.EPISODE, exploits=check.exploits))
    require_free(ctx, hero, "soothe")
    if passed := ctx.stage(passes, check):
        ctx.change(who, _soothe, check)
        ctx.tell("care-takes-a-scene")
    else:
        ctx.change(who, begin, Task("soothe", Beat.SCENE))
    return verdict(passed)


def _back_to_one(ctx: Ctx, hero: Hero, exploits: int) -> Hero:
    if exploits and ctx.rules.soothe_exploit == "row":
        exploits = sum(hero.sheet.sangfroid[-exploits:])
    points = max(0, 1 - hero.sangfroid) + exploits
    return _regain(ctx, hero, points) if points else hero


def finish_restoring(ctx: Ctx, hero: Hero, task: Task) -> Hero:
    return _back_to_one(ctx, replace(hero, soothed=hero.shaken > 0), task.exploits)


def finish_therapy(ctx: Ctx, hero: Hero, task: Task) -> Hero:
    if task.subject in hero.ruptures:
        ctx.tell("rupture-cured", kind=Msg(f"rupture-{task.subject}"))
        hero = without_rupture(hero, task.subject)
    return _back_to_one(ctx, hero, task.exploits)


@action(
    "therapy|thérapie",
    HEALER,
    params.own(params.choice("rupture|rupture", RUPTURES, bare=True, default=None)),
    *OPTIONS,
    examples=("therapy Ana by=Doc", "therapy Ana by=Doc horror"),
    trusted=True,
)
def therapy(ctx: Ctx, who: int, by: int, rupture: str | None, **options: Any) -> str:
    hero = ctx[who]
    kinds = [kind for kind in dict.fromkeys(hero.ruptures) if rupture in (None, kind)]
    if not kinds:
        ctx.refuse("rupture-none")
    if len(kinds) > 1:
        ctx.refuse("rupture-which", kinds=tuple(Msg(f"rupture-{kind}") for kind in kinds))
    require_free(ctx, hero, "therapy")
    check = soigner(ctx, by, "therapy", getattr(ctx.rules.rupture_cure, kinds[0]), **options)
    task = Task("therapy", Beat.ADVENTURE, subject=kinds[0], exploits=check.exploits)
    return undertake(ctx, who, check, task)
