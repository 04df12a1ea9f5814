"""Toxins, drugs and diseases. Until one acts, nothing here may `tell` or ask a player."""

from typing import Any

from charpie.dice import Dice
from charpie.engine import Msg, Spelt, Timer, Word, action, msg, params, replace, terms
from charpie.games.openrange.checks import OPTIONS, Check, declare, passes, twice, verdict
from charpie.games.openrange.death import die
from charpie.games.openrange.rules import Effect, Rules, Toxin, all_toxins
from charpie.games.openrange.sangfroid import in_crisis, lose_sangfroid
from charpie.games.openrange.sequelae import suffer_sequela
from charpie.games.openrange.state import Ctx, Exposure, Hero, Influence, in_order, penalties
from charpie.games.openrange.words import DIET, ROUTES, toxin_word
from charpie.games.openrange.wounds import take_wound

_MOST_AT_ONCE = 50
_HOUR = 3_600
_DEATH = Effect(death=True)


def _words(rules: Rules) -> list[Word]:
    return [toxin_word(name) for name in all_toxins(rules)]


TOXIN = params.choice("toxin|toxine", _words, bare=True)


def name_of(toxin: str) -> Spelt:
    return Spelt(toxin, toxin_word(toxin).french)


def effect_of(rules: Rules, exposure: Exposure) -> Effect | None:
    if exposure.owed:
        return None
    if exposure.lethal:
        return _DEATH
    toxin = all_toxins(rules)[exposure.toxin]
    return toxin.resisted if exposure.resisted else toxin.failed


def about_to_kill(rules: Rules, hero: Hero) -> Exposure | None:
    """The toxin that kills in one second, which is where a wait stops."""
    for exposure in hero.exposures:
        if exposure.left <= 1 and (effect := effect_of(rules, exposure)) and effect.death:
            return exposure
    return None


def without_exposure(hero: Hero, exposure: Exposure) -> Hero:
    exposures = list(hero.exposures)
    exposures.remove(exposure)
    return replace(hero, exposures=tuple(exposures))


def _duration(effect: Effect, exposure: Exposure) -> int:
    listed = (effect.strong_lasts if exposure.in_body > 1 else None) or effect.lasts
    return max(1, (exposure.lasts or listed or 0) >> exposure.exploits)


def describe(rules: Rules, exposure: Exposure) -> Msg:
    """For the GM: what is coming."""
    if exposure.owed:
        return msg("toxin-effect-agony", boxes=_instalment(exposure), owed=exposure.owed)
    effect = effect_of(rules, exposure) or Effect()
    divisor, parts = 2**exposure.exploits, []
    if effect.death:
        return msg("toxin-effect-death")
    if effect.damage:
        parts.append(msg("toxin-effect-damage", dice=str(effect.damage), divisor=divisor))
    if effect.sangfroid:
        parts.append(msg("toxin-effect-sangfroid", dice=str(effect.sangfroid), divisor=divisor))
    if effect.sequela:
        parts.append(msg("toxin-effect-sequela", sphere=Msg(f"term-{effect.sequela}")))
    if effect.lingers:
        influence = _influence(effect, exposure)
        parts.append(msg("toxin-effect-for", what=symptoms(influence), seconds=influence.left))
    return msg("plain", text=tuple(parts)) if parts else msg("toxin-effect-malaise")


def symptoms(influence: Influence) -> Msg:
    parts = [Msg(f"toxin-{influence.state}")] if influence.state else []
    if influence.penalty:
        parts.append(msg("toxin-penalty", penalty=influence.penalty))
    if influence.social_penalty:
        parts.append(msg("toxin-social-penalty", penalty=influence.social_penalty))
    return msg("plain", text=tuple(parts))


def _resistance(rules: Rules, hero: Hero, toxin: Toxin, doses: int, **options: Any) -> Check:
    virulence = toxin.virulence[min(doses, len(toxin.virulence)) - 1]
    bonus = twice(hero, toxin.resist) + penalties(rules, hero, toxin.resist)
    return declare(rules, "resistance", bonus, virulence, secret=True, **options)


def _incubate(ctx: Ctx, hero: Hero, exposure: Exposure) -> Hero:
    rules = ctx.rules
    name, effect = name_of(exposure.toxin), effect_of(rules, exposure)
    if effect is None:
        ctx.say("toxin-shrugged-off", toxin=name)
        return hero
    ctx.say("toxin-coming", toxin=name, seconds=exposure.left, effect=describe(rules, exposure))
    if effect.lasts and effect.longest and not exposure.lasts:
        ctx.explain("toxin-duration-range", low=int(effect.lasts), high=int(effect.longest))
    return replace(hero, exposures=in_order((*hero.exposures, exposure)))


def _brief_gm(ctx: Ctx, name: str, toxin: Toxin, doses: int) -> None:
    ctx.say("toxin-exposed", toxin=name_of(name), doses=doses)
    if toxin.routes:
        ctx.explain("toxin-routes", routes=tuple(Msg(f"toxin-route-{r}") for r in toxin.routes))
    if toxin.keeps:
        ctx.explain("toxin-keeps", keeps=toxin.keeps)
    if toxin.course != "once":
        ctx.explain("toxin-course", course=toxin.course)


@action(
    "expose|exposer|empoisonner|poison",
    TOXIN,
    params.integer("doses|doses|dose", 1, 100, default=1),
    params.choice("route|voie", ROUTES, default=None),
    params.duration("delay|délai", default=None),
    params.duration("lasts|durée", default=None),
    params.flag(DIET),
    *OPTIONS,
    examples=(
        "expose Ana amatoxin",
        "expose Bob curare doses=2 route=injected",
        "expose Ana opium lasts=3h",
    ),
    gm_only=True,
)
def expose(
    ctx: Ctx,
    who: int,
    toxin: str,
    doses: int,
    route: str | None,
    delay: int | None,
    lasts: int | None,
    diet: bool,
    **options: Any,
) -> str:
    hero, rules = ctx[who], ctx.rules
    profile, name = all_toxins(rules)[toxin], name_of(toxin)
    if 0 in (delay, lasts):
        ctx.refuse("toxin-no-time")
    if lasts and not any(
        effect and effect.lingers for effect in (profile.failed, profile.resisted)
    ):
        ctx.refuse("toxin-does-not-last", toxin=name)
    if diet and not profile.diet:
        ctx.refuse("toxin-diet-useless", toxin=name)
    if len(hero.exposures) >= _MOST_AT_ONCE:
        ctx.refuse("toxin-too-many", limit=_MOST_AT_ONCE)
    if route and profile.routes and route not in profile.routes:
        ctx.forbid("toxin-wrong-route", toxin=name, route=Msg(f"toxin-route-{route}"))
    _brief_gm(ctx, toxin, profile, doses)

    present: tuple[Exposure | Influence, ...] = (*hero.exposures, *hero.influences)
    in_body = doses + sum(each.doses for each in present if each.toxin == toxin)
    lethal = profile.lethal_doses is not None and in_body >= profile.lethal_doses
    overdose = not lethal and profile.overdose is not None and in_body >= profile.overdose.doses
    if in_body > doses:
        ctx.explain("toxin-in-body", doses=in_body)
    if lethal:
        ctx.say("toxin-lethal-dose", doses=in_body)
    elif profile.overdose and overdose:
        ctx.say("toxin-overdose", doses=in_body, risk=profile.overdose.risk)
        ctx.say("overdose-to-choose")
    if delay is None and profile.hastened and in_body > 1:
        delay = min(rules.hastened_delay, profile.delay)
    elif delay is None and profile.longest_delay:
        ctx.explain("toxin-delay-range", low=int(profile.delay), high=int(profile.longest_delay))
    delay = int(delay or profile.delay)

    check = _resistance(rules, hero, profile, in_body, **options)
    if diet:
        check = replace(check, bonus=check.bonus + terms(diet=rules.diet_bonus))
    exposure = Exposure(toxin, delay, delay, doses, lethal=lethal, lasts=lasts or 0)
    exposure = replace(exposure, earlier=in_body - doses, overdose=overdose)
    if ctx.stage(passes, check) and not lethal:
        exposure = replace(exposure, resisted=True, exploits=check.exploits)
    ctx.change(who, _incubate, exposure)
    return verdict(exposure.resisted)


def _influence(effect: Effect, exposure: Exposure) -> Influence:
    left, state = _duration(effect, exposure), effect.state or ""
    penalties = effect.penalty, effect.social_penalty
    return Influence(exposure.toxin, left, exposure.doses, state, *penalties, exposure.overdose)


def _roll_effect(ctx: Ctx, dice: Dice, exploits: int) -> int:
    rolled = max(0, ctx.amount(dice, "toxin", secret=True))
    if exploits:
        ctx.explain("toxin-lessened", rolled=rolled, divisor=2**exploits, left=rolled >> exploits)
    return rolled >> exploits


def _instalment(exposure: Exposure) -> int:
    """The share of a slow toxin's damage that falls when `exposure` is due, rounded up."""
    return -(-exposure.owed * exposure.delay // exposure.agony)


def _prolong_agony(hero: Hero, exposure: Exposure, owed: int, seconds: int) -> Hero:
    """With `owed` damage to come over `seconds`, hour by hour."""
    if not owed:
        return hero
    step = min(_HOUR, seconds)
    slow = Exposure(exposure.toxin, step, step, exposure.doses, owed=owed, agony=seconds)
    return replace(hero, exposures=in_order((*hero.exposures, slow)))


def _suffer(ctx: Ctx, hero: Hero, effect: Effect, exposure: Exposure) -> Hero:
    """Every roll is secret: were the GM to stop the wait at one, the toxin would not have acted."""
    if effect.death:
        return die(ctx, hero)
    if effect == Effect():
        ctx.tell("toxin-malaise")
    if effect.damage:
        boxes = ctx.stage(_roll_effect, effect.damage, exposure.exploits)
        if boxes and exposure.toxin == "amatoxin" and ctx.rules.amatoxin_agony:
            seconds = int(ctx.rules.agony_time)
            ctx.tell("toxin-agony-begins")
            ctx.say("toxin-agony-coming", boxes=boxes, seconds=seconds)
            hero = _prolong_agony(hero, exposure, boxes, seconds)
        else:
            hero = take_wound(ctx, hero, boxes, secret=True)
    if effect.sangfroid:
        points = ctx.stage(_roll_effect, effect.sangfroid, exposure.exploits)
        hero = lose_sangfroid(ctx, hero, points, "fear", terms(), secret=True)
    if exposure.fit:
        hero = in_crisis(ctx, hero, "frenzy")
    if effect.sequela:
        hero = suffer_sequela(ctx, hero, effect.sequela)
    if effect.lingers:
        influence = _influence(effect, exposure)
        if effect.state == "lifeless":
            ctx.tell("toxin-sinks")
        ctx.tell("toxin-holds", what=symptoms(influence), seconds=influence.left)
        # A disease that comes back renews its hold, and does not pile one on another.
        kept = [i for i in hero.influences if not _renews(ctx.rules, influence, i)]
        hero = replace(hero, influences=in_order((*kept, influence)))
    return hero


def _renews(rules: Rules, new: Influence, old: Influence) -> bool:
    alike = replace(old, left=new.left) == new and old.left <= new.left
    return alike and all_toxins(rules)[new.toxin].course != "once"


def _act(ctx: Ctx, hero: Hero, exposure: Exposure) -> Hero:
    """The Délai of `exposure`, which is no longer among the hero's, has ended."""
    rules = ctx.rules
    toxin, name = all_toxins(rules)[exposure.toxin], name_of(exposure.toxin)
    if exposure.owed:
        boxes = _instalment(exposure)
        ctx.tell("toxin-agony-goes-on", toxin=name)
        hero = take_wound(ctx, hero, boxes, secret=True)
        seconds = exposure.agony - exposure.delay
        return _prolong_agony(hero, exposure, exposure.owed - boxes, seconds)
    if (effect := effect_of(rules, exposure)) is None:
        return hero
    if effect.death:
        ctx.halt("toxin-about-to-kill", toxin=name, inspirations=hero.inspirations)
    ctx.tell("toxin-acts", toxin=name)
    hero = _suffer(ctx, hero, effect, exposure)
    if hero.dead or exposure.resisted or toxin.course == "once":
        return hero
    if toxin.course == "recurring" and ctx.stage(
        passes, _resistance(rules, hero, toxin, exposure.in_body)
    ):
        ctx.say("toxin-over", toxin=name)
        return hero
    ctx.explain("toxin-returns", toxin=name, seconds=exposure.delay)
    again = replace(exposure, left=exposure.delay, has_acted=True)
    return replace(hero, exposures=in_order((*hero.exposures, again)))


def _acts_in(rules: Rules, hero: Hero, rest: object) -> int | None:
    """One that was due as its bearer died acts a second after that death is cheated."""
    return max(1, min([each.left for each in hero.exposures])) if hero.exposures else None


def _incubated(rules: Rules, hero: Hero, seconds: int, rest: object) -> Hero:
    nearer = (replace(each, left=max(0, each.left - seconds)) for each in hero.exposures)
    return replace(hero, exposures=tuple(nearer))


def _act_when_due(ctx: Ctx, hero: Hero, rest: object) -> Hero:
    for exposure in [each for each in hero.exposures if not each.left]:
        if not hero.dead:
            hero = _act(ctx, without_exposure(hero, exposure), exposure)
    return hero


def _wears_off_in(rules: Rules, hero: Hero, rest: object) -> int | None:
    return min([each.left for each in hero.influences]) if hero.influences else None


def _waned(rules: Rules, hero: Hero, seconds: int, rest: object) -> Hero:
    weaker = (replace(each, left=each.left - seconds) for each in hero.influences)
    return replace(hero, influences=tuple(weaker))


def _wear_off(ctx: Ctx, hero: Hero, rest: object) -> Hero:
    lasting = tuple(each for each in hero.influences if each.left)
    for name in sorted({each.toxin for each in hero.influences} - {each.toxin for each in lasting}):
        ctx.tell("toxin-wears-off", toxin=name_of(name))
    return replace(hero, influences=lasting)


EXPOSURES = Timer(_acts_in, _incubated, _act_when_due)
INFLUENCES = Timer(_wears_off_in, _waned, _wear_off)


@action("antidote|antidote", TOXIN, examples=("antidote Ana curare",), gm_only=True, on_dead=True)
def antidote(ctx: Ctx, who: int, toxin: str) -> None:
    hero, name = ctx[who], name_of(toxin)
    exposures = tuple(each for each in hero.exposures if each.toxin != toxin)
    influences = tuple(each for each in hero.influences if each.toxin != toxin)
    if (exposures, influences) == (hero.exposures, hero.influences):
        ctx.refuse("toxin-absent", toxin=name)
    if not all_toxins(ctx.rules)[toxin].antidote:
        ctx.forbid("toxin-no-antidote", toxin=name)
    ctx[who] = replace(hero, exposures=exposures, influences=influences)
    ctx.say("toxin-over", toxin=name)
