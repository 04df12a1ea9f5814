"""What ends with a Scène, an Épisode or an Aventure."""

from charpie.engine import Beat, Timer, replace
from charpie.games.openrange import death, healing, medicine, remedies, sangfroid
from charpie.games.openrange.procedures import after_a_scene, task_ends_in
from charpie.games.openrange.rules import Rules
from charpie.games.openrange.state import Ctx, Hero, Task

_FINISH = {
    "brew": remedies.finish_brewing,
    "rehabilitate": medicine.finish_rehabilitation,
    "restore": sangfroid.finish_restoring,
    "therapy": sangfroid.finish_therapy,
}


def _finish(ctx: Ctx, hero: Hero, ended: list[Task]) -> Hero:
    hero = replace(hero, tasks=tuple(task for task in hero.tasks if task not in ended))
    for task in ended:
        if task.succeeded:
            hero = _FINISH[task.procedure](ctx, hero, task)
    return hero


def _work_ends_in(rules: Rules, hero: Hero, rest: object) -> int | None:
    if not hero.tasks:
        return None
    return min(filter(None, [task_ends_in(rules, task) for task in hero.tasks]), default=None)


def _worked(rules: Rules, hero: Hero, seconds: int, rest: object) -> Hero:
    tasks = (
        replace(task, seconds=task.seconds + seconds) if task.ends is Beat.EPISODE else task
        for task in hero.tasks
    )
    return replace(hero, tasks=tuple(tasks))


def _finish_work(ctx: Ctx, hero: Hero, rest: object) -> Hero:
    return _finish(ctx, hero, [task for task in hero.tasks if task.seconds >= ctx.rules.episode])


EPISODE_WORK = Timer(_work_ends_in, _worked, _finish_work)


def _end_relief(ctx: Ctx, hero: Hero, beat: Beat) -> Hero:
    eased = hero.eased and ctx.rules.ease_lasts != beat
    vitalised = hero.vitalised and ctx.rules.vitalising_lasts != beat
    if (hero.eased or hero.vitalised) and not (eased or vitalised):
        ctx.tell("medicine-relief-ends")
    return replace(hero, eased=eased, vitalised=vitalised)


def end_beat(ctx: Ctx, hero: Hero, beat: Beat) -> Hero:
    if beat in (Beat.TURN, Beat.FIGHT):
        return hero
    if beat is Beat.SCENE:
        death.require_not_dying(ctx, hero)
        hero = sangfroid.in_crisis(ctx, hero, "")
        hero = after_a_scene(ctx.rules, hero)
        if healing.by_scene(ctx.rules, hero):
            hero = healing.mend(ctx, hero)
    hero = _end_relief(ctx, hero, beat)
    hero = _finish(ctx, hero, [task for task in hero.tasks if task.ends is beat])
    return sangfroid.begin_adventure(ctx, hero) if beat is Beat.ADVENTURE else hero
