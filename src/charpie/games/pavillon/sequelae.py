"""What a grave wound leaves. The table of results is the GM's own."""

from charpie.engine import Msg, Terms, msg, replace
from charpie.games.pavillon.health import with_wound
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import GRAVE, LEVELS, LOCATIONS, MORTAL, Sailor, Sequela, Wound
from charpie.games.pavillon.words import level_name, location_name


def describe(rules: Rules, sequela: Sequela) -> Msg:
    part = LOCATIONS[sequela.location].rpartition("-")[2]
    rows = getattr(rules.sequela_table, part)
    text = next((row.text for row in rows if row.low <= sequela.result <= row.high), "")
    location = location_name(sequela.location)
    return msg("sequela", location=location, result=sequela.result, text=text, known=bool(text))


def owes_roll(ctx: Ctx, wound: Wound, level: int) -> bool:
    """Whether a wound of this level rolls as it is first treated, or as it gets too late to.

    A location that has rolled already rolls again only for a worse wound.
    """
    if wound.closed or level < GRAVE:
        return False
    if level <= wound.sequela_level:
        ctx.explain("sequela-already-rolled")
        return False
    return True


def roll_sequela(ctx: Ctx, location: int, level: int, successes: int) -> int | None:
    """`level` is the wound's before its care. 0 leaves nothing; `None` if there was no die."""
    listed = ctx.rules.sequela_treated if successes else ctx.rules.sequela_untreated
    dice, place = getattr(listed, LEVELS[level]), location_name(location)
    ctx.explain("sequela-due", level=level_name(level), treated=successes > 0)
    if dice.constant == 0:
        ctx.tell("no-sequela", location=place)
        return None
    rolled = ctx.amount(dice, f"sequela-{LOCATIONS[location]}")
    result = Terms(((f"={dice}", rolled), ("care", -successes)))
    if successes:
        ctx.explain("sequela-sum", result=result)
    if result.total <= 0:
        ctx.tell("no-sequela", location=place)
        return 0
    ctx.tell("keeps-sequela", sequela=describe(ctx.rules, Sequela(location, result.total)))
    return result.total


def with_sequela(
    rules: Rules, sailor: Sailor, location: int, level: int, result: int | None
) -> Sailor:
    """The sailor after the roll of a wound of this `level`, if there was one."""
    if result is None:
        return sailor
    wound = replace(sailor.wounds[location], sequela_level=level)
    sailor = with_wound(rules, sailor, location, wound)
    if not result:
        return sailor
    return replace(sailor, sequelae=(*sailor.sequelae, Sequela(location, result)))


def without_sequelae(sailor: Sailor) -> Sailor:
    """With none kept and none to roll: they change nothing of a recovery."""
    if not sailor.sequelae and all(w.sequela_level == MORTAL for w in sailor.wounds if w.boxes):
        return sailor
    wounds = tuple([replace(w, sequela_level=MORTAL) if w.boxes else w for w in sailor.wounds])
    return replace(sailor, wounds=wounds, sequelae=())
