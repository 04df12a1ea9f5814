"""A context that rolls or asks, and records what happens."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from charpie.dice import Hits, Pool, Roll
from charpie.dice.expression import number_of
from charpie.engine.effects import effects_of
from charpie.engine.events import Arg, Audience, Event, Msg, Weight
from charpie.engine.game import Game, Status
from charpie.engine.parts import Secretive, Sidelines, Tallying, part_of
from charpie.engine.pieces import Box, Gauge, Track
from charpie.engine.read_rules import ReadRules
from charpie.engine.supplies import Pack
from charpie.engine.world import World
from charpie.play.dice_source import Ask, DiceSource, Paused, Rolled
from charpie.play.game_context import GameContext
from charpie.play.packs import feels_time, pack_of
from charpie.play.scores import bearing

T = TypeVar("T")


def concealed(game: Game[Any, Any], rules: Any, state: Any) -> Any:
    """A state without the game's secrets or the GM's."""
    if isinstance(game, Secretive):
        state = game.conceal(state)
    known = tuple([effect for effect in effects_of(state) if not effect.secret])
    if len(known) == len(effects_of(state)):
        return state
    shown = bearing(game, rules, state, known)
    if game.status(rules, shown) is game.status(rules, state):
        return shown
    # A secret score is all that keeps them up, or down: its work then shows.
    return replace(state, gm_effects=known)


def appearance(game: Game[Any, Any], rules: Any, state: Any) -> str:
    """The one word that other players get, as the id of its message."""
    status = game.status(rules, state)
    if status is Status.UP:
        return f"looks-{('unhurt', 'scratched', 'hurt', 'badly-hurt')[game.hurt(rules, state)]}"
    if status is Status.DOWN and isinstance(game, Sidelines):
        return f"looks-{game.why_down(state)}"
    return f"looks-{status}"


def boxes_marked(game: Game[Any, Any], rules: Any, state: Any) -> int:
    """The damage that a character bears, in the game's boxes or points."""
    if (own := part_of(game, Tallying).boxes(rules, state)) is not None:
        return own
    if type(game).wounds is Game.wounds:
        # By default `wounds` only says how they look, while the card has the figure.
        for piece in game.draw(rules, state):
            if isinstance(piece, Gauge):
                return piece.most - piece.value
            if isinstance(piece, Track):
                return sum(box is not Box.EMPTY for row in piece.rows for box in row.boxes)
    return round(game.wounds(rules, state))


class Halt(Exception):
    """The moment being resolved must not happen yet."""

    def __init__(self, reason: Msg) -> None:
        super().__init__()
        self.reason = reason


class Recorder(GameContext):
    """Leaves `world` as it is, and gathers the new `states`, the `events` and the `rolls`."""

    explaining = True

    def __init__(self, world: World, dice_source: DiceSource) -> None:
        self.world = world
        self.game = world.game
        self.rules = ReadRules(world.rules)
        self.fighting = world.setting.fight is not None
        self.anyway = False
        self.dice_source = dice_source
        self.states: dict[int, Any] = {}
        self.events: list[Event] = []
        self.rolls: list[Rolled] = []
        self.elapsed = 0
        # The boxes that each has lost while time passed.
        self.losses: dict[int, int] = {}
        self.regained: dict[int, int] = {}
        self.may_stop = self.in_wait = False
        # True while time or a beat reaches everyone.
        self.unbidden = False
        self.detail = Weight.DETAIL
        self._branch = 0
        self._cast = world.characters
        self._asked: dict[int, int] = {}
        self._announced: dict[int, Any] = {}

    def __getitem__(self, who: int) -> Any:
        if who in self.states:
            return self.states[who]
        return self.world.characters[who].state if who > 0 else pack_of(self.world, -who)

    def pack(self, who: int) -> Pack:
        pack: Pack = self[-who]
        return pack

    def __setitem__(self, who: int, state: Any) -> None:
        if who in self.states or state != self[who]:
            self.states[who] = state

    def everyone(self) -> Iterable[int]:
        characters, status = self.world.characters, self.game.status
        packs = [
            -who
            for who, each in characters.items()
            if each.pack and feels_time(self.pack(who))
            if status(self.world.rules, self[who]) is not Status.DEAD
        ]
        return [*characters, *packs] if packs else characters

    def is_left_alone(self, who: int) -> bool:
        """What time does to someone offstage asks no dice and is only logged."""
        return self.unbidden and who > 0 and self.world.characters[who].offstage

    def stops_nothing(self, who: int) -> bool:
        """A player's character stops a wait even offstage."""
        return self.is_left_alone(who) and self.world.characters[who].npc

    def name_if_dead(self, who: int, before: Any) -> None:
        """The one thing that the GM is always told of someone offstage."""
        status, rules = self.game.status, self.world.rules
        if not self.is_left_alone(who) or status(rules, before) is Status.DEAD:
            return
        if status(rules, self[who]) is Status.DEAD:
            self.events.append(
                Event("died-offstage", {"who": who}, Weight.STORY, Audience.GM, self.elapsed)
            )

    def each_unbidden(self, work: Callable[[int], Any]) -> None:
        def watched(who: int) -> None:
            before = self[who]
            work(who)
            self.name_if_dead(who, before)

        self.unbidden = True
        try:
            super().each_unbidden(watched)
        finally:
            self.unbidden = False

    def note_regain(self, before: Any, after: Any) -> None:
        was, now = (boxes_marked(self.game, self.rules, state) for state in (before, after))
        if now < was:
            self.regained[self.subject] = self.regained.get(self.subject, 0) + was - now

    def forbid(self, code: str, /, **args: Arg) -> None:
        if not self.stops_nothing(self.subject):
            super().forbid(code, **args)

    def each(self, ids: Iterable[int], work: Callable[[int], Any], *, apart: bool = True) -> None:
        asks: list[Ask] = []
        outer = self._branch

        def on_its_branch(who: int) -> None:
            self._branch = who
            try:
                work(who)
            except Paused as paused:
                if not apart:
                    raise
                asks.extend(paused.asks)

        try:
            super().each(ids, on_its_branch)
        finally:
            self._branch = outer
        if asks:
            raise Paused(asks)

    def roll(self, roll: Roll[T], purpose: str, *, by: int = 0, secret: bool = False) -> T:
        if not roll.count:
            return roll.outcomes()[0][0]
        number = self._asked[self._branch] = self._asked.get(self._branch, -1) + 1
        who, dice, pool = by or self.subject, str(roll), isinstance(roll, Pool)
        # A newcomer does not exist until the line is played, so their roll is the line's own.
        who = who if who in self._cast else 0
        ask = Ask(
            self._branch, number, purpose, dice, who, pool, secret, self.elapsed, self.in_wait
        )
        unasked = self.is_left_alone(self.subject)
        rolled = self.dice_source.roll(ask, roll) if unasked else self.dice_source.answer(ask, roll)
        result = roll.read(rolled.answer)
        self.rolls.append(rolled)
        if len(rolled.answer.faces) > (0 if pool else 1) and isinstance(result, int | Hits):
            self.explain("faces", dice=dice, faces=str(rolled.answer), result=number_of(result))
        return result

    def record(self, id: str, args: dict[str, Arg], weight: Weight, audience: Audience) -> None:
        if self.subject:
            args.setdefault("who", self.subject)
            weight = Weight.ROUTINE if self.is_left_alone(self.subject) else weight
        self.events.append(Event(id, args, weight, audience, self.elapsed))

    def say(self, id: str, /, **args: Arg) -> None:
        self.record(id, args, Weight.STORY, Audience.GM)

    def tell(self, id: str, /, **args: Arg) -> None:
        self.record(id, args, Weight.STORY, Audience.OWNER)

    def explain(self, id: str, /, **args: Arg) -> None:
        self.record(id, args, self.detail, Audience.GM)

    def halt(self, id: str, /, **args: Arg) -> None:
        if self.may_stop and not self.stops_nothing(self.subject):
            raise Halt(Msg(id, {"who": self.subject, **args}))

    def announce(self, who: int, weight: Weight = Weight.STORY) -> None:
        """Say how a character now stands, if that has changed, to each as they may know it."""
        game, rules = self.game, self.world.rules
        before = concealed(game, rules, self._announced.get(who, self.world.characters[who].state))
        after = concealed(game, rules, self[who])
        self._announced[who] = self[who]
        if before == after:
            return
        if self.elapsed:
            lost = boxes_marked(game, rules, after) - boxes_marked(game, rules, before)
            if lost > 0:
                self.losses[who] = self.losses.get(who, 0) + lost
        summary = game.summary(rules, after)
        is_masked = any(each.secret and each.scores for each in effects_of(self[who]))
        if summary != game.summary(rules, before):
            audience = Audience.PLAYER if is_masked else Audience.OWNER
            self.record("stands", {"who": who, "summary": summary}, weight, audience)
            if is_masked:
                true = game.summary(rules, self[who])
                self.record("stands", {"who": who, "summary": true}, weight, Audience.GM)
        looks = appearance(game, rules, after)
        if looks != appearance(game, rules, before):
            self.record("stands", {"who": who, "summary": Msg(looks)}, weight, Audience.OTHERS)
