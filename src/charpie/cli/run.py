"""`charpie run`: a script, as one transaction."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import click
import msgspec

from charpie.cli.common import (
    FILE,
    command,
    complain,
    encoding_option,
    harmless,
    read_text_file,
    seed_option,
    with_remedy,
)
from charpie.engine import limits
from charpie.exchange.text import split_lines
from charpie.table import is_blank
from charpie.table.folder import opened
from charpie.views import Response

_HELD_IN_MEMORY = 32_000_000


class _RefusedError(Exception):
    """Rolls the script back."""


@contextmanager
def _output(held: bool) -> Iterator[IO[bytes]]:
    if not held:
        yield sys.stdout.buffer
        return
    from shutil import copyfileobj
    from tempfile import SpooledTemporaryFile

    with SpooledTemporaryFile(_HELD_IN_MEMORY) as spool:
        yield spool
        spool.seek(0)
        copyfileobj(spool, sys.stdout.buffer)


class _Transcript:
    """Replies as text. Redirected, a CSV table or an SVG plot takes the place of all the rest."""

    def __init__(self, output: IO[bytes]) -> None:
        self._output = output
        self._redirected = not sys.stdout.isatty()
        self._is_document = False

    def add(self, line: str, response: Response) -> None:
        document = getattr(response.outcome, "document", "") if self._redirected else ""
        if document and not self._is_document:
            self._is_document = True
            self._output.seek(0)
            self._output.truncate()
            # Excel takes a CSV without this mark for Windows-1252.
            self._output.write(codecs.BOM_UTF8 if document == "csv" else b"")
        if not self._redirected:
            self._output.write(f"> {harmless(line.strip())}\n".encode())
        if response.ok and response.text and (document or not self._is_document):
            self._output.write(f"{harmless(response.text)}\n".encode())


def _show_progress(share: float) -> None:
    """In four characters, which the next line covers."""
    click.echo(f"{share:4.0%}\r", err=True, nl=False)


@command("run")
@click.argument("script", type=FILE)
@click.option("--campaign", type=FILE, metavar="FILE")
@click.option("--json", "as_json", is_flag=True)
@click.option("--keep-going", is_flag=True)
@encoding_option
@seed_option
def run(
    script: Path,
    campaign: Path | None,
    as_json: bool,
    keep_going: bool,
    encoding: str | None,
    seed: int | None,
    lang: str,
) -> None:
    lines = split_lines(read_text_file(script, limits.SCRIPT_SIZE, encoding))
    # Replies about a file wait for its commit: an "ok" that was printed has been stored.
    held = campaign is not None or not (as_json or sys.stdout.isatty())
    progress = _show_progress if sys.stderr.isatty() else None
    problems = []
    with (
        opened(campaign, lang=lang, seed=seed) as table,
        _output(held) as output,
        suppress(_RefusedError),
        table.transaction(),
    ):
        transcript = _Transcript(output)
        for number, line in enumerate(lines, 1):
            if is_blank(line):
                continue
            response = table.send(line, progress=progress)
            if as_json:
                output.write(msgspec.json.encode(response.json(number)) + b"\n")
            else:
                transcript.add(line, response)
            if not response.ok:
                reason = with_remedy(response.error, response.refusal, table.catalog())
                problems.append(table.catalog()("cli-line", number=number, reason=reason))
                if not keep_going:
                    raise _RefusedError
    if problems:
        if campaign and not keep_going:
            problems.append(table.catalog()("cli-nothing-stored", file=str(campaign)))
        if not as_json:
            complain("\n".join(problems))
        sys.exit(1)
