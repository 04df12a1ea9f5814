"""Playing a game's action in every situation, with shortcuts for one on a single target.

All the dead refuse it alike. A blow is rolled once for all the states that look the same to
the action, and taken a box at a time, so that each step between two states is worked out once.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from charpie.engine.game import Status
from charpie.odds.budget import RUN
from charpie.odds.joint import Joint, Results, StateIndex
from charpie.odds.outcomes import merged
from charpie.odds.watched import Rule, Target, UnwatchableError, seen
from charpie.play.calls import Call

_DEAD = Status.DEAD
# Fewer situations than this do not repay importing NumPy.
_MANY = 400
_MOST_STRIKES = 100


class _Strike(NamedTuple):
    """What an action does: its `blows` with their chances, the others' states, and its verdict."""

    rule: Rule
    blows: dict[Any, float]
    others: dict[int, Any]
    verdict: str | None


class Calls:
    """Keeps, for one question, what each blow makes of each state."""

    def __init__(self, state_index: StateIndex) -> None:
        self._index, self._explorer = state_index, state_index.explorer
        status, rules, states = self._explorer.game.status, self._explorer.rules, state_index.states
        self._is_dead = cache(lambda number: status(rules, states[number]) is _DEAD)
        self._unwatchable: set[Hashable] = set()
        self._tables: dict[Hashable, Any] = {}

    def play(self, joint: Joint, name: Hashable, call: Call) -> Results:
        """Move `joint` on by a call. Calls of one `name` are the same but for their targets."""
        rows = joint.rows(name, call.run, (*call.targets, *call.others, *call.packs))
        if len(call.targets) > 1 or call.action.on_dead:
            return joint.advance(rows)
        (who,), results = call.targets, Results()
        shift, is_dead = joint.shifts[who], self._is_dead
        self._explorer.budget.spend(len(joint.chances) * RUN // 4)
        done: defaultdict[int, float] = defaultdict(float)
        dead: dict[int, float] = {}
        left: dict[int, float] = {}
        for others, chances in joint.by_others(who).items():
            for number in list(filter(is_dead, chances)):
                dead[others + (number << shift)] = chances.pop(number)
            if (strikes := self._strikes(joint, name, call, others, chances)) is None:
                left.update({others + (number << shift): p for number, p in chances.items()})
                continue
            for strike, struck in strikes:
                base = others
                for other, state in strike.others.items():
                    moved = self._index[state] - self._index[joint.state(others, other)]
                    base += moved << joint.shifts[other]
                for number, chance in self._take(strike, struck):
                    done[base + (number << shift)] += chance
                self._explorer.budget.hold(len(done))
                if strike.verdict:
                    results.add(strike.verdict, sum(struck.values()))
        if dead:
            for refusal, _ in rows(next(iter(dead)))[3]:
                results.add(refusal, sum(dead.values()))
        joint.chances = left
        results = joint.advance(rows, results)
        for more in (dead, joint.chances):
            for situation, chance in more.items():
                done[situation] += chance
        self._explorer.budget.hold(len(done))
        joint.chances = done
        return results

    def _strikes(
        self, joint: Joint, name: Hashable, call: Call, others: int, chances: dict[int, float]
    ) -> list[tuple[_Strike, dict[int, float]]] | None:
        """The target's living states, grouped by what the call does; `None` if it is no strike."""
        # With few states a group, as when both sides change, sharing would save nothing.
        if len(chances) * _MOST_STRIKES < len(joint.chances):
            return None
        if (
            name in self._unwatchable
            or len(joint.chances) < _MANY
            or call.targets[0] in call.others
        ):
            return None
        cast = {who: joint.state(others, who) for who in (*call.others, *call.packs)}
        states = self._index.states
        strikes, groups = [], [chances]
        try:
            while groups:
                group = groups.pop()
                strike, readings = self._watch(call, cast, states[next(iter(group))])
                parts = _grouped(group, states, readings)
                # The first part is that of the state just watched.
                strikes.append((strike, parts[0]))
                groups += parts[1:]
                if len(strikes) + len(groups) > _MOST_STRIKES:
                    raise UnwatchableError
        except (UnwatchableError, TypeError, AttributeError):
            self._unwatchable.add(name)
            return None
        return strikes

    def _watch(
        self, call: Call, cast: dict[int, Any], state: Any
    ) -> tuple[_Strike, Callable[[Any], Hashable]]:
        """Run the call on a stand-in, to learn what it does and which readings that depends on."""
        (who,), watched = call.targets, Target(self._explorer.rules, state)
        # The check that the target lives would read all their wounds.
        unchecked = replace(call, action=replace(call.action, on_dead=True))
        ((spreads, verdict), _), *more = self._explorer.branches(
            unchecked.run, cast | {who: watched}
        )
        if (
            more
            or spreads.pop(who)[0][0] is not watched
            or max(map(len, spreads.values()), default=1) > 1
        ):
            raise UnwatchableError
        readings, rule, blows = seen(watched, self._explorer.rules)
        others = {other: spread[0][0] for other, spread in spreads.items()}
        return _Strike(rule, merged(blows), others, verdict), readings

    def _take(self, strike: _Strike, chances: dict[int, float]) -> Iterator[tuple[int, float]]:
        from charpie.odds.blows import BlowTable

        ctx, sheet = self._explorer, self._index.states[next(iter(chances))].sheet
        if (key := (strike.rule, sheet, ctx.fighting, ctx.anyway)) not in self._tables:
            self._tables[key] = BlowTable(self._index, strike.rule, sheet)
        table: BlowTable = self._tables[key]
        return table.take(strike.blows, chances)


def _grouped(
    chances: dict[int, float], states: list[Any], key: Callable[[Any], Hashable]
) -> list[dict[int, float]]:
    groups: defaultdict[Hashable, dict[int, float]] = defaultdict(dict)
    for number, chance in chances.items():
        groups[key(states[number])][number] = chance
    return list(groups.values())
