"""Each game's odds against a model of its own in Icepool, written from the rules."""

import pytest
from icepool import Die, d, d6, d10
from icepool import map as joint
from support import Scene


def chances(die):
    return {str(value).lower(): ways / die.denominator() for value, ways in die.items() if ways}


def assert_agrees(found, die):
    assert found == pytest.approx(chances(die), abs=1e-9)


def odds_of(name, *lines):
    odds = Scene(*lines[:-1]).json(lines[-1])["odds"]
    assert odds["exact"]
    return odds["characters"][name]


def f_pool(count, threshold):
    return count @ d10.map(lambda face: 2 if face == 1 else int(face <= threshold))


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("100d10", 100 @ d10),
        ("7d8kh3", d(8).highest(7, 3)),
        ("5d6kl2", d6.lowest(5, 2)),
        ("2d10x5-d4", (2 @ d10) * 5 - d(4)),
        ("(3d6-10)/3", (3 @ d6 - 10) // 3),
        ("d6*d6", d6 * d6),
        ("12F4", f_pool(12, 4)),
        ("d1000-d600", d(1000) - d(600)),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_dice(text, die):
    assert_agrees(Scene("game scion").json(f"odds {text}")["odds"]["values"], die)


def test_openrange_blows_fainting_and_bleeding():
    def struck(state):
        damage, conscious = state

        def take(rolled, test):
            total = min(32, damage + rolled + 4 - 2)
            return total, conscious and (total <= 24 or (total < 32 and test + 5 + 3 >= 15))

        return joint(take, d10, d10)

    after = Die([(0, True)]).map(struck, star=False, repeat=3)
    lines = ("game openrange", "add Ana physique=5 bouger=3 armour=2 health=8,8,8,8")
    found = odds_of("Ana", *lines, "odds repeat=3 hit Ana weapon=4")
    assert_agrees(found["damage"], after.marginals[0])
    assert_agrees(found["conscious"], after.marginals[1])

    bled = after.marginals[0].map(lambda n: "up" if n <= 24 else "dead" if n + 4 >= 32 else "dying")
    found = odds_of("Ana", *lines, f"odds {'hit Ana weapon=4 then ' * 3} wait 22min")
    assert_agrees(found["status"], bled)


def test_scion_a_wound_a_lost_minute_and_first_aid():
    successes = 5 @ d10.map(lambda face: 2 if face == 10 else int(face >= 7))
    status = joint(
        lambda levels, scored: "up" if levels < 7 else "down" if scored >= 2 + 1 else "dead",
        d(4) + 3,
        successes,
    )
    found = odds_of(
        "Eric",
        "game scion",
        "add Eric stamina=3",
        "add Doc wits=2 medicine=3",
        "odds damage Eric 1d4+3 lethal then wait 1min then stabilise Eric by=Doc",
    )
    assert_agrees(found["status"], status)


def test_sr4_armour_makes_stun_temporary_and_it_overflows_first():
    blow = joint(lambda dv, hits: (max(dv - hits, 0), dv <= 6), 2 @ d6, 9 @ (d6 >= 5))

    def struck(state):
        def take(boxes, temporary):
            stun, temp, physical, physical_temp = state
            stun, temp = (stun, temp + boxes) if temporary else (stun + boxes, temp)
            over_temp = min(temp, max(stun + temp - 10, 0))
            over = max(stun - 10, 0)
            return stun - over, temp - over_temp, physical + over, physical_temp + over_temp

        return blow.map(take, star=True)

    after = Die([(0, 0, 0, 0)]).map(struck, star=False, repeat=2)
    lines = ("game sr4", "add Joe body=3 willpower=4 ballistic=6")
    found = odds_of("Joe", *lines, "odds repeat=2 hit Joe 2d6 stun")
    for place, field in enumerate(("stun", "stun_temp", "physical", "physical_temp")):
        assert_agrees(found[field], after.marginals[place])


def test_sr4_days_of_recovery_with_glitches():
    rolled = 6 @ d6.map(lambda face: 10 if face == 1 else int(face >= 5))

    def day(boxes, held):
        def test(total):
            ones, hits = divmod(total, 10)
            if ones < 3:
                return max(boxes - hits, 0), -1
            return (boxes, hits) if hits else d(3).map(lambda more: (boxes + more, 0))

        return (max(boxes - max(held, 0), 0), -1) if held >= 0 or not boxes else rolled.map(test)

    scene = Scene("game sr4", "add Joe body=3", "damage Joe 3 physical")
    curve = scene.json("prognosis Joe")["prognosis"]["unaided"]["curve"]
    for days in (1, 2, 3, 4):
        left = Die([(3, -1)]).map(day, star=True, repeat=days).marginals[0]
        fit = next(point["fit"] for point in curve if point["seconds"] == days * 86_400)
        assert fit == pytest.approx(chances(left)["0"], abs=1e-9)
        odds = scene.json(f"odds rest Joe {days}d")["odds"]
        assert_agrees(odds["characters"]["Joe"]["physical"], left)


def test_pavillon_blows_against_a_dodge_that_wounds_weaken():
    names = ("none", "light", "serious", "grave", "critical", "coma", "mortal")
    level_at = (0, 1, 1, 2, 2, 3, 4, 5, 5, 6)

    def level(state):
        *_, second, worst = sorted(level_at[boxes] for boxes in state)
        return min(worst + (0 < second == worst), 6)

    def struck(state):
        dodge = f_pool(1, 5 - (0, 0, 1, 2, 4)[level(state)])

        def take(margin, place):
            boxes = margin + 1 - 1 if margin > 0 else 0
            return tuple(min(9, n + boxes * (at == place)) for at, n in enumerate(state, 1))

        return joint(take, f_pool(2, 6) - dodge, d6)

    after = Die([(0,) * 6]).map(struck, star=False, repeat=2)
    found = odds_of(
        "Jack",
        "game pavillon",
        "add Anne adresse=6 force=5 melee=2 weapon=1",
        "add Jack resistance=7 adaptabilite=5 esquive=1 armour=1",
        "odds repeat=2 hit Jack by=Anne dodge",
    )
    assert_agrees(found["level"], after.map(lambda state: names[level(state)], star=False))
    assert_agrees(found["torso"], after.marginals[2])


def test_pavillon_a_duel_that_the_first_blow_ends():
    margin = (f_pool(3, 6) - f_pool(2, 5)).sign()
    lose, tie, win = (float(margin.probability(sign)) for sign in (-1, 0, 1))
    scene = Scene(
        "game pavillon",
        "add Anne resistance=5 force=5 adresse=6 melee=3 weapon=5",
        "add Jack resistance=5 force=5 adresse=5 melee=2 weapon=5",
    )
    found = scene.json("skirmish Anne against=Jack")["skirmish"]
    assert found["exact"]
    assert found["winner"]["first"] == pytest.approx(win / (win + lose), abs=1e-9)
    assert found["turns"]["3"] == pytest.approx(tie**2 * (1 - tie), abs=1e-9)
    assert found["characters"]["Anne"]["grave"] == pytest.approx(lose / (win + lose), abs=1e-9)


def test_forum_burning_turn_after_turn():
    after = Die([(60, True)])
    for to_go_out in (50, 60, 70):

        def turn(pv, burning, to_go_out=to_go_out):
            if not burning:
                return pv, False
            return joint(lambda burn, goes_on: (pv - burn, goes_on), d6, d(100) > to_go_out)

        after = after.map(turn, star=True)
    lines = ("game forum", "add Lia pv=60", "inflict Lia burning")
    found = odds_of("Lia", *lines, "odds repeat=3 next turn")
    assert_agrees(found["pv"], after.marginals[0])
    assert found["conditions"] == pytest.approx({"burning": 0.5 * 0.4 * 0.3}, abs=1e-9)
