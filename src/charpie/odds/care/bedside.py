"""What can happen next to a patient: a healer's care, or rest until something falls due."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from msgspec import Struct

from charpie.engine import Care, Move
from charpie.engine.care import is_fit
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.game import Beat, Game, Status
from charpie.engine.text.units import DAY, HOUR
from charpie.engine.text.words import spelt
from charpie.engine.world import World
from charpie.odds.budget import Budget
from charpie.odds.explorer import Explorer
from charpie.odds.outcomes import ChanceContext, Ctx
from charpie.play.calls import Call, action_of, call_of
from charpie.play.steps import Wait
from charpie.play.time.ageing import due_in, elapse, end_beats, end_rest

# A plan is sought with this budget whatever the question's, so that it is the plan that is played.
PLAN_STATES = 250_000
_DEAD, _DYING = Status.DEAD, Status.DYING
FAILURES = ("failure", "critical-glitch")
_MOST_KEPT = 100_000
_NO_HEALER = ((None, 1.0),)


class Patient(Struct, frozen=True):
    """`who`, perhaps with a healer `by`; the game's options of `rest` and of `care`, as typed."""

    who: int
    by: int = 0
    rest: Mapping[str, Any] = {}
    care: Mapping[str, Any] = {}


class Case(NamedTuple):
    """The states of a patient and their healer. `healer` is `None` if there is no other."""

    patient: Any
    healer: Any = None
    fighting: bool = False


class Ending(IntEnum):
    NONE = 0
    DEAD = 1
    FIT = 2


# A case that may follow, the seconds that it takes to come, and its chance.
Transition = tuple[Case, int, float]


class Attempt(NamedTuple):
    """What a care leads to. `success` is its chance of not ending with a verdict of failure."""

    care: Care
    outcomes: dict[Case, float]
    success: float


def case_of(world: World, patient: Patient) -> Case:
    other = patient.by not in (0, patient.who)
    healer = world.characters[patient.by].state if other else None
    state = world.game.simplifier.essence(world.characters[patient.who].state)
    return Case(state, healer, world.setting.fight is not None)


def words_for(world: World, state: Any, move: Move) -> Msg:
    """A move as a doctor would say it, or else its verb."""
    words = world.game.describe_care(world.rules, state, move)
    return words or msg("plain", text=spelt(action_of(world.game, move.verb).word))


def first_free(attempts: Iterable[Attempt]) -> Attempt | None:
    """What a healer does by habit, where no plan says: the first care that uses nothing up."""
    return next((each for each in attempts if not each.care.spends), None)


def move_key(move: Move) -> Hashable:
    return move.verb, *move.args.items()


class Bedside:
    """Runs the game's own rules on a case. Time passes for the patient alone.

    Outcomes come `reduced`, unless it is `literal`. `refusal` and `no_rest` keep the first
    reasons for which a care, or rest, was refused.
    """

    def __init__(self, ctx: ChanceContext, patient: Patient, *, literal: bool = False) -> None:
        self.ctx, self.patient, self._literal = ctx, patient, literal
        self.game, self.rules = ctx.game, ctx.rules
        self.refusal: Msg | None = None
        self.no_rest: Msg | None = None
        self.heals_at_end = type(self.game).end_rest is not Game.end_rest
        options = {p.key: patient.rest.get(p.key, p.default) for p in self.game.rest_params}
        self.wait = Wait(DAY, (patient.who,), options)
        self._reduced: dict[tuple[Any, Any, bool], Case] = {}
        self._calls: dict[Hashable, Call] = {}

    def ending(self, case: Case) -> Ending:
        if self.game.status(self.rules, case.patient) is _DEAD:
            return Ending.DEAD
        return Ending.FIT if is_fit(self.game, self.rules, case.patient) else Ending.NONE

    def is_dying(self, case: Case) -> bool:
        return self.game.status(self.rules, case.patient) is _DYING

    def wounds(self, case: Case) -> float:
        return self.game.wounds(self.rules, case.patient)

    def reduced(self, case: Case) -> Case:
        """The case without what cannot change its course, so that more of them are equal."""
        return self._reduce(*case)

    def _reduce(self, state: Any, healer: Any, fighting: bool) -> Case:
        case = self._reduced.get(key := (state, healer, fighting))
        if case is None:
            game, state = self.game, self.game.simplifier.essence(state)
            if self.patient.by:
                carer = state if healer is None else healer
                state = game.simplifier.aided(self.rules, state, carer, self.patient.care)
            else:
                state, healer = game.simplifier.unaided(state), None
            if len(self._reduced) > _MOST_KEPT:
                self._reduced.clear()
            case = self._reduced[key] = Case(state, healer, fighting)
        return case

    def _literally(self, state: Any, healer: Any, fighting: bool) -> Case:
        return Case(self.game.simplifier.essence(state), healer, fighting)

    @property
    def _outcome(self) -> Callable[[Any, Any, bool], Case]:
        # Not kept: a cycle would leave every state to the garbage collector, which is slow.
        return self._literally if self._literal else self._reduce

    # --- Care

    def offered(self, case: Case) -> list[Care]:
        if not self.patient.by:
            return []
        healer = case.patient if case.healer is None else case.healer
        return list(self.game.cares(self.rules, case.patient, healer, **self.patient.care))

    def choices(self, case: Case) -> Iterator[Attempt]:
        """The cares that a plan chooses between: the urgent ones, if any. It ends a fight first.

        Each is tried only when it is asked for.
        """
        cares, urgent = [] if case.fighting else self.offered(case), False
        for care in cares:
            if care.urgent and (attempt := self.attempt(care, case)):
                urgent = True
                yield attempt
        for care in () if urgent else cares:
            if not (care.aside or care.urgent) and (attempt := self.attempt(care, case)):
                yield attempt

    def attempt(self, care: Care, case: Case) -> Attempt | None:
        """`None` if the rules refuse it, or if it cannot succeed or change anything."""
        self.ctx.set_mode(fighting=case.fighting, anyway=False)
        present: dict[Case, float] = {}
        success = self._play(care.move, case, present, present)
        if not success or (len(present) == 1 and case in present):
            return None
        return Attempt(care, present, success)

    def likeliest(self, move: Move, case: Case) -> tuple[Case | None, Case | None]:
        """What a move most often leads to if it succeeds, and if it fails."""
        self.ctx.set_mode(fighting=case.fighting, anyway=False)
        passed: dict[Case, float] = {}
        failed: dict[Case, float] = {}
        self._play(move, case, passed, failed)
        first, second = (max(d, key=d.__getitem__, default=None) for d in (passed, failed))
        return first, second

    def surely_fails(self, care: Care, case: Case) -> bool:
        self.ctx.set_mode(fighting=case.fighting, anyway=False)
        return self._play(care.move, case, {}, {}) == 0

    def kind(self, care: Care) -> Hashable:
        """What a care does, and where, apart from how: herbs, Exploits."""
        call = self.call(care.move)
        what = [p.key for p in call.action.params if p.positional or (p.bare and p.words)]
        return call.action.name, *[call.args[key] for key in what]

    def best_aside(self, case: Case) -> Care | None:
        """Of the cares that no plan weighs, the one that leaves least to heal, if it helps."""
        attempts = [self.attempt(care, case) for care in self.offered(case) if care.aside]
        best = min(filter(None, attempts), key=self.wounds_after, default=None)
        return best.care if best and self.wounds_after(best) < self.wounds(case) else None

    def wounds_after(self, attempt: Attempt) -> float:
        return sum([chance * self.wounds(case) for case, chance in attempt.outcomes.items()])

    def call(self, move: Move) -> Call:
        call = self._calls.get(key := move_key(move))
        if call is None:
            call = self._calls[key] = call_of(self.game, move, self.patient.who, self.patient.by)
        return call

    def _play(
        self,
        move: Move,
        case: Case,
        passed: dict[Case, float],
        failed: dict[Case, float],
    ) -> float | None:
        """Add each outcome to `passed` or `failed`. Returns the first's sum; `None` if refused."""
        who, by, call, success = self.patient.who, self.patient.by, self.call(move), None
        states, outcome = {who: case.patient}, self._outcome
        if case.healer is not None:
            states[by] = case.healer
        if not (call.others or self._can_act(states[by])):
            self.refusal = self.refusal or Msg("care-healer-unable", {"by": by})
            failed[case] = failed.get(case, 0.0) + 1.0
            return None
        for (spreads, verdict), share in self.ctx.branches(call.run, states):
            after = failed
            if isinstance(verdict, Refusal):
                self.refusal = self.refusal or verdict.message
            elif verdict in FAILURES:
                success = success or 0.0
            else:
                after, success = passed, (success or 0.0) + share
            for healer, part in _NO_HEALER if case.healer is None else spreads[by]:
                for state, p in spreads[who]:
                    reached = outcome(state, healer, case.fighting)
                    after[reached] = after.get(reached, 0.0) + share * part * p
        return success

    def _can_act(self, healer: Any) -> bool:
        """For a move that names no healer, and so does not ask this itself."""
        game, rules = self.game, self.rules
        return game.status(rules, healer) is Status.UP or game.passes(rules, healer) > 0

    # --- Rest

    def rest(self, case: Case, longest: int = DAY) -> list[Transition]:
        """Rest until something falls due, or for `longest`. A fight only ends, in no time."""
        ctx, found = self.ctx, []
        ctx.set_mode(fighting=case.fighting, anyway=False)
        if case.fighting:
            calmed = ctx.outcomes(end_beats, case.patient, Beat.FIGHT)
            return [(self._outcome(state, case.healer, False), 0, p) for state, p in calmed]
        who, outcome, healer = self.patient.who, self._outcome, case.healer
        for (spreads, rests), share in ctx.branches(self.wait.begin, {who: case.patient}):
            # Where rest is refused, time passes all the same.
            rest = None if isinstance(rests, Refusal) else rests[who]
            if isinstance(rests, Refusal):
                self.no_rest = self.no_rest or rests.message
            for begun, part in spreads[who]:
                due = due_in(self.game, self.rules, begun, rest)
                seconds = min(due, longest) if due else self._enough_rest(begun, rest, longest)
                ended = rest if self.heals_at_end else None
                for state, p in ctx.outcomes(_rested, begun, seconds, rest, bool(due), ended):
                    found.append((outcome(state, healer, False), seconds, share * part * p))
        return found

    def length_of_rest(self, state: Any, rest: Hashable, longest: int = DAY) -> int:
        """Until something falls due; where a rest heals as it ends, the hour that makes fit."""
        due = due_in(self.game, self.rules, state, rest)
        return min(due, longest) if due else self._enough_rest(state, rest, longest)

    def _enough_rest(self, state: Any, rest: Hashable, longest: int) -> int:
        explorer = getattr(self.ctx, "explorer", self.ctx)

        def suffices(seconds: int) -> bool:
            outcomes = explorer.outcomes(_rested, state, seconds, rest, False, rest)
            return all(is_fit(self.game, self.rules, after) for after, _ in outcomes)

        hours = range(HOUR, longest, HOUR) if self.heals_at_end and suffices(longest) else ()
        return next(filter(suffices, hours), longest)


def bedside_in(world: World, patient: Patient, *, literal: bool = True) -> Bedside:
    """One that follows every outcome, with a budget of its own."""
    explorer = Explorer(world.game, world.rules, budget=Budget(PLAN_STATES))
    return Bedside(explorer, patient, literal=literal)


def _rested(
    ctx: Ctx, state: Any, seconds: int, rest: Hashable, timed: bool, ended: Hashable
) -> Any:
    """`ended` is the rest again, if its end does anything."""
    if timed:
        state = elapse(ctx, state, seconds, rest)
    return state if ended is None else end_rest(ctx, state, seconds, ended)
