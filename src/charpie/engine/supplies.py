"""What a character carries and uses up: counted supplies, and the rounds in their weapons.

It lies beside the game's state, so no game has to make room for it. A context holds it as one
more state, under the character's id made negative, and only if something is counted.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from charpie.engine.events import Spelt
from charpie.engine.frozen import Frozen
from charpie.engine.params import Param
from charpie.engine.text.words import Word, fold_word


class SupplyKind:
    """One of a game's own supplies, which its actions spend: `SupplyKind("herbs|simples")`.

    With `score`, the sheet fills it: that score is its maximum, and it comes back with each
    `refill`. A `grade` is an integer option of `stock`; each grade is counted apart, as `boost+1`.
    """

    def __init__(
        self, word: str | Word, *, score: str = "", refill: str = "", grade: Param | None = None
    ) -> None:
        self.word = Word(word) if isinstance(word, str) else word
        self.name, self.score, self.refill, self.grade = self.word.name, score, refill, grade


class Supply(Frozen):
    """`most` is 0 without a maximum. `refill` is `fight`, `scene`, `session`, `day` or none."""

    name: str
    count: int = 0
    most: int = 0
    refill: str = ""


class Clip(Frozen):
    """The rounds `left` in a weapon. While it is being reloaded, `loading` is the seconds to go."""

    weapon: str
    size: int
    left: int = 0
    loading: int = 0


class Pack(Frozen):
    """`midnight` is the seconds until the next one, while a line is played. It is not stored."""

    supplies: tuple[Supply, ...] = ()
    clips: tuple[Clip, ...] = ()
    midnight: int = 0

    def __bool__(self) -> bool:
        return bool(self.supplies or self.clips)

    def supply(self, name: str) -> Supply | None:
        return next((each for each in self.supplies if each.name == name), None)

    def count(self, name: str) -> int | None:
        """`None` if it is not counted."""
        found = self.supply(name)
        return found.count if found else None

    def clip(self, weapon: str) -> Clip | None:
        return next((each for each in self.clips if each.weapon == weapon), None)

    def rounds(self, weapon: str) -> int | None:
        """`None` if they are not counted."""
        found = self.clip(weapon)
        return found.left if found else None

    @property
    def counts_rounds(self) -> bool:
        return bool(self.clips)

    def can_fire(self, weapon: str, rounds: int) -> bool:
        clip = self.clip(weapon)
        return clip is None or not rounds or (clip.left >= rounds and not clip.loading)

    def with_supply(self, supply: Supply) -> "Pack":
        """Supplies are kept in the order of their names, so that equal packs compare equal."""
        supplies = (*self.without(supply.name).supplies, supply)
        return replace(self, supplies=tuple(sorted(supplies, key=lambda s: fold_word(s.name))))

    def without(self, name: str) -> "Pack":
        return replace(self, supplies=tuple(each for each in self.supplies if each.name != name))

    def with_clip(self, clip: Clip) -> "Pack":
        clips = (clip if each.weapon == clip.weapon else each for each in self.clips)
        return replace(self, clips=tuple(clips))

    def fields(self) -> dict[str, dict[str, int]]:
        return {
            "supplies": {each.name: each.count for each in self.supplies},
            "ammo": {each.weapon: each.left for each in self.clips},
        }

    def counts(self) -> dict[str, int]:
        """The same, as `supplies.potion` and `ammo.Rifle`."""
        return {f"{key}.{name}": n for key, of in self.fields().items() for name, n in of.items()}


NO_PACK = Pack()


def graded(name: str, grade: int) -> str:
    return f"{name}+{grade}" if grade else name


def grade_of(name: str) -> tuple[str, int]:
    """The reverse of `graded`."""
    plain, _, grade = name.rpartition("+")
    return (plain, int(grade)) if plain and grade.isascii() and grade.isdigit() else (name, 0)


def supply_label(kinds: Iterable[SupplyKind], name: str) -> Spelt | str:
    """A game's own in the reader's language, and any other as it was typed."""
    plain, grade = grade_of(name)
    for kind in kinds:
        if kind.name == plain:
            return Spelt(graded(plain, grade), graded(kind.word.french, grade))
    return name
