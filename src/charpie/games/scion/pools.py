"""Pools of d10, less the wound penalty."""

from charpie.dice import Pool
from charpie.engine import Terms, action, params, terms
from charpie.games.scion.state import Ctx, Hero, penalty

MODIFIER = params.integer("modifier|modificateur|mod", -100, default=0)


def require_able(ctx: Ctx, who: int) -> None:
    if ctx[who].dead:
        ctx.refuse("target-dead", who=who)
    if ctx[who].incapacitated:
        ctx.forbid("cannot-act", who=who)


def pool_of(ctx: Ctx, hero: Hero, dice: Terms) -> Terms:
    """The dice left once the wounds have taken theirs. Legend only gives back what was taken."""
    dice += terms(wounds=penalty(ctx.rules, hero))
    unhindered = sum(value for _, value in dice.parts if value > 0)
    floor = min(hero.sheet.legend, unhindered) if ctx.rules.legend_floor else 0
    return dice + terms(floor=max(0, floor - dice.total))


def verdict(ctx: Ctx, dice: Terms, difficulty: int, purpose: str, by: int) -> str:
    rules = ctx.rules
    faces = [int(face >= rules.success_from) for face in range(1, 10)]
    pool = Pool(dice.total, (*faces, 1 + rules.tens_double), bad_faces=(1,))
    successes, ones = ctx.roll(pool, purpose, by=by)
    ctx.explain("pool", who=by, dice=dice, successes=successes, difficulty=difficulty)
    if ones and not successes:
        ctx.tell("botch", who=by)
    return "success" if successes >= difficulty else "failure"


@action(
    "test|test|tester",
    params.choice("score|attribut", ("stamina|vigueur", "wits|astuce"), bare=True, default=None),
    params.choice("skill|compétence", ("medicine|médecine",), bare=True, default=None),
    params.integer("pool|réserve", positional=True, default=0),
    params.integer("difficulty|difficulté|diff", 1, default=1),
    MODIFIER,
    examples=("test Doc wits medicine difficulty=2", "test Ana 7 modifier=-1"),
)
def test(
    ctx: Ctx,
    who: int,
    score: str | None,
    skill: str | None,
    pool: int,
    difficulty: int,
    modifier: int,
) -> str:
    if not (score or skill or pool):
        ctx.refuse("test-needs-dice")
    require_able(ctx, who)
    hero = ctx[who]
    named = {name: getattr(hero.sheet, name) for name in (score, skill) if name}
    dice = pool_of(ctx, hero, terms(**named, pool=pool, modifier=modifier))
    outcome = ctx.stage(verdict, dice, difficulty, "test", who)
    ctx.tell("test-passed" if outcome == "success" else "test-failed")
    if hero.dazed:
        ctx.tell("dazed-is-slow")
    return outcome
