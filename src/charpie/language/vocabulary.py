"""A set of verbs, and reading a line by them."""

import re
from collections.abc import Iterable
from typing import Any

from charpie.engine.actions import Verb
from charpie.engine.events import Refusal
from charpie.engine.text.words import Word, fold_word, spelt, suggestions
from charpie.engine.world import World
from charpie.language.parser import Parsed, lone_words, parse
from charpie.language.tokens import tokenise

_END = Word("end|fin")
_VERB_SECOND = re.compile(
    r"(\w+)\s+(?:(?:du|de|of)\s+(?:la\s+|the\s+|l['’])?)?(\w+)", re.IGNORECASE
)


class Vocabulary:
    def __init__(self, verbs: Iterable[Verb]) -> None:
        self.actions = tuple(verbs)
        # The first keeps a spelling: a game its verb, should a later Charpie have the same.
        self._by_spelling = {
            spelling: action
            for action in reversed(self.actions)
            for spelling in action.word.spellings
        }

    def find(self, verb: str) -> Verb | None:
        return self._by_spelling.get(fold_word(verb))

    def verb_first(self, line: str, rules: Any) -> str:
        """`tour suivant` and `fin du combat` put the verb's own word before it."""
        found = _VERB_SECOND.match(line)
        action = self.find(found[2]) if found else None
        if found and action and any(w.matches(found[1]) for w, _ in lone_words(action, rules)):
            return f"{found[2]} {found[1]}{line[found.end() :]}"
        if found and _END.matches(found[1]):
            return self._ending(line, found, rules)
        return line

    def _ending(self, line: str, found: re.Match[str], rules: Any) -> str:
        """`fin de la scène` is `suivant scène`."""
        beats = lone_words(self.require("next"), rules)
        return (
            f"next {line[found.start(2) :]}" if any(w.matches(found[2]) for w, _ in beats) else line
        )

    def require(self, verb: str) -> Verb:
        if action := self.find(verb):
            return action
        words = (spelt(action.word) for action in self.actions)
        raise Refusal("unknown-verb", text=verb, **suggestions(verb, words))

    def read(self, line: str, world: World | None) -> Parsed:
        """A clean line, read under a campaign's rules."""
        word, *rest = line.split(None, 1) or [""]
        if not word or word.startswith("#"):
            raise Refusal("empty-line")
        if world and not self.find(word):
            word, *rest = self.verb_first(line, world.rules).split(None, 1)
        if world is None and ((known := self.find(word)) is None or known.needs_game):
            raise Refusal("no-game-yet")
        verb, text = self.require(word), "".join(rest)
        if not verb.raw:
            rules, units = (world.rules, world.game.units(world.rules)) if world else (None, {})
            return parse(verb, text, rules, units)
        (param,), tokens = verb.params, tokenise(text)
        if not tokens and param.required:
            raise Refusal("missing-value", verb=spelt(verb.word), name=spelt(param.word))
        return Parsed(verb, given={param.key: text[: tokens[-1].end]} if tokens else {})
