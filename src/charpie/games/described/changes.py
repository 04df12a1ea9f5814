"""Going from one description of a game to another, in mid-campaign."""

from collections.abc import Iterator
from typing import Any

import msgspec

from charpie.engine import Msg, Refusal, Spelt, msg
from charpie.engine.params import Kind, Param
from charpie.engine.text.words import find_word, spelt
from charpie.engine.weapons import Weapon
from charpie.engine.world import Character
from charpie.games.described.book import Book, Reading
from charpie.games.described.figures import figures_of
from charpie.games.described.life import bounded, settled
from charpie.games.described.source import WORDS, Part, shown

_SECTIONS = "numbers scores tracks values conditions tests weapon actions rules"


def differences(old: Book, new: Book) -> Iterator[Msg]:
    """Each part goes by its `name` if it has one. A plain number says what it becomes."""

    def named(key: Spelt) -> Spelt:
        part = after.get(key) or before[key]
        own = part.entries() if part.is_table and len(part.path) > 1 else ()
        return next((each.text() for each in own if WORDS["name"].matches(each.key)), key)

    def parts(book: Book) -> dict[Spelt, Part]:
        found = {}
        for key, part in book.keys.items():
            word = WORDS[key]
            if key not in _SECTIONS.split():
                found[spelt(word)] = part
                continue
            for entry in part.entries():
                name = shown(entry.key)
                found[Spelt(f"{word.name}.{name}", f"{word.french}.{name}")] = entry
        return found

    before, after = parts(old), parts(new)
    groups = {
        "added": [key for key in after if key not in before],
        "dropped": [key for key in before if key not in after],
        "altered": [
            key for key in after if key in before and before[key].value != after[key].value
        ],
    }
    # A part whose key has changed would be both new and gone under one name.
    rekeyed = {*map(named, groups["added"])} & {*map(named, groups["dropped"])}
    for change, keys in groups.items():
        if names := [key if named(key) in rekeyed else named(key) for key in keys]:
            yield msg(f"game-parts-{change}", parts=tuple(dict.fromkeys(names)))
    earlier = {each.name: each.value for each in figures_of(old)}
    for name, _, label, value in figures_of(new):
        if earlier.get(name, value) != value:
            yield msg("figure-changes", figure=label, old=earlier[name], new=value)


def _fits(param: Param, old: Param, value: Any) -> bool:
    if param.kind is not old.kind or param.several != old.several:
        return False
    if param.kind is Kind.CHOICE:
        names = {word.name for word in param.choices(None)}
        return value is None or names.issuperset(value.split(","))
    return param.kind is not Kind.INTEGER or param.low <= value <= param.high


def _sheet(rules: Any, old: Book, new: Book, sheet: Any) -> Any:
    """A new score takes its default, and one that is gone is dropped."""
    earlier, values = {score.name: score.param for score in old.scores}, {"npc": sheet.npc}
    for score in new.scores:
        if was := earlier.get(score.name):
            values[score.param.key] = value = getattr(sheet, was.key)
            if not _fits(score.param, was, value):
                raise Refusal("game-score-unfit", name=score.label, value=str(value))
    return msgspec.structs.replace(rules.ordinary, **values)


def check_weapon(old: tuple[Param, ...], new: tuple[Param, ...], weapon: Weapon) -> None:
    given, earlier = dict(weapon.figures), {param.key: param for param in old}
    for param in new:
        if param.key in given:
            is_unfit = not _fits(param, earlier[param.key], given.pop(param.key))
        else:
            is_unfit = param.required
        if is_unfit:
            raise Refusal("game-weapon-unfit", weapon=weapon.name, name=spelt(param.word))
    if given:
        raise Refusal("game-weapon-unfit", weapon=weapon.name, name=next(iter(given)))


def carried_over(
    old: Book, new: Book, state_type: type[Any], rules: Any, character: Character[Any]
) -> Any:
    before = character.state
    _check_nothing_is_lost(old, new, before)
    kept = {name: getattr(before, name) for name in before.__struct_fields__}
    kept = {name: value for name, value in kept.items() if name in state_type.__struct_fields__}
    state = state_type(**kept | {"sheet": _sheet(rules, old, new, before.sheet)})
    scope = Reading(rules, state)
    for track in new.tracks:
        if bounded(scope, track, value := track.value(scope)) != value:
            raise Refusal("game-track-unfit", name=track.label, value=value)
    after = settled(new, rules, state)
    if after.dead and not before.dead:
        raise Refusal("game-would-kill")
    return after


def _check_nothing_is_lost(old: Book, new: Book, state: Any) -> None:
    tracks = {track.name: track for track in new.tracks}
    for track in old.tracks:
        heir = tracks.get(track.name)
        if getattr(state, track.field) and not (heir and heir.counts_up == track.counts_up):
            raise Refusal("game-track-in-use", name=track.label)
    conditions = {each.name: each for each in new.conditions if each.held}
    for each in old.conditions:
        if each.held and getattr(state, each.flag):
            kept = conditions.get(each.name)
            has_seconds, has_turns = getattr(state, each.seconds), getattr(state, each.turns)
            runs_out = kept and (kept.timed or not has_seconds) and (kept.counted or not has_turns)
            if not runs_out and (kept or not each.hidden):
                raise Refusal("game-condition-in-use", name=each.label)
    for effect in state.gm_effects:
        kinds = [kind for key, kind in effect.kinds if key == "kind"]
        scores = {each.param.key for each in new.scores if each.param.kind is Kind.INTEGER}
        if not (
            all(find_word(new.kinds, k) for k in kinds) and scores >= dict(effect.scores).keys()
        ):
            raise Refusal("game-effect-unfit", name=effect.label)
