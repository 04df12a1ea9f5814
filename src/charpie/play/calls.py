"""A game's action, ready to be run on its targets in any context."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from msgspec import Struct

from charpie.dice import Dice
from charpie.engine.actions import Action
from charpie.engine.context import Circumstances
from charpie.engine.game import Game, Move, Status
from charpie.engine.params import Kind, Param
from charpie.play import packs
from charpie.play.game_context import GameContext

# Python 3.11 is slow to look a member up on its enum, and the odds ask this of every state.
_DEAD = Status.DEAD


class Call(Struct, frozen=True, dict=True):
    """A game's action. `args` has every parameter, by Python name; a typed amount is `Dice`."""

    action: Action
    targets: tuple[int, ...]
    args: Mapping[str, Any]
    circumstances: Circumstances = Circumstances()
    # The keys of the packs that it may read or change.
    packs: tuple[int, ...] = ()

    @property
    def actors(self) -> tuple[int, ...]:
        """Those whose action it is."""
        by = (self.args["by"],) if self.args.get("by") in self.others else ()
        return (*self.targets, *by) if self.action.targets_act else by

    @cached_property
    def others(self) -> list[int]:
        """The characters that its parameters name."""
        named = (p.key for p in self.action.params if p.kind is Kind.CHARACTER)
        return [self.args[key] for key in named if self.args[key] is not None]

    @cached_property
    def _prepared(self) -> tuple[dict[str, Any], list[Param]]:
        """The arguments with plain numbers read, and the amounts left to roll.

        The odds run one call many thousands of times.
        """
        args, rolled = dict(self.args), []
        for param in self.action.params:
            if param.kind is Kind.WEAPON:
                args.pop(param.key, None)
            elif isinstance(dice := args[param.key], Dice):
                if dice.constant is None:
                    rolled.append(param)
                elif not param.unrolled:
                    args[param.key] = dice.constant
        return args, rolled

    def run(self, ctx: GameContext) -> str | None:
        """The action's verdict, if it has one and there is only one target."""
        targets = self.targets if self.action.on_dead else alive(ctx, self.targets)
        if not (self.packs and (by := self._wielder) and ctx.pack(by).counts_rounds):
            return self._run(ctx, targets)
        assert ctx.game.combat
        weapon, pack = self.circumstances.weapons[by], ctx.pack(by)
        rounds = ctx.game.combat.rounds(ctx.rules, weapon, self.args, len(targets))
        # Asked first, so that a forecast need not tell one number of rounds left from another.
        if not pack.can_fire(weapon.name, rounds) and (clip := pack.clip(weapon.name)):
            packs.require_rounds(ctx, by, clip, rounds)
        verdict = self._run(ctx, targets)
        ctx.change(-by, packs.fire, weapon.name, rounds)
        return verdict

    @property
    def is_attack(self) -> bool:
        action = self.action
        takes_weapon = any(param.kind is Kind.WEAPON for param in action.params)
        return action.wields or takes_weapon or action.name == "attack"

    @cached_property
    def _wielder(self) -> int:
        """Whoever attacks with a weapon; 0 if nobody does."""
        by = self.args.get("by", 0)
        return int(by) if self.is_attack and by in self.circumstances.weapons else 0

    def _run(self, ctx: GameContext, targets: tuple[int, ...]) -> str | None:
        if self.action.actor_last and len(targets) > 1:
            targets = tuple(sorted(targets, key=self.others.__contains__))
        args, rolled = self._prepared
        ctx.circumstances, ctx.targets, ctx.noted = self.circumstances, self.targets, ()
        for param in rolled:
            dice = args[param.key]
            if not (param.unrolled and len(targets) == 1 and dice.low >= param.low):
                value = _roll_amount(ctx, dice, param.low)
                args = args | {param.key: Dice(value) if param.unrolled else value}
        if len(self.targets) == 1 and not ctx.explaining:
            # Only the table has rolls to keep apart, and the odds come here for every state.
            ctx.subject = targets[0]
            return self.action.run(ctx, targets[0], **args)
        verdicts = self._run_on_each(ctx, targets, args)
        return verdicts[0] if len(self.targets) == 1 else None

    def _run_on_each(
        self, ctx: GameContext, targets: tuple[int, ...], args: dict[str, Any]
    ) -> list[str | None]:
        verdicts: list[str | None] = []
        by = args["by"] if len(targets) > 1 and args.get("by") in self.others else 0
        could_act = by and _stands(ctx, by)

        def run(who: int) -> None:
            ctx.first_target, ctx.last_target = who == targets[0], who == targets[-1]
            if could_act and not _stands(ctx, by):
                ctx.say("actor-fell", by=by)
            else:
                verdicts.append(self.action.run(ctx, who, **args))

        try:
            ctx.each(targets, run, apart=not self.others)
        finally:
            ctx.first_target = ctx.last_target = True
        return verdicts


def action_of(game: Game[Any, Any], verb: str) -> Action:
    return next(action for action in game.actions if action.name == verb)


def call_of(game: Game[Any, Any], move: Move, who: int, by: int | None) -> Call:
    """The move on `who`, made by `by` if its action is one that somebody makes."""
    action, given, args = action_of(game, move.verb), {"by": by, **move.args}, {}
    for param in action.params:
        value = given[param.key] if param.required else given.get(param.key, param.default)
        typed = param.kind is Kind.AMOUNT and param.key in given and isinstance(value, int)
        args[param.key] = Dice(value) if typed else value
    return Call(action, (who,), args)


def _stands(ctx: GameContext, who: int) -> bool:
    return ctx.game.status(ctx.rules, ctx[who]) is Status.UP


def _roll_amount(ctx: GameContext, dice: Dice, low: int) -> int:
    value = ctx.amount(dice, "amount")
    if value < low:
        ctx.explain("amount-floored", value=value, low=low)
    return max(value, low)


def alive(ctx: GameContext, targets: tuple[int, ...]) -> tuple[int, ...]:
    """The living among them; a refusal if there is none."""
    status, rules = ctx.game.status, ctx.rules
    dead = [who for who in targets if status(rules, ctx[who]) is _DEAD]
    if not dead:
        return targets
    if len(dead) == len(targets):
        ctx.refuse("target-dead", who=dead[0])
    for who in dead:
        ctx.explain("dead-passed-over", who=who)
    return tuple(sorted(set(targets) - set(dead), key=targets.index))
