"""The words and options that questions share."""

from charpie.engine import params
from charpie.engine.text.words import Word

THEN = Word("then|puis|ensuite")
REPEAT = params.integer("repeat|répéter|répète|répétitions|fois", 1, 10_000, default=1)
UNTIL = params.choice(
    "until|jusqu'à|jusque",
    ("down|à-terre|inconscient|inconsciente", "dying|mourant|mourante", "dead|mort|morte"),
    default=None,
)
EFFORT = (
    params.integer("budget|budget", 0, 500_000, default=250_000),
    params.integer("samples|tirages", 100, 1_000_000, default=10_000),
)
DOCUMENT = params.choice("format|format", ("csv|csv", "svg|svg"), default=None, bare=True)
