"""Enter in a field presses its form's first button, which must add nothing to what is typed."""

from html.parser import HTMLParser

import pytest
from site_support import GAMES, GM

from charpie.web.forms.actions import actions_with_forms

PAGES = ("", "log", "odds", "rules", "seats", "files", "forum", "fight", "amend?number=2")
WOUND = {"scion": "2 lethal", "sr4": "2 physical", "pavillon": "2 torso"}


class Forms(HTMLParser):
    """The buttons of each form in the page's order, and the forms that have a field to type in."""

    def __init__(self, html):
        super().__init__()
        self.form, self.buttons, self.typed_in = None, {}, set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        owner = attrs.get("form", self.form)
        if tag == "form":
            self.form = attrs.get("id") or self.getpos()
        elif tag == "button" and attrs.get("type") != "button":
            self.buttons.setdefault(owner, []).append(attrs)
        elif tag == "input" and attrs.get("type") != "hidden":
            self.typed_in.add(owner)

    def handle_endtag(self, tag):
        self.form = None if tag == "form" else self.form


@pytest.mark.parametrize("game", GAMES)
def test_enter_sends_what_is_typed_in_every_form(site, game):
    site.play(f"game {game}", "add Ana,Doc")
    site.play(f"damage Ana {WOUND.get(game, '2')}", "fight")
    verbs = actions_with_forms(site.campaign().table.view())
    forms = [f"form?verb={verb.name}&who=Ana" for verb in verbs]
    for path in ("/", *(GM + each for each in (*PAGES, "character?who=Ana", *forms))):
        page = site.gm.get(path)
        assert page.status_code == 200, path
        found = Forms(page.text)
        for form in found.typed_in & found.buttons.keys():
            assert not {"name", "formaction"} & found.buttons[form][0].keys(), path
