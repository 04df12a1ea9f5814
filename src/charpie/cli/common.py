"""What the subcommands share: their language, their help, their files and their errors.

The help of `charpie NAME` is the message `cli-NAME`. That of its option `--OPTION` is
`cli-NAME-OPTION`, or failing that `cli-option-OPTION`.
"""

import re
import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from charpie.engine.events import Refusal
from charpie.engine.text.catalog import LANGUAGES, Catalog, catalog
from charpie.exchange.disk import reading
from charpie.exchange.text import ENCODINGS, read_text
from charpie.table.user_language import user_language

FILE = click.Path(path_type=Path, readable=False)
seed_option = click.option("--seed", type=int, metavar="N")
encoding_option = click.option(
    "--encoding", type=click.Choice(tuple(ENCODINGS), case_sensitive=False), metavar="NAME"
)

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """File names and files' contents reach messages, and must not drive the terminal."""
    return _CONTROL.sub("\ufffd", text)


def complain(text: str) -> None:
    sys.stdout.flush()
    click.echo(harmless(text), err=True)


def with_remedy(text: str, refusal: Refusal | None, say: Catalog) -> str:
    """A refusal is worded for every front end, and only a terminal can run a command."""
    is_damage = refusal is not None and refusal.code == "campaign-damaged"
    return f"{text} {say('cli-to-salvage')}" if is_damage else text


def read_text_file(path: Path, limit: int, encoding: str | None = None) -> str:
    """The text of a file, or for `-` of the standard input, if it has at most `limit` bytes."""
    with nullcontext(sys.stdin.buffer) if str(path) == "-" else reading(path) as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise Refusal("cli-file-too-large", file=str(path), megabytes=limit // 1_000_000)
    return read_text(content, encoding).text


def language_of(arguments: list[str]) -> str:
    """Help and usage errors need it before the options are parsed."""
    words = [part for argument in arguments for part in argument.split("=", 1)]
    asked = [words[at + 1] for at, word in enumerate(words[:-1]) if word == "--lang"]
    return asked[-1] if asked and asked[-1] in LANGUAGES else user_language()


class Command(click.Command):
    """A command whose help is in the user's language, and which reports a `Refusal` plainly."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta.setdefault("lang", language_of(args))
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        ctx.params["lang"] = ctx.meta["lang"]
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            say = catalog(ctx.meta["lang"])
            complain(with_remedy(say.text(refusal.message), refusal, say))
            ctx.exit(1)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        say = catalog(ctx.meta["lang"])
        pieces = " ".join(self.collect_usage_pieces(ctx))
        formatter.write_usage(ctx.command_path, pieces, f"{say('cli-usage')} ")
        formatter.write_paragraph()
        formatter.write_text(say(f"cli-{self.name}"))
        rows = []
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                name = max(option.opts, key=len).lstrip("-")
                own = f"cli-{self.name}-{name}"
                rows.append((record[0], say(own if say.has(own) else f"cli-option-{name}")))
        with formatter.section(say("cli-options")):
            formatter.write_dl(rows)


lang_option = click.option("--lang", type=click.Choice(LANGUAGES))


def command(name: str, **settings: Any) -> Callable[[Callable[..., None]], Command]:
    """Declare a subcommand. It takes `--lang`, and its function gets `lang`, `fr` or `en`."""

    def declare(function: Callable[..., None]) -> Command:
        return lang_option(click.command(name, Command, **settings)(function))

    return declare
