"""What becomes of one side after many fights: who dies, and how long the others are unfit.

It is an estimate. The first minutes, in which the dying share one healer, are drawn for whole
fights. The long recoveries are drawn for each kind of patient, with the usual care and no plan.
"""

import sys
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, cycle
from math import inf, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from charpie.engine.game import Status, is_fit
from charpie.engine.supplies import NO_PACK, Pack
from charpie.engine.text.units import DAY, YEAR
from charpie.engine.world import World
from charpie.odds.budget import RUN, Budget
from charpie.odds.care.bedside import Attempt, Bedside
from charpie.odds.care.case import Case, Ending, Patient, supplies_of
from charpie.odds.care.model import Floats
from charpie.odds.care.outlook import Outlook
from charpie.odds.care.trials import Policy, Trials, by_habit
from charpie.odds.sampler import Sampler
from charpie.play.packs import pack_of

# Draws go on until the chances of death are this sure, 19 times in 20, or the work is spent.
_MARGIN, _SIGMAS = 0.01, 1.96
_WORK_FOR_DEATHS, _WORK_FOR_DAYS = 12_000 * RUN, 2_000 * RUN
# The draws of one round, for what happens in every fight.
_EMERGENCIES, _RECOVERIES = 100, 20
_MOST_ROUNDS = 100
_GOLDEN = (sqrt(5) - 1) / 2
_FIT, _HURT, _DYING, _DEAD = range(4)
_ALONE, _OWN_HEALER, _CARED_FOR = Patient(1), Patient(1, 1), Patient(1, 2)
_NO_OPTIONS: Mapping[str, Any] = {}


class Aftermath(NamedTuple):
    """By character: the chances of `dying` as the fight ends, of being `dead` in the end, and of
    living but staying `unfit`; and the mean `days` to be fit, `None` if they never are.

    `margin` is the uncertainty that this adds to the chances of death.
    """

    dying: dict[int, float]
    dead: dict[int, float]
    unfit: dict[int, float]
    days: dict[int, float | None]
    any_dead: float
    margin: float


@dataclass
class _Tally:
    """The recoveries drawn for one kind of patient."""

    draws: int = 0
    dead: float = 0
    fit: float = 0
    seconds: float = 0

    @property
    def means(self) -> tuple[float, float, float]:
        draws = max(self.draws, 1)
        return self.dead / draws, self.fit / draws, self.seconds / draws

    @property
    def variance(self) -> float:
        """Of the estimated chance of death."""
        return self.dead * (self.draws - self.dead) / max(self.draws, 1) ** 3


class _Kind(NamedTuple):
    """Patients who are alike: their mean number in a fight, and an endless series of them."""

    tally: _Tally
    share: float
    cases: Iterator[tuple[Patient, Case]]


class Aftermaths:
    """For one side in the variants of one question. `by` cares for it afterwards, if able."""

    def __init__(
        self, world: World, by: int = 0, seed: int = 0, care: Mapping[str, Any] = _NO_OPTIONS
    ) -> None:
        """`care` has the options of care that were typed."""
        self._care = care
        self.world, self.game, self.rules, self.by = world, world.game, world.rules, by
        self.sampler = Sampler(world.game, world.rules, Budget(sys.maxsize, runs=inf))
        self.sampler.random.seed(seed)
        self._trials: dict[Hashable, Trials] = {}
        self.tallies: dict[Hashable, _Tally] = {}

    def of(
        self,
        side: Sequence[int],
        states: Sequence[Any],
        ends: NDArray[np.integer[Any]],
        weights: Floats | None = None,
        *,
        days: bool = True,
    ) -> Aftermath:
        """`ends` has a row for each fight: for each of `side`, the index of one of `states`.

        Without `days` it draws only what the deaths need, and uses earlier calls' draws again.
        """
        if days:
            self.tallies = {}
        weights = np.ones(len(ends)) if weights is None else weights
        return _Side(self, side, states, ends, weights / weights.sum()).aftermath(days)

    @property
    def spent(self) -> int:
        return self.sampler.budget.spent + self.sampler.explorer.budget.spent

    def trials(self, patient: Patient, policy: Policy = by_habit) -> Trials:
        if (key := (patient.by, policy)) not in self._trials:
            if patient.by:
                rest = {
                    p.key: self._care[p.key] for p in self.game.rest_params if p.key in self._care
                }
                patient = Patient(patient.who, patient.by, rest, self._care)
            self._trials[key] = Trials(self.sampler, patient, policy)
        return self._trials[key]

    def pack(self, who: int) -> Pack:
        is_known = who in self.world.characters
        return supplies_of(self.world, pack_of(self.world, who)) if is_known else NO_PACK

    def emergency(self, patient: Patient, case: Case) -> tuple[Case, int]:
        """Until they are no longer dying: the case then, and the second at which care ended."""
        trials = self.trials(patient, _stop_the_dying)
        case, now, free_at = trials.bedside.reduced(case), 0, case.busy
        while (case.fighting or trials.bedside.is_dying(case)) and now < YEAR:
            if not (step := trials.step(case)):
                break
            case, now = step[0], now + step[1]
            free_at = now + case.busy if case.busy else free_at
        return case, free_at


class _Side:
    def __init__(
        self,
        shared: Aftermaths,
        side: Sequence[int],
        states: Sequence[Any],
        ends: NDArray[np.integer[Any]],
        weights: Floats,
    ) -> None:
        self.shared, self.side, self.states, self.weights = shared, list(side), states, weights
        self.ends, game, rules = ends, shared.game, shared.rules
        conditions, self.wounds = np.zeros(len(states), np.int64), np.zeros(len(states))
        self.looks = np.zeros(len(states), np.int64)
        for number in np.flatnonzero(np.bincount(ends.ravel())).tolist():
            status = game.status(rules, state := states[number])
            if status is Status.DEAD:
                conditions[number] = _DEAD
            elif status is Status.DYING or not is_fit(game, rules, state):
                conditions[number] = _DYING if status is Status.DYING else _HURT
                self.wounds[number] = game.wounds(rules, state)
                self.looks[number] = game.hurt(rules, state) if status is Status.UP else -1
        self.conditions = conditions[ends]
        self.packs = [shared.pack(who) for who in side]
        self.healers_place = self.side.index(shared.by) if shared.by in side else -1

    def aftermath(self, days: bool) -> Aftermath:
        weights, conditions = self.weights, self.conditions
        dying, dead = (weights @ (conditions == each) for each in (_DYING, _DEAD))
        fights, deaths, saved, margin = self._emergencies()
        # By place: the chance that someone dying dies in the first minutes.
        were_dying = conditions[fights] == _DYING
        usual = deaths.sum() / max(were_dying.sum(), 1)
        seen = were_dying.sum(0)
        lost = np.where(seen, deaths.sum(0) / np.maximum(seen, 1), usual)
        kinds, groups = self._kinds(saved, dying * (1 - lost))
        margin = sqrt(margin**2 + self._recoveries(kinds, days) ** 2)
        # By fight and place: the later chances of death and of getting fit, and the seconds.
        later = np.zeros((3, *conditions.shape))
        later[1] = conditions == _FIT
        for tally, place, rows in groups:
            later[:, rows, place] = np.array(tally.means)[:, None]
        spared = (1 - later[0]).prod(1) * (conditions != _DEAD).all(1)
        in_danger = (conditions == _DYING).any(1)
        drawn = spared[fights]
        came_through = (drawn * ~deaths.any(1)).sum() / drawn.sum() if drawn.any() else 1 - usual
        nobody = weights @ (spared * np.where(in_danger, came_through, 1))
        reached = np.where(conditions == _DYING, 1 - lost, 1)
        late, fit, seconds = (weights @ (each * reached) for each in later)
        dead = np.minimum(dead + dying * lost + late, 1)
        means = [s / f / DAY if f > 0 and days else None for s, f in zip(seconds, fit, strict=True)]

        def by_name(values: Floats) -> dict[int, float]:
            return dict(zip(self.side, np.clip(values, 0, 1).round(12).tolist(), strict=True))

        any_dead = round(float(max(1 - nobody, dead.max())), 12)
        days_of = {who: m and float(m) for who, m in zip(self.side, means, strict=True)}
        unfit = by_name(1 - dead - fit)
        return Aftermath(by_name(dying), by_name(dead), unfit, days_of, any_dead, margin)

    def _healer(self, fight: int) -> Any:
        shared, place = self.shared, self.healers_place
        if not shared.by:
            return None
        state = (
            self.states[self.ends[fight, place]]
            if place >= 0
            else shared.world.characters[shared.by].state
        )
        return shared.game.simplifier.healer(shared.rules, state)

    def _case(self, fight: int, place: int, healer: Any, bag: Pack) -> tuple[Patient, Case]:
        state, packs = self.states[self.ends[fight, place]], tuple[Pack, ...]([self.packs[place]])
        if healer is None or place == self.healers_place:
            patient, healer = _ALONE if healer is None else _OWN_HEALER, None
        else:
            patient, packs = _CARED_FOR, (*packs, bag)
        return patient, Case(state, healer, True, 0, packs if any(packs) else ())

    # --- The first minutes

    def _emergencies(
        self,
    ) -> tuple[list[int], NDArray[np.bool_], list[list[tuple[Patient, Case]]], float]:
        """The fights drawn and who died in each; by place, those who were saved; the margin."""
        shared, is_dying = self.shared, self.conditions == _DYING
        fights, deaths = list[int](), list[list[bool]]()
        saved: list[list[tuple[Patient, Case]]] = [[] for _ in self.side]
        rows, margin = np.flatnonzero(is_dying.any(1) & (self.weights > 0)), 0.0
        picks = _spread(self.weights[rows], (self.wounds[self.ends[rows]] * is_dying[rows]).sum(1))
        most_work = shared.spent + _WORK_FOR_DEATHS
        # For each place, then for the side as a whole: the chance of danger, its draws, its deaths.
        in_danger = _with_any(is_dying)
        shares, (drawn, died) = self.weights @ in_danger, np.zeros((2, len(self.side) + 1))
        for _ in range(_MOST_ROUNDS if len(rows) else 0):
            first = len(fights)
            while len(fights) < first + _EMERGENCIES and shared.spent <= most_work:
                fights.append(fight := rows[next(picks)])
                deaths.append(self._emergency(fight, saved))
            drawn += in_danger[fights[first:]].sum(0)
            died += _with_any(np.array(deaths[first:])).sum(0)
            variances = died * (drawn - died) / np.maximum(drawn, 1) ** 3
            margin = float(_SIGMAS * (shares * np.sqrt(variances)).max())
            if margin <= _MARGIN or shared.spent > most_work:
                break
        return fights, np.array(deaths, bool).reshape(-1, len(self.side)), saved, margin

    def _emergency(self, fight: int, saved: list[list[tuple[Patient, Case]]]) -> list[bool]:
        """The healer sees to themselves, then to each of the dying, the nearest death first."""
        shared, healer = self.shared, self._healer(fight)
        bag, busy, bedside = shared.pack(shared.by), 0, shared.trials(_ALONE).bedside
        places = np.flatnonzero(self.conditions[fight] == _DYING).tolist()

        def urgency(place: int) -> tuple[bool, int, float]:
            case = Case(self.states[self.ends[fight, place]])
            return (
                place != self.healers_place,
                bedside.time_left(case),
                shared.sampler.random.random(),
            )

        shared.sampler.budget.spend(RUN)
        deaths = [False] * len(self.side)
        for place in sorted(places, key=urgency) if shared.by and len(places) > 1 else places:
            patient, case = self._case(fight, place, healer, bag)
            case, busy = shared.emergency(patient, case._replace(busy=busy))
            if patient is _OWN_HEALER:
                healer = shared.game.simplifier.healer(shared.rules, case.patient)
            if patient.by and case.packs:
                bag = case.packs[-1]
            deaths[place] = bedside.ending(case) is Ending.DEAD
            if not deaths[place]:
                saved[place].append((patient, case))
        return deaths

    # --- The recoveries

    def _kinds(
        self, saved: list[list[tuple[Patient, Case]]], chances_of_being_saved: Floats
    ) -> tuple[list[_Kind], list[tuple[_Tally, int, NDArray[np.int64]]]]:
        """Copies of one sheet are alike. With them come each tally's place and fights."""
        shared, groups = self.shared, []
        members: dict[Hashable, list[tuple[int, NDArray[np.int64]]]] = {}
        for place in range(len(self.side)):
            numbers, conditions = self.ends[:, place], self.conditions[:, place]
            who = self.states[numbers[0]].sheet, place == self.healers_place, self.packs[place]
            looks = np.where(conditions == _DYING, -2, self.looks[numbers])
            unfit = ((conditions == _HURT) | (conditions == _DYING)) & (self.weights > 0)
            for look in np.unique(looks[unfit]).tolist():
                rows = np.flatnonzero(unfit & (looks == look))
                members.setdefault((who, look), []).append((place, rows))
                groups.append((shared.tallies.setdefault((who, look), _Tally()), place, rows))
        kinds = []
        for key, each in members.items():
            places = [place for place, _ in each]
            if self.conditions[each[0][1][0], places[0]] == _HURT:
                share = sum([self.weights[rows].sum() for _, rows in each])
                kinds.append(_Kind(shared.tallies[key], share, self._hurt(each)))
            elif cases := [case for place in places for case in saved[place]]:
                share = chances_of_being_saved[places].sum()
                kinds.append(_Kind(shared.tallies[key], share, cycle(cases)))
        return kinds, groups

    def _hurt(self, members: list[tuple[int, NDArray[np.int64]]]) -> Iterator[tuple[Patient, Case]]:
        rows = np.concatenate([rows for _, rows in members])
        places = np.concatenate([np.full(len(rows), place) for place, rows in members])
        bag = self.shared.pack(self.shared.by)
        for pick in _spread(self.weights[rows], self.wounds[self.ends[rows, places]]):
            yield self._case(rows[pick], places[pick], self._healer(rows[pick]), bag)

    def _recoveries(self, kinds: list[_Kind], days: bool) -> float:
        """Fill the tallies in rounds, in proportion to their shares. Returns the margin."""
        shared, begun, margin = self.shared, self.shared.spent, 0.0
        for rounds in range(1, _MOST_ROUNDS):
            for tally, share, cases in kinds:
                while tally.draws < rounds * _RECOVERIES * min(share, 1):
                    (patient, case), outlook = next(cases), Outlook()
                    shared.trials(patient).draw(case, 0, YEAR, outlook)
                    tally.draws += 1
                    tally.dead += sum(outlook.dead.values())
                    tally.fit += sum(outlook.fit.values())
                    tally.seconds += sum(outlook.fit)
            doubts = [kind.share**2 * kind.tally.variance for kind in kinds]
            margin, work = _SIGMAS * sqrt(sum(doubts)), shared.spent - begun
            if work > _WORK_FOR_DEATHS or (
                margin <= _MARGIN and (work > _WORK_FOR_DAYS or not days)
            ):
                break
        return margin


def _with_any(flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return np.column_stack([flags, flags.any(1)])


def _spread(weights: Floats, order: Floats) -> Iterator[int]:
    """Indexes without end, each as often as its weight says, and evenly spread over an order."""
    indexes = np.argsort(order, kind="stable")
    bounds = np.cumsum(weights[indexes])
    for turn in count():
        yield int(indexes[bounds.searchsorted((0.5 + _GOLDEN * turn) % 1 * bounds[-1])])


def _stop_the_dying(bedside: Bedside, case: Case) -> Attempt | None:
    """The care that the game's urgent list names, or else the first that can be given."""
    named = [each.move.verb for each in bedside.game.todo(bedside.rules, case.patient) if each.move]
    for care in () if case.busy or case.fighting else bedside.offered(case):
        if [care.move.verb] == named[:1] and (attempt := bedside.attempt(care, case)):
            return attempt
    return next(bedside.choices(case), None)
