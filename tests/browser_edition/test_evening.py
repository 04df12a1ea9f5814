"""What a lone GM does in an evening, in French. The browser edition plays it offline."""

from pathlib import Path

import pytest
from site_support import GAMES

from charpie import Campaign

pytestmark = pytest.mark.xdist_group("editions")
ANA = '.card[data-key="Ana"]'
SAMPLES = Path(__file__).parent.parent / "exchange"


def test_each_games_example_opens(gm):
    for game in GAMES:
        gm.go_home()
        gm.follow(f"button[value={game}][formaction=example]")
        gm.wait_for("#cards .card")


def test_a_fight_with_real_dice_is_there_after_a_reload_and_can_be_undone(gm, begin):
    begin("scion", "ajouter Ana,Bob vigueur=3", "combat")
    gm.click(f"{ANA} footer button")
    gm.click("#panel .chips input[value=graves], #panel .chips input[value=lethal]")
    gm.click("#panel .pad button[value='3']")
    gm.wait_for("#log", "Ana subit 3 niveaux graves")
    gm.play("dés manuels", "test Bob 5")
    gm.reload()
    gm.fill("#asks [name=answer]", "2")
    gm.run("void $('#answers').requestSubmit()")
    gm.wait_for("#log", "2 succès")
    assert "Ana subit 3 niveaux graves" in gm.text("#log")
    gm.play("annuler")
    gm.until("!text('#log li').includes('2 succès')")


def test_odds_show_their_progress_give_way_to_a_line_and_can_be_stopped(gm, begin):
    begin("pavillon", "ajouter Ana,Bob,Cy,Dan")
    gm.play("escarmouche Ana contre=Bob budget=10 tirages=100")
    gm.wait_for("#panel .reply", "%")
    gm.send("escarmouche Ana,Bob contre=Cy,Dan budget=10 tirages=500000")
    gm.until("$('.working progress')?.value > 0")
    gm.run(
        "win.fetch('play', { method: 'POST', body: new URLSearchParams({ line: 'note Cy hé' }) })"
    )
    gm.until("$('.working progress')?.value > 0")
    gm.click("[data-stop]")
    gm.until("win.fetch('progress').then((reply) => reply.text()).then((share) => share === '0')")
    gm.play("dégâts Ana 1 tête")
    gm.wait_for("#log", "tête")


def test_a_healer_gets_a_prognosis_and_sees_a_patient_through(gm, begin):
    begin("sr4", "ajouter Ana", "ajouter Doc logique=4 médecine=3", "dégâts Ana 2 étourdissant")
    gm.play("pronostic Ana par=Doc")
    gm.wait_for("#panel .reply", "avec les soins de Doc")
    gm.play("repos Ana jusqu'à=guérison par=Doc")
    gm.wait_for(ANA, "indemne")


def test_a_second_window_is_a_shared_screen_without_the_secrets(gm, begin):
    begin("forum", "ajouter Ana", "ajouter Espion caché")
    gm.follow("nav a[href=seats]")
    gm.click("[data-key=new] button.primary")
    screen = gm.open(gm.until("$('.seat a[target]')?.href"))
    screen.wait_for("#cards", "Ana")
    gm.follow("nav a[href='./']")
    gm.play("ajouter Bob")
    screen.wait_for("#cards", "Bob")
    assert "Espion" not in screen.run("doc.documentElement.outerHTML")
    screen.close()


def test_a_roster_house_rules_posts_and_the_printed_sheet(gm, begin):
    begin("scion", "ajouter Ana vigueur=3")
    gm.follow("nav a[href=files]")
    gm.drop("troupe.csv", "nom;vigueur\nZoé;4\n".encode("cp1252"))
    gm.click("button[form=import][name=confirm]")
    gm.wait_for("#toast", "Zoé")
    workbook = gm.fetch("export?what=roster.xlsx")
    begin("scion")
    gm.follow("nav a[href=files]")
    gm.drop("troupe.xlsx", workbook)
    gm.click("button[form=import][name=confirm]")
    gm.wait_for("#toast", "Zoé")

    gm.follow("nav a[href=rules]")
    gm.click(".ruling button[name=confirm]")
    gm.wait_for(".ruling button[name=revert]")
    assert b"scion" in gm.fetch("export?what=rules.toml")
    gm.follow("nav a[href=forum]")
    gm.until("[...doc.querySelectorAll('.document textarea')].some((t) => t.value.includes('Zoé'))")
    gm.follow("nav a[href=print]")
    gm.wait_for("#page", "Zoé")


@pytest.mark.parametrize("name", ["roster.ods", "roster.xls"])
def test_the_edition_holds_the_reader_of_each_other_workbook(gm, begin, name):
    begin("scion")
    gm.follow("nav a[href=files]")
    gm.drop(name, (SAMPLES / name).read_bytes())
    gm.click("button[form=import][name=confirm]")
    gm.wait_for("#toast", "d'Artagnan")


def test_a_backup_moves_to_the_installed_edition_and_back(gm, begin, tmp_path):
    begin("forum", "ajouter Ana", "dégâts Ana 15")
    path = tmp_path / "voyage.charpie"
    path.write_bytes(gm.fetch("export?what=campaign.charpie"))
    with Campaign(path) as campaign:
        campaign.send("damage Ana 10")
    gm.follow("a.brand")
    gm.drop(path.name, path.read_bytes())
    gm.wait_for(ANA, str(100 - 15 - 10))
    assert "voyage" in gm.text("h1")


def test_a_game_from_a_file_is_played(gm):
    gm.go_home()
    path = SAMPLES.parent / "games" / "described" / "files" / "savage.toml"
    gm.drop(path.name, path.read_bytes(), "#described")
    gm.wait_for("#cards")
    gm.play("ajouter Ana", "dégâts Ana 9")
    gm.wait_for(ANA, "Secoué")


def test_a_shipped_game_is_made_her_own(gm):
    gm.go_home()
    gm.follow("a[href=make]")
    gm.wait_for("[data-figure=hit]", "65")
    gm.follow("a[href$='like=hp']")
    gm.wait_for("[data-figure=hit]", "55")
    gm.fill("[name=title]", "Brumes")
    gm.fill("[name='scores.defence.default']", "15")
    gm.run("void $('#maker').dispatchEvent(new win.Event('input', { bubbles: true }))")
    # d20 + 0 reaches 15 on six faces.
    gm.wait_for("[data-figure=hit]", "30")
    gm.follow(".finish .primary")
    gm.play("ajouter Ana", "dégâts Ana 3")
    assert gm.text(".where h1") == "Brumes"
