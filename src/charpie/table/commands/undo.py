"""Taking a line back, and putting it back. Neither rolls nor plays anything."""

from charpie.engine.actions import VerbKind
from charpie.engine.events import Event, Refusal
from charpie.journal.history import Kind
from charpie.language.request import Request
from charpie.play.record import Record
from charpie.table.command import command
from charpie.table.commands.real_dice import cancel_pending
from charpie.table.sending import Sending
from charpie.table.store import Store
from charpie.views.outcome import Outcome


def undoable_line(store: Store) -> str | None:
    """The line that `undo` would take back."""
    if store.pending:
        return store.pending[0].line
    return _typed(store, store.last.undoable) if store.last.undoable else None


def _typed(store: Store, number: int) -> str:
    history = store.history
    return history.entry(history.entry(number).first).line


def _go_back(sending: Sending, request: Request, kind: Kind, to: int, line: str) -> Outcome:
    events = (Event(f"{kind}-done", {"line": line}),)
    changed = sending.store.go_back(kind, request.line, sending.viewer.name, to, events)
    return Outcome(Record(sending.world.setting.clock, events), changed=tuple(changed), played=True)


@command("undo|annuler", examples=("undo",), kind=VerbKind.CONTROL)
def undo(sending: Sending, request: Request) -> Outcome:
    store = sending.store
    if store.pending:
        return cancel_pending(sending, request)
    if not store.last.undoable:
        raise Refusal("nothing-to-undo")
    first = store.history.entry(store.last.undoable).first
    return _go_back(sending, request, Kind.UNDO, first - 1, _typed(store, first))


@command("redo|refaire|rétablir", examples=("redo",), kind=VerbKind.CONTROL)
def redo(sending: Sending, request: Request) -> Outcome:
    store = sending.store
    store.check_no_dice_awaited()
    if not store.last.redoable:
        raise Refusal("nothing-to-redo")
    before = store.history.entry(store.last.redoable - 1)
    return _go_back(sending, request, Kind.REDO, before.number, _typed(store, before.undoable))


COMMANDS = (undo, redo)
