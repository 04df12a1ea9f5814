"""Shadowrun 4, as the engine sees it."""

from collections.abc import Sequence
from typing import Any

from charpie.engine import (
    Beat,
    Care,
    Field,
    Game,
    Move,
    Msg,
    Piece,
    SheetFile,
    Status,
    SupplyKind,
    Todo,
    Word,
    params,
    replace,
)
from charpie.games.sr4 import (
    attacks,
    card,
    care,
    combat,
    defence,
    dying,
    monitors,
    overruling,
    pools,
    recovery,
    strain,
    triage,
    wounds,
)
from charpie.games.sr4.recovery import Rest
from charpie.games.sr4.shorthand import StatBlock
from charpie.games.sr4.state import (
    HIGHEST_SCORE,
    LOWEST_EXTRA,
    MOST_PASSES,
    Ctx,
    Rules,
    Runner,
    Sheet,
)

_EXTRAS = (
    "pain-tolerance|endurance-douleur|tolérance-douleur",
    "extra-step|bonus-palier",
    "extra-physical|bonus-physique",
    "extra-stun|bonus-étourdissant",
    "extra-overflow|bonus-surplus",
    "extra-resistance|bonus-résistance",
)


class Shadowrun(Game[Runner, Rules]):
    word = Word("sr4|sr4|shadowrun|shadowrun4")
    state_type = Runner
    rules_type = Rules
    scores = (
        *(params.integer(word, 1, HIGHEST_SCORE) for word in pools.ATTRIBUTES[:2]),
        *(params.integer(word, 0, HIGHEST_SCORE) for word in pools.ATTRIBUTES[2:]),
        params.integer("ballistic|balistique|armure-balistique", 0, HIGHEST_SCORE),
        params.integer("impact|impact|armure-impact", 0, HIGHEST_SCORE),
        *(params.integer(word, 0, HIGHEST_SCORE) for word in pools.SKILLS),
        params.flag("grunt|figurant|figurante|figurants|figurantes|sbire|sbires"),
        params.flag("shaman|chaman|chamane"),
        params.integer("passes|passes", 1, MOST_PASSES),
        *(params.integer(word, LOWEST_EXTRA, HIGHEST_SCORE) for word in _EXTRAS),
        *(params.integer(word, 0, HIGHEST_SCORE) for word in pools.FIGHTING_ATTRIBUTES),
        params.integer(pools.DODGE, 0, HIGHEST_SCORE),
        params.integer("extra-initiative|bonus-initiative", LOWEST_EXTRA, HIGHEST_SCORE),
        params.integer(pools.EDGE_WORD, 0, HIGHEST_SCORE),
        *(params.integer(word, 0, HIGHEST_SCORE) for word in pools.MAGIC_SKILLS),
        params.integer("extra-drain|bonus-drain", LOWEST_EXTRA, HIGHEST_SCORE),
        params.flag("lacks-heal|sans-sort-soins"),
    )
    supplies = (SupplyKind(pools.EDGE_WORD, score="edge", refill="session"),)
    settable = overruling.SETTABLE
    actions = (
        combat.attack,
        defence.defend,
        attacks.hit,
        wounds.damage,
        strain.drain,
        strain.fatigue,
        recovery.breathe,
        attacks.cold,
        care.treat,
        dying.stabilise,
        care.medicine,
        care.heal,
        pools.test,
    )
    combat = combat.ShadowrunCombat()
    timers = (care.FIRST_AID_WINDOW, recovery.RECOVERY, recovery.BREATHER, dying.BLEEDING)
    rest_params = (care.WARM,)
    care_params = (dying.MEDKIT, pools.MODIFIER, care.WARM)
    simplifier = triage.ShadowrunSimplifier()
    headline = ("penalty",)
    sheet_files = (".chum",)
    shorthand = StatBlock()

    def create(self, rules: Rules, sheet: Sheet) -> Runner:
        return Runner(sheet)

    def resheet(self, ctx: Ctx, state: Runner, sheet: Sheet) -> Runner:
        return wounds.refitted(ctx.rules, replace(state, sheet=sheet))

    def unstated_score(self, rules: Rules, sheet: Sheet, key: str) -> int:
        return int(getattr(rules.fighting_scores, key, key == "passes"))

    def regain(self, ctx: Ctx, state: Runner, points: int) -> Runner:
        if not any(healed := monitors.worst_first(state.boxes, points)):
            return state
        after = monitors.without(state, healed)
        ctx.tell("regains-boxes", boxes=monitors.in_words(healed))
        wounds.tell_fate(ctx, state, after)
        return monitors.tidied(ctx.rules, after)

    def overrule(self, ctx: Ctx, state: Runner, values: dict[str, Any]) -> Runner:
        return overruling.overrule(ctx, state, values)

    def kill(self, ctx: Ctx, state: Runner) -> Runner:
        return monitors.corpse(state)

    def adopt(self, rules: Rules, state: Runner) -> Runner:
        return wounds.refitted(rules, state)

    def read_sheet(self, rules: Rules, content: bytes, file_stem: str) -> SheetFile:
        from charpie.games.sr4.chummer import read_chummer

        return read_chummer(rules, content, file_stem)

    def status(self, rules: Rules, state: Runner) -> Status:
        return monitors.status(rules, state)

    def fields(self, rules: Rules, state: Runner) -> dict[str, Field]:
        # A grunt's one monitor shows as physical.
        shared = state.stun * state.sheet.grunt
        return {
            "stun": state.stun - shared,
            "stun_temp": state.stun_temp,
            "physical": state.physical + shared,
            "physical_temp": state.physical_temp,
            "stun_boxes": monitors.stun_boxes(rules, state.sheet),
            "physical_boxes": monitors.physical_boxes(rules, state.sheet),
            "penalty": monitors.modifiers(rules, state).total,
        }

    def draw(self, rules: Rules, state: Runner) -> Sequence[Piece]:
        return card.draw(rules, state)

    def summary(self, rules: Rules, state: Runner) -> Msg:
        return card.summary(rules, state)

    def hurt(self, rules: Rules, state: Runner) -> int:
        return card.hurt(rules, state)

    def todo(self, rules: Rules, state: Runner) -> Sequence[Todo]:
        return triage.todo(rules, state)

    def turn_length(self, rules: Rules) -> int:
        return rules.turn

    def end_beat(self, ctx: Ctx, state: Runner, beat: Beat) -> Runner:
        if beat is Beat.TURN:
            return defence.after_a_turn(state)
        breather = 0 if beat is Beat.FIGHT else state.breather
        return replace(state, defences=0, defended_late=False, full_defence=0, breather=breather)

    def begin_rest(self, ctx: Ctx, who: int, seconds: int, **options: Any) -> Rest:
        if options.get("warm"):
            return "warm"
        if ctx.explaining and ctx[who].cold:
            ctx.explain("cold-needs-warmth")
        return "rest"

    def passes(self, rules: Rules, state: Runner) -> int:
        owned = 1 if state.breather else state.sheet.passes or 1
        return owned * (monitors.status(rules, state) is Status.UP)

    def fit(self, rules: Rules, state: Runner) -> bool:
        return not (state.marked or state.dead)

    def wounds(self, rules: Rules, state: Runner) -> float:
        return state.marked

    def cares(
        self, rules: Rules, patient: Runner, healer: Runner, **options: Any
    ) -> Sequence[Care]:
        return triage.cares(rules, patient, healer, options)

    def describe_care(self, rules: Rules, patient: Runner, move: Move) -> Msg:
        return triage.describe(move)
