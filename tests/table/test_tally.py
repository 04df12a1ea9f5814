import csv
import io

import openpyxl
import pytest
from support import Scene

from charpie.table.files import export


def evening(*lines):
    cast = ("add Lia force=60 pv=40", "add Kael pv=40", "add Loup pv=30 npc")
    weapon = "arm Lia Bow force damage=1d8+2 ammo=9"
    return Scene("game forum", *cast, weapon, "damage Lia 3", "session", *lines)


def tally(scene, line="tally", **options):
    return scene.json(line, **options)["tally"]


def test_a_session_adds_up():
    scene = evening("attack Loup by=Lia dice=42,6", "attack Loup by=Lia dice=99")
    scene.do("damage Lia 50 by=Loup", "revive Lia by=Kael", "heal Kael 1 spell by=Kael")
    scene.do("stock Kael rope 3", "spend Kael rope 2")
    found = tally(scene)
    assert found["Lia"] == {
        **{"taken": 37, "dealt": 8, "healed": 1, "care_received": 1, "care_given": 0},
        **{"worst": "down", "lasting": [], "supplies": {}, "rounds": {"Bow": 2}},
    }
    assert (found["Kael"]["care_given"], found["Kael"]["supplies"]) == (2, {"rope": 2})
    assert (found["Loup"]["taken"], found["Loup"]["dealt"]) == (8, 37)
    assert tally(scene, "tally Lia session=0")["Lia"]["taken"] == 3
    assert scene.refused("tally session=2") == "no-such-session"


def test_it_follows_undo_and_amend_and_ignores_corrections():
    scene = evening("damage Lia 5 by=Loup", "damage Lia 7", "damage Lia 9", "undo")
    scene.do(scene.json("amend -2 damage Lia 2 by=Kael")["amend"]["confirm"], "set Lia pv=20")
    found = tally(scene)
    assert (found["Lia"]["taken"], found["Kael"]["dealt"], "Loup" in found) == (9, 2, False)


def test_what_is_lost_and_regained_in_one_rest_counts_as_both():
    found = tally(evening("effect Kael acid damage=4 turns=2", "rest Kael 8h"))["Kael"]
    assert (found["taken"], found["healed"]) == (8, 8)


def test_someone_removed_keeps_their_account():
    scene = evening("damage Loup 4 by=Lia", "remove Loup", "add Loup npc", "damage Loup 1")
    found = tally(scene)
    assert (found["Loup"]["taken"], found["Loup (2)"]["taken"]) == (1, 4)


def test_a_seat_gets_its_own_and_nothing_that_it_could_not_count():
    plain, secret = evening(), evening("add Spy hidden", "heal Spy 1 spell by=Lia")
    secret.do("damage Spy 5 by=Lia", "stock Spy rope", "spend Spy rope")
    texts = [each.do("tally", viewer=each.seat("Lia")) for each in (plain, secret)]
    assert texts[0] == texts[1]
    assert list(tally(secret, "tally all", viewer=secret.seat("Lia"))) == ["Lia"]


@pytest.mark.parametrize(
    ("game", "blow"),
    [
        ("scion", "damage Ana 3 lethal"),
        ("openrange", "damage Ana 3"),
        ("pavillon", "damage Ana 3 torso"),
        ("sr4", "damage Ana 3 physical"),
    ],
)
def test_it_counts_in_each_games_boxes(game, blow):
    assert tally(Scene(f"game {game}", "add Ana", blow))["Ana"]["taken"] == 3


def test_lasting_injuries_are_those_of_the_session():
    scene = Scene("game openrange", "add Ana mental=1", "set Ana sangfroid=0 lost-physique=1")
    scene.do("session", "shock Ana horror dice=1")
    assert tally(scene)["Ana"]["lasting"] == ["Rupture (horror)"]


def test_a_characters_log_leaves_out_what_only_moved_the_order():
    scene = evening("fight", "next", "next", "next", "damage Kael 2", "damage Lia 1", "next turn")
    text = scene.do("log Lia")
    assert "damage Lia 1" in text
    assert not any(word in text for word in ("next", "Kael 2"))


def test_the_log_exports_with_its_sessions_and_users_text_stays_text():
    scene = evening("damage Lia 5 by=Loup", "damage Lia 7", "undo", "note Kael =1+1")
    scene.do('effect Kael "=2+2"', "stock Kael @x")
    text = export(scene.table, "log.csv").content.decode("utf-8-sig")
    rows = {row["Line"]: row for row in csv.DictReader(io.StringIO(text))}
    assert [rows[f"damage Lia {n}"]["Session"] for n in (3, 7)] == ["0", "1"]
    assert [rows[f"damage Lia {n}"]["Undone"] for n in (3, 7)] == ["", "yes"]
    assert "Lia takes 5 damage." in rows["damage Lia 5 by=Loup"]["What happened"]
    assert not any(cell.startswith(("=", "@")) for row in rows.values() for cell in row.values())
    book = openpyxl.load_workbook(io.BytesIO(export(scene.table, "log.xlsx").content))
    assert "f" not in {cell.data_type for row in book.active for cell in row}


def test_the_cares_of_a_rest_with_a_healer_count():
    scene = Scene("game pavillon", "add Ana", "add Doc premiers-soins=3", "damage Ana 1 torso")
    scene.do("damage Ana 1 head", "rest Ana 1h by=Doc")
    found = tally(scene)
    assert (found["Ana"]["care_received"], found["Doc"]["care_given"]) == (2, 2)


def test_a_secret_antidote_shows_in_no_seats_tally():
    plain, secret = (Scene("game openrange", "add Ana") for _ in range(2))
    secret.do("expose Ana curare", "antidote Ana curare anyway")
    assert tally(secret, viewer=secret.seat("Ana")) == tally(plain, viewer=plain.seat("Ana"))


@pytest.mark.parametrize("lines", [("wait 1min",), ("fight", "next turn", "next turn")])
def test_what_an_effect_heals_does_not_hide_the_damage_of_the_same_turn(lines):
    scene = evening(
        "effect Kael cut damage=3 turns=2", "effect Kael troll regain=2 turns=2", *lines
    )
    assert [tally(scene)["Kael"][key] for key in ("taken", "healed")] == [6, 4]


def test_scion_s_damage_counts_when_it_makes_a_full_track_worse():
    scene = Scene("game scion", "add Ana,Bob", "damage Ana 7 bashing", "damage Ana 2 bashing")
    scene.do("damage Ana 1 aggravated", "damage Bob 8 lethal")
    found = tally(scene)
    assert [(each["taken"], each["healed"]) for each in found.values()] == [(10, 0), (7, 0)]
