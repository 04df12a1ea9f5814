"""Openrange, as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from charpie.engine import (
    Beat,
    Care,
    Field,
    Game,
    Move,
    Msg,
    Piece,
    Refusal,
    Status,
    Tallying,
    Todo,
    Word,
    msg,
    params,
    replace,
)
from charpie.games.openrange import (
    beats,
    card,
    care,
    combat,
    crises,
    death,
    efforts,
    hazards,
    healing,
    inspirations,
    medicine,
    overruling,
    remedies,
    sangfroid,
    toxins,
    triage,
    wounds,
)
from charpie.games.openrange.checks import MODIFIER
from charpie.games.openrange.procedures import CARE, RETRIES
from charpie.games.openrange.rules import HIGHEST_SCORE, LONGEST_ROW, Rules, Sheet, all_toxins
from charpie.games.openrange.state import Ctx, Hero, Level, in_order, penalties
from charpie.games.openrange.upgrades import OpenrangeUpgrades

_SEQUENCE = Word("seq|séq|sequence|sequences")


class _Tallying(Tallying[Hero, Rules]):
    cares = (
        *("treat", "stabilise", "hasten", "ease", "prevent", "rehabilitate"),
        *("take", "antidote", "soothe", "therapy"),
    )

    def boxes(self, rules: Rules, state: Hero) -> int:
        return state.damage

    def lasting(self, rules: Rules, state: Hero) -> Sequence[Msg]:
        lost = [sphere for sphere in ("physique", "mental") for _ in range(state.lost(sphere))]
        return [
            *(msg("tally-sequela", sphere=Msg(f"term-{sphere}")) for sphere in lost),
            *(msg("tally-rupture", kind=Msg(f"rupture-{kind}")) for kind in state.ruptures),
        ]


class Openrange(Game[Hero, Rules]):
    word = Word("openrange|openrange")
    state_type = Hero
    rules_type = Rules
    scores = (
        params.integer("physique|physique|physical", 0, HIGHEST_SCORE),
        params.integer("mental|mental", 0, HIGHEST_SCORE),
        params.integer("bouger|bouger|move", 0, HIGHEST_SCORE),
        params.integer("soigner|soigner|heal", 0, HIGHEST_SCORE),
        params.integer("armour|armure|armor", 0, HIGHEST_SCORE),
        params.integer("inspirations|inspirations|inspiration", 0, HIGHEST_SCORE),
        params.integers("health|santé", 1, LONGEST_ROW, (4, 4)),
        params.integers("sangfroid|sang-froid|composure", 1, LONGEST_ROW, (4, 4)),
    )
    supplies = remedies.SUPPLIES
    tallying = _Tallying()
    upgrades = OpenrangeUpgrades()
    settable = overruling.SETTABLE
    care_params = (CARE, MODIFIER)
    simplifier = triage.OpenrangeSimplifier()
    actions = (
        *(combat.attack, wounds.hit, wounds.damage, care.treat, care.stabilise),
        *(efforts.test, efforts.effort, inspirations.sacrifice, inspirations.inspire),
        *(medicine.hasten, medicine.ease, medicine.prevent, medicine.rehabilitate),
        *(remedies.brew, remedies.take),
        *(toxins.expose, toxins.antidote, crises.overdose, crises.crisis),
        *(hazards.fall, hazards.burn, hazards.corrode, hazards.rinse, hazards.chill, hazards.warm),
        *(
            sangfroid.shock,
            sangfroid.soothe,
            sangfroid.therapy,
            sangfroid.comfort,
            sangfroid.legend,
        ),
    )
    combat = combat.OpenrangeCombat()
    # Old wounds run their course first, then new ones come.
    timers = (
        *(RETRIES, remedies.LAST_CHANCES, death.RESPITE, toxins.INFLUENCES),
        *(healing.BROKEN_REST, healing.MENDING, death.BLEEDING),
        *(hazards.COLD, hazards.CORROSIVE, beats.EPISODE_WORK, toxins.EXPOSURES),
    )
    headline = ("level", "damage")

    def create(self, rules: Rules, sheet: Sheet) -> Hero:
        return Hero(sheet)

    def resheet(self, ctx: Ctx, state: Hero, sheet: Sheet) -> Hero:
        return overruling.resheet(ctx, state, sheet)

    def regain(self, ctx: Ctx, state: Hero, points: int) -> Hero:
        ctx.tell("healing-boxes", boxes=min(points, state.damage))
        return healing.regain(ctx, state, points) if state.damage else state

    def produce(self, state: Hero) -> tuple[Hero, Sequence[tuple[str, int]]] | None:
        return remedies.produce(state) if state.brewed else None

    def overrule(self, ctx: Ctx, state: Hero, values: dict[str, Any]) -> Hero:
        return overruling.overrule(ctx, state, values)

    def kill(self, ctx: Ctx, state: Hero) -> Hero:
        return replace(death.as_dead(ctx.rules, state), finished=True)

    def adopt(self, rules: Rules, state: Hero) -> Hero:
        known = all_toxins(rules)
        for exposure in state.exposures:
            if exposure.toxin not in known:
                raise Refusal("toxin-still-needed", name=exposure.toxin)
        return state

    def status(self, rules: Rules, state: Hero) -> Status:
        return state.status

    def fields(self, rules: Rules, state: Hero) -> dict[str, Field]:
        return {
            "damage": state.damage,
            "level": state.level.name.lower(),
            "penalty": penalties(rules, state, "physique").total,
            "mental_penalty": penalties(rules, state, "mental").total,
            "conscious": state.conscious,
            "sangfroid": state.sangfroid,
            "ruptures": len(state.ruptures),
            "inspirations": state.inspirations,
            "sequelae": state.lost_physique + state.lost_mental,
        }

    def draw(self, rules: Rules, state: Hero) -> Sequence[Piece]:
        return card.draw(rules, state)

    def summary(self, rules: Rules, state: Hero) -> Msg:
        return card.summary(rules, state)

    def hurt(self, rules: Rules, state: Hero) -> int:
        return int(min(state.level, Level.HANDICAPE))

    def undecided(self, state: Hero) -> Msg | None:
        return crises.undecided(state)

    def conceal(self, state: Hero) -> Hero:
        if any(each.overdose for each in state.influences):
            known = in_order(replace(each, overdose=False) for each in state.influences)
            state = replace(state, influences=known)
        return replace(state, exposures=()) if state.exposures else state

    def diagnose(self, state: Hero) -> Hero:
        if not state.exposures:
            return state
        return replace(state, exposures=tuple(e for e in state.exposures if e.has_acted or e.owed))

    def todo(self, rules: Rules, state: Hero) -> Sequence[Todo]:
        return [*triage.todo(rules, state), *crises.todo(rules, state)]

    def units(self, rules: Rules) -> Mapping[Word, int]:
        return {**super().units(rules), _SEQUENCE: rules.sequence}

    def turn_length(self, rules: Rules) -> int:
        return rules.turn

    def end_beat(self, ctx: Ctx, state: Hero, beat: Beat) -> Hero:
        return beats.end_beat(ctx, state, beat)

    def passes(self, rules: Rules, state: Hero) -> int:
        """Someone who is dying fights on for as long as they stay conscious."""
        return int(not (state.dead or state.helpless))

    def fit(self, rules: Rules, state: Hero) -> bool:
        """Of the body: no wait cures a Rupture."""
        harmed = hazards.cold_bites_in(rules, state) or hazards.corrosive_burns_in(rules, state)
        afflicted = harmed or state.exposures or state.influences
        return not (state.dead or state.fainted or state.damage or afflicted)

    def wounds(self, rules: Rules, state: Hero) -> float:
        return state.damage + state.shaken

    def cares(self, rules: Rules, patient: Hero, healer: Hero, **options: Any) -> Sequence[Care]:
        return list(triage.cares(rules, patient, healer, **options))

    def describe_care(self, rules: Rules, patient: Hero, move: Move) -> Msg:
        return triage.describe(rules, patient, move)
