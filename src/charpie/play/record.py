"""What is kept of a line that was played, or that waits for its dice."""

from collections.abc import Mapping
from typing import Any

from charpie.engine.events import Event, people_in
from charpie.engine.frozen import Frozen
from charpie.engine.text.catalog import Person
from charpie.engine.world import Character
from charpie.language.tokens import quote
from charpie.play.dice_source import Ask, Rolled
from charpie.play.draft import Draft


class Record(Frozen):
    """What an entry tells: `clock` is when its line began.

    `people` and `hidden` are the characters that it names, as they then were; `actors` those
    whose action it was. `seen_clock` is where the players' clock stayed, if it was held back.
    `losses` are the boxes that each lost on the way, in a line that took time and may have healed,
    and `regained` those that effects gave back.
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
    regained: dict[int, int] = {}


class Pending(Frozen):
    """A line that waits for real dice. It is played again from its start at each answer.

    `serials` tell each of its `asks` from an earlier roll in the same words.
    """

    line: str
    sender: str
    asks: tuple[Ask, ...]
    rolls: tuple[Rolled, ...] = ()
    serials: tuple[int, ...] = ()

    def serial(self, ask: Ask) -> int:
        return dict(zip(self.asks, self.serials, strict=False)).get(ask, 0)


class Proposal(Frozen):
    """A line that a seat, the `sender`, asks the GM to play for its character `who`.

    `parts` is the same line with ids for names, and `names` what those were then.
    """

    number: int
    sender: str
    who: int
    line: str
    parts: tuple[str | int, ...] = ()
    names: tuple[tuple[int, str], ...] = ()

    def written(self, characters: Mapping[int, Character[Any]]) -> str:
        """The line, with the names that these characters have now."""
        names = {who: characters[who].name if who in characters else old for who, old in self.names}
        parts = (part if isinstance(part, str) else quote(names[part]) for part in self.parts)
        return "".join(parts) or self.line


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
        play.regained,
    )
