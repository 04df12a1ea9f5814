"""Files that come in and go out."""

from functools import partial
from urllib.parse import quote

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from charpie.table.files import ENCODINGS, EXPORTS, endings, export, import_files, only_looking
from charpie.table.folder import backup_stem, file_stem
from charpie.web.access import Form, TheGM
from charpie.web.http.errors import Rejected
from charpie.web.http.threads import in_thread
from charpie.web.http.uploads import read_files
from charpie.web.replies import done

router = APIRouter()


@router.get("/files")
def files_page(caller: TheGM) -> Response:
    return caller.full_page("files.html", caller.view(), endings=endings(caller.table))


@router.post("/import")
async def import_dropped(request: Request, caller: TheGM) -> Response:
    """With `preview` and without `confirm`, it shows what would come in, and stores nothing."""
    files, form = await read_files(request)
    if form["encoding"] not in ("", *ENCODINGS):
        raise Rejected(422, "bad-request")
    run = partial(
        import_files,
        caller.table,
        files,
        caller.lang,
        only=[name.strip() for name in form["only"].split(",") if name.strip()],
        encoding=form["encoding"] or None,
        offstage="offstage" in form,
        update="update" in form,
        into=form["into"] or None,
    )

    def preview() -> Response:
        # Its doubts come first in the preview, so confirming it answers them.
        with only_looking(caller.table):
            response = run(anyway=True)
            values = {"lines": response.lines, "error": response.error}
        is_known = bool(response.refusal and response.refusal.code == "name-taken")
        is_campaign = any(file.is_campaign for file in files)
        options = {"form": form, "encodings": ENCODINGS, "is_campaign": is_campaign}
        options["can_update"] = is_known or "update" in form
        return caller.page("import.html", caller.view(), **values, **options)

    def store() -> Response:
        response = run(anyway="confirm" in form)
        if not response.ok:
            return caller.page("refusal.html", response.view, message=response.error)
        return HTMLResponse(done(caller, response))

    return await in_thread(store if "confirm" in form or "preview" not in form else preview)


@router.get("/export")
def download(caller: TheGM, query: Form) -> Response:
    if query["what"] not in EXPORTS:
        raise Rejected(404, "not-found")
    file = export(caller.table, query["what"], caller.lang)
    kind = file.name.removeprefix(f"{caller.table.world.game.name}-")
    name = caller.campaign.name
    own_name = (
        backup_stem(name) + file.ending if file.is_campaign else f"{file_stem(name)} - {kind}"
    )
    saved_as = f"attachment; filename=\"{file.name}\"; filename*=UTF-8''{quote(own_name, safe='')}"
    return Response(file.content, 200, {"Content-Disposition": saved_as}, file.media_type)
