"""Scion, first edition, with the health rules of the Neoscion forum."""

from charpie.games.scion.game import Scion

GAME = Scion()
