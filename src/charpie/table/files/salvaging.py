"""Making a sound campaign out of what a damaged file still holds."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from itertools import takewhile
from pathlib import Path

from charpie.engine.events import Event, Msg, Refusal, msg
from charpie.engine.rulings import Rulings
from charpie.exchange.disk import reading
from charpie.journal.backup import snapshot
from charpie.journal.history import Kind
from charpie.journal.salvage import Remains, read_remains
from charpie.journal.schema import PENDING, RULINGS
from charpie.play.record import Record
from charpie.table.check import check_store
from charpie.table.files.file import File
from charpie.table.publishing import carry_over
from charpie.table.store import Store, encode
from charpie.views.viewer import GM


def salvage(path: Path) -> tuple[File, Msg]:
    """A new campaign file, and what to tell the GM of it. The damaged one is only read.

    The log is kept up to its first damaged entry. One more entry then gives every character the
    latest state that can be read.
    """
    with reading(path):
        remains, settings = read_remains(path)
    kept = list(takewhile(lambda each: each.whole, remains))
    later = {slot: value for each in remains[len(kept) :] for slot, value in each.values.items()}
    if has_lost_rulings := not any(RULINGS in each.values for each in remains):
        later[RULINGS] = encode(Rulings({}))
    # Pieces from different moments may not fit together. The kept part alone always does.
    for values in (later, {}):
        if content := _rebuilt(kept, values, settings):
            account = _account(remains, len(kept), caught_up=bool(values))
            if has_lost_rulings:
                account = msg("two-lines", first=account, second=msg("salvage-rulings-lost"))
            return File(path.name, content), account
    raise Refusal("salvage-nothing", file=str(path))


def _rebuilt(
    kept: Sequence[Remains], later: Mapping[int, bytes | None], settings: Mapping[str, bytes]
) -> bytes | None:
    store = Store(None)
    with closing(store.database):
        try:
            with store.transaction():
                for entry, values, mentions, _ in kept:
                    assert entry
                    store.history.insert(entry, values, set(mentions))
                if later:
                    _catch_up(store, len(kept), {**later, PENDING: encode(())})
                store.catch_up()
                carry_over(store, settings, len(kept))
                check_store(store)
        except Refusal as refusal:
            if refusal.code != "campaign-damaged":
                raise
            return None
        return snapshot(store.database) if store.world else None


def _catch_up(store: Store, last: int, values: Mapping[int, bytes | None]) -> None:
    record = encode(Record(events=(Event("salvaged"),)))
    kind, changed = Kind.IMPORT if last else Kind.START, [who for who in values if who > 0]
    history = store.history
    history.append(history.entry(last), kind, "salvage", GM.name, record, values, changed)


def _account(remains: Sequence[Remains], kept: int, *, caught_up: bool) -> Msg:
    if kept == len(remains) and (last := remains[-1].entry):
        return msg("salvage-whole", count=kept, line=last.line)
    return msg("salvage-caught-up" if caught_up else "salvage-cut", kept=kept, count=len(remains))
