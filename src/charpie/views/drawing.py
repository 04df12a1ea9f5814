"""A card in characters, for the terminal and for posts. It reads the same without colour."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from charpie.engine.events import Arg, Msg
from charpie.engine.game import Status
from charpie.engine.pieces import Badge, Body, Box, Countdown, Gauge, Piece, Row, Tone, Track
from charpie.engine.text.units import HOUR
from charpie.language.values import write_value
from charpie.views.view import View

MARKS = {Box.EMPTY: "·", Box.SLASH: "/", Box.CROSS: "X", Box.FILLED: "■"}
STATUS_TONES = {
    Status.UP: Tone.GOOD,
    Status.DOWN: Tone.WARNING,
    Status.DYING: Tone.DANGER,
    Status.DEAD: Tone.DANGER,
}
_TAGS = ("npc", "hidden", "offstage")
_GAUGE_WIDTH = 20
# Rows this short and without a label, as on a monitor, are drawn side by side.
_SHORT_ROW = 3


class Span(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    strong: bool = False


Spans = list[Span]
Words = Callable[[Arg], str]


def draw_card(view: View, who: int, *, full: bool = True) -> list[Spans]:
    """The lines of a card; if `full`, with the reasons, the scores and the notes."""
    card, say = view.card(who), view.catalog
    state = card.status_text if card.own else card.looks
    title = [Span(card.name, strong=True), Span(" — "), Span(state, STATUS_TONES[card.status])]
    tags = [view.about(who, Msg(f"tag-{tag}")) for tag in _TAGS if getattr(card, tag)]
    tags += [f"@{group}" for group in card.groups]
    if tags:
        title.append(Span(f" ({', '.join(tags)})"))
    lines = _pieces(card.pieces, lambda label: view.about(who, label), view, full)
    if card.counted:
        lines.append([Span(say("card-supplies", items=tuple(card.counted)))])
    if full and card.scores:
        lines.append([Span(sheet_as_text(view, who))])
    if full:
        lines += [[Span(say("card-weapon", **weapon._asdict()))] for weapon in card.weapons]
        lines += [[Span(say("card-note", text=note))] for note in card.notes]
    return [title, *([Span("  "), *line] for line in lines)]


def card_as_text(view: View, who: int, *, full: bool = True) -> str:
    lines = draw_card(view, who, full=full)
    return "\n".join("".join(span.text for span in line).rstrip() for line in lines)


def sheet_as_text(view: View, who: int) -> str:
    """The scores as they would be typed, the assumed ones starred."""
    card, world, lang = view.card(who), view.world, view.catalog.lang
    words = []
    for param in world.game.scores:
        value = card.scores.get(param.name)
        if value is True:
            words.append(param.word.spelt(lang))
        elif value is not None and value is not False:
            text = write_value(param, value, world.rules, lang)
            words.append(f"{param.word.spelt(lang)}={text}{'*' * (param.name in card.assumed)}")
    return " ".join([*words, view.catalog("card-assumed")] if card.assumed else words)


def _pieces(pieces: Sequence[Piece], words: Words, view: View, full: bool) -> list[Spans]:
    lines: list[Spans] = []
    badges: Spans = []
    reasons: list[Spans] = []
    for piece in pieces:
        match piece:
            case Track():
                lines += _track(piece, words)
            case Body():
                limbs = (piece.left_arm, piece.right_arm, piece.left_leg, piece.right_leg)
                lines += _rows(list(map(_brief, (piece.head, piece.torso, *limbs))), words)
            case Gauge():
                lines.append(_gauge(piece, words))
            case Badge() if full and piece.why is not None:
                label = Span(f"[{words(piece.label)}]", piece.tone)
                reasons.append([label, Span(f" {words(piece.why)}")])
            case Badge():
                badges += [Span(f"[{words(piece.label)}]", piece.tone), Span(" ")]
            case Countdown():
                text = view.catalog("countdown", label=words(piece.label), left=piece.seconds)
                if piece.seconds >= HOUR:
                    text += f" ({view.moment(view.clock + piece.seconds)})"
                badges += [Span(f"[{text}]", piece.tone), Span(" ")]
    return lines + [badges] * bool(badges) + reasons


def _gauge(gauge: Gauge, words: Words) -> Spans:
    share = max(0, min(gauge.value, gauge.most)) * _GAUGE_WIDTH
    filled = -(-share // max(gauge.most, 1))
    bar = Span(("█" * filled).ljust(_GAUGE_WIDTH, "░"), gauge.tone)
    return [
        Span(f"{words(gauge.label)} "),
        bar,
        Span(f" {gauge.value}/{gauge.most}".replace("-", "−")),
    ]


def _brief(location: Row) -> Row:
    """Captions take a line, which an unwounded location is not worth."""
    return replace(location, captions=()) if set(location.boxes) == {Box.EMPTY} else location


def _track(track: Track, words: Words) -> list[Spans]:
    title = Span(words(track.label))
    if all(len(row.boxes) <= _SHORT_ROW and not row.captions for row in track.rows) and not any(
        row.label for row in track.rows[:1]
    ):
        line = [Span(title.text.ljust(12))]
        for row in track.rows:
            marks = "".join(MARKS[box] for box in row.boxes)
            label = f"{words(row.label)} " if row.label else ""
            line.append(Span(f" {label}[{marks}]{words(row.note)}", row.tone))
        return [line]
    return [[title], *([Span("  "), *line] for line in _rows(track.rows, words))]


def _rows(rows: Sequence[Row], words: Words) -> list[Spans]:
    labels = [words(row.label) for row in rows]
    margin = max(map(len, labels), default=0)
    margin += bool(margin)
    lines = []
    for row, label in zip(rows, labels, strict=True):
        captions = [words(caption) for caption in row.captions]
        if captions:
            width = max(3, *map(len, captions)) + 1
            marks = "".join(f"[{MARKS[box]}]".ljust(width) for box in row.boxes)
        else:
            marks = f"[{' '.join(MARKS[box] for box in row.boxes)}] "
        lines.append([Span(label.ljust(margin)), Span(marks + words(row.note), row.tone)])
        if captions:
            lines.append([Span(" " * margin + "".join(c.center(3).ljust(width) for c in captions))])
    return lines
