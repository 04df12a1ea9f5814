"""Each page that a GM reads is in French too, section for section."""

import re
from urllib.parse import unquote

import pytest
from site_support import GM
from support import Scene

from charpie import manual

PAGES = [page for pages in manual.contents().values() for page in pages]


@pytest.mark.parametrize("page", PAGES)
def test_every_page_for_a_gm_has_a_french_twin_with_the_same_sections(page):
    english, french = (manual.sections_of(page, lang) for lang in ("en", "fr"))
    assert [each.level for each in french] == [each.level for each in english]
    assert french[0].text != english[0].text


@pytest.mark.parametrize("page", PAGES)
def test_a_french_page_links_the_french_twins(page):
    text = "\n".join(each.text for each in manual.sections_of(page, "fr"))
    linked = re.findall(r"\]\((?:[\w./]*/)?([\w-]+)\.md", text)
    assert set(linked) & {each.removeprefix("games/") for each in PAGES} == set()


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("séquelle", "séquelle"),
        ("sequelles", "séquelle"),
        ("groupe", "groupe"),
        ("sauvegarde", "sauvegarde"),
        ("pavillon", "black book éditions"),
    ],
)
def test_help_on_a_word_answers_from_the_french_manual(words, told):
    assert told in Scene("game pavillon", lang="fr").do(f"aide {words}").lower()


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_link_of_the_manual_leads_to_its_section(scion, lang):
    followed = 0
    for page in PAGES:
        shown = scion.gm.get(f"{GM}help?page={page}", headers={"Accept-Language": lang}).text
        assert "<a>" not in shown, page
        for link in re.findall(r'href="help\?page=([^"&]*)&amp;at=([^"]+)"', shown):
            target, anchor = map(unquote, link)
            assert manual.find(target, anchor, lang).anchor == anchor, (page, target)
            followed += 1
    assert followed > len(PAGES)
