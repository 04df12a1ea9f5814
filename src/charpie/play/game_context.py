"""A context as the engine sees it: with its game, the whole cast, and time."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from charpie.engine.context import Context
from charpie.engine.frozen import Frozen
from charpie.engine.game import Game
from charpie.engine.supplies import Pack, supply_label


class Passage(Frozen):
    """Some seconds. In a fight a turn ends every `turn` seconds, of which `into_turn` are gone.

    At the table, one that `may_stop` breaks off before a death.
    """

    seconds: int
    turn: int = 0
    into_turn: int = 0
    may_stop: bool = False

    def to_turn_end(self, now: int) -> int:
        return self.turn - (self.into_turn + now) % self.turn

    def ends_turn(self, now: int) -> bool:
        return bool(self.turn) and not (self.into_turn + now) % self.turn


class GameContext(Context[Any, Any]):
    game: Game[Any, Any]
    # Why the latest time to pass broke off, if it did.
    stops: tuple[Any, ...] = ()

    @abstractmethod
    def everyone(self) -> Iterable[int]:
        """The ids of all characters, in the order in which they were added.

        Among them are the negative keys of the packs that time or a beat may change.
        """

    def spend(self, who: int, supply: str, count: int = 1) -> None:
        if (left := self.carried(who, supply)) is None:
            return
        if left < count:
            label = supply_label(self.game.supplies, supply)
            self.forbid("too-few-left", who=who, supply=label, left=left)
        if min(left, count):
            self.change(-who, _use, supply, min(left, count))

    def each(self, ids: Iterable[int], work: Callable[[int], Any], *, apart: bool = True) -> None:
        outer = self.subject
        try:
            for self.subject in ids:
                work(self.subject)
        finally:
            self.subject = outer

    def note_regain(self, before: Any, after: Any) -> None:
        """An effect has healed the subject. The table keeps that for the tally."""

    def each_unbidden(self, work: Callable[[int], Any]) -> None:
        """Do `work` for everyone, those offstage included, though no line has named them."""
        self.each(self.everyone(), work)

    @abstractmethod
    def pass_time(self, passage: Passage, rests: Mapping[int, Hashable]) -> int:
        """Let time pass for all, and return how much did. Only the table ever stops early."""


def _use(ctx: GameContext, pack: Pack, name: str, count: int) -> Pack:
    supply = pack.supply(name)
    assert supply
    label, left = supply_label(ctx.game.supplies, name), supply.count - count
    ctx.tell("supply-spent", supply=label, count=count, left=left)
    return pack.with_supply(replace(supply, count=left))
