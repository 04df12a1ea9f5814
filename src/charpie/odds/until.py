"""How many times some lines are played before a character falls."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from charpie.engine.events import Refusal
from charpie.engine.game import Game, Status
from charpie.engine.supplies import NO_PACK
from charpie.odds.actions import Calls
from charpie.odds.explorer import Explorer
from charpie.odds.findings import Findings
from charpie.odds.joint import Joint, StateIndex
from charpie.odds.outcomes import ChanceContext
from charpie.odds.plans import SKIPPED, Line
from charpie.odds.sampler import Sampler
from charpie.odds.solving import Job
from charpie.odds.waiting import NEGLIGIBLE
from charpie.play.calls import Call

TIMES, NOT_WITHIN = "times", "not-within"
_WORST_FIRST = (Status.DEAD, Status.DYING, Status.DOWN)


class Until(Job):
    """Finds the chance of `(TIMES, n)`: that `who` is first in `status`, or worse, in round `n`.

    `(NOT_WITHIN, n)` is the chance that all of the `n` rounds played were not enough, and
    `(SKIPPED, code)` the mean number of lines refused for that reason. A sample plays at most
    `sampled_rounds`.
    """

    def __init__(
        self,
        game: Game[Any, Any],
        rules: Any,
        states: Mapping[int, Any],
        rounds: Sequence[Sequence[Line]],
        goal: tuple[int, Status],
        sampled_rounds: int,
    ) -> None:
        self.game, self.rules, self.rounds = game, rules, rounds
        self.who, status = goal
        self._statuses = _WORST_FIRST[: _WORST_FIRST.index(status) + 1]
        self._sampled_rounds = rounds[:sampled_rounds]
        named = {who for line in set().union(*rounds) for who in line.named} - {self.who}
        self.states = {who: states.get(who, NO_PACK) for who in (self.who, *sorted(named))}

    def _reached(self, ctx: ChanceContext, state: Any) -> bool:
        return self.game.status(ctx.rules, state) in self._statuses

    def exact(self, explorer: Explorer) -> Findings:
        findings, joint = Findings(), Joint.of(StateIndex(explorer), self.states)
        calls = Calls(joint.state_index)
        reached = cache(lambda situation: self._reached(explorer, joint.state(situation, self.who)))

        def set_aside(count: int) -> None:
            going_on = {}
            for situation, chance in joint.chances.items():
                if reached(situation):
                    findings.chances[TIMES, count] += chance
                elif chance > NEGLIGIBLE:
                    going_on[situation] = chance
            joint.chances = going_on
            explorer.budget.hold(reached.cache_info().currsize)

        set_aside(0)
        for count, lines in enumerate(self.rounds, 1):
            before = len(joint.chances)
            for line in lines:
                explorer.set_mode(fighting=line.fighting, anyway=line.anyway)
                results = (
                    calls.play(joint, line, line.step)
                    if isinstance(line.step, Call)
                    else joint.advance(joint.rows(line, line.step.run, list(self.states)))
                )
                for code, chance in results.refusals.items():
                    findings.chances[SKIPPED, code] += chance
                    findings.reasons[SKIPPED, code] = results.reasons[code]
                set_aside(count)
            if not joint.chances:
                return findings
            explorer.budget.foresee_growth(before, len(joint.chances), len(self.rounds) - count)
            explorer.budget.done = max(1 - sum(joint.chances.values()), 0.0)
        findings.chances[NOT_WITHIN, len(self.rounds)] = min(sum(joint.chances.values()), 1.0)
        return findings

    def sample(self, sampler: Sampler, count: int) -> Findings:
        findings = Findings()
        for _ in range(count):
            findings.chances[self._trial(sampler, findings)] += 1
        return findings

    def _trial(self, sampler: Sampler, findings: Findings) -> tuple[str, int]:
        sampler.states = dict(self.states)
        if self._reached(sampler, sampler[self.who]):
            return TIMES, 0
        for count, lines in enumerate(self._sampled_rounds, 1):
            for line in lines:
                sampler.set_mode(fighting=line.fighting, anyway=line.anyway)
                if isinstance(refusal := sampler.attempt(line.step.run), Refusal):
                    findings.chances[SKIPPED, refusal.code] += 1
                    findings.reasons[SKIPPED, refusal.code] = refusal.message
                elif self._reached(sampler, sampler[self.who]):
                    return TIMES, count
        return NOT_WITHIN, len(self._sampled_rounds)
