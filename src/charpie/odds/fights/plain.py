"""A forecast's fight on the table's own step: random ones, or every way in which one can go."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product
from math import prod
from typing import Any, TypeVar

import numpy as np
from msgspec.structs import replace

from charpie.dice import Sum
from charpie.engine.events import Refusal
from charpie.engine.frozen import Frozen
from charpie.engine.game import Status
from charpie.engine.world import Fight
from charpie.odds.budget import RUN
from charpie.odds.explorer import Explorer
from charpie.odds.fights.lineup import Aim, Ends, Lineup, Winner, how_hurt
from charpie.odds.fights.moves import Kit, Moves, Party
from charpie.odds.outcomes import ChanceContext, Ctx, merged
from charpie.odds.sampler import Sampler
from charpie.odds.waiting import NEGLIGIBLE
from charpie.play import turns
from charpie.play.calls import Call
from charpie.play.referee import Referee

T = TypeVar("T")
# A fighter's id is their place plus this, so that it is nobody's whom a state may name.
FIRST_ID = 1 << 30
# The work of a go or of `next`, besides its rules.
_GO = 30 * RUN
# To give up early: each turn is expected to take the work of the one before, for as long as the
# rare, long fights last.
_TURNS_AHEAD = 15


class Moment(Frozen):
    """A fight, with each fighter's kit and their foes in the order in which they would turn to
    them."""

    fight: Fight
    kits: tuple[Kit, ...]
    foes: tuple[tuple[int, ...], ...]


class Bout(Referee):
    """What `fight`, `initiative`, the attacks of a go and `next` do, in a context of chance."""

    ctx: ChanceContext

    def __init__(self, ctx: ChanceContext, lineup: Lineup) -> None:
        super().__init__(ctx)
        ctx.set_mode(fighting=True, anyway=False)
        self.lineup, self._fighters = lineup, lineup.fighters
        self._moves = Moves(ctx.game, ctx.rules, lineup.distance)
        cast = {FIRST_ID + place: each.character for place, each in enumerate(self._fighters)}
        self.ids = list(cast)
        self.heroes = {who for who, each in cast.items() if not each.npc}
        self.states: dict[int, Any] = {who: each.state for who, each in cast.items()}
        self.states |= {-who: each.pack for who, each in cast.items() if each.pack}

    def begin(self) -> Moment:
        ctx = self.ctx
        ctx.budget.spend(_GO)
        fight = turns.with_own_initiative(ctx, turns.start(ctx, self.ids), self.ids)
        fight = self.first_go(self._by_lot(fight))
        return Moment(fight, tuple(map(Kit.of, self._fighters)), self._foes())

    def begin_turn(self, fight: Fight) -> Fight:
        rolled = super().begin_turn(fight)
        return fight if rolled is fight else self._by_lot(rolled)

    def _following_states(self, fight: Fight) -> Fight:
        followed = turns.following_states(self.ctx, fight)
        return fight if followed is fight else self._by_lot(followed)

    def _by_lot(self, fight: Fight) -> Fight:
        """With the ties that the game does not break drawn by lot."""
        combat, ties = self.ctx.game.combat, defaultdict[tuple[int, bool], list[int]](list)
        for who, rank in sorted(fight.order):
            ties[rank, bool(combat and combat.heroes_win_ties and who in self.heroes)].append(who)
        order = [
            (w, key[0]) for key in sorted(ties, reverse=True) for w in self._shuffled(ties[key])
        ]
        return turns.marked(self.ctx, replace(fight, order=tuple(order)))

    def _shuffled(self, items: Iterable[T]) -> list[T]:
        drawn: list[T] = []
        for item in items:
            drawn.insert(self.ctx.roll(Sum(1, len(drawn) + 1), "lot") - 1 if drawn else 0, item)
        return drawn

    def _foes(self) -> tuple[tuple[int, ...], ...]:
        lineup, foes = self.lineup, {}
        listed = [[self.ids[place] for place in lineup.places(side)] for side in (0, 1)]
        is_fixed = all(side.aim is Aim.OPPOSITE for side in lineup.sides)
        drawn = listed if is_fixed else [self._shuffled(ids) for ids in listed]
        for number, side in enumerate(lineup.sides):
            lists = listed if side.aim is Aim.OPPOSITE else drawn
            theirs = lists[1 - number]
            for place, who in enumerate(lists[number]):
                first = 0 if side.aim is Aim.FOCUS else place % len(theirs)
                foes[who] = (*theirs[first:], *theirs[:first])
        return tuple(foes[who] for who in self.ids)

    def stands(self, who: int) -> bool:
        return self.ctx.game.status(self.ctx.rules, self.ctx[who]) is Status.UP

    def winner(self, stands: Callable[[int], bool]) -> Winner:
        first, second = (
            sum([stands(self.ids[place]) for place in self.lineup.places(number)]) < side.fewest
            for number, side in enumerate(self.lineup.sides)
        )
        return Winner(second + 2 * first)

    def _target(self, moment: Moment, place: int) -> int:
        ctx = self.ctx
        focus = self.lineup.sides[place in self.lineup.places(1)].aim is Aim.FOCUS

        def appeal(foe: int) -> tuple[int, int]:
            hurt = how_hurt(ctx.game, ctx.rules, ctx[foe]) if focus else 0
            return self._fighters[foe - FIRST_ID].priority, hurt

        return max(filter(self.stands, moment.foes[place]), key=appeal)

    def go(self, moment: Moment) -> Moment:
        """The moves of whoever has the marker."""
        ctx, fight, kits = self.ctx, moment.fight, list(moment.kits)
        who, place = fight.acting, fight.acting - FIRST_ID
        ctx.budget.spend(_GO)
        while who and self.stands(who) and not self.winner(self.stands):
            foe = self._target(moment, place)
            own, theirs = (self._party(fight, kits[each - FIRST_ID], each) for each in (who, foe))
            chosen = self._moves.choose(own, theirs, partial(self._attempt, fight))
            if chosen is None:
                break
            kits[place], fight = chosen[0].taken(kits[place]), chosen[1]
            if not kits[place].follow:
                break
        kits = [replace(kit, follow=None) if kit.follow else kit for kit in kits]
        return Moment(self._following_states(fight), tuple(kits), moment.foes)

    def _party(self, fight: Fight, kit: Kit, who: int) -> Party:
        deeds = tuple([deed for deed in fight.deeds if deed.who == who])
        surprised = kit.surprised and fight.turn == 1
        kit = replace(kit, deeds=deeds, pass_number=fight.pass_number, surprised=surprised)
        return Party(who, self.ctx[who], kit)

    def _attempt(self, fight: Fight, call: Call) -> Fight | Refusal:
        result: Fight | Refusal = self.ctx.attempt(lambda ctx: self.act(fight, call))
        return result

    def move_on(self, moment: Moment) -> Moment:
        self.ctx.budget.spend(_GO)
        return replace(moment, fight=self._following_states(self.next(moment.fight)))


def play_one(bout: Bout) -> tuple[Winner, int]:
    """The winner and the last turn. The bout's context holds the states, and is left with them."""
    moment, turn = bout.begin(), 1
    while not (winner := bout.winner(bout.stands)) and moment.fight.turn <= bout.lineup.turns:
        moment, turn = bout.go(moment), moment.fight.turn
        if not bout.winner(bout.stands):
            moment = bout.move_on(moment)
    return winner, turn


def one_by_one(
    sampler: Sampler, lineup: Lineup, count: int, report: Callable[[float], None]
) -> Ends:
    bout, ends = Bout(sampler, lineup), []
    for done in range(count):
        report(done / count)
        sampler.states = dict(bout.states)
        ends.append((*play_one(bout), tuple(sampler.states[who] for who in bout.ids)))
    return _ends(ends)


def _ends(fights: Iterable[tuple[Winner, int, tuple[Any, ...]]]) -> Ends:
    winners, last_turns, states = zip(*fights, strict=True)
    numbers: dict[Any, int] = {}
    table = [[numbers.setdefault(state, len(numbers)) for state in each] for each in states]
    return Ends(np.array(winners), np.array(last_turns), list(numbers), np.array(table))


Situation = tuple[Moment, tuple[Any, ...]]


class EveryFight:
    """Follows every way in which a fight can go, which is only possible for a small one."""

    def __init__(self, explorer: Explorer, lineup: Lineup) -> None:
        self._explorer, self._budget, self._bout = explorer, explorer.budget, Bout(explorer, lineup)
        self._ended: defaultdict[tuple[Winner, int, tuple[Any, ...]], float] = defaultdict(float)
        # By moment, so that the situations which reach one by different ways are merged.
        self._agenda: defaultdict[tuple[int, ...], defaultdict[Situation, float]]
        self._agenda = defaultdict(lambda: defaultdict(float))

    def run(self) -> Ends:
        bout, budget, turn, began = self._bout, self._budget, 1, 0
        combat = self._explorer.game.combat
        assert combat
        rolls = partial(self._explorer.outcomes, combat.roll_initiative)
        self._foresee(prod([len(rolls(bout.states[who])) for who in bout.ids]), 1)
        for situation, chance in self._outcomes(lambda ctx: bout.begin(), bout.states.values()):
            self._plan(situation, chance, 1)
        while self._agenda:
            situations = self._agenda.pop(moment := min(self._agenda))
            if moment[0] > turn:
                budget.foresee((budget.spent - began) * self._turns_after(turn))
                turn, began = moment[0], budget.spent
            self._play(situations, turn)
        return _ends(self._ended)._replace(chances=np.array(list(self._ended.values())))

    def _turns_after(self, turn: int) -> int:
        return min(self._bout.lineup.turns - turn, _TURNS_AHEAD)

    def _foresee(self, situations: float, turn: int) -> None:
        """Give up now if so many situations, at every go to come, would pass the budget."""
        self._budget.foresee(situations * (len(self._bout.ids) * self._turns_after(turn) + 1) * _GO)

    def _play(self, situations: dict[Situation, float], turn: int) -> None:
        """One go: its moves in each situation, then `next`."""
        bout, played = self._bout, defaultdict[Situation, float](float)
        began = self._budget.spent
        for done, ((moment, states), chance) in enumerate(situations.items(), 1):
            for after, share in self._outcomes(partial(_step, bout.go, moment), states):
                if not self._ends(after[1], chance * share, turn):
                    played[after] += chance * share
            self._foresee(len(played), turn)
            self._budget.foresee((self._budget.spent - began) * (len(situations) / done - 1))
        for (moment, states), chance in played.items():
            for after, share in self._outcomes(partial(_step, bout.move_on, moment), states):
                self._plan(after, chance * share, turn)

    def _outcomes(
        self, run: Callable[[Ctx], Moment], states: Iterable[Any]
    ) -> Iterator[tuple[Situation, float]]:
        cast = dict(zip(self._bout.states, states, strict=True))
        for (spreads, moment), chance in self._explorer.branches(run, cast):
            each = [merged((self._plain(w, s), p) for s, p in spreads[w]) for w in cast]
            self._budget.spend(2 * RUN * prod(map(len, each)))
            for after in product(*each):
                yield (moment, after), chance * prod(map(dict.__getitem__, each, after))

    def _plain(self, key: int, state: Any) -> Any:
        combat = self._explorer.game.combat
        return combat.simplify(self._explorer.rules, state) if combat and key > 0 else state

    def _plan(self, situation: Situation, chance: float, turn: int) -> None:
        fight = situation[0].fight
        is_late = fight.turn > self._bout.lineup.turns
        if not self._ends(situation[1], chance, turn, is_late) and chance > NEGLIGIBLE:
            moment = fight.turn, fight.elapsed, fight.pass_number, len(fight.gone)
            self._agenda[moment][situation] += chance

    def _ends(self, states: tuple[Any, ...], chance: float, turn: int, late: bool = False) -> bool:
        """Whether the fight is over, which is then noted."""
        status, rules = self._explorer.game.status, self._explorer.rules
        winner = self._bout.winner(lambda who: status(rules, states[who - FIRST_ID]) is Status.UP)
        if winner or late:
            self._ended[winner, turn, states[: len(self._bout.ids)]] += chance
        return bool(winner) or late


def _step(step: Callable[[Moment], Moment], moment: Moment, ctx: Ctx) -> Moment:
    return step(moment)
