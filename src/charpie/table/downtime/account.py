"""The short account of a long rest: a line a day for each patient. The log keeps the rest."""

from collections.abc import Hashable
from typing import NamedTuple

from msgspec.structs import replace

from charpie.engine.events import Event, Msg, Weight, msg
from charpie.engine.supplies import supply_label
from charpie.engine.text.units import DAY
from charpie.play.draft import Draft
from charpie.play.recorder import appearance

_DAY_LINE = "downtime-day"
_MOST_LINES = 20


class _Standing(NamedTuple):
    summary: Msg
    looks: str


class Account:
    def __init__(self, draft: Draft, patients: list[int]) -> None:
        self.draft, self.play = draft, draft.play
        self._said = {who: self._standing(who) for who in patients}
        self._day, self._told = self._now() // DAY, set[Hashable]()
        # By patient: each care of the day in words, its tries, and how the last one went.
        self._cares: dict[int, list[tuple[Msg, int, str]]] = {}
        self._latest = dict(self._said)
        self._run_out: list[Msg] = []
        self._when: dict[int, int] = {}
        self._first = self._sifted = len(self.play.events)

    def _standing(self, who: int) -> _Standing:
        game, rules, state = self.play.game, self.play.world.rules, self.play[who]
        return _Standing(game.summary(rules, state), appearance(game, rules, state))

    def _now(self) -> int:
        setting = self.draft.before.setting
        return setting.start + setting.clock + self.play.elapsed

    def _note(self, who: int, *, cared: bool = False) -> None:
        if (now := self._standing(who)) != self._latest[who] or cared:
            self._latest[who], self._when[who] = now, self._now()

    def note_care(self, who: int, words: Msg, result: str) -> None:
        cares = self._cares.setdefault(who, [])
        failed = next((care for care in cares if care[0] == words and care[2] == "failure"), None)
        if failed:
            cares.remove(failed)
        cares.append((words, failed[1] + 1 if failed else 1, result))
        self.play.announce(who, Weight.ROUTINE)
        self._sift(after_care=True)
        self._note(who, cared=True)

    def note_running_out(self, who: int, supply: str) -> None:
        label = supply_label(self.play.game.supplies, supply)
        self._run_out.append(msg("downtime-runs-out", who=who, supply=label, at=self._now()))

    def note_time(self) -> None:
        if self._now() // DAY != self._day:
            self._close_day()
            self._day = self._now() // DAY
        self._sift(after_care=False)
        for who in self._latest:
            self._note(who)

    def close(self) -> None:
        for who in self._latest:
            self.play.announce(who, Weight.ROUTINE)
        self.note_time()
        self._close_day(last=True)
        self._keep_last_standings()
        events = self.play.events
        lines = [at for at in range(self._first, len(events)) if events[at].id == _DAY_LINE]
        if left_out := lines[_MOST_LINES // 2 : -_MOST_LINES // 2]:
            for at in left_out:
                events[at] = replace(events[at], weight=Weight.ROUTINE)
            more = Event("downtime-more", {"count": len(left_out)}, after=events[at].after)
            events.insert(left_out[-1] + 1, more)

    def _sift(self, *, after_care: bool) -> None:
        """Of a care only what lasts is told, and of what time brings only the first of a kind."""
        events = self.play.events
        for at in range(self._sifted, len(events)):
            event = events[at]
            who = event.args.get("who")
            # What only the GM hears must not use up the players' first of a kind.
            kind = (event.id, who, event.audience)
            if event.id in self.play.game.simplifier.lasting_news:
                continue
            summed_up = after_care or (event.id == "stands" and who in self._said)
            if summed_up or event.weight is not Weight.STORY or kind in self._told:
                events[at] = replace(event, weight=Weight.ROUTINE)
            elif event.id != "stands":
                self._told.add(kind)
        self._sifted = len(events)

    def _keep_last_standings(self) -> None:
        """Of those who are not patients: how they stood on the way is no longer true."""
        events, told = self.play.events, set[object]()
        for at in reversed(range(self._first, len(events))):
            if events[at].id == "stands" and events[at].weight is Weight.STORY:
                if (who := events[at].args["who"]) in told:
                    events[at] = replace(events[at], weight=Weight.ROUTINE)
                told.add(who)

    def _close_day(self, *, last: bool = False) -> None:
        """Its lines go before the events of the step that has just led into the next day.

        A day of mere rest has a line only if the patient looks different after it.
        """
        events = self.play.events
        after = events[self._sifted - 1].after if self._sifted else 0
        for who, now in self._latest.items():
            cares, said = self._cares.pop(who, []), self._said[who]
            if cares or now.looks != said.looks or (last and now != said):
                told = tuple(msg("downtime-care", what=w, tries=n, result=r) for w, n, r in cares)
                line = msg(_DAY_LINE, who=who, at=self._when[who], cares=told, summary=now.summary)
                event = Event(line.id, line.args | {"cared": bool(told)}, after=after)
                events.insert(self._sifted, event)
                self._said[who] = now
                self._sifted += 1
        for line in self._run_out:
            events.insert(self._sifted, Event(line.id, line.args, after=after))
            self._sifted += 1
        self._run_out.clear()
