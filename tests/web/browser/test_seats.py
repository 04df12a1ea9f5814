"""A player's phone: proposals, and boxes for real dice."""

from browsing import take_seat, tap
from playwright.sync_api import expect


def test_a_roll_is_withdrawn_then_changed_and_its_lone_die_is_a_face(server, begin, gm, phone):
    begin("jeu pavillon", "ajouter Ana", "dés manuels")
    take_seat(server, gm, phone, "Ana")
    for page, button in ((phone, "Retirer"), (gm, "Modifier")):
        phone.get_by_role("button", name="Lancer des dés").tap()
        phone.fill("#panel [name='p.formula']", "2F5")
        tap(phone, "Proposer au MJ")
        page.locator(".proposal").get_by_role("button", name=button).click()
        if page is phone:
            expect(phone.locator(".proposal")).to_have_count(0)
    gm.fill("#panel [name='p.formula']", "1F5")
    tap(gm, "Accepter")
    phone.get_by_placeholder("face").fill("2")
    phone.get_by_role("button", name="Répondre").tap()
    expect(phone.locator("#log")).to_contain_text("Ana lance 1F5 → 1")
    expect(phone.locator("#log")).to_contain_text("Le MJ modifie")
