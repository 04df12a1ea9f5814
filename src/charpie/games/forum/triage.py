"""What is urgent, and the care that a healer could choose between."""

from charpie.engine import Care, Move, Msg, Todo, msg, replace
from charpie.games.forum import words
from charpie.games.forum.healing import works_on
from charpie.games.forum.rules import Rules
from charpie.games.forum.state import (
    Affliction,
    Hero,
    damage_each_turn,
    family,
    titled,
    with_turns_left,
)

_DISABLING = ("stunned", "paralysed", "frozen")


def _remedy_for(rules: Rules, hero: Hero, affliction: Affliction) -> str | None:
    cures = rules.conditions[affliction.name].cures
    usable = (cure for cure in cures if works_on(rules, hero, cure))
    return next((cure for cure in usable if cure in words.REMEDIES), None)


def todo(rules: Rules, hero: Hero) -> list[Todo]:
    """KO, then what does harm at each turn, then what has no end in sight."""
    items = []
    if hero.ko:
        items.append(Todo(msg("fo-todo-ko", automaton=hero.sheet.automaton), move=Move("revive")))
    later = []
    for affliction in hero.afflictions:
        name, remedy = affliction.name, _remedy_for(rules, hero, affliction)
        move = Move("cure", {"condition": name} | ({"remedy": remedy} if remedy else {}))
        if damage_each_turn(rules, affliction) or family(rules, name) in words.AILMENTS:
            what = "fo-todo-once-up" if hero.ko else "fo-todo-each-turn"
            items.append(Todo(msg(what, condition=with_turns_left(affliction)), move=move))
        elif name in _DISABLING and not affliction.turns:
            later.append(Todo(msg("fo-todo-no-end", condition=titled(name)), move=move))
    return items + later


def _own(move: Move, supply: str) -> Care:
    """The same from the patient's own bag, if they count it."""
    return Care((Move(move.verb, {**move.args, "by": None}),), urgent=True, if_counted=supply)


def _revivals(patient: Hero) -> list[Care]:
    """A healer who counts potions needs one; for any other, some means is at hand."""
    if patient.sheet.automaton:
        return [Care((Move("revive"),), urgent=True), _own(Move("revive"), "kit")]
    potion = Move("revive", {"means": "potion"})
    return [
        Care((Move("revive"),), urgent=True, unless_counted=("life-potion", "potion")),
        Care((potion,), urgent=True, if_counted="life-potion"),
        Care((potion,), urgent=True, if_counted="potion", unless_counted=("life-potion",)),
        _own(potion, "life-potion"),
        replace(_own(potion, "potion"), unless_counted=("life-potion",)),
    ]


def cares(rules: Rules, patient: Hero) -> list[Care]:
    """What a healing potion or a spell gives is in its description, which is not known."""
    found = _revivals(patient) if patient.ko else []
    remedies = (_remedy_for(rules, patient, each) for each in patient.afflictions)
    for remedy in dict.fromkeys(filter(None, remedies)):
        found.append(Care((Move("cure", {"remedy": remedy}),), urgent=True))
        found.append(_own(Move("cure", {"remedy": remedy}), remedy))
    if patient.sheet.automaton and patient.missing:
        found += [Care((Move("repair"),)), Care((Move("repair", {"screws": True}),), spends=True)]
    return found


def describe(move: Move) -> Msg:
    what = move.args.get("remedy") or move.args.get("means")
    what = what or ("screws" if move.args.get("screws") else move.verb)
    return msg("fo-care", what=what)
