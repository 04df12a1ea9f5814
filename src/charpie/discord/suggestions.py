"""Autocomplete. A choice replaces all that was typed, so each is a whole line."""

from collections.abc import Iterable

from charpie.discord.messages import LONGEST_CHOICE, MOST_CHOICES, length
from charpie.engine.text.words import fold
from charpie.table import complete, quote
from charpie.views import View


def lines(view: View, typed: str) -> list[str]:
    """What was typed comes first, so that Enter sends it as it is."""
    start, words = complete(view, typed)
    return _fitting([typed, *(typed[:start] + word for word in words)])


def characters(view: View, typed: str) -> list[str]:
    """The list that was typed, with its last name completed."""
    before, comma, last = typed.rpartition(",")
    names = [character.name for character in view.characters.values()]
    wanted = fold(last.strip(' "«“'))
    return _fitting(
        before + comma + (quote(name) if "," in name else name)
        for name in names
        if fold(name).startswith(wanted)
    )


def _fitting(choices: Iterable[str]) -> list[str]:
    distinct = dict.fromkeys(choice.strip() for choice in choices)
    return [each for each in distinct if 0 < length(each) <= LONGEST_CHOICE][:MOST_CHOICES]
