"""What fits in a pass: two simple actions or a complex one, and the ways to use them."""

from charpie.engine import Move, Way
from charpie.games.sr4.state import Ctx, Rules, Sheet, score
from charpie.games.sr4.weapons import Weapon, rounds_of

_IN_A_PASS = _COMPLEX = 2
# By the deed that records it. An attack is recorded twice: for its rounds, and for its cost.
_COSTS = {
    **dict.fromkeys(("simple", "long-burst", "single-shot"), 1),
    **dict.fromkeys(("complex", "defend", "heal", "treat", "stabilise", "medicine"), _COMPLEX),
}
_ONCE_A_PASS = ("long-burst", "single-shot")


def _kind(weapon: Weapon, burst: str | None) -> str:
    if weapon.melee or weapon.spell or burst == "full":
        return "complex"
    if burst == "long":
        return "long-burst"
    is_single_shot = "SS" in weapon.modes and "SA" not in weapon.modes
    return "single-shot" if is_single_shot and not burst else "simple"


def spend_action(ctx: Ctx, by: int, weapon: Weapon, burst: str | None, times: int = 1) -> None:
    """A plain weapon, with no modes, is never refused: its GM does the counting."""
    if not ctx.fighting:
        return
    kind = _kind(weapon, burst)
    if weapon.modes or weapon.spell or weapon.explodes:
        done = [deed.what for deed in ctx.deeds_in_pass(by)]
        if sum(_COSTS.get(what, 0) for what in done) + times * _COSTS[kind] > _IN_A_PASS:
            ctx.forbid("no-action-left", who=by)
        elif kind in _ONCE_A_PASS and done.count(kind) + times > 1:
            ctx.forbid("once-a-pass", who=by, long=kind == "long-burst")
    for _ in range(times):
        ctx.did(by, kind)


def _fire(burst: str | None, wide: bool = False) -> Move:
    return Move("attack", {"burst": burst, "wide": wide} if burst else {})


_PLAIN = Way("attack", _fire(None))
_ONE_SHOT = Way("one-shot", _fire(None))
_SHOTS = Way("two-shots", _fire(None), _fire(None))
_SHORT = Way("short-bursts", _fire("short"), _fire("short"))
_WIDE = Way("wide-bursts", _fire("short", True), _fire("short", True))
_AUTOMATIC = (
    Way("short-and-long-bursts", _fire("short"), _fire("long")),
    Way("full-burst", _fire("full")),
)
_DEFENCES = (Way("plain-defence"), Way("full-defence", Move("attack", {"full_defence": True})))


def _castings(magic: int) -> list[Way]:
    """At their Magic, at the most that they can, and at half of it, which drains least."""
    forces = {magic: "spell", 2 * magic: "overcast-spell"}
    forces.setdefault((magic + 1) // 2, "light-spell")
    return [Way(name, Move("attack", {"force": force})) for force, name in forces.items() if force]


def ways_to_attack(rules: Rules, sheet: Sheet, weapon: Weapon | None) -> list[Way]:
    """None with a blast, since only the GM can say where it lands."""
    if weapon is None or weapon.explodes:
        return []
    if weapon.spell:
        return _castings(sheet.magic)
    if not weapon.modes:
        return [_PLAIN]
    shots = [_SHOTS if "SA" in weapon.modes else _ONE_SHOT] if None in weapon.bursts else []
    if "short" not in weapon.bursts:
        return shots
    # Bursts are the usual way when the first has no recoil.
    is_steady = weapon.rc >= rounds_of(rules, "short") - 1
    usual = [_SHORT, *shots] if is_steady else [*shots, _SHORT]
    return [*usual, _WIDE, *(_AUTOMATIC if "long" in weapon.bursts else ())]


def ways_to_defend(rules: Rules, sheet: Sheet, against: Weapon | None) -> tuple[Way, ...]:
    helps = against and "full_defence" in against.options and score(rules, sheet, "dodge")
    return _DEFENCES if helps else ()
