"""A fight as one viewer may see it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from charpie.engine.world import Character, Fight
from charpie.play import turns
from charpie.views.viewer import Viewer


class Place(NamedTuple):
    """A player gets the `initiative` of their own characters only. `wait` is for ticks."""

    who: int
    initiative: int | None
    has_gone: bool
    wait: int | None
    # False until they are given an initiative: their 0 then only places them.
    is_ranked: bool = True


class FightView(NamedTuple):
    """`current` is whose go it is, or 0; `second` is the one of the turn, in a fight by ticks."""

    turn: int
    pass_number: int
    current: int
    places: tuple[Place, ...]
    second: int | None

    @property
    def awaits_initiative(self) -> bool:
        """Whether the marker only stands on whoever was added first, as far as the viewer knows."""
        if (self.turn, self.pass_number) != (1, 1) or not self.places:
            return False
        return self.current == self.places[0].who and not self.places[0].is_ranked

    def json(self, characters: Mapping[int, Character[Any]]) -> dict[str, Any]:
        names = {place.who: characters[place.who].name for place in self.places}
        shown = (p for p in self.places if p.is_ranked and p.initiative is not None)
        ranks = {names[place.who]: place.initiative for place in shown}
        return {
            "turn": self.turn,
            "current": names.get(self.current),
            "order": list(names.values()),
            "initiative": ranks,
        } | ({"pass": self.pass_number} if self.pass_number > 1 else {})


def fight_for(
    fight: Fight, viewer: Viewer, known: Mapping[int, Character[Any]]
) -> FightView | None:
    """A fight among those whom a player does not know is no fight to them."""
    ids = [who for who in (turns.lineup(fight) if viewer.is_gm else fight.ids) if who in known]
    if not (ids or viewer.is_gm):
        return None
    in_sight = viewer.is_gm or fight.acting in known
    current, pass_number = (fight.acting, fight.pass_number) if in_sight else fight.seen
    ranks, waits = dict(fight.order), dict(fight.waits) if viewer.is_gm else {}
    gone, ranked = set(fight.gone) if viewer.is_gm else (), fight.initiatives
    places = tuple(
        Place(who, ranks[who], who in gone, waits.get(who), who in ranked)
        if viewer.owns(who)
        else Place(who, None, who in gone, waits.get(who))
        for who in ids
    )
    second = fight.elapsed if waits else None
    turn = fight.seen_time[1] if fight.seen_time and not viewer.is_gm else fight.turn
    return FightView(turn, pass_number, current if current in ids else 0, places, second)
