"""How a character stands, and what could be done about it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct

from charpie.engine.events import Msg

Field = bool | int | str | tuple[str, ...]


class Status(StrEnum):
    DEAD = "dead"
    DYING = "dying"
    DOWN = "down"
    UP = "up"


class Move(Struct, frozen=True):
    """An action on a character, ready to be run or written as a line; `args` by Python name."""

    verb: str
    args: Mapping[str, Any] = {}


class Todo(Struct, frozen=True):
    """Something that needs the GM, within `seconds` if urgent; `move` would deal with it."""

    message: Msg
    seconds: int | None = None
    move: Move | None = None
    # A decision of the GM's: each answer's label, and the whole move that it plays in one tap.
    choices: tuple[tuple[Msg, Move], ...] = ()
