"""A campaign in memory, for tests that read like a script."""

from types import SimpleNamespace

from charpie.engine.text.catalog import LANGUAGES
from charpie.table.forum.posts import write_post
from charpie.table.service import Table
from charpie.views.view import View
from charpie.views.viewer import GM, Viewer


class Scene:
    """`Scene("game scion", "add Eric")`; `scene["Eric"].lethal` is a JSON field."""

    def __init__(self, *lines, lang="en", path=None, seed=0):
        self.table = Table(path, lang=lang, seed=seed)
        self.do(*lines)

    def __getitem__(self, name):
        return SimpleNamespace(**self.table.view().state()["characters"][name])

    @property
    def clock(self):
        return self.table.view().clock

    def do(self, *lines, viewer=GM):
        """Send lines that must be accepted, and return the last one's text."""
        text = ""
        for line in lines:
            response = self._send(line, viewer)
            assert response.ok, f"{line}: {response.error}"
            text = response.text
        return text

    def refused(self, line, viewer=GM):
        """Send a line that must be refused and change nothing, and return the code."""
        before = self.table.store.world
        response = self._send(line, viewer)
        assert not response.ok, f"{line}: {response.text}"
        assert self.table.store.world is before
        return response.refusal.code

    def json(self, line, viewer=GM):
        return self._send(line, viewer).json()

    def rolls(self, line):
        """Send a line, and return the dice that it threw: `["d10", "2d10"]`."""
        response = self._send(line, GM)
        assert response.ok, f"{line}: {response.error}"
        return [rolled.ask.dice for rolled in response.outcome.record.rolls]

    def seat(self, *names, acts=False):
        own = frozenset(map(self.table.store.names.find, names))
        return Viewer("seat", characters=own, acts=acts)

    def _send(self, line, viewer):
        """Whatever a test makes a rule say must be sayable in both languages."""
        response = self.table.send(line, viewer)
        for lang in LANGUAGES:
            view = View(self.table.store.world, (), viewer, self.table.catalog(lang))
            view.lines(response.outcome.record)
            if response.refusal:
                view.text(response.refusal.message)
        return response


def status_post(table, markup="bbcode", lang=None, **options):
    return write_post(table, markup, lang, what="status", split=False, **options).text


def turn_post(table, markup="bbcode", lang=None, **options):
    return write_post(table, markup, lang, what="turn", split=False, **options).text
