"""Casting a spell, and what a combat spell does to its targets."""

from collections.abc import Callable
from typing import Any

from charpie.dice import Dice
from charpie.engine import Status, Terms, params, terms
from charpie.games.sr4.attacks import strike
from charpie.games.sr4.defence import Stance, dodge, is_aware
from charpie.games.sr4.monitors import standing
from charpie.games.sr4.pools import Test, acting_pool, hits_of, with_edge
from charpie.games.sr4.state import Ctx, Sheet
from charpie.games.sr4.strain import drained
from charpie.games.sr4.weapons import Weapon
from charpie.games.sr4.wounds import Blow, blow_of, take

FORCE = params.own(params.integer("force|puissance", 1, default=None))


def suffer(ctx: Ctx, who: int, blow: Callable[..., Blow], *args: Any) -> None:
    """The blow's rolls are theirs, though they may not be the action's subject."""
    subject, ctx.subject = ctx.subject, who
    try:
        ctx.change_by(who, take, blow, *args)
    finally:
        ctx.subject = subject


def force_of(ctx: Ctx, caster: int, force: int | None) -> int:
    """By default their Magic, which is the most that leaves the drain stun."""
    magic = ctx[caster].sheet.magic
    if not (force or magic):
        ctx.refuse("no-magic", who=caster)
    if force and force > 2 * magic:
        ctx.forbid("force-too-high", who=caster, force=force, magic=magic)
    return force or magic


def casting(ctx: Ctx, caster: int, pool: int | None, modifier: int, edge: bool) -> Test:
    sheet = ctx[caster].sheet
    own = terms(magic=sheet.magic, spellcasting=sheet.spellcasting or 0)
    dice = acting_pool(ctx, caster, own if pool is None else terms(pool=pool), modifier)
    return with_edge(ctx, caster, dice, edge)


def spell_hits(ctx: Ctx, test: Test, force: int, caster: int) -> int:
    ctx.explain("spell-force", force=force)
    hits = ctx.stage(hits_of, test, "spell", caster)
    if hits <= force:
        return hits
    if test.edge and ctx.rules.edge_lifts_force:
        ctx.explain("edge-lifts-force", force=force)
        return hits
    ctx.explain("force-limits", force=force)
    return force


def _counterspelling(ctx: Ctx, who: int, stance: Stance) -> Terms:
    """The better of their own and their warden's."""
    own = ctx[who].sheet.counterspelling if is_aware(ctx, who, stance) else 0
    lent = ctx[stance.warden].sheet.counterspelling if stance.warden else 0
    return terms(counterspelling=max(own or 0, lent or 0))


def _opposing(ctx: Ctx, who: int, spell: Weapon, stance: Stance) -> Test | None:
    """A direct spell is resisted like damage: wounds take nothing, and one need not be awake."""
    counter, sheet = _counterspelling(ctx, who, stance), ctx[who].sheet
    if spell.spell == "indirect":
        lent = Test(counter) if counter.total else None
        return dodge(ctx, who, spell.melee, stance, counter) or lent
    dice = terms(willpower=sheet.willpower) if spell.mana else terms(body=sheet.body)
    return with_edge(ctx, who, dice + counter + terms(modifier=stance.bonus), stance.edge)


def _net_hits(ctx: Ctx, hits: int, opposing: Test | None, who: int) -> int:
    against = ctx.stage(hits_of, opposing, "spell-defence", who) if opposing else 0
    ctx.explain("opposed-hits", hits=hits, against=against, tie=hits == against > 0)
    return max(0, hits - against)


def _spell_blow(ctx: Ctx, sheet: Sheet, spell: Weapon, force: int, net: int) -> Blow:
    if ctx.explaining:
        ctx.explain("modified-dv", dv=terms(force=force, net_hits=net))
    if spell.spell == "direct":
        return blow_of(spell.harm.physical, force + net, False)
    return strike(ctx, sheet, Dice(force + net), spell.harm, 0)


def cast(
    ctx: Ctx,
    by: int,
    spell: Weapon,
    caught: tuple[int, ...],
    force: int | None,
    modifier: int,
    edge: bool,
    stance: Stance,
) -> str:
    """One casting and one drain, however many are `caught` in it."""
    rules, force = ctx.rules, force_of(ctx, by, force)
    if warden := stance.warden:
        if not ctx[warden].sheet.counterspelling:
            ctx.refuse("no-counterspelling", who=warden)
        if standing(rules, ctx[warden]) is not Status.UP:
            ctx.forbid("cannot-act", who=warden)
    test, sheet = casting(ctx, by, spell.pool, modifier, edge), ctx[by].sheet
    targets = [who for who in caught if standing(rules, ctx[who]) is not Status.DEAD]
    for who in targets:
        ctx.tell("casts", who=who, by=by, weapon=spell.name)
    opposed = {who: _opposing(ctx, who, spell, stance) for who in targets}
    hits = net = 0

    def roll(who: int) -> None:
        nonlocal hits
        hits = ctx.stage(spell_hits, test, force, by)

    def meet(who: int) -> None:
        nonlocal net
        if net := ctx.stage(_net_hits, hits, opposed[who], who):
            suffer(ctx, who, _spell_blow, ctx[who].sheet, spell, force, net)
        else:
            ctx.tell("spell-resisted", who=who, by=by)

    def drain(who: int) -> None:
        suffer(ctx, by, drained, sheet, force, spell.drain, None, 0)

    if len(targets) == 1:
        for step in (roll, meet, drain):
            step(targets[0])
    else:
        # Each one's rolls are kept apart, so that a hidden target makes no other's a secret.
        ctx.each([by], roll)
        ctx.each(targets, meet)
        ctx.each([by], drain)
    return "success" if net else "failure"
