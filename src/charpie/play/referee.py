"""The one fight step: what an action, `next` and a wait do to a fight.

The table, enumeration and plain sampling all call it, each with a context of its own.
"""

from collections.abc import Container

from msgspec.structs import replace

from charpie.engine.context import Deed, Deeds
from charpie.engine.game import Beat
from charpie.engine.params import Kind
from charpie.engine.world import Fight
from charpie.play import turns
from charpie.play.calls import Call
from charpie.play.game_context import GameContext
from charpie.play.steps import EndBeat, Wait, begin_go, end_go


class Referee:
    """Each method changes the characters in the context, and returns the fight that follows."""

    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx
        self.hidden: Container[int] = ()
        self.heroes: Container[int] = ()

    def act(self, fight: Fight, call: Call) -> Fight:
        """Play a call that has its weapons, in order or not. It may raise `Refusal`."""
        if fight.surprised and call.is_attack:
            call = self._by_surprise(fight, call)
        named = {*call.targets, *call.others}
        circumstances = replace(
            call.circumstances,
            acting=fight.acting,
            last_actor=fight.last_actor,
            acted=frozenset([*turns.have_acted(self.ctx, fight, named), *call.actors]),
            pass_number=fight.pass_number,
            deeds=tuple([deed for deed in fight.deeds if deed.who in named]),
        )
        return self.record(fight, call, self.play(replace(call, circumstances=circumstances)))

    def _by_surprise(self, fight: Fight, call: Call) -> Call:
        """The surprised do not attack, and an attack on them takes the game's options for that."""
        ctx, caught = self.ctx, [who for who in call.targets if who in fight.surprised]
        if call.args.get("by") in fight.surprised:
            ctx.forbid("fight-surprised", who=call.args["by"])
        wanted = ctx.game.combat.surprised if ctx.game.combat and caught else {}
        untyped = [p.key for p in call.action.params if call.args[p.key] == p.default]
        if not (options := {key: value for key, value in wanted.items() if key in untyped}):
            return call
        if len(caught) < len(call.targets):
            ctx.forbid("fight-some-surprised", who=caught[0])
            return call
        return replace(call, args={**call.args, **options})

    def record(self, fight: Fight, call: Call, noted: Deeds) -> Fight:
        """The fight with the deeds of a call, which has `noted` some of them itself."""
        told = {deed.who for deed in noted}
        action = call.action
        plain = [
            Deed(who, fight.pass_number, action.name, free=action.may_react and who != fight.acting)
            for who in call.actors
            if who not in told
        ]
        return turns.having_done(fight, (*noted, *plain), self._speed(fight, call))

    def next(self, fight: Fight) -> Fight:
        """End a go, and move to the next one; or begin a turn's first, if it starts with a rule."""
        ctx = self.ctx
        if turns.owing(ctx, fight):
            return self.first_go(fight)
        if not fight.begun:
            self._reach(fight, fight.ids)
        self.end_go(fight)
        self._reach(fight, [who for who in fight.ids if who != fight.acting])
        if fight.waits and (tick := turns.next_tick(ctx, fight)):
            return self.wait(tick[1], Wait(tick[0], may_stop=False))
        later = not fight.waits and turns.next_go(ctx, fight)
        return later or self.first_go(self.end_turn(fight))

    def end_turn(self, fight: Fight) -> Fight:
        ctx = self.ctx
        self.pass_time(
            EndBeat(Beat.TURN, fight.elapsed, self._tiring(fight), turns.goes(ctx, fight))
        )
        fight = turns.idle(ctx, fight, max(0, ctx.game.turn_length(ctx.rules) - fight.elapsed))
        return self.begin_turn(turns.new_turn(ctx, fight))

    def wait(self, fight: Fight, wait: Wait) -> Fight:
        """Play some time, and the turns that it covers."""
        ctx, goes = self.ctx, turns.goes(self.ctx, fight)
        if not wait.may_stop:
            # Between two goes none is spent, and the seconds are already off everyone's wait.
            goes = dict.fromkeys(goes if wait.seconds else (), (wait.seconds + 1,) * 2)
        seconds = self.pass_time(
            replace(wait, into_turn=fight.elapsed, tiring=self._tiring(fight), goes=goes)
        )
        later = turns.after(ctx, turns.idle(ctx, fight, seconds * wait.may_stop), seconds)
        if later.turn == fight.turn:
            return later
        self.turns_went_by(later.turn - fight.turn)
        return self.begin_turn(later)

    def end(self, fight: Fight) -> None:
        self.pass_time(EndBeat(Beat.FIGHT, tiring=self._tiring(fight)))

    def first_go(self, fight: Fight) -> Fight:
        """The fight once a turn's first go has begun.

        After `next turn` or a wait that is left to `next`, so that they roll what their odds show.
        """
        return turns.marked(self.ctx, fight) if self._reach(fight, fight.ids) else fight

    def _reach(self, fight: Fight, ids: list[int]) -> bool:
        """Begin the goes of those who have not had one, up to the first who can then act."""
        ctx, combat = self.ctx, self.ctx.game.combat
        if not (combat and combat.begins_goes) or fight.waits or fight.pass_number > 1:
            return False
        for who in ids:
            if who not in fight.gone:
                self.begin_go(who)
                if turns.first_able(ctx, [who]):
                    break
        return True

    def _tiring(self, fight: Fight) -> dict[int, Deeds]:
        combat, found = self.ctx.game.combat, dict[int, Deeds]()
        for deed in fight.deeds if combat and combat.tires and not fight.waits else ():
            found[deed.who] = (*found.get(deed.who, ()), deed)
        return found

    def _speed(self, fight: Fight, call: Call) -> int | None:
        ticks = self.ctx.game.combat and self.ctx.game.combat.ticks
        is_attack = any(param.kind is Kind.WEAPON for param in call.action.params)
        if not (ticks and fight.waits and is_attack and call.actors):
            return None
        used = call.circumstances.weapons.get(call.actors[-1])
        return ticks.speed(self.ctx.rules, used) if used else None

    # --- What the table does in its own way, to tell of it

    def play(self, call: Call) -> Deeds:
        call.run(self.ctx)
        return self.ctx.noted

    def begin_go(self, who: int) -> None:
        self.ctx.change(who, begin_go)

    def end_go(self, fight: Fight) -> None:
        if who := fight.acting:
            deeds = [d for d in fight.deeds if d.who == who and d.pass_number == fight.pass_number]
            self.ctx.change(who, end_go, tuple(deeds), bool(fight.waits))

    def pass_time(self, step: Wait | EndBeat) -> int:
        """Run a step on everyone. For a wait, return the seconds that passed."""
        step.run(self.ctx)
        return step.seconds if isinstance(step, Wait) else 0

    def turns_went_by(self, count: int) -> None:
        """In a wait."""

    def begin_turn(self, fight: Fight) -> Fight:
        return turns.rerolled(self.ctx, fight, self.hidden, self.heroes)
