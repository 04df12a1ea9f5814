"""CHARPIE_PLAY_IN lists the `browser:edition` pairs to play in; `make check-browsers` sets it."""

import os

import pytest
from browser_skips import cannot_browse
from browser_windows import BROWSERS
from serving import CHROMIUM, Server
from static_host import SITE, Host

PAIRS = os.environ.get("CHARPIE_PLAY_IN", "chromium:site").split()


@pytest.fixture(scope="package", params=PAIRS)
def pair(request):
    browser, edition = request.param.split(":")
    if browser == "chromium" and not CHROMIUM:
        cannot_browse("Chromium is not installed")
    if edition == "site" and not SITE.is_dir():
        cannot_browse("`make site` has not been run")
    return browser, edition


@pytest.fixture(scope="package")
def host(pair, tmp_path_factory):
    host = Host() if pair[1] == "site" else Server(tmp_path_factory.mktemp("home"))
    yield host
    host.stop()


@pytest.fixture(scope="package")
def gm(pair, host, tmp_path_factory):
    """The GM's window after a first visit. The site's host then answers no more."""
    with BROWSERS[pair[0]](tmp_path_factory.mktemp("profile")) as window:
        window.home = host.url if pair[1] == "site" else host.link
        window.goto(window.home)
        window.wait_for(".games")
        window.run("void (document.cookie = 'charpie-lang=fr; path=/')")
        if pair[1] == "site":
            window.run("window.eval('getFile(BUILD.later)').then(() => true)")
            host.online = False
        yield window


@pytest.fixture
def begin(gm):
    """Begin a campaign from the home page, and play these lines in it."""

    def begin(game, *lines):
        gm.go_home()
        gm.follow(f"button.primary[value={game}]")
        gm.play(*lines)

    return begin


@pytest.fixture
def site_in_chromium(pair):
    if pair != ("chromium", "site"):
        pytest.skip("this needs the browser edition, in Chromium")


@pytest.fixture
def devtools(gm):
    session = gm.page.context.new_cdp_session(gm.page)
    yield session
    session.detach()
