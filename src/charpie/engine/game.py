"""What a game provides. `docs/adding-a-game.md` walks through it."""

import sys
import tomllib
from collections.abc import Hashable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from msgspec.structs import fields as fields_of

from charpie.engine.actions import Action
from charpie.engine.care import Care as Care
from charpie.engine.care import Prognoses
from charpie.engine.combat import Fights
from charpie.engine.context import Context
from charpie.engine.health import Field as Field
from charpie.engine.health import Move as Move
from charpie.engine.health import Status as Status
from charpie.engine.health import Todo as Todo
from charpie.engine.params import Param
from charpie.engine.parts import Tallying, Upgrades
from charpie.engine.rulings import Rulebook
from charpie.engine.supplies import SupplyKind
from charpie.engine.text.catalog import Messages, read_messages
from charpie.engine.text.words import Word
from charpie.engine.timers import Beat as Beat
from charpie.engine.timers import Timer

S = TypeVar("S")
R = TypeVar("R")

_TURN = Word("turn|tour|turns|tours")


class Game(Fights[S, R], Prognoses[S, R]):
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
    # The supplies that its actions spend.
    supplies: tuple[SupplyKind, ...] = ()
    # The fields that `set` can overrule.
    settable: tuple[Param, ...] = ()
    # The fields that say how badly someone is hurt, which the odds show first. The odds name a
    # field by the message `field-NAME`, and a value that is text by `NAME-VALUE`.
    headline: tuple[str, ...] = ()
    upgrades: Upgrades[R] = Upgrades()
    tallying: Tallying[S, R] = Tallying()

    # --- Time. `rest` is `None` for someone who was not told to rest.

    # Those that run out at the same second end in this order.
    timers: tuple[Timer[S, R], ...] = ()
    # The options of `rest`.
    rest_params: tuple[Param, ...] = ()

    def turn_length(self, rules: R) -> int:
        """Seconds that `next turn` lets pass before the beat; 0 if a turn has no length."""
        return 0

    def turn_span(self, rules: R) -> int:
        """The seconds of a wait that count as a turn, which a turn with no length needs too."""
        return self.turn_length(rules)

    def units(self, rules: R) -> Mapping[Word, int]:
        """The game's own units of time, in seconds: by default the turn, if it has a length."""
        return {_TURN: length} if (length := self.turn_length(rules)) else {}

    def begin_rest(self, ctx: Context[S, R], who: int, seconds: int, **options: Any) -> Hashable:
        """Like an action, it may refuse. It returns the `rest` that the methods around it get."""
        return True

    def end_rest(self, ctx: Context[S, R], state: S, seconds: int, rest: Any) -> S:
        return state

    def end_beat(self, ctx: Context[S, R], state: S, beat: Beat) -> S:
        """Called for each living character."""
        return state

    # --- What the game is made of. A game that is not a folder gives these itself.

    @property
    def name(self) -> str:
        return self.word.name

    @cached_property
    def messages(self) -> Messages:
        return Messages(partial(read_messages, folder_of(self)))

    @cached_property
    def example(self) -> str:
        """An evening in French, every roll given; or nothing."""
        script = folder_of(self) / "example.txt"
        return script.read_text("utf-8") if script.is_file() else ""

    @cached_property
    def rulebook(self) -> Rulebook:
        rules_type: Any = self.rules_type
        sheet_type = get_type_hints(rules_type)["ordinary"]
        keys = {field.name: field.encode_name for field in fields_of(sheet_type)}
        scores = ("|".join([keys[p.key], p.word.french, *p.word.spellings]) for p in self.scores)
        declared = tomllib.loads((folder_of(self) / "rules.toml").read_text("utf-8"))
        return Rulebook(declared, rules_type, tuple(map(Word, scores)))


def folder_of(game: Game[Any, Any]) -> Path:
    """Where its class is written."""
    return Path(str(sys.modules[type(game).__module__].__file__)).parent
