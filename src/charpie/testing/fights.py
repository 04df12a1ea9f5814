"""What must hold of a game's fights: the forecast plays the table's, and its hooks change nothing.

The dice are loaded, so that a roll always falls the same way. The lines of a table, the plain step
and the NumPy loop must then play the very same fight, with no tolerance at all.
"""

import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import inf, isclose
from typing import Any
from unittest.mock import patch

import numpy as np
from msgspec.structs import replace

from charpie.dice import Roll
from charpie.engine.combat import Combat
from charpie.engine.context import Context
from charpie.engine.events import Refusal
from charpie.engine.game import Status
from charpie.engine.params import Kind
from charpie.engine.read_rules import ReadRules
from charpie.engine.world import Fight, World
from charpie.language.parser import Parsed
from charpie.language.tokens import is_blank, quote
from charpie.language.writer import write_line
from charpie.odds.budget import Budget
from charpie.odds.explorer import Explorer
from charpie.odds.fights.lineup import Aim, Fighter, Lineup, Side, Winner
from charpie.odds.fights.many import Dice, ManyFights
from charpie.odds.fights.memory import Memory, TimerReadError
from charpie.odds.fights.plain import FIRST_ID, Bout, Moment, play_one
from charpie.odds.fights.tables import Array
from charpie.odds.outcomes import merged
from charpie.odds.sampler import Sampler
from charpie.play.calls import Call
from charpie.play.recorder import Recorder
from charpie.table.service import Table
from charpie.table.verbs import vocabulary
from charpie.testing.random_play import NAMES, OfAGame, RandomPlayer

_TURNS = 4
_MOST_OUTCOMES = 100_000


@contextmanager
def _loaded_dice(seed: int, combat: object) -> Iterator[None]:
    """Lots leave everyone in the order of the lists. No state is simplified, as that is only fair
    on fair dice."""

    def roll(ctx: object, roll: Roll[Any], purpose: str, **options: object) -> Any:
        if purpose == "lot" or not roll.count:
            return roll.outcomes()[-1][0]
        return roll.read(roll.throw(random.Random(f"{seed} {purpose} {roll}").random))

    with ExitStack() as stack:
        for context in (Explorer, Recorder):
            stack.enter_context(patch.object(context, "roll", roll))
        stack.enter_context(patch.object(Explorer, "amount", Context.amount))
        stack.enter_context(patch.object(type(combat), "simplify", Combat.simplify))
        yield


class _NoLots(Dice):
    def throw(self, salts: Array, *moment: object) -> Array:
        rising = (salts // self.APART + 1) / 128
        return np.asarray(rising if "places" in moment else 1 - rising, np.float32)


class _Typing(Bout):
    """Types each of its steps at a table, which must then be as it is."""

    table: Table

    def _type(self, line: str) -> None:
        response = self.table.send(line)
        assert response.ok, f"{line}: {response.error}"

    def _id(self, who: int) -> int:
        return who and self.lineup.fighters[who - FIRST_ID].who

    def _name(self, who: int) -> str:
        return self.table.world.characters[self._id(who)].name

    def _names(self, ids: list[int]) -> str:
        return ",".join(quote(self._name(who), always=True) for who in ids)

    def _check(self, moment: Moment) -> Moment:
        fight, world = moment.fight, self.table.world
        assert (played := world.setting.fight)  # noqa: RUF018
        assert played.initiatives == {self._id(who): rank for who, rank in fight.order}
        if played.ids != list(map(self._id, fight.ids)):
            # Only a lot can have made the difference.
            self._type(f"order {self._names(fight.ids)}")
            played = self.table.world.setting.fight or played
        assert (played.turn, played.acting) == (fight.turn, self._id(fight.acting))
        for who in self.ids:
            character = world.characters[self._id(who)]
            assert character.state == self.ctx[who], character.name
            assert character.pack.clips == self.ctx.pack(who).clips or not self.stands(who)
        return moment

    def begin(self) -> Moment:
        caught = [who for who in self.ids if self.lineup.fighters[who - FIRST_ID].surprised]
        self._type(
            f"fight {self._names(self.ids)}" + f" surprised={self._names(caught)}" * bool(caught)
        )
        self._type(f"initiative {self._names(self.ids)}")
        return self._check(super().begin())

    def act(self, fight: Fight, call: Call) -> Fight:
        later, world = super().act(fight, call), self.table.world
        if "weapons" in call.args:
            (who, ((weapon, _), *_)), *_ = call.args["weapons"].items()
            self._type(f"reload {self._names([who])} {quote(weapon)}")
            return later
        given = {}
        for param in call.action.params:
            if param.kind is Kind.WEAPON:
                held = call.circumstances.weapons.get(fight.acting)
                given[param.key] = held and held.name
            elif (value := call.args[param.key]) != param.default:
                given[param.key] = self._name(value) if param.kind is Kind.CHARACTER else value
        self._hold(world, call)
        verb = vocabulary(world.game).require(call.action.name)
        parsed = Parsed(verb, tuple(map(self._name, call.targets)), given=given)
        self._type(write_line(parsed, world.rules, "en"))
        return later

    def _hold(self, world: World, call: Call) -> None:
        """Put the forecast's weapons in the hands, for an action that has no `with=`."""
        cast = dict(world.characters)
        for who, weapon in call.circumstances.weapons.items():
            cast[self._id(who)] = replace(cast[self._id(who)], in_hand=weapon.name)
        self.table.store.world = replace(world, characters=cast)

    def move_on(self, moment: Moment) -> Moment:
        self._check(moment)
        self._type("next")
        return self._check(super().move_on(moment))


class FightConformance(OfAGame):
    """`fights` are scripts that add armed characters. Those who are NPCs fight the others.

    Without them the sheets and the weapons are drawn at random. `distance` is for a game that has
    an `approach`.
    """

    fights: tuple[str, ...] = ()
    distance = 0
    loads = 4

    def _casts(self) -> Iterator[tuple[int, Table, Lineup]]:
        if not self._game.combat:
            return
        for seed in range(self.loads * max(len(self.fights), 1)):
            table, player = self._table(seed), RandomPlayer(seed)
            if self.fights:
                for line in self.fights[seed % len(self.fights)].splitlines():
                    assert is_blank(line) or table.send(line).ok, line
            else:
                for name in NAMES:
                    _ = table.send(player.addition(table.world, name)).ok or table.send(
                        f"add {name}"
                    )
                table.send(f"set {NAMES[-1]} npc")
                for _ in range(20):
                    table.send(player.use(table.world, vocabulary(table.world.game).require("arm")))
            cast = [
                Fighter(who, each, surprised=each.npc and seed % 4 == 3)
                for who, each in table.world.characters.items()
            ]
            first, second = (
                Side(tuple(each for each in cast if each.character.npc is npc), aim)
                for npc, aim in ((False, Aim.FOCUS), (True, Aim.OPPOSITE))
            )
            yield seed, table, Lineup((first, second), _TURNS, self.distance * (seed // 2 % 2))

    def test_the_forecast_plays_the_fight_that_is_played_by_lines(self) -> None:
        for seed, table, lineup in self._casts():
            game, rules = table.world.game, ReadRules(table.world.rules)
            budget = Budget(_MOST_OUTCOMES, runs=inf)
            with _loaded_dice(seed, game.combat):
                explorer = Explorer(game, rules, budget=budget)
                bout = _Typing(explorer, lineup)
                bout.table = table
                (((spreads, end), _),) = explorer.branches(lambda _: play_one(bout), bout.states)  # noqa: B023
                assert not isinstance(end, Refusal), end
                many = _many(table.world, lineup)
            assert (Winner(many.winners[0]), many.turns[0]) == end, seed
            for place, number in enumerate(many.numbers[0]):
                states = many.states[number], spreads[FIRST_ID + place][0][0]
                ours, theirs = (_looks(table.world, state) for state in states)
                assert ours == theirs, (seed, place)

    def test_a_simplified_state_fares_as_the_state_itself(self) -> None:
        for seed, table, lineup in self._casts():
            game, rules = table.world.game, table.world.rules
            if not (combat := game.combat) or type(combat).simplify is Combat.simplify:
                return
            budget = Budget(_MOST_OUTCOMES, runs=inf)
            sampler, explorer = Sampler(game, rules, budget), Explorer(game, rules, budget=budget)
            sampler.random.seed(seed)
            drawn, listed = (Bout(ctx, replace(lineup, distance=0)) for ctx in (sampler, explorer))
            sampler.states = dict(drawn.states)
            moment = drawn.begin()
            while not drawn.winner(drawn.stands) and moment.fight.turn <= _TURNS:
                states = dict(sampler.states)
                simple = states | {who: combat.simplify(rules, states[who]) for who in drawn.ids}
                if simple != states:
                    ours, theirs = (_after_a_go(listed, moment, each) for each in (simple, states))
                    assert ours.keys() == theirs.keys()
                    assert all(isclose(ours[key], theirs[key]) for key in ours)
                    for who in drawn.ids:
                        assert _looks(table.world, simple[who]) == _looks(table.world, states[who])
                moment = drawn.move_on(drawn.go(moment))


def _many(world: World, lineup: Lineup) -> Any:
    rules, budget = ReadRules(world.rules), Budget(_MOST_OUTCOMES, runs=inf)

    def play(horizon: float) -> Any:
        memory = Memory(world.game, rules, budget, lineup.distance, horizon)
        return ManyFights(memory, [lineup], _NoLots(""), range(1)).play(lambda share: None)

    try:
        return play(lineup.turns * world.game.turn_length(rules))
    except TimerReadError:
        return play(inf)


def _looks(world: World, state: Any) -> tuple[Status, int, float, int]:
    game, rules = world.game, world.rules
    readings = game.status, game.hurt, game.wounds, game.passes
    return tuple(reading(rules, state) for reading in readings)  # type: ignore[return-value]


def _after_a_go(bout: Bout, moment: Moment, states: dict[int, Any]) -> dict[Any, float]:
    """For each fighter, the chance of each set of fields, once simplified."""
    game, rules, chances = bout.ctx.game, bout.ctx.rules, []
    assert game.combat
    for (spreads, _), chance in bout.ctx.branches(lambda _: bout.go(moment), states):
        for who in bout.ids:
            for state, share in spreads[who]:
                fields = game.fields(rules, game.combat.simplify(rules, state))
                chances.append(((who, *fields.values()), chance * share))
    return merged(chances)
