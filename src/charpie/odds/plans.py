"""What some lines, played in order, would do to each character."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from charpie.engine.game import Game
from charpie.engine.parts import LeavesToTheGM
from charpie.engine.supplies import NO_PACK
from charpie.odds.actions import Calls
from charpie.odds.explorer import Explorer
from charpie.odds.findings import Findings
from charpie.odds.joint import Joint, Results, StateIndex
from charpie.odds.outcomes import ChanceContext, Outcomes
from charpie.odds.sampler import Sampler
from charpie.odds.solving import Job
from charpie.play.calls import Call
from charpie.play.steps import EndBeat, Step, Wait
from charpie.play.time.ageing import due_in

SKIPPED, VERDICT = "skipped", "verdict"
_ALL_DEAD = "target-dead"


class Line(Struct, frozen=True, eq=False, dict=True):
    """A step of a plan. Those of one `number` were typed once, and are repeated."""

    number: int
    step: Step
    fighting: bool = False
    anyway: bool = False
    # The keys of the packs that its step may touch.
    packs: tuple[int, ...] = ()

    @cached_property
    def targets(self) -> dict[int, int]:
        """The place on the line of each target, by id."""
        step = self.step
        if isinstance(step, EndBeat):
            return {}
        ids = step.targets if isinstance(step, Call) else step.resting
        return {who: place for place, who in enumerate(ids)}

    @cached_property
    def named(self) -> frozenset[int]:
        """With the keys of their packs."""
        others = self.step.others if isinstance(self.step, Call) else ()
        return frozenset(self.targets).union(others, self.packs)

    def touches(self, ids: frozenset[int]) -> bool:
        return not isinstance(self.step, Call) or not self.named.isdisjoint(ids)

    def among(self, ids: Iterable[int]) -> tuple[int, ...]:
        return tuple(
            sorted([who for who in ids if who in self.targets], key=self.targets.__getitem__)
        )


class Plan(Job):
    """Finds the chance of each `(who, field, value)`, `(VERDICT, number, word)` and
    `(SKIPPED, number, code)`. These two are summed over a line's repeats.

    Only the characters in `states` are followed: `twins` gives, for each of the others, one of
    them who would fare alike.
    """

    def __init__(
        self, game: Game[Any, Any], rules: Any, states: Mapping[int, Any], lines: Sequence[Line]
    ) -> None:
        self.game, self.rules, self.lines = game, rules, lines
        distinct = Counter(lines)
        left = {line: count(times - 1, -1) for line, times in distinct.items()}
        self.repeats_left = [next(left[line]) for line in lines]
        self.named = frozenset().union(*[line.named for line in distinct])
        self.targets = frozenset().union(*[line.targets for line in distinct])
        beats = any(
            isinstance(line.step, EndBeat) or (line.fighting and isinstance(line.step, Wait))
            for line in distinct
        )
        waits = any(isinstance(line.step, Wait) for line in distinct)
        self.states = {
            key: states.get(key, NO_PACK)
            for who in states
            for key in (who, -who)
            if key in self.named
        }
        self.untouched: dict[int, Any] = {}
        self.twins: dict[int, int] = {}
        firsts: dict[Any, int] = {}
        for who, state in states.items():
            if who in self.named:
                continue
            if (first := firsts.setdefault(state, who)) != who:
                self.twins[who] = first
            elif beats or (waits and due_in(self.game, self.rules, state, None)):
                self.states[who] = state
            else:
                self.untouched[who] = state

    def exact(self, explorer: Explorer) -> Findings:
        state_index, ties = StateIndex(explorer), dict[int, str]()
        while True:
            try:
                return _Enumeration(self, state_index, ties).run()
            except _TiedError as tied:
                ties[tied.number] = tied.code

    def sample(self, sampler: Sampler, count: int) -> Findings:
        findings, results = Findings(), defaultdict[int, Results](Results)
        ends: dict[int, Counter[Any]] = {who: Counter() for who in self.states}
        for _ in range(count):
            sampler.states = dict(self.states)
            for line in self.lines:
                sampler.set_mode(fighting=line.fighting, anyway=line.anyway)
                if result := sampler.attempt(line.step.run):
                    results[line.number].add(result, 1)
            for who, state in sampler.states.items():
                ends[who][state] += 1
        for number, each in results.items():
            _record(findings, number, each)
        for who, state in self.untouched.items():
            _tally(findings, sampler, who, ((state, count),))
        for who, counted in ends.items():
            _tally(findings, sampler, who, list(counted.items()))
        return findings


class _TiedError(Exception):
    """A line was refused for one character's sake, and that is a refusal for others too."""

    def __init__(self, number: int, code: str) -> None:
        super().__init__()
        self.number, self.code = number, code


class _Enumeration:
    """Works out each character's chances, following with them only those on whom they depend.

    The targets of one line are assumed independent. If a refusal for one of them undoes the line
    for all, the work starts again with that refusal's code in `ties`, by line number.
    """

    def __init__(self, plan: Plan, state_index: StateIndex, ties: Mapping[int, str]) -> None:
        self.plan, self.state_index, self.ties = plan, state_index, ties
        self.explorer = state_index.explorer
        self.findings = Findings()
        self._shared: dict[Hashable, Joint] = {}
        self._recorded: set[int] = set()
        self._calls = Calls(state_index)
        # How many situations each line left the last time, by those who were followed.
        self._sizes: dict[Hashable, int] = {}
        self._done = 0

    def run(self) -> Findings:
        for who, state in self.plan.untouched.items():
            _tally(self.findings, self.explorer, who, ((state, 1.0),))
        for who in self.plan.states:
            _tally(self.findings, self.explorer, who, self._follow(who).spread(who))
            self._done += 1
        return self.findings

    def _tied(self, line: Line, ids: frozenset[int]) -> frozenset[int]:
        """The characters who must be followed too, to know what a line does to `ids`."""
        if not line.touches(ids):
            return frozenset()
        if isinstance(line.step, Call) and line.step.others:
            return line.named
        code = self.ties.get(line.number)
        # That all who rest are dead only matters to those who would have waited meanwhile.
        if code and (code != _ALL_DEAD or not ids <= line.named):
            return line.named
        return frozenset(key for pack in line.packs if ids & {pack, -pack} for key in (pack, -pack))

    def _follow(self, who: int) -> Joint:
        lines, alone = self.plan.lines, frozenset([who])
        ids, last = alone, -1
        self.explorer.budget.spend(len(lines))
        for index in reversed(range(len(lines))):
            if tied := self._tied(lines[index], alone):
                ids, last = tied if who in tied else tied | alone, index
                break
        if (last, ids) not in self._shared:
            # Only the latest is kept: those who share one are mostly neighbours.
            self._shared = {(last, ids): self._together(ids, last)}
        joint = self._shared[last, ids].only(alone)
        for index in range(last + 1, len(lines)):
            self._play(joint, index)
        return joint

    def _together(self, ids: frozenset[int], last: int) -> Joint:
        """The chances of these characters after the line at `last`."""
        needed = [ids]
        for line in reversed(self.plan.lines[: last + 1]):
            tied = self._tied(line, needed[-1])
            needed.append(needed[-1] if tied <= needed[-1] else needed[-1] | tied)
        # Those who change most take the low bits, which a dict looks at first. With bystanders
        # last, their situations reuse the others' rows.
        plan = self.plan
        order = sorted(needed.pop(), key=lambda w: (w not in plan.targets, w not in plan.named, w))
        joint = Joint.of(self.state_index, {who: plan.states[who] for who in order})
        for index in range(last + 1):
            self._play(joint, index)
            joint = joint.only(needed.pop())
        return joint

    def _play(self, joint: Joint, index: int) -> None:
        line, plan = self.plan.lines[index], self.plan
        if not line.touches(frozenset(joint.shifts)):
            return
        self.explorer.budget.done = (self._done + index / len(plan.lines)) / len(plan.states)
        self.explorer.set_mode(fighting=line.fighting, anyway=line.anyway)
        joint.fighting = line.fighting
        step, targets = line.step, line.among(joint.shifts)
        whole = len(targets) == len(line.targets)
        results = Results()
        if isinstance(step, Call):
            packs = tuple(key for key in step.packs if key in joint.shifts)
            call = step if whole else replace(step, targets=targets, packs=packs)
            results = self._calls.play(joint, line, call)
        elif isinstance(step, EndBeat):
            step.run(joint)
        elif targets:
            results = joint.wait(replace(step, resting=targets))
        else:
            step.finish(joint, {})
        now = len(joint.chances)
        before = self._sizes.get(key := (line, *joint.shifts), now)
        self._sizes[key] = now
        self.explorer.budget.foresee_growth(before, now, plan.repeats_left[index])
        for code in results.refusals:
            if self._concerns_others(line, code):
                raise _TiedError(line.number, code)
        if whole and index not in self._recorded:
            self._recorded.add(index)
            _record(self.findings, line.number, results)

    def _concerns_others(self, line: Line, code: str) -> bool:
        """Whether a refusal undoes the line for someone who is being followed apart."""
        known, everyone = self.ties.get(line.number), len(self.plan.states)
        if code == _ALL_DEAD:
            return not known and isinstance(line.step, Wait) and everyone > len(line.targets)
        if isinstance(line.step, Call):
            return not known and not line.step.others and len(line.targets) > 1
        return known in (None, _ALL_DEAD) and everyone > 1


def _record(findings: Findings, number: int, results: Results) -> None:
    for word, chance in results.verdicts.items():
        findings.chances[VERDICT, number, word] += chance
    for code, chance in results.refusals.items():
        findings.chances[SKIPPED, number, code] += chance
        findings.reasons.setdefault((SKIPPED, number, code), results.reasons[code])


def _tally(findings: Findings, ctx: ChanceContext, who: int, spread: Outcomes[Any]) -> None:
    """Add up the chance of each value of each field. A list counts for each of its items."""
    if who < 0:
        for pack, chance in spread:
            for name, left in pack.counts().items():
                findings.chances[who, name, left] += chance
        return
    game, rules = ctx.game, ctx.rules
    status, fields = game.status, game.fields
    columns: defaultdict[str, defaultdict[Any, float]] = defaultdict(lambda: defaultdict(float))
    statuses = columns["status"]
    for done, (state, chance) in enumerate(spread, 1):
        statuses[status(rules, state)] += chance
        for name, value in fields(rules, state).items():
            columns[name][value] += chance
        if not done % 10_000:
            ctx.budget.report()
    if isinstance(game, LeavesToTheGM):
        for what in filter(None, (game.undecided(state) for state, _ in spread)):
            findings.undecided[who] = what
    for name, column in columns.items():
        for value, chance in column.items():
            for item in value if isinstance(value, tuple) else (value,):
                findings.chances[who, name, item] += chance
