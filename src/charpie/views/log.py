"""Reading the journal back, as one viewer may."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from charpie.engine.events import PEOPLE, Arg, Audience, Event, Msg, Weight, people_in
from charpie.journal.history import JUMPS, Entry, Kind
from charpie.play.dice_source import Rolled
from charpie.play.record import Record
from charpie.views.public import with_rolls
from charpie.views.view import Line, View

_ORDER = ("fight-acting", "fight-order", "initiative-is")


class Logged(Struct, frozen=True):
    """An entry of the GM's log. A player's has `clock` and one line, and nothing else:
    numbers, typed lines and even the grouping of events would give secrets away."""

    clock: int
    lines: tuple[Line, ...]
    number: int = 0
    kind: str = ""
    typed: str = ""
    sender: str = ""
    struck: bool = False
    post: str | None = None


def log_items(
    records: Iterable[tuple[Entry, Record, bool]], view: View, count: int, who: int | None = None
) -> list[Logged]:
    """The last `count` items, oldest first: of all, or about one character.

    `records` come newest first, each with whether it still holds.
    """
    found: list[Logged] = []
    for entry, record, holds in records:
        if len(found) >= count:
            break
        if not record.events and entry.kind == Kind.ASIDE:
            continue
        lines = [
            line for line in lines_with_rolls(view, record) if not who or _concerns(view, line, who)
        ]
        if who and not any(_is_about(line, who) for line in lines):
            continue
        if view.viewer.is_gm:
            struck = not holds and entry.kind not in (*JUMPS, Kind.ASIDE)
            typed = (entry.number, entry.kind, entry.line, entry.sender, struck, record.post)
            found.append(Logged(record.clock, tuple(lines), *typed))
        elif holds and entry.kind not in JUMPS:
            found += [Logged(line.clock, (line,)) for line in reversed(lines)]
    return found[:count][::-1]


def _is_about(line: Line, who: int) -> bool:
    """Their place in the order of a fight is no news of them."""
    return who in people_in(line.event.args) and line.event.id not in _ORDER


def _concerns(view: View, line: Line, who: int) -> bool:
    """What names nobody, such as a turn's end, would tell a player that it changed a secret."""
    args = line.event.args
    return who in map(args.get, PEOPLE) or (view.viewer.is_gm and "who" not in args)


# Of a long rest, the first are enough to show whose dice they were.
_MOST_LISTED = 40


def lines_with_rolls(view: View, record: Record) -> list[Line]:
    """An entry's lines. The GM gets every roll after them; a player their own among them."""
    lines = view.lines(record)
    if not view.viewer.is_gm:
        return with_rolls(view, record, lines, npc_rolls=False)
    events = tuple(map(_roll_event, record.rolls[:_MOST_LISTED]))
    return lines + view.lines(replace(record, events=events))


def _roll_event(rolled: Rolled) -> Event:
    ask = rolled.ask
    args: dict[str, Arg] = {"purpose": Msg(f"roll-{ask.purpose}"), "dice": ask.dice}
    args |= {"result": str(rolled.answer), "real": rolled.real, "named": bool(ask.who)}
    weight = Weight.ROUTINE if ask.in_wait else Weight.DETAIL
    return Event(
        "roll-made", args | ({"who": ask.who} if ask.who else {}), weight, Audience.GM, ask.after
    )
