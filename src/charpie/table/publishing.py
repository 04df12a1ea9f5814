"""What a campaign remembers of its posts, and which entries the next one tells."""

from typing import Any

from msgspec.structs import replace

from charpie.engine.text.catalog import catalog
from charpie.engine.world import Character, World
from charpie.journal.settings import Settings
from charpie.table.store import Store
from charpie.table.story import story_at, story_backwards, story_difference
from charpie.views.posts import Changes
from charpie.views.view import View
from charpie.views.viewer import Viewer

_MARK, _NPC_ROLLS = "posts/published", "posts/npc-rolls"


def readers(world: World) -> Viewer:
    """All players read a post, so it holds what each may know of their own character."""
    own = frozenset(who for who, each in world.characters.items() if not each.npc)
    return Viewer("players", characters=own)


def telling_view(store: Store, viewer: Viewer, lang: str, changes: Changes) -> View:
    """For it, those who have been removed are only offstage: the blow that felled them is told."""
    world = store.chosen_world()
    names = {
        who: person.name
        for record in (*changes.withdrawn, *changes.new)
        for who, person in record.people.items()
        if who not in world.characters and not viewer.is_gm
    }
    removed: dict[int, Character[Any]] = {
        who: Character(name, None, offstage=True)
        for who, name in names.items()
        if not _left_hidden(store, who)
    }
    world = replace(world, characters=world.characters | removed)
    return View(world, (), viewer, catalog(lang, world.game.folder))


def _left_hidden(store: Store, who: int) -> bool:
    """Whether someone was hidden when they were removed, which must not reveal them."""
    removal = next(story_at(store, store.last.number, who)).number
    before = store.history.changes(removal, removal - 1).get(who)
    return bool(before) and store.character(before, store.chosen_world().game).hidden


def mark_of(store: Store) -> int:
    """The number of the last entry that was published, or 0."""
    stored = (Settings(store.database).get(_MARK) or b"")[:20]
    return min(int(stored), store.last.number) if stored.isdigit() else 0


def set_mark(store: Store, number: int) -> None:
    Settings(store.database).put(_MARK, b"%d" % number)


def hides_npc_rolls(store: Store) -> bool:
    return Settings(store.database).get(_NPC_ROLLS) == b"secret"


def hide_npc_rolls(store: Store, *, secret: bool) -> None:
    Settings(store.database).put(_NPC_ROLLS, b"secret" if secret else b"public")


def entries_between(store: Store, first: int, last: int) -> Changes:
    """Those of these numbers that are in effect."""
    found = []
    for entry in story_backwards(store):
        if entry.number < max(first, 2):
            break
        if entry.number <= last:
            found.append(store.record(entry))
    return Changes(found[::-1])


def changes_since(store: Store, mark: int, last: int) -> Changes:
    """From the story as it stood at entry `mark` to the story at entry `last`."""
    withdrawn, added = story_difference(store, mark, last)
    # The first entry only chose the game.
    new = [entry for entry in added if entry.number > 1]
    replayed = frozenset(at for at, entry in enumerate(new) if entry.first != entry.number)
    return Changes(list(map(store.record, new)), list(map(store.record, withdrawn)), replayed)
