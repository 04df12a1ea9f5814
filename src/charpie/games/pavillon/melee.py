"""A blow: unopposed, against a dodge, or against another blow."""

from typing import Any

from charpie.engine import Frozen, Terms, action, params, replace, terms
from charpie.games.pavillon.circumstances import (
    BONUS,
    HIGHER,
    LIGHT,
    OTHER_WEAPON,
    WEAPON,
    circumstances,
)
from charpie.games.pavillon.pools import NOTHING, Actor, use_skill
from charpie.games.pavillon.postures import posture_of_foe
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import HIGHEST_SCORE, Sailor, Sheet
from charpie.games.pavillon.turns import ready
from charpie.games.pavillon.weapons import in_hand, wielding
from charpie.games.pavillon.words import GROUNDED, HELD, MODIFIER, verdict
from charpie.games.pavillon.wounds import MISS, Blow, landed, roll_location, take, weapon_damage

# What each reaction costs.
_ACT_OF = {"counter": "melee", "dodge": "dodge"}


class Engagement(Frozen):
    """The options of a blow, and the characteristic that each side's weapon names."""

    reaction: str | None
    advantages: tuple[str, ...]
    light: str | None
    distance: float | None
    modifier: int
    weapon: int | None
    bonus: str | None
    their_modifier: int
    their_weapon: int | None
    score: str | None
    their_score: str | None


def _with_distance(ctx: Ctx, sailor: Sailor, foe: int, metres: float | None) -> Sailor:
    kept = [pair for pair in sailor.distances if pair[0] != foe]
    given = [] if metres is None else [(foe, metres)]
    return replace(sailor, distances=tuple(sorted(kept + given)))


def _distance(ctx: Ctx, cast: dict[int, Sailor], typed: float | None) -> float | None:
    """The distance between two foes: the one typed, which is then kept, or else the last one.

    Only the attacker keeps it, so that a hidden one who misses changes nothing of their target.
    """
    attacker, defender = cast
    if typed is not None:
        ctx.change(attacker, _with_distance, defender, typed)
        ctx.change(defender, _with_distance, attacker, None)
        return typed
    for one, other in ((attacker, defender), (defender, attacker)):
        for foe, metres in cast[one].distances:
            if foe == other:
                ctx.explain("distance-kept", metres=metres)
                return metres
    return None


def disengaged(sailor: Sailor) -> Sailor:
    return replace(sailor, distances=()) if sailor.distances else sailor


def _reach(rules: Rules, own: Sheet, other: Sheet, distance: float | None) -> Terms:
    if distance is None or own.reach == other.reach:
        return NOTHING
    favoured = (own.reach > other.reach) == (distance > rules.reach.metres)
    return terms(reach=rules.reach.modifier if favoured else -rules.reach.modifier)


def _margin(ctx: Ctx, attacker: Actor, defender: Actor, how: Engagement) -> int:
    """The attacker's successes, less the defender's."""
    rules = ctx.rules
    if how.distance is None and attacker.sheet.reach != defender.sheet.reach:
        ctx.explain("reach-needs-distance")
    modifiers = circumstances(rules, *how.advantages, how.light)
    modifiers += _reach(rules, attacker.sheet, defender.sheet, how.distance)
    modifiers += terms(modifier=how.modifier)
    attack = ctx.stage(use_skill, attacker, "melee", modifiers, NOTHING, how.score)
    if not how.reaction:
        return attack
    modifiers = circumstances(rules, how.light) + terms(modifier=how.their_modifier)
    if how.reaction == "dodge":
        return attack - ctx.stage(use_skill, defender, "esquive", modifiers)
    modifiers += _reach(rules, defender.sheet, attacker.sheet, how.distance)
    return attack - ctx.stage(use_skill, defender, "melee", modifiers, NOTHING, how.their_score)


def _wounding(
    ctx: Ctx, winner: Actor, loser: Actor, margin: int, weapon: int | None, bonus: str | None
) -> Blow:
    score = bonus or ("adresse" if winner.sheet.finesse else "force")
    ctx.tell("is-hit", who=loser.id, by=winner.id)
    added = weapon_damage(ctx.rules, winner.sheet, weapon, score)
    blow = landed(ctx, loser, roll_location(ctx, winner.id), margin, added)
    if blow.boxes and winner.sheet.reach != loser.sheet.reach:
        ctx.tell("may-change-distance", who=winner.id)
    return blow


def _wounds_back(rules: Rules, reaction: str | None) -> bool:
    return reaction == "counter" or (reaction == "dodge" and rules.dodge_wounds)


def _blow(ctx: Ctx, attacker: Actor, defender: Actor, how: Engagement, margin: int) -> Blow:
    """What the loser of an exchange takes."""
    if margin > 0:
        return ctx.stage(_wounding, attacker, defender, margin, how.weapon, how.bonus)
    if margin < 0 and _wounds_back(ctx.rules, how.reaction):
        return ctx.stage(_wounding, defender, attacker, -margin, how.their_weapon, None)
    if margin < 0:
        ctx.tell("dodges", by=attacker.id)
        if attacker.sheet.reach != defender.sheet.reach:
            ctx.tell("may-change-distance")
    else:
        ctx.tell("nobody-is-hit" if how.reaction else "is-missed", by=attacker.id)
    return MISS


def _one_sided(ctx: Ctx, attacker: Actor, defender: Actor, how: Engagement) -> Blow:
    return _blow(ctx, attacker, defender, how, ctx.stage(_margin, attacker, defender, how))


def _engage(
    ctx: Ctx,
    who: int,
    by: int,
    reaction: str | None,
    higher: bool,
    grounded: bool,
    held: bool,
    posture: str | None,
    light: str | None,
    distance: float | None,
    modifier: int,
    weapon: int | None,
    bonus: str | None,
    other_weapon: bool,
    their_modifier: int,
    their_weapon: int | None,
) -> tuple[Actor, Actor, Engagement]:
    """Check a blow's options, and spend both sides' actions. Nothing is rolled yet."""
    if by == who:
        ctx.refuse("not-against-oneself")
    if (their_modifier and not reaction) or (
        their_weapon is not None and not _wounds_back(ctx.rules, reaction)
    ):
        ctx.refuse("needs-reaction")
    own, theirs = in_hand(ctx, by, shoots=False), in_hand(ctx, who, shoots=False)
    cast = {by: ctx[by], who: ctx[who]}
    attacker = ready(ctx, by, "melee", other_weapon, weapon=own.name if own else "")
    if reaction:
        name = theirs.name if theirs and reaction == "counter" and their_weapon is None else ""
        defender = ready(ctx, who, _ACT_OF[reaction], their_weapon is not None, True, name)
    else:
        defender = Actor(who, ctx[who].sheet, 0)
    if own:
        ctx.tell("attacks", who=by, other=who, weapon=own.name)
        attacker = wielding(attacker, own)
    if theirs:
        defender = wielding(defender, theirs)
    grounded, held = grounded or posture == "grounded", held or posture == "held"
    advantages = ("higher",) * higher + posture_of_foe(ctx, who, cast[who], grounded, held)
    how = Engagement(
        reaction,
        advantages,
        light,
        _distance(ctx, cast, distance),
        modifier,
        weapon,
        bonus,
        their_modifier,
        their_weapon,
        own.score if own else None,
        theirs.score if theirs else None,
    )
    return attacker, defender, how


OPTIONS = (
    params.character(),
    params.choice(
        "reaction|réaction",
        ("dodge|esquive|esquiver", "counter|riposte|riposter|contre|contrer|contre-attaque"),
        bare=True,
        default=None,
    ),
    HIGHER,
    params.flag(GROUNDED),
    params.flag(HELD),
    params.choice("posture|posture", (GROUNDED, HELD), default=None),
    LIGHT,
    params.distance("distance|distance", default=None),
    MODIFIER,
    WEAPON,
    BONUS,
    OTHER_WEAPON,
    params.integer("their-modifier|son-modificateur", -100, default=0),
    params.integer("their-weapon|son-arme", -HIGHEST_SCORE, HIGHEST_SCORE, default=None),
)


@action(
    "hit|frapper|coup|toucher",
    *OPTIONS,
    examples=(
        "hit Bob by=Ana dodge",
        "hit Bob by=Ana counter distance=3m dice=3,1,6",
        "hit Bob by=Ana higher dim other-weapon weapon=1",
    ),
    trusted=True,
    wields=True,
)
def hit(ctx: Ctx, who: int, **options: Any) -> None:
    """It gives no verdict, so that the odds need run it only once for each state."""
    attacker, defender, how = _engage(ctx, who, **options)
    if _wounds_back(ctx.rules, how.reaction):
        margin = ctx.stage(_margin, attacker, defender, how)
        ctx.change_by(
            attacker.id if margin < 0 else who, take, _blow, attacker, defender, how, margin
        )
    else:
        ctx.change_by(who, take, _one_sided, attacker, defender, how)


def _deciding_margin(ctx: Ctx, attacker: Actor, defender: Actor, how: Engagement) -> int:
    """The margin; for the odds, 0 for all those that wound nobody."""
    margin = ctx.stage(_margin, attacker, defender, how)
    return margin if ctx.explaining or _wounds_back(ctx.rules, how.reaction) else max(margin, 0)


def strike(ctx: Ctx, who: int, **options: Any) -> str:
    """The blow of `hit`, with its verdict."""
    attacker, defender, how = _engage(ctx, who, **options)
    margin = ctx.stage(_deciding_margin, attacker, defender, how)
    countered = margin < 0 and _wounds_back(ctx.rules, how.reaction)
    ctx.change_by(attacker.id if countered else who, take, _blow, attacker, defender, how, margin)
    return "countered" if countered else verdict(margin > 0)
