"""What each name in a formula stands for, where the formula is written."""

import re
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, TypeVar

from charpie.dice import Dice, parse_dice
from charpie.dice.formulas import Choice, Computed, Formula, Found, Named, Number, parse_formula
from charpie.engine import Refusal, Spelt, Status, Word, effect_terms, reading
from charpie.engine.params import Kind
from charpie.engine.text.units import UNITS, parse_duration
from charpie.engine.text.words import find_word, spelt
from charpie.games.described.book import (
    NO,
    YES,
    Book,
    Condition,
    Entry,
    Reading,
    Score,
    Span,
    Test,
    Track,
    label_of,
    status_of,
)
from charpie.games.described.source import LONGEST_CHAIN, WORDS, Part, shown

T = TypeVar("T")
E = TypeVar("E", bound=Entry)

SPAN_UNITS = (*UNITS, Word("turn|tour|turns|tours|round|rounds"))
_TRUTHS = {"true": YES, "vrai": YES, "false": NO, "faux": NO}
_SPAN = re.compile(r"(.*[\d)\s])([^\W\d]+)", re.DOTALL)


def find(entries: Iterable[E], text: str) -> E | None:
    return next((entry for entry in entries if entry.word.matches(text)), None)


def require(entries: list[E], part: Part, text: str) -> E:
    if entry := find(entries, text):
        return entry
    raise part.unknown("file-unknown-name", text, tuple(spelt(each.word) for each in entries))


def _in_formula(word: Word, prefix: Word | None = None) -> Spelt:
    texts = [word.spelt(lang).replace("-", "_") for lang in ("en", "fr")]
    if prefix:
        return Spelt(f"{prefix.name}.{texts[0]}", f"{prefix.french}.{texts[1]}")
    return Spelt(*texts)


class Definitions:
    """What the file defines by means of other things. Each is read once, when first needed."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self._done: dict[object, tuple[Any, int]] = {}
        self._open: dict[object, Part] = {}
        # The longest chain under each of those that are being read.
        self._depths = [0]

    def once(self, key: object, part: Part, read: Callable[[], T]) -> T:
        if key in self._open:
            circle = [*self._open.values()][[*self._open].index(key) :]
            names = " → ".join(shown(each.key) for each in (*circle, part))
            raise circle[-1].wrong("file-circle", names=names)
        if key not in self._done and len(self._open) < LONGEST_CHAIN:
            self._open[key] = part
            self._depths.append(0)
            self._done[key] = read(), self._depths.pop() + 1
            del self._open[key]
        if key not in self._done or self._done[key][1] > LONGEST_CHAIN:
            raise part.wrong("file-chain", limit=LONGEST_CHAIN)
        self._depths[-1] = max(self._depths[-1], self._done[key][1])
        found: T = self._done[key][0]
        return found

    def track(self, track: Track) -> Track:
        """With its bounds."""

        def read() -> Track:
            keys, own = track.keys, find(self.book.scores, track.name)
            low, high = (self._bound(keys.get(key)) for key in ("min", "max"))
            track.low = least = low or NO
            most = high or Names(self).of_score(own, lambda scope: scope.state.sheet, [], "")
            assert most
            track.high = Computed(lambda s: max(most.value(s), least.value(s)), most, least)
            track.start = track.low if track.counts_up else track.high
            if start := self._bound(keys.get("start")):
                top = track.high.value
                track.start = Computed(
                    lambda s: max(least.value(s), min(start.value(s), top(s))), start, track.high
                )
            return track

        return self.once(track, track.part, read)

    def _bound(self, part: Part | None) -> Formula | None:
        formula = Names(self).steady(part) if part else None
        if part and formula and formula.reads:
            raise part.wrong("file-bound-moves", names=tuple(sorted(formula.reads)))
        return formula

    def holds(self, condition: Condition) -> Formula:
        def read() -> Formula:
            if condition.held:
                flag = attrgetter(f"state.{condition.flag}")
                condition.holds = Computed(flag, reads=condition.name)
            else:
                guard = Names(self).steady(condition.keys["while"])
                condition.holds = Computed(lambda scope: 1 if guard.value(scope) else 0, guard)
            return condition.holds

        return self.once(condition, condition.part, read)

    def value(self, entry: Entry) -> Formula:
        def read() -> Formula:
            names, keys = Names(self), entry.keys
            if "of" not in keys:
                return names.formula(entry.part)
            measure, bands = names.formula(keys["of"]), {}
            for band in keys["from"].entries() if "from" in keys else ():
                if not re.fullmatch(r"-?[0-9]{1,7}", band.key):
                    raise band.wrong("file-bad-band", text=shown(band.key))
                bands[int(band.key)] = names.formula(band)
            if not (starts := sorted(bands)):
                return measure

            def place(scope: Any) -> int:
                reached = measure.value(scope)
                return sum([reached >= start for start in starts[1:]])

            return Choice(place, [bands[start] for start in starts], measure)

        with entry.part.blamed():
            return Named(label_of(entry.label), self.once(entry, entry.part, read))

    def penalty(self, part: Part) -> Formula:
        """The sum of all penalties. Reading it gives the book and each condition theirs."""

        def read() -> Formula:
            book = self.book
            if "penalty" in book.keys:
                book.penalty = Names(self).steady(book.keys["penalty"])
            parts = [book.penalty or NO]
            for condition in book.conditions:
                if "penalty" in condition.keys:
                    condition.penalty = Names(self).steady(condition.keys["penalty"])
                    holds = self.holds(condition)
                    parts.append(Choice(holds.value, (NO, condition.penalty), holds))
            return Computed(
                lambda s: sum([each.value(s) for each in parts]) + effect_terms(s.state).total,
                *parts,
                reads="penalty",
            )

        with part.blamed():
            return self.once("penalty", self.book.keys.get("penalty", part), read)

    def standing(self) -> Formula:
        felling = [self.holds(each) for each in self.book.conditions if each.status]
        book = self.book
        return Computed(
            lambda s: status_of(s.rules, s.state, book) is Status.UP, *felling, reads="standing"
        )


class Results:
    """What the tests rolled under one name may give, and whether a step reads their numbers."""

    def __init__(self, word: Word | None) -> None:
        self.word = word
        self.key = f"test {word.name if word else ''}"
        self.tests: list[Test] = []
        self.keeps_numbers = False
        # Whether success matters, or only the total.
        self.is_judged = word is None

    def words(self) -> list[Word]:
        special = [entry.word for test in self.tests for entry, _, _ in test.outcomes]
        return [*special, *[WORDS[w] for w in ("success", "failure", "roll", "total", "margin")]]

    def formula(self, text: str) -> Formula | None:
        """All are 0 if the test was passed over."""
        word, key = find_word(self.words(), text), self.key
        if word is None:
            return None
        name = word.name
        self.is_judged |= name not in ("roll", "total")
        read: Callable[[Any], int] = attrgetter(name)
        if word is not WORDS.get(name):
            read = lambda result: result.outcome == name  # noqa: E731
        elif name == "failure":
            read = lambda result: not result.success  # noqa: E731
        elif name != "success":
            self.keeps_numbers = True
        found = Computed(lambda scope: int(read(scope.named[key])) if key in scope.named else 0)
        return Named(label_of(_in_formula(word, self.word) if self.word else spelt(word)), found)


class Names:
    """Those of one rule. Its own come first, then the file's, then the few that all games have."""

    def __init__(
        self,
        definitions: Definitions,
        *own: str,
        options: Iterable[Score] = (),
        has_actor: bool = False,
        has_character: bool = True,
    ) -> None:
        self.definitions, self.book = definitions, definitions.book
        self.own = [WORDS[name] for name in own]
        self.options, self.has_actor, self.has_character = list(options), has_actor, has_character
        self.has_weapon = False
        self.results: list[Results] = []
        # Those of `own` that some formula reads, and the size of all the formulas.
        self.used: set[str] = set()
        self.size = 0

    def formula(self, part: Part, text: str | None = None) -> Formula:
        if text is None and isinstance(part.value, int):
            return Number(int(part.value) if isinstance(part.value, bool) else part.integer())
        if text is None and not isinstance(part.value, str):
            raise part.wrong("file-wrong-type", key=shown(part.key), expected="formula")
        with part.blamed():
            formula = parse_formula(text or part.string(), lambda name: self._resolve(part, name))
        self.size += formula.size
        return formula

    def steady(self, part: Part, text: str | None = None) -> Formula:
        """A formula that rolls no dice."""
        if (formula := self.formula(part, text)).rolls:
            raise part.wrong("file-no-dice-here", key=shown(part.key))
        return formula

    def span(self, part: Part, *, rolled: bool = False) -> Span:
        """`10min`, `1h30`, or a formula and a unit: `1d4 hours`, `vigour turns`."""
        text = part.string() if isinstance(part.value, str) else shown(part.value)
        try:
            # On a line, `1d6 hours` would be a day and six hours.
            if not re.search(r"(?i)d\d", text) and (seconds := parse_duration(text)):
                return Span(Number(seconds), 1)
        except Refusal as refusal:
            if refusal.code == "duration-too-long":
                raise part.blame(refusal.message) from None
        found = _SPAN.fullmatch(text)
        if not (found and (unit := find_word(SPAN_UNITS, found[2]))):
            raise part.wrong("file-bad-duration", text=shown(text))
        count = (self.formula if rolled else self.steady)(part, found[1])
        if isinstance(count, Number) and count.number < 1:
            raise part.wrong("file-bad-duration", text=shown(text))
        return Span(count, UNITS.get(unit, 0))

    def _resolve(self, part: Part, text: str) -> Formula:
        first, *rest = text.split(".")
        found = self._of_rule(first, rest)
        found = found or self._of_party(part, first, rest)
        if not found and (number := find(self.book.numbers, first)):
            found = self.of_score(number, attrgetter("rules"), rest, number.key)
        if not found and self.has_character:
            found = self._of_character(part, first, rest)
        if found := found or _TRUTHS.get(text.lower()):
            return found
        if rest and self.has_actor and find_word((WORDS["actor"], WORDS["target"]), first):
            text = ".".join(rest)
        raise part.unknown("file-unknown-name", text, tuple(dict.fromkeys(self._known())))

    def _of_rule(self, first: str, rest: list[str]) -> Formula | None:
        for results in self.results if len(rest) == 1 else ():
            if results.word and results.word.matches(first) and (found := results.formula(rest[0])):
                return found
        if option := find(self.options, first):
            return self.of_score(option, None, rest, "")
        word = find_word(self.own, first)
        if word is WORDS["kind"]:
            kind = find_word(self.book.kinds, rest[0]) if len(rest) == 1 else None
            return Computed(lambda scope: scope.named.get("kind") == kind.name) if kind else None
        if word and not rest:
            self.used.add(name := word.name)
            return Named(label_of(spelt(word)), Computed(lambda scope: scope.named.get(name, 0)))
        for results in self.results:
            if not (results.word or rest) and (formula := results.formula(first)):
                return formula
        return None

    def _of_party(self, part: Part, first: str, rest: list[str]) -> Formula | None:
        if not (rest and self.has_character):
            return None
        if WORDS["weapon"].matches(first) and self.has_weapon:
            return self._of_weapon(attrgetter("actor.weapon"), rest)
        if WORDS["target"].matches(first):
            if WORDS["weapon"].matches(rest[0]) and self.has_weapon:
                return self._of_weapon(attrgetter("weapon"), rest[1:])
            return self._of_character(part, rest[0], rest[1:])
        if not (WORDS["actor"].matches(first) and self.has_actor):
            return None
        if not (inner := self._of_character(part, rest[0], rest[1:])):
            return None
        outer = Found(lambda scope: inner.node(scope.actor), inner)
        if not inner.rolls:
            outer.rolls = False
            outer.value = lambda scope: inner.value(scope.actor)  # type: ignore[method-assign]
        return outer

    def _of_weapon(self, held: Callable[[Any], Any], path: list[str]) -> Formula | None:
        """Each figure of someone who holds none is 0."""
        figure = find(self.book.figures, path[0]) if path else None
        if not (formula := self.of_score(figure, held, path[1:], "")):
            return None
        return Choice(lambda scope: held(scope) is not None, (NO, formula))

    def of_score(
        self, score: Score | None, holder: Callable[[Any], Any] | None, rest: list[str], field: str
    ) -> Formula | None:
        """A `field` of what `holder` finds; or with no holder, an option of the rule."""
        if score is None:
            return None
        param = score.param
        field = field or param.key

        def read(scope: Any) -> Any:
            return getattr(holder(scope), field) if holder else scope.named[field]

        if rest:
            word = find_word(param.choices(None), rest[0]) if len(rest) == 1 else None
            return Computed(lambda s: word.name in (read(s) or "").split(",")) if word else None
        if score.among:
            places = {name: place for place, name in enumerate(score.among)}
            return Choice(lambda scope: places[read(scope)], list(score.among.values()))
        if param.several:
            if WORDS["kind"] not in self.own:
                return None
            return Computed(lambda s: s.named.get("kind") in (read(s) or "").split(","))
        if param.kind is Kind.CHOICE:
            return None
        if holder and param.kind in (Kind.AMOUNT, Kind.LABEL):
            return Named(label_of(score.label), Found(lambda scope: _dice(read(scope)).root))
        return Named(label_of(score.label), Computed(lambda scope: int(read(scope))))

    def _of_character(self, part: Part, first: str, rest: list[str]) -> Formula | None:
        book, definitions = self.book, self.definitions
        if track := find(book.tracks, first):
            definitions.track(track)
            if not rest:
                value = Computed(track.value, track.start, reads=track.name)
                return Named(label_of(track.label), value)
            bound = {"max": track.high, "min": track.low}.get(".".join(rest).lower())
            label = Spelt(
                *[f"{each} {rest[0].lower()}" for each in (track.label.en, track.label.fr)]
            )
            return bound and Named(label_of(label), bound)
        if score := find(book.scores, first):
            return self.of_score(score, attrgetter("state.sheet"), rest, "")
        if rest:
            return None
        if condition := find(book.conditions, first):
            return Named(label_of(condition.label), self._as_one(definitions.holds(condition)))
        if value_entry := find(book.values, first):
            return definitions.value(value_entry)
        if WORDS["npc"].matches(first):
            return Computed(lambda scope: int(scope.state.sheet.npc))
        if WORDS["penalty"].matches(first):
            return Named(label_of(spelt(WORDS["penalty"])), definitions.penalty(part))
        if WORDS["wounded"].matches(first):
            return Computed(lambda scope: int(book.harm(scope.state) > 0), reads="wounded")
        return self._as_one(definitions.standing()) if WORDS["standing"].matches(first) else None

    def _as_one(self, formula: Formula) -> Formula:
        """In an action, a forecast then minds only its value, and not the tracks behind it."""
        if not self.has_actor:
            return formula
        return Computed(lambda scope: _value_of(scope.rules, scope.state, formula), formula)

    def _known(self) -> Iterable[Spelt]:
        book = self.book
        yield from _spellings(self.options)
        for word in self.own:
            kinds = [_in_formula(kind, word) for kind in book.kinds]
            yield from kinds if word is WORDS["kind"] else [_in_formula(word)]
        for results in self.results:
            yield from (_in_formula(word, results.word) for word in results.words())
        yield from _spellings(book.numbers)
        if not self.has_character:
            return
        yield from _spellings(book.scores)
        for entry in (*book.tracks, *book.conditions, *book.values):
            yield _in_formula(entry.word)
        yield from (spelt(WORDS[name]) for name in ("npc", "penalty", "wounded", "standing"))
        if self.has_weapon:
            yield from _spellings(book.figures, WORDS["weapon"])
        if self.has_actor:
            yield Spelt("actor.…", "acteur.…")


def _spellings(scores: Iterable[Score], prefix: Word | None = None) -> Iterable[Spelt]:
    for score in scores:
        name, choices = _in_formula(score.word, prefix), score.param.choices(None)
        if not choices or score.among or score.param.several:
            yield name
        else:
            yield from (_in_formula(each, Word(f"{name.en}|{name.fr}")) for each in choices)


@reading
def _value_of(rules: Any, state: Any, formula: Formula) -> int:
    return formula.value(Reading(rules, state))


def _dice(value: Dice | str) -> Dice:
    """A sheet keeps its dice as text."""
    return parse_dice(value) if isinstance(value, str) else value
