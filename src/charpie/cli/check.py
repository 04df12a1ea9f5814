"""`charpie check`: read a whole campaign back."""

from pathlib import Path

import click

from charpie.cli.common import FILE, command, harmless
from charpie.engine.text.catalog import catalog
from charpie.table.check import check_campaign


@command("check")
@click.argument("file", type=FILE)
def check(file: Path, lang: str) -> None:
    entries = check_campaign(file)
    click.echo(harmless(catalog(lang)("cli-sound", file=str(file), entries=entries)))
