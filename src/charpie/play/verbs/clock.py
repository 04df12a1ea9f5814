"""Letting time pass."""

from typing import Any

from msgspec.structs import replace

from charpie.engine import params
from charpie.engine.actions import Targets, VerbKind
from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.params import Kind, Param
from charpie.engine.text.calendar import parse_date, parse_time_of_day
from charpie.engine.text.units import DAY
from charpie.engine.text.words import Word
from charpie.language.request import Request
from charpie.play import fights, offers
from charpie.play.draft import Draft
from charpie.play.steps import Wait
from charpie.play.verb import CommonVerb, verb

_DURATION = params.duration("duration|durée", positional=True)


def wait(draft: Draft, request: Request) -> None:
    options = request.args
    seconds = options.pop("duration")
    fights.pass_time(draft, Wait(seconds, request.targets, options))
    say_time_passed(draft, seconds)


def say_time_passed(draft: Draft, wanted: int) -> None:
    """Close a line that was to last `wanted` seconds: why it stopped, and what time it is."""
    setting, play = draft.before.setting, draft.play
    for stop in play.stops:
        draft.say("wait-stopped", reason=stop.reason, left=wanted - play.elapsed)
    draft.say("time-passed", seconds=play.elapsed, now=setting.start + setting.clock + play.elapsed)
    if any(stop.who and draft.world.characters[stop.who].npc for stop in play.stops):
        offers.dismiss_beaten(draft, draft.world.characters)
    offers.end_fight(draft, wanted)


def rest_params(game: Game[Any, Any]) -> list[Param]:
    """The game's options of rest. A flag may name those that it is for."""
    return [replace(param, personal=param.kind is Kind.FLAG) for param in game.rest_params]


@verb(
    "start|début",
    Param(Word("time|heure"), Kind.NAMES, positional=True),
    params.integer("day|jour", 1, 1_000_000, default=1),
    params.text("date|date", default=None),
    examples=("start 22:30 | début 22h30", "start 6h day=12", "start 6h date=1720-03-15"),
)
def start(draft: Draft, request: Request) -> None:
    if (date := request.args["date"]) and "day" in request.given:
        raise Refusal("day-or-date")
    midnight = parse_date(date) if date else (request.args["day"] - 1) * DAY
    moment = midnight + parse_time_of_day(",".join(request.given["time"]))
    draft.set(start=moment)
    draft.say("start-set", start=moment, now=moment + draft.world.setting.clock)


def verbs(game: Game[Any, Any]) -> tuple[CommonVerb, ...]:
    waits = ("wait 10min", "wait 3d anyway")
    return (
        verb("wait|attendre", _DURATION, examples=waits, kind=VerbKind.STEP)(wait),
        verb(
            "rest|repos|reposer",
            _DURATION,
            *rest_params(game),
            examples=("rest Ana 8h", "rest all 1w"),
            kind=VerbKind.STEP,
            targets=Targets.MANY,
            proposable=True,
        )(wait),
        start,
    )
