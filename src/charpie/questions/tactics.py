"""`tactics A,B against=C,D`: which targets and which of the game's choices win most often."""

from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from charpie.language.parser import Parsed
from charpie.language.request import Request
from charpie.language.writer import write_line
from charpie.odds.budget import RUN
from charpie.odds.fights.arena import Tally
from charpie.odds.fights.search import Preference, preferences, preferring
from charpie.questions.encounter import (
    THREAT,
    Encounter,
    Tactic,
    row_name,
    rows_of,
    tactic_in_words,
)
from charpie.questions.question import Question
from charpie.questions.report import Bars, Option, Report
from charpie.questions.wording import Writer

# Every plan gets a few fights. The most promising get enough to be within two points, and more
# while the work stays under so many runs of a rule, unless `samples` is given.
_SCREENING, _FEWEST, _FINALISTS = 500, 4_000, 2
_WORK = 150_000 * RUN
# Plans whose mean numbers of fighters out differ by less than this are as safe as one another.
_SAME_LOSSES = 0.03
_MOST_TARGETS, _MOST_PREFERENCES, _MOST_SHOWN = 4, 24, 8


class _Plan(NamedTuple):
    tactic: Tactic
    preferences: tuple[Preference, ...] = ()


class _Search:
    def __init__(self, asked: Encounter, out: Writer) -> None:
        self.asked, self.out, self.world = asked, out, out.view.world
        self.arena = asked.arena(self.world, asked.effort)
        self.lineup = asked.lineup(self.world)
        asked.check(self.world, self.lineup)
        self.usual = _Plan(asked.tactics[0])
        self.tallies: dict[_Plan, Tally] = {}
        self.untried = 0

    def run(self) -> list[_Plan]:
        """The plans that were tried, best first."""
        targets = list(map(_Plan, self._tactics()))
        singles = list(preferences(self.world.game, self.world.rules, self.lineup))
        singles, self.untried = singles[:_MOST_PREFERENCES], len(singles[_MOST_PREFERENCES:])
        screening = min(_SCREENING, self.asked.effort.samples)
        self._play([self.usual], screening, 0.1)
        self._play(targets, screening, 0.2)
        aimed = self._ranked()[0]
        self._play([_Plan(aimed.tactic, (single,)) for single in singles], screening, 0.55)
        self._play([self._together(aimed)], screening, 0.6)
        finalists = list(
            dict.fromkeys([*self._ranked()[:_FINALISTS], self._safest(self.tallies), self.usual])
        )
        wanted, budget = self.asked.effort.samples, self.arena.budget
        samples = wanted if "samples" in self.asked.request.given else min(wanted, _FEWEST)
        while True:
            began, goal = budget.spent, self.arena.goal
            self._play(finalists, samples, goal + (0.95 - goal) * 0.7)
            if samples == wanted or 2 * budget.spent - began > _WORK:
                break
            samples = min(2 * samples, wanted)
        # One that few fights flattered must not stay ahead for that.
        while (best := self._ranked()[0]) not in finalists:
            finalists.append(best)
            self._play([best], samples, 0.95)
        best = self._safest(finalists)
        return [best, *[plan for plan in self._ranked() if plan != best]]

    def _safest(self, plans: Container[_Plan]) -> _Plan:
        """Of those that may win the most often: the one that loses fewest, or the usual one."""
        tallies, top = self.tallies, self.tallies[self._ranked()[0]]
        close = [plan for plan in self._ranked() if plan in plans and _is_close(top, tallies[plan])]
        fewest = min(tallies[plan].losses for plan in close)
        safe = [plan for plan in close if tallies[plan].losses <= fewest + _SAME_LOSSES]
        return self.usual if self.usual in safe else safe[0]

    def _tactics(self) -> Iterator[Tactic]:
        """Only those that could make a difference."""
        lineup, usual = self.lineup, self.usual.tactic
        rows = sorted(rows_of(lineup, 1), key=len)
        names = ["pairs", "focus"] if len(lineup.sides[1].fighters) > 1 else []
        tactics = [Tactic(name) for name in names + [THREAT] * (len(rows) > 1)]
        for places in rows[:_MOST_TARGETS] if len(rows) > 1 else ():
            tactics.append(Tactic("focus", tuple(lineup.fighters[place].who for place in places)))
        return (tactic for tactic in tactics if tactic != usual)

    def _together(self, aimed: _Plan) -> _Plan:
        """With each change that helped on its own, where a better one does not contradict it."""
        chosen, taken = [], set[tuple[int, str]]()
        for plan in self._ranked():
            if plan == aimed:
                break
            for each in plan.preferences:
                # A way to attack belongs to the weapon that it was tried with.
                own = {(place, each.field.replace("weapon", "attack")) for place in each.places}
                if taken.isdisjoint(own):
                    chosen.append(each)
                    taken |= own
        return _Plan(aimed.tactic, tuple(chosen))

    def _play(self, plans: list[_Plan], samples: int, goal: float) -> None:
        arena, tallies = self.arena, self.tallies
        arena.step(goal)
        for plan in [plan for plan in plans if plan not in tallies]:
            aimed = self.asked.aimed(arena, self.lineup, plan.tactic)
            tallies[plan] = Tally(preferring(aimed, plan.preferences))
        arena.sample(samples, *[tallies[plan] for plan in plans])
        self.asked.sketch(self.out, self.lineup, tallies[self._ranked()[0]].win)

    def _ranked(self) -> list[_Plan]:
        """Among those that win as often, the one that leaves most standing, then the first."""
        return sorted(self.tallies, key=lambda p: (-self.tallies[p].win, self.tallies[p].losses))

    # --- In words

    def label(self, plan: _Plan, *, whole: bool = True) -> str:
        """Unless `whole`, a plan that has preferences is told by them alone."""
        out, told = self.out, []
        for places, field, value in plan.preferences:
            rows = [row for row in rows_of(self.lineup, 0) if row[0] in places]
            is_all = len(places) == len(self.lineup.places(0)) > 1
            names = ", ".join(row_name(self.lineup, row) for row in rows)
            if field == "passes":
                choice = out.words("way-passes", count=value)
            else:
                choice = str(value) if field == "weapon" else out.words(f"way-{value}")
            told.append(out.words("tactics-choice", names=names, all=is_all, choice=choice))
        if told and not whole and len(self.lineup.places(1)) > 1:
            return "+ " + out.words("tactics-and").join(told)
        words = [tactic_in_words(out, self.lineup, plan.tactic)] * (
            len(self.lineup.places(1)) > 1
        ) + told
        return out.words("tactics-and").join(words) or out.words("tactics-as-usual")

    def line(self, plan: _Plan) -> str:
        """The `skirmish` that plays it."""
        asked, view, fighters = self.asked, self.out.view, self.lineup.fighters
        given: dict[str, Any] = dict(asked.request.given) | {"tactic": plan.tactic.name}
        first = [*plan.tactic.first, *asked.tactics[1].first]
        given["first"] = tuple(view.characters[who].name for who in first)
        typed = [
            f"{fighters[place].character.name}:{self._typed(field, value)}"
            for places, field, value in plan.preferences
            for place in places
        ]
        given["prefer"] = ",".join(filter(None, [given.get("prefer"), *typed]))
        if by := given.get("by"):
            given["by"] = view.characters[by].name
        names = tuple(view.characters[who].name for who in asked.sides[0])
        given = {key: value for key, value in given.items() if value not in ("", ())}
        parsed = Parsed(asked.question.verbs.require("skirmish"), names, given=given)
        return write_line(parsed, self.world.rules, view.catalog.lang)

    def _typed(self, field: str, value: str | int) -> str:
        if field not in ("attack", "defence"):
            return str(value)
        return str(value) if "," in (words := self.out.words(f"way-{value}")) else words


def answer(question: Question, request: Request) -> Report:
    asked = Encounter(question, request, question.names.select(request.args["against"]))
    search = _Search(asked, out := Writer(question.view))
    arena, tallies = search.arena, search.tallies
    with arena.working():
        ranked = search.run()
        best, usual = tallies[ranked[0]], tallies[search.usual]
        arena.step(1)
        deaths = {each: arena.aftermath(each, 0, asked.by, days=False) for each in (best, usual)}
    asked.warn(out, search.world, search.lineup)
    wins = {"win": out.share(best.win, sure=False), "usual": out.share(usual.win, sure=False)}
    risks = {"risk": out.share(deaths[best].any_dead), "usual": out.share(deaths[usual].any_dead)}
    gain = "none" if best is usual else "losses" if _is_close(best, usual) else "wins"
    title = out.words("tactics-best", plan=search.label(ranked[0]), gain=gain, **wins)
    outcome = out.words(
        "tactics-deaths", same=best is usual, aided=bool(asked.by), by=asked.by, **risks
    )
    out.blocks.append(Option(title, (search.line(ranked[0]),), outcome))
    rivals = [plan for plan in ranked[1:] if _is_close(best, tallies[plan])]
    if rivals:
        out.say("tactics-too-close", plan=search.label(rivals[0]), others=len(rivals) - 1)
    shown = [p for rank, p in enumerate(ranked) if rank < _MOST_SHOWN or p == search.usual]
    bars = [
        out.bar(arena.findings(tallies[plan]), search.label(plan, whole=False), tallies[plan].win)
        for plan in shown
    ]
    added = [plan.tactic for plan in shown if plan.preferences and len(asked.sides[1]) > 1]
    base = tactic_in_words(out, search.lineup, added[0]) if added else ""
    out.blocks.append(Bars(out.words("tactics-ranking", base=base, added=bool(added)), tuple(bars)))
    out.explain("tactics-tried", count=len(ranked), untried=search.untried)
    asked.state_terms(out, search.world, search.lineup, ours=False)
    marks = out.small_print([arena.findings(best)], asked.people)
    asked.state_margin(out, deaths[best].margin)
    options: list[dict[str, Any]] = [
        {
            "label": search.label(plan),
            "line": search.line(plan),
            "tactic": plan.tactic.name,
            "win": tallies[plan].win,
            "samples": tallies[plan].fights,
            "usual": plan == search.usual,
            "close": plan in rivals,
        }
        for plan in ranked
    ]
    found = {"win": best.win, "any_dead": deaths[best].any_dead, "options": options}
    found["deaths_margin"] = float(deaths[best].margin)
    return out.report(tactics=marks | found)


def _is_close(best: Tally, other: Tally) -> bool:
    gain, margin = best.gain_over(other)
    return gain <= margin
