"""Which campaign to play, when the command line names none."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from charpie.cli.keyboard import read_plainly
from charpie.cli.screen import Screen
from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.registry import all_games
from charpie.engine.text.catalog import Catalog, game_title
from charpie.engine.text.words import fold
from charpie.table.folder import campaign_path, campaigns_in, name_of


def _pick(screen: Screen, labels: Sequence[str], question: str) -> int | str:
    """The index of a label given by its number or typed out; else what was typed."""
    for number, label in enumerate(labels, 1):
        screen.write(f"  {number}. {label}")
    while not (typed := read_plainly(f"{question} ").strip()):
        pass
    spellings = ((str(number), fold(label)) for number, label in enumerate(labels, 1))
    return next((at for at, known in enumerate(spellings) if fold(typed) in known), typed)


def choose_campaign(screen: Screen, folder: Path, say: Catalog) -> Path:
    """One of the folder's campaigns, or the path for a new one."""
    paths = campaigns_in(folder)
    if paths:
        screen.write(say("play-your-campaigns", folder=str(folder)))
    while True:
        question = say("play-which" if paths else "play-first")
        picked = _pick(screen, [name_of(path) for path in paths], question)
        try:
            return paths[picked] if isinstance(picked, int) else campaign_path(folder, picked)
        except Refusal as refusal:
            screen.write(say.text(refusal.message), "red")


def choose_game(screen: Screen, say: Catalog) -> Game[Any, Any]:
    games = list(all_games().values())
    titles = [game_title(say.lang, game.messages) for game in games]
    while True:
        picked = _pick(screen, titles, say("play-which-game"))
        if isinstance(picked, int):
            return games[picked]
        verb, _, name = picked.partition(" ")
        for game in games:
            if game.word.matches(picked) or (
                fold(verb) in ("game", "jeu") and game.word.matches(name)
            ):
                return game
