"""Searching among lineups: the tactics worth trying, and how many foes make a fight."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from charpie.engine.weapons import Weapon, typed_weapon
from charpie.odds.fights.arena import Arena
from charpie.odds.fights.lineup import Fighter, Lineup, Side
from charpie.odds.fights.moves import Kit, Moves
from charpie.odds.fights.plain import FIRST_ID, Bout, Moment
from charpie.odds.sampler import Sampler
from charpie.play import turns

# The goes from which a foe's danger is judged.
_GOES_TRIED = 240


class Armament(NamedTuple):
    """What a fighter begins with, and the names of the ways that they have, the usual first."""

    weapon: Weapon | None
    attacks: tuple[str, ...]
    defences: tuple[str, ...]


def armaments(game: Any, rules: Any, lineup: Lineup) -> list[Armament]:
    """For each fighter. One who has no `attacks` never makes any."""
    moves, fighters = Moves(game, rules, lineup.distance), lineup.fighters
    kits, found = [Kit.of(each) for each in fighters], []
    for fighter, kit in zip(fighters, kits, strict=True):
        sheet = fighter.character.state.sheet
        tried = (
            (w, moves.attacks(sheet, w, gap)) for gap in (lineup.distance, 0) for w in kit.weapons
        )
        weapon, ways = next(((weapon, ways) for weapon, ways in tried if ways), (None, ()))
        ways = (*ways, *moves.attacks(sheet, weapon, 0))
        found.append(Armament(weapon, _names(ways, kit.attack), ()))
    for side in (0, 1):
        against = dict.fromkeys(found[place].weapon for place in lineup.places(1 - side))
        for place in lineup.places(side):
            sheet, kit = fighters[place].character.state.sheet, kits[place]
            ways = [way for weapon in against for way in moves.defences(sheet, kit.hand, weapon)]
            found[place] = found[place]._replace(defences=_names(ways, kit.defence))
    return found


def _names(ways: Sequence[Any], preferred: str) -> tuple[str, ...]:
    return tuple(sorted(dict.fromkeys(way.name for way in ways), key=preferred.__ne__))


def dangers(arena: Arena, lineup: Lineup, side: int) -> list[float]:
    """For each fighter of a side: the wounds that they deal in a turn to the foes as they are."""
    game, rules = arena.game, arena.rules
    sampler, known = Sampler(game, rules, arena.budget), dict[object, float]()
    foes = [f for f in lineup.sides[1 - side].fighters if game.passes(rules, f.character.state)]
    kinds = list({foe.kind: replace(foe, surprised=False) for foe in foes}.values())

    def dealt(fighter: Fighter, foe: Fighter) -> float:
        bout = Bout(sampler, Lineup((Side((replace(fighter, surprised=False),)), Side((foe,))), 1))
        sampler.states = dict(bout.states)
        fight = replace(turns.start(sampler, bout.ids), acting=FIRST_ID)
        kits = tuple(map(Kit.of, bout.lineup.fighters))
        moment, total = Moment(fight, kits, ((FIRST_ID + 1,), (FIRST_ID,))), 0.0
        sampler.random.seed(0)
        for _ in range(goes := max(_GOES_TRIED // len(kinds), 10)):
            sampler.states = dict(bout.states)
            bout.go(moment)
            total += game.wounds(rules, sampler[FIRST_ID + 1])
        return total / goes - game.wounds(rules, foe.character.state)

    def pace(fighter: Fighter) -> float:
        assert game.combat
        state, weapon, ticks = fighter.character.state, Kit.of(fighter).hand, game.combat.ticks
        if not ticks:
            return game.passes(rules, state)
        speed = ticks.speed(rules, typed_weapon(game.combat, weapon)) if weapon else None
        return 1 / ticks.delay(rules, state, speed)

    fighters = lineup.sides[side].fighters
    if len({fighter.kind for fighter in fighters}) > 1:
        for fighter in fighters:
            if fighter.kind not in known:
                known[fighter.kind] = pace(fighter) * sum([dealt(fighter, foe) for foe in kinds])
    return [known.get(fighter.kind, 0.0) for fighter in fighters]


class Preference(NamedTuple):
    """One of the `Orders`, by its field, for the fighters at these places."""

    places: tuple[int, ...]
    field: str
    value: str | int


def preferring(lineup: Lineup, preferences: Sequence[Preference]) -> Lineup:
    fighters = list(lineup.fighters)
    for places, field, value in preferences:
        for place in places:
            orders = replace(fighters[place].orders, **{field: value})
            fighters[place] = replace(fighters[place], orders=orders)
    return with_fighters(lineup, fighters)


def with_fighters(lineup: Lineup, fighters: Sequence[Fighter]) -> Lineup:
    first, second = (
        replace(side, fighters=tuple(fighters[place] for place in lineup.places(number)))
        for number, side in enumerate(lineup.sides)
    )
    return replace(lineup, sides=(first, second))


def preferences(game: Any, rules: Any, lineup: Lineup) -> Iterator[Preference]:
    """Each single change that the first side could make to what it does. Copies change together."""
    arms, moves = armaments(game, rules, lineup), Moves(game, rules, lineup.distance)
    kinds: dict[object, list[int]] = {}
    for place in lineup.places(0):
        kinds.setdefault(lineup.fighters[place].kind, []).append(place)
    defenders: dict[str, list[int]] = {}
    for places in map(tuple, kinds.values()):
        fighter, own = lineup.fighters[places[0]], arms[places[0]]
        sheet = fighter.character.state.sheet
        for weapon in fighter.character.weapons:
            if weapon not in (own.weapon, Kit.of(fighter).hand) and moves.attacks(sheet, weapon, 0):
                yield Preference(places, "weapon", weapon.name)
        yield from (Preference(places, "attack", name) for name in own.attacks[1:])
        most = game.passes(rules, fighter.character.state) if game.combat.tires else 0
        yield from (Preference(places, "passes", count) for count in range(1, most))
        for name in own.defences[1:]:
            defenders.setdefault(name, []).extend(places)
            yield Preference(places, "defence", name)
    for name, everyone in defenders.items():
        if len({lineup.fighters[place].kind for place in everyone}) > 1:
            yield Preference(tuple(sorted(everyone)), "defence", name)


def largest(holds: Callable[[int], bool], guess: int, most: int) -> int:
    """The largest count up to `most` that `holds`, if the smaller ones do too; 0 if none does."""
    low, high = 0, most + 1
    while high - low > 1:
        count = min(max(guess, 2 * low), most) if high > most else (low + high) // 2
        low, high = (count, high) if holds(count) else (low, count)
    return low
