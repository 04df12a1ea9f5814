"""What the text leaves to the GM: the form of a Rupture of fear, and the end of an overdose."""

from collections.abc import Iterator

from charpie.engine import Move, Msg, Todo, action, msg, params, replace
from charpie.games.openrange.death import die
from charpie.games.openrange.rules import Rules, all_toxins
from charpie.games.openrange.sangfroid import in_crisis
from charpie.games.openrange.state import UNDECIDED, Ctx, Hero, in_order
from charpie.games.openrange.toxins import TOXIN, name_of


@action(
    "crisis|crise",
    params.choice(
        "form|forme", ("frenzy|furie|folie-furieuse", "frozen|tétanie", "over|finie|fin"), bare=True
    ),
    examples=("crisis Ana frozen", "crisis Ana over"),
    gm_only=True,
)
def crisis(ctx: Ctx, who: int, form: str) -> None:
    if form == "over" and not ctx[who].crisis:
        ctx.refuse("crisis-none")
    ctx.change(who, in_crisis, "" if form == "over" else form)


def undecided(hero: Hero) -> Msg | None:
    if not (hero.exposures or hero.influences) or not (toxins := _overdosed(hero)):
        return None
    return msg("overdose-undecided", toxins=tuple(map(name_of, toxins)))


def _overdosed(hero: Hero) -> list[str]:
    found = {each.toxin for each in hero.exposures if each.overdose}
    return sorted(found.union(each.toxin for each in hero.influences if each.overdose))


def _decided(ctx: Ctx, hero: Hero, toxin: str, outcome: str) -> Hero:
    """It falls when the dose acts: at once, if it has."""
    coming = [each for each in hero.exposures if each.toxin == toxin and each.overdose][:1]
    exposures = [
        replace(each, overdose=False, lethal=outcome == "death", fit=outcome == "fit")
        if each in coming
        else replace(each, overdose=each.overdose and each.toxin != toxin)
        for each in hero.exposures
    ]
    influences = (replace(i, overdose=i.overdose and i.toxin != toxin) for i in hero.influences)
    hero = replace(hero, exposures=in_order(exposures), influences=in_order(influences))
    seconds = coming[0].left if coming else 0
    ctx.say("overdose-decided", toxin=name_of(toxin), outcome=outcome, seconds=seconds)
    if coming or outcome == "harmless":
        return hero
    return die(ctx, hero) if outcome == "death" else in_crisis(ctx, hero, "frenzy")


@action(
    "overdose|surdosage|surdose",
    params.choice("outcome|issue", ("death|mort", "fit|crise", "harmless|sans-suite"), bare=True),
    replace(TOXIN, default=None),
    examples=("overdose Ana death", "overdose Bob harmless opium"),
    gm_only=True,
)
def overdose(ctx: Ctx, who: int, outcome: str, toxin: str | None) -> None:
    toxins = [name for name in _overdosed(ctx[who]) if toxin in (None, name)]
    if not toxins:
        ctx.refuse("overdose-none")
    if len(toxins) > 1:
        ctx.refuse("overdose-which", toxins=tuple(map(name_of, toxins)))
    ctx.change(who, _decided, toxins[0], outcome)


def todo(rules: Rules, hero: Hero) -> Iterator[Todo]:
    if hero.crisis:
        forms = ("frenzy", "frozen") if hero.crisis == UNDECIDED else ("over",)
        choices = tuple((Msg(f"crisis-{form}"), Move("crisis", {"form": form})) for form in forms)
        yield Todo(msg("urgent-crisis", form=hero.crisis), choices=choices)
    for name in _overdosed(hero):
        toxin = all_toxins(rules).get(name)
        risk = toxin.overdose.risk if toxin and toxin.overdose else "death"
        choices = tuple(
            (Msg(f"overdose-{outcome}"), Move("overdose", {"outcome": outcome, "toxin": name}))
            for outcome in (risk, "harmless")
        )
        yield Todo(msg("urgent-overdose", toxin=name_of(name), risk=risk), choices=choices)
