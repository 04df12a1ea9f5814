"""Being on the ground, or held, until one gets up."""

from collections.abc import Iterator

from charpie.engine import Move, Msg, Todo, msg, replace
from charpie.games.pavillon.rules import Ctx
from charpie.games.pavillon.state import Sailor


def postures_of(sailor: Sailor) -> tuple[str, ...]:
    return ("grounded",) * sailor.grounded + ("held",) * sailor.held


def _put(ctx: Ctx, sailor: Sailor, grounded: bool, held: bool) -> Sailor:
    after = replace(sailor, grounded=sailor.grounded or grounded, held=sailor.held or held)
    if after != sailor:
        ctx.tell("stays-in-posture", postures=tuple(Msg(f"badge-{p}") for p in postures_of(after)))
    return after


def posture_of_foe(ctx: Ctx, who: int, foe: Sailor, grounded: bool, held: bool) -> tuple[str, ...]:
    """What a blow says of its target holds for the next ones too."""
    if grounded or held:
        ctx.change(who, _put, grounded, held)
    return ("grounded",) * (grounded or foe.grounded) + ("held",) * (held or foe.held)


def upright(sailor: Sailor) -> Sailor:
    return replace(sailor, grounded=False, held=False) if sailor.grounded or sailor.held else sailor


def get_up(ctx: Ctx, sailor: Sailor) -> Sailor:
    return upright(sailor)


def todo(sailor: Sailor) -> Iterator[Todo]:
    if postures := tuple(Msg(f"badge-{name}") for name in postures_of(sailor)):
        choice = msg("to-get-up"), Move("act", {"action": "get-up"})
        yield Todo(msg("plain", text=postures), choices=(choice,))
