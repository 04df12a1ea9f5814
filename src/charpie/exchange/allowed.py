"""What a ruling may hold, put into words from the types that a game gives its rules."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec import inspect

from charpie.dice import Dice
from charpie.engine.events import Item, Msg, Spelt, msg
from charpie.engine.game import Game
from charpie.engine.text.words import spelt

Shape = inspect.Type


@lru_cache(maxsize=32)
def _shapes(game: Game[Any, Any]) -> dict[str, Shape]:
    return _fields(inspect.type_info(game.rules_type))


class Allowed:
    """The form of one ruling."""

    def __init__(self, game: Game[Any, Any], key: str) -> None:
        self._rulebook = game.rulebook
        self._key = key
        self._shape = _bare(_shapes(game)[key])

    @property
    def is_table(self) -> bool:
        return isinstance(self._shape, inspect.StructType)

    @property
    def takes_entries(self) -> bool:
        """Whether a GM can add tables of their own to it, such as toxins."""
        shape = self._shape
        return isinstance(shape, inspect.DictType) and bool(_fields(_bare(shape.value_type)))

    def word(self, name: str) -> Spelt:
        """A key or a word within the ruling."""
        return Spelt(name, self._rulebook.translated(self._key, [name], "fr")[0])

    def path(self, steps: Sequence[str]) -> Spelt:
        """`ruling.key.key`, as `rule` would take it."""
        words = [self._rulebook.spelt(self._key), *map(self.word, steps)]
        return Spelt(".".join(word.en for word in words), ".".join(word.fr for word in words))

    def at(self, steps: Sequence[str] = ()) -> Msg:
        """What the part that these keys and indexes lead to may hold."""
        if (ruling := self._rulebook.rulings[self._key]).choices:
            return _one_of([spelt(word) for word in ruling.words])
        shape = self._shape
        for step in steps:
            shape = _bare(_fields(shape).get(step) or _items(shape) or shape)
        return self._allowed(shape)

    def parts(self, shape: Shape | None = None, depth: int = 0) -> Iterator[tuple[int, Msg]]:
        """Each key of the tables within, with how deep it lies. Keys that are alike go together."""
        shape = _bare(shape or self._shape)
        if not isinstance(shape, inspect.StructType):
            if inner := _items(shape):
                yield from self.parts(inner, depth)
            return
        alike: dict[str, list[inspect.Field]] = {}
        for field in shape.fields:
            alike.setdefault(repr((field.type, field.required)), []).append(field)
        for fields in alike.values():
            names, first = tuple(self.word(field.encode_name) for field in fields), fields[0]
            is_table = _fields(_bare(first.type))
            what = Msg("allows-keys-below") if is_table else self._allowed(first.type)
            yield depth, msg("allows-key", keys=names, what=what, needed=first.required)
            yield from self.parts(first.type, depth + 1)

    def _allowed(self, shape: Shape) -> Msg:
        match shape := _bare(shape):
            case inspect.BoolType():
                return Msg("allows-flag")
            case inspect.IntType(ge=low, le=high):
                return msg("allows-integer", range=_range(low, high))
            case inspect.FloatType(ge=low, le=high):
                return msg("allows-number", range=_range(low, high))
            case inspect.LiteralType(values=values):
                return _one_of([self._choice(value) for value in values if value != ""])
            case inspect.EnumType(cls=members):
                return _one_of([self._choice(member.value) for member in members])
            case inspect.CustomType(cls=kind):
                return Msg("allows-dice" if kind is Dice else "allows-duration")
            case inspect.StructType():
                return msg("allows-table", keys=tuple(map(self.word, _fields(shape))))
            case inspect.DictType(key_type=key, value_type=inner):
                if isinstance(key := _bare(key), inspect.LiteralType):
                    keys = tuple(map(self._choice, key.values))
                    return msg("allows-some-keys", keys=keys, each=self._allowed(inner))
                return msg("allows-named", each=self._allowed(inner))
            case inspect.TupleType(item_types=(first, *others)):
                return self._list(first, len(others) + 1, len(others) + 1)
            case inspect.CollectionType(item_type=inner, min_length=low, max_length=high):
                return self._list(inner, low, high)
            case inspect.UnionType(types=kinds):
                return msg("allows-one-of", values=tuple(map(self._allowed, kinds)))
        return Msg("allows-text")

    def _choice(self, value: Any) -> Item:
        choice: Item = self.word(value) if isinstance(value, str) else value
        return choice

    def _list(self, item: Shape, low: int | None, high: int | None) -> Msg:
        keys = tuple(msg("key-value", key=self.word(k), value="…") for k in _fields(_bare(item)))
        each = msg("allows-row", keys=keys) if keys else self._allowed(item)
        return msg("allows-list", each=each, length=_length(low, high))


def _one_of(values: list[Item]) -> Msg:
    quoted = [Spelt(f'"{v.en}"', f'"{v.fr}"') if isinstance(v, Spelt) else v for v in values]
    return msg("allows-one-of", values=tuple(quoted))


def _bare(shape: Shape) -> Shape:
    """Without `None`, which TOML says by leaving the key out."""
    if isinstance(shape, inspect.Metadata):
        # Text that the game checks by itself lists its words in `Meta(examples=…)`.
        if words := (shape.extra_json_schema or {}).get("examples"):
            return inspect.LiteralType(tuple(words))
        return _bare(shape.type)
    if isinstance(shape, inspect.UnionType):
        kinds = tuple(kind for kind in shape.types if not isinstance(kind, inspect.NoneType))
        return _bare(kinds[0]) if len(kinds) == 1 else inspect.UnionType(kinds)
    return shape


def _fields(shape: Shape) -> dict[str, Shape]:
    fields = shape.fields if isinstance(shape, inspect.StructType) else ()
    return {field.encode_name: field.type for field in fields}


def _items(shape: Shape) -> Shape | None:
    match shape:
        case inspect.DictType(value_type=inner) | inspect.CollectionType(item_type=inner):
            return inner
        case inspect.TupleType(item_types=(first, *_)):
            return first
    return None


def _range(low: float | None, high: float | None) -> Msg | str:
    if low is None:
        return "" if high is None else msg("allows-range-up-to", high=high)
    if high is None:
        return msg("allows-range-from", low=low)
    return msg("allows-range", low=low, high=high)


def _length(low: int | None, high: int | None) -> Msg | str:
    if high is None:
        return msg("allows-length-from", low=low) if low else ""
    return msg("allows-length-exact" if low == high else "allows-length", low=low or 0, high=high)
