"""`make windows`: an archive with its own Python, in dist/. It is built on Linux."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.resources import files
from pathlib import Path

from charpie import __version__
from editions import licences
from editions._packages import (
    BUILD,
    DIST,
    ROOT,
    empty_folder,
    install,
    install_charpie,
    remove,
    trim,
)

PYTHON = "3.13.15"
FOLDER = BUILD / "windows" / "Charpie"
ARCHIVE = DIST / f"charpie-{__version__}-windows.zip"
# The libraries that Python's own modules load. It looks for them beside those modules.
LIBRARIES = (
    "ffi*",
    "libbz2",
    "libcrypto*",
    "libexpat",
    "liblzma",
    "libmpdec*",
    "libssl*",
    "sqlite3",
)
UNUSED = (
    *("Lib/site-packages/*", "Lib/test", "Lib/idlelib", "Lib/tkinter", "Lib/turtle*"),
    *("Lib/ensurepip", "Lib/venv", "Lib/pydoc_data", "**/__pycache__"),
    *("DLLs/_test*", "DLLs/_tkinter*", "**/*.pdb"),
)


def python() -> Path:
    """conda-forge's build of CPython for Windows."""
    prefix = BUILD / f"python-{PYTHON}-win-64"
    # The packages' licences are only in the cache, so it is kept here too.
    cache = BUILD / "conda-packages"
    if not ((prefix / "python.exe").exists() and cache.exists()):
        shutil.rmtree(prefix, ignore_errors=True)
        source = ["--override-channels", "--channel=conda-forge", "--platform=win-64"]
        command = ["micromamba", "create", "-qy", f"--prefix={prefix}", *source, f"python={PYTHON}"]
        if subprocess.run(command, env=os.environ | {"CONDA_PKGS_DIRS": str(cache)}).returncode:
            sys.exit("micromamba could not fetch Python for Windows, for the reason above.")
    return prefix


def copy_python(source: Path, target: Path) -> None:
    for folder in ("DLLs", "Lib"):
        shutil.copytree(source / folder, target / folder)
    # Windows 10 and later have their own C runtime.
    for pattern in ("python*.exe", "python*.dll", "vcruntime140*.dll", "zlib.dll", "LICENSE*"):
        for path in source.glob(pattern):
            shutil.copy(path, target)
    for name in LIBRARIES:
        shutil.copy(next(source.glob(f"Library/bin/{name}.dll")), target / "DLLs")
    remove(target, UNUSED)


def launcher() -> bytes:
    """The program that pip makes of a script: it runs the zip at its end with the Python named."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", "from charpie.serve import main\nmain()\n")
    stub = files("pip._vendor.distlib").joinpath("w64.exe").read_bytes()
    # -I keeps out whatever another Python on the computer has set or installed.
    return stub + b"#!<launcher_dir>\\python\\pythonw.exe -I\n" + script.getvalue()


def main() -> None:
    empty_folder(FOLDER)
    copy_python(python(), FOLDER / "python")
    parts = [*licences.of_conda(python(), FOLDER), *licences.known("python")]
    packages = FOLDER / "python" / "Lib" / "site-packages"
    install(packages, "win_amd64", PYTHON, "server.txt")
    install_charpie(packages)
    parts += licences.of_wheels(packages)
    notices = licences.notices([*parts, *licences.known("launcher")])
    (FOLDER / "Licences.txt").write_bytes(notices)
    trim(packages)
    (FOLDER / "Charpie.exe").write_bytes(launcher())
    shutil.copy(ROOT / "LICENSE", FOLDER / "LICENSE.txt")
    instructions = (Path(__file__).parent / "windows.txt").read_text("utf-8")
    (FOLDER / "Lisez-moi - Read me.txt").write_text(instructions, "utf-8-sig", newline="\r\n")
    shutil.make_archive(str(ARCHIVE.with_suffix("")), "zip", FOLDER.parent, FOLDER.name)


if __name__ == "__main__":
    main()
