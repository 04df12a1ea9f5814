"""How a character of a described game looks."""

from collections.abc import Iterator
from typing import Any

from charpie.engine import Badge, Box, Gauge, Msg, Piece, Row, Status, Tone, msg
from charpie.engine import Track as Boxes
from charpie.games.described.book import Book, Condition, Reading, Track, written
from charpie.games.described.rolling import penalties, summed

_MOST_BOXES = 30
_USUAL_BOXES = 12
_TONES = {Status.DYING: Tone.DANGER, Status.DOWN: Tone.WARNING}


def conditions_of(book: Book, scope: Reading) -> list[Condition]:
    return [] if scope.state.dead else [each for each in book.visible if each.holds.value(scope)]


def hurt(book: Book, scope: Reading) -> int:
    """By thirds of the worst track of health."""
    worst = 0
    for track in book.health:
        if harm := track.harm(scope.state):
            whole = track.high.value(scope) - max(track.low.value(scope), 0)
            worst = max(worst, -(-3 * harm // max(whole, 1)))
    return min(worst, 3)


def _shown(book: Book, scope: Reading) -> list[Track]:
    """A mere counter is left out while it stands at 0, where it started."""
    return [
        track
        for track in (book.health if scope.state.dead else book.tracks)
        if not track.hidden and (track.is_health or track.value(scope) or track.start.value(scope))
    ]


def _is_open_ended(track: Track, scope: Reading) -> bool:
    """Like temporary hit points, whose maximum is only a bound."""
    return not (track.is_health or track.counts_up or track.start.value(scope))


def _drawn(book: Book, track: Track, scope: Reading) -> Piece:
    label, value = msg("plain", text=track.label), track.value(scope)
    low, high = track.low.value(scope), track.high.value(scope)
    wanted = track.counts_up and high <= _USUAL_BOXES
    wanted = track.keys["boxes"].flag() if "boxes" in track.keys else wanted
    if not wanted and _is_open_ended(track, scope):
        return Badge(msg("own-count", track=track.label, value=value))
    harm = track.harm(scope.state) if track.is_health else 0
    tone = Tone.DANGER if 3 * harm > 2 * high else Tone.WARNING if 3 * harm > high else Tone.PLAIN
    if not (wanted and low == 0 < high <= _MOST_BOXES):
        return Gauge(label, value, high, tone)
    marked = value if track.counts_up else high - value
    boxes = (Box.CROSS,) * marked + (Box.EMPTY,) * (high - marked)
    return Boxes(label, (Row(boxes, tone=tone),))


def draw(book: Book, scope: Reading) -> Iterator[Piece]:
    yield from (_drawn(book, track, scope) for track in _shown(book, scope))
    for condition in conditions_of(book, scope):
        label = msg("plain", text=condition.label)
        if turns := getattr(scope.state, condition.turns, 0):
            label = msg("own-turns-left", condition=condition.label, turns=turns - scope.state.went)
        why = msg("plain", text=condition.keys["help"].text()) if "help" in condition.keys else None
        plain = Tone.WARNING if condition.penalty else Tone.PLAIN
        yield Badge(label, _TONES.get(condition.status or Status.UP, plain), why, public=True)
    if not scope.state.dead and (parts := penalties(scope.rules, scope.state, book)):
        total = sum(value for _, value in parts)
        why = msg("plain", text=written(summed(0, parts)))
        yield Badge(msg("own-penalty", penalty=total), Tone.WARNING, why)


def summary(book: Book, scope: Reading) -> Msg:
    parts: list[Any] = [
        msg("own-count", track=each.label, value=each.value(scope))
        if _is_open_ended(each, scope)
        else msg(
            "own-level", track=each.label, value=each.value(scope), most=each.high.value(scope)
        )
        for each in _shown(book, scope)
        if each is book.health[0] or getattr(scope.state, each.field)
    ]
    parts += [condition.label for condition in conditions_of(book, scope)]
    return msg("plain", text=(*parts, *[Msg("own-dead")] * scope.state.dead))
