"""The system's Chromium, in French: the GM's laptop, and a 360-pixel phone."""

import re

import pytest
from browser_skips import cannot_browse
from browsing import LAPTOP, PHONE, visit
from playwright.sync_api import expect, sync_playwright
from serving import CHROMIUM, QUIET, Server

expect.set_options(timeout=20_000)

# What makes a double tap must not depend on the machine's speed: clicks come a second apart,
# unless a test sets another `gap`.
AT_A_HANDS_PACE = """{
    let time = 0;
    addEventListener("click", (event) => {
        if (event.detail) time += window.gap ?? 1000;
        Object.defineProperty(event, "timeStamp", { value: time });
    }, { capture: true });
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("home"))
    yield server
    server.stop()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        cannot_browse("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


def device(browser, size):
    """A script error or a blocked resource fails the run."""
    page, faults = browser.new_context(locale="fr-FR", **size).new_page(), []
    page.add_init_script(AT_A_HANDS_PACE)
    page.on("pageerror", faults.append)
    page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    page.on("dialog", lambda dialog: dialog.accept())
    yield page
    assert not faults


@pytest.fixture(scope="module")
def gm(browser):
    yield from device(browser, LAPTOP)


@pytest.fixture(scope="module")
def phone(browser):
    yield from device(browser, PHONE)


@pytest.fixture
def begin(server, gm, request):
    """Open a new campaign that has had these lines, as its GM."""

    def begin(*lines, on=gm):
        name = re.sub(r"\W", "_", request.node.name[-60:])
        server.play(name, *lines)
        visit(on, server.link.replace("/#", f"/c/{name}/gm/#"))

    return begin
