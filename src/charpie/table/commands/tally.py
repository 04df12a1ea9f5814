"""`tally`: what a session cost each character, read back from the lines that still hold."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from charpie.engine import params
from charpie.engine.actions import Targets, VerbKind
from charpie.engine.events import Msg, Refusal, Spelt, msg
from charpie.engine.game import Status
from charpie.engine.parts import Tallying, part_of
from charpie.engine.supplies import supply_label
from charpie.engine.text.catalog import Person
from charpie.engine.world import Character, World
from charpie.journal.history import Entry, Kind
from charpie.journal.schema import RULINGS
from charpie.language.names import Names
from charpie.language.request import Request
from charpie.play.record import Record
from charpie.play.recorder import appearance, boxes_marked, concealed
from charpie.questions.report import Grid
from charpie.table.command import command
from charpie.table.commands.telling import session_span
from charpie.table.sending import Sending
from charpie.table.story import story_at
from charpie.views.outcome import Outcome
from charpie.views.view import View

_MILDEST_FIRST = ("unhurt", "scratched", "hurt", "badly-hurt", "down", "dying", "dead")
# The GM's word corrects a sheet: it is neither a blow nor a cure.
_CORRECTIONS = ("gm-sets", "gm-kills")
_NUMBERS = ("taken", "dealt", "healed", "care_received", "care_given")
# What they dealt would tell how the others stand, and a care may be for a secret.
_FOR_PLAYERS = ("taken", "healed")


@dataclass
class Account:
    """One character's session. `first` and `last` are how they stood at its two ends."""

    first: Character[Any]
    last: Character[Any]
    worst: str
    taken: int = 0
    dealt: int = 0
    healed: int = 0
    care_received: int = 0
    care_given: int = 0
    supplies: Counter[str] = field(default_factory=Counter)
    rounds: Counter[str] = field(default_factory=Counter)


class Tally:
    """For a seat, it counts only what its player could have counted."""

    def __init__(self, sending: Sending, first: int, last: int) -> None:
        self.sending, self.view, store = sending, sending.view, sending.store
        entries = list(takewhile(lambda entry: entry.number > first, story_at(store, last)))[::-1]
        first = first or entries.pop(0).number
        self.world = store.world_with(None, store.history.values(first))
        self.accounts: dict[int, Account] = {}
        for who in self.world.characters:
            self._note(who)
        for entry in entries:
            self._read(entry)

    def _state(self, character: Character[Any]) -> Any:
        world, state = self.world, character.state
        return state if self.view.viewer.is_gm else concealed(world.game, world.rules, state)

    def _boxes(self, character: Character[Any]) -> int:
        return boxes_marked(self.world.game, self.world.rules, self._state(character))

    def _note(self, who: int) -> None:
        world, now = self.world, self.world.characters[who]
        looks = appearance(world.game, world.rules, self._state(now)).removeprefix("looks-")
        account = self.accounts.setdefault(who, Account(now, now, looks))
        account.last, account.worst = now, max(account.worst, looks, key=_gravity)

    def _read(self, entry: Entry) -> None:
        store, before = self.sending.store, self.world.characters
        values, record = store.history.changes(entry.number - 1, entry.number), store.record(entry)
        self.world = store.world_with(self.world, values)
        changed = [who for who in values if who in self.world.characters]
        for who in changed:
            self._note(who)
        if entry.kind != Kind.LINE or RULINGS in values:
            return
        if any(event.id in _CORRECTIONS for event in record.events):
            return
        tallying = part_of(self.world.game, Tallying)
        for who in sorted(before.keys() & {*changed, *record.losses, *record.regained}):
            then, now = before[who], self.world.characters[who]
            net = self._boxes(now) - self._boxes(then)
            lost = max(net + record.regained.get(who, 0), record.losses.get(who, 0))
            told = [event.message for event in record.events if event.args.get("who") == who]
            states = self._state(then), self._state(now)
            taken = max(lost, tallying.taken(self.world.rules, *states, told))
            self.accounts[who].taken += taken
            self.accounts[who].healed += lost - net
            if taken and (by := _dealer(record, who)) in self.accounts:
                self.accounts[by].dealt += taken
        self._count_care(entry, record)
        for event in self.view.heard(record):
            args: dict[str, Any] = event.args
            if event.id == "supply-spent":
                name = args["supply"].en if isinstance(args["supply"], Spelt) else args["supply"]
                self.accounts[args["who"]].supplies[name] += args["count"]
            elif event.id == "rounds-fired":
                self.accounts[args["who"]].rounds[args["weapon"]] += args["count"]

    def _count_care(self, entry: Entry, record: Record) -> None:
        """Each attempt counts, whatever came of it."""
        verb = self.sending.verbs.find(entry.line.split(None, 1)[0])
        cares: Counter[int] = Counter()
        givers = record.actors
        if verb and verb.name in part_of(self.world.game, Tallying).cares:
            cares.update([who for who in record.people if who not in givers] or givers)
        for event in record.events:
            day: dict[str, Any] = event.args
            if event.id == "downtime-day" and day["cares"]:
                cares[day["who"]] += sum(care.args["tries"] for care in day["cares"])
                givers = givers or self._healer_of_rest(entry)
        for who, count in cares.items():
            self.accounts[who].care_received += count
        for by in givers:
            self.accounts[by].care_given += cares.total()

    def _healer_of_rest(self, entry: Entry) -> tuple[int, ...]:
        with suppress(Refusal):
            by = self.sending.verbs.read(entry.line, self.world).given.get("by", "")
            return tuple(Names(self.world.characters).select([by]))
        return ()

    def lasting(self, account: Account) -> list[Msg]:
        """The lasting injuries that they have at the end, and had not at the start."""
        lasting, rules = part_of(self.world.game, Tallying).lasting, self.world.rules
        new = list(lasting(rules, self._state(account.last)))
        for old in lasting(rules, self._state(account.first)):
            if old in new:
                new.remove(old)
        return new


def _gravity(looks: str) -> float:
    """A game's own word for those out of the fight comes just before "down"."""
    is_known = looks in _MILDEST_FIRST
    return _MILDEST_FIRST.index(looks) if is_known else _MILDEST_FIRST.index("down") - 0.5


def _dealer(record: Record, who: int) -> int:
    """Whose line it was; or, for one who is wounded on their own line, whoever hit back."""
    if who not in record.actors:
        return record.actors[-1] if record.actors else 0
    hits = (event.args.get("by") for event in record.events if event.args.get("who") == who)
    return next((by for by in hits if type(by) is int and by != who), 0)


def _listed(tally: Tally, view: View, chosen: Sequence[int]) -> Iterator[tuple[str, int, Account]]:
    """Those chosen; else the players' characters, and the others to whom anything happened."""
    names: defaultdict[str, int] = defaultdict(int)
    for who in sorted(chosen or tally.accounts, key=lambda who: who not in view.characters):
        account, known = tally.accounts.get(who), view.characters.get(who)
        if account is None or not (view.viewer.is_gm or (known and view.viewer.owns(who))):
            continue
        is_news = any(getattr(account, key) for key in (*_NUMBERS, "supplies", "rounds"))
        is_hero = known and not (account.last.npc or account.last.offstage)
        fell = tally.world.game.status(tally.world.rules, account.first.state) is not Status.DEAD
        if (
            chosen
            or is_news
            or is_hero
            or not view.viewer.is_gm
            or (fell and account.worst == "dead")
        ):
            # Someone who was removed may have left their name to another.
            name = (known or account.last).name
            names[name] += 1
            yield name if names[name] == 1 else f"{name} ({names[name]})", who, account


def _used(world: World, account: Account) -> tuple[Msg, ...]:
    supplies = [(supply_label(world.game.supplies, k), n) for k, n in account.supplies.items()]
    return (
        *(msg("tally-supply", supply=label, count=count) for label, count in supplies),
        *(msg("tally-rounds", weapon=name, count=n) for name, n in account.rounds.items()),
    )


@command(
    "tally|bilan",
    params.integer("session|séance", 0, 100_000, default=None),
    examples=("tally", "tally Ana session=2"),
    kind=VerbKind.READ,
    targets=Targets.OPTIONAL,
    gm_only=False,
)
def tally(sending: Sending, request: Request) -> Outcome:
    from charpie.questions.wording import Writer

    view, out = sending.view, Writer(sending.view)
    number, title, first, last = session_span(sending.store, request.args["session"])
    counted = Tally(sending, first, last)
    numbers = _NUMBERS if view.viewer.is_gm else _FOR_PLAYERS
    found, rows, remarks = {}, [], list[tuple[str, str, tuple[Msg, ...]]]()
    for name, who, account in _listed(counted, view, request.targets):
        person = {who: Person(name, account.last.gender)}
        worst = view.text(msg("about", who=who, text=Msg(f"looks-{account.worst}")), person)
        lasting = tuple(counted.lasting(account))
        found[name] = {key: getattr(account, key) for key in numbers} | {
            "worst": account.worst,
            "lasting": [view.text(each) for each in lasting],
            "supplies": dict(account.supplies),
            "rounds": dict(account.rounds),
        }
        rows.append((name, *(str(getattr(account, key)) for key in numbers), worst))
        remarks += [
            ("tally-lasting", name, lasting),
            ("tally-used", name, _used(view.world, account)),
        ]
    out.say("tally-title", number=number, title=title, titled=bool(title))
    if rows:
        head = (out.words(f"tally-{key}".replace("_", "-")) for key in ("who", *numbers, "worst"))
        out.blocks.append(Grid(tuple(head), tuple(rows)))
    for id, name, items in remarks:
        if items:
            out.say(id, name=name, items=items)
    out.explain("tally-small-print" if rows else "tally-nobody")
    return out.report(tally=found)
