"""Random fights, played one at a time. This works in every game."""

from typing import Any

from charpie.engine.events import Refusal
from charpie.odds.budget import RUN
from charpie.odds.fights.lineup import Lineup, record_end, record_state
from charpie.odds.fights.referee import Referee
from charpie.odds.findings import Findings
from charpie.odds.sampler import Sampler
from charpie.play.steps import EndBeat, OwnStep, Wait

_MOST_KEPT = 100_000


class OneFight:
    def __init__(self, lineup: Lineup, sampler: Sampler) -> None:
        self._lineup, self._sampler = lineup, sampler
        self._referee = Referee(lineup, sampler, self._pass_time)
        # What time makes of a state, where no die is rolled.
        self._later: dict[tuple[Any, ...], Any] = {}
        self._changed = False

    def sample(self, count: int) -> Findings:
        findings, sampler = Findings(), self._sampler
        for _ in range(count):
            record_end(findings, *self._play(), 1.0)
            for who, state in sampler.states.items():
                record_state(findings, sampler, who, state, 1.0)
        return findings

    def _play(self) -> tuple[str | None, int]:
        """The winner and the last turn. The sampler is left with the fighters' states."""
        lineup, sampler, referee = self._lineup, self._sampler, self._referee
        states = sampler.states = dict(lineup.states)
        fight, stands = referee.begin(sampler), referee.stands
        if winner := self._winner():
            return winner, fight.turn
        while (turn := fight.turn) <= lineup.turns:
            sampler.budget.spend(RUN)
            call = referee.attack(fight, states.__getitem__)
            if call and isinstance(sampler.attempt(call.run), Refusal):
                call = None
            fell = call and not (stands(states[call.targets[0]]) and stands(states[fight.acting]))
            if fell and (winner := self._winner()):
                return winner, turn
            self._changed = False
            fight = referee.after(sampler, fight, call)
            if self._changed and (winner := self._winner()):
                return winner, turn
        return None, lineup.turns

    def _winner(self) -> str | None:
        stands, states = self._referee.stands, self._sampler.states
        return self._lineup.winner([who for who, state in states.items() if stands(state)])

    def _pass_time(self, step: Wait | EndBeat) -> None:
        sampler, states = self._sampler, self._sampler.states
        for who, state in states.items():
            after = self._later.get(key := (state, OwnStep.of(step, who)))
            if after is None:
                draws, sampler.states = sampler.draws, {who: state}
                step.run(sampler)
                after, sampler.states = sampler[who], states
                if draws == sampler.draws and len(self._later) < _MOST_KEPT:
                    self._later[key] = after
            self._changed |= after is not state and after != state
            states[who] = after
