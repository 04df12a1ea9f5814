"""What a campaign remembers of its posts, and which entries the next one tells."""

from collections.abc import Container, Mapping
from contextlib import suppress

from msgspec.structs import replace

from charpie.engine.events import Refusal, people_in
from charpie.engine.world import World
from charpie.journal.history import Entry, Kind
from charpie.journal.settings import Settings
from charpie.play.record import Record
from charpie.table.store import Store, encode
from charpie.table.story import story_backwards, story_difference
from charpie.views.posts import Changes
from charpie.views.viewer import Viewer

_MARK, _COPIED, _WITHHELD = "posts/published", "posts/copied", "posts/withheld"
_NPC_ROLLS = "posts/npc-rolls"

# By entry, the places of the events that posts left out only because someone was then hidden.
Withheld = dict[int, tuple[int, ...]]


def readers(world: World) -> Viewer:
    """All players read a post, so it holds what each may know of their own character."""
    own = frozenset(who for who, each in world.characters.items() if not each.npc)
    return Viewer("players", characters=own)


def _number(store: Store, key: str) -> int:
    stored = (Settings(store.database).get(key) or b"")[:20]
    return min(int(stored), store.last.number) if stored.isdigit() else 0


def mark_of(store: Store) -> int:
    """The number of the last entry that was published, or 0."""
    return _number(store, _MARK)


def copied_of(store: Store) -> int:
    """The last entry of the post that was taken away since the mark last moved, or 0."""
    return _number(store, _COPIED)


def set_copied(store: Store, number: int) -> None:
    Settings(store.database).put(_COPIED, b"%d" % number)


def set_mark(store: Store, number: int) -> None:
    """The post that it stands for was written at that entry or later."""
    withheld, settings = _withheld(store), Settings(store.database)
    worlds = [store.chosen_world(), store.world_with(None, store.history.values(number or 1))]
    hidden = {who for world in worlds for who, each in world.characters.items() if each.hidden}
    gone, added = story_difference(store, min(mark_of(store), number), number or 1)
    told = [store.history.entry(each) for each in withheld if each <= number]
    still: Withheld = {}
    for entry in {*told, *added}.difference(gone) if hidden else ():
        record = store.record(entry)
        places = withheld.get(entry.number, range(len(record.events)))
        if kept := tuple(at for at in places if _awaits(record, at, hidden)):
            still[entry.number] = kept
    settings.put(_WITHHELD, encode(still))
    settings.put(_MARK, b"%d" % number)
    settings.delete(_COPIED)


def _awaits(record: Record, at: int, hidden: set[int]) -> bool:
    """Whether an event happened in plain sight, to someone who has been hidden since."""
    named = set(people_in(record.events[at].args))
    return bool(named & hidden) and named.isdisjoint(record.hidden)


def _withheld(store: Store) -> Withheld:
    return store.decode(Settings(store.database).get(_WITHHELD) or b"{}", Withheld)


def carry_over(store: Store, settings: Mapping[str, bytes], kept: int) -> None:
    """Into a campaign that has only the first `kept` entries of the one that had these settings."""
    mark, own = settings.get(_MARK, b"")[:20], Settings(store.database)
    if mark.isdigit():
        own.put(_MARK, b"%d" % min(int(mark), kept))
    if _NPC_ROLLS in settings:
        own.put(_NPC_ROLLS, settings[_NPC_ROLLS])
    with suppress(Refusal):
        withheld = store.decode(settings.get(_WITHHELD, b"{}"), Withheld)
        own.put(_WITHHELD, encode({n: places for n, places in withheld.items() if n <= kept}))


def hides_npc_rolls(store: Store) -> bool:
    return Settings(store.database).get(_NPC_ROLLS) == b"secret"


def hide_npc_rolls(store: Store, *, secret: bool) -> None:
    Settings(store.database).put(_NPC_ROLLS, b"secret" if secret else b"public")


def entries_between(store: Store, first: int, last: int) -> Changes:
    """Those of these numbers that are in effect."""
    found = _free_rolls(store, max(first - 1, 0), last)
    for entry in story_backwards(store):
        if entry.number < max(first, 2):
            break
        if entry.number <= last:
            found.append(entry)
    return Changes(list(map(store.record, sorted(found))))


def _free_rolls(store: Store, after: int, last: int) -> list[Entry]:
    """They are no part of the story, so nothing undoes one."""
    later = (entry for entry, _ in store.history.backwards(last, after=after))
    return [entry for entry in later if entry.kind == Kind.ASIDE and store.record(entry).rolls]


def changes_since(store: Store, mark: int, last: int) -> Changes:
    """From the story as it stood at entry `mark` to the story at entry `last`."""
    withdrawn, added = story_difference(store, mark, last)
    # The first entry only chose the game.
    new = sorted([*(entry for entry in added if entry.number > 1), *_free_rolls(store, mark, last)])
    replayed = frozenset(at for at, entry in enumerate(new) if entry.first != entry.number)
    withheld, gone = _withheld(store), {entry.number for entry in withdrawn}
    late = [
        _part(store, store.history.entry(number), places, kept=True)
        for number, places in sorted(withheld.items())
        if number <= min(mark, last) and number not in gone
    ]
    # What no post has told cannot be withdrawn.
    told = [_part(store, each, withheld.get(each.number, ()), kept=False) for each in withdrawn]
    return Changes(list(map(store.record, new)), told, replayed, late)


def _part(store: Store, entry: Entry, places: Container[int], *, kept: bool) -> Record:
    record = store.record(entry)
    events = tuple(each for at, each in enumerate(record.events) if (at in places) == kept)
    return replace(record, events=events)
