"""Pavillon Noir: its fight, its wounds and their care."""

from charpie.games.pavillon.game import PavillonNoir

GAME = PavillonNoir()
