import pytest

from charpie.engine import Refusal, Word
from charpie.engine.text.calendar import format_moment
from charpie.engine.text.units import format_duration, parse_distance, parse_duration


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("10s", 10),
        ("5MIN", 300),
        ("1h30", 5_400),
        ("1 h 30", 5_400),
        ("2min30", 150),
        ("1,5h", 5_400),
        ("3j", 259_200),
        ("3 jours", 259_200),
        ("1d12h", 129_600),
        ("1w", 604_800),
        ("2 semaines", 1_209_600),
        ("1an", 31_536_000),
        ("2 Séquences", 600),
    ],
)
def test_durations_are_read_in_both_languages(text, seconds):
    assert parse_duration(text, {Word("sequence|séquence|séquences"): 300}) == seconds


@pytest.mark.parametrize("text", ["", "5", "1d6", "1h75", "0,5s", "h", "-3h", "3 parsecs", "9999y"])
def test_a_doubtful_duration_is_refused(text):
    with pytest.raises(Refusal):
        parse_duration(text)


def test_a_duration_is_never_rounded():
    assert format_duration(36 * 3_600, "fr") == "1 j 12 h"
    assert format_duration(86_401, "en") == "1 d 1 s"


def test_the_clock_shows_day_and_time():
    assert format_moment(2 * 86_400 + 14 * 3_600 + 300, "fr") == "jour 3, 14:05"
    assert format_moment(12, "en") == "day 1, 00:00:12"


@pytest.mark.parametrize(("text", "metres"), [("7m", 7), ("2,5m", 2.5), ("50 cm", 0.5), ("3", 3)])
def test_distances_take_a_decimal_comma(text, metres):
    assert parse_distance(text) == metres
