"""`charpie discord`."""

import os
from importlib.util import find_spec
from pathlib import Path

import click

from charpie.cli.common import FILE, command, harmless
from charpie.engine.events import Refusal
from charpie.engine.text.catalog import catalog
from charpie.table.attachment import CODE_HOURS, new_attach_code
from charpie.table.folder import default_folder, opened

TOKEN_VARIABLE = "CHARPIE_DISCORD_TOKEN"


@command("discord")
@click.option("--folder", type=FILE, metavar="DIR")
@click.option("--code", "campaign", type=FILE, metavar="FILE")
def discord(folder: Path | None, campaign: Path | None, lang: str) -> None:
    say = catalog(lang)
    if campaign:
        if not campaign.is_file():
            raise Refusal("no-such-file", file=str(campaign))
        with opened(campaign, lang=lang) as table:
            click.echo(say("discord-code", code=new_attach_code(table), hours=CODE_HOURS))
        return
    if find_spec("hikari") is None:
        raise Refusal("discord-not-installed")
    # Windows' `set` keeps the quotes that people put around a value.
    if not (token := os.environ.get(TOKEN_VARIABLE, "").strip().strip("\"'")):
        raise Refusal("discord-no-token", variable=TOKEN_VARIABLE)

    from charpie.discord import launch

    folder = folder or default_folder()
    launch.launch(folder, token, launch.DISCORD_API, say, lambda text: click.echo(harmless(text)))
