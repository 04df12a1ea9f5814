"""A test character of any described game: her card, what an attack does to her, how she heals."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from typing import Any, NamedTuple

from charpie.engine import Gauge, Msg, Piece, Refusal, Track
from charpie.questions import Report, Writer
from charpie.table import Kind, Param, Table, clean, quote, read_line, write_value
from charpie.table.files import Described, File, import_files
from charpie.views import Response, View

PATIENT, OTHER = "Ana", "Bob"
_EFFORT = "budget=20000 samples=1000"
# Of work on one figure, while she waits to give her next answer.
_SECONDS = 3
_MOST_WAYS = 12
_NEGLIGIBLE = 0.001
_USUAL_SIZE = 10


class Outlook(NamedTuple):
    """After so much `damage`, in words: with no care, then with the best."""

    damage: int
    status: str
    survival: tuple[str, ...] = ()
    recovery: tuple[str, ...] = ()


class Attack(NamedTuple):
    """In words: the chance to `hit`, and the mean number of `blows` that fell her."""

    hit: str
    blows: str
    chart: object


class Odds(NamedTuple):
    """The `problem` says why some are missing."""

    attack: Attack | None
    outlooks: list[Outlook]
    problem: Msg | None


class Trial(NamedTuple):
    """`view` shows her after `wound` points of damage."""

    view: View
    who: int
    wound: int
    weapon: list[tuple[Param, str]]
    odds: Odds


def file_of(game: Described) -> File:
    return File(f"{game.name}.toml", game.description.encode())


def _size(pieces: Iterable[Piece]) -> int:
    for piece in pieces:
        if isinstance(piece, Gauge):
            return max(int(piece.most), 1)
        if isinstance(piece, Track):
            return len(piece.rows[0].boxes)
    return _USUAL_SIZE


def _weapon(table: Table, game: Described, typed: Mapping[str, str]) -> Iterator[tuple[Param, str]]:
    """Each figure that has no default: as typed, or that of the file's own first weapon."""
    known: dict[str, Any] = {}
    lines = [*game.example.splitlines(), *[line for each in game.examples for line in each.lines]]
    for line in lines:
        with suppress(Refusal):
            if not known and (parsed := read_line(clean(line), table.world)).action.name == "arm":
                known = dict(parsed.given)
    for param in game.combat.weapon_params if game.combat else ():
        if not param.required:
            continue
        usual = "1d6" if param.kind is Kind.AMOUNT else str(min(max(param.low, 5), param.high))
        if param.key in known:
            usual = write_value(param, known[param.key], table.world.rules, table.lang)
        yield param, typed.get(f"weapon.{param.name}", usual).strip()


def _asker(table: Table) -> Callable[[str], Response]:
    """Its questions share one allowance of time."""
    deadline = time.process_time() + _SECONDS

    def progress(share: float) -> None:
        if time.process_time() > deadline:
            raise Refusal("maker-too-slow")

    return lambda line: _played(table.send(line, progress=progress))


def _played(response: Response) -> Response:
    if not response.ok:
        raise Refusal("plain", text=response.error)
    return response


def _roughly(figure: str, *, exact: bool) -> str:
    return figure if exact else f"≈\u00a0{figure}"


def _attack(table: Table, out: Writer) -> Attack:
    ask, attack = _asker(table), f"attack {PATIENT} by={OTHER}"
    once = ask(f"odds {_EFFORT} {attack}").json()["odds"]
    if "verdict" not in once:
        raise Refusal("maker-no-attack", name=OTHER)
    hit = _roughly(out.percent(once["verdict"].get("success", 0)), exact=once["exact"])
    answer = ask(f"odds {_EFFORT} until=down {attack}")
    odds, report = answer.json()["odds"], answer.outcome
    assert isinstance(report, Report)
    # The mean is only that of the cases that got there.
    is_whole = odds["unresolved"] < _NEGLIGIBLE
    blows = _roughly(out.number(odds["mean"]), exact=odds["exact"]) if is_whole else "—"
    return Attack(hit, blows, report.blocks[0])


@contextmanager
def _after(table: Table, line: str) -> Iterator[Response]:
    response = _played(table.send(line))
    try:
        yield response
    finally:
        table.send("undo")


def _ways(table: Table, blow: str) -> list[tuple[str, float]]:
    """A blow may roll dice, as for the length of an agony: a line for each result, and its chance.

    If they are too many, the same line a few times over.
    """
    with _after(table, blow) as response:
        rolls = response.outcome.record.rolls
    if not rolls:
        return [(blow, 1)]
    if len(rolls) == 1 and (dice := table.send(f"odds {rolls[0].ask.dice}")).ok:
        results = dice.json()["odds"]["values"]
        if len(results) <= _MOST_WAYS:
            return [(f"{blow} dice={result}", chance) for result, chance in results.items()]
    return [(blow, 1 / _MOST_WAYS)] * _MOST_WAYS


def _outlook(table: Table, out: Writer, damage: int) -> Outlook:
    ask, statuses, exact, unaided, aided = _asker(table), set(), True, [], []
    for line, chance in _ways(table, f"damage {PATIENT} {damage}"):
        with _after(table, line) as blow:
            exact &= all(roll.real for roll in blow.outcome.record.rolls)
            statuses.add(status := blow.json()["characters"][PATIENT]["status"])
            if status != "dead":
                found = ask(f"prognosis {PATIENT} by={OTHER}").json()["prognosis"]
                exact &= found["exact"]
                unaided.append((chance, found["unaided"]))
                aided.append((chance, found["aided"]))
    status = statuses.pop() if len(statuses) == 1 else ""
    if status == "dead" and exact:
        return Outlook(damage, status)
    survival, recovery = zip(*[_course(out, each, exact) for each in (unaided, aided)], strict=True)
    return Outlook(damage, status, survival, recovery)


def _course(out: Writer, cases: list[tuple[float, Any]], exact: bool) -> tuple[str, str]:
    """Her chance to survive, and her mean time to be fit if she ever is."""
    survival = sum(chance * each["survival"] for chance, each in cases)
    times = [
        (chance * (each["survival"] - each["unresolved"]), each["mean"])
        for chance, each in cases
        if each["mean"] is not None
    ]
    recovery = out.words("maker-never-fit") if survival else "—"
    if (fit := sum(chance for chance, _ in times)) > 0:
        mean = sum(chance * seconds for chance, seconds in times) / fit
        recovery = _roughly(out.rough(mean), exact=exact) if mean else out.words("maker-at-once")
        if survival - fit > _NEGLIGIBLE:
            recovery = out.words("maker-not-always-fit", mean=recovery)
    return _roughly(out.percent(survival), exact=exact), recovery


@contextmanager
def _table(game: Described, lang: str) -> Iterator[Table]:
    with closing(Table(lang=lang, seed=0)) as table:
        _played(import_files(table, [file_of(game)]))
        _played(table.send(f"add {PATIENT} gender=f"))
        _played(table.send(f"add {OTHER}"))
        yield table


@lru_cache(maxsize=4)
def _odds(game: Described, lang: str, size: int, figures: str) -> Odds:
    """Kept, so that moving the slider works nothing out again."""
    with _table(game, lang) as table:
        for supply in game.supplies:
            table.send(f"stock {OTHER} {supply.name} 1")
        out, attack, outlooks, problem = Writer(table.view()), None, [], None
        for damage in sorted({-(-size // 2), size}):
            try:
                outlooks.append(_outlook(table, out, damage))
            except Refusal as refusal:
                problem = refusal.message
        if any(action.name == "attack" for action in game.actions):
            try:
                _played(table.send(f"arm {OTHER} Weapon {figures}"))
                attack = _attack(table, out)
            except Refusal as refusal:
                problem = refusal.message
        return Odds(attack, outlooks, problem)


def try_out(game: Described, typed: Mapping[str, str], lang: str) -> Trial:
    """On a table of its own, in memory. `typed` may hold a `wound`, and a weapon's figures."""
    with _table(game, lang) as table:
        who = min(table.world.characters)
        size, weapon = _size(table.view().card(who).pieces), list(_weapon(table, game, typed))
        # The slider's place is in hundredths, so that it stays put when her track changes size.
        place = typed.get("wound", "")
        share = min(int(place), 100) if place.isdecimal() and len(place) < 4 else 50
        if wound := -(-size * share // 100):
            table.send(f"damage {PATIENT} {wound}")
        figures = " ".join(f"{param.name}={quote(text)}" for param, text in weapon)
        return Trial(table.view(), who, wound, weapon, _odds(game, lang, size, figures))
