"""A French play-by-post forum's appendix on hit points and conditions."""

from charpie.games.forum.game import Forum

GAME = Forum()
