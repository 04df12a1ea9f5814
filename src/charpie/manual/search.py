"""Finding the sections that answer some words, or that explain a verb."""

import re
from collections import Counter
from functools import cache
from math import log

from charpie.engine.text.words import fold
from charpie.manual.pages import Section, contents, find, sections_of

_MOST_WORDS, _MOST_FOUND, _EXCERPT = 8, 12, 240
_IN_A_TITLE, _IN_ITS_PAGE_S_TITLE = 6, 1
# Another game's rules are seldom what is wanted, and a list of options explains little.
_OWN_GAME, _OTHER_GAME, _REFERENCE = 1.8, 0.5, 0.4
_LINK = re.compile(r"!?\[([^\]]*)\]\([^)]*\)")
_MARKS = re.compile(r"^\|[-| ]+\|\n?|\*\*|`|\\(?=\|)", re.MULTILINE)
_ITALICS = re.compile(r"(?<![\w*`])\*(\w[^*`\n]*)\*")

# Where the verbs of every game are explained. A game's own are looked for on its page.
TOPICS = {
    "fights#weapons-and-attacks": ("arm", "disarm"),
    "fights#the-order-of-initiative": ("fight", "initiative", "order", "next"),
    "fights#your-own-effects": ("effect",),
    "fights#the-cast-npcs-reinforcements-and-offstage": ("add", "dismiss", "recall"),
    "supplies#supplies": ("stock", "spend"),
    "supplies#rounds-of-ammunition": ("reload",),
    "supplies#the-tally-of-a-session": ("tally",),
    "care#prognosis": ("prognosis",),
    "care#advice": ("advise",),
    "care#downtime": ("rest",),
    "language#time": ("wait",),
    "language#real-dice": ("dice", "answer", "auto", "cancel", "stop"),
    "dice#dice": ("roll",),
    "encounters#who-wins-and-who-dies": ("skirmish",),
    "encounters#how-many-foes": ("balance",),
    "encounters#what-to-do": ("tactics",),
    "odds#lines": ("odds",),
    "odds#comparing": ("compare",),
    "files#correcting-the-past": ("amend",),
    "forum#writing-a-post": ("published", "npc-rolls"),
    "forum#sessions-and-recaps": ("session", "recap"),
    "house-rules#house-rules": ("rule", "rules"),
}


def plain(text: str) -> str:
    """Markdown as a terminal can show it."""
    return _MARKS.sub("", _ITALICS.sub(r"\1", _LINK.sub(r"\1", text))).strip()


def _stems(text: str) -> list[str]:
    """Words without case, accents or plural."""
    return [re.sub(r"(?<=...)[sx]$", "", word) for word in re.findall(r"\w+", fold(text))]


@cache
def _index(lang: str) -> list[tuple[Section, Counter[str]]]:
    index = []
    for page in (page for pages in contents().values() for page in pages):
        sections = sections_of(page, lang)
        for section in sections:
            weights = Counter(_stems(plain(section.text)))
            for word in weights:
                weights[word] = min(weights[word], _IN_A_TITLE - 1)
            weights.update(dict.fromkeys(_stems(section.title), 2 * _IN_A_TITLE))
            weights.update(dict.fromkeys(_stems(sections[0].title), _IN_ITS_PAGE_S_TITLE))
            index.append((section, weights))
    return index


def _weight(stem: str, weights: Counter[str]) -> float:
    """A longer word counts for less: `soigne` finds `soigner`, and `sort` is not `sortie`."""
    longer = sum(n for word, n in weights.items() if word != stem and word.startswith(stem))
    return weights[stem] + (longer / 2 if len(stem) > 4 else 0)


def search(words: str, lang: str, game: str = "") -> list[Section]:
    """The sections that hold the most of these words, best first; `game` is the one in play."""
    index, scores = _index(lang), Counter[Section]()
    for stem in _stems(words)[:_MOST_WORDS]:
        found = {section: n for section, weights in index if (n := _weight(stem, weights))}
        rarity = log(1 + len(index) / max(len(found), 1))
        for section, weight in found.items():
            scores[section] += round(1_000 * rarity * log(2 + weight) * _fitness(section, game))
    return [section for section, _ in scores.most_common(_MOST_FOUND)]


def _fitness(section: Section, game: str) -> float:
    fitness = 1.0
    if game and section.page.startswith("games/") and section.level > 1:
        fitness = _OWN_GAME if section.page == f"games/{game}" else _OTHER_GAME
    return fitness * (_REFERENCE if section.title.startswith("`") else 1)


def _paragraphs(section: Section) -> list[str]:
    """Each on one line. An item of a list, a row of a table and a line of code count as one."""
    found = []
    for at, part in enumerate(re.split(r"^```.*\n?", section.text, flags=re.MULTILINE)):
        found += re.split(r"\n" if at % 2 else r"\n(?=[-|\n]|\d+\. )", plain(part))
    return [text for each in found if (text := " ".join(each.strip("|\n ").split()))]


def _matches(text: str, words: str) -> int:
    counts = Counter(_stems(text))
    return sum(bool(_weight(stem, counts)) for stem in _stems(words)[:_MOST_WORDS])


def excerpt(section: Section, words: str) -> str:
    """The start of the sentence that holds the most of these words."""
    sentences = [each for text in _paragraphs(section) for each in re.split(r"(?<=\.) ", text)]
    text = max(sentences, key=lambda each: _matches(each, words), default="").removeprefix("- ")
    return text if len(text) <= _EXCERPT else f"{text[:_EXCERPT].rpartition(' ')[0]}…"


def passages(section: Section, words: str, room: int) -> tuple[list[str], bool]:
    """The paragraphs that fit, those with these words before others; and whether that is all."""
    paragraphs, kept = _paragraphs(section), set[int]()
    for at in sorted(range(len(paragraphs)), key=lambda at: -_matches(paragraphs[at], words)):
        room -= len(paragraphs[at])
        if room >= 0 or not kept:
            kept.add(at)
    return [paragraphs[at] for at in sorted(kept)], len(kept) == len(paragraphs)


def on_verb(verb: str, lang: str, game: str = "") -> Section | None:
    """Where a verb is explained; for a game that has no page, how such games are written."""
    for topic, verbs in TOPICS.items():
        if verb in verbs:
            page, _, anchor = topic.partition("#")
            return find(page, anchor, lang)
    named = re.compile(rf"`{re.escape(verb)}[ `]")
    own = sections_of(f"games/{game}", "en")
    for sections in (own, sections_of("commands", "en")):
        reference = [each for each in sections if named.match(each.title)]
        if reference:
            prose = [each for each in own if each.level > 1 and named.search(each.text)]
            best = max(prose, key=lambda each: len(named.findall(each.text)), default=reference[0])
            return find(best.page, best.anchor, lang)
    return find("own-game", "", lang)
