"""What advice says, and whom it suggests."""

from itertools import pairwise

import pytest
from support import Scene

from charpie.questions.healers import best_healer
from charpie.questions.report import Option

DYING = ("game openrange", "add Ana health=8,8,8,8 gender=f", "damage Ana 31 dice=10")


def test_the_plan_says_what_to_do_if_the_first_try_fails():
    scene = Scene(*DYING, "add Doc mental=12 soigner=12")
    text = scene.do("advise Ana by=Doc")
    assert "Best course for Doc: stabilise now, then operate 5 min later" in text
    # 24 + d10 makes 30 on a 6.
    text = scene.do("stabilise Ana by=Doc", "advise Ana by=Doc")
    assert "Best course for Doc: operate now (50% to succeed)" in text
    assert "If that first try fails: try again 5 min later." in text


def test_a_bad_outlook_says_why_and_what_would_change_it():
    scene = Scene(*DYING, "add Doc mental=7 soigner=8", "rule care-difficulty.extend=40")
    text = scene.do("prognosis Ana by=Doc")
    assert "In these conditions Doc has no chance to operate." in text
    assert "In a hospital, survival would be" in text


def test_a_bad_outlook_names_a_better_healer():
    scene = Scene(
        *("jeu scion", "ajouter Eric", "ajouter Doc astuce=1 médecine=1"),
        *("ajouter Yuki astuce=5 médecine=5", "dégâts Eric 7 lethal"),
        lang="fr",
    )
    text = scene.do("conseiller Eric par=Doc")
    assert "En cas d'échec, Eric meurt." in text
    assert "Avec les soins de Yuki, la survie serait de" in text


def test_the_first_option_has_the_figures_of_the_prognosis():
    scene = Scene("game pavillon", "add Bob", "add Doc chirurgie=3", "damage Bob 7 torso")
    best = scene.json("advise Bob by=Doc")["advice"]["options"][0]
    course = scene.json("prognosis Bob by=Doc")["prognosis"]["aided"]
    assert [best["survival"], best["mean"]] == pytest.approx([course["survival"], course["mean"]])


def test_survival_comes_before_healing():
    scene = Scene(
        "game sr4", "add Joe body=3", "add Doc logic=1 firstaid=1", "damage Joe 9 physical"
    )
    options = scene.json("advise Joe by=Doc")["advice"]["options"]
    survivals = [option["survival"] for option in options]
    assert all(a >= b - 1e-5 for a, b in pairwise(survivals))


def test_an_option_is_played_a_move_at_a_time():
    scene = Scene(*DYING, "add Doc mental=12 soigner=12")
    blocks = scene.table.send("advise Ana by=Doc").outcome.blocks
    assert [block.lines for block in blocks if isinstance(block, Option)] == [
        ("stabilise Ana by=Doc",),
        ("treat Ana by=Doc",),
        ("rest Ana 5min",),
    ]


def test_a_healer_who_is_down_cannot_even_put_a_fire_out():
    scene = Scene("game pavillon", "add Bob,Doc", "burn Bob head", "out Doc")
    assert "Doc can do nothing for Bob. Doc is unable to act." in scene.do("advise Bob by=Doc")


def test_the_best_healer_is_the_ablest_who_can_act():
    scene = Scene("game sr4", "add Joe,Lad", "add Doc logic=4 firstaid=3", "damage Joe 4 physical")
    scene.do("add Ace logic=6 firstaid=6", "damage Ace 10 stun")
    assert best_healer(scene.table.view(), 1) == 3
    assert best_healer(scene.table.view(), 2) is None


def test_there_is_a_best_healer_between_two_tries():
    scene = Scene("game openrange", "add Ana health=8,8,8,8", "add Doc mental=6 soigner=7")
    scene.do("damage Ana 20", "treat Ana by=Doc dice=1")
    assert best_healer(scene.table.view(), 1) == 2


def test_there_is_a_best_healer_between_surgery_and_the_weekly_care():
    scene = Scene("game pavillon", "add Ana", "add Doc chirurgie=3 premiers-soins=3")
    scene.do("damage Ana 3 torso", "treat Ana torso by=Doc dice=2")
    assert best_healer(scene.table.view(), 1) == 2


def test_the_option_of_resting_says_for_how_long_its_figures_hold():
    # The dying lose a box each Séquence.
    text = Scene(*DYING, "add Doc mental=12 soigner=12").do("advise Ana by=Doc")
    assert "rest for 5 min, then think again" in text
    # Nothing falls due for an untreated Handicapé, who is seen to daily.
    scene = Scene("game openrange", "add Ana health=8,8,8,8", "add Doc mental=6 soigner=7")
    assert "rest for 1 d, then think again" in scene.do("damage Ana 20", "advise Ana by=Doc")
