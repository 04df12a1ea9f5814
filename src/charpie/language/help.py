"""Help, made from the declarations."""

from typing import Any

from charpie.engine.actions import Targets, Verb
from charpie.engine.params import Kind, Param
from charpie.engine.text.catalog import Catalog
from charpie.engine.world import World
from charpie.language.vocabulary import Vocabulary
from charpie.language.writer import write_line


def usage(action: Verb, rules: Any, say: Catalog) -> str:
    """`dégâts QUI MONTANT [type=…]`, in the catalog's language."""
    words = [action.word.spelt(say.lang)]
    if action.targets is not Targets.NONE:
        words.append(say(f"usage-{action.targets}"))
    for param in action.params:
        text = _usage(param, rules, say)
        words.append(text if param.required else f"[{text}]")
    return " ".join(words)


def _usage(param: Param, rules: Any, say: Catalog) -> str:
    name = param.word.spelt(say.lang)
    if param.kind is Kind.FLAG:
        return name
    if param.positional:
        return name.upper()
    if param.kind is Kind.CHOICE:
        choices = ("," if param.several else "|").join(
            word.spelt(say.lang) for word in param.choices(rules)
        )
        return choices if param.bare else f"{name}={choices}"
    kind = "groups" if param.name == "group" else param.kind
    return f"{name}={say(f'usage-{kind}')}"


def translated_examples(
    verbs: Vocabulary, action: Verb, world: World | None, lang: str
) -> list[str]:
    written = []
    for example in action.examples:
        english, _, french = example.partition(" | ")
        if lang == "fr" and not french:
            french = write_line(verbs.read(english, world), world.rules if world else None, lang)
        written.append(french if lang == "fr" else english)
    return written
