import pytest
from support import Scene


@pytest.fixture
def crews():
    return Scene(
        "game pavillon", "add A count=3 melee=4 weapon=3", "add B count=3 melee=1 weapon=1"
    )


def test_three_against_three_is_estimated_and_adds_up(crews):
    found = crews.json("skirmish A1,A2,A3 against=B1,B2,B3 samples=200")["skirmish"]
    assert not found["exact"]
    assert sum(found["winner"].values()) == pytest.approx(1)
    assert sum(found["turns"].values()) == pytest.approx(1 - found["winner"]["undecided"])
    assert found["winner"]["first"] > 0.9
    for chances in found["characters"].values():
        assert chances["out"] <= chances["grave"]
    assert found["characters"]["B1"]["out"] >= found["winner"]["first"]


def test_a_turn_is_what_its_lines_would_give(crews):
    found = crews.json("skirmish A1 against=B1 turns=1")["skirmish"]
    played = crews.json("odds fight then hit B1 by=A1 counter then next turn")["odds"]["characters"]
    assert found["exact"]
    assert found["winner"]["first"] == pytest.approx(1 - played["B1"]["status"]["up"])
    grave = sum(played["A1"]["level"].get(level, 0) for level in ("grave", "critical", "coma"))
    assert found["characters"]["A1"]["grave"] == pytest.approx(grave)


def test_those_who_cannot_hurt_each_other_stay_undecided(crews):
    crews.do("sheet A1,B1 armour=20")
    assert crews.json("skirmish A1 against=B1")["skirmish"]["winner"]["undecided"] == pytest.approx(
        1
    )


def test_those_who_have_used_up_this_turn_fight_in_the_next(crews):
    fresh = crews.json("skirmish A1 against=B1 turns=1")["skirmish"]["winner"]
    crews.do("fight", "act A1,B1 move", "act A1,B1 move")
    spent = crews.json("skirmish A1 against=B1 turns=2")["skirmish"]["winner"]
    assert spent["first"] == pytest.approx(fresh["first"])
    assert spent["first"] > 0


def test_the_tactic_is_stated(crews):
    said = crews.do("skirmish A1 against=B1 turns=1 tactic=opposite")
    assert "A1: each attacks the foe opposite" in said
    assert "A1: own weapon, blows, counter." in said


def test_sides_must_make_sense(crews):
    assert crews.refused("skirmish A1,A2 against=A2") == "named-twice"
    assert crews.refused("skirmish A1") == "missing-value"
    crews.do("kill B1")
    assert crews.refused("skirmish A1 against=B1") == "skirmish-nobody-stands"


def test_whoever_has_no_weapon_is_named_and_a_fight_without_any_is_refused():
    scene = Scene("game forum", "add A,B")
    assert scene.refused("skirmish A against=B") == "skirmish-nobody-armed"
    scene.do("arm A Axe force damage=60")
    assert "never attack: B." in scene.do("skirmish A against=B")


def test_selectors_make_a_side(crews):
    found = crews.json("skirmish A* against=B1..2 samples=100")["skirmish"]
    assert list(found["characters"]) == ["A1", "A2", "A3", "B1", "B2"]


def test_a_game_with_no_combat_system_says_so(monkeypatch):
    scene = Scene("game sr4", "add A,B")
    monkeypatch.setattr(scene.table.world.game, "combat", None)
    assert scene.refused("skirmish A against=B") == "skirmish-no-combat"
