"""What a verb, an option or a ruling is called where it is read rather than typed."""

import re

from charpie.engine.text.catalog import Catalog
from charpie.engine.text.words import Word

_INITIALS = re.compile("[b-df-hj-np-tv-xz]{2,3}|pa|ap|ko")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def label(word: Word, lang: str) -> str:
    """A word of the command language, as a button or a field shows it."""
    text = word.spelt(lang).replace("-", " ").replace("_", " ")
    return text.upper() if _INITIALS.fullmatch(text) else capital(text)


def _worded(say: Catalog, word: Word, *ids: str) -> str:
    """The first of these messages that exists; none has to."""
    return next((capital(say(id)) for id in ids if say.has(id)), label(word, say.lang))


def title(say: Catalog, word: Word, kind: str = "") -> str:
    """An action's name in full, or with the `kind` "rule" a ruling's."""
    return _worded(say, word, "-".join(filter(None, ("title", kind, word.name))))


def field_label(say: Catalog, word: Word, verb: str = "sheet") -> str:
    ids = [f"label-{verb}-{word.name}", f"label-{word.name}"]
    # A score's English key has no accents; its name in the log's arithmetic has.
    if verb in ("add", "sheet") and say.lang == "en":
        ids.append(f"term-{word.name}")
    return _worded(say, word, *ids)
