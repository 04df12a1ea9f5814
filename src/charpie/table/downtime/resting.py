"""Playing a rest in one line: until all are fit, or with a healer who gives the best care."""

from collections.abc import Hashable, Mapping
from typing import Any

from msgspec.structs import replace

from charpie.engine import Care, limits
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.game import Status, is_fit
from charpie.engine.text.units import DAY, YEAR
from charpie.odds.care.bedside import FAILURES, words_for
from charpie.odds.care.carer import Carer
from charpie.odds.care.case import Case, Ending, Patient, case_of, run_out
from charpie.play.calls import alive
from charpie.play.dice_source import Paused
from charpie.play.draft import Draft
from charpie.play.game_context import Passage
from charpie.play.steps import Wait
from charpie.play.time.ageing import due_in, end_rest
from charpie.play.time.timeline import Cause, Stop
from charpie.table.downtime.account import Account

MOST_PATIENTS = 100
# A rest until fit gives up after this long.
LONGEST = YEAR
_MOST_CARES_AT_ONCE = 500


class _Stopped(Exception):
    def __init__(self, *stops: Stop) -> None:
        super().__init__()
        self.stops = stops


class Downtime:
    """`wait` says who rests and how. With 0 seconds they rest until fit, as in a prognosis.

    Each patient is seen to when something falls due for them, and at least daily. `care` holds
    the options of care that were typed. The healer gives one care at a time, to the dying first.
    """

    def __init__(self, draft: Draft, wait: Wait, by: int, care: Mapping[str, Any]) -> None:
        self.draft, self.play, self.wait, self.by = draft, draft.play, wait, by
        world, self.until_fit = draft.world, not wait.seconds
        self.patients = list(alive(self.play, wait.resting))
        hurt = [who for who in self.patients if not is_fit(world.game, world.rules, self.play[who])]
        if len(hurt) > MOST_PATIENTS:
            raise Refusal("downtime-too-many", limit=MOST_PATIENTS)
        share = 1 / max(len(hurt), 1)
        self.carers = {
            who: Carer(world, Patient(who, by, _own(wait.options, who), _own(care, who)), share)
            for who in self.patients
        }
        self.account = Account(draft, self.patients)
        self.rests: dict[int, Hashable] = {}
        # By patient, the second at which their present rest began, and that of their next visit.
        self._began: dict[int, int] = {}
        self._next = dict.fromkeys(self.patients, 0)
        # The second at which the healer is free, and by patient that of their latest care.
        self._free_at, self._cared_at = 0, dict[int, int]()

    def run(self) -> None:
        """Leaves in `play.stops` why it broke off, if it did."""
        play, stops = self.play, tuple[Stop, ...]()
        # Before any roll, since the rules may refuse the rest.
        self.rests = replace(self.wait, seconds=self.wait.seconds or DAY).begin(play)
        self._began = dict.fromkeys(self.rests, 0)
        try:
            self._play()
        except _Stopped as stopped:
            stops = stopped.stops
        self._end_rests(list(self._began))
        self.account.close()
        play.stops = stops

    def _play(self) -> None:
        play, end = self.play, self.wait.seconds or LONGEST
        for _ in range(limits.STEPS_OF_ONE_CHARACTER * 4):
            due = [who for who, second in self._next.items() if second <= play.elapsed]
            if self.until_fit and play.elapsed:
                self._end_rests(due)
            for who in sorted(due, key=self._urgency):
                self._visit(who)
            if self.until_fit and self._is_over(end):
                return
            if play.elapsed >= end:
                return
            self._pass(min([end, *self._next.values()]) - play.elapsed)
        raise _Stopped(Stop(Cause.TOO_BUSY, due[0], msg("stop-too-busy", who=due[0])))

    def _case(self, who: int) -> Case:
        case = case_of(self.play.world, self.carers[who].patient, self.play.__getitem__)
        return case._replace(busy=max(self._free_at - self.play.elapsed, 0))

    def _ending(self, who: int) -> Ending:
        return self.carers[who].bedside.ending(self._case(who))

    def _is_dying(self, who: int) -> bool:
        return self.play.game.status(self.play.world.rules, self.play[who]) is Status.DYING

    def _urgency(self, who: int) -> tuple[int, int, bool, int]:
        """The nearest death; then the healer, who will do better once treated; then by turns."""
        dying = self._is_dying(who)
        left = self.carers[who].bedside.time_left(self._case(who)) if dying else 0
        return not dying, left, who != self.by, self._cared_at.get(who, -1)

    def _visit(self, who: int) -> None:
        """Give the care that is due, and settle when to look again."""
        play, bedside = self.play, self.carers[who].bedside
        self._tend(who)
        if self._ending(who) is Ending.DEAD:
            del self._next[who]
            return
        if who not in self._began:
            self._begin_rest(who)
        seconds = bedside.length_of_rest(self._case(who), self.rests.get(who))
        self._next[who] = play.elapsed + (DAY if self._is_at_ease(who) else seconds)

    def _is_at_ease(self, who: int) -> bool:
        play = self.play
        due = due_in(play.game, play.world.rules, play[who], self.rests.get(who))
        return self._ending(who) is Ending.FIT and not due

    def _is_over(self, end: int) -> bool:
        waiting = [who for who in self._next if not self._ending(who)]
        if waiting and self.play.elapsed >= end:
            raise _Stopped(Stop(Cause.RULE, waiting[0], msg("stop-a-year", who=waiting[0])))
        if waiting and all(map(self._is_stuck, waiting)):
            reasons = [msg("stop-never-fit", who=who, cared=bool(self.by)) for who in waiting]
            raise _Stopped(
                *[Stop(Cause.RULE, *each) for each in zip(waiting, reasons, strict=True)]
            )
        return not waiting

    def _is_stuck(self, who: int) -> bool:
        """Rest changes nothing for them, nor for a healer who might become able to help."""
        people = [who, self.by] if self.by in self._next else [who]
        for each in people:
            case = self._case(each)
            if any(after != case for after, _, _ in self.carers[each].bedside.rest(case)):
                return False
        return True

    # --- Time

    def _pass(self, seconds: int) -> None:
        play, by = self.play, self.by
        if by in self._next:
            # The visits already follow a healer who does not rest.
            healer, due = (
                self._healer(),
                due_in(play.game, play.world.rules, play[by], self.rests.get(by)),
            )
            seconds = min(seconds, due or seconds)
        play.pass_time(Passage(seconds, may_stop=True), self.rests)
        stops = play.stops
        self.account.note_time()
        if by in self._next and self._healer() != healer:
            self._call_back(
                [who for who in sorted(self._next, key=self._urgency) if self._tend(who)]
            )
        left = []
        for stop in stops:
            cared_for = by and stop.who in self._next
            if cared_for and stop.cause in (Cause.DEATH, Cause.RULE) and self._tend(stop.who):
                self._call_back([stop.who])
            elif not (cared_for and stop.cause is Cause.DYING):
                left.append(stop)
        if left:
            raise _Stopped(*left)

    def _healer(self) -> Msg:
        return self.play.game.summary(self.play.world.rules, self.play[self.by])

    def _call_back(self, patients: list[int]) -> None:
        """A care given between two visits changes what falls due next."""
        self._next |= dict.fromkeys(patients, self.play.elapsed)

    def _begin_rest(self, who: int) -> None:
        """Where rest is refused after all, time passes without it."""
        self._began[who] = self.play.elapsed
        try:
            self.rests |= replace(self.wait, seconds=DAY, resting=(who,)).begin(self.play)
        except Refusal:
            self.rests.pop(who, None)

    def _end_rests(self, patients: list[int]) -> None:
        play = self.play
        lengths = {who: play.elapsed - self._began.pop(who, play.elapsed) for who in patients}
        rested = [who for who in patients if lengths[who] and who in self.rests]
        play.each(rested, lambda who: play.change(who, end_rest, lengths[who], self.rests[who]))
        self.account.note_time()

    # --- Care

    def _tend(self, who: int) -> bool:
        """Give every care that the plan calls for now. Returns whether there was any."""
        for given in range(_MOST_CARES_AT_ONCE if self.by else 0):
            if self._ending(who) is Ending.DEAD:
                if given and not self.play.anyway:
                    raise _Stopped(Stop(Cause.DEATH, who, msg("stop-died", who=who)))
                return bool(given)
            care = self._next_care(who)
            if not (care and self._give(who, care)):
                return bool(given)
        return bool(self.by)

    def _next_care(self, who: int) -> Care | None:
        """A plan is for one patient: where several are dying, each is only kept alive for now."""
        carer, case = self.carers[who], self._case(who)
        care = carer.next_care(case)
        if not (care and care.seconds):
            return care
        if self.wait.seconds and self._free_at >= self.wait.seconds:
            # The last care has filled the time that was left.
            return None
        if not any(self._is_dying(other) for other in self._next if other != who):
            return care
        if response := self._is_dying(who) and carer.bedside.first_response(case):
            return response.care
        return None if care.aside else care

    def _give(self, who: int, care: Care) -> bool:
        """Play a care, or leave no trace of it if the rules refuse it."""
        play, bedside, before = self.play, self.carers[who].bedside, self.play[who]
        words, packs = words_for(play.world, before, care.move), self._case(who).packs
        states, events, rolls = dict(play.states), len(play.events), len(play.rolls)
        anyway, play.anyway, play.in_wait = play.anyway, False, True
        try:
            verdict = self.draft.call(bedside.call(care.move))
        except (Refusal, Paused) as error:
            if isinstance(error, Paused) and not play.dice_source.stop:
                raise
            play.states = states
            del play.events[events:], play.rolls[rolls:]
            if isinstance(error, Refusal):
                return False
            raise _Stopped(Stop(Cause.ASKED, who, msg("stop-before-care", who=who))) from None
        finally:
            play.anyway, play.in_wait = anyway, False
        result = "failure" if verdict in FAILURES else "success" if verdict else "given"
        self.account.note_care(who, words, result)
        for owner, supply in run_out(bedside.patient, packs, self._case(who).packs):
            self.account.note_running_out(owner, supply)
        if care.seconds:
            self._free_at = play.elapsed + bedside.time_taken(care, before, play[who])
            self._cared_at[who] = play.elapsed
        return True


def _own(options: Mapping[str, Any], who: int) -> dict[str, Any]:
    """A flag may be the set of those that it is for."""
    return {key: who in v if type(v) is frozenset else v for key, v in options.items()}
