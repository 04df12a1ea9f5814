"""One patient's course: some care now, then rest, a day at a time, until fit or dead."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from charpie.engine.events import Refusal
from charpie.engine.game import Beat, Game, Move, Status
from charpie.engine.steps import Wait, end_beats, end_rest
from charpie.engine.units import DAY, HOUR
from charpie.odds.budget import RUN
from charpie.odds.explorer import Explorer
from charpie.odds.findings import Findings
from charpie.odds.moves import action_of, call_of
from charpie.odds.sampler import Sampler
from charpie.odds.solving import Job
from charpie.odds.waiting import live_through
from charpie.odds.ways import Outcomes, Ways, mixed

DEAD, FIT, UNRESOLVED = "dead", "fit", "unresolved"
# Means that count the dead as 0, to be divided by the chance of being alive.
ALIVE_AT_ONCE, WOUNDS_AT_ONCE, WOUNDS_AT_END = "alive-at-once", "wounds-at-once", "wounds-at-end"
PLAYED, REFUSED = "played", "refused"

Chances = dict[Any, float]
_MOST_KEPT = 50_000


class Recovery(Job):
    """Finds the chances of `(DEAD, second)`, of `(FIT, second)` and of `(UNRESOLVED,)`.

    `first` are moves that `by` makes now; `(PLAYED, place)` is the chance that the rules allow
    each. If `by` `stays`, they try each kind of care now, at each due moment and each day; time
    does not pass for them, unless they are the patient.
    """

    def __init__(
        self,
        game: Game[Any, Any],
        rules: Any,
        states: Mapping[int, Any],
        who: int,
        horizon: int,
        *,
        by: int = 0,
        first: Sequence[Move] = (),
        stays: bool = False,
        fighting: bool = False,
    ) -> None:
        self.game, self.rules, self.horizon = game, rules, horizon
        self.who, self.by, self.first, self.stays = who, by or who, first, stays
        self.patient, self.healer = states[who], states[self.by]
        self.fighting = fighting

    def exact(self, explorer: Explorer) -> Findings:
        course = _Course(self, explorer, explorer)
        course.run()
        return course.findings

    def sample(self, sampler: Sampler, count: int) -> Findings:
        course = _Course(self, sampler, sampler.explorer)
        for _ in range(count):
            course.run()
        return course.findings


class _Course:
    def __init__(self, job: Recovery, ways: Ways, explorer: Explorer) -> None:
        self.job, self.ways, self.explorer = job, ways, explorer
        self.game, self.rules = ways.game, ways.rules
        self.findings = Findings()
        self._rest = Wait(DAY, (job.who,), {p.key: p.default for p in self.game.rest_params})
        self._tended: Callable[[Any], Outcomes[Any]] = self._tend
        if ways is explorer:
            self._tended = lru_cache(_MOST_KEPT)(self._tend)

    def run(self) -> None:
        job, ways, chances = self.job, self.ways, self.findings.chances
        ways.set_mode(fighting=job.fighting, anyway=False)
        present: Chances = {job.patient: 1.0}
        for place, move in enumerate(job.first):
            present = self._after(move, present, place)
        chances[ALIVE_AT_ONCE,] += sum(p for state, p in present.items() if not self._dead(state))
        chances[WOUNDS_AT_ONCE,] += self._wounds(present)
        if job.fighting:
            present = mixed(present.items(), lambda s: ways.outcomes(end_beats, s, Beat.FIGHT))
        ways.set_mode(fighting=False, anyway=False)
        present = self._arrive(0, present, 0)
        for now in range(0, job.horizon, DAY):
            if not present:
                break
            before, draws = present, ways.draws
            present = self._day(present, now, min(DAY, job.horizon - now))
            if present == before and draws == ways.draws:
                break
            if ways is self.explorer:
                ways.budget.done = max(now / job.horizon, 1 - sum(present.values()))
        chances[UNRESOLVED,] += sum(present.values())
        chances[WOUNDS_AT_END,] += self._wounds(present)

    def _dead(self, state: Any) -> bool:
        return self.game.status(self.rules, state) is Status.DEAD

    def _wounds(self, present: Chances) -> float:
        living = [(state, chance) for state, chance in present.items() if not self._dead(state)]
        return sum(self.game.wounds(self.rules, state) * chance for state, chance in living)

    # --- Time

    def _day(self, present: Chances, now: int, seconds: int) -> Chances:
        ways, who = self.ways, self.job.who
        by_rest: defaultdict[Hashable, Chances] = defaultdict(lambda: defaultdict(float))
        for state, chance in present.items():
            for (spreads, rests), share in ways.branches(self._rest.begin, {who: state}):
                # Where rest is refused, time passes all the same.
                rest = None if isinstance(rests, Refusal) else rests[who]
                for begun, part in spreads[who]:
                    by_rest[rest][begun] += chance * share * part
        ended: Chances = defaultdict(float)
        for rest, begun in by_rest.items():
            for state, chance in self._rested(begun, rest, now, seconds).items():
                ended[state] += chance
        return self._arrive(now, ended, seconds)

    def _rested(self, present: Chances, rest: Hashable, now: int, seconds: int) -> Chances:
        ways = self.ways
        due = cache(partial(ways.due, rest=rest))

        def elapse(state: Any, delay: int) -> Outcomes[Any]:
            return ways.outcomes(self.game.elapse, state, delay, rest)

        ends_well = rest is not None and type(self.game).end_rest is not Game.end_rest
        if ends_well:
            for state in [state for state in present if due(state) is None]:
                if enough := self._enough_rest(state, rest, seconds):
                    self.findings.chances[FIT, now + enough] += present.pop(state)
        arrive = partial(self._arrive, now)
        present = live_through(present, seconds, due, elapse, ways.budget, arrive)
        if not ends_well:
            return present
        return mixed(present.items(), lambda state: ways.outcomes(end_rest, state, seconds, rest))

    def _enough_rest(self, state: Any, rest: Hashable, seconds: int) -> int | None:
        """Where a rest heals as it ends, the fewest hours that surely make them fit."""

        def suffice(length: int) -> bool:
            outcomes = self.explorer.outcomes(end_rest, state, length, rest)
            return all(self.game.fit(self.rules, after) for after, _ in outcomes)

        return next(filter(suffice, range(HOUR, seconds, HOUR)), None) if suffice(seconds) else None

    def _arrive(self, day: int, present: Chances, second: int) -> Chances:
        present = self._unsettled(present.items(), day + second)
        if self.job.stays:
            present = self._unsettled(mixed(present.items(), self._tended).items(), day + second)
        return present

    def _unsettled(self, present: Iterable[tuple[Any, float]], now: int) -> Chances:
        """Each chance is recorded as it leaves: differences of a running total lose the tail."""
        left, chances = {}, self.findings.chances
        for state, chance in present:
            if self._dead(state):
                chances[DEAD, now] += chance
            elif self.game.fit(self.rules, state):
                chances[FIT, now] += chance
                chances[WOUNDS_AT_END,] += chance * self.game.wounds(self.rules, state)
            else:
                left[state] = chance
        self.ways.budget.spend(RUN * len(left))
        return left

    # --- Care

    def _tend(self, state: Any) -> Outcomes[Any]:
        job, present = self.job, {state: 1.0}
        tried = set()
        for care in self.game.cares(self.rules, state, state if job.by == job.who else job.healer):
            for move in care.moves:
                if (kind := self._kind(move)) not in tried:
                    tried.add(kind)
                    present = self._after(move, present)
        return tuple(present.items())

    def _kind(self, move: Move) -> Hashable:
        """What a move does, and where, apart from how: herbs, Exploits."""
        params = action_of(self.game, move).params
        what = [p.key for p in params if p.positional or (p.bare and p.words)]
        return move.verb, *[move.args.get(key) for key in what]

    def _after(self, move: Move, present: Chances, place: int | None = None) -> Chances:
        job, findings = self.job, self.findings
        call = call_of(self.game, move, job.who, job.by)
        following: Chances = defaultdict(float)
        for state, chance in present.items():
            states = {job.by: job.healer, job.who: state}
            for (spreads, refusal), share in self.ways.branches(call.run, states):
                for after, part in spreads[job.who]:
                    following[after] += chance * share * part
                if refusal:
                    findings.reasons.setdefault(REFUSED, refusal.message)
                else:
                    findings.chances[PLAYED, place] += chance * share
        return following
