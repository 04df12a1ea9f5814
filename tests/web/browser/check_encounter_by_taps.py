"""From the bestiary to the first turn of a fight, with no line typed."""

from browsing import card, visit
from playwright.sync_api import expect


def test_a_fight_is_weighed_kept_and_started(begin, gm):
    foes = "ajouter Orc,Rat pv=1 ca=1 pnj coulisses"
    begin("jeu srd5", "ajouter Ana pv=1 ca=1", foes, "armer Ana Hache bonus=50 dégâts=100")
    table, number = gm.url, gm.get_by_label("Orc : nombre")
    gm.get_by_role("link", name="Rencontre").click()
    gm.check("[data-ready] [name=foe][value=Orc]")
    gm.get_by_role("button", name="Armer Orc").click()
    for name, value in (("weapon", "Hache"), ("bonus", "50"), ("damage", "100")):
        gm.fill(f"#panel [name='p.{name}']", value)
    gm.keyboard.press("Enter")
    expect(gm.locator(".fates")).to_contain_text("Orc Hache")
    gm.locator(".curve [value='2']").click()
    expect(number).to_have_value("2")
    gm.get_by_label("Orc : curseur").fill("3")
    gm.check("[name=surprised][value=foes]")

    visit(gm, table)
    visit(gm, f"{table}encounter")
    expect(number).to_have_value("3")
    expect(gm.locator(".fates")).to_contain_text("Orc ×3")
    number.press("Enter")
    gm.get_by_role("button", name="Lancer le combat").click()
    expect(card(gm, "Orc3")).to_be_visible()
    gm.locator(".undo").click()
    expect(gm.locator(".card")).to_have_count(1)
