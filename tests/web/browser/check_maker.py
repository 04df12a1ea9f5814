"""A GM describes her game on a phone, without seeing its file, and changes it in play."""

from browsing import campaign_of, card, is_as_wide_as_its_screen, visit
from playwright.sync_api import expect


def test_from_the_questions_to_a_first_wound_and_a_change_of_rule(server, phone):
    def press(name):
        phone.get_by_role("button", name=name, exact=True).click()

    visit(phone, server.link)
    phone.get_by_role("link", name="Décrire mon jeu").click()
    # d20 + 2 against 10.
    expect(phone.locator("#glance")).to_contain_text("65 %")
    phone.get_by_label("Nom du jeu").fill("Brumes")
    phone.get_by_label("Des niveaux de blessure").check()
    phone.get_by_label("Une réserve", exact=True).check()
    phone.get_by_label("Dés d'une réserve ordinaire").fill("2")
    # 1 − (2/3)².
    expect(phone.locator("[data-figure=hit]")).to_have_text("55,6 %")
    assert is_as_wide_as_its_screen(phone)

    press("Le fichier entier")
    text = phone.locator(".editor textarea").input_value()
    phone.fill(".editor textarea", wrong := f"\npenalty = 'fatigue'\n{text}")
    expect(phone.locator(".gutter mark")).to_have_text("2")
    phone.reload()
    expect(phone.locator("#fault")).to_contain_text("« fatigue »")
    expect(phone.locator(".editor textarea")).to_have_value(wrong)
    phone.fill(".editor textarea", text)
    expect(phone.locator("[data-save]")).to_have_attribute("data-save", "brumes.toml")
    with phone.expect_download() as saved:
        press("↓ Télécharger")
    assert saved.value.path().read_text("utf-8") == text
    press("Le formulaire")
    expect(phone.get_by_label("Une réserve", exact=True)).to_be_checked()

    press("Jouer à ce jeu")
    phone.locator("[data-ready] #cards").wait_for(state="attached")
    server.play(campaign_of(phone), "ajouter Zoé", "dégâts Zoé 3")
    expect(card(phone, "Zoé")).to_contain_text("Blessure légère")
    visit(phone, f"{phone.url}rules")
    phone.get_by_role("link", name="Modifier le jeu").click()
    phone.locator("[data-figure=hit]").wait_for()
    phone.get_by_label("Points de dégâts par niveau").fill("1")
    press("Voir ce qui change")
    expect(phone.locator(".finish")).to_contain_text("3/4, Blessure grave")
    press("Modifier le jeu")
    expect(card(phone, "Zoé")).to_contain_text("Blessure grave")
