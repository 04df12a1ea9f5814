"""The browser edition's storage and versions, with faults staged through Chromium's tools."""

import pytest

pytestmark = [pytest.mark.xdist_group("editions"), pytest.mark.usefixtures("site_in_chromium")]


def test_two_tabs_share_a_campaign_and_one_goes_on_when_the_other_is_gone(gm, begin):
    begin("forum", "ajouter Ana")
    other = gm.open(gm.page.url)
    for window in (gm, other, gm, other):
        window.play("dégâts Ana 5")
    gm.page.goto("about:blank")
    other.wait_for("#cards", "80")
    other.play("dégâts Ana 5")
    address = other.page.url
    other.close()
    gm.goto(address)
    gm.wait_for("#cards", "75")


def test_a_line_that_cannot_be_stored_is_refused_and_changes_nothing(gm, begin):
    begin("forum", "ajouter Ana")
    (worker,) = gm.page.workers
    worker.evaluate("""() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = () => {
            IDBObjectStore.prototype.put = put;
            throw new DOMException("", "QuotaExceededError");
        };
    }""")
    gm.send("dégâts Ana 30")
    gm.wait_for("#toast .refused", "n'a plus de place")
    gm.play("dégâts Ana 5")
    gm.wait_for("#cards", "95")


def test_forbidden_storage_is_explained(gm):
    page = gm.page.context.new_page()
    page.add_init_script(
        "navigator.locks.request = async () => { throw new DOMException('', 'SecurityError') }"
    )
    page.goto(gm.home)
    page.get_by_text("interdit à Charpie de garder des données").wait_for()
    page.close()


def test_a_lost_connection_to_the_storage_is_opened_again(gm, begin):
    begin("forum", "ajouter Ana")
    (worker,) = gm.page.workers
    worker.evaluate("""() => {
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...given) {
            IDBDatabase.prototype.transaction = transaction;
            this.close();
            return this.transaction(...given);
        };
    }""")
    gm.play("dégâts Ana 5")
    gm.wait_for("#cards", "95")


def test_back_works_after_a_reload_and_first_closes_the_panel(gm, begin):
    begin("forum", "ajouter Ana")
    gm.follow("nav a[href=log]")
    gm.follow("nav a[href=files]")
    gm.reload()
    gm.wait_for("[data-drop]")
    for page in ("log", ""):
        gm.run("history.back()")
        gm.until(f"ready && win.location.pathname.endsWith('/gm/{page}')")
    gm.click(".card footer button")
    gm.until("$('#panel').open")
    gm.run("history.back()")
    gm.until("!$('#panel').open")
    gm.run("history.back()")
    gm.wait_for(".games")


def test_a_question_before_numpy_has_arrived_says_to_go_online(gm, begin, host):
    begin("pavillon", "ajouter Ana,Bob")
    gm.run("window.eval('openCache().then((cache) => cache.delete(fileUrl(BUILD.later)))')")
    gm.reload()
    question = "escarmouche Ana contre=Bob budget=10 tirages=100"
    gm.send(question)
    gm.wait_for("#toast .refused", "Connectez-vous une fois à Internet")
    host.online = True
    gm.run("window.eval('getFile(BUILD.later)').then(() => true)")
    host.online = False
    gm.send(question)
    gm.wait_for("#panel .reply", "%")


def test_it_can_be_installed_to_a_home_screen(devtools):
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
