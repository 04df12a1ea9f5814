"""Bursts, cover, blasts, spells and Edge. Each figure is worked out from the rules."""

import pytest
from support import Scene

from charpie.views import Viewer


@pytest.fixture
def scene():
    return Scene(
        "game sr4",
        "add Ana edge=2",
        "add Bo reaction=4 body=6 willpower=2 ballistic=8 impact=6 dodge=2",
        "add Cy reaction=4 impact=9 edge=3",
        "add Mia magic=5 willpower=4 logic=4 spellcasting=4 counterspelling=3 edge=2",
        "arm Ana Grenade dv=10 physical ap=-2 blast=2",
        "arm Ana Rifle pool=9 dv=6 physical ap=-1 modes=SA,BF,FA rc=1",
        "arm Mia Flames pool=10 spell=indirect physical drain=3 area",
        "arm Mia Stunbolt spell=direct mana stun drain=-1",
    )


def boxes(scene, name):
    each = scene[name]
    return each.physical, each.physical_temp, each.stun, each.stun_temp


def test_a_narrow_burst_adds_to_the_dv_after_armour_is_compared(scene):
    assert scene.rolls("attack Bo by=Ana burst=short dice=3,2,4") == ["8d6", "4d6", "13d6"]
    assert boxes(scene, "Bo") == (0, 5, 0, 0)


def test_a_wide_burst_takes_defence_dice_instead(scene):
    assert scene.rolls("attack Bo by=Ana burst=short wide dice=3,1,4") == ["8d6", "2d6", "13d6"]
    assert boxes(scene, "Bo") == (4, 0, 0, 0)


@pytest.mark.parametrize(
    ("weapon", "burst", "dice"),
    [("rc=1", "long", 11), ("rc=1", "full", 7), ("rc=9", "long", 15), ("rc=3 heavy", "long", 11)],
)
def test_recoil_is_the_rounds_after_the_first_less_compensation(scene, weapon, burst, dice):
    scene.do(f"arm Ana Gun pool=15 dv=6 physical modes=FA {weapon}")
    assert scene.rolls(f"attack Bo by=Ana burst={burst} dice=0,0")[0] == f"{dice}d6"


@pytest.mark.parametrize(
    ("modes", "options", "code"),
    [
        ("modes=SS", "burst=short", "lacks-mode"),
        ("", "burst=short", "lacks-mode"),
        ("modes=sa/bf", "burst=long", "lacks-mode"),
        ("modes=TA", "", "lacks-mode"),
        ("modes=SA,BF", "wide", "wide-needs-burst"),
        ("melee", "cover=good", "option-does-not-fit"),
        ("", "force=3", "option-does-not-fit"),
        ("blast=1", "edge", "option-does-not-fit"),
        ("blast=1", "distances=1,2", "one-distance-each"),
    ],
)
def test_an_option_must_fit_the_weapon(scene, modes, options, code):
    scene.do(f"arm Ana Gun pool=6 dv=6 physical {modes}")
    assert scene.refused(f"attack Bo by=Ana {options}") == code


@pytest.mark.parametrize(
    ("figures", "code"),
    [
        ("pool=5", "missing-value"),
        ("dv=5", "missing-value"),
        ("spell=direct dv=5", "figure-does-not-fit"),
        ("spell=indirect mana", "figure-does-not-fit"),
        ("pool=5 dv=5 drain=2", "figure-does-not-fit"),
        ("pool=5 dv=5 modes=SA,XX", "not-a-choice"),
    ],
)
def test_a_weapon_s_figures_must_agree(scene, figures, code):
    assert scene.refused(f"arm Ana Thing physical {figures}") == code


@pytest.mark.parametrize(("cover", "dice"), [("partial", "6d6"), ("good", "8d6")])
def test_cover_adds_to_the_defence(scene, cover, dice):
    assert scene.rolls(f"attack Bo by=Ana cover={cover} dice=0,0") == ["9d6", dice]


def test_a_blast_falls_off_and_each_target_resists_with_impact(scene):
    line = "attack Cy,Bo,Mia,Ana by=Ana with=Grenade distances=3,1,5,4 dice=1,3,0"
    assert scene.rolls(line) == ["10d6", "10d6", "3d6"]
    assert [boxes(scene, name)[:2] for name in ("Cy", "Bo", "Mia", "Ana")] == [
        (0, 3),
        (5, 0),
        (0, 0),
        (2, 0),
    ]


def test_a_dead_target_keeps_its_place_among_the_distances(scene):
    scene.do("kill Cy", "attack Cy,Bo by=Ana with=Grenade distances=0,2 dice=0")
    assert scene["Bo"].physical == 6


def test_an_indirect_spell_is_capped_by_force_and_resisted_with_half_impact(scene):
    line = "attack Cy by=Mia with=Flames force=4 dice=5,3,2,3"
    assert scene.rolls(line) == ["10d6", "4d6", "8d6", "8d6"]
    assert (boxes(scene, "Cy"), boxes(scene, "Mia")) == ((0, 3, 0, 0), (0, 0, 0, 2))


def test_a_direct_spell_ignores_armour_and_wounds_and_overcasting_drains_physically(scene):
    scene.do("damage Cy 3 physical")
    assert scene.rolls("attack Cy by=Mia force=8 dice=4,2,2") == ["9d6", "3d6", "8d6"]
    assert (boxes(scene, "Cy"), boxes(scene, "Mia")) == ((3, 0, 10, 0), (1, 1, 0, 0))


def test_an_area_spell_is_cast_once_and_drains_once_even_if_resisted(scene):
    scene.do("arm Mia Stunball spell=direct mana stun drain=-1 area")
    assert scene.rolls("attack Bo,Cy by=Mia dice=2,0,2,0") == ["9d6", "2d6", "3d6", "8d6"]
    assert (scene["Bo"].stun, scene["Cy"].stun) == (7, 0)
    assert boxes(scene, "Mia") == (0, 0, 1, 1)


@pytest.mark.parametrize(
    ("spell", "options", "dice"),
    [
        ("direct mana", "Mia", "7d6"),
        ("direct", "Mia", "6d6"),
        ("direct mana", "Mia surprised", "4d6"),
        ("direct mana", "Bo counterspelling=Mia", "5d6"),
        ("indirect", "Bo counterspelling=Mia cover=partial", "9d6"),
    ],
)
def test_counterspelling_adds_to_the_target_s_roll(scene, spell, options, dice):
    scene.do("sheet Ana magic=3", f"arm Ana Bolt pool=6 stun spell={spell}")
    assert scene.rolls(f"attack {options} by=Ana dice=0,0,0")[1] == dice


def test_force_is_at_most_twice_magic(scene):
    assert scene.refused("attack Bo by=Mia force=11") == "force-too-high"
    scene.do("sheet Mia magic=0")
    assert scene.refused("attack Bo by=Mia") == "no-magic"


def test_the_odds_of_a_spell(scene):
    scene.do("sheet Bo willpower=1", "arm Mia Spark pool=2 spell=direct mana stun")
    # Force 1 keeps one hit, which the target's one die must miss.
    odds = scene.json("odds attack Bo by=Mia force=1")["odds"]
    assert odds["verdict"]["success"] == pytest.approx((1 - 4 / 9) * 2 / 3)


def test_edge_adds_its_dice_and_rolls_sixes_again(scene):
    scene.do("arm Ana Gun pool=1 dv=1 physical", "sheet Bo reaction=1")
    assert scene.rolls("attack Cy by=Ana edge defence-edge dice=0,0") == ["3d6!", "7d6!"]
    assert scene.refused("attack Bo by=Ana defence-edge") == "no-edge"
    # No hit is (2/3)^3, and one is 3 x (2/3)^2 x (1/6 + 1/6 x 2/3).
    none, one = 8 / 27, 3 * 4 / 9 * 5 / 18
    odds = scene.json("odds attack Bo by=Ana edge")["odds"]
    assert odds["verdict"]["success"] == pytest.approx(1 - none - one / 3)


def test_edge_lifts_the_limit_of_force(scene):
    scene.do("attack Bo by=Mia force=2 edge dice=6,0,8")
    assert scene["Bo"].stun == 8


def test_heal_is_cast_and_drains_by_the_patient_s_physical_boxes(scene):
    scene.do("damage Bo 5 physical", "damage Bo 2 physical temporary")
    assert scene.rolls("heal Bo by=Mia force=4 dice=6,1") == ["9d6", "8d6"]
    assert (boxes(scene, "Bo"), boxes(scene, "Mia")) == ((1, 2, 0, 0), (0, 0, 4, 0))
    assert scene.refused("heal Bo by=Mia") == "past-magic"


def test_heal_drains_at_least_a_box_which_overcasting_makes_physical(scene):
    scene.do("damage Mia 2 physical", "heal Mia by=Mia force=6 dice=2,0")
    assert boxes(scene, "Mia") == (1, 0, 0, 0)


def test_heal_needs_a_caster_who_knows_it_or_its_hits(scene):
    scene.do("damage Bo 5 physical", "sheet Mia lacks-heal")
    assert scene.refused("heal Bo") == "heal-needs-caster"
    assert scene.refused("heal Bo by=Ana") == "no-magic"
    assert scene.refused("heal Bo by=Mia") == "lacks-heal"


@pytest.fixture
def fight(scene):
    scene.do("sheet Ana,Bo passes=2", "arm Bo Gun pool=5 dv=5 stun", "fight", "order Ana,Bo,Cy,Mia")
    return scene


def test_recoil_adds_up_within_a_pass_and_starts_again_in_the_next(fight):
    assert fight.rolls("attack Bo by=Ana burst=short dice=0,0")[0] == "8d6"
    # Nine rounds, less the first and one of compensation; the wide burst leaves Bo no dice.
    assert fight.rolls("attack Bo by=Ana burst=long wide dice=2,4") == ["2d6", "13d6"]
    assert fight["Bo"].physical == 4
    fight.do(*["next"] * 4)
    assert fight.rolls("attack Cy by=Ana burst=short dice=0,0")[0] == "8d6"


def test_outside_a_fight_recoil_is_the_line_s_alone(scene):
    scene.do("attack Bo by=Ana burst=long dice=0,0")
    assert scene.rolls("attack Bo,Cy by=Ana burst=short dice=0,0,0,0")[::2] == ["8d6", "5d6"]


@pytest.mark.parametrize(
    ("modes", "bursts", "code"),
    [
        ("SA", ["", "", ""], "no-action-left"),
        ("FA", ["burst=full", "burst=short"], "no-action-left"),
        ("FA", ["burst=long", "burst=long"], "once-a-pass"),
        ("SS", ["", ""], "once-a-pass"),
    ],
)
def test_a_pass_holds_two_simple_actions_or_a_complex_one(fight, modes, bursts, code):
    *fired, last = (f"attack Bo by=Ana {burst} dice=0,0" for burst in bursts)
    fight.do(f"arm Ana Gun pool=30 dv=5 stun modes={modes}", *fired)
    assert fight.refused(last) == code
    fight.do(f"{last} anyway")


def test_bursts_and_a_grenade_spend_their_rounds_and_edge_its_point(scene):
    scene.do(
        "arm Ana Frag dv=1 stun blast=1 ammo=2",
        "attack Bo,Cy by=Ana",
        "arm Ana Gun pool=6 dv=1 stun modes=FA ammo=12",
        "attack Bo by=Ana burst=long edge",
        "attack Bo by=Ana burst=short edge",
    )
    assert (scene["Ana"].ammo, scene["Ana"].supplies) == ({"Frag": 1, "Gun": 3}, {"edge": 0})
    assert scene.refused("attack Bo by=Ana burst=long") == "too-few-rounds"
    scene.refused("attack Bo by=Ana burst=short edge")
    scene.do("undo")
    assert (scene["Ana"].ammo["Gun"], scene["Ana"].supplies) == (6, {"edge": 1})


def test_full_defence_costs_the_next_go_and_lasts_until_the_one_after(fight):
    def defence(options=""):
        return fight.rolls(f"attack Bo by=Cy {options} dice=0,0")[1]

    fight.do("arm Cy Gun pool=1 dv=1 stun")
    assert [defence("full-defence"), defence()] == ["6d6", "5d6"]
    fight.do("next")
    assert fight.refused("attack Ana by=Bo") == "action-went-on-defence"
    fight.do("next")
    assert defence() == "6d6"
    fight.do("next", "next", "next", "attack Ana by=Bo dice=0,0")
    assert defence() == "4d6"


@pytest.mark.parametrize(
    ("lines", "can_act"),
    [
        (["next turn"], True),
        (["next", "attack Ana by=Bo dice=0,0", "next", "next turn"], False),
        (["next", "attack Ana by=Bo dice=0,0", "next", "next turn", "next turn"], True),
        (["fight end"], True),
    ],
)
def test_the_go_that_full_defence_costs_may_be_in_the_next_turn(fight, lines, can_act):
    at = 3 if lines[0] == "next" else 0
    fight.do(
        "sheet Bo passes=1", *lines[:at], "attack Bo by=Ana full-defence dice=0,0", *lines[at:]
    )
    assert fight.json("attack Ana by=Bo")["ok"] is can_act


def test_full_defence_declared_in_one_s_own_go_costs_that_go(fight):
    fight.do("next", "defend Bo", "next")
    assert fight.rolls("attack Bo by=Ana dice=0,0")[1] == "6d6"
    fight.do("next", "next", "next", "attack Ana by=Bo")


@pytest.mark.parametrize(
    ("line", "rollers"),
    [
        ("attack Bo,Cy by=Mia with=Flames dice=3,0,0,0,0,0", "Mia Bo Bo Cy Cy Mia"),
        ("heal Bo by=Mia", "Mia Mia"),
        ("attack Bo,Cy by=Ana with=Grenade", "Bo Cy"),
    ],
)
def test_each_roll_is_asked_of_whoever_makes_it(scene, line, rollers):
    scene.do("damage Bo 2 physical")
    rolls, cast = scene.table.send(line).outcome.record.rolls, scene.table.world.characters
    assert [cast[rolled.ask.who].name for rolled in rolls] == rollers.split()


@pytest.mark.parametrize(
    ("line", "dice"),
    [("test Ana 4", "6d6!"), ("stabilise Bo by=Ana", "4d6!"), ("treat Bo by=Ana", "4d6!")],
)
def test_edge_can_be_spent_on_a_test_and_on_care(scene, line, dice):
    scene.do("damage Bo 11 physical")
    assert scene.rolls(f"{line} edge") == [dice]
    assert scene["Ana"].supplies == {"edge": 1}


def test_edge_on_a_pool_that_stays_empty_rolls_nothing(scene):
    assert "misses" in scene.do("attack Bo by=Ana modifier=-20 edge")


def test_a_spell_that_has_no_area_is_cast_at_each_target_in_turn(scene):
    # Force 5, (F/2)-1: a box and a temporary one, twice.
    rolls = scene.rolls("attack Bo,Cy by=Mia dice=3,1,0,1,1,0")
    assert rolls == ["9d6", "2d6", "8d6", "9d6", "3d6", "8d6"]
    assert (scene["Bo"].stun, scene["Cy"].stun, boxes(scene, "Mia")) == (7, 0, (0, 0, 2, 2))
    scene.do("fight")
    assert scene.refused("attack Bo,Cy by=Mia") == "no-action-left"


def test_a_thrower_caught_in_the_blast_resists_in_their_place_and_spares_nobody(scene):
    assert scene.rolls("attack Ana,Bo by=Ana with=Grenade dice=0,3") == ["3d6", "10d6"]
    assert (scene["Ana"].status, scene["Bo"].physical) == ("dying", 7)


def test_a_weapon_that_halves_armour_meets_half_the_impact_armour(scene):
    scene.do("arm Ana Taser pool=6 dv=6 stun half-armour")
    text = scene.do("attack Cy by=Ana dice=3,1,3")
    assert "impact 9 − half 4 = 5" in text
    assert "Body 3 + armour 5 = 8" in text
    assert "impact 9 − half 4 = 5" in scene.do("hit Cy 6 stun half-armour dice=3")


@pytest.mark.parametrize("figures", ["dv=1 physical blast=1", "pool=0 dv=1 physical thrown"])
def test_only_the_gm_s_own_word_gives_back_what_was_thrown(scene, figures):
    scene.do("arm Ana Gun pool=0 dv=1 physical ammo=2", "attack Bo by=Ana")
    scene.do(f"arm Ana Dart {figures} ammo=2", "attack Bo by=Ana", "reload all")
    assert scene["Ana"].ammo == {"Gun": 2, "Dart": 1}
    assert scene.refused("reload Ana") == "thrown-is-not-reloaded"
    assert not any(each.needs_reload for each in scene.table.view().card(1).weapons)
    seat = Viewer("seat", characters=frozenset([1]), trusted=True)
    assert scene.refused("reload Ana Dart", seat) == "thrown-is-not-reloaded"
    scene.do("reload Ana Dart")
    assert scene["Ana"].ammo["Dart"] == 2


def test_a_launcher_is_reloaded(scene):
    scene.do("arm Ana Launcher dv=1 physical blast=1 modes=SS ammo=6", "attack Bo by=Ana")
    scene.do("reload all")
    assert scene["Ana"].ammo == {"Launcher": 6}


@pytest.mark.parametrize(
    ("faces", "glitch"), [("0!", True), ("[1 1 6 2 5]", True), ("[1 2 6 6 1 1]", False)]
)
def test_an_edge_roll_glitches_on_the_ones_of_its_first_throw(scene, faces, glitch):
    assert ("glitch" in scene.do(f"test Ana 2 edge dice={faces}")) is glitch


def test_first_aid_with_edge_can_go_wrong(scene):
    # Logic 3 - 1 + Edge 2: no hit and at least two 1s, in 81 + 108 fewer ways than 4^4.
    scene.do("damage Bo 3 physical")
    verdict = scene.json("odds treat Bo by=Ana edge")["odds"]["verdict"]
    assert verdict["critical-glitch"] == pytest.approx((4**4 - 81 - 108) / 6**4)


def test_the_go_that_full_defence_took_says_so_when_it_comes(fight):
    fight.do("attack Bo by=Ana full-defence dice=0,0")
    assert "went on full defence: no attack" in fight.do("next")


@pytest.mark.parametrize("attack", ["by=Mia with=Flames dice=3", "by=Ana with=Grenade"])
def test_a_hidden_target_of_an_area_takes_no_player_s_roll_away(scene, attack):
    scene.do("add Spy hidden", "dice manual", f"attack Bo,Cy,Spy {attack}")
    for name in ("Bo", "Cy"):
        assert len(scene.table.view(scene.seat(name)).asks()) == 1
