"""Bleeding out on a full physical monitor, and stopping it."""

from charpie.engine import Status, Timer, Tone, action, msg, params, replace
from charpie.games.sr4.monitors import lethal, most_survived, status
from charpie.games.sr4.pools import EDGE, MODIFIER, healer_pool, verdict, with_edge
from charpie.games.sr4.state import Ctx, Rules, Runner
from charpie.games.sr4.wounds import Blow, worsen

MEDKIT = params.integer("medkit|médikit|medikit|trousse", high=20, default=0)


def bleeding_interval(rules: Rules, runner: Runner) -> int:
    return rules.turn * (runner.sheet.body if rules.bleeding == "body-turns" else 1)


def _bleeds_every(rules: Rules, runner: Runner, rest: object) -> int | None:
    return bleeding_interval(rules, runner) if status(rules, runner) is Status.DYING else None


def _bleed(ctx: Ctx, runner: Runner, rest: object) -> Runner:
    ctx.explain("bleeds", interval=bleeding_interval(ctx.rules, runner))
    return worsen(ctx, replace(runner, bled=0), Blow(True, 1))


BLEEDING = Timer.counting_up("bled", _bleeds_every, _bleed, msg("next-box"), Tone.DANGER)


def death_in(rules: Rules, runner: Runner) -> int:
    marked = lethal(rules, runner.physical, runner.physical_temp)
    spare = max(0, most_survived(rules, runner.sheet) - marked)
    return (BLEEDING.left(rules, runner, None) or 0) + spare * bleeding_interval(rules, runner)


def _settle(ctx: Ctx, runner: Runner, passed: bool) -> Runner:
    if passed:
        ctx.tell("is-stabilised")
        return replace(runner, stabilised=True, bled=0, attempts=0)
    ctx.tell("still-bleeds", dice=ctx.rules.stabilise_retry * (runner.attempts + 1))
    return replace(runner, attempts=runner.attempts + 1)


@action(
    "stabilise|stabiliser|stabilize",
    params.character(),
    MEDKIT,
    MODIFIER,
    EDGE,
    examples=("stabilise Ana by=Doc", "stabilise Ana by=Doc medkit=4 dice=2"),
    quick=True,
    trusted=True,
)
def stabilise(ctx: Ctx, who: int, by: int, medkit: int, modifier: int, edge: bool) -> str:
    rules, patient, healer = ctx.rules, ctx[who], ctx[by].sheet
    if status(rules, patient) is not Status.DYING:
        ctx.refuse("not-dying")
    skill = "medicine" if healer.medicine > healer.firstaid else "firstaid"
    dice = healer_pool(ctx, by, skill, medkit, modifier, rules.stabilise_retry * patient.attempts)
    test = with_edge(ctx, by, dice, edge)
    outcome = ctx.stage(verdict, test, rules.stabilise_threshold, "stabilise", by)
    ctx.change(who, _settle, outcome == "success")
    return outcome
