"""The healer of a case: what they can know, and what time does to them and to the supplies."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from charpie.engine.effects import effects_of, with_effects
from charpie.engine.game import Game, Status
from charpie.engine.parts import Diagnosed, Secretive
from charpie.engine.supplies import Pack
from charpie.odds.care.case import Case, Patient
from charpie.odds.outcomes import ChanceContext, Ctx, Outcomes, merged
from charpie.play.game_context import Passage
from charpie.play.time.ageing import due_in, elapse

_DEAD, _DYING = Status.DEAD, Status.DYING
_MOST_KEPT = 50_000


def diagnosis(game: Game[Any, Any]) -> Callable[[Any], Any]:
    """What a healer can know of a state. One that has no secret comes back as the same object."""
    evident = None
    if isinstance(game, Diagnosed):
        evident = game.diagnose
    elif isinstance(game, Secretive):
        evident = game.conceal

    def diagnose(state: Any) -> Any:
        if evident and (seen := evident(state)) is not state and seen != state:
            state = seen
        if (effects := effects_of(state)) and any(effect.secret for effect in effects):
            return with_effects(state, tuple([each for each in effects if not each.secret]))
        return state

    return diagnose


class Healer:
    """They get no care and no rest. Their states are kept as the game's simplifier leaves them."""

    def __init__(self, ctx: ChanceContext, patient: Patient) -> None:
        self.ctx, self.game, self.rules, self.by = ctx, ctx.game, ctx.rules, patient.by
        self._explorer = getattr(ctx, "explorer", ctx)
        self._dues: dict[Any, int | None] = {None: None}
        self._aged: dict[tuple[Any, int], Outcomes[Any]] = {}

    def simplified(self, healer: Any) -> Any:
        return healer and self.game.simplifier.healer(self.rules, healer)

    def can_act(self, healer: Any) -> bool:
        """For a move that names no healer, and so does not ask this itself."""
        game, rules = self.game, self.rules
        return game.status(rules, healer) is Status.UP or game.passes(rules, healer) > 0

    def is_steady(self, healer: Any) -> bool:
        return not self._due(healer) and self.game.status(self.rules, healer) is not _DEAD

    def is_endangered(self, before: Any, outcomes: Iterable[Case]) -> bool:
        """Whether giving a care could leave them dying."""
        changed = {case.healer for case in outcomes if case.healer is not before}
        now, status = self.game.status(self.rules, before), self.game.status
        return any(now is not status(self.rules, each) in (_DEAD, _DYING) for each in changed)

    def due_in(self, healer: Any, packs: tuple[Pack, ...]) -> int | None:
        """Seconds until they, or a supply that comes back each day, may change."""
        due = self._due(healer)
        for pack in packs:
            if pack.midnight:
                due = min(due or pack.midnight, pack.midnight)
        return due

    def _due(self, healer: Any) -> int | None:
        """`None` too for a timer that only goes round."""
        if healer not in self._dues:
            if len(self._dues) > _MOST_KEPT:
                self._dues = {None: None}
            due = due_in(self.game, self.rules, healer, None)
            self._explorer.set_mode(fighting=False, anyway=False)
            after = self._explorer.outcomes(elapse, healer, due, None) if due else ()
            is_idle = all(self.simplified(state) == healer for state, _ in after)
            self._dues[healer] = None if is_idle else due
        return self._dues[healer]

    def after(
        self, healer: Any, packs: tuple[Pack, ...], seconds: int
    ) -> Sequence[tuple[Any, tuple[Pack, ...], float]]:
        """Their state and the packs so many seconds later, with the chance."""
        if packs:
            packs = tuple([self._age(p, -1, seconds)[0][0] if p.midnight else p for p in packs])
        if not self._due(healer):
            return ((healer, packs, 1.0),)
        return [(state, packs, chance) for state, chance in self._age(healer, self.by, seconds)]

    def _age(self, state: Any, key: int, seconds: int) -> Outcomes[Any]:
        def wait(ctx: Ctx) -> None:
            ctx.pass_time(Passage(seconds), {})

        found = self._aged.get((state, seconds))
        if found is None:
            (((spreads, _), _),) = self.ctx.branches(wait, {key: state})
            aged = [(self.simplified(each) if key > 0 else each, p) for each, p in spreads[key]]
            found = tuple(merged(aged).items())
            if self.ctx is self._explorer and len(self._aged) < _MOST_KEPT:
                self._aged[state, seconds] = found
        return found
