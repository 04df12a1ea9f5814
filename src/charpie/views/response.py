"""A line's result, as its sender gets it."""

from functools import cached_property
from typing import Any

from msgspec.structs import replace

from charpie.engine.events import Audience, Event, Forbidden, Msg, Refusal, Weight, people_in
from charpie.play import offers
from charpie.views.drawing import card_as_text
from charpie.views.log import lines_with_rolls
from charpie.views.outcome import Outcome
from charpie.views.view import Line, View

_MOST_WARNINGS = 20


class Response:
    """A line's result for its sender, worded only when read."""

    def __init__(self, outcome: Outcome, view: View, refusal: Refusal | None) -> None:
        self.outcome = outcome
        self.view = view
        self.refusal = refusal

    @property
    def ok(self) -> bool:
        return self.refusal is None

    @property
    def overridable(self) -> bool:
        """Whether `anyway` would let the line through."""
        return isinstance(self.refusal, Forbidden) and self.view.viewer.is_gm

    @cached_property
    def error(self) -> str:
        if self.refusal is None:
            return ""
        message = self.refusal.message
        return self.view.text(
            Msg("forbidden", {"reason": message}) if self.overridable else message
        )

    @cached_property
    def lines(self) -> list[Line]:
        """Routine ones included, which `text` leaves to the log."""
        record = self.outcome.record
        if self.outcome.played and (doomed := self.view.doomed):
            warnings = (Event("will-die", each._asdict()) for each in doomed[:_MOST_WARNINGS])
            record = replace(record, events=(*record.events, *warnings))
        if self.view.viewer.is_gm:
            return self.view.lines(record)
        lines = lines_with_rolls(self.view, record)
        took_part = not self.view.viewer.characters.isdisjoint(record.actors)
        if took_part and not any(line.weight is Weight.STORY for line in lines):
            nothing = Event("nothing-to-see", audience=Audience.ALL)
            lines += self.view.lines(replace(record, events=(nothing,)))
        return lines

    @property
    def offers(self) -> list[tuple[str, str]]:
        """What the GM may want to do next: the id of each offer's message, and its line."""
        events = [line.event for line in self.lines if line.event.id.startswith(offers.PREFIX)]
        return [(event.id, self.view.text(event.args["line"])) for event in events]

    def _stopped(self) -> dict[str, Any]:
        """How much of a wait that broke off is left, and to the GM for whose sake."""
        stops = [event for event in self.outcome.record.events if event.id == "wait-stopped"]
        if not stops:
            return {}
        stopped: dict[str, Any] = {"left": stops[0].args["left"]}
        if self.view.viewer.is_gm and (named := people_in(stops[0].args)):
            stopped["who"] = self.view.characters[named[0]].name
        return {"stopped": stopped}

    @property
    def shown(self) -> list[int]:
        return [who for who in self.outcome.shown if who in self.view.characters]

    @property
    def changed(self) -> list[int]:
        return [who for who in self.outcome.changed if who in self.view.characters]

    @cached_property
    def text(self) -> str:
        view = self.view
        if self.refusal:
            return self.error
        parts = [
            f"  {line.text}" if line.weight is Weight.DETAIL else line.text
            for line in self.lines
            if line.weight is not Weight.ROUTINE
        ]
        parts += [card_as_text(view, who) for who in self.shown]
        asks = [] if self.outcome.to_pass_on else view.asks()
        return "\n".join(parts + [view.ask_text(ask) for ask in asks])

    def json(self, line: int = 1) -> dict[str, Any]:
        """The line's JSON object, as `docs/json.md` describes it."""
        view = self.view
        reply = {"line": line, "ok": self.ok, "text": self.text, **view.state()}
        if self.refusal:
            reply["error"] = {"code": self.refusal.code, "message": self.error}
        if (asks := view.asks()) and not self.outcome.to_pass_on:
            names = {who: character.name for who, character in view.characters.items()}
            reply["pending"] = [
                {"who": names.get(ask.who), "purpose": ask.purpose, "dice": ask.dice}
                for ask in asks
            ]
        return reply | (self._stopped() if self.outcome.played else {}) | dict(self.outcome.extras)
