"""Keeping a draft's fight in step with what a line does."""

from collections.abc import Container, Iterable
from contextlib import suppress

from msgspec.structs import replace

from charpie.engine.context import Deeds
from charpie.engine.events import Msg, Refusal, msg
from charpie.engine.game import Beat, Status
from charpie.engine.world import Fight
from charpie.play import turns
from charpie.play.calls import Call
from charpie.play.dice_source import DiceSource, Paused
from charpie.play.draft import Draft, OutOfPlace
from charpie.play.referee import Referee
from charpie.play.steps import EndBeat, Wait
from charpie.play.time.timeline import PlayContext


def current(draft: Draft) -> Fight:
    if draft.world.setting.fight is None:
        raise OutOfPlace("no-fight")
    return draft.world.setting.fight


def hidden(draft: Draft) -> set[int]:
    return {who for who, character in draft.world.characters.items() if character.unseen}


def check_on_stage(draft: Draft, ids: Iterable[int]) -> None:
    for who in ids:
        if draft.world.characters[who].offstage:
            raise Refusal("is-offstage", who=who)


def put(draft: Draft, fight: Fight) -> None:
    draft.set(fight=turns.as_players_see(draft.play, fight, hidden(draft)))


def say_order(draft: Draft) -> None:
    fight = current(draft)
    ranks = fight.initiatives
    places = (
        msg("fight-place", who=who, initiative=ranks[who])
        if who in ranks
        else msg("fight-place-unranked", who=who)
        for who in turns.lineup(fight)
    )
    draft.say("fight-order", order=tuple(places))


def say_go(draft: Draft) -> None:
    fight = current(draft)
    if fight.waits and not turns.first_able(draft.play, [fight.acting] if fight.acting else []):
        draft.say("fight-turn", turn=fight.turn)
    elif fight.waits:
        draft.say("fight-acting-tick", who=fight.acting, turn=fight.turn, second=fight.elapsed)
    elif fight.acting:
        draft.say("fight-acting", who=fight.acting, turn=fight.turn, pass_number=fight.pass_number)
    combat, play = draft.world.game.combat, draft.play
    if fight.acting in fight.surprised:
        play.tell("fight-surprised", who=fight.acting)
    if owing := turns.owing(play, fight):
        draft.say("fight-go-owed", who=owing)
    if combat and fight.acting and (why := combat.spent_go(play.rules, play[fight.acting])):
        play.tell(why, who=fight.acting)


def heroes(draft: Draft) -> set[int]:
    return {who for who, character in draft.world.characters.items() if not character.npc}


def join(draft: Draft, ids: Iterable[int]) -> None:
    """Newcomers who are on stage take their place in a fight under way.

    If it took the game's own initiative, so do they.
    """
    if not (fight := draft.world.setting.fight):
        return
    play, unseen, characters = draft.play, hidden(draft), draft.world.characters
    on_stage = [who for who in ids if not characters[who].offstage]
    fight = turns.come_back(play, fight, set(on_stage), unseen)
    present = set(fight.ids)
    new = [who for who in on_stage if who not in present]
    was_rolled = fight.rolled or any(each.roll is not None for each in fight.away)
    fight = turns.join(play, fight, new, unseen)
    living = [who for who in new if play.game.status(play.rules, play[who]) is not Status.DEAD]
    if not (was_rolled and living):
        put(draft, fight)
        return
    put(draft, turns.with_own_initiative(play, fight, living, unseen, heroes(draft)))
    say_order(draft)
    say_initiatives(draft, set(living))


def say_initiatives(draft: Draft, ids: Container[int]) -> None:
    for who, rank in current(draft).order:
        if who in ids:
            draft.say_to_player("initiative-is", who=who, initiative=rank)


def leave(draft: Draft, ids: Iterable[int]) -> None:
    if fight := draft.world.setting.fight:
        put(draft, turns.leave(draft.play, fight, set(ids)))


def follow_states(draft: Draft) -> None:
    """After any line: a wound may have lowered an initiative, or the hidden been revealed."""
    fight = draft.world.setting.fight
    if not (fight and fight.rolled):
        return
    if fight.seen_time and fight.acting and fight.acting not in hidden(draft):
        put(draft, fight)
        fight = current(draft)
    followed = turns.following_states(draft.play, fight, hidden(draft))
    if followed is not fight:
        put(draft, followed)
        say_order(draft)
        if followed.acting != fight.acting:
            say_go(draft)


class TableReferee(Referee):
    """Plays a fight's steps on a draft, and tells of them."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.play)
        self.draft = draft
        self.rerolled = False

    def play(self, call: Call) -> Deeds:
        self.draft.step(call)
        if not self.draft.leaves_to_chance:
            return self.ctx.noted
        # The odds will play it. Deeds come before the first roll, so a trial without dice has them.
        trial = PlayContext(self.draft.world, DiceSource(None))
        trial.anyway = True
        with suppress(Paused, Refusal):
            call.run(trial)
        return trial.noted

    def begin_go(self, who: int) -> None:
        if not self.draft.leaves_to_chance:
            super().begin_go(who)

    def pass_time(self, step: Wait | EndBeat) -> int:
        draft, began = self.draft, self.draft.play.elapsed
        draft.step(step)
        if draft.leaves_to_chance and isinstance(step, Wait):
            return step.seconds
        return draft.play.elapsed - began

    def end_turn(self, fight: Fight) -> Fight:
        self.draft.say_to_all("beat-ended", beat=Msg("beat-turn"))
        return super().end_turn(replace(fight, seen_time=None))

    def wait(self, fight: Fight, wait: Wait) -> Fight:
        return super().wait(replace(fight, seen_time=None), wait)

    def turns_went_by(self, count: int) -> None:
        # To the GM alone: where a wait broke off could tell players of someone hidden.
        if count == 1:
            self.draft.say("beat-ended", beat=Msg("beat-turn"))
        else:
            self.draft.say("turns-ended", count=count)

    def begin_turn(self, fight: Fight) -> Fight:
        self.draft.settle()
        self.hidden, self.heroes = hidden(self.draft), heroes(self.draft)
        rolled = fight if self.draft.leaves_to_chance else super().begin_turn(fight)
        self.rerolled = rolled is not fight
        return rolled

    def show(self, fight: Fight, *, go: bool = True) -> None:
        put(self.draft, fight)
        if self.rerolled:
            say_order(self.draft)
        if go:
            say_go(self.draft)


def end_turn(draft: Draft) -> None:
    if fight := draft.world.setting.fight:
        referee = TableReferee(draft)
        referee.show(referee.end_turn(fight))
    else:
        draft.say_to_all("beat-ended", beat=Msg("beat-turn"))
        draft.step(EndBeat(Beat.TURN))


def next_go(draft: Draft) -> None:
    """In a fight by ticks, players keep their time if the next go is a hidden one's."""
    fight, clock, referee = current(draft), draft.world.setting.clock, TableReferee(draft)
    referee.show(referee.next(fight))
    now, unseen = current(draft), hidden(draft)
    if now.waits and now.acting in unseen:
        seen_time = fight.seen_time or (clock, fight.turn)
        is_awaited = turns.first_able(draft.play, (who for who in now.ids if who not in unseen))
        if not is_awaited and now.turn > seen_time[1]:
            # No go will bring their time up to date, and the dying must see it pass.
            seen_time = clock + draft.play.elapsed - now.elapsed, now.turn
        draft.set(fight=replace(now, seen_time=seen_time))


def pass_time(draft: Draft, wait: Wait) -> None:
    """Play a wait or a rest, and in a fight the turns that it covers."""
    if fight := draft.world.setting.fight:
        referee = TableReferee(draft)
        later = referee.wait(fight, wait)
        referee.show(later, go=later.turn > fight.turn)
    else:
        draft.step(wait)
