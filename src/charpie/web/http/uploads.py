"""Files dropped on the page. Their names are shown, and never used as paths."""

from starlette.datastructures import UploadFile
from starlette.requests import Request

from charpie.engine import Refusal
from charpie.table import FILES_AT_ONCE
from charpie.table.files import LARGEST_FILE, File
from charpie.web.http import limits
from charpie.web.http.bodies import Fields, read_form


async def read_files(
    request: Request, most: int = FILES_AT_ONCE, *, least: int = 1
) -> tuple[list[File], Fields]:
    """The files, and the form's other fields."""
    form = await read_form(request, LARGEST_FILE + limits.FORM_BYTES, FILES_AT_ONCE)
    try:
        uploads = [each for each in form.getlist("files") if isinstance(each, UploadFile)]
        files = [File(each.filename, await each.read()) for each in uploads if each.filename]
    finally:
        await form.close()
    if not least <= len(files) <= most:
        raise Refusal("web-choose-files", most=most)
    return files, Fields(list(form.multi_items()))
