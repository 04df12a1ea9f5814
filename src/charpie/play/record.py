"""What is kept of a line that was played, or that waits for its dice."""

from charpie.engine.events import Event, people_in
from charpie.engine.frozen import Frozen
from charpie.engine.text.catalog import Person
from charpie.play.dice_source import Ask, Rolled
from charpie.play.draft import Draft


class Record(Frozen):
    """What an entry tells: `clock` is when its line began.

    `people` and `hidden` are the characters that it names, as they then were; `actors` those
    whose action it was. `seen_clock` is where the players' clock stayed, if it was held back.
    `losses` are the boxes that each lost on the way, in a line that took time and may have healed.
    """

    clock: int = 0
    events: tuple[Event, ...] = ()
    rolls: tuple[Rolled, ...] = ()
    people: dict[int, Person] = {}
    hidden: tuple[int, ...] = ()
    post: str | None = None
    actors: tuple[int, ...] = ()
    seen_clock: int | None = None
    losses: dict[int, int] = {}


class Pending(Frozen):
    """A line that waits for real dice. It is played again from its start at each answer."""

    line: str
    sender: str
    asks: tuple[Ask, ...]
    rolls: tuple[Rolled, ...] = ()


class Proposal(Frozen):
    """A line that a seat, the `sender`, asks the GM to play for its character `who`."""

    number: int
    sender: str
    who: int
    line: str


class Proposals(Frozen):
    """Those that await the GM, oldest first, and how many there have ever been."""

    open: tuple[Proposal, ...] = ()
    made: int = 0


def record_of(draft: Draft, post: str | None = None) -> Record:
    play = draft.play
    named = draft.changed.union(*[people_in(event.args) for event in play.events])
    named.update(rolled.ask.who for rolled in play.rolls)
    now, before = draft.world.characters, draft.before.characters
    known = {who: found for who in sorted(named) if (found := now.get(who) or before.get(who))}
    return Record(
        draft.before.setting.clock,
        tuple(play.events),
        tuple(play.rolls),
        {who: Person(character.name, character.gender) for who, character in known.items()},
        tuple([who for who in known if known[who].unseen or before.get(who, known[who]).unseen]),
        post,
        draft.actors,
        draft.world.setting.seen_clock,
        play.losses,
    )
