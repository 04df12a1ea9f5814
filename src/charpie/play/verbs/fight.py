"""Fights and beats. The order is shown, never forced."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from charpie.engine import limits, params
from charpie.engine.actions import Targets
from charpie.engine.events import Msg, Refusal
from charpie.engine.game import Beat, Status
from charpie.engine.params import Kind, Param
from charpie.engine.text.words import Word, spelt
from charpie.engine.world import Fight
from charpie.language.request import Request
from charpie.language.selectors import Selectors
from charpie.play import fights, offers, turns
from charpie.play.draft import Draft, OutOfPlace
from charpie.play.steps import EndBeat
from charpie.play.verb import verb

_BEATS = ("turn|tour|round", "scene|scène", "episode|épisode", "adventure|aventure")
_SCORES = params.integers(
    "scores|scores", -limits.AMOUNT, limits.AMOUNT, (1, limits.ADDED_AT_ONCE), default=None
)


def _announce(draft: Draft, id: str, combatants: Iterable[int]) -> None:
    """A fight among the hidden is as secret as they are."""
    if all(draft.world.characters[who].hidden for who in combatants):
        draft.say(id)
    else:
        draft.say_to_all(id)


def _living(draft: Draft, ids: Iterable[int]) -> list[int]:
    world = draft.world
    on_stage = (who for who in ids if not world.characters[who].offstage)
    return [w for w in on_stage if world.game.status(world.rules, draft.play[w]) is not Status.DEAD]


def _show(draft: Draft, fight: Fight) -> None:
    fights.put(draft, fight)
    fights.say_order(draft)
    fights.say_go(draft)


@verb(
    "fight|combat",
    Param(Word("surprised|surpris|surprise|surprises"), Kind.NAMES, None),
    params.flag("end|fin"),
    examples=("fight", "fight Ana,Bob surprised=Bob", "fight end"),
    targets=Targets.OPTIONAL,
    foreseeable=True,
)
def fight(draft: Draft, request: Request) -> None:
    if request.args["end"]:
        if request.targets or request.args["surprised"]:
            raise Refusal("fight-ends-for-all")
        combatants = fights.current(draft).ids
        _announce(draft, "fight-ended", combatants)
        fights.TableReferee(draft).end(fights.current(draft))
        draft.set(fight=None)
        offers.dismiss_beaten(draft, combatants)
    elif draft.world.setting.fight:
        raise OutOfPlace("fight-under-way")
    else:
        fights.check_on_stage(draft, request.targets)
        combatants = list(request.targets) or _living(draft, draft.world.characters)
        names = draft.names.within(Selectors(draft.world, draft.world.characters))
        surprised = names.select(request.args["surprised"] or ())
        if strangers := set(surprised).difference(combatants):
            raise Refusal("fight-not-a-combatant", who=min(strangers))
        _announce(draft, "fight-started", combatants)
        _show(draft, replace(turns.start(draft.play, combatants), surprised=tuple(surprised)))


@verb(
    "next|suivant|suivante|prochain|prochaine",
    params.choice("beat|temps", _BEATS, default=None, bare=True),
    examples=("next", "next turn", "next scene"),
    foreseeable=True,
)
def next_(draft: Draft, request: Request) -> None:
    beat = Beat(name) if (name := request.given.get("beat")) else None
    if beat is None and draft.leaves_to_chance:
        raise Refusal("odds-next-what", text=request.line)
    if beat is None:
        fights.next_go(draft)
    elif beat is Beat.TURN:
        fights.end_turn(draft)
    else:
        draft.say_to_all("beat-ended", beat=Msg(f"beat-{beat}"))
        draft.step(EndBeat(beat))


def _squads(draft: Draft, ids: Sequence[int], named: bool) -> list[tuple[int, ...]]:
    """Those who are named make one; otherwise the NPCs who have the same sheet do."""
    if named:
        return [tuple(ids)]
    alike: dict[object, list[int]] = {}
    for who in ids:
        if (character := draft.world.characters[who]).npc:
            # The hidden roll apart, or a player could tell of them by who throws the die.
            alike.setdefault((character.state.sheet, character.hidden), []).append(who)
    return [tuple(squad) for squad in alike.values()]


@verb(
    "initiative|initiative|init",
    params.amount("score|score", positional=True, signed=True, default=None),
    _SCORES,
    params.flag("together|ensemble"),
    examples=(
        "initiative",
        "initiative Ana 14",
        "initiative Bob 1d10+3",
        "initiative Ana,Bob scores=14,9",
        "initiative Ana,Bob together",
    ),
    targets=Targets.OPTIONAL,
    trusted=True,
)
def initiative(draft: Draft, request: Request) -> None:
    fight, play, hidden = fights.current(draft), draft.play, fights.hidden(draft)
    if play.from_player and hidden.issuperset(fight.ids):
        raise OutOfPlace("no-fight")
    score, scores = request.args["score"], request.args["scores"]
    if not request.targets and (score or scores):
        raise Refusal("missing-target", verb=spelt(request.action.word))
    fights.check_on_stage(draft, request.targets)
    targets = request.targets or _living(draft, sorted(fight.ids))
    if scores and (score or len(scores) != len(targets)):
        raise Refusal("wrong-exact-count", name=spelt(_SCORES.word), low=len(targets))
    together = request.args["together"] and not scores
    squads = _squads(draft, targets, bool(request.targets)) if together else []
    fight = turns.with_squads(fight, set(targets), () if score else squads)
    if not (score or scores):
        heroes = fights.heroes(draft)
        fight = turns.with_own_initiative(play, fight, targets, hidden, heroes, by_the_gm=True)
    else:
        ranks = dict(zip(targets, scores or (), strict=False))
        if score:
            rollers = targets[:1] if together else targets
            play.each(rollers, lambda who: ranks.update({who: play.amount(score, "initiative")}))
            ranks = dict.fromkeys(targets, ranks[targets[0]]) | ranks
        fight = turns.with_typed_initiative(play, fight, ranks, hidden)
    if not (fight.begun or fight.unranked):
        fight = fights.TableReferee(draft).first_go(fight)
    _show(draft, fight)
    fights.say_initiatives(draft, set(targets))


@verb("order|ordre", examples=("order Bob,Ana",), targets=Targets.MANY)
def order(draft: Draft, request: Request) -> None:
    fights.check_on_stage(draft, request.targets)
    present = set(fights.current(draft).ids)
    fights.join(draft, [who for who in request.targets if who not in present])
    _show(draft, turns.put_first(draft.play, fights.current(draft), request.targets))


VERBS = (fight, next_, initiative, order)
