"""Scenes of each game, played from the first page."""

import re

from browsing import (
    campaign_of,
    card,
    is_as_wide_as_its_screen,
    pause,
    state,
    take_seat,
    tap,
    type_line,
    visit,
)
from playwright.sync_api import expect

# A hit's button and taps, and what it leaves; then a line that has Ana roll, the roll, its result.
SCENES = {
    "scion": (
        ("Dégâts", ["Graves", "3"], {"lethal": 3}),
        ("test Ana 5", "2", re.compile("2 succès")),
    ),
    "openrange": (
        ("Dégâts", ["12"], {"damage": 12}),
        ("toucher Ana arme=2", "7", "Ana subit 9 dégâts"),
    ),
    "sr4": (
        ("Dégâts", ["Physique", "4"], {"physical": 4}),
        ("toucher Ana 3 étourdissant", "1", "2 étourdissants"),
    ),
    "pavillon": (
        ("Dégâts", ["Torse", "2"], {"torso": 2}),
        ("dégâts Ana 1", "6", re.compile(r"1 case \(tête\)")),
    ),
    "forum": (
        ("Dégâts", ["15"], {"pv": 85}),
        ("test Ana force", "37", "Ana réussit son jet"),
    ),
}


def play_up_to_a_roll(server, gm, phone, game):
    (button, taps, wounded), (line, _, _) = SCENES[game]
    visit(gm, server.link)
    gm.click(f'button.primary[value="{game}"]')
    gm.get_by_placeholder("Nom", exact=True).fill("Ana")
    gm.get_by_role("button", name="Ajouter", exact=True).click()
    expect(card(gm, "Ana")).to_contain_text("indemne")
    type_line(gm, "ajouter Espion caché")
    take_seat(server, gm, phone, "Ana")

    card(gm, "Ana").get_by_role("button", name=button).click()
    tap(gm, *taps)
    expect(card(phone, "Ana").locator(".status")).not_to_have_text("indemne")
    assert wounded.items() <= state(server, gm, "Ana").items()
    type_line(gm, "dés manuels")
    type_line(gm, line)
    expect(phone.locator("#asks")).to_contain_text("Ana")
    return gm.url, phone.url


def answer_it_and_undo_all(gm, phone, game):
    _, (line, roll, told) = SCENES[game]
    phone.fill("#asks [name=answer]", roll)
    phone.get_by_role("button", name="Répondre").tap()
    expect(gm.locator("#log")).to_contain_text(told)
    expect(phone.locator("#asks")).to_be_empty()
    for undone in (line.split()[0], "Manuels", "Dégâts Ana"):
        gm.locator(".undo", has_text=undone).click()
        pause(gm)
    expect(card(phone, "Ana").locator(".status")).to_have_text("indemne")
    assert "Espion" not in phone.content() and is_as_wide_as_its_screen(phone)


def test_a_scene_of_each_game_goes_on_after_a_crash_and_a_reload(server, gm, phone):
    """The scenes share one restart, which is slow. The last one's pages stay open."""
    addresses = {game: play_up_to_a_roll(server, gm, phone, game) for game in SCENES}
    server.stop(kill=True)
    for page in (gm, phone):
        expect(page.locator("#offline")).to_be_visible()
    server.start()
    for page in (gm, phone):
        expect(page.locator("#offline")).to_be_hidden()
    answer_it_and_undo_all(gm, phone, addresses.popitem()[0])
    for game, (gms, players) in addresses.items():
        visit(gm, gms)
        visit(phone, players)
        answer_it_and_undo_all(gm, phone, game)


def test_sixteen_characters_of_any_game_fit_a_laptop(server, gm):
    visit(gm, server.link)
    for game in SCENES:
        kind = {"scion": "graves", "sr4": "physique"}.get(game, "")
        crowd = ("ajouter Garde nombre=16", "combat", f"dégâts Garde1,Garde6,Garde11 4 {kind}")
        server.play(f"16-{game}", f"jeu {game}", *crowd)
        gm.goto(f"{server.url}/c/16-{game}/gm/")
        for name in ("Garde1", "Garde16"):
            expect(card(gm, name), game).to_be_in_viewport(ratio=0.95)


def test_ticked_cards_take_one_hit_once_whatever_the_order_of_taps(server, begin, gm):
    begin("jeu scion", "ajouter Ana,Bob,Cy")
    card(gm, "Ana").get_by_role("checkbox").check()
    card(gm, "Bob").get_by_role("button", name="Dégâts").click()
    tap(gm, "2", "Graves")
    expect(gm.locator(".undo")).to_contain_text(re.compile("Dégâts Ana, Bob.*2 · Graves"))

    card(gm, "Cy").get_by_role("button", name="Dégâts").click()
    gm.fill("#panel [data-needed]", "1d8")
    expect(gm.locator("[data-preview]")).to_contain_text(re.compile(r"mourant\s*25\s%"))
    gm.locator(".pad [value='1']").dblclick()
    expect(gm.locator("#panel")).to_be_hidden()
    assert [state(server, gm, name)["lethal"] for name in ("Ana", "Bob", "Cy")] == [2, 2, 1]


def test_a_line_whose_reply_was_lost_is_not_played_again(server, begin, gm):
    begin("jeu scion", "ajouter Ana")
    gm.route("**/play", lambda route: (route.fetch(), route.abort()), times=1)
    gm.fill("#command", "dégâts Ana 2 graves")
    gm.keyboard.press("Enter")
    expect(gm.locator("#toast")).to_contain_text("ne répond pas")
    type_line(gm, "dégâts Ana 2 graves")
    assert state(server, gm, "Ana")["lethal"] == 2


def test_the_keyboard_completes_a_line_and_answers_its_rolls(begin, gm):
    begin("jeu openrange", "ajouter Ana,Bob", "dés manuels")
    gm.keyboard.press("/")
    for typed, word in (("touc", "toucher"), ("B", "Bob")):
        gm.keyboard.type(typed)
        expect(gm.get_by_role("option")).to_have_text([word])
        gm.keyboard.press("Tab")
    gm.keyboard.type("arme=2\n")
    expect(gm.locator("#asks [name=answer]")).to_be_focused()
    gm.keyboard.type("5\n")
    expect(card(gm, "Bob")).to_contain_text("7/40")
    expect(gm.locator("#command")).to_be_focused()
    gm.keyboard.press("ArrowUp")
    expect(gm.locator("#command")).to_have_value("toucher Bob arme=2")


def test_a_wounded_card_opens_its_prognosis_and_the_log_its_arithmetic(begin, gm):
    begin("jeu openrange", "ajouter Ana,Doc", "toucher Ana arme=5 dés=7")
    gm.locator("#log summary").first.click()
    expect(gm.get_by_text("d10 7 + arme 5 = 12")).to_be_visible()
    card(gm, "Ana").get_by_role("button", name="Ana", exact=True).click()
    expect(gm.locator("#panel .plot")).to_be_visible()
    expect(gm.locator("#panel .option").first).to_contain_text("premiers soins")
    gm.keyboard.press("Escape")
    expect(card(gm, "Ana").get_by_role("button", name="Ana", exact=True)).to_be_focused()


def test_a_dropped_roster_a_pasted_turn_and_its_post(begin, gm):
    begin("jeu forum")
    dropped = gm.evaluate_handle("""() => {
        const dropped = new DataTransfer();
        dropped.items.add(new File(["nom;pv\\nÉva;40"], "groupe.csv"));
        return dropped;
    }""")
    gm.dispatch_event("#cards", "drop", {"dataTransfer": dropped})
    tap(gm, "Importer")
    expect(card(gm, "Éva")).to_contain_text("40 / 40")

    gm.get_by_role("link", name="Forum").click()
    gm.fill("[name=lines]", "dégâts Éva 5\nsuivant tour")
    gm.get_by_role("button", name="Voir ce qui sera joué").click()
    gm.get_by_role("button", name="Jouer tout cela").click()
    expect(gm.get_by_label("Le message")).to_have_value(re.compile(r"\[b\]Éva.*35/40"))
    gm.get_by_role("button", name="Copier").last.click()
    expect(gm.get_by_role("button", name="Copié")).to_be_visible()
    gm.focus("[name=lines]")
    gm.keyboard.press("Control+V")
    expect(gm.locator("[name=lines]")).to_have_value(re.compile("35/40"))


def test_the_sheet_to_print_loses_its_secrets_as_soon_as_they_are_unticked(begin, gm):
    begin("jeu scion", "ajouter Ana", "ajouter Espion caché")
    visit(gm, f"{gm.url}print?everyone=on")
    expect(gm.locator(".paper")).to_contain_text("Espion")
    gm.get_by_label("Pour le MJ").click()
    expect(gm.locator(".paper")).not_to_contain_text("Espion")


def test_a_phone_that_slept_catches_up_and_one_revoked_is_shut_out(server, begin, gm, phone):
    begin("jeu scion", 'ajouter "<img src=x onerror=alert(1)>"')
    gm.get_by_role("link", name="Joueurs").click()
    gm.get_by_role("button", name="Créer la place").click()
    visit(phone, server.url + gm.get_by_role("link", name="Ouvrir ici").get_attribute("href"))
    phone.context.set_offline(True)
    expect(phone.locator("#offline")).to_be_visible()
    server.play(campaign_of(gm), "tuer tous")
    phone.context.set_offline(False)
    expect(phone.locator(".card")).to_have_text("<img src=x onerror=alert(1)>mort")
    gm.get_by_role("button", name="Retirer").click()
    expect(phone.locator(".door")).to_be_visible()


def test_every_page_fits_a_phone_and_names_its_controls(begin, phone):
    long = "Anne-Marguerite_de_la_Tour_d_Auvergne_et_de_Montpensier"
    begin("jeu pavillon", f"ajouter {long},Bob", "combat", f"dégâts {long} 3", on=phone)
    address = phone.url
    for page in ("", "log", "seats", "odds", "odds?verb=skirmish", "rules", "files", "print", "/"):
        phone.goto(address.partition("/c/")[0] if page == "/" else address + page)
        assert is_as_wide_as_its_screen(phone), page
        unnamed = r"^\s*- (button|textbox|checkbox|radio|combobox|spinbutton|link|img)( \[.*)?:?$"
        assert not re.search(unnamed, phone.locator("body").aria_snapshot(), re.MULTILINE), page
