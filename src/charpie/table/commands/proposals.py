"""A player proposes a line, and the GM accepts, edits or declines it."""

import re

from msgspec.structs import replace

from charpie.engine import limits, params
from charpie.engine.actions import Action, VerbKind
from charpie.engine.events import Audience, Event, Refusal, Weight
from charpie.engine.text.catalog import Person
from charpie.language.parser import ANYWAY
from charpie.language.request import Request, bind
from charpie.play.record import Proposal, Record
from charpie.play.verb import CommonVerb
from charpie.table import rights
from charpie.table.command import command
from charpie.table.command_context import CommandContext, names_for
from charpie.views.outcome import Outcome

MOST_FOR_A_SEAT = 5
_NUMBER_AND_LINE = re.compile(r"([0-9]{1,9})?\s*(.*)")


def _note(context: CommandContext, proposal: Proposal, id: str) -> Record:
    """A record that tells the GM and the proposal's player."""
    world = context.world
    event = Event(id, {"who": proposal.who, "line": proposal.line}, Weight.STORY, Audience.OWNER)
    character = world.characters.get(proposal.who)
    people = {proposal.who: Person(character.name, character.gender)} if character else {}
    return Record(world.setting.clock, (event,), people=people, seen_clock=world.setting.seen_clock)


@command(
    "propose|proposer",
    params.text("line|ligne", positional=True, high=limits.LINE_LENGTH),
    examples=("propose roll 2d6 | proposer lancer 2d6",),
    kind=VerbKind.CONTROL,
    gm_only=False,
    raw=True,
)
def propose(context: CommandContext, request: Request) -> Outcome:
    viewer, line = context.viewer, request.given["line"]
    if viewer.is_gm:
        raise Refusal("propose-is-for-players")
    parsed = context.verbs.read(line, context.world)
    if parsed.anyway or not rights.may_propose(viewer, parsed.action):
        raise Refusal("gm-only")
    return submit(context, bind(line, parsed, names_for(context.store, viewer.name)), request.line)


def submit(context: CommandContext, proposed: Request, typed: str) -> Outcome:
    """Leave a seat's line for the GM to accept or decline."""
    viewer, store, line = context.viewer, context.store, proposed.line
    own = [who for who in context.view.characters if viewer.owns(who)]
    if not (own and rights.is_their_own(viewer, proposed)):
        raise Refusal("not-your-character")
    waiting = [each.line for each in store.proposals.open if each.sender == viewer.name]
    if line in waiting or len(waiting) >= MOST_FOR_A_SEAT:
        raise Refusal("proposals-waiting", lines=tuple(waiting))
    who = proposed.given.get("by") or next(iter(proposed.targets), own[0])
    proposal = Proposal(store.proposals.made + 1, viewer.name, who, line)
    record = _note(context, proposal, "proposed")
    proposals = replace(
        store.proposals, open=(*store.proposals.open, proposal), made=proposal.number
    )
    store.save_proposals(proposals, typed, viewer.name, record)
    return Outcome(record)


def _take(
    context: CommandContext, number: int | None, typed: str, id: str
) -> tuple[Proposal, Record]:
    """Close a proposal: that of this number, or the only one."""
    proposals = context.store.proposals
    found = [each for each in proposals.open if number in (None, each.number)]
    if not found:
        raise Refusal("no-such-proposal")
    if len(found) > 1:
        raise Refusal("which-proposal", lines=tuple(f"{p.number} ({p.line})" for p in found))
    left = replace(proposals, open=tuple(each for each in proposals.open if each != found[0]))
    record = _note(context, found[0], id)
    context.store.save_proposals(left, typed, context.viewer.name, record)
    return found[0], record


@command(
    "accept|accepter",
    params.text("proposal|proposition", positional=True, default=None),
    examples=(
        "accept | accepter",
        "accept 3 anyway | accepter 3 quand-même",
        "accept 3 roll 2d6+1 | accepter 3 lancer 2d6+1",
    ),
    kind=VerbKind.CONTROL,
    raw=True,
)
def accept(context: CommandContext, request: Request) -> Outcome:
    read = _NUMBER_AND_LINE.fullmatch(request.given.get("proposal", ""))
    assert read
    number, edited = int(read[1]) if read[1] else None, read[2]
    proposal, _ = _take(context, number, request.line, "proposal-accepted")
    if ANYWAY.word.matches(edited):
        edited = f"{proposal.line} {edited}"
    # As the player's, the line can mean nobody hidden and rest on no secret.
    sender = context.viewer.name if edited else proposal.sender
    accepted = context.request(edited or proposal.line, sender)
    if not isinstance(accepted.action, Action | CommonVerb):
        raise Refusal("accept-needs-action")
    return context.begin(accepted, sender)


@command(
    "decline|refuser|décliner",
    params.integer("proposal|proposition", 1, 10**9, positional=True, default=None),
    examples=("decline", "decline 3"),
    kind=VerbKind.CONTROL,
)
def decline(context: CommandContext, request: Request) -> Outcome:
    return Outcome(_take(context, request.args["proposal"], request.line, "proposal-declined")[1])


COMMANDS = (propose, accept, decline)
