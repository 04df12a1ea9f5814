"""What is on the screen follows the table, and a tap does what the screen showed."""

from browsing import campaign_of, card, double_tap, state, take_seat, tap, type_line, visit
from playwright.sync_api import expect


def open_sheet(page, name):
    card(page, name).get_by_role("button", name=name, exact=True).click()


def test_an_open_sheet_follows_an_undo(begin, gm):
    begin("jeu scion", "ajouter Ana", "note Ana boite")
    open_sheet(gm, "Ana")
    expect(gm.locator("#panel p.notice")).to_have_text("boite")
    gm.locator(".undo").click()
    expect(gm.locator("#panel p.notice")).to_have_count(0)


def test_an_open_form_offers_a_newcomer_and_keeps_what_was_typed(server, begin, gm):
    begin("jeu scion", "ajouter Ana")
    card(gm, "Ana").get_by_role("button", name="Dégâts").click()
    tap(gm, "Graves")
    gm.fill("#panel [data-needed]", "3")
    server.play(campaign_of(gm), "ajouter Bob")
    tap(gm, "Bob", "Appliquer")
    expect(gm.locator(".undo")).to_contain_text("Dégâts Ana, Bob · Niveaux : 3 · Graves")


def test_a_correction_is_withdrawn_once_its_fields_or_the_table_change(server, begin, gm):
    begin("jeu forum", "ajouter Ana", "dégâts Ana 1")
    confirm = gm.get_by_role("button", name="Confirmer la correction")
    gm.locator("#log summary").first.click()
    gm.get_by_role("button", name="Corriger…").click()
    gm.fill("[name=instead]", "dégâts Ana 15")
    gm.keyboard.press("Enter")
    expect(confirm).to_be_visible()
    gm.fill("[name=instead]", "dégâts Ana 5")
    expect(confirm).to_be_hidden()
    gm.fill("[name=why]", "mal lu")
    gm.keyboard.press("Enter")
    expect(confirm).to_be_visible()
    server.play(campaign_of(gm), "dégâts Ana 2")
    expect(confirm).to_be_hidden()
    tap(gm, "Mettre à jour")
    confirm.click()
    expect(gm.locator("#log")).to_contain_text("mal lu")
    assert state(server, gm, "Ana")["pv"] == 100 - 5 - 2


def test_an_answer_says_that_the_campaign_has_changed_since(server, begin, gm):
    begin("jeu forum", "ajouter Ana")
    visit(gm, f"{gm.url}odds")
    gm.fill("[name=plan]", "dégâts Ana 1d4")
    gm.get_by_role("button", name="Calculer").click()
    notice = gm.get_by_text("La campagne a changé")
    expect(gm.locator(".bars").first).to_be_visible()
    expect(notice).to_be_hidden()
    server.play(campaign_of(gm), "dégâts Ana 99")
    expect(notice).to_be_visible()
    gm.get_by_role("button", name="Mettre à jour").click()
    expect(notice).to_be_hidden()


def test_the_result_of_advised_care_outlasts_the_next_advice(begin, gm):
    # With such scores the care cannot fail.
    begin("jeu openrange", "ajouter Ana", "ajouter Doc mental=20 soigner=20", "dégâts Ana 24")
    open_sheet(gm, "Ana")
    expect(gm.locator("#panel .plot")).to_be_visible()
    gm.get_by_role("button", name="Jouer").first.click()
    expect(gm.locator("#panel .card")).to_contain_text("Soigné")
    expect(gm.locator("[data-key=advise] .reply:not(.stale)")).not_to_contain_text("panser")
    assert "Ana" in gm.locator("#toast").inner_text()


def test_a_recap_with_secrets_goes_as_soon_as_they_are_unticked(begin, gm):
    begin("jeu forum", "ajouter Espion caché", "dégâts Espion 5")
    visit(gm, f"{gm.url}log")
    gm.get_by_text("Séances et résumé").click()
    gm.get_by_label("Vue du MJ").check()
    gm.get_by_role("button", name="Résumé").click()
    expect(gm.locator(".recap")).to_contain_text("Espion")
    gm.get_by_label("Vue du MJ").uncheck()
    expect(gm.locator(".recap")).to_have_count(0)


def test_a_double_tap_on_roll_for_me_spends_one_roll(server, begin, gm, phone):
    # Whatever the d10 shows, 61 to 70 of 80 boxes is the last row, short of death.
    begin("jeu openrange", "ajouter Ana santé=20,20,20,20", "dés manuels", "toucher Ana arme=60")
    take_seat(server, gm, phone, "Ana")
    double_tap(phone, phone.get_by_role("button", name="Charpie lance"))
    # A grave wound calls for a second roll, which is still to be made.
    assert server.play(campaign_of(gm), "todo")["pending"]


def test_a_double_tap_on_next_or_undo_plays_once_even_under_a_panel(server, begin, phone):
    begin("jeu forum", "ajouter Ana,Bob,Cy,Dan", "combat", "suivant", on=phone)
    open_sheet(phone, "Dan")
    expect(phone.locator("#panel")).to_be_visible()
    double_tap(phone, phone.get_by_role("button", name="Suivant"))
    expect(phone.locator(".order [aria-current]")).to_contain_text("Cy")
    double_tap(phone, phone.locator(".undo"))
    expect(phone.locator(".order [aria-current]")).to_contain_text("Bob")


def test_a_roll_is_answered_over_an_open_panel_with_its_faces(server, begin, gm, phone):
    begin("jeu sr4", "ajouter Ana", "dés manuels")
    take_seat(server, gm, phone, "Ana")
    open_sheet(phone, "Ana")
    type_line(gm, "toucher Ana 3 étourdissant")
    phone.fill("#asks [name=answer]", "1 4 6")
    phone.get_by_role("button", name="Répondre").tap()
    expect(phone.locator("#asks")).to_be_empty()
    assert state(server, gm, "Ana")["stun"] == 3 - 1


def test_back_closes_the_panel_and_then_leaves(server, begin, phone):
    visit(phone, server.link)
    begin("jeu scion", "ajouter Ana", on=phone)
    table = phone.url
    open_sheet(phone, "Ana")
    expect(phone.locator("#panel")).to_be_visible()
    phone.go_back()
    expect(phone.locator("#panel")).to_be_hidden()
    assert phone.url == table
    open_sheet(phone, "Ana")
    tap(phone, "Fermer")
    phone.evaluate("history.back()")
    expect(phone.locator(".home")).to_be_visible()


def test_the_notice_of_a_lost_line_goes_when_the_connection_is_back(begin, gm):
    begin("jeu scion", "ajouter Ana")
    gm.context.set_offline(True)
    gm.locator(".undo").click()
    expect(gm.locator("#toast")).to_contain_text("ne répond pas")
    gm.context.set_offline(False)
    expect(gm.locator("#toast")).to_be_empty()


def test_seven_windows_all_follow_the_table(begin, gm):
    begin("jeu scion", "ajouter Ana")
    windows = [gm.context.new_page() for _ in range(6)]
    for window in windows:
        visit(window, gm.url)
    type_line(gm, "ajouter Bob")
    for window in (gm, *windows):
        expect(card(window, "Bob")).to_be_visible()
    for window in windows:
        window.close()


def test_a_saved_ruling_follows_an_undo(begin, gm):
    begin("jeu forum")
    visit(gm, f"{gm.url}rules")
    field = gm.get_by_label("pv-relevé", exact=True)
    field.fill("7")
    field.press("Enter")
    expect(gm.locator("#toast")).to_contain_text("relevé : désormais 7")
    gm.locator(".undo").click()
    expect(field).to_have_value("1")


def test_a_saved_seat_shows_the_characters_that_it_now_has(server, begin, gm, phone):
    begin("jeu scion", "ajouter Ana,Bob")
    take_seat(server, gm, phone, "Ana")
    visit(gm, f"{gm.url}seats")
    seat = gm.locator(".seat")
    seat.locator("summary").click()
    seat.get_by_label("Ana").uncheck()
    seat.get_by_label("Bob").check()
    seat.get_by_role("button", name="Enregistrer").click()
    expect(seat.locator(".names input[checked]")).to_have_value("Bob")
    expect(seat.locator(".names :checked")).to_have_value("Bob")


def test_the_gm_is_told_of_a_mistyped_secret_die(server, begin, gm, phone):
    begin("jeu openrange", "ajouter Ana", "ajouter Espion caché", "dés manuels")
    take_seat(server, gm, phone, "Ana")
    type_line(gm, "toucher Ana,Espion arme=2")
    gm.fill("[data-secret]", "15")
    gm.focus("#command")
    expect(gm.locator("#toast .refused")).to_contain_text("15")


def test_a_window_on_a_campaign_that_was_put_away_leads_to_the_others(server, begin, gm):
    begin("jeu scion")
    with server.client() as home:
        home.post("/put-away", data={"name": campaign_of(gm)})
    expect(gm.locator(".door").get_by_role("link", name="Toutes les campagnes")).to_be_visible()
