"""What a character's conditions keep them from doing."""

from charpie.engine import Msg
from charpie.games.forum import words
from charpie.games.forum.rules import Rules
from charpie.games.forum.state import Ctx, Hero, in_force, titled

_ALL_ACTION = frozenset(("attack", "spell", "item"))


def barring(rules: Rules, hero: Hero, deed: str) -> list[str]:
    """The conditions that forbid a deed."""
    if not hero.pv:
        return ["ko"]
    silent = deed == "spell" and hero.sheet.silent_spell
    return [
        affliction.name
        for affliction, form in in_force(rules, hero)
        if deed in form.bars and not (silent and affliction.name == "mute")
    ]


def must_flee(rules: Rules, hero: Hero) -> bool:
    frightened = any(map(hero.has, words.FRIGHTS))
    return frightened and hero.sheet.wild and not barring(rules, hero, "move")


def require_able(ctx: Ctx, who: int | None, *deeds: str) -> None:
    """Without `deeds`, they need only be on their feet; without a `who`, nobody was named."""
    if who is None:
        return
    hero = ctx[who]
    if hero.dead:
        ctx.refuse("target-dead", who=who)
    if hero.ko:
        ctx.forbid("fo-ko-cannot-act", who=who)
        return
    for deed in deeds:
        if names := barring(ctx.rules, hero, deed):
            _forbid(ctx, who, deed, names)
            return


def require_active(ctx: Ctx, who: int | None) -> None:
    """For what is no deed in particular: only a condition that bars them all forbids it."""
    require_able(ctx, who)
    if who is None:
        return
    afflictions = in_force(ctx.rules, ctx[who])
    if names := [each.name for each, form in afflictions if _ALL_ACTION.issubset(form.bars)]:
        _forbid(ctx, who, "any", names)


def _forbid(ctx: Ctx, who: int, deed: str, names: list[str]) -> None:
    conditions = tuple(map(titled, names))
    ctx.forbid("fo-barred", who=who, deed=Msg(f"fo-deed-{deed}"), conditions=conditions)
