"""All that a rule can do. One rule runs at the table and under the odds, in different contexts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NoReturn, Self, TypeVar, TypeVarTuple

from msgspec import Struct

from charpie.dice import Dice, Hits, Pool, Roll, Sum
from charpie.dice.expression import Term, number_of
from charpie.engine.events import Arg, Forbidden, Msg, Refusal, msg
from charpie.engine.frozen import Frozen
from charpie.engine.supplies import NO_PACK, Pack

S = TypeVar("S")
R = TypeVar("R")
T = TypeVar("T")
Args = TypeVarTuple("Args")


class Deed(Frozen):
    """One thing that a combatant did in a pass of this turn. `amount` is the rule's own number.

    A `free` one, such as a word or a reaction, does not use their go.
    """

    who: int
    pass_number: int
    what: str
    amount: int = 0
    free: bool = False


Deeds = tuple[Deed, ...]


class Circumstances(Struct, frozen=True):
    """What an action may know besides the characters' states. `Context` says what each is."""

    acting: int = 0
    last_actor: int = 0
    acted: frozenset[int] = frozenset()
    weapons: Mapping[int, Any] = {}
    pass_number: int = 1
    deeds: Deeds = ()
    from_effect: bool = False


def readings(dice: Dice) -> list[Msg]:
    """How the dice that are kept were read: for some rollers `6d10K4` explodes first."""
    found = []

    def note(roll: Term) -> int:
        if type(roll) is Sum and roll.keep:
            kept, highest = abs(roll.keep), roll.keep > 0
            found.append(
                msg("dice-kept", dice=str(roll), count=roll.count, kept=kept, highest=highest)
            )
        return roll.low

    dice.evaluate(note)
    return found


class Context(ABC, Generic[S, R]):
    """A game's view of the table: `S` is its state of one character, `R` its rules.

    The functions given to `change`, `change_by` and `stage` are cached by the odds, so they are
    module-level functions of their hashable, positional arguments and of `rules`, `fighting` and
    `anyway`. They may roll, speak and call stages. They read no character and refuse nothing:
    an action does that, before its first roll.
    """

    rules: R
    fighting: bool
    anyway: bool
    subject: int = 0
    # True when a player sent the line: it may then rest on nothing that the game's `conceal` hides.
    from_player: bool = False
    # False when nobody will read the events: a hot rule can skip building its explanation.
    explaining: bool = False
    # False when nobody will read the verdict: an action may then make one stage of all its rolls.
    judging: bool = True
    # All those whom the line names, in its order, and whether the subject is the first or the
    # last for whom the action is run. What is done once for all of them goes with one of these.
    targets: tuple[int, ...] = ()
    first_target: bool = True
    last_target: bool = True
    circumstances = Circumstances()
    # What the action being played has given to `did`.
    noted: Deeds = ()

    # --- The fight. An action may read these; what it gives to `change` or `stage` may not.

    @property
    def acting(self) -> int:
        """Whose go it is; 0 if nobody's."""
        return self.circumstances.acting

    @property
    def last_actor(self) -> int:
        """Who played the action before this one since the marker last moved; 0 if nobody has."""
        return self.circumstances.last_actor

    @property
    def from_effect(self) -> bool:
        """Whether this damage, healing or change of score comes from one of the GM's effects."""
        return self.circumstances.from_effect

    def has_acted(self, who: int) -> bool:
        """Whether they have had their go in this turn, or used it by this action or another.

        A duration in turns that comes to them now must then not count this turn.
        """
        return who in self.circumstances.acted

    def did(self, who: int, what: str, amount: int = 0, *, free: bool = False) -> None:
        """Put a deed in the fight's record, before the action's first roll.

        An actor for whom the action notes nothing has done what its verb says.
        """
        self.noted += (Deed(who, self.circumstances.pass_number, what, amount, free),)

    def deeds(self, who: int) -> Deeds:
        """What someone whom the line names has done in this turn; by ticks, since their last go."""
        return tuple([deed for deed in self.circumstances.deeds + self.noted if deed.who == who])

    def deeds_in_pass(self, who: int) -> Deeds:
        now = self.circumstances.pass_number
        return tuple([deed for deed in self.deeds(who) if deed.pass_number == now])

    @abstractmethod
    def each(self, ids: Iterable[int], work: Callable[[int], Any], *, apart: bool = True) -> None:
        """Do `work` for each as the subject, whose rolls those then are.

        `apart` if none depends on another: real dice are then asked of them all at once.
        """

    def weapon(self, who: int) -> Any:
        """The weapon in the hand of someone whom the line names, or `None`."""
        return self.circumstances.weapons.get(who)

    # --- Characters

    @abstractmethod
    def __getitem__(self, who: int) -> S:
        """A character's state now."""

    @abstractmethod
    def __setitem__(self, who: int, state: S) -> None: ...

    def change(self, who: int, rule: Callable[[Self, S, *Args], S], /, *args: *Args) -> None:
        """Replace a character's state by `rule(ctx, state, *args)`; its events are about them."""
        outer, self.subject = self.subject, abs(who)
        try:
            self[who] = rule(self, self[who], *args)
        finally:
            self.subject = outer

    def change_by(
        self,
        who: int,
        rule: Callable[[Self, S, T], S],
        stage: Callable[[Self, *Args], T],
        /,
        *args: *Args,
    ) -> None:
        """`change(who, rule, stage(*args))`: roll a blow, then take it.

        The odds run the action once and loop over the blows, so this is the fast way to end one.
        """
        self.change(who, rule, self.stage(stage, *args))

    def stage(self, rule: Callable[[Self, *Args], T], /, *args: *Args) -> T:
        """Call a sub-rule that reads a few numbers. The odds merge its equal results."""
        return rule(self, *args)

    # --- Supplies. Only the action itself may use these, for those whom its line names.

    def pack(self, who: int) -> Pack:
        """All that a character counts."""
        return NO_PACK

    def carried(self, who: int, supply: str) -> int | None:
        """How many they have; `None` if they do not count it."""
        return self.pack(who).count(supply)

    @abstractmethod
    def spend(self, who: int, supply: str, count: int = 1) -> None:
        """Forbidden if they have too few. What they do not count is at hand."""

    # --- Dice

    @abstractmethod
    def roll(self, roll: Roll[T], purpose: str, *, by: int = 0, secret: bool = False) -> T:
        """The result of a whole roll, which the message `roll-PURPOSE` names.

        It is the subject's roll unless `by` another character. A `secret` one is never shown to
        a player.
        """

    def amount(self, dice: Dice, purpose: str, *, by: int = 0, secret: bool = False) -> int:
        """The value of a dice expression, with its working shown."""
        results: list[int] = []

        def roller(roll: Roll[int | Hits]) -> int:
            results.append(number_of(self.roll(roll, purpose, by=by, secret=secret)))
            return results[-1]

        value = dice.evaluate(roller)
        if self.explaining and results:
            for reading in readings(dice):
                self.explain(reading.id, **reading.args)
            working = dice.text if isinstance(dice.root, Sum | Pool) else dice.working(results)
            self.explain("working", purpose=Msg(f"roll-{purpose}"), working=working, value=value)
        return value

    # --- Speech. `$who` is the subject, unless given.

    def say(self, id: str, /, **args: Arg) -> None:
        """Tell the GM alone what happened."""

    def tell(self, id: str, /, **args: Arg) -> None:
        """Tell the GM and the subject's player. It must hold no secret, nor another's scores."""

    def explain(self, id: str, /, **args: Arg) -> None:
        """Show the GM the arithmetic. While time passes it goes to the log only."""

    # --- Stopping

    def refuse(self, code: str, /, **args: Arg) -> NoReturn:
        """Refuse a line that makes no sense; the message says what would work."""
        raise Refusal(code, **{"who": self.subject, **args})

    def forbid(self, code: str, /, **args: Arg) -> None:
        """Refuse by a rule of the game. With `anyway` this returns, and the action goes on."""
        if not self.anyway:
            raise Forbidden(code, **{"who": self.subject, **args})
        self.say("overruled", reason=Msg(code, args))

    def halt(self, id: str, /, **args: Arg) -> None:
        """At a timer's end: a wait that may stop does so, a second before this moment.

        Otherwise this returns. Deaths need no call.
        """
