import html
import re
from pathlib import Path

import pytest
import segno
from site_support import API, GAMES, GM, Site, button, text_of

import charpie.web
from charpie.engine.text.catalog import catalog
from charpie.table.files import EXPORTS
from charpie.web import settings
from charpie.web.forms import actions
from charpie.web.http import limits

WEB = Path(charpie.web.__file__).parent


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_page_and_form_of_each_example_can_be_drawn(site, game, lang):
    with site.gm as gm:
        gm.headers["Accept-Language"] = lang
        address = gm.post("/example", data={"game": game}).headers["charpie-go"]
        assert gm.post("/example", data={"game": game}).headers["charpie-go"] == address
        (path,) = site.folder.iterdir()
        view = site.campaign(path.stem).table.view()
        names = [character.name for character in view.characters.values()]
        for page in ("", "log", "seats", "odds", "rules", "forum", "files", "print", "actions"):
            assert gm.get(address + page).status_code == 200, page
        for name in names:
            assert name in text_of(gm.get(f"{address}character", params={"who": name}))
        for action in actions.actions_with_forms(view):
            form = gm.get(f"{address}form", params={"verb": action.name, "who": names[0]})
            assert f'name="verb" value="{action.name}"' in form.text
        assert path.stem in text_of(gm.get("/"))


def test_every_message_of_the_page_is_used_and_every_one_used_exists():
    sources = "".join(p.read_text("utf-8") for e in ("py", "html") for p in WEB.rglob(f"*.{e}"))
    used = set(re.findall(r"""["'](web-[a-z-]*[a-z])["']""", sources))
    used |= {f"web-{code}" for code in re.findall(r'(?:Rejected\(\d+,|40\d:) "([a-z-]+)"', sources)}
    assert not [id for id in used if not catalog("fr").has(id)]
    composed = re.compile(
        "cli-|title-|label-|web-rules-(assumed|others)|web-tab-|web-hint-|web-offer-|web-files-.*-hint"
        "|page-|web-encounter-skirmish-|web-(total|successes|face|kept)|maker-"
    )
    # The browser edition's shell words itself from a file of its own.
    texts = [p.read_text("utf-8") for p in WEB.glob("locale/fr/*") if p.stem != "editions"]
    given = re.findall(r"^([\w-]+) =", "".join(texts), re.MULTILINE)
    assert not [id for id in given if id not in used and not composed.match(id)]


def test_a_new_campaign_never_replaces_another(scion):
    assert scion.gm.post("/new", data={"game": "sr4", "name": "tale"}).status_code == 422
    made = [scion.gm.post("/new", data={"game": "scion"}).headers["charpie-go"] for _ in range(2)]
    assert made == ["/c/Scion/gm/", "/c/Scion-2/gm/"] and scion["Ana"]


def test_a_blank_file_offers_the_games(site):
    (site.folder / "tale.charpie").touch()
    assert 'value="scion"' in site.gm.get(GM).text
    site.gm.post("/new", data={"game": "scion", "name": "tale"})
    assert site.send("add Ana").json()["ok"]


def test_a_crowd_is_drawn_in_part_and_says_so(scion):
    scion.play(f"add Rat count={limits.CARDS}")
    page = scion.gm.get(GM)
    assert page.text.count("<article") == limits.CARDS and "not drawn: 2" in page.text
    last = f"Rat{limits.CARDS}"
    assert last in scion.seat(last).get("/c/tale/1/").text


def test_a_card_is_drawn_again_when_a_ruling_changes_it(scion):
    scion.play("damage Ana 2 bashing")
    assert "−1 die" in text_of(scion.gm.get(GM)).partition("Log")[2].partition("Bob")[0]
    scion.play("rule bashing-penalty=off")
    assert "−1 die" not in text_of(scion.gm.get(GM)).partition("Log")[2].partition("Bob")[0]


def test_the_printed_party_leaves_out_the_gms_side_unless_asked(scion):
    scion.play("add Orc npc", "add Spy hidden", "note Ana is a traitor", "wait 1s")
    party = scion.gm.get(f"{GM}print?blanks=3").text
    assert "Ana" in party and party.partition("<template")[0].count("card blank") == 3
    assert not re.search("Orc|Spy|traitor", party)
    assert "Spy" in scion.gm.get(f"{GM}print?everyone=on").text


def test_the_printed_party_keeps_a_toxin_secret(site):
    site.play("game openrange", "add Ana", "expose Ana amatoxin dice=1", "wait 1s")
    assert "amatoxin" not in site.gm.get(f"{GM}print").text.lower()
    assert "amatoxin" in site.gm.get(f"{GM}print?everyone=on").text.lower()


@pytest.mark.parametrize("game", GAMES)
def test_each_ruling_on_the_page_is_read_back_as_it_is_shown(site, game):
    site.play(f"game {game}")
    table = site.campaign("tale").table
    before = table.world.rules
    with site.gm as gm:
        gm.headers["Accept-Language"] = "fr"
        cell = r'name="path" value="([^"]*)"><input type="hidden" name="was" value="([^"]*)"'
        cells = [tuple(map(html.unescape, c)) for c in re.findall(cell, gm.get(f"{GM}rules").text)]
        for start in range(0, len(cells), 40):
            paths, values = zip(*cells[start : start + 40], strict=True)
            form = {"path": paths, "value": values, "was": ["?"] * len(paths)}
            reply = gm.post(f"{GM}rules", data=form)
            assert 'data-outcome="done"' in reply.text, text_of(reply)
    assert cells and table.world.rules == before


def test_a_ruling_is_changed_by_a_line_in_the_log(scion):
    form = {"path": ["ordinary.wits", "ordinary.stamina"], "was": ["2", "2"], "value": ["2", "5"]}
    scion.gm.post(f"{GM}rules", data=form)
    assert scion.last_line == "rule ordinary.stamina=5"


def test_a_seats_code_holds_a_link_that_opens_it(scion, monkeypatch):
    monkeypatch.setattr(settings, "lan_addresses", lambda: ["192.0.2.7"])
    site = Site(scion.folder, lan=True)
    site.gm.post(f"{GM}seats", data={"who": "Ana"})
    panel = site.gm.get(f"{GM}code?seat=1").text
    link = re.search(r"http://192\.0\.2\.7:8642(/c/tale/1/)#(\w+)", panel)
    drawn = segno.make(link[0], error="m").svg_inline(omitsize=True, light="#fff", border=4)
    assert drawn in panel
    phone = site.client()
    phone.post(f"{link[1]}enter", data={"token": link[2]})
    assert "Stamina 3" in text_of(phone.get(link[1]))
    assert scion.gm.get(f"{GM}code?seat=1").status_code == 404


def test_a_seat_can_be_given_other_characters_and_rights(scion):
    seat = scion.seat("Ana")
    scion.gm.post(f"{GM}seats", data={"seat": 1, "who": "Bob", "acts": "on"})
    assert "scores" not in seat.get(f"{API}/state").json()["characters"]["Ana"]
    assert scion.send("damage Bob 1 lethal", seat).json()["ok"]


def test_dropped_files_are_one_undo(scion):
    rosters = [("files", (f"{name}.csv", f"nom;vigueur\n{name};5")) for name in ("Éva", "Flo")]
    assert "Éva" in text_of(scion.gm.post(f"{GM}import", files=rosters))
    assert scion["Flo"]["scores"]["stamina"] == 5
    assert list(scion.send("undo").json()["characters"]) == ["Ana", "Bob"]


def test_chosen_characters_are_copied_from_another_campaign(scion, tmp_path):
    other = Site(tmp_path / "other").play("game scion", "add Cy,Dan,Eve", "damage Cy 2 lethal")
    file = ("old.charpie", (other.folder / "tale.charpie").read_bytes())
    scion.gm.post(f"{GM}import", files={"files": file}, data={"only": "Cy, Eve"})
    assert list(scion.send("todo").json()["characters"]) == ["Ana", "Bob", "Cy", "Eve"]
    assert scion["Cy"]["lethal"] == 2


def test_a_wrong_file_or_none_is_refused_in_words(scion):
    wrong = scion.gm.post(f"{GM}import", files={"files": ("a.csv", "nom;vigueur\nÉva;x")})
    assert 'data-outcome="refused"' in wrong.text and "a.csv" in wrong.text
    assert scion.gm.post(f"{GM}import").status_code == 422
    assert scion.gm.post("/restore", files={"files": ("a.json", "{}")}).is_error
    assert [path.name for path in scion.folder.iterdir()] == ["tale.charpie"]


def test_every_export_is_offered_and_downloads(scion):
    page = scion.gm.get(f"{GM}files").text
    assert "game.toml" not in page
    for what in set(EXPORTS) - {"game.toml"}:
        file = scion.gm.get(f"{GM}export?what={what}")
        assert f"export?what={what}" in page and file.content
        assert file.headers["content-disposition"].startswith("attachment")


@pytest.mark.parametrize("what", ["campaign.json", "campaign.charpie"])
def test_a_restored_campaign_stands_beside_the_first(scion, what):
    scion.play("damage Ana 2 lethal")
    saved = (f"tale.{what.partition('.')[2]}", scion.gm.get(f"{GM}export?what={what}").content)
    assert (
        scion.gm.post("/restore", files={"files": saved}).headers["charpie-go"] == "/c/tale-2/gm/"
    )
    copy = scion.gm.get("/api/campaigns/tale-2/state")
    assert copy.json() == scion.gm.get(f"{API}/state").json()


def test_an_amendment_is_shown_before_it_is_made(scion):
    scion.play("damage Ana 2 lethal", "wait 1min")
    form = {"number": 3, "instead": "damage Bob 2 lethal", "why": "wrong one"}
    preview = scion.gm.post(f"{GM}amend", data=form)
    assert "Bob" in text_of(preview) and scion["Ana"]["lethal"] == 2
    scion.gm.post(f"{GM}play", data={"line": button(preview, "line")})
    assert (scion["Ana"]["lethal"], scion["Bob"]["lethal"]) == (0, 2)
    assert "wrong one" in text_of(scion.gm.get(f"{GM}log"))


def test_an_amendment_takes_real_dice_for_its_new_rolls(site):
    site.play("game openrange", "add Ana", "damage Ana 1")
    form = {"number": 3, "instead": "hit Ana weapon=2", "rolls": "7"}
    assert site.gm.post(f"{GM}amend", data=form | {"rolls": "7 confirm"}).status_code == 422
    preview = site.gm.post(f"{GM}amend", data=form)
    site.gm.post(f"{GM}play", data={"line": button(preview, "line")})
    assert site["Ana"]["damage"] == 7 + 2


def test_assumed_rulings_come_first_and_stay_there_once_changed(scion):
    scion.play("rule lethal-time.scion=1d,2d,3d,4d")
    assumed, _, others = scion.gm.get(f"{GM}rules").text.partition('data-key="others"')
    assert 'data-key="lethal-time"' in assumed and 'data-key="success-from"' in others


def test_the_odds_page_plans_compares_and_gives_files(scion):
    plan = {"plan": "damage Ana 1d4 lethal # first\n\ndamage Ana 1d4 lethal", "repeat": "1"}
    # Seven boxes fill on 7 or 8: 3 throws of 16.
    assert re.search(r"dying 18\.(8|75) ?%", text_of(scion.gm.post(f"{GM}odds", data=plan)))
    varied = plan | {"score": "stamina", "whose": "Ana", "from": 1, "to": 3}
    varied |= {"ruling": "tens-double", "values": "on, off"}
    assert "<svg" in scion.gm.post(f"{GM}odds", data=varied).text
    for ending in ("csv", "svg"):
        file = scion.gm.post(f"{GM}odds", data=varied | {"file": ending})
        assert f'data-save="charpie.{ending}"' in file.text


def test_a_skirmish_is_asked_from_its_form(site):
    site.play("game pavillon", "add Ana,Bob,Cy melee=2")
    assert 'name="p.against"' in site.gm.get(f"{GM}odds?verb=skirmish").text
    form = {"verb": "skirmish", "who": "Ana", "p.against": ["Bob", "Cy"], "p.turns": 1}
    assert 'class="bars"' in site.gm.post(f"{GM}odds", data=form).text


def test_an_assumed_ruling_can_be_confirmed_as_it_is_and_then_reset(scion):
    def source():
        ruling = scion.gm.get(f"{GM}rules").text.partition('data-key="ordinary"')[2]
        return re.search('class="badge.*?>(.*?)<', ruling)[1]

    assert source() == "assumed"
    scion.gm.post(f"{GM}rules", data={"path": "ordinary.wits", "was": 2, "value": 2, "confirm": ""})
    assert source() == "house rule"
    scion.gm.post(f"{GM}rules", data={"revert": "ordinary"})
    assert source() == "assumed"


@pytest.mark.parametrize("line", ["hide", "remove"])
def test_a_player_is_told_when_their_character_leaves_the_table(scion, line):
    seat = scion.seat("Ana")
    assert "off the table" not in seat.get("/c/tale/1/").text
    scion.play({"hide": "sheet Ana hidden", "remove": "remove Ana"}[line])
    assert "off the table" in seat.get("/c/tale/1/").text


def test_a_card_explains_the_marks_that_it_bears(scion):
    scion.play("damage Ana 1 bashing", "damage Ana 1 lethal")
    legend = re.search('<ul class="legend.*?</ul>', scion.gm.get(GM).text, re.DOTALL)[0]
    assert re.findall(r'class="(\w+)"></i></span>(\w+)', legend) == [
        ("slash", "bashing"),
        ("cross", "lethal"),
    ]


def test_scores_keep_their_accents_in_english(site):
    site.play("game pavillon", "add Ana")
    assert "Adaptabilité" in text_of(site.seat("Ana").get("/c/tale/1/"))


def test_a_verb_typed_second_is_played_from_the_command_bar(scion):
    scion.play("fight")
    assert 'data-outcome="done"' in scion.gm.post(f"{GM}play", data={"line": "fin du combat"}).text


def test_the_table_says_when_a_players_phone_cannot_get_in(scion):
    assert "cannot get in" not in scion.gm.get(GM).text
    scion.seat("Ana")
    assert "cannot get in" in scion.gm.get(GM).text


def test_a_campaign_is_renamed_put_away_and_brought_back_from_the_first_page(scion):
    scion.gm.post("/rename", data={"name": "tale", "new": "saga"})
    scion.gm.post("/put-away", data={"name": "saga"})
    home = scion.gm.get("/")
    assert "/c/saga/" not in home.text and "Bring back saga" in text_of(home)
    scion.gm.post("/bring-back", data={"name": "saga"})
    assert "Ana" in scion.gm.get("/c/saga/gm/").text


def test_only_an_example_offers_to_be_reset(scion):
    assert "Reset the example" not in scion.gm.get("/").text
    address = scion.gm.post("/example", data={"game": "scion"}).headers["charpie-go"]
    scion.gm.post(f"{address}play", data={"line": "add Intruder"})
    assert "Reset the example" in scion.gm.get("/").text
    scion.gm.post("/reset", data={"name": "Example scion"})
    assert "Intruder" not in scion.gm.get(address).text and "Yuki" in scion.gm.get(address).text


def test_the_odds_page_counts_blows_and_varies_a_variable_or_a_tables_value(scion):
    # Seven boxes take four blows of two levels.
    counted = {"plan": "damage Ana 2 lethal", "until": "dying"}
    assert re.search(r"\b4 100 ?%", text_of(scion.gm.post(f"{GM}odds", data=counted)))
    varied = {"plan": "d4 >= $n", "variable": "$n", "variable-values": "2, 4"}
    assert re.search(r"75 ?%.*25 ?%", text_of(scion.gm.post(f"{GM}odds", data=varied)))
    assert 'value="ordinary.wits"' in scion.gm.get(f"{GM}odds").text


def test_paper_captions_every_location_and_a_screen_only_the_wounded(site):
    site.play("game pavillon", "add Ana", "damage Ana 1 torso")

    def captioned(page):
        return sum("<small>" in row for row in re.findall('<div class="location.*', page.text))

    assert captioned(site.gm.get(GM)) == 1
    # Ana, one blank card, and the model of further ones.
    assert captioned(site.gm.get(f"{GM}print?blanks=1")) == 3 * 6
