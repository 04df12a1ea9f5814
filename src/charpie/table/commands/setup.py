"""Choosing the game, and listing its rulings."""

from charpie.engine import params
from charpie.engine.actions import VerbKind
from charpie.engine.events import Audience, Event, Msg, Refusal, Weight, msg
from charpie.engine.registry import find_game
from charpie.engine.text.words import spelt
from charpie.engine.world import World
from charpie.journal.history import Kind
from charpie.language.request import Request
from charpie.play.draft import Draft
from charpie.table.command import command
from charpie.table.command_context import CommandContext
from charpie.views.outcome import Outcome, telling


@command(
    "game|jeu",
    params.text("name|nom", positional=True),
    examples=("game openrange",),
    kind=VerbKind.CONTROL,
    needs_game=False,
)
def game(context: CommandContext, request: Request) -> Outcome:
    store = context.store
    if store.world:
        raise Refusal("game-already-chosen", game=Msg("game-title"))
    world = World.new(find_game(request.given["name"]))
    draft = Draft(world, None, store.names)
    draft.say("game-chosen", game=Msg("game-title"))
    return Outcome(store.save(Kind.START, request.line, context.viewer.name, draft))


@command(
    "rules|règles",
    params.text("key|clé", positional=True, default=None),
    examples=("rules",),
    kind=VerbKind.READ,
)
def rules(context: CommandContext, request: Request) -> Outcome:
    rulebook, rulings = context.world.game.rulebook, context.world.rulings
    wanted = request.args["key"]
    lines: list[Msg | Event] = []
    for key in [rulebook.find(wanted)] if wanted else rulebook.rulings:
        rows = rulebook.rows(key, rulings.values[key])
        value = "…" if rows else rulebook.shown(key, rulings.values[key])
        choices = tuple(map(spelt, rulebook.rulings[key].words))
        source = Msg(f"source-{rulebook.source(rulings, key)}")
        listed = msg("ruling-choices", choices=choices) if choices else ""
        lines.append(
            msg("ruling", key=rulebook.spelt(key), value=value, choices=listed, source=source)
        )
        lines.append(Event(f"rule-{key}", {}, Weight.DETAIL, Audience.ALL))
        lines += [Event("plain", {"text": row}, Weight.DETAIL, Audience.ALL) for row in rows]
    return telling(*lines)
