"""What `fight`, `initiative`, an attack and `next` do to a skirmish, in any context of chance."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial

from charpie.engine.world import Fight
from charpie.odds.fights.lineup import Lineup, stands
from charpie.odds.outcomes import ChanceContext, Ctx
from charpie.play import referee, turns
from charpie.play.alone import Probe
from charpie.play.calls import Call
from charpie.play.steps import EndBeat, Wait

_MOST_KEPT = 50_000


class Referee(referee.Referee):
    """`pass_time` runs a step of time on everyone in the context."""

    def __init__(
        self, lineup: Lineup, ctx: ChanceContext, pass_time: Callable[[Wait | EndBeat], None]
    ) -> None:
        super().__init__(ctx)
        self._lineup, self._ctx, self._pass_time = lineup, ctx, pass_time
        self.stands = lru_cache(_MOST_KEPT)(partial(stands, ctx))
        self._calls: dict[Hashable, Call] = {}
        ctx.set_mode(fighting=True, anyway=False)

    def begin(self, ctx: Ctx) -> Fight:
        fighters = self._lineup.states
        heroes = {who for who in fighters if not self._lineup.world.characters[who].npc}
        return turns.with_own_initiative(ctx, turns.start(ctx, fighters), fighters, (), heroes)

    def attack(self, fight: Fight, state_of: Callable[[int], object]) -> Call | None:
        """The attack of whoever has the go, if they make one. Equal attacks are one object."""
        who, lineup = fight.acting, self._lineup
        if not (who and self.stands(state_of(who))):
            return None
        foe = lineup.foe(who, lambda foe: self.stands(state_of(foe)))
        call = foe and lineup.attack(self._ctx.rules, who, foe, state_of(who), state_of(foe))
        if not call:
            return None
        key = id(call), fight.last_actor, fight.gone, fight.deeds, fight.pass_number
        if key not in self._calls:
            if len(self._calls) > _MOST_KEPT:
                self._calls.clear()
            known = {each: state_of(each) for each in call.targets + tuple(call.others)}
            self._calls[key] = referee.Referee(_Known(self._ctx, known)).during(fight, call)
        return self._calls[key]

    def pass_time(self, step: Wait | EndBeat) -> int:
        self._pass_time(step)
        return step.seconds if isinstance(step, Wait) else 0

    def after(self, ctx: Ctx, fight: Fight, played: Call | None) -> Fight:
        """The fight at its next go, after the attack that was `played` in this one."""
        if played:
            fight = turns.following_states(ctx, self.record(fight, played, ()))
        return turns.following_states(ctx, self.next(fight))


class _Known(Probe):
    def __init__(self, ctx: Ctx, states: dict[int, object]) -> None:
        super().__init__(ctx.game, ctx.rules, states, fighting=True)

    def __getitem__(self, who: int) -> object:
        return self.state[who]
