"""Formatting messages with Fluent. Each is parsed only when it is first needed."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from threading import Lock
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Transformer

# Fluent stops at 2,500 characters, which a list of names can pass. So it is given the beginning
# of a long text, and a mark that stands for the rest.
_LONGEST_GIVEN = 200
_MARK = re.compile("\0([\\w-]+)\0")


class _Preparer(Transformer):
    """Makes each `{ $variable }` a call of `TEXT`, and collects the messages referred to."""

    def __init__(self) -> None:
        self.references: list[str] = []

    def visit(self, node: Any) -> Any:
        match node:
            case ast.MessageReference():
                self.references.append(node.id.name)
            case ast.TermReference():
                self.references.append(f"-{node.id.name}")
            case ast.Placeable(expression=ast.VariableReference() as variable):
                call = ast.FunctionReference(ast.Identifier("TEXT"), ast.CallArguments([variable]))
                return ast.Placeable(call)
        return super().visit(node)


class Formatter:
    """`sources` holds the Fluent source of each message, and `write` turns a variable into text."""

    def __init__(
        self,
        lang: str,
        sources: Mapping[str, str],
        write: Callable[[Any], str],
        functions: Mapping[str, Callable[[Any], Any]],
    ) -> None:
        every: dict[str, Any] = {**functions, "TEXT": write}
        self._bundle = FluentBundle([lang], every, use_isolating=False)
        self._sources = sources
        self._parsed: set[str] = set()
        self._lock = Lock()
        self.format = lru_cache(maxsize=4_096, typed=True)(self._format)

    def _format(self, id: str, /, **args: Any) -> str:
        """The text of a message. `LookupError` if it, or something that it needs, is missing."""
        with self._lock:
            self._parse(id)
            pattern = self._bundle.get_message(id).value
        if pattern is None:
            raise LookupError(id)
        rests = {}
        for key, value in args.items():
            if isinstance(value, str) and len(value) > _LONGEST_GIVEN:
                args[key], rests[key] = f"{value[0]}\0{key}\0", value[1:]
        text, errors = self._bundle.format_pattern(pattern, args)
        if errors:
            raise LookupError(*errors)
        return _MARK.sub(lambda mark: rests.get(mark[1], mark[0]), str(text))

    def _parse(self, id: str) -> None:
        if id in self._sources and id not in self._parsed:
            self._parsed.add(id)
            preparer = _Preparer()
            resource = FluentParser(with_spans=False).parse(self._sources[id])
            self._bundle.add_resource(preparer.visit(resource))
            for other in preparer.references:
                self._parse(other)
