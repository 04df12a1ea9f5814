"""Potions, spells and bandages; the ways out of KO; the repair of automata."""

from charpie.engine import Msg, SupplyKind, action, params, replace
from charpie.games.forum import words
from charpie.games.forum.ability import fails_outright, require_active, require_free, spend_action
from charpie.games.forum.rules import MOST_PV, Rules
from charpie.games.forum.scores import MODIFIER, passes, roll_under, verdict
from charpie.games.forum.state import Affliction, Ctx, Hero, cured_by, end, titled

_REVIVALS = (
    "potion|potion|potion-de-vie",
    "spell|sort|remise-sur-pieds",
    "temple|temple|offrande",
    "hospital|hôpital",
    "kit|kit|kit-de-réparation",
)
_DEEDS = dict.fromkeys(("potion", "bandage", "antidote", "medicine", "kit", "screws"), "item")
_DEEDS |= dict.fromkeys(("spell", "douce-lune"), "spell")
_FOR_THE_LIVING = ("douce-lune", "antidote", "medicine")
SUPPLIES = (
    SupplyKind("potion|potion|potions|potion-de-soin|potion-de-soins"),
    *map(SupplyKind, words.among(words.CURES, ("bandage", "antidote", "medicine"))),
    SupplyKind("life-potion|potion-de-vie"),
    SupplyKind("ration|ration|rations"),
    SupplyKind("screws|vis|vis-et-écrous"),
    SupplyKind("kit|kit|kit-de-réparation"),
)


def use_up(ctx: Ctx, giver: int, means: str | None) -> None:
    """An item is committed before any roll, so a failure wastes it."""
    if means and _DEEDS.get(means) == "item":
        ctx.spend(giver, means)


def works_on(rules: Rules, hero: Hero, remedy: str | None) -> bool:
    """Whether a remedy can do anything for this kind of body."""
    if not hero.sheet.automaton:
        return True
    return remedy != "bandage" and (rules.automaton_remedies or remedy not in _FOR_THE_LIVING)


def care_fails(ctx: Ctx, by: int | None, *, repairing: bool = False) -> bool:
    """In a fight care is a combat action: spend it, and roll for the carer's deep wound."""
    spend_action(ctx, by, repairing=repairing)
    return by is not None and ctx.fighting and fails_outright(ctx, by)


def require_carer(ctx: Ctx, by: int | None, means: str | None) -> None:
    if means in _DEEDS:
        require_free(ctx, by, _DEEDS[means])
    else:
        require_active(ctx, by)


def regain(ctx: Ctx, hero: Hero, points: int) -> Hero:
    if not hero.missing:
        ctx.tell("fo-already-whole")
        return hero
    gained = min(points, hero.missing)
    ctx.tell("fo-regains", points=gained)
    if gained < points:
        ctx.explain("fo-capped", offered=points, most=hero.sheet.pv)
    after = replace(hero, pv=hero.pv + gained)
    if hero.pv or not gained:
        return after
    ctx.tell("fo-gets-up")
    if hero.sheet.automaton:
        return after
    ctx.tell("fo-afflicted", condition=titled("weak"))
    return after.bearing(Affliction("weak", turns=ctx.rules.weak.turns))


def _healed(ctx: Ctx, hero: Hero, points: int, means: str) -> Hero:
    if hero.ko:
        return regain(ctx, hero, points)
    cured = cured_by(ctx.rules, hero, means)
    after = end(ctx, hero, cured)
    if hero.has("weak") and not after.has("weak"):
        ctx.tell("fo-healing-spent", points=points)
        return after
    return regain(ctx, after, points)


@action(
    "heal|guérir|soigner|treat",
    params.amount("points|points", positional=True),
    params.choice("means|moyen", words.HEALINGS.values(), bare=True),
    params.character(default=None),
    examples=("heal Ana 20 potion", "heal Ana 2d6 spell by=Doc", "heal Bob 5 bandage"),
    quick=True,
    gm_only=True,
)
def heal(ctx: Ctx, who: int, points: int, means: str, by: int | None) -> None:
    patient = ctx[who]
    if by is None and means == "potion" and patient.pv:
        by = who
    require_carer(ctx, by, means)
    if patient.sheet.automaton:
        ctx.forbid("fo-not-organic")
    if patient.ko and (means != "potion" or ctx.rules.two_potions):
        ctx.forbid("fo-ko-cannot-heal")
    use_up(ctx, by or who, means)
    if not care_fails(ctx, by):
        ctx.change(who, _healed, points, means)


@action(
    "revive|relever|ranimer|réanimer",
    params.choice("means|moyen", _REVIVALS, bare=True, default=None),
    params.amount("pv|pv|hp", low=1, high=MOST_PV, default=None),
    params.character(default=None),
    examples=("revive Ana", "revive Ana spell pv=10 by=Doc", "revive Bob kit"),
    quick=True,
    gm_only=True,
)
def revive(ctx: Ctx, who: int, means: str | None, pv: int | None, by: int | None) -> None:
    automaton = ctx[who].sheet.automaton
    if not ctx[who].ko:
        ctx.refuse("fo-not-ko")
    means = means or ("kit" if automaton else None)
    if automaton != (means == "kit"):
        ctx.forbid("fo-needs-kit" if automaton else "fo-not-automaton")
    require_carer(ctx, by, means)
    if means == "potion" and ctx.carried(by or who, "life-potion") is not None:
        ctx.spend(by or who, "life-potion")
    else:
        use_up(ctx, by or who, means)
    if care_fails(ctx, by, repairing=means == "kit"):
        return
    if means:
        ctx.tell("fo-revived-by", means=Msg(f"fo-revival-{means}"))
    ctx.change(who, regain, pv or (ctx.rules.repair.kit if automaton else ctx.rules.revive_pv))


def _repaired(ctx: Ctx, hero: Hero, points: int | None) -> Hero:
    if points is None:
        ctx.tell("fo-repair-fails")
        return hero
    return regain(ctx, hero, points)


@action(
    "repair|réparer",
    params.character(),
    params.flag("screws|vis|vis-et-écrous"),
    MODIFIER,
    examples=("repair Bob by=Doc", "repair Bob by=Doc screws dice=42"),
    trusted=True,
)
def repair(ctx: Ctx, who: int, by: int, screws: bool, modifier: int) -> str:
    if not ctx[who].sheet.automaton:
        ctx.refuse("fo-not-automaton")
    if ctx[who].ko:
        ctx.forbid("fo-needs-kit")
    require_carer(ctx, by, "screws" if screws else None)
    if not ctx[by].sheet.robots:
        ctx.forbid("fo-needs-robots", by=by)
    use_up(ctx, by, "screws" if screws else None)
    failed = care_fails(ctx, by, repairing=True)
    if screws and ctx.carried(by, "screws") is None:
        ctx.tell("fo-screws-spent", who=by)
    if failed:
        return "automatic-failure"
    needed = roll_under(ctx.rules, ctx[by], "creation", modifier)
    points = ctx.rules.repair.screws if screws else ctx.rules.repair.plain
    passed = ctx.stage(passes, needed, "repair", by)
    ctx.change(who, _repaired, points if passed else None)
    return verdict(passed)
