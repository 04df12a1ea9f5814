"""What a go's move may do to two fighters, worked out once for all who read alike.

The move is chosen and run on stand-ins. What it reads of them, in order, is a path down a tree,
at the end of which are its outcomes: for each fighter, the changes to their state and to their kit.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Any, Self, TypeVar, TypeVarTuple

import numpy as np
from msgspec.structs import replace

from charpie.engine.context import Deed, Deeds
from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.supplies import Pack
from charpie.engine.world import Fight
from charpie.odds.arrays import Numbers, grown
from charpie.odds.budget import RUN, Budget
from charpie.odds.explorer import Explorer, ForkError
from charpie.odds.fights.moves import Kit, Moves, Party, moved
from charpie.odds.fights.plain import FIRST_ID
from charpie.odds.fights.tables import Array, Changes, Changing, Lottery, Memo, Numbered
from charpie.odds.outcomes import Outcomes
from charpie.odds.watched import Read, UnwatchableError, Watched, value_of
from charpie.play import turns
from charpie.play.calls import Call
from charpie.play.referee import Referee

T = TypeVar("T")
Args = TypeVarTuple("Args")

_OWN, _FOE = FIRST_ID, FIRST_ID + 1
# What a move reads and changes, by slot: the state and the kit of each. A kit holds the pack.
_KEYS = (_OWN, -_OWN, _FOE, -_FOE)
_SLOTS = {key: slot for slot, key in enumerate(_KEYS)}
_UNCHANGED: list[tuple[Changes, float]] = [((), 1.0)]
# The value of a read that a state cannot give.
_UNREADABLE = object()
# The chance of each outcome, which is the changes of each slot.
Row = dict[tuple[Changes, ...], float]


def changed(ctx: Any, value: Any, changes: Changes) -> Any:
    for rule, args in changes:
        value = rule(ctx, value, *args)
    return value


def _become(ctx: object, old: Any, new: Any) -> Any:
    return new


def _whole(rules: object, value: Any) -> Any:
    return value


def _of_pack(rules: object, kit: Kit, read: Read) -> Any:
    return value_of(read, rules, kit.pack)


def _repacked(ctx: object, kit: Kit, changes: Changes) -> Kit:
    return replace(kit, pack=changed(ctx, kit.pack, changes))


def _having_done(ctx: object, kit: Kit, deeds: Deeds, speed: int | None) -> Kit:
    done = tuple([replace(deed, who=0, pass_number=kit.pass_number) for deed in deeds])
    return replace(kit, deeds=kit.deeds + done, speed=speed or kit.speed)


def deeds_in_pass(rules: object, kit: Kit) -> Deeds:
    """Without the pass's number, so that passes read alike."""
    return tuple([replace(d, pass_number=1) for d in kit.deeds if d.pass_number == kit.pass_number])


def _turn_so_far(rules: object, kit: Kit) -> tuple[bool, frozenset[bool]]:
    if kit.gone or kit.pass_number > 1:
        return True, frozenset()
    return False, frozenset([deed.free for deed in kit.deeds])


class Lister(Explorer):
    """The context that lists a move's changes without making them, and notes what it reads."""

    judging = False

    def __init__(self, game: Game[Any, Any], rules: Any, budget: Budget, distance: float) -> None:
        super().__init__(game, rules, budget=budget, fighting=True)
        self._moves, self._referee = Moves(game, rules, distance), Referee(self)
        by_ticks = game.combat and game.combat.ticks
        self._fight = Fight(((_OWN, 0), (_FOE, 0)), waits=((_OWN, 0),) if by_ticks else ())
        self._values: tuple[Any, ...] = ()
        self._reads: dict[tuple[int, Read], Any] = {}
        self._changes: dict[int, list[tuple[Changes, float]]] = {}
        self._is_watching = True
        self._actors: tuple[int, ...] = ()

    def results(self, value: Any, changes: Changes) -> Outcomes[Any]:
        """What some changes may make of a state or a kit. Most roll nothing."""
        self.budget.spend(RUN)
        if (after := self._surely(value, changes)) is not _UNREADABLE:
            return ((after, 1.0),)
        return self.outcomes(changed, value, changes)

    def _surely(self, value: Any, changes: Changes) -> Any:
        path, self._path = self._path, None
        try:
            return changed(self, value, changes)
        except ForkError:
            return _UNREADABLE
        finally:
            self._path = path

    def row(self, values: tuple[Any, ...]) -> tuple[dict[tuple[int, Read], Any], Row]:
        """What the move of a go reads of each slot's value, in order, and its outcomes."""
        self._values, self._reads, self._is_watching = values, {}, True
        try:
            row = self._choose_and_list()
            hash(tuple(self._reads.values()))
        except (UnwatchableError, TypeError):
            # It is then run on the states themselves, and holds for them alone.
            reads, self._reads, self._is_watching = self._reads, {}, False
            for key, value in reads.items():
                self._reads[key] = hashable(value)
                if self._reads[key] is _UNREADABLE:
                    break
            self._reads |= {
                (_SLOTS[who], (_whole, ())): values[_SLOTS[who]] for who in (_OWN, _FOE)
            }
            row = self._choose_and_list()
        return self._reads, row

    def _choose_and_list(self) -> Row:
        self._changes = dict.fromkeys(_KEYS, _UNCHANGED)
        own, foe = (Party(who, self[who], self._kit(who)) for who in (_OWN, _FOE))
        last: tuple[Callable[..., Any], tuple[Any, ...]]
        if chosen := self._moves.choose(own, foe, self._list):
            last, row = (moved, tuple(chosen[0][1:])), chosen[1]
        else:
            last, row = (_stopped, ()), {((), (), (), ()): 1.0}
        return {(a, (*kit, last), b, c): chance for (a, kit, b, c), chance in row.items()}

    def _list(self, call: Call) -> Row | Refusal:
        row: defaultdict[tuple[Changes, ...], float] = defaultdict(float)
        self._actors = call.actors
        try:
            paths = self._paths(self._run, call)
        except Refusal as refusal:
            return refusal.with_traceback(None)
        kits: dict[Hashable, Changes] = {}
        for (changes, noted), chance in paths:
            for who in (_OWN, _FOE):
                if (key := (who, noted, pack := changes[-who][0][0])) not in kits:
                    kits[key] = self._kit_changes(call, who, noted, pack)
                changes[-who] = [(kits[key], 1.0)]
            own_kit, foe_kit = changes[-_OWN][0][0], changes[-_FOE][0][0]
            for own, share in changes[_OWN]:
                for foe, part in changes[_FOE]:
                    row[own, own_kit, foe, foe_kit] += chance * share * part
            self.budget.hold(len(row))
        return row

    def _run(self, call: Call) -> tuple[dict[int, list[tuple[Changes, float]]], Deeds]:
        self._changes = dict.fromkeys(_KEYS, _UNCHANGED)
        call.run(self)
        return self._changes, self.noted

    def _kit_changes(self, call: Call, who: int, noted: Deeds, pack: Changes) -> Changes:
        fight = self._referee.record(self._fight, call, noted)
        changes: Changes = ((_repacked, (pack,)),) if pack else ()
        if deeds := tuple([deed for deed in fight.deeds if deed.who == who]):
            changes += ((_having_done, (deeds, dict(fight.speeds).get(who))),)
        return changes

    # --- Reading

    def _read(self, slot: int, read: Read) -> Any:
        if (key := (slot, read)) not in self._reads:
            self._reads[key] = value_of(read, self.rules, self._values[slot])
        if (value := self._reads[key]) is _UNREADABLE:
            raise UnwatchableError
        return value

    def _read_after(self, key: int, changes: list[tuple[Changes, float]], read: Read) -> Any:
        """No move changes a sheet."""
        if changes is not _UNCHANGED and read != "sheet":
            if len(changes) > 1:
                raise UnwatchableError
            read = self._after, (changes[0][0], read)
        return self._read(_SLOTS[key], read if key > 0 else (_of_pack, (read,)))

    def _after(self, rules: Any, value: Any, changes: Changes, read: Read) -> Any:
        after = self._surely(value, changes)
        return after if after is _UNREADABLE else value_of(read, rules, after)

    def _kit(self, who: int) -> Any:
        return Watched(Kit, partial(self._read, _SLOTS[-who]))

    def __getitem__(self, who: int) -> Any:
        value = self._values[_SLOTS[who]] if who > 0 else self._values[_SLOTS[who]].pack
        if self._is_watching or who < 0:
            return Watched(type(value), partial(self._read_after, who, self._changes[who]))
        if self._changes[who] is not _UNCHANGED:
            value = self._choose(self.results(value, self._choose(self._changes[who])))
            self[who] = value
        return value

    def pack(self, who: int) -> Pack:
        pack: Pack = self[-who]
        return pack

    def deeds(self, who: int) -> Deeds:
        kit = self._kit(who)
        noted = [replace(d, pass_number=kit.pass_number) for d in self.noted if d.who == who]
        return (*[replace(deed, who=who) for deed in kit.deeds], *noted)

    def deeds_in_pass(self, who: int) -> Deeds:
        earlier = [replace(d, who=who) for d in self._read(_SLOTS[-who], (deeds_in_pass, ()))]
        return (*earlier, *[deed for deed in self.noted if deed.who == who])

    def has_acted(self, who: int) -> bool:
        if who in self._actors:
            return True
        gone, frees = self._read(_SLOTS[-who], (_turn_so_far, ()))
        deeds = tuple([Deed(who, 1, "", free=free) for free in frees])
        fight = replace(self._fight, gone=(who,) * gone, deeds=deeds)
        return bool(turns.have_acted(self, fight, [who]))

    # --- Changing

    def __setitem__(self, who: int, state: Any) -> None:
        if self._is_watching:
            raise UnwatchableError
        self._changes[who] = [(((_become, (state,)),), 1.0)]

    def change(self, who: int, rule: Callable[[Self, Any, *Args], Any], /, *args: *Args) -> None:
        self._changes[who] = [((*changes, (rule, args)), p) for changes, p in self._changes[who]]

    def change_by(
        self,
        who: int,
        rule: Callable[[Self, Any, T], Any],
        stage: Callable[[Self, *Args], T],
        /,
        *args: *Args,
    ) -> None:
        self._changes[who] = [
            ((*changes, (rule, (blow,))), chance * share)
            for changes, chance in self._changes[who]
            for blow, share in self.outcomes(stage, *args)
        ]


def _stopped(ctx: object, kit: Kit) -> Kit:
    return replace(kit, follow=None)


def hashable(value: Any) -> Any:
    """What cannot be hashed is told apart by the read of the whole state, which then follows."""
    try:
        hash(value)
    except TypeError:
        return _UNREADABLE
    return value


class _NewReadError(Exception):
    """A move has read something new, so the views must be taken again."""


class Views(Numbered):
    """Numbers what moves have been seen to read of one slot's values. View 0 is of nothing."""

    def __init__(self, table: Changing, rules: Any) -> None:
        super().__init__(())
        self._table, self._rules = table, rules
        self.reads: list[Read] = []
        # The number of a value that has each view.
        self.examples = [0]
        self._views: Numbers = np.zeros(1, np.int32)
        self._first_whole = 1

    def place_of(self, read: Read) -> int:
        if read not in self.reads:
            self.reads.append(read)
            self._first_whole = len(self.values)
        return self.reads.index(read)

    def of(self, value: Any, known: int = 0) -> tuple[Any, ...]:
        """The values of the reads, but for the first `known`."""
        rules = self._rules
        try:
            found = tuple([value_of(read, rules, value) for read in self.reads[known:]])
            hash(found)
        except Exception:
            # A read may only make sense after those that came before it.
            return tuple([self._tried(read, value) for read in self.reads[known:]])
        return found

    def _tried(self, read: Read, value: Any) -> Any:
        try:
            return hashable(value_of(read, self._rules, value))
        except Exception:
            return _UNREADABLE

    def take(self, numbers: Array) -> Numbers:
        if len(self._views) < len(self._table.values):
            self._views = grown(self._views, len(self._table.values))
        found: Numbers = self._views.take(numbers)
        if found.min() < self._first_whole:
            stale = list(set(numbers[found < self._first_whole].tolist()))
            views = []
            for number, old in zip(stale, self._views.take(stale).tolist(), strict=True):
                known = self.values[old]
                views.append(self.number(known + self.of(self._table.values[number], len(known))))
                if views[-1] == len(self.examples):
                    self.examples.append(number)
            self._views[stale] = views
            found = self._views.take(numbers)
        return found


class Attacks:
    """The row of outcomes of a move, for any states and kits of two fighters."""

    def __init__(self, lister: Lister, states: Changing, kits: Changing) -> None:
        self._lister, self._tables = lister, (states, kits, states, kits)
        self.views = [Views(table, lister.rules) for table in self._tables]
        self.lottery = Lottery(len(self._tables))
        self.ever_changes = [False] * len(self._tables)
        # A node is a slot, the place of one of its reads, and what follows for each value.
        self._tree: dict[Any, Any] = {}
        self._rows = Memo(self._row, *self.views)

    def rows(self, *numbers: Array) -> Numbers:
        """`numbers` are those of each slot."""
        while True:
            with suppress(_NewReadError):
                return self._rows.take(*map(Views.take, self.views, numbers))

    def _row(self, *numbers: int) -> int:
        seen = [views.values[number] for views, number in zip(self.views, numbers, strict=True)]
        node = self._tree.get(None)
        while type(node) is tuple:
            node = node[2].get(seen[node[0]][node[1]])
        return self._fill(numbers) if node is None else node

    def _fill(self, numbers: tuple[int, ...]) -> int:
        slots = list(zip(self._tables, self.views, numbers, strict=True))
        values = tuple([table.values[views.examples[number]] for table, views, number in slots])
        reads, outcomes = self._lister.row(values)
        a, b, c, d = (table.changes.number for table in self._tables)
        listed = [(a(w), b(x), c(y), d(z)) for w, x, y, z in outcomes]
        row = self.lottery.add(listed, outcomes.values())
        for slot, changes in enumerate(zip(*listed, strict=True)):
            self.ever_changes[slot] |= any(changes)
        known = sum([len(views.reads) for views in self.views])
        branches, key = self._tree, None
        for (slot, read), value in reads.items():
            if key not in branches:
                branches[key] = slot, self.views[slot].place_of(read), {}
            branches, key = branches[key][2], value
        branches[key] = row
        if sum([len(views.reads) for views in self.views]) > known:
            raise _NewReadError
        return row
