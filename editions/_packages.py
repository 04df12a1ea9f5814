"""Installing Charpie and its pinned dependencies for another platform."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from zlib import crc32

from hatchling.builders.wheel import WheelBuilder

from charpie.engine.text.catalog import LANGUAGES

ROOT = Path(__file__).parent.parent
BUILD, DIST, REQUIREMENTS = ROOT / "build", ROOT / "dist", ROOT / "requirements"


def pip(*arguments: object) -> None:
    command = [sys.executable, "-m", "pip", "-q", "--disable-pip-version-check"]
    if subprocess.run([*command, *map(str, arguments)]).returncode:
        sys.exit(f"`pip {arguments[0]}` failed, for the reason above.")


def install(target: Path, platform: str, python: str, requirements: str) -> None:
    """Unpack the wheels that a file of requirements/ pins. They are kept until a pin changes."""
    pins = b"".join(path.read_bytes() for path in sorted(REQUIREMENTS.glob("*.txt")))
    wheels = BUILD / "wheels" / f"{requirements}-{platform}-{python}-{crc32(pins):08x}"
    if not wheels.exists():
        partial = empty_folder(BUILD / "wheels" / f"{requirements}-partial")
        wanted = [f"--platform={platform}", f"--python-version={python}", "--only-binary=:all:"]
        pip("download", "--no-deps", *wanted, "-d", partial, "-r", REQUIREMENTS / requirements)
        partial.rename(wheels)
    for wheel in wheels.glob("*.whl"):
        shutil.unpack_archive(wheel, target, "zip")


def install_charpie(target: Path) -> None:
    """From its wheel, so that an edition holds whatever the package does."""
    with tempfile.TemporaryDirectory() as folder:
        for wheel in WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"]):
            shutil.unpack_archive(wheel, target, "zip")


def remove(folder: Path, patterns: Iterable[str]) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def trim(packages: Path) -> None:
    """Remove what is never run: tests, type stubs, headers, and other languages' data."""
    remove(packages, ["numpy/**/tests", "numpy/f2py", "numpy/_core/include", "pytz/zoneinfo"])
    remove(packages, [f"**/*.{ending}" for ending in ("pyi", "pxd", "pyx", "c", "a", "lib")])
    remove(packages, ["*.dist-info/RECORD", "*.dist-info/sboms"])
    for path in (packages / "babel" / "locale-data").glob("*.dat"):
        if path.stem not in ("root", "en_US", "en_US_POSIX", *LANGUAGES):
            path.unlink()


def empty_folder(path: Path) -> Path:
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path
