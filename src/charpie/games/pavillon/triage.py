"""The surgeon's list, and the cares that advice ranks."""

from typing import Any

from charpie.engine import Care, Move, Msg, Simplifier, Todo, msg, params, replace
from charpie.games.pavillon.care import treatable
from charpie.games.pavillon.fire import due as burns_in
from charpie.games.pavillon.health import general_level, levels, scale_of
from charpie.games.pavillon.recovery import mends_in
from charpie.games.pavillon.rules import Rules
from charpie.games.pavillon.sequelae import without_sequelae
from charpie.games.pavillon.state import COMA, LOCATIONS, MORTAL, Sailor, Wound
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
    """Out of the fire and the water first; then each wound, the worst first, for an action each."""
    found = [Care((Move("extinguish"),), urgent=True)] if patient.fire else []
    if healer is not patient and (patient.cold or (patient.water and patient.water.sinking)):
        found.append(Care((Move("rescue"),), urgent=True))
    wounds, seconds = treatable(rules, patient), max(1, rules.turn // rules.actions)
    # With time for them all, wounds can be treated in any order, unless they are the healer's own.
    first = next((at for at in wounds if _gains_nothing_by_waiting(rules, patient, at)), None)
    if healer is patient or _time_left(rules, patient, wounds) <= len(wounds) * seconds:
        first = None
    moves = [(Move("revive"), False)] if patient.water else []
    moves += [(_treat(at), at == first) for at in wounds]
    plain = {key: value for key, value in options.items() if key != NO_HERBS.key}
    for place, (move, urgent) in enumerate(moves):
        bare = Care((Move(move.verb, {**move.args, **plain}),), urgent, seconds=seconds)
        if options.get(NO_HERBS.key):
            found.append(bare)
            continue
        found.append(replace(bare, moves=(Move(move.verb, {**bare.move.args, "herbs": True}),)))
        # Herbs can only help: unless they are counted, doing without is listed just to be seen.
        found.append(replace(bare, if_counted="herbs"))
        if not place:
            found.append(replace(bare, urgent=False, unless_counted=("herbs",)))
    return found


def _time_left(rules: Rules, sailor: Sailor, locations: list[int]) -> int:
    """Until the first of these wounds is past its care, or its bearer dies."""
    level = levels(rules, sailor)
    open_ = [at for at in locations if not sailor.wounds[at].closed]
    left = [window_left(rules, sailor.wounds[at], level[at]) for at in open_]
    return min([*left, death_in(rules, sailor)])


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

    def unaided(self, state: Sailor) -> Sailor:
        """Without the times for care, which change no box by themselves."""
        wounds = [
            Wound(wound.boxes, closed=True, weekly_due=True, mending=wound.mending)
            if wound.boxes
            else wound
            for wound in state.wounds
        ]
        return replace(state, wounds=tuple(wounds))


def describe(rules: Rules, patient: Sailor, move: Move) -> Msg:
    herbs = move.args.get("herbs", False)
    if move.verb != "treat":
        return msg("pn-care", what=move.verb, location="", herbs=herbs)
    location = move.args["location"]
    what = skill_for(rules, levels(rules, patient)[LOCATIONS.index(location)])
    return msg("pn-care", what=what, location=Msg(f"pn-care-{location}"), herbs=herbs)
