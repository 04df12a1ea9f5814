"""Reading `LINE then LINE…`, and playing it with its dice left to chance."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from charpie.engine.events import Msg, Refusal
from charpie.engine.text.words import fold_word, spelt
from charpie.engine.world import World
from charpie.language.names import Names
from charpie.language.parser import options_of
from charpie.language.request import Request, bind
from charpie.language.tokens import tokenise
from charpie.language.vocabulary import Vocabulary
from charpie.odds.plans import Line
from charpie.play.apply import apply
from charpie.play.calls import Call
from charpie.play.draft import Draft, OutOfPlace
from charpie.play.packs import packs_of
from charpie.play.steps import Step, Wait
from charpie.questions.forecast import refuse_extras
from charpie.questions.options import EFFORT, REPEAT, THEN, UNTIL

# Lines played, times the characters that each may change.
_LONGEST_PLAN = 1_000_000


class Unrolled(NamedTuple):
    """Every line to be played. By number: how often each is `skipped`, and why."""

    lines: list[Line]
    skipped: Counter[int]
    reasons: dict[int, Msg]


def read_plan(text: str, world: World, names: Names, verbs: Vocabulary) -> list[Request]:
    return [_read(line, world, names, verbs) for line in _split(text)]


def _split(text: str) -> Iterator[str]:
    lines, start = [], 0
    for token in tokenise(text):
        if not token.key and THEN.matches(token.value.rstrip(",")):
            lines.append(text[start : token.start])
            start = token.end
    for line in (*lines, text[start:]):
        if not line.strip():
            raise Refusal("odds-then-what")
        yield line.strip()


def _read(line: str, world: World, names: Names, verbs: Vocabulary) -> Request:
    word, *tokens = tokenise(line)
    own = options_of(verb) if (verb := verbs.find(word.value)) else {}
    for token in (word, *tokens):
        for param in (REPEAT, UNTIL, *EFFORT):
            if (key := fold_word(token.key or "")) in param.word.spellings and key not in own:
                raise Refusal("odds-option-first", name=spelt(param.word))
    request = bind(line, verbs.read(line, world), names)
    refuse_extras(request, anyway=True)
    return request


def unroll(plan: list[Request], repeat: int, world: World) -> Unrolled:
    """The steps of a plan played `repeat` times, each with the state of the fight that it meets."""
    unrolled = Unrolled([], Counter(), {})
    distinct: list[list[Line]] = [[] for _ in plan]
    size = 0
    for left in range(repeat, 0, -1):
        before, lines, skipped = world, [], []
        for number, request in enumerate(plan):
            fighting = world.setting.fight is not None
            try:
                draft = apply(Draft(world, None), request)
            except OutOfPlace as refusal:
                skipped.append(number)
                unrolled.reasons[number] = refusal.message
                continue
            world = draft.world
            if step := draft.unplayed:
                line = Line(number, step, fighting, request.parsed.anyway, _packs(step, world))
                lines.append(_shared(line, distinct[number]))
        times = left if _is_steady(before, world) else 1
        touched = (
            line.step.targets if isinstance(line.step, Call) else world.characters for line in lines
        )
        size += times * sum(len(each) or 1 for each in touched)
        if size > _LONGEST_PLAN:
            raise Refusal("odds-too-long")
        unrolled.lines.extend(lines * times)
        unrolled.skipped.update(skipped * times)
        if times == left:
            break
    return unrolled


def _packs(step: Step, world: World) -> tuple[int, ...]:
    if isinstance(step, Call):
        return step.packs
    # Those who rest may eat, and only a game that has supplies of its own can say so.
    resting = step.resting if isinstance(step, Wait) and world.game.supplies else ()
    return tuple(packs_of(world, resting))


def _shared(line: Line, known: list[Line]) -> Line:
    """Equal lines are one object, so that what is worked out for one serves for all."""
    for other in known:
        if (other.step, other.fighting, other.packs) == (line.step, line.fighting, line.packs):
            return other
    known.append(line)
    return line


def _is_steady(before: World, after: World) -> bool:
    """Whether the plan, played once more, would meet just what it met this time."""
    old, new = before.setting.fight, after.setting.fight
    if old and new:
        new = replace(new, turn=old.turn)
    return old == new and before.characters == after.characters
