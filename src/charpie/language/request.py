"""A line once its names are resolved."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from charpie.engine.actions import Targets, Verb
from charpie.engine.events import Refusal
from charpie.engine.params import Kind
from charpie.engine.text.words import spelt
from charpie.language.names import Names
from charpie.language.parser import Parsed


class Request(Struct, frozen=True):
    """A line with ids for names. `given` is what was typed, by Python name."""

    line: str
    parsed: Parsed
    targets: tuple[int, ...]
    given: Mapping[str, Any]

    @property
    def action(self) -> Verb:
        return self.parsed.action

    @property
    def args(self) -> dict[str, Any]:
        """Every parameter: as typed, or else its default."""
        return {p.key: self.given.get(p.key, p.default) for p in self.action.params}

    @property
    def others(self) -> list[int]:
        """The characters that its parameters name."""
        named = (p.key for p in self.action.params if p.kind is Kind.CHARACTER)
        return [self.given[key] for key in named if key in self.given]


def bind(line: str, parsed: Parsed, names: Names) -> Request:
    verb, given = parsed.action, dict(parsed.given)
    targets = names.everyone(offstage=verb.selects_offstage) if parsed.everyone else []
    if parsed.everyone and not targets:
        raise Refusal("nobody-offstage" if verb.selects_offstage else "nobody-yet")
    named = names.select(parsed.targets, offstage=verb.selects_offstage)
    if targets and (twice := [who for who in named if who in targets]):
        raise Refusal("named-twice", who=twice[0])
    targets += named
    if verb.targets is Targets.ONE and len(targets) > 1:
        raise Refusal("one-character-only", name=spelt(verb.word))
    for param in verb.params:
        if param.kind is Kind.CHARACTER and param.key in given:
            given[param.key], *more = names.select([given[param.key]])
            if more:
                raise Refusal("one-character-only", name=spelt(param.word))
        elif param.personal and isinstance(given.get(param.key), tuple):
            given[param.key] = frozenset(names.select(given[param.key]))
            if strangers := given[param.key].difference(targets):
                raise Refusal("not-a-target", who=min(strangers), name=spelt(param.word))
    return Request(line, parsed, tuple(targets), given)
