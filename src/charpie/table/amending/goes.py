"""Playing `next` again after a correction, so that everyone keeps the goes that they had.

A `next` ended somebody's go, and the lines after it were played in the go that it led to. Counting
them off blindly would shift those lines once someone is down who stood, or stands who was down.
"""

from collections.abc import Container
from typing import NamedTuple

from msgspec.structs import replace

from charpie.engine.events import Refusal
from charpie.engine.game import Beat
from charpie.engine.world import Fight
from charpie.language.request import Request
from charpie.play import fights, turns
from charpie.play.draft import Draft

MISSED = "amend-go-missed"
_ANNOUNCEMENTS = ("fight-acting", "fight-acting-tick", "fight-turn", "fight-go-owed")


class OldNext(NamedTuple):
    """The fight `before` and `after` a `next` as it was first played, and who could then act."""

    before: Fight
    after: Fight
    able: Container[int]

    def play(self, draft: Draft, request: Request) -> None:
        if request.given.get("beat") == Beat.TURN:
            if fights.current(draft).turn > self.before.turn:
                raise Refusal("amend-turn-over", turn=self.before.turn)
            fights.end_turn(draft)
            return
        if not self._reach(draft, self.before):
            raise Refusal("amend-no-such-go", who=self.before.acting)
        fights.next_go(draft)
        self._reach(draft, self.after)
        events = draft.play.events
        events[:] = [each for each in events if each.id not in _ANNOUNCEMENTS]
        fights.say_go(draft)

    def _reach(self, draft: Draft, then: Fight) -> bool:
        """Bring the marker to where it then was, unless that go is no more."""
        if then.waits or fights.current(draft).waits:
            return self._reach_by_ticks(draft, then)
        while _place(now := fights.current(draft)) < _place(then):
            for who in now.ids:
                if who not in now.gone and turns.first_able(draft.play, [who], now.pass_number):
                    draft.say(MISSED, who=who, turn=now.turn)
            draft.set(fight=replace(now, gone=tuple(sorted(now.ids))))
            fights.next_go(draft)
        who = then.acting
        if _place(now) > _place(then) or who in (0, now.acting):
            return _place(now) == _place(then)
        is_owed = who in now.ids and who not in now.gone
        if not (is_owed and turns.first_able(draft.play, [who], now.pass_number)):
            return False
        # Whoever had the marker still has their go, later in this pass.
        fights.put(draft, replace(now, acting=who, begun=True))
        return True

    def _reach_by_ticks(self, draft: Draft, then: Fight) -> bool:
        now, who = fights.current(draft), then.acting
        if who in (0, now.acting):
            return True
        if not (who in now.ids and turns.first_able(draft.play, [who])):
            return False
        # Time cannot stand still for someone who was then down, so their go passes.
        while now.acting and now.acting not in self.able and turns.first_able(draft.play, [who]):
            draft.say(MISSED, who=now.acting, turn=now.turn)
            fights.next_go(draft)
            now = fights.current(draft)
        return True


def _place(fight: Fight) -> tuple[int, int]:
    return fight.turn, fight.pass_number
