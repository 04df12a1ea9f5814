"""Contrast, labels and keyboard use, as axe judges them. Slow: `make check-pages`."""

from pathlib import Path

import pytest
from browsing import card, take_seat, visit
from playwright.sync_api import expect

AXE = Path(__file__).parents[3] / "build/axe/node_modules/axe-core/axe.min.js"
VIOLATIONS = """async (theme) => {
    document.documentElement.dataset.theme = theme;
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${theme} ${id}: ${nodes[0].html}`);
}"""
KINDS = {"openrange": "", "scion": "graves", "sr4": "physique", "pavillon": "torse", "forum": ""}
KINDS |= {"srd5": ""}


def violations(page):
    page.evaluate(AXE.read_text("utf-8"))
    return [found for theme in ("dark", "light") for found in page.evaluate(VIOLATIONS, theme)]


def a_fight(game):
    cast = ("ajouter Ana,Bob,Cy", "ajouter Espion caché", "ajouter Garde nombre=4 pnj")
    cast += ("combat", "suivant", "tuer Cy,Garde1")
    return (f"jeu {game}", *cast, f"dégâts Ana,Garde2 7 {KINDS[game]}")


@pytest.mark.parametrize("game", KINDS)
def test_the_table_of_each_game(begin, gm, game):
    begin(*a_fight(game))
    assert not violations(gm)


def test_every_other_page(server, begin, gm):
    begin(*a_fight("scion"))
    table, found = gm.url, []
    pages = ("log", "seats", "odds", "rules", "forum", "files", "print")
    for page in (*pages, "help", "help?verb=attack", "help?verb=rest", "help?q=repos"):
        visit(gm, table + page)
        found += [f"{page} {each}" for each in violations(gm)]
    visit(gm, server.link)
    assert not found + violations(gm)


def test_the_panels(begin, gm):
    begin(*a_fight("scion"))
    ana, found = card(gm, "Ana"), []
    openers = [ana.get_by_role("button", name=name, exact=True) for name in ("Ana", "Dégâts")]
    openers += [gm.locator(f'[data-panel^="{panel}"]').first for panel in ("fight", "actions")]
    for opener in openers:
        opener.press("Enter")
        expect(gm.locator("#panel-title")).to_be_visible()
        found += violations(gm)
        gm.keyboard.press("Escape")
    assert not found


def test_a_shot_with_its_rolls_and_a_comparison(begin, gm):
    begin(*a_fight("pavillon"), "armer Bob Fusil dégâts=2 portée=20m", "dés manuels")
    card(gm, "Bob").get_by_role("button", name="Fusil").click()
    gm.check(".foes [value=Ana]")
    found = violations(gm)
    gm.locator(".pad button").first.click()
    expect(gm.locator("#answers")).to_be_visible()
    found += violations(gm)
    visit(gm, f"{gm.url}odds")
    gm.fill("[name=plan]", "dégâts Bob $n torse")
    gm.get_by_text("Comparer :").click()
    gm.fill("[name=variable-values]", "1..3")
    gm.get_by_role("button", name="Calculer").click()
    expect(gm.locator("table.grid").first).to_be_visible()
    assert not found + violations(gm)


def test_a_players_phone_with_a_roll_to_make(server, begin, gm, phone):
    begin(*a_fight("sr4"), "dés manuels", "toucher Ana 3 étourdissant")
    take_seat(server, gm, phone, "Ana", acts=True)
    assert not violations(phone)


def test_the_form_that_makes_a_game(server, gm):
    visit(gm, server.link)
    found = []
    for start in ("make?like=srd5", "make"):
        visit(gm, f"{server.url}/{start}")
        gm.locator("[data-figure=hit]").wait_for()
        found += violations(gm)
    gm.check("[value=levels]")
    gm.fill("[name=level_size]", "0")
    gm.locator("#fault").wait_for()
    found += violations(gm)
    gm.fill("[name=level_size]", "1")
    gm.click("[data-show=file]")
    gm.fill(".editor textarea", "title = 1")
    gm.locator(".gutter mark").wait_for()
    assert not found + violations(gm)


def test_the_gms_phone_and_its_rest_form(begin, phone):
    begin(*a_fight("forum"), on=phone)
    found = violations(phone)
    phone.get_by_role("button", name="Repos").tap()
    phone.get_by_text("Conditions du repos").tap()
    assert not found + violations(phone)
