"""`effect`: the GM's own effect, in any game."""

from typing import Any

from msgspec.structs import replace

from charpie.engine import limits, params
from charpie.engine.actions import Action, Targets
from charpie.engine.effects import Effect, effects_of
from charpie.engine.events import Arg, Refusal
from charpie.engine.game import Game
from charpie.engine.params import Kind, Param
from charpie.engine.text.words import Word, fold, spelt
from charpie.language.parser import ON_ANY_LINE
from charpie.language.request import Request
from charpie.play.acting import act
from charpie.play.calls import Call
from charpie.play.draft import Draft
from charpie.play.game_context import GameContext
from charpie.play.scores import bearing
from charpie.play.time.effects import (
    announce,
    can_regain,
    damage_action,
    details,
    is_kind_of_damage,
)
from charpie.play.verb import CommonVerb, verb

_WORD = "effect|effet"
_OPTIONS = (
    Param(Word("label|nom"), Kind.LABEL, positional=True, high=limits.NAME_LENGTH),
    params.integer("turns|tours", 1, 1_000, default=None),
    params.duration("for|pendant|durée", default=None),
    params.modifier(),
    params.flag("secret|secret|secrète"),
    params.flag("end|fin"),
)
_REGAIN = params.amount("regain|regain|guérison", default=None)


def _others(ctx: GameContext, who: int, label: str) -> tuple[Effect, ...]:
    return tuple(each for each in effects_of(ctx[who]) if fold(each.label) != fold(label))


def _bears(state: Any, label: str) -> bool:
    return any(fold(each.label) == fold(label) for each in effects_of(state))


def _begin(ctx: GameContext, who: int, effect: Effect) -> None:
    """It replaces one of the same label."""
    if len(others := _others(ctx, who, effect.label)) >= limits.EFFECTS:
        ctx.refuse("too-many-effects", limit=limits.EFFECTS)
    effect = replace(effect, skips_turn=bool(effect.turns) and ctx.has_acted(who))
    for old in effects_of(ctx[who]):
        if old not in others and (old.damage or old.regain):
            # To renew it puts off none of the damage that was due.
            owes = effect.skips_turn and (old.owes or not old.skips_turn)
            effect = replace(effect, owes=owes, into_turn=old.into_turn)
    ctx[who] = bearing(ctx.game, ctx.rules, ctx[who], (*others, effect))
    args: dict[str, Arg] = {"label": effect.label, "details": details(ctx.game, effect)}
    (ctx.say if effect.secret else ctx.tell)("effect-begins", **args)


def _end(ctx: GameContext, who: int, label: str) -> None:
    effects, others = effects_of(ctx[who]), _others(ctx, who, label)
    if len(others) == len(effects):
        labels = tuple(each.label for each in effects)
        ctx.refuse("unknown-effect", label=label, labels=labels, any=bool(labels))
    announce(ctx, next(each for each in effects if each not in others), "effect-ends")
    ctx[who] = bearing(ctx.game, ctx.rules, ctx[who], others)


_BEGIN = Action(word=Word(_WORD), run=_begin)
_END = Action(word=Word(_WORD), run=_end, on_dead=True)


def _kinds(game: Game[Any, Any]) -> list[Param]:
    found = damage_action(game)
    return list(filter(is_kind_of_damage, found[0].params)) if found else []


def _own_options(game: Game[Any, Any]) -> list[Param]:
    found = damage_action(game)
    damage = [params.amount("damage|dégâts", default=None, high=found[1].high)] if found else []
    kinds = (replace(kind, default=None) for kind in _kinds(game))
    return [*_OPTIONS, *damage, *kinds, _REGAIN]


def _scores(game: Game[Any, Any]) -> list[Param]:
    """A change to each score that is a number, unless its word is taken."""
    taken = {each for p in (*_own_options(game), *ON_ANY_LINE) for each in p.word.spellings}
    return [
        replace(score, default=None, low=score.low - score.high, high=score.high - score.low)
        for score in game.scores
        if score.kind is Kind.INTEGER and not score.word.spellings & taken
    ]


def _read(game: Game[Any, Any], rules: Any, request: Request) -> Effect:
    args, kinds = request.args, _kinds(game)
    if args["turns"] and args["for_"] is not None:
        raise Refusal("effect-one-duration")
    if args["for_"] == 0:
        raise Refusal("effect-no-time")
    damage, regain = args.get("damage"), args["regain"]
    if regain and not can_regain(game):
        raise Refusal("effect-cannot-heal")
    for kind in kinds:
        if damage and kind.required and not args[kind.key]:
            choices = tuple(map(spelt, kind.choices(rules)))
            word = spelt(request.action.word)
            raise Refusal("missing-choice", verb=word, name=spelt(kind.word), choices=choices)
        if args[kind.key] and not damage:
            raise Refusal("effect-kind-needs-damage")
    return Effect(
        args["label"],
        args["modifier"],
        args["turns"] or 0,
        args["for_"] or 0,
        damage.typed if damage else "",
        tuple((kind.key, args[kind.key]) for kind in kinds if args[kind.key]),
        args["secret"],
        regain=regain.typed if regain else "",
        scores=tuple((p.key, args[p.key]) for p in _scores(game) if args[p.key]),
    )


def effect(draft: Draft, request: Request) -> None:
    if not request.args["end"]:
        new = _read(draft.world.game, draft.world.rules, request)
        act(draft, Call(_BEGIN, request.targets, {"effect": new}))
    elif request.given.keys() - {"label", "end"}:
        raise Refusal("effect-end-alone")
    else:
        label, characters = request.args["label"], draft.world.characters
        bearers = tuple(who for who in request.targets if _bears(characters[who].state, label))
        draft.step(Call(_END, bearers or request.targets, {"label": label}))


def effect_verb(game: Game[Any, Any]) -> CommonVerb:
    return verb(
        _WORD,
        *_own_options(game),
        *_scores(game),
        examples=(
            'effect Ana prone turns=2 modifier=-2 | effet Ana "à terre" tours=2 modificateur=-2',
            "effect Bob blessed for=1h secret | effet Bob béni pendant=1h secret",
            'effect Ana prone end | effet Ana "à terre" fin',
        ),
        targets=Targets.MANY,
        foreseeable=True,
    )(effect)
