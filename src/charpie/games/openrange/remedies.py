"""The four remedies: brewed or bought, carried as doses, and taken."""

from typing import Any

from charpie.engine import (
    Beat,
    Msg,
    SupplyKind,
    Timer,
    action,
    grade_of,
    graded,
    params,
    replace,
    terms,
)
from charpie.games.openrange.checks import MOST_EXPLOITS, OPTIONS, require_fit_to_act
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
SUPPLIES = tuple(SupplyKind(w, grade=_BOXES if w.startswith("boost|") else None) for w in REMEDIES)


def name_of(doses: Doses) -> Msg:
    return Msg(f"remedy-{doses.remedy}", {"boxes": doses.boxes})


def finish_brewing(ctx: Ctx, hero: Hero, task: Task) -> Hero:
    doses = Doses(task.subject, task.boxes, 1 + task.exploits)
    return replace(hero, brewed=in_order((*hero.brewed, doses)))


def produce(hero: Hero) -> tuple[Hero, list[tuple[str, int]]]:
    doses = [(graded(each.remedy, each.boxes), each.count) for each in hero.brewed]
    return replace(hero, brewed=()), doses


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


def _without_brewed(ctx: Ctx, hero: Hero, dose: Doses) -> Hero:
    brewed = list(hero.brewed)
    batch = next(each for each in brewed if (each.remedy, each.boxes) == (dose.remedy, dose.boxes))
    brewed[brewed.index(batch)] = replace(batch, count=batch.count - 1)
    return replace(hero, brewed=in_order(each for each in brewed if each.count))


@action(
    "take|prendre",
    _REMEDY,
    params.character(default=None),
    examples=("take Ana boost", "take Ana last-chance by=Doc"),
)
def take(ctx: Ctx, who: int, remedy: str, by: int | None) -> None:
    """The strongest dose is taken first."""
    _require_useful(ctx, ctx[who], remedy)
    bearer = by or who
    if bearer != who:
        require_fit_to_act(ctx, bearer)
    carried = [grade_of(each.name) for each in ctx.pack(bearer).supplies if each.count]
    packed = [boxes for name, boxes in carried if name == remedy]
    brewed = [doses.boxes for doses in ctx[bearer].brewed if doses.remedy == remedy]
    dose = Doses(remedy, max(packed + brewed, default=0))
    if not (packed or brewed):
        ctx.forbid("remedy-none", other=bearer, remedy=name_of(dose))
    ctx.tell("remedy-taken", remedy=name_of(dose))
    if dose.boxes in packed:
        ctx.spend(bearer, graded(remedy, dose.boxes))
    elif brewed:
        ctx.change(bearer, _without_brewed, dose)
    ctx.change(who, _swallow, dose)
