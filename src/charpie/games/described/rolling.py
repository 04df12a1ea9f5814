"""Rolling a test, and the penalties that bear on it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from charpie.dice import Pool
from charpie.dice.expression import Labelled, Node, Operation, unlabelled
from charpie.dice.formulas import joined
from charpie.engine import Msg, Spelt, effect_terms, msg, reading, replace
from charpie.games.described.book import Book, Ctx, Reading, Scope, Test, label_of, throw, written
from charpie.games.described.names import Results
from charpie.games.described.source import said

Parts = list[tuple[Spelt | str, int]]


class Result(NamedTuple):
    """The numbers are left at 0 where no step reads them, so that the odds have few results."""

    outcome: str
    success: bool
    roll: int = 0
    total: int = 0
    margin: int = 0


@reading
def penalties(rules: Any, state: Any, book: Book) -> tuple[tuple[Spelt | str, int], ...]:
    """All that bears on a character's tests: wounds, conditions and the GM's effects."""
    scope = Reading(rules, state)
    parts: Parts = [(said("penalty")[0], book.penalty.value(scope))] if book.penalty else []
    for condition in book.conditions:
        if condition.penalty and condition.holds.value(scope):
            parts.append((condition.label, condition.penalty.value(scope)))
    parts += [(label[1:], value) for label, value in effect_terms(state).parts]
    return tuple([part for part in parts if part[1]])


def summed(node: Node, parts: Iterable[tuple[Spelt | str, int]]) -> Node:
    for label, value in parts:
        node = joined("+", node, Labelled(value, label_of(label)))
    return node


def _sum(node: Node, value: int) -> Spelt:
    """`3 [Wits] + 2 = 5`, or a number alone with its label."""
    text = written(node)
    if isinstance(unlabelled(node), Operation):
        return Spelt(*[f"{each} = {value}".replace("= -", "= −") for each in (text.en, text.fr)])
    return text


class Figure(NamedTuple):
    """A number, and at the table how it was made."""

    value: int
    working: Node = 0


def _pool(ctx: Ctx, test: Test, dice: Node, needed: int, by: int) -> tuple[int, bool]:
    """The successes, and whether so many dice showed a 1."""
    pool = unlabelled(dice)
    if type(pool) is not Pool:
        return throw(ctx, dice, f"own-{test.name}", by)[0], False
    scores = [
        score * (1 + (0 < test.double <= face)) for face, score in enumerate(pool.scores, start=1)
    ]
    pool = replace(pool, scores=tuple(scores), bad_faces=(1,) * (needed > 0), bad_needed=needed)
    return ctx.roll(pool, f"own-{test.name}", by=by)


def roll_test(
    ctx: Ctx,
    test: Test,
    dice: Node,
    score: Figure,
    difficulty: Figure,
    ones: int,
    by: int,
    wanted: Results,
) -> Result:
    """A stage. `score` is added to the roll, or rolled under, or is already in the `dice`."""
    mishap, results = False, list[int]()
    if test.mishap or test.double:
        roll, mishap = _pool(ctx, test, dice, ones, by)
    else:
        roll, results = throw(ctx, dice, f"own-{test.name}", by)
    total = roll if test.kind in ("under", "pool") else roll + score.value
    margin = score.value - roll if test.kind == "under" else total - difficulty.value
    numbers = {"roll": roll, "total": total, "margin": margin}
    given = {"score": score.value, "difficulty": difficulty.value, "mishap": mishap}
    scope = Scope(ctx, None, numbers | given)
    special = next((each for each in test.outcomes if each[1].value(scope)), None)
    success = special[2] if special else margin >= 0
    if ctx.explaining:
        about = {"who": by} if by else {}
        is_added = test.kind in ("over", "step") and score.working != 0
        thrown, added = written(dice, results), written(joined("+", 1, score.working))
        if is_added and not isinstance(unlabelled(dice), Operation):
            thrown = Spelt(*[f"{text} ({roll})" for text in (thrown.en, thrown.fr)])
        against = msg("own-against", difficulty=_sum(difficulty.working, difficulty.value))
        ctx.explain(
            f"own-test-{'over' if test.kind == 'step' else test.kind}",
            test=test.label,
            dice=thrown,
            added=Spelt(added.en[1:], added.fr[1:]) if is_added else "",
            total=total,
            score=_sum(score.working, score.value),
            against=against if wanted.is_judged else "",
            **about,
        )
        plain: Msg = msg("verdict-success" if success else "verdict-failure")
        outcome = special[0].label if special else plain
        if special or wanted.is_judged:
            ctx.tell("own-outcome", test=test.label, outcome=outcome, **about)
    name = special[0].name if special else ""
    return Result(name, success, **numbers) if wanted.keeps_numbers else Result(name, success)
