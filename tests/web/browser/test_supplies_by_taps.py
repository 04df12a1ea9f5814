"""Supplies and the GM's decisions, a tap each, on a phone."""

from browsing import card, is_as_wide_as_its_screen, tap
from playwright.sync_api import expect


def test_a_supply_is_counted_spent_and_tallied_and_a_weapon_reloaded(begin, phone):
    bow = "armer Lia Arbalète dextérité dégâts=8 munitions=1"
    shot, fright = "attaquer Loup par=Lia dés=9", "infliger Lia peur sans-jet"
    begin("jeu forum", "ajouter Lia,Loup", bow, shot, fright, on=phone)
    lia = card(phone, "Lia")
    lia.get_by_role("button", name="Lia", exact=True).click()
    tap(phone, "+ Réserve")
    phone.get_by_label("Combien en plus").fill("3")
    tap(phone, "potion")
    lia.get_by_role("button", name="Potion ×3").click()
    lia.get_by_role("button", name="Arbalète 0/1").click()
    expect(lia).to_contain_text("Arbalète 1/1")
    phone.get_by_role("button", name="Fuit", exact=True).click()
    expect(lia).to_contain_text("En fuite")
    lia.get_by_role("button", name="Lia", exact=True).click()
    tap(phone, "Bilan")
    expect(phone.locator("#panel")).to_contain_text("Lia a utilisé : potion ×1, 1 munition")
    assert is_as_wide_as_its_screen(phone)
