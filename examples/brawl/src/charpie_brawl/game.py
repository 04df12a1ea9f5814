"""What Charpie asks of a game."""

from math import ceil
from typing import Any

from charpie.engine import (
    Badge,
    Care,
    Field,
    Game,
    Gauge,
    Move,
    Msg,
    Piece,
    Status,
    Tone,
    Word,
    msg,
    params,
    replace,
)

from .healing import TIMERS, bandage
from .state import MOST_MEDICINE, MOST_VIGOUR, Brawler, Ctx, Rules, Sheet
from .wounds import hit, penalty, with_wounds


class Brawl(Game[Brawler, Rules]):
    word = Word("brawl|bagarre")
    state_type = Brawler
    rules_type = Rules
    scores = (
        params.integer("vigour|vigueur", 1, MOST_VIGOUR),
        params.integer("medicine|médecine", 0, MOST_MEDICINE),
    )
    settable = (
        params.integer("wounds|blessures", 0, MOST_VIGOUR),
        params.duration("dazed|sonné"),
        params.flag("tended|pansé"),
        params.flag("dead|mort"),
    )
    actions = (hit, bandage)
    timers = TIMERS
    headline = ("hp", "dazed")

    def create(self, rules: Rules, sheet: Sheet) -> Brawler:
        return Brawler(sheet)

    def kill(self, ctx: Ctx, state: Brawler) -> Brawler:
        return Brawler(state.sheet, wounds=state.wounds, dead=True)

    def overrule(self, ctx: Ctx, state: Brawler, values: dict[str, Any]) -> Brawler:
        state = replace(state, **values)
        if state.hp < 0:
            ctx.refuse("brawl-too-many-wounds", most=state.sheet.vigour)
        return with_wounds(state, state.wounds)

    def resheet(self, ctx: Ctx, state: Brawler, sheet: Sheet) -> Brawler:
        return with_wounds(replace(state, sheet=sheet), state.wounds)

    def status(self, rules: Rules, state: Brawler) -> Status:
        if state.dead:
            return Status.DEAD
        return Status.UP if state.hp else Status.DOWN

    def fields(self, rules: Rules, state: Brawler) -> dict[str, Field]:
        return {"hp": state.hp, "dazed": state.dazed > 0, "penalty": penalty(rules, state).total}

    def draw(self, rules: Rules, state: Brawler) -> list[Piece]:
        card: list[Piece] = [Gauge(msg("field-hp"), state.hp, state.sheet.vigour)]
        if state.dazed:
            label = msg("brawl-dazed", penalty=rules.daze_penalty)
            why = msg("brawl-why-dazed", least=rules.daze_from)
            card.append(Badge(label, Tone.WARNING, why))
        return card

    def summary(self, rules: Rules, state: Brawler) -> Msg:
        return msg("brawl-summary", hp=state.hp, most=state.sheet.vigour, dazed=state.dazed > 0)

    def hurt(self, rules: Rules, state: Brawler) -> int:
        return ceil(3 * state.wounds / state.sheet.vigour)

    def fit(self, rules: Rules, state: Brawler) -> bool:
        return not (state.wounds or state.dazed or state.dead)

    def wounds(self, rules: Rules, state: Brawler) -> float:
        return state.wounds

    def cares(self, rules: Rules, patient: Brawler, healer: Brawler, **options: Any) -> list[Care]:
        return [Care((Move("bandage"),))]
