"""The manual, in a campaign's tab and from the first page."""

import posixpath
from functools import cache
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import unquote

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from charpie import manual
from charpie.engine.text.catalog import Catalog, catalog
from charpie.manual import Section
from charpie.table import LINE_LENGTH, all_games
from charpie.web.access import Anyone, Owner
from charpie.web.language import language_of
from charpie.web.render import link, prose, render

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

router, home_router = APIRouter(), APIRouter()


class Shown(NamedTuple):
    """A section as HTML, which Markdown has made from Charpie's own files."""

    section: Section
    title: str
    text: str


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    def link_open(self: Any, tokens: Any, at: int, options: Any, env: Any) -> str:
        href = str(tokens[at].attrs["href"])
        if href.startswith("https://"):
            return f'<a href="{escape(href)}" target="_blank" rel="noopener">'
        file, _, anchor = unquote(href).partition("#")
        path = posixpath.normpath(posixpath.join(posixpath.dirname(env["page"]), file))
        page = manual.page_of(path) if file else env["page"]
        # What lies outside the manual, such as a source file, is only named.
        is_page = manual.sections_of(page, "en")
        return f'<a href="{escape(link("help", page=page, at=anchor))}">' if is_page else "<a>"

    def text(self: Any, tokens: Any, at: int, options: Any, env: Any) -> str:
        return escape(prose(tokens[at].content))

    markdown = MarkdownIt("js-default")
    markdown.add_render_rule("link_open", link_open)
    markdown.add_render_rule("text", text)
    markdown.add_render_rule("image", lambda *_: "")
    markdown.add_render_rule("table_open", lambda *_: '<div class="scrolls" tabindex="0"><table>')
    markdown.add_render_rule("table_close", lambda *_: "</table></div>")
    return markdown


def _shown(section: Section) -> Shown:
    markdown, env = _markdown(), {"page": section.page}
    text = markdown.render(section.text, env).replace("<pre>", '<pre tabindex="0">')
    return Shown(section, markdown.renderInline(section.title, env), text)


def _values(request: Request, say: Catalog, game: str) -> dict[str, Any]:
    """A page at one of its sections, or what a search finds, or else the contents."""
    asked, lang = request.query_params, say.lang
    words = asked.get("q", "")[:LINE_LENGTH].strip()
    if verb := asked.get("verb"):
        here = manual.on_verb(verb, lang, game)
    else:
        here = manual.find(asked.get("page", ""), asked.get("at", ""), lang)

    def top(page: str) -> Section:
        return manual.sections_of(page, lang)[0]

    catalogs = [catalog(lang, each.messages) for each in all_games().values()]
    return {
        "words": words,
        "here": here,
        "shown": [_shown(each) for each in manual.sections_of(here.page, lang)] if here else (),
        "found": [
            (each, top(each.page).title, manual.plain(each.title), manual.excerpt(each, words))
            for each in manual.search(words, lang, game)
        ],
        "contents": {part: list(map(top, pages)) for part, pages in manual.contents().items()},
        "credits": [each for each in catalogs if each.has("game-credit")],
    }


@router.get("/help")
def help_tab(request: Request, caller: Anyone) -> Response:
    view = caller.view()
    values = _values(request, view.catalog, view.game.name if view.game else "")
    return caller.full_page("help.html", view, frame="campaign.html", **values)


@home_router.get("/help")
def help_page(request: Request, state: Owner) -> Response:
    say = catalog(language_of(request))
    return HTMLResponse(render("help.html", say, frame="plain.html", **_values(request, say, "")))
