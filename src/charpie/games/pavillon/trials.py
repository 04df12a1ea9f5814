"""The ordinary test: alone, supported by another skill, or opposed."""

from typing import NamedTuple

from charpie.engine import Terms, action, params, terms
from charpie.games.pavillon.pools import (
    NOTHING,
    Actor,
    able_actor,
    characteristic_of,
    health,
    resists,
    score,
    throw,
    use_skill,
)
from charpie.games.pavillon.rules import Ctx
from charpie.games.pavillon.state import HIGHEST_SCORE
from charpie.games.pavillon.words import CHARACTERISTICS, MODIFIER, SKILLS, verdict


class Trial(NamedTuple):
    """`threshold` and `pool` stand for a characteristic and a skill that the sheet lacks."""

    characteristic: str | None
    skill: str | None
    threshold: int | None
    pool: int | None


_ENDURANCE = Trial("resistance", None, None, None)


def _check(ctx: Ctx, trial: Trial) -> None:
    if (trial.characteristic and trial.threshold) or (trial.skill and trial.pool is not None):
        ctx.refuse("test-given-twice")
    if not (trial.characteristic or trial.skill or trial.threshold):
        ctx.refuse("test-needs-score")


def attempt(
    ctx: Ctx, actor: Actor, trial: Trial, modifiers: Terms, support: str | None, mental: bool
) -> int:
    """One side's successes."""
    rules, name = ctx.rules, trial.characteristic
    if support:
        modifiers += terms(support=ctx.stage(use_skill, actor, support))
    if trial.skill:
        dice = score(actor.sheet, trial.skill)
        name = name or (
            None if trial.threshold else characteristic_of(rules, actor.sheet, trial.skill)
        )
    else:
        dice = terms(bare=rules.score_dice) if trial.pool is None else terms(skill=trial.pool)
    threshold = score(actor.sheet, name) if name else terms(characteristic=trial.threshold or 0)
    threshold += health(rules, actor, mental or name == "erudition") + modifiers
    return throw(ctx, actor.id, "test", dice, threshold, trial.skill)


@action(
    "test|test|tester",
    params.own(params.choice("score|caractéristique", CHARACTERISTICS, bare=True, default=None)),
    params.own(params.choice("skill|compétence", SKILLS, bare=True, default=None)),
    params.integer("threshold|seuil", 1, HIGHEST_SCORE, default=None),
    params.integer("pool|efficacité", 0, HIGHEST_SCORE, default=None),
    params.integer("difficulty|difficulté|diff|facilité", -100, default=0),
    MODIFIER,
    params.choice("support|soutien", SKILLS, default=None),
    params.flag("mental|mental"),
    params.character("against|contre", default=None),
    params.choice("their-score|sa-caractéristique", CHARACTERISTICS, default=None),
    params.choice("their-skill|sa-compétence", SKILLS, default=None),
    params.integer("their-threshold|son-seuil", 1, HIGHEST_SCORE, default=None),
    params.integer("their-pool|son-efficacité", 0, HIGHEST_SCORE, default=None),
    examples=(
        "test Ana adresse acrobatie difficulty=-2",
        "test Doc premiers-soins support=herboristerie",
        "test Ana force against=Bob",
        "test Ana threshold=6 pool=3 against=Bob their-skill=discretion",
    ),
    trusted=True,
)
def test(
    ctx: Ctx,
    who: int,
    score: str | None,
    skill: str | None,
    threshold: int | None,
    pool: int | None,
    difficulty: int,
    modifier: int,
    support: str | None,
    mental: bool,
    against: int | None,
    their_score: str | None,
    their_skill: str | None,
    their_threshold: int | None,
    their_pool: int | None,
) -> str:
    own = Trial(score, skill, threshold, pool)
    theirs = Trial(their_score, their_skill, their_threshold, their_pool)
    _check(ctx, own)
    if support and support == skill:
        ctx.refuse("support-is-another-skill")
    if all(value is None for value in theirs):
        theirs = own
    elif against is None:
        ctx.refuse("test-needs-opponent")
    if against == who:
        ctx.refuse("not-against-oneself")
    _check(ctx, theirs)
    modifiers = terms(difficulty=difficulty, modifier=modifier)
    if own == _ENDURANCE and against is None and not (support or mental):
        # It is undergone, not done: those who cannot act take it too.
        return report(ctx, resists(ctx, ctx[who], modifiers))
    actor, *opponents = (able_actor(ctx, each) for each in (who, against) if each is not None)
    for each, trial in zip((actor, *opponents), (own, theirs), strict=False):
        if trial.characteristic == "perception" and each.sheet.perception is None:
            ctx.refuse("no-perception", who=each.id)
    successes = ctx.stage(attempt, actor, own, modifiers, support, mental)
    if against is None:
        return report(ctx, successes)
    margin = successes - ctx.stage(attempt, opponents[0], theirs, NOTHING, None, mental)
    return report_opposed(ctx, who, against, margin)


def report_opposed(ctx: Ctx, who: int, against: int, margin: int) -> str:
    """Say who won an opposed test, and return its verdict for `who`."""
    if not margin:
        ctx.tell("opposed-tied", other=against)
        return "tie"
    ctx.tell("opposed-won", who=who if margin > 0 else against, margin=abs(margin))
    return verdict(margin > 0)


def report(ctx: Ctx, successes: int) -> str:
    """Say how a test went, and return its verdict."""
    if successes:
        ctx.tell("test-passed", successes=successes)
    else:
        ctx.tell("test-failed")
    return verdict(successes)
