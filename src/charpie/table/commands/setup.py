"""Choosing the game, and listing its rulings."""

from typing import Any

from charpie.engine import params
from charpie.engine.actions import VerbKind
from charpie.engine.events import Audience, Event, Msg, Refusal, Spelt, Weight, msg
from charpie.engine.game import Game
from charpie.engine.registry import find_game
from charpie.engine.text.catalog import catalog
from charpie.engine.text.words import spelt
from charpie.engine.world import World
from charpie.journal.history import Kind
from charpie.language.request import Request
from charpie.play.draft import Draft
from charpie.play.record import Record
from charpie.table.command import command
from charpie.table.sending import Sending
from charpie.table.store import Store
from charpie.views.outcome import Outcome, plain_line, telling


@command(
    "game|jeu",
    params.text("name|nom", positional=True),
    examples=("game openrange",),
    kind=VerbKind.CONTROL,
    needs_game=False,
)
def game(sending: Sending, request: Request) -> Outcome:
    store = sending.store
    if store.world:
        raise Refusal("game-already-chosen", game=Msg("game-title"))
    chosen = find_game(request.given["name"])
    return Outcome(start(store, chosen, request.line, sending.viewer.name))


def start(
    store: Store, game: Game[Any, Any], line: str, sender: str, *, silent: bool = False
) -> Record:
    """Give an empty campaign its game, within a transaction. An import introduces it itself."""
    draft = Draft(World.new(game), None, store.names)
    if not silent:
        introduce(draft)
    return store.save(Kind.START, line, sender, draft)


def introduce(draft: Draft) -> None:
    """Name the game, with its credit and what it leaves out if it gives them."""
    draft.say("game-chosen", game=Msg("game-title"))
    sources = draft.world.game.messages.sources("en")
    for id in ("game-credit", "game-omits"):
        if id in sources:
            texts = (catalog(lang, draft.world.game.messages)(id) for lang in ("en", "fr"))
            draft.play.explain(f"{id}-line", text=Spelt(*texts))


@command(
    "rules|règles",
    params.text("key|clé", positional=True, default=None),
    examples=("rules",),
    kind=VerbKind.READ,
)
def rules(sending: Sending, request: Request) -> Outcome:
    rulebook, rulings = sending.world.game.rulebook, sending.world.rulings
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
        lines += [plain_line(row, Weight.DETAIL) for row in rows]
    return telling(*lines)
