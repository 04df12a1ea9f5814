"""A damaged file is not written to, nor backed up as if it were sound, and can be salvaged."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from terminal import charpie

from charpie import Campaign, CharpieError
from charpie.engine import Refusal
from charpie.table import publishing
from charpie.table.check import check_campaign
from charpie.table.files import salvage
from charpie.table.forum.posts import npc_rolls_are_secret, published_mark
from charpie.table.service import Table

LINES = ("game scion", "add Ana,Bob", "damage Ana 2 lethal", "damage Bob 1 lethal", "wait 1min")


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "docks.charpie"
    with Campaign(path) as campaign, campaign.transaction():
        for line in (*LINES, *["wait 1s"] * 100, "damage Ana 1 lethal"):
            assert campaign.send(line).ok
    return path


@pytest.fixture
def path(sound, tmp_path):
    return Path(shutil.copy(sound, tmp_path))


def cut(path, count=100):
    path.write_bytes(path.read_bytes()[:-count])


def spoil_the_past(path):
    path.write_bytes(path.read_bytes().replace(b"damage Bob 1", b"damage Bob 7"))


def salvaged(path):
    file, account = salvage(path)
    (new := path.with_name("new.charpie")).write_bytes(file.content)
    check_campaign(new)
    return Campaign(new), account


def wounds(campaign):
    return [each["lethal"] for each in campaign.state()["characters"].values()]


@pytest.mark.parametrize("harm", [cut, spoil_the_past])
def test_a_damaged_file_is_neither_written_to_nor_backed_up(path, harm):
    harm(path)
    content = path.read_bytes()
    for command in (("run", "-"), ("backup",)):
        run = charpie(*command, "--campaign", path, stdin="wait 1s")
        assert (run.returncode, "charpie salvage" in run.err) == (1, True)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (content, [path])


def test_a_file_cut_while_it_is_open_takes_no_more_lines(path):
    with Campaign(path) as campaign:
        assert campaign.send("wait 1s").ok
        cut(path)
        assert campaign.send("wait 1s").error == "campaign-damaged"


def test_the_page_s_backup_is_verified_too(path):
    spoil_the_past(path)
    with Campaign(path) as campaign, pytest.raises(CharpieError, match="damaged"):
        campaign.export("campaign.charpie")


def test_salvage_keeps_the_log_up_to_the_damage_and_the_present_after_it(path):
    spoil_the_past(path)
    campaign, account = salvaged(path)
    assert (account.id, account.args) == ("salvage-caught-up", {"kept": 3, "count": 106})
    assert (wounds(campaign), campaign.state()["clock"]) == ([3, 1], 160)
    assert campaign.send("undo").ok
    assert wounds(campaign) == [2, 0]


@pytest.mark.parametrize(("published", "mark"), [(2, 2), (50, 3)])
def test_salvage_keeps_the_published_mark_as_far_as_it_keeps_the_log(path, published, mark):
    with closing(Table(path)) as table, table.transaction():
        publishing.set_mark(table.store, published)
        publishing.hide_npc_rolls(table.store, secret=True)
    spoil_the_past(path)
    salvaged(path)[0].close()
    with closing(Table(path.with_name("new.charpie"))) as table:
        assert (published_mark(table), npc_rolls_are_secret(table)) == (mark, True)


def test_salvage_falls_back_on_a_character_s_last_readable_state(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("UPDATE versions SET checksum = 0 WHERE entry = 106")
    campaign, account = salvaged(path)
    assert (wounds(campaign), account.id, account.args["kept"]) == ([2, 1], "salvage-cut", 105)


def test_salvage_says_so_when_the_rulings_are_lost(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("UPDATE versions SET checksum = 0 WHERE slot = -2")
    campaign, account = salvaged(path)
    assert (wounds(campaign), account.args["second"].id) == ([3, 1], "salvage-rulings-lost")


@pytest.mark.parametrize("count", [100, 4_096, 9_000])
def test_a_file_cut_short_is_salvaged_into_one_that_plays(path, count):
    cut(path, count)
    content = path.read_bytes()
    campaign, _ = salvaged(path)
    assert wounds(campaign)[1] == 1
    assert campaign.send("wait 1s").ok
    assert path.read_bytes() == content


def test_what_holds_no_campaign_is_not_salvaged(path):
    path.write_bytes(b"%PDF" * 2_000)
    with pytest.raises(Refusal, match="salvage-nothing"):
        salvage(path)


def test_the_salvage_command_writes_a_new_file_beside_the_damaged_one(path):
    cut(path)
    assert charpie("salvage", "--campaign", path).returncode == 0
    assert check_campaign(path.with_name("docks-salvaged.charpie")) > len(LINES)


@pytest.mark.skipif(os.name != "posix", reason="needs resource limits")
def test_an_export_that_the_disk_refuses_gets_a_message_and_no_traceback(path):
    import resource

    with Campaign(path) as campaign:
        campaign.send("add Garde count=200")
    run = charpie(
        *("export", "roster.xlsx", "--campaign", path, "-o", path.with_name("r.xlsx")),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8_000, 8_000)),
    )
    assert (run.returncode, run.err.count("\n"), "disk" in run.err) == (1, 1, True)
