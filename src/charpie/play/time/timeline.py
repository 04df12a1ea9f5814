"""Time passing at the table: the reasons to stop early, and the real dice to ask for."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from charpie.engine import limits
from charpie.engine.events import Msg, Weight, msg
from charpie.engine.game import Status
from charpie.play.dice_source import Ask, Paused
from charpie.play.game_context import Passage
from charpie.play.recorder import Halt, Recorder
from charpie.play.time.ageing import CharacterScheduler
from charpie.play.time.effects import work_of_a_step
from charpie.play.time.scheduler import Led, Waiting

_MOST_TOLD_ALIKE = 12


class Cause(Enum):
    DEATH = auto()  # a second before it
    RULE = auto()  # a second before what a rule halts for
    ASKED = auto()  # a second before a roll, at the GM's word
    DYING = auto()
    TOO_BUSY = auto()


class Stop(NamedTuple):
    cause: Cause
    who: int
    reason: Msg


class Timeline(CharacterScheduler):
    def __init__(self, play: Recorder, passage: Passage, rests: Mapping[int, Hashable]) -> None:
        super().__init__(play, passage, rests)
        self.play, self.rules = play, play.world.rules
        self.stops: list[Stop] = []
        self._may_stop = passage.may_stop and not play.anyway
        self._began = play.elapsed
        self._steps: Counter[int] = Counter()
        self._total_steps = 0
        self._before: dict[int, object] = {}
        self._asks: list[Ask] = []

    def activity(self) -> object:
        return len(self.play.events), len(self.play.rolls)

    def run_all(self) -> int:
        play, summary = self.play, self.play.game.summary
        # A turn or two is short enough for its arithmetic to be read at once.
        is_long = self.passage.may_stop and self.passage.seconds > 2 * self.passage.turn
        play.detail = Weight.ROUTINE if is_long else Weight.DETAIL
        play.may_stop, play.unbidden = self._may_stop, True
        play.in_wait = self.passage.may_stop
        first_event = len(play.events)
        super().run_all()
        if self._asks:
            raise Paused(self._asks)
        play.detail, play.elapsed = Weight.DETAIL, self._began + self.end
        self._shorten(first_event)
        for who, before in sorted(self._before.items()):
            now = summary(self.rules, play[who])
            if now != summary(self.rules, before) and not play.is_left_alone(who):
                play.say("stands", who=who, summary=now)
        play.may_stop = play.unbidden = play.in_wait = False
        return self.end

    def _shorten(self, first: int) -> None:
        """What keeps happening to someone, turn after turn, goes to the log only."""
        events, told = self.play.events, Counter[Hashable]()
        for at in range(first, len(events)):
            if events[at].weight is Weight.STORY:
                told[key := (events[at].args.get("who"), events[at].id, events[at].audience)] += 1
                if told[key] > _MOST_TOLD_ALIKE:
                    events[at] = replace(events[at], weight=Weight.ROUTINE)

    def catch_up(self, key: int, seconds: int) -> Led[int]:
        self.play.may_stop, self.play.elapsed = False, self._began + self.end
        return None if self._asks else super().catch_up(key, seconds)

    def resolve(self, now: int, due: Sequence[Waiting[int]]) -> Iterable[Led[int]]:
        """Resolve one moment, or leave no trace of it and end before it."""
        play, since = self.play, {who: at for who, _, at in sorted(due)}
        play.elapsed = self._began + now
        if self._asks:
            return [self._look_ahead(who, now, at) for who, _, at in due]
        states, leads = {who: play[who] for who in since}, dict[int, Led[int]]()
        events, rolls = len(play.events), len(play.rolls)
        try:
            play.each(since, lambda who: leads.update({who: self._step(who, now, since[who])}))
        except Halt as halt:
            cause = Cause.DEATH if halt.reason.id == "stop-death" else Cause.RULE
            who = halt.reason.args.get("who")
            reason = msg("stop-before", what=halt.reason)
            self.stops = [Stop(cause, who if isinstance(who, int) else 0, reason)]
        except Paused as paused:
            if not play.dice_source.stop:
                self._asks = paused.asks
                return [()] * len(due)
            who = paused.asks[0].branch
            self.stops = [Stop(Cause.ASKED, who, msg("stop-asked", who=who))]
        else:
            self._before = {who: states[who] for who in states if who > 0} | self._before
            self._conclude(now, list(since))
            return [leads[who] for who, _, _ in due]
        for who, state in states.items():
            play[who] = state
        del play.events[events:], play.rolls[rolls:]
        self.end = now - 1
        return ()

    def _step(self, who: int, now: int, since: int) -> Led[int]:
        play, status = self.play, self.play.game.status
        before = play[who]
        led = self.advance(who, now - since, self.passage.ends_turn(now))
        if self._may_stop and who > 0 and not play.stops_nothing(who):
            after = status(self.rules, play[who])
            if after is Status.DEAD:
                raise Halt(msg("stop-death", who=who))
            if after is Status.DYING and status(self.rules, before) is not after:
                self.stops.append(Stop(Cause.DYING, who, msg("stop-dying", who=who)))
        play.name_if_dead(who, before)
        return led

    def _conclude(self, now: int, ids: list[int]) -> None:
        for who in ids:
            if who > 0:
                self.play.announce(who, Weight.ROUTINE)
        self._steps.update(ids)
        self._total_steps += len(ids) + sum(work_of_a_step(self.play[w]) for w in ids if w > 0)
        busiest = max(ids, key=self._steps.__getitem__)
        if (
            self._steps[busiest] >= limits.STEPS_OF_ONE_CHARACTER
            or self._total_steps >= limits.STEPS_OF_ONE_WAIT
        ):
            self.stops.append(Stop(Cause.TOO_BUSY, busiest, msg("stop-too-busy", who=busiest)))
        if self.stops:
            self.end = now

    def _look_ahead(self, who: int, now: int, since: int) -> Led[int]:
        """Gather the others' next rolls of the same kind: rests drift apart, and would each need
        a prompt. The line is about to pause, so only the rolls of these steps are kept."""
        play, rolls, leads = self.play, len(self.play.rolls), list[Led[int]]()
        if self.stops:
            return ()
        try:
            play.each([who], lambda who: leads.append(self._step(who, now, since)))
        except Paused as paused:
            purposes = {ask.purpose for ask in self._asks}
            self._asks += [ask for ask in paused.asks if ask.purpose in purposes]
        except Halt as halt:
            self.stops.append(Stop(Cause.RULE, who, halt.reason))
        self._steps[who] += 1
        is_idle = leads and leads[0] and len(play.rolls) == rolls
        return leads[0] if is_idle and self._steps[who] < limits.STEPS_OF_ONE_CHARACTER else ()


class PlayContext(Recorder):
    """The context of a line played at the table."""

    stops: tuple[Stop, ...] = ()

    def pass_time(self, passage: Passage, rests: Mapping[int, Hashable]) -> int:
        timeline = Timeline(self, passage, rests)
        seconds = timeline.run_all()
        self.stops = tuple(timeline.stops)
        return seconds
