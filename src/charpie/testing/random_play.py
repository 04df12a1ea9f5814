"""A table for any game, and seeded lines made from its declarations."""

import random
from functools import cached_property
from pathlib import Path
from typing import Any

from charpie.dice import parse_dice
from charpie.engine import Game
from charpie.engine.actions import Targets, Verb
from charpie.engine.params import Kind, Param
from charpie.engine.registry import find_game
from charpie.engine.world import World
from charpie.language.parser import Parsed
from charpie.language.writer import write_line
from charpie.play.verbs import clock
from charpie.table.commands.setup import start
from charpie.table.files.descriptions import read_description
from charpie.table.service import Table
from charpie.table.verbs import vocabulary
from charpie.views.viewer import GM

NAMES = ("Ana", "Bob", "Doc")
DURATIONS = (1, 3, 12, 59, 60, 300, 900, 3_600, 6 * 3_600, 86_400, 3 * 86_400, 7 * 86_400)
_AMOUNTS = ("0", "1", "1", "2", "2", "3", "4", "5", "7", "9", "13", "24", "1d4", "2d3+1")
_LONGEST_IN_A_FIGHT = 61
_OTHER_LINES = (
    *("next turn",) * 4,
    *("next scene", "next episode", "next adventure", "fight", "next", "next", "fight end"),
    "initiative",
)


class OfAGame:
    """Tests of `game`: its name, or the path of its description."""

    game: str

    @cached_property
    def _game(self) -> Game[Any, Any]:
        if self.game.endswith(".toml"):
            return read_description(Path(self.game).read_text("utf-8"))
        return find_game(self.game)

    def _table(self, seed: int, path: Path | None = None) -> Table:
        table = Table(path, seed=seed)
        with table.transaction():
            start(table.store, self._game, "game", GM.name)
        return table


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def addition(self, world: World, name: str) -> str:
        action = vocabulary(world.game).require("add")
        given = self._values(world, world.game.scores, 0.5) | {"name": (name,)}
        return write_line(Parsed(action, given=given), world.rules, "en")

    def line(self, world: World) -> str:
        """Often one that the rules refuse."""
        pick, words = self.random.random(), vocabulary(world.game)
        if pick < 0.04:
            return self.use(world, words.find("arm") or words.require("effect"), 0.4)
        if pick < 0.06:
            return self.use(world, words.require("effect"), 0.3)
        if pick < 0.65:
            return self.use(world, self.random.choice(world.game.actions))
        if pick < 0.82:
            return self.use(world, self.random.choice(clock.verbs(world.game)[:2]))
        if pick < 0.93:
            return self.random.choice(_OTHER_LINES)
        if pick < 0.97:
            return self.use(world, words.require(self.random.choice(("set", "sheet"))), 0.12)
        return self.ruling(world)

    def ruling(self, world: World) -> str:
        key, ruling = self.random.choice(list(world.game.rulebook.rulings.items()))
        values = [word.name for word in ruling.words] or ["0", "1", "-1", "3", "1s", "1,2"]
        return f"rule {key}={self.random.choice(values)}"

    def use(self, world: World, action: Verb, share: float = 0.25) -> str:
        """A line of this action, with about that `share` of its optional parameters."""
        many = action.targets is Targets.MANY and self.random.random() < 0.15
        targets = self.random.sample(NAMES, 0 if action.targets is Targets.NONE else 1 + many)
        given = self._values(world, action.params, share)
        given.pop("hidden", None)
        # Thousands of turns alike would take long, and show nothing more than a few.
        if action.name == "effect" and "damage" in given:
            given |= {"turns": self.random.randint(1, 4), "for_": None}
        if world.setting.fight and action.name in ("wait", "rest") and "duration" in given:
            given["duration"] = min(given["duration"], _LONGEST_IN_A_FIGHT)
        parsed = Parsed(action, tuple(targets), given=given, anyway=self.random.random() < 0.25)
        return write_line(parsed, world.rules, self.random.choice(("en", "fr")))

    def _values(self, world: World, params: tuple[Param, ...], share: float) -> dict[str, Any]:
        chosen = [p for p in params if p.required or self.random.random() < share]
        return {param.key: self._value(world, param) for param in chosen}

    def _value(self, world: World, param: Param) -> Any:
        choose = self.random.choice
        match param.kind:
            case Kind.CHARACTER:
                return choose(NAMES)
            case Kind.AMOUNT:
                return parse_dice(choose(_AMOUNTS))
            case Kind.INTEGER:
                return self._integer(param)
            case Kind.INTEGERS:
                length = min(param.lengths[0] + self.random.randrange(8), param.lengths[1])
                return tuple(sorted(self._integer(param) for _ in range(length)))
            case Kind.CHOICE:
                return choose([word.name for word in param.choices(world.rules)] or ["none"])
            case Kind.FLAG:
                return True
            case Kind.DURATION:
                return choose(DURATIONS)
            case Kind.DISTANCE:
                return choose((0.5, 2.0, 3.0, 7.0, 10.0, 12.0, 25.0))
            case Kind.LABEL | Kind.WEAPON:
                return choose(("<b>{ $x }", "Sabre"))
            case Kind.TEXT | Kind.NAMES:
                return "<b>{ $x }"

    def _integer(self, param: Param) -> int:
        reach = self.random.choice((2, 2, 6, 6, 10, 10, 10, 60))
        value = self.random.randint(-3 if param.low < 0 else 0, reach)
        return min(max(value, param.low), param.high)
