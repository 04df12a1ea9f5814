"""What a game may tell the odds about its rules, so that they run them less often.

None of it is a rule: without it the odds give the same chances, more slowly.
"""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Any, TypeVar, cast

S = TypeVar("S")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])
# From the rules, a sheet and a blow: a smaller blow and the last box, or `None`.
Split = Callable[[Any, Any, Any], tuple[Any, Any] | None]

SPLITS: dict[Callable[..., Any], Split] = {}
# The types that take a state's place while the odds learn what an action reads of it.
STAND_INS: set[type] = set()
_RULES_KEPT, _RESULTS_KEPT = 4, 1_000


def adds_up(split: Split) -> Callable[[F], F]:
    """Declare of a rule for `ctx.change_by` that it never rolls, and that its blows add up.

    `split` gives a blow as a smaller one and its last box. Taking both must leave the same state
    as taking the whole, and the order in which two such boxes are taken must not matter.
    """

    def declare(rule: F) -> F:
        SPLITS[rule] = split
        return rule

    return declare


def remembered(helper: F) -> F:
    """Keep the results of a pure `helper(rules, *args)` that only the odds call, and often.

    They are kept for each object that stands for the rules, so each question notes what it reads.
    """
    kept: dict[int, Callable[..., Any]] = {}

    @wraps(helper)
    def recall(rules: Any, *args: Any) -> Any:
        if (cached := kept.get(id(rules))) is None:
            if len(kept) >= _RULES_KEPT:
                kept.clear()
            cached = kept[id(rules)] = lru_cache(_RESULTS_KEPT)(partial(helper, rules))
        return cached(*args)

    return cast(F, recall)


def reading(helper: F) -> F:
    """Declare that `helper(rules, state, *args)` is a pure function, with a hashable result.

    A forecast then runs an attack once for all the states that give the same result, whatever
    fields went into it.
    """

    @wraps(helper)
    def read(rules: Any, state: Any, *args: Any) -> Any:
        if type(state) in STAND_INS:
            return state.read_by(helper, rules, args)
        return helper(rules, state, *args)

    return cast(F, read)
