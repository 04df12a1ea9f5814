"""Looking after the campaigns of the first page: rename, put away, salvage, reset."""

from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from charpie.engine import Msg, Refusal, msg
from charpie.engine.text.catalog import catalog
from charpie.table.files import restore, salvage
from charpie.table.folder import campaign_path
from charpie.web.access import Form, Owner, address
from charpie.web.http.threads import in_thread
from charpie.web.http.uploads import read_files
from charpie.web.language import language_of
from charpie.web.pages.home import backed_up
from charpie.web.render import render
from charpie.web.state import AppState

router = APIRouter()


def _done(request: Request, message: Msg) -> Response:
    say = catalog(language_of(request))
    return HTMLResponse(render("done.html", say, story=[say.text(message)]))


@router.post("/rename")
def rename(request: Request, state: Owner, form: Form) -> Response:
    state.campaigns.rename(form["name"], form["new"])
    return _done(request, msg("web-renamed", name=form["new"]))


@router.post("/put-away")
def put_away(request: Request, state: Owner, form: Form) -> Response:
    return _done(request, msg("web-was-put-away", name=state.campaigns.put_away(form["name"])))


@router.post("/bring-back")
def bring_back(request: Request, state: Owner, form: Form) -> Response:
    return _done(request, msg("web-brought-back", name=state.campaigns.bring_back(form["name"])))


@router.post("/salvage")
def salvage_damaged(request: Request, state: Owner, form: Form) -> Response:
    """What can still be read becomes a new campaign, beside the damaged one."""
    return _salvaged(
        request, state, campaign_path(state.settings.folder, form["name"]), form["name"]
    )


@router.post("/salvage-backup")
async def salvage_backup(request: Request, state: Owner) -> Response:
    (file,), _ = await read_files(request, most=1)

    def work() -> Response:
        with TemporaryDirectory() as folder:
            (path := Path(folder, "backup.charpie")).write_bytes(file.content)
            try:
                return _salvaged(request, state, path, backed_up(state, file))
            except Refusal as refusal:
                if "file" in refusal.message.args:
                    refusal.message.args["file"] = file.title
                raise

    return await in_thread(work)


def _salvaged(request: Request, state: AppState, damaged: Path, name: str) -> Response:
    file, account = salvage(damaged)
    say, name = catalog(language_of(request)), state.campaigns.free_name(name)
    with state.campaigns.new_table(name, say.lang) as table:
        restore(table, file)
    values = {"account": say.text(account), "name": name, "address": address(name)}
    return HTMLResponse(render("salvaged.html", say, **values))


@router.post("/reset")
def reset_example(request: Request, state: Owner, form: Form) -> Response:
    state.campaigns.reset_example(form["name"], language_of(request))
    return _done(request, msg("web-example-was-reset", name=form["name"]))
