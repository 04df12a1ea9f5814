"""A declared action: whether the conditions allow it, and what they make of it."""

from charpie.dice import Sum
from charpie.engine import Msg, Terms, action, effect_terms, own_sheet, params, replace, terms
from charpie.games.forum import words
from charpie.games.forum.ability import (
    fails_outright,
    must_flee,
    require_active,
    require_free,
    spend_action,
)
from charpie.games.forum.conditions import pay_for_hatred
from charpie.games.forum.scores import (
    MODIFIER,
    comes_true,
    dread,
    passes,
    rating,
    roll_under,
    verdict,
    weakened,
)
from charpie.games.forum.state import Ctx, Hero, titled
from charpie.games.forum.wounds import (
    DELIVERY,
    ELEMENT,
    ENCHANTED,
    factors_dealt,
    factors_taken,
    ice_stops,
    worded,
)

_SCORE = params.choice("score|caractéristique", words.SCORES.values(), bare=True, default=None)
_AIMED = ("attack", "aim", "spell", "item", "martial-art")
_FREE = ("speak", "passive-art")


def _finds_its_mark(ctx: Ctx, who: int) -> bool:
    if ctx.rules.blind_attack == "gm":
        ctx.tell("fo-blind-gm-decides", who=who)
        return True
    chance = (
        50 if ctx.rules.blind_attack == "even" else ctx.roll(Sum(1, 100), "blind-chance", by=who)
    )
    return ctx.stage(comes_true, chance, "blind-attack", who)


def _becomes_sneak(ctx: Ctx, blind: bool, deaf: bool, who: int) -> bool:
    chances = ctx.rules.sneak_chance
    if blind and comes_true(ctx, chances.blind, "sneak-blind", who):
        return True
    return deaf and comes_true(ctx, chances.deaf, "sneak-deaf", who)


def _tested(ctx: Ctx, who: int, needed: Terms, purpose: str) -> bool:
    passed = ctx.stage(passes, needed, purpose, who)
    ctx.tell("fo-test-passed" if passed else "fo-test-failed", who=who)
    return passed


def _tell_what_is_added(ctx: Ctx, hero: Hero, rolled: bool) -> None:
    if factors := factors_dealt(ctx.rules, hero):
        ctx.tell("fo-deals", factors=worded(factors))
    # The player reads this, and must not learn of a secret effect.
    known = replace(hero, gm_effects=tuple(each for each in hero.gm_effects if not each.secret))
    if any(each.secret and each.scores for each in hero.gm_effects):
        known = replace(known, sheet=own_sheet(hero))
    for score in () if rolled else words.ATTACK_SCORES:
        needed = roll_under(ctx.rules, known, score, 0, dread(hero))
        if needed.total != getattr(hero.sheet, score):
            ctx.tell("fo-attack-roll", needed=needed)


def require_open_attack(
    ctx: Ctx,
    who: int,
    target: int | None,
    element: str | None,
    delivery: str | None,
    enchanted: bool,
) -> None:
    """Forbid an attack by a creature that must flee, or on a target that the ice shields."""
    if must_flee(ctx.rules, ctx[who]):
        ctx.forbid("fo-must-flee", who=who)
    elif ctx[who].fled:
        ctx.forbid("fo-has-fled", who=who)
    if target is not None and ctx[target].fled and ctx[target].pv:
        ctx.forbid("fo-has-fled", who=target)
    if target is not None and ice_stops(ctx.rules, ctx[target], delivery, enchanted):
        if element == "fire":
            ctx.say("fo-would-thaw", other=target)
        else:
            ctx.forbid("fo-out-of-reach", other=target)


def attack_mishap(ctx: Ctx, who: int) -> str | None:
    """Roll the deep wound, then the blindness. The verdict of an attack that they spoil."""
    if fails_outright(ctx, who):
        return "automatic-failure"
    return "astray" if ctx[who].has("blind") and not ctx.stage(_finds_its_mark, who) else None


def attack_needs(ctx: Ctx, who: int, score: str, modifier: int) -> Terms:
    hero = ctx[who]
    fright = dread(hero) if score in words.ATTACK_SCORES else ()
    return roll_under(ctx.rules, hero, score, modifier, fright)


def is_sneak_attack(ctx: Ctx, who: int, target: int) -> bool:
    blind, deaf = ctx[target].has("blind"), ctx[target].has("deaf")
    if (blind or deaf) and ctx.stage(_becomes_sneak, blind, deaf, who):
        ctx.tell("fo-sneak-attack", who=who, other=target)
        return True
    return False


@action(
    "act|agir|action",
    params.own(params.choice("deed|action", words.DEEDS.values(), bare=True)),
    params.own(params.character("target|cible|sur|contre", default=None)),
    params.own(_SCORE),
    MODIFIER,
    ELEMENT,
    DELIVERY,
    ENCHANTED,
    examples=(
        "act Ana attack force target=Bob",
        "act Ana spell magie fire missile target=Bob",
        "act Ana move",
    ),
    targets_act=True,
    trusted=True,
)
def act(
    ctx: Ctx,
    who: int,
    deed: str,
    target: int | None,
    score: str | None,
    modifier: int,
    element: str | None,
    delivery: str | None,
    enchanted: bool,
) -> str:
    hero, rules = ctx[who], ctx.rules
    if target is not None and deed not in _AIMED:
        ctx.refuse("fo-deed-has-no-target")
    if target is None and (element or delivery or enchanted):
        ctx.refuse("fo-needs-target")
    if modifier and not score:
        ctx.refuse("fo-test-needs-score")
    attacks = deed == "attack" or (target is not None and deed != "aim")
    require_free(ctx, who, deed, *(("attack",) if attacks else ()))
    if attacks:
        way = delivery or ("melee" if deed in ("attack", "martial-art") else None)
        require_open_attack(ctx, who, target, element, way, enchanted)
    in_combat = attacks or (ctx.fighting and deed in _AIMED) or deed in ("aim", "martial-art")
    if in_combat:
        spend_action(ctx, who)
    elif deed in _FREE:
        ctx.did(who, deed, free=True)

    ctx.tell("fo-may", deed=Msg(f"fo-deed-{deed}"))
    if not attacks:
        if in_combat and fails_outright(ctx, who):
            return "automatic-failure"
        return verdict(
            not score or _tested(ctx, who, roll_under(rules, hero, score, modifier), "test")
        )
    if mishap := attack_mishap(ctx, who):
        if mishap == "astray":
            ctx.tell("fo-goes-astray")
        return mishap
    if score and not _tested(ctx, who, attack_needs(ctx, who, score, modifier), "test"):
        return "failure"
    _tell_what_is_added(ctx, hero, bool(score))
    if target is None:
        return "success"
    if factors := factors_taken(rules, ctx[target], element):
        ctx.say("fo-would-take", other=target, factors=worded(factors))
    return "sneak-attack" if is_sneak_attack(ctx, who, target) else "success"


@action(
    "test|test|tester",
    params.own(_SCORE),
    params.integer("value|valeur", 0, 1_000, positional=True, default=None),
    params.flag("attack|attaque"),
    params.integer("difficulty|difficulté|diff", 0, 1_000, default=0),
    MODIFIER,
    examples=("test Ana constitution", "test Ana force attack modifier=10", "test Ana 45"),
    trusted=True,
)
def test(
    ctx: Ctx,
    who: int,
    score: str | None,
    value: int | None,
    attack: bool,
    difficulty: int,
    modifier: int,
) -> str:
    if (score is None) == (value is None):
        ctx.refuse("fo-test-needs-score")
    if attack and score not in words.ATTACK_SCORES:
        ctx.refuse("fo-not-an-attack-score")
    require_free(ctx, who)
    hero = ctx[who]
    if score:
        needed = rating(ctx.rules, hero, score, dread(hero) if attack else ())
    else:
        needed = weakened(ctx.rules, hero, "value", value or 0)
    needed += effect_terms(hero) + terms(difficulty=-difficulty, modifier=modifier)
    return verdict(_tested(ctx, who, needed, "test"))


@action(
    "discern|discerner|points-faibles",
    MODIFIER,
    examples=("discern Ana",),
    targets_act=True,
    trusted=True,
)
def discern(ctx: Ctx, who: int, modifier: int) -> str:
    require_active(ctx, who)
    if not ctx[who].has("hatred"):
        ctx.forbid("fo-not-afflicted", condition=titled("hatred"))
    needed = roll_under(ctx.rules, ctx[who], "intelligence", modifier)
    passed = ctx.stage(passes, needed, "insight")
    ctx.tell("fo-discerns" if passed else "fo-discerns-nothing")
    if ctx.rules.hatred_paid == "insight":
        ctx.change(who, pay_for_hatred)
    return verdict(passed)
