"""`charpie run`: a script, as one transaction."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import click
import msgspec

from charpie.cli.common import FILE, command, complain, harmless, read_file, seed_option
from charpie.engine import limits
from charpie.exchange.decoding import decode, split_lines
from charpie.table.folder import opened
from charpie.table.language.tokens import is_blank
from charpie.table.response import Response

_HELD_IN_MEMORY = 32_000_000


class _RefusedError(Exception):
    """Rolls the script back."""


@contextmanager
def _output(held: bool) -> Iterator[IO[bytes]]:
    """Replies about a file wait for its commit: an "ok" that was printed has been stored."""
    if not held:
        yield sys.stdout.buffer
        return
    from shutil import copyfileobj
    from tempfile import SpooledTemporaryFile

    with SpooledTemporaryFile(_HELD_IN_MEMORY) as spool:
        yield spool
        spool.seek(0)
        copyfileobj(spool, sys.stdout.buffer)


def _as_text(line: str, response: Response, echo: bool) -> bytes:
    parts = [f"> {line.strip()}" * echo, response.text * response.ok]
    return "".join([f"{harmless(part)}\n" for part in parts if part]).encode()


@command("run")
@click.argument("script", type=FILE)
@click.option("--campaign", type=FILE, metavar="FILE")
@click.option("--json", "as_json", is_flag=True)
@click.option("--keep-going", is_flag=True)
@seed_option
def run(
    script: Path,
    campaign: Path | None,
    as_json: bool,
    keep_going: bool,
    seed: int | None,
    lang: str,
) -> None:
    lines = split_lines(decode(read_file(script, limits.SCRIPT_SIZE)))
    # Redirected, the replies stand alone: one may be a CSV table or an SVG plot.
    echo = sys.stdout.isatty()
    problems = []
    with (
        opened(campaign, lang=lang, seed=seed) as table,
        _output(held=campaign is not None) as output,
        suppress(_RefusedError),
        table.transaction(),
    ):
        for number, line in enumerate(lines, 1):
            if is_blank(line):
                continue
            response = table.send(line)
            if as_json:
                output.write(msgspec.json.encode(response.json(number)) + b"\n")
            else:
                output.write(_as_text(line, response, echo))
            if not response.ok:
                problems.append(table.catalog()("cli-line", number=number, reason=response.error))
                if not keep_going:
                    raise _RefusedError
    if problems:
        if campaign and not keep_going:
            problems.append(table.catalog()("cli-nothing-stored", file=str(campaign)))
        if not as_json:
            complain("\n".join(problems))
        sys.exit(1)
