"""A fight by taps, on the GM's laptop and a player's phone."""

import re

import pytest
from browsing import campaign_of, card, state, take_seat, tap, type_line
from playwright.sync_api import expect

ARMED = ("jeu scion", "ajouter Ana,Bob", "ajouter Orc pnj")
AXE, BOW = "arm Ana Hache pool=6 damage=4 lethal", "arm Bob Arc pool=5 damage=3 lethal"


def test_an_attack_takes_three_taps_and_its_weapons_follow_the_attacker(begin, gm):
    begin(*ARMED, AXE, BOW, "ajouter Cy,Dan")
    card(gm, "Ana").get_by_role("button", name="Hache").click()
    tap(gm, "Orc", "Attaquer")
    expect(gm.locator(".undo")).to_contain_text(re.compile("Attaquer Orc.*Ana.*Hache"))

    card(gm, "Ana").get_by_role("button", name="Hache").click()
    tap(gm, "Autres…")
    gm.locator('[name="p.by"][value=Bob]').click()
    expect(gm.get_by_label("Arc", exact=True)).to_be_checked()


def test_typed_initiatives_outlast_a_move_up_and_a_next(begin, gm):
    begin(*ARMED, "combat")
    names = gm.locator(".ranks .who")
    gm.locator("[data-panel=fight]").click()
    gm.get_by_label("Initiative Orc").fill("12")
    tap(gm, "Classer par initiative")
    expect(names).to_contain_text(["Orc", "Ana", "Bob"])
    gm.get_by_label("Initiative Ana").fill("20")
    gm.get_by_role("button", name="Avancer Bob").click()
    expect(names).to_contain_text(["Orc", "Bob", "Ana"])
    gm.get_by_role("button", name="Suivant").click()
    expect(gm.locator(".ranks [aria-current]")).to_contain_text("Bob")
    expect(gm.get_by_label("Initiative Ana")).to_have_value("20")


def test_a_player_proposes_on_their_go_and_the_gm_accepts(server, begin, gm, phone):
    begin(*ARMED, BOW, "combat")
    take_seat(server, gm, phone, "Bob")
    gm.get_by_role("button", name="Suivant").click()
    expect(phone.locator(".your-go")).to_contain_text("Bob")
    phone.get_by_role("button", name="Attaquer").tap()
    tap(phone, "Orc", "Proposer au MJ")
    gm.get_by_role("button", name="Accepter").click()
    expect(phone.locator("#log")).to_contain_text("5d10")
    expect(phone.locator("#asks")).to_be_empty()


@pytest.mark.parametrize("leaves_the_box", [True, False])
def test_a_die_typed_for_someone_hidden_outlasts_a_players_answer(
    server, begin, gm, leaves_the_box
):
    begin("jeu openrange", "ajouter Ana", "ajouter Espion caché", "dés manuels")
    type_line(gm, "toucher Espion,Ana arme=0")
    boxes = gm.locator("#asks [name=answer]")
    with gm.expect_response("**/typing"):
        boxes.first.fill("4")
    if leaves_the_box:
        gm.keyboard.press("Tab")
        expect(boxes).to_have_count(1)
    with server.client() as bot:
        api = f"/api/campaigns/{campaign_of(gm)}"
        token = bot.post(f"{api}/seats", json={"characters": ["Ana"]}).json()["token"]
    with server.client(token) as player:
        player.post(f"{api}/commands", json={"line": "answer 2"})
    expect(boxes).to_have_count(0)
    assert [state(server, gm, name)["damage"] for name in ("Espion", "Ana")] == [4, 2]
