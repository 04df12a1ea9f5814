"""What a game provides. `docs/adding-a-game.md` walks through it."""

import sys
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from msgspec.structs import fields as fields_of

from charpie.engine.actions import Action
from charpie.engine.care import Care as Care
from charpie.engine.care import Prognoses
from charpie.engine.combat import Fights
from charpie.engine.health import Field as Field
from charpie.engine.health import Move as Move
from charpie.engine.health import Status as Status
from charpie.engine.health import Todo as Todo
from charpie.engine.params import Param
from charpie.engine.rulings import Rulebook
from charpie.engine.secrets import Secrets
from charpie.engine.sheet_files import SheetFile as SheetFile
from charpie.engine.sheet_files import SheetFiles
from charpie.engine.text.words import Word
from charpie.engine.time import Beat as Beat
from charpie.engine.time import Time
from charpie.engine.upgrades import Upgrades

S = TypeVar("S")
R = TypeVar("R")


class Game(Time[S, R], Fights[S, R], Prognoses[S, R], Secrets[S], SheetFiles[R]):
    """A rule set. Its folder holds `rules.toml`, `locale/` and `example.txt`.

    The state `S` is `Frozen` and has a `sheet`, itself `Frozen`, with a field for each of `scores`.
    The rules `R` are a `RuleSet` with an `ordinary` sheet, for the scores that `add` is not given.
    A game must write the abstract methods of `Health`. Each other base is an optional part.
    """

    word: Word
    state_type: type[S]
    rules_type: type[R]
    scores: tuple[Param, ...]
    actions: tuple[Action, ...]
    # The fields that `set` can overrule.
    settable: tuple[Param, ...] = ()
    # The fields that say how badly someone is hurt, which the odds show first. The odds name a
    # field by the message `field-NAME`, and a value that is text by `NAME-VALUE`.
    headline: tuple[str, ...] = ()
    upgrades: Upgrades[R] = Upgrades()

    @property
    def name(self) -> str:
        return self.word.name

    @cached_property
    def folder(self) -> Path:
        return Path(str(sys.modules[type(self).__module__].__file__)).parent

    @cached_property
    def rulebook(self) -> Rulebook:
        rules_type: Any = self.rules_type
        sheet_type = get_type_hints(rules_type)["ordinary"]
        keys = {field.name: field.encode_name for field in fields_of(sheet_type)}
        scores = ("|".join([keys[p.key], p.word.french, *p.word.spellings]) for p in self.scores)
        return Rulebook(self.folder / "rules.toml", rules_type, tuple(map(Word, scores)))
