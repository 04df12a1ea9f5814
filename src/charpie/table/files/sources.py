"""Telling what a file is, and for which game."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from charpie.engine.described import Described
from charpie.engine.events import Msg, Refusal
from charpie.engine.game import Game
from charpie.engine.limits import WEAPONS
from charpie.engine.parts import ReadsSheets, SheetFile
from charpie.engine.registry import all_games, find_game
from charpie.engine.weapons import make_weapon
from charpie.engine.world import Character, World
from charpie.exchange import limits
from charpie.exchange.house_rules import HouseRules, read_house_rules
from charpie.exchange.text import read_text
from charpie.play.characters import new_character
from charpie.play.packs import fitted
from charpie.play.verbs.weapons import armed
from charpie.table.files import campaigns
from charpie.table.files.descriptions import is_description, read_description
from charpie.table.files.file import File, Newcomer
from charpie.table.files.layout import WORKBOOKS, Roster
from charpie.table.files.rosters import read_roster

_ROSTERS = (".csv", ".tsv", ".txt", *WORKBOOKS)


class Source:
    """A file, read as far as it can be without a campaign.

    `game` is the one that it says it is for, and `encoding` the one that its text was read in.
    """

    def __init__(self, file: File, encoding: str | None = None, lang: str = "en") -> None:
        self.file = file
        self.encoding = ""
        self.game: Game[Any, Any] | None = None
        self.described: Described | None = None
        self.rules: HouseRules | None = None
        self.roster: Roster | None = None
        self.campaign: World | None = None
        if not file.content:
            raise Refusal("file-empty")
        limits.check_size(len(file.content), file.largest)
        if file.is_campaign:
            self.campaign = campaigns.world_in(file)
            self.game = self.campaign.game
            return
        if file.ending == ".numbers":
            raise Refusal("workbook-other-format")
        if file.is_rules:
            text, self.encoding = read_text(file.content, encoding)
            if is_description(text):
                self.game = self.described = read_description(text, lang)
            else:
                self.rules = read_house_rules(text)
        elif file.ending in _ROSTERS:
            self.roster = Roster(file, encoding)
            self.encoding = self.roster.encoding
        else:
            self.game = _game_reading(file.ending)
            # A game's own reader gets the bytes, and knows UTF-8 at least.
            if encoding:
                text, self.encoding = read_text(file.content, encoding)
                self.file = File(file.name, text.encode())

    def name_game(self, own: Game[Any, Any] | None) -> None:
        """House rules may be for a campaign's `own` game, which no other campaign knows."""
        if self.rules and (name := self.rules.game):
            self.game = own if own and own.word.matches(name) else find_game(name)

    def characters(self, world: World, only: Sequence[str]) -> tuple[list[Newcomer], list[Msg]]:
        if self.campaign:
            return campaigns.copy_characters(world, self.campaign, only), []
        if self.roster:
            return read_roster(world, self.roster)
        assert isinstance(world.game, ReadsSheets)
        sheet = world.game.read_sheet(world.rules, self.file.content, Path(self.file.title).stem)
        character = new_character(world, sheet.name, sheet.scores)
        if combat := world.game.combat:
            weapons = [
                make_weapon(combat, world.rules, name, _without_unset_flags(given))
                for name, given in sheet.weapons.items()
            ]
            character = reduce(armed, weapons[:WEAPONS], character)
        character = _less_what_is_spent(fitted(world, None, character), sheet)
        return [Newcomer(character, (), sheet.fields, sheet.remarks, frozenset(sheet.scores))], []

    def likely_game(self) -> Game[Any, Any] | None:
        """For a roster, the one game whose scores its headers name best."""
        if self.roster is None:
            return self.game
        suits = {game: self.roster.scores_named(game) for game in all_games().values()}
        best = [game for game, scores in suits.items() if scores == max(2, *suits.values())]
        return best[0] if len(best) == 1 else None


def _less_what_is_spent(character: Character[Any], sheet: SheetFile) -> Character[Any]:
    pack = character.pack
    clips = (replace(c, left=min(c.size, sheet.rounds.get(c.weapon, c.size))) for c in pack.clips)
    supplies = (
        replace(each, count=min(each.count, max(0, each.count - sheet.spent.get(each.name, 0))))
        for each in pack.supplies
    )
    return replace(character, pack=replace(pack, supplies=tuple(supplies), clips=tuple(clips)))


def _without_unset_flags(given: Mapping[str, Any]) -> dict[str, Any]:
    """Each would be written out wherever the weapon is shown."""
    return {key: value for key, value in given.items() if value is not False}


def _game_reading(ending: str) -> Game[Any, Any]:
    games = all_games().values()
    for game in games:
        if isinstance(game, ReadsSheets) and ending in game.sheet_files:
            return game
    raise Refusal("file-unknown-kind", endings=endings_for(games))


def endings_for(games: Iterable[Game[Any, Any]]) -> tuple[str, ...]:
    own = [ending for game in games if isinstance(game, ReadsSheets) for ending in game.sheet_files]
    return (*_ROSTERS, ".toml", ".json", ".charpie", *own)
