from collections import defaultdict
from itertools import product
from math import prod

import pytest
from support import Scene

from charpie.odds.budget import Budget
from charpie.odds.explorer import Explorer
from charpie.questions.plan_lines import read_plan, unroll
from charpie.table.verbs import vocabulary


@pytest.fixture
def scene():
    return Scene("game scion", "add Eric stamina=3", "add Doc wits=1 medicine=1")


def field(scene, line, name, field):
    return scene.json(line)["odds"]["characters"][name][field]


def all_together(scene, plan):
    """The naive way: everyone's states in one tuple, and each line run on every tuple."""
    world = scene.table.world
    explorer = Explorer(world.game, world.rules, budget=Budget(100_000))
    chances = {tuple(each.state for each in world.characters.values()): 1.0}
    requests = read_plan(plan, world, scene.table.store.names, vocabulary(world.game))
    for typed in unroll(requests, 1, world).lines:
        before, chances = chances, defaultdict(float)
        for states, chance in before.items():
            for spreads, share in explorer.explore(
                typed.step, dict(zip(world.characters, states, strict=True))
            ):
                for picks in product(*spreads.values()):
                    after = tuple(state for state, _ in picks)
                    chances[after] += chance * share * prod(part for _, part in picks)
    return chances


@pytest.mark.parametrize(
    "plan",
    [
        "damage all 1d4+4 lethal then stabilise Eric by=Doc",
        "damage Eric,Ana 1d2+5 lethal then damage Ana 1d2-1 lethal then stabilise Eric,Ana by=Doc",
        "damage Eric 1d2+5 lethal then damage Ana 2 bashing then wait 5min then rest Eric 1d",
        "damage all 1d2+5 lethal then heal Ana 1d2-1 then wait 5min then rest Eric,Ana 20d",
        "damage Doc 1d8 lethal then damage Eric 7 lethal then stabilise Eric by=Doc then wait 1h",
        "damage Eric 1d2+5 lethal then set Eric,Ana stabilised then damage Ana 1d2 bashing",
        "damage Eric,Ana 1d2+5 lethal then set Eric,Ana stabilised then wait 1h",
    ],
)
def test_following_characters_apart_equals_following_them_together(scene, plan):
    scene.do("add Ana", "add Extra count=2", "damage Extra1,Extra2 1 bashing")
    world, found = scene.table.world, scene.json(f"odds {plan}")["odds"]["characters"]
    together = all_together(scene, plan)
    for place, character in enumerate(world.characters.values()):
        expected = defaultdict(lambda: defaultdict(float))
        for states, chance in together.items():
            state = states[place]
            expected["status"][state.status.value] += chance
            expected["lethal"][str(state.lethal)] += chance
            expected["bashing"][str(state.bashing)] += chance
        for name, column in expected.items():
            assert found[character.name][name] == pytest.approx(column), (character.name, name)


def test_a_crowd_that_one_blast_hits_is_still_exact(scene):
    scene.do("add Guard count=200")
    odds = scene.json("odds repeat=2 damage all 1d4 lethal then wait 10min")["odds"]
    assert odds["exact"]
    assert odds["characters"]["Guard200"]["status"]["dead"] == pytest.approx(3 / 16)


def test_odds_change_nothing_and_use_none_of_the_tables_dice(scene):
    world, dice = scene.table.world, scene.table.random.getstate()
    scene.do("odds budget=0 samples=100 damage Eric 2d6 lethal then wait 1h")
    assert scene.table.world is world
    assert scene.table.random.getstate() == dice


def test_every_character_and_field_is_in_the_json(scene):
    characters = scene.json("odds damage Eric 1d2 bashing")["odds"]["characters"]
    assert characters["Eric"]["bashing"] == {"1": 0.5, "2": 0.5}
    assert characters["Doc"]["dazed"] == {"false": 1.0}
    not_the_games = {"scores", "offstage", "groups", "weapons", "effects", "supplies", "ammo"}
    assert characters["Doc"].keys() == vars(scene["Doc"]).keys() - not_the_games


def test_a_wait_goes_through_a_death(scene):
    scene.do("damage Eric 7 lethal")
    assert field(scene, "odds wait 1h", "Eric", "status") == {"dead": 1.0}


def test_a_century_of_rest_ends(scene):
    scene.do("damage Eric 6 aggravated")
    assert field(scene, "odds rest Eric 100y", "Eric", "aggravated") == {"0": 1.0}


def test_a_refused_step_is_skipped_in_that_branch_only(scene):
    odds = scene.json("odds damage Eric 1d2+5 lethal then stabilise Eric by=Doc")["odds"]
    assert odds["characters"]["Eric"]["status"] == pytest.approx(
        {"up": 0.5, "down": 0.14, "dead": 0.36}
    )
    assert odds["skipped"] == [{"line": "stabilise Eric by=Doc", "p": 0.5, "code": "not-dying"}]


def test_a_step_refused_in_every_branch_is_told_first(scene):
    assert "would be refused" in scene.do("odds stabilise Eric by=Doc").splitlines()[0]


def test_anyway_holds_for_its_own_line(scene):
    scene.do("damage Eric 7 lethal")
    line = "odds stabilise Eric by=Doc no-tools"
    assert field(scene, line, "Eric", "status") == {"dying": 1.0}
    assert field(scene, f"{line} anyway", "Eric", "status")["down"] == pytest.approx(0.28)


def test_house_rules_count(scene):
    scene.do("damage Eric 7 lethal", "rule stabilise-difficulty=1")
    status = field(scene, "odds stabilise Eric by=Doc", "Eric", "status")
    assert status["dead"] == pytest.approx(0.6**2)


def test_a_plan_can_change_a_sheet_first(scene):
    plan = "odds sheet Doc medicine=2 then set Eric lethal=7 then stabilise Eric by=Doc"
    assert field(scene, plan, "Eric", "status")["dead"] == pytest.approx(0.6**3 + 3 * 0.3 * 0.6**2)


def test_a_plan_can_start_a_fight_and_meet_its_limits():
    scene = Scene("game pavillon", "add Anne,Jack melee=2")
    twice = "hit Jack by=Anne then hit Jack by=Anne"
    assert "skipped" not in scene.json(f"odds {twice}")["odds"]
    assert scene.json(f"odds fight then {twice}")["odds"]["skipped"][0]["p"] == pytest.approx(1)


def test_ending_a_fight_that_is_not_under_way_is_skipped(scene):
    skipped = scene.json("odds fight end")["odds"]["skipped"]
    assert skipped == [{"line": "fight end", "p": 1, "code": "no-fight"}]


def test_a_test_gives_the_chance_of_passing():
    scene = Scene("game openrange", "add Ana physique=9")
    verdict = scene.json("odds test Ana physique difficulty=12")["odds"]["verdict"]
    assert verdict == pytest.approx({"success": 0.8, "failure": 0.2})


def test_only_the_assumed_numbers_that_were_read_are_listed(scene):
    assert "assumed" not in scene.json("odds damage Eric 1d4 lethal")["odds"]
    assert "lethal-time" in scene.json("odds damage Eric 1 lethal then wait 9d")["odds"]["assumed"]


def test_french_asks_and_answers_the_same():
    scene = Scene("jeu scion", "ajouter Éva genre=f", lang="fr")
    line = "chances répéter=2 dégâts Éva 1d4 graves puis attendre 1h"
    assert field(scene, line, "Éva", "status")["dead"] == pytest.approx(3 / 16)
    assert "morte" in scene.do(line)


def test_a_name_in_quotes_may_be_the_word_then(scene):
    scene.do('add "then"')
    assert field(scene, 'odds damage "then" 1 lethal', "then", "lethal") == {"1": 1.0}


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ("wait 1h then", "odds-then-what"),
        ("wait 1h repeat=3", "odds-option-first"),
        ("repeat=2 repeat=3 wait 1h", "given-twice"),
        ("repeat=0 wait 1h", "out-of-range"),
        ("repeat=1000000000 wait 1h", "out-of-range"),
        (f"repeat=10000 {'wait 1h then ' * 60} wait 1h", "odds-too-long"),
        ("budget=0 samples=1000000 repeat=1000 wait 1h", "odds-too-long"),
        ("damage Eric 1d6 lethal dice=3", "odds-takes-no-dice"),
        ("wait 1h post=https://example.org", "odds-changes-nothing"),
        ("next", "odds-next-what"),
        ("undo", "odds-not-a-step"),
        ("set Eric hidden", "odds-not-a-step"),
        ("odds 2d6", "odds-not-a-step"),
        ("damage Nobody 1 lethal", "unknown-name"),
    ],
    ids=lambda text: text[:30],
)
def test_a_plan_that_cannot_be_read_is_refused(scene, plan, code):
    assert scene.refused(f"odds {plan}") == code


def test_a_player_gets_the_odds_of_dice_and_of_nothing_else(scene):
    scene.do("add Spy hidden")
    seat = scene.seat("Eric", acts=True)
    assert scene.json("odds 2d6 >= 12", seat)["odds"]["p"] == pytest.approx(1 / 36)
    assert scene.refused("odds samples=1000000 2d6", seat) == "gm-only"
    for name in ("Eric", "Spy", "Nobody"):
        assert scene.refused(f"odds damage {name} 1 lethal", seat) == "odds-only-dice"
        for line in (f"prognosis {name}", f"advise {name} by=Eric", f"compare {name} wits=1,2"):
            assert scene.refused(line, seat) == "gm-only"


def test_an_overdose_that_the_gm_has_not_decided_makes_no_answer_exact():
    scene, dose = Scene("game openrange", "add Ana"), "expose Ana opium doses=2"
    assert scene.json(f"odds {dose} then wait 1min")["odds"]["undecided"] == ["Ana"]
    scene.do(dose)
    for verb, rest in (("prognosis", "Ana"), ("odds", "wait 1h")):
        reply = scene.json(f"{verb} {rest}")
        assert not reply[verb]["exact"] and "Exact" not in reply["text"]
        assert reply["text"].startswith("For Ana, you have yet to decide the overdose")
    scene.do("overdose Ana harmless")
    assert scene.json("odds wait 1h")["odds"]["exact"]
