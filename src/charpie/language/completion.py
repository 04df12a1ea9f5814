"""What could come next on a line, for the prompt and the page's command bar."""

import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from charpie.engine.actions import Targets, Verb
from charpie.engine.params import Kind, Param
from charpie.engine.registry import all_games
from charpie.engine.text.words import OFF, ON, Word, fold, fold_word
from charpie.engine.world import Character, World
from charpie.language.parser import ALL, ANYWAY, DICE, lone_words, options_of
from charpie.language.selectors import BUILT_IN
from charpie.language.tokens import quote, unquote
from charpie.language.vocabulary import Vocabulary

_MOST = 50
_BEING_TYPED = re.compile(r"""(?:^|(?<=[\s,=]))(?:["«“][^"»”]*|[^\s,="»”]*)$""")
_OPTION_BEFORE = re.compile(r"([^\s=]+)=$")
# A plan or a correction holds whole lines: complete the last one.
_INNER_LINE = re.compile(
    r"^(?:.*\s)?(?:odds|chances|proposer?)\s+(?:\S+=\S+\s+)*|.*\s(?:then|puis)\s+", re.I
)


class Known(NamedTuple):
    """What may be offered to someone: the verbs `open` to them, and the `characters` they know."""

    verbs: Vocabulary
    open: Sequence[Verb]
    characters: Collection[Character[Any]]
    world: World | None
    lang: str


def completions(known: Known, text: str) -> tuple[int, list[str]]:
    """Where the word at the end of `text` starts, and what it could be."""
    inner = _INNER_LINE.search(text)
    offset = inner.end() if inner else 0
    while inner := _INNER_LINE.search(text[offset:]):
        offset += inner.end()
    typed = _BEING_TYPED.search(text[offset:])
    start = offset + typed.start() if typed else len(text)
    wanted = fold(text[start:].lstrip('"«“ '))
    found = [
        candidate
        for candidate in _candidates(known, text[offset:start])
        if fold(candidate.lstrip('"«“')).startswith(wanted)
    ]
    return start, list(dict.fromkeys(found))[:_MOST]


def _candidates(known: Known, before: str) -> list[str]:
    world, lang, words = known.world, known.lang, before.split()
    action = known.verbs.find(words[0]) if words else None
    if not words or (action and action.name == "help"):
        return [verb.word.spelt(lang) for verb in known.open]
    if action and action.name == "game":
        return [game.word.spelt(lang) for game in all_games().values()]
    if action is None or world is None:
        return []
    rules = world.rules
    names = [quote(each.name) for each in known.characters]
    option = _OPTION_BEFORE.search(before)
    if action.name in ("rule", "rules"):
        return _rulings(world, lang, option[1] if option else None, "=" * (action.name == "rule"))
    if option:
        param = options_of(action).get(fold_word(option[1]))
        if param and param.kind is Kind.CHARACTER:
            return names
        if param and param.kind is Kind.WEAPON:
            return _weapons(known, [word.partition("=")[2] for word in words])
        return [quote(word.spelt(lang)) for word in _values(param, rules)]
    lone = [quote(word.spelt(lang)) for word, _ in lone_words(action, rules)]
    if action.targets is not Targets.NONE and (len(words) == 1 or before.rstrip().endswith(",")):
        others = lone[:-1] if action.targets is Targets.OPTIONAL else []
        several = [] if action.targets is Targets.ONE else [ALL.spelt(lang), *_selectors(known)]
        if action.selects_offstage:
            names = [quote(each.name) for each in known.characters if each.offstage]
        return names + several + others
    if action.name == "disarm":
        return _weapons(known, words[1].split(","))
    named = [p for p in (*action.params, DICE) if not (p.bare or p.positional or p is ANYWAY)]
    return [each for each in lone + [f"{p.word.spelt(lang)}=" for p in named] if each not in words]


def _selectors(known: Known) -> list[str]:
    groups = sorted({group for each in known.characters for group in each.groups})
    return [quote(f"@{group}") if " " in group else f"@{group}" for group in groups] + [
        f"@{word.spelt(known.lang)}" for word in BUILT_IN
    ]


def _weapons(known: Known, names: list[str]) -> list[str]:
    """Those of the characters named, or else everyone's; a player is offered only their own."""
    typed = {fold(unquote(name)) for name in names}
    bearers = [each for each in known.characters if fold(each.name) in typed] or known.characters
    return [quote(weapon.name) for each in bearers for weapon in each.weapons]


def _values(param: Param | None, rules: object) -> tuple[Word, ...]:
    if param is None:
        return ()
    return (ON, OFF) if param.kind is Kind.FLAG else param.choices(rules)


def _rulings(world: World, lang: str, key: str | None, suffix: str) -> list[str]:
    rulebook = world.game.rulebook
    if key is None:
        return [word.spelt(lang) + suffix for word in rulebook.keys.values()]
    matching = [name for name, word in rulebook.keys.items() if word.matches(key)]
    return [word.spelt(lang) for name in matching for word in rulebook.rulings[name].words]
