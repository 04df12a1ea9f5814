"""What a ruling may hold, put into words from the types that a game gives its rules."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import inspect

from charpie.dice import Dice
from charpie.engine.events import Msg, msg
from charpie.engine.game import Game

Shape = inspect.Type


def shapes(game: Game[Any, Any]) -> dict[str, Shape]:
    """The type of each ruling."""
    return _fields(inspect.type_info(game.rules_type))


def shape_at(shape: Shape, steps: Sequence[str]) -> Shape:
    """The part that keys and indexes lead to, or the last one on the way."""
    shape = _bare(shape)
    if steps and (inner := _fields(shape).get(steps[0]) or _items(shape)):
        return shape_at(inner, steps[1:])
    return shape


def allowed(shape: Shape) -> Msg:
    """A table is told by its keys; `keys_allowed` tells what they hold."""
    match shape := _bare(shape):
        case inspect.BoolType():
            return Msg("allows-flag")
        case inspect.IntType(ge=low, le=high):
            return msg("allows-integer", range=_range(low, high))
        case inspect.FloatType(ge=low, le=high):
            return msg("allows-number", range=_range(low, high))
        case inspect.LiteralType(values=values):
            return msg("allows-one-of", values=tuple(map(_quoted, values)))
        case inspect.EnumType(cls=members):
            return msg("allows-one-of", values=tuple(_quoted(each.value) for each in members))
        case inspect.CustomType(cls=kind):
            return Msg("allows-dice" if kind is Dice else "allows-duration")
        case inspect.StructType():
            return msg("allows-table", keys=tuple(_fields(shape)))
        case inspect.DictType(value_type=inner):
            return msg("allows-named", each=allowed(inner))
        case inspect.TupleType(item_types=(first, *others)):
            size = len(others) + 1
            return msg("allows-list", each=allowed(first), length=_length(size, size))
        case inspect.CollectionType(item_type=inner, min_length=low, max_length=high):
            return msg("allows-list", each=allowed(inner), length=_length(low, high))
        case inspect.UnionType(types=kinds):
            return msg("allows-one-of", values=tuple(map(allowed, kinds)))
    return Msg("allows-text")


def keys_allowed(shape: Shape, depth: int = 0) -> Iterator[tuple[int, Msg]]:
    """Each key of the tables within, with how deep it lies. Keys that are alike go together."""
    shape = _bare(shape)
    if not isinstance(shape, inspect.StructType):
        if inner := _items(shape):
            yield from keys_allowed(inner, depth)
        return
    alike: dict[str, list[inspect.Field]] = {}
    for field in shape.fields:
        alike.setdefault(repr((field.type, field.required)), []).append(field)
    for fields in alike.values():
        keys, first = tuple(field.encode_name for field in fields), fields[0]
        yield depth, msg("allows-key", keys=keys, what=allowed(first.type), needed=first.required)
        yield from keys_allowed(first.type, depth + 1)


def _bare(shape: Shape) -> Shape:
    """Without `None`, which TOML says by leaving the key out."""
    if isinstance(shape, inspect.Metadata):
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


def _quoted(value: object) -> str:
    return f'"{value}"' if isinstance(value, str) else str(value)


def _range(low: float | None, high: float | None) -> Msg | str:
    if low is None:
        return "" if high is None else msg("allows-range-up-to", high=high)
    return (
        msg("allows-range-from", low=low)
        if high is None
        else msg("allows-range", low=low, high=high)
    )


def _length(low: int | None, high: int | None) -> Msg | str:
    if high is None:
        return msg("allows-length-from", low=low) if low else ""
    return msg("allows-length-exact" if low == high else "allows-length", low=low or 0, high=high)
