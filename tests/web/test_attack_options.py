"""An attack's form shows what fits the weapon in hand."""

import re

import pytest
from site_support import GM


@pytest.fixture(autouse=True)
def cast(site):
    site.play(
        "game sr4",
        "add Ana magic=2 spellcasting=3",
        "add Bob,Cid impact=4",
        "arm Ana Knife pool=5 dv=3 physical melee",
        "arm Ana Smg pool=5 dv=3 physical modes=BF,FA",
        "arm Ana Bolt stun spell=direct",
        "arm Ana Frag dv=8 physical blast=2",
    )


def form(site, **query):
    return site.gm.get(f"{GM}form", params=query).text


@pytest.mark.parametrize(
    ("weapon", "shown"),
    [("Knife", set()), ("Smg", {"burst", "wide", "cover"}), ("Bolt", {"force"}), ("Frag", set())],
)
def test_only_the_options_that_fit_are_shown(site, weapon, shown):
    page = form(site, verb="attack", **{"p.by": "Ana", "p.with_": weapon})
    assert set(re.findall(r'name="p\.(burst|wide|cover|force|edge)"', page)) == shown


def test_a_gun_with_no_single_shot_opens_on_its_first_burst(site):
    page = form(site, verb="attack", **{"p.by": "Ana", "p.with_": "Smg"})
    assert re.findall(r'name="p.burst" value="(\w*)"( checked)?', page)[0] == ("short", " checked")


def test_a_number_beside_a_name_makes_it_a_target_at_that_distance(site):
    fields = {"verb": "attack", "p.by": "Ana", "who": "Cid", "each": ["Ana", "Bob", "Cid"]}
    site.gm.post(f"{GM}play", data=fields | {"each.Ana": "", "each.Bob": "4", "each.Cid": ""})
    log = site.gm.get(f"{GM}log").text
    assert "Cid is 0 m from" in log and "Bob is 4 m from" in log and "Ana is " not in log


def test_heal_opens_on_someone_who_can_cast_it(site):
    site.play("damage Bob 3 physical")
    assert 'name="p.by" value="Ana" checked' in form(site, verb="heal", who="Bob")


def test_several_modes_are_ticked(site):
    figures = {"p.weapon": "Gun", "p.pool": 4, "p.dv": 4, "p.kind": "stun", "p.modes": ["FA", "SA"]}
    site.gm.post(f"{GM}play", data={"verb": "arm", "who": "Bob", **figures})
    page = form(site, verb="arm", who="Bob", **{"p.weapon": "Gun"})
    assert re.findall(r'name="p.modes" value="(\w+)" checked', page) == ["SA", "FA"]
