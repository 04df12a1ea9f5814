"""Who may say what. A seat plays unasked only what is listed here."""

from charpie.engine.actions import Action, Targets, Verb
from charpie.engine.events import Msg, Refusal
from charpie.engine.world import World
from charpie.language.parser import Parsed
from charpie.language.request import Request
from charpie.language.vocabulary import Vocabulary
from charpie.play.verb import CommonVerb
from charpie.views.view import View
from charpie.views.viewer import Viewer


def is_open_to(viewer: Viewer, verb: Verb) -> bool:
    """Whether a viewer may play some lines of this verb without asking."""
    if viewer.is_gm or (viewer.trusted and viewer.characters and verb.trusted):
        return True
    return not verb.gm_only and (viewer.acts or not isinstance(verb, Action))


def may_propose(viewer: Viewer, verb: Verb) -> bool:
    proposable = isinstance(verb, Action) or (isinstance(verb, CommonVerb) and verb.proposable)
    return proposable and bool(viewer.characters) and not viewer.is_gm


def open_verbs(verbs: Vocabulary, view: View) -> list[Verb]:
    usable = [verb for verb in verbs.actions if view.game or not verb.needs_game]
    return [verb for verb in usable if is_open_to(view.viewer, verb)]


def check_verb(viewer: Viewer, parsed: Parsed) -> None:
    """Before any name is looked up."""
    proposable = may_propose(viewer, parsed.action)
    if parsed.anyway and not viewer.is_gm:
        raise Refusal("gm-only")
    if not (is_open_to(viewer, parsed.action) or (viewer.trusted and proposable)):
        refusal = Refusal("gm-only")
        if proposable:
            refusal.message = Msg("propose-instead")
        raise refusal


def is_their_own(viewer: Viewer, request: Request) -> bool:
    """Whether those who would do it are the viewer's characters."""
    if by := request.given.get("by"):
        return viewer.owns(by)
    is_for_everyone = request.action.targets is not Targets.NONE and not request.targets
    return all(map(viewer.owns, request.targets)) and not is_for_everyone


def _keeps_own_wounds(viewer: Viewer, request: Request) -> bool:
    verb, named = request.action, (*request.targets, *request.others)
    is_open = viewer.acts and isinstance(verb, Action) and not verb.gm_only
    return is_open and all(map(viewer.owns, named))


def _holds_only_own_choices(request: Request) -> bool:
    given = request.given
    return all(
        param.own or param.key == "by" or given[param.key] == param.default
        for param in request.action.params
        if param.key in given
    )


def _rerolls(request: Request, world: World) -> bool:
    """To take one's initiative again until it is good would be to choose it."""
    ranked = world.setting.fight.initiatives if world.setting.fight else {}
    return request.action.name == "initiative" and any(who in ranked for who in request.targets)


def needs_consent(viewer: Viewer, request: Request, world: World | None) -> bool:
    """Whether a line becomes a proposal. One for another's character is refused."""
    verb, parsed = request.action, request.parsed
    if viewer.is_gm or world is None or not isinstance(verb, Action | CommonVerb):
        return False
    if not _keeps_own_wounds(viewer, request):
        if not (viewer.trusted and is_their_own(viewer, request)):
            raise Refusal("not-your-character")
        if not (verb.trusted and _holds_only_own_choices(request)) or _rerolls(request, world):
            return True
    gives_dice = bool(parsed.answers) or parsed.asks_dice
    return bool(parsed.post) or (gives_dice and not world.setting.manual)
