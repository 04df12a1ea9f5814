"""The GM's word on a character, and all that follows from it."""

from typing import Any

from charpie.engine import params, replace
from charpie.games.sr4 import monitors, wounds
from charpie.games.sr4.state import Ctx, Runner

_BOXES = (
    "stun|étourdissant|étourdissants",
    "stun-temp|étourdissant-temporaire|étourdissant-temp",
    "physical|physique|physiques",
    "physical-temp|physique-temporaire|physique-temp",
)
SETTABLE = (
    *(params.integer(word, high=1_000) for word in _BOXES),
    params.integer("cold|froid", high=1_000),
    params.flag("stabilised|stabilisé|stabilisée"),
    params.integer("attempts|tentatives"),
    params.flag("treated|soigné|soignée"),
    params.flag("healed|guéri|guérie"),
    params.integer("medicine-dice|dés-médecine"),
    params.flag("dead|mort|morte"),
)


def overrule(ctx: Ctx, before: Runner, values: dict[str, Any]) -> Runner:
    rules, values = ctx.rules, dict(values)
    treated, healed = values.pop("treated", None), values.pop("healed", None)
    runner = replace(before, **values)
    if runner.sheet.grunt:
        if any(values.get(key) for key in ("stun", "stun_temp", "physical_temp")):
            ctx.refuse("grunt-has-one-monitor")
        # `physical` is the whole monitor, as it is shown; its stun boxes go first.
        total = values.get("physical", before.marked)
        stun = max(0, before.stun - max(0, before.marked - total))
        runner = replace(runner, stun=stun, physical=total - stun)
    if values.get("cold", 0) > runner.physical_temp:
        ctx.refuse("too-much-cold", boxes=runner.physical_temp)
    if runner.marked > before.marked:
        runner = replace(runner, wound_age=0)
    runner = wounds.refitted(rules, runner)
    if any(values.get(key) and not getattr(runner, key) for key in ("stabilised", "attempts")):
        ctx.refuse("not-dying")
    if (treated or healed or values.get("medicine_dice")) and not runner.marked:
        ctx.refuse("unhurt")
    if treated is not None:
        runner = replace(runner, past_aid=runner.boxes if treated else None, wound_age=0)
    if healed is not None:
        runner = replace(
            runner, past_magic=monitors.physical_only(runner.boxes) if healed else None
        )
    was, now = (monitors.lethal(rules, r.physical, r.physical_temp) for r in (before, runner))
    fatal = now > max(was, monitors.most_survived(rules, runner.sheet))
    if fatal and "dead" not in values and not runner.sheet.grunt:
        runner = replace(runner, dead=True)
    return monitors.tidied(rules, runner)
