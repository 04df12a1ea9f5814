"""Reading the `.chum` files of Chummer, the Shadowrun 4 character builder."""

from charpie.games.sr4.chummer.sheet import read_chummer

__all__ = ["read_chummer"]
