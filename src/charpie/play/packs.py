"""The life of what a character carries: filled, spent, reloaded and refilled."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from charpie.engine import limits
from charpie.engine.effects import own_sheet
from charpie.engine.game import Game, Status
from charpie.engine.parts import Produces
from charpie.engine.supplies import NO_PACK, Clip, Pack, Supply, supply_label
from charpie.engine.text.units import DAY
from charpie.engine.world import Character, World
from charpie.play.game_context import GameContext


def pack_of(world: World, who: int) -> Pack:
    """A pack as a context holds it: with the time until midnight, if that refills anything."""
    pack, setting = world.characters[who].pack, world.setting
    if any(supply.refill == "day" for supply in pack.supplies):
        return replace(pack, midnight=DAY - (setting.start + setting.clock) % DAY)
    return pack


def packs_of(world: World, ids: Iterable[int]) -> dict[int, Pack]:
    """The states to add to a context, for those of these characters who count something."""
    return {-who: pack_of(world, who) for who in ids if world.characters[who].pack}


def fitted(world: World, old: Character[Any] | None, new: Character[Any]) -> Character[Any]:
    """A character whose pack has followed their weapons, their sheet and their fall."""
    game, pack = world.game, new.pack
    if pack.clips or old is None or new.weapons is not old.weapons:
        stands = game.status(world.rules, new.state) is Status.UP
        clips = []
        for weapon in new.weapons:
            if size := weapon.ammo:
                clip = pack.clip(weapon.name) or Clip(weapon.name, size, size)
                clips.append(Clip(weapon.name, size, min(clip.left, size), clip.loading * stands))
        pack = replace(pack, clips=tuple(clips))
    for kind in game.supplies:
        if kind.score:
            score = getattr(own_sheet(new.state), kind.score) or 0
            own = pack.supply(kind.name)
            if score != (
                getattr(own_sheet(old.state), kind.score) or 0 if old else own and own.most
            ):
                used = max(own.most - own.count, 0) if own else 0
                filled = Supply(kind.name, max(score - used, 0), score, kind.refill)
                pack = pack.with_supply(filled) if score else pack.without(kind.name)
    return new if pack == new.pack else replace(new, pack=pack)


def fresh(game: Game[Any, Any], pack: Pack) -> Pack:
    """For a copy of its bearer: the same supplies, those that have a maximum being full."""
    scored = {kind.name for kind in game.supplies if kind.score}
    kept = (each for each in pack.supplies if each.name not in scored)
    return Pack(tuple(replace(each, count=each.most or each.count) for each in kept))


def collect(ctx: GameContext, who: int) -> None:
    """Move into the pack what the game's rules have produced."""
    if isinstance(ctx.game, Produces) and (produced := ctx.game.produce(ctx[who])):
        ctx[who], pack = produced[0], ctx.pack(who)
        for name, count in produced[1]:
            old = pack.supply(name) or Supply(name)
            left = min(old.count + count, old.most or limits.AMOUNT)
            pack = pack.with_supply(replace(old, count=left))
            label = supply_label(ctx.game.supplies, name)
            ctx.tell("supply-gained", who=who, supply=label, count=left - old.count, left=left)
        ctx[-who] = pack


# --- Rounds


def require_rounds(ctx: GameContext, who: int, clip: Clip, rounds: int) -> None:
    if rounds and clip.loading:
        ctx.forbid("still-reloading", who=who, weapon=clip.weapon, seconds=clip.loading)
    elif clip.left < rounds:
        ctx.forbid("too-few-rounds", who=who, weapon=clip.weapon, left=clip.left, needed=rounds)


def fire(ctx: GameContext, pack: Pack, weapon: str, rounds: int) -> Pack:
    """After an attack, which also breaks off any reload."""
    for clip in pack.clips:
        if clip.loading:
            ctx.tell("reload-broken-off", weapon=clip.weapon)
        fired = min(rounds, clip.left) if clip.weapon == weapon else 0
        if fired:
            left = clip.left - fired
            ctx.tell("rounds-fired", weapon=weapon, count=fired, left=left, size=clip.size)
        if fired or clip.loading:
            pack = pack.with_clip(Clip(clip.weapon, clip.size, clip.left - fired))
    return pack


def reload(ctx: GameContext, pack: Pack, weapon: str, seconds: int) -> Pack:
    """One weapon at a time: beginning another breaks off the first."""
    clip = pack.clip(weapon)
    if clip is None:
        return pack
    if not seconds:
        ctx.tell("reloaded", weapon=weapon, size=clip.size)
        return pack.with_clip(Clip(weapon, clip.size, clip.size))
    pack = fire(ctx, pack, weapon, 0)
    ctx.tell("reloading", weapon=weapon, seconds=seconds)
    return pack.with_clip(replace(clip, loading=seconds))


# --- Time


def feels_time(pack: Pack) -> bool:
    return any(each.loading for each in pack.clips) or any(each.refill for each in pack.supplies)


def due_in(pack: Pack) -> int | None:
    dues = [clip.loading for clip in pack.clips if clip.loading]
    if pack.midnight:
        is_short = any(s.refill == "day" and s.count < s.most for s in pack.supplies)
        dues.append(pack.midnight if is_short else limits.DURATION)
    return min(dues, default=None)


def elapse(ctx: GameContext, pack: Pack, seconds: int) -> Pack:
    for clip in pack.clips:
        if clip.loading > seconds:
            pack = pack.with_clip(replace(clip, loading=clip.loading - seconds))
        elif clip.loading:
            pack = reload(ctx, pack, clip.weapon, 0)
    if not pack.midnight:
        return pack
    if seconds >= pack.midnight:
        pack = refill(ctx, pack, "day")
    return replace(pack, midnight=(pack.midnight - seconds - 1) % DAY + 1)


def refill(ctx: GameContext, pack: Pack, moment: str) -> Pack:
    for supply in pack.supplies:
        if supply.refill == moment and supply.count < supply.most:
            label = supply_label(ctx.game.supplies, supply.name)
            ctx.tell("supply-refilled", supply=label, most=supply.most)
            pack = pack.with_supply(replace(supply, count=supply.most))
    return pack


def stored(pack: Pack) -> Pack:
    return replace(pack, midnight=0) if pack else NO_PACK
