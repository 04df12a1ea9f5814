"""The steps of a rule: reading each, and what it then does."""

import re
from collections.abc import Callable
from typing import Any

from charpie.dice import Dice
from charpie.dice.expression import Labelled, Node, unlabelled
from charpie.dice.formulas import Formula, Number, is_name
from charpie.engine import Spelt, Word
from charpie.engine.params import Kind
from charpie.engine.text.words import find_word, spelt
from charpie.games.described import life
from charpie.games.described.book import NO, YES, Book, Condition, Deed, Rule, Scope, Span, Step
from charpie.games.described.names import Names, Results, find, require
from charpie.games.described.rolling import Figure, penalties, roll_test, summed
from charpie.games.described.source import (
    DEEPEST_STEPS,
    LARGEST_RULE,
    MOST_OPTIONS,
    WORDS,
    Part,
    said,
    shown,
)

Keys = dict[str, Part]
# What a step can do, each with the keys that qualify it.
_EFFECTS = {
    "let": ("who",),
    "lose": ("who",),
    "gain": ("who",),
    "set": ("who",),
    "start": ("who", "for"),
    "end": ("who",),
    "die": ("who",),
    "damage": ("who", "kind", "with"),
    "heal": ("who", "with"),
    "test": ("who", "score", "difficulty", "advantage", "disadvantage", "as"),
    "do": ("who",),
    "say": (),
    "then": (),
    "stop": (),
}
_QUALIFIERS = tuple(dict.fromkeys(key for keys in _EFFECTS.values() for key in keys))
_MODIFIER = Spelt("modifier", "modificateur")
_INSERT = re.compile(r"\{([^{}]*)\}")


class StepReader:
    """Reads one rule. `called` gives another: that of a `do`, or of `damage` or `heal`."""

    def __init__(self, names: Names, called: Callable[[str, Part], Rule]) -> None:
        self.names, self.book, self.called = names, names.book, called
        # The tracks and conditions that it changes whatever happens, and whether it changes any.
        self.always_changes: set[str] = set()
        self._is_sure = True

    def read(self, part: Part | None) -> Rule:
        steps = self._steps(part, 0) if part else ()
        return Rule(self.book, steps, self.names.size)

    def _steps(self, part: Part, depth: int) -> tuple[Step, ...]:
        if depth > DEEPEST_STEPS:
            raise part.wrong("file-steps-too-deep", limit=DEEPEST_STEPS)
        return tuple(self._step(item, depth) for item in part.items())

    def _step(self, part: Part, depth: int) -> Step:
        keys = part.table("if", *_EFFECTS, *_QUALIFIERS, "else")
        wanted = [key for key in keys if key in _EFFECTS]
        allowed = {"if", *wanted, *[key for effect in wanted for key in _EFFECTS[effect]]}
        if not wanted:
            raise part.wrong("file-idle-step", allowed=said(*_EFFECTS))
        for key in keys.keys() - allowed - ({"else"} if "if" in keys else set()):
            owners = [effect for effect, own in _EFFECTS.items() if key in own] or ["if"]
            raise keys[key].wrong("file-key-alone", key=said(key), allowed=said(*owners))
        guard = self.names.formula(keys["if"]) if "if" in keys else None
        was_sure, self._is_sure = self._is_sure, self._is_sure and not guard
        effects: list[Step] = []
        for key in wanted:
            if key == "then":
                effects += self._steps(keys[key], depth + 1)
            else:
                effects += getattr(self, f"_{key}")(keys[key], keys)
        otherwise = self._steps(keys["else"], depth + 1) if "else" in keys else ()
        self._is_sure = was_sure and "stop" not in keys
        self.names.size += len(effects)
        if self.names.size > LARGEST_RULE:
            raise part.wrong("file-rule-too-large", limit=LARGEST_RULE)

        def step(scope: Scope) -> bool:
            scope.purpose = "amount"
            for effect in effects if guard is None or guard.value(scope) else otherwise:
                if effect(scope):
                    return True
            return False

        return step

    def _party(self, keys: Keys, usual: str = "target") -> Callable[[Scope], Scope]:
        parties = ("target", "actor") if self.names.has_actor else ("target",)
        who = keys["who"].choice(*parties) if "who" in keys else usual
        if who == "actor" and self.names.has_actor:
            return lambda scope: scope.actor
        return lambda scope: scope

    def _reaching(self, keys: Keys) -> Callable[[Scope], Scope]:
        """Whom a step changes."""
        party = self._party(keys)

        def reach(scope: Scope) -> Scope:
            found = party(scope)
            found.reached = True
            return found

        return reach

    def _purpose(self, name: str, label: Spelt) -> str:
        self.book.purposes.setdefault(f"own-{name}", label)
        return f"own-{name}"

    def _own_word(self, part: Part, text: str) -> Word:
        """A name that the rule gives. It must hide none of the file's."""
        book, word = self.book, part.word(text)
        entries = (*book.numbers, *book.scores, *book.tracks, *book.conditions, *book.values)
        if not is_name(word.name.replace("-", "_")):
            raise part.wrong("file-name-reserved", text=shown(text))
        if find((*entries, *self.names.options), text) or WORDS["kind"].matches(text):
            raise part.wrong("file-name-twice", text=shown(text))
        return word

    def _let(self, part: Part, keys: Keys) -> list[Step]:
        party = self._party(keys, "actor")

        def let(entry: Part) -> Step:
            formula = self.names.formula(entry)
            if not (word := find_word(self.names.own, entry.key)):
                self.names.own.append(word := self._own_word(entry, entry.key))
            label = Spelt(*[word.spelt(lang).replace("-", " ") for lang in ("en", "fr")])
            name, purpose = word.name, self._purpose(word.name, label)

            def step(scope: Scope) -> None:
                usual, scope.roller = scope.roller, party(scope).who
                scope.named[name] = scope.amount(formula, purpose)
                scope.roller = usual

            return step

        return [let(entry) for entry in part.entries()]

    def _moves(self, part: Part, keys: Keys, sign: int) -> list[Step]:
        """Down, up, or with a `sign` of 0 to a value."""
        book, used, reach = self.book, self.names.used, self._reaching(keys)

        def move(entry: Part) -> Step:
            track = require(book.tracks, entry, entry.key)
            formula, purpose = self.names.formula(entry), self._purpose(track.name, track.label)
            self.always_changes |= {track.name} if self._is_sure else set()
            if sign and WORDS["excess"] not in self.names.own:
                self.names.own.append(WORDS["excess"])

            def step(scope: Scope) -> None:
                is_silent = track.hidden and not formula.rolls
                points = formula.value(scope) if is_silent else scope.amount(formula, purpose)
                party = reach(scope)
                points = sign * max(points, 0) if sign else points
                if sign and "excess" in used:
                    wanted = track.value(party) + points
                    scope.named["excess"] = abs(wanted - life.bounded(party, track, wanted))
                _change(party, book, life.move, track, points, not sign)

            return step

        return [move(entry) for entry in part.entries()]

    def _lose(self, part: Part, keys: Keys) -> list[Step]:
        return self._moves(part, keys, -1)

    def _gain(self, part: Part, keys: Keys) -> list[Step]:
        return self._moves(part, keys, 1)

    def _set(self, part: Part, keys: Keys) -> list[Step]:
        return self._moves(part, keys, 0)

    def _held(self, item: Part) -> Condition:
        condition = require(self.book.conditions, item, item.string())
        if not condition.held:
            raise item.wrong("file-not-held", name=condition.name)
        self.always_changes |= {condition.name} if self._is_sure else set()
        return condition

    def _start(self, part: Part, keys: Keys) -> list[Step]:
        reach = self._reaching(keys)
        given = self.names.span(keys["for"], rolled=True) if "for" in keys else None

        def start(condition: Condition) -> Step:
            note_span(condition, given)
            return lambda scope: begin(scope, reach(scope), condition, given)

        return [start(self._held(item)) for item in part.items()]

    def _end(self, part: Part, keys: Keys) -> list[Step]:
        reach = self._reaching(keys)

        def end(condition: Condition) -> Step:
            return lambda scope: reach(scope).change(life.end, condition)

        return [end(self._held(item)) for item in part.items()]

    def _die(self, part: Part, keys: Keys) -> list[Step]:
        reach, book = self._reaching(keys), self.book

        def die(scope: Scope) -> bool:
            reach(scope).change(life.die, book)
            # An action goes on, since it has another character.
            return not scope.who

        return [die] if part.flag() else []

    def _stop(self, part: Part, keys: Keys) -> list[Step]:
        return [lambda scope: True] if part.flag() else []

    def _call(self, name: str, part: Part) -> Rule:
        rule = self.called(name, part)
        self.names.size += rule.size
        return rule

    def _do(self, part: Part, keys: Keys) -> list[Step]:
        reach, rule = self._reaching(keys), self._call("do", part)

        def do(scope: Scope) -> bool:
            _change(reach(scope), rule.book, life.play, rule)
            return _has_died(scope)

        return [do]

    def _damage(self, part: Part, keys: Keys) -> list[Step]:
        return [self._blow(self.book.damage, part, keys, "own-unharmed")]

    def _heal(self, part: Part, keys: Keys) -> list[Step]:
        return [self._blow(self.book.heal, part, keys, "own-unhealed")]

    def _blow(self, deed: Deed, part: Part, keys: Keys, unchanged: str) -> Step:
        formula, reach = self.names.formula(part), self._reaching(keys)
        take = life.Taking(self._call(deed.name, part), unchanged)
        given = {}
        for entry in keys["with"].entries(MOST_OPTIONS) if "with" in keys else ():
            numeric = [each for each in deed.options if each.param.kind is not Kind.CHOICE]
            given[require(numeric, entry, entry.key).param.key] = self.names.formula(entry)
        usual = {each.param.key: each.param.default for each in deed.options}
        kind = None
        if "kind" in keys and not (kind := find_word(self.book.kinds, keys["kind"].string())):
            kinds = tuple(map(spelt, self.book.kinds))
            raise keys["kind"].unknown("file-unknown-word", keys["kind"].value, kinds)

        def step(scope: Scope) -> bool:
            named = usual | {key: each.value(scope) for key, each in given.items()}
            named["kind"] = kind.name if kind else scope.named.get("kind")
            scope.purpose = deed.name
            blow = formula.node(scope), deed.name, scope.roller, tuple(named.items())
            reach(scope).change_by(take, life.roll_blow, *blow)
            return _has_died(scope)

        return step

    def _say(self, part: Part, keys: Keys) -> list[Step]:
        text = part.text()
        inserts = {
            found: self.names.steady(part, found or " ")
            for found in _INSERT.findall(f"{text.en} {text.fr}")
        }

        def say(scope: Scope) -> None:
            if scope.labelled:
                values = {found: str(each.value(scope)) for found, each in inserts.items()}
                texts = (_INSERT.sub(lambda m: values[m[1]], each) for each in (text.en, text.fr))
                scope.ctx.tell("own-says", text=Spelt(*texts))

        return [say]

    def _test(self, part: Part, keys: Keys) -> list[Step]:
        book, names, party = self.book, self.names, self._party(keys, "actor")
        test = require(book.tests, part, part.string())
        usual: dict[str, Formula] = {"difficulty": YES if test.kind == "pool" else NO}
        if "difficulty" in test.keys:
            usual["difficulty"] = Number(test.keys["difficulty"].integer())
        elif test.kind in ("over", "step") and "difficulty" not in keys and "as" not in keys:
            raise part.wrong("file-missing-key", key=said("difficulty"))
        if test.kind == "under" and "score" not in keys:
            raise part.wrong("file-missing-key", key=said("score"))
        score, difficulty, better, worse = (
            names.formula(keys[key]) if key in keys else usual.get(key, NO)
            for key in ("score", "difficulty", "advantage", "disadvantage")
        )
        for key in ("advantage", "disadvantage"):
            if key in keys and key not in test.dice:
                raise keys[key].wrong("file-test-lacks", test=test.name, key=said(key))
        results = self._results(keys.get("as"))
        results.tests.append(test)
        results.is_judged |= test.kind == "under" or "difficulty" in keys | test.keys
        names.size += sum(
            each.size for each in (*test.dice.values(), *[o[1] for o in test.outcomes])
        )
        styles = {1: "advantage", 0: "dice", -1: "disadvantage"}

        def step(scope: Scope) -> None:
            tester = party(scope)
            scope.purpose = f"own-{test.name}"
            own, needed = _figure(scope, score), _figure(scope, difficulty)
            parts = [] if test.plain else [*penalties(tester.rules, tester.state, book)]
            parts += [(_MODIFIER, tester.modifier)] if tester.modifier else []
            base = Figure(0) if test.kind == "step" else own
            working = summed(base.working, parts) if scope.labelled else 0
            total = Figure(base.value + sum([value for _, value in parts]), working)
            style = styles[bool(better.value(scope)) - bool(worse.value(scope))]
            given = (own if test.kind == "step" else total).value
            outer, tester.named = tester.named, {"score": given, "difficulty": needed.value}
            dice, ones = test.dice[style].node(tester), (test.mishap or NO).value(tester)
            tester.named = outer
            outer[results.key] = result = scope.ctx.stage(
                roll_test, test, dice, total, needed, ones, tester.who, results
            )
            outer.setdefault(" first", result)

        return [step]

    def _results(self, part: Part | None) -> Results:
        word = part.word(part.string()) if part else None
        if part and word and not is_name(word.name.replace("-", "_")):
            raise part.wrong("file-name-reserved", text=word.name)
        new = Results(word)
        known = next((each for each in self.names.results if each.key == new.key), None)
        self.names.results += [] if known else [new]
        return known or new


def _change(party: Scope, book: Book, rule: Callable[..., Any], *args: Any) -> None:
    """The harm that an action does is a new wound. That of a rule, such as bleeding, is not."""
    if party.who and book.cleared_by_a_wound:
        party.change(life.wounding, book, rule, *args)
    else:
        party.change(rule, *args)


def _has_died(scope: Scope) -> bool:
    """A rule on one state stops at its death."""
    return not scope.who and bool(scope.state.dead)


def _figure(scope: Scope, formula: Formula) -> Figure:
    if not scope.labelled:
        return Figure(formula.value(scope))
    node: Node = formula.node(scope)
    if formula.rolls and not isinstance(unlabelled(node), int):
        value = scope.roll(node)
        return Figure(value, Labelled(value, node.label) if isinstance(node, Labelled) else value)
    return Figure(Dice(node).low, node)


def note_span(condition: Condition, span: Span | None) -> None:
    if span:
        condition.timed |= bool(span.unit)
        condition.counted |= not span.unit


def begin(scope: Scope, party: Scope, condition: Condition, given: Span | None) -> None:
    """A step's own duration is worked out in the step, and the condition's on its bearer."""
    span = given or condition.lasts
    count = (scope if given else party).amount(span.count, "duration") if span else None
    party.change(life.begin, condition, count, span.unit if span else 0)
