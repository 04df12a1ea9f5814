"""The way up from an earlier format, and what a campaign keeps beside its story."""

import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from support import Scene

from charpie import Campaign
from charpie.engine import Refusal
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


OPEN_WITHIN = """
import resource, signal, sys
from pathlib import Path
from charpie.journal.database import Database, StorageError
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[2]),) * 2)
try:
    Database(Path(sys.argv[1]))
except StorageError:
    sys.exit(7)
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a file's size")
def test_an_upgrade_that_runs_out_of_room_leaves_the_campaign_alone_and_no_backup(old):
    content = old.read_bytes()
    run = subprocess.run([sys.executable, "-c", OPEN_WITHIN, old, str(len(content) // 3)])
    assert run.returncode == 7
    assert (old.read_bytes(), list(old.parent.iterdir())) == (content, [old])


def interrupted(path, statement, copy):
    """A copy of a file and its rollback journal, as a power cut in mid-write leaves them."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(f"PRAGMA cache_size = 1; BEGIN; {statement};")
        connection.execute("CREATE TABLE padding AS SELECT zeroblob(200000)")
        for ending in ("", "-journal"):
            shutil.copy(f"{path}{ending}", f"{copy}{ending}")
    return copy


def contents(folder):
    return {path: path.read_bytes() for path in folder.iterdir()}


def test_the_stub_of_a_backup_is_neither_called_sound_nor_rewritten(tmp_path):
    stub = interrupted(tmp_path / "new", "SELECT 1", tmp_path / "c.charpie.format-1.1.backup")
    before = contents(tmp_path)
    with pytest.raises(Refusal, match="not-a-campaign"):
        check_campaign(stub)
    assert contents(tmp_path) == before


def test_a_campaign_that_holds_nothing_is_not_called_sound(tmp_path):
    Database(path := tmp_path / "c.charpie").close()
    with pytest.raises(Refusal, match="campaign-empty"):
        check_campaign(path)


def test_a_campaign_cut_off_in_mid_write_is_checked_without_being_written(old, tmp_path):
    entries = len(query(old, "SELECT * FROM entries"))
    copy = interrupted(old, "DELETE FROM entries", tmp_path / "copy.charpie")
    before = contents(tmp_path)
    assert check_campaign(copy) == entries
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE settings SET value = CAST('7' AS BLOB)",
        "UPDATE settings SET key = 'posts/publishee'",
        "UPDATE seats SET trusted = 1",
        "UPDATE seats SET characters = '1 3'",
    ],
)
def test_a_setting_or_a_seat_that_changed_on_the_disk_is_found(old, harm):
    with closing(Database(old)) as database:
        Settings(database).put("posts/published", b"3")
    assert check_campaign(old)
    query(old, harm)
    with pytest.raises(Refusal, match="campaign-damaged"):
        check_campaign(old)


def test_a_damaged_setting_is_not_read(tmp_path):
    with closing(Database(path := tmp_path / "c.charpie")) as database:
        Settings(database).put("posts/published", b"3")
        query(path, "UPDATE settings SET value = CAST('7' AS BLOB)")
        with pytest.raises(Refusal, match="campaign-damaged"):
            Settings(database).get("posts/published")


def test_the_settings_of_format_2_are_kept(tmp_path):
    path = Path(shutil.copy(FORMAT_1.with_name("format-2") / "forum.charpie", tmp_path))
    query(path, "INSERT OR REPLACE INTO settings VALUES ('posts/published', CAST('3' AS BLOB))")
    with closing(Database(path)) as database:
        assert Settings(database).get("posts/published") == b"3"
    assert check_campaign(path)
