"""Starting the server, or finding the one that already serves this folder."""

import hmac
import html
import os
import secrets
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import click

from charpie.engine import Refusal
from charpie.engine.text.catalog import Catalog
from charpie.web.launch.keyring import Keyring, load_keyring, save_keyring
from charpie.web.settings import Settings, proof

DEFAULT_PORT = 8642
LOOPBACK = "127.0.0.1"
_PORTS_TRIED = 20


def launch(folder: Path, port: int | None, say: Catalog, *, lan: bool, browser: bool) -> None:
    """Serve until the GM quits. Raises `Refusal` if it cannot start."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        raise Refusal("web-bad-folder", folder=str(folder)) from None
    keyring, chosen = load_keyring(folder), os.environ.get("CHARPIE_GM_TOKEN", "").strip()
    if not (chosen.isascii() and chosen.isprintable()):
        raise Refusal("web-bad-token")
    if not chosen and port in (None, keyring.port) and _is_running(keyring, lan=lan):
        link = f"http://{LOOPBACK}:{keyring.port}/#{keyring.secret}"
        click.echo(say("web-already-running", link=link))
        if browser:
            webbrowser.open(link)
        return

    # A token that the GM chose may be in use elsewhere, so it is never printed.
    ticket = secrets.token_hex(16) if chosen else keyring.secret
    # Phones that were let in keep calling the port of their link.
    phones_port = keyring.phones_port
    usual = [*filter(None, [phones_port]), *range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED)]
    reach: bool | None = lan or bool(phones_port)
    while reach is not None:
        with _listen(usual if port is None else [port], lan=reach) as listener:
            port = listener.getsockname()[1]
            settings = Settings(
                folder.absolute(), chosen or ticket, ticket, keyring.secret, port, reach, say.lang
            )
            save_keyring(folder, Keyring(keyring.secret, 0 if chosen else port, phones_port))
            from charpie.web.launch.server import run

            reach = run(settings, listener, partial(_announce, settings, say, browser))
        if reach is not None:
            phones_port = port if reach else 0
        browser = False
    save_keyring(folder, Keyring(keyring.secret, 0, phones_port))


def _announce(settings: Settings, say: Catalog, browser: bool) -> None:
    link = f"http://{LOOPBACK}:{settings.port}/#{settings.ticket}"
    click.echo(say("web-serving", link=link, folder=str(settings.folder), lan=settings.lan))
    if browser:
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()


def _listen(ports: Iterable[int], *, lan: bool) -> socket.socket:
    for port in ports:
        with suppress(OSError):
            listener = socket.create_server(("" if lan else LOOPBACK, port), backlog=1_024)
            # Otherwise each reply's second packet waits 40 ms for the first one's receipt.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise Refusal("web-port-taken", port=port)


def _is_running(keyring: Keyring, *, lan: bool) -> bool:
    """Whatever has taken the port since must prove itself before it is given the link."""
    if not keyring.port:
        return False
    challenge = secrets.token_hex(16)
    try:
        with closing(HTTPConnection(LOOPBACK, keyring.port, timeout=5)) as connection:
            connection.request("GET", f"/proof?challenge={challenge}")
            answer, _, reach = connection.getresponse().read(100).partition(b" ")
    except (OSError, HTTPException):
        return False
    if not hmac.compare_digest(answer, proof(keyring.secret, challenge).encode()):
        return False
    if lan and reach != b"lan":
        raise Refusal("web-running-without-lan")
    return True


def show_failure(message: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        click.echo(message, err=True, nl=False)
        return
    with suppress(OSError):
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".html", delete=False) as f:
            f.write(f"<meta charset=utf-8><h1>Charpie</h1><p>{html.escape(message)}")
        webbrowser.open(Path(f.name).as_uri())
