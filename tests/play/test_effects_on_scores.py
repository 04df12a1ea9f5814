import pytest
from site_support import GAMES
from support import Scene

from charpie.engine.params import Kind
from charpie.table.files import export

KIND = {"scion": "lethal", "sr4": "physical", "pavillon": "torso"}
every_game = pytest.mark.parametrize("game", GAMES)


def healed(scene):
    return scene.json("tally")["tally"]["Ana"]["healed"]


@every_game
@pytest.mark.parametrize("lines", [("fight", "wait 1min"), ("wait 1min",), ("next turn",) * 3])
def test_an_effect_heals_at_each_of_its_turns(game, lines):
    scene = Scene(f"game {game}", "add Ana", f"damage Ana 3 {KIND.get(game, '')}")
    scene.do("effect Ana troll regain=1 turns=2", *lines)
    assert (healed(scene), scene["Ana"].effects) == (2, [])


def test_healing_rolls_only_while_there_is_something_to_heal():
    scene = Scene("game forum", "add Ana pv=20", "effect Ana troll regain=1d4")
    assert scene.rolls("wait 1d") == []
    scene.do("damage Ana 2")
    odds = scene.json("odds wait 6s")["odds"]["characters"]["Ana"]["pv"]
    assert odds == {"19": 0.25, "20": 0.75}
    scene.do("damage Ana 99", "wait 1h")
    assert scene["Ana"].pv == 0


def test_changes_add_up_and_the_sheet_keeps_its_own_scores():
    scene = Scene("game forum", "add Ana force=50", "effect Ana might force=+10 for=1h")
    scene.do("effect Ana curse force=-70", "sheet Ana force=65", "add Twin like=Ana")
    assert (scene["Ana"].force, scene["Ana"].scores["force"], scene["Twin"].force) == (5, 65, 65)
    assert b",65," in export(scene.table, "roster.csv").content.splitlines()[1]
    scene.do("wait 1h")
    assert scene["Ana"].force == 0
    scene.do("effect Ana curse end")
    assert scene["Ana"].force == 65


@pytest.mark.parametrize(("change", "during"), [(10, 55), (-10, 35)])
def test_a_change_of_hit_points_keeps_the_wounds(change, during):
    scene = Scene("game forum", "add Ana pv=50", "damage Ana 5", f"effect Ana x pv={change} for=1s")
    assert scene["Ana"].pv == during
    scene.do("wait 1s")
    assert scene["Ana"].pv == 45
    assert scene.json("tally")["tally"]["Ana"]["taken"] == 5


def test_a_score_that_the_sheet_leaves_out_counts_from_its_assumed_value():
    lines = ("game scion", "rule unknown-dv=3", "add Ana,Bob", "arm Bob Axe pool=8 damage=2 lethal")
    changed, written = Scene(*lines, "effect Ana ward dv=+2"), Scene(*lines, "sheet Ana dv=5")
    odds = [each.json("odds attack Ana by=Bob")["odds"]["verdict"] for each in (changed, written)]
    assert odds[0] == odds[1]


@every_game
def test_a_secret_change_of_any_score_shows_nowhere_and_ends_without_a_trace(game):
    lines = (f"game {game}", "add Ana", f"damage Ana 1 {KIND.get(game, '')}")
    plain, secret = Scene(*lines), Scene(*lines)
    scores = [each.name for each in plain.table.world.game.scores if each.kind is Kind.INTEGER]
    secret.do(f"effect Ana boon secret {' '.join(f'{name}=+2' for name in scores)}")
    for line in ("show Ana", "log", "todo", "tally"):
        assert secret.json(line, secret.seat("Ana")) == plain.json(line, plain.seat("Ana"))
    secret.do("effect Ana boon end")
    assert secret.table.world.characters == plain.table.world.characters


def test_effects_that_only_count_their_turns_take_no_step():
    scene = Scene("game scion", "add Ana", *(f"effect Ana e{n} turns={n}00" for n in range(1, 11)))
    turn = int(scene.table.world.rules.turn)
    scene.do(f"wait {950 * turn + 1}s", f"wait {50 * turn - 2}s")
    assert scene["Ana"].effects == ["e10"]
    scene.do("wait 1s")
    assert scene["Ana"].effects == []


def test_the_work_of_a_wait_is_bounded(monkeypatch):
    monkeypatch.setattr("charpie.engine.limits.STEPS_OF_ONE_WAIT", 1_000)
    scene = Scene("game forum", "add Ana", *(f"effect Ana e{n} damage=1d2-1" for n in range(20)))
    scene.do("effect Ana troll regain=50")
    assert len(scene.rolls("wait 1d")) <= 200
    assert 0 < scene.clock <= 60


def test_a_secret_score_gives_the_gm_no_wrong_figure_and_nobody_a_wrong_status():
    scene = Scene("game hp", "add Ana hp=10", "effect Ana boon hp=+5 secret")
    reply, seen = scene.do("damage Ana 2"), scene.do("log", viewer=scene.seat("Ana"))
    assert ("13/15" in reply, "8/10" in reply) == (True, False)
    assert ("8/10" in seen, "15" in seen) == (True, False)
    assert "down" not in scene.do("damage Ana 10")
    assert scene.json("show", scene.seat("Ana"))["characters"]["Ana"]["status"] == "up"
