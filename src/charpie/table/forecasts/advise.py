"""`advise WHO by=X`: the care open now, best first."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from charpie.engine.game import Move
from charpie.engine.units import DAY
from charpie.odds.findings import Findings
from charpie.odds.moves import action_of
from charpie.odds.recovery import (
    ALIVE_AT_ONCE,
    PLAYED,
    REFUSED,
    WOUNDS_AT_END,
    WOUNDS_AT_ONCE,
    Recovery,
)
from charpie.odds.solving import solve
from charpie.table.command import Request
from charpie.table.forecasts.forecast import effort_of, part_of, refuse_extras, states_of
from charpie.table.forecasts.prognosis import Course, require_alive
from charpie.table.forecasts.wording import Writer
from charpie.table.language.parser import Parsed
from charpie.table.language.writer import write_line
from charpie.table.question import Question
from charpie.table.report import Option, Report
from charpie.table.views import View

_MOST_SHOWN = 8
# Figures that differ by less are equal, and the plainer care comes first.
_DECIMALS = 9


class _Weighed(NamedTuple):
    """The wounds are means, for a patient who lives."""

    moves: Sequence[Move]
    findings: Findings
    dead: float
    wounds: float | None
    wounds_later: float | None

    @classmethod
    def of(cls, moves: Sequence[Move], findings: Findings) -> "_Weighed":
        course, chances = Course(findings), findings.chances
        alive = chances[ALIVE_AT_ONCE,]
        wounds = chances[WOUNDS_AT_ONCE,] / alive if alive else None
        later = chances[WOUNDS_AT_END,] / course.survival if course.survival else None
        return cls(moves, findings, course.dead, wounds, later)

    @property
    def rank(self) -> list[float]:
        figures = (self.dead, self.wounds, self.wounds_later)
        return [float("inf") if each is None else round(each, _DECIMALS) for each in figures]


def answer(question: Question, request: Request) -> Report:
    refuse_extras(request)
    view, world, out = question.view, question.view.world, Writer(question.view)
    (who,), by, effort = request.targets, request.args["by"], effort_of(question, request.args)
    require_alive(world, [who, by])
    game, states = world.game, states_of(world)
    # Doing nothing is last among equals: care may spare a scar, which no figure here counts.
    ways = [*(care.moves for care in game.cares(world.rules, states[who], states[by])), ()]
    weighed, fighting = [], world.setting.fight is not None
    for done, moves in enumerate(ways):
        job = Recovery(game, world.rules, states, who, DAY, by=by, first=moves, fighting=fighting)
        weighed.append(_Weighed.of(moves, solve(job, part_of(effort, done, len(ways)))))
    # A care that is in part always refused is a shorter one, already listed.
    ranked = [each for each in weighed if len(each.findings.under(PLAYED)) == len(each.moves)]
    ranked.sort(key=lambda each: each.rank)
    if len(ranked) == 1:
        reason = weighed[0].findings.reasons.get(REFUSED, "")
        out.say("advise-no-care", who=who, by=by, reason=reason)
    else:
        out.say("advise-title", who=who, by=by)
    options: list[dict[str, Any]] = []
    for place, each in enumerate(ranked, 1):
        lines = tuple(_line(view, move, who, by) for move in each.moves)
        options.append(
            {"lines": list(lines), "dead": each.dead}
            | {"wounds": each.wounds, "wounds_later": each.wounds_later}
        )
        if place <= _MOST_SHOWN or not lines:
            title = f" {out.words('odds-then')} ".join(lines) or out.words("advise-nothing")
            out.blocks.append(Option(f"{place}. {title}", lines, _outcome(out, each)))
    out.explain("advise-method")
    marks = out.small_print([each.findings for each in ranked], dict.fromkeys([who, by]))
    return out.report(advice=marks | {"options": options})


def _line(view: View, move: Move, who: int, by: int) -> str:
    action, characters = action_of(view.world.game, move), view.characters
    given = {"by": characters[by].name, **move.args}
    parsed = Parsed(action, (characters[who].name,), given=given)
    return write_line(parsed, view.world.rules, view.catalog.lang)


def _outcome(out: Writer, weighed: _Weighed) -> str:
    dead = out.chance(weighed.findings, weighed.dead)
    if weighed.wounds is None or weighed.wounds_later is None:
        return out.words("advise-death", dead=dead)
    now, later = out.number(weighed.wounds, 2), out.number(weighed.wounds_later, 2)
    return out.words("advise-outcome", dead=dead, now=now, later=later)
