"""`make check-bounds`: the tests of files, the server and the terminal, with the oldest and with
the newest versions that pyproject.toml allows. `make test` only ever sees the pinned ones.
"""

import re
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).parent.parent
TESTS = ("tests/exchange", "tests/journal", "tests/cli", "tests/web", "--ignore=tests/web/browser")
TEST_TOOLS = ("httpx", "hypothesis", "pytest", "pytest-xdist")


def oldest() -> list[str]:
    """Each dependency at its lower bound. Their own dependencies are the newest that fit."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [re.sub(r">=([^,]+).*", r"==\1", each) for each in project["dependencies"]]


def passes(name: str, pins: list[str]) -> bool:
    """Whether the tests pass after a plain `pip install .` with these pins."""
    folder = ROOT / "build" / "bounds" / name
    venv.create(folder, clear=True, with_pip=True)
    python = folder / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    pinned = (ROOT / "requirements" / "test.txt").read_text("utf-8").splitlines()
    tools = [line for line in pinned if line.partition("==")[0] in TEST_TOOLS]
    commands = (
        ["pip", "install", "-q", "--disable-pip-version-check", ".", *pins, *tools],
        ["pytest", "-q", *TESTS],
    )
    return all(subprocess.run([python, "-m", *each], cwd=ROOT).returncode == 0 for each in commands)


def main() -> None:
    """An argument, `oldest` or `newest`, chooses one of the two."""
    ends = {"oldest": oldest(), "newest": []}
    if failed := [name for name in sys.argv[1:] or ends if not passes(name, ends[name])]:
        sys.exit(f"The tests fail with these versions: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
