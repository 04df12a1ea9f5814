"""What a post tells all the players: public rolls, with secret totals.

Of an NPC they read only the events for which the game has a message `public-ID`, beside the `ID`
that the GM reads. Whatever a game does not word for them stays secret.
"""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from charpie.engine.events import PEOPLE, Arg, Audience, Event, Msg, Weight
from charpie.play.dice_source import Rolled
from charpie.play.record import Record
from charpie.views.view import Line, View


def public_lines(view: View, record: Record) -> list[Line]:
    """An entry, for a view that owns every player character."""
    events = tuple(_without_options(view.made_public(event)) for event in record.events)
    return view.lines(replace(record, events=events))


def _without_options(event: Event) -> Event:
    """A weapon's figures are written as they are typed, which a forum's readers never do."""
    return replace(event, id="post-armed") if event.id == "armed" else event


def lines_with_dice(view: View, record: Record, *, npc_rolls: bool) -> list[Line]:
    """An entry with its dice, and the sums by which players can check its totals."""
    lines = with_rolls(view, record, public_lines(view, record), npc_rolls=npc_rolls)
    is_open = npc_rolls or all(map(view.viewer.owns, record.actors))
    if not (lines and is_open and set(record.hidden).isdisjoint(record.actors)):
        return lines
    untold = Counter(f"roll-{each.ask.purpose}" for each in record.rolls) - Counter(
        _purpose(line.event) for line in lines if line.event.id == "post-roll"
    )
    events = tuple(
        _public_sum(view, each) if _is_a_sum(view, each) and _purpose(each) not in untold else each
        for each in record.events
    )
    record = replace(record, events=events)
    return with_rolls(view, record, public_lines(view, record), npc_rolls=npc_rolls)


def _purpose(event: Event) -> str:
    purpose = event.args.get("purpose")
    return purpose.id if isinstance(purpose, Msg) else ""


def _is_a_sum(view: View, event: Event) -> bool:
    """Arithmetic that is worded for onlookers, and says more than its die did."""
    is_lone_die = event.id == "working" and "(" not in str(event.args["working"])
    is_worded = view.catalog.has(f"public-{event.id}")
    return event.weight is Weight.DETAIL and is_worded and not is_lone_die


def _public_sum(view: View, event: Event) -> Event:
    def worded(part: Any) -> Any:
        """A part that holds an NPC's score, such as their armour, has words of its own."""
        if isinstance(part, Msg) and view.catalog.has(f"public-{part.id}"):
            return Msg(f"public-{part.id}", part.args)
        return tuple(map(worded, part)) if isinstance(part, tuple) else part

    is_own = event.args.get("who") in view.viewer.characters
    args = event.args if is_own else {key: worded(part) for key, part in event.args.items()}
    return replace(event, id=f"public-{event.id}", args=args, audience=Audience.ALL)


def with_rolls(view: View, record: Record, lines: list[Line], *, npc_rolls: bool) -> list[Line]:
    """An entry's lines, and among them the dice that were thrown for them."""
    lines = list(lines)
    for rolled in record.rolls:
        is_told = rolled.ask.purpose == "free" and len(rolled.answer.faces) < 2
        at = None if is_told else _place_of(rolled, lines)
        if at is not None and (npc_rolls or view.viewer.owns(rolled.ask.who)):
            lines[at:at] = view.lines(replace(record, events=(_roll_event(rolled, record),)))
    return lines


def _place_of(rolled: Rolled, lines: list[Line]) -> int | None:
    """After the line that announces an attack, or else before the roll's result.

    A roll that no line is about would tell of a secret, and has no place.
    """
    ask = rolled.ask
    events = [line.event for line in lines]
    about = [
        at
        for at, event in enumerate(events)
        if event.id != "post-roll" and (not ask.branch or ask.branch in map(event.args.get, PEOPLE))
    ]
    if ask.secret or ask.in_wait or not about:
        return None
    if not events[at := about[0]].id.endswith("attacks"):
        return at
    later = (n for n in range(at + 1, len(events)) if events[n].id != "post-roll")
    return next(later, len(events))


def _roll_event(rolled: Rolled, record: Record) -> Event:
    ask, faces = rolled.ask, rolled.answer.faces
    thrown = str(faces[0]) if len(faces) == 1 and not ask.pool else str(rolled.answer)
    args: dict[str, Arg] = {"purpose": Msg(f"roll-{ask.purpose}"), "dice": ask.dice}
    args |= {"thrown": thrown, "named": bool(ask.who), **({"who": ask.who} if ask.who else {})}
    results = [
        event.args["result"]
        for event in record.events
        if event.id == "faces" and (event.args["dice"], event.args["faces"]) == (ask.dice, thrown)
    ]
    args |= {"counted": bool(results), "result": results[0] if results else 0}
    return Event("post-roll", args, Weight.DETAIL, Audience.ALL, ask.after)
