"""TOML as people type it, and the line on which a key stands."""

import re
import tomllib
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from charpie.engine.events import Refusal
from charpie.engine.limits import LINE_LENGTH

# What a word processor or a forum makes of quotes, spaces and signs; and a key with an accent.
_SLIP = re.compile(
    r"""(?P<sound>"{3}[\s\S]*?(?:"{3}|\Z)|'{3}[\s\S]*?(?:'{3}|\Z)|"(?:[^"\\\n]|\\.)*"|'.*?'|\#.*)
    |[“«‘](?P<quoted>[^“«‘”»"\n]*?)(?:[”»]|’(?!\w))
    |(?P<space>[\xa0\u202f])|(?P<minus>[−–])
    |(?P<key>[\w-]+)(?=[^\S\n]*[=.\]])|[\w-]+""",
    re.VERBOSE,
)
_TWICE = re.compile("Cannot (overwrite|declare|mutate|redefine)|Duplicate")
_NESTING = re.compile(rf"{_SLIP.pattern}|(?P<bracket>[][{{}}])", re.VERBOSE)


class Toml:
    """`values` is what the text holds, and `sound` the text with its slips mended.

    `Refusal` gives the line that cannot be read.
    """

    def __init__(self, text: str) -> None:
        self.lines = re.split(r"\r\n|\r|\n", unicodedata.normalize("NFC", text))
        # The parser takes the square of a dotted key's length.
        if max(map(len, self.lines)) > LINE_LENGTH:
            raise Refusal("line-too-long", limit=LINE_LENGTH)
        # Copied from a chat, it comes between fences.
        plain = "\n".join("" if line.startswith("```") else line for line in self.lines)
        problem = ""
        for self.sound in (plain, _SLIP.sub(_mended, plain)):
            try:
                self.values: dict[str, Any] = tomllib.loads(self.sound)
                return
            except (ValueError, RecursionError) as error:
                problem = str(error)
        found = re.search(r"at line (\d+)", problem)
        number = int(found[1]) if found else len(plain.rstrip().split("\n"))
        code = "rules-file-twice" if _TWICE.match(problem) else "rules-file-syntax"
        raise Refusal(code, number=number, text=self.shown(number))

    def shown(self, number: int) -> str:
        return "".join(filter(str.isprintable, self.lines[number - 1].strip()[:80]))

    def line_of(self, path: Sequence[str | int]) -> int:
        """From 1. The parser keeps no places, so this finds the shortest start that has it."""
        lines = self.sound.split("\n")
        return 1 + bisect_left(
            range(1, len(lines)), True, key=lambda n: _has("\n".join(lines[:n]), path)
        )


def _mended(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "quoted":
            return f'"{found["quoted"].strip()}"'
        case "key" if not found[0].isascii():
            return f'"{found[0]}"'
        case "space":
            return " "
        case "minus":
            return "-"
    return found[0]


def _has(start: str, path: Sequence[str | int]) -> bool:
    """Whether the start of a sound text holds a key, once what it leaves open is closed."""
    closers: list[str] = []
    for found in _NESTING.finditer(start):
        if found[0] in ("[", "{"):
            closers.append("]" if found[0] == "[" else "}")
        elif found["bracket"]:
            closers[-1:] = []
    for quotes in ("", '"""', "'''"):
        with suppress(ValueError):
            value: Any = tomllib.loads(f"{start}\n{quotes}{''.join(reversed(closers))}")
            with suppress(LookupError, TypeError):
                for step in path:
                    value = value[step]
                return True
            break
    return False
