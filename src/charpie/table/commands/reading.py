"""Lines that only look: `show`, `todo` and `log`."""

from collections.abc import Iterator

from msgspec.structs import replace

from charpie.engine import params
from charpie.engine.actions import Targets, VerbKind
from charpie.engine.events import Event, Msg, Refusal, Weight, msg
from charpie.engine.text.words import spelt
from charpie.language.request import Request
from charpie.table.command import command
from charpie.table.sending import Sending
from charpie.views.log import Logged, log_items
from charpie.views.moves import move_as_line
from charpie.views.outcome import Outcome, plain_line, telling
from charpie.views.view import View


@command(
    "show|voir|montrer|afficher",
    examples=("show", "show Ana"),
    kind=VerbKind.READ,
    targets=Targets.OPTIONAL,
    gm_only=False,
)
def show(sending: Sending, request: Request) -> Outcome:
    view = sending.view
    moment = view.moment()
    lines = [plain_line(moment[0].upper() + moment[1:])]
    if not request.targets and (fight := view.fight()):
        places = tuple(msg("fight-marker" if go else "name", who=who) for who, go in fight)
        lines.append(plain_line(view.text(msg("fight-order", order=places))))
    offstage = [each.name for each in view.characters.values() if each.offstage]
    if offstage and not request.targets:
        lines.append(plain_line(view.catalog("offstage-list", names=tuple(offstage))))
    return replace(telling(*lines), shown=request.targets or tuple(view.on_stage))


@command("todo|urgences|àfaire", examples=("todo",), kind=VerbKind.READ, gm_only=False)
def todo(sending: Sending, request: Request) -> Outcome:
    view = sending.view
    lines: list[Msg | Event] = []
    for who, item in view.todo():
        if item.seconds is None:
            lines.append(msg("todo-item", who=who, what=item.message))
        else:
            lines.append(msg("todo-timed", who=who, what=item.message, left=item.seconds))
        if item.move:
            lines.append(plain_line(f"→ {move_as_line(view, who, item.move)} …", Weight.DETAIL))
        for _, move in item.choices if view.viewer.is_gm else ():
            lines.append(plain_line(f"→ {move_as_line(view, who, move)}", Weight.DETAIL))
    for each in view.proposals():
        lines.append(msg("proposal-waits", who=each.who, line=each.line))
        answers = "proposal-answers" if view.viewer.is_gm else "proposal-can-be-withdrawn"
        lines.append(plain_line(view.catalog(answers, number=each.number), Weight.DETAIL))
    return telling(*lines) if lines or view.asks() else telling(msg("todo-nothing"))


def _logged(view: View, entry: Logged) -> Iterator[Event]:
    when = view.moment(entry.clock)
    if not entry.number:
        yield plain_line(f"{when} · {entry.lines[0].text}")
        return
    head = f"#{entry.number} · {when} · {entry.typed}"
    if entry.sender != "gm":
        head += f" ({entry.sender})"
    yield plain_line(f"{head} {view.catalog('log-struck')}" if entry.struck else head)
    for line in () if entry.struck else entry.lines:
        stamp = f"{view.moment(line.clock)} · " if line.clock != entry.clock else ""
        yield plain_line(stamp + line.text, Weight.DETAIL)


@command(
    "log|journal",
    params.integer("count|nombre", 1, 1_000, default=20),
    examples=("log", "log Ana count=50"),
    kind=VerbKind.READ,
    targets=Targets.OPTIONAL,
    gm_only=False,
)
def log(sending: Sending, request: Request) -> Outcome:
    if len(request.targets) > 1 and not request.parsed.everyone:
        raise Refusal("one-character-only", name=spelt(request.action.word))
    view = sending.view
    who = request.targets[0] if request.parsed.targets else None
    entries = log_items(sending.store.records(who), view, request.args["count"], who)
    return telling(*(line for entry in entries for line in _logged(view, entry)))


COMMANDS = (show, todo, log)
