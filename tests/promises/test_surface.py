"""The public Python names, flags, words, JSON keys and routes: a release only adds to them."""

from tools.surface import PROMISED, surface


def test_all_that_was_promised_is_there_and_nothing_is_offered_by_accident():
    promised, offered = set(PROMISED.read_text("utf-8").splitlines()), surface()
    assert sorted(promised - offered) == [], "programs rely on these"
    assert sorted(offered - promised) == [], "if these are meant, run `python -m tools.surface`"
