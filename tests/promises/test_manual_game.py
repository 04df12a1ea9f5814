"""The game that the manual teaches plays, as today's page and as each release's page gives it."""

import re
import tomllib
from pathlib import Path

import pytest
from terminal import charpie

import charpie as package
from charpie import dice, engine, testing

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"
MESSAGES = """game-title = Mine
mygame-blow = { $sum }
mygame-suffers = { $who } suffers { $wounds }.
mygame-summary = { $wounds } wounds
mygame-vigour = Vigour
"""
EVENING = """game mygame
add Ana vigour=6
odds hit Ana 8
effect Ana prone for=1h modifier=-2
hit Ana 5 dice=1
rule healing-time=2h
wait 5h
undo
wait 3h
"""
COMBAT = """
from charpie.engine import Combat

class Bow(Frozen):
    name: str
    force: int

class Archery(Combat):
    weapon_type, weapon_params, examples = Bow, (params.integer("force|force"),), ()

    def roll_initiative(self, ctx, state):
        return 0

@action("attack|attaquer", params.character(), params.weapon(), examples=())
def attack(ctx, who, by):
    ctx.change_by(who, suffer, blow, ctx.weapon(by).force)

class WithBows(MyGame):
    actions, combat = (hit, attack), Archery()

GAME = WithBows()
"""
FIGHT = """game mygame
add Ana,Bob vigour=6
stock Ana luck 3 refill=session
spend Ana luck 2
spend Ana luck 2
session
effect Bob strong vigour=+4
arm Ana Bow force=8 ammo=1
attack Bob by=Ana dice=1
attack Bob by=Ana
reload Ana
effect Bob mending regain=1
"""


def install(page, site):
    """The page's blocks as a package, with its entry point."""
    text = page.read_text("utf-8")
    python, (project, rules) = (
        re.findall(rf"^```{kind}\n(.*?)^```", text, re.M | re.S) for kind in ("python", "toml")
    )
    ((group, points),) = tomllib.loads(project)["project"]["entry-points"].items()
    files = {
        "mygame/__init__.py": "\n".join(python),
        "mygame/rules.toml": rules,
        "mygame/locale/en/game.ftl": MESSAGES,
        "mygame-1.dist-info/METADATA": "Name: mygame\nVersion: 1",
        "mygame-1.dist-info/entry_points.txt": f"[{group}]\nmygame = {points['mygame']}",
    }
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(content, "utf-8")


@pytest.mark.parametrize(
    "page", [DOCS / "adding-a-game.md", *HERE.glob("adding-a-game-*.md")], ids=lambda p: p.stem
)
def test_the_game_that_the_manual_teaches_plays(page, tmp_path):
    install(page, tmp_path)
    arguments = ("run", "-", "--json", "--campaign", tmp_path / "c.charpie")
    run = charpie(*arguments, stdin=EVENING, env={"PYTHONPATH": tmp_path})
    assert run.returncode == 0, run.out + run.err
    # 8 less 1d4 reaches her vigour on a 1 or a 2.
    assert run.replies[2]["odds"]["characters"]["Ana"]["status"] == {"down": 0.5, "up": 0.5}
    ana = run.replies[-1]["characters"]["Ana"]
    assert (ana["wounds"], ana["effects"]) == (5 - 1 - 1, [])


def test_that_game_has_supplies_rounds_and_changed_scores_with_no_code_for_them(tmp_path):
    install(DOCS / "adding-a-game.md", tmp_path)
    with (tmp_path / "mygame/__init__.py").open("a") as code:
        code.write(COMBAT)
    run = charpie("run", "-", "--json", "--keep-going", stdin=FIGHT, env={"PYTHONPATH": tmp_path})
    refusals = [reply["error"]["code"] for reply in run.replies if not reply["ok"]]
    assert refusals == ["too-few-left", "too-few-rounds", "effect-cannot-heal"]
    ana, bob = run.replies[-1]["characters"].values()
    assert (ana["supplies"], ana["ammo"]) == ({"luck": 3}, {"Bow": 1})
    assert (bob["wounds"], bob["status"]) == (8 - 1, "up")


@pytest.mark.parametrize("module", [package, engine, engine.params, dice, testing])
def test_each_exported_name_is_in_the_manual(module):
    manual = "".join(
        (DOCS / f"{page}.md").read_text("utf-8") for page in ("adding-a-game", "python-api")
    )
    assert [name for name in module.__all__ if not re.search(rf"\b{name}\b", manual)] == []
