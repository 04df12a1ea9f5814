"""A description's text: its closed vocabulary in both languages, its limits, and its faults."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from charpie.dice import DiceError
from charpie.engine.events import Arg, Msg, Refusal, Spelt
from charpie.engine.text.toml import Toml
from charpie.engine.text.words import OFF, ON, Word, find_word, fold, spelt, suggestions

FORMAT = 1
MOST_CHARACTERS = 100_000
MOST_ENTRIES = 60
MOST_OPTIONS = 12
LONGEST_NAME = 40
LONGEST_LABEL = 80
LONGEST_TEXT = 2_000
LARGEST_NUMBER = 1_000_000
DEEPEST_STEPS = 5
# Of rules, values and conditions that use one another.
LONGEST_CHAIN = 8
# The parts of all the formulas in a rule, and in the rules that it calls.
LARGEST_RULE = 3_000

_VOCABULARY = """
    format|format title|titre word|mot about|présentation credit|crédit omits|omissions
    turn|tour kinds|types supplies|provisions evening|soirée examples|exemples
    numbers|nombres scores|scores tracks|jauges values|valeurs conditions|états tests|tests
    weapon|arme rules|règles actions|actions damage|dégâts heal|soin attack|attaque
    penalty|malus fit|rétabli initiative|initiative goes|passes reroll|relancer
    heroes-first|héros-d'abord name|nom french|français help|aide default|défaut min|min max|max
    choices|choix among|parmi dice|dés tactic|tactique defence|défense|defense counts|sens
    start|début health|santé hidden|caché reset|remise-à-zéro boxes|cases of|de from|dès
    while|tant-que until|jusqu'à status|statut acts|agit for|pendant then|alors else|sinon
    kind|type advantage|avantage disadvantage|désavantage plain|sans-malus outcomes|issues
    success|réussite mishap|incident double|double when|quand every|chaque resting|au-repos
    unbroken|d'affilée steps|étapes options|options needs|exige uses|consomme takes|dure
    once|une-fois care|soigne alone|seul player|joueur if|si let|soit lose|perdre gain|gagner
    set|fixer end|fin die|mourir say|dire stop|arrêter do|faire test|test score|score
    difficulty|difficulté as|comme who|qui with|avec lines|lignes expect|attendu roll|jet
    down|bas|à-terre up|haut dying|mourant dead|mort over|au-dessus under|en-dessous
    pool|réserve step|échelon go|passe scene|scène fight|combat episode|épisode|session
    adventure|aventure target|cible|patient actor|acteur|attacker|attaquant|healer|soigneur
    amount|montant excess|excédent total|total margin|marge failure|échec npc|pnj
    standing|debout wounded|blessé self|soi en|en fr|fr
"""
WORDS = {word.name: word for word in map(Word, _VOCABULARY.split())}
# They would let a text redraw a terminal, or reorder a page.
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTED = re.compile('"[^"]*"|#.*')
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")


def said(*names: str) -> tuple[Spelt, ...]:
    """Words of the vocabulary, for a message."""
    return tuple(spelt(WORDS[name]) for name in names)


def id_of(text: str) -> str:
    """`Dés de vie` is `des-de-vie`."""
    return re.sub(r"[ _']", "-", fold(text))


def shown(value: object) -> str:
    return "".join(filter(str.isprintable, str(value)[:LONGEST_LABEL]))


class Part:
    """A value of the file, which knows where it stands. `key` is its own, as it was typed."""

    def __init__(self, toml: Toml, value: Any, path: tuple[str | int, ...] = ()) -> None:
        self.toml, self.value, self.path = toml, value, path
        self.key = next((step for step in reversed(path) if isinstance(step, str)), "")

    def blame(self, reason: Msg) -> Refusal:
        number = self.toml.line_of(self.path)
        return Refusal(
            "game-file-wrong", number=number, text=self.toml.shown(number), reason=reason
        )

    def wrong(self, id: str, /, **args: Arg) -> Refusal:
        return self.blame(Msg(id, args))

    def unknown(self, id: str, text: str, known: tuple[Spelt, ...]) -> Refusal:
        """For a name that is none of those `known`."""
        hint = Msg("file-guess", dict(suggestions(text, known)))
        return self.wrong(id, text=shown(text), hint=hint, allowed=known or "—")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except DiceError as error:
            details = {k: shown(v) if isinstance(v, str) else v for k, v in error.details.items()}
            raise self.wrong(error.code, **details) from None

    def _require(self, kind: Any, expected: str) -> None:
        if not isinstance(self.value, kind) or (kind is int and isinstance(self.value, bool)):
            raise self.wrong("file-wrong-type", key=shown(self.key), expected=expected)

    def _child(self, step: str | int) -> "Part":
        return Part(self.toml, self.value[step], (*self.path, step))

    @property
    def is_table(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_digits(self) -> bool:
        """A number in quotes."""
        return isinstance(self.value, str) and bool(re.fullmatch(r"[-+]?[0-9]{1,9}", self.value))

    def entries(self, limit: int = MOST_ENTRIES) -> list["Part"]:
        """Of a table whose keys are the file's own."""
        self._require(dict, "table")
        if len(self.value) > limit:
            raise self.wrong("file-too-many", key=shown(self.key), limit=limit)
        return [self._child(key) for key in self.value]

    def table(self, *keys: str, required: tuple[str, ...] = ()) -> dict[str, "Part"]:
        """Of a table whose keys are these words: its parts by English name, in the file's order."""
        found: dict[str, Part] = {}
        for part in self.entries():
            word = find_word([WORDS[key] for key in keys], part.key)
            if word is None:
                raise part.unknown("file-unknown-key", part.key, said(*keys))
            if found.setdefault(word.name, part) is not part:
                raise part.wrong("file-name-twice", text=shown(part.key))
        if missing := [key for key in required if key not in found]:
            raise self.wrong("file-missing-key", key=said(missing[0]))
        return found

    def items(self, limit: int = MOST_ENTRIES) -> list["Part"]:
        """Of a list. One value alone is a list of one."""
        if not isinstance(self.value, list):
            return [self]
        if len(self.value) > limit:
            raise self.wrong("file-too-many", key=shown(self.key), limit=limit)
        return [self._child(place) for place in range(len(self.value))]

    def string(self, limit: int = LONGEST_TEXT) -> str:
        self._require(str, "text")
        text = str(self.value).replace("\t", " ").strip()
        if not 0 < len(text) <= limit:
            raise self.wrong("file-text-length", key=shown(self.key), limit=limit)
        if found := _CONTROL.search(text):
            raise self.wrong("file-control-character", code=f"U+{ord(found[0]):04X}")
        return text

    def text(self, limit: int = LONGEST_TEXT) -> Spelt:
        """On one line, in one language or as `{ en = …, fr = … }`."""
        parts = self.table("en", "fr") if self.is_table and self.value else {"en": self}
        texts = {lang: " ".join(part.string(limit).split()) for lang, part in parts.items()}
        return Spelt(texts.get("en") or texts["fr"], texts.get("fr") or texts["en"])

    def flag(self) -> bool:
        if isinstance(self.value, str) and (word := find_word((ON, OFF), self.value)):
            return word is ON
        self._require(bool, "flag")
        return bool(self.value)

    def integer(self, low: int = -LARGEST_NUMBER, high: int = LARGEST_NUMBER) -> int:
        if not self.is_digits:
            self._require(int, "number")
        if not low <= int(self.value) <= high:
            raise self.wrong("file-out-of-range", key=shown(self.key), low=low, high=high)
        return int(self.value)

    def choice(self, *names: str) -> str:
        """One of these words of the vocabulary."""
        if word := find_word([WORDS[name] for name in names], text := self.string()):
            return word.name
        raise self.unknown("file-unknown-word", text, said(*names))

    def word(self, *spellings: str) -> Word:
        """A word to type, from its spellings: `name`, or `name|French|others`."""
        typed = [each.strip().replace(" ", "-") for each in "|".join(spellings).split("|")]
        for each in typed:
            if len(each) > LONGEST_NAME or not _ID.fullmatch(id_of(each)) or _CONTROL.search(each):
                raise self.wrong("file-bad-name", text=shown(each), limit=LONGEST_NAME)
        french = typed[1:] or typed[:1]
        return Word("|".join([id_of(typed[0]), *[each.replace("_", "-") for each in french]]))

    def words(self, limit: int = MOST_ENTRIES) -> tuple[Word, ...]:
        words: list[Word] = []
        for item in self.items(limit):
            word = item.word(item.string())
            if any(word.spellings & other.spellings for other in words):
                raise item.wrong("file-name-twice", text=word.name)
            words.append(word)
        if not words:
            raise self.wrong("file-empty-list", key=shown(self.key))
        return tuple(words)


def read_source(text: str) -> Part:
    if len(text) > MOST_CHARACTERS:
        raise Refusal("game-file-too-large", limit=MOST_CHARACTERS)
    try:
        toml = Toml(text)
    except Refusal as refusal:
        if refusal.code != "rules-file-syntax":
            raise
        raise _unreadable(text, dict(refusal.message.args)) from None
    return Part(toml, toml.values)


def _unreadable(text: str, place: dict[str, Any]) -> Refusal:
    """With the cause, for the slips that lists of steps invite."""
    *before, line = re.split(r"\r\n|\r|\n", text)[: place["number"]]
    *before, line = (_QUOTED.sub("", each).strip() for each in (*before, line))
    last = next(filter(None, reversed(before)), "")
    cause = "other"
    if re.search(r"}\s*{", line) or (line.startswith("{") and last.endswith("}")):
        cause = "comma"
    elif line.count("{") > line.count("}"):
        cause = "brace"
    return Refusal("game-file-wrong", **place, reason=Msg("file-unreadable", {"cause": cause}))


def is_set(table: dict[str, Part], key: str) -> bool:
    return key in table and table[key].flag()
