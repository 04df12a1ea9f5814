"""`make check-windows`: start the Windows download under Wine, then run tests with its Python."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from editions._packages import BUILD, REQUIREMENTS, ROOT, empty_folder, pip
from editions.build_windows import ARCHIVE, PYTHON, python

WINE = shlex.split(os.environ.get("WINE", "wine"))
PREFIX = BUILD / "wine"
# A GM's folders have spaces and accents.
UNPACKED = BUILD / "Jeux de rôle"
TEST_PACKAGES = ("pytest", "pytest-xdist", "httpx", "hypothesis", "rich", "prompt_toolkit")
# Those that touch files, processes and the server.
TESTS = (
    *("tests/journal", "tests/cli", "tests/exchange/test_campaigns.py"),
    *("tests/exchange/test_fronts.py", "tests/exchange/test_rosters.py"),
    "tests/promises/test_stored_campaigns.py",
    *("tests/web/test_serve.py", "tests/web/test_campaigns.py", "tests/web/test_safety.py"),
    # Wine makes no symbolic links, and these two messages name paths as only POSIX spells them.
    *("-k", "not linked and not absent and not folder.charpie"),
)
# The package that each library comes from, by the start of its name.
OWNERS = {"python": "python", "vcruntime": "vc14-runtime", "zlib": "libzlib", "ffi": "libffi"}
OWNERS |= {"libbz2": "bzip2", "libcrypto": "openssl", "libssl": "openssl", "sqlite": "libsqlite"}
OWNERS |= {name: name for name in ("libexpat", "liblzma", "libmpdec")}
# Wine would take the real home's Documents for its own.
ENVIRONMENT = os.environ | {"WINEPREFIX": str(PREFIX), "HOME": str(BUILD), "WINEDEBUG": "-all"}
ENVIRONMENT["WINEDLLOVERRIDES"] = "ucrtbase=n,b"


def call(keyring: dict[str, Any], path: str, body: bytes | None = None) -> bytes:
    headers = {"Authorization": f"Bearer {keyring['secret']}"}
    request = Request(f"http://127.0.0.1:{keyring['port']}{path}", body, headers)
    with build_opener(ProxyHandler({})).open(request, timeout=300) as response:
        content: bytes = response.read()
    return content


def wait_for_keyring(program: subprocess.Popen[bytes], phones: bool) -> dict[str, Any]:
    """Where the program listens, from the file that it leaves for a second double click."""
    while program.poll() is None:
        time.sleep(0.5)
        for path in PREFIX.glob("drive_c/users/*/AppData/Local/charpie/server-*.json"):
            keyring: dict[str, Any] = json.loads(path.read_bytes() or b"{}")
            if keyring.get("port") and bool(keyring["phones_port"]) == phones:
                return keyring
    raise SystemExit(f"Charpie.exe ended with status {program.returncode}")


def double_click(folder: Path) -> None:
    for path in PREFIX.glob("drive_c/users/*/AppData/Local/charpie/server-*.json"):
        path.unlink()
    with subprocess.Popen([*WINE, str(folder / "Charpie.exe")], env=ENVIRONMENT) as program:
        keyring = wait_for_keyring(program, phones=False)
        try:
            campaign = f"evening-{time.time_ns()}"
            for line in ("game forum", "add Zoé", "damage Zoé 15", "roll 3d6", "prognosis Zoé"):
                body = json.dumps({"line": line}).encode()
                reply = json.loads(call(keyring, f"/api/campaigns/{campaign}/commands", body))
                assert reply["ok"], reply
            assert reply["characters"]["Zoé"]["pv"] == 100 - 15
            call(keyring, "/network", b"lan=on")
            keyring = wait_for_keyring(program, phones=True)
            assert call(keyring, "/proof?challenge=1").endswith(b" lan")
            assert "Zoé" in call(keyring, f"/c/{campaign}/gm/").decode()
        finally:
            call(keyring, "/quit", b"")
    assert program.returncode == 0


def run_tests(folder: Path, tests: list[str]) -> int:
    tools = BUILD / "wine-test-packages"
    if not tools.exists():
        texts = [(REQUIREMENTS / name).read_text() for name in ("run.txt", "test.txt")]
        pins = BUILD / "wine-pins.txt"
        pins.write_text("\n".join(line for line in "".join(texts).splitlines() if "==" in line))
        wanted = ["--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:"]
        pip("install", *wanted, f"--target={tools}", "-c", pins, *TEST_PACKAGES, "colorama")
    packages = folder / "python" / "Lib" / "site-packages"
    (packages / "tests.pth").write_text(os.path.relpath(tools, packages))
    command = [*WINE, str(folder / "python" / "python.exe"), "-m", "pytest", "-q", *tests]
    # Python under Wine needs its output to be a pipe.
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "input": b""}
    done = subprocess.run(command, cwd=ROOT, env=ENVIRONMENT, **pipes)
    sys.stdout.buffer.write(done.stdout)
    return done.returncode


def check_licences(folder: Path) -> None:
    listed = "\n" + (folder / "Licences.txt").read_text("utf-8-sig").lower().replace("_", "-")
    wheels = folder.glob("python/Lib/site-packages/*.dist-info")
    names = [wheel.name.partition("-")[0].lower().replace("_", "-") for wheel in wheels]
    for library in (*folder.glob("python/*.dll"), *folder.glob("python/DLLs/*.dll")):
        names += [next(name for start, name in OWNERS.items() if library.name.startswith(start))]
    missing = [name for name in (*names, "distlib") if f"\n{name}" not in listed]
    assert not missing, f"Licences.txt lacks {missing}"


def main() -> None:
    shutil.unpack_archive(ARCHIVE, empty_folder(UNPACKED))
    check_licences(UNPACKED / "Charpie")
    # Wine's C runtime lacks functions that NumPy needs, so it is lent Microsoft's.
    shutil.copy(python() / "ucrtbase.dll", UNPACKED / "Charpie" / "python")
    double_click(UNPACKED / "Charpie")
    print("Charpie.exe started, played, opened to phones and quit.", flush=True)
    sys.exit(run_tests(UNPACKED / "Charpie", sys.argv[1:] or list(TESTS)))


if __name__ == "__main__":
    main()
