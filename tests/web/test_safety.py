import re
from pathlib import Path

import pytest
from serving import TOKEN
from site_support import API, GM, Site, routes

import charpie.web
from charpie.web import assets
from charpie.web.http import limits

OPEN_TO_SEATS = {
    *("", "live", "character", "form", "actions", "play", "answers", "preview"),
    *("complete", "progress", "enter", "tally", "help"),
}
EVIL = "<script>alert(1)</script>'&"


def test_every_route_needs_a_token(scion):
    scion.seat("Ana")
    for client in (scion.client(), scion.client("wrong")):
        for method, path in {*routes("gm"), *routes(1)} - {("GET", "/proof")}:
            scion.state.rates._left.clear()
            reply = client.request(method, path)
            assert reply.status_code == 401, path
            assert "Ana" not in reply.text


def test_a_seat_opens_neither_the_gms_pages_nor_another_seats(scion):
    ana, _ = scion.seat("Ana"), scion.seat("Bob")
    for method, path in routes(1):
        if path.startswith("/c/") and path.rpartition("/")[2] not in OPEN_TO_SEATS:
            assert ana.request(method, path).status_code == 403, path
    for method, path in {*routes("gm"), *routes(2)}:
        if not path.startswith(("/api/", "/proof")):
            assert ana.request(method, path).status_code == 401, path


def test_a_seat_is_for_one_campaign_and_learns_of_no_other(scion):
    ana = scion.seat("Ana")
    scion.gm.post("/api/campaigns/other/commands", json={"line": "game scion"})
    real, unreal = (ana.get(f"/api/campaigns/{name}/state") for name in ("other", "none"))
    assert (real.status_code, real.content) == (401, unreal.content)


def test_a_link_is_traded_for_a_cookie_that_scripts_and_the_api_do_not_get(scion):
    browser = scion.client()
    entered = browser.post("/enter", data={"token": "ticket"})
    assert "HttpOnly" in entered.headers["set-cookie"]
    assert browser.get(GM).status_code == 200
    assert browser.get(f"{API}/state").status_code == 401
    assert scion.client("ticket").get(f"{API}/state").status_code == 401
    assert TOKEN not in browser.get(GM).text + browser.get(f"{GM}seats").text


@pytest.mark.parametrize(
    ("host", "on_loopback", "on_lan"),
    [
        ("localhost:8642", 200, 200),
        ("127.0.0.1", 200, 200),
        ("[::1]:8642", 200, 200),
        ("192.0.2.7:8642", 400, 200),
        ("evil.example", 400, 400),
        ("localhost.evil.example", 400, 400),
        ("127.0.0.1.evil.example", 400, 400),
        ("localhost:8642@evil.example", 400, 400),
        ("", 400, 400),
    ],
)
def test_the_host_is_checked(scion, host, on_loopback, on_lan):
    for site, status in ((scion, on_loopback), (Site(scion.folder, lan=True), on_lan)):
        assert site.gm.get(f"{API}/state", headers={"Host": host}).status_code == status


def test_a_request_from_another_site_changes_nothing(scion):
    def wait(origin):
        return scion.gm.post(f"{GM}play", data={"line": "wait 1s"}, headers={"Origin": origin})

    for origin in ("http://evil.example", "null", "http://localhost:9999", "http://localhost"):
        assert wait(origin).status_code == 403
    assert wait("http://localhost:8642").status_code == 200
    assert scion.gm.get(f"{API}/state").json()["clock"] == 1


def test_every_response_forbids_inline_and_foreign_code(scion):
    for path in ("/", GM, f"{API}/state", f"{assets.ADDRESS}/page.js", "/nowhere"):
        policy = scion.gm.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and "*" not in policy


def test_no_template_needs_what_the_policy_forbids():
    for template in (Path(charpie.web.__file__).parent / "templates").rglob("*.html"):
        inline = r"""\s(style|on\w+)=|<style|<script(?![^>]*src="{{ (asset|url)\()"""
        inline += r"""|(src|href)="(http|//)"""
        assert not re.search(inline, template.read_text("utf-8")), template


@pytest.mark.parametrize(
    "name", ["..%2Foutside", "%2E%2E%5Coutside", "%2Ftmp%2Fx", "a%00b", "CON", "x" * 300, "linked"]
)
def test_no_name_leads_out_of_the_folder(scion, name):
    outside = scion.folder.parent / "outside.charpie"
    outside.write_bytes(content := (scion.folder / "tale.charpie").read_bytes())
    (scion.folder / "linked.charpie").symlink_to(outside)
    before = set(scion.folder.parent.rglob("*"))
    assert scion.gm.get(f"/api/campaigns/{name}/state").status_code == 404
    for line in ("game scion", "add Zoe"):
        assert scion.gm.post(f"/api/campaigns/{name}/commands", json={"line": line}).is_client_error
    assert scion.gm.post("/new", data={"game": "scion", "name": "../new"}).status_code == 422
    assert scion.gm.get(f"{assets.ADDRESS}/..%2Fapp.py").status_code == 404
    assert (set(scion.folder.parent.rglob("*")), outside.read_bytes()) == (before, content)


def test_an_uploads_name_is_never_a_path(scion):
    backup = scion.gm.get(f"{GM}export?what=campaign.charpie").content
    reply = scion.gm.post("/restore", files={"files": ("../../out.charpie", backup)})
    assert reply.headers["charpie-go"] == "/c/out/gm/"
    assert [path.name for path in scion.folder.parent.iterdir()] == ["campaigns"]


def test_a_body_over_the_limit_is_refused_whether_or_not_it_says_its_length(scion):
    body = b'{"line": "wait 1s"}'.ljust(limits.JSON_BYTES)
    assert scion.gm.post(f"{API}/commands", content=body).status_code == 200
    for content in (body + b" ", iter([body, b" "])):
        assert scion.gm.post(f"{API}/commands", content=content).status_code == 413
    assert scion.gm.post(f"{GM}paste", data={"lines": "#" * limits.FORM_BYTES}).status_code == 413


def test_a_flood_is_slowed_and_nobody_else_is(scion, monkeypatch):
    monkeypatch.setattr(limits, "SEAT_RATE", limits.Rate(3, 1))
    monkeypatch.setattr(limits, "STRANGER_RATE", limits.Rate(2, 1))
    now = [0.0]
    scion.state.rates.clock = lambda: now[0]
    scion.state.rates._left.clear()
    ana, bob, stranger = scion.seat("Ana"), scion.seat("Bob"), scion.client("guess")

    def statuses(*clients):
        return [client.get(f"{API}/state").status_code for client in clients]

    assert statuses(*[ana] * 4, *[stranger] * 3) == [200, 200, 200, 429, 401, 401, 429]
    assert statuses(bob, scion.gm) == [200, 200]
    now[0] += 1
    assert statuses(ana, ana) == [200, 429]


def test_a_name_that_looks_like_code_stays_text_on_every_page(scion):
    named = f'"{EVIL}"'
    scion.play(f"add {named}", f"note {named} {EVIL}", f"damage {named} 7 lethal", "fight")
    seat = scion.seat(EVIL)
    scion.play("dice manual", f"stabilise {named} by=Bob")
    query = {"who": EVIL, "verb": "sheet", "number": 4}
    pages = "", "log", "seats", "odds", "print", "character", "form", "actions", "fight", "amend"
    replies = [scion.gm.get(GM + page, params=query) for page in pages]
    replies += [seat.get("/c/tale/1/"), scion.gm.post(f"{GM}posts", data={"markup": "text"})]
    lines = (f"show {named}", f"prognosis {named}", f"advise {named} by=Bob", f"{EVIL} x")
    replies += [scion.gm.post(f"{GM}play", data={"line": line}) for line in lines]
    for reply in replies:
        assert "&lt;script&gt;" in reply.text and "<script>" not in reply.text, reply.url


def test_a_seats_tally_holds_its_own_character_alone(scion):
    scion.play("add Spy hidden", "damage Ana,Bob,Spy 1 lethal")
    ana = scion.seat("Ana")
    text = ana.post("/c/tale/1/tally").text
    assert ("Ana" in text, "Bob" in text, "Spy" in text) == (True, False, False)
    hidden, absent = (ana.post("/c/tale/1/tally", data={"who": n}).text for n in ("Spy", "Zed"))
    assert hidden.replace("Spy", "Zed") == absent
