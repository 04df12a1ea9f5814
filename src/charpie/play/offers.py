"""Lines that Charpie offers the GM to play next. Each is an event that holds its `line`."""

from collections.abc import Iterable

from charpie.engine.events import Spelt
from charpie.engine.game import Status
from charpie.engine.text.units import MINUTE
from charpie.language.tokens import quote
from charpie.play.draft import Draft

PREFIX = "offer-"
_LONGEST_WAIT_IN_A_FIGHT = 10 * MINUTE
# As many of the longest names as a line holds.
_MOST_NAMED = 60


def dismiss_beaten(draft: Draft, ids: Iterable[int]) -> None:
    world, names = draft.world, []
    for who in dict.fromkeys(ids):
        character = world.characters[who]
        beaten = world.game.status(world.rules, draft.play[who]) is not Status.UP
        if beaten and character.npc and not character.offstage:
            names.append(character.name)
    if names := names[:_MOST_NAMED]:
        listed = ",".join(map(quote, names))
        line = Spelt(f"dismiss {listed}", f"écarter {listed}")
        draft.say("offer-dismiss", names=tuple(names), count=len(names), line=line)


def end_fight(draft: Draft, seconds: int) -> None:
    if draft.world.setting.fight and seconds > _LONGEST_WAIT_IN_A_FIGHT:
        draft.say("offer-end-fight", line=Spelt("fight end", "combat fin"))
