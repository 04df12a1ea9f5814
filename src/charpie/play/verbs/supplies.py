"""`stock`, `spend` and `reload`."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from charpie.engine import limits, params
from charpie.engine.actions import Action, Targets
from charpie.engine.checks import require_able
from charpie.engine.events import Refusal
from charpie.engine.game import Game, Status
from charpie.engine.params import Kind, Param
from charpie.engine.supplies import Pack, Supply, grade_of, graded, supply_label
from charpie.engine.text.words import Word, find_word, fold_word, spelt
from charpie.engine.weapons import typed_weapon
from charpie.engine.world import Character
from charpie.language.request import Request
from charpie.play import packs
from charpie.play.acting import act, find_weapon
from charpie.play.calls import Call
from charpie.play.draft import Draft
from charpie.play.game_context import GameContext
from charpie.play.verb import CommonVerb, verb

_COUNT = "count|nombre|doses|dose"
MOST = params.integer("max|max|maximum", 0, limits.AMOUNT, default=None)
REFILL = params.choice(
    "refill|renouvelé|recharge",
    ("fight|combat", "scene|scène", "session|séance", "day|jour", "never|jamais"),
    default=None,
)
_FORGET = params.flag("forget|oublier")
_WEAPON = params.own(
    Param(Word("weapon|arme"), Kind.LABEL, None, positional=True, high=limits.NAME_LENGTH)
)


def _call(run: Callable[..., None], ids: tuple[int, ...], **args: Any) -> Call:
    action = Action(word=Word("stock|stocker"), run=run, on_dead=True)
    return Call(action, ids, args, packs=tuple(-who for who in ids))


def own_name(game: Game[Any, Any], typed: str) -> str:
    """The English name of one of the game's own supplies, in any spelling; else as typed."""
    plain, grade = grade_of(typed)
    word = find_word((kind.word for kind in game.supplies), plain)
    return graded(word.name, grade) if word else typed


def _name_typed(game: Game[Any, Any], request: Request) -> str:
    name = own_name(game, request.given["supply"])
    for kind in game.supplies:
        if kind.grade and (grade := request.given.get(kind.grade.key)):
            if name != kind.name:
                option, supply = spelt(kind.grade.word), spelt(kind.word)
                raise Refusal("option-of-a-supply", name=option, supply=supply)
            name = graded(name, grade)
    return name


def _as_carried(pack: Pack, name: str) -> str:
    """Its name in this pack, whatever the case or the accents typed."""
    return next((s.name for s in pack.supplies if fold_word(s.name) == fold_word(name)), name)


def stocked(pack: Pack, name: str, count: int, most: int | None, refill: str | None) -> Pack:
    """With `count` more, within the maximum. What refills without one takes its count for it."""
    old = pack.supply(name := _as_carried(pack, name)) or Supply(name)
    if old not in pack.supplies and len(pack.supplies) >= limits.SUPPLIES:
        raise Refusal("too-many-supplies", limit=limits.SUPPLIES)
    total, most = min(old.count + count, limits.AMOUNT), old.most if most is None else most
    refill = old.refill if refill is None else "" if refill == "never" else refill
    if refill and not (most := most or total):
        raise Refusal("refill-needs-max")
    return pack.with_supply(Supply(name, min(total, most or total), most, refill))


def _stock(ctx: GameContext, who: int, name: str, count: int, **bounds: Any) -> None:
    pack = ctx.pack(who)
    had = pack.count(name := _as_carried(pack, name)) or 0
    label = supply_label(ctx.game.supplies, name)
    if had + count < 0:
        ctx.refuse("too-few-left", supply=label, left=had)
    pack = ctx[-who] = stocked(pack, name, count, **bounds)
    if now := pack.supply(name):
        left, over, refill = now.count, had + count - now.count, now.refill or "never"
        ctx.tell("supply-stocked", supply=label, left=left, most=now.most, refill=refill, over=over)


def _counted(ctx: GameContext, who: int, typed: str) -> Supply:
    """The supply of that name, else the only one that starts so."""
    supplies, kinds = ctx.pack(who).supplies, ctx.game.supplies
    found = [each for each in supplies if fold_word(each.name) == fold_word(typed)]
    if not (found or any(kind.name == typed for kind in kinds)):
        found = [each for each in supplies if fold_word(each.name).startswith(fold_word(typed))]
    if len(found) != 1:
        names = tuple(supply_label(kinds, each.name) for each in supplies)
        ctx.refuse("not-counted", supply=supply_label(kinds, typed), names=names, any=bool(names))
    return found[0]


def _forget(ctx: GameContext, who: int, name: str) -> None:
    name = _counted(ctx, who, name).name
    ctx[-who] = ctx.pack(who).without(name)
    ctx.tell("supply-forgotten", supply=supply_label(ctx.game.supplies, name))


def stock(draft: Draft, request: Request) -> None:
    args, name = request.args, _name_typed(draft.world.game, request)
    if args["forget"]:
        draft.step(_call(_forget, request.targets, name=name))
        return
    if draft.leaves_to_chance and args["refill"] == "day":
        raise Refusal("odds-not-a-step", text=request.line)
    bounds = {"most": args["max"], "refill": args["refill"]}
    draft.step(_call(_stock, request.targets, name=name, count=args["count"], **bounds))
    if draft.leaves_to_chance:
        # The plan's later lines must know that these characters now count something.
        cast = {who: draft.world.characters[who] for who in request.targets}
        draft.put(
            {who: replace(c, pack=c.pack or Pack((Supply(name),))) for who, c in cast.items()}
        )


def _spend(ctx: GameContext, who: int, name: str, count: int) -> None:
    packs.collect(ctx, who)
    supply = _counted(ctx, who, name)
    if supply.count < count:
        label = supply_label(ctx.game.supplies, supply.name)
        ctx.refuse("too-few-left", supply=label, left=supply.count)
    ctx.spend(who, supply.name, count)


def spend(draft: Draft, request: Request) -> None:
    name = _name_typed(draft.world.game, request)
    draft.step(_call(_spend, request.targets, name=name, count=request.args["count"]))


def _reload(
    ctx: GameContext,
    who: int,
    weapons: dict[int, tuple[tuple[str, int], ...]],
    thrown: frozenset[tuple[int, str]],
) -> None:
    """The first of their `weapons` that needs it. Among several characters, others are passed."""
    pack, status = ctx.pack(who), ctx.game.status(ctx.rules, ctx[who])
    clips = [(clip, seconds) for name, seconds in weapons[who] if (clip := pack.clip(name))]
    used = [(clip, seconds) for clip, seconds in clips if clip.left < clip.size]
    short = [(clip, seconds) for clip, seconds in used if (who, clip.weapon) not in thrown]
    if len(weapons) > 1 and (not short or short[0][0].loading or status is not Status.UP):
        ctx.explain("reload-passed-over")
        return
    if used and not short:
        ctx.refuse("thrown-is-not-reloaded", weapon=used[0][0].weapon)
    if not short:
        ctx.refuse("already-loaded" if clips else "no-rounds-counted")
    require_able(ctx, who, status)
    clip, seconds = short[0]
    if clip.loading:
        ctx.forbid("still-reloading", weapon=clip.weapon, seconds=clip.loading)
    if ctx.game.combat and not clip.loading:
        ctx.game.combat.begin_reload(ctx, who)
    ctx.change(-who, packs.reload, clip.weapon, 0 if clip.loading else seconds)


def reload_call(
    game: Game[Any, Any],
    rules: Any,
    cast: dict[int, Character[Any]],
    text: str = "",
    *,
    by_the_gm: bool = False,
) -> Call:
    """Each reloads the weapon named, else the one in hand, else another that needs it.

    Only the GM gives back what was thrown, and only where her line can mean nothing else.
    """
    combat, weapons, thrown = game.combat, {}, set[tuple[int, str]]()
    assert combat
    for who, character in cast.items():
        held = sorted(character.weapons, key=lambda weapon: weapon is not character.weapon)
        weapons[who] = tuple(
            (weapon.name, combat.reload_time(rules, typed_weapon(combat, weapon)))
            for weapon in ([find_weapon(who, character, text)] if text else held)
        )
        is_meant = text or (len(cast) == 1 and len(character.pack.clips) == 1)
        if not (by_the_gm and is_meant):
            thrown |= {(who, w.name) for w in held if combat.is_thrown(typed_weapon(combat, w))}
    return _call(_reload, tuple(cast), weapons=weapons, thrown=frozenset(thrown))


@verb(
    "reload|recharger",
    _WEAPON,
    examples=("reload Ana", "reload Ana Rifle | recharger Ana Fusil"),
    targets=Targets.MANY,
    foreseeable=True,
    trusted=True,
)
def reload(draft: Draft, request: Request) -> None:
    world = draft.world
    cast = {who: world.characters[who] for who in request.targets}
    text, by_the_gm = request.args["weapon"] or "", not draft.play.from_player
    act(draft, reload_call(world.game, world.rules, cast, text, by_the_gm=by_the_gm))


def _load(ctx: GameContext, who: int, cast: dict[int, Pack], weapon: str) -> None:
    pack = ctx.pack(who)
    clips = (c if c.weapon == weapon else pack.clip(c.weapon) or c for c in cast[who].clips)
    ctx[-who] = replace(pack, clips=tuple(clips))


def foresee_arming(draft: Draft, ids: tuple[int, ...], weapon: str) -> None:
    """In a plan, the packs that the odds follow must get the new weapon's rounds too."""
    before, now = draft.before.characters, draft.world.characters
    cast = {who: now[who].pack for who in ids if now[who].pack.clips or before[who].pack.clips}
    if cast and draft.leaves_to_chance:
        draft.step(_call(_load, tuple(cast), cast=cast, weapon=weapon))


def verbs(game: Game[Any, Any]) -> tuple[CommonVerb, ...]:
    words = tuple(kind.word for kind in game.supplies)
    name = Word("supply|réserve|remedy|remède")
    supply = params.own(
        Param(name, Kind.LABEL, positional=True, high=limits.NAME_LENGTH, words=words)
    )
    grades = [params.own(kind.grade) for kind in game.supplies if kind.grade]
    declare_stock = verb(
        "stock|stocker",
        supply,
        params.integer(_COUNT, -limits.AMOUNT, limits.AMOUNT, positional=True, default=1),
        *grades,
        MOST,
        REFILL,
        _FORGET,
        examples=(
            "stock Ana torch 3 | stocker Ana torche 3",
            "stock Ana luck 4 max=4 refill=session | stocker Ana destin 4 max=4 renouvelé=séance",
        ),
        targets=Targets.MANY,
        foreseeable=True,
        proposable=True,
    )
    declare_spend = verb(
        "spend|dépenser|consommer",
        supply,
        params.own(params.integer(_COUNT, 1, limits.AMOUNT, positional=True, default=1)),
        *grades,
        examples=("spend Ana torch | dépenser Ana torche",),
        targets=Targets.MANY,
        foreseeable=True,
        trusted=True,
    )
    return declare_stock(stock), declare_spend(spend), *([reload] if game.combat else [])
