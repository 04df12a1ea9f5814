"""Fights and beats. The order is shown, never forced."""

from collections.abc import Iterable

from charpie.engine import limits, params
from charpie.engine.actions import Targets
from charpie.engine.events import Msg, Refusal
from charpie.engine.game import Beat, Status
from charpie.engine.text.words import spelt
from charpie.engine.world import Fight
from charpie.language.request import Request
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
    params.flag("end|fin"),
    examples=("fight", "fight Ana,Bob", "fight end"),
    targets=Targets.OPTIONAL,
    foreseeable=True,
)
def fight(draft: Draft, request: Request) -> None:
    if request.args["end"]:
        if request.targets:
            raise Refusal("fight-ends-for-all")
        combatants = fights.current(draft).ids
        _announce(draft, "fight-ended", combatants)
        draft.step(EndBeat(Beat.FIGHT))
        draft.set(fight=None)
        offers.dismiss_beaten(draft, combatants)
    elif draft.world.setting.fight:
        raise OutOfPlace("fight-under-way")
    else:
        fights.check_on_stage(draft, request.targets)
        combatants = list(request.targets) or _living(draft, draft.world.characters)
        _announce(draft, "fight-started", combatants)
        _show(draft, turns.start(draft.play, combatants))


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
        _next_go(draft, fights.current(draft))
    elif beat is Beat.TURN:
        fights.end_turn(draft)
    else:
        draft.say_to_all("beat-ended", beat=Msg(f"beat-{beat}"))
        draft.step(EndBeat(beat))


def _next_go(draft: Draft, fight: Fight) -> None:
    if fight.waits and (tick := turns.next_tick(draft.play, fight)):
        fights.next_tick(draft, *tick)
    elif not fight.waits and (go := turns.next_go(draft.play, fight)):
        fights.put(draft, go)
        fights.say_go(draft)
    else:
        fights.end_turn(draft)


@verb(
    "initiative|initiative|init",
    params.amount("score|score", positional=True, signed=True, default=None),
    _SCORES,
    examples=(
        "initiative",
        "initiative Ana 14",
        "initiative Bob 1d10+3",
        "initiative Ana,Bob scores=14,9",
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
    if not (score or scores):
        heroes = {who for who, each in draft.world.characters.items() if not each.npc}
        _show(draft, turns.with_own_initiative(play, fight, targets, hidden, heroes))
    else:
        ranks = dict(zip(targets, scores or (), strict=False))
        if score:
            play.each(targets, lambda who: ranks.update({who: play.amount(score, "initiative")}))
        _show(draft, turns.with_typed_initiative(play, fight, ranks, hidden))
    for who, rank in fights.current(draft).order:
        if who in targets:
            draft.say_to_player("initiative-is", who=who, initiative=rank)


@verb("order|ordre", examples=("order Bob,Ana",), targets=Targets.MANY)
def order(draft: Draft, request: Request) -> None:
    fights.check_on_stage(draft, request.targets)
    _show(draft, turns.put_first(draft.play, fights.current(draft), request.targets))


VERBS = (fight, next_, initiative, order)
