"""The moves open to a fighter, and the one that their orders pick.

A game only lists ways to attack and to defend. Its rules say which are open, by refusing the rest.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from charpie.engine.combat import Way
from charpie.engine.context import Circumstances, Deeds
from charpie.engine.events import Refusal
from charpie.engine.frozen import Frozen
from charpie.engine.game import Game, Move
from charpie.engine.supplies import NO_PACK, Pack
from charpie.engine.weapons import Weapon, typed_weapon
from charpie.engine.world import Character
from charpie.odds.fights.lineup import Fighter
from charpie.play.calls import Call, call_of
from charpie.play.verbs.supplies import reload_call

T = TypeVar("T")
_EMPTY, _LOADING = "too-few-rounds", "still-reloading"
_UNDEFENDED = Way("no-defence")


class Kit(Frozen):
    """All that a forecast keeps of a fighter besides their state.

    `weapons` are in order of preference, and `None` is to hold none. `closed` is the metres that
    they have come towards the foe. In the middle of a go, `follow` is its way and its next move.
    The fields from `pack` on are kept in the fight and the context when one fight is played.
    """

    weapons: tuple[Weapon | None, ...]
    hand: Weapon | None
    attack: str
    defence: str
    passes: int
    surprised: bool
    closed: float = 0
    follow: tuple[str, int] | None = None
    pack: Pack = NO_PACK
    pass_number: int = 1
    deeds: Deeds = ()
    gone: bool = False
    speed: int | None = None

    @staticmethod
    def of(fighter: Fighter) -> "Kit":
        character, orders = fighter.character, fighter.orders
        weapons = sorted(
            character.weapons, key=lambda w: (w.name != orders.weapon, w is not character.weapon)
        )
        hand = weapons[0] if weapons else None
        choices = orders.attack, orders.defence, orders.passes
        return Kit((*weapons, None), hand, *choices, fighter.surprised, pack=character.pack)

    @property
    def holds_back(self) -> bool:
        return self.surprised or 0 < self.passes < self.pass_number

    @property
    def has_acted(self) -> bool:
        return not all(deed.free for deed in self.deeds)


class Choice(NamedTuple):
    """A call, and what it does to the kit of whoever makes it."""

    call: Call
    hand: Weapon | None
    follow: tuple[str, int] | None = None
    metres: float = 0

    def taken(self, kit: Kit) -> Kit:
        return moved(None, kit, *self[1:])


def moved(
    ctx: object, kit: Kit, hand: Weapon | None, follow: tuple[str, int] | None, metres: float
) -> Kit:
    return replace(kit, hand=hand, follow=follow, closed=kit.closed + metres)


class Party(NamedTuple):
    """One of the two whom a move concerns."""

    who: int
    state: Any
    kit: Kit


class Moves:
    def __init__(self, game: Game[Any, Any], rules: Any, distance: float) -> None:
        assert game.combat
        self._game, self._combat, self._rules, self._distance = game, game.combat, rules, distance
        self.attacks, self.defences = cache(self._attacks), cache(self._defences)
        self._call = cache(self._make_call)

    def choose(
        self, own: Party, foe: Party, attempt: Callable[[Call], T | Refusal]
    ) -> tuple[Choice, T] | None:
        """The first move that `attempt` can play, with what that returns; `None` for a lost go."""
        kit = own.kit
        if kit.holds_back or self._combat.spent_go(self._rules, own.state):
            return None
        if move := self._combat.readying(self._rules, own.state):
            return _tried(Choice(call_of(self._game, move, own.who, None), kit.hand), attempt)
        gap = self._distance and max(0.0, self._distance - kit.closed - foe.kit.closed)
        empty, is_loading = list[Weapon](), False
        for weapon, way, at in self._ways(own, gap):
            for choice in self._choices(own, foe, weapon, way, at):
                if not isinstance(result := attempt(choice.call), Refusal):
                    return choice, result
                code = result.code
            if code == _LOADING:
                is_loading = True
            elif code == _EMPTY and weapon:
                empty += [] if self._combat.is_thrown(self._typed(weapon)) else [weapon]
            elif kit.has_acted and not gap:
                # Another weapon stands in for one that is useless. It gives no second attack.
                return None
        if kit.follow or is_loading or not (last := self._last_resort(own, empty, gap)):
            return None
        return _tried(last, attempt)

    def _ways(self, own: Party, gap: float) -> Iterator[tuple[Weapon | None, Way, int]]:
        """Each with its weapon, and the place of its next move."""
        kit = own.kit
        name, at = kit.follow or (None, 0)
        for weapon in (kit.hand,) if name else kit.weapons:
            ways = _preferring(self.attacks(own.state.sheet, weapon, gap), kit.attack)
            if gap and all(way.name != kit.attack for way in ways):
                # Whoever prefers to fight at close quarters closes in first.
                close = self.attacks(own.state.sheet, weapon, 0)
                ways = () if any(way.name == kit.attack for way in close) else ways
            for way in ways:
                if name in (None, way.name) and at < len(way.moves):
                    yield weapon, way, at

    def _choices(
        self, own: Party, foe: Party, weapon: Weapon | None, way: Way, at: int
    ) -> Iterator[Choice]:
        """One for each of the foe's defences, the last being none."""
        follow, held = (way.name, at + 1) if at + 1 < len(way.moves) else None, foe.kit.hand
        defences: list[Way | None] = [None]
        if not foe.kit.surprised:
            offered = _preferring(self.defences(foe.state.sheet, held, weapon), foe.kit.defence)
            fitting = [d for d in offered if all(m.verb == way.moves[at].verb for m in d.moves)]
            defences = [*fitting, _UNDEFENDED]
        for defence in defences:
            call = self._call(own.who, foe.who, weapon, held, way, at, defence)
            yield Choice(call, weapon, follow)

    def _last_resort(self, own: Party, empty: list[Weapon], gap: float) -> Choice | None:
        """To reload, or else to close in."""
        if empty:
            bearer = Character("", None, weapons=(empty[0],))
            return Choice(reload_call(self._game, self._rules, {own.who: bearer}), empty[0])
        if not (gap and (approach := self._combat.approach(self._rules))):
            return None
        move, metres = approach
        return Choice(
            call_of(self._game, move, own.who, None), own.kit.hand, None, min(metres, gap)
        )

    def _typed(self, weapon: Weapon | None) -> Any:
        return weapon and typed_weapon(self._combat, weapon)

    def _attacks(self, sheet: Any, weapon: Weapon | None, gap: float) -> Sequence[Way]:
        return self._combat.attacks(self._rules, sheet, self._typed(weapon), gap)

    def _defences(self, sheet: Any, held: Weapon | None, against: Weapon | None) -> Sequence[Way]:
        return self._combat.defences(self._rules, sheet, self._typed(held), self._typed(against))

    def _make_call(
        self,
        who: int,
        foe: int,
        weapon: Weapon | None,
        held: Weapon | None,
        way: Way,
        at: int,
        defence: Way | None,
    ) -> Call:
        """With no `defence`, the foe is surprised."""
        move = way.moves[at]
        options = [each.args for each in defence.moves] if defence else [self._combat.surprised]
        args = {key: value for each in (move.args, *options) for key, value in each.items()}
        weapons = {key: self._typed(each) for key, each in ((who, weapon), (foe, held)) if each}
        call = call_of(self._game, Move(move.verb, args), foe, who)
        # The foe stands, and to check that they live would read all their wounds.
        return replace(
            call,
            action=replace(call.action, on_dead=True),
            circumstances=Circumstances(acting=who, weapons=weapons),
            packs=(-who, -foe),
        )


def _tried(choice: Choice, attempt: Callable[[Call], T | Refusal]) -> tuple[Choice, T] | None:
    return None if isinstance(result := attempt(choice.call), Refusal) else (choice, result)


def _preferring(ways: Sequence[Way], name: str) -> Sequence[Way]:
    return sorted(ways, key=lambda way: way.name != name) if len(ways) > 1 else ways
