"""The manual's files are sound, their examples hold, and it names the whole vocabulary."""

import re
from pathlib import Path

import pytest

from charpie.dice.formulas import FUNCTIONS
from charpie.engine.text.words import fold_word
from charpie.games.described.source import WORDS
from charpie.table.files.descriptions import read_description

DOCS = Path(__file__).parents[3] / "docs"
PAGES = {"en": DOCS / "own-game.md", "fr": DOCS / "own-game.fr.md"}


@pytest.mark.parametrize("lang", PAGES)
def test_each_block_adds_to_a_sound_file_whose_examples_hold(lang):
    text, examples = "", 0
    for block in re.findall(r"^```toml\n(.*?)^```", PAGES[lang].read_text("utf-8"), re.M | re.S):
        text = block if block.startswith("tit") else f"{text}\n{block}"
        examples = max(examples, len(read_description(text, lang).examples))
    assert examples == 4


@pytest.mark.parametrize("lang", PAGES)
def test_every_word_and_function_is_in_the_manual(lang):
    code = " ".join(re.findall(r"(?s)```.*?```|`.*?`", PAGES[lang].read_text("utf-8")))
    shown = set(map(fold_word, re.findall(r"[\w-]+", code) + re.findall(r'"([^"]*)"', code)))
    words = [word.spelt(lang) for word in WORDS.values()]
    words += [names[lang == "fr"] for names in FUNCTIONS]
    assert [word for word in words if fold_word(word) not in shown] == []
