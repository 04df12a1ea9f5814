"""An import: all of some files or nothing, as one entry of the log."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial, reduce
from itertools import islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from charpie.engine.described import is_same_game
from charpie.engine.effects import own_sheet
from charpie.engine.events import Arg, Msg, Refusal, Spelt, msg
from charpie.engine.game import Game
from charpie.engine.registry import all_games, find_game
from charpie.engine.text.catalog import game_title
from charpie.exchange import limits
from charpie.exchange.allowed import Allowed
from charpie.exchange.house_rules import HouseRules, differences, overlay
from charpie.journal.history import Kind
from charpie.play import fights
from charpie.play.characters import score_pair
from charpie.play.draft import Draft
from charpie.play.verbs.rulings import adopt_rulings
from charpie.play.verbs.weapons import weapon_as_text
from charpie.table.commands.setup import introduce, start
from charpie.table.files.descriptions import redescribe
from charpie.table.files.doubts import misfit, reset_rules
from charpie.table.files.file import File, Newcomer, naming
from charpie.table.files.gear import write_supplies
from charpie.table.files.namesakes import told_apart
from charpie.table.files.sources import Source, endings_for
from charpie.table.files.updating import Update
from charpie.table.service import Table
from charpie.table.store import taken_back
from charpie.views.outcome import Outcome
from charpie.views.response import Response
from charpie.views.view import View
from charpie.views.viewer import GM

_MOST_SHOWN = 40
_About = Callable[[Source | None], AbstractContextManager[None]]


class _Options(NamedTuple):
    game: str | None
    only: Sequence[str]
    offstage: bool
    anyway: bool
    resets: bool
    update: bool
    into: str | None


def endings(table: Table) -> tuple[str, ...]:
    """Those of the files that this campaign can import."""
    world = table.store.world
    return endings_for([world.game] if world else all_games().values())


def import_files(
    table: Table,
    files: Sequence[File],
    lang: str | None = None,
    *,
    game: str | None = None,
    only: Sequence[str] = (),
    offstage: bool = False,
    encoding: str | None = None,
    anyway: bool = False,
    resets: bool = False,
    update: bool = False,
    into: str | None = None,
) -> Response:
    """A campaign with no game gets `game`, or else that of the files.

    `only` names the characters to copy from another campaign, and `offstage` puts all the
    newcomers there. A roster that does not look like this game's
    is refused as `import-unconfirmed` without `anyway`; so is a rules file that
    resets house rules, without `anyway` or `resets`.
    A game's description gives a new campaign its game. Another one replaces it, with `anyway`.
    With `update`, characters whom the campaign has are refreshed; `into` names the one to refresh.
    """
    lang = lang or table.lang
    options = _Options(game, only, offstage, anyway, resets or anyway, update or bool(into), into)
    response = table.respond(
        lambda: _import(table, _sources(files, only, encoding, lang), lang, options), lang
    )
    if response.refusal:
        response.refusal.message = msg("import-refused", reason=response.refusal.message)
    return response


def only_looking(table: Table) -> AbstractContextManager[None]:
    """For a preview: what is imported within is taken back, so word it there."""
    return taken_back(table.transaction())


def _sources(
    files: Sequence[File], only: Sequence[str], encoding: str | None, lang: str
) -> list[Source]:
    if not 0 < len(files) <= limits.FILES_AT_ONCE:
        raise Refusal("file-count", limit=limits.FILES_AT_ONCE)
    sources = []
    for file in files:
        with naming(file):
            sources.append(Source(file, encoding, lang))
    if only and sum(source.campaign is not None for source in sources) != 1:
        raise Refusal("only-needs-campaign")
    if sum(source.described is not None for source in sources) > 1:
        raise Refusal("game-file-alone")
    # Characters are made under the house rules that come with them.
    return sorted(sources, key=lambda source: (not source.described, not source.rules))


def _import(table: Table, sources: list[Source], lang: str, options: _Options) -> Outcome:
    store = table.store
    with table.transaction():
        store.check_no_dice_awaited()
        wanted, is_new = find_game(options.game) if options.game else None, store.world is None
        described = sources[0].described
        for source in sources:
            with naming(source.file):
                source.name_game(described or (store.world.game if store.world else None))
        if is_new:
            chosen = described or wanted or _game_of(sources)
            start(store, chosen, f"game {chosen.name}", GM.name, silent=True)
        if wanted and not is_same_game(wanted, table.world.game):
            raise Refusal("game-already-chosen", game=Msg("game-title"))
        draft = table.draft()
        if is_new:
            introduce(draft)
        about = partial(_about, table, draft, lang)
        with about(sources[0]):
            changes = redescribe(draft, described, table, lang) if described else []
        if described and not (is_new or changes):
            draft.say("game-unchanged")
        _say_doubts(draft, sources, options, about, lang, changes)
        update = Update(store, draft, options.into) if options.update else None
        _take(draft, sources, options, about, update)
        draft.finish()
        line = table.catalog(lang)("import-line", files=tuple(s.file.title for s in sources))
        record = store.save(Kind.IMPORT, line, GM.name, draft)
    return Outcome(record, changed=tuple(sorted(draft.changed)))


def _say_doubts(
    draft: Draft,
    sources: list[Source],
    options: _Options,
    about: _About,
    lang: str,
    changes: list[Msg],
) -> None:
    """All of them at once, since one confirmation lets them all through."""
    world, doubts, is_confirmed = (
        draft.world,
        [*changes],
        options.anyway or not changes,
    )
    for source in sources:
        with about(source):
            if source.game and not is_same_game(source.game, world.game):
                theirs = game_title(lang, source.game.messages)
                raise Refusal("file-other-game", theirs=theirs, ours=Msg("game-title"))
            if source.rules and (doubt := reset_rules(world, source.rules)):
                is_confirmed &= options.resets
            elif source.roster and (doubt := misfit(world.game, source.roster, lang)):
                is_confirmed &= options.anyway
            else:
                continue
        doubts.append(msg("in-file", file=source.file.title, reason=doubt))
    if not is_confirmed:
        with about(None):
            lines = reduce(lambda one, other: msg("two-lines", first=one, second=other), doubts)
            raise Refusal("import-unconfirmed", doubts=lines)
    for doubt in doubts:
        draft.say("plain", text=doubt)


@contextmanager
def _about(table: Table, draft: Draft, lang: str, source: Source | None) -> Iterator[None]:
    """Names the file in a refusal, and words it before its game or character is taken back."""
    try:
        with naming(source.file) if source else nullcontext():
            yield
    except Refusal as refusal:
        view = View(draft.world, (), GM, table.catalog(lang))
        refusal.message = msg("plain", text=view.text(refusal.message))
        raise


def _game_of(sources: list[Source]) -> Game[Any, Any]:
    for source in sorted(sources, key=lambda source: source.game is None):
        with naming(source.file):
            if game := source.likely_game():
                return game
    raise Refusal("import-which-game", games=tuple(all_games()))


def _take(
    draft: Draft, sources: list[Source], options: _Options, about: _About, update: Update | None
) -> None:
    """House rules come first in `sources`, so characters are made under them."""
    read = []
    for source in sources:
        with about(source):
            if source.described:
                if count := len(source.described.examples):
                    draft.say("game-examples-hold", count=count)
            elif source.rules:
                _take_rules(draft, source.rules, source.file.title)
                _say_encoding(draft, source)
            else:
                newcomers, remarks = source.characters(draft.world, options.only)
                if update:
                    newcomers = update.take(source.file, newcomers)
                read.append((source, newcomers, remarks))
    batches = told_apart(draft.names, [(source.file, newcomers) for source, newcomers, _ in read])
    for (source, _, remarks), newcomers in zip(read, batches, strict=True):
        if options.offstage:
            newcomers = [
                n._replace(character=replace(n.character, offstage=True)) for n in newcomers
            ]
        with about(source):
            if newcomers or not update:
                draft.say("imported-characters", file=source.file.title, count=len(newcomers))
            for remark in remarks:
                draft.play.explain("plain", text=remark)
            _admit(draft, newcomers)
            _say_encoding(draft, source)


def _say_encoding(draft: Draft, source: Source) -> None:
    if source.encoding:
        is_sure = source.encoding.startswith("utf-")
        draft.say("imported-encoding", encoding=source.encoding, sure=is_sure)


def _take_rules(draft: Draft, file: HouseRules, title: str) -> None:
    game, old = draft.world.game, draft.world.rulings
    rulebook, new = game.rulebook, overlay(game, old, file)
    adopt_rulings(draft, new)
    changed = [key for key, value in new.values.items() if value != old.values[key]]
    confirmed = [key for key in new.house if key not in (*old.house, *changed)]
    draft.say("imported-rules", file=title, count=len(changed) + len(confirmed))
    for key in changed:
        for steps, was, now in islice(differences(old.values[key], new.values[key]), _MOST_SHOWN):
            name = Allowed(game, key).path(steps)
            shown = {"old": rulebook.shown(key, was), "new": rulebook.shown(key, now)}
            kind = "house-rule-added" if was is None else "rule-changed"
            draft.play.explain("house-rule-removed" if now is None else kind, key=name, **shown)
    for key in confirmed:
        draft.play.explain("house-rule-confirmed", key=rulebook.spelt(key))


def _admit(draft: Draft, newcomers: list[Newcomer]) -> None:
    _check_names(draft, newcomers)
    added = draft.add([newcomer.character for newcomer in newcomers])
    for rank, (who, newcomer) in enumerate(zip(added, newcomers, strict=True)):
        if rank < _MOST_SHOWN:
            _introduce(draft, who)
        if newcomer.fields:
            draft.play.change(who, draft.world.game.overrule, dict(newcomer.fields))
        for remark in newcomer.remarks:
            draft.play.explain("about", who=who, text=remark)
    if len(added) > _MOST_SHOWN:
        draft.say("imported-more", count=len(added) - _MOST_SHOWN)
    fights.join(draft, added)


def _check_names(draft: Draft, newcomers: list[Newcomer]) -> None:
    """As `Draft.add` will, but saying where the name is."""
    taken: set[str] = set()
    for character, place, *_ in newcomers:
        try:
            draft.claim_name(character.name, taken)
        except Refusal as refusal:
            if place:
                refusal.message = msg("at-place", place=place, reason=refusal.message)
            raise


def _introduce(draft: Draft, who: int) -> None:
    world = draft.world
    character = world.characters[who]
    given, assumed = [], []
    for param in world.game.scores:
        value = getattr(own_sheet(character.state), param.key)
        if param.name in character.assumed:
            assumed.append(score_pair(param, value, world))
        elif value or value != getattr(world.rules.ordinary, param.key):
            given.append(score_pair(param, value, world))
    given += [Msg(f"tag-{tag}") for tag in ("npc", "hidden", "offstage") if getattr(character, tag)]
    given += [msg("plain", text=f"@{group}") for group in character.groups]
    draft.say("imported" if given else "added", who=who, scores=tuple(given))
    if assumed:
        draft.play.explain("scores-assumed", who=who, scores=tuple(assumed))
    if combat := world.game.combat:
        for weapon in character.weapons:
            texts = (weapon_as_text(combat, world.rules, weapon, lang) for lang in ("en", "fr"))
            args: dict[str, Arg] = {"figures": Spelt(*texts), "held": weapon is character.weapon}
            draft.play.explain("imported-weapon", who=who, weapon=weapon.name, **args)
            if (left := character.pack.rounds(weapon.name)) not in (None, weapon.ammo):
                draft.play.explain("imported-rounds", who=who, left=left or 0)
    if character.pack.supplies:
        texts = (write_supplies(world, character, lang) or "" for lang in ("en", "fr"))
        if (supplies := Spelt(*texts)).en:
            draft.play.explain("imported-supplies", who=who, supplies=supplies)
    if world.game.hurt(world.rules, character.state):
        draft.play.explain(
            "stands", who=who, summary=world.game.summary(world.rules, character.state)
        )
