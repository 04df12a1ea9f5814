"""Drowning, a level of general state at a time, and revival."""

from charpie.engine import Timer, action, effect_terms, params, replace, terms
from charpie.games.pavillon.care import herbal_support
from charpie.games.pavillon.health import general_level, is_down, is_resting
from charpie.games.pavillon.pools import Actor, health, score, throw, use_skill
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import COMA, Rest, Sailor, Water
from charpie.games.pavillon.turns import ready
from charpie.games.pavillon.windows import FIRST_AID
from charpie.games.pavillon.words import HERBS, MODIFIER, verdict

# Far past any chance of revival; the count stops so that a long wait has nothing to do.
MOST_TURNS = 100


def _swims(ctx: Ctx, actor: Actor, modifier: int) -> bool:
    return use_skill(ctx, actor, "natation", terms(modifier=modifier)) > 0


def _stroke(ctx: Ctx, sailor: Sailor, modifier: int) -> Sailor:
    """One turn in the water."""
    rules, water = ctx.rules, sailor.water or Water()
    level = general_level(rules, sailor)
    actor = Actor(
        ctx.subject, sailor.sheet, rules.penalty_by_level[level], effect_terms(sailor).parts
    )
    if not is_down(sailor, level) and ctx.stage(_swims, actor, modifier):
        ctx.tell("swims")
        return _afloat(sailor)
    turns = min(water.turns + 1, MOST_TURNS)
    after = replace(sailor, water=Water(min(water.levels + 1, COMA), turns, True, 0, modifier))
    ctx.tell("swallows-water" if general_level(rules, after) < COMA else "goes-under")
    return after


def _afloat(sailor: Sailor) -> Sailor:
    if sailor.water and sailor.water.sinking:
        return replace(sailor, water=Water(sailor.water.levels, sailor.water.turns))
    return sailor


def due(rules: Rules, water: Water, conscious: bool, resting: bool) -> int | None:
    if water.sinking and conscious:
        return max(1, rules.turn - water.seconds)
    if water.sinking and water.turns < MOST_TURNS:
        return max(1, (MOST_TURNS - water.turns) * rules.turn - water.seconds)
    if resting and conscious:
        return max(1, rules.water_recovery - water.seconds)
    return None


def _left(rules: Rules, sailor: Sailor, rest: Rest) -> int | None:
    if sailor.water is None:
        return None
    conscious = general_level(rules, sailor) < COMA
    return due(rules, sailor.water, conscious, is_resting(rules, sailor, rest))


def _run(rules: Rules, sailor: Sailor, seconds: int, rest: Rest) -> Sailor:
    water = sailor.water
    assert water
    if general_level(rules, sailor) < COMA:
        return replace(sailor, water=replace(water, seconds=water.seconds + seconds))
    more, seconds = divmod(water.seconds + seconds, rules.turn)
    turns = min(water.turns + more, MOST_TURNS)
    return replace(sailor, water=replace(water, turns=turns, seconds=seconds))


def _end(ctx: Ctx, sailor: Sailor, rest: Rest) -> Sailor:
    """Another stroke for whoever is sinking, and their breath back for whoever has rested."""
    water = sailor.water
    assert water
    if not water.sinking:
        ctx.tell("breathes-again")
        return replace(sailor, water=None)
    conscious = general_level(ctx.rules, sailor) < COMA
    return _stroke(ctx, sailor, water.modifier) if conscious else sailor


WATER = Timer(_left, _run, _end)


@action("swim|nager|natation", MODIFIER, examples=("swim Ana", "swim Ana,Bob modifier=-2"))
def swim(ctx: Ctx, who: int, modifier: int) -> str:
    if (water := ctx[who].water) and water.sinking:
        ctx.forbid("already-sinking")
    ctx.change(who, _stroke, modifier)
    water = ctx[who].water
    return verdict(not (water and water.sinking))


@action("rescue|repêcher", examples=("rescue Ana",))
def rescue(ctx: Ctx, who: int) -> None:
    sailor = ctx[who]
    after = replace(_afloat(sailor), cold=None)
    if after == sailor:
        ctx.refuse("not-in-water")
    ctx.tell("is-rescued")
    ctx[who] = after


def _reviving(ctx: Ctx, healer: Actor, turns: int, herbs: bool, modifier: int) -> bool:
    modifiers = terms(modifier=modifier) + herbal_support(ctx, healer, herbs)
    if ctx.rules.revival == "penalty":
        return use_skill(ctx, healer, FIRST_AID, terms(turns=-turns) + modifiers) > 0
    threshold = terms(turns=turns) + health(ctx.rules, healer, False) + modifiers
    return throw(ctx, healer.id, FIRST_AID, score(healer.sheet, FIRST_AID), threshold) > 0


def _revived(ctx: Ctx, sailor: Sailor, success: bool) -> Sailor:
    ctx.tell("breathes-again" if success else "revival-fails")
    return replace(sailor, cold=None, water=None if success else _afloat(sailor).water)


@action(
    "revive|ranimer|réanimer",
    params.character(),
    HERBS,
    MODIFIER,
    examples=("revive Ana by=Doc", "revive Ana by=Doc herbs"),
    trusted=True,
)
def revive(ctx: Ctx, who: int, by: int, herbs: bool, modifier: int) -> str:
    water = ctx[who].water
    if water is None:
        ctx.refuse("not-drowned")
    if by == who:
        ctx.forbid("no-self-revival")
    healer = ready(ctx, by, "care")
    if herbs:
        ctx.spend(by, "herbs")
    success = ctx.stage(_reviving, healer, water.turns, herbs, modifier)
    ctx.change(who, _revived, success)
    return verdict(success)
