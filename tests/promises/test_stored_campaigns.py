"""Campaigns and archives that released versions wrote. `tools/fixtures.py` says what they hold."""

import json
import shutil
from pathlib import Path

import pytest

from charpie import Campaign
from charpie.journal.migrations import FORMAT_VERSION
from charpie.table.check import check_campaign
from charpie.table.service import Table
from charpie.table.store import encode
from tools.fixtures import DESCRIBED, GAMES

KEPT = GAMES | DESCRIBED
HERE = Path(__file__).parent
STORED = sorted(HERE.glob("format-*/*.*"))
# The keys that a migration replaces. Each has a test of its own.
MIGRATED = {"acted", "format", "last_chances", "sequela_rolled"}


@pytest.fixture(params=STORED, ids=lambda path: f"{path.parent.name}/{path.name}")
def stored(request):
    return request.param


@pytest.fixture
def path(stored, tmp_path):
    path = tmp_path / "copy.charpie"
    if stored.suffix == ".charpie":
        return shutil.copy(stored, path)
    with Campaign(path) as campaign:
        campaign.restore(stored)
    return path


def damage_after(lines, path, game):
    with Campaign(path) as campaign:
        for line in lines:
            assert campaign.send(line).ok, line
        witness = campaign.state()["characters"]["Témoin"]
    field = KEPT[game].field
    # Points that are a score too count down from it.
    return (
        witness["scores"][field] - witness[field] if field in witness["scores"] else witness[field]
    )


def holds(now, then):
    """A later version may add to what was stored, but not drop or change it."""
    if isinstance(then, dict):
        kept = then.keys() - MIGRATED
        return all(key in now and holds(now[key], then[key]) for key in kept)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_format_has_a_campaign_and_an_archive_of_each_game():
    for version in range(1, FORMAT_VERSION + 1):
        names = {path.name for path in (HERE / f"format-{version}").iterdir()}
        assert names >= {f"{game}.{suffix}" for game in GAMES for suffix in ("charpie", "json")}


def test_it_opens_whole(stored, path):
    entries = json.loads(stored.with_suffix(".json").read_bytes())["entries"]
    slots = {int(slot): value for entry in entries for slot, value in entry["values"].items()}
    assert check_campaign(path) == len(entries)
    table = Table(path)
    world = table.world
    assert world.characters.keys() == {slot for slot in slots if slot > 0 and slots[slot]}
    for slot, value in {**world.characters, -1: world.setting, -2: world.rulings}.items():
        assert holds(json.loads(encode(value)), slots[slot])
    for lang in ("fr", "en"):
        assert entries[1]["line"] in table.send("log count=1000", lang=lang).text
    table.close()


def test_its_pending_roll_can_be_answered(stored, path):
    assert damage_after([], path, stored.stem) == 1
    assert damage_after(["answer 2"], path, stored.stem) == 1 + 2


def test_its_undone_line_can_be_redone_and_its_correction_undone(stored, path):
    assert damage_after(["cancel", "redo"], path, stored.stem) == 1 + 1
    assert damage_after(["undo"] * 3, path, stored.stem) == 3


def test_its_house_rules_hold(stored, path):
    with Campaign(path) as campaign:
        assert "house rule" in campaign.send(f"rules {KEPT[stored.stem].ruling}").text
