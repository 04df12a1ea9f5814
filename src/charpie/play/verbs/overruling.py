"""The GM's word on a character: `set`, `sheet` and `kill`."""

from typing import Any

from msgspec.structs import replace

from charpie.engine.actions import Action, Targets, VerbKind
from charpie.engine.effects import effects_of
from charpie.engine.events import Msg, Refusal
from charpie.engine.game import Game
from charpie.engine.params import Param
from charpie.engine.text.words import Word, spelt
from charpie.language.request import Request
from charpie.play.calls import Call
from charpie.play.characters import (
    GROUP,
    TRAITS,
    example_score,
    option_of,
    optional,
    options_left,
    read_groups,
    score_pair,
    traits_on_sheet,
)
from charpie.play.draft import Draft
from charpie.play.game_context import GameContext
from charpie.play.scores import bearing
from charpie.play.verb import CommonVerb, verb


def rescored(ctx: GameContext, state: Any, scores: dict[str, Any]) -> Any:
    """With these scores on the written sheet, under any effects that change them."""
    game, effects = ctx.game, effects_of(state)
    plain = bearing(game, ctx.rules, state, tuple(e for e in effects if not e.scores))
    edited = game.resheet(ctx, plain, replace(plain.sheet, **scores))
    return bearing(game, ctx.rules, edited, effects)


def _overrule(
    ctx: GameContext,
    who: int,
    scores: dict[str, Any],
    fields: dict[str, Any],
    told: tuple[Msg, ...],
) -> None:
    ctx.say("gm-sets", values=told)
    if scores:
        ctx[who] = rescored(ctx, ctx[who], scores)
    if fields:
        ctx[who] = ctx.game.overrule(ctx, ctx[who], dict(fields))


_OVERRULE = Action(word=Word("set|modifier"), run=_overrule, on_dead=True)


def _edit(draft: Draft, request: Request, settable: tuple[Param, ...]) -> None:
    given, game = request.given, draft.world.game
    if not given:
        raise Refusal("nothing-to-set", names=tuple(spelt(p.word) for p in request.action.params))
    # A field hides a score of the same name.
    fields = {param.key: given[param.key] for param in settable if param.key in given}
    scored = [param for param in game.scores if param.key in given and param.key not in fields]
    scores = {param.key: given[param.key] for param in scored}
    traits = {param.key: given[param.key] for param in TRAITS if param.key in given}
    if groups := option_of(request, GROUP):
        traits["groups"] = read_groups(groups)
    if traits and draft.leaves_to_chance:
        raise Refusal("odds-not-a-step", text=request.line)
    scores |= traits_on_sheet(draft.world, given)
    told = tuple(
        score_pair(p, given[p.key], draft.world) for p in request.action.params if p.key in given
    )
    draft.step(Call(_OVERRULE, request.targets, {"scores": scores, "fields": fields, "told": told}))
    edited, now_known = {}, {param.name for param in scored}
    for who in request.targets:
        character = draft.world.characters[who]
        assumed = tuple(name for name in character.assumed if name not in now_known)
        edited[who] = replace(character, assumed=assumed, **traits)
    draft.put(edited)


def set_(draft: Draft, request: Request) -> None:
    _edit(draft, request, draft.world.game.settable)


def sheet(draft: Draft, request: Request) -> None:
    _edit(draft, request, ())


def _die(ctx: GameContext, state: Any) -> Any:
    ctx.say("gm-kills")
    return ctx.game.kill(ctx, state)


def _kill(ctx: GameContext, who: int) -> None:
    ctx.change(who, _die)


_KILL = Action(word=Word("kill|tuer"), run=_kill, on_dead=True)


@verb("kill|tuer", examples=("kill Bob",), targets=Targets.MANY, kind=VerbKind.STEP)
def kill(draft: Draft, request: Request) -> None:
    draft.step(Call(_KILL, request.targets, {}))


def sheet_verb(game: Game[Any, Any]) -> CommonVerb:
    return verb(
        "sheet|fiche",
        *optional(game.scores),
        *TRAITS,
        examples=(f"sheet Ana {example_score(game)}",),
        targets=Targets.MANY,
        foreseeable=True,
    )(sheet)


def verbs(game: Game[Any, Any]) -> tuple[CommonVerb, ...]:
    fields = optional(game.settable)
    taken = {spelling for field in fields for spelling in field.word.spellings}
    unambiguous = [score for score in optional(game.scores) if not score.word.spellings & taken]
    declare_set = verb(
        "set|modifier|régler|fixer",
        *fields,
        *unambiguous,
        *TRAITS,
        *options_left(game, GROUP),
        examples=("set Bob hidden=off",),
        targets=Targets.MANY,
        foreseeable=True,
    )
    return declare_set(set_), sheet_verb(game), kill
