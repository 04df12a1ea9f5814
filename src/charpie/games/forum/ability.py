"""What a character's conditions keep them from doing, and the action of their turn."""

from collections.abc import Sequence

from charpie.engine import Msg, reading, replace, require_able
from charpie.games.forum import words
from charpie.games.forum.rules import Rules
from charpie.games.forum.scores import comes_true
from charpie.games.forum.state import STAYS, Ctx, Hero, in_force, titled

_ALL_ACTION = frozenset(("attack", "spell", "item"))


@reading
def barring(rules: Rules, hero: Hero, deed: str) -> tuple[str, ...]:
    """The conditions that forbid a deed."""
    if not hero.pv:
        return ("ko",)
    silent = deed == "spell" and hero.sheet.silent_spell
    return tuple(
        affliction.name
        for affliction, form in in_force(rules, hero)
        if deed in form.bars and not (silent and affliction.name == "mute")
    )


def must_flee(rules: Rules, hero: Hero) -> bool:
    if not hero.sheet.wild:
        return False
    frightened = any(a.name in words.FRIGHTS and a.flight != STAYS for a in hero.felt)
    return frightened and not barring(rules, hero, "move")


def require_free(ctx: Ctx, who: int | None, *deeds: str) -> None:
    """Without `deeds`, they need only be on their feet; without a `who`, nobody was named."""
    if who is None:
        return
    hero = ctx[who]
    if hero.ko or hero.dead:
        require_able(ctx, who, hero.status, "fo-ko-cannot-act")
        return
    for deed in deeds:
        if names := barring(ctx.rules, hero, deed):
            _forbid(ctx, who, deed, names)
            return


def require_active(ctx: Ctx, who: int | None) -> None:
    """For what is no deed in particular: only a condition that bars them all forbids it."""
    require_free(ctx, who)
    if who is None:
        return
    afflictions = in_force(ctx.rules, ctx[who])
    if names := [each.name for each, form in afflictions if _ALL_ACTION.issubset(form.bars)]:
        _forbid(ctx, who, "any", names)


def _having_acted(ctx: Ctx, hero: Hero, repairing: bool) -> Hero:
    return replace(hero, acted=True, repaired=hero.repaired or repairing)


def spend_action(ctx: Ctx, who: int | None, *, repairing: bool = False) -> None:
    """Count a combat action. A repair takes the whole turn; the text limits no other action."""
    if who is None or not ctx.fighting:
        return
    hero = ctx[who]
    if hero.repaired:
        ctx.forbid("fo-turn-spent-repairing", who=who)
    elif repairing and hero.acted:
        ctx.forbid("fo-no-time-to-repair", who=who)
    ctx.change(who, _having_acted, repairing)
    if repairing:
        ctx.tell("fo-takes-the-turn", who=who)


def new_turn(hero: Hero) -> Hero:
    return replace(hero, acted=False, repaired=False) if hero.acted else hero


def fails_outright(ctx: Ctx, who: int) -> bool:
    """Roll whether a deep wound makes a combat action fail."""
    if not ctx[who].has("deep-wound"):
        return False
    failed = ctx.stage(comes_true, ctx.rules.deep_wound_failure, "failure", who)
    if failed:
        ctx.tell("fo-fails-outright", who=who)
    return failed


def _forbid(ctx: Ctx, who: int, deed: str, names: Sequence[str]) -> None:
    conditions = tuple(map(titled, names))
    ctx.forbid("fo-barred", who=who, deed=Msg(f"fo-deed-{deed}"), conditions=conditions)
