"""An amendment: tried and taken back to show what it changes, then made."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from charpie.dice.rolls import Answer
from charpie.engine.effects import own_sheet
from charpie.engine.events import Arg, Audience, Event, Forbidden, Msg, Refusal, Weight, msg
from charpie.engine.supplies import supply_label
from charpie.engine.text.catalog import Person
from charpie.engine.world import Character, Fight, World
from charpie.journal.history import Entry, Kind
from charpie.language.names import Names
from charpie.play.characters import TRAITS, score_pair
from charpie.play.dice_source import DiceSource
from charpie.play.record import Record
from charpie.table.amending.goes import MISSED
from charpie.table.amending.replay import Bans, Replay, Replayed
from charpie.table.sending import Sending
from charpie.table.store import Store, taken_back
from charpie.table.story import story_backwards
from charpie.views.outcome import Outcome

MOST_LINES_BACK = 2_000
_MOST_LISTED = 40


class Amendment(NamedTuple):
    """`number` is the log's or, if negative, counts lines back. No `line` strikes it.

    `answers` are real dice for the new rolls.
    """

    number: int
    line: str | None
    why: str = ""
    answers: tuple[Answer, ...] = ()


def _detail(id: str, /, **args: Arg) -> Event:
    return Event(id, args, Weight.DETAIL)


def entries_from(store: Store, number: int) -> list[Entry]:
    """The line to amend, then those after it."""
    found = []
    for entry in islice(story_backwards(store), MOST_LINES_BACK):
        if entry.kind == Kind.START or entry.number < number:
            raise Refusal("amend-no-such-line", number=number)
        found.append(entry)
        if number in (entry.number, -len(found)):
            return found[::-1]
    raise Refusal("amend-too-far", limit=MOST_LINES_BACK)


def amend_story(sending: Sending, typed: str, amendment: Amendment, *, confirmed: bool) -> Outcome:
    store = sending.store
    store.check_no_dice_awaited()
    entries, before = entries_from(store, amendment.number), sending.world

    def trial(overruled: Bans) -> tuple[list[Replayed], World]:
        with taken_back(store.transaction()):
            return _replay(sending, typed, amendment, entries, (), overruled), sending.world

    replayed, after = trial(bans := Bans())
    is_banned = any(isinstance(each.refusal, Forbidden) for each in replayed)
    if is_banned and (bans := _bans_of_later_rules(sending, entries)):
        replayed, after = trial(bans)
    heading = _heading(amendment, entries[0], confirmed)
    fates = list(_fates(replayed))
    rolled = any(not new.real for each in replayed for new in each.new_rolls)
    result = replayed[0].record.events if amendment.line else ()
    count = sum(not each.refusal for each in replayed[bool(amendment.line) :])
    events = [
        *heading,
        Event("amend-replayed", {"count": count}),
        *(_at_most(list(_differences(before, after))) or [_detail("amend-no-change")]),
        *_at_most(fates),
        *([_detail("amend-own-rolls")] if rolled and not confirmed else ()),
        *([Event("amend-result")] if result else ()),
        *(_detail(e.id, **e.args) for e in result if _is_told(e)),
    ]
    known = before.characters | after.characters
    people = {who: Person(each.name, each.gender) for who, each in known.items()}
    for each in replayed:
        people = each.record.people | people if each.record.people.keys() - people else people
    record = Record(before.setting.clock, tuple(events), people=people)
    if not confirmed:
        return Outcome(record)
    dropped = [
        _detail("amend-dropped", number=each.entry.number, line=each.entry.line, reason="")
        for each in replayed
        if each.refusal
    ]
    _replay(sending, typed, amendment, entries, (*heading, *dropped), bans)
    changed = [who for who in known if before.characters.get(who) != after.characters.get(who)]
    return Outcome(record, changed=tuple(changed))


def _bans_of_later_rules(sending: Sending, entries: list[Entry]) -> Bans:
    """What an earlier release played, and is forbidden even with no amendment."""
    store = sending.store
    with taken_back(store.transaction()):
        store.go_back(Kind.REWIND, "", sending.viewer.name, entries[0].number - 1, ())
        replay = Replay(sending, store.last.number, DiceSource(random.Random(0).random), None)
        for entry in entries:
            replay.again(entry)
    return replay.met


def _replay(
    sending: Sending,
    typed: str,
    amendment: Amendment,
    entries: list[Entry],
    told: tuple[Event, ...],
    overruled: Bans,
) -> list[Replayed]:
    store, (amended, *later) = sending.store, entries
    # Until the story moves on the new dice fall alike, so that what was shown is what is stored.
    latest = entries[-1]
    dice = random.Random(f"{latest.number} {latest.time if sending.seed is None else sending.seed}")
    fresh = DiceSource(dice.random, amendment.answers)
    names = store.names
    store.go_back(Kind.REWIND, typed, sending.viewer.name, amended.number - 1, told)
    replay = Replay(sending, store.last.number, fresh, overruled)
    try:
        replayed = [replay.instead(amended, amendment.line)] if amendment.line else []
    except Refusal as refusal:
        _explain_name(refusal, names, sending.world)
        raise
    replayed += map(replay.again, later)
    if fresh.left:
        used = len(amendment.answers) - len(fresh.left)
        raise Refusal("answers-left-over", answers=",".join(map(str, fresh.left[::-1])), used=used)
    return replayed


def _explain_name(refusal: Refusal, now: Names, then: World) -> None:
    """The new line may name someone as they are called today, or who came in after it."""
    if refusal.code != "unknown-name":
        return
    text = str(refusal.message.args["text"])
    if (who := now.exact(text)) and who in then.characters:
        refusal.message = msg("amend-named-then", text=text, name=then.characters[who].name)
    elif who:
        refusal.message = msg("amend-not-there-yet", text=text)


def _is_told(event: Event) -> bool:
    return (
        event.audience not in (Audience.OTHERS, Audience.PLAYER)
        and event.weight is not Weight.ROUTINE
    )


def _heading(amendment: Amendment, entry: Entry, done: bool) -> list[Event]:
    args: dict[str, Arg] = {"number": entry.number, "old": entry.line, "done": done}
    if amendment.line:
        heading = Event("amend-replaces", args | {"new": amendment.line})
    else:
        heading = Event("amend-strikes", args)
    return [heading, _detail("amend-why", why=amendment.why)] if amendment.why else [heading]


def _at_most(events: list[Event]) -> list[Event]:
    more = len(events) - _MOST_LISTED
    return [*events[:_MOST_LISTED], _detail("amend-more", count=more)] if more > 0 else events


def _fates(replayed: list[Replayed]) -> Iterator[Event]:
    for entry, _, _, refusal in replayed:
        if refusal:
            args: dict[str, Arg] = {"number": entry.number, "line": entry.line}
            yield Event("amend-dropped", args | {"reason": refusal.message})
    for each in replayed:
        yield from (event for event in each.record.events if event.id == MISSED)
    for entry, _, new_rolls, _ in replayed:
        if new_rolls:
            rolls = tuple(
                msg(
                    "amend-roll",
                    purpose=Msg(f"roll-{rolled.ask.purpose}"),
                    dice=rolled.ask.dice,
                    result=str(rolled.answer),
                    real=rolled.real,
                    who=rolled.ask.who,
                    named=bool(rolled.ask.who),
                )
                for rolled in new_rolls[:_MOST_LISTED]
            )
            yield Event("amend-new-rolls", {"number": entry.number, "rolls": rolls})


def _differences(before: World, after: World) -> Iterator[Event]:
    for who in before.characters | after.characters:
        yield from _character_differences(before, after, who)
    if before.setting.clock != after.setting.clock or before.setting.start != after.setting.start:
        old, new = (world.setting.start + world.setting.clock for world in (before, after))
        yield _detail("amend-clock", old=old, new=new)
    was_in, is_in = before.setting.fight, after.setting.fight
    if _go(was_in) != _go(is_in):
        yield _detail("amend-marker", old=_go(was_in), new=_go(is_in))
    elif was_in and is_in and was_in.order != is_in.order:
        yield _detail("amend-order")
    if before.setting.manual != after.setting.manual:
        yield _detail("dice-manual" if after.setting.manual else "dice-auto")
    rulebook = after.game.rulebook
    for key, value in after.rulings.values.items():
        if value != before.rulings.values[key]:
            was, now = rulebook.shown(key, before.rulings.values[key]), rulebook.shown(key, value)
            yield _detail("rule-changed", key=rulebook.spelt(key), old=was, new=now)


def _go(fight: Fight | None) -> Msg:
    if not fight:
        return msg("amend-no-fight")
    return msg("amend-go", who=fight.acting, named=bool(fight.acting), turn=fight.turn)


def _character_differences(before: World, after: World, who: int) -> Iterator[Event]:
    old, new = before.characters.get(who), after.characters.get(who)
    if new is None:
        yield _detail("removed", who=who)
        return
    now = after.game.summary(after.rules, new.state)
    if old is None:
        yield _detail("amend-appears", who=who, new=now)
        return
    told = [*_sheet_differences(after, who, old, new), *_pack_differences(after, who, old, new)]
    if (was := before.game.summary(before.rules, old.state)) != now:
        told.append(_detail("amend-character", who=who, old=was, new=now))
    elif not told and old != new:
        told.append(_detail("amend-unseen", who=who, sheet=old.state == new.state))
    yield from told


def _pack_differences(
    world: World, who: int, old: Character[Any], new: Character[Any]
) -> Iterator[Event]:
    before, after = old.pack.counts(), new.pack.counts()
    for key in before | after:
        if (was := before.get(key, "—")) != (now := after.get(key, "—")):
            label = supply_label(world.game.supplies, key.partition(".")[2])
            yield _detail("amend-supply", who=who, supply=label, old=was, new=now)


def _sheet_differences(
    world: World, who: int, old: Character[Any], new: Character[Any]
) -> Iterator[Event]:
    if old.name != new.name:
        yield _detail("amend-renamed", who=who, old=old.name)
    owners = [(p, own_sheet(old.state), own_sheet(new.state)) for p in world.game.scores]
    for param, *both in (*owners, *[(trait, old, new) for trait in TRAITS]):
        values = [getattr(each, param.key) for each in both]
        if values[0] != values[1]:
            was, now = ("—" if v is None else score_pair(param, v, world) for v in values)
            yield _detail("amend-character", who=who, old=was, new=now)
