"""Another campaign, from its file or from its JSON archive."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from charpie.engine.described import Described
from charpie.engine.events import Refusal, msg
from charpie.engine.world import World
from charpie.exchange import limits
from charpie.exchange.text import read_text
from charpie.journal.archive import read_archive, write_archive
from charpie.journal.backup import SQLITE_HEADER, snapshot
from charpie.journal.database import Database, working_copy
from charpie.language.names import Names
from charpie.play.verbs.rulings import carried
from charpie.table.check import check_store
from charpie.table.files.file import File, Newcomer, naming
from charpie.table.service import Table
from charpie.table.store import Store


def _is_archive(file: File) -> bool:
    return not file.content.startswith(SQLITE_HEADER)


def _archive_in(file: File) -> str:
    try:
        text = read_text(file.content).text
    except Refusal:
        text = ""
    if not text.lstrip().startswith(("{", "[")):
        raise Refusal("not-a-backup")
    return text


@contextmanager
def _opened(file: File) -> Iterator[Store]:
    with ExitStack() as stack:
        path = None
        if not _is_archive(file):
            path = Path(stack.enter_context(TemporaryDirectory(prefix="charpie-")), "copy")
            path.write_bytes(file.content)
            _check_inert(path)
        store = Store(path, read_only=path is not None)
        stack.callback(store.database.close)
        if _is_archive(file):
            _fill(store, _archive_in(file))
        yield store


def _check_inert(path: Path) -> None:
    """A view in the place of a table could be a query without end."""
    with closing(Database(path, read_only=True)) as database:
        if database.execute("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')"):
            raise database.error("not-a-campaign")


def _fill(store: Store, archive: str) -> None:
    with store.transaction():
        if store.last.number:
            raise Refusal("restore-needs-new")
        read_archive(store.history, archive)
        try:
            store.catch_up()
            check_store(store)
        except Refusal as refusal:
            # The usual message offers to salvage the file, which is not for an archive.
            if refusal.code == "campaign-damaged":
                refusal.message = msg("archive-inconsistent")
            raise


def copy_of(path: Path) -> bytes:
    """It needs no game, so a campaign whose game is not installed can be copied too."""
    try:
        with closing(Database(path, read_only=True)) as database:
            return snapshot(database)
    except Refusal as refusal:
        if not refusal.code.startswith("game-"):
            raise
    # Without its game, a file of an earlier format stays in that format.
    with working_copy(path) as copy:
        return copy.serialize()


def restore(table: Table, file: File) -> None:
    """Make an empty campaign the one in an archive or a backup, history included."""
    with naming(file):
        limits.check_size(len(file.content), limits.CAMPAIGN)
        if _is_archive(file):
            archive = _archive_in(file)
        else:
            with _opened(file) as source:
                archive = write_archive(source.history).decode()
        with table.reading():
            _fill(table.store, archive)


def world_in(file: File) -> World:
    with _opened(file) as store:
        if store.world is None or not store.world.characters:
            raise Refusal("campaign-has-nobody")
        return store.world


def copy_characters(world: World, source: World, only: Sequence[str]) -> list[Newcomer]:
    """With their wounds and timers, fitted to this table's rulings."""
    names, copies = Names(source.characters), []
    for who in sorted(set(map(names.find, only))) or source.characters:
        character = source.characters[who]
        if isinstance(world.game, Described) and world.game is not source.game:
            character = carried(source, world.game, world.rules, character)
        try:
            state = world.game.adopt(world.rules, character.state)
        except Refusal as refusal:
            refusal.message.args.setdefault("who", character.name)
            raise
        copies.append(Newcomer(replace(character, state=state)))
    return copies
