"""What every use of Soigner shares: the Test, one success for a wound, and the time it takes."""

from collections.abc import Callable
from typing import Any

from charpie.engine import Beat, Msg, Terms, Timer, msg, params, replace, terms
from charpie.games.openrange.checks import (
    OPTIONS,
    Check,
    declare,
    healer_skill,
    passes,
    require_fit_to_act,
    verdict,
)
from charpie.games.openrange.rules import Rules
from charpie.games.openrange.state import Ctx, Hero, Task, in_order
from charpie.games.openrange.words import CONDITIONS

HEALER = params.character()
# The care of a body takes the conditions into account; brewing and Sang-froid do not.
CARE = params.choice("care|soins|soin|conditions|matériel", CONDITIONS, default="field", bare=True)
BODY_OPTIONS = (CARE, *OPTIONS)


def care_bonus(rules: Rules, healer: Hero, care: str | None) -> Terms:
    bonus = healer_skill(rules, healer)
    return bonus + terms(**{f"care_{care}": getattr(rules.care_modifier, care)}) if care else bonus


def soigner(
    ctx: Ctx, by: int, purpose: str, difficulty: int, care: str | None = None, **options: Any
) -> Check:
    """The healer's Test, if they can act and have the time: no care is quicker than a Séquence."""
    require_fit_to_act(ctx, by)
    if ctx[by].crisis == "frenzy":
        ctx.forbid("crisis-no-care", by=by)
    if ctx.fighting:
        ctx.forbid("care-in-a-fight", seconds=int(ctx.rules.sequence))
    return ctx.stage(_declared, ctx[by], by, purpose, difficulty, care, tuple(options.items()))


def _declared(
    ctx: Ctx,
    healer: Hero,
    by: int,
    purpose: str,
    difficulty: int,
    care: str | None,
    options: tuple[tuple[str, Any], ...],
) -> Check:
    bonus = care_bonus(ctx.rules, healer, care)
    return declare(ctx.rules, purpose, bonus, difficulty, by=by, **dict(options))


def require_knowledge(ctx: Ctx, by: int) -> None:
    if not ctx[by].sheet.soigner:
        ctx.forbid("care-needs-knowledge", by=by)
    ctx.explain("care-needs-supplies")


# --- Care that works at once, and cannot be tried again within a Séquence


def retry_in(hero: Hero, procedure: str) -> int:
    return dict(hero.retry_in).get(procedure, 0)


def barred(hero: Hero, procedure: str, seconds: int) -> Hero:
    return replace(
        hero, retry_in=tuple(sorted((dict(hero.retry_in) | {procedure: seconds}).items()))
    )


def _next_retry(rules: Rules, hero: Hero, rest: object) -> int | None:
    return min([left for _, left in hero.retry_in]) if hero.retry_in else None


def _nearer_retries(rules: Rules, hero: Hero, seconds: int, rest: object) -> Hero:
    running = ((name, left - seconds) for name, left in hero.retry_in if left > seconds)
    return replace(hero, retry_in=tuple(running))


RETRIES = Timer(_next_retry, _nearer_retries)


def after_a_scene(rules: Rules, hero: Hero) -> Hero:
    """A Scène is longer than a Séquence, so a failed care can be tried again."""
    longer = tuple(each for each in hero.retry_in if each[1] > rules.sequence)
    return hero if longer == hero.retry_in else replace(hero, retry_in=longer)


def having_had(hero: Hero, procedure: str) -> Hero:
    return replace(hero, had=tuple(sorted({*hero.had, procedure})))


def require_time_passed(ctx: Ctx, hero: Hero, procedure: str) -> None:
    if seconds := retry_in(hero, procedure):
        ctx.forbid("care-too-soon", seconds=seconds)


def require_first_success(ctx: Ctx, hero: Hero, procedure: str) -> None:
    if procedure in hero.had:
        ctx.forbid("care-once")
    require_time_passed(ctx, hero, procedure)


def _fail(ctx: Ctx, hero: Hero, procedure: str) -> Hero:
    seconds = int(ctx.rules.sequence)
    ctx.tell("care-failed", seconds=seconds)
    return barred(hero, procedure, seconds)


def attempt(
    ctx: Ctx, who: int, procedure: str, check: Check, effect: Callable[[Ctx, Hero, Check], Hero]
) -> str:
    passed = ctx.stage(passes, check)
    if passed:
        ctx.change(who, effect, check)
        ctx.tell("care-takes-a-sequence", seconds=int(ctx.rules.sequence))
    else:
        ctx.change(who, _fail, procedure)
    return verdict(passed)


def note_idle_exploits(ctx: Ctx, check: Check) -> None:
    if check.exploits:
        ctx.explain("care-exploits-idle")


# --- Work that is rolled at once, and lasts until a beat ends


def require_free(ctx: Ctx, hero: Hero, procedure: str) -> None:
    for task in hero.tasks:
        if task.procedure == procedure:
            ctx.forbid(
                "task-under-way", task=Msg(f"roll-{procedure}"), until=task_end(ctx.rules, task)
            )
            return


def task_ends_in(rules: Rules, task: Task) -> int | None:
    """Of all the beats, the text gives only the Épisode a length."""
    return max(1, rules.episode - task.seconds) if task.ends is Beat.EPISODE else None


def task_end(rules: Rules, task: Task) -> Msg:
    if seconds := task_ends_in(rules, task):
        return msg("task-until-episode-or", seconds=seconds)
    return Msg(f"task-until-{task.ends}")


def begin(ctx: Ctx, hero: Hero, task: Task) -> Hero:
    told = "task-begun" if task.succeeded else "task-failed"
    ctx.tell(told, task=Msg(f"roll-{task.procedure}"), until=task_end(ctx.rules, task))
    return replace(hero, tasks=in_order((*hero.tasks, task)))


def undertake(ctx: Ctx, who: int, check: Check, task: Task) -> str:
    """Roll for `task`, which is written as it will stand after a success."""
    passed = ctx.stage(passes, check)
    begun = replace(task, succeeded=True) if passed else Task(task.procedure, task.ends)
    ctx.change(who, begin, begun)
    return verdict(passed)
