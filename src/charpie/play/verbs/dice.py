"""A bare roll, and who throws the dice."""

from charpie.dice.notation import LARGEST_VALUE
from charpie.engine import params
from charpie.engine.actions import VerbKind
from charpie.language.request import Request
from charpie.play.draft import Draft
from charpie.play.verb import verb


@verb(
    "roll|lancer|jet",
    params.own(params.amount("formula|formule", positional=True, signed=True, high=LARGEST_VALUE)),
    params.character(default=None),
    examples=("roll 2d10x5", "roll d20 by=Ana", "roll 4d6kh3 dice=[1 4 5 6]"),
    kind=VerbKind.ASIDE,
    trusted=True,
)
def roll(draft: Draft, request: Request) -> None:
    dice, by = request.given["formula"], request.args["by"]
    value = draft.play.amount(dice, "free", by=by or 0)
    if not by:
        (draft.say_to_all if draft.play.from_player else draft.say)(
            "rolled", dice=str(dice), value=value
        )
    else:
        tell = draft.say_to_all if draft.play.from_player else draft.play.tell
        tell("rolled-by", who=by, dice=str(dice), value=value)
    draft.extras["roll"] = {"value": value}


@verb(
    "dice|dés",
    params.choice(
        "mode|mode", ("manual|manuels|manuel|réels", "auto|auto|automatiques"), bare=True
    ),
    examples=("dice manual", "dice auto"),
)
def dice(draft: Draft, request: Request) -> None:
    draft.set(manual=request.given["mode"] == "manual")
    draft.say(f"dice-{request.given['mode']}")


VERBS = (roll, dice)
