"""The best plan, against brute force and against figures worked out by hand."""

from functools import cache
from itertools import product
from math import comb

import numpy as np
import pytest
from support import Scene

from charpie.odds.care.bedside import bedside_in
from charpie.odds.care.best_plan import best_plan
from charpie.odds.care.case import Ending, Patient, case_of
from charpie.odds.care.iteration import strong_components
from charpie.odds.care.model import Model
from charpie.odds.care.values import mean_over

DAY = 86_400
SURGEON = "add Doc adresse=6 erudition=6 chirurgie=3 premiers-soins=3 herboristerie=2"


def aided(scene, line="prognosis Bob by=Doc"):
    answer = scene.json(line)["prognosis"]
    assert answer["exact"] and answer["lost"] <= 1e-5
    return answer["aided"]


def every_choice(scene):
    """The start, and a case's choices: each care on offer, and rest, with nothing simplified."""
    world, patient = scene.table.world, Patient(1, 2)
    bedside = bedside_in(world, patient)

    @cache
    def choices(case):
        attempts = [bedside.attempt(care, case) for care in bedside.offered(case)]
        cares = [[(c, 0, p) for c, p in each.outcomes.items()] for each in attempts if each]
        return [*cares, bedside.rest(case)]

    return case_of(world, patient), choices, bedside.ending


def best_by_trying_every_branch(scene):
    start, choices, ending = every_choice(scene)

    @cache
    def best(case):
        if ending(case):
            return float(ending(case) is Ending.FIT), 0.0
        found = []
        for choice in choices(case):
            after = [(p, seconds, *best(other)) for other, seconds, p in choice]
            survival = sum(p * alive for p, _, alive, _ in after)
            found.append((survival, sum(p * (t + s * alive) for p, s, alive, t in after)))
        return min(found, key=lambda each: (-round(each[0], 9), each[1]))

    survival, seconds = best(start)
    return survival, seconds / survival


def best_by_trying_every_plan(scene):
    start, choices, ending = every_choice(scene)
    cases = [start]
    for case in cases:
        reached = [other for choice in choices(case) for other, _, _ in choice]
        cases += [c for c in dict.fromkeys(reached) if c not in cases and not ending(c)]
    found = []
    for plan in product(*map(choices, cases)):
        moves, fits = np.zeros((2, len(cases), len(cases))), np.zeros((2, len(cases)))
        for row, choice in enumerate(plan):
            for other, seconds, p in choice:
                if not ending(other):
                    moves[:, row, cases.index(other)] += (p, p * seconds)
                elif ending(other) is Ending.FIT:
                    fits[:, row] += (p, p * seconds)
        system = np.eye(len(cases)) - moves[0]
        if abs(np.linalg.det(system)) > 1e-12:
            fit = np.linalg.solve(system, fits[0])
            seconds = np.linalg.solve(system, fits[1] + moves[1] @ fit)
            found.append((fit[0], seconds[0] / fit[0] if fit[0] else 0))
    assert len(found) > 1
    return min(found, key=lambda each: (-round(each[0], 9), each[1]))


@pytest.mark.parametrize(
    "lines",
    [
        (SURGEON, "damage Bob 7 torso"),
        (SURGEON, "damage Bob 6 torso", "damage Bob 6 head"),
        ("add Doc adresse=4 erudition=3 premiers-soins=4", "damage Bob 4 torso"),
    ],
)
def test_the_plan_is_as_good_as_the_best_of_every_branch(lines):
    scene = Scene("game pavillon", "add Bob", *lines)
    course, (survival, mean) = aided(scene), best_by_trying_every_branch(scene)
    assert course["survival"] == pytest.approx(survival, abs=1e-5)
    assert course["mean"] == pytest.approx(mean, rel=1e-4)


@pytest.mark.parametrize(
    "lines",
    [
        ("game scion", "add Bob", "add Doc wits=2 medicine=2", "damage Bob 7 lethal"),
        (
            *("game sr4", "rule glitch-damage=0", "add Bob body=1"),
            *("add Doc logic=1 firstaid=2 medicine=0", "damage Bob 1 physical"),
        ),
    ],
)
def test_the_plan_is_as_good_as_the_best_of_every_plan(lines):
    scene = Scene(*lines)
    course, (survival, mean) = aided(scene), best_by_trying_every_plan(scene)
    assert course["survival"] == pytest.approx(survival, abs=1e-5)
    assert course["mean"] == pytest.approx(mean, rel=1e-4)


def test_herbs_lower_a_mortally_wounded_sailors_risk():
    def exactly(successes, dice, chance):
        return comb(dice, successes) * chance**successes * (1 - chance) ** (dice - successes)

    # Each success with herbs adds 1 to the threshold of 6; surgery needs two successes.
    expected = sum(
        exactly(herbs, 2, 0.6) * exactly(successes, 3, 0.6 + herbs / 10)
        for herbs in range(3)
        for successes in (2, 3)
    )
    scene = Scene("game pavillon", "add Bob", SURGEON, "damage Bob 7 torso")
    # A 1 counts twice, which can only add to that.
    assert expected < aided(scene)["survival"] < expected + 0.06


def test_the_healer_puts_a_fire_out():
    scene = Scene("game pavillon", "add Bob", SURGEON, "burn Bob left-arm")
    assert (aided(scene)["survival"], aided(scene)["mean"]) == (1, 0)


def test_a_failed_dressing_is_tried_again_each_sequence():
    scene = Scene(
        "game openrange",
        "rule medicine-difficulty.hasten=99,99,99,99",
        "add Bob physique=40 health=1,1,1,1",
        "add Doc mental=6 soigner=7",
        "damage Bob 3",
    )
    # 13 + d10 makes 20 four times in ten: a failure and a half on average, then a day.
    assert aided(scene)["mean"] == pytest.approx(DAY + 1.5 * 300)


def test_a_dose_is_given_only_where_it_gains_something():
    scene = Scene("game openrange", "add Bob physique=9", "add Doc mental=0", "stock Doc healing")
    scene.do("damage Bob 1")
    assert scene.json("advise Bob by=Doc")["advice"]["options"][0]["lines"] == []
    scene.do("stock Doc boost")
    best = scene.json("advise Bob by=Doc")["advice"]["options"][0]
    assert (best["lines"], best["mean"]) == (["take Bob boost by=Doc"], 0)


def test_one_dose_is_not_counted_twice():
    scene = Scene("game openrange", "add Bob health=2,2,2,2", "add Doc mental=0")
    scene.do("stock Doc last-chance", "damage Bob 8")
    # The dose holds for a day, and the last Séquence follows.
    assert aided(scene)["curve"][-1] == {"seconds": DAY + 300, "fit": 0, "dead": 1}


def test_a_sampled_prognosis_follows_the_same_plan():
    scene = Scene("game pavillon", "add Bob", SURGEON, "damage Bob 7 torso")
    sampled = scene.json("prognosis Bob by=Doc budget=0 samples=2000")["prognosis"]
    assert not sampled["exact"]
    assert sampled["aided"]["survival"] == pytest.approx(aided(scene)["survival"], abs=0.03)


def test_a_loop_of_states_comes_after_those_that_it_leads_to():
    graph = {1: [2], 2: [3, 5], 3: [1, 4], 4: [4], 5: [6], 6: [5, 4], 7: [1]}
    assert list(map(set, strong_components(graph))) == [{4}, {5, 6}, {1, 2, 3}, {7}]


def test_a_runner_who_is_knocked_out_gets_an_exact_answer():
    scene = Scene("game sr4", "add Bob body=4 willpower=3", "add Doc logic=4 firstaid=3 medicine=3")
    scene.do("damage Bob 11 stun temporary")
    assert aided(scene)["survival"] == pytest.approx(1, abs=1e-5)


def mean_of_the_whole_search(scene):
    world, patient = scene.table.world, Patient(1, 2)
    model = Model(bedside_in(world, patient, literal=False))
    start = model.spread([(case_of(world, patient), 1.0)])
    plan = best_plan(model, [start], first_share=2)
    assert plan.is_whole
    return mean_over(start, plan.values.seconds)


def test_a_search_that_stops_early_is_within_a_hundredth_of_the_whole_one():
    # The best is to try for an Exploit dozens of times, which habit never does.
    scene = Scene(
        "game openrange", "add Bob physique=9 health=8,8,8,8", "add Doc mental=5 soigner=5"
    )
    scene.do("rule sequence=9min", "damage Bob 16")
    whole = mean_of_the_whole_search(scene)
    assert aided(scene)["mean"] == pytest.approx(whole, rel=0.01)
