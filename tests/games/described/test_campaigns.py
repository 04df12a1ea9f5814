"""A campaign carries its game's description, and can change it."""

import re

import pytest
from file_support import imported, refusal
from site_support import GM, Site, text_of
from support import Scene, status_post, turn_post

from charpie import Campaign
from charpie.engine.registry import describe
from charpie.table.check import check_campaign
from charpie.table.files import File, export, restore

FIRST = """title = "Marsh"
kinds = ["fire"]
[numbers]
soak = 1
[scores]
wits = 3
[tracks]
hp = 10
mana = { max = 5 }
[conditions]
dazed = { for = "1h" }
[weapon]
power = 1
[attack]
steps = { damage = "weapon.power - soak" }
"""
SECOND = FIRST.replace("wits = 3", "wits = 4\nluck = 2").replace("max = 5", "max = 8")
CAST = ("add Ana,Bob", "arm Ana Club power=4", "attack Bob by=Ana", "set Ana mana=2 dazed")


def file(text):
    return File("marsh.toml", text.encode())


def test_a_backup_an_archive_and_the_exported_file_hold_the_game(described, tmp_path):
    scene = described(FIRST, *CAST)
    assert export(scene.table, "game.toml").content == FIRST.encode()
    for what in ("campaign.charpie", "campaign.json"):
        other = Scene()
        restore(other.table, export(scene.table, what))
        other.do("attack Bob by=Ana")
        assert other["Bob"].hp == 10 - 3 - 3
    fresh = Scene()
    imported(fresh, export(scene.table, "campaign.json"))
    assert fresh["Bob"].hp == 7


def test_a_game_in_use_stays_the_same_however_many_others_are_read(described):
    game = described(FIRST).table.world.game
    for number in range(20):
        describe(f"{FIRST}# {number}")
    assert describe(FIRST) is game


def test_a_game_in_python_has_no_description():
    scene = Scene("game scion")
    assert refusal(scene, file(FIRST), anyway=True)[0] == "game-not-described"


def test_a_description_comes_with_its_roster_and_house_rules():
    scene = Scene()
    rules, roster = File("r.toml", b'game = "marsh"\nsoak = 3'), File("r.csv", b"name,hp\nAna,7")
    imported(scene, roster, rules, file(FIRST))
    assert scene["Ana"].hp == 7 and "house rule" in scene.do("rules soak")
    assert "no change" in imported(scene, export(scene.table, "rules.toml"))


def test_a_change_is_previewed_then_is_one_line_that_can_be_undone(described, tmp_path):
    path = tmp_path / "c.charpie"
    scene = described(FIRST, *CAST, "rule soak=2", path=path)
    before, reader = scene.table.view().state(), Scene(path=path)
    code, preview = refusal(scene, file(SECOND))
    assert code == "import-unconfirmed"
    assert "New: scores.luck" in preview and "mana 2/5, dazed → hp 10/10, mana 5/8" in preview
    imported(scene, file(SECOND), anyway=True)
    assert reader["Ana"].scores == {"hp": 10, "wits": 3, "luck": 2}
    scene.do("attack Bob by=Ana")
    assert scene["Bob"].hp == 10 - 3 - 2
    scene.do("undo", "undo")
    assert reader.table.view().state() == before
    assert export(scene.table, "game.toml").content == FIRST.encode()
    scene.do("redo", "log count=50", "tally", "recap")
    assert reader["Ana"].mana == 5 and check_campaign(path)


def test_an_amendment_plays_the_change_again(described):
    scene = described(FIRST, "add Ana", "damage Ana 3")
    imported(scene, file(SECOND), anyway=True)
    scene.do("sheet Ana luck=5", "amend 4 damage Ana 1 confirm")
    assert (scene["Ana"].hp, scene["Ana"].scores["luck"]) == (9, 5)
    assert "house rule" not in scene.do("rules")


def test_an_amendment_plays_each_line_by_the_description_of_its_time(described):
    scene = described(FIRST, "add Ana,Bob", "arm Ana Club power=4", "attack Bob by=Ana")
    imported(scene, file(FIRST.replace("power - soak", "power / 2")), anyway=True)
    scene.do("attack Bob by=Ana", "amend 4 arm Ana Club power=6 confirm")
    assert scene["Bob"].hp == 10 - (6 - 1) - 6 // 2


def test_old_rolls_are_still_worded_once_their_test_is_gone(described):
    rolling = "[tests.far_shot]\ndice = '1d6'\n[actions.aim]\nalone = true\n"
    rolling += "steps = { test = 'far_shot', difficulty = 4 }\n"
    scene = described(FIRST + rolling, "add Ana", "aim Ana dice=5")
    imported(scene, file(FIRST), anyway=True)
    post = turn_post(scene.table)
    assert "far shot, Ana: d6 → 5" in post and "roll-" not in post + scene.do("log")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("mana = { max = 5 }", "", 'track "mana" is in use'),
        ("max = 5", "max = 2", "would stand at −1"),
        ("max = 5", "max = 5, counts = 'up'", "count the other way"),
        ('dazed = { for = "1h" }', "", '"dazed"'),
        ('dazed = { for = "1h" }', "dazed = {}", "could not run out"),
        ("wits = 3", "wits = { default = 1, max = 2 }", 'score "wits" is 3'),
        ("power = 1", "power = { default = 1, max = 3 }", 'weapon "Club"'),
        ("power = 1", "power = 1\nreach = { min = 0 }", 'figure "reach"'),
        ('kinds = ["fire"]', "", 'effect "Burning"'),
        ("[conditions]", "[conditions]\nx1 = { while = 'mana < 3', status = 'dead' }", "kill"),
    ],
)
def test_a_change_that_someone_cannot_follow_is_refused(described, old, new, told):
    scene = described(FIRST, *CAST, "effect Ana Burning damage=1 fire")
    code, error = refusal(scene, file(FIRST.replace(old, new)), anyway=True)
    assert code == "game-cannot-follow" and "Ana could not follow" in error and told in error


def test_characters_come_from_a_campaign_of_another_version(described):
    scene = described(SECOND)
    imported(scene, export(described(FIRST, *CAST).table, "campaign.charpie"))
    assert (scene["Bob"].hp, scene["Bob"].scores["luck"]) == (7, 2)


def test_the_python_api_imports_and_exports_it(tmp_path):
    (tmp_path / "marsh.toml").write_text(FIRST)
    with Campaign() as campaign:
        assert campaign.import_files(tmp_path / "marsh.toml").ok
        assert campaign.export("game.toml") == FIRST.encode()


def test_neither_a_post_nor_a_seat_learns_an_npcs_scores():
    scene = Scene("game hp", "add Ana", "add Orc hp=937 defence=871 armour=613 npc")
    scene.do("arm Ana Axe bonus=900 damage=1d6+700", "attack Orc by=Ana dice=5,2")
    told = turn_post(scene.table) + scene.do("log", viewer=scene.seat("Ana"))
    assert "Ana attacks Orc" in told
    assert not re.findall(f"937|871|613|{937 - (702 - 613)}", told)


TRAP = '<img src=x>{ $who }{ game-title }{"x"} [b]**a** \\u0022\\'
HOSTILE = f"""title = '{TRAP}'
credit = '{TRAP}'
tracks.hp = {{ default = 9, name = '{TRAP}' }}
scores.ac = {{ default = 1, name = '{TRAP}' }}
numbers.cut = {{ default = 1, name = '{TRAP}', help = '{TRAP}' }}
conditions.odd = {{ name = '{TRAP}', help = '{TRAP}', penalty = -1, for = "1h" }}
tests.t = {{ name = '{TRAP}', dice = "1d6", difficulty = 1 }}
[actions.poke]
name = '{TRAP}'
help = '''{TRAP}
help-undo = hijacked'''
needs = {{ if = "hp > 0", else = '{TRAP}' }}
steps = {{ test = "t", score = "ac", start = "odd", damage = "ac + 1", say = "<img src=x>" }}
"""


def test_a_files_texts_stay_text_in_messages_and_posts(described):
    scene = described(HOSTILE, "add Ana,Bob")
    assert TRAP in scene.do("poke Ana by=Bob") and TRAP in scene.do("help poke")
    assert scene.table.catalog()("game-title") == TRAP
    assert "hijacked" not in scene.do("help undo")
    assert "[b]**a**" not in status_post(scene.table) + status_post(scene.table, "markdown")


def test_the_page_starts_from_a_file_and_shows_its_texts_as_text(tmp_path):
    site = Site(tmp_path)
    wrong = site.gm.post(
        "/described", files={"files": ("g.toml", b'title = "T"\n[tracks]\nx = 1.5')}
    )
    assert "Line 3" in text_of(wrong) and not list(tmp_path.glob("*.charpie"))
    hostile = HOSTILE.replace("title = ", 'word = "tale"\ntitle = ', 1).encode()
    address = site.gm.post("/described", files={"files": ("g.toml", hostile)}).headers["charpie-go"]
    assert address == GM
    with Campaign(tmp_path / "tale.charpie") as campaign:
        assert all(campaign.send(line).ok for line in ("add Ana,Bob", "poke Ana by=Bob"))
    paths = (
        "",
        "log",
        "rules",
        "odds",
        "print",
        "files",
        "form?verb=poke&who=Ana",
        "form?verb=add",
    )
    pages = [site.gm.get("/"), *[site.gm.get(GM + path) for path in paths]]
    assert [page.status_code for page in pages] == [200] * len(pages)
    assert not [page.url for page in pages if re.search("<img src=x", page.text)]
    assert TRAP in text_of(pages[1]).replace("\xa0", " ")
    assert "export?what=game.toml" in pages[6].text
    assert site.gm.get(f"{GM}export?what=game.toml").content == hostile
