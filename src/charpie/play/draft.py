"""One line being played. It touches no file, so a refusal leaves nothing behind."""

from collections.abc import Callable, Mapping, MutableSet
from typing import Any

from msgspec.structs import replace

from charpie.engine import limits
from charpie.engine.events import Arg, Audience, Event, Refusal, Weight
from charpie.engine.read_rules import rules_read
from charpie.engine.text.words import fold
from charpie.engine.world import Character, World
from charpie.language.names import Names, check_name
from charpie.play.calls import Call
from charpie.play.dice_source import DiceSource
from charpie.play.packs import collect, fitted, stored
from charpie.play.steps import Step
from charpie.play.time.timeline import PlayContext


class OutOfPlace(Refusal):
    """A line that needs a fight where there is none, or the reverse. A plan skips it."""


class Draft:
    """`world` is the campaign as the line leaves it; `changed` the characters that differ.

    With no `dice`, the draft leaves to chance what the line does to characters: it keeps that
    step in `unplayed`, for the odds to follow in every way that it can go.
    `new_id` gives the id for a character of a name. Ids are never used twice, even after an
    undo, so that a seat cannot come to see someone else.
    """

    def __init__(
        self,
        world: World,
        dice: DiceSource | None,
        names: Names | None = None,
        new_id: Callable[[str], int] | None = None,
        *,
        from_player: bool = False,
    ) -> None:
        self.before = self.world = world
        self.changed: set[int] = set()
        # Those whose action the line is.
        self.actors: tuple[int, ...] = ()
        # False for a line that is played again, and took nobody's number the first time.
        self.may_renumber = True
        self.extras: dict[str, Any] = {}
        self.leaves_to_chance = dice is None
        self.unplayed: Step | None = None
        self.play = PlayContext(world, dice or DiceSource(None))
        self.play.from_player = from_player
        self._names = names
        self._new_id = new_id

    @property
    def names(self) -> Names:
        if self._names is None:
            self._names = Names(self.world.characters)
        return self._names

    def step(self, step: Step) -> None:
        """Do something to the characters. A foreseeable line does so at most once."""
        if self.leaves_to_chance:
            self.unplayed = step
            return
        if isinstance(step, Call):
            self.call(step)
        else:
            step.run(self.play)

    def call(self, call: Call) -> str | None:
        """Play a game's action, and return its verdict."""
        verdict = call.run(self.play)
        if call.others:
            self._keep_secret(call)
        return verdict

    def _keep_secret(self, call: Call) -> None:
        """Of a dealing with someone hidden, a player hears only if it changed their character."""
        play, characters = self.play, self.world.characters
        hidden = {who for who in (*call.targets, *call.others) if characters[who].unseen}
        if hidden.intersection(call.others) or hidden.issuperset(call.targets):
            changed = [
                who for who, new in play.states.items() if who > 0 and new != characters[who].state
            ]
            play.events[:] = [
                event if event.args.get("who") in changed else replace(event, audience=Audience.GM)
                for event in play.events
            ]

    def finish(self) -> None:
        if left := self.play.dice_source.left:
            answers = ",".join(map(str, reversed(left)))
            raise Refusal("answers-left-over", answers=answers, used=len(self.play.rolls))
        self.settle()
        rulebook, rulings = self.world.game.rulebook, self.world.rulings
        if keys := rulebook.assumed(rulings, rules_read(self.play.rules)):
            self.play.explain("rests-on-assumed", rules=rulebook.cited(rulings, keys))

    def settle(self) -> None:
        """Bring `world` up to date with what the rules have done."""
        play, characters = self.play, self.world.characters
        for who in [key for key in play.states if key > 0]:
            collect(play, who)
        packs = {-key: stored(play.states.pop(key)) for key in list(play.states) if key < 0}
        if packs := {who: new for who, new in packs.items() if new != characters[who].pack}:
            self.put({who: replace(characters[who], pack=new) for who, new in packs.items()})
            characters = self.world.characters
        states = {who: new for who, new in play.states.items() if new != characters[who].state}
        for who in states:
            play.announce(who)
        if states:
            self.put({who: replace(characters[who], state=new) for who, new in states.items()})
        if (clock := self.before.setting.clock + play.elapsed) != self.world.setting.clock:
            self.set(clock=clock)

    def say(self, id: str, /, **args: Arg) -> None:
        self.play.say(id, **args)

    def say_to_all(self, id: str, /, **args: Arg) -> None:
        self.play.events.append(Event(id, args, Weight.STORY, Audience.ALL, self.play.elapsed))

    def say_to_player(self, id: str, /, **args: Arg) -> None:
        """For the player of `who`, what the GM is told in other words."""
        self.play.events.append(Event(id, args, Weight.STORY, Audience.PLAYER, self.play.elapsed))

    def update(self, **changes: Any) -> None:
        self.world = self.play.world = replace(self.world, **changes)

    def set(self, **changes: Any) -> None:
        self.update(setting=replace(self.world.setting, **changes))

    def put(self, characters: Mapping[int, Character[Any] | None]) -> None:
        """Replace characters, or with `None` remove them."""
        old = self.world.characters
        new, renamed = dict(old), False
        for who, character in characters.items():
            if character is None:
                del new[who]
            else:
                new[who] = fitted(self.world, old[who], character)
            renamed = renamed or character is None or character.name != old[who].name
        self.changed.update(characters)
        self.update(characters=new)
        if renamed:
            self._names = None

    def check_room(self, newcomers: int) -> None:
        if len(self.world.characters) + newcomers > limits.CHARACTERS:
            raise Refusal("too-many-characters", limit=limits.CHARACTERS)

    def claim_name(self, typed: str, taken: MutableSet[str]) -> str:
        """A name that neither the cast nor `taken` has, which then joins `taken`."""
        name = check_name(typed)
        if self.names.exact(name) or fold(name) in taken:
            raise Refusal("name-taken", name=name)
        taken.add(fold(name))
        return name

    def add(self, characters: list[Character[Any]]) -> list[int]:
        """Bring in new characters, whose names must be free, and return their ids."""
        assert self._new_id, "only the table adds characters"
        self.check_room(len(characters))
        added: dict[int, Character[Any]] = {}
        taken: set[str] = set()
        for character in characters:
            name = self.claim_name(character.name, taken)
            newcomer = replace(character, name=name, unmet=character.offstage)
            added[self._new_id(name)] = fitted(self.world, None, newcomer)
        self.changed.update(added)
        self.update(characters=self.world.characters | added)
        self._names = self.names.with_more(added)
        return list(added)
