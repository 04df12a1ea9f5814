"""`charpie serve`, and the same from a double click."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import click

from charpie.cli import main as terminal
from charpie.cli.common import FILE, command
from charpie.engine.text.catalog import catalog
from charpie.table.folder import default_folder
from charpie.web.launch.start import launch, show_failure


@command("serve")
@click.option("--folder", type=FILE, metavar="DIR")
@click.option("--port", type=click.IntRange(0, 65_535), metavar="N")
@click.option("--lan", is_flag=True)
@click.option("--no-browser", is_flag=True)
def serve(folder: Path | None, port: int | None, lan: bool, no_browser: bool, lang: str) -> None:
    launch(folder or default_folder(), port, catalog(lang), lan=lan, browser=not no_browser)


def main() -> None:
    """There may be no console, so what stops the server from starting is shown in the browser."""
    sys.argv[1:] = ["serve", *sys.argv[1:]]
    complaints = io.StringIO()
    try:
        with redirect_stdout(sys.stdout or io.StringIO()), redirect_stderr(complaints):
            terminal.main()
    except SystemExit as end:
        if end.code and complaints.getvalue():
            show_failure(complaints.getvalue())
        raise
