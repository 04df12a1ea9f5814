"""The `charpie` command."""

import json
import sys
from pathlib import Path

import click

from charpie.table.language.tokens import is_blank
from charpie.table.service import Table


@click.group()
def main() -> None:
    """Charpie."""


@main.command()
@click.argument("script")
@click.option("--json", "as_json", is_flag=True)
@click.option("--keep-going", is_flag=True)
@click.option("--seed", type=int)
@click.option("--lang", default="en")
def run(script: str, as_json: bool, keep_going: bool, seed: int | None, lang: str) -> None:
    text = sys.stdin.read() if script == "-" else Path(script).read_text("utf-8")
    table, refused = Table(lang=lang, seed=seed), False
    for number, line in enumerate(text.split("\n"), 1):
        if not is_blank(line) and (keep_going or not refused):
            response = table.send(line)
            print(json.dumps(response.json(number)) if as_json else f"> {line}\n{response.text}")
            refused = refused or not response.ok
    sys.exit(int(refused))
