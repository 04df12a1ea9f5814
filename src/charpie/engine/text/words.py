"""Words of the command language, each with its French spelling. Case and accents never matter."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from charpie.engine.events import Spelt

_PLAIN = str.maketrans({"’": "'", "‘": "'", "ʼ": "'", "œ": "oe", "æ": "ae", "‑": "-"})
_SEPARATORS = re.compile(r"[-_ ']")


@lru_cache(maxsize=65_536)
def fold(text: str) -> str:
    """A name as it is compared: without case, accents or a difference between apostrophes."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


@lru_cache(maxsize=8_192)
def fold_word(text: str) -> str:
    """A word as it is compared: `left_leg`, `left-leg` and `Left leg` are one."""
    return _SEPARATORS.sub("", fold(text))


class Word:
    """`Word("damage|dégâts|dommages")`: the name used in code and JSON, the French, then others."""

    __slots__ = ("french", "name", "spellings")

    def __init__(self, spellings: str) -> None:
        parts = spellings.split("|")
        if len(parts) < 2:
            raise ValueError(f"{spellings!r} has no French spelling: write 'name|French'")
        self.name, self.french = parts[:2]
        self.spellings = frozenset(map(fold_word, parts))

    def __repr__(self) -> str:
        return f"Word('{self.name}|{self.french}')"

    def spelt(self, lang: str) -> str:
        return self.french if lang == "fr" else self.name

    def matches(self, text: str) -> bool:
        return fold_word(text) in self.spellings


def as_word(word: "str | Word") -> Word:
    return Word(word) if isinstance(word, str) else word


def stem_of(name: str) -> str:
    """What the numbered copies of a character have in common."""
    return name.rstrip("0123456789").strip() or name


def spelt(word: Word) -> Spelt:
    """For a message, which does not yet know its reader's language."""
    return Spelt(word.name, word.french)


def find_word(words: Iterable[Word], text: str) -> Word | None:
    folded = fold_word(text)
    return next((word for word in words if folded in word.spellings), None)


def closest(text: str, candidates: Iterable[str]) -> tuple[str, ...]:
    """Up to three candidates that `text` may be a slip for, or the start of."""
    from difflib import get_close_matches

    by_folded = {fold_word(candidate): candidate for candidate in candidates}
    folded = fold_word(text)[:40]
    started = [key for key in by_folded if folded and key.startswith(folded)]
    close = dict.fromkeys(started + get_close_matches(folded, list(by_folded)[:2_000], cutoff=0.7))
    return tuple(by_folded[key] for key in close)[:3]


def suggestions(text: str, words: Iterable[Spelt]) -> dict[str, Spelt]:
    """A refusal's `guesses`, and whether it has `guessed`: in each reader's language."""
    words = list(words)
    en, fr = (", ".join(closest(text, [getattr(w, lang) for w in words])) for lang in ("en", "fr"))
    return {"guesses": Spelt(en, fr), "guessed": Spelt(*("yes" if x else "no" for x in (en, fr)))}


ON = Word("on|oui|yes|true|vrai|activé|actif")
OFF = Word("off|non|no|false|faux|désactivé|inactif")
