"""The four remedies: brewed or bought, carried as doses, and taken."""

from typing import Any

from charpie.engine import Beat, Msg, Timer, action, params, replace, terms
from charpie.games.openrange.checks import MOST_EXPLOITS, OPTIONS
from charpie.games.openrange.death import with_respite
from charpie.games.openrange.healing import needs_care, regain
from charpie.games.openrange.procedures import (
    having_had,
    require_free,
    require_knowledge,
    soigner,
    undertake,
)
from charpie.games.openrange.rules import Rules
from charpie.games.openrange.state import Ctx, Doses, Hero, Level, Task, in_order, wound_penalty
from charpie.games.openrange.words import REMEDIES

_REMEDY = params.choice("remedy|remède", REMEDIES, bare=True)
_BOXES = params.integer("boxes|cases", 0, 2 * MOST_EXPLOITS, default=0)


def name_of(doses: Doses) -> Msg:
    return Msg(f"remedy-{doses.remedy}", {"boxes": doses.boxes})


def _count(hero: Hero, kind: Doses) -> int:
    return sum(d.count for d in hero.doses if (d.remedy, d.boxes) == (kind.remedy, kind.boxes))


def _receive(ctx: Ctx, hero: Hero, doses: Doses) -> Hero:
    """Or part with, if the count is negative."""
    others = [d for d in hero.doses if (d.remedy, d.boxes) != (doses.remedy, doses.boxes)]
    count = _count(hero, doses) + doses.count
    ctx.tell("remedy-stock", remedy=name_of(doses), doses=count)
    return replace(hero, doses=in_order(others + [replace(doses, count=count)] * (count > 0)))


def finish_brewing(ctx: Ctx, hero: Hero, task: Task) -> Hero:
    return _receive(ctx, hero, Doses(task.subject, task.boxes, 1 + task.exploits))


def _require_boost(ctx: Ctx, remedy: str, boxes: int) -> None:
    if boxes and remedy != "boost":
        ctx.refuse("remedy-boxes-for-boost")


@action(
    "brew|préparer",
    _REMEDY,
    *OPTIONS,
    _BOXES,
    examples=("brew Doc last-chance exploits=1", "brew Doc boost exploits=2 boxes=1"),
)
def brew(ctx: Ctx, who: int, remedy: str, boxes: int, **options: Any) -> str:
    _require_boost(ctx, remedy, boxes)
    require_free(ctx, ctx[who], "brew")
    require_knowledge(ctx, who)
    difficulty = getattr(ctx.rules.remedy_difficulty, remedy.replace("-", "_"))
    check = soigner(ctx, who, "brew", difficulty, **options)
    if boxes > check.exploits:
        ctx.refuse("remedy-boxes-need-exploits", boxes=boxes)
    task = Task("brew", Beat.EPISODE, subject=remedy, exploits=check.exploits - boxes, boxes=boxes)
    return undertake(ctx, who, check, task)


@action(
    "stock|stocker",
    _REMEDY,
    params.integer("doses|doses|dose", -1_000, 1_000, positional=True, default=1),
    _BOXES,
    examples=("stock Doc boost 3", "stock Doc healing -1"),
    gm_only=True,
    on_dead=True,
)
def stock(ctx: Ctx, who: int, remedy: str, doses: int, boxes: int) -> None:
    _require_boost(ctx, remedy, boxes)
    given = Doses(remedy, boxes, doses)
    if (count := _count(ctx[who], given)) + doses < 0:
        ctx.refuse("remedy-too-few", remedy=name_of(given), doses=count)
    ctx.change(who, _receive, given)


def _last_chance_cover(rules: Rules, hero: Hero) -> tuple[int, int]:
    """The seconds that earlier doses in a row have covered so far, and those that one more would.

    A dose taken early covers the same hours again, which count once.
    """
    lasts = rules.last_chance.lasts
    past = max(0, hero.last_chances_cover - max(0, hero.last_chances_end - lasts))
    return past, max(0, min(lasts, rules.last_chance.in_a_row * lasts - past))


def _take_last_chance(ctx: Ctx, hero: Hero) -> Hero:
    lasts = int(ctx.rules.last_chance.lasts)
    past, cover = _last_chance_cover(ctx.rules, hero)
    if cover <= hero.respite:  # the GM has overruled the limit
        cover = lasts
    hero = with_respite(ctx, hero, max(hero.respite, cover))
    # The count starts again after a whole day with no cover.
    return replace(hero, last_chances_cover=past + cover, last_chances_end=cover + lasts)


def _forget_last_chances(ctx: Ctx, hero: Hero, rest: object) -> Hero:
    return replace(hero, last_chances_cover=0)


LAST_CHANCES = Timer.counting_down("last_chances_end", _forget_last_chances)


def _swallow(ctx: Ctx, hero: Hero, dose: Doses) -> Hero:
    rules = ctx.rules
    if dose.remedy == "last-chance":
        return _take_last_chance(ctx, hero)
    hero = having_had(hero, dose.remedy)
    if dose.remedy == "boost":
        boxes = terms(remedy=rules.boost_boxes, exploits=dose.boxes)
        ctx.explain("check-sum", purpose=Msg("roll-healed"), total=boxes)
        ctx.tell("healing-boxes", boxes=min(boxes.total, hero.damage))
        return regain(ctx, hero, boxes.total)
    if dose.remedy == "vitalising":
        hero = replace(hero, vitalised=True)
        until = Msg(f"task-until-{rules.vitalising_lasts}")
        ctx.tell("medicine-eased", penalty=wound_penalty(rules, hero), until=until)
        return hero
    ctx.tell("remedy-heals-faster")
    if needs_care(hero):
        ctx.tell("medicine-still-untreated")
    return replace(hero, healing_remedy=True)


def _require_useful(ctx: Ctx, hero: Hero, remedy: str) -> None:
    if not hero.damage:
        ctx.refuse("care-unhurt")
    if remedy == "last-chance":
        if not hero.at_hs or hero.treated:
            ctx.refuse("care-no-agony")
        limit, cover = ctx.rules.last_chance, _last_chance_cover(ctx.rules, hero)[1]
        if hero.respite >= cover and cover < limit.lasts:
            ctx.forbid("remedy-too-many", count=limit.in_a_row, seconds=hero.last_chances_end)
        elif hero.respite >= cover:
            ctx.forbid("remedy-respite-longer", seconds=hero.respite)
    elif remedy in hero.had or (remedy == "healing" and hero.healing_remedy):
        ctx.forbid("remedy-once")
    if remedy == "boost" and hero.at_hs:
        ctx.forbid("remedy-boost-at-hs")
    if remedy == "vitalising" and hero.level < Level.BLESSE:
        ctx.refuse("medicine-no-penalty")


@action(
    "take|prendre",
    _REMEDY,
    params.character(default=None),
    examples=("take Ana boost", "take Ana last-chance by=Doc"),
)
def take(ctx: Ctx, who: int, remedy: str, by: int | None) -> None:
    _require_useful(ctx, ctx[who], remedy)
    bearer = by or who
    carried = [doses for doses in ctx[bearer].doses if doses.remedy == remedy]
    dose = Doses(remedy, max((doses.boxes for doses in carried), default=0))
    if not carried:
        ctx.forbid("remedy-none", other=bearer, remedy=name_of(dose))
    ctx.tell("remedy-taken", remedy=name_of(dose))
    ctx.change(who, _swallow, dose)
    if carried:
        ctx.change(bearer, _receive, replace(dose, count=-1))
