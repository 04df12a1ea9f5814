"""Every way in which a skirmish can go, which is only possible for a small one."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from math import prod
from typing import Any

from charpie.engine.events import Refusal
from charpie.engine.world import Fight
from charpie.odds.budget import RUN
from charpie.odds.explorer import Explorer
from charpie.odds.fights.lineup import Lineup, record_end, record_state
from charpie.odds.fights.referee import Referee
from charpie.odds.findings import Findings
from charpie.odds.outcomes import Ctx, merged
from charpie.odds.waiting import NEGLIGIBLE
from charpie.play.calls import Call

# The fighters' states, in the order of the lineup.
States = tuple[Any, ...]
Situation = tuple[Fight, States]
# The work of finding a situation's next go.
_GO = 4 * RUN
# To give up early: each go and each turn is expected to take the work of the one before, for
# as long as the rare, long fights last.
_TURNS_AHEAD = 15


class EveryFight:
    def __init__(self, lineup: Lineup, explorer: Explorer) -> None:
        self._lineup, self._explorer, self._ids = lineup, explorer, list(lineup.states)
        self._referee = Referee(lineup, explorer, lambda step: step.run(explorer))
        self._findings = Findings()
        self._ended: defaultdict[tuple[int, Any], float] = defaultdict(float)
        self._attacks: dict[Any, tuple[Call, dict[tuple[Any, States], float]]] = {}
        # By moment, so that the situations which reach one by different ways are merged.
        self._agenda: defaultdict[tuple[int, ...], defaultdict[Situation, float]]
        self._agenda = defaultdict(lambda: defaultdict(float))

    def run(self) -> Findings:
        budget, turn, began = self._explorer.budget, 1, 0
        if combat := self._lineup.game.combat:
            rolls = partial(self._explorer.outcomes, combat.roll_initiative)
            self._foresee(prod([len(rolls(state)) for state in self._lineup.states.values()]), 1, 0)
        start = self._outcomes(self._referee.begin, self._lineup.states)
        for (fight, states), chance in start.items():
            self._plan(fight, states, chance, 1)
        while self._agenda:
            situations = self._agenda.pop(moment := min(self._agenda))
            if moment[0] > turn:
                budget.foresee((budget.spent - began) * self._turns_after(turn))
                budget.done = min(sum(self._findings.under("winner").values()), 1.0)
                turn, began = moment[0], budget.spent
            self._play(situations)
        for (who, state), chance in self._ended.items():
            record_state(self._findings, self._explorer, who, state, chance)
        return self._findings

    def _turns_after(self, turn: int) -> int:
        return min(self._lineup.turns - turn, _TURNS_AHEAD)

    def _foresee(self, situations: float, turn: int, acted: int) -> None:
        """Give up now if so many situations, at every go to come, would pass the budget."""
        goes = len(self._ids) * (self._turns_after(turn) + 1) - acted
        self._explorer.budget.foresee(situations * max(goes, 1) * _GO)

    def _play(self, situations: dict[Situation, float]) -> None:
        """One go: the attack in each situation, then `next`."""
        budget, played = self._explorer.budget, defaultdict[Any, float](float)
        calls: dict[int, Call | None] = {}
        for done, ((fight, states), chance) in enumerate(situations.items(), 1):
            for call, after, share in self._attack(fight, states):
                calls[id(call)] = call
                played[fight, id(call), after] += chance * share
            # After a sixteenth of the situations, the others are taken to give half as many each.
            scale = len(situations) / done / 2 if done > len(situations) / 16 else 1
            self._foresee(len(played) * max(scale, 1), fight.turn, len(fight.gone))
        for (fight, call_id, states), chance in played.items():
            if not self._ends(states, chance, fight.turn):
                budget.spend(_GO)
                step = partial(self._referee.after, fight=fight, played=calls[call_id])
                cast = dict(zip(self._ids, states, strict=True))
                for (later, after), share in self._outcomes(step, cast).items():
                    self._plan(later, after, chance * share, fight.turn)

    def _attack(self, fight: Fight, states: States) -> Iterator[tuple[Call | None, States, float]]:
        """Each outcome: the call unless it was refused, everyone's states, and the chance."""
        cast = dict(zip(self._ids, states, strict=True))
        if not (call := self._referee.attack(fight, cast.__getitem__)):
            yield None, states, 1.0
            return
        named = {who: cast[who] for who in (*call.targets, *call.others)}
        if (key := (id(call), *named.values())) not in self._attacks:
            # The call is kept so that its id stays its own.
            self._attacks[key] = call, self._outcomes(call.run, named)
        for (result, after), share in self._attacks[key][1].items():
            cast.update(zip(named, after, strict=True))
            yield None if result is Refusal else call, tuple(cast.values()), share

    def _outcomes(
        self, run: Callable[[Ctx], Any], cast: dict[int, Any]
    ) -> dict[tuple[Any, States], float]:
        """The chance of each result of a step together with the states that it leaves."""
        found: defaultdict[tuple[Any, States], float] = defaultdict(float)
        for (spreads, result), chance in self._explorer.branches(run, cast):
            each = [merged((self._plain(s), p) for s, p in spread) for spread in spreads.values()]
            self._explorer.budget.spend(RUN * prod(map(len, each)))
            for states in product(*each):
                key = Refusal if isinstance(result, Refusal) else result, states
                found[key] += chance * prod(map(dict.__getitem__, each, states))
        return found

    def _plain(self, state: Any) -> Any:
        part = self._lineup.shortcuts
        if part and self._referee.stands(state):
            return part.simplify(self._explorer.rules, state)
        return state

    def _plan(self, fight: Fight, states: States, chance: float, turn: int) -> None:
        is_late = fight.turn > self._lineup.turns
        if not self._ends(states, chance, turn, is_late) and chance > NEGLIGIBLE:
            moment = fight.turn, fight.elapsed, fight.pass_number, len(fight.gone)
            self._agenda[moment][fight, states] += chance

    def _ends(self, states: States, chance: float, turn: int, is_late: bool = False) -> bool:
        """Whether the fight is over, which is then noted."""
        pairs = list(zip(self._ids, states, strict=True))
        winner = self._lineup.winner([who for who, state in pairs if self._referee.stands(state)])
        if winner or is_late:
            record_end(self._findings, winner, turn, chance)
            for pair in pairs:
                self._ended[pair] += chance
        return bool(winner) or is_late
