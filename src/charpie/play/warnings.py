"""Who will die if the fight goes on, so that `next` never kills without warning."""

from typing import Any, NamedTuple

from charpie.engine.game import Beat, Game, Status
from charpie.engine.world import World
from charpie.play import turns
from charpie.play.alone import Probe
from charpie.play.dice_source import DiceSource
from charpie.play.game_context import Passage
from charpie.play.remembering import Remembered
from charpie.play.time.ageing import CharacterScheduler, end_beats
from charpie.play.time.timeline import PlayContext


class Doomed(NamedTuple):
    """`sure` if the lowest and the highest dice both kill; `at_next` if a plain `next` does it."""

    who: int
    sure: bool
    at_next: bool


@Remembered
def _deaths(game: Game[Any, Any], rules: Any, case: tuple[Any, Passage, bool]) -> int:
    """In how many of two tries, with the lowest dice and the highest, some time kills a state."""
    (state, passage, ends_turn), deaths = case, 0
    for high in () if game.status(rules, state) is Status.DEAD else (False, True):
        probe = Probe(game, rules, state, fighting=True)
        probe.high, probe.anyway = high, True
        CharacterScheduler(probe, passage, {}).run_all()
        after = end_beats(probe, probe.state, Beat.TURN) if ends_turn else probe.state
        deaths += game.status(rules, after) is Status.DEAD
    return deaths


def doomed(world: World) -> list[Doomed]:
    """Those on stage who die by the end of this turn, or by the next go if that is later."""
    fight, game, rules = world.setting.fight, world.game, world.rules
    if fight is None:
        return []
    ctx, span = PlayContext(world, DiceSource(None)), game.turn_span(rules)
    turn = Passage(max(0, game.turn_length(rules) - fight.elapsed))
    by_ticks = turns.next_tick(ctx, fight) if fight.waits else None
    ticks = Passage(by_ticks[0], span, fight.elapsed) if by_ticks else None
    next_ends_turn = not (by_ticks or (not fight.waits and turns.next_go(ctx, fight)))
    fate, found = _deaths.under(world), []
    for who, character in world.characters.items():
        if character.offstage:
            continue
        deaths = fate((character.state, ticks, False)) if ticks else 0
        at_next = bool(deaths) or next_ends_turn
        if deaths := deaths or fate((character.state, turn, True)):
            found.append(Doomed(who, deaths == 2, at_next))
    return found
