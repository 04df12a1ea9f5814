"""`balance A,B against=MODEL`: how many copies of a foe make the fight that the GM wants."""

from msgspec.structs import replace

from charpie.engine.events import Refusal
from charpie.engine.pieces import Tone
from charpie.language.request import Request
from charpie.odds.fights.arena import Tally
from charpie.odds.fights.lineup import Lineup
from charpie.odds.fights.search import largest
from charpie.play.characters import copy_of
from charpie.questions.encounter import MOST_FIGHTERS, Encounter, stem
from charpie.questions.question import Question
from charpie.questions.report import Bar, Bars, Report
from charpie.questions.wording import Writer

# The fights for each count, which put it within two points. One that is near a bound gets more.
_FEWEST, _ROUGH = 2_500, 300
_TURNS_NEAR_A_BOUND = 1_000_000
# The curve has every count up to this one, and as far past the answer.
_WHOLE_CURVE, _BEYOND = 10, 2


class _Search:
    def __init__(self, question: Question, request: Request, out: Writer) -> None:
        args, self.world, self.out = request.args, question.view.world, out
        self.model: int = args["against"]
        self.others = question.names.select(args["plus"] or ())
        self.asked = Encounter(question, request, [*self.others, self.model])
        self.arena = self.asked.arena(self.world, self.asked.effort)
        self.win: float = args["win"] / 100
        self.deaths: float | None = None if args["deaths"] is None else args["deaths"] / 100
        self.most = MOST_FIGHTERS + 1 - len(self.asked.people)
        self.tallies: dict[int, Tally] = {}
        self.risks: dict[int, float] = {}
        self._done = self.margin = 0.0
        self.asked.check(self.world, self.lineup(1))

    def lineup(self, count: int) -> Lineup:
        asked, cast = self.asked, self.world.characters
        copy = replace(copy_of(self.world, cast[self.model], {}), name=cast[self.model].name)
        foes = [asked.fighter(who, cast[who]) for who in self.others]
        return asked.lineup(self.world, foes + [asked.fighter(self.model, copy)] * count)

    def run(self) -> int:
        guess = len(self.asked.sides[0])
        if self.asked.is_awaited:
            rough = self._play(guess := min(guess, self.most), _ROUGH)
            self.asked.sketch(self.out, rough.lineup, rough.win)
        count = largest(self._holds, guess, self.most)
        near = range(1 if count <= _WHOLE_CURVE else count - _BEYOND, count + _BEYOND + 1)
        for each in [each for each in near if each <= self.most]:
            self._play(each, _FEWEST)
        return count

    def _play(self, count: int, samples: int) -> Tally:
        asked, arena = self.asked, self.arena
        if count not in self.tallies:
            self.tallies[count] = Tally(asked.aimed(arena, self.lineup(count)))
        tally, wanted = self.tallies[count], asked.effort.samples
        is_given = "samples" in asked.request.given and samples != _ROUGH
        if tally.fights < (samples := wanted if is_given else min(samples, wanted)):
            # How many counts it will take is not known.
            self._done += (1 - self._done) / 6
            arena.step(self._done)
            arena.sample(samples, tally)
            self.risks.pop(count, None)
        return tally

    def risk(self, count: int) -> float:
        if count not in self.risks:
            after = self.arena.aftermath(self.tallies[count], 0, self.asked.by, days=False)
            self.risks[count], self.margin = after.any_dead, max(self.margin, float(after.margin))
        return self.risks[count]

    def _slack(self, count: int) -> float:
        """By how much a count meets the nearer of the GM's bounds; negative if it misses one."""
        slack = self.tallies[count].win - self.win
        return slack if self.deaths is None else min(slack, self.deaths - self.risk(count))

    def _holds(self, count: int) -> bool:
        tally = self._play(count, _FEWEST)
        if abs(self._slack(count)) < self.arena.findings(tally).margin:
            self._play(count, round(_TURNS_NEAR_A_BOUND // tally.effort, -3))
        return self._slack(count) >= 0


def answer(question: Question, request: Request) -> Report:
    if request.args["against"] in request.targets:
        raise Refusal("named-twice", who=request.args["against"])
    search = _Search(question, request, out := Writer(question.view))
    asked, arena, tallies = search.asked, search.arena, search.tallies
    with arena.working():
        count = search.run()
        risks = {each: search.risk(each) for each in sorted(tallies)}
    shown = max(count, 1)
    lineup = tallies[shown].lineup
    name = out.name(search.model) if search.others else stem(lineup.fighters[-1])
    asked.warn(out, search.world, lineup)
    figures = {"win": out.share(tallies[shown].win, sure=False), "risk": out.share(risks[shown])}
    kind = "none" if not count else "most" if count == search.most else "found"
    out.say(f"balance-{kind}", count=count, name=name, **figures)
    if count and count + 1 in tallies:
        is_lost = tallies[count + 1].win < search.win
        chance = tallies[count + 1].win if is_lost else risks[count + 1]
        out.say("balance-one-more", lost=is_lost, chance=out.share(chance))
    bars = [
        Bar(
            f"{name} ×{each}",
            tallies[each].win,
            out.words(
                "balance-row", win=out.share(tallies[each].win, sure=False), risk=out.share(risk)
            ),
            Tone.GOOD if each == count else Tone.WARNING if each > count else Tone.PLAIN,
        )
        for each, risk in risks.items()
    ]
    out.blocks.append(Bars(out.words("balance-curve"), tuple(bars)))
    bounds = {"win": out.share(search.win), "deaths": out.share(search.deaths or 0)}
    out.explain("balance-bounds", bounded=search.deaths is not None, **bounds)
    if search.others:
        out.explain("balance-plus", names=out.names(search.others))
    asked.state_terms(out, search.world, lineup)
    least = min(tallies.values(), key=lambda tally: tally.fights)
    marks = out.small_print([arena.findings(least)], asked.people)
    asked.state_margin(out, search.margin)
    rows = [
        {"count": each, "win": tallies[each].win, "any_dead": risk, "samples": tallies[each].fights}
        for each, risk in risks.items()
    ]
    return out.report(
        balance=marks | {"count": count, "rows": rows, "deaths_margin": search.margin}
    )
