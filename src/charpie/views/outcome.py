"""What a line came to, before it is worded for anyone."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from charpie.engine.events import Arg, Audience, Event, Msg, Weight
from charpie.play.record import Record


class Outcome(Struct, frozen=True):
    """`shown` are the characters that the line asks to see; `changed` those worth drawing again.

    `extras` join the line's JSON object. A line that was `played` has changed the campaign.
    Nothing is added to a text that its sender is `to_pass_on`, such as a recap.
    """

    record: Record = Record()
    shown: tuple[int, ...] = ()
    changed: tuple[int, ...] = ()
    extras: Mapping[str, Any] = {}
    played: bool = False
    to_pass_on: bool = False


def plain_line(text: Arg, weight: Weight = Weight.STORY) -> Event:
    return Event("plain", {"text": text}, weight, Audience.ALL)


def telling(*messages: Msg | Event, **extras: Any) -> Outcome:
    """The outcome of a line that only reads: these lines, for whoever sent it."""
    events = tuple(
        each if isinstance(each, Event) else Event(each.id, each.args, Weight.STORY, Audience.ALL)
        for each in messages
    )
    return Outcome(Record(events=events), extras=extras)
