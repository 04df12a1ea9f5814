"""The surgeon's list, and the cares that advice ranks."""

from typing import Any

from charpie.engine import Care, Move, Msg, Simplifier, Todo, msg, params
from charpie.games.pavillon.care import treatable
from charpie.games.pavillon.fire import due as burns_in
from charpie.games.pavillon.health import general_level, levels, scale_of
from charpie.games.pavillon.recovery import mends_in
from charpie.games.pavillon.rules import Rules
from charpie.games.pavillon.sequelae import without_sequelae
from charpie.games.pavillon.state import COMA, LOCATIONS, MORTAL, Sailor
from charpie.games.pavillon.timers import death_in
from charpie.games.pavillon.water import due as sinks_in
from charpie.games.pavillon.windows import SURGERY, skill_for, window_left
from charpie.games.pavillon.words import level_name, location_name

NO_HERBS = params.flag("no-herbs|sans-herbes")


def _treat(location: int) -> Move:
    return Move("treat", {"location": LOCATIONS[location]})


def todo(rules: Rules, sailor: Sailor) -> list[Todo]:
    items, general, level = [], general_level(rules, sailor), levels(rules, sailor)
    if general == MORTAL:
        items.append(Todo(msg("status-dying"), death_in(rules, sailor)))
    if fire := sailor.fire:
        burning = msg("todo-fire", locations=tuple(map(location_name, fire.locations)))
        items.append(Todo(burning, burns_in(rules, fire), Move("extinguish")))
    if (water := sailor.water) and general >= COMA:
        drowned = msg("todo-drowned", turns=water.turns, sinking=water.sinking)
        # Each turn more in the water changes the roll.
        left = max(1, rules.turn - water.seconds) if water.sinking else None
        items.append(Todo(drowned, left, Move("revive")))
    elif water and water.sinking:
        items.append(Todo(msg("todo-sinking"), sinks_in(rules, water, True, False), Move("rescue")))
    if sailor.cold:
        items.append(Todo(msg("todo-cold"), sailor.cold.next_in, Move("rescue")))
    for location in treatable(rules, sailor):
        wound = sailor.wounds[location]
        what = msg(
            "todo-wound",
            location=location_name(location),
            level=level_name(level[location]),
            skill=Msg(f"roll-{skill_for(rules, level[location])}"),
            weekly=wound.closed,
        )
        left = None if wound.closed else window_left(rules, wound, level[location])
        items.append(Todo(what, left, _treat(location)))
    return items


def cares(rules: Rules, patient: Sailor, healer: Sailor, options: dict[str, Any]) -> list[Care]:
    """Out of the fire and the water first; then each wound, the worst first."""
    found = [Care((Move("extinguish"),), urgent=True)] if patient.fire else []
    if healer is not patient and (patient.cold or (patient.water and patient.water.sinking)):
        found.append(Care((Move("rescue"),), urgent=True))
    wounds = treatable(rules, patient)
    # Cares of different wounds can come in any order, unless they lessen the healer's penalty.
    first = next((at for at in wounds if _gains_nothing_by_waiting(rules, patient, at)), None)
    moves = [(Move("revive"), False)] if patient.water else []
    moves += [(_treat(at), at == first and healer is not patient) for at in wounds]
    plain = {key: value for key, value in options.items() if key != NO_HERBS.key}
    best = plain if options.get(NO_HERBS.key) else plain | {"herbs": True}
    for place, (move, urgent) in enumerate(moves):
        found.append(Care((Move(move.verb, {**move.args, **best}),), urgent=urgent))
        # Herbs can only help, so doing without is listed for the worst wound alone.
        if not place and best is not plain:
            found.append(Care((Move(move.verb, {**move.args, **plain}),)))
    return found


def _gains_nothing_by_waiting(rules: Rules, sailor: Sailor, location: int) -> bool:
    """A poor surgeon may do better to let a wound mend until first aid is enough."""
    wound = sailor.wounds[location]
    level = scale_of(rules, sailor)[wound.boxes]
    if sailor.water or sailor.fire:
        return False
    if skill_for(rules, level) != SURGERY:
        return True
    return not wound.closed and mends_in(rules, wound, level) > rules.windows.premiers_soins


class PavillonSimplifier(Simplifier[Sailor, Rules]):
    lasting_news = ("keeps-sequela",)

    def essence(self, state: Sailor) -> Sailor:
        return without_sequelae(state)


def describe(rules: Rules, patient: Sailor, move: Move) -> Msg:
    herbs = move.args.get("herbs", False)
    if move.verb != "treat":
        return msg("pn-care", what=move.verb, location="", herbs=herbs)
    location = move.args["location"]
    what = skill_for(rules, levels(rules, patient)[LOCATIONS.index(location)])
    return msg("pn-care", what=what, location=Msg(f"pn-care-{location}"), herbs=herbs)
