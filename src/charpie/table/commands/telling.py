"""Telling the story to others: sessions and their recaps, and what forum posts hold."""

from msgspec.structs import replace

from charpie.engine import params
from charpie.engine.actions import VerbKind
from charpie.engine.events import Refusal, msg
from charpie.exchange.markup import MARKUPS
from charpie.language.request import Request
from charpie.play.draft import Draft
from charpie.play.packs import packs_of, refill
from charpie.play.verb import verb
from charpie.table import publishing
from charpie.table.command import command
from charpie.table.sending import Sending, view_of
from charpie.table.store import Store
from charpie.views.outcome import Outcome, telling
from charpie.views.recap import write_recap

_BEGINS = "session-begins"


@verb(
    "session|séance",
    params.text("title|titre", positional=True, default=None, high=100),
    examples=("session", "session The storm | séance La tempête"),
)
def session(draft: Draft, request: Request) -> None:
    title = request.args["title"] or ""
    draft.say_to_all("session-begins", title=title, titled=bool(title))
    for key in packs_of(draft.world, draft.world.characters):
        draft.play.change(key, refill, "session")


def _sessions(store: Store) -> list[tuple[int, str]]:
    """The entry that begins each, and its title."""
    entries = store.history.holding(store.last.number, f'"id":"{_BEGINS}"')
    return [
        (entry.number, str(event.args.get("title", "")))
        for entry in entries
        for event in store.record(entry).events
        if event.id == _BEGINS
    ]


def session_span(store: Store, number: int | None) -> tuple[int, str, int, int]:
    """A session's number, title, first and last entries. Session 0 is all before the first."""
    sessions = [(0, ""), *_sessions(store)]
    if number is None:
        number = len(sessions) - 1
    if number >= len(sessions):
        raise Refusal("no-such-session", count=len(sessions) - 1)
    first, title = sessions[number]
    last = sessions[number + 1][0] - 1 if number + 1 < len(sessions) else store.last.number
    return number, title, first, last


@command(
    "recap|résumé|récap",
    params.integer("number|numéro", 0, 100_000, default=None, positional=True),
    params.flag("players|joueurs"),
    params.choice(
        "markup|format",
        ("text|texte", "bbcode|bbcode", "markdown|markdown"),
        default="text",
        bare=True,
    ),
    examples=("recap", "recap 2 players bbcode"),
    kind=VerbKind.READ,
    gm_only=False,
)
def recap(sending: Sending, request: Request) -> Outcome:
    store = sending.store
    number, name, first, last = session_span(store, request.args["number"])
    # A seat gets its own view, which holds less than a post for all the players.
    public = request.args["players"] and sending.viewer.is_gm
    changes = publishing.entries_between(store, first, last)
    view = sending.view
    if public:
        view = view_of(store, publishing.readers(view.world), sending.lang)
    title = view.catalog("recap-title", number=number, title=name, titled=bool(name))
    text = write_recap(view, title, changes.new, MARKUPS[request.args["markup"]], public=public)
    return replace(telling(msg("plain", text=text)), to_pass_on=True)


@command(
    "published|publié",
    params.integer("until|jusqu'à", 0, 10**9, default=None, positional=True),
    examples=("published", "published 1"),
    kind=VerbKind.CONTROL,
)
def published(sending: Sending, request: Request) -> Outcome:
    store, number = sending.store, request.args["until"]
    before, last = publishing.mark_of(store), store.last.number
    if number is not None and number > last:
        raise Refusal("published-too-far", last=last)
    if number is None:
        number = publishing.copied_of(store) or last
    publishing.set_mark(store, number)
    return telling(msg("marked-published", last=number, before=before, later=last - number))


@command(
    "npc-rolls|jets-pnj",
    params.choice(
        "shown|visibilité", ("public|publics|public", "secret|secrets|secret"), bare=True
    ),
    examples=("npc-rolls secret", "npc-rolls public"),
    kind=VerbKind.CONTROL,
)
def npc_rolls(sending: Sending, request: Request) -> Outcome:
    secret = request.args["shown"] == "secret"
    publishing.hide_npc_rolls(sending.store, secret=secret)
    return telling(msg("npc-rolls-set", secret=secret))


COMMANDS = (session, recap, published, npc_rolls)
