"""Who is in the campaign, and who is on stage."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from charpie.engine import limits, params
from charpie.engine.actions import Targets
from charpie.engine.events import Refusal
from charpie.engine.game import Game
from charpie.engine.params import Kind, Param
from charpie.engine.text.words import Word, spelt
from charpie.language.names import check_name
from charpie.language.request import Request
from charpie.language.selectors import number_of
from charpie.play import fights
from charpie.play.characters import (
    GROUP,
    OFFSTAGE,
    TRAITS,
    copy_of,
    example_score,
    new_character,
    option_of,
    optional,
    options_left,
    read_groups,
    score_pair,
)
from charpie.play.draft import Draft
from charpie.play.verb import CommonVerb, verb

NAME = Param(Word("name|nom"), Kind.NAMES, positional=True)
_LIKE = params.character("like|comme", default=None)
_COUNT = params.integer("count|nombre", 1, limits.ADDED_AT_ONCE, default=None)


def _numbered(stem: str, count: int, taken: Iterable[str]) -> list[str]:
    """From 1, or if one of those is taken, on from the highest number present."""
    numbers = {number_of(name, stem) or 0 for name in taken}
    first = 1 if numbers.isdisjoint(range(1, count + 1)) else max(numbers) + 1
    return [f"{stem}{n}" for n in range(first, first + count)]


def _new_names(draft: Draft, stem: str, count: int, *, unseen: bool) -> list[str]:
    """A gap in the numbers would tell players of those they never saw, who give theirs up."""
    characters = draft.world.characters
    taken = [each.name for each in characters.values() if unseen or not (each.hidden or each.unmet)]
    names = _numbered(stem, count, taken)
    if displaced := list(filter(None, map(draft.names.exact, names))):
        if not draft.may_renumber:
            return _numbered(stem, count, (each.name for each in characters.values()))
        everyone = [*names, *(each.name for each in characters.values())]
        last = max(number_of(name, stem) or 0 for name in everyone)
        for number, who in enumerate(displaced, last + 1):
            draft.put({who: replace(characters[who], name=check_name(f"{stem}{number}"))})
            draft.say("renumbered", who=who, old=characters[who].name)
    return names


def add(draft: Draft, request: Request) -> None:
    names, count, world = request.given["name"], request.args["count"], draft.world
    draft.check_room(len(names) * (count or 1))
    if like := option_of(request, _LIKE):
        model = copy_of(world, world.characters[like], request.given)
    else:
        model = new_character(world, "", request.given)
    groups, offstage = (
        read_groups(option_of(request, GROUP) or ()),
        bool(option_of(request, OFFSTAGE)),
    )
    model = replace(model, groups=groups, offstage=offstage)
    if count:
        stems = list(map(check_name, names))
        names = [each for s in stems for each in _new_names(draft, s, count, unseen=model.unseen)]
    added = draft.add([replace(model, name=name) for name in names])
    for who in added:
        draft.say("added-offstage" if offstage else "added", who=who)
    guesses = [param for param in world.game.scores if param.name in model.assumed]
    if guesses:
        pairs = (
            score_pair(param, getattr(model.state.sheet, param.key), world) for param in guesses
        )
        draft.play.explain("scores-assumed", scores=tuple(pairs))
    fights.join(draft, added)


@verb(
    "note|noter",
    params.text("text|texte", positional=True, high=1_000),
    examples=("note Ana afraid of the dark | noter Ana a peur du noir",),
    targets=Targets.MANY,
)
def note(draft: Draft, request: Request) -> None:
    text, noted = request.given["text"], {}
    for who in request.targets:
        character = draft.world.characters[who]
        if len(character.notes) >= limits.NOTES:
            raise Refusal("too-many-notes", who=who, limit=limits.NOTES)
        noted[who] = replace(character, notes=(*character.notes, text))
        draft.say("noted", who=who, text=text)
    draft.put(noted)


@verb("rename|renommer", NAME, examples=("rename Bob Robert",), targets=Targets.ONE)
def rename(draft: Draft, request: Request) -> None:
    (who,), names = request.targets, request.given["name"]
    if len(names) > 1:
        raise Refusal("one-character-only", name=spelt(NAME.word))
    name, character = check_name(names[0]), draft.world.characters[who]
    if draft.names.exact(name) not in (None, who):
        raise Refusal("name-taken", name=name)
    draft.put({who: replace(character, name=name)})
    draft.say("renamed", who=who, old=character.name)


@verb("remove|retirer|supprimer", examples=("remove Bob",), targets=Targets.MANY)
def remove(draft: Draft, request: Request) -> None:
    fights.leave(draft, request.targets)
    for who in request.targets:
        draft.say("removed", who=who)
    draft.put(dict.fromkeys(request.targets))


def _set_offstage(draft: Draft, ids: tuple[int, ...], offstage: bool) -> list[int]:
    characters = draft.world.characters
    moved = [who for who in ids if characters[who].offstage is not offstage]
    if not moved:
        raise Refusal("is-offstage" if offstage else "is-on-stage", who=ids[0])
    draft.put({who: replace(characters[who], offstage=offstage, unmet=False) for who in moved})
    for who in moved:
        draft.say("dismissed" if offstage else "recalled", who=who)
    return moved


@verb(
    "dismiss|écarter|congédier",
    examples=("dismiss Bob", "dismiss @dead | écarter @morts"),
    targets=Targets.MANY,
)
def dismiss(draft: Draft, request: Request) -> None:
    fights.leave(draft, _set_offstage(draft, request.targets, True))


@verb("recall|rappeler", examples=("recall Bob",), targets=Targets.MANY, selects_offstage=True)
def recall(draft: Draft, request: Request) -> None:
    fights.join(draft, _set_offstage(draft, request.targets, False))


def add_verb(game: Game[Any, Any]) -> CommonVerb:
    return verb(
        "add|ajouter",
        NAME,
        *optional(game.scores),
        _COUNT,
        *TRAITS,
        *options_left(game, _LIKE, GROUP, OFFSTAGE),
        examples=(
            f"add Ana {example_score(game)} gender=f",
            "add Garde count=3 npc hidden group=guet",
            "add Sosie like=Ana offstage",
        ),
    )(add)


VERBS = (note, rename, remove, dismiss, recall)
