"""Texts that speak of options, with the page's labels in place of the words to type."""

import re
from itertools import chain

from charpie.engine.text.labels import field_label, title
from charpie.table import ANYWAY, Verb, vocabulary
from charpie.views import View

_QUOTED = re.compile(
    r"«\s(?P<fr>[^«»]*=[^«»]*|[^«»\s]+)\s»|[“\"](?P<en>[^“”\"]*=[^“”\"]*|[\w-]+)[”\"]"
)
_VALUE = r'"[^"]*"|(?:[^\s,.;:»”)]|[,.](?=\w))*'
_OPTION = re.compile(rf"(?<![\w=-])(?P<key>[^\W\d][\w'-]*)=(?P<value>{_VALUE})")


def labelled(view: View, text: str, action: Verb) -> str:
    """A list of an action's options, with each `key=` replaced by its field's label."""

    def option(found: re.Match[str]) -> str:
        words = (param.word for param in action.params if param.word.matches(found["key"]))
        names = [field_label(view.catalog, word, action.name) for word in words]
        return f"{names[0]} {found['value']}" if names else found[0]

    return _OPTION.sub(option, text)


def without_syntax(view: View, text: str, action: Verb | None = None) -> str:
    """A hint with the page's labels for its options: `par=QUI` becomes « Soins par ».

    An option is looked for in `action` first, then in every verb.
    """
    if not re.search('[=«“"]', text):
        return text
    say, verbs = view.catalog, vocabulary(view.game)

    def option(found: re.Match[str], of: Verb | None) -> str | None:
        actions = [*filter(None, [of]), *verbs.actions]
        for param in (p for a in actions for p in a.params if p.word.matches(found["key"])):
            name = field_label(say, param.word, of.name if of else "")
            value = found["value"].strip('"')
            is_placeholder = not value or value.isupper() or value == "…"
            return name if is_placeholder else say("web-field-value", name=name, value=value)
        return None

    def bare(found: re.Match[str]) -> str:
        name = option(found, action)
        return say("web-quoted", text=name) if name else found[0]

    def word(typed: str) -> str | None:
        """An option of `action`, or else a verb, if it is spelt exactly so."""
        for param in action.params if action else ():
            if action and param.word.spelt(say.lang) == typed:
                return field_label(say, param.word, action.name)
        named = (verb for verb in verbs.actions if verb.word.spelt(say.lang) == typed)
        # A word with a hyphen is no ordinary one, so any verb's option will do.
        words = [ANYWAY.word, *(p.word for verb in verbs.actions for p in verb.params)]
        options = (each for each in words if "-" in typed and each.spelt(say.lang) == typed)
        titles = chain((title(say, v.word) for v in named), (field_label(say, w) for w in options))
        return next(titles, None)

    def line(found: re.Match[str]) -> str:
        typed = found["fr"] or found["en"]
        if "=" not in typed:
            return say("web-quoted", text=name) if (name := word(typed)) else found[0]
        first = typed.split()[0]
        verb = None if "=" in first else verbs.find(first)
        options = [option(each, verb or action) for each in _OPTION.finditer(typed)]
        if not options or None in options:
            return found[0]
        steps = [title(say, verb.word)] if verb else []
        return say("web-quoted", text=" › ".join([*steps, ", ".join(filter(None, options))]))

    return _OPTION.sub(bare, _QUOTED.sub(line, text))
