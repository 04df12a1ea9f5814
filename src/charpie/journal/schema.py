"""The slots and tables of a campaign file. `docs/formats.md` describes them."""

# A character's slot is their id.
SETTING, RULINGS, PENDING, PROPOSALS, DESCRIPTION = -1, -2, -3, -4, -5

TABLES = (
    """CREATE TABLE entries (
        number INTEGER PRIMARY KEY, kind TEXT NOT NULL, line TEXT NOT NULL, sender TEXT NOT NULL,
        time INTEGER NOT NULL, record BLOB NOT NULL, first INTEGER NOT NULL,
        story INTEGER NOT NULL, undoable INTEGER NOT NULL, redoable INTEGER NOT NULL,
        checksum INTEGER NOT NULL
    )""",
    "CREATE INDEX jumps ON entries (number) WHERE kind IN ('undo', 'redo', 'rewind')",
    """CREATE TABLE versions (
        entry INTEGER NOT NULL, slot INTEGER NOT NULL, value BLOB, checksum INTEGER NOT NULL,
        PRIMARY KEY (entry, slot)
    ) WITHOUT ROWID""",
    "CREATE INDEX versions_of_slot ON versions (slot, entry)",
    """CREATE TABLE mentions (
        slot INTEGER NOT NULL, entry INTEGER NOT NULL, PRIMARY KEY (slot, entry)
    ) WITHOUT ROWID""",
    # The rest is no part of the story, so undo leaves it alone.
    """CREATE TABLE seats (
        number INTEGER PRIMARY KEY, salt TEXT NOT NULL, digest TEXT, characters TEXT NOT NULL,
        acts INTEGER NOT NULL, trusted INTEGER NOT NULL DEFAULT 0,
        checksum INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE replies (
        sender TEXT NOT NULL, number INTEGER NOT NULL, key TEXT NOT NULL, reply BLOB NOT NULL,
        PRIMARY KEY (sender, number), UNIQUE (sender, key)
    )""",
    """CREATE TABLE settings (
        key TEXT PRIMARY KEY, value BLOB NOT NULL, checksum INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID""",
)
