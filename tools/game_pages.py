"""`make docs`: the reference pages, written from the declarations."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from charpie.engine import Game
from charpie.engine.actions import Verb
from charpie.engine.events import Spelt
from charpie.engine.game import folder_of
from charpie.engine.params import Kind, Param
from charpie.engine.registry import all_games, find_game
from charpie.engine.text.catalog import catalog
from charpie.engine.world import World
from charpie.language.help import usage
from charpie.language.values import write_value
from charpie.table.verbs import examples, table_commands

ROOT = Path(__file__).parent.parent
NOTICE = "<!-- Written by `make docs` from {sources}. Edit those. -->\n"
# Their options are the game's own, so they are on its page.
SHAPED_BY_THE_GAME = ("add", "set", "sheet", "rest")
LONGEST_INLINE_VALUE = 120


def table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [header, ("---",) * len(header), *rows]
    cells = ([" ".join(cell.replace("|", "\\|").split()) for cell in line] for line in lines)
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def command(action: Verb, world: World) -> str:
    english, french = (catalog(lang, world.game.messages) for lang in ("en", "fr"))
    usages = [usage(action, world.rules, say) for say in (english, french)]
    shown = "\n".join(usages + [f"> {line}" for line in examples(action, world, "en")])
    title = " · ".join(dict.fromkeys(f"`{word}`" for word in (action.name, action.word.french)))
    return f"### {title}\n\n{english(f'help-{action.name}')}\n\n```text\n{shown}\n```\n"


def allowed(param: Param, world: World) -> str:
    if param.kind is Kind.CHOICE:
        return ", ".join(word.name for word in param.choices(world.rules))
    if param.kind is Kind.INTEGER:
        return f"{param.low} to {param.high}"
    return "a list of numbers" if param.kind is Kind.INTEGERS else f"a {param.kind}"


def scores(world: World) -> Iterator[tuple[str, ...]]:
    for param in world.game.scores:
        value = getattr(world.rules.ordinary, param.key)
        ordinary = "" if value is None else write_value(param, value, world.rules, "en")
        yield f"`{param.name}`", f"`{param.word.french}`", allowed(param, world), ordinary


def rulings(world: World) -> Iterator[tuple[str, ...]]:
    rulebook, say = world.game.rulebook, catalog("en", world.game.messages)
    for key, ruling in rulebook.rulings.items():
        value = rulebook.shown(key, ruling.value)
        text = value.en if isinstance(value, Spelt) else str(value)
        text = f"`{text}`" if len(text) <= LONGEST_INLINE_VALUE else f"a table: `rules {key}`"
        others = [f"`{word.name}`" for word in ruling.words if f"`{word.name}`" != text]
        text += f" (or {', '.join(others)})" if others else ""
        yield f"`{key}` · `{ruling.french}`", text, ruling.source.value, say(f"rule-{key}")


def game_page(game: Game) -> str:
    world, say = World.new(game), catalog("en", game.messages)
    about = (folder_of(game) / "about.md").read_text("utf-8").strip()
    shaped = [verb for verb in table_commands(game) if verb.name in ("set", "rest")]
    fields = game.fields(world.rules, game.create(world.rules, world.rules.ordinary))
    meanings = [(f"`{name}`", say(f"field-{name.replace('_', '-')}")) for name in fields]
    parts = [
        NOTICE.format(sources=f"{folder_of(game).relative_to(ROOT).as_posix()}/"),
        re.sub(r"\]\((\.\./)+docs/", "](../", about) + "\n",
        "## Scores\n\nGiven to `add` and changed by `sheet`.\n",
        table(("Score", "In French", "Takes", "An ordinary person"), scores(world)),
        "## Commands\n\nBesides [those of every game](../commands.md).\n",
        *(command(action, world) for action in (*game.actions, *shaped)),
        "## Rulings\n\nChanged by `rule KEY=VALUE` or a [house-rules file](../house-rules.md).\n",
        table(("Key", "Value", "Source", "What it is"), rulings(world)),
        "## JSON fields\n\nBesides `status` and `scores`.\n",
        table(("Field", "Meaning"), meanings),
    ]
    return "\n".join(parts)


def commands_page() -> str:
    world = World.new(find_game("scion"))
    verbs = table_commands(world.game)
    parts = [
        NOTICE.format(sources="src/charpie/table/commands/"),
        "# The commands of every game\n",
        "Each is shown in English, then in French, then by example. "
        f"The options of {', '.join(f'`{name}`' for name in SHAPED_BY_THE_GAME)} are the game's "
        "own: here Scion's. [The language](language.md) says how a line is read.\n",
        *(command(verb, world)[1:] for verb in verbs),
    ]
    return "\n".join(parts)


def pages() -> dict[Path, str]:
    bundled = [
        game for game in all_games().values() if folder_of(game).is_relative_to(ROOT / "src")
    ]
    written = {ROOT / "docs" / "games" / f"{game.name}.md": game_page(game) for game in bundled}
    return written | {ROOT / "docs" / "commands.md": commands_page()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")
