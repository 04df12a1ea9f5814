"""The browser edition runs the same pages where no thread can be started."""

import threading
from pathlib import Path

import httpx
import pytest

import charpie.web
from charpie.web.app import create_app
from charpie.web.browser.server import Request, Server
from charpie.web.settings import Settings
from charpie.web.state import AppState


@pytest.fixture
def status(tmp_path, monkeypatch):
    settings = Settings(tmp_path, "s", "s", "s", port=0, in_browser=True)
    server = Server(create_app(AppState(settings)), settings, "", lambda share: False)
    monkeypatch.delattr(threading.Thread, "start")

    def status(path, **body):
        sent = httpx.Request("POST" if body else "GET", f"http://host{path}", **body)
        request = Request(path, sent.method, path, list(sent.headers.items()), sent.read())
        return next(part.status for part in server.handle(request) if part.id == path)

    yield status
    server.close()


def test_pages_forms_questions_uploads_and_refusals_need_no_thread(status):
    page, long_roster = "/c/a/gm/", b"name,wits\nBob,3\n" + b"\n" * 2_000_000
    assert status("/new", data={"name": "a", "game": "scion"}) == 200
    assert [status(path) for path in ("/", page, f"{page}live", "/nowhere")] == [200, 200, 200, 404]
    assert status(f"{page}play", data={"line": "odds 2d6"}) == 200
    assert status(f"{page}import", files={"files": ("r.csv", long_roster)}) == 200


def test_only_one_module_starts_threads():
    for path in Path(charpie.web.__file__).parent.rglob("*.py"):
        source = path.read_text("utf-8")
        starts = "run_in_threadpool" in source or "to_thread" in source
        assert not starts or path.name == "threads.py", f"{path.name} should call in_thread"
