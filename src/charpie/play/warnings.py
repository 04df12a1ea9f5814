"""Who will die if the fight goes on, so that `next` never kills without warning."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from charpie.engine.game import Game, Status
from charpie.engine.world import Fight, World
from charpie.play.alone import Probe
from charpie.play.dice_source import DiceSource
from charpie.play.game_context import GameContext, Passage
from charpie.play.referee import Referee
from charpie.play.remembering import Remembered
from charpie.play.steps import EndBeat, OwnStep, Wait, end_go
from charpie.play.time.ageing import CharacterScheduler
from charpie.play.time.timeline import PlayContext


class Doomed(NamedTuple):
    """`sure` if the lowest and the highest dice both kill; `at_next` if a plain `next` does it."""

    who: int
    sure: bool
    at_next: bool


class _Trial(Referee):
    """Notes the steps of time, and plays none."""

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx)
        self.steps: list[Wait | EndBeat] = []

    def begin_go(self, who: int) -> None:
        pass

    def end_go(self, fight: Fight) -> None:
        pass

    def pass_time(self, step: Wait | EndBeat) -> int:
        self.steps.append(step)
        return step.seconds if isinstance(step, Wait) else 0

    def begin_turn(self, fight: Fight) -> Fight:
        return fight


@Remembered
def _deaths(game: Game[Any, Any], rules: Any, case: tuple[Any, bool, OwnStep | None]) -> int:
    """In how many of two tries, with the lowest dice and the highest, a state is killed.

    A go by ticks may end first.
    """
    (state, ends_go, step), deaths = case, 0
    for high in () if game.status(rules, state) is Status.DEAD else (False, True):
        probe = _Ageing(game, rules, state, fighting=True)
        probe.high, probe.anyway = high, True
        if ends_go:
            probe.change(probe.subject, end_go, (), True)
        if step:
            step.on(probe.subject).run(probe)
        deaths += game.status(rules, probe.state) is Status.DEAD
    return deaths


class _Ageing(Probe):
    def pass_time(self, passage: Passage, rests: Mapping[int, Hashable]) -> int:
        return CharacterScheduler(self, passage, rests).run_all()


def doomed(world: World) -> list[Doomed]:
    """Those on stage who die by the end of this turn, or by the next go if that is later."""
    if (fight := world.setting.fight) is None:
        return []
    trial = _Trial(PlayContext(world, DiceSource(None)))
    trial.end_turn(fight)
    trial.next(fight)
    turn, *at_next = trial.steps
    fate, found = _deaths.under(world), []
    for who, character in world.characters.items():
        if character.offstage:
            continue
        ends_go, step = bool(fight.waits) and who == fight.acting, None
        if at_next:
            step = OwnStep.of(at_next[0], who)
        if (ends_go or step) and (deaths := fate((character.state, ends_go, step))):
            found.append(Doomed(who, deaths == 2, True))
        elif deaths := fate((character.state, False, OwnStep.of(turn, who))):
            found.append(Doomed(who, deaths == 2, False))
    return found
