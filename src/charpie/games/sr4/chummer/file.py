"""The XML of a Chummer file: opening it safely, and finding its numbers."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from charpie.engine import Refusal

# The largest of 400 real files has 0.5 MB; a portrait adds bytes, but no tags.
MOST_MEGABYTES = 10
MOST_TAGS = 200_000


def _parsed(content: bytes) -> Element:
    if len(content) > MOST_MEGABYTES * 1_000_000 or content.count(b"<") > MOST_TAGS:
        raise Refusal("chummer-too-large", megabytes=MOST_MEGABYTES, tags=MOST_TAGS)
    if b"<" not in content:
        raise Refusal("chummer-not-a-character")
    # An editor that saves it as UTF-8 leaves `utf-16` in the declaration, which this overrules.
    # The parser still tells UTF-16 by its first bytes.
    parser = DefusedXMLParser(encoding="utf-8", forbid_dtd=True)
    try:
        parser.feed(content)
        root: Element = parser.close()
    except DefusedXmlException:
        raise Refusal("chummer-has-doctype") from None
    except ParseError as error:
        raise Refusal("chummer-broken", line=error.position[0]) from None
    return root


def open_character(content: bytes) -> Element:
    root = _parsed(content)
    edition = text_of(root, "gameedition")
    if edition and not edition.upper().startswith("SR4"):
        raise Refusal("chummer-other-edition", edition=edition[:20])
    if root.tag == "characters" or root.find("attributes/attribute/total") is not None:
        raise Refusal("chummer-print-out")
    if root.tag != "character" or root.find("attributes/attribute") is None:
        raise Refusal("chummer-not-a-character")
    return root


def text_of(element: Element, path: str) -> str:
    return " ".join((element.findtext(path) or "").split())


def is_true(element: Element, path: str) -> bool:
    return text_of(element, path).lower() == "true"


def number_of(element: Element, path: str, owner: str = "", *, required: bool = False) -> int:
    text = text_of(element, path)
    if not (text or required):
        return 0
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", text):
        raise Refusal("chummer-bad-number", field=f"{owner[:60]} <{path}>".strip(), text=text[:20])
    return int(text)


def named(root: Element, path: str, name: str) -> list[Element]:
    return [item for item in root.iterfind(path) if text_of(item, "name") == name]


def attribute(root: Element, name: str) -> int:
    found = named(root, "attributes/attribute", name)
    if not found:
        raise Refusal("chummer-no-attribute", name=name)
    return number_of(found[0], "totalvalue", name, required=True)


def names_at(root: Element, path: str) -> list[str]:
    return [name for item in root.iterfind(path) if (name := text_of(item, "name"))]


def quantity(gear: Element) -> int:
    text = text_of(gear, "qty")
    return int(text) if re.fullmatch(r"[0-9]{1,6}", text) else 1


def magic(root: Element) -> int:
    """Most mundanes store one all the same. A mystic adept casts with only a part of theirs."""
    if not is_true(root, "magenabled"):
        return 0
    is_mystic = is_true(root, "adept") and is_true(root, "magician")
    return (is_mystic and number_of(root, "magsplitmagician")) or attribute(root, "MAG")


def improvements(root: Element, kind: str) -> list[Element]:
    """Those of one type that are not turned off."""
    return [
        item
        for item in root.iterfind("improvements/improvement")
        if text_of(item, "improvementttype") == kind and text_of(item, "enabled").lower() != "false"
    ]


def improvement(root: Element, kind: str, name: str | None = None) -> int:
    """Those that share a `unique` name count once; `precedence0` overrides all others.

    With `name`, only those that improve it count.
    """
    total, highest = 0, dict[str, int]()
    for item in improvements(root, kind):
        if name is not None and text_of(item, "improvedname") != name:
            continue
        value = number_of(item, "val", kind)
        if unique := text_of(item, "unique"):
            highest[unique] = max(value, highest.get(unique, value))
        else:
            total += value
    return highest.get("precedence0", total + sum(highest.values()))
