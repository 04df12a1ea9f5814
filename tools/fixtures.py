"""`python -m tools.fixtures`: a campaign of each game in today's format, for later versions.

It never writes over one: a released fixture is a promise.
"""

from pathlib import Path
from typing import NamedTuple

from charpie.engine.registry import find_game
from charpie.journal.migrations import FORMAT_VERSION
from charpie.table import files
from charpie.table.folder import play_example
from charpie.table.service import Table
from charpie.views import Viewer

PROMISES = Path(__file__).parent.parent / "tests" / "promises"


class Kept(NamedTuple):
    """`wound` ends a `damage` line, `field` counts it, and `ruling` is one of the `house_rules`."""

    wound: str
    field: str
    ruling: str
    house_rules: str


GAMES = {
    "openrange": Kept(
        "",
        "damage",
        "own-toxins",
        '[own-toxins.arsenic]\nvirulence = [25]\ndelay = "1h"\nfailed = { damage = "2d10" }',
    ),
    "scion": Kept("lethal", "lethal", "bashing-time", '[bashing-time]\nscion = "3h"'),
    "sr4": Kept("stun", "stun", "armour-temporary", "armour-temporary = false"),
    "pavillon": Kept(
        "head",
        "head",
        "sequela-table",
        '[sequela-table]\nhead = [{ from = 1, to = 22, text = "Une cicatrice" }]',
    ),
    "forum": Kept(
        "", "pv", "own-conditions", '[own-conditions."Fièvre"]\nlike = "sick"\ndamage = "1d4"'
    ),
}
# Since format 3, a campaign may carry its game.
DESCRIBED = {"hp": Kept("", "hp", "rest-hours", "rest-hours = 3")}


def write(game: str, kept: Kept, path: Path) -> None:
    """After the example evening, Témoin has 1 point of damage, 1 more undone, and 1d2 pending.

    Since format 2, a fight is on, with an effect, someone offstage and a proposal.
    Since format 3, supplies are counted, and a post has been published.
    """
    table = Table(path, lang="fr", seed=0)
    play_example(table, find_game(game))
    assert files.import_files(table, [files.File("maison.toml", kept.house_rules.encode())]).ok
    damage = f"damage Témoin {{}} {kept.wound}".format
    past = ("add Témoin hidden", "note Témoin a vu", damage(3), f"amend -1 {damage(1)} confirm")
    fight = ("add Renfort offstage group=guet", "fight", "initiative", "next")
    carried = ("stock @pc corde 3 max=4 refill=session", "spend @pc corde", "published")
    assert all(
        table.send(line).ok for line in (*carried, *fight, "effect @pc las turns=2 modifier=-1")
    )
    assert table.send("propose roll 1d6", Viewer("seat 1", characters=frozenset([1]))).ok
    for line in (*past, "dice manual", damage(1), "undo", damage("1d2")):
        assert table.send(line).ok, line
    archive = files.export(table, "campaign.json").content
    table.close()
    path.with_suffix(".json").write_bytes(archive)


if __name__ == "__main__":
    folder = PROMISES / f"format-{FORMAT_VERSION}"
    folder.mkdir(exist_ok=True)
    for game, kept in (GAMES | DESCRIBED).items():
        if not (path := folder / f"{game}.charpie").exists():
            write(game, kept, path)
