"""One campaign: who may say what, storing, undo and amend. Start at `service.py`.

The names below are what front ends use most. All of it is private.
"""

from charpie.dice.rolls import Answer
from charpie.engine.actions import Verb, VerbKind
from charpie.engine.limits import LINE_LENGTH
from charpie.engine.params import Kind, Param
from charpie.engine.registry import all_games, find_game
from charpie.engine.text.units import DAY, HOUR, MINUTE, WEEK, write_duration
from charpie.engine.text.words import OFF, ON
from charpie.engine.weapons import typed_weapon
from charpie.exchange.limits import FILES_AT_ONCE
from charpie.journal.database import StorageError
from charpie.journal.seats import Seat
from charpie.language.names import Names, check_name
from charpie.language.parser import ANYWAY, DICE, POST, Parsed
from charpie.language.tokens import Token, clean, is_blank, quote, tokenise
from charpie.language.values import read_answers, read_dice, read_value, write_value
from charpie.language.writer import write_line
from charpie.play.secret_rolls import is_secret
from charpie.table.awaited import auto_line, keep_typed, own_rolls, read_box
from charpie.table.blocks import Block, play_block
from charpie.table.commands.amend import ROLLS, amend_line, read_amendment
from charpie.table.commands.undo import undoable_line
from charpie.table.forum.posts import (
    copied_mark,
    note_copied,
    npc_rolls_are_secret,
    published_mark,
    write_post,
)
from charpie.table.idempotency import LONGEST_KEY, is_question, once
from charpie.table.log import LogTail, read_log
from charpie.table.service import Table
from charpie.table.verbs import (
    complete,
    examples,
    read_line,
    verbs_open_to,
    verbs_to_propose,
    vocabulary,
)

__all__ = [
    "ANYWAY",
    "DAY",
    "DICE",
    "FILES_AT_ONCE",
    "HOUR",
    "LINE_LENGTH",
    "LONGEST_KEY",
    "MINUTE",
    "OFF",
    "ON",
    "POST",
    "ROLLS",
    "WEEK",
    "Answer",
    "Block",
    "Kind",
    "LogTail",
    "Names",
    "Param",
    "Parsed",
    "Seat",
    "StorageError",
    "Table",
    "Token",
    "Verb",
    "VerbKind",
    "all_games",
    "amend_line",
    "auto_line",
    "check_name",
    "clean",
    "complete",
    "copied_mark",
    "examples",
    "find_game",
    "is_blank",
    "is_question",
    "is_secret",
    "keep_typed",
    "note_copied",
    "npc_rolls_are_secret",
    "once",
    "own_rolls",
    "play_block",
    "published_mark",
    "quote",
    "read_amendment",
    "read_answers",
    "read_box",
    "read_dice",
    "read_line",
    "read_log",
    "read_value",
    "tokenise",
    "typed_weapon",
    "undoable_line",
    "verbs_open_to",
    "verbs_to_propose",
    "vocabulary",
    "write_duration",
    "write_line",
    "write_post",
    "write_value",
]
