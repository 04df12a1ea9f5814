"""`wait` and `rest`, with what they owe to the plans of care, which are imported late."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from charpie.engine import params
from charpie.engine.events import Refusal
from charpie.engine.game import Game, Status, care_options, is_fit
from charpie.engine.text.units import MINUTE
from charpie.engine.text.words import spelt
from charpie.language.request import Request
from charpie.play import fights
from charpie.play.draft import Draft
from charpie.play.steps import Wait
from charpie.play.verb import CommonVerb
from charpie.play.verbs import clock

_UNTIL = params.choice("until|jusqu'à|jusque", ("fit|guérison|rétabli|guéri",), default=None)
_MOST_NAMED = 6


def wait(draft: Draft, request: Request) -> None:
    clock.wait(draft, request)
    world, play = draft.before, draft.play
    if play.elapsed < MINUTE or world.setting.fight:
        return
    game, rules = world.game, world.rules
    states = {who: each.state for who, each in world.characters.items() if not each.offstage}
    changed = [who for who in play.states if who in states]
    if any(game.wounds(rules, play[who]) < game.wounds(rules, states[who]) for who in changed):
        return
    up = (who for who in states if game.status(rules, play[who]) is Status.UP)
    if hurt := [who for who in up if game.wounds(rules, states[who])][:_MOST_NAMED]:
        from charpie.table.downtime.idle import would_have_healed

        if idle := would_have_healed(world, hurt, play.elapsed):
            draft.say("wait-without-rest", names=tuple(world.characters[who].name for who in idle))


def rest(draft: Draft, request: Request) -> None:
    game, args, given = draft.world.game, request.args, request.given
    seconds, by, until_fit = args["duration"], args["by"], bool(args["until"])
    options = {param.key: args[param.key] for param in game.rest_params}
    typed = [param for param in care_options(game) if param.key in given]
    if seconds is None and not until_fit:
        name = spelt(request.action.params[0].word)
        raise Refusal("missing-value", verb=spelt(request.action.word), name=name)
    if seconds is not None and until_fit:
        raise Refusal("downtime-two-ends")
    for param in typed:
        if not by and param.key not in options:
            raise Refusal("prognosis-needs-healer", name=spelt(param.word))
    if not (until_fit or (by and seconds)):
        fights.pass_time(draft, Wait(seconds, request.targets, options))
        clock.say_time_passed(draft, seconds)
        return
    _check(draft, by)
    from charpie.table.downtime.resting import Downtime

    care = {param.key: given[param.key] for param in typed}
    downtime = Downtime(draft, Wait(seconds or 0, request.targets, options), by or 0, care)
    downtime.run()
    if until_fit and not draft.play.stops:
        _say_fit(draft, downtime.patients)
    clock.say_time_passed(draft, seconds or draft.play.elapsed)


def _check(draft: Draft, by: int | None) -> None:
    world = draft.world
    if draft.leaves_to_chance:
        raise Refusal("downtime-not-in-odds")
    if world.setting.fight:
        raise Refusal("downtime-in-a-fight")
    if by and world.game.status(world.rules, draft.play[by]) is Status.DEAD:
        raise Refusal("target-dead", who=by)


def _say_fit(draft: Draft, patients: Iterable[int]) -> None:
    world = draft.world
    fit = [who for who in patients if is_fit(world.game, world.rules, draft.play[who])]
    if len(fit) == 1:
        draft.say("downtime-fit", who=fit[0])
    elif fit:
        names = [world.characters[who].name for who in fit[:_MOST_NAMED]]
        draft.say("downtime-all-fit", names=(*names, *["…"] * (len(fit) > _MOST_NAMED)))


def verbs(game: Game[Any, Any]) -> tuple[CommonVerb, ...]:
    """Those of the clock, `rest` with a healer, an end and the options of care."""
    plain_wait, plain_rest, *others = clock.verbs(game)
    duration, *options = plain_rest.params
    added = (params.character(default=None), _UNTIL, *care_options(game))
    taken = {param.key for param in options}
    own = (replace(duration, default=None), *options, *(p for p in added if p.key not in taken))
    examples = (*plain_rest.examples, "rest Ana,Bob until=fit by=Doc", "rest Ana 3d by=Doc")
    return (
        replace(plain_wait, edit=wait),
        replace(plain_rest, params=own, examples=examples, edit=rest),
        *others,
    )
