"""The Test: d10 + Sphère + Talent against a difficulty, which declared Exploits raise."""

from charpie.dice import Exploding, Sum, at_least
from charpie.engine import Frozen, Msg, Status, Terms, params, require_able, terms
from charpie.games.openrange.rules import HIGHEST_SCORE, Rules
from charpie.games.openrange.state import Ctx, Hero, penalties

D10 = Sum(1, 10)
MOST_EXPLOITS = 20
MODIFIER = params.modifier(HIGHEST_SCORE)
OPTIONS = (
    params.own(params.integer("exploits|exploits|exploit", 0, MOST_EXPLOITS, default=0)),
    params.integer("free|gratuits|gratuit", 0, MOST_EXPLOITS, default=0),
    MODIFIER,
)


class Check(Frozen):
    """A Test ready to be rolled. Passing it earns all of `exploits`, the free ones included."""

    purpose: str
    bonus: Terms
    difficulty: Terms
    exploits: int = 0
    by: int = 0
    secret: bool = False


def declare(
    rules: Rules,
    purpose: str,
    bonus: Terms,
    difficulty: int,
    *,
    by: int = 0,
    secret: bool = False,
    exploits: int = 0,
    free: int = 0,
    modifier: int = 0,
) -> Check:
    raised = terms(difficulty=difficulty, exploits=exploits and exploits * rules.exploit_cost)
    return Check(purpose, bonus + terms(modifier=modifier), raised, exploits + free, by, secret)


def die_of_a_test(exploding: bool) -> Sum | Exploding:
    return Exploding(10) if exploding else D10


def passes(ctx: Ctx, check: Check) -> bool:
    needed = check.difficulty.total - check.bonus.total
    exploding = ctx.rules.exploding
    die = at_least(die_of_a_test(exploding), needed)
    face = ctx.roll(die, check.purpose, by=check.by, secret=check.secret)
    if ctx.explaining:
        ctx.explain(
            "check-result",
            purpose=Msg(f"roll-{check.purpose}"),
            by=check.by or ctx.subject,
            total=terms(d10=face) + check.bonus,
            difficulty=check.difficulty,
            passed=face >= needed,
        )
        if needed > D10.high and not exploding:
            ctx.explain("check-out-of-reach", needed=needed)
    return face >= needed


def verdict(passed: bool) -> str:
    return "success" if passed else "failure"


def moving(hero: Hero) -> Terms:
    return terms(physique=hero.sphere("physique"), bouger=hero.sheet.bouger)


def twice(hero: Hero, sphere: str) -> Terms:
    return terms(**{f"{sphere}_twice": 2 * hero.sphere(sphere)})


def healer_skill(rules: Rules, healer: Hero) -> Terms:
    sphere = rules.healer_sphere
    skill = terms(**{sphere: healer.sphere(sphere)}, soigner=healer.sheet.soigner)
    return skill + penalties(rules, healer, sphere)


def require_fit_to_act(ctx: Ctx, who: int) -> None:
    """Someone who is dying acts for as long as they are conscious."""
    hero = ctx[who]
    status = Status.DEAD if hero.dead else Status.DOWN if hero.helpless else Status.UP
    require_able(ctx, who, status, "check-broken" if hero.broken else "check-helpless")


def roll_d10s(ctx: Ctx, count: int, bonus: Terms, purpose: str, by: int) -> int:
    dice = Sum(count, 10)
    total = Terms(((str(dice), ctx.roll(dice, purpose, by=by)),)) + bonus
    if ctx.explaining:
        ctx.explain("check-sum", purpose=Msg(f"roll-{purpose}"), total=total)
    return total.total
