"""`charpie post`, `published` and `paste`: a forum's turn, out and in."""

import sys
from pathlib import Path
from typing import Any

import click

from charpie.cli.common import (
    FILE,
    command,
    complain,
    encoding_option,
    harmless,
    read_text_file,
    seed_option,
)
from charpie.cli.files import campaign_option, existing
from charpie.exchange import limits
from charpie.exchange.splitting import LEAST_LIMIT
from charpie.table import note_copied, write_post
from charpie.table.forum.pasting import is_post, play_paste, preview_paste
from charpie.views import MARKUPS

_ENTRY = click.IntRange(1, 10**9)


@command("post")
@click.argument("what", type=click.Choice(("status", "turn")), required=False, metavar="[WHAT]")
@campaign_option
@click.option("--markup", type=click.Choice(MARKUPS), default="bbcode")
@click.option("--gm", is_flag=True)
@click.option("--since", type=_ENTRY, metavar="N")
@click.option("--until", type=_ENTRY, metavar="N")
@click.option("--limit", type=click.IntRange(LEAST_LIMIT, 10**9), metavar="N")
def post(campaign: Path, markup: str, lang: str, **options: Any) -> None:
    given = {name: value for name, value in options.items() if value}
    with existing(campaign, lang) as table:
        written, say = write_post(table, markup, **given), table.catalog()
        if written.is_next:
            note_copied(table, written.last)
    click.echo(harmless(f"\n\n{say('post-cut-here')}\n\n".join(written.parts)))
    if written.is_next and written.first <= written.last and sys.stderr.isatty():
        complain(say("post-to-mark", first=written.first, last=written.last))


@command("published")
@click.argument("until", type=click.IntRange(0, 10**9), required=False, metavar="[N]")
@campaign_option
def published(until: int | None, campaign: Path, lang: str) -> None:
    with existing(campaign, lang) as table:
        response = table.send("published" if until is None else f"published {until}")
    if response.refusal:
        raise response.refusal
    click.echo(response.text)


@command("paste")
@click.argument("lines", type=FILE, default="-", metavar="[FILE]")
@campaign_option
@click.option("--preview", is_flag=True)
@click.option("--confirm", is_flag=True)
@click.option("--link", metavar="URL")
@click.option("--again", is_flag=True)
@encoding_option
@seed_option
def paste(
    lines: Path,
    campaign: Path,
    preview: bool,
    confirm: bool,
    link: str | None,
    again: bool,
    encoding: str | None,
    seed: int | None,
    lang: str,
) -> None:
    with existing(campaign, lang, seed) as table:
        text, say = read_text_file(lines, limits.FILE, encoding), table.catalog()
        if preview or (not confirm and is_post(table, text, link)):
            shown = preview_paste(table, text, link=link)
            if shown.ok:
                click.echo(harmless(shown.text))
            complain(say("paste-confirm") if shown.ok else shown.text)
            # Unless only a preview was asked for, a script must not think that it was played.
            raise SystemExit(not (preview and shown.ok))
        revision = table.store.last.number if confirm else None
        block = play_paste(table, text, link=link, again=again, revision=revision)
        if block.ok:
            click.echo(harmless(block.text))
            return
        complain(block.error)
        if block.repeated:
            complain(say("paste-again"))
    raise SystemExit(1)
