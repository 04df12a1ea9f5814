"""The base of everything that is stored or compared."""

from typing import dataclass_transform

from msgspec import Struct


@dataclass_transform(frozen_default=True)
class Frozen(Struct, frozen=True, cache_hash=True, omit_defaults=True, forbid_unknown_fields=True):
    """Immutable, hashable and storable.

    A field at its default is not stored, so a default is part of the file format: never change
    one, and give one to every field added after a release.
    """
