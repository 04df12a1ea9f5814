"""`make docs`: the reference pages, written from the declarations."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from charpie.engine import Game
from charpie.engine.actions import Verb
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
ENDINGS = {"en": ".md", "fr": ".fr.md"}
WORDS = {
    "en": {
        Kind.INTEGER: "{low} to {high}",
        Kind.INTEGERS: "a list of numbers",
        Kind.FLAG: "yes or no",
        "table": "a table: `rules {key}`",
        "or": "or",
        "scores": "## Scores\n\nGiven to `add` and changed by `sheet`.\n",
        "score-columns": ("Score", "In French", "Takes", "An ordinary person"),
        "commands": "## Commands\n\nBesides [those of every game](../commands.md).\n",
        "rulings": "## Rulings\n\nChanged under **Rules**, by `rule KEY=VALUE` "
        "or by a [house-rules file](../house-rules.md).\n",
        "ruling-columns": ("Key", "Value", "Source", "What it is"),
        "every-game": "# The commands of every game\n\n"
        "Each is shown in English, then in French, then by example. The options of {verbs} are "
        "the game's own: here Scion's. [The language](language.md) says how a line is read.\n",
    },
    "fr": {
        Kind.INTEGER: "de {low} à {high}",
        Kind.INTEGERS: "une liste de nombres",
        Kind.FLAG: "oui ou non",
        "table": "une table : `règles {key}`",
        "or": "ou",
        "scores": "## Scores\n\nIls se donnent à `ajouter` et se changent par `fiche`.\n",
        "score-columns": ("Score", "En anglais", "Valeurs", "Une personne ordinaire"),
        "commands": "## Commandes\n\nEn plus de [celles de tous les jeux](../commands.fr.md).\n",
        "rulings": "## Règles ajustables\n\nElles se changent sous **Règles**, "
        "par `règle CLÉ=VALEUR` ou par un [fichier de règles maison](../house-rules.fr.md).\n",
        "ruling-columns": ("Clé", "Valeur", "Provenance", "Ce que c'est"),
        "every-game": "# Les commandes de tous les jeux\n\n"
        "Chacune est suivie d'exemples. Les options de {verbs} dépendent du jeu : ici, ce sont "
        "celles de Scion. [Le langage](language.fr.md) explique comment une ligne se lit.\n",
    },
}


def table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [header, ("---",) * len(header), *rows]
    cells = ([" ".join(cell.replace("|", "\\|").split()) for cell in line] for line in lines)
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def command(action: Verb, world: World, lang: str) -> str:
    """The English page shows the French spelling too, for a script that mixes them."""
    languages = dict.fromkeys((lang, "fr"))
    usages = [usage(action, world.rules, catalog(each, world.game.messages)) for each in languages]
    shown = "\n".join(usages + [f"> {line}" for line in examples(action, world, lang)])
    title = " · ".join(dict.fromkeys(f"`{action.word.spelt(each)}`" for each in languages))
    help_ = catalog(lang, world.game.messages)(f"help-{action.name}")
    return f"### {title}\n\n{help_}\n\n```text\n{shown}\n```\n"


def allowed(param: Param, world: World, lang: str) -> str:
    if param.kind is Kind.CHOICE:
        return ", ".join(word.spelt(lang) for word in param.choices(world.rules))
    return WORDS[lang][param.kind].format(low=param.low, high=param.high)


def scores(world: World, lang: str) -> Iterator[tuple[str, ...]]:
    other = "fr" if lang == "en" else "en"
    for param in world.game.scores:
        value = getattr(world.rules.ordinary, param.key)
        ordinary = "" if value is None else write_value(param, value, world.rules, lang)
        names = (f"`{param.word.spelt(each)}`" for each in (lang, other))
        yield *names, allowed(param, world, lang), ordinary


def rulings(world: World, lang: str) -> Iterator[tuple[str, ...]]:
    rulebook, say, words = world.game.rulebook, catalog(lang, world.game.messages), WORDS[lang]
    for key, ruling in rulebook.rulings.items():
        name, text = rulebook.keys[key].spelt(lang), say.text(rulebook.shown(key, ruling.value))
        text = f"`{text}`" if len(text) <= LONGEST_INLINE_VALUE else words["table"].format(key=name)
        others = [each for word in ruling.words if (each := f"`{word.spelt(lang)}`") != text]
        text += f" ({words['or']} {', '.join(others)})" if others else ""
        names = " · ".join(dict.fromkeys((f"`{name}`", f"`{ruling.french}`")))
        yield names, text, say(f"source-{ruling.source.value}"), say(f"rule-{key}")


def game_page(game: Game, lang: str) -> str:
    world, words = World.new(game), WORDS[lang]
    about = (folder_of(game) / f"about{ENDINGS[lang]}").read_text("utf-8").strip()
    shaped = [verb for verb in table_commands(game) if verb.name in ("set", "rest")]
    parts = [
        NOTICE.format(sources=f"{folder_of(game).relative_to(ROOT).as_posix()}/"),
        re.sub(r"\]\((\.\./)+docs/", "](../", about) + "\n",
        words["scores"],
        table(words["score-columns"], scores(world, lang)),
        words["commands"],
        *(command(action, world, lang) for action in (*game.actions, *shaped)),
        words["rulings"],
        table(words["ruling-columns"], rulings(world, lang)),
    ]
    return "\n".join(parts)


def commands_page(lang: str) -> str:
    world = World.new(find_game("scion"))
    verbs = table_commands(world.game)
    shaped = [f"`{verb.word.spelt(lang)}`" for verb in verbs if verb.name in SHAPED_BY_THE_GAME]
    parts = [
        NOTICE.format(sources="src/charpie/table/commands/"),
        WORDS[lang]["every-game"].format(verbs=", ".join(shaped)),
        *(command(verb, world, lang)[1:] for verb in verbs),
    ]
    return "\n".join(parts)


def fields_page(games: Iterable[Game]) -> str:
    parts = [
        NOTICE.format(sources="src/charpie/games/"),
        "# Each game's JSON fields\n\nBesides those of [every character](json.md).\n",
    ]
    for game in games:
        rules, say = World.new(game).rules, catalog("en", game.messages)
        fields = game.fields(rules, game.create(rules, rules.ordinary))
        meanings = [(f"`{name}`", say(f"field-{name.replace('_', '-')}")) for name in fields]
        parts += [f"## `{game.name}`\n", table(("Field", "Meaning"), meanings)]
    return "\n".join(parts)


def has_a_page(game: Game) -> bool:
    about = folder_of(game) / "about.md"
    return about.is_relative_to(ROOT / "src") and about.exists()


def pages() -> dict[Path, str]:
    games = [game for game in all_games().values() if has_a_page(game)]
    written = {ROOT / "docs" / "json-fields.md": fields_page(games)}
    for lang, ending in ENDINGS.items():
        written[ROOT / "docs" / f"commands{ending}"] = commands_page(lang)
        for game in games:
            written[ROOT / "docs" / "games" / f"{game.name}{ending}"] = game_page(game, lang)
    return written


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")
