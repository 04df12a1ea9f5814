"""The benchmark's two plans in Icepool: `python -m benchmarks._icepool_plans GAME REPEAT`.

As fast as we know how to make it: bare tuples, one state for all the dead, and each state's
transitions worked out once.
"""

import json
import sys
from functools import cache, partial

from icepool import Die, d

BODY, STUN_BOXES, PHYSICAL_BOXES, ARMOUR = 5, 10, 11, 6
LEVELS = ("none", "light", "serious", "grave", "critical", "coma", "mortal")
# By Résistance, the level that each number of boxes reaches.
LEVELS_AT = {7: (0, 1, 1, 2, 2, 3, 4, 5, 5, 6), 5: (0, 1, 2, 3, 4, 5, 5, 6)}


def sr4(repeat):
    soaked = (BODY + ARMOUR) @ Die([0, 0, 1])
    blows = (2 @ d(6)).map(lambda dv: soaked.map(lambda hits: (max(dv - hits, 0), dv <= ARMOUR)))

    def take(state, physical, boxes, temporary):
        marks = list(state)
        marks[2 * physical + temporary] += boxes
        for kind in (1, 0):
            spilt = min(marks[kind], max(marks[0] + marks[1] - STUN_BOXES, 0))
            marks[kind] -= spilt
            marks[kind + 2] += spilt
        return tuple(marks) if marks[2] + marks[3] <= PHYSICAL_BOXES + BODY else ()

    @cache
    def after(state, physical):
        return blows.map(lambda blow: take(state, physical, *blow), star=False) if state else ()

    def status(state):
        if not state or state[2] + state[3] >= PHYSICAL_BOXES:
            return "dying" if state else "dead"
        return "down" if state[0] + state[1] >= STUN_BOXES else "up"

    states = Die([(0, 0, 0, 0)])
    for _ in range(repeat):
        states = states.map(lambda state: after(state, False), star=False)
        states = states.map(lambda state: after(state, True), star=False)
    return states.map(status, star=False)


def pavillon(repeat, resistance=7, melee=3, adresse=6, weapon=0):
    level_at, dice = LEVELS_AT[resistance], melee @ Die({2: 1, 1: adresse - 1, 0: 10 - adresse})
    successes, room = dice.map(lambda count: count and count + weapon), len(level_at) - 1
    blows = successes.map(lambda boxes: (d(6) - 1).map(lambda at: (at * bool(boxes), boxes)))

    @cache
    def after(state):
        def take(at, boxes):
            return (*state[:at], min(state[at] + boxes, room), *state[at + 1 :])

        return blows.map(take, star=True)

    def level(state):
        *_, second, worst = sorted(level_at[boxes] for boxes in state)
        return LEVELS[min(worst + (0 < second == worst), 6)]

    return Die([(0,) * 6]).map(after, star=False, repeat=repeat).map(level, star=False)


if __name__ == "__main__":
    sword = partial(pavillon, resistance=5, melee=4, adresse=7, weapon=1)
    die = {"sr4": sr4, "pavillon": pavillon, "pavillon-sword": sword}[sys.argv[1]](int(sys.argv[2]))
    print(json.dumps({value: ways / die.denominator() for value, ways in die.items()}))
