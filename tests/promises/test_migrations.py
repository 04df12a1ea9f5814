"""Each step from what an earlier format stored, and the ways in that must all take it."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from charpie import Campaign, CharpieError
from charpie.engine import Refusal
from charpie.journal.migrations import Upgrader
from charpie.journal.schema import RULINGS, SETTING
from charpie.table.check import check_campaign
from charpie.table.files.campaigns import copy_of
from charpie.table.files.salvaging import salvage

HERE = Path(__file__).parent


def upgraded(format, values):
    stored = {slot: json.dumps(value).encode() for slot, value in values.items()}
    return {slot: json.loads(value) for slot, value in Upgrader(format).upgraded(stored).items()}


@pytest.fixture
def old(tmp_path):
    """A campaign of format 2 with a fight on."""
    return Path(shutil.copy(HERE / "format-2" / "scion.charpie", tmp_path))


def test_a_fight_stored_with_only_its_marker_goes_on_from_there():
    setting = {"game": "forum", "fight": {"order": [[1, 9], [2, 5], [3, 1]], "acting": 2}}
    fight = upgraded(1, {SETTING: setting})[SETTING]["fight"]
    assert (fight["gone"], fight["begun"]) == ([1], True)


def test_last_chance_doses_become_the_time_that_they_covered_under_the_tables_ruling():
    rulings = {"values": {"last-chance": {"lasts": "2h", "in-a-row": 5}}}
    values = {1: {"state": {"last_chances": 3}}, RULINGS: rulings, SETTING: {"game": "openrange"}}
    assert upgraded(1, values)[1]["state"] == {"last_chances_cover": 3 * 2 * 3_600}


def test_a_sequela_rolled_at_no_known_level_was_rolled_for_a_grave_wound():
    from charpie.games.pavillon.state import GRAVE, MORTAL

    wounds = [{"sequela_rolled": True}, {"sequela_rolled": True, "sequela_level": MORTAL}, {}]
    values = {SETTING: {"game": "pavillon"}, 1: {"state": {"wounds": wounds}}}
    levels = [{"sequela_level": GRAVE}, {"sequela_level": MORTAL}, {}]
    assert upgraded(2, values)[1]["state"]["wounds"] == levels


def test_a_salvaged_campaign_is_upgraded(old, tmp_path):
    (rescued := tmp_path / "rescued.charpie").write_bytes(salvage(old)[0].content)
    assert check_campaign(rescued) == check_campaign(old)


def test_a_damaged_value_is_still_found_after_an_upgrade(old):
    with closing(sqlite3.connect(old, isolation_level=None)) as connection:
        change = "CAST(replace(CAST(value AS TEXT), 'Témoin', 'Témoim') AS BLOB)"
        connection.execute(f"UPDATE versions SET value = {change} WHERE slot > 0")
    with pytest.raises(CharpieError, match="damaged"):
        Campaign(old)


def test_an_old_file_whose_game_is_missing_is_left_alone_and_can_be_copied(old, monkeypatch):
    def missing(name):
        raise Refusal("game-not-installed", game=name)

    content = old.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("charpie.engine.registry.find_game", missing)
        with pytest.raises(CharpieError, match="not installed"):
            Campaign(old)
        copy = copy_of(old)
    assert (old.read_bytes(), list(old.parent.iterdir())) == (content, [old])
    old.write_bytes(copy)
    assert check_campaign(old)


def test_an_upgrade_runs_no_trigger(old):
    with closing(sqlite3.connect(old, isolation_level=None)) as connection:
        connection.execute("CREATE TRIGGER t AFTER UPDATE ON versions BEGIN SELECT 1; END")
    with pytest.raises(CharpieError) as raised:
        Campaign(old)
    assert raised.value.code == "not-a-campaign"


def test_amending_a_fight_of_release_1_1_keeps_its_guards_numbers_doses_and_effects(tmp_path):
    with Campaign(shutil.copy(HERE / "under-way" / "guards.charpie", tmp_path)) as campaign:
        before = campaign.state()
        assert campaign.send("amend 2 add Ana,Doc mental=9 confirm").ok
        cast = campaign.state()["characters"]
        assert [cast[f"Garde{n}"]["damage"] for n in range(1, 6)] == [0, 0, 0, 2, 0]
        assert (cast["Ana"]["damage"], cast["Doc"]["supplies"]) == (8 - 5, {"boost": 2})
        assert campaign.send("undo").ok
        assert campaign.state() == before


@pytest.mark.parametrize(("stun", "wounds"), [(2, 7), (10, 0)])
def test_an_amendment_drops_no_old_line_for_a_rule_that_came_after_it(tmp_path, stun, wounds):
    """Bob shoots in the go that full defence now costs, unless the amendment knocks him out."""
    with Campaign(shutil.copy(HERE / "under-way" / "defence.charpie", tmp_path)) as campaign:
        assert campaign.send(f"amend 6 damage Bob {stun} stun confirm").ok
        assert campaign.state()["characters"]["Sam"]["physical"] == wounds
