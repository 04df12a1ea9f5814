"""What a game is written with. The names below are public; the modules behind them are not."""

from msgspec.structs import replace

from charpie.engine import params
from charpie.engine.actions import Action, Targets, action
from charpie.engine.care import Simplifier, enough_tries
from charpie.engine.checks import pool_test, require_able
from charpie.engine.combat import Combat, Ticks, Way
from charpie.engine.context import Context, Deed, Deeds
from charpie.engine.effects import Effect, effect_terms, own_sheet
from charpie.engine.events import Msg, Refusal, Spelt, Terms, msg, terms
from charpie.engine.frozen import Frozen
from charpie.engine.game import Beat, Care, Field, Game, Move, Status, Todo
from charpie.engine.parts import SheetFile, Shorthand, Stored, Tallying, Upgrades
from charpie.engine.pieces import Badge, Body, Box, Countdown, Gauge, Piece, Row, Tone, Track
from charpie.engine.rulings import RuleSet
from charpie.engine.shortcuts import reading
from charpie.engine.supplies import Pack, SupplyKind, grade_of, graded
from charpie.engine.text.units import Duration
from charpie.engine.text.words import Word, fold, spelt
from charpie.engine.timers import Timer

__all__ = [
    "Action",
    "Badge",
    "Beat",
    "Body",
    "Box",
    "Care",
    "Combat",
    "Context",
    "Countdown",
    "Deed",
    "Deeds",
    "Duration",
    "Effect",
    "Field",
    "Frozen",
    "Game",
    "Gauge",
    "Move",
    "Msg",
    "Pack",
    "Piece",
    "Refusal",
    "Row",
    "RuleSet",
    "SheetFile",
    "Shorthand",
    "Simplifier",
    "Spelt",
    "Status",
    "Stored",
    "SupplyKind",
    "Tallying",
    "Targets",
    "Terms",
    "Ticks",
    "Timer",
    "Todo",
    "Tone",
    "Track",
    "Upgrades",
    "Way",
    "Word",
    "action",
    "effect_terms",
    "enough_tries",
    "fold",
    "grade_of",
    "graded",
    "msg",
    "own_sheet",
    "params",
    "pool_test",
    "reading",
    "replace",
    "require_able",
    "spelt",
    "terms",
]
