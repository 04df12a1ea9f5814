"""What a grave wound leaves. The table of results is the GM's own."""

from charpie.engine import Msg, Terms, msg, replace
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import GRAVE, LEVELS, LOCATIONS, Sailor, Sequela
from charpie.games.pavillon.words import level_name, location_name


def describe(rules: Rules, sequela: Sequela) -> Msg:
    part = LOCATIONS[sequela.location].rpartition("-")[2]
    rows = getattr(rules.sequela_table, part)
    text = next((row.text for row in rows if row.low <= sequela.result <= row.high), "")
    location = location_name(sequela.location)
    return msg("sequela", location=location, result=sequela.result, text=text, known=bool(text))


def _result(ctx: Ctx, level: int, successes: int) -> int:
    listed = ctx.rules.sequela_treated if successes else ctx.rules.sequela_untreated
    dice = getattr(listed, LEVELS[level])
    ctx.explain("sequela-due", level=level_name(level), treated=successes > 0)
    if dice.constant == 0:
        return 0
    result = Terms(((f"={dice}", ctx.amount(dice, "sequela")), ("care", -successes)))
    if successes:
        ctx.explain("sequela-sum", result=result)
    return max(0, result.total)


def roll_sequela(ctx: Ctx, sailor: Sailor, location: int, level: int, successes: int) -> Sailor:
    """`level` is the wound's before its care, and `successes` those of the care."""
    if level < GRAVE:
        return sailor
    sequela = Sequela(location, ctx.stage(_result, level, successes))
    if not sequela.result:
        ctx.tell("no-sequela", location=location_name(location))
        return sailor
    if ctx.loud:
        ctx.tell("keeps-sequela", sequela=describe(ctx.rules, sequela))
    return replace(sailor, sequelae=(*sailor.sequelae, sequela))
