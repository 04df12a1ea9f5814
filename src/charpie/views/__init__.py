"""What each viewer gets of a campaign. All of it is made from a `View`.

Front ends enter by the names below. All of it is private.
"""

from charpie.engine.events import Arg, Weight
from charpie.play.dice_source import Ask
from charpie.play.record import Proposal
from charpie.views.cards import Card
from charpie.views.drawing import card_as_text, draw_card
from charpie.views.log import Logged
from charpie.views.moves import move_as_line
from charpie.views.posts import MARKUPS
from charpie.views.response import Response
from charpie.views.view import Line, View
from charpie.views.viewer import GM, Viewer

__all__ = [
    "GM",
    "MARKUPS",
    "Arg",
    "Ask",
    "Card",
    "Line",
    "Logged",
    "Proposal",
    "Response",
    "View",
    "Viewer",
    "Weight",
    "card_as_text",
    "draw_card",
    "move_as_line",
]
