"""Pools of d6: hits, glitches, and the ordinary test."""

from typing import NamedTuple

from charpie.dice import ExplodingPool, Hits, Pool
from charpie.engine import Terms, params, pool_test, replace, require_able, terms
from charpie.games.sr4.monitors import modifiers, standing
from charpie.games.sr4.state import OWED, Ctx, Rules, Runner, Sheet, half, score

MODIFIER = params.modifier()
EDGE_WORD = "edge|chance|atout"
EDGE = params.own(params.flag(EDGE_WORD))
ATTRIBUTES = (
    "body|constitution|con|bod",
    "willpower|volonté|vol|wil",
    "logic|logique|log",
    "charisma|charisme|cha",
    "magic|magie|mag",
)
SKILLS = ("firstaid|premiers-soins|premiers-secours|secourisme", "medicine|médecine")
FIGHTING_ATTRIBUTES = ("reaction|réaction|rea", "intuition|intuition|int")
DODGE = "dodge|esquive"
MAGIC_SKILLS = ("spellcasting|lancement-de-sorts|sorcellerie", "counterspelling|contresort")


class Test(NamedTuple):
    """Dice to be rolled. With `edge`, each 6 is rolled again."""

    dice: Terms
    edge: bool = False


def pool_of(count: int, hit_from: int) -> Pool:
    """Half the dice or more at 1 is a glitch."""
    return Pool(count, tuple([int(face >= hit_from) for face in range(1, 7)]), (1,), half(count))


def roll_hits(ctx: Ctx, dice: Terms, purpose: str, by: int = 0, edge: bool = False) -> Hits:
    count = max(0, dice.total)
    pool = pool_of(count, ctx.rules.hit_from)
    if edge and count:
        pool = ExplodingPool(count, pool.scores, (1,), pool.bad_needed, notation=f"{count}d6!")
    hits = ctx.roll(pool, purpose, by=by)
    if ctx.explaining:
        who = by or ctx.subject
        ctx.explain("pool", who=who, dice=dice, hits=hits.successes)
        if hits.mishap:
            # A recovery's glitches belong in the log, with the rest of its rolls.
            speak = ctx.explain if purpose.startswith("recover") else ctx.tell
            speak("glitch" if hits.successes else "critical-glitch", who=who)
    return hits


def hits_of(ctx: Ctx, test: Test, purpose: str, by: int) -> int:
    return roll_hits(ctx, test.dice, purpose, by, test.edge).successes


def with_edge(ctx: Ctx, who: int, dice: Terms, edge: bool) -> Test:
    """A point of Edge spent before the roll adds the whole attribute."""
    if not edge:
        return Test(dice)
    if not (rating := ctx[who].sheet.edge):
        ctx.refuse("no-edge", who=who)
    ctx.spend(who, "edge")
    return Test(dice + terms(edge=rating), True)


def is_critical(hits: Hits) -> bool:
    return hits.mishap and not hits.successes


def _roused(ctx: Ctx, runner: Runner, takes_action: bool) -> Runner:
    if runner.breather:
        ctx.tell("breather-ends")
    full = 0 if takes_action else runner.full_defence
    if not (runner.breather or runner.defences or runner.full_defence != full):
        return runner
    late = runner.defended_late and bool(full)
    return replace(runner, breather=0, defences=0, defended_late=late, full_defence=full)


def begin_action(ctx: Ctx, who: int, takes_action: bool = False) -> None:
    """Any roll of theirs ends a breather, and starts the count of their defences again.

    One that `takes_action`, as a plain test need not, also ends their full defence.
    """
    if takes_action and ctx[who].full_defence == OWED:
        ctx.forbid("action-went-on-defence", who=who)
    ctx.change(who, _roused, takes_action)


def acting_pool(ctx: Ctx, who: int, dice: Terms, modifier: int, takes_action: bool = True) -> Terms:
    """The dice of someone who acts, with all their modifiers."""
    dice += _modifiers_if_able(ctx, ctx[who], who, modifier)
    begin_action(ctx, who, takes_action)
    return dice


def _modifiers_if_able(ctx: Ctx, runner: Runner, who: int, modifier: int) -> Terms:
    require_able(ctx, who, standing(ctx.rules, runner))
    return terms(modifier=modifier) + modifiers(ctx.rules, runner)


def healer_pool(ctx: Ctx, by: int, skill: str, medkit: int, modifier: int, retry: int = 0) -> Terms:
    """The dice of a care. A stage, as they are the same for thousands of a patient's states."""
    dice = ctx.stage(_healer_dice, ctx[by], by, skill, medkit, modifier, retry)
    begin_action(ctx, by, takes_action=True)
    return dice


def _healer_dice(
    ctx: Ctx, healer: Runner, by: int, skill: str, medkit: int, modifier: int, retry: int
) -> Terms:
    dice = terms(logic=healer.sheet.logic) + skill_dice(ctx.rules, healer.sheet, skill, medkit)
    return dice + terms(attempts=-retry) + _modifiers_if_able(ctx, healer, by, modifier)


def skill_dice(rules: Rules, sheet: Sheet, skill: str, medkit: int = 0) -> Terms:
    """With a medkit, nobody counts as unskilled."""
    rating = score(rules, sheet, skill)
    return terms(**{skill: rating}, medkit=medkit, unskilled=-int(not (rating or medkit)))


def verdict(ctx: Ctx, test: Test, threshold: int, purpose: str, by: int) -> str:
    hits = hits_of(ctx, test, purpose, by)
    ctx.explain("against-threshold", hits=hits, threshold=threshold)
    return "success" if hits >= threshold else "failure"


def _test_dice(
    ctx: Ctx,
    who: int,
    attribute: str | None,
    skill: str | None,
    pool: int,
    modifier: int,
    edge: bool,
) -> Test:
    rules, sheet = ctx.rules, ctx[who].sheet
    dice = terms(**{attribute: score(rules, sheet, attribute)}) if attribute else Terms()
    if skill:
        dice += skill_dice(rules, sheet, skill)
    dice = acting_pool(ctx, who, dice + terms(pool=pool), modifier, takes_action=False)
    return with_edge(ctx, who, dice, edge)


test = pool_test(
    attributes=(*ATTRIBUTES, *FIGHTING_ATTRIBUTES),
    skills=(*SKILLS, DODGE),
    difficulty="difficulty|seuil|difficulté|diff|threshold",
    dice=_test_dice,
    verdict=verdict,
    options=(EDGE,),
    examples=("test Doc logic firstaid difficulty=2", "test Ana 9 modifier=-1"),
)
