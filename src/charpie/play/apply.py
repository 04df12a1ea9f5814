"""`apply`: the one way in which a line is played, by the table, `amend`, the odds or a skirmish."""

from charpie.dice import DiceError
from charpie.engine.actions import Action
from charpie.engine.events import Refusal
from charpie.engine.text.words import spelt
from charpie.language.request import Request
from charpie.language.values import refusal_of
from charpie.play.acting import act
from charpie.play.calls import Call
from charpie.play.draft import Draft
from charpie.play.fights import follow_states
from charpie.play.verb import CommonVerb


def apply(draft: Draft, request: Request) -> Draft:
    """Play a line on a fresh draft, which holds a world and the dice, and return that draft.

    It then holds the new world and the events. Raises `Refusal`, or `Paused` for want of real
    dice; the world that the draft began with is never changed.
    """
    verb = request.action
    draft.play.anyway = request.parsed.anyway
    if draft.leaves_to_chance and not _is_foreseeable(request):
        raise Refusal("odds-not-a-step", text=request.line)
    try:
        if isinstance(verb, Action):
            act(draft, Call(verb, request.targets, request.args))
        elif isinstance(verb, CommonVerb):
            verb.edit(draft, request)
        else:
            raise Refusal("amend-not-a-change", verb=spelt(verb.word))
    except DiceError as error:
        raise refusal_of(error) from None
    draft.settle()
    follow_states(draft)
    draft.finish()
    return draft


def _is_foreseeable(request: Request) -> bool:
    verb = request.action
    return isinstance(verb, Action) or (isinstance(verb, CommonVerb) and verb.foreseeable)
