"""`attack`: a blow or a shot, as the weapon in hand decides."""

from typing import Any

from charpie.engine import Spelt, action, params
from charpie.games.pavillon import melee, shooting
from charpie.games.pavillon.rules import Ctx
from charpie.games.pavillon.weapons import in_hand

_BLOW = {option.key: option for option in melee.OPTIONS}
_SHOT = {option.key: option for option in shooting.OPTIONS}
_BLOW_ONLY = {key: option for key, option in _BLOW.items() if key not in _SHOT}
_SHOT_ONLY = {key: option for key, option in _SHOT.items() if key not in _BLOW}
_BY, *_OPTIONS = (*_BLOW.values(), *_SHOT_ONLY.values())


@action(
    "attack|attaquer|attaque",
    _BY,
    params.weapon(),
    *_OPTIONS,
    examples=(
        "attack Bob by=Ana dodge",
        "attack Bob by=Ana with=Sabre counter distance=3m",
        "attack Ana by=Bob with=Musket distance=80m | attaquer Ana par=Bob avec=Fusil distance=80m",
    ),
    quick=True,
    trusted=True,
)
def attack(ctx: Ctx, who: int, **options: Any) -> str:
    shoots = options["range"] is not None or in_hand(ctx, options["by"], shoots=True) is not None
    for key, option in (_BLOW_ONLY if shoots else _SHOT_ONLY).items():
        if options.pop(key) != option.default:
            name = Spelt(option.name, option.word.french)
            ctx.refuse("not-for-a-shot" if shoots else "not-for-a-blow", option=name)
    return (shooting.fire_at if shoots else melee.strike)(ctx, who, **options)
