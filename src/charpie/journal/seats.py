"""The players' seats, and the replies kept so that a request sent twice is played once."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

from charpie.journal.database import Database
from charpie.journal.integrity import seat_checksum

REPLIES_KEPT_FOR_EACH_SENDER = 10_000


class Seat(NamedTuple):
    """`digest` is the SHA-256 of its token, which the file does not hold.

    A `trusted` seat attacks and gives care without asking the GM.
    """

    number: int
    salt: str
    digest: str
    characters: frozenset[int]
    acts: bool
    trusted: bool = False


class Seats:
    """A revoked seat keeps its row, so that its number, which the log shows, is not given again."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._execute = database.execute

    def all(self) -> list[Seat]:
        rows = self._execute("SELECT * FROM seats ORDER BY number")
        if any(seat_checksum(row[:-1]) != row[-1] for row in rows):
            raise self._database.error("campaign-damaged")
        try:
            return [
                Seat(number, salt, digest, frozenset(map(int, slots.split())), *map(bool, powers))
                for number, salt, digest, slots, *powers, _ in rows
                if digest is not None
            ]
        except ValueError as error:
            raise self._database.error("campaign-damaged") from error

    def add(
        self,
        salt: str,
        digest: str,
        characters: Iterable[int],
        *,
        acts: bool,
        trusted: bool = False,
    ) -> int:
        row = (salt, digest, " ".join(map(str, sorted(characters))), acts, trusted)
        with self._database.transaction():
            self._execute("INSERT INTO seats VALUES (NULL, ?, ?, ?, ?, ?, 0)", row)
            self._sign(number := int(self._execute("SELECT last_insert_rowid()")[0][0]))
        return number

    def change(
        self, number: int, characters: Iterable[int], *, acts: bool, trusted: bool | None = None
    ) -> None:
        """With no `trusted`, the seat stays as trusted as it was."""
        slots = " ".join(map(str, sorted(characters)))
        changes = "characters = ?, acts = ?, trusted = coalesce(?, trusted)"
        self._update(number, changes, slots, acts, trusted)

    def revoke(self, number: int) -> None:
        self._update(number, "digest = NULL")

    def _update(self, number: int, changes: str, *values: object) -> None:
        with self._database.transaction():
            # A damaged row must not get a sound checksum.
            self.all()
            self._execute(f"UPDATE seats SET {changes} WHERE number = ?", (*values, number))
            self._sign(number)

    def _sign(self, number: int) -> None:
        for row in self._execute("SELECT * FROM seats WHERE number = ?", (number,)):
            checksum = seat_checksum(row[:-1])
            self._execute("UPDATE seats SET checksum = ? WHERE number = ?", (checksum, number))


class Replies:
    """Each sender has keys of their own: nobody can fetch another's reply."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._execute = database.execute

    def find(self, sender: str, key: str) -> bytes | None:
        query = "SELECT reply FROM replies WHERE sender = ? AND key = ?"
        rows = self._execute(query, (sender, key))
        try:
            return zlib.decompress(rows[0][0]) if rows else None
        except (zlib.error, TypeError) as error:
            raise self._database.error("campaign-damaged") from error

    def keep(self, sender: str, key: str, reply: bytes) -> None:
        """Within a transaction."""
        last = self._execute("SELECT max(number) FROM replies WHERE sender = ?", (sender,))[0][0]
        number = (last or 0) + 1
        row = (sender, number, key, zlib.compress(reply))
        self._execute("INSERT INTO replies VALUES (?, ?, ?, ?)", row)
        forgotten = (sender, number - REPLIES_KEPT_FOR_EACH_SENDER)
        self._execute("DELETE FROM replies WHERE sender = ? AND number <= ?", forgotten)
