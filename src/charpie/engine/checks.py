"""What the games' tests have in common."""

from collections.abc import Callable
from typing import Any, TypeVar

from charpie.engine import params
from charpie.engine.actions import Action, action
from charpie.engine.context import Context
from charpie.engine.health import Status

T = TypeVar("T")


def require_able(
    ctx: Context[Any, Any], who: int, status: Status, code: str = "cannot-act"
) -> None:
    """The dead cannot act. Nor can those who are down, short of `anyway`: the game's message
    `code` says so."""
    if status is Status.DEAD:
        ctx.refuse("target-dead", who=who)
    if status is not Status.UP:
        ctx.forbid(code, who=who)


def pool_test(
    *,
    attributes: tuple[str, ...],
    skills: tuple[str, ...],
    difficulty: str,
    dice: Callable[..., T],
    verdict: Callable[[Any, T, int, str, int], str],
    examples: tuple[str, ...],
    options: tuple[params.Param, ...] = (),
) -> Action:
    """The action `test` of a game that counts successes in a pool of dice.

    `dice(ctx, who, attribute, skill, pool, modifier)` gives the pool, and the stage
    `verdict(ctx, dice, difficulty, purpose, who)` rolls it. `difficulty` is that option's word.
    `dice` gets the game's own `options` too, by name.
    """

    def test(
        ctx: Context[Any, Any],
        who: int,
        score: str | None,
        skill: str | None,
        pool: int,
        difficulty: int,
        modifier: int,
        **given: Any,
    ) -> str:
        if not (score or skill or pool):
            ctx.refuse("test-needs-dice")
        rolled = dice(ctx, who, score, skill, pool, modifier, **given)
        outcome = ctx.stage(verdict, rolled, difficulty, "test", who)
        ctx.tell("test-passed" if outcome == "success" else "test-failed")
        return outcome

    return action(
        "test|test|tester",
        params.own(params.choice("score|attribut", attributes, bare=True, default=None)),
        params.own(params.choice("skill|compétence", skills, bare=True, default=None)),
        params.integer("pool|réserve", positional=True, default=0),
        params.integer(difficulty, 1, default=1),
        params.modifier(),
        *options,
        examples=examples,
        targets_act=True,
        may_react=True,
        trusted=True,
    )(test)
