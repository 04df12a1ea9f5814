"""What a description holds, once it has been read, and what its formulas are worked out in."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from charpie.dice import Dice, Hits, Roll
from charpie.dice.expression import Labelled, Node, number_of, unlabelled
from charpie.dice.formulas import Formula, Number
from charpie.engine import Context, Msg, Spelt, Status, Word, reading
from charpie.engine.described import Example
from charpie.engine.params import Param
from charpie.games.described.source import Part

Ctx = Context[Any, Any]
# It returns whether the rule stops there.
Step = Callable[["Scope"], bool | None]

YES, NO = Number(1), Number(0)
_BOTH_LANGUAGES = re.compile(r"\[([^|\]]*)\|([^|\]]*)\]")


def label_of(name: Spelt | str) -> str:
    """For dice, which have one label: `written` takes the two languages apart again."""
    names = (name.en, name.fr) if isinstance(name, Spelt) else (name, name)
    return "|".join(re.sub(r"[][|]", " ", each) for each in names)


def written(node: Node, results: Sequence[int] = ()) -> Spelt:
    """`d8 (5) + 3 [Strength]`."""
    dice = Dice(node)
    text = dice.working(list(results)) if results else dice.text
    return Spelt(_BOTH_LANGUAGES.sub(r"[\1]", text), _BOTH_LANGUAGES.sub(r"[\2]", text))


def throw(ctx: Ctx, node: Node, purpose: str, by: int = 0) -> tuple[int, list[int]]:
    """Its value, and at the table the result of each of its rolls."""
    if not ctx.explaining:
        return ctx.amount(Dice(node), purpose, by=by), []
    results: list[int] = []

    def roller(roll: Roll[int | Hits]) -> int:
        results.append(number_of(ctx.roll(roll, purpose, by=by)))
        return results[-1]

    return Dice(node).evaluate(roller), results


def worked_out(ctx: Ctx, node: Node, purpose: str, by: int = 0) -> int:
    """The value of some dice or a sum, with its working shown."""
    if isinstance(number := unlabelled(node), int):
        return number
    value, results = throw(ctx, node, purpose, by)
    if ctx.explaining:
        working = written(node.node if isinstance(node, Labelled) else node, results)
        # Not the engine's `working`, which posts show: this one may hold an NPC's scores.
        ctx.explain("own-working", purpose=Msg(f"roll-{purpose}"), working=working, value=value)
    return value


class Reading:
    """A state to work out formulas that roll no dice."""

    labelled = False

    def __init__(self, rules: Any, state: Any) -> None:
        self.rules, self.state = rules, state


class Scope:
    """A rule being played on one state, with the values that its steps have named."""

    # In an action: who does it, the character's weapon, and their id, to roll by.
    actor: Self
    weapon: Any = None
    who = 0
    # What the dice now being rolled are for, and who rolls them.
    purpose = "amount"
    roller = 0
    # In an action: the GM's modifier to this character's tests, and whether its steps reached them.
    modifier = 0
    reached = False

    def __init__(self, ctx: Ctx, state: Any, named: dict[str, Any]) -> None:
        self.ctx, self.rules, self.labelled = ctx, ctx.rules, ctx.explaining
        self.state, self.named = state, named

    def roll(self, dice: Node) -> int:
        return worked_out(self.ctx, dice, self.purpose, self.roller)

    def amount(self, formula: Formula, purpose: str) -> int:
        """As `formula.value`, but showing the working even where no dice are rolled."""
        if not (self.labelled or formula.rolls):
            return formula.value(self)
        self.purpose = purpose
        return self.roll(formula.node(self))

    def change(self, rule: Callable[..., Any], *args: Any) -> None:
        self.state = rule(self.ctx, self.state, *args)

    def change_by(self, rule: Callable[..., Any], stage: Callable[..., Any], *args: Any) -> None:
        self.change(rule, self.ctx.stage(stage, *args))


class Party(Scope):
    """One of the characters of an action. Their state stays in the context, for the odds' sake."""

    # A blow settles the state that takes it. Other changes leave that to the action's end.
    unsettled = False

    def __init__(self, ctx: Ctx, who: int, named: dict[str, Any], roller: int) -> None:
        self.ctx, self.rules, self.labelled = ctx, ctx.rules, ctx.explaining
        self.who, self.named, self.roller = who, named, roller

    @property
    def state(self) -> Any:
        return self.ctx[self.who]

    def change(self, rule: Callable[..., Any], *args: Any) -> None:
        self.unsettled = True
        self.ctx.change(self.who, rule, *args)

    def change_by(self, rule: Callable[..., Any], stage: Callable[..., Any], *args: Any) -> None:
        self.ctx.change_by(self.who, rule, stage, *args)


@dataclass(eq=False)
class Entry:
    """Something that the file names. `keys` are those of its table."""

    word: Word
    label: Spelt
    part: Part
    keys: dict[str, Part]

    @property
    def name(self) -> str:
        return self.word.name

    @property
    def key(self) -> str:
        return self.word.name.replace("-", "_")


@dataclass(eq=False)
class Score(Entry):
    """Also a weapon's figure, an action's option, or a number that a table can change."""

    param: Param
    # The scores that a choice `among` them stands for, by word.
    among: dict[str, Formula] = field(default_factory=dict)


@dataclass(eq=False)
class Track(Entry):
    """The state holds, in `field`, how far it is from its `start`."""

    field: str
    counts_up: bool
    is_health: bool
    hidden: bool
    low: Formula = NO
    high: Formula = NO
    start: Formula = NO
    reset: Formula | None = None

    def value(self, scope: Any) -> int:
        offset: int = getattr(scope.state, self.field)
        return self.start.value(scope) + offset

    def harm(self, state: Any) -> int:
        offset: int = getattr(state, self.field)
        return max(offset if self.counts_up else -offset, 0)


@dataclass(eq=False)
class Span:
    """So many times a `unit` of seconds, or with no unit so many turns."""

    count: Formula
    unit: int


@dataclass(eq=False)
class Rule:
    book: "Book"
    steps: tuple[Step, ...] = ()
    size: int = 0


@dataclass(eq=False)
class Condition(Entry):
    """Without `while`, it is held: the state has a flag for it, and its seconds and turns left."""

    hidden: bool = False
    status: Status | None = None
    holds: Formula = NO
    until: Formula | None = None
    penalty: Formula | None = None
    lasts: Span | None = None
    then: Rule | None = None
    # Whether some step gives it a duration in seconds, or in turns.
    timed: bool = False
    counted: bool = False

    def __post_init__(self) -> None:
        self.held = "while" not in self.keys
        self.hinders = "acts" in self.keys and not self.keys["acts"].flag()
        self.flag, self.seconds, self.turns = (
            f"{prefix}_{self.key}" for prefix in ("is", "seconds", "turns")
        )
        self.cleared = {self.flag: False, self.seconds: 0, self.turns: 0}


@dataclass(eq=False)
class Trigger(Entry):
    """A rule that falls by itself: `when` something ends or begins, or `every` so often."""

    rule: Rule
    guard: Formula
    when: str = ""
    every: Span | None = None
    resting: bool = False
    unbroken: bool = False

    @property
    def clock(self) -> str:
        return f"clock_{self.key}"


@dataclass(eq=False)
class Test(Entry):
    """`outcomes` are the special ones: each has its entry, its guard and whether it succeeds."""

    kind: str
    dice: dict[str, Formula]
    plain: bool
    outcomes: list[tuple[Entry, Formula, bool]]
    mishap: Formula | None
    double: int


@dataclass(eq=False)
class Deed(Entry):
    """An action. `needs` are guards, each with what to say if it does not hold."""

    options: list[Score]
    rule: Rule
    needs: list[tuple[Formula, Spelt]] = field(default_factory=list)
    alone: bool = False
    armed: bool = False
    care: bool = False
    has_tests: bool = False
    uses: str = ""
    takes: Span | None = None
    once: Condition | None = None


class Book:
    """Filled in by `reading.py`, and never changed after."""

    word: Word
    title: Spelt
    turn: int
    damage: Deed
    heal: Deed
    attack: Deed | None = None
    penalty: Formula | None = None
    fit: Formula | None = None
    initiative: Formula | None = None
    goes: Formula = YES
    rerolls = heroes_first = False
    evening = ""

    def __init__(self, keys: dict[str, Part]) -> None:
        self.keys = keys
        self.kinds: tuple[Word, ...] = ()
        self.supplies: tuple[Word, ...] = ()
        self.numbers: list[Score] = []
        self.scores: list[Score] = []
        self.figures: list[Score] = []
        self.tracks: list[Track] = []
        self.values: list[Entry] = []
        self.conditions: list[Condition] = []
        self.tests: list[Test] = []
        self.triggers: list[Trigger] = []
        self.actions: list[Deed] = []
        self.examples: list[Example] = []
        # What each roll is for, by the end of its message's id.
        self.purposes: dict[str, Spelt] = {}

    @property
    def deeds(self) -> list[Deed]:
        return [self.damage, self.heal, *filter(None, [self.attack]), *self.actions]

    def sort_out(self) -> None:
        """The lists that play goes through at every step."""
        conditions, triggers = self.conditions, self.triggers
        self.health = [each for each in self.tracks if each.is_health]
        self.fatal = [each for each in conditions if each.status is Status.DEAD]
        self.visible = [each for each in conditions if not (each.hidden or each in self.fatal)]
        self.statuses = [
            (each.holds.value, status)
            for status in (Status.DYING, Status.DOWN)
            for each in conditions
            if each.status is status
        ]
        self.hindering = [each for each in conditions if each.hinders]
        self.counted = [each for each in conditions if each.counted]
        self.periodic = [each for each in triggers if each.every]
        self.at_go = [each for each in triggers if each.when == "go"]
        self.at_turn = [each for each in triggers if each.when == "turn"]
        # Only then must a state remember having had its go.
        self.minds_goes = bool(self.at_go or self.counted)
        # A field, what is cleared with it, and the guard whose holding, or not, clears it.
        self.clearing: list[tuple[str, dict[str, Any], Formula, bool]] = [
            *[(c.flag, c.cleared, c.until, True) for c in conditions if c.until],
            *[(t.field, {t.field: 0}, t.reset, True) for t in self.tracks if t.reset],
            *[(r.clock, {r.clock: 0}, r.guard, False) for r in self.periodic],
        ]
        self.cleared_by_a_blow = {r.clock: 0 for r in self.periodic if r.unbroken}
        self.cleared_by_a_wound: dict[str, Any] = dict(self.cleared_by_a_blow)
        for action in self.actions:
            if action.once and not action.once.lasts:
                self.cleared_by_a_wound |= action.once.cleared

    def harm(self, state: Any) -> int:
        return sum([track.harm(state) for track in self.health])


@reading
def status_of(rules: Any, state: Any, book: Book) -> Status:
    if state.dead:
        return Status.DEAD
    scope = Reading(rules, state)
    for holds, status in book.statuses:
        if holds(scope):
            return status
    return Status.UP
