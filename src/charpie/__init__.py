"""Wounds, healing and game time for tabletop role-playing games. See `docs/python-api.md`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charpie.table.api.campaign import Campaign
    from charpie.table.api.errors import CharpieError
    from charpie.table.api.reply import Event, Reply
    from charpie.table.api.seat import SeatView

__version__ = "1.2.0"
__all__ = ["Campaign", "CharpieError", "Event", "Reply", "SeatView", "__version__"]

# The command line needs none of these, and starts sooner without them.
_MODULES = {
    "Campaign": "campaign",
    "CharpieError": "errors",
    "Event": "reply",
    "Reply": "reply",
    "SeatView": "seat",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'charpie' has no attribute {name!r}")
        return getattr(import_module(f"charpie.table.api.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
