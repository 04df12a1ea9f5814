"""`charpie roll`: dice without a campaign."""

import random

import click

from charpie.cli.common import command, seed_option
from charpie.dice.expression import Term, number_of
from charpie.engine.context import readings
from charpie.engine.text.catalog import catalog
from charpie.table import clean, read_dice


@command("roll", context_settings={"ignore_unknown_options": True})
@click.argument("dice", nargs=-1, required=True)
@seed_option
def roll(dice: tuple[str, ...], seed: int | None, lang: str) -> None:
    say, uniform = catalog(lang), random.Random(seed).random
    formula = read_dice(clean(" ".join(dice)))

    def throw(each: Term) -> int:
        faces = each.throw(uniform)
        result = number_of(each.read(faces))
        click.echo("  " + say("faces", dice=str(each), faces=str(faces), result=result))
        return result

    for reading in readings(formula):
        click.echo("  " + say.text(reading))
    click.echo(say("rolled", dice=str(formula), value=formula.evaluate(throw)))
