"""An action, declared once. Its help is the message `help-VERB`."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto

from msgspec import Struct

from charpie.engine.params import Param
from charpie.engine.text.words import Word


class Targets(StrEnum):
    """A game's action takes `ONE` or `MANY`; the others are for the table's own commands."""

    NONE = "none"
    ONE = "one"
    MANY = "many"
    OPTIONAL = "optional"  # many, or none


class VerbKind(Enum):
    """What a verb's lines do."""

    STEP = auto()  # act on characters, perhaps with dice; the odds can follow them
    EDIT = auto()  # change the campaign in some other way, as an entry that can be undone
    ASIDE = auto()  # are logged, but are no part of the story
    READ = auto()  # only look
    QUESTION = auto()  # are long work, during which the table plays on
    CONTROL = auto()  # work on the log itself, such as `undo`


class Verb(Struct, frozen=True, eq=False, kw_only=True):
    """All that is needed to read, write, complete and explain a line.

    With `raw`, the text after the verb is passed whole as its one parameter, comment aside.
    An example that cannot be translated word for word is written `English | French`.
    """

    word: Word
    params: tuple[Param, ...] = ()
    examples: tuple[str, ...] = ()
    targets: Targets = Targets.MANY
    kind: VerbKind = VerbKind.STEP
    quick: bool = False
    gm_only: bool = False
    trusted: bool = False
    raw: bool = False
    needs_game: bool = True
    # Whether `all` and the selectors mean those who are offstage, instead of all the others.
    selects_offstage: bool = False

    @property
    def name(self) -> str:
        return self.word.name


class Action(Verb, frozen=True, eq=False, kw_only=True):
    """A game's verb. `run` takes the context, a target and the parameters by name."""

    run: Callable[..., str | None]
    on_dead: bool = False
    actor_last: bool = False
    targets_act: bool = False
    may_react: bool = False
    wields: bool = False


def action(
    word: str,
    *params: Param,
    examples: tuple[str, ...],
    targets: Targets = Targets.MANY,
    quick: bool = False,
    gm_only: bool = False,
    trusted: bool = False,
    on_dead: bool = False,
    actor_last: bool = False,
    targets_act: bool = False,
    may_react: bool = False,
    wields: bool = False,
) -> Callable[[Callable[..., str | None]], Action]:
    """Declare `def verb(ctx, who, **params)`, which is run once for each target, in order.

    `examples` are lines in English about Ana, Bob and Doc; help translates them.
    `quick` offers the action on a card of the page: an ordinary hit, or a care when it is needed.
    `gm_only` keeps it from players who may act; an action that handles a secret must set it.
    `trusted` lets a trusted seat play it unasked, with the options that are `params.own`: for an
    attack, care or a test, where the dice say how much it does.
    A dead target is refused, or passed over among several, unless `on_dead`.
    With `actor_last`, a target whom a parameter also names is taken last, so that what befalls
    them does not change what they do to the others.

    In a fight, whoever `by` names has then acted; with `targets_act`, so have the targets.
    With `may_react` they have not, if the go is someone else's: it is then a reaction, like a save.
    With `wields` it attacks with the weapon in hand, as any that has a `params.weapon()` does.
    An action that settles a question, such as a test, returns its verdict for the odds to count:
    `"success"`, `"failure"`, or another word that has a message `verdict-WORD`.
    """

    def declare(run: Callable[..., str | None]) -> Action:
        return Action(
            word=Word(word),
            params=params,
            run=run,
            examples=examples,
            targets=targets,
            quick=quick,
            gm_only=gm_only,
            trusted=trusted,
            on_dead=on_dead,
            actor_last=actor_last,
            targets_act=targets_act,
            may_react=may_react,
            wields=wields,
        )

    return declare
