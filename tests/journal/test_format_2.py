"""What format 2 adds, and the way up from format 1."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from support import Scene

from charpie import Campaign
from charpie.journal.database import Database
from charpie.journal.seats import Seat, Seats
from charpie.journal.settings import Settings
from charpie.table.check import check_campaign

FORMAT_1 = Path(__file__).parents[1] / "promises" / "format-1"


@pytest.fixture
def old(tmp_path):
    path = Path(shutil.copy(FORMAT_1 / "scion.charpie", tmp_path))
    query(path, "INSERT INTO seats VALUES (1, 'salt', 'digest', '1 2', 1)")
    return path


def query(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_no_seat_of_an_earlier_format_is_trusted(old):
    with closing(Database(old)) as database:
        assert Seats(database).all() == [Seat(1, "salt", "digest", {1, 2}, True, False)]


def test_an_upgraded_file_has_the_tables_of_a_new_one(old, tmp_path):
    columns = "SELECT m.name, c.* FROM sqlite_master m, pragma_table_info(m.name) c ORDER BY 1, 2"
    for path in (old, new := tmp_path / "new.charpie"):
        Database(path).close()
    assert query(old, columns) == query(new, columns)


def test_several_programs_that_open_an_old_file_at_once_leave_one_backup_of_it(old):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: Database(old).close(), range(4)))
    (backup,) = old.parent.glob("*.backup")
    assert [query(path, "PRAGMA user_version") for path in (backup, old)] == [[(1,)], [(3,)]]


def test_an_old_file_that_cannot_be_written_is_read_as_it_is(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    content = old.read_bytes()
    with Campaign(old) as campaign:
        assert campaign.state()["characters"]["Témoin"]["lethal"] == 1
        assert campaign.send("cancel").error == "campaign-read-only"
    assert (old.read_bytes(), list(old.parent.iterdir())) == (content, [old])


def test_changing_a_seat_keeps_its_trust_unless_told():
    seats = Seats(Database(None))
    number = seats.add("salt", "digest", [1], acts=True, trusted=True)
    seats.change(number, [2], acts=True)
    assert seats.all()[0].trusted
    seats.change(number, [2], acts=True, trusted=False)
    assert not seats.all()[0].trusted


def test_a_setting_outlasts_undo_and_a_restart_until_it_is_deleted(tmp_path):
    scene = Scene("game scion", "add Ana", path=(path := tmp_path / "c.charpie"))
    with closing(Database(path)) as database:
        Settings(database).put("colour", b"red")
        Settings(database).put("colour", b"blue")
    scene.do("undo")
    with closing(Database(path)) as database:
        assert Settings(database).get("colour") == b"blue"
        Settings(database).delete("colour")
        assert Settings(database).get("colour") is None


def test_a_commit_is_synced_up_to_the_removal_of_its_journal(tmp_path):
    extra = 3
    assert Database(tmp_path / "c.charpie").execute("PRAGMA synchronous") == [(extra,)]


def test_checking_or_importing_an_old_file_does_not_upgrade_it(old):
    content = old.read_bytes()
    assert check_campaign(old) > 1
    assert Campaign().import_files(old).ok
    assert (old.read_bytes(), list(old.parent.iterdir())) == (content, [old])
