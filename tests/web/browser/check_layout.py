"""What fits on a phone, a shared screen and a sheet of paper. Slow: `make check-pages`."""

import re

import pytest
from browsing import card, is_as_wide_as_its_screen, take_seat, visit
from playwright.sync_api import expect

LONG = "Anne-Marguerite_de_la_Tour_d_Auvergne"
WOUNDS = {
    "openrange": "dégâts tous 33",
    "scion": "dégâts tous 7 graves",
    "sr4": "dégâts tous 11 physique",
    "pavillon": "dégâts tous 4 torse",
    "forum": "dégâts tous 100",
    "srd5": "dégâts tous 11",
}
ARMS = {
    "openrange": "talent=6 damage=3",
    "scion": "pool=6 damage=4 lethal",
    "sr4": "pool=8 dv=4 physical ammo=15",
    "pavillon": "damage=1",
    "forum": "force damage=2d8",
    "srd5": "bonus=4 damage=1d8",
}
SMALL_TEXT = """() => [...document.querySelectorAll("body *")]
    .filter((each) => each.checkVisibility() && !each.closest("svg"))
    .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 12)
    .map((each) => each.outerHTML.slice(0, 100))"""
SMALL_CONTROLS = """() => [...document.querySelectorAll("button, .button, select")]
    .filter((each) => each.checkVisibility({ opacityProperty: true }) && !each.matches(".badge"))
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 40)
    .map((each) => each.outerHTML)"""


def test_a_phone_has_large_buttons_and_shows_the_whole_state_beside_a_long_name(begin, phone):
    begin("jeu pavillon", f"ajouter {LONG},Bob", "combat", "dégâts Bob 2 torse", on=phone)
    status = card(phone, LONG).locator(".status")
    assert status.evaluate("(status) => status.scrollWidth <= status.clientWidth")
    assert not phone.evaluate(SMALL_CONTROLS)
    card(phone, "Bob").get_by_role("button", name="Dégâts").tap()
    expect(phone.locator(".pad")).to_be_visible()
    assert not phone.evaluate(SMALL_CONTROLS)


def test_a_shared_screen_holds_forty_characters(server, begin, gm):
    begin("jeu scion", "ajouter Matelot nombre=40", "combat", "dégâts Matelot1 7 graves")
    take_seat(server, gm, gm)
    expect(card(gm, "Matelot40")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", WOUNDS)
def test_six_wounded_characters_print_on_one_page(begin, gm, game):
    begin(f"jeu {game}", "ajouter Héros nombre=6", f"arm all Sabre {ARMS[game]}", WOUNDS[game])
    visit(gm, f"{gm.url}print")
    assert len(re.findall(rb"/Type\s*/Page\b", gm.pdf(format="A4"))) == 1


def test_the_number_of_blank_tracks_counts_as_soon_as_it_is_typed(begin, gm):
    begin("jeu scion", "ajouter Ana,Bob,Cy")
    visit(gm, f"{gm.url}print")
    expect(gm.locator(".card.blank")).to_have_count(1)
    gm.get_by_label("Pistes vierges").fill("3")
    expect(gm.locator(".card.blank")).to_have_count(3)


def a_battle(game):
    wounds = WOUNDS[game].replace("tous", "Bob,Garde1")
    cast = ("ajouter Ana,Bob,Cy,Dan", "ajouter Garde nombre=12 pnj", f"arm all Sabre {ARMS[game]}")
    return (f"jeu {game}", *cast, wounds, "combat", "order Garde7")


@pytest.mark.parametrize("game", WOUNDS)
def test_four_heroes_and_twelve_guards_fit_a_laptop_in_type_of_12_px(begin, gm, game):
    begin(*a_battle(game))
    expect(card(gm, "Garde12")).to_be_in_viewport(ratio=1)
    expect(card(gm, "Garde12").locator(".tracks")).to_be_hidden()
    assert not gm.evaluate(SMALL_TEXT)
    assert gm.locator(".top nav").evaluate("(tabs) => tabs.scrollWidth <= tabs.clientWidth")
    gm.get_by_role("button", name="Voir les cartes").click()
    gm.reload()
    expect(card(gm, "Garde1").locator(".tracks")).to_be_visible()
    assert not gm.evaluate(SMALL_TEXT)


@pytest.mark.parametrize("game", WOUNDS)
def test_a_phone_starts_with_the_card_of_whoever_has_the_go(begin, phone, game):
    begin(*a_battle(game), on=phone)
    expect(card(phone, "Garde7").locator(".tracks")).to_be_visible()
    expect(card(phone, "Garde7")).to_be_in_viewport(ratio=1)
    assert is_as_wide_as_its_screen(phone) and not phone.evaluate(SMALL_TEXT)


@pytest.mark.parametrize("device", ["gm", "phone"])
def test_what_is_pressing_can_be_reached_beside_an_open_panel(begin, request, device):
    page = request.getfixturevalue(device)
    begin("jeu scion", "ajouter Ana,Bob", "dégâts Bob 7 graves", on=page)
    page.get_by_role("button", name="Attendre").click()
    expect(page.locator("#panel-title")).to_have_text("Attendre")
    page.locator("#urgent").get_by_role("button", name="Stabiliser").click()
    expect(page.locator("#panel-title")).to_have_text("Stabiliser")


def test_a_player_sees_that_it_is_their_go_over_an_open_panel(server, begin, gm, phone):
    begin("jeu scion", "ajouter Ana,Bob", "combat")
    take_seat(server, gm, phone, "Bob")
    card(phone, "Bob").get_by_role("button", name="Bob", exact=True).tap()
    expect(phone.locator("#panel-title")).to_be_visible()
    gm.get_by_role("button", name="Suivant").click()
    phone.locator(".your-go").tap(trial=True)


def test_the_forum_games_rest_form_fits_a_phone(begin, phone):
    begin("jeu forum", "ajouter Ana,Bob,Cy,Dan", "dégâts Ana 10", on=phone)
    phone.get_by_role("button", name="Repos").tap()
    last = phone.locator(".pad button").last.bounding_box()
    assert last["y"] + last["height"] <= phone.locator(".commit").bounding_box()["y"]
    phone.get_by_text("Conditions du repos").tap()
    phone.get_by_label("Élémentaliste").check()
    assert phone.locator("#panel").evaluate("(panel) => panel.scrollWidth <= panel.clientWidth")
