import pytest
from support import Scene

from charpie.engine.events import Refusal
from charpie.odds.findings import Findings

QUESTIONS = {
    "openrange": (
        "add Ana,Doc soigner=12",
        "damage Ana 20",
        "hit Ana weapon=12 then stabilise Ana by=Doc then wait 20min",
    ),
    "scion": (
        "add Ana,Doc medicine=2",
        "damage Ana 4 lethal",
        "damage Ana 1d4 lethal then stabilise Ana by=Doc then wait 20d",
    ),
    "sr4": (
        "add Ana,Doc firstaid=4",
        "damage Ana 1 physical",
        "hit Ana 2d4 physical then treat Ana by=Doc then rest Ana 1d",
    ),
    "pavillon": (
        "add Ana,Doc melee=2 weapon=1",
        "damage Ana 2 head",
        "hit Ana by=Doc counter then treat Ana head by=Doc",
    ),
    "forum": (
        "add Ana,Doc pv=12",
        "inflict Ana burning",
        "next turn then next turn then rest Ana 1h",
    ),
}
SAMPLES = 1_500
# Four and a half standard deviations: hundreds of chances are compared.
TOLERANCE = 4.5 * 0.5 / SAMPLES**0.5
SAMPLED = f"budget=0 samples={SAMPLES}"


def assert_close(sampled, exact):
    for key in sampled.keys() | exact.keys():
        assert sampled.get(key, 0) == pytest.approx(exact.get(key, 0), abs=TOLERANCE), key


@pytest.mark.parametrize("game", QUESTIONS)
def test_a_sampled_plan_agrees_with_its_enumeration(game):
    *lines, plan = QUESTIONS[game]
    scene = Scene(f"game {game}", *lines)
    exact, sampled = (scene.json(f"odds {how} {plan}")["odds"] for how in ("", SAMPLED))
    assert exact["exact"] and not sampled["exact"]
    for name, fields in exact["characters"].items():
        for field, column in fields.items():
            assert_close(sampled["characters"][name][field], column)
            assert sampled["characters"][name][field].keys() <= column.keys()


@pytest.mark.parametrize("game", QUESTIONS)
def test_a_sampled_prognosis_agrees_with_its_enumeration(game):
    scene = Scene(f"game {game}", *QUESTIONS[game][:-1])
    line = "prognosis Ana by=Doc horizon=5d"
    exact, sampled = (scene.json(f"{line} {how}")["prognosis"] for how in ("", SAMPLED))
    assert exact["exact"] and not sampled["exact"]
    for course in ("unaided", "aided"):
        assert_close(
            *(
                {key: each[course][key] for key in ("survival", "unresolved")}
                for each in (sampled, exact)
            )
        )
        assert_close(*(each[course]["curve"][-1] | {"seconds": 0} for each in (sampled, exact)))


def test_a_sampled_skirmish_agrees_with_its_enumeration():
    scene = Scene("game pavillon", "add Anne,Mary melee=1 weapon=4", "add Jack melee=2 weapon=3")
    line = "skirmish Anne,Mary against=Jack turns=1"
    exact, sampled = (scene.json(f"{line} {how}")["skirmish"] for how in ("", SAMPLED))
    assert exact["exact"] and not sampled["exact"]
    assert_close(sampled["winner"], exact["winner"])
    for name, chances in exact["characters"].items():
        own = sampled["characters"][name]
        assert_close(*({key: each[key] for key in ("grave", "out")} for each in (own, chances)))


def test_past_its_budget_an_answer_is_estimated_and_says_so():
    scene = Scene("game sr4", "add Joe")
    line = "odds budget=20 samples=400 repeat=2 hit Joe 2d6 stun"
    odds = scene.json(line)["odds"]
    assert (odds["exact"], odds["samples"]) == (False, 400)
    assert odds["margin"] == pytest.approx(1.96 * (0.25 / 400) ** 0.5, rel=1e-3)
    assert "An estimate from 400 trials" in scene.do(line)


def test_an_interval_is_wilsons():
    findings = Findings()
    findings.samples = 100
    assert findings.interval(0.5) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert findings.interval(0.0) == pytest.approx((0.0, 0.0370), abs=1e-4)


def test_an_estimate_depends_on_the_seed_alone():
    line = "odds budget=0 samples=300 3d6"
    first, again, other = (Scene("game scion", seed=seed).json(line)["odds"] for seed in (1, 1, 2))
    assert first == again
    assert first["values"] != other["values"]


@pytest.mark.parametrize("how", ["", "budget=0 samples=2000"])
def test_long_work_reports_its_progress_and_can_be_interrupted(how):
    scene = Scene("game pavillon", "add Anne,Jack melee=2")
    line, shares = f"odds {how} repeat=4 hit Jack by=Anne", []
    assert scene.table.send(line, progress=shares.append).ok
    assert len(shares) > 2 and shares == sorted(shares) and 0 < shares[-1] <= 1

    def stop(share):
        raise Refusal("odds-interrupted")

    assert scene.table.send(line, progress=stop).refusal.code == "odds-interrupted"
