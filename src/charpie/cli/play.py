"""`charpie play`: open a campaign, or start one, and hand it to the GM."""

from pathlib import Path
from typing import Any

import click

from charpie.cli.choosing import choose_campaign, choose_game
from charpie.cli.common import FILE, command, seed_option
from charpie.cli.keyboard import keyboard
from charpie.cli.prompt import Prompt
from charpie.cli.screen import Screen
from charpie.engine.events import Refusal, msg
from charpie.engine.game import Game
from charpie.engine.registry import find_game
from charpie.engine.text.catalog import catalog
from charpie.table import Table, vocabulary
from charpie.table.folder import default_folder, free_path, opened, play_example
from charpie.views import View

# A larger cast is for `show` to draw.
_MOST_CARDS_ON_OPENING = 8


def _file_for(game: Game[Any, Any] | None, screen: Screen, lang: str) -> Path:
    folder, say = default_folder(), catalog(lang)
    if game:
        path = free_path(folder, say("play-example-name", game=game.name))
    else:
        path = choose_campaign(screen, folder, say)
    folder.mkdir(parents=True, exist_ok=True)
    return path


def _show_example(table: Table, game: Game[Any, Any], screen: Screen) -> None:
    if table.store.world:
        raise Refusal("play-example-needs-new", file=str(table.store.database.path))
    for line, response in play_example(table, game):
        if response:
            screen.write(f"> {line}", "bold")
            screen.reply(response, redraw=False)
        else:
            screen.write(f"\n{line}", "italic cyan")
    screen.write()


def _welcome(table: Table, path: Path, screen: Screen) -> None:
    view = table.view()
    screen.write(view.catalog("play-welcome", game=view.catalog("game-title"), file=str(path)))
    if not view.characters:
        screen.write(view.catalog("nobody-yet"))
    elif len(view.characters) <= _MOST_CARDS_ON_OPENING:
        for who in view.characters:
            screen.card(view, who, full=False)
    _resume_fight(view, screen)
    screen.asks(view)


def _resume_fight(view: View, screen: Screen) -> None:
    if not (fight := view.fight_view):
        return
    places = tuple(msg("name", who=place.who) for place in fight.places)
    screen.write(view.text(msg("fight-order", order=places)))
    if fight.current:
        go = msg("fight-acting", who=fight.current, turn=fight.turn, pass_number=fight.pass_number)
        screen.write(view.text(go))


@command("play")
@click.argument("file", type=FILE, required=False)
@click.option("--example", metavar="GAME")
@seed_option
def play(file: Path | None, example: str | None, seed: int | None, lang: str) -> None:
    screen = Screen()
    game = None if example is None else find_game(example)
    path = file or _file_for(game, screen, lang)
    with opened(path, lang=lang, seed=seed) as table:
        if game:
            _show_example(table, game, screen)
        elif table.store.world is None:
            table_game = choose_game(screen, table.catalog())
            verb = vocabulary(None).require("game").word.spelt(table.lang)
            screen.reply(table.send(f"{verb} {table_game.name}"))
        _welcome(table, path, screen)
        Prompt(table, screen).converse(keyboard(table))
