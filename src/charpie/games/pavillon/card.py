"""The sheet: six locations, and the general state."""

from collections.abc import Iterator

from charpie.engine import Badge, Body, Box, Countdown, Msg, Piece, Row, Tone, msg
from charpie.games.pavillon.health import general_level, scale_of, why_level
from charpie.games.pavillon.postures import postures_of
from charpie.games.pavillon.recovery import healed_in
from charpie.games.pavillon.rules import Rules
from charpie.games.pavillon.sequelae import describe
from charpie.games.pavillon.state import COMA, LEVELS, LOCATIONS, MORTAL, UNTIL_TOLD, Sailor
from charpie.games.pavillon.windows import skill_for, window_left
from charpie.games.pavillon.words import level_name, location_name

# By level.
HURT = (0, 1, 2, 2, 3, 3, 3)
_TONES = (Tone.PLAIN, Tone.PLAIN, Tone.WARNING, Tone.WARNING, *(Tone.DANGER,) * 3)


def _row(rules: Rules, sailor: Sailor, location: int) -> Row:
    scale, ticked = scale_of(rules, sailor), sailor.wounds[location].boxes
    notes = [level_name(scale[ticked])] if ticked else []
    if armour := sailor.sheet.armour_at(location):
        notes.append(msg("armour", armour=armour))
    return Row(
        (Box.CROSS,) * ticked + (Box.EMPTY,) * (len(scale) - 1 - ticked),
        Msg(f"field-{LOCATIONS[location]}"),
        msg("plain", text=tuple(notes)) if notes else "",
        tuple(Msg(f"box-{LEVELS[level]}") for level in scale[1:]),
        _TONES[scale[ticked]],
    )


def _general_state(rules: Rules, level: int) -> Msg:
    penalty = rules.penalty_by_level[level] if level < COMA else 0
    return msg(
        "general-state", state=Msg(f"state-{LEVELS[level]}"), penalty=penalty, shown=bool(penalty)
    )


def _conditions(sailor: Sailor) -> list[Msg]:
    holds = {
        "badge-out": sailor.out,
        "badge-collapsed": sailor.collapse,
        "badge-cramp": sailor.cramp,
        "badge-sinking": sailor.water and sailor.water.sinking,
        "badge-burning": sailor.fire,
        "badge-cold": sailor.cold,
        "badge-grounded": sailor.grounded,
        "badge-held": sailor.held,
    }
    return [Msg(name) for name, held in holds.items() if held]


def _hazards(sailor: Sailor) -> Iterator[Piece]:
    if sailor.out:
        yield Badge(msg("badge-out"), Tone.DANGER, msg("out-why"))
    if sailor.collapse == UNTIL_TOLD:
        yield Badge(msg("badge-collapsed"), Tone.DANGER, msg("collapsed-why"))
    for name in postures_of(sailor):
        yield Badge(Msg(f"badge-{name}"), Tone.WARNING, msg("posture-why"), public=True)
    if water := sailor.water:
        label = msg("badge-sinking" if water.sinking else "badge-water")
        yield Badge(label, Tone.DANGER, msg("water-why", turns=water.turns))
    if sailor.fire:
        locations = tuple(map(location_name, sailor.fire.locations))
        yield Badge(msg("badge-burning"), Tone.DANGER, msg("plain", text=locations), public=True)


def _care(rules: Rules, sailor: Sailor) -> Iterator[Piece]:
    scale = scale_of(rules, sailor)
    for location, wound in enumerate(sailor.wounds):
        level, place = scale[wound.boxes], location_name(location)
        if wound.weekly_due:
            yield Badge(msg("weekly-care-due", location=place), Tone.GOOD)
        elif wound.boxes and not wound.closed:
            label = msg("window", location=place, skill=Msg(f"roll-{skill_for(rules, level)}"))
            yield Countdown(label, window_left(rules, wound, level), _TONES[level])


def draw(rules: Rules, sailor: Sailor) -> list[Piece]:
    rows = {name.replace("-", "_"): _row(rules, sailor, at) for at, name in enumerate(LOCATIONS)}
    pieces: list[Piece] = [Body(**rows)]
    level, resistance = general_level(rules, sailor), sailor.sheet.resistance
    if not sailor.dead:
        if level:
            pieces.append(
                Badge(_general_state(rules, level), _TONES[level], why_level(rules, sailor))
            )
        pieces += [*_hazards(sailor), *_care(rules, sailor)]
        if level < MORTAL and (seconds := healed_in(rules, sailor)):
            pieces.append(Countdown(msg("healed-at-rest"), seconds))
    if sailor.acts:
        acts = tuple(Msg(f"act-{act}") for act in sailor.acts)
        pieces.append(Badge(msg("acts-taken", acts=acts, taken=len(acts), most=rules.actions)))
    if sailor.delayed:
        pieces.append(Badge(msg("badge-delayed"), why=msg("delays")))
    if (listed := rules.listed_resistance(resistance)) != resistance:
        pieces.append(Badge(msg("badge-off-table"), why=msg("off-table-why", listed=listed)))
    return pieces + [Badge(describe(rules, each), Tone.WARNING) for each in sailor.sequelae]


def summary(rules: Rules, sailor: Sailor) -> Msg:
    if sailor.dead:
        return msg("status-dead")
    level = general_level(rules, sailor)
    parts = [_general_state(rules, level)] if level else []
    parts += [
        msg("ticked", location=location_name(location), boxes=wound.boxes)
        for location, wound in enumerate(sailor.wounds)
        if wound.boxes
    ]
    if level == MORTAL:
        parts.append(msg("status-dying"))
    parts += _conditions(sailor)
    return msg("plain", text=tuple(parts)) if parts else msg("looks-unhurt")
