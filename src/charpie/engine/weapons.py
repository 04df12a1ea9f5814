"""A weapon as it is stored, and as a game's rules get it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from charpie.dice import Dice, parse_dice
from charpie.engine.combat import Combat
from charpie.engine.frozen import Frozen
from charpie.engine.params import Kind


class Weapon(Frozen):
    """`figures` are the options that `arm` was given, by Python name; dice are kept as text."""

    name: str
    figures: tuple[tuple[str, bool | int | float | str], ...] = ()

    @property
    def ammo(self) -> int:
        """The rounds that it holds; 0 if they are not counted."""
        return int(dict(self.figures).get("ammo", 0))


def make_weapon(
    combat: Combat[Any, Any], rules: Any, name: str, given: Mapping[str, Any]
) -> Weapon:
    """`given` has the options of `arm`. Raises `Refusal` if the game would not have it."""
    values = ((param.key, given.get(param.key)) for param in combat.arm_params)
    figures = [
        (key, value.typed if isinstance(value, Dice) else value)
        for key, value in values
        if value is not None
    ]
    weapon = Weapon(name, tuple(figures))
    combat.check_weapon(rules, typed_weapon(combat, weapon))
    if given.get("ammo") is None and combat.reload_time(rules, typed_weapon(combat, weapon)):
        return Weapon(name, (*figures, ("ammo", 1)))
    return weapon


def options_of_weapon(combat: Combat[Any, Any], weapon: Weapon) -> dict[str, Any]:
    """What `arm` was given, as `make_weapon` takes it."""
    amounts = {param.key for param in combat.weapon_params if param.kind is Kind.AMOUNT}
    return {key: parse_dice(str(v)) if key in amounts else v for key, v in weapon.figures}


@lru_cache(maxsize=1_024)
def typed_weapon(combat: Combat[Any, Any], weapon: Weapon) -> Any:
    defaults = {param.key: param.default for param in combat.weapon_params if not param.required}
    figures = defaults | options_of_weapon(combat, weapon)
    if "ammo" not in combat.weapon_type.__struct_fields__:
        figures.pop("ammo", None)
    return combat.weapon_type(name=weapon.name, **figures)
