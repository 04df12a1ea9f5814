"""What a moderator posts on a forum: what happened, and how everyone stands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from charpie.engine.events import Weight, msg
from charpie.engine.game import Status
from charpie.engine.pieces import Badge, Tone
from charpie.exchange import markup as markups
from charpie.exchange.splitting import Section, fits, pieces
from charpie.play.record import Record
from charpie.views.drawing import STATUS_TONES
from charpie.views.public import lines_with_dice
from charpie.views.view import View

MARKUPS = tuple(markups.MARKUPS)


def markup_named(name: str) -> markups.Text:
    if name not in MARKUPS:
        raise ValueError(f"markup must be one of {MARKUPS}, not {name!r}")
    return markups.MARKUPS[name]


class Changes(NamedTuple):
    """How the story differs from what was last published, oldest first.

    What is `withdrawn` was published, and has since been undone or corrected. A correction plays
    later lines again: those are in both lists, and `replayed` has their places among the `new`.
    What is `late` was left out of earlier posts, as it named someone who was then hidden.
    """

    new: Sequence[Record]
    withdrawn: Sequence[Record] = ()
    replayed: frozenset[int] = frozenset()
    late: Sequence[Record] = ()


class PostWriter(NamedTuple):
    """`limit` is the characters that a post may have, or `None`."""

    view: View
    write: markups.Text
    limit: int | None
    npc_rolls: bool

    def status(self) -> Section:
        view = self.view
        groups = [self._standing(who) for who in view.on_stage]
        title = view.catalog("post-status", moment=view.moment())
        return Section(title, groups or [self._items(view.catalog("post-nobody"))])

    def account(self, changes: Changes, *, is_latest: bool) -> Iterator[Section]:
        """Only an account that `is_latest` says whose go it is."""
        view = self.view
        withdrawn = list(filter(None, map(self._told, changes.withdrawn)))
        unmatched, groups = Counter(withdrawn), []
        for at, told in enumerate(map(self._told, changes.new)):
            if at in changes.replayed and unmatched[told]:
                unmatched[told] -= 1
            elif told:
                groups.append(told)
        if gone := list(unmatched.elements()):
            yield Section(view.catalog("post-withdrawn"), gone)
        if late := list(filter(None, map(self._told, changes.late))):
            yield Section(view.catalog("post-late"), late)
        groups = groups or [self._items(view.catalog("post-nothing"))]
        for who, has_the_go in (view.fight() or ()) if is_latest else ():
            if has_the_go and view.card(who).status is Status.UP:
                groups.append(self._items(view.text(msg("post-next", who=who))))
        clock = view.clock if is_latest or not changes.new else _end_of(view, changes.new[-1])
        yield Section(view.catalog("post-turn", moment=view.moment(clock)), groups)

    def _items(self, text: str) -> tuple[str, ...]:
        return tuple(pieces(self.write, text, self.limit))

    def _told(self, record: Record) -> tuple[str, ...]:
        view = self.view
        if view.viewer.is_gm:
            lines = [line for line in view.lines(record) if line.weight is not Weight.ROUTINE]
        else:
            lines = lines_with_dice(view, record, npc_rolls=self.npc_rolls)
        items = [item for line in lines for item in self._items(line.text)]
        if items and record.post:
            link = self.write.link(record.post, view.catalog("post-link"))
            if fits(linked := f"{items[0]} ({link})", self.limit):
                items[0] = linked
            elif fits(link, self.limit):
                items.insert(1, link)
        return tuple(items)

    def _standing(self, who: int) -> tuple[str, ...]:
        view, write = self.view, self.write
        card = view.card(who)
        parts = [card.summary if card.own else card.looks]
        if card.status is not Status.UP:
            parts.append(card.status_text)
        if card.own:
            parts += [
                view.about(who, each.label) for each in card.pieces if isinstance(each, Badge)
            ]
            parts += card.counted
        else:
            parts += view.conditions(who)
        # A summary says some of these already.
        said = " · ".join(
            part
            for at, part in enumerate(parts)
            if part.lower() not in " ".join(parts[:at]).lower()
        )
        tone = Tone.PLAIN if card.status is Status.UP else STATUS_TONES[card.status]
        item = f"{write.strong(write.text(card.name))} — {write.toned(write.text(said), tone)}"
        return (item,) if fits(item, self.limit) else self._items(f"{card.name} — {said}")


def _end_of(view: View, record: Record) -> int:
    end = record.clock + max((event.after for event in record.events), default=0)
    return view.as_seen(end, record.seen_clock)
