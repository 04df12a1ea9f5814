"""What can happen next to a patient: a healer's care, or rest until something falls due."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from charpie.engine import Care, Move
from charpie.engine.care import KNOWN
from charpie.engine.effects import effects_of
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.game import Beat, Game, Status, is_fit
from charpie.engine.supplies import Pack, grade_of
from charpie.engine.text.units import DAY, HOUR
from charpie.engine.text.words import spelt
from charpie.engine.world import World
from charpie.odds.budget import Budget
from charpie.odds.care.case import Case, Ending, Patient, Transition
from charpie.odds.care.healer import Healer, diagnosis
from charpie.odds.explorer import Explorer
from charpie.odds.outcomes import ChanceContext, Ctx, Spreads
from charpie.play.calls import Call, action_of, call_of
from charpie.play.steps import Wait
from charpie.play.time.ageing import due_in, elapse, end_beats, end_rest

# A plan is sought with this budget whatever the question's, so that it is the plan that is played.
PLAN_STATES = 250_000
_DEAD, _DYING = Status.DEAD, Status.DYING
_GOES_ON, _ENDS_DEAD, _ENDS_FIT = Ending
FAILURES = ("failure", "critical-glitch")
_MOST_KEPT = 100_000
_NO_HEALER = ((None, 1.0),)


class Attempt(NamedTuple):
    """What a care leads to. `success` is its chance of not ending with a verdict of failure."""

    care: Care
    outcomes: dict[Case, float]
    success: float


def words_for(world: World, state: Any, move: Move) -> Msg:
    """A move as a doctor would say it, or else its verb."""
    words = world.game.describe_care(world.rules, state, move)
    return words or msg("plain", text=spelt(action_of(world.game, move.verb).word))


def is_usual(care: Care) -> bool:
    return care.urgent or not care.spends


def usual(attempts: Iterable[Attempt]) -> Attempt | None:
    """What a healer does where no plan says: the first care that is urgent or spends nothing."""
    return next((each for each in attempts if is_usual(each.care)), None)


class Bedside:
    """Runs the game's own rules on a case. The patient rests, and the healer does not.

    Outcomes come `reduced`, unless it is `literal`. `refusal` and `no_rest` keep the first
    reasons for which a care, or rest, was refused.
    """

    def __init__(self, ctx: ChanceContext, patient: Patient, *, literal: bool = False) -> None:
        self.ctx, self.patient, self._literal = ctx, patient, literal
        self.game, self.rules, self._simplifier = ctx.game, ctx.rules, ctx.game.simplifier
        self.refusal: Msg | None = None
        self.no_rest: Msg | None = None
        self.heals_at_end = type(self.game).end_rest is not Game.end_rest
        options = {p.key: patient.rest.get(p.key, p.default) for p in self.game.rest_params}
        self.wait = Wait(DAY, (patient.who,), options)
        self.healer, self._conditions = Healer(ctx, patient), patient.conditions
        self._pack_keys = tuple([-who for who in patient.people])
        self._diagnose = None if patient.care.get(KNOWN.key) else diagnosis(self.game)
        self._reduced: dict[tuple[Any, ...], Case] = {}
        self._calls: dict[Hashable, Call] = {}

    def ending(self, case: Case) -> Ending:
        return self.standing(case)[0]

    def standing(self, case: Case) -> tuple[Ending, bool]:
        """How it has ended, and whether the patient is dying."""
        game, rules, state = self.game, self.rules, case.patient
        if (status := game.status(rules, state)) is _DEAD:
            return _ENDS_DEAD, False
        return _ENDS_FIT if is_fit(game, rules, state) else _GOES_ON, status is _DYING

    def is_dying(self, case: Case) -> bool:
        return self.game.status(self.rules, case.patient) is _DYING

    def wounds(self, case: Case) -> float:
        return self.game.wounds(self.rules, case.patient)

    def as_known(self, case: Case) -> Case:
        """The case as the healer sees it: the very same object if nothing in it is secret."""
        if not (self._diagnose and self.patient.by):
            return case
        patient, healer = self._diagnose(case.patient), case.healer and self._diagnose(case.healer)
        if patient is case.patient and healer is case.healer:
            return case
        return case._replace(patient=patient, healer=healer)

    # --- Fewer cases

    def reduced(self, case: Case) -> Case:
        """The case without what cannot change its course, so that more of them are equal."""
        return self._reduce(case)

    def _reduce(self, key: tuple[Any, ...]) -> Case:
        case = self._reduced.get(key)
        if case is None:
            if len(self._reduced) > _MOST_KEPT:
                self._reduced.clear()
            case = self._reduced[key] = self._simplified(*key)
        return case

    def _simplified(
        self, state: Any, healer: Any, fighting: bool, busy: int, packs: tuple[Pack, ...]
    ) -> Case:
        simplifier, rules, options = self._simplifier, self.rules, self._conditions
        state = simplifier.essence(state)
        if not self.patient.by:
            return Case(simplifier.unaided(state), None, fighting, 0, packs[:1])
        if self._is_steady(state, healer):
            carer = state if healer is None else healer
            if busy and simplifier.is_unhurried(rules, state, carer, options):
                busy = 0
            if not busy:
                state = simplifier.aided(rules, state, carer, options)
        elif healer is not None and self.game.status(rules, healer) is _DEAD:
            state = simplifier.unaided(state)
        return Case(state, healer, fighting, busy, packs)

    def _outcome(self, key: tuple[Any, ...]) -> Case:
        if self._literal:
            return Case(self._simplifier.essence(key[0]), *key[1:])
        return self._reduced.get(key) or self._reduce(key)

    def _is_steady(self, patient: Any, healer: Any) -> bool:
        """Whether the healer lives, and will be as good later as now."""
        if healer is None:
            return not any(effect.turns or effect.seconds for effect in effects_of(patient))
        return self.healer.is_steady(healer)

    # --- Care

    def offered(self, case: Case) -> list[Care]:
        """The game's cares, for what the healer knows."""
        if not self.patient.by:
            return []
        patient, healer, *_ = self.as_known(case)
        cares = self.game.cares(self.rules, patient, healer or patient, **self._conditions)
        if not case.packs:
            return [care for care in cares if not care.if_counted]
        return [care for care in cares if _suits_supplies(care, case)]

    def choices(self, case: Case) -> Iterator[Attempt]:
        """The cares that a plan chooses between: the urgent ones, if any. It ends a fight first.

        Each is tried only when it is asked for.
        """
        cares, urgent = [] if case.fighting else self.offered(case), False
        if case.busy:
            cares = [care for care in cares if not care.seconds]
        elif not self._is_steady(case.patient, case.healer):
            # A healer who is changing may do better to wait.
            cares = [replace(care, urgent=False) if care.seconds else care for care in cares]
        for care in cares:
            if care.urgent and (attempt := self.attempt(care, case)):
                urgent = True
                yield attempt
        for care in () if urgent else cares:
            if not (care.aside or care.urgent) and (attempt := self.attempt(care, case)):
                yield attempt

    def attempt(self, care: Care, case: Case) -> Attempt | None:
        """`None` if it is refused, cannot succeed, changes nothing or could cost the healer's life.

        The attempt's care `spends` if it uses up something that is counted.
        """
        outcomes: dict[Case, float] = {}
        success = self._play(care, case, outcomes, outcomes)
        if not success:
            return None
        first = next(iter(outcomes))
        if len(outcomes) == 1 and first.patient == case.patient:
            return None
        if case.healer is not None and self.healer.is_endangered(case.healer, outcomes):
            return None
        if case.packs and any(after.packs != case.packs for after in outcomes):
            care = replace(care, spends=True)
        return Attempt(care, outcomes, success)

    def likeliest(self, care: Care, case: Case) -> tuple[Case | None, Case | None]:
        """What a care most often leads to if it succeeds, and if it fails."""
        passed: dict[Case, float] = {}
        failed: dict[Case, float] = {}
        self._play(care, case, passed, failed)
        first, second = (max(d, key=d.__getitem__, default=None) for d in (passed, failed))
        return first, second

    def surely_fails(self, care: Care, case: Case) -> bool:
        return self._play(care, case, {}, {}) == 0

    def refusal_of(self, care: Care, case: Case) -> Msg | None:
        first, self.refusal = self.refusal, None
        self._play(care, case, {}, {})
        found, self.refusal = self.refusal, first
        return found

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

    def first_response(self, case: Case) -> Attempt | None:
        """For a healer whom others who are dying wait for: the surest way to stop this death."""

        def saves(attempt: Attempt) -> float:
            safe = (
                chance
                for after, chance in attempt.outcomes.items()
                if self.game.status(self.rules, after.patient) not in (_DEAD, _DYING)
            )
            return round(sum(safe), 9)

        attempts = [self.attempt(care, case) for care in self.offered(case) if care.seconds]
        best = max(filter(None, attempts), key=saves, default=None)
        return best if best and saves(best) else None

    def time_left(self, case: Case) -> int:
        """Until the patient's nearest deadline, by the game's list of what is urgent."""
        deadlines = [each.seconds for each in self.game.todo(self.rules, case.patient)]
        return min([seconds for seconds in deadlines if seconds is not None], default=DAY)

    def wounds_after(self, attempt: Attempt) -> float:
        return sum([chance * self.wounds(case) for case, chance in attempt.outcomes.items()])

    def call(self, move: Move) -> Call:
        call = self._calls.get(key := (move.verb, *move.args.items()))
        if call is None:
            call = call_of(self.game, move, self.patient.who, self.patient.by)
            call = self._calls[key] = replace(call, packs=self._pack_keys)
        return call

    def time_taken(self, care: Care, before: Any, after: Any) -> int:
        """The healer's seconds, for a care that took the patient from one state to the other."""
        if not care.per_point:
            return care.seconds
        healed = self.game.wounds(self.rules, before) - self.game.wounds(self.rules, after)
        return care.seconds * max(1, round(healed))

    def _states(self, case: Case) -> dict[int, Any]:
        states = {self.patient.who: case.patient}
        if case.healer is not None:
            states[self.patient.by] = case.healer
        if case.packs:
            states.update(zip(self._pack_keys, case.packs, strict=False))
        return states

    def _packs(self, spreads: Spreads) -> tuple[Pack, ...]:
        """A rule spends before it rolls, so a branch has one outcome for each pack."""
        return tuple([spreads[key][0][0] for key in self._pack_keys])

    def _play(
        self, care: Care, case: Case, passed: dict[Case, float], failed: dict[Case, float]
    ) -> float | None:
        """Add each outcome to `passed` or `failed`. Returns the first's sum; `None` if refused."""
        who, by, call, success = self.patient.who, self.patient.by, self.call(care.move), None
        states, outcome, fighting = self._states(case), self._outcome, case.fighting
        if not (call.others or self.healer.can_act(states[by])):
            self.refusal = self.refusal or Msg("care-healer-unable", {"by": by})
            return None
        self.ctx.set_mode(fighting=fighting, anyway=False)
        for (spreads, verdict), share in self.ctx.branches(call.run, states):
            after = failed
            if isinstance(verdict, Refusal):
                self.refusal = self.refusal or verdict.message
                failed[case] = failed.get(case, 0.0) + share
                continue
            if verdict in FAILURES:
                success = success or 0.0
            else:
                after, success = passed, (success or 0.0) + share
            packs, busy = case.packs and self._packs(spreads), case.busy + care.seconds
            for healer, part in _NO_HEALER if case.healer is None else spreads[by]:
                carer = healer if healer is case.healer else self.healer.simplified(healer)
                for state, p in spreads[who]:
                    if care.per_point:
                        busy = case.busy + self.time_taken(care, case.patient, state)
                    reached = outcome((state, carer, fighting, busy, packs))
                    after[reached] = after.get(reached, 0.0) + share * part * p
        return success

    # --- Rest

    def rest(self, case: Case, longest: int = DAY) -> list[Transition]:
        """Rest until something falls due, or for `longest`. A fight only ends, in no time."""
        ctx, found = self.ctx, []
        ctx.set_mode(fighting=case.fighting, anyway=False)
        if case.fighting:
            return self._calmed(case)
        who, outcome, longest = self.patient.who, self._outcome, self._longest(case, longest)
        for (spreads, rests), share in ctx.branches(self.wait.begin, self._states(case)):
            # Where rest is refused, time passes all the same.
            rest = None if isinstance(rests, Refusal) else rests[who]
            if isinstance(rests, Refusal):
                self.no_rest = self.no_rest or rests.message
            packs, ended = case.packs and self._packs(spreads), rest if self.heals_at_end else None
            for begun, part in spreads[who]:
                due = due_in(self.game, self.rules, begun, rest)
                seconds = min(due, longest) if due else self._enough_rest(begun, rest, longest)
                busy = max(case.busy - seconds, 0)
                rested = ctx.outcomes(_rested, begun, seconds, rest, bool(due), ended)
                for healer, left, chance in self.healer.after(case.healer, packs, seconds):
                    weight = share * part * chance
                    found += [
                        (outcome((state, healer, False, busy, left)), seconds, weight * p)
                        for state, p in rested
                    ]
        return found

    def _calmed(self, case: Case) -> list[Transition]:
        calmed, busy, packs = self.ctx.outcomes, case.busy, case.packs
        healers = calmed(end_beats, case.healer, Beat.FIGHT) if case.healer else _NO_HEALER
        return [
            (self._outcome((state, self.healer.simplified(healer), False, busy, packs)), 0, p * q)
            for state, p in calmed(end_beats, case.patient, Beat.FIGHT)
            for healer, q in healers
        ]

    def _longest(self, case: Case, longest: int) -> int:
        """A rest stops once the healer is free, or changes, if any care waits for that."""
        sooner = case.busy or self.healer.due_in(case.healer, case.packs)
        if (
            sooner
            and sooner < longest
            and any(self._literal or not care.aside for care in self.offered(case))
        ):
            return sooner
        return longest

    def length_of_rest(self, case: Case, rest: Hashable) -> int:
        """Until something falls due; where a rest heals as it ends, the hour that makes fit."""
        due, longest = due_in(self.game, self.rules, case.patient, rest), self._longest(case, DAY)
        return min(due, longest) if due else self._enough_rest(case.patient, rest, longest)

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


def _suits_supplies(care: Care, case: Case) -> bool:
    giver = case.packs[0 if "by" in care.move.args else -1]
    counted = {"", *[grade_of(each.name)[0] for each in giver.supplies]}
    return care.if_counted in counted and counted.isdisjoint(care.unless_counted)


def _rested(
    ctx: Ctx, state: Any, seconds: int, rest: Hashable, timed: bool, ended: Hashable
) -> Any:
    """`ended` is the rest again, if its end does anything."""
    if timed:
        state = elapse(ctx, state, seconds, rest)
    return state if ended is None else end_rest(ctx, state, seconds, ended)
