"""The format's version, and all that brings a file or an archive up from an earlier one."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import msgspec

from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.parts import Stored, Upgrades, part_of
from charpie.engine.registry import stored_game
from charpie.engine.rulings import Rulings
from charpie.journal.integrity import Execute, seat_checksum, setting_checksum, value_checksum
from charpie.journal.schema import RULINGS, SETTING

FORMAT_VERSION = 3

_ENTRIES_AT_ONCE = 2_000
# What a value of the wrong shape raises. It is left as it is, and reading it reports the damage.
_MISSHAPEN = (msgspec.MsgspecError, LookupError, TypeError, ValueError, AttributeError)


def _add_trust_and_settings(execute: Execute) -> None:
    execute("ALTER TABLE seats ADD COLUMN trusted INTEGER NOT NULL DEFAULT 0", ())
    execute("CREATE TABLE settings (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID", ())


def _add_checksums(execute: Execute) -> None:
    settings, seats = (execute(f"SELECT * FROM {table}", ()) for table in ("settings", "seats"))
    for table in ("settings", "seats"):
        execute(f"ALTER TABLE {table} ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0", ())
    for row in settings:
        execute("UPDATE settings SET checksum = ? WHERE key = ?", (setting_checksum(*row), row[0]))
    for row in seats:
        execute("UPDATE seats SET checksum = ? WHERE number = ?", (seat_checksum(row), row[0]))


# `STEPS[n]` turns the tables of format n into those of n + 1, if they differ.
STEPS: dict[int, Callable[[Execute], None]] = {1: _add_trust_and_settings, 2: _add_checksums}


def _note_who_has_gone(fight: Stored) -> None:
    """Format 1 knew only whose go it was. A file of format 2 may hold such fights in its past."""
    if fight.pop("format", 1) > 1:
        return
    ids = [who for who, _ in fight["order"]]
    gone = ids[: ids.index(fight["acting"])] if fight.get("acting") in ids else []
    acted = ids if fight.get("pass_number", 1) > 1 else gone
    unranked = [who for who, rank in fight["order"] if not rank]
    fight.update(begun=bool(acted), gone=gone, acted=acted, unranked=unranked)


def _record_deeds(fight: Stored) -> None:
    """Format 2 knew who had acted in the turn, and not what they did."""
    acted = set(fight.pop("acted", ())) - set(fight.get("gone", ()))
    if fight.get("waits"):
        acted = {who for who, _ in fight.get("speeds", ())}
    if acted:
        fight["deeds"] = [{"who": who, "pass_number": 1, "what": ""} for who in sorted(acted)]


class Upgrader:
    """Upgrades the values of a campaign of an earlier format, given entry by entry, in order."""

    def __init__(self, format: int) -> None:
        self._format = format
        self._game: Game[Any, Any] | None = None
        self._rules: Any = None

    def upgraded(self, values: Mapping[int, bytes | None]) -> dict[int, bytes | None]:
        result = dict(values)
        if self._format >= FORMAT_VERSION:
            return result
        # The setting names the game, and a character's upgrade may read the rulings.
        for slot in sorted(values, key=lambda slot: (slot != SETTING, slot)):
            if stored := values[slot]:
                with suppress(*_MISSHAPEN, RecursionError):
                    value = msgspec.json.decode(stored)
                    self._upgrade(slot, value)
                    result[slot] = msgspec.json.encode(value)
        return result

    def _upgrade(self, slot: int, value: Stored) -> None:
        if slot == SETTING:
            self._setting(value)
        elif slot == RULINGS and self._game:
            self._rulings(self._game, value)
        elif slot > 0 and self._game:
            self._character(self._game, value)

    def _setting(self, setting: Stored) -> None:
        if self._game is None:
            self._game = stored_game(setting["game"])
            self._rules = self._game.rulebook.resolve(self._game.rulebook.defaults)
        if fight := setting.get("fight"):
            _note_who_has_gone(fight)
            _record_deeds(fight)

    def _rulings(self, game: Game[Any, Any], rulings: Stored) -> None:
        part_of(game, Upgrades).rulings(rulings["values"], self._format)
        with suppress(Refusal):
            self._rules = game.rulebook.resolve(game.rulebook.complete(Rulings(rulings["values"])))

    def _character(self, game: Game[Any, Any], character: Stored) -> None:
        part_of(game, Upgrades).character(self._rules, character, self._format)


def migrate(execute: Execute, format: int) -> None:
    """Upgrade a whole file, within a transaction."""
    for version in range(format, FORMAT_VERSION):
        if version in STEPS:
            STEPS[version](execute)
    upgrader = Upgrader(format)
    numbers = [row[0] for row in execute("SELECT DISTINCT entry FROM versions ORDER BY entry", ())]
    for place in range(0, len(numbers), _ENTRIES_AT_ONCE):
        page = numbers[place : place + _ENTRIES_AT_ONCE]
        query = "SELECT * FROM versions WHERE entry BETWEEN ? AND ? ORDER BY entry"
        entries: dict[int, dict[int, bytes | None]] = {}
        for entry, slot, value, checksum in execute(query, (page[0], page[-1])):
            # A damaged value must not get a sound checksum.
            if value_checksum(entry, slot, value) == checksum:
                entries.setdefault(entry, {})[slot] = value
        for entry, values in entries.items():
            for slot, value in upgrader.upgraded(values).items():
                if value != values[slot]:
                    execute(
                        "UPDATE versions SET value = ?, checksum = ? WHERE entry = ? AND slot = ?",
                        (value, value_checksum(entry, slot, value), entry, slot),
                    )
    execute(f"PRAGMA user_version = {FORMAT_VERSION}", ())
