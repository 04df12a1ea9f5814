"""Play by forum: a pasted post, shown before it is played, and the posts to publish."""

from fastapi import APIRouter
from starlette.responses import HTMLResponse, Response

from charpie.engine import Refusal
from charpie.table import (
    copied_mark,
    is_question,
    note_copied,
    npc_rolls_are_secret,
    published_mark,
    write_post,
)
from charpie.table.forum.pasting import play_paste, preview_paste
from charpie.views import MARKUPS
from charpie.web.access import Form, TheGM
from charpie.web.http.errors import Rejected
from charpie.web.pages.play import reply_once
from charpie.web.replies import done

router = APIRouter()


@router.get("/forum")
def forum_page(caller: TheGM) -> Response:
    return caller.full_page("forum.html", caller.view(), markups=MARKUPS)


@router.post("/paste")
def paste(caller: TheGM, form: Form) -> Response:
    """Without the `revision` of a preview, it only shows what it would do."""
    table, text, link = caller.table, form["lines"], form["link"] or None
    # A paste is one transaction, which would hold the table for as long as the question lasts.
    for line in text.splitlines():
        if is_question(table, line):
            raise Refusal("web-question-in-block", line=line.strip()[:100])

    def work() -> str:
        revision = form.number("revision")
        block = play_paste(table, text, caller.lang, link=link, again=True, revision=revision)
        if not block.ok:
            return caller.render("refusal.html", caller.last_view(), message=block.error)
        return done(caller, *(each.response for each in block.played))

    if "revision" in form:
        return reply_once(caller, form, work)
    preview = preview_paste(table, text, caller.lang, link=link)
    if not preview.ok:
        return caller.page("refusal.html", caller.view(), message=preview.text)
    return caller.page("paste.html", caller.view(), preview=preview)


@router.post("/posts")
def posts(caller: TheGM, form: Form) -> Response:
    if form["markup"] not in MARKUPS:
        raise Rejected(422, "bad-request")
    post = write_post(
        caller.table,
        form["markup"],
        caller.lang,
        what=form["what"] if form["what"] in ("turn", "status") else None,
        gm="gm" in form,
        since=form.number("since", 0),
        until=form.number("until", 0),
        limit=form.number("limit", 0) or None,
    )
    return caller.page(
        "posts.html",
        caller.view(),
        post=post,
        tells_the_log=form["what"] != "status",
        published=published_mark(caller.table),
        copied=copied_mark(caller.table),
        secret_rolls=npc_rolls_are_secret(caller.table),
    )


@router.post("/copied")
def copied(caller: TheGM, form: Form) -> Response:
    note_copied(caller.table, form.number("last"))
    return HTMLResponse("")
