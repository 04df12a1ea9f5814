"""Lines, buttons and forms. Whoever sends one is answered in private, with their own view."""

import time
from collections.abc import Callable, Sequence

import msgspec

from charpie.discord.channels import Attached, Caller
from charpie.discord.messages import (
    LONGEST_MESSAGE,
    MOST_BOXES,
    Box,
    Button,
    Form,
    Message,
    code_blocks,
    escaped,
    shortened,
    split,
)
from charpie.engine import Msg, Refusal
from charpie.engine.text.catalog import Catalog, catalog
from charpie.table import StorageError, auto_line, once, own_rolls, quote, read_box
from charpie.table.feed import position_of
from charpie.views import Ask, Response, View

MOST_MESSAGES = 10
SECONDS_FOR_THE_GM, SECONDS_FOR_A_PLAYER = 120, 20


def roll_buttons(campaign: Attached, view: View, say: Catalog) -> list[Button]:
    """For the rolls that a viewer is asked for. They go dead once those are made."""
    tag = _roll_tag(campaign, view)
    return [
        Button(say("discord-my-dice"), f"dice:{tag}", main=True),
        Button(say("discord-roll-for-me"), f"auto:{tag}"),
    ]


def _roll_tag(campaign: Attached, view: View) -> str:
    return campaign.tag(view.viewer.name, [(ask, view.serial(ask)) for ask in view.asks()])


class Sitting:
    """One caller at a channel's campaign."""

    def __init__(self, campaign: Attached, caller: Caller) -> None:
        self._campaign, self._table, self._caller = campaign, campaign.table, caller
        self._viewer = campaign.viewer(caller.user)

    def _view(self) -> View:
        return self._table.view(self._viewer, self._caller.lang)

    def play(self, line: str) -> list[Message]:
        return self._once(lambda: self._send(line))

    def ask(self, line: str, may_go_on: Callable[[], bool]) -> list[Message]:
        """A question, which changes nothing and may take long."""
        seconds = SECONDS_FOR_THE_GM if self._viewer.is_gm else SECONDS_FOR_A_PLAYER
        deadline = time.monotonic() + seconds

        def progress(share: float) -> None:
            if not may_go_on() or time.monotonic() > deadline:
                raise Refusal("discord-question-stopped", seconds=seconds)

        return self._reply(self._table.send(line, self._viewer, self._caller.lang, progress))

    def press(self, id: str) -> list[Message]:
        if id == f"proposals:{self._campaign.mark}":
            return self._proposals()
        return self._once(lambda: self._send(self._line_of(id)))

    def form(self, id: str) -> Form:
        """The form that a button opens."""
        if id.startswith("edit:"):
            say, (_, line) = catalog(self._caller.lang), self._proposal(id)
            return Form(say("discord-edit"), id, [Box(say("discord-line-to-play"), value=line)])
        view = self._asked(id)
        boxes = [Box(_label(view, ask), view.ask_text(ask, in_a_box=True)) for ask in view.asks()]
        return Form(view.catalog("discord-my-dice"), id, boxes[:MOST_BOXES])

    def submit(self, id: str, values: Sequence[str]) -> list[Message]:
        def work() -> list[Message]:
            if id.startswith("edit:"):
                return self._send(f"accept {self._proposal(id)[0]} {values[0]}")
            answers = map(read_box, self._asked(id).asks(), values)
            return self._send(f"answer {','.join(map(str, answers))}")

        return self._once(work)

    def _once(self, work: Callable[[], list[Message]]) -> list[Message]:
        key = f"discord/{self._caller.interaction}"
        stored = once(self._table, self._viewer, key, lambda: msgspec.json.encode(work()))
        return msgspec.json.decode(stored, type=list[Message])

    def _line_of(self, id: str) -> str:
        """The status message's buttons have only the mark: a moment's tag follows secrets too."""
        verb, _, tag = id.partition(":")
        if verb in ("accept", "decline", "withdraw"):
            return f"{verb} {self._proposal(id)[0]}"
        if verb == "auto":
            with self._table.reading() as store:
                if rolls := own_rolls(store, view := self._asked(id)):
                    return auto_line(view, rolls)
            raise Refusal("players-to-roll")
        is_current = tag in (self._campaign.mark, self._moment_tag())
        if not is_current or verb not in ("next", "undo", "sheet", "log"):
            raise Refusal("discord-stale-button")
        if verb == "sheet":
            view = self._view()
            own = [view.characters[who].name for who in view.on_stage if view.viewer.owns(who)]
            return f"show {'' if view.viewer.is_gm else ','.join(map(_quoted, own))}"
        return verb

    def _proposal(self, id: str) -> tuple[int, str]:
        """The number and the line of the one that a button was shown with."""
        view = self._view() if id.startswith("withdraw:") else self._as_gm()
        for each in view.proposals():
            if id.partition(":")[2] == self._campaign.tag(each.number, each.line):
                return each.number, each.line
        raise Refusal("discord-stale-button")

    def _as_gm(self) -> View:
        if not self._viewer.is_gm:
            raise Refusal("gm-only")
        return self._view()

    def _proposals(self) -> list[Message]:
        """The oldest that await the GM, each with its buttons."""
        say, messages = (view := self._as_gm()).catalog, []
        for proposal in view.proposals()[:MOST_MESSAGES]:
            told = view.text(Msg("proposed", {"who": proposal.who, "line": proposal.line}))
            tag = self._campaign.tag(proposal.number, proposal.line)
            buttons = [
                Button(say(f"discord-{verb}"), f"{verb}:{tag}", verb == "accept")
                for verb in ("accept", "edit", "decline")
            ]
            messages.append(Message(shortened(escaped(told), LONGEST_MESSAGE), [buttons]))
        return messages or [Message(say("discord-no-proposals"))]

    def _asked(self, id: str) -> View:
        view = self._view()
        if not view.asks() or id.partition(":")[2] != _roll_tag(self._campaign, view):
            raise Refusal("discord-not-your-roll")
        return view

    def _moment_tag(self) -> str:
        return self._campaign.tag(position_of(self._table).story, self._view().awaited_line())

    def _send(self, line: str) -> list[Message]:
        before = self._moment_tag()
        response = self._table.send(line, self._viewer, self._caller.lang)
        view, say = response.view, response.view.catalog
        rows = [roll_buttons(self._campaign, view, say)] if view.asks() else []
        if self._viewer.is_gm and (tag := self._moment_tag()) != before:
            row = [Button(say("discord-undo"), f"undo:{tag}")]
            if view.fight() and not view.asks():
                row.insert(0, Button(say("discord-next"), f"next:{tag}", main=True))
            rows.append(row)
        if any(line.event.id == "proposed" for line in response.lines):
            proposal = view.proposals()[-1]
            tag = self._campaign.tag(proposal.number, proposal.line)
            rows.append([Button(say("discord-withdraw"), f"withdraw:{tag}")])
        *first, last = self._reply(response)
        return [*first, last._replace(rows=rows)]

    def _reply(self, response: Response) -> list[Message]:
        if isinstance(response.refusal, StorageError):
            raise response.refusal
        say = response.view.catalog
        texts = code_blocks(response.text) if response.ok else split([escaped(response.text)])
        if len(texts) > MOST_MESSAGES:
            texts[MOST_MESSAGES - 1 :] = [say("discord-reply-cut")]
        return [Message(text) for text in texts or [say("discord-done")]]


def _quoted(name: str) -> str:
    return quote(name, always=True)


def _label(view: View, ask: Ask) -> str:
    """The dice come first, as Discord leaves room for few words."""
    names = [view.characters[ask.who].name] if ask.who in view.characters else []
    return " · ".join([ask.dice, *names, view.text(Msg(f"roll-{ask.purpose}"))])
