"""Putting findings into a report: figures, small print, and the whole as plain text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from charpie.engine.events import Arg, Msg, Weight
from charpie.engine.parts import LeavesToTheGM
from charpie.engine.pieces import Tone
from charpie.engine.text.labels import field_label, title
from charpie.engine.text.units import DAY, HOUR, MINUTE
from charpie.engine.world import World
from charpie.language.values import write_value
from charpie.odds.findings import Findings
from charpie.play.record import Record
from charpie.questions.report import Bar, Bars, Block, Grid, Option, Report, Text
from charpie.views.outcome import plain_line
from charpie.views.view import View

# A sure thing may miss 1 by this much, through rounding and the ways that long waits let go.
ROUNDING = 1e-10
_BAR_WIDTH = 20
_MOST_NAMED = 6
_MOST_DESCRIBED = 12


class Writer:
    """Gathers blocks in the reader's language."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.blocks: list[Block] = []

    def words(self, id: str, /, **args: Arg) -> str:
        return self.view.text(Msg(id, args))

    def say(self, id: str, /, **args: Arg) -> None:
        self.blocks.append(Text(self.words(id, **args).strip()))

    def explain(self, id: str, /, **args: Arg) -> None:
        self.blocks.append(Text(self.words(id, **args), detail=True))

    def name(self, who: int) -> str:
        return self.view.characters[who].name

    def names(self, ids: Sequence[int], most: int = _MOST_NAMED) -> str:
        return ", ".join(map(self.name, ids[:most])) + "…" * (len(ids) > most)

    def number(self, value: float, decimals: int = 1) -> str:
        return self.view.catalog.number(value, decimals)

    def rough(self, seconds: float) -> str:
        return self.view.catalog.duration(rounded_up(seconds))

    def percent(self, chance: float) -> str:
        """A chance in words. Only the impossible is shown as 0%, and only the certain as 100%."""
        if 0 < chance < 0.0001:
            figure = f"< {self.number(0.01, 2)}"
        elif 0.9999 < chance < 1 - ROUNDING:
            figure = f"> {self.number(99.99, 2)}"
        else:
            figure = self.number(100 * chance, 1 if 0.01 <= chance <= 0.99 else 2)
        return f"{figure}\u00a0%" if self.view.catalog.lang == "fr" else f"{figure}%"

    def share(self, chance: float, *, sure: bool = True) -> str:
        """An estimated chance, to the point. Unless `sure`, it is never shown as 0% or 100%."""
        is_whole = sure and not ROUNDING < chance < 1 - ROUNDING
        figure = "" if is_whole else "< 1" if chance < 0.005 else "> 99" if chance > 0.995 else ""
        figure = figure or str(round(100 * chance))
        return f"{figure}\u00a0%" if self.view.catalog.lang == "fr" else f"{figure}%"

    def days(self, days: float) -> str:
        return "< 1" if 0 < days < 0.95 else self.number(days if days < 10 else round(days))

    def chance(self, findings: Findings, chance: float) -> str:
        if not findings.samples:
            return self.percent(chance)
        low, high = (
            self.number(100 * end, 2 if chance < 0.01 or chance > 0.99 else 1)
            for end in findings.interval(chance)
        )
        return f"{self.percent(chance)} ({low}–{high})"

    def bar(self, findings: Findings, label: str, chance: float, tone: Tone = Tone.PLAIN) -> Bar:
        return Bar(label, min(chance, 1.0), self.chance(findings, chance), tone)

    def sureness(self, found: Sequence[Findings]) -> str:
        if sampled := next((findings for findings in found if findings.samples), None):
            margin = self.number(100 * sampled.margin, 2)
            from babel.numbers import format_decimal

            samples = format_decimal(sampled.samples, locale=self.view.catalog.lang)
            return self.words("odds-estimated", samples=samples, margin=margin)
        return self.words("odds-exact")

    def small_print(
        self, found: Sequence[Findings], people: Iterable[int] = (), world: World | None = None
    ) -> dict[str, Any]:
        """Say how sure an answer is and what it rests on, and return the same for its JSON."""
        json, world, people = marks(found), world or self.view.world, list(people)
        if undecided := _undecided(world, found, people):
            json |= {"exact": False, "undecided": [self.name(who) for who in undecided]}
            told = (self.words("odds-undecided", who=who, what=it) for who, it in undecided.items())
            self.blocks[:0] = map(Text, told)
        if not undecided or any(findings.samples for findings in found):
            self.blocks.append(Text(self.sureness(found), detail=True))
        read = set[str]().union(*[findings.read for findings in found])
        if keys := world.game.rulebook.assumed(world.rulings, read):
            json["assumed"] = list(keys)
            self.explain("rests-on-assumed", rules=self.rulings(world, keys))
        by_guesses: dict[tuple[str, ...], list[int]] = {}
        for who in people:
            by_guesses.setdefault(world.characters[who].assumed, []).append(who)
        for names, ids in [item for item in by_guesses.items() if item[0]]:
            words = (param.word for param in world.game.scores if param.name in names)
            scores = tuple(field_label(self.view.catalog, word) for word in words)
            self.explain("odds-scores-assumed", names=self.names(ids), scores=scores)
        return json

    def rulings(self, world: World, keys: Iterable[str]) -> tuple[str, ...]:
        """Each by its title, with its value unless that is a whole table."""
        rulebook, values, found = world.game.rulebook, world.rulings.values, []
        for key in keys:
            name = title(self.view.catalog, rulebook.keys[key], "rule")
            shown = self.view.text(rulebook.shown(key, values[key]))
            found.append(name if isinstance(values[key], dict) else f"{name} ({shown})")
        return tuple(found)

    def setting(self, line: str, people: Iterable[int]) -> None:
        """What a stranger needs to read an answer: the game, the question, and who is in it."""
        world = self.view.world
        self.explain("odds-setting", game=Msg("game-title"), line=line)
        alike: dict[str, list[int]] = {}
        for who in people:
            alike.setdefault(self._sheet(who), []).append(who)
        for sheet, ids in list(alike.items())[:_MOST_DESCRIBED]:
            self.explain("odds-character", names=self.names(ids), sheet=sheet)
        if len(alike) > _MOST_DESCRIBED:
            self.explain(
                "odds-more-people", count=sum(map(len, [*alike.values()][_MOST_DESCRIBED:]))
            )
        if world.rulings.house:
            self.explain("odds-house-rules", rules=self.rulings(world, world.rulings.house))

    def _sheet(self, who: int) -> str:
        world, say, card = self.view.world, self.view.catalog, self.view.card(who)
        parts = []
        for param in world.game.scores:
            value = card.scores.get(param.name, False)
            if value and param.name not in card.assumed:
                shown = "" if value is True else write_value(param, value, world.rules, say.lang)
                parts.append(f"{field_label(say, param.word)} {shown}".strip())
        return ", ".join([*parts, *(weapon.name for weapon in card.weapons), card.summary])

    def caption(self) -> list[str]:
        """The small print so far, for a picture that must stand alone."""
        return [block.text for block in self.blocks if isinstance(block, Text) and block.detail]

    def report(self, **extras: Any) -> Report:
        lines = [line for block in self.blocks for line in _lines(block)]
        return Report(_record(lines), extras=extras, blocks=tuple(self.blocks))


def _undecided(world: World, found: Sequence[Findings], people: list[int]) -> dict[int, Msg]:
    undecided = {who: what for findings in found for who, what in findings.undecided.items()}
    if isinstance(game := world.game, LeavesToTheGM):
        states = {who: world.characters[who].state for who in people}
        undecided |= {who: what for who, each in states.items() if (what := game.undecided(each))}
    return undecided


def rounded_up(seconds: float) -> int:
    """To its two largest units: seconds mean nothing in a week's forecast."""
    unit = HOUR if seconds > DAY else MINUTE if seconds > HOUR else 1
    return -int(-seconds // unit) * unit


def marks(found: Sequence[Findings]) -> dict[str, Any]:
    sampled = next((findings for findings in found if findings.samples), None)
    if sampled is None:
        return {"exact": True}
    return {
        "exact": False,
        "samples": sampled.samples,
        "seed": sampled.seed,
        "margin": sampled.margin,
    }


def document(kind: str, text: str, **extras: Any) -> Report:
    return Report(_record([(text, Weight.STORY)]), extras=extras, document=kind)


def _record(lines: Iterable[tuple[str, Weight]]) -> Record:
    events = [plain_line(text, weight) for text, weight in lines]
    return Record(events=tuple(events))


def _lines(block: Block) -> Iterator[tuple[str, Weight]]:
    match block:
        case Text():
            yield block.text, Weight.DETAIL if block.detail else Weight.STORY
        case Bars():
            yield block.title, Weight.STORY
            width = max(len(bar.label) for bar in block.bars)
            for bar in block.bars:
                drawn = ("█" * round(bar.length * _BAR_WIDTH)).ljust(_BAR_WIDTH, "░")
                yield f"  {bar.label:{width}} {drawn} {bar.figure}", Weight.STORY
        case Grid():
            rows = (block.head, *block.rows)
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            for row in rows:
                yield "  ".join(map(str.rjust, row, widths)), Weight.STORY
        case Option():
            yield block.title, Weight.STORY
            yield block.outcome, Weight.DETAIL
            yield from ((f"> {line}", Weight.DETAIL) for line in block.lines)
