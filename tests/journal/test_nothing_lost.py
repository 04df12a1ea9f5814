"""Real processes and real files, in trouble."""

import ctypes
import json
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from terminal import charpie

from charpie import Campaign, CharpieError
from charpie.journal import migrations
from charpie.table.check import check_campaign

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork and resource limits")
WOUND = "damage Ana 1 lethal"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "docks.charpie"
    with Campaign(path) as campaign:
        for line in ("game scion", "add Ana", "damage Ana 2 lethal"):
            assert campaign.send(line).ok
    return path


def state_of(path):
    with Campaign(path) as campaign:
        return campaign.state()


def alter(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


@posix
def test_killed_60_times_it_keeps_all_that_it_acknowledged_and_no_half(tmp_path):
    path, killer = tmp_path / "killed.charpie", Path(__file__).with_name("killer.py")
    output = subprocess.run([sys.executable, killer, path, "60"], capture_output=True, text=True)
    kills = [json.loads(line) for line in output.stdout.splitlines()]
    assert len(kills) == 60, output.stderr
    for kill in kills:
        assert kill["stored"] - kill["acknowledged"] in (0, kill["unit"])
        wounds = [character["lethal"] for character in kill["state"]["characters"].values()]
        assert wounds == [int(kill["lines"] % 3 == 1)] * 2
        assert kill["state"]["clock"] == kill["lines"] // 3
    assert any(kill["mid"] for kill in kills), "no kill came in the middle of a write"
    assert check_campaign(path) == 3 + kills[-1]["lines"]


@posix
def test_a_disk_that_takes_no_more_gets_a_message_and_no_acknowledgement(path):
    import resource

    before, size = state_of(path), path.stat().st_size
    run = charpie(
        *("run", "-", "--json", "--campaign", path),
        stdin="wait 1s\n" * 1_000,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )
    assert (run.returncode, run.replies) == (1, [])
    assert "disk" in run.err
    assert (state_of(path), check_campaign(path)) == (before, 3)


def test_after_a_full_disk_play_goes_on_from_the_last_line_stored(path):
    with Campaign(path) as campaign:
        limit_pages = campaign._table.store.database.execute
        limit_pages("PRAGMA max_page_count = 1")
        replies = [campaign.send("wait 1s") for _ in range(200)]
        stored = sum(reply.ok for reply in replies)
        assert replies[-1].error == "disk-full"
        assert campaign.state()["clock"] == stored
        limit_pages("PRAGMA max_page_count = 100000")
        assert campaign.send("wait 1s").ok
    assert state_of(path)["clock"] == stored + 1


def _obey_permissions():
    """Root writes anywhere, unless it gives up that capability."""
    drop_capability, override_permissions = 24, 1
    if os.geteuid() == 0:
        ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's permissions")
@pytest.mark.parametrize("locked", ["file", "folder"])
def test_a_read_only_campaign_can_be_read_and_says_why_it_cannot_be_written(path, locked):
    content = path.read_bytes()
    (path if locked == "file" else path.parent).chmod(0o555)
    arguments = ("run", "-", "--json", "--campaign", path)
    read = charpie(*arguments, stdin="show", preexec_fn=_obey_permissions)
    written = charpie(*arguments, stdin=WOUND, preexec_fn=_obey_permissions)
    path.parent.chmod(0o755)
    assert read.replies[0]["characters"]["Ana"]["lethal"] == 2
    assert (written.returncode, written.replies) == (1, [])
    assert "read-only" in written.err
    assert path.read_bytes() == content


def test_writers_wait_their_turn_and_no_update_is_lost(path):
    def at_the_prompt():
        assert charpie("play", path, stdin="wait 1s\n" * 100).returncode == 0

    def in_a_script():
        assert charpie("run", "-", "--campaign", path, stdin="wait 1s\n" * 100).returncode == 0

    with ThreadPoolExecutor(4) as pool:
        for writer in [pool.submit(write) for write in (at_the_prompt, in_a_script) * 2]:
            writer.result()
    assert (state_of(path)["clock"], check_campaign(path)) == (400, 403)


def _cut_short(path):
    path.write_bytes(path.read_bytes()[:10_000])


def _change_a_digit(path):
    path.write_bytes(path.read_bytes().replace(b'"lethal":2', b'"lethal":3'))


def _another_program_s(path):
    path.unlink()
    alter(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("harm", "code"),
    [
        (_cut_short, "campaign-damaged"),
        (_change_a_digit, "campaign-damaged"),
        (lambda path: alter(path, "DROP TABLE versions"), "campaign-damaged"),
        (lambda path: path.write_text("game scion\n"), "not-a-campaign"),
        (lambda path: path.write_text("\n"), "not-a-campaign"),
        (_another_program_s, "not-a-campaign"),
        (lambda path: alter(path, "PRAGMA user_version = 99"), "campaign-too-new"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_named_as_such_and_left_untouched(path, harm, code):
    harm(path)
    content = path.read_bytes()
    with pytest.raises(CharpieError, match=path.name) as error:
        Campaign(path)
    assert error.value.code == code
    assert charpie("run", "-", "--campaign", path, stdin=WOUND).err.startswith(str(error.value))
    assert path.read_bytes() == content


def test_check_finds_damage_in_the_past_which_opening_does_not_read(path):
    assert charpie("check", path).returncode == 0
    alter(path, "UPDATE entries SET line = 'add Bob' WHERE number = 2")
    run = charpie("check", path)
    assert run.returncode == 1
    assert "damaged" in run.err


def test_an_upgrade_backs_the_file_up_before_it_migrates(path, monkeypatch):
    before, version = state_of(path), migrations.FORMAT_VERSION
    with monkeypatch.context() as later:
        later.setattr(migrations, "FORMAT_VERSION", version + 1)
        later.setitem(migrations.STEPS, version, lambda run: run("CREATE TABLE more (x)", ()))
        assert state_of(path) == before
    (backup,) = path.parent.glob("*.backup")
    assert state_of(backup) == before
    with pytest.raises(CharpieError, match="newer"):
        Campaign(path)


def test_a_migration_that_fails_leaves_the_old_format_whole(path, monkeypatch):
    before, version = state_of(path), migrations.FORMAT_VERSION

    def fail_halfway(run):
        run("DELETE FROM versions", ())
        run("SELECT * FROM nowhere", ())

    with monkeypatch.context() as later, pytest.raises(CharpieError):
        later.setattr(migrations, "FORMAT_VERSION", version + 1)
        later.setitem(migrations.STEPS, version, fail_halfway)
        Campaign(path)
    assert state_of(path) == before
