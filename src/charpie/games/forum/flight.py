"""Fleeing from a fright, or standing one's ground."""

from charpie.engine import Move, Msg, Todo, action, msg, params, replace
from charpie.games.forum import words
from charpie.games.forum.ability import barring, must_flee, require_free
from charpie.games.forum.rules import Rules
from charpie.games.forum.state import FLED, STAYS, Ctx, Hero


def _deciding(ctx: Ctx, hero: Hero, flight: str) -> Hero:
    ctx.tell("fo-runs-away" if flight == FLED else "fo-stands-ground")
    for fright in [each for each in hero.afflictions if each.name in words.FRIGHTS]:
        hero = hero.bearing(replace(fright, flight=flight))
    return hero


def flee_if_wild(ctx: Ctx, hero: Hero) -> Hero:
    """A wild creature has no choice, as soon as it can move."""
    return _deciding(ctx, hero, FLED) if must_flee(ctx.rules, hero) and not hero.fled else hero


@action(
    "flee|fuir",
    params.own(params.flag("stay|rester|reste|cornered|acculé|acculée")),
    examples=("flee Ana", "flee Bob stay"),
    trusted=True,
)
def flee(ctx: Ctx, who: int, stay: bool) -> None:
    if not any(map(ctx[who].has, words.FRIGHTS)):
        ctx.refuse("fo-not-frightened")
    if not stay:
        require_free(ctx, who, "move")
    ctx.change(who, _deciding, STAYS if stay else FLED)


def todo(rules: Rules, hero: Hero) -> list[Todo]:
    undecided = any(each.name in words.FRIGHTS and not each.flight for each in hero.felt)
    if not undecided or hero.fled or barring(rules, hero, "move"):
        return []
    choices = (Msg("fo-to-flee"), Move("flee")), (Msg("fo-to-stay"), Move("flee", {"stay": True}))
    return [Todo(msg("fo-todo-flight"), choices=choices)]
