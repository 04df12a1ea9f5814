"""How a condition takes hold, and how it is cured."""

from charpie.dice import DiceError, parse_dice
from charpie.engine import Msg, Refusal, action, params, replace
from charpie.games.forum import words
from charpie.games.forum.ability import barring
from charpie.games.forum.flight import flee_if_wild
from charpie.games.forum.healing import care_fails, regain, require_carer, use_up, works_on
from charpie.games.forum.rules import MOST_PV, MOST_TURNS
from charpie.games.forum.scores import MODIFIER, resists
from charpie.games.forum.state import (
    Affliction,
    Ctx,
    Hero,
    cured_by,
    end,
    family,
    term,
    titled,
)
from charpie.games.forum.wounds import FRENZIES, with_pv

CONDITION = params.choice("condition|état", lambda rules: rules.condition_words, bare=True)
DOUSING = ("wet", "frozen")


def _saves(ctx: Ctx, hero: Hero, name: str, modifier: int) -> bool:
    form = ctx.rules.conditions[name]
    further = [(term(name), form.save_modifier)]
    if name == "frozen" and hero.has("wet"):
        further.append(("wet", ctx.rules.frozen_when_wet))
    return bool(form.save) and resists(ctx, hero, form.save, "save", further, modifier)


def pay_for_hatred(ctx: Ctx, hero: Hero) -> Hero:
    """A price, not damage: Rage does not double it."""
    whole = hero.pv if ctx.rules.hatred_cost == "current" else hero.sheet.pv
    ctx.tell("fo-sacrifices", points=whole // 2, whole=whole)
    return with_pv(ctx, hero, hero.pv - whole // 2)


def _displacing(ctx: Ctx, hero: Hero, new: Affliction) -> Hero:
    """With a condition, and without those that it drives out."""
    driven_out = "burning" if new.name in DOUSING else None
    # A renewal does not put off what the lull is about to play.
    hero = replace(hero.bearing(new), lull=hero.lull if hero.find(new.name, new.damage) else 0)
    return end(ctx, hero, [each for each in hero.afflictions if each.name == driven_out])


def _tell_flight(ctx: Ctx, hero: Hero, dread: int) -> None:
    if barring(ctx.rules, hero, "move"):
        ctx.tell("fo-cannot-flee", dread=dread)
    elif not hero.sheet.wild:
        ctx.tell("fo-flees-or-stays", dread=dread)


def _take_hold(ctx: Ctx, hero: Hero, new: Affliction) -> Hero:
    name, old = new.name, hero.find(new.name, new.damage)
    if old:
        longer = max(old, new, key=lambda each: (not each.turns, each.turns + each.skips_turn))
        new = replace(new, turns=longer.turns, skips_turn=longer.skips_turn, dread=old.dread)
        new = replace(new, flight=old.flight)
        new = replace(new, owes=new.skips_turn and (old.owes or not old.skips_turn))
    elif name in words.FRIGHTS:
        rolled = ctx.amount(getattr(ctx.rules.fear_dice, name), "dread")
        new = replace(new, dread=max(0, rolled))
    if new.turns:
        ctx.tell("fo-afflicted-for", condition=titled(name), turns=new.turns)
    else:
        ctx.tell("fo-afflicted", condition=titled(name))
    hero = _displacing(ctx, hero, new)
    if hero.fled and barring(ctx.rules, hero, "move"):
        # They are caught before they get away.
        hero = replace(hero, afflictions=tuple(replace(a, flight="") for a in hero.afflictions))
    if name == "fear" and hero.has("terror"):
        ctx.tell("fo-terror-prevails")
    elif name in words.FRIGHTS:
        _tell_flight(ctx, hero, new.dread)
        hero = flee_if_wild(ctx, hero)
    if name == "hatred" and not old and ctx.rules.hatred_paid == "activation":
        return pay_for_hatred(ctx, hero)
    return hero


def inflicted(ctx: Ctx, hero: Hero, new: Affliction, modifier: int, no_save: bool) -> Hero:
    name, immune = new.name, ctx.rules.automaton_immune
    if hero.sheet.automaton and (name in immune or family(ctx.rules, name) in immune):
        ctx.tell("fo-immune", condition=titled(name))
    elif not no_save and _saves(ctx, hero, name, modifier):
        ctx.tell("fo-resists", condition=titled(name))
    elif name == "burning" and any(map(hero.has, DOUSING)):
        ctx.tell("fo-does-not-ignite")
        return end(ctx, hero, cured_by(ctx.rules, hero, "fire"))
    else:
        return _take_hold(ctx, hero, new)
    return hero


def _knocked_out(ctx: Ctx, hero: Hero) -> Hero:
    if hero.ko:
        ctx.tell("fo-afflicted", condition=titled("ko"))
    return with_pv(ctx, hero, 0)


def _read_damage(text: str) -> str:
    try:
        dice = parse_dice(text)
    except DiceError as error:
        raise Refusal(error.code, **error.details) from None
    if dice.high < 0:
        raise Refusal("negative-amount", text=text)
    if dice.high > MOST_PV:
        raise Refusal("number-too-large", limit=MOST_PV)
    return dice.text


@action(
    "inflict|infliger",
    CONDITION,
    params.amount("turns|tours", low=1, high=MOST_TURNS, default=None),
    MODIFIER,
    params.flag(words.NO_SAVE),
    params.text("damage|dégâts", default=None, high=40),
    params.choice(
        "weapon|arme", words.among(words.SCORES, ("force", "dexterite")), bare=True, default=None
    ),
    examples=(
        "inflict Ana burning",
        "inflict Ana stunned turns=2 dice=64",
        "inflict Ana poisoned damage=1d4",
        "inflict Bob hatred dexterite",
    ),
    quick=True,
)
def inflict(
    ctx: Ctx,
    who: int,
    condition: str,
    turns: int | None,
    modifier: int,
    no_save: bool,
    damage: str | None,
    weapon: str | None,
) -> None:
    form = ctx.rules.conditions.get(condition)
    if damage and condition not in words.AILMENTS:
        ctx.refuse("fo-damage-is-for-ailments")
    if weapon and condition != "hatred":
        ctx.refuse("fo-weapon-is-for-hatred")
    if modifier and (no_save or not (form and form.save)):
        ctx.refuse("fo-no-save-to-modify")
    if form is None:
        if turns:
            ctx.refuse("fo-ko-has-no-turns")
        ctx.change(who, _knocked_out)
        return
    if condition in FRENZIES and ctx[who].ko:
        ctx.refuse("fo-ko-cannot-act")
    dice = _read_damage(damage) if damage else ""
    turns = turns or form.turns
    skips_turn = bool(turns) and ctx.has_acted(who)
    new = Affliction(condition, dice, turns, agile=weapon == "dexterite", skips_turn=skips_turn)
    ctx.change(who, inflicted, new, modifier, no_save)


def _to_cure(ctx: Ctx, hero: Hero, condition: str | None, remedy: str | None) -> list[Affliction]:
    rules = ctx.rules
    remedied, means = cured_by(rules, hero, remedy), Msg(f"fo-cure-{remedy}")
    if condition is None:
        if remedy is None:
            ctx.refuse("fo-cure-what")
        if not remedied:
            ctx.refuse("fo-nothing-to-cure", remedy=means)
        return remedied
    named = [a for a in hero.afflictions if condition in (a.name, family(rules, a.name))]
    if not named:
        ctx.refuse("fo-not-afflicted", condition=titled(condition))
    if not remedy:
        return named
    if fitting := [each for each in named if each in remedied]:
        return fitting
    ctx.forbid("fo-wrong-remedy", remedy=means, condition=titled(condition))
    return named


def _cured(ctx: Ctx, hero: Hero, afflictions: tuple[Affliction, ...]) -> Hero:
    return end(ctx, hero, list(afflictions))


@action(
    "cure|lever|ôter|enlever",
    replace(CONDITION, default=None),
    params.choice("remedy|remède", words.REMEDIES.values(), bare=True, default=None),
    params.character(default=None),
    examples=("cure Ana wet", "cure Ana douce-lune by=Doc", "cure Ana poisoned antidote"),
    quick=True,
    gm_only=True,
)
def cure(ctx: Ctx, who: int, condition: str | None, remedy: str | None, by: int | None) -> None:
    hero, rules = ctx[who], ctx.rules
    require_carer(ctx, by, remedy)
    if condition == "ko" and hero.ko:
        if remedy:
            ctx.forbid("fo-ko-cannot-heal")
        if not care_fails(ctx, by, repairing=hero.sheet.automaton):
            ctx.change(who, regain, rules.repair.kit if hero.sheet.automaton else rules.revive_pv)
        return
    if not works_on(rules, hero, remedy):
        ctx.forbid("fo-not-organic")
    cured = _to_cure(ctx, hero, condition, remedy)
    for affliction in cured:
        if by == who and affliction.name in FRENZIES:
            ctx.forbid("fo-locked", condition=titled(affliction.name))
    use_up(ctx, by or who, remedy)
    if not care_fails(ctx, by):
        ctx.change(who, _cured, tuple(cured))
