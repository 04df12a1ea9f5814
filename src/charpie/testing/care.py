"""What must hold of a game's care: none that helps is missing, and shortcuts change no answer."""

from collections.abc import Iterator
from copy import copy
from itertools import product
from typing import Any, NamedTuple

import pytest
from msgspec.structs import replace

from charpie.engine import Action, Care, Move
from charpie.engine.care import KNOWN, Simplifier
from charpie.engine.params import Kind, Param
from charpie.engine.world import World
from charpie.odds.care.bedside import Bedside, bedside_in
from charpie.odds.care.best_plan import PRECISION, WORK, best_plan
from charpie.odds.care.case import Patient, case_of
from charpie.odds.care.model import Model, Spread
from charpie.odds.care.values import mean_over
from charpie.table.service import Table
from charpie.testing.random_play import OfAGame

# An action helps if it gains more than this share of the time to be fit.
_SHARE_OF_TIME = 1e-3


class CareConformance(OfAGame):
    """`patients` are scripts that add a hurt Ana and a healer, Doc. With none, nothing is tested.

    Every action is tried on Ana, with each of its words and flags, and with 1 and 2 for its
    numbers. `not_care` names the verbs and options that are not for a healer to choose, such as a
    blow, or the GM's own word. Those of `care_params` never are.
    """

    patients: tuple[str, ...] = ()
    not_care: tuple[str, ...] = ()

    def test_no_action_that_helps_a_patient_is_missing_from_the_cares(self) -> None:
        for script, world, patient in self._cases():
            assert not list(self._missing(world, patient)), script

    def test_the_simplifier_changes_no_answer(self) -> None:
        for script, world, patient in self._cases():
            if type(world.game.simplifier) is Simplifier:
                pytest.skip("the game has no simplifier")
            plain = copy(world.game)
            plain.simplifier = Simplifier()
            for each in (patient, Patient(patient.who)):
                quick, slow = (_course(replace(world, game=g), each) for g in (world.game, plain))
                doubt = quick.doubt + slow.doubt + PRECISION
                assert quick.dead == pytest.approx(slow.dead, abs=doubt), script
                assert quick.fit == pytest.approx(slow.fit, abs=doubt), script
                if quick.is_quickest and slow.is_quickest:
                    assert quick.seconds == pytest.approx(slow.seconds, rel=5e-3, abs=1), script

    def _cases(self) -> Iterator[tuple[str, World, Patient]]:
        if not self.patients:
            pytest.skip("no `patients` are given")
        for script in self.patients:
            table = Table(seed=0)
            for line in (f"game {self.game}", *script.strip().splitlines()):
                assert table.send(line).ok, line
            ana, doc = map(table.store.names.find, ("Ana", "Doc"))
            yield script, table.world, Patient(ana, doc, care={KNOWN.key: True})

    def _missing(self, world: World, patient: Patient) -> Iterator[Move]:
        """The moves that do better than the best plan, when that plan follows them."""
        bedside, case = bedside_in(world, patient), case_of(world, patient)
        model = Model(Bedside(bedside.ctx, patient))
        start, tried = model.spread([(case, 1.0)]), list[tuple[Move, Spread]]()
        timed = {care.move.verb: care for care in bedside.offered(case)}
        shortest = min([care.seconds for care in timed.values()], default=0)
        for move in self._moves(world):
            care = replace(timed.get(move.verb, Care((move,), seconds=shortest)), moves=(move,))
            if attempt := bedside.attempt(care, case):
                tried.append((move, model.spread(attempt.outcomes.items())))
        values = best_plan(model, [start, *[spread for _, spread in tried]]).values

        def outlook(spread: Spread) -> tuple[float, float, float]:
            dead, fit = (mean_over(spread, each) for each in (values.dead, values.fit))
            return dead, fit, mean_over(spread, values.seconds) / fit if fit else 0

        least_risk, best_fit, best_mean = outlook(start)
        for move, spread in tried:
            risk, fit, mean = outlook(spread)
            as_safe = risk <= least_risk + PRECISION / 10 and fit >= best_fit - PRECISION
            sooner = fit > best_fit + 2 * PRECISION or mean < best_mean * (1 - _SHARE_OF_TIME)
            if risk < least_risk - PRECISION or (as_safe and sooner):
                yield move

    def _moves(self, world: World) -> Iterator[Move]:
        left_out = {*self.not_care, *[param.name for param in world.game.care_params]}
        for action in world.game.actions:
            if action.name not in left_out:
                yield from _uses(world, action, left_out)


class _Course(NamedTuple):
    dead: float
    fit: float
    seconds: float
    doubt: float
    is_quickest: bool


def _course(world: World, patient: Patient) -> _Course:
    model = Model(bedside_in(world, patient, literal=False))
    start = model.spread([(case_of(world, patient), 1.0)])
    plan = best_plan(model, [start], WORK // 10, first_share=0.5)
    values = (plan.values.dead, plan.values.fit, plan.values.seconds)
    dead, fit, seconds = (mean_over(start, each) for each in values)
    return _Course(
        dead, fit, seconds, plan.doubt + mean_over(start, plan.values.unplanned), plan.is_quickest
    )


def _uses(world: World, action: Action, left_out: set[str]) -> Iterator[Move]:
    params = [p for p in action.params if p.name not in left_out and p.key != "by"]
    for values in product(*[_values(world, param) for param in params]):
        args = {p.key: value for p, value in zip(params, values, strict=True) if value is not None}
        if all(p.key in args or p.key == "by" or not p.required for p in action.params):
            yield Move(action.name, args)


def _values(world: World, param: Param) -> list[Any]:
    """`None` leaves the parameter out."""
    values: list[Any] = [None]
    if param.kind is Kind.CHOICE:
        values += [word.name for word in param.choices(world.rules)]
    elif param.kind is Kind.FLAG:
        values += [True]
    elif param.kind in (Kind.INTEGER, Kind.AMOUNT):
        values += [number for number in (1, 2) if param.low <= number <= param.high]
    return values
