"""Pavillon Noir, as the engine sees it."""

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
    Status,
    SupplyKind,
    Tallying,
    Todo,
    Word,
    effect_terms,
    params,
    replace,
)
from charpie.games.pavillon import (
    attack,
    card,
    care,
    climate,
    fire,
    health,
    melee,
    overruling,
    postures,
    recovery,
    sequelae,
    shooting,
    triage,
    trials,
    turns,
    water,
    wounds,
)
from charpie.games.pavillon.rules import Ctx, Rules
from charpie.games.pavillon.state import HIGHEST_SCORE, LEVELS, Sailor, Sheet
from charpie.games.pavillon.timers import TIMERS
from charpie.games.pavillon.upgrades import PavillonUpgrades
from charpie.games.pavillon.weapons import PavillonCombat
from charpie.games.pavillon.words import CHARACTERISTICS, LOCATION_WORDS, MODIFIER, SKILLS


class _Tallying(Tallying[Sailor, Rules]):
    cares = ("treat", "revive")

    def lasting(self, rules: Rules, state: Sailor) -> Sequence[Msg]:
        return [sequelae.describe(rules, each) for each in state.sequelae]


class PavillonNoir(Game[Sailor, Rules]):
    word = Word("pavillon|pavillon|pavillon-noir")
    state_type = Sailor
    rules_type = Rules
    scores = (
        *(params.integer(word, 1, HIGHEST_SCORE) for word in CHARACTERISTICS),
        *(params.integer(word, 0, HIGHEST_SCORE) for word in SKILLS),
        params.integer("weapon|arme", -HIGHEST_SCORE, HIGHEST_SCORE),
        params.integer("reach|allonge", 0, HIGHEST_SCORE),
        params.flag("finesse|finesse"),
        params.integer("force-modifier|modificateur-force", -HIGHEST_SCORE, HIGHEST_SCORE),
        params.integer("armour|armure|armor", 0, HIGHEST_SCORE),
        *(
            params.integer(f"armour-{word.name}|armure-{word.french}", 0, HIGHEST_SCORE)
            for word in LOCATION_WORDS
        ),
    )
    upgrades = PavillonUpgrades()
    supplies = (SupplyKind("herbs|herbes|plantes"),)
    tallying = _Tallying()
    settable = overruling.SETTABLE
    actions = (
        attack.attack,
        wounds.damage,
        melee.hit,
        shooting.shoot,
        wounds.out,
        turns.act,
        turns.delay,
        care.treat,
        trials.test,
        wounds.fall,
        fire.burn,
        fire.extinguish,
        water.swim,
        water.rescue,
        water.revive,
        climate.heat,
        climate.cold,
    )
    care_params = (MODIFIER, triage.NO_HERBS)
    simplifier = triage.PavillonSimplifier()
    headline = ("level",)
    timers = TIMERS
    combat = PavillonCombat()

    def create(self, rules: Rules, sheet: Sheet) -> Sailor:
        return Sailor(sheet)

    def resheet(self, ctx: Ctx, state: Sailor, sheet: Sheet) -> Sailor:
        if ctx.from_effect:
            room = health.room_of(ctx.rules, sheet)
            fitted = (replace(wound, boxes=min(wound.boxes, room)) for wound in state.wounds)
            state = replace(state, wounds=tuple(fitted))
        return overruling.settled(ctx, replace(state, sheet=sheet))

    def unstated_score(self, rules: Rules, sheet: Sheet, key: str) -> int:
        if key == "force_modifier":
            return wounds.weapon_damage(rules, sheet, 0, "force").total
        score: int = getattr(sheet, rules.fight_scores.tir if key == "perception" else "armour")
        return score

    def regain(self, ctx: Ctx, state: Sailor, points: int) -> Sailor:
        return recovery.regain(ctx, state, points)

    def overrule(self, ctx: Ctx, state: Sailor, values: dict[str, Any]) -> Sailor:
        return overruling.overrule(ctx, state, values)

    def kill(self, ctx: Ctx, state: Sailor) -> Sailor:
        return health.die(state)

    def adopt(self, rules: Rules, state: Sailor) -> Sailor:
        return overruling.coherent(rules, state)

    def status(self, rules: Rules, state: Sailor) -> Status:
        return health.status(rules, state)

    def fields(self, rules: Rules, state: Sailor) -> dict[str, Field]:
        left_leg, right_leg, torso, left_arm, right_arm, head = state.wounds
        level = health.general_level(rules, state)
        return {
            "left_leg": left_leg.boxes,
            "right_leg": right_leg.boxes,
            "torso": torso.boxes,
            "left_arm": left_arm.boxes,
            "right_arm": right_arm.boxes,
            "head": head.boxes,
            "level": LEVELS[level],
            "penalty": rules.penalty_by_level[level] + effect_terms(state).total,
            "sequelae": len(state.sequelae),
        }

    def draw(self, rules: Rules, state: Sailor) -> Sequence[Piece]:
        return card.draw(rules, state)

    def summary(self, rules: Rules, state: Sailor) -> Msg:
        return card.summary(rules, state)

    def hurt(self, rules: Rules, state: Sailor) -> int:
        return card.HURT[health.general_level(rules, state)]

    def todo(self, rules: Rules, state: Sailor) -> Sequence[Todo]:
        return [*triage.todo(rules, state), *postures.todo(state)]

    def turn_length(self, rules: Rules) -> int:
        return int(rules.turn)

    def end_beat(self, ctx: Ctx, state: Sailor, beat: Beat) -> Sailor:
        state = turns.new_turn(state)
        return state if beat is Beat.TURN else postures.upright(melee.disengaged(state))

    def initiative(self, rules: Rules, state: Sailor) -> int:
        return state.sheet.adaptabilite

    def passes(self, rules: Rules, state: Sailor) -> int:
        able = len(state.acts) < rules.actions and health.can_act(rules, state)
        return rules.actions if able else 0

    def fit(self, rules: Rules, state: Sailor) -> bool:
        harmed = state.fire or state.cold or state.cramp
        return super().fit(rules, state) and not harmed

    def wounds(self, rules: Rules, state: Sailor) -> float:
        boxes = sum([wound.boxes for wound in state.wounds])
        return boxes + (state.water.levels if state.water else 0)

    def cares(
        self, rules: Rules, patient: Sailor, healer: Sailor, **options: Any
    ) -> Sequence[Care]:
        return triage.cares(rules, patient, healer, options)

    def describe_care(self, rules: Rules, patient: Sailor, move: Move) -> Msg:
        return triage.describe(rules, patient, move)
