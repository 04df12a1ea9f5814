"""Wounds, healing and game time for tabletop role-playing games. See `docs/python-api.md`."""

from charpie.table.api.campaign import Campaign, CharpieError
from charpie.table.api.reply import Event, Reply

__version__ = "1.0.0"
__all__ = ["Campaign", "CharpieError", "Event", "Reply", "__version__"]
