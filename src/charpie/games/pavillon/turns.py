"""What one may do in a turn of a fight. Outside a fight nothing is counted."""

from charpie.engine import Msg, action, params, replace, terms
from charpie.games.pavillon.health import acting_penalty
from charpie.games.pavillon.pools import Actor, use_skill
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import Sailor
from charpie.games.pavillon.trials import report
from charpie.games.pavillon.words import MODIFIER

_ATTACKS = ("melee", "shot")
_SKILL_OF = {"acrobatics": "acrobatie", "sneak": "discretion"}
_FREE = ("unmask", "speak", "drop", "dagger", "spot")
_DEEDS = (
    "move|déplacement|bouger|se-déplacer",
    "acrobatics|acrobatie",
    "sneak|discrétion|déplacement-silencieux",
    "defend|défense|se-défendre",
    "cover|abri|s'abriter",
    "draw|dégainer|sheathe|rengainer",
    "orders|ordres",
    "reload|recharger",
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
    return "same-action" if act in acts and act != "move" else None


def _spent(ctx: Ctx, sailor: Sailor, act: str) -> Sailor:
    acts = [*sailor.acts, act]
    if act == "dodge" and "defend" in acts:
        # The defensive action was this dodge, paid for in advance.
        acts.remove("defend")
    acts.sort()
    return replace(sailor, acts=tuple(acts))


def ready(
    ctx: Ctx, who: int, act: str, other_weapon: bool = False, reacting: bool = False
) -> Actor:
    """Someone who goes on to `act`, and has paid for it; the line is refused if they may not."""
    sailor = ctx[who]
    actor = Actor(who, sailor.sheet, acting_penalty(ctx, who, sailor))
    if ctx.fighting:
        if reason := obstacle(ctx.rules, sailor.acts, act, other_weapon):
            acts = tuple(Msg(f"act-{done}") for done in sailor.acts)
            ctx.forbid(reason, who=who, acts=acts, reacting=reacting)
        ctx.change(who, _spent, act)
    return actor


def new_turn(sailor: Sailor) -> Sailor:
    return replace(sailor, acts=(), delayed=False) if sailor.acts or sailor.delayed else sailor


@action(
    "act|agir|action",
    params.choice("action|action", _DEEDS, bare=True),
    params.distance("distance|distance", positional=True, default=None),
    MODIFIER,
    examples=("act Ana move 8m", "act Ana acrobatics modifier=-2", "act Bob reload"),
)
def act(ctx: Ctx, who: int, action: str, distance: float | None, modifier: int) -> str | None:
    if distance is not None and action != "move":
        ctx.refuse("distance-needs-move")
    if modifier and action not in _SKILL_OF:
        ctx.refuse("modifier-needs-roll")
    if ctx.fighting and distance and distance > ctx.rules.move:
        ctx.forbid("move-too-far", metres=ctx.rules.move)
    name = Msg(f"act-{action}")
    if action in _FREE:
        acting_penalty(ctx, who, ctx[who])
        ctx.tell("acts-freely", act=name)
        return None
    actor = ready(ctx, who, action)
    left = max(0, ctx.rules.actions - len(ctx[who].acts))
    ctx.tell("acts", act=name, counted=ctx.fighting, left=left)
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
