"""`import --update`."""

import pytest
from click.testing import CliRunner
from support import Scene

from charpie.cli.main import charpie
from charpie.table.files import File, import_files, only_looking


def chum(body, *weapons, name="Ash", file="ash.chum"):
    scores = {"BOD": body, "WIL": 3, "LOG": 3, "CHA": 3, "AGI": 4, "EDG": body - 1}
    attributes = "".join(
        f"<attribute><name>{key}</name><totalvalue>{value}</totalvalue></attribute>"
        for key, value in scores.items()
    )
    guns = "".join(
        f"<weapon><name>{gun}</name><damage>{damage}</damage><ammo>10(c)</ammo></weapon>"
        for gun, damage in weapons
    )
    text = f"<character><alias>{name}</alias><attributes>{attributes}</attributes>"
    text += f"<stuncmfilled>1</stuncmfilled><weapons>{guns}</weapons></character>"
    return File(file, text.encode())


def update(scene, *files, **options):
    return import_files(scene.table, files, update=True, **options)


@pytest.fixture
def scene():
    scene = Scene("game sr4", "add Foe")
    assert import_files(scene.table, [chum(3, ("Old", "3P"), ("Gun", "5P"))]).ok
    scene.do("arm Ash Loot pool=1 dv=1 stun", "attack Foe by=Ash with=Gun edge dice=0,0")
    scene.do("damage Ash 4 physical", "effect Ash dazed modifier=-1")
    return scene


def test_the_sheet_and_weapons_are_refreshed_and_all_else_is_kept(scene):
    response = update(scene, chum(6, ("Gun", "7P"), ("New", "9P")))
    ash = scene["Ash"]
    assert (ash.scores["body"], ash.physical_boxes, ash.physical, ash.stun) == (6, 11, 4, 1)
    assert (ash.ammo, ash.supplies, ash.penalty) == ({"Gun": 9, "New": 10}, {"edge": 4}, -2)
    for said in ("body 3 → 6", "Changed: Gun", "New: New", "has it: Old", "table: Loot"):
        assert said in response.text
    scene.do("attack Foe by=Ash dice=1,0,0")
    assert scene["Foe"].physical == 8
    assert "4 physical" in scene.do("log Ash")


def test_an_update_is_one_undo_and_a_preview_stores_nothing(scene):
    before = vars(scene["Ash"])
    with only_looking(scene.table):
        assert "body 3 → 5" in update(scene, chum(5)).text
    assert vars(scene["Ash"]) == before
    assert update(scene, chum(5, ("New", "9P"))).ok
    scene.do("undo")
    assert vars(scene["Ash"]) == before


def test_a_roster_changes_only_the_scores_that_it_gives_and_adds_the_unknown(scene):
    scene.do("sheet Foe logic=6 ballistic=4")
    response = update(scene, File("cast.csv", b"name,body,logic\nFoe,5,\nNew,2,2\n"))
    assert [scene["Foe"].scores[key] for key in ("body", "logic", "ballistic")] == [5, 6, 4]
    assert scene["New"].scores["body"] == 2
    assert "new character" in response.text


def test_a_renamed_character_is_updated_by_naming_them(scene):
    scene.do("rename Ash Cinder")
    assert update(scene, chum(5), into="Cinder").ok
    assert scene["Cinder"].scores["body"] == 5
    two = File("cast.csv", b"name,body\nA,5\nB,2\n")
    assert update(scene, two, into="Cinder").refusal.code == "update-one-only"


def test_two_files_for_one_character_are_refused(scene):
    assert update(scene, chum(4), chum(5, file="b.chum")).refusal.code == "update-twice"
    assert scene["Ash"].scores["body"] == 3


def test_the_command_previews_then_updates(tmp_path):
    sheet, campaign = tmp_path / "ash.chum", tmp_path / "run.charpie"

    def run(body, *flags):
        sheet.write_bytes(chum(body).content)
        args = ["--lang", "en", "import", str(sheet), "--campaign", str(campaign), *flags]
        result = CliRunner().invoke(charpie, args)
        assert result.exit_code == 0, result.output
        return result.output

    run(3)
    assert "body 3 → 5" in run(5, "--update", "--preview")
    assert "body 3 → 4" in run(4, "--update")
    assert "already as" in run(4, "--update")


def test_an_update_stands_when_an_earlier_line_is_amended(scene):
    scene.do("damage Ash 2 stun")
    number = scene.table.store.last.number
    assert update(scene, chum(6, ("Gun", "7P"), ("New", "9P"))).ok
    scene.do(f"amend {number} damage Ash 1 stun confirm")
    ash = scene["Ash"]
    assert (ash.stun, ash.scores["body"], ash.ammo) == (2, 6, {"Gun": 9, "New": 10})


def test_an_effect_on_a_score_stays_on_top_of_the_new_one(scene):
    scene.do("effect Ash giant body=+4")
    assert "body 3 → 6" in update(scene, chum(6)).text
    assert (scene["Ash"].scores["body"], scene["Ash"].physical_boxes) == (6, 13)
