"""The one exit. All that a viewer receives is built here, from what they are allowed."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import replace

from charpie.engine.effects import effects_of
from charpie.engine.events import (
    PEOPLE,
    Arg,
    Audience,
    Event,
    Msg,
    Refusal,
    Terms,
    Weight,
    people_in,
)
from charpie.engine.game import Status, Todo
from charpie.engine.pieces import Badge
from charpie.engine.text.catalog import Catalog, People, Person
from charpie.engine.world import Character, World
from charpie.play.dice_source import Ask
from charpie.play.record import Pending, Proposal, Record
from charpie.play.recorder import appearance, concealed
from charpie.play.secret_rolls import is_secret
from charpie.play.time.ageing import rewound
from charpie.play.warnings import Doomed, doomed
from charpie.views.cards import (
    Card,
    json_of,
    pieces_of,
    scores_of,
    supplies_of,
    unstated_scores,
    weapons_of,
)
from charpie.views.fight import FightView, fight_for
from charpie.views.viewer import Viewer


class Line(NamedTuple):
    """An event in words; `clock` is when it happened."""

    text: str
    weight: Weight
    clock: int
    event: Event


def known_to_players(world: World) -> dict[int, Character[Any]]:
    """Those that players know of, without their secrets or the GM's notes."""
    game, clock, seen_clock = world.game, world.setting.clock, world.setting.seen_clock

    def known(state: Any) -> Any:
        state = concealed(game, world.rules, state)
        return (
            state if seen_clock is None else rewound(game, world.rules, state, clock - seen_clock)
        )

    return {
        who: Character(
            each.name,
            known(each.state),
            gender=each.gender,
            assumed=each.assumed,
            weapons=each.weapons,
            in_hand=each.in_hand,
            pack=each.pack,
        )
        for who, each in world.characters.items()
        if not each.unseen
    }


class _People(Mapping[int, Person]):
    def __init__(self, characters: Mapping[int, Character[Any]], then: People) -> None:
        self._characters, self._then = characters, then

    def __getitem__(self, who: int) -> Person:
        if who in self._then:
            return self._then[who]
        return Person(self._characters[who].name, self._characters[who].gender)

    def __iter__(self) -> Iterator[int]:
        return iter({**self._characters, **self._then})

    def __len__(self) -> int:
        return len(self._characters.keys() | self._then.keys())

    def __bool__(self) -> bool:
        return bool(self._characters or self._then)


def _with_outcomes(events: list[Event]) -> list[Event]:
    """How someone ends up is never routine to players, who lack the GM's summary of a wait."""
    last = {event.args["who"]: at for at, event in enumerate(events) if event.id == "stands"}
    outcomes = set(last.values())
    return [
        replace(event, weight=Weight.STORY) if at in outcomes else event
        for at, event in enumerate(events)
    ]


def _has_figures(value: Any) -> bool:
    if isinstance(value, dict):
        return any(_has_figures(each) for key, each in value.items() if key not in PEOPLE)
    if isinstance(value, Msg):
        return _has_figures(value.args)
    if isinstance(value, tuple):
        return any(map(_has_figures, value))
    if isinstance(value, str):
        return any(map(str.isdigit, value))
    return isinstance(value, int | float | Terms) and not isinstance(value, bool)


class View:
    """A campaign at one moment, for one viewer. Ids are for the server: they count the hidden."""

    def __init__(
        self,
        world: World | None,
        pending: tuple[Pending, ...],
        viewer: Viewer,
        catalog: Catalog,
        proposals: tuple[Proposal, ...] = (),
        left_in_sight: Callable[[int], bool] = lambda who: False,
    ) -> None:
        self._left_in_sight = left_in_sight
        self._proposals = proposals
        self._world = world
        self._pending = pending
        self.viewer = viewer
        self.catalog = catalog
        self.game = world.game if world else None
        self.clock = self.as_seen(world.setting.clock, world.setting.seen_clock) if world else 0

    def as_seen(self, clock: int, seen_clock: int | None) -> int:
        """A moment by the viewer's clock: a player's stands still while someone hidden acts."""
        return clock if self.viewer.is_gm or seen_clock is None else seen_clock

    @property
    def world(self) -> World:
        """Unfiltered: what is taken from it must hold nothing of characters."""
        if self._world is None:
            raise Refusal("no-game-yet")
        return self._world

    @cached_property
    def characters(self) -> Mapping[int, Character[Any]]:
        """Those that the viewer knows of, without their secrets."""
        if self._world is None or self.viewer.is_gm:
            return self._world.characters if self._world else {}
        return known_to_players(self._world)

    @cached_property
    def on_stage(self) -> list[int]:
        return [who for who, character in self.characters.items() if not character.offstage]

    def text(self, message: Arg, then: People | None = None) -> str:
        return self.catalog.text(message, _People(self.characters, then or {}))

    def moment(self, clock: int | None = None) -> str:
        start = self._world.setting.start if self._world else 0
        return self.catalog.moment(start + (self.clock if clock is None else clock))

    # --- Characters

    def state(self) -> dict[str, Any]:
        """`clock`, `characters` and `fight`, as JSON. Inner values are shared: copy to change."""
        if self._world is None:
            return {"clock": 0, "characters": {}, "fight": None}
        fields, owns = json_of.under(self._world), self.viewer.owns
        characters = {
            character.name: fields(character) if owns(who) else self._outside(character)
            for who, character in self.characters.items()
        }
        fight = self.fight_view and self.fight_view.json(self.characters)
        return {"clock": self.clock, "characters": characters, "fight": fight}

    def _outside(self, character: Character[Any]) -> dict[str, str]:
        game, rules = self.world.game, self.world.rules
        looks = appearance(game, rules, character.state).removeprefix("looks-")
        return {"status": game.status(rules, character.state).value, "looks": looks}

    def card(self, who: int) -> Card:
        game, rules, character = self.world.game, self.world.rules, self.characters[who]
        state, status = character.state, game.status(rules, character.state)
        looks = self.about(who, Msg(appearance(game, rules, state)))
        status_text = looks if status is Status.DOWN else self.about(who, Msg(f"status-{status}"))
        card = Card(character.name, status, status_text, looks, gender=character.gender)
        if not self.viewer.owns(who):
            return card
        return replace(
            card,
            own=True,
            summary=self.about(who, game.summary(rules, state)),
            pieces=pieces_of(self.world, state),
            scores=scores_of(game, state),
            assumed=character.assumed,
            unstated=unstated_scores(self.world, state),
            notes=character.notes,
            npc=character.npc,
            hidden=character.hidden,
            offstage=character.offstage,
            groups=character.groups,
            weapons=weapons_of(self.world, character, self.catalog),
            supplies=supplies_of(self.world, character, self.catalog),
            effects=tuple(effect.label for effect in effects_of(state)),
        )

    def conditions(self, who: int) -> list[str]:
        """Those that anyone can see on a character."""
        pieces = pieces_of(self.world, self.characters[who].state)
        return [self.about(who, p.label) for p in pieces if isinstance(p, Badge) and p.public]

    def about(self, who: int, message: Arg) -> str:
        """Text that agrees with a character, such as the label of one of their pieces."""
        return self.text(Msg("about", {"who": who, "text": message}))

    def todo(self) -> list[tuple[int, Todo]]:
        """What is urgent for the viewer's own characters, soonest first."""
        if self._world is None:
            return []
        game, rules = self._world.game, self._world.rules
        found = [
            (who, item)
            for who, character in self.characters.items()
            if self.viewer.owns(who) and not character.offstage
            if game.status(rules, character.state) is not Status.DEAD
            for item in game.todo(rules, character.state)
        ]
        return sorted(found, key=lambda each: (each[1].seconds is None, each[1].seconds))

    # --- The fight

    @cached_property
    def fight_view(self) -> FightView | None:
        fight = self._world.setting.fight if self._world else None
        return fight_for(fight, self.viewer, self.characters) if fight else None

    def fight(self) -> list[tuple[int, bool]] | None:
        """Who fights, in order, and whether it is their go."""
        seen = self.fight_view
        return [(place.who, place.who == seen.current) for place in seen.places] if seen else None

    @cached_property
    def doomed(self) -> list[Doomed]:
        """For the GM: who dies if the fight goes on."""
        return doomed(self._world) if self._world and self.viewer.is_gm else []

    def proposals(self) -> list[Proposal]:
        """Those that await the GM: all of them, or a seat's own."""
        viewer = self.viewer
        mine = (each for each in self._proposals if viewer.is_gm or each.sender == viewer.name)
        return [self._as_now_named(each) for each in mine]

    def _as_now_named(self, proposal: Proposal) -> Proposal:
        line = proposal.written(self.characters)
        return proposal if line == proposal.written({}) else replace(proposal, line=line)

    def as_told(self, refusal: Refusal) -> Refusal:
        """A rule's refusal. A seat is told of nobody unknown, and no figure about another."""
        args = refusal.message.args
        others = [who for who in people_in(args) if who and not self.viewer.owns(who)]
        if others and (_has_figures(args) or not self.characters.keys() >= set(others)):
            return Refusal("not-possible-now")
        return refusal

    # --- Real dice

    def _asks_of(self, pending: Pending) -> list[Ask]:
        if self.viewer.is_gm:
            return list(pending.asks)
        sent_it = pending.sender == self.viewer.name
        own = (
            ask for ask in pending.asks if self.viewer.owns(ask.who) or (sent_it and not ask.who)
        )
        return [ask for ask in own if not is_secret(self.world, ask)]

    @cached_property
    def awaited(self) -> Pending | None:
        """The oldest line that needs this viewer's dice: a newer one takes nobody's boxes away.

        It is unfiltered.
        """
        return next((each for each in self._pending if self._asks_of(each)), None)

    def asks(self) -> list[Ask]:
        """The rolls that this viewer is asked for."""
        return self._asks_of(self.awaited) if self.awaited else []

    def awaited_line(self) -> str | None:
        """The line that waits for dice, if this viewer can know that one does; `…` to a player."""
        if self.awaited is None:
            return None
        return self.awaited.line if self.viewer.is_gm else "…"

    def queued_lines(self) -> list[str]:
        """For the GM: those that need dice too, after the one that is asked."""
        return [each.line for each in self._pending[1:]] if self.viewer.is_gm else []

    def serial(self, ask: Ask) -> int:
        return self.awaited.serial(ask) if self.awaited else 0

    def ask_text(self, ask: Ask, *, in_a_box: bool = False) -> str:
        """A box takes a lone die's face as it is; a line takes it in brackets."""
        kind = "lone" if ask.kind == "face" and not in_a_box else ask.kind
        args: dict[str, Arg] = {"purpose": Msg(f"roll-{ask.purpose}"), "dice": ask.dice}
        args |= {"kind": kind, "who": ask.who, "named": bool(ask.who)}
        return self.text(Msg("ask", args))

    # --- Events

    def lines(self, record: Record) -> list[Line]:
        return [
            Line(
                self.text(event.message, record.people),
                event.weight,
                self.as_seen(record.clock + event.after, record.seen_clock),
                event,
            )
            for event in self.heard(record)
        ]

    def heard(self, record: Record) -> list[Event]:
        took_part = not self.viewer.characters.isdisjoint(record.actors)
        # Everyone sees who attacks whom, and those who did something see what came of it.
        events = [
            self.made_public(e) if took_part or e.id == "attacks" else e for e in record.events
        ]
        heard = [event for event in events if self._hears(event, record)]
        return heard if self.viewer.is_gm else _with_outcomes(heard)

    def made_public(self, event: Event) -> Event:
        """What befalls another's character, in the game's words for onlookers if it has any."""
        who, public = event.args.get("who"), f"public-{event.id}"
        is_other = isinstance(who, int) and not self.viewer.owns(who)
        if event.audience is Audience.OWNER and is_other and self.catalog.has(public):
            return replace(event, id=public, audience=Audience.ALL)
        return event

    def _hears(self, event: Event, record: Record) -> bool:
        if self.viewer.is_gm:
            return event.audience not in (Audience.OTHERS, Audience.PLAYER)
        if any(who in record.hidden or self._is_secret(who) for who in people_in(event.args)):
            return False
        own = event.args.get("who") in self.viewer.characters
        heard = (Audience.OWNER, Audience.PLAYER) if own else (Audience.OTHERS,)
        return event.audience is Audience.ALL or event.audience in heard

    def _is_secret(self, who: int) -> bool:
        """What players saw of someone stays in their log when that one is dismissed or removed."""
        character = self._world.characters.get(who) if self._world else None
        return character.hidden if character else not self._left_in_sight(who)
