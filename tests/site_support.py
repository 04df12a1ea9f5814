"""The web application in this process, with a client for the GM and for each seat."""

import html
import re

from serving import TOKEN
from starlette.testclient import TestClient

from charpie.web import api
from charpie.web.app import CAMPAIGN_PAGES, create_app
from charpie.web.pages import home, maker, shelf
from charpie.web.settings import Settings
from charpie.web.state import AppState

API, GM = "/api/campaigns/tale", "/c/tale/gm/"
GAMES = ("openrange", "scion", "sr4", "pavillon", "forum")


def routes(place):
    """(method, path) of every route, those of a campaign's pages at this place."""
    found = [(route, "") for part in (api, home, shelf) for route in part.router.routes]
    found += [(route, "") for route in maker.home_router.routes]
    found += [(r, f"/c/tale/{place}") for part in CAMPAIGN_PAGES for r in part.router.routes]
    return [(*r.methods, prefix + r.path.replace("{name}", "tale")) for r, prefix in found]


def text_of(response):
    """What a reader sees of some HTML."""
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", response.text)).split())


def button(response, name, rank=-1):
    """The value of the reply's button of that name, by default the last."""
    values = re.findall(f'<button[^>]* name="{name}" value="([^"]*)"', response.text)
    return html.unescape(values[rank])


def untouched(response):
    """What a browser would send of a form as it was drawn."""
    sent = []
    for tag in re.findall("<input [^>]*>", response.text):
        given = dict(re.findall(r'([\w-]+)(?:="([^"]*)")?', tag))
        if given.get("type") not in ("checkbox", "radio") or "checked" in given:
            sent.append((given["name"], html.unescape(given.get("value", ""))))
    return dict(sent)


class Site:
    """A served folder. Its methods are about the campaign `tale`."""

    def __init__(self, folder, lan=False):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.state = AppState(Settings(folder, TOKEN, "ticket", "secret", 8642, lan))
        self.app = create_app(self.state)
        self.gm = self.client(TOKEN)

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return TestClient(self.app, "http://localhost:8642", headers=headers)

    def send(self, line, client=None, **more):
        return (client or self.gm).post(f"{API}/commands", json={"line": line, **more})

    def play(self, *lines):
        for line in lines:
            reply = self.send(line).json()
            assert reply["ok"], reply
        return self

    def seat(self, *names, acts=False):
        reply = self.gm.post(f"{API}/seats", json={"characters": names, "acts": acts})
        return self.client(reply.json()["token"])

    def __getitem__(self, name):
        return self.gm.get(f"{API}/state").json()["characters"][name]

    @property
    def last_line(self):
        return self.campaign().table.store.last.line

    def campaign(self, name="tale"):
        with self.state.campaigns.use(name) as campaign:
            return campaign
