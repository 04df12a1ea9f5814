"""What one may do in a turn of a fight. Outside a fight nothing is counted."""

from charpie.engine import Msg, action, params, replace, terms
from charpie.games.pavillon.health import acting_penalty
from charpie.games.pavillon.pools import NOTHING, Actor, able_actor, use_skill
from charpie.games.pavillon.postures import get_up, postures_of
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import HIGHEST_SCORE, Sailor
from charpie.games.pavillon.trials import Trial, attempt, report, report_opposed
from charpie.games.pavillon.words import MODIFIER

_ATTACKS = ("melee", "shot")
_SKILL_OF = {"acrobatics": "acrobatie", "sneak": "discretion"}
_SEARCHES = ("spot", "unmask")
_FREE = (*_SEARCHES, "speak", "drop", "dagger")
_DEEDS = (
    "move|déplacement|bouger|se-déplacer",
    "acrobatics|acrobatie",
    "sneak|discrétion|déplacement-silencieux",
    "defend|défense|se-défendre",
    "cover|abri|s'abriter",
    "draw|dégainer|sheathe|rengainer",
    "orders|ordres",
    "reload|recharger",
    "get-up|se-relever|relever|debout|stand|se-dégager",
    "unmask|démasquer",
    "speak|parler",
    "drop|lâcher",
    "dagger|dague",
    "spot|repérer",
)


def obstacle(
    rules: Rules, acts: tuple[str, ...], act: str, other_weapon: bool = False
) -> str | None:
    """The message that says why `act` cannot follow `acts` in one turn, if it cannot."""
    if not acts or (act == "dodge" and "defend" in acts):
        return None
    if len(acts) >= rules.actions:
        return "no-action-left"
    if act in _ATTACKS:
        if "dodge" in acts:
            return "no-attack-after-dodge"
        return "same-weapon" if act in acts and not other_weapon else None
    if act in ("dodge", "defend"):
        defended = "dodge" in acts or "defend" in acts
        return "same-action" if defended and not rules.two_dodges else None
    return "same-action" if act in acts and act not in ("move", "care") else None


def _spent(ctx: Ctx, sailor: Sailor, act: str, weapon: str) -> Sailor:
    acts = [*sailor.acts, act]
    if act == "dodge" and "defend" in acts:
        # The defensive action was this dodge, paid for in advance.
        acts.remove("defend")
    acts.sort()
    if weapon:
        return replace(sailor, acts=tuple(acts), weapons_used=(*sailor.weapons_used, weapon))
    return replace(sailor, acts=tuple(acts))


def _warn_of_order(ctx: Ctx, who: int, sailor: Sailor) -> None:
    """Each takes one action at their own initiative, unless they have delayed."""
    if sailor.delayed or not ctx.first_target:
        return
    if sailor.acts and ctx.last_actor == who:
        ctx.say("acts-twice-running", who=who)
    elif ctx.acting not in (0, who):
        ctx.say("acts-out-of-order", who=who, other=ctx.acting)


def ready(
    ctx: Ctx,
    who: int,
    act: str,
    other_weapon: bool = False,
    reacting: bool = False,
    weapon: str = "",
) -> Actor:
    """Someone who goes on to `act`, and has paid for it; the line is refused if they may not.

    `weapon` names the one that attacks, unless it is the sheet's own.
    """
    actor = able_actor(ctx, who)
    if ctx.fighting:
        sailor = ctx[who]
        if weapon and weapon not in sailor.weapons_used:
            other_weapon = True
        if reason := obstacle(ctx.rules, sailor.acts, act, other_weapon):
            acts = tuple(Msg(f"act-{done}") for done in sailor.acts)
            ctx.forbid(reason, who=who, acts=acts, reacting=reacting)
        if ctx.explaining and not reacting:
            _warn_of_order(ctx, who, sailor)
        if reacting:
            ctx.did(who, act, free=True)
        ctx.change(who, _spent, act, weapon)
    return actor


def new_turn(sailor: Sailor) -> Sailor:
    if sailor.acts or sailor.delayed:
        return replace(sailor, acts=(), delayed=False, weapons_used=())
    return sailor


def _search(ctx: Ctx, who: int, against: int, deed: str, pool: int | None, modifier: int) -> str:
    """The opposed test to spot or unmask someone. It costs neither of them an action."""
    if against == who:
        ctx.refuse("not-against-oneself")
    seeker, hider = able_actor(ctx, who), able_actor(ctx, against)
    scores = ctx.rules.spotting
    trial = Trial(
        scores.score if seeker.sheet.perception is None else "perception", None, None, pool
    )
    seen = ctx.stage(attempt, seeker, trial, terms(modifier=modifier), None, False)
    hidden = ctx.stage(use_skill, hider, getattr(scores, deed), NOTHING)
    return report_opposed(ctx, who, against, seen - hidden)


@action(
    "act|agir|action",
    params.own(params.choice("action|action", _DEEDS, bare=True)),
    params.own(params.distance("distance|distance", positional=True, default=None)),
    MODIFIER,
    params.own(params.character("against|contre", default=None)),
    params.integer("pool|efficacité", 0, HIGHEST_SCORE, default=None),
    examples=(
        "act Ana move 8m",
        "act Ana acrobatics modifier=-2",
        "act Bob orders",
        "act Ana spot against=Bob",
    ),
    targets_act=True,
    trusted=True,
)
def act(
    ctx: Ctx,
    who: int,
    action: str,
    distance: float | None,
    modifier: int,
    against: int | None,
    pool: int | None,
) -> str | None:
    if distance is not None and action != "move":
        ctx.refuse("distance-needs-move")
    if (against is not None or pool is not None) and action not in _SEARCHES:
        ctx.refuse("opponent-needs-search")
    if against is None and action in _SEARCHES and (modifier or pool is not None):
        ctx.refuse("test-needs-opponent")
    if modifier and action not in (*_SKILL_OF, *_SEARCHES):
        ctx.refuse("modifier-needs-roll")
    if ctx.fighting and distance and distance > ctx.rules.move:
        ctx.forbid("move-too-far", metres=ctx.rules.move)
    if action == "move" and ctx[who].held:
        ctx.forbid("held-cannot-move")
    if action == "get-up" and not postures_of(ctx[who]):
        ctx.refuse("already-upright")
    if action == "reload" and ctx.pack(who).clips:
        ctx.refuse("use-reload")
    name = Msg(f"act-{action}")
    if action in _FREE:
        acting_penalty(ctx, who, ctx[who])
        ctx.did(who, action, free=True)
        ctx.tell("acts-freely", act=name)
        if against is not None:
            return _search(ctx, who, against, action, pool, modifier)
        if action in _SEARCHES:
            ctx.explain("search-needs-opponent")
        return None
    actor = ready(ctx, who, action)
    left = max(0, ctx.rules.actions - len(ctx[who].acts))
    ctx.tell("acts", act=name, counted=ctx.fighting, left=left)
    if action == "get-up":
        ctx.change(who, get_up)
    if skill := _SKILL_OF.get(action):
        return report(ctx, ctx.stage(use_skill, actor, skill, terms(modifier=modifier)))
    return None


@action("delay|retarder", examples=("delay Ana",))
def delay(ctx: Ctx, who: int) -> None:
    if not ctx.fighting:
        ctx.refuse("no-fight")
    sailor = ctx[who]
    acting_penalty(ctx, who, sailor)
    if sailor.acts:
        ctx.forbid("too-late-to-delay")
    ctx.tell("delays")
    ctx[who] = replace(sailor, delayed=True)
