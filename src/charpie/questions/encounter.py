"""What `skirmish`, `tactics` and `balance` share: reading a fight's terms, and stating them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from charpie.engine.events import Msg, Refusal
from charpie.engine.game import Status, care_options
from charpie.engine.text.catalog import LANGUAGES, catalog
from charpie.engine.text.words import fold_word, spelt, stem_of
from charpie.engine.world import Character, World
from charpie.language.parser import ALL
from charpie.language.request import Request
from charpie.odds.fights.arena import Arena
from charpie.odds.fights.lineup import Aim, Fighter, Lineup, Side
from charpie.odds.fights.moves import Moves
from charpie.odds.fights.search import (
    Armament,
    Preference,
    armaments,
    dangers,
    preferring,
    with_fighters,
)
from charpie.odds.solving import Effort
from charpie.questions.forecast import effort_of, refuse_extras
from charpie.questions.question import Question, Sketching
from charpie.questions.wording import Writer

MOST_FIGHTERS = 100
THREAT = "threat"
_MOST_NAMED = 4
_SMALLEST_MARGIN = 0.0005


class Tactic(NamedTuple):
    """A side's way to pick targets, by its word, and the characters whom it attacks `first`."""

    name: str
    first: tuple[int, ...] = ()


class Encounter:
    """A question about a fight, once read. `people` are the characters that it names."""

    def __init__(self, question: Question, request: Request, foes: Sequence[int]) -> None:
        refuse_extras(request)
        self.question, self.request = question, request
        world, args, select = question.view.world, request.args, question.names.select
        if not (combat := world.game.combat):
            raise Refusal("skirmish-no-combat")
        self.sides = (request.targets, tuple(foes))
        self.people = [*request.targets, *foes]
        self.effort: Effort = effort_of(question, args)
        self.turns, self.distance, self.by = args["turns"], args["distance"] or 0, args["by"] or 0
        if len(self.people) > MOST_FIGHTERS:
            raise Refusal("skirmish-too-many", limit=MOST_FIGHTERS)
        if self.distance and not combat.approach(world.rules):
            raise Refusal("skirmish-no-distance")
        self.surprised, first = (select(args[key] or ()) for key in ("surprised", "first"))
        for who in self.people:
            if self.people.count(who) > 1:
                raise Refusal("named-twice", who=who)
        for who in (*self.surprised, *first):
            if who not in self.people:
                raise Refusal("skirmish-not-fighting", who=who)
        if self.by in foes:
            raise Refusal("skirmish-healer-is-foe", who=self.by)
        self.tactics = (
            Tactic(args["tactic"], tuple(who for who in first if who in foes)),
            Tactic(args["their_tactic"], tuple(who for who in first if who not in foes)),
        )
        self.morales = args["morale"] or 100, args["their_morale"] or 100
        options = [param for param in care_options(world.game) if param in request.action.params]
        self.care = {p.key: request.given[p.key] for p in options if p.key in request.given}
        for param in options:
            if param.key in self.care and not self.by:
                raise Refusal("prognosis-needs-healer", name=spelt(param.word))
        self._dangers: dict[object, list[float]] = {}

    def arena(self, world: World, effort: Effort) -> Arena:
        return Arena(world, effort, self.turns, self.distance, self.care)

    def fighter(self, who: int, character: Character[Any]) -> Fighter:
        return Fighter(who, character, surprised=who in self.surprised)

    def lineup(self, world: World, foes: Sequence[Fighter] | None = None) -> Lineup:
        """With the orders that the line gives, but not yet its tactics."""
        ours, theirs = ([self.fighter(w, world.characters[w]) for w in ids] for ids in self.sides)
        first, second = (
            Side(tuple(fighters), morale=morale)
            for fighters, morale in zip((ours, foes or theirs), self.morales, strict=True)
        )
        lineup = Lineup((first, second), self.turns, self.distance)
        return preferring(lineup, list(self._preferences(world, lineup)))

    def check(self, world: World, lineup: Lineup) -> None:
        for side in lineup.sides:
            states = [fighter.character.state for fighter in side.fighters]
            if all(world.game.status(world.rules, state) is not Status.UP for state in states):
                raise Refusal("skirmish-nobody-stands", who=side.fighters[0].who)
        if not any(each.attacks for each in armaments(world.game, world.rules, lineup)):
            raise Refusal("skirmish-nobody-armed")

    def aimed(self, arena: Arena, lineup: Lineup, ours: Tactic | None = None) -> Lineup:
        """With each side's tactic, or with `ours` for the first."""
        tactics, fighters = (ours or self.tactics[0], self.tactics[1]), list(lineup.fighters)
        for side, tactic in enumerate(tactics):
            places = lineup.places(1 - side)
            danger = [0.0] * len(places)
            if tactic.name == THREAT:
                if (key := (arena, lineup.sides[1 - side].fighters)) not in self._dangers:
                    self._dangers[key] = dangers(arena, lineup, 1 - side)
                danger = self._dangers[key]
            ranks = sorted(set(danger))
            for place, own in zip(places, danger, strict=True):
                priority = ranks.index(own) + len(ranks) * (fighters[place].who in tactic.first)
                fighters[place] = replace(fighters[place], priority=priority)
        first, second = (
            replace(side, aim=Aim.FOCUS if tactic.name == THREAT else Aim(tactic.name))
            for side, tactic in zip(with_fighters(lineup, fighters).sides, tactics, strict=True)
        )
        return replace(lineup, sides=(first, second))

    # --- `prefer=`: `[WHO:]CHOICE,…`

    def _preferences(self, world: World, lineup: Lineup) -> Iterator[Preference]:
        typed = self.request.args["prefer"] or ""
        arms = armaments(world.game, world.rules, lineup) if typed else []
        for item in filter(None, map(str.strip, typed.split(","))):
            whom, _, choice = item.rpartition(":")
            ids: Sequence[int] = self.people if ALL.matches(whom.strip()) else self.sides[0]
            if whom and ids is not self.people:
                ids = self.question.names.select([whom.strip()])
            found, open_ones = [], dict[str, None]()
            for place, fighter in enumerate(lineup.fighters):
                if fighter.who in ids:
                    for field, value, words in self._choices(world, fighter, arms[place]):
                        open_ones[words[0]] = None
                        if fold_word(choice.strip()) in map(fold_word, words):
                            found.append(Preference((place,), field, value))
            if not found:
                raise Refusal("skirmish-unknown-choice", text=item, choices=tuple(open_ones))
            yield from found

    def _choices(
        self, world: World, fighter: Fighter, arms: Armament
    ) -> Iterator[tuple[str, str | int, list[str]]]:
        """Each order that a fighter can be given, with the ways to type it."""
        game, rules, character = world.game, world.rules, fighter.character
        moves, sheet = Moves(game, rules, 0), character.state.sheet
        for weapon in character.weapons:
            yield "weapon", weapon.name, [weapon.name]
        attacks = [way.name for w in character.weapons for way in moves.attacks(sheet, w, 0)]
        for field, names in (("attack", attacks), ("defence", arms.defences)):
            for name in names:
                worded = [catalog(lang, game.messages)(f"way-{name}") for lang in LANGUAGES]
                yield field, name, [self.question.view.text(Msg(f"way-{name}")), name, *worded]
        for count in range(1, game.passes(rules, character.state) + 1):
            yield "passes", count, [str(count)]

    # --- In words

    @property
    def is_awaited(self) -> bool:
        return isinstance(self.question.progress, Sketching)

    def sketch(self, out: Writer, lineup: Lineup, win: float) -> None:
        """Give a first rough answer to whoever waits for one."""
        if isinstance(progress := self.question.progress, Sketching):
            side, foes, rough = side_name(lineup, 0), side_name(lineup, 1), round(win * 20) / 20
            progress.sketch(
                out.words("skirmish-sketch", side=side, foes=foes, win=out.share(rough, sure=False))
            )

    def state_terms(self, out: Writer, world: World, lineup: Lineup, *, ours: bool = True) -> None:
        """The small print: who attacks whom, with what. Without `ours`, the first side varies."""
        arms = armaments(world.game, world.rules, lineup)
        for number, side in enumerate(lineup.sides):
            if number or ours:
                tactic = tactic_in_words(out, lineup, self.tactics[number])
                out.explain("skirmish-tactic-of", side=side_name(lineup, number), tactic=tactic)
            if side.morale < 100:
                name, out_of = side_name(lineup, number), len(side.fighters) + 1 - side.fewest
                out.explain("skirmish-gives-up", side=name, count=out_of)
        rows = []
        for places in rows_of(lineup):
            own, orders = arms[places[0]], lineup.fighters[places[0]].orders
            ways = [name for name in (*own.attacks[:1], *own.defences[:1]) if name != "attack"]
            told = [weapon_name(out, own.weapon), *(out.words(f"way-{name}") for name in ways)]
            told += [out.words("way-passes", count=orders.passes)] if orders.passes else []
            if own.attacks:
                name = row_name(lineup, places)
                rows.append(out.words("skirmish-fights-with", name=name, ways=tuple(told)))
        out.explain("plain", text=" ".join(rows))
        if self.surprised:
            out.explain("skirmish-surprised", names=names_of(lineup, self.surprised))
        if self.distance:
            out.explain("skirmish-distance", metres=self.distance)
        out.explain("skirmish-method")
        out.explain("skirmish-afterwards", aided=bool(self.by), by=self.by)

    def state_margin(self, out: Writer, margin: float) -> None:
        if margin >= _SMALLEST_MARGIN:
            out.explain("skirmish-deaths-margin", margin=out.number(100 * margin))

    def warn(self, out: Writer, world: World, lineup: Lineup) -> None:
        arms = armaments(world.game, world.rules, lineup)
        if rows := [places for places in rows_of(lineup) if not arms[places[0]].attacks]:
            out.say("skirmish-unarmed", names=", ".join(row_name(lineup, each) for each in rows))
        undefended = [each.defences for each in arms if each.defences[:1] == ("no-defence",)]
        if len(undefended) == len(arms) and undefended[0][1:]:
            out.say("skirmish-undefended", way=out.words(f"way-{undefended[0][1]}"))


def rows_of(lineup: Lineup, side: int | None = None) -> list[list[int]]:
    """The fighters' places, with the copies of one model together."""
    rows: dict[object, list[int]] = {}
    for number in (0, 1) if side is None else (side,):
        for place in lineup.places(number):
            fighter = lineup.fighters[place]
            rows.setdefault((number, stem(fighter), fighter.kind), []).append(place)
    return list(rows.values())


def stem(fighter: Fighter) -> str:
    return stem_of(fighter.character.name)


def row_name(lineup: Lineup, places: Sequence[int]) -> str:
    fighter = lineup.fighters[places[0]]
    return f"{stem(fighter)} ×{len(places)}" if len(places) > 1 else fighter.character.name


def side_name(lineup: Lineup, side: int) -> str:
    names = [row_name(lineup, places) for places in rows_of(lineup, side)]
    return ", ".join(names[:_MOST_NAMED]) + "…" * (len(names) > _MOST_NAMED)


def names_of(lineup: Lineup, ids: Sequence[int]) -> str:
    rows = [[p for p in places if lineup.fighters[p].who in ids] for places in rows_of(lineup)]
    return ", ".join(row_name(lineup, places) for places in rows if places)


def weapon_name(out: Writer, weapon: Any) -> str:
    return weapon.name if weapon else out.words("skirmish-own-weapon")


def tactic_in_words(out: Writer, lineup: Lineup, tactic: Tactic) -> str:
    words = out.words(f"tactic-{tactic.name}")
    if not tactic.first:
        return words
    return out.words("tactic-first", names=names_of(lineup, tactic.first), then=words)
