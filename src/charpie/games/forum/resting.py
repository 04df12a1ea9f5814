"""Rest: what it gives, what it may cure, and the lasting spells that it ends."""

from charpie.engine import Frozen, Terms, action, fold, params, replace, terms
from charpie.games.forum import words
from charpie.games.forum.ability import require_free
from charpie.games.forum.healing import regain
from charpie.games.forum.rules import Rules
from charpie.games.forum.scores import resists
from charpie.games.forum.state import Ctx, Hero, cured_by, end, titled

HOUR = 3_600
_MOST_SPELLS = 20

OPTIONS = (
    params.integer("rations|rations|ration|repas", default=0),
    params.flag("bedroll|duvet|sac-de-couchage"),
    params.flag("watch|garde|tour-de-garde|guet"),
    params.flag("tent|tente"),
    params.flag("bed|lit"),
    params.flag("inn|auberge"),
    params.flag("weather|intempéries|climat|mauvais-temps|météo"),
    params.flag(words.ELEMENTALIST),
    params.flag("hostile|hostile|milieu-hostile"),
    params.flag("rude|réveil-brutal|brutal"),
    params.flag("enemies|ennemis|noise|bruit"),
)


class Rest(Frozen):
    rations: int = 0
    bedroll: bool = False
    watch: bool = False
    tent: bool = False
    bed: bool = False
    inn: bool = False
    weather: bool = False
    elementalist: bool = False
    hostile: bool = False
    rude: bool = False
    enemies: bool = False


def _dispelled(ctx: Ctx, hero: Hero, spells: tuple[str, ...]) -> Hero:
    if spells:
        ctx.tell("fo-dispelled", spells=spells, count=len(spells))
    return replace(hero, spells=tuple(spell for spell in hero.spells if spell not in spells))


def _lie_down(ctx: Ctx, hero: Hero) -> Hero:
    if hero.ko or hero.sheet.automaton:
        return hero
    ctx.explain("fo-lies-down")
    return _dispelled(ctx, hero, hero.spells)


def _eat(ctx: Ctx, who: int, rest: Rest) -> Rest:
    """Whoever counts their rations eats those that they have, and no more than do any good."""
    left, wanted = ctx.carried(who, "ration"), min(rest.rations, ctx.rules.most_rations)
    if left is None:
        return rest
    if left < wanted:
        ctx.tell("fo-eats-what-is-left", count=left, wanted=wanted)
    ctx.spend(who, "ration", min(left, wanted))
    return replace(rest, rations=min(left, wanted))


def begin(ctx: Ctx, who: int, seconds: int, rest: Rest) -> Rest:
    if ctx.fighting:
        ctx.forbid("fo-no-rest-in-fight")
    if rest.enemies:
        ctx.forbid("fo-no-rest-amid-enemies")
    if rest.inn and rest.bed and not ctx.rules.lodgings_stack:
        ctx.explain("fo-inn-has-a-bed")
        rest = replace(rest, bed=False)
    if rest.tent + rest.bed + rest.inn > 1 and not ctx.rules.lodgings_stack:
        ctx.forbid("fo-one-lodging")
    if rest.elementalist and not rest.weather:
        ctx.refuse("fo-elementalist-needs-weather")
    hero = ctx[who]
    if rest.weather and hero.sheet.elementalist:
        rest = replace(rest, elementalist=True)
    if rest.rations and hero.pv and not hero.sheet.automaton and (seconds >= HOUR or rest.rude):
        rest = _eat(ctx, who, rest)
    ctx.change(who, _lie_down)
    return rest


def itemised(rules: Rules, rest: Rest, hours: int, afflicted: bool) -> Terms:
    """Each line of the text's two lists, for a rest of whole hours."""
    if not hours:
        return Terms()
    bonus, penalty = rules.rest_bonuses, rules.rest_penalties
    times = hours if rules.rest_flat == "per-hour" else 1
    nights = times if hours * HOUR >= rules.rest_night else 0
    return terms(
        sleep=hours * bonus.hour,
        rations=min(rest.rations, rules.most_rations) * bonus.ration,
        bedroll=rest.bedroll * hours * bonus.bedroll,
        watch=rest.watch * times * bonus.watch,
        tent=rest.tent * hours * bonus.tent,
        bed=rest.bed * nights * bonus.bed,
        inn=rest.inn * nights * bonus.inn,
        weather=-times * penalty.weather * (rest.weather and not rest.elementalist),
        hostile=-times * penalty.hostile * rest.hostile,
        condition=-times * penalty.condition * afflicted,
    )


def _earned(ctx: Ctx, rest: Rest, hours: int, afflicted: bool) -> int:
    rules = ctx.rules
    lines = itemised(rules, rest, hours, afflicted)
    ctx.tell("fo-rest-lines", hours=hours, lines=lines)
    if rest.rations > rules.most_rations:
        ctx.tell("fo-too-many-rations", most=rules.most_rations)
    if rest.elementalist:
        ctx.explain("fo-weather-waived")
    if (rest.bed or rest.inn) and hours * HOUR < rules.rest_night:
        ctx.tell("fo-not-a-night", night=int(rules.rest_night))
    total = max(0, lines.total)
    if not rest.rude:
        return total
    safe = 0
    if rules.rude_awakening == "last-hour":
        safe = min(total, max(0, itemised(rules, rest, hours - 1, afflicted).total))
    ctx.tell("fo-rude-awakening", halved=total - safe, half=(total - safe) // 2)
    return safe + (total - safe) // 2


def _closing_roll(ctx: Ctx, hero: Hero) -> Hero:
    curable = cured_by(ctx.rules, hero, "rest")
    groups = [[each] for each in curable] if ctx.rules.rest_cure == "each" else [curable]
    after = hero
    for group in filter(None, groups):
        if resists(ctx, hero, "constitution", "rest"):
            after = end(ctx, after, group)
        else:
            ctx.tell("fo-rest-cures-not", conditions=tuple(titled(each.name) for each in group))
    return after


def finish(ctx: Ctx, hero: Hero, seconds: int, rest: Rest) -> Hero:
    hours = -(-seconds // HOUR) if rest.rude else seconds // HOUR
    if hero.sheet.automaton:
        ctx.tell("fo-automaton-rests")
    elif hero.ko:
        ctx.tell("fo-ko-rests")
    elif not hours:
        ctx.tell("fo-rest-too-short")
    else:
        earned = _earned(ctx, rest, hours, bool(hero.afflictions))
        return _closing_roll(ctx, regain(ctx, hero, earned))
    return hero


def _sustained(ctx: Ctx, hero: Hero, spell: str) -> Hero:
    ctx.tell("fo-sustains", spell=spell)
    return replace(hero, spells=tuple(sorted({*hero.spells, spell})))


@action(
    "sustain|maintenir",
    params.text("spell|sort", positional=True, high=60),
    examples=("sustain Ana Stone skin | maintenir Ana Peau de pierre",),
)
def sustain(ctx: Ctx, who: int, spell: str) -> None:
    require_free(ctx, who)
    if len(ctx[who].spells) >= _MOST_SPELLS:
        ctx.refuse("fo-too-many-spells", limit=_MOST_SPELLS)
    ctx.change(who, _sustained, spell)


@action(
    "dispel|dissiper",
    params.text("spell|sort", positional=True, default=None, high=60),
    examples=("dispel Ana", "dispel Ana Stone skin | dissiper Ana Peau de pierre"),
)
def dispel(ctx: Ctx, who: int, spell: str | None) -> None:
    spells = ctx[who].spells
    if not spells:
        ctx.refuse("fo-no-spells")
    named = tuple(each for each in spells if spell is None or fold(each) == fold(spell))
    if not named:
        ctx.refuse("fo-no-such-spell", spells=spells)
    ctx.change(who, _dispelled, named)
