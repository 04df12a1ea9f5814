"""The parts of the table's page, as HTML. The page and its live stream are both made of them."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from markupsafe import Markup

from charpie.table import LogTail, Table, Verb, is_secret, own_rolls, undoable_line
from charpie.views import Logged, View, move_as_line
from charpie.web.forms import actions, buttons, people
from charpie.web.forms.answers import key_of
from charpie.web.http import limits
from charpie.web.render import render

T = TypeVar("T")
# By the id of the element that holds each.
Regions = dict[str, str]

_ENTRIES_FOR_THE_GM, _LINES_FOR_A_PLAYER = 30, 15
_MOST_REMEMBERED = 2_000


class Screen:
    """A line changes few cards and adds one entry, so what has been drawn is remembered."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._rules: object = None
        self._memory: dict[Hashable, Any] = {}

    def _once(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._memory:
            self._memory[key] = make()
        value: T = self._memory[key]
        return value

    def header(self, view: View) -> Regions:
        regions = {"clock": _part("clock", view), "asks": self._awaited(view)}
        if view.viewer.is_gm and view.game:
            with self._table.reading():
                undo, redo = undoable_line(self._table.store), self._table.store.last.redoable
            regions["history"] = _part("history", view, undo=undo, redo=redo)
        return regions

    def _awaited(self, view: View) -> str:
        """The rolls and the proposals that wait for someone."""
        asks = view.asks()
        with self._table.reading() as store:
            own = own_rolls(store, view)
        # A player's answer makes Charpie roll what is secret and not yet answered.
        secrets = [ask for ask in asks if len(asks) > 1 and is_secret(view.world, ask)]
        keys = [key_of(view, ask) for ask in asks]
        names = dict.fromkeys(view.characters[ask.who].name for ask in own if ask.who)
        values = {"asks": asks, "keys": keys, "secrets": secrets, "own": own, "names": tuple(names)}
        return _part("asks", view, proposals=view.proposals(), **values)

    def regions(self, view: View) -> Regions:
        """The caller holds the table's lock, and took the view under it; so for the next two."""
        return self.table(view) | self.log(view)

    def table(self, view: View) -> Regions:
        if view.game is None:
            return self.header(view)
        if view.world.rules is not self._rules or len(self._memory) > _MOST_REMEMBERED:
            self._rules, self._memory = view.world.rules, {}
        return self.header(view) | {
            "fight": self._fight(view),
            "urgent": self._urgent(view),
            "cards": self._cards(view),
        }

    def _urgent(self, view: View) -> str:
        verbs, urgent = self._verbs(view), []
        for who, item in view.todo()[: limits.CARDS]:
            action = verbs.get(item.move.verb) if item.move else None
            address = action and item.move and actions.link_to(view, who, item.move, action)
            urgent.append((who, item, action, address, buttons.is_pressing(view, who, item)))
        # A decision holds up the game, so it comes before any countdown.
        urgent.sort(key=lambda each: (not each[1].choices, not each[4]))
        return _part("urgent", view, urgent=urgent, as_line=move_as_line)

    def _verbs(self, view: View) -> dict[str, Verb]:
        """Those for which the viewer has a form, by name."""
        key = ("verbs", *_rights(view))
        return self._once(
            key, lambda: {verb.name: verb for verb in actions.actions_with_forms(view)}
        )

    def _fight(self, view: View) -> str:
        fight, stored = view.fight_view, view.world.setting.fight
        game, rules = view.world.game, view.world.rules
        order = tuple(
            (place, each.name, game.status(rules, each.state))
            for place in (fight.places[: limits.CARDS] if fight else ())
            for each in [view.characters[place.who]]
        )
        draw = partial(_part, "fight", view, verbs=self._verbs(view), order=order)
        if view.viewer.is_gm:
            return draw(is_starting=stored and stored.turn == 1 and not stored.begun)
        own = tuple(people.choosable(view))
        is_starting = fight and fight.awaits_initiative
        seen = fight and (fight.turn, fight.pass_number, fight.current, order)
        key = (view.catalog, _rights(view), own, seen)
        return self._once(key, partial(draw, own=own, is_starting=is_starting))

    def _cards(self, view: View) -> str:
        viewer, verbs, fight = view.viewer, self._verbs(view), view.fight_view
        acting = fight.current if fight else 0
        for_others = "" if viewer.is_gm else buttons.needed_by_others(view, verbs)

        def card(who: int) -> str:
            owned, go = viewer.owns(who), who == acting

            def draw() -> str:
                offered = buttons.buttons_of(view, who, verbs, for_others) if owned else None
                return _part("card", view, who=who, offered=offered, verbs=verbs, acting=go)

            context = owned and (_rights(view), bool(fight), for_others)
            return self._once((view.characters[who], view.catalog, go, context), draw)

        own_first = sorted(view.on_stage, key=lambda who: not viewer.owns(who))
        shown = list(islice(own_first, limits.CARDS))
        squads = people.squads(view, shown)
        folded = {who for members in squads.values() for who in members}
        return _part(
            "cards",
            view,
            own=[card(who) for who in shown if viewer.owns(who) and who not in folded],
            squads=[
                (name, [card(who) for who in members], people.standing(view, members))
                for name, members in squads.items()
            ],
            others=[card(who) for who in shown if not viewer.owns(who)],
            offstage=[each.name for each in view.characters.values() if each.offstage],
            most=limits.CARDS,
            withdrawn=bool(viewer.characters - view.characters.keys()),
            left_out=len(own_first) - len(shown),
        )

    def log(self, view: View) -> Regions:
        viewer, start = view.viewer, view.moment(0)
        reader = (viewer.is_gm, viewer.characters, view.catalog)
        length = _ENTRIES_FOR_THE_GM if viewer.is_gm else _LINES_FOR_A_PLAYER
        tail = self._once(reader, lambda: LogTail(self._table, length))

        def entry(logged: Logged) -> str:
            text = logged.number or (logged.lines[0].text, logged.lines[0].weight, logged.clock)
            key = (text, logged.struck, start, view.catalog)
            return self._once(key, partial(_part, "entry", view, entry=logged, most=12))

        return {"log": Markup("".join([entry(logged) for logged in reversed(tail.read(view))]))}


def _rights(view: View) -> tuple[bool, ...]:
    viewer = view.viewer
    return viewer.is_gm, viewer.acts, viewer.trusted, bool(viewer.characters)


def _part(name: str, view: View, **values: Any) -> str:
    return Markup(render(f"parts/{name}.html", view.catalog, view=view, **values))
