"""What a question must offer to be asked again under other scores or rulings."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from charpie.engine.events import Refusal
from charpie.engine.world import World
from charpie.language.request import Request
from charpie.odds.findings import Findings
from charpie.odds.solving import Effort
from charpie.play.packs import packs_of
from charpie.questions.question import Question
from charpie.questions.wording import Writer


class Measure(NamedTuple):
    """One figure of an answer: a `chance`, a `number` or a time in `seconds`; `None` for never.

    It may be about one character, `who`, and have a `margin` on top of its findings'.
    """

    label: str
    kind: str
    value: float | None
    who: int = 0
    margin: float = 0.0


class Forecast(ABC):
    """A question that has been read. `people` are those it names."""

    effort: Effort
    people: list[int]

    @abstractmethod
    def find(self, world: World, effort: Effort) -> Findings: ...

    @abstractmethod
    def measures(self, out: Writer, world: World, findings: Findings) -> list[Measure]:
        """The main figures, as columns of a comparison. One that a case lacks counts as 0,
        unless it is about someone who is not in that case.
        """

    @abstractmethod
    def json(self, world: World, findings: Findings) -> dict[str, Any]: ...

    def doomed(self, findings: Findings) -> list[int]:
        """Those whom it is about, if they are all sure to die."""
        return []

    def warn(self, out: Writer, found: Sequence[Findings]) -> None:  # noqa: B027
        """Add any warning that the reader needs before the figures."""


def effort_of(question: Question, args: Mapping[str, Any]) -> Effort:
    """The budget and samples asked for. The seed is the table's, or else always 0."""
    return Effort(args["budget"], args["samples"], question.seed or 0, question.progress)


def part_of(effort: Effort, done: int, parts: int) -> Effort:
    """The effort for one of `parts` answers, whose progress is scaled to the whole."""
    report = effort.progress
    if report is None:
        return effort
    report(done / parts)
    return Effort(effort.states, effort.samples, effort.seed, lambda s: report((done + s) / parts))


def states_of(world: World) -> dict[int, Any]:
    states = {who: character.state for who, character in world.characters.items()}
    return states | packs_of(world, world.characters)


def refuse_extras(request: Request, *, anyway: bool = False) -> None:
    """Refuse `dice=`, `post=` and `anyway`, which mean nothing to a question."""
    if request.parsed.answers:
        raise Refusal("odds-takes-no-dice")
    if request.parsed.post or (request.parsed.anyway and not anyway):
        raise Refusal("odds-changes-nothing")
