"""Verifying a whole campaign file, of which opening reads only the present."""

from pathlib import Path

from msgspec.structs import replace

from charpie.engine.events import Refusal
from charpie.engine.text.words import fold
from charpie.engine.world import World
from charpie.journal.schema import PENDING, PROPOSALS
from charpie.play.record import Pending, Proposals, Record
from charpie.table.store import Store


def check_campaign(path: Path) -> int:
    """The number of entries, once each has been read back; else `Refusal`. Nothing is written."""
    if not path.is_file():
        raise Refusal("cannot-open-campaign", file=str(path))
    store = Store(path, read_only=True)
    try:
        store.database.verify()
        if not store.last.number:
            raise store.database.error("campaign-empty")
        check_store(store)
        return store.last.number
    finally:
        store.database.close()


def check_store(store: Store) -> None:
    """Read every entry back, and make sure that the present can be played."""
    world = None
    for number in range(1, store.last.number + 1):
        world = _read_back(store, world, number)
    if store.world and not _is_playable(store.world):
        raise store.database.error("campaign-damaged")


def _read_back(store: Store, world: World | None, number: int) -> World:
    """Under the game as it then was, since a description can change."""
    store.decode(store.history.entry(number).record, Record)
    values = store.history.changes(number - 1, number)
    if PENDING in values:
        store.decode(values[PENDING], tuple[Pending, ...])
    if values.get(PROPOSALS):
        store.decode(values[PROPOSALS], Proposals)
    return store.world_with(world and replace(world, characters={}), values)


def _is_playable(world: World) -> bool:
    """An archive can be edited into values of the right types that no play would lead to."""
    fighters = {who for who, _ in world.setting.fight.order} if world.setting.fight else set()
    names = {fold(character.name) for character in world.characters.values()}
    try:
        for state in {character.state for character in world.characters.values()}:
            world.game.fields(world.rules, state)
            world.game.draw(world.rules, state)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return False
    return fighters <= world.characters.keys() and len(names) == len(world.characters)
