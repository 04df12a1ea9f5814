"""`rest` with a healer, or until fit."""

from statistics import mean, stdev

import pytest
from support import Scene

from charpie.odds.care import carer
from charpie.odds.care.bedside import Bedside
from charpie.table.service import Table

DAY, WEEK = 86_400, 7 * 86_400
SURGEON = "add Doc adresse=6 erudition=6 chirurgie=3 premiers-soins=3 herboristerie=2"
SAILOR = ("game pavillon", "add Bob", SURGEON, "damage Bob 7 torso")
SCION = ("game scion", "add Bob stamina=3", "add Doc wits=3 medicine=3")


def clock(scene):
    return scene.table.world.setting.clock


def states(scene):
    return {who: each.state for who, each in scene.table.world.characters.items()}


def status(scene, name="Bob"):
    return scene.json(f"show {name}")["characters"][name]["status"]


def test_a_rest_until_fit_lasts_as_long_as_the_slowest_and_is_undone_at_once():
    scene = Scene(*SCION, "damage Bob 3 bashing", "damage Doc 1 bashing")
    before = states(scene)
    assert "Fit: Bob, Doc." in scene.do("rest all until=fit")
    assert clock(scene) == 18 * 3_600
    scene.do("undo")
    assert (clock(scene), states(scene)) == (0, before)


def test_a_rest_that_heals_as_it_ends_stops_at_the_hour_that_suffices():
    scene = Scene("game forum", "add Lia pv=60", "damage Lia 40", "rest Lia until=fit")
    assert clock(scene) == 7 * 3_600


def test_with_a_healer_a_rest_of_a_given_length_is_still_one_rest():
    plain, cared = (Scene("game forum", "add Lia,Doc pv=500", "damage Lia 400") for _ in range(2))
    plain.do("rest Lia 50h rations=2")
    cared.do("rest Lia 50h rations=2 by=Doc")
    assert states(plain) == states(cared)


@pytest.mark.parametrize(
    "lines",
    [
        SAILOR,
        ("game sr4", "add Bob body=3", "add Doc logic=3 firstaid=3", "damage Bob 3 physical"),
        ("game openrange", "add Bob physique=5", "add Doc mental=6 soigner=7", "damage Bob 9"),
    ],
)
def test_over_many_seeds_it_agrees_with_the_prognosis(lines):
    scene, times, count = Scene(*lines), [], 60
    course = scene.json("prognosis Bob by=Doc")["prognosis"]["aided"]
    for seed in range(count):
        scene.table.random.seed(seed)
        scene.do("rest Bob until=fit by=Doc anyway")
        times += [clock(scene)] * (status(scene) != "dead")
        scene.do("undo")
    survival = course["survival"]
    assert abs(len(times) / count - survival) <= 3 * (survival * (1 - survival) / count) ** 0.5
    assert abs(mean(times) - course["mean"]) <= 3 * stdev(times) / len(times) ** 0.5


def test_it_begins_with_what_was_advised():
    advised, rested = Scene(*SAILOR), Scene(*SAILOR)
    (line,) = advised.json("advise Bob by=Doc")["advice"]["options"][0]["lines"]
    advised.do(f"{line} dice=1,5,1", "rest Bob 1h")
    rested.do("rest Bob 1h by=Doc dice=1,5,1")
    assert states(advised) == states(rested)


def test_the_account_has_a_line_for_each_day_of_care():
    scene = Scene("game pavillon", "add Bob", SURGEON, "damage Bob 2 head")
    first, second, *_ = scene.do("rest Bob 8d by=Doc dice=0,0,0,3").splitlines()
    assert first.startswith("Bob (day 1, 08:00): dress the head with herbs (failure) → ")
    assert "weekly" in second


def test_it_stops_for_a_death_only_once_care_has_been_tried():
    scene = Scene(*SAILOR)
    reply = scene.json("rest Bob 1w by=Doc dice=0,0,1")
    assert reply["stopped"] == {"left": WEEK - 899, "who": "Bob"}


def test_anyway_lets_the_time_pass_but_gives_no_second_operation():
    scene = Scene(*SAILOR, "rest Bob 1w by=Doc anyway dice=0,0,1")
    assert (clock(scene), status(scene)) == (WEEK, "dead")


def test_a_death_under_care_stops_the_rest():
    scene = Scene(*SCION, "damage Bob 7 lethal")
    assert "Bob has died." in scene.do("rest Bob 1w by=Doc dice=0")
    assert clock(scene) == 0


def test_a_healer_treats_only_once_able_to():
    scene = Scene("game pavillon", "add Bob", SURGEON, "damage Bob 1 head")
    scene.do("heat Doc exhaustion duration=1h dice=0", "dice manual")
    assert not scene.table.send("rest Bob 59min by=Doc anyway").view.asks()
    (ask,) = scene.table.send("rest Bob 1h by=Doc").view.asks()
    assert (ask.purpose, ask.after) == ("herboristerie", 60)


def test_the_last_dose_goes_to_one_patient_only():
    scene = Scene("game openrange", "add Ana,Bob physique=1", "add Doc mental=0", "stock Doc boost")
    text = scene.do("damage Ana,Bob 3", "rest Ana,Bob 1h by=Doc")
    assert text.count("give a dose") == 1


def test_real_dice_are_asked_for_one_by_one_from_one_plan(monkeypatch, tmp_path):
    table = Table(tmp_path / "evening.charpie")
    for line in (*SAILOR, "dice manual", "rest Bob 1d by=Doc", "answer 1"):
        assert table.send(line).ok
    table.close()
    monkeypatch.setattr(carer, "_find_plan", None)
    table = Table(tmp_path / "evening.charpie")
    assert table.send("answer 5").view.asks()
    assert "operate on the torso with herbs (success)" in table.send("answer 1").text
    assert table.world.setting.clock == DAY
    table.close()


def test_stopping_at_a_roll_of_care_keeps_the_earlier_rolls_even_when_amended():
    scene = Scene("game pavillon", "add Bob", SURGEON, "damage Bob 3 head", "dice manual")
    scene.do("note Doc old", "rest Bob 1y by=Doc", "answer 0", "answer 0", "answer 1")
    assert "the care of Bob needs a roll" in scene.do("stop")
    before = states(scene)
    scene.do("amend -2 note Doc young confirm")
    assert (clock(scene), states(scene)) == (WEEK, before)


def test_an_amendment_replays_it_with_the_same_dice():
    scene = Scene(*SAILOR, "note Doc old", "rest Bob until=fit by=Doc anyway")
    before = clock(scene), states(scene)
    scene.do("amend -2 note Doc young confirm")
    assert (clock(scene), states(scene)) == before


def test_a_player_learns_nothing_of_an_antidote_to_a_secret_poison():
    scene = Scene("game openrange", "add Ana,Doc", "expose Ana curare dice=1")
    assert "antidote" in scene.do("rest Ana 1h by=Doc known")
    log = scene.table.send("log count=50", scene.seat("Ana")).text
    assert "antidote" not in log.lower() and "curare" not in log.lower()


def test_a_rest_that_would_never_end_says_so_at_once():
    scene = Scene("game openrange", "add Ana health=8,8,8,8", "damage Ana 20")
    assert "rest alone will not make Ana fit" in scene.do("rest Ana until=fit")
    assert clock(scene) == 0


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["rest Bob"], "missing-value"),
        (["rest Bob 1d until=fit"], "downtime-two-ends"),
        (["rest Bob 1d modifier=2"], "prognosis-needs-healer"),
        (["odds rest Bob 1d by=Doc"], "downtime-not-in-odds"),
        (["kill Doc", "rest Bob 1d by=Doc"], "target-dead"),
        (["fight", "rest Bob until=fit"], "downtime-in-a-fight"),
    ],
)
def test_a_senseless_rest_is_refused(lines, code):
    assert Scene(*SCION, *lines[:-1]).refused(lines[-1]) == code


def test_a_wait_that_heals_nobody_for_lack_of_rest_says_so():
    scene = Scene("game sr4", "add Joe body=6", "damage Joe 3 physical")
    assert "Rest would have helped" not in scene.do("wait 1h")
    assert "Rest would have helped Joe." in scene.do("wait 2d")


def test_the_account_tells_how_a_bystander_stands_at_the_end():
    scene = Scene("game scion", "add Eric,Thug", "damage Eric 3 bashing", "damage Thug 2 bashing")
    said = [line for line in scene.do("rest Eric until=fit").splitlines() if "Thug" in line]
    assert said == ["Thug: unhurt"]


@pytest.mark.parametrize("line", ["rest Eric until=fit by=Doc", "prognosis Eric by=Doc"])
def test_a_line_that_runs_out_of_memory_says_so_and_changes_nothing(line, monkeypatch):
    def exhausted(*args):
        raise MemoryError

    scene = Scene("game scion", "add Eric stamina=5", "add Doc", "damage Eric 7 lethal")
    before = scene.table.world
    monkeypatch.setattr(Bedside, "attempt", exhausted)
    assert scene.refused(line) == "out-of-memory"
    assert scene.table.world is before
