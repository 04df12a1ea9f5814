"""`odds`: telling dice from a plan, and the options before either."""

import re
from typing import Any

from msgspec.structs import replace

from charpie.engine.events import Refusal
from charpie.engine.game import Status
from charpie.engine.text.words import fold_word, spelt
from charpie.language.request import Request
from charpie.language.tokens import tokenise
from charpie.language.values import read_value
from charpie.questions.forecast import effort_of
from charpie.questions.options import EFFORT, REPEAT, UNTIL
from charpie.questions.plan import PlanForecast
from charpie.questions.question import Question
from charpie.questions.report import Report
from charpie.questions.rolls import DiceForecast, read_dice_question
from charpie.questions.until import UntilForecast

_DICE = re.compile(r"[-+−–({\d<>≤≥=]|d(?:[\d%]|f\b)|(?:max|min)\s*\(", re.IGNORECASE)
# A player's dice must not keep the GM's machine busy.
_PLAYER_STATES, _PLAYER_SAMPLES = 20_000, 1_000
_OPTIONS = (REPEAT, UNTIL, *EFFORT)


def answer(question: Question, request: Request) -> Report:
    return read(question, request).report(question.view)


def read(question: Question, request: Request) -> DiceForecast | PlanForecast | UntilForecast:
    given, text = _options(request.given["question"])
    args = {param.key: param.default for param in _OPTIONS} | given
    effort, is_gm = effort_of(question, args), question.view.viewer.is_gm
    if _DICE.match(text):
        if args["repeat"] > 1:
            raise Refusal("odds-dice-not-repeated")
        if args["until"]:
            raise Refusal("until-needs-target")
        if not is_gm:
            if given:
                raise Refusal("gm-only")
            effort = replace(effort, states=_PLAYER_STATES, samples=_PLAYER_SAMPLES)
        return read_dice_question(text, effort)
    # Before any name is looked up: a plan would tell a player of hidden people and poisons.
    if not is_gm:
        raise Refusal("odds-only-dice")
    if args["until"]:
        return UntilForecast(question, text, Status(args["until"]), given.get("repeat"), effort)
    return PlanForecast(question, text, args["repeat"], effort)


def _options(text: str) -> tuple[dict[str, Any], str]:
    """The options typed at the start of `text`, and what follows them."""
    given: dict[str, Any] = {}
    for token in tokenise(text):
        key = fold_word(token.key or "")
        param = next((param for param in _OPTIONS if key in param.word.spellings), None)
        if param is None:
            return given, text[token.start :]
        if param.key in given:
            raise Refusal("given-twice", name=spelt(param.word))
        given[param.key] = read_value(param, token, None, {})
    raise Refusal("odds-needs-question")
