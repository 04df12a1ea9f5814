"""A test character of any described game: her card, what an attack does to her, how she heals."""

import time
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from typing import Any, NamedTuple

from charpie.engine import Gauge, Piece, Refusal, Track, msg
from charpie.questions import Report, Writer
from charpie.table import Kind, Param, Table, clean, quote, read_line, write_value
from charpie.table.files import Described, File, import_files
from charpie.views import Response, View

PATIENT, OTHER = "Ana", "Bob"
_EFFORT = "budget=20000 samples=1000"
# For each question. She is waiting to give her next answer.
_SECONDS = 2
_USUAL_SIZE = 10


class Outlook(NamedTuple):
    """After so much `damage`, in words: with no care, then with the best."""

    damage: int
    status: str
    survival: tuple[str, ...] = ()
    recovery: tuple[str, ...] = ()


class Trial(NamedTuple):
    """`view` shows her after `wound` of damage, of the `size` that her first track can take."""

    view: View
    who: int
    wound: int
    size: int
    weapon: list[tuple[Param, str]]
    # In words; empty if the game has no attack.
    hit: str
    blows: str
    chart: Any
    outlooks: list[Outlook]
    problem: str


def file_of(game: Described) -> File:
    return File(f"{game.name}.toml", game.description.encode())


def _size(pieces: list[Piece]) -> int:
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


def _ask(table: Table, line: str) -> Response:
    deadline = time.monotonic() + _SECONDS

    def progress(share: float) -> None:
        if time.monotonic() > deadline:
            raise Refusal("maker-too-slow")

    return _played(table.send(line, progress=progress))


def _played(response: Response) -> Response:
    if not response.ok:
        raise Refusal("plain", text=response.error)
    return response


def _roughly(figure: str, *, exact: bool) -> str:
    return figure if exact else f"≈\u00a0{figure}"


def _attack(table: Table, out: Writer) -> tuple[str, str, Any]:
    attack = f"attack {PATIENT} by={OTHER}"
    once = _ask(table, f"odds {_EFFORT} {attack}").json()["odds"]
    hit = _roughly(out.percent(once["verdict"].get("success", 0)), exact=once["exact"])
    answer = _ask(table, f"odds {_EFFORT} until=down {attack}")
    odds, report = answer.json()["odds"], answer.outcome
    assert isinstance(report, Report)
    # The mean is only that of the cases that got there.
    is_whole = odds["unresolved"] < 0.001
    blows = _roughly(out.number(odds["mean"]), exact=odds["exact"]) if is_whole else "—"
    return hit, blows, report.blocks[0]


def _outlook(table: Table, out: Writer, damage: int) -> Outlook:
    blow = _played(table.send(f"damage {PATIENT} {damage}"))
    try:
        status = blow.json()["characters"][PATIENT]["status"]
        if status == "dead":
            return Outlook(damage, status)
        found = _ask(table, f"prognosis {PATIENT} by={OTHER}").json()["prognosis"]
    finally:
        table.send("undo")
    # A blow that rolls dice could have left her otherwise.
    exact = found["exact"] and not blow.outcome.record.rolls
    courses = (found["unaided"], found.get("aided") or found["unaided"])

    def recovery(course: dict[str, Any]) -> str:
        if course["mean"] is None:
            return out.words("maker-never-fit") if course["survival"] else "—"
        mean = _roughly(out.rough(course["mean"]), exact=exact)
        if course["unresolved"] < 0.001:
            return mean
        return out.words("maker-not-always-fit", mean=mean)

    survival = [_roughly(out.percent(course["survival"]), exact=exact) for course in courses]
    return Outlook(damage, status, tuple(survival), tuple(map(recovery, courses)))


def try_out(game: Described, typed: Mapping[str, str], lang: str) -> Trial:
    """On a table of its own, in memory. `typed` may hold a `wound`, and a weapon's figures."""
    with closing(Table(lang=lang, seed=0)) as table:
        _played(import_files(table, [file_of(game)]))
        _played(table.send(f"add {PATIENT} gender=f"))
        _played(table.send(f"add {OTHER}"))
        for supply in game.supplies:
            table.send(f"stock {OTHER} {supply.name} 1")
        view, who = table.view(), min(table.world.characters)
        out, size = Writer(view), _size(list(view.card(who).pieces))
        weapon = list(_weapon(table, game, typed))
        attack: tuple[str, str, Any] = ("", "", None)
        outlooks, problems = [], []
        if any(action.name == "attack" for action in game.actions):
            try:
                figures = [f"{param.name}={quote(text)}" for param, text in weapon]
                _played(table.send(" ".join(["arm", OTHER, "Weapon", *figures])))
                attack = _attack(table, out)
            except Refusal as refusal:
                problems.append(refusal.message)
        for damage in sorted({-(-size // 2), size}):
            try:
                outlooks.append(_outlook(table, out, damage))
            except Refusal as refusal:
                problems.append(refusal.message)
        # The slider's place is in hundredths, so that it stays put when her track changes size.
        place = typed.get("wound", "")
        share = min(int(place), 100) if place.isdecimal() and len(place) < 4 else 50
        if wound := -(-size * share // 100):
            table.send(f"damage {PATIENT} {wound}")
        problem = view.text(problems[0] if problems else msg("plain", text=""))
        return Trial(table.view(), who, wound, size, weapon, *attack, outlooks, problem)
