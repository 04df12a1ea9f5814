"""The real command, in processes of its own."""

import json
import socket
import struct
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import pytest
from serving import TOKEN, Server
from site_support import API, GM
from terminal import charpie

from charpie.web.launch import start as launch

WITHOUT_A_CONSOLE = """
import pathlib, sys, webbrowser
from urllib.request import url2pathname
console, sys.stdout, sys.stderr = sys.stdout, None, None
sys.argv.remove("--no-browser")
def show(link):
    is_file = link.startswith("file://")
    shown = pathlib.Path(url2pathname(link[7:])).read_text("utf-8") if is_file else link
    print(shown, file=console)
    console.flush()
webbrowser.open = show
from charpie.serve import main
main()
"""
# Tests open no port to the network.
ON_A_PRETEND_LAN = """
from charpie.web import settings
from charpie.web.launch import start as launch
listen = launch._listen
launch._listen = lambda ports, lan: listen(ports, lan=False)
settings.lan_addresses = lambda: ["192.0.2.7"]
from charpie.serve import main
main()
"""


@contextmanager
def listening(client, path):
    """Each event of a live stream, as the parts of the page that it redraws."""
    with client.stream("GET", path) as stream:
        lines = (line for line in stream.iter_lines() if line.startswith(("data:", "event:")))
        yield (json.loads(line[5:]) if line[0] == "d" else line for line in lines)


def serve_again(server, *more):
    return charpie("serve", "--folder", server.folder, "--no-browser", *more, env=server.env)


def test_a_server_is_found_again_quits_when_told_and_keeps_its_link(server):
    second = serve_again(server)
    assert (second.returncode, server.link in second.out) == (0, True)
    assert "--lan" in serve_again(server, "--lan").err
    (keyring,) = server.folder.parent.rglob("server-*.json")
    assert sys.platform == "win32" or keyring.stat().st_mode & 0o077 == 0

    server.play("tale", "game scion")
    with server.client() as gm, listening(gm, f"{GM}live") as events:
        assert any("log" in event for event in events)
        assert gm.post("/quit").status_code == 200
        assert list(events) == []
    assert server.process.wait(30) == 0
    link, _ = server.link, server.stop()
    server.start()
    assert server.link == link


def test_a_chosen_token_is_never_printed(tmp_path):
    server = Server(tmp_path, TOKEN)
    try:
        server.play("tale", "game scion")
        with server.client("wrong") as stranger:
            assert stranger.get(f"{API}/state?token={TOKEN}").status_code == 401
            ticket = server.link.partition("#")[2]
            assert stranger.post("/enter", data={"token": ticket}).status_code == 204
    finally:
        assert TOKEN not in server.stop()


def test_it_listens_on_loopback_unless_told_otherwise(monkeypatch):
    asked = []
    monkeypatch.setattr(
        socket, "create_server", lambda at, **_: asked.append(at) or socket.socket()
    )
    for lan in (False, True):
        launch._listen([8642], lan=lan).close()
    assert asked == [("127.0.0.1", 8642), ("", 8642)]


def test_the_gm_opens_the_table_to_phones_and_closes_it_from_the_page(tmp_path):
    server = Server(tmp_path, command=(sys.executable, "-c", ON_A_PRETEND_LAN))
    try:
        server.play("tale", "game scion")
        for lan, status in (("on", 200), ("off", 400)):
            with server.client() as gm:
                gm.post("/network", data={"lan": lan})
            assert server.link in next(line for line in server.process.stdout if "http" in line)
            with server.client() as gm:
                assert gm.get(GM, headers={"Host": "192.0.2.7"}).status_code == status
    finally:
        server.stop()


def test_a_port_or_a_folder_that_cannot_be_had_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = charpie("serve", "--folder", tmp_path, "--port", port, env={"HOME": tmp_path})
    assert done.returncode == 1 and str(port) in done.err
    (tmp_path / "file").touch()
    done = charpie("serve", "--folder", tmp_path / "file", "--lang", "fr", env={"HOME": tmp_path})
    assert done.returncode == 1 and "dossier" in done.err


def test_a_double_click_needs_no_console_and_shows_its_failure_in_the_browser(tmp_path):
    server = Server(tmp_path, command=(sys.executable, "-c", WITHOUT_A_CONSOLE))
    try:
        env = server.env | {"TMPDIR": str(tmp_path)}
        second = subprocess.run(server.command, env=env, capture_output=True, text=True)
        assert second.stdout.strip() == server.link
        third = subprocess.run([*server.command, "--lan"], env=env, capture_output=True, text=True)
        assert "without --lan" in third.stdout and third.returncode == 1
    finally:
        server.stop()


def test_a_stream_tells_all_then_what_changes_and_never_that_a_secret_did(server):
    server.play("tale", "game scion", "add Ana,Bob")
    with server.client() as gm:
        token = gm.post(f"{API}/seats", json={"characters": ["Ana"]}).json()["token"]
        with (
            server.client(token) as phone,
            listening(phone, "/c/tale/1/live") as events,
            listening(gm, f"{GM}live") as gm_events,
        ):
            whole = next(events)
            whole |= {} if "log" in whole else next(events)
            assert "Ana" in whole["cards"]
            for secret in ("add Spy hidden", "damage Spy 3 lethal", "note Ana hm", "roll d6"):
                server.play("tale", secret)
                assert any(secret in event.get("log", "") for event in gm_events)
            charpie("run", "-", "--campaign", server.folder / "tale.charpie", stdin="wait 1h")
            assert next(filter(None, events)) == {"clock": "Day 1, 09:00"}
            gm.post(f"{GM}seats", data={"seat": 1, "revoke": ""})
            assert list(events) == ["event: revoked", {}]


def test_the_terminal_and_the_server_write_at_once_and_lose_nothing(server):
    server.play("tale", "game scion")
    path, posted = server.folder / "tale.charpie", 0
    with ThreadPoolExecutor(3) as pool, server.client() as gm:
        script = "wait 1h\n" * 50
        runs = [
            pool.submit(charpie, "run", "-", "--campaign", path, stdin=script) for _ in range(3)
        ]
        while not all(run.done() for run in runs):
            posted += gm.post(f"{API}/commands", json={"line": "wait 1s", "key": posted}).json()[
                "ok"
            ]
        assert [run.result().returncode for run in runs] == [0, 0, 0]
        assert gm.get(f"{API}/state").json()["clock"] == 150 * 3_600 + posted
    assert charpie("check", path).returncode == 0


def test_a_long_question_holds_up_nobody_and_stops_when_its_asker_leaves(server):
    server.play("tale", "game pavillon", "add Ana,Bob,Cy,Dan melee=2")
    body = json.dumps({"line": "skirmish Ana,Bob against=Cy,Dan samples=500000", "key": "q"})
    head = f"Host: localhost\r\nAuthorization: Bearer {server.token}\r\nContent-Length: {len(body)}"

    def wait_until(working):
        for _ in range(1_500):
            if bool(float(gm.get(f"{GM}progress").text.split()[0])) == working:
                return
            time.sleep(0.02)
        pytest.fail(f"working is not {working}")

    with server.client() as gm:
        with socket.create_connection(("127.0.0.1", server.port)) as asker:
            asker.sendall(f"POST {API}/commands HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
            wait_until(True)
            assert server.play("tale", "damage Ana 1 head")["characters"]["Ana"]["head"] == 1
            asker.setblocking(False)
            with pytest.raises(BlockingIOError):
                asker.recv(1)
        wait_until(False)
        kept = gm.post(f"{API}/commands", json={"line": "wait 1s", "key": "q"})
        assert kept.json()["clock"] == 1


def test_open_to_phones_is_remembered_with_its_port_after_a_crash(tmp_path):
    server = Server(tmp_path, command=(sys.executable, "-c", ON_A_PRETEND_LAN))
    try:
        with server.client() as gm:
            gm.post("/network", data={"lan": "on"})
        next(line for line in server.process.stdout if "http" in line)
        link = server.link
        server.stop(kill=True)
        server.start(same_port=False)
        assert server.link == link
        with server.client() as gm:
            assert gm.get("/", headers={"Host": "192.0.2.7"}).status_code == 200
    finally:
        server.stop()


def test_aborted_connections_do_not_stop_the_server_accepting(server):
    linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(50):
        with socket.create_connection(("127.0.0.1", server.port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
    assert server.play("tale", "game scion")["ok"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows limits `select` to 512 sockets")
def test_more_connections_than_windows_can_watch_do_not_end_the_server(server):
    with ExitStack() as stack:
        for _ in range(600):
            last = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
        with suppress(ConnectionError):
            assert last.recv(1) == b""
    time.sleep(1)
    assert server.play("tale", "game scion")["ok"]
