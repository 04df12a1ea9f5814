"""Files for the tests of imports and exports."""

import io

from openpyxl import Workbook
from support import Scene

from charpie.engine.text.catalog import LANGUAGES
from charpie.table.files import File, import_files
from charpie.testing.random_play import NAMES, RandomPlayer
from charpie.views.view import View

GAMES = ("openrange", "scion", "sr4", "pavillon", "forum")


def file(name, content):
    return File(name, content.encode() if isinstance(content, str) else content)


def workbook(*sheets, prepare=None):
    """An .xlsx file, with a list of rows for each sheet."""
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Feuille{number}")
        for row in rows:
            sheet.append(row)
    if prepare:
        prepare(book)
    saved = io.BytesIO()
    book.save(saved)
    return File("r.xlsx", saved.getvalue())


def _attempt(scene, files, options):
    response = import_files(scene.table, files, **options)
    for lang in LANGUAGES:
        view = View(scene.table.store.world, (), response.view.viewer, scene.table.catalog(lang))
        view.lines(response.outcome.record)
        if response.refusal:
            view.text(response.refusal.message)
    return response


def imported(scene, *files, **options):
    """The text of an import that must be accepted."""
    response = _attempt(scene, files, options)
    assert response.ok, response.error
    return response.text


def refusal(scene, *files, **options):
    """The code and the text of an import that must be refused and store nothing."""
    before = scene.table.store.history.last_number(), scene.table.store.world
    response = _attempt(scene, files, options)
    assert not response.ok, response.text
    assert (scene.table.store.history.last_number(), scene.table.store.world) == before
    return response.refusal.code, response.error


def cast(scene):
    return list(scene.table.world.characters.values())


def evening(game, seed, lines=40, path=None):
    """A campaign of seeded random play."""
    scene, player = Scene(f"game {game}", seed=seed, path=path), RandomPlayer(seed)
    table = scene.table
    for name in NAMES:
        if not table.send(player.addition(table.world, name)).ok:
            scene.do(f"add {name}")
    for _ in range(lines):
        table.send(player.line(table.world))
    return scene
