"""Refreshing characters from newer files. Their wounds, supplies and history stay."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from charpie.engine import limits
from charpie.engine.effects import own_sheet
from charpie.engine.events import Msg, Refusal, Spelt, msg
from charpie.engine.params import Param
from charpie.engine.text.words import fold, spelt
from charpie.engine.weapons import Weapon
from charpie.engine.world import Character, World
from charpie.language.values import write_value
from charpie.play.draft import Draft
from charpie.play.verbs.overruling import rescored
from charpie.play.verbs.weapons import weapon_as_text
from charpie.table.files.file import File, Newcomer
from charpie.table.store import Store

_LANGUAGES = ("en", "fr")


class Update:
    """The refreshing done by one import. With `into`, its one character is that one."""

    def __init__(self, store: Store, draft: Draft, into: str | None) -> None:
        self._store, self._draft, self._into = store, draft, into
        self._done: set[int] = set()

    def take(self, file: File, newcomers: list[Newcomer]) -> list[Newcomer]:
        """Refresh those whom the campaign has, and return the others."""
        others = []
        for newcomer in newcomers:
            name = newcomer.character.name
            if not (who := self._find(name, Path(file.title).stem)):
                others.append(newcomer._replace(remarks=(msg("update-new"), *newcomer.remarks)))
            elif who in self._done:
                raise Refusal("update-one-only" if self._into else "update-twice", name=name)
            else:
                self._done.add(who)
                self._refresh(who, newcomer, file)
        return others

    def _find(self, name: str, stem: str) -> int | None:
        """An earlier import may have named them after the file, to tell namesakes apart."""
        names = self._draft.names
        if self._into:
            return names.find(self._into)
        after_the_file = stem if fold(name) in fold(stem) else f"{name} ({stem})"
        return names.exact(after_the_file) or names.exact(name)

    def _refresh(self, who: int, newcomer: Newcomer, file: File) -> None:
        draft, world = self._draft, self._draft.world
        old, new, given = world.characters[who], newcomer.character, newcomer.given
        scored = [p for p in world.game.scores if given is None or p.key in given]
        scored = [param for param in scored if param.name not in new.assumed]
        scores = {param.key: getattr(own_sheet(new.state), param.key) for param in scored}
        sheet = own_sheet(old.state)
        weapons, notes = self._weapons(who, old, new)
        changes = tuple(_changed_scores(world, sheet, replace(sheet, **scores)))
        is_changed = bool(changes) or weapons != old.weapons
        draft.say("updated", who=who, file=file.title, changed=is_changed)
        if changes:
            draft.say("updated-scores", who=who, changes=changes)
            draft.play.change(who, rescored, scores)
            draft.settle()
        for note in notes:
            draft.say(note.id, who=who, **note.args)
        for remark in newcomer.remarks if is_changed else ():
            draft.play.explain("about", who=who, text=remark)
        held = [w.name for w in weapons if old.weapon and fold(w.name) == fold(old.weapon.name)]
        refreshed = replace(
            draft.world.characters[who],
            weapons=weapons,
            in_hand=held[0] if held else new.weapon.name if new.weapon else "",
            assumed=tuple(name for name in old.assumed if name not in {p.name for p in scored}),
        )
        draft.put({who: refreshed})

    def _weapons(
        self, who: int, old: Character[Any], new: Character[Any]
    ) -> tuple[tuple[Weapon, ...], list[Msg]]:
        """One that the file no longer has goes only if a file brought it."""
        if not new.weapons:
            return old.weapons, []
        world, weapons, notes = self._draft.world, [], []
        offered = {fold(weapon.name): weapon for weapon in new.weapons}
        imported = self._imported_weapons(who)
        for weapon in old.weapons:
            if newer := offered.pop(fold(weapon.name), None):
                weapons.append(replace(newer, name=weapon.name))
                if newer.figures != weapon.figures:
                    was, now = _figures(world, weapon), _figures(world, newer)
                    notes.append(msg("updated-weapon", weapon=weapon.name, old=was, figures=now))
            elif fold(weapon.name) in imported:
                notes.append(msg("updated-weapon-gone", weapon=weapon.name))
            else:
                weapons.append(weapon)
                notes.append(msg("updated-weapon-kept", weapon=weapon.name))
        for weapon in offered.values():
            weapons.append(weapon)
            figures = _figures(world, weapon)
            notes.append(msg("updated-weapon-new", weapon=weapon.name, figures=figures))
        if len(weapons) > limits.WEAPONS:
            raise Refusal("too-many-weapons", name=old.name, limit=limits.WEAPONS)
        return tuple(weapons), notes

    def _imported_weapons(self, who: int) -> set[str]:
        """Those that a file gave last, and not the GM."""
        given_by: dict[str, str] = {}
        for _, record, holds in self._store.records(who):
            for event in record.events if holds else ():
                gives = event.id in ("armed", "imported-weapon", "updated-weapon-new")
                if gives and event.args.get("who") == who:
                    given_by.setdefault(fold(str(event.args["weapon"])), event.id)
        return {name for name, id in given_by.items() if id != "armed"}


def _figures(world: World, weapon: Weapon) -> Spelt:
    combat = world.game.combat
    assert combat
    return Spelt(*(weapon_as_text(combat, world.rules, weapon, lang) for lang in _LANGUAGES))


def _changed_scores(world: World, old: Any, new: Any) -> Iterator[Msg]:
    for param in world.game.scores:
        values = getattr(old, param.key), getattr(new, param.key)
        if values[0] != values[1]:
            was, now = (_written(world, param, value) for value in values)
            yield msg("updated-score", score=spelt(param.word), old=was, new=now)


def _written(world: World, param: Param, value: Any) -> Spelt | str:
    if value is None:
        return "—"
    return Spelt(*(write_value(param, value, world.rules, lang) for lang in _LANGUAGES))
