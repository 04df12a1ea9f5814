"""A player proposes a line or withdraws it, and the GM accepts, edits or declines it."""

import re
from contextlib import suppress

from msgspec.structs import replace

from charpie.engine import limits, params
from charpie.engine.actions import Action, Targets, VerbKind
from charpie.engine.events import Audience, Event, Refusal, Weight
from charpie.engine.text.catalog import Person
from charpie.language.parser import ANYWAY
from charpie.language.request import Request, bind
from charpie.language.writer import write_line
from charpie.play.record import Proposal, Record
from charpie.play.verb import CommonVerb
from charpie.table import rights
from charpie.table.command import command
from charpie.table.sending import Sending, names_for
from charpie.views.outcome import Outcome
from charpie.views.view import known_to_players
from charpie.views.viewer import Viewer

MOST_FOR_A_SEAT = 5
_NUMBER_AND_LINE = re.compile(r"([0-9]{1,9})?\s*(.*)")
# No line can hold a null character.
_STAND_IN = re.compile('"\0([0-9]+)"')


def _note(sending: Sending, proposal: Proposal, id: str) -> Record:
    """A record that tells the GM and the proposal's player."""
    world = sending.world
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
def propose(sending: Sending, request: Request) -> Outcome:
    viewer, line = sending.viewer, request.given["line"]
    if viewer.is_gm:
        raise Refusal("propose-is-for-players")
    parsed = sending.verbs.read(line, sending.world)
    if parsed.anyway or not rights.may_propose(viewer, parsed.action):
        raise Refusal("gm-only")
    proposed = bind(line, parsed, names_for(sending.store, viewer.name))
    return submit(sending, with_actor(sending, proposed), line, request.line)


def with_actor(sending: Sending, request: Request) -> Request:
    """A seat's line that names nobody, such as a free roll, is that of one of its characters."""
    verb, view = request.action, sending.view
    if view.viewer.is_gm or verb.targets is not Targets.NONE or "by" in request.given:
        return request
    if not (isinstance(verb, CommonVerb) and any(param.key == "by" for param in verb.params)):
        return request
    acting = [who for who, go in view.fight() or () if go]
    for who in filter(view.viewer.owns, [*acting, *view.characters]):
        parsed = replace(request.parsed, given={**request.given, "by": view.characters[who].name})
        return sending.request(write_line(parsed, view.world.rules, sending.lang), view.viewer.name)
    return request


def _parts(sending: Sending, request: Request) -> tuple[str | int, ...]:
    """The line, with each character's id in the place of whatever named them."""
    given = dict(request.given)
    for param in request.action.params:
        if param.kind is params.Kind.CHARACTER and param.key in given:
            given[param.key] = f"\0{given[param.key]}"
        elif param.personal and isinstance(given.get(param.key), frozenset):
            given[param.key] = tuple(f"\0{who}" for who in sorted(given[param.key]))
    targets = tuple(f"\0{who}" for who in request.targets)
    parsed = replace(request.parsed, targets=targets, everyone=False, given=given)
    parts = _STAND_IN.split(write_line(parsed, sending.world.rules, sending.lang))
    return tuple(int(part) if at % 2 else part for at, part in enumerate(parts))


def submit(sending: Sending, proposed: Request, line: str, typed: str) -> Outcome:
    """Leave a seat's line for the GM to accept or decline."""
    viewer, store = sending.viewer, sending.store
    own = [who for who in sending.view.characters if viewer.owns(who)]
    if not (own and rights.is_their_own(viewer, proposed)):
        raise Refusal("not-your-character")
    waiting = [each.line for each in store.proposals.open if each.sender == viewer.name]
    if line in waiting or len(waiting) >= MOST_FOR_A_SEAT:
        raise Refusal("proposals-waiting", lines=tuple(waiting))
    who = proposed.given.get("by") or next(iter(proposed.targets), own[0])
    parts, characters = _parts(sending, proposed), sending.world.characters
    names = {part: characters[part].name for part in parts if isinstance(part, int)}
    number = store.proposals.made + 1
    proposal = Proposal(number, viewer.name, who, line, parts, tuple(names.items()))
    record = _note(sending, proposal, "proposed")
    proposals = replace(
        store.proposals, open=(*store.proposals.open, proposal), made=proposal.number
    )
    store.save_proposals(proposals, typed, viewer.name, record)
    return Outcome(record)


def _find(sending: Sending, number: int | None) -> Proposal:
    """Among those that the sender sees: that of this number, or the only one."""
    found = [each for each in sending.view.proposals() if number in (None, each.number)]
    if not found:
        raise Refusal("no-such-proposal")
    if len(found) > 1:
        raise Refusal("which-proposal", lines=tuple(f"{p.number} ({p.line})" for p in found))
    return next(each for each in sending.store.proposals.open if each.number == found[0].number)


def _close(sending: Sending, proposal: Proposal, typed: str, id: str) -> Record:
    proposals = sending.store.proposals
    left = replace(proposals, open=tuple(each for each in proposals.open if each != proposal))
    record = _note(sending, proposal, id)
    sending.store.save_proposals(left, typed, sending.viewer.name, record)
    return record


def _as_proposed(sending: Sending, proposal: Proposal, more: str = "") -> Request:
    """As the player's, the line can mean nobody hidden and rest on no secret."""
    known = known_to_players(sending.world)
    for who, name in proposal.names:
        if who not in known:
            raise Refusal("proposal-character-gone", name=name)
    return sending.request(f"{proposal.written(known)} {more}".strip(), proposal.sender)


def _meaning(request: Request) -> tuple[object, ...]:
    return request.action, request.targets, request.args, request.parsed.answers


def _as_edited(sending: Sending, proposal: Proposal, line: str) -> tuple[Request, str]:
    """The GM's version, and its sender: still the player, if it is the same deed of theirs."""
    edited = sending.request(line, sending.viewer.name)
    with suppress(Refusal):
        theirs = sending.request(line, proposal.sender)
        is_by_them = proposal.who in (theirs.given.get("by"), *theirs.targets)
        names_nobody = not (theirs.targets or theirs.others)
        is_same_verb = theirs.action is sending.verbs.read(proposal.line, sending.world).action
        if is_same_verb and _meaning(theirs) == _meaning(edited) and (is_by_them or names_nobody):
            seat = Viewer(proposal.sender, characters=frozenset([proposal.who]))
            return with_actor(replace(sending, viewer=seat), theirs), proposal.sender
    return edited, sending.viewer.name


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
def accept(sending: Sending, request: Request) -> Outcome:
    read = _NUMBER_AND_LINE.fullmatch(request.given.get("proposal", ""))
    assert read
    number, edited = int(read[1]) if read[1] else None, read[2]
    proposal, note = _find(sending, number), "proposal-accepted"
    if not edited or ANYWAY.word.matches(edited):
        accepted, sender = _as_proposed(sending, proposal, edited), proposal.sender
    else:
        accepted, sender = _as_edited(sending, proposal, edited)
        # The player is not shown the new line, which may hold a score or a secret.
        note = "proposal-changed"
        with suppress(Refusal):
            if _meaning(accepted) == _meaning(_as_proposed(sending, proposal)):
                note = "proposal-accepted"
    if not isinstance(accepted.action, Action | CommonVerb):
        raise Refusal("accept-needs-action")
    _close(sending, proposal, request.line, note)
    return sending.begin(accepted, sender)


@command(
    "decline|refuser|décliner",
    params.integer("proposal|proposition", 1, 10**9, positional=True, default=None),
    examples=("decline", "decline 3"),
    kind=VerbKind.CONTROL,
)
def decline(sending: Sending, request: Request) -> Outcome:
    proposal = _find(sending, request.args["proposal"])
    return Outcome(_close(sending, proposal, request.line, "proposal-declined"))


@command(
    "withdraw|renoncer",
    params.integer("proposal|proposition", 1, 10**9, positional=True, default=None),
    examples=("withdraw", "withdraw 3"),
    kind=VerbKind.CONTROL,
    gm_only=False,
)
def withdraw(sending: Sending, request: Request) -> Outcome:
    if sending.viewer.is_gm:
        raise Refusal("withdraw-is-for-players")
    proposal = _find(sending, request.args["proposal"])
    return Outcome(_close(sending, proposal, request.line, "proposal-withdrawn"))


COMMANDS = (propose, accept, decline, withdraw)
