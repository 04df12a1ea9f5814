"""The campaign as it stands, kept in step with its journal."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache, lru_cache
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from charpie.engine.described import Described
from charpie.engine.events import Event, Refusal
from charpie.engine.game import Game
from charpie.engine.registry import describe, stored_game
from charpie.engine.rulings import Rulings
from charpie.engine.world import Character, Setting, World
from charpie.journal.database import Database
from charpie.journal.history import Entry, History, Kind, Values
from charpie.journal.schema import DESCRIPTION, PENDING, PROPOSALS, RULINGS, SETTING
from charpie.language.names import Names
from charpie.play.draft import Draft
from charpie.play.record import Pending, Proposals, Record, record_of

T = TypeVar("T")


# A ruling's `Duration` may reach a state or an event as it is.
encode = msgspec.json.Encoder(enc_hook=int).encode


@lru_cache(maxsize=64)
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


class Store:
    """`world` is `None` until a game is chosen. `pending` is oldest first."""

    def __init__(self, path: Path | None, *, read_only: bool = False) -> None:
        self.database = Database(path, read_only=read_only)
        self.history = History(self.database)
        self.last = Entry()
        # While it is set, lines are stored as part of this entry.
        self.first = 0
        self.world: World | None = None
        self.names = Names({})
        self.pending: tuple[Pending, ...] = ()
        self.proposals = Proposals()
        try:
            self.catch_up()
        except BaseException:
            self.database.close()
            raise

    def chosen_world(self) -> World:
        if self.world is None:
            raise Refusal("no-game-yet")
        return self.world

    def decode(self, stored: bytes | None, kind: type[T]) -> T:
        key: Any = kind
        try:
            value: T = _decoder(key).decode(stored or b"")
        except (msgspec.DecodeError, TypeError, UnicodeDecodeError) as error:
            raise self.database.error("campaign-damaged") from error
        return value

    def character(self, stored: bytes | None, game: Game[Any, Any]) -> Character[Any]:
        generic: Any = Character
        character: Character[Any] = self.decode(stored, generic[game.state_type])
        return character

    def described(self, stored: bytes | None) -> Described:
        try:
            return describe(self.decode(stored, str))
        except Refusal as refusal:
            raise self.database.error("campaign-damaged") from refusal

    def record(self, entry: Entry) -> Record:
        return self.decode(entry.record, Record)

    def records(
        self, who: int | None = None, after: int = 0
    ) -> Iterator[tuple[Entry, Record, bool]]:
        """Newest first, each with whether it still holds; with `who`, those that name them."""
        for entry, holds in self.history.backwards(self.last.number, who, after):
            yield entry, self.record(entry), holds

    def check_no_dice_awaited(self) -> None:
        if self.pending:
            raise Refusal("dice-awaited", line=self.pending[0].line)

    def refresh(self) -> None:
        """Take in what other processes have written."""
        if self.database.path and not self.database.in_transaction:
            self.database.on_outside_change(self._forget_if_replaced)
            self.catch_up()

    def _forget_if_replaced(self) -> None:
        """A backup copied over the file has another past, on which nothing here can be built."""
        if not self.history.has(self.last):
            self.last, self.world, self.names, self.pending = Entry(), None, Names({}), ()
            self.proposals = Proposals()

    def catch_up(self) -> None:
        number = self.history.last_number()
        if number > self.last.number > 0:
            self._take(self.history.changes(self.last.number, number))
        elif number != self.last.number:
            self.world, self.pending, self.proposals = None, (), Proposals()
            self._take(self.history.values(number))
        else:
            return
        self.last = self.history.entry(number)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Write alone, on the latest state. If it fails, so does all that was done in it."""
        if outermost := not self.database.in_transaction:
            self.database.on_outside_change(self._forget_if_replaced)
        saved = self.last, self.world, self.names, self.pending, self.proposals
        try:
            with self.database.transaction():
                if outermost and self.database.path:
                    self.catch_up()
                yield
        except BaseException:
            self.last, self.world, self.names, self.pending, self.proposals = saved
            raise

    def _take(self, values: Values) -> None:
        if PENDING in values:
            self.pending = self.decode(values[PENDING], tuple[Pending, ...])
        if values.get(PROPOSALS):
            self.proposals = self.decode(values[PROPOSALS], Proposals)
        if values.keys() - {PENDING, PROPOSALS}:
            self.world = self.world_with(self.world, values)
            self.names = Names(self.world.characters)

    def world_with(self, world: World | None, values: Values) -> World:
        """A world with stored values laid over it; with none, `values` must be all of them."""
        if world is None or SETTING in values:
            setting = self.decode(values.get(SETTING), Setting)
        else:
            setting = world.setting
        if DESCRIPTION in values:
            game: Game[Any, Any] = self.described(values[DESCRIPTION])
        else:
            game = world.game if world else stored_game(setting.game)
        if world is None or RULINGS in values:
            rulings = game.rulebook.complete(self.decode(values.get(RULINGS), Rulings))
            rules = game.rulebook.resolve(rulings)
        else:
            rulings, rules = world.rulings, world.rules
        characters = dict(world.characters) if world else {}
        known = len(characters)
        for who, stored in values.items():
            if stored is not None and who > 0:
                characters[who] = self.character(stored, game)
            elif characters.pop(who, None):
                known -= 1
        if len(characters) > known:
            characters = dict(sorted(characters.items()))
        return World(game, setting, rulings, rules, characters)

    def new_ids(self) -> Callable[[str], int]:
        ids = cache(lambda: count(max(self.history.highest_slot(), 0) + 1))
        return lambda name: next(ids())

    def save(
        self,
        kind: Kind,
        line: str,
        sender: str,
        draft: Draft,
        *,
        post: str | None = None,
        first: int = 0,
    ) -> Record:
        """Store a finished draft as one entry, within a transaction."""
        world, before = draft.world, self.world
        values: dict[int, bytes | None] = {
            who: encode(world.characters[who]) if who in world.characters else None
            for who in draft.changed
        }
        if before is None or world.setting != before.setting:
            values[SETTING] = encode(world.setting)
        if before is None or world.rulings is not before.rulings:
            values[RULINGS] = encode(world.rulings)
        if isinstance(game := world.game, Described) and not (before and before.game is game):
            values[DESCRIPTION] = encode(game.description)
        record = record_of(draft, post)
        self._append(kind, line, sender, record, values, record.people, first=first or self.first)
        self.world, self.names = world, draft.names
        return record

    def save_pending(self, pending: tuple[Pending, ...], line: str, sender: str) -> None:
        self._append(Kind.ASIDE, line, sender, Record(), {PENDING: encode(pending)}, ())
        self.pending = pending

    def save_proposals(self, proposals: Proposals, line: str, sender: str, record: Record) -> None:
        self._append(
            Kind.ASIDE, line, sender, record, {PROPOSALS: encode(proposals)}, record.people
        )
        self.proposals = proposals

    def go_back(
        self, kind: Kind, line: str, sender: str, to: int, events: tuple[Event, ...] = ()
    ) -> list[int]:
        """Append an entry that restores the state after entry `to`; return who changed."""
        values = dict(self.history.changes_back(self.last, to))
        values.pop(PENDING, None)
        values.pop(PROPOSALS, None)
        changed = [who for who in values if who > 0]
        record = Record(self.world.setting.clock if self.world else 0, events)
        self._append(kind, line, sender, record, values, changed, back_to=to)
        self._take(values)
        return changed

    def _append(
        self,
        kind: Kind,
        line: str,
        sender: str,
        record: Record,
        values: Values,
        mentions: Iterable[int],
        **links: int,
    ) -> None:
        self.last = self.history.append(
            self.last, kind, line, sender, encode(record), values, mentions, **links
        )


class _TakenBackError(Exception):
    pass


@contextmanager
def taken_back(transaction: AbstractContextManager[None]) -> Iterator[None]:
    """For a trial or a preview: nothing that is stored within is kept."""
    with suppress(_TakenBackError), transaction:
        yield
        raise _TakenBackError
