import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

import charpie
from charpie.engine import msg, terms
from charpie.engine.registry import find_game
from charpie.engine.text.catalog import (
    LANGUAGES,
    Catalog,
    Person,
    catalog,
    core_folders,
    read_messages,
)

SOURCE = Path(charpie.__file__).parent
FOLDERS = sorted(path.parent for path in SOURCE.rglob("locale"))
MESSAGE_ID = re.compile(r"\b(?:say|explain|msg|Msg|Refusal|DiceError)\(\s*\"([a-z][a-z0-9-]*)\"")


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_both_languages_have_the_same_messages(folder):
    french, english = (read_messages(folder, lang) for lang in LANGUAGES)
    assert french.keys() == english.keys()


def test_every_message_is_fluent_and_is_defined_once():
    for lang in LANGUAGES:
        core = Counter()
        for folder in FOLDERS:
            ids = Counter()
            for path in (folder / "locale" / lang).glob("*.ftl"):
                entries = FluentParser(with_spans=False).parse(path.read_text("utf-8")).body
                assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
                ids.update(entry.id.name for entry in entries if isinstance(entry, ast.Message))
            assert not [id for id, times in ids.items() if times > 1]
            core.update(ids if folder in core_folders() else ())
        assert not [id for id, times in core.items() if times > 1]


def test_every_message_named_outside_the_games_exists():
    sources = [
        path for path in SOURCE.rglob("*.py") if "games" not in path.relative_to(SOURCE).parts
    ]
    named = {id for path in sources for id in MESSAGE_ID.findall(path.read_text("utf-8"))}
    of_every_game = catalog("fr", find_game("pavillon").messages)
    assert not [id for id in named if not of_every_game.has(id)]


def test_a_sum_shows_its_working():
    say = Catalog(
        "fr", {"term-weapon": "term-weapon = arme", "term-armour": "term-armour = armure"}
    )
    assert say.text(terms(d10=6, weapon=4, bonus=0, armour=-3)) == "d10 6 + arme 4 − armure 3 = 7"


def test_french_agrees_with_the_character():
    people = {1: Person("Ana", "f"), 2: Person("Bob")}
    assert catalog("fr").text(msg("dead-passed-over", who=1), people) == "Ana est déjà morte."
    assert catalog("fr").text(msg("dead-passed-over", who=2), people) == "Bob est déjà mort."


def test_numbers_are_ungrouped_with_a_true_minus_and_the_language_s_decimal_mark():
    sources, args = {"a": "a = { $x }, { $n }, { $f }"}, {"x": "{ $n }", "n": -12345, "f": 2.5}
    assert Catalog("fr", sources)("a", **args) == "{ $n }, −12345, 2,5"
    assert Catalog("en", sources)("a", **args) == "{ $n }, −12345, 2.5"


def test_a_message_can_refer_to_any_other_and_to_a_term():
    sources = {"a": "a = { Other } !", "Other": "Other = { -hp }", "-hp": "-hp = PV"}
    assert Catalog("fr", sources)("a") == "PV !"


def test_a_non_breaking_space_at_either_end_of_a_message_stays():
    assert Catalog("fr", {"a": "a = \xa0%\xa0\n"})("a") == "\xa0%\xa0"


@pytest.mark.parametrize("id", ["alone", "chosen"])
def test_a_long_text_goes_into_a_message_whole(id):
    sources = {"alone": "alone = { $text }", "chosen": "chosen = { $n ->\n *[other] { $text }.\n}"}
    assert Catalog("en", sources)(id, n=2, text="a" * 9_000).rstrip(".") == "a" * 9_000


def test_an_event_whose_message_is_gone_still_shows_its_numbers(monkeypatch):
    monkeypatch.setattr(Catalog, "strict", False)
    assert catalog("en").text(msg("no-longer-here", boxes=3)) == "no-longer-here boxes=3"


def test_a_text_far_past_fluent_s_own_limit_is_worded_whole():
    names = ", ".join(f"Garde {n}" for n in range(5_000))
    message = msg("two-lines", first=names, second=msg("plain", text=names[::-1]))
    assert catalog("fr").text(message) == f"{names}\n{names[::-1]}"
