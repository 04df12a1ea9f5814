"""A session of play told by day: the story, without the dice and the turns."""

from collections.abc import Iterable
from itertools import groupby

from charpie.engine.events import Weight
from charpie.engine.text.units import DAY
from charpie.exchange.markup import Text
from charpie.play import offers
from charpie.play.record import Record
from charpie.views.public import public_lines
from charpie.views.view import Line, View

# What keeps the table running, and is no news on the next evening.
_BOOKKEEPING = (
    "session-begins",
    "fight-acting",
    "fight-order",
    "beat-ended",
    "turns-ended",
    "initiative-is",
    "imported-encoding",
    "armed",
    "rounds-fired",
    "reloading",
    "reloaded",
    "post-armed",
    "dice-manual",
    "dice-auto",
    "time-passed",
    "downtime-more",
    "wait-without-rest",
)


def write_recap(
    view: View, title: str, records: Iterable[Record], write: Text, *, public: bool
) -> str:
    """A `public` recap is for a view that owns every player character, as a post is."""
    told = (public_lines(view, each) if public else view.lines(each) for each in records)
    lines = [(entry, line) for entry, each in enumerate(told) for line in each if _is_news(line)]
    blocks = [write.strong(write.text(title))]
    start = view.world.setting.start
    for _, of_the_day in groupby(lines, lambda each: (start + each[1].clock) // DAY):
        day = list(of_the_day)
        date = view.moment(day[0][1].clock).rpartition(",")[0]
        heading = write.text(date[:1].upper() + date[1:])
        blocks.append(write.listed(heading, list(map(write.text, _items(day)))))
    return "\n\n".join(blocks if lines else [*blocks, write.text(view.catalog("post-nothing"))])


def _is_news(line: Line) -> bool:
    id = line.event.id
    if id == "downtime-day":
        # Without care it only says how someone stands, as the end of the day will.
        return bool(line.event.args["cared"])
    is_story = line.weight is Weight.STORY or id == "stands"
    return is_story and id not in _BOOKKEEPING and not id.startswith(offers.PREFIX)


def _items(day: list[tuple[int, Line]]) -> list[str]:
    """One for each entry, then how each character stands at the end of the day."""
    states = {line.event.args["who"]: line.text for _, line in day if line.event.id == "stands"}
    entries = groupby((each for each in day if each[1].event.id != "stands"), lambda each: each[0])
    told = (_sentences([line.text for _, line in lines]) for _, lines in entries)
    return [*told, *states.values()]


def _sentences(texts: list[str]) -> str:
    """A text that ends on a state, and so has no full stop, gets one before the next."""
    ended = (text if text.endswith((".", "!", "?", "…")) else f"{text}." for text in texts[:-1])
    return " ".join([*ended, texts[-1]])
