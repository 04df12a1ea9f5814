"""The better conditions under which a patient could be cared for."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from charpie.engine.params import Kind, Param
from charpie.engine.world import World
from charpie.odds.care.case import Patient

# How much better a number among the options of care is made, to see what that would change.
_BONUS = 3


def variations(world: World, patient: Patient) -> Iterator[tuple[Param, list[tuple[Any, Patient]]]]:
    """For each option of care, the same patient under its other values, in the game's order."""
    for param in world.game.care_params:
        now, values = patient.care.get(param.key, param.default), list[Any]()
        if param.kind is Kind.CHOICE:
            names = [word.name for word in param.choices(world.rules)]
            values = names[names.index(now) + 1 :] if now in names else names
        elif param.kind is Kind.FLAG and not now and param in world.game.rest_params:
            values = [True]
        elif param.kind is Kind.INTEGER and now is not None and now + _BONUS <= param.high:
            values = [now + _BONUS]
        changed = [replace(patient, care={**patient.care, param.key: value}) for value in values]
        if param in world.game.rest_params:
            changed = [replace(p, rest={**p.rest, param.key: p.care[param.key]}) for p in changed]
        yield param, list(zip(values, changed, strict=True))
