"""Playing a line."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from charpie.questions import Progress
from charpie.table import StorageError, Table, is_question, once, vocabulary
from charpie.table.feed import send_in_public
from charpie.views import GM, Viewer
from charpie.web.access import identify, state_of
from charpie.web.api.routing import described, json, router
from charpie.web.api.schemas import Reply, SentLine
from charpie.web.http.bodies import read_json
from charpie.web.http.errors import Rejected
from charpie.web.http.threads import in_thread
from charpie.web.language import language_of
from charpie.web.questions import ask


def _play(
    table: Table, viewer: Viewer, lang: str, sent: SentLine, progress: Progress | None = None
) -> bytes:
    def work() -> bytes:
        if viewer.is_gm and progress is None:
            response, public = send_in_public(table, sent.line, lang)
        else:
            response, public = table.send(sent.line, viewer, lang, progress), ""
        # Neither is an answer, to be kept under the key: the same line may work next time.
        if isinstance(response.refusal, Rejected | StorageError):
            raise response.refusal
        return msgspec.json.encode(response.json() | ({"public": public} if viewer.is_gm else {}))

    key = None if sent.key is None else str(sent.key)
    return once(table, viewer, key, work, question=progress is not None)


@router.post("/{name}/commands", **described(Reply, SentLine))
async def send_command(request: Request) -> Response:
    """Play one line. A refused line is a 200 whose `ok` is false."""
    try:
        caller = await identify(request)
    except Rejected as rejected:
        # Only the GM is told that there is no such campaign.
        if rejected.status == 404 and (reply := await _begin(request)):
            return json(reply)
        raise
    sent = await read_json(request, SentLine)
    who = caller.table, caller.viewer, caller.lang

    def play_unless_question() -> bytes | None:
        return None if is_question(caller.table, sent.line) else _play(*who, sent)

    if reply := await in_thread(play_unless_question):
        caller.campaign.broadcast.look_now()
        return json(reply)
    return json(await ask(request, caller, lambda progress: _play(*who, sent, progress)))


async def _begin(request: Request) -> bytes | None:
    """`game …` begins a campaign, here as anywhere else."""
    sent, lang = await read_json(request, SentLine), language_of(request)
    action = vocabulary(None).find("".join(sent.line.split()[:1]))
    if action is None or action.name != "game":
        return None

    def work() -> bytes:
        with state_of(request).campaigns.new_table(request.path_params["name"], lang) as table:
            return _play(table, GM, lang, sent)

    return await in_thread(work)
