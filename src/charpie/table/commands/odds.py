"""Questions about what would happen. What answers them is only imported when one is asked."""

from typing import Any

from msgspec.structs import replace

from charpie.engine import params
from charpie.engine.actions import Targets
from charpie.engine.game import Game, care_options
from charpie.engine.params import Kind, Param
from charpie.engine.text.units import YEAR
from charpie.engine.text.words import Word
from charpie.language.request import Request
from charpie.questions.options import DOCUMENT, EFFORT
from charpie.questions.question import Question
from charpie.table.command import QuestionVerb
from charpie.views.outcome import Outcome


def _odds(question: Question, request: Request) -> Outcome:
    from charpie.questions.odds import answer

    return answer(question, request)


def _prognosis(question: Question, request: Request) -> Outcome:
    from charpie.questions.prognosis import answer

    return answer(question, request)


def _advise(question: Question, request: Request) -> Outcome:
    from charpie.questions.advise import answer

    return answer(question, request)


def _skirmish(question: Question, request: Request) -> Outcome:
    from charpie.questions.skirmish import answer

    return answer(question, request)


def _tactics(question: Question, request: Request) -> Outcome:
    from charpie.questions.tactics import answer

    return answer(question, request)


def _balance(question: Question, request: Request) -> Outcome:
    from charpie.questions.balance import answer

    return answer(question, request)


def _compare(question: Question, request: Request) -> Outcome:
    from charpie.questions.compare.answer import answer

    return answer(question, request)


odds = QuestionVerb(
    word=Word("odds|chances|chance|probabilités|proba"),
    params=(params.text("question|question", positional=True),),
    examples=(
        "odds 2d10 >= 12 | chances 2d10 >= 12",
        "odds 4d6kh3 | chances 4d6kh3",
        "odds wait 10min | chances attendre 10min",
        "odds repeat=3 next turn then wait 1h | chances répéter=3 suivant tour puis attendre 1h",
    ),
    gm_only=False,
    raw=True,
    answer=_odds,
)

_TACTICS = (
    "pairs|paires|hasard",
    "opposite|vis-à-vis|face",
    "focus|concentré|plus-blessé",
    "threat|menace|plus-dangereux",
)
_AGAINST = Param(Word("against|contre|vs"), Kind.NAMES)
_TERMS = (
    params.choice("tactic|tactique", _TACTICS, default="pairs"),
    params.choice("their-tactic|leur-tactique", _TACTICS, default="pairs"),
    Param(Word("first|d'abord|dabord"), Kind.NAMES, None),
    params.text("prefer|préférer", default=None, high=2_000),
    params.integer("morale|moral", 1, 100, default=None),
    params.integer("their-morale|leur-moral", 1, 100, default=None),
    Param(Word("surprised|surpris|surprise|surprises"), Kind.NAMES, None),
    params.distance("distance|distance", default=None),
    params.character(default=None),
    params.integer("turns|tours", 1, 1_000, default=50),
    EFFORT[0],
    replace(EFFORT[1], default=20_000),
)

skirmish = QuestionVerb(
    word=Word("skirmish|escarmouche"),
    params=(_AGAINST, *_TERMS),
    examples=(
        "skirmish Ana against=Bob",
        "skirmish Ana,Doc against=Bob by=Doc surprised=Bob turns=3",
    ),
    targets=Targets.MANY,
    answer=_skirmish,
)

tactics = QuestionVerb(
    word=Word("tactics|tactiques"),
    params=(_AGAINST, *_TERMS),
    examples=("tactics Ana against=Bob,Doc", "tactics Ana,Doc against=Bob their-tactic=focus"),
    targets=Targets.MANY,
    answer=_tactics,
)

balance = QuestionVerb(
    word=Word("balance|équilibrer|doser"),
    params=(
        params.character("against|contre|vs"),
        params.integer("win|victoire|victoires", 1, 100, default=80),
        params.integer("deaths|morts", 0, 100, default=None),
        Param(Word("plus|plus"), Kind.NAMES, None),
        *_TERMS,
    ),
    examples=("balance Ana against=Bob", "balance Ana,Doc against=Bob win=90 deaths=5 by=Doc"),
    targets=Targets.MANY,
    answer=_balance,
)

compare = QuestionVerb(
    word=Word("compare|comparer"),
    params=(params.text("question|question", positional=True),),
    examples=(
        "compare Ana SCORE=2..6 prognosis Ana | comparer Ana SCORE=2..6 pronostic Ana",
        "compare RULE=on,off csv odds wait 1h | comparer RÈGLE=oui,non csv chances attendre 1h",
    ),
    raw=True,
    answer=_compare,
)


def commands(game: Game[Any, Any] | None) -> tuple[QuestionVerb, ...]:
    """A patient's course takes the game's options of rest and of care."""
    declared = (*game.rest_params, *care_options(game)) if game else ()
    conditions = {param.key: param for param in declared}.values()
    prognosis = QuestionVerb(
        word=Word("prognosis|pronostic"),
        params=(
            params.character(default=None),
            *conditions,
            params.duration("horizon|horizon", default=YEAR),
            DOCUMENT,
            *EFFORT,
        ),
        examples=("prognosis Ana", "prognosis Ana by=Doc horizon=30d"),
        targets=Targets.ONE,
        answer=_prognosis,
    )
    advise = QuestionVerb(
        word=Word("advise|conseiller|conseil|conseils|advice"),
        params=(
            params.character(),
            *conditions,
            *EFFORT,
        ),
        examples=("advise Ana by=Doc",),
        targets=Targets.ONE,
        answer=_advise,
    )
    taken = {word for param in (*balance.params, _AGAINST) for word in param.word.spellings}
    care = [p for p in (care_options(game) if game else ()) if taken.isdisjoint(p.word.spellings)]
    fights = [replace(each, params=(*each.params, *care)) for each in (skirmish, tactics, balance)]
    return odds, prognosis, advise, *fights, compare
