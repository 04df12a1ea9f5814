"""What the table shows and offers: a card's buttons, the urgent list, the order and the log."""

import html
import re

import pytest
from site_support import GM, text_of, untouched


def between(page, start, end):
    return page.text.partition(start)[2].partition(end)[0]


def words(part):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", part)).split())


def buttons(page, name):
    footer = between(page, f'data-key="{name}" aria-label', "</article>").partition("<footer>")[2]
    found = re.findall("<button[^>]*>(.*?)</button>", footer)
    return [words(re.sub("<(small|span).*</(small|span)>", "", each)) for each in found]


@pytest.mark.parametrize(
    ("game", "wound", "unhurt", "hurt"),
    [
        ("sr4", "11 physical", ["Hit", "Damage"], ["Hit", "Stabilise", "Treat"]),
        ("scion", "7 lethal", ["Damage"], ["Damage", "Stabilise", "Heal"]),
        ("openrange", "12", ["Hit", "Damage"], ["Hit", "Damage", "Treat"]),
        ("pavillon", "2 torso", ["Damage", "Out"], ["Damage", "Out", "Treat"]),
        ("forum", "100", ["Damage", "Inflict"], ["Damage", "Revive", "Heal"]),
        ("srd5", "3", ["Damage"], ["Damage", "Heal"]),
    ],
)
def test_a_card_offers_care_only_to_those_who_need_it(site, game, wound, unhurt, hurt):
    site.play(f"game {game}", "add Ana,Bob,Cy", f"damage Bob {wound}", "kill Cy")
    page = site.gm.get(GM)
    assert [buttons(page, name) for name in ("Ana", "Bob", "Cy")] == [unhurt, hurt, []]


def test_in_a_fight_care_that_can_wait_leaves_its_place_to_the_blows(site):
    site.play("game sr4", "add Ana", "arm Ana Axe pool=8 dv=4 physical", "damage Ana 3 physical")
    assert buttons(site.gm.get(GM), "Ana") == ["Axe", "Hit", "Treat"]
    site.play("fight")
    assert buttons(page := site.gm.get(GM), "Ana") == ["Axe", "Hit", "Damage"]
    assert "Hit to resist Damage no roll" in text_of(page)


def test_a_player_is_offered_to_stabilise_only_while_someone_in_sight_is_dying(site):
    site.play("game scion", "add Ana,Bob", "add Spy hidden", "damage Spy 7 lethal")
    seat = site.seat("Ana")
    assert "Stabilise" not in buttons(seat.get("/c/tale/1/"), "Ana")
    site.play("damage Bob 7 lethal")
    assert "Stabilise" in buttons(seat.get("/c/tale/1/"), "Ana")


def test_an_urgent_button_opens_with_the_best_healer_of_the_patients_side(site):
    cast = ("add Ana,Bob", "add Doc medicine=3", "add Witch npc medicine=5")
    site.play("game scion", *cast, "damage Bob 7 lethal", "fight")
    address = re.search('data-panel="([^"]*)"', between(site.gm.get(GM), 'id="urgent"', "</ul>"))
    assert untouched(site.gm.get(GM + html.unescape(address[1])))["p.by"] == "Doc"


def test_the_order_tells_who_has_gone_who_has_fallen_and_who_is_yet_to_act(scion):
    scion.play("add Cy,Dan", "fight", "next", "kill Cy")
    order = between(scion.gm.get(GM), '<ol class="order"', "</ol>").partition(">")[2]
    assert words(order) == "✓ Ana ▶ Bob ✕ Cy Dan"


def test_a_player_is_not_told_that_it_is_their_go_before_initiative(scion):
    seat = scion.play("fight").seat("Ana")
    assert "your-go" not in seat.get("/c/tale/1/").text
    scion.play("initiative Ana 9")
    assert "your-go" in seat.get("/c/tale/1/").text


def test_the_log_leads_with_what_changed_and_does_not_repeat_the_order(site):
    site.play("game sr4", "add Ana,Bob", "fight", "initiative dice=2,1", "damage Ana 6 stun")
    latest = words(between(site.gm.get(GM), 'id="log"', "</summary>").partition("<summary>")[2])
    assert latest.startswith("Ana: 6 stun, −2 dice") and "Order" not in latest


def test_a_sheet_shows_the_assumed_scores_that_are_rolled(site):
    site.play("game sr4", "add Ana intuition=5")
    sheet = text_of(site.gm.get(f"{GM}character?who=Ana"))
    assert "Reaction 3*" in sheet and "Intuition 5 " in sheet


def test_renaming_a_weapon_keeps_one_weapon_and_its_rounds(site):
    gun = "arm Ana Gun pool=8 dv=4 physical ammo=15"
    site.play("game sr4", "add Ana,Bob", gun, "attack Bob by=Ana")
    form = untouched(site.gm.get(f"{GM}form?verb=arm&who=Ana&p.weapon=Gun"))
    site.gm.post(f"{GM}play", data=form | {"p.weapon": "Predator"})
    assert (site["Ana"]["weapons"], site["Ana"]["ammo"]) == (["Predator"], {"Predator": 14})
    site.play("undo")
    assert site["Ana"]["ammo"] == {"Gun": 14}


def test_the_printed_sheet_has_weapons_and_supplies_and_explains_its_letters(site):
    site.play("game pavillon", "add Ana", "arm Ana Cutlass damage=2", "stock Ana rum 3")
    paper = text_of(site.gm.get(f"{GM}print"))
    assert re.search("Cutlass Damage modifier 2.*Rum ×3", paper) and "Li Light Se Serious" in paper
