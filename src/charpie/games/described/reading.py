"""Reading a description, part by part. The first fault refuses it."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from charpie.dice import parse_dice
from charpie.dice.formulas import Formula, Number, is_name
from charpie.engine import Spelt, Status, Word, params, replace
from charpie.engine.described import Example, Expectation
from charpie.engine.params import REQUIRED, Kind, Param
from charpie.engine.text.words import find_word, spelt
from charpie.games.described.book import (
    YES,
    Book,
    Condition,
    Deed,
    Entry,
    Reading,
    Rule,
    Score,
    Test,
    Track,
    Trigger,
)
from charpie.games.described.names import Definitions, Names, require
from charpie.games.described.source import (
    FORMAT,
    LONGEST_LABEL,
    LONGEST_NAME,
    MOST_CHARACTERS,
    MOST_OPTIONS,
    WORDS,
    Part,
    id_of,
    is_set,
    read_source,
    said,
    shown,
)
from charpie.games.described.steps import StepReader, note_span

_TOP = """format title word about credit omits turn kinds supplies penalty fit initiative goes
    evening numbers scores tracks values conditions tests weapon damage heal attack actions rules
    examples"""
_NAMING = ("name", "french", "help")
_SCORE = (*_NAMING, "default", "min", "max", "choices", "kinds", "dice")
_ACTION = (*_NAMING, "options", "needs", "steps")
_USUAL_BOUND = 1_000
_USUAL_TURN = 6
_MOST_EXAMPLES = 30
_VERBS = {
    "damage": "damage|dégâts|dommages",
    "heal": "heal|soigner|guérir",
    "attack": "attack|attaquer|attaque",
}
# A character's JSON has these fields already, and formulas have these words.
_FIELDS = "status scores penalty conditions weapons effects groups offstage supplies ammo dead"
_RESERVED = [WORDS[name] for name in ("weapon", "target", "actor", "npc", "penalty", "dead")]
_COUNTED_POOL = re.compile(r"[^!]*d\s*\w+cs\s*[<>=≤≥]+\s*(\w+|\(.*\))", re.IGNORECASE | re.DOTALL)


def read_book(text: str) -> Book:
    root = read_source(text)
    for part in root.entries():
        if WORDS["format"].matches(part.key) and part.integer(1) > FORMAT:
            raise part.wrong("file-too-new")
    return _Reader(Book(root.table(*_TOP.split(), required=("title", "tracks")))).read()


def _entry(part: Part, *keys: str, required: tuple[str, ...] = ()) -> tuple[Any, ...]:
    """The fields of an `Entry`. A value that is not a table is the short form, and has no keys."""
    table = part.table(*keys, required=required) if part.is_table or required else {}
    word = part.word(part.key)
    if "french" in table:
        word = table["french"].word(part.key, table["french"].string())
    label = Spelt(*[each.replace("_", " ").replace("-", " ") for each in (part.key, word.french)])
    if "help" in table:
        table["help"].text()
    return word, table["name"].text(LONGEST_LABEL) if "name" in table else label, part, table


def _check_distinct(entries: Iterable[Entry], *, in_formulas: bool = True) -> None:
    seen: set[str] = set()
    for entry in entries:
        if entry.word.spellings & seen:
            raise entry.part.wrong("file-name-twice", text=shown(entry.part.key))
        seen |= entry.word.spellings
        is_taken = any(word.spellings & entry.word.spellings for word in _RESERVED)
        if in_formulas and (is_taken or not is_name(entry.key)):
            raise entry.part.wrong("file-name-reserved", text=shown(entry.part.key))


class _Reader:
    def __init__(self, book: Book) -> None:
        self.book, self.keys, self.definitions = book, book.keys, Definitions(book)
        self._rules: list[Entry] = []

    def _section(self, key: str) -> list[Part]:
        return self.keys[key].entries() if key in self.keys else []

    def _names(self, *own: str, **more: Any) -> Names:
        return Names(self.definitions, *own, **more)

    def read(self) -> Book:
        self._heading()
        self._declarations()
        self._definitions()
        book = self.book
        book.tests = [self._test(part) for part in self._section("tests")]
        _check_distinct(book.tests, in_formulas=False)
        self._rules_and_actions()
        book.sort_out()
        parts = self.keys["examples"].items(_MOST_EXAMPLES) if "examples" in self.keys else []
        book.examples = [self._example(part) for part in parts]
        return book

    def _heading(self) -> None:
        book, keys = self.book, self.keys
        book.title = keys["title"].text(LONGEST_LABEL)
        name = "-".join(re.findall("[a-z0-9]+", id_of(book.title.en)))[: LONGEST_NAME - 5]
        name = name.strip("-") if name[:1].isalpha() else f"game-{name}".strip("-")
        book.word = keys["word"].words(1)[0] if "word" in keys else Word(f"{name}|{name}")
        book.turn = _USUAL_TURN
        if "turn" in keys:
            span = self._names(has_character=False).span(keys["turn"])
            if not (span.unit and isinstance(span.count, Number)):
                raise keys["turn"].wrong("file-bad-duration", text=shown(keys["turn"].value))
            book.turn = span.count.number * span.unit
        book.kinds = keys["kinds"].words() if "kinds" in keys else ()
        book.supplies = keys["supplies"].words() if "supplies" in keys else ()
        book.evening = keys["evening"].string(MOST_CHARACTERS) if "evening" in keys else ""

    # --- What the file names

    def _declarations(self) -> None:
        book = self.book
        book.numbers = [self._score(part, "number") for part in self._section("numbers")]
        scores = [self._score(part, "score") for part in self._section("scores")]
        book.figures = [self._score(part, "figure") for part in self._section("weapon")]
        book.tracks = [self._track(part, n) for n, part in enumerate(self._section("tracks"))]
        if not any(track.is_health for track in book.tracks):
            raise self.keys["tracks"].wrong("file-no-health")
        own = [self._maximum(track) for track in book.tracks if "max" not in track.keys]
        book.scores = [*own, *scores]
        book.values = [
            Entry(*_entry(part, *_NAMING, "of", "from", required=("of",) * part.is_table))
            for part in self._section("values")
        ]
        book.conditions = [self._condition(part) for part in self._section("conditions")]
        fatal = [each for each in book.conditions if each.status is Status.DEAD]
        # A condition that kills may well be called "dead".
        others = [each for each in book.conditions if each not in fatal]
        named = [*book.numbers, *scores, *book.tracks, *book.values]
        _check_distinct([*named, *others])
        _check_distinct([*named, *book.conditions], in_formulas=False)
        _check_distinct(book.figures, in_formulas=False)
        taken: list[tuple[Iterable[Entry], str]] = [
            (book.tracks, _FIELDS),
            (book.numbers, "ordinary words"),
        ]
        for entries, names in (*taken, (book.figures, "name ammo" + " kind" * bool(book.kinds))):
            for entry in entries:
                if entry.name in names.split():
                    raise entry.part.wrong("file-name-reserved", text=entry.name)

    def _score(self, part: Part, role: str) -> Score:
        """`role` is score, number, figure or option."""
        allowed = {
            "number": (*_NAMING, "default", "min", "max"),
            "option": (*_SCORE[:-2], "dice", "among", "tactic", "defence"),
        }
        word, label, _, keys = _entry(part, *allowed.get(role, _SCORE))
        default = keys.get("default") if part.is_table else part
        score = Score(word, label, part, keys, self._param(word, keys, default, role))
        if role in ("score", "number") and score.param.required:
            raise part.wrong("file-missing-key", key=said("default"))
        if is_set(keys, "tactic") or "among" in keys:
            score.param = params.own(score.param)
        for key in ("tactic", "defence"):
            if is_set(keys, key) and score.param.kind not in (Kind.FLAG, Kind.CHOICE):
                raise keys[key].wrong("file-not-a-way", key=said(key))
        return score

    def _param(self, word: Word, keys: dict[str, Part], default: Part | None, role: str) -> Param:
        if is_set(keys, "kinds"):
            if not self.book.kinds:
                raise keys["kinds"].wrong("file-no-kinds")
            return Param(word, Kind.CHOICE, None, words=self.book.kinds, several=True)
        if listed := keys.get("choices") or keys.get("among"):
            words = listed.words() if "choices" in keys else self._among(listed)
            chosen = find_word(words, default.string()) if default else words[0]
            if default and not chosen:
                raise default.unknown("file-unknown-word", default.value, tuple(map(spelt, words)))
            assert chosen
            usual = chosen.name if default or "choices" in keys else REQUIRED
            return Param(word, Kind.CHOICE, usual, bare=role == "option", words=words)
        if default and isinstance(default.value, bool):
            if default.value and role in ("option", "figure"):
                raise default.wrong("file-flag-on")
            return Param(word, Kind.FLAG, default.value, bare=True)
        if is_set(keys, "dice") or (
            default and isinstance(default.value, str) and not default.is_digits
        ):
            dice = REQUIRED
            if default:
                with default.blamed():
                    text = default.string() if isinstance(default.value, str) else default.integer()
                    dice = parse_dice(str(text))
            if role == "score":
                return Param(word, Kind.LABEL, dice.typed if default else dice, high=LONGEST_LABEL)
            return replace(params.amount("_|_", default=dice, signed=True), word=word)
        low = keys["min"].integer() if "min" in keys else -_USUAL_BOUND
        high = keys["max"].integer(low) if "max" in keys else max(_USUAL_BOUND, low)
        return Param(
            word,
            Kind.INTEGER,
            default.integer(low, high) if default else REQUIRED,
            low=low,
            high=high,
        )

    def _among(self, part: Part) -> tuple[Word, ...]:
        part.words()
        entries = [*self.book.tracks, *self.book.scores, *self.book.values]
        return tuple(require(entries, item, item.string()).word for item in part.items())

    def _track(self, part: Part, rank: int) -> Track:
        own = ("default", "max", "min", "start", "counts", "health", "hidden", "reset", "boxes")
        word, label, _, keys = _entry(part, *_NAMING, *own)
        if part.is_table and ("default" in keys) == ("max" in keys):
            raise part.wrong("file-track-size")
        counts_up = "counts" in keys and keys["counts"].choice("down", "up") == "up"
        is_health = keys["health"].flag() if "health" in keys else not rank
        is_set(keys, "boxes")
        field = f"track_{word.name.replace('-', '_')}"
        return Track(word, label, part, keys, field, counts_up, is_health, is_set(keys, "hidden"))

    def _maximum(self, track: Track) -> Score:
        """The score of a track whose maximum is given to each character."""
        usual = track.keys.get("default", track.part).integer(0, _USUAL_BOUND)
        param = Param(track.word, Kind.INTEGER, usual, low=min(usual, 1), high=_USUAL_BOUND)
        return Score(track.word, track.label, track.part, track.keys, param)

    def _condition(self, part: Part) -> Condition:
        own = ("while", "until", "status", "penalty", "acts", "hidden", "for", "then")
        part.entries()
        word, label, _, keys = _entry(part, *_NAMING, *own)
        if "while" in keys and (extra := [key for key in ("until", "for", "then") if key in keys]):
            raise keys[extra[0]].wrong("file-not-held", name=word.name)
        status = (
            Status(keys["status"].choice("down", "dying", "dead")) if "status" in keys else None
        )
        return Condition(word, label, part, keys, is_set(keys, "hidden"), status)

    def _definitions(self) -> None:
        book, keys, definitions = self.book, self.keys, self.definitions
        for track in book.tracks:
            with track.part.blamed():
                definitions.track(track)
        for entry in book.values:
            definitions.value(entry)
        for condition in book.conditions:
            with condition.part.blamed():
                definitions.holds(condition)
            condition.until = self._steady(condition.keys, "until")
            if "for" in condition.keys:
                condition.lasts = self._names().span(condition.keys["for"], rolled=True)
                note_span(condition, condition.lasts)
        for track in book.tracks:
            track.reset = self._steady(track.keys, "reset")
        definitions.penalty(keys["title"])
        book.fit, book.goes = self._steady(keys, "fit"), self._steady(keys, "goes") or YES
        if part := keys.get("initiative"):
            table = {"roll": part}
            if part.is_table:
                table = part.table("roll", "reroll", "heroes-first", required=("roll",))
            book.initiative = self._names().formula(table["roll"])
            book.rerolls, book.heroes_first = is_set(table, "reroll"), is_set(table, "heroes-first")

    def _steady(self, keys: dict[str, Part], key: str) -> Formula | None:
        return self._names().steady(keys[key]) if key in keys else None

    def _test(self, part: Part) -> Test:
        styles = ("dice", "advantage", "disadvantage")
        own = ("kind", *styles, "difficulty", "plain", "outcomes", "mishap", "double")
        word, label, _, keys = _entry(part, *_NAMING, *own, required=("dice",))
        kind = keys["kind"].choice("over", "under", "pool", "step") if "kind" in keys else "over"
        names = self._names("score", "difficulty")
        dice = {key: names.formula(keys[key]) for key in styles if key in keys}
        if (kind in ("pool", "step")) != ("score" in names.used):
            raise keys["dice"].wrong("file-score-in-dice")
        for key in ("mishap", "double"):
            texts = [str(keys[style].value) for style in dice]
            if key in keys and not (kind == "pool" and all(map(_COUNTED_POOL.fullmatch, texts))):
                raise keys[key].wrong("file-needs-pool", key=said(key))
        mishap = names.steady(keys["mishap"]) if "mishap" in keys else None
        double = keys["double"].integer(2) if "double" in keys else 0
        numbers = ("roll", "total", "margin", "score", "difficulty", *["mishap"] * bool(mishap))
        outcomes = []
        for each in keys["outcomes"].entries(MOST_OPTIONS) if "outcomes" in keys else ():
            entry = Entry(*_entry(each, *_NAMING, "if", "success", required=("if", "success")))
            guard = self._names(*numbers, has_character=False).steady(entry.keys["if"])
            if find_word([WORDS[n] for n in (*numbers[:3], "success", "failure")], each.key):
                raise each.wrong("file-name-reserved", text=shown(each.key))
            outcomes.append((entry, guard, entry.keys["success"].flag()))
        _check_distinct([entry for entry, _, _ in outcomes])
        self.book.purposes[f"own-{word.name}"] = label
        return Test(
            word, label, part, keys, kind, dice, is_set(keys, "plain"), outcomes, mishap, double
        )

    # --- What happens

    def _rules_and_actions(self) -> None:
        book, keys = self.book, self.keys
        own = (*_NAMING, "when", "every", "while", "resting", "unbroken", "steps")
        self._rules = [Entry(*_entry(p, *own, required=("steps",))) for p in self._section("rules")]
        _check_distinct(self._rules, in_formulas=False)
        book.damage, book.heal = self._amount_verb("damage"), self._amount_verb("heal")
        for deed in (book.damage, book.heal):
            deed.rule = self._called(deed.name, deed.part)
        book.triggers = [found for entry in self._rules if (found := self._trigger(entry))]
        for condition in book.conditions:
            if "then" in condition.keys:
                condition.then = self._reader(self._names()).read(condition.keys["then"])
        if "attack" in keys:
            table = keys["attack"].table("help", *_ACTION[3:], required=("steps",))
            word = Word(_VERBS["attack"])
            book.attack = self._action(word, spelt(word), keys["attack"], table, "attack")
        elif "weapon" in keys:
            raise keys["weapon"].wrong("file-key-alone", key=said("weapon"), allowed=said("attack"))
        more = ("uses", "takes", "once", "care", "alone", "player")
        for part in self._section("actions"):
            word, label, _, table = _entry(part, *_ACTION, *more, required=("steps",))
            book.actions.append(self._action(word, label, part, table, "action"))
        _check_distinct(book.deeds, in_formulas=False)
        for condition in book.conditions:
            if condition.then and not (condition.timed or condition.counted):
                raise condition.keys["then"].wrong("file-never-ends", name=condition.name)
        book.conditions += [deed.once for deed in book.actions if deed.once]

    def _reader(self, names: Names) -> StepReader:
        return StepReader(names, self._called)

    def _options(self, keys: dict[str, Part]) -> list[Score]:
        parts = keys["options"].entries(MOST_OPTIONS) if "options" in keys else []
        options = [self._score(part, "option") for part in parts]
        _check_distinct(options)
        for option in options:
            if "among" in option.keys:
                for word, item in zip(
                    option.param.choices(None), option.keys["among"].items(), strict=True
                ):
                    option.among[word.name] = self._names().formula(
                        item, word.name.replace("-", "_")
                    )
            if option.name in ("kind", "amount", "self", "excess"):
                raise option.part.wrong("file-name-reserved", text=option.name)
        return options

    def _amount_verb(self, name: str) -> Deed:
        """`damage` or `heal`, whose rule is read when it is first called."""
        part = self.keys.get(name, self.keys["tracks"])
        keys = part.table("help", "options", "steps") if name in self.keys else {}
        word, options = Word(_VERBS[name]), self._options(keys)
        for option in options:
            if option.param.required or option.param.kind is Kind.AMOUNT:
                raise option.part.wrong("file-option-needs-default", verb=said(name))
        return Deed(word, spelt(word), part, keys, options, Rule(self.book))

    def _called(self, name: str, part: Part) -> Rule:
        book, once = self.book, self.definitions.once
        if name == "do":
            entry = require(self._rules, part, part.string())
            return self._rule(entry)
        deed = book.damage if name == "damage" else book.heal
        steps = deed.keys.get("steps")
        if steps is None:
            track = next(each for each in book.tracks if each.is_health)
            effect = "gain" if track.counts_up == (name == "damage") else "lose"
            steps = Part(part.toml, {effect: {track.name: "amount"}}, deed.part.path)
        names = self._names("amount", *["kind"] * (deed is book.damage), options=deed.options)
        return once(name, deed.part, partial(self._reader(names).read, steps))

    def _rule(self, entry: Entry) -> Rule:
        read = partial(self._reader(self._names()).read, entry.keys["steps"])
        return self.definitions.once(entry, entry.part, read)

    def _trigger(self, entry: Entry) -> Trigger | None:
        """None for a rule that only others call."""
        keys, rule = entry.keys, self._rule(entry)
        if "when" in keys and "every" in keys:
            raise keys["every"].wrong("file-when-or-every")
        owners = {"while": ("when", "every"), "resting": ("every",), "unbroken": ("every",)}
        for key, needed in owners.items():
            if key in keys and keys.keys().isdisjoint(needed):
                raise keys[key].wrong("file-key-alone", key=said(key), allowed=said(*needed))
        guard = self._steady(keys, "while") or YES
        trigger = Trigger(entry.word, entry.label, entry.part, keys, rule, guard)
        trigger.resting, trigger.unbroken = is_set(keys, "resting"), is_set(keys, "unbroken")
        if "every" in keys:
            trigger.every = self._names().span(keys["every"])
        elif "when" in keys:
            moments = ("go", "turn", "fight", "scene", "episode", "adventure")
            trigger.when = keys["when"].choice(*moments)
        return trigger if trigger.every or trigger.when else None

    def _action(
        self, word: Word, label: Spelt, part: Part, keys: dict[str, Part], role: str
    ) -> Deed:
        book, options, alone = self.book, self._options(keys), is_set(keys, "alone")
        own = ("kind",) if role == "attack" else () if alone else ("self",)
        names = self._names(*own, options=options, has_actor=not alone)
        names.has_weapon = role == "attack" and "weapon" in self.keys
        needs = (
            [self._need(names, item) for item in keys["needs"].items()] if "needs" in keys else []
        )
        reader = self._reader(names)
        deed = Deed(word, label, part, keys, options, reader.read(keys["steps"]), needs, alone)
        deed.armed, deed.care = names.has_weapon, is_set(keys, "care")
        deed.has_tests = bool(names.results)
        is_set(keys, "player")
        if "uses" in keys:
            if not (supply := find_word(book.supplies, text := keys["uses"].string())):
                supplies = tuple(map(spelt, book.supplies))
                raise keys["uses"].unknown("file-unknown-supply", text, supplies)
            deed.uses = supply.name
        deed.takes = self._names().span(keys["takes"]) if "takes" in keys else None
        deed.once = self._once(deed, keys["once"]) if "once" in keys else None
        guarded = frozenset[str]().union(*[guard.reads for guard, _ in needs])
        is_limited = deed.uses or deed.takes or deed.once or guarded & reader.always_changes
        if deed.care and not is_limited:
            raise part.wrong("file-care-without-limit", name=word.name)
        for option in options:
            if option.param.required and (deed.care or role == "attack"):
                raise option.part.wrong("file-option-needs-default", verb=word.name)
        return deed

    def _need(self, names: Names, item: Part) -> tuple[Formula, Spelt]:
        keys = item.table("if", "else", required=("if",)) if item.is_table else {"if": item}
        text = " ".join(shown(keys["if"].value).split())
        return names.steady(keys["if"]), keys["else"].text() if "else" in keys else Spelt(
            text, text
        )

    def _once(self, deed: Deed, part: Part) -> Condition | None:
        """A hidden condition, which lasts a while or until the next wound."""
        is_flag = isinstance(part.value, bool)
        if is_flag and not part.value:
            return None
        # No name in a file has two hyphens in a row.
        condition = Condition(Word(f"tried--{deed.name}|"), deed.label, part, {}, hidden=True)
        condition.lasts = None if is_flag else self._names().span(part)
        self.definitions.holds(condition)
        note_span(condition, condition.lasts)
        return condition

    def _example(self, part: Part) -> Example:
        keys = part.table("name", "lines", "expect", required=("lines",))
        texts = [item.string(MOST_CHARACTERS) for item in keys["lines"].items()]

        def holds(guard: Formula) -> Callable[[Any, Any], bool]:
            return lambda rules, state: bool(guard.value(_Judged(rules, state)))

        expectations = [
            Expectation(shown(each.key), holds(self._names("dead").steady(each)), each.blame)
            for each in (keys["expect"].entries() if "expect" in keys else ())
        ]
        return Example(
            tuple("\n".join(texts).split("\n")), tuple(expectations), keys["lines"].blame
        )


class _Judged(Reading):
    """An example may also ask whether someone is dead."""

    @property
    def named(self) -> dict[str, int]:
        return {"dead": int(self.state.dead)}
