"""Playing the story again from an amended line, with the dice that it had."""

import random
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from charpie.dice import Roll
from charpie.dice.rolls import Answer
from charpie.engine import params
from charpie.engine.actions import VerbKind
from charpie.engine.events import Forbidden, Msg, Refusal
from charpie.engine.game import Beat
from charpie.engine.rulings import Rulings
from charpie.engine.text.words import fold, spelt
from charpie.journal.database import StorageError
from charpie.journal.history import Entry, Kind
from charpie.journal.schema import DESCRIPTION, RULINGS
from charpie.language.parser import DICE
from charpie.language.request import Request
from charpie.language.selectors import number_of
from charpie.language.tokens import tokenise
from charpie.language.writer import write_line
from charpie.play import fights
from charpie.play.apply import apply
from charpie.play.dice_source import Ask, DiceSource, Paused, Rolled
from charpie.play.draft import Draft
from charpie.play.record import Record
from charpie.play.verbs.fight import next_
from charpie.play.verbs.rulings import adopt_description, adopt_rulings
from charpie.table.amending.goes import OldNext
from charpie.table.amending.updates import update_again
from charpie.table.sending import Sending, names_for
from charpie.views.viewer import GM

# Entries' numbers, each with the code of a rule that forbids its line.
Bans = set[tuple[int, str]]


class Replayed(NamedTuple):
    """What became of an entry: its new `record` and `new_rolls`, or why it no longer applies."""

    entry: Entry
    record: Record = Record()
    new_rolls: tuple[Rolled, ...] = ()
    refusal: Refusal | None = None


class _KeptDice(DiceSource):
    """The answers `given`, else the line's old dice where the same are asked for, else `fresh`.

    `concerns` is for the amended line: its targets, who get the dice of those that it had.
    """

    def __init__(
        self,
        old: Record,
        fresh: DiceSource,
        given: Sequence[Answer],
        concerns: Collection[int] | None,
    ) -> None:
        stops = [event for event in old.events if event.id == "wait-stopped"]
        self._stop = stops[0] if stops and concerns is None else None
        super().__init__(random.random, given, stop=self._stop is not None)
        self.new: list[Rolled] = []
        self._fresh = fresh
        self._old: dict[tuple[int, str, str], list[Rolled]] = {}
        self._spare: dict[tuple[str, str], list[Rolled]] = {}
        for rolled in reversed(old.rolls):
            ask = rolled.ask
            if not concerns or not ask.branch or ask.branch in concerns:
                self._old.setdefault((ask.branch, ask.purpose, ask.dice), []).append(rolled)
            else:
                self._spare.setdefault((ask.purpose, ask.dice), []).append(rolled)

    def answer(self, ask: Ask, roll: Roll[Any]) -> Rolled:
        same = self._old.get((ask.branch, ask.purpose, ask.dice))
        kept = same or self._spare.get((ask.purpose, ask.dice))
        old = kept.pop() if kept else None
        if self.left:
            return Rolled(ask, self.left.pop(), True)
        if old:
            return replace(old, ask=ask)
        if self._stopped_before(ask):
            raise Paused([ask])
        self.new.append(self._fresh.answer(ask, roll))
        return self.new[-1]

    def _stopped_before(self, ask: Ask) -> bool:
        """A wait stops again where the GM stopped it, or before dice that were taken back."""
        if self._stop is None or not ask.in_wait:
            return False
        late = ask.after - self._stop.after
        reason = self._stop.args["reason"]
        if isinstance(reason, Msg) and reason.id == "stop-before-care":
            return late >= 0
        return late == 1 or (late > 0 and isinstance(reason, Msg) and reason.id == "stop-asked")


class Replay:
    """Stores entries again, as part of the entry `first`, which has gone back to before them.

    It overrules the bans of `overruled`, or with `None` every ban, and notes them in `met`.
    """

    def __init__(
        self, sending: Sending, first: int, fresh: DiceSource, overruled: Bans | None
    ) -> None:
        self.sending = sending
        self.store = sending.store
        self.first = first
        self.fresh = fresh
        self.overruled = overruled
        self.met: Bans = set()

    def again(self, entry: Entry, *, anyway: bool = False) -> Replayed:
        left = list(self.fresh.left)
        try:
            if entry.kind == Kind.IMPORT:
                return self._import(entry)
            return self._line(entry, None, anyway=anyway)
        except StorageError:
            raise
        except Refusal as refusal:
            self.fresh.left, ban = left, (entry.number, refusal.code)
            is_lifted = self.overruled is None or ban in self.overruled
            if isinstance(refusal, Forbidden) and is_lifted and not anyway:
                self.met.add(ban)
                return self.again(entry, anyway=True)
            return Replayed(entry, refusal=refusal)

    def instead(self, entry: Entry, line: str) -> Replayed:
        is_same = entry.kind == Kind.LINE and line == entry.line
        return self._line(entry, None if is_same else line)

    def _line(self, entry: Entry, amended: str | None, *, anyway: bool = False) -> Replayed:
        store, line = self.store, amended or entry.line
        old = store.decode(entry.record, Record)
        sender = self.sending.viewer.name if amended else entry.sender
        line = line if amended else self._following(line, old)
        request = self.sending.request(line, sender)
        if anyway:
            request = replace(request, parsed=replace(request.parsed, anyway=True))
        parsed = request.parsed
        if not amended:
            self._check_same_people(entry, old, request)
            request = self._keeping_goes(entry, request)
        if request.action.kind not in (VerbKind.STEP, VerbKind.EDIT):
            raise Refusal("amend-not-a-change", verb=spelt(parsed.action.word))
        given, concerns = (parsed.answers, request.targets) if amended else ((), None)
        dice = _KeptDice(old, self.fresh, given, concerns)
        names = request.given.get("name", ()) if amended else ()
        draft = self._draft(old, dice, names, from_player=sender != GM.name)
        draft.may_renumber = bool(amended) or any(each.id == "renumbered" for each in old.events)
        draft = apply(draft, request)
        if not amended and parsed.answers and draft.play.rolls != list(old.rolls):
            line = _without_dice(line)
        post = parsed.post or old.post
        record = store.save(Kind.LINE, line, sender, draft, post=post, first=self.first)
        return Replayed(entry, record, tuple(new for new in dice.new if new in record.rolls))

    def _keeping_goes(self, entry: Entry, request: Request) -> Request:
        verb, store, world = request.action, self.store, self.sending.world
        is_next = verb is next_ and request.given.get("beat") in (None, Beat.TURN)
        if not (is_next and world.setting.fight):
            return request
        before = store.world_with(None, store.history.values(entry.number - 1))
        after = store.world_with(before, store.history.changes(entry.number - 1, entry.number))
        if not (before.setting.fight and after.setting.fight):
            return request
        passes, characters = after.game.passes, after.characters
        able = {who for who, each in characters.items() if passes(after.rules, each.state)}
        old = OldNext(before.setting.fight, after.setting.fight, able)
        return replace(
            request, parsed=replace(request.parsed, action=replace(next_, edit=old.play))
        )

    def _following(self, line: str, old: Record) -> str:
        """The line with today's name for anyone whom the amendment has named otherwise."""
        world = self.sending.world
        renamed = {
            fold(person.name): now.name
            for who, person in old.people.items()
            if (now := world.characters.get(who)) and now.name != person.name
        }
        if not renamed:
            return line

        def follow(typed: str) -> str:
            meant = [now for then, now in renamed.items() if then.startswith(fold(typed))]
            is_known = fold(typed) not in renamed and self.store.names.exact(typed)
            return typed if is_known else renamed.get(fold(typed), meant[0] if meant else typed)

        parsed = self.sending.verbs.read(line, world)
        given = dict(parsed.given)
        for param in parsed.action.params:
            if param.kind is params.Kind.CHARACTER and param.key in given:
                given[param.key] = follow(given[param.key])
            elif param.personal and isinstance(given.get(param.key), tuple):
                given[param.key] = tuple(map(follow, given[param.key]))
        followed = replace(parsed, targets=tuple(map(follow, parsed.targets)), given=given)
        return line if followed == parsed else write_line(followed, world.rules, self.sending.lang)

    def _check_same_people(self, entry: Entry, old: Record, request: Request) -> None:
        """Once Dan is struck, his lines must not fall on Daniel, whose name starts the same."""
        parsed, world = request.parsed, self.sending.world
        others = [p.key for p in parsed.action.params if p.kind is params.Kind.CHARACTER]
        typed = [*parsed.targets, *(parsed.given[key] for key in others if key in parsed.given)]
        meant = {fold(person.name): who for who, person in old.people.items()}
        for name in typed:
            if fold(name) not in meant or self.store.names.exact(name):
                continue
            who = names_for(self.store, entry.sender).find(name)
            if who != meant[fold(name)] and self.store.history.values(entry.number - 1).get(who):
                raise Refusal("amend-other-character", text=name, name=world.characters[who].name)

    def _draft(
        self, old: Record, dice: DiceSource, names: Sequence[str] = (), *, from_player: bool = False
    ) -> Draft:
        world, unused = self.sending.world, self.store.new_ids()
        free = {fold(p.name): who for who, p in old.people.items() if who not in world.characters}

        # A new name in an amended `add` stands for one that it no longer has.
        stems = tuple(map(fold, names))
        respelt = [who for name, who in free.items() if stems and not _is_among(name, stems)]
        # A line that is only replayed adds the same people, though their numbers may differ.
        again = [e.args["who"] for e in old.events if e.id.startswith("added") and not stems]

        def new_id(name: str) -> int:
            """Whoever is added again keeps their id, and so their player's seat and their log."""
            if again and isinstance(who := again.pop(0), int):
                return who
            return free.get(fold(name)) or (respelt.pop(0) if respelt else unused(name))

        return Draft(world, dice, self.store.names, new_id, from_player=from_player)

    def _import(self, entry: Entry) -> Replayed:
        """The file is gone, but what it brought is in the entry."""
        store, number = self.store, entry.number
        old = store.decode(entry.record, Record)
        before = store.history.changes(number, number - 1)
        after = store.history.changes(number - 1, number)
        # Its newcomers keep their names, by which they find their ids: not all have an event.
        draft = self._draft(replace(old, events=()), self.fresh)
        if DESCRIPTION in after:
            adopt_description(draft, store.described(after[DESCRIPTION]))
        if RULINGS in after:
            then = [store.decode(values[RULINGS], Rulings) for values in (before, after)]
            if DESCRIPTION in after:
                # Its new defaults are no house rules.
                then[0] = Rulings(draft.world.game.rulebook.defaults.values, then[0].house)
            adopt_rulings(draft, _with_changes(draft.world.rulings, *then))
        world = draft.world
        newcomers = [
            store.character(value, world.game)
            for who, value in after.items()
            if who > 0 and before[who] is None
        ]
        fitted = [replace(new, state=world.game.adopt(world.rules, new.state)) for new in newcomers]
        fights.join(draft, draft.add(fitted))
        for who, value in after.items():
            if who in world.characters and value and before[who]:
                was, now = (store.character(each, world.game) for each in (before[who], value))
                update_again(draft, who, was, now)
        draft.play.events += old.events
        record = store.save(Kind.IMPORT, entry.line, entry.sender, draft, first=self.first)
        return Replayed(entry, record)


def _with_changes(rulings: Rulings, before: Rulings, after: Rulings) -> Rulings:
    changed = {key: value for key, value in after.values.items() if before.values.get(key) != value}
    kept = [key for key in rulings.house if key not in changed]
    gained = [key for key in after.house if key in changed or key not in before.house]
    return Rulings(rulings.values | changed, tuple(dict.fromkeys(kept + gained)))


def _without_dice(line: str) -> str:
    """The log must not show answers that the line no longer has."""
    for token in tokenise(line):
        if token.key and DICE.word.matches(token.key):
            return line[: token.start].rstrip() + line[token.end :]
    return line


def _is_among(name: str, stems: Sequence[str]) -> bool:
    """Whether `add` gives this name for one of these, alone or numbered."""
    return any(name == stem or number_of(name, stem) for stem in stems)
