"""Openrange, by Axelle Bouet, Alysia Lorétan and Yann Décombaz: wounds, care and Sang-froid."""

from charpie.games.openrange.game import Openrange

GAME = Openrange()
