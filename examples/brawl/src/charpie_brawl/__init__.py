"""Brawl: plain hit points and one condition. The rules are in the README."""

from .game import Brawl

GAME = Brawl()
