import pytest
from support import Scene

from charpie.questions.compare import answer
from charpie.questions.report import Plot


@pytest.fixture
def scene():
    return Scene("game forum", "add Bob pv=7", 'add "Le Borgne" pv=3')


def rows(scene, words):
    scene.do(f"compare {words}")
    return scene.json(f"compare {words}")["comparison"]["rows"]


def test_a_variable_stands_for_any_value_of_the_question(scene):
    found = rows(scene, "$n=1..3 odds damage Bob $n")
    assert [row["with"] for row in found] == [{"$n": 1}, {"$n": 2}, {"$n": 3}]
    assert [list(row["odds"]["characters"]["Bob"]["pv"]) for row in found] == [["6"], ["5"], ["4"]]


def test_variables_go_in_dice_and_one_name_may_begin_another(scene):
    found = rows(scene, "$n=1,2 $need=6,7 odds $nd6 >= $need")
    assert [row["odds"]["p"] for row in found] == pytest.approx([1 / 6, 0, 26 / 36, 21 / 36])


def test_a_variable_can_be_a_name_and_goes_with_until(scene):
    found = rows(scene, '$who=Bob,"Le Borgne" odds until=down damage "$who" 2')
    assert [row["odds"]["times"] for row in found] == [{"4": 1}, {"2": 1}]


def test_a_variable_goes_with_a_score(scene):
    found = rows(scene, "Bob pv=4,6 $n=1,2 odds until=down damage Bob $n")
    assert [row["odds"]["mean"] for row in found] == [4, 2, 6, 3]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("$n=1..3 odds damage Bob 2", "compare-unused-variable"),
        ("$n=1..3 odds damage Bob $n+$m", "compare-unknown-variable"),
        ("$n=1,2 $n=3,4 odds damage Bob $n", "given-twice"),
        ("$n=1,lots odds damage Bob $n", "unreadable-dice"),
        ('repair="{20}","{}" odds wait 1h', "compare-bad-table"),
        ('repair="{glue=2}","{}" odds wait 1h', "ruling-is-table"),
        ("ice-stops.9=melee,ranged odds wait 1h", "ruling-is-list"),
    ],
)
def test_what_cannot_vary_is_refused(scene, words, code):
    assert scene.refused(f"compare {words}") == code


def test_whole_tables_are_compared_and_keep_the_keys_left_out():
    scene = Scene("game pavillon", "add Bob")
    found = rows(scene, 'fall="{}","{metres=6, damage=1}","{damage=1}" odds fall Bob 6m')
    boxes = [set(row["odds"]["characters"]["Bob"]["head"]) for row in found]
    assert boxes == [{"0", "4"}, {"0", "1"}, {"0", "2"}]
    assert found[2]["with"]["fall"] == {"metres": 3, "damage": 1, "catch": -2}


def test_one_place_of_a_list_can_vary():
    scene = Scene("game openrange", "add Ana health=10,10,10,10")
    found = rows(scene, "wound-penalty.2=-1,-3 odds damage Ana 11")
    assert [list(row["odds"]["characters"]["Ana"]["penalty"]) for row in found] == [["-1"], ["-3"]]


def test_a_plot_is_only_drawn_for_whoever_looks(scene, monkeypatch):
    drawn = []
    monkeypatch.setattr(answer, "svg", lambda *args: drawn.append(args))
    blocks = scene.table.send("compare $n=1..3 odds damage Bob $n").outcome.blocks
    assert not drawn
    [block.svg for block in blocks if isinstance(block, Plot)]
    assert len(drawn) == 1
