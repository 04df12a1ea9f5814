"""`charpie import`, `export`, `compare`, `backup`, `restore` and `salvage`."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click
import msgspec

from charpie.cli.common import FILE, command, complain, encoding_option, harmless, seed_option
from charpie.engine.events import Refusal
from charpie.engine.text.catalog import catalog
from charpie.table import Table, files
from charpie.table.folder import SUFFIX, opened
from charpie.views import Response

_HEADER = 100
campaign_option = click.option("--campaign", type=FILE, metavar="FILE", required=True)


def _require(campaign: Path) -> None:
    """A slip in its name must not start a new campaign."""
    if not os.path.exists(campaign):  # noqa: PTH110 (`Path.exists` raises on a name too long)
        raise Refusal("no-such-file", file=str(campaign))


@contextmanager
def existing(campaign: Path, lang: str, seed: int | None = None) -> Iterator[Table]:
    _require(campaign)
    with opened(campaign, lang=lang, seed=seed) as table:
        yield table


@command("import")
@click.argument("paths", type=FILE, nargs=-1, required=True, metavar="FILE...")
@campaign_option
@click.option("--game", metavar="GAME")
@click.option("--only", multiple=True, metavar="NAME")
@click.option("--offstage", is_flag=True)
@click.option("--update", is_flag=True)
@click.option("--into", metavar="NAME")
@click.option("--preview", is_flag=True)
@encoding_option
@click.option("--anyway", is_flag=True)
@click.option("--json", "as_json", is_flag=True)
def import_files(
    paths: tuple[Path, ...], campaign: Path, as_json: bool, preview: bool, lang: str, **options: Any
) -> None:
    read, say = [files.read_path(path) for path in paths], catalog(lang)
    can_ask = sys.stdin.isatty() and sys.stdout.isatty() and not as_json
    updates = options["update"] or options["into"]
    if updates or preview:
        _require(campaign)
    with opened(campaign, lang=lang) as table:
        if preview or (updates and can_ask):
            # Its doubts come first in the preview, so confirming it answers them.
            options["anyway"] = True
            with files.only_looking(table):
                _show(files.import_files(table, read, **options), as_json)
            if preview:
                click.echo(say("import-previewed"), err=True)
                return
            _confirm(say("import-update-ask"))
        response = files.import_files(table, read, **options, resets=not can_ask)
        is_doubtful = response.refusal and response.refusal.code == "import-unconfirmed"
        if is_doubtful and can_ask:
            complain(response.error)
            _confirm(say("import-ask"))
            options["anyway"] = True
            response = files.import_files(table, read, **options)
    _show(response, as_json, f" {say('import-anyway')}" if is_doubtful else "")


def _show(response: Response, as_json: bool, hint: str = "") -> None:
    """A refusal ends the command."""
    if as_json:
        click.echo(msgspec.json.encode(response.json()))
    elif response.ok:
        click.echo(harmless(response.text))
    else:
        complain(f"{response.error}{hint}")
    if not response.ok:
        sys.exit(1)


def _confirm(question: str) -> None:
    if click.prompt(question, "", show_default=False).lower()[:1] not in ("y", "o"):
        sys.exit(1)


@command("export")
@click.argument("what", type=click.Choice(files.EXPORTS[:-1]), metavar="WHAT")
@click.option("--campaign", type=FILE, metavar="FILE")
@click.option("--game", metavar="GAME")
@click.option("--output", "-o", type=FILE, metavar="FILE")
@click.option("--force", is_flag=True)
def export(
    what: str, campaign: Path | None, game: str | None, output: Path | None, force: bool, lang: str
) -> None:
    if (campaign is None) == (game is None):
        raise Refusal("export-of-what")
    with existing(campaign, lang) if campaign else opened(None, lang=lang) as table:
        if game and (refusal := table.send(f"game {game}").refusal):
            raise refusal
        file = files.export(table, what)
        _save(output or Path(file.name), file.content, lang, force=force)


@command("compare")
@click.argument("paths", type=FILE, nargs=-1, required=True, metavar="FILE...")
@click.argument("question")
@campaign_option
@click.option("--json", "as_json", is_flag=True)
@seed_option
def compare(
    paths: tuple[Path, ...],
    question: str,
    campaign: Path,
    as_json: bool,
    seed: int | None,
    lang: str,
) -> None:
    read = [files.read_path(path) for path in paths]
    with existing(campaign, lang, seed) as table:
        _show(files.compare_rules(table, read, question), as_json)


@command("backup")
@campaign_option
@click.option("--output", "-o", type=FILE, metavar="FILE")
def backup(campaign: Path, output: Path | None, lang: str) -> None:
    _require(campaign)
    content = files.copy_of(campaign)
    dated = campaign.with_name(f"{campaign.stem}-{time.strftime('%Y%m%d-%H%M%S')}{SUFFIX}")
    if output and output.is_dir():
        output /= dated.name
    _save(output or dated, content, lang)


@command("restore")
@click.argument("archive", type=FILE, metavar="FILE")
@campaign_option
def restore(archive: Path, campaign: Path, lang: str) -> None:
    file = files.read_path(archive)
    with opened(campaign, lang=lang) as table:
        files.restore(table, file)
        done = table.catalog()("restored", file=str(campaign), count=table.store.last.number)
    click.echo(harmless(done))


@command("salvage")
@campaign_option
@click.option("--output", "-o", type=FILE, metavar="FILE")
def salvage(campaign: Path, output: Path | None, lang: str) -> None:
    file, account = files.salvage(campaign)
    say = catalog(lang)
    beside = campaign.with_name(f"{campaign.stem}-{say('file-name-salvaged')}{SUFFIX}")
    _save(output or beside, file.content, lang)
    click.echo(harmless(say.text(account)), err=str(output) == "-")


def _save(path: Path, content: bytes, lang: str, *, force: bool = False) -> None:
    if str(path) == "-":
        click.echo(content, nl=False)
        return
    try:
        if path.exists() and not (force and _is_replaceable(path)):
            raise Refusal(
                "output-exists" if _is_replaceable(path) else "output-kept", file=str(path)
            )
        _write_whole(path, content)
    except (OSError, ValueError):
        raise Refusal("cannot-write-file", file=str(path)) from None
    click.echo(harmless(catalog(lang)("file-written", file=str(path))))


def _is_replaceable(path: Path) -> bool:
    """Anything but a campaign, a folder or a device."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return not files.File("", file.read(_HEADER)).is_campaign


def _write_whole(path: Path, content: bytes) -> None:
    """A full disk or a power cut must not leave half a backup under a backup's name."""
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()
