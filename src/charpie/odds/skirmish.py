"""Side against side, turn after turn, until one has nobody left standing."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from charpie.engine.game import Beat, Game, Move, Status
from charpie.engine.steps import Call, EndBeat
from charpie.odds.budget import RUN
from charpie.odds.explorer import Explorer
from charpie.odds.findings import Findings
from charpie.odds.joint import Atlas, Joint, Row
from charpie.odds.moves import call_of
from charpie.odds.sampler import Sampler
from charpie.odds.solving import Job
from charpie.odds.waiting import NEGLIGIBLE
from charpie.odds.ways import Ctx, Ways

FIRST, SECOND, DRAW, UNDECIDED = "first", "second", "draw", "undecided"
_END_OF_TURN = EndBeat(Beat.TURN)
_NOTHING: Row = ((0,), (1.0,), ())


class Skirmish(Job):
    """Finds the chances of `("winner", side)`, of `("turns", n)` for the fights that end, and for
    each character of `(who, "grave")` and `(who, "out")`.

    In each pass, by initiative, all who stand attack the foe opposite, or else the next standing.
    """

    def __init__(
        self,
        game: Game[Any, Any],
        rules: Any,
        states: Mapping[int, Any],
        sides: tuple[Sequence[int], Sequence[int]],
        turns: int,
    ) -> None:
        self.game, self.rules, self.sides, self.turns = game, rules, sides, turns
        fighters = sorted([*sides[0], *sides[1]])
        self.states = {who: states[who] for who in fighters}
        self.order = sorted(fighters, key=lambda who: -game.initiative(rules, states[who]))
        self.passes = max(game.passes(rules, state) for state in self.states.values())
        self.foes = {
            who: (*theirs[place % len(theirs) :], *theirs[: place % len(theirs)])
            for ours, theirs in (sides, sides[::-1])
            for place, who in enumerate(ours)
        }
        self._calls: dict[tuple[int, int], tuple[Move, Call]] = {}

    def _attack(self, who: int, foe: int, number: int, ctx: Ctx) -> None:
        """A character's go in the pass of that number."""
        game, attacker = self.game, ctx[who]
        if game.passes(ctx.rules, attacker) >= number and (
            move := game.attack(ctx.rules, attacker, ctx[foe])
        ):
            known = self._calls.get((who, foe))
            if known is None or (known[0] is not move and known[0] != move):
                known = self._calls[who, foe] = move, call_of(game, move, foe, who)
            known[1].run(ctx)

    def _foe(self, who: int, stands: Callable[[int], bool]) -> int | None:
        return next(filter(stands, self.foes[who]), None) if stands(who) else None

    def _winner(self, stands: Callable[[int], bool]) -> str | None:
        first, second = any(map(stands, self.sides[0])), any(map(stands, self.sides[1]))
        return None if first and second else FIRST if first else SECOND if second else DRAW

    def _end(
        self, findings: Findings, ways: Ways, states: Mapping[int, Any], turn: int, chance: float
    ) -> None:
        game, rules, chances = self.game, ways.rules, findings.chances
        standing = {who for who, state in states.items() if game.status(rules, state) is Status.UP}
        winner = self._winner(standing.__contains__)
        chances["winner", winner or UNDECIDED] += chance
        if winner:
            chances["turns", turn] += chance
        for who, state in states.items():
            chances[who, "grave"] += chance * game.gravely_wounded(rules, state)
            chances[who, "out"] += chance * (who not in standing)

    # --- One fight

    def sample(self, sampler: Sampler, count: int) -> Findings:
        findings = Findings()
        sampler.set_mode(fighting=True, anyway=False)
        for _ in range(count):
            sampler.states = dict(self.states)
            self._end(findings, sampler, sampler.states, self._fight(sampler), 1.0)
        return findings

    def _fight(self, sampler: Sampler) -> int:
        """The turn in which it ends."""
        status, rules, states = self.game.status, sampler.rules, sampler.states
        standing = set(states)
        stands = standing.__contains__

        def is_over(*ids: int) -> bool:
            before = len(standing)
            for who in ids:
                (standing.add if status(rules, states[who]) is Status.UP else standing.discard)(who)
            return len(standing) != before and self._winner(stands) is not None

        if is_over(*states):
            return 0
        for turn in range(1, self.turns + 1):
            for number in range(1, self.passes + 1):
                for who in self.order:
                    if foe := self._foe(who, stands):
                        sampler.attempt(partial(self._attack, who, foe, number))
                        if is_over(who, foe):
                            return turn
            sampler.attempt(_END_OF_TURN.run)
            if is_over(*states):
                return turn
        return self.turns

    # --- Every fight

    def exact(self, explorer: Explorer) -> Findings:
        findings, joint = Findings(), Joint.of(Atlas(explorer), self.states)
        explorer.set_mode(fighting=True, anyway=False)
        met: set[int] = set()

        def stands_in(situation: int) -> Callable[[int], bool]:
            status, rules = self.game.status, explorer.rules
            return lambda who: status(rules, joint.state(situation, who)) is Status.UP

        def settle(turn: int, *, last: bool = False) -> None:
            # The budget is for the whole fight: it has many goes, each with situations of its own.
            met.update(joint.chances)
            explorer.budget.hold(len(met))
            going_on: defaultdict[int, float] = defaultdict(float)
            for situation, chance in joint.chances.items():
                explorer.budget.spend(RUN * len(self.sides))
                if last or self._winner(stands_in(situation)):
                    states = {who: joint.state(situation, who) for who in self.states}
                    self._end(findings, explorer, states, turn, chance)
                elif chance > NEGLIGIBLE:
                    going_on[situation] = chance
            joint.chances = going_on

        def go(who: int, number: int) -> None:
            rows = {
                foe: joint.rows(number, partial(self._attack, who, foe, number), (who, foe))
                for foe in self.foes[who]
            }

            def row_of(situation: int) -> Row:
                foe = self._foe(who, stands_in(situation))
                return rows[foe](situation) if foe else _NOTHING

            joint.advance(row_of)

        settle(0)
        for turn in range(1, self.turns + 1):
            if not joint.chances:
                break
            for number in range(1, self.passes + 1):
                for who in self.order:
                    go(who, number)
                    settle(turn)
            _END_OF_TURN.run(joint)
            settle(turn, last=turn == self.turns)
            explorer.budget.done = 1 - sum(joint.chances.values())
        return findings
