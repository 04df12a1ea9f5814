"""The `charpie` command. A subcommand is imported only when it is called."""

import errno
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from charpie import __version__
from charpie.cli.common import Command, complain, lang_option, language_of
from charpie.engine.text.catalog import Catalog, catalog
from charpie.engine.text.words import closest

_SUBCOMMANDS = {
    "serve": "charpie.serve:serve",
    "discord": "charpie.serve_discord:discord",
    "play": "charpie.cli.play:play",
    "run": "charpie.cli.run:run",
    "roll": "charpie.cli.roll:roll",
    "import": "charpie.cli.files:import_files",
    "export": "charpie.cli.files:export",
    "compare": "charpie.cli.files:compare",
    "post": "charpie.cli.posts:post",
    "published": "charpie.cli.posts:published",
    "paste": "charpie.cli.posts:paste",
    "backup": "charpie.cli.files:backup",
    "restore": "charpie.cli.files:restore",
    "salvage": "charpie.cli.files:salvage",
    "check": "charpie.cli.check:check",
}
_INTERRUPTED = 130


class _Charpie(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in _SUBCOMMANDS:
            guesses = closest(cmd_name, _SUBCOMMANDS) or tuple(_SUBCOMMANDS)
            say = catalog(ctx.meta["lang"])
            ctx.fail(say("cli-unknown-command", text=cmd_name, guesses=guesses))
        module, _, name = _SUBCOMMANDS[cmd_name].partition(":")
        found: click.Command = getattr(import_module(module), name)
        return found

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_help(ctx, formatter)
        say = catalog(ctx.meta["lang"])
        with formatter.section(say("cli-commands")):
            formatter.write_dl([(name, say(f"cli-{name}").split("\n")[0]) for name in _SUBCOMMANDS])


@click.group("charpie", _Charpie, invoke_without_command=True)
@click.version_option(__version__, message="charpie %(version)s")
@lang_option
@click.pass_context
def charpie(ctx: click.Context, /, lang: str) -> None:
    if ctx.invoked_subcommand is None:
        click.echo(ctx.get_help())


def _usage_problem(error: click.UsageError, say: Catalog) -> str:
    """click has its own words for these, in English only."""
    if isinstance(error, click.NoSuchOption):
        return say("cli-unknown-option", text=error.option_name)
    if isinstance(error, click.BadOptionUsage):
        return say("cli-option-misused", name=error.option_name)
    if isinstance(error, click.BadParameter) and (param := error.param):
        name = param.opts[0] if isinstance(param, click.Option) else param.human_readable_name
        if isinstance(error, click.MissingParameter):
            return say("cli-missing", name=name)
        kind: Any = param.type
        if isinstance(kind, click.Choice):
            return say("cli-not-a-choice", name=name, choices=tuple(map(str, kind.choices)))
        if isinstance(kind, click.IntRange) and kind.min is not None and kind.max is not None:
            return say("cli-out-of-range", name=name, low=int(kind.min), high=int(kind.max))
        if kind is click.INT:
            return say("cli-not-a-number", name=name)
    if error.message.startswith("Got unexpected extra"):
        return say("cli-left-over", text=error.message.partition("(")[2].removesuffix(")"))
    return error.message


def main() -> None:
    # NumPy is given no matrix to multiply, and would start a thread, with its memory, per core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a pipe in a code page that has neither boxes nor a minus sign.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    lang = language_of(sys.argv[1:])
    try:
        status = charpie.main(prog_name="charpie", standalone_mode=False)
        sys.stdout.flush()
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "charpie"
        complain(_usage_problem(error, catalog(lang)))
        complain(catalog(lang)("cli-see-help", command=command))
        status = error.exit_code
    except click.Abort:
        status = _INTERRUPTED
    except OSError as error:
        # What is still buffered would fail again, with a traceback, as Python ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a pipe whose reader has gone as an invalid argument.
        if error.errno != (errno.EINVAL if os.name == "nt" else errno.EPIPE):
            complain(catalog(lang)("cli-system-error", reason=str(error)))
        status = 1
    except Exception as error:
        complain(catalog(lang)("cli-fault", error=repr(error)))
        status = 1
    sys.exit(status)
