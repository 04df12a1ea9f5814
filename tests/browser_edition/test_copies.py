"""The copy outside the browser, and the way back once the browser has cleared the campaigns."""

import os
import re

import pytest

from charpie import Campaign

pytestmark = [pytest.mark.xdist_group("editions"), pytest.mark.usefixtures("site_in_chromium")]
# No test can click in the system's dialog: the browser's private folder stands for the GM's.
PICK = "void (window.showDirectoryPicker = () => navigator.storage.getDirectory())"
FOLDER = "(await (await navigator.storage.getDirectory()).getDirectoryHandle('Charpie - copies'))"


@pytest.fixture
def clear(gm, host, devtools):
    """Clear the campaigns. Charpie's own files are spared, as installing them again is slow."""

    def clear(*, then_visit=True):
        if then_visit:
            gm.page.goto("about:blank")
        origin = re.match(r"http://[^/]+", host.url)[0]
        devtools.send(
            "Storage.clearDataForOrigin",
            {"origin": origin, "storageTypes": "indexeddb,local_storage"},
        )
        if then_visit:
            gm.goto(gm.home)
            bar_says(gm, "reprenez-les")

    return clear


def bar_says(gm, words):
    gm.until(f"document.querySelector('#copy span').textContent.includes({words!r})")


def begin_named(gm, name, *lines):
    gm.go_home()
    gm.fill("form[action=new] [name=name]", name)
    gm.follow("button.primary[value=forum]")
    gm.play(*lines)


def hit_points(path):
    with Campaign(path) as campaign:
        return campaign.state()["characters"]["Ana"]["pv"]


def test_backups_are_downloaded_as_she_plays_and_an_empty_home_takes_the_last_back(
    gm, clear, tmp_path
):
    paths = []

    def downloaded_by(act):
        with gm.page.expect_download(lambda each: "Le gué" in each.suggested_filename) as caught:
            act()
        name = caught.value.suggested_filename
        assert re.fullmatch(r"Le gué ？ - \d{4}-\d\d-\d\d \d\dh\d\d\.charpie", name)
        paths.append(path := tmp_path / name.replace(".", f" ({len(paths)})."))
        caught.value.save_as(path)
        return hit_points(path)

    begin_named(gm, "Le gué ?", "ajouter Ana", "combat", "dégâts Ana 5")
    bar_says(gm, "Pas encore de copie")
    assert downloaded_by(lambda: gm.play("combat fin")) == 95
    gm.play("dégâts Ana 5")
    bar_says(gm, "modif. depuis")
    assert downloaded_by(lambda: gm.play("séance")) == 90
    assert downloaded_by(lambda: gm.play(*["dégâts Ana 1"] * 25)) == 65

    gm.play("dégâts Ana 5")
    a_quarter_hour_later = """void (window.now = Date.now, Date.now = () => now() + 15 * 60_000,
        document.dispatchEvent(new Event("visibilitychange")))"""
    assert downloaded_by(lambda: gm.run(a_quarter_hour_later)) == 60
    gm.run("void (Date.now = now)")

    gm.play("dégâts Ana 5")
    bar_says(gm, "modif. depuis")
    assert downloaded_by(gm.reload) == 55

    clear()
    for age, path in enumerate(reversed(paths)):
        os.utime(path, (2e9 - age, 1.7e9 - age))
    with gm.page.expect_file_chooser() as chooser:
        gm.page.get_by_role("button", name="Mes téléchargements").click()
    chooser.value.set_files(paths)
    gm.wait_for(".campaigns")
    assert gm.run("[...doc.querySelectorAll('.campaigns strong')].map((e) => e.innerText)") == [
        "Le gué ?"
    ]
    gm.follow(".campaigns a")
    gm.wait_for("#cards", "55")


def test_a_folder_gets_every_line_gives_them_back_and_loses_no_other_campaign(gm, clear, tmp_path):
    def pick():
        gm.run(PICK)
        gm.page.locator("#folder").click()

    def in_folder(name):
        read = f"(await (await {FOLDER}.getFileHandle({name!r})).getFile()).arrayBuffer()"
        (tmp_path / name).write_bytes(bytes(gm.run(f"[...new Uint8Array(await {read})]")))
        return hit_points(tmp_path / name)

    def copied():
        gm.until("/^Copie dans[^.]*.$/.test(document.querySelector('#copy span').textContent)")

    begin_named(gm, "Le bac", "ajouter Ana")
    pick()
    copied()
    gm.play("dégâts Ana 5")
    gm.follow("nav a[href=log]")
    copied()

    clear()
    pick()
    gm.follow(".campaigns a[href*=bac]")
    gm.wait_for("#cards", "95")

    clear()
    begin_named(gm, "Le bac", "ajouter Ana", "dégâts Ana 50")
    pick()
    copied()
    assert (in_folder("Le bac.charpie"), in_folder("Le bac-2.charpie")) == (95, 50)

    # Cleared under an open tab, which still holds everything.
    clear(then_visit=False)
    gm.play("dégâts Ana 10")
    gm.reload()
    gm.wait_for("#cards", "40")
