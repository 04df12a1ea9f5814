"""Shadowrun, fourth edition, with Mash's temporary damage."""

from charpie.games.sr4.game import Shadowrun

GAME = Shadowrun()
